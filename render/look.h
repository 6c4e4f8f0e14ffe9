/* A look is a model ready to draw: for each part and level of detail, a shape and its paint. */
#pragma once

#include "shape.h"
#include "texture.h"
#include "view.h"

#include <leyline/block.h>

typedef enum {
    LEY_BLEND_NONE,
    LEY_BLEND_ALPHA,
    LEY_BLEND_ADD,
    LEY_BLEND_ADD_BY_ALPHA,
} ley_blend;

/* A Surface, as one look wears it. */
typedef struct {
    bool drawn;
    bool holed;   /* it is a clip map */
    bool clipped; /* and its holes are cut out, not blended */
    ley_blend blend;
    vec3s tint;
    float opacity, luminosity;
    uint32_t texture_id;
    ley_texture_form form;
    const ley_texture *texture;
} ley_material;

typedef struct {
    float reach;   /* it is used nearer than this */
    uint32_t mode; /* LEY_DEGRADE_... */
    ley_shape_source source;
    const ley_shape *shape;  /* NULL: nothing is drawn */
    ley_material *materials; /* by surface slot */
    uint32_t material_count;
} ley_look_level;

typedef struct {
    ley_frame rest;
    vec3s scale;
    ley_look_level *levels; /* nearest first; beyond the last, nothing is drawn */
    uint32_t level_count;
    float reach; /* of its farthest vertex from its own origin */
} ley_look_part;

typedef struct {
    ley_resource resource;
    ley_look_part *parts;
    uint32_t part_count;
    bool is_stand_in;  /* it then has none of the parts that its model should */
    ley_box box;       /* at rest */
    ley_sphere bounds; /* around `box` */
    float reach;       /* from its origin, at rest, however its parts turn */
    bool turns;        /* some part does, to face the viewer */
    const ley_setup_light *lights;
    uint32_t light_count;
    ley_layer dyes; /* the palette of the materials whose form is LEY_TEXTURE_INDICES */
} ley_look;

/* `model` is a Setup or a GfxObj, and `appearance` is optional and copied. */
ley_look *ley_look_of_object(ley_loader *loader, uint32_t model, const ley_appearance *appearance);
/* These two leave out the surfaces that close doorways. */
ley_look *ley_look_of_building(ley_loader *loader, uint32_t model);
ley_look *ley_look_of_room(ley_loader *loader, const ley_block_cell *cell);
