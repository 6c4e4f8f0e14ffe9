/* A look is a model ready to draw: for each part and level of detail, a shape and its paint. */
#pragma once

#include "draws.h"
#include "shape.h"
#include "texture.h"
#include "view.h"

#include <leyline/block.h>

enum { LEY_MOST_PARTS = 256 }; /* far more than any of retail's */

/* One surface of a shape, as a look wears it. This is all that a frame needs to know of either. */
typedef struct {
    ley_style style;
    uint32_t kinship; /* from ley_style_kinship */
    vec3s tint;
    float opacity, luminosity;
    uint16_t image_layer;
} ley_piece;

typedef struct {
    float reach;   /* it is used nearer than this */
    uint16_t mode; /* LEY_DEGRADE_... */
    uint16_t piece_count;
    const ley_piece *pieces; /* NULL: nothing is there */
    ley_sphere bounds;       /* of its shape */
} ley_look_level;

typedef struct {
    ley_look_level *levels; /* nearest first; beyond the last, nothing is drawn */
    uint8_t level_count;
    bool shows;      /* at any of them */
    uint32_t number; /* among its model's parts */
    vec3s scale;
    float reach; /* of its farthest vertex from its own origin */
} ley_look_part;

typedef struct {
    ley_resource resource;
    ley_look_part *parts; /* only those that can ever show: half of a person's cannot */
    uint32_t part_count;
    /* The parts, their levels, the nearest levels' pieces and then these are in one block. */
    const ley_piece *far_pieces;
    const ley_frame *rest; /* the pose of all, by number */
    bool is_stand_in;      /* it then has none of the parts that its model should */
    ley_box box;           /* at rest */
    ley_sphere bounds;     /* around `box` */
    float reach;           /* from its origin, at rest, however its parts turn */
    bool turns;            /* some part does, to face the viewer */
    const ley_setup_light *lights;
    uint32_t light_count;
    ley_lot dyes; /* the palette of the pieces that are dyed */
} ley_look;

/* `model` is a Setup or a GfxObj, and `appearance` is optional and copied. */
ley_look *ley_look_of_object(ley_loader *loader, uint32_t model, const ley_appearance *appearance);
/* These two leave out the surfaces that close doorways. */
ley_look *ley_look_of_building(ley_loader *loader, uint32_t model);
ley_look *ley_look_of_room(ley_loader *loader, const ley_block_cell *cell);
