/* Bodies as a space knows them: which cells list each, and which of them stand near a place. */
#pragma once

#include "cells.h"

enum {
    LEY_GRID_SIDE = 64, /* squares, after which the grid repeats */
    LEY_MAX_NEAR = 32,  /* more than can stand around one body unless they overlap */
};

/* A town is mostly of meek players, who are neither killers nor impenetrable. They pass through one
 * another, and any number may stand on one spot, so they have a layer of the grid to themselves. */
typedef enum { LEY_LAYER_COMMON, LEY_LAYER_MEEK, LEY_LAYERS } ley_layer;

/* A collider's shadow, and its links into the lists that find it. */
typedef struct ley_occupant {
    /* What a search of the grid reads comes first. */
    ley_shadow_link in_grid;
    float x, y;  /* its origin, from the corner of the world */
    float girth; /* how far it reaches from there, seen from above */
    uint32_t block;
    uint64_t cast; /* the space's count of casts: the higher, the newer */
    ley_collider *collider;

    ley_obstacle obstacle;
    ley_space *space;
    ley_assets *assets;
    ley_trees *trees; /* NULL until a shadow needs them */
    size_t link_count;
    ley_piece pieces[LEY_KEPT_PIECES];
    ley_shadow_link links[LEY_MAX_CELLS];
} ley_occupant;

/* The slim shadows that reach into a circle on the map, newest first, with perhaps a few others. */
typedef struct {
    bool too_many; /* or the circle is too wide: the cells' own lists must do instead */
    size_t count;
    const ley_occupant *occupants[LEY_MAX_NEAR];
} ley_near;

/* The circle is measured from the corner of `block`. Returns how many shadows were looked at. */
size_t ley_shadows_near(const ley_space *space, uint32_t block, ley_sphere circle, bool with_meek,
                        ley_near *near);
/* Empties the lists of a cell that is about to go. */
void ley_shadows_evict(ley_cell *cell);

static inline bool ley_cell_lists(const ley_cell *cell, const ley_occupant *occupant)
{
    for (size_t i = 0; i < occupant->link_count; i++)
        if (occupant->links[i].cell == cell)
            return true;
    return false;
}
