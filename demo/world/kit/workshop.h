/* Where the world is made: the files being filled, and what has been made so far. */
#pragma once

#include <leyline/map.h>
#include <leyline/records.h>
#include <string.h>

/* Expand to an array's address and length, for the many functions and records that take both. */
#define ALL(array) array, LEY_COUNT(array)
#define V3 LEY_VEC3

/* What has been put in one landblock. */
typedef struct {
    uint32_t block, cell_count;
    LEY_ARRAY(ley_static_object) statics;
    LEY_ARRAY(ley_building) buildings;
    LEY_ARRAY(ley_cell_restriction) restrictions;
} site;

typedef struct {
    const struct paint *paint;
    uint32_t surface, texture, image;
} painted;

typedef struct workshop workshop;

/* Makes a record, and returns its id. */
typedef uint32_t maker(workshop *shop);

typedef struct {
    maker *make;
    uint32_t id;
} product;

struct workshop {
    uint32_t seed;
    ley_arena arena; /* lasts until the world is written */
    ley_dat_writer *files[LEY_DAT_HIGHRES];
    uint32_t ids_given[UINT8_MAX + 1]; /* by type */
    LEY_ARRAY(painted) paints;
    LEY_ARRAY(product) products;
    ley_map sites; /* by landblock */
    ley_map icons; /* those drawn, by id */
};

void ley_kit_open(workshop *shop, uint32_t seed);
/* What is made from now on is a later iteration of the portal and cell files. */
void ley_kit_begin_patch(workshop *shop);
/* Saves the files and frees everything. */
bool ley_kit_close(workshop *shop, const char *folder, ley_error *error);

/* An unused id of this type, above those that ids.h and known_ids.h fix. */
uint32_t ley_kit_id(workshop *shop, uint32_t type);
/* Adds a record to the portal file and returns its id. */
uint32_t ley_kit_add(workshop *shop, const void *record);
/* What `make` made when it was first asked. */
uint32_t ley_kit_once(workshop *shop, maker *make);

site *ley_kit_site(workshop *shop, uint32_t cell);
/* Stands a model outdoors for good. */
void ley_kit_stand(workshop *shop, uint32_t model, ley_position position);

/* Degrees about x, then y, then z. */
versors ley_kit_turn(float x, float y, float z);

static inline ley_frame frame_at(vec3s origin, float heading)
{
    return (ley_frame){origin, ley_heading_rotation(heading)};
}

/* For ASCII. */
static inline ley_text text_of(const char *words)
{
    return (ley_text){words, strlen(words)};
}
