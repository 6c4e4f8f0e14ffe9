/* Interiors. Each room is a box and becomes one cell; wherever two rooms touch there is an opening.
 */
#pragma once

#include "kit/model.h"

typedef struct {
    const paint *floor, *walls, *ceiling;
} decor;

typedef struct {
    vec3s low, high; /* in the interior's space */
    const decor *decor;
    float rise;               /* floor and ceiling are this much higher at the north end */
    bool entrance;            /* its south side opens to the outdoors */
    void (*fit_out)(model *); /* optional: adds to its structure, in the interior's space */
} room;

typedef struct {
    uint32_t block;
    vec3s origin; /* in the landblock */
    uint32_t first_cell;
    const room *rooms;
    size_t room_count;
} interior;

/* A point of the interior's space, in the cell of the first room that holds it. */
ley_position ley_kit_indoors(const interior *inside, vec3s point, float heading);

/* Adds the cells. The furniture's frames are in the interior's space. */
void ley_kit_interior(workshop *shop, const interior *inside, const ley_static_object *furniture,
                      size_t furniture_count);
/* Finishes `shell` as the interior's building. Its doorways are the entrances, in order. */
void ley_kit_building(model *shell, const interior *inside);

/* The opening of an entrance, facing out. */
outline ley_kit_entrance(const room *r);
/* A polygon with holes in it, which face the same way. */
void ley_kit_pierced(model *m, const outline *wall, const outline *holes, size_t hole_count);
