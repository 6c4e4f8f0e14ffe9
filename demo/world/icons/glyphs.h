/* What icons are drawn from: strokes on a grid of 32 by 32, with y running down. */
#pragma once

#include "icons/icons.h"

enum { MOST_POINTS = 12, MOST_STROKES = 7 };

typedef struct {
    enum { STROKE_LINE = 1, STROKE_FILL, STROKE_RING } shape;
    hue hue;      /* HUE_NONE takes the icon's tint */
    float radius; /* of the pen */
    /* x and y in turn, ending at a 0. A ring has its middle and then its radius. */
    float points[2 * MOST_POINTS + 1];
} stroke;

/* Later strokes cover earlier ones. */
extern const stroke ley_demo_glyphs[GLYPHS][MOST_STROKES];
