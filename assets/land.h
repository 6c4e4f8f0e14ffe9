/* What the land's shape, its paint and its scenery share. */
#pragma once

#include <leyline/block.h>

/* Retail's dice are hashes of a vertex's place in the whole world, which wrap in 32 bits. */
typedef struct {
    uint32_t x, y;
} world_vertex;

static inline world_vertex world_vertex_at(uint32_t block, int x, int y)
{
    return (world_vertex){(uint32_t)(ley_block_x(block) * LEY_BLOCK_CELLS + x),
                          (uint32_t)(ley_block_y(block) * LEY_BLOCK_CELLS + y)};
}

/* A hash as a choice among `count`. */
static inline uint32_t hash_pick(uint32_t hash, uint32_t count)
{
    return (uint32_t)((uint64_t)hash * count >> 32);
}

/* The low word of the outdoor cell that holds a point, or of the nearest. */
uint32_t ley_land_cell_at(vec3s point);

/* The words at a cell's corners, in the order of the LEY_CORNER bits. */
typedef struct {
    uint16_t at[4];
} cell_words;

cell_words ley_terrain_cell_words(const ley_terrain *terrain, int cell_x, int cell_y);
/* The LEY_CORNER bits of those with a road. */
uint32_t ley_land_road_corners(cell_words words);

typedef LEY_ARRAY(ley_block_object) ley_block_objects;

/* Appends a landblock's trees and rocks. `info` is for its buildings, and may be empty. */
void ley_scenery_place(ley_assets *assets, const ley_terrain *terrain,
                       const ley_landblock_info *info, ley_block_objects *scenery);
