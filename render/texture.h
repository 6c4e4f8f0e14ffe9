/* SurfaceTextures as resources. One that is missing or bad is plain white. */
#pragma once

#include "loader.h"

enum { LEY_CLIP_ALPHA = 200 }; /* a clip map has a hole where it is fainter than this */

typedef enum {
    LEY_TEXTURE_PLAIN,   /* in its own colours */
    LEY_TEXTURE_HOLED,   /* the same, with a clip map's holes, to be blended */
    LEY_TEXTURE_CLIPPED, /* or to be cut out */
    LEY_TEXTURE_INDICES, /* for a dyed object, whose colours the shader looks up */
} ley_texture_form;

typedef struct {
    ley_resource resource;
    ley_mipmaps mipmaps; /* until it is uploaded */
    ley_layer layer;
} ley_texture;

ley_texture *ley_texture_share(ley_loader *loader, uint32_t id, ley_texture_form form);

/* These are for workers. */

/* The palette that a texture's pixels index, or 0. */
uint32_t ley_texture_palette(ley_loader *loader, uint32_t id);
/* Unless `side` is 0, the image is stretched to a square of that side. */
ley_mipmaps ley_texture_load(ley_assets *assets, uint32_t id, ley_texture_form form, int side,
                             ley_arena *arena);
