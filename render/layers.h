/* Images on the graphics card. Each is a layer of a texture array, a page, which it shares with
 * others of its size, so that one draw can use many. */
#pragma once

#include "gl.h"

typedef enum {
    LEY_TEXELS_RGBA,
    LEY_TEXELS_INDICES, /* 16 bits each */
} ley_texel_format;

typedef struct {
    ley_texel_format format;
    int width, height;
} ley_layer_size;

enum { LEY_MOST_LEVELS = 13 };

/* An image, then each half-sized copy of it down to one texel. */
typedef struct {
    ley_layer_size size;
    void *levels[LEY_MOST_LEVELS];
} ley_mipmaps;

int ley_level_count(ley_layer_size size);

static inline int ley_level_side(int side, int level)
{
    return side >> level ? side >> level : 1;
}

GLuint ley_array_create(ley_layer_size size, int layer_count);
/* Returns how many bytes it sent. */
size_t ley_array_upload(GLuint array, int layer, const ley_mipmaps *mipmaps);

enum { LEY_MOST_PAGE_LAYERS = 256 }; /* all that OpenGL 3.3 promises */

typedef struct {
    GLuint array; /* 0: its place in the list is free */
    ley_layer_size size;
    int capacity, count;
    bool taken[LEY_MOST_PAGE_LAYERS];
} ley_page;

typedef LEY_ARRAY(ley_page) ley_pages;

typedef struct {
    GLuint array; /* 0: none */
    uint16_t page, index;
    ley_layer_size size;
} ley_layer;

/* Finds a layer for an image and uploads it. Returns how many bytes it sent. */
size_t ley_layer_store(ley_pages *pages, const ley_mipmaps *mipmaps, ley_layer *layer);
/* A page goes with its last layer. */
void ley_layer_free(ley_pages *pages, ley_layer layer);
