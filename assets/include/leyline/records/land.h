/* The records of places: land, buildings and rooms. block.h puts them together. Frames are all
 * measured from the landblock's south-west corner. Cells are named by the low word of their id. See
 * records.h for what holds for all records. */
#pragma once

#include <leyline/records/geometry.h>

#define LEY_LAND_SIDE 9 /* vertices along a landblock's side */
#define LEY_LAND_VERTICES 81

/* The vertex `x` east and `y` north of the landblock's corner, each from 0 to 8. */
static inline int ley_land_index(int x, int y)
{
    return x * LEY_LAND_SIDE + y;
}

/* What is at a vertex: a terrain type below 32, a slot in that type's scene types below 32, and a
 * road below 4, where 0 is none. */
static inline uint16_t ley_land_word(uint32_t type, uint32_t scene_slot, uint32_t road)
{
    return (uint16_t)(scene_slot << 11 | type << 2 | road);
}

static inline uint32_t ley_land_type(uint16_t word)
{
    return word >> 2 & 0x1Fu;
}

static inline uint32_t ley_land_scene_slot(uint16_t word)
{
    return word >> 11;
}

static inline uint32_t ley_land_road(uint16_t word)
{
    return word & 3u;
}

typedef struct {
    uint32_t id;
    bool has_info; /* there is a ley_landblock_info too */
    uint16_t words[LEY_LAND_VERTICES];
    uint8_t heights[LEY_LAND_VERTICES]; /* indices into the Region's table */
} ley_landblock;

/* Something that stands in the world for good, unknown to the server's object list. */
typedef struct {
    uint32_t model; /* a GfxObj or a Setup */
    ley_frame frame;
} ley_static_object;

enum {
    LEY_PORTAL_EXACT_MATCH = 1,
    LEY_PORTAL_POSITIVE_SIDE = 2, /* the portal's owner lies on its polygon's positive side */
    LEY_PORTAL_TO_OUTSIDE = 4,
};

/* A way from outdoors into a building's cells. */
typedef struct {
    uint16_t flags;
    uint16_t other_cell;
    uint16_t other_portal; /* index into that cell's portals */
    uint16_t *visible_cells;
    uint32_t visible_cell_count;
} ley_doorway;

typedef struct {
    uint32_t model; /* the shell */
    ley_frame frame;
    uint32_t leaf_count;
    ley_doorway *doorways;
    uint32_t doorway_count;
} ley_building;

/* A cell that only some may enter, and the object that decides who. */
typedef struct {
    uint32_t cell, guid;
} ley_cell_restriction;

typedef struct {
    uint32_t id;
    uint32_t cell_count; /* too low in some of retail's landblocks */
    ley_static_object *statics;
    uint32_t static_count;
    ley_building *buildings;
    uint32_t building_count;
    ley_cell_restriction *restrictions;
    uint32_t restriction_count;
} ley_landblock_info;

#define LEY_CELL_OUTSIDE 0xFFFF

/* A way out of an indoor cell. It need not have a way back. */
typedef struct {
    uint16_t flags;
    uint16_t polygon;      /* one of the structure's drawn polygons: a key, but see block.h */
    uint16_t other_cell;   /* or LEY_CELL_OUTSIDE */
    uint16_t other_portal; /* index into that cell's portals; past their end in some of retail's */
} ley_cell_portal;

/* An indoor cell: a structure, placed and painted. */
typedef struct {
    uint32_t id;
    bool seen_outside;  /* land and sky can be seen from it */
    uint32_t *surfaces; /* what the structure's surface slots mean here */
    uint32_t surface_count;
    uint32_t environment;
    uint16_t structure; /* a key in that Environment */
    ley_frame frame;
    ley_cell_portal *portals;
    uint32_t portal_count;
    uint16_t *visible_cells; /* without the cell itself */
    uint32_t visible_cell_count;
    ley_static_object *statics; /* from the landblock's corner too, not from `frame` */
    uint32_t static_count;
    uint32_t restriction_guid;
} ley_env_cell;

/* The shape of a room, in its own space. */
typedef struct {
    uint32_t key;
    ley_geometry geometry;   /* always with a physics tree, and with its drawn polygons */
    ley_bsp_node *cell_tree; /* never NULL. Inside is in front of each plane down `positive` */
    uint16_t *portal_polygons;
    uint32_t portal_polygon_count;
} ley_cell_structure;

typedef struct {
    uint32_t id;
    ley_cell_structure *structures;
    uint32_t structure_count;
} ley_environment;

/* NULL if the Environment has no such structure. */
const ley_cell_structure *ley_environment_structure(const ley_environment *environment,
                                                    uint32_t key);

/* One kind of tree or rock, and how it is scattered. */
typedef struct {
    uint32_t model;
    ley_frame base;  /* from the vertex; its z is ignored */
    float frequency; /* the chance of there being one, from 0 to 1 */
    float displace_x, displace_y;
    float min_scale, max_scale;
    float max_rotation;
    float min_slope, max_slope; /* of the ground's normal's z: 1 is level */
    bool align;                 /* faces uphill */
    bool orient;
    uint32_t weenie; /* unless 0, the server's to place and not ours */
} ley_scenery_rule;

/* What may grow around one vertex of the land. */
typedef struct {
    uint32_t id;
    ley_scenery_rule *rules;
    uint32_t rule_count;
} ley_scene_record;
