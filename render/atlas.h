/* A canvas's icons and pictures, each given a place on one texture. It is emptied when full. */
#pragma once

#include "shelves.h"

#include <leyline/canvas.h>
#include <leyline/map.h>

enum { LEY_ATLAS_SIDE = 2 * LEY_LARGEST_PICTURE };

typedef struct {
    ley_picture picture;
    int x, y;
    uint64_t stamp; /* atlases whose tiles have the same stamp agree up to that tile */
} ley_atlas_tile;

typedef struct {
    ley_shelves shelves;
    LEY_ARRAY(const ley_atlas_tile *) tiles; /* oldest first */
    ley_map by_key;
    ley_arena arena;
} ley_atlas;

/* Leaves it empty and usable. */
void ley_atlas_free(ley_atlas *atlas);
const ley_atlas_tile *ley_atlas_find(const ley_atlas *atlas, uint32_t key);
/* Copies the picture. NULL if there is no room. */
const ley_atlas_tile *ley_atlas_add(ley_atlas *atlas, ley_picture picture);
