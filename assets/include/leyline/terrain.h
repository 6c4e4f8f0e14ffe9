/* The shape and covering of the land, on which physics and rendering must agree.
 *
 * `cell_x` and `cell_y` count a landblock's outdoor cells from 0 to 7. Points are in metres from
 * its south-west corner; for one outside the landblock, the nearest cell answers. */
#pragma once

#include <leyline/assets.h>

typedef enum { LEY_WATER_NONE, LEY_WATER_PARTLY, LEY_WATER_WHOLLY } ley_wetness;

/* One landblock's vertices, by ley_land_index. */
typedef struct {
    uint32_t block;
    float heights[LEY_LAND_VERTICES];
    uint16_t words[LEY_LAND_VERTICES];
    ley_wetness wetness; /* nothing can enter a wholly wet landblock */
} ley_terrain;

void ley_terrain_init(ley_terrain *terrain, const ley_region *region, const ley_landblock *record);
/* The land of `cell`'s landblock and nothing on it, which is far cheaper than a ley_block. False if
 * the DATs have none. */
bool ley_terrain_load(ley_terrain *terrain, const ley_assets *assets, uint32_t cell);

/* What grows and is heard at a vertex with this word, or NULL. */
const ley_scene_type *ley_land_scene_type(const ley_region *region, uint16_t word);

vec3s ley_terrain_vertex(const ley_terrain *terrain, int index);

/* Whether a cell is cut from south-west to north-east, or else from south-east to north-west. */
bool ley_terrain_splits_sw_ne(uint32_t block, int cell_x, int cell_y);

/* Counter-clockwise seen from above. */
typedef struct {
    uint8_t vertices[3]; /* by ley_land_index */
    vec3s corners[3];
    ley_plane plane;
} ley_land_triangle;

/* Half 0 has the cell's south edge and half 1 its north edge. */
ley_land_triangle ley_terrain_triangle(const ley_terrain *terrain, int cell_x, int cell_y,
                                       int half);
ley_land_triangle ley_terrain_triangle_at(const ley_terrain *terrain, float x, float y);
float ley_terrain_height(const ley_terrain *terrain, float x, float y);

ley_wetness ley_terrain_cell_wetness(const ley_terrain *terrain, int cell_x, int cell_y);
/* How far below the land's triangles a body stands: 0, 0.1, 0.45 or 0.9 m. */
float ley_terrain_water_depth(const ley_terrain *terrain, float x, float y);
bool ley_terrain_on_road(const ley_terrain *terrain, float x, float y);

/* One texture, shown where its mask is 0. With (u, v) = (0, 1) at the cell's south-west corner and
 * (1, 0) at its north-east, the mask is sampled at (u, v), (1 - v, u), (1 - u, 1 - v) or (v, 1 - u)
 * for 0 to 3 turns. */
typedef struct {
    uint32_t texture; /* a SurfaceTexture, or 0 if the Region has none for this terrain type */
    uint32_t tiling;  /* how often it repeats across the cell */
    uint32_t mask;    /* a SurfaceTexture that spans the cell once; 0 for the first layer */
    uint32_t turns;
} ley_land_layer;

#define LEY_LAND_MAX_LAYERS 6 /* the base, three more kinds of ground and two pieces of road */

/* How to paint one cell: each layer over those before it. There is always at least one. */
typedef struct {
    ley_land_layer layers[LEY_LAND_MAX_LAYERS];
    uint32_t layer_count;
} ley_land_recipe;

ley_land_recipe ley_terrain_recipe(const ley_terrain *terrain, const ley_region *region, int cell_x,
                                   int cell_y);
