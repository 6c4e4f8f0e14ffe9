/* What makes the stress world as large as retail's. */
#pragma once

#include "subjects.h"

typedef struct {
    workshop *shop;
    ley_demo_stress desc;
    LEY_ARRAY(uint32_t) surfaces, props, palettes;
} bulk;

/* So much of one of retail's counts as the world's share of rows calls for; at least 1. */
static inline int scaled(const bulk *b, int count)
{
    return 1 + (count - 1) * b->desc.rows / LEY_WORLD_BLOCKS;
}

static inline void report(const bulk *b, double done)
{
    if (b->desc.progress)
        b->desc.progress(done);
}

/* The same number from 0 up to `count` for the same two keys. */
static inline uint32_t pick(const bulk *b, uint32_t key, int which, size_t count)
{
    return (uint32_t)(ley_kit_hash((int)key, which, b->shop->seed) * (float)count);
}

#define ART_SHARE 0.4 /* of the time */
#define LAND_SHARE 0.4

/* Fills the three lists, and adds records that nothing uses. */
void ley_demo_make_bulk_art(bulk *b);
void ley_demo_make_outfits(bulk *b);

enum { WAYS = 4, SHAPES = 1 << WAYS }; /* a shape has a bit for each way that is open */

/* A cell of each shape, from which mazes are laid. */
typedef struct {
    ley_env_cell cells[SHAPES];
} tileset;

tileset ley_demo_make_tileset(bulk *b, uint32_t number);
void ley_demo_dig_maze(bulk *b, const tileset *tiles, uint32_t block, uint32_t cell_count);

/* Everything but the island and its sea. */
void ley_demo_make_mainland(bulk *b);
