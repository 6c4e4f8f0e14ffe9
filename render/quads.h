/* What a canvas has collected, for the code that draws it. */
#pragma once

#include "glyphs.h"

#include <leyline/canvas.h>

#define LEY_QUAD_IS_GLYPH (-1.0f)

typedef struct {
    ley_rect rect;
    float sheet_x, sheet_y;
    float radius; /* of a filled rectangle's corners, or LEY_QUAD_IS_GLYPH */
    ley_colour colour;
} ley_quad;

struct ley_canvas {
    LEY_ARRAY(ley_quad) quads;
    ley_glyphs glyphs;
};
