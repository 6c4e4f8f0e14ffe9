/* Cells: what is fixed in them, what a space adds to that, and finding those that a body touches.
 * Everything in a cell is measured from the corner of that cell's landblock. */
#pragma once

#include "shape.h"

#include <leyline/block.h>
#include <leyline/map.h>

enum { LEY_LAND_CELLS = LEY_BLOCK_CELLS * LEY_BLOCK_CELLS };

/* A static in a cell's list, with a copy of its bounds so that a far one costs no look. */
typedef struct {
    ley_sphere bounds;
    const ley_obstacle *obstacle;
} ley_listed_static;

/* An indoor cell that a portal or a doorway leads to. */
typedef struct {
    ley_plane gate; /* the side of it that most often tells that a sphere is not in it */
    uint32_t index; /* in the ground */
} ley_neighbour;

/* What never changes in one cell. */
typedef struct {
    uint32_t id;
    uint32_t house; /* the object whose barrier it is within, or 0 */
    ley_hull hull;  /* an indoor cell's walls, or the shell of a land cell's building */
    LEY_ARRAY(ley_listed_static) statics;
    LEY_ARRAY(ley_neighbour) neighbours;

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
    LEY_ARRAY(const ley_obstacle *) statics;
    LEY_ARRAY(ley_overhang) overhangs;
    ley_map trees;   /* by Setup id */
    ley_arena arena; /* holds the statics and their pieces */
};

/* An occupant's entry in one of a cell's lists, or in a square of the grid. */
typedef struct ley_shadow_link {
    struct ley_shadow_link *next, **from; /* `from` points here; NULL if this is in no list */
    struct ley_occupant *occupant;
    const struct ley_cell *cell; /* NULL in the grid, and once evicted */
} ley_shadow_link;

/* A slim shadow is a round one small enough for the grid to find. */
typedef enum { LEY_SLIM, LEY_BULKY, LEY_SHADOW_KINDS } ley_shadow_kind;

typedef struct ley_space_block ley_space_block;

/* A loaded cell. */
typedef struct ley_cell {
    const ley_fixed_cell *fixed;
    const ley_space_block *block;
    ley_shadow_link *shadows[LEY_SHADOW_KINDS]; /* newest first */
    uint32_t id;                                /* as the fixed cell's */
    bool has_guests;                            /* if false, none of its block's guests are in it */
} ley_cell;

/* A loaded ground. */
struct ley_space_block {
    const ley_ground *ground;
    ley_cell *cells;                /* as the ground's */
    LEY_ARRAY(ley_overhang) guests; /* what reaches in from the loaded grounds around it */
};

struct ley_space {
    ley_map blocks;
    uint64_t casts;         /* how many shadows have been cast in it */
    ley_shadow_link **grid; /* the slim shadows, by where they stand: see shadow.c */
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
    return ley_block_of(cell->id) == from ? GLMS_VEC3_ZERO : ley_block_offset(from, cell->id);
}

/* Whether a point is no further than `margin` outside any side of a room. */
static inline bool ley_within_sides(const ley_fixed_cell *room, vec3s point, float margin)
{
    for (size_t i = 0; i < room->sides.count; i++)
        if (!(ley_plane_distance(room->sides.items[i], point) >= -margin))
            return false;
    return true;
}

/* Whether a point is at least `margin` inside the square of a land cell. */
static inline bool ley_within_square(const ley_fixed_cell *land, vec3s point, float margin)
{
    float x = point.x - land->corner.x, y = point.y - land->corner.y, far = LEY_CELL_SIZE - margin;
    return x >= margin && x <= far && y >= margin && y <= far;
}

/* Whether a point of the cell's own landblock is in it. A cell's borders belong to both sides. */
static inline bool ley_cell_holds(const ley_fixed_cell *cell, vec3s point)
{
    return ley_cell_is_indoors(cell->id) ? ley_within_sides(cell, point, LEY_EPSILON)
                                         : ley_within_square(cell, point, 0);
}

/* The land cells that a sphere's square overlaps, counted as for ley_land_cell_id. */
typedef struct {
    int x, y; /* the one under its centre */
    int west, east, south, north;
} ley_land_span;

ley_land_span ley_land_span_of(ley_sphere sphere);

/* The loaded cells that some spheres touch. */
typedef struct {
    size_t count;
    const ley_cell *owner;  /* the one that holds the first sphere's centre, or NULL */
    bool indoors, outdoors; /* whether the spheres reach any such cell, loaded or not */
    const ley_cell *cells[2 * LEY_MAX_CELLS];
} ley_cell_search;

/* Starts from the indoor cell `start`, or from the land under the spheres, and spreads through
 * portals and doorways. The spheres are measured from the corner of the landblock `block`. */
void ley_cells_search(const ley_space *space, const ley_cell *start, uint32_t block,
                      const ley_sphere *spheres, size_t sphere_count, ley_cell_search *found);
/* The ids of as many of them as a shadow can fall in. */
void ley_cells_list(const ley_cell_search *found, ley_cell_list *list);
