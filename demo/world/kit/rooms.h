/* Interiors. Each room is a box and becomes one cell; wherever two rooms touch there is an opening.
 */
#pragma once

#include "kit/model.h"

typedef struct {
    const paint *floor, *walls, *ceiling;
} decor;

typedef struct room {
    vec3s low, high; /* in the interior's space */
    const decor *decor;
    float rise;    /* floor and ceiling are this much higher at the north end */
    bool entrance; /* its south side opens to the outdoors */
    bool sealed;   /* from daylight, as every room is where there is no entrance */
    /* Optional: adds to its structure, in the interior's space. */
    void (*fit_out)(model *m, const struct room *r);
} room;

/* Rooms, and where they are. */
typedef struct {
    uint32_t block;
    vec3s origin; /* in the landblock */
    uint32_t first_cell;
    const room *rooms;
    size_t room_count;
    float heading;
} interior;

/* A point of the interior's space, in the cell of the first room that holds it. */
ley_position ley_kit_indoors(const interior *inside, vec3s point, float heading);

/* Something that stands somewhere. */
typedef struct {
    maker *make;
    float x, y, z, heading;
} furnishing;

/* Rooms that can be built any number of times. Its cells are numbered from 0. */
typedef struct {
    ley_env_cell *cells;
    uint32_t cell_count;
    ley_building building; /* with no model, for a dungeon */
} blueprint;

blueprint ley_kit_blueprint(workshop *shop, const room *rooms, size_t room_count,
                            const furnishing *furniture, size_t furniture_count);
/* Adds the cells after those that the landblock has, and the building if there is one. */
void ley_kit_build(workshop *shop, const blueprint *plan, uint32_t block, ley_frame frame);

/* The opening of an entrance, facing out. */
outline ley_kit_entrance(const room *r);
/* A polygon with holes in it, which face the same way. */
void ley_kit_pierced(model *m, const outline *wall, const outline *holes, size_t hole_count);
