/* A frame's 2D drawing, collected without OpenGL. Pixels, from the top left. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef uint32_t ley_colour; /* 0xRRGGBBAA */

typedef struct {
    float x, y, width, height;
} ley_rect;

typedef struct ley_canvas ley_canvas;

ley_canvas *ley_canvas_create(void);
void ley_canvas_destroy(ley_canvas *canvas);
void ley_canvas_clear(ley_canvas *canvas);

/* `radius` rounds the corners. */
void ley_canvas_fill(ley_canvas *canvas, ley_rect rect, float radius, ley_colour colour);

typedef struct {
    float size; /* a line's height */
    ley_colour colour;
    ley_colour outline; /* 0: none */
} ley_text_style;

/* One line of `length` bytes of UTF-8 in the built-in font; x and y are its top left. */
void ley_canvas_text(ley_canvas *canvas, float x, float y, ley_text_style style, const char *text,
                     size_t length);
float ley_canvas_text_width(ley_canvas *canvas, float size, const char *text, size_t length);
/* How many bytes fit in `width`, breaking after a space if there is one; at least one character. */
size_t ley_canvas_text_fit(ley_canvas *canvas, float size, const char *text, size_t length,
                           float width);
