/* What polygons look like. A Surface names a SurfaceTexture, which lists RenderSurfaces, which hold
 * the pixels. See records.h for what holds for all records. */
#pragma once

#include <leyline/memory.h>

enum {
    LEY_SURFACE_SOLID = 0x1,
    LEY_SURFACE_IMAGE = 0x2,
    LEY_SURFACE_CLIP_MAP = 0x4, /* an image with holes: palette indices 0 to 7, or low alpha */
    LEY_SURFACE_TRANSLUCENT = 0x10,
    LEY_SURFACE_ALPHA = 0x100,
    LEY_SURFACE_INVERSE_ALPHA = 0x200,
    LEY_SURFACE_ADDITIVE = 0x10000,

    LEY_SURFACE_TEXTURED = LEY_SURFACE_IMAGE | LEY_SURFACE_CLIP_MAP, /* either bit */
};

typedef struct {
    uint32_t id;
    uint32_t flags;
    uint32_t texture, palette; /* if textured. Retail leaves `palette` 0: the image has its own */
    uint32_t color;            /* otherwise; its alpha means nothing */
    float translucency;        /* 0 is opaque */
    float luminosity, diffuse;
} ley_surface;

typedef struct {
    uint32_t id;
    uint32_t category;
    uint32_t *images; /* RenderSurfaces, best first; the best may be only in the highres file */
    uint32_t image_count;
} ley_surface_texture;

/* Each comment gives a pixel's bytes as stored. */
enum {
    LEY_PIXELS_R8G8B8 = 0x14,          /* B, G, R */
    LEY_PIXELS_A8R8G8B8 = 0x15,        /* B, G, R, A */
    LEY_PIXELS_R5G6B5 = 0x17,          /* 16 bits, blue lowest */
    LEY_PIXELS_A4R4G4B4 = 0x1A,        /* 16 bits, blue lowest */
    LEY_PIXELS_A8 = 0x1C,              /* A */
    LEY_PIXELS_P8 = 0x29,              /* an 8-bit palette index */
    LEY_PIXELS_INDEX16 = 0x65,         /* a 16-bit palette index */
    LEY_PIXELS_LANDSCAPE_RGB = 0xF3,   /* R, G, B */
    LEY_PIXELS_LANDSCAPE_ALPHA = 0xF4, /* A */
    LEY_PIXELS_JPEG = 0x1F4,           /* a whole file; width and height are then 0 */
    LEY_PIXELS_DXT1 = 0x31545844,
    LEY_PIXELS_DXT3 = 0x33545844,
    LEY_PIXELS_DXT5 = 0x35545844,
};

/* `data` is not checked against the size and format until ley_pixels_decode. */
typedef struct {
    uint32_t id;
    uint32_t category;
    uint32_t width, height;
    uint32_t format;
    ley_bytes data;   /* rows from the top, unpadded */
    uint32_t palette; /* for P8 and INDEX16 */
} ley_render_surface;

#define LEY_PALETTE_SIZE 2048 /* in every retail palette; others can have any number */

typedef struct {
    uint32_t id;
    uint32_t *colors;
    uint32_t color_count;
} ley_palette;

/* Shades of one colour, such as a skin's. */
typedef struct {
    uint32_t id;
    uint32_t *palettes;
    uint32_t palette_count;
} ley_palette_set;

/* The palette for a shade from 0 to 1. It is 0 for any other shade, or a NULL or empty set. */
uint32_t ley_palette_set_pick(const ley_palette_set *set, double shade);
