/* The layout of a ley_geometry's pieces, which GfxObjs and cell structures store in different
 * orders. A piece must be passed before any that refers to it. */
#pragma once

#include "layout.h"

#include <leyline/map.h>

/* Turns the keys of one list into indices. Nearly every key is its item's index already, and so is
 * each that we write. */
typedef struct {
    uint32_t count;
    ley_map exceptions; /* key to uint16_t index */
} ley_dat_keys;

typedef struct {
    ley_codec *c;
    ley_geometry *geometry;
    ley_dat_keys vertices, polygons, physics_polygons;
} ley_geometry_codec;

typedef enum { LEY_TREE_CELL, LEY_TREE_PHYSICS, LEY_TREE_DRAWING } ley_tree_kind;

void ley_dat_vertices(ley_geometry_codec *g);
/* These two leave the count to their caller. */
void ley_dat_polygons(ley_geometry_codec *g);
void ley_dat_physics_polygons(ley_geometry_codec *g);
void ley_dat_tree(ley_geometry_codec *g, ley_tree_kind kind, ley_bsp_node **root);
void ley_geometry_codec_free(ley_geometry_codec *g);

/* The long way of the next. */
void ley_dat_look_up(ley_codec *c, const char *name, const ley_dat_keys *keys, uint16_t *index);

/* A reference to an item of a keyed list. */
static inline void ley_dat_index(ley_codec *c, const char *name, const ley_dat_keys *keys,
                                 uint16_t *index)
{
    ley_u16(c, name, index);
    if (!LEY_SHORT_WAY(!keys->exceptions.count && *index < keys->count))
        ley_dat_look_up(c, name, keys, index);
}
