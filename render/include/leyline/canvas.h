/* A frame's 2D drawing, collected without OpenGL. It is measured from the top left in points, which
 * are pixels unless the brush says otherwise. */
#pragma once

#include <leyline/icon.h>
#include <leyline/mesh.h>

typedef uint32_t ley_colour; /* 0xRRGGBBAA */

typedef struct {
    float x, y, width, height;
} ley_rect;

typedef struct {
    float x, y;
} ley_point;

static inline bool ley_rect_holds(ley_rect rect, ley_point p)
{
    return p.x >= rect.x && p.y >= rect.y && p.x < rect.x + rect.width &&
           p.y < rect.y + rect.height;
}

static inline bool ley_rects_overlap(ley_rect a, ley_rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static inline ley_point ley_rect_centre(ley_rect rect)
{
    return (ley_point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

/* Smaller by `margin` on every side; larger if that is negative. */
ley_rect ley_rect_inset(ley_rect rect, float margin);
/* What two have in common, which may have no width or height. */
ley_rect ley_rect_meet(ley_rect a, ley_rect b);
/* The colour `t` of the way from `a` to `b`. */
ley_colour ley_colour_mix(ley_colour a, ley_colour b, float t);

typedef struct ley_canvas ley_canvas;

ley_canvas *ley_canvas_create(void);
void ley_canvas_destroy(ley_canvas *canvas);
/* Also resets the brush. */
void ley_canvas_clear(ley_canvas *canvas);
/* How much has been drawn, and a way back to that. */
size_t ley_canvas_mark(const ley_canvas *canvas);
void ley_canvas_rewind(ley_canvas *canvas, size_t mark);

typedef enum { LEY_FONT_PLAIN, LEY_FONT_TITLE, LEY_FONTS } ley_typeface;

/* What applies to everything drawn from now on. */
typedef struct {
    float scale;   /* pixels a point */
    ley_rect clip; /* nothing shows outside it */
    uint8_t layer; /* a higher one covers a lower, whichever was drawn first */
    ley_typeface font;
} ley_brush;

/* The canvas's own brush, to read and change. */
ley_brush *ley_canvas_brush(ley_canvas *canvas);

/* `radius` rounds the corners. */
void ley_canvas_fill(ley_canvas *canvas, ley_rect rect, float radius, ley_colour colour);
void ley_canvas_gradient(ley_canvas *canvas, ley_rect rect, float radius, ley_colour top,
                         ley_colour bottom);
/* Just inside the rect. With a radius of half its side, a ring. */
void ley_canvas_border(ley_canvas *canvas, ley_rect rect, float radius, float thickness,
                       ley_colour colour);
/* A fill that fades away over `blur` beyond the rect: a shadow, or a glow. */
void ley_canvas_shadow(ley_canvas *canvas, ley_rect rect, float radius, float blur,
                       ley_colour colour);
void ley_canvas_disc(ley_canvas *canvas, ley_point centre, float radius, ley_colour colour);
void ley_canvas_line(ley_canvas *canvas, ley_point from, ley_point to, float thickness,
                     ley_colour colour);
void ley_canvas_triangle(ley_canvas *canvas, ley_point a, ley_point b, ley_point c,
                         ley_colour colour);

enum { LEY_LARGEST_PICTURE = 1024 }; /* pixels along a side */
#define LEY_UNTINTED 0xFFFFFFFFu

typedef struct {
    uint32_t key; /* pictures with one key are the same, and are copied once: hash what made it */
    int width, height;
    const uint8_t *rgba; /* rows top first */
} ley_picture;

/* Each is stretched over the rect, and multiplied by `tint`. */
void ley_canvas_picture(ley_canvas *canvas, ley_rect rect, ley_picture picture, ley_colour tint);
void ley_canvas_icon(ley_canvas *canvas, ley_rect rect, ley_assets *assets, ley_icon_layers icon,
                     ley_colour tint);

/* A model on its own, framed to fit. */
typedef struct {
    uint32_t setup;
    const ley_appearance *appearance; /* optional; must last until the canvas has been drawn */
    uint32_t revision;                /* changes whenever `setup` or `appearance` does */
    float turn;                       /* degrees clockwise from facing the viewer */
    float closeness;                  /* from 0, all of it, to 1, its head */
} ley_figure;

/* A canvas shows one figure: the last. */
void ley_canvas_figure(ley_canvas *canvas, ley_rect rect, ley_figure figure);

typedef struct {
    float size; /* a line's height */
    ley_colour colour;
    ley_colour outline; /* 0: none */
} ley_text_style;

/* One line of `length` bytes of UTF-8 in the brush's font; x and y are its top left. */
void ley_canvas_text(ley_canvas *canvas, float x, float y, ley_text_style style, const char *text,
                     size_t length);
float ley_canvas_text_width(ley_canvas *canvas, float size, const char *text, size_t length);
/* How many bytes fit in `width`, breaking after a space if there is one; at least one character. */
size_t ley_canvas_text_fit(ley_canvas *canvas, float size, const char *text, size_t length,
                           float width);
/* The same, breaking after any character, and perhaps before the first. */
size_t ley_canvas_text_cut(ley_canvas *canvas, float size, const char *text, size_t length,
                           float width);
