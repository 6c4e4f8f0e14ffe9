/* Cells: what is fixed in them, what a space adds to that, and finding those that a body touches.
 * Everything in a cell is measured from the corner of that cell's landblock. */
#pragma once

#include "shape.h"

#include <leyline/block.h>
#include <leyline/map.h>

enum { LEY_LAND_CELLS = LEY_BLOCK_CELLS * LEY_BLOCK_CELLS };

/* What never changes in one cell. */
typedef struct {
    uint32_t id;
    uint32_t house; /* the object whose barrier it is within, or 0 */
    ley_hull hull;  /* an indoor cell's walls, or the shell of a land cell's building */
    LEY_ARRAY(const ley_obstacle *) statics;
    /* The indoor cells that its portals, or its building's doorways, lead to. */
    LEY_ARRAY(uint32_t) neighbours; /* by index in the ground */

    /* Land cells only. */
    vec3s corner; /* south-west */
    ley_plane halves[2];
    bool splits_sw_ne, wet;

    /* Indoor cells only. */
    const ley_env_cell *record;
    LEY_ARRAY(ley_plane) sides; /* inside is in front of them all */
    LEY_ARRAY(ley_plane) exits; /* of its portals to the outdoors */
} ley_fixed_cell;

/* A static that reaches into a land cell of another landblock. */
typedef struct {
    const ley_obstacle *obstacle;
    uint32_t home; /* its own landblock */
    uint32_t cell;
} ley_overhang;

struct ley_ground {
    uint32_t id;
    const ley_block *block; /* NULL, with no cells, if the DATs lack it */
    ley_fixed_cell *cells;  /* the land cells, then the block's indoor cells, by rising id */
    size_t cell_count;
    LEY_ARRAY(ley_obstacle) statics;
    LEY_ARRAY(ley_overhang) overhangs;
    ley_map shapes; /* by Setup id */
};

typedef struct ley_space_block ley_space_block;

/* A loaded cell. */
typedef struct {
    const ley_fixed_cell *fixed;
    const ley_space_block *block;
    ley_shadow_link shadows; /* the head of a ring, newest first */
} ley_cell;

/* A loaded ground. */
struct ley_space_block {
    const ley_ground *ground;
    ley_cell *cells;                /* as the ground's */
    LEY_ARRAY(ley_overhang) guests; /* what reaches in from the loaded grounds around it */
};

struct ley_space {
    ley_map blocks;
};

/* The index of a cell in its ground. False if there is no such cell. */
bool ley_ground_index(const ley_ground *ground, uint32_t cell, uint32_t *index);
/* NULL if it is not loaded. */
ley_cell *ley_space_cell(const ley_space *space, uint32_t id);
/* The land cell `x` east and `y` north of a landblock's first. 0 past the world's edge. */
uint32_t ley_land_cell_id(uint32_t block, int x, int y);

/* The corner of a cell's landblock, measured from that of the landblock `from`. */
static inline vec3s ley_cell_offset(const ley_cell *cell, uint32_t from)
{
    uint32_t id = cell->fixed->id;
    return ley_block_of(id) == from ? GLMS_VEC3_ZERO : ley_block_offset(from, id);
}

/* Whether a point of the cell's own landblock is in it. A cell's borders belong to both sides. */
bool ley_cell_holds(const ley_fixed_cell *cell, vec3s point);
/* The land under a point of a land cell. */
ley_plane ley_cell_land(const ley_fixed_cell *cell, vec3s point);

/* The land cells that a sphere's square overlaps, counted as for ley_land_cell_id. */
typedef struct {
    int x, y; /* the one under its centre */
    int west, east, south, north;
} ley_land_span;

ley_land_span ley_land_span_of(ley_sphere sphere);

/* The loaded cells that some spheres touch. */
typedef struct {
    const ley_cell *cells[2 * LEY_MAX_CELLS];
    size_t count;
    const ley_cell *owner;  /* the one that holds the first sphere's centre, or NULL */
    bool indoors, outdoors; /* whether the spheres reach any such cell, loaded or not */
} ley_cell_search;

/* Starts from the indoor cell `start`, or from the land under the spheres, and spreads through
 * portals and doorways. The spheres are measured from the corner of the landblock `block`. */
void ley_cells_search(const ley_space *space, const ley_cell *start, uint32_t block,
                      const ley_sphere *spheres, size_t sphere_count, ley_cell_search *found);
