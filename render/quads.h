/* What a canvas has collected, for the code that draws it. Everything here is in pixels. */
#pragma once

#include "atlas.h"
#include "glyphs.h"

#include <leyline/canvas.h>

/* The same in canvas.glsl. Each says what a quad's `a` and `b` hold. */
typedef enum {
    LEY_QUAD_BOX,      /* its rect; its corners' radius, border's thickness and blur */
    LEY_QUAD_GLYPH,    /* the way from the picture to the sheet */
    LEY_QUAD_PICTURE,  /* its rect; its place in the atlas */
    LEY_QUAD_FIGURE,   /* its rect */
    LEY_QUAD_LINE,     /* its ends; half its thickness */
    LEY_QUAD_TRIANGLE, /* two corners; the third */
} ley_quad_form;

typedef struct {
    ley_rect bounds; /* the pixels to shade, which is all that clipping changes */
    float a[4], b[4];
    ley_colour top, bottom;
    uint8_t form, layer;
} ley_quad;

struct ley_canvas {
    LEY_ARRAY(ley_quad) quads;
    ley_brush brush;
    ley_glyphs glyphs;
    ley_atlas atlas;
    ley_figure figure; /* its setup is 0 if there is none */
    size_t figure_quad;
};

/* The brush's clip, in whole pixels. */
ley_rect ley_canvas_clip(const ley_canvas *canvas);
/* Adds a quad on the brush's layer, unless none of it is within that clip. */
void ley_canvas_add(ley_canvas *canvas, ley_quad quad, ley_rect clip);
