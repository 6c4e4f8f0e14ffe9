#include "quads.h"

#include <leyline/hash.h>
#include <leyline/patches.h>

#include <math.h>

#define FAR_AWAY 1e6f /* points */

ley_rect ley_rect_inset(ley_rect rect, float margin)
{
    return (ley_rect){rect.x + margin, rect.y + margin, fmaxf(rect.width - 2 * margin, 0),
                      fmaxf(rect.height - 2 * margin, 0)};
}

ley_rect ley_rect_meet(ley_rect a, ley_rect b)
{
    float x = glm_max(a.x, b.x), y = glm_max(a.y, b.y);
    return (ley_rect){x, y, glm_max(glm_min(a.x + a.width, b.x + b.width) - x, 0),
                      glm_max(glm_min(a.y + a.height, b.y + b.height) - y, 0)};
}

ley_colour ley_colour_mix(ley_colour a, ley_colour b, float t)
{
    ley_colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8)
        mixed |=
            (ley_colour)roundf(glm_lerpc((float)(a >> shift & 0xFF), (float)(b >> shift & 0xFF), t))
            << shift;
    return mixed;
}

ley_canvas *ley_canvas_create(void)
{
    ley_canvas *canvas = LEY_NEW(ley_canvas);
    ley_glyphs_init(&canvas->glyphs);
    ley_canvas_clear(canvas);
    return canvas;
}

void ley_canvas_destroy(ley_canvas *canvas)
{
    if (!canvas)
        return;
    ley_glyphs_free(&canvas->glyphs);
    ley_atlas_free(&canvas->atlas);
    free(canvas->quads.items);
    free(canvas);
}

void ley_canvas_clear(ley_canvas *canvas)
{
    ley_canvas_rewind(canvas, 0);
    canvas->brush = (ley_brush){.scale = 1, .clip = {0, 0, FAR_AWAY, FAR_AWAY}};
    ley_glyphs_make_room(&canvas->glyphs);
    if (canvas->atlas.shelves.full)
        ley_atlas_free(&canvas->atlas);
}

size_t ley_canvas_mark(const ley_canvas *canvas)
{
    return canvas->quads.count;
}

void ley_canvas_rewind(ley_canvas *canvas, size_t mark)
{
    canvas->quads.count = mark;
    if (canvas->figure_quad >= mark)
        canvas->figure.setup = 0;
}

ley_brush *ley_canvas_brush(ley_canvas *canvas)
{
    return &canvas->brush;
}

/* In whole pixels, so that edges are crisp at any scale. */
static ley_rect pixels_of(const ley_canvas *canvas, ley_rect rect)
{
    float scale = canvas->brush.scale, x = roundf(rect.x * scale), y = roundf(rect.y * scale);
    return (ley_rect){x, y, roundf((rect.x + rect.width) * scale) - x,
                      roundf((rect.y + rect.height) * scale) - y};
}

ley_rect ley_canvas_clip(const ley_canvas *canvas)
{
    return pixels_of(canvas, canvas->brush.clip);
}

void ley_canvas_add(ley_canvas *canvas, ley_quad quad, ley_rect clip)
{
    quad.bounds = ley_rect_meet(quad.bounds, clip);
    quad.layer = canvas->brush.layer;
    if (quad.bounds.width > 0 && quad.bounds.height > 0)
        LEY_PUSH(&canvas->quads, quad);
}

static void add(ley_canvas *canvas, ley_quad quad)
{
    ley_canvas_add(canvas, quad, ley_canvas_clip(canvas));
}

static ley_quad quad_over(ley_rect pixels, ley_quad_form form, ley_colour colour)
{
    return (ley_quad){.bounds = pixels,
                      .a = {pixels.x, pixels.y, pixels.width, pixels.height},
                      .top = colour,
                      .bottom = colour,
                      .form = (uint8_t)form};
}

static ley_quad box(const ley_canvas *canvas, ley_rect rect, float radius, ley_colour colour)
{
    ley_quad quad = quad_over(pixels_of(canvas, rect), LEY_QUAD_BOX, colour);
    quad.b[0] = fminf(fmaxf(radius * canvas->brush.scale, 0),
                      fminf(quad.bounds.width, quad.bounds.height) / 2);
    return quad;
}

void ley_canvas_fill(ley_canvas *canvas, ley_rect rect, float radius, ley_colour colour)
{
    add(canvas, box(canvas, rect, radius, colour));
}

void ley_canvas_gradient(ley_canvas *canvas, ley_rect rect, float radius, ley_colour top,
                         ley_colour bottom)
{
    ley_quad quad = box(canvas, rect, radius, top);
    quad.bottom = bottom;
    add(canvas, quad);
}

/* Shades only the four strips that the border can touch. */
void ley_canvas_border(ley_canvas *canvas, ley_rect rect, float radius, float thickness,
                       ley_colour colour)
{
    ley_quad quad = box(canvas, rect, radius, colour);
    quad.b[1] = fmaxf(roundf(thickness * canvas->brush.scale), 1);
    ley_rect all = quad.bounds, hole = ley_rect_inset(all, ceilf(fmaxf(quad.b[0], quad.b[1])));
    if (!hole.width || !hole.height) {
        add(canvas, quad);
        return;
    }
    float band = hole.x - all.x;
    const ley_rect strips[] = {{all.x, all.y, all.width, band},
                               {all.x, hole.y + hole.height, all.width, band},
                               {all.x, hole.y, band, hole.height},
                               {hole.x + hole.width, hole.y, band, hole.height}};
    for (size_t i = 0; i < LEY_COUNT(strips); i++) {
        quad.bounds = strips[i];
        add(canvas, quad);
    }
}

void ley_canvas_shadow(ley_canvas *canvas, ley_rect rect, float radius, float blur,
                       ley_colour colour)
{
    ley_quad quad = box(canvas, rect, radius, colour);
    quad.b[2] = ceilf(blur * canvas->brush.scale);
    quad.bounds = ley_rect_inset(quad.bounds, -quad.b[2]);
    add(canvas, quad);
}

/* A shape given by three points, which reaches `margin` pixels past them. */
static ley_quad quad_around(const ley_canvas *canvas, const ley_point points[3], float margin,
                            ley_quad_form form, ley_colour colour)
{
    float x[3], y[3];
    for (int i = 0; i < 3; i++) {
        x[i] = points[i].x * canvas->brush.scale;
        y[i] = points[i].y * canvas->brush.scale;
    }
    float left = fminf(fminf(x[0], x[1]), x[2]), top = fminf(fminf(y[0], y[1]), y[2]);
    ley_rect bounds = {left, top, fmaxf(fmaxf(x[0], x[1]), x[2]) - left,
                       fmaxf(fmaxf(y[0], y[1]), y[2]) - top};
    return (ley_quad){.bounds = ley_rect_inset(bounds, -margin - 1),
                      .a = {x[0], y[0], x[1], y[1]},
                      .b = {x[2], y[2]},
                      .top = colour,
                      .bottom = colour,
                      .form = (uint8_t)form};
}

void ley_canvas_line(ley_canvas *canvas, ley_point from, ley_point to, float thickness,
                     ley_colour colour)
{
    float reach = thickness * canvas->brush.scale / 2;
    ley_quad quad = quad_around(canvas, (ley_point[]){from, to, to}, reach, LEY_QUAD_LINE, colour);
    quad.b[0] = reach;
    add(canvas, quad);
}

void ley_canvas_disc(ley_canvas *canvas, ley_point centre, float radius, ley_colour colour)
{
    ley_canvas_line(canvas, centre, centre, 2 * radius, colour);
}

void ley_canvas_triangle(ley_canvas *canvas, ley_point a, ley_point b, ley_point c,
                         ley_colour colour)
{
    add(canvas, quad_around(canvas, (ley_point[]){a, b, c}, 0, LEY_QUAD_TRIANGLE, colour));
}

static bool shows(const ley_canvas *canvas, ley_rect rect)
{
    rect = ley_rect_meet(rect, canvas->brush.clip);
    return rect.width > 0 && rect.height > 0;
}

void ley_canvas_picture(ley_canvas *canvas, ley_rect rect, ley_picture picture, ley_colour tint)
{
    if (!shows(canvas, rect) || picture.width > LEY_LARGEST_PICTURE ||
        picture.height > LEY_LARGEST_PICTURE || picture.width < 1 || picture.height < 1)
        return;
    const ley_atlas_tile *tile = ley_atlas_find(&canvas->atlas, picture.key);
    tile = tile ? tile : ley_atlas_add(&canvas->atlas, picture);
    if (!tile)
        return;
    ley_quad quad = quad_over(pixels_of(canvas, rect), LEY_QUAD_PICTURE, tint);
    quad.b[0] = (float)tile->x;
    quad.b[1] = (float)tile->y;
    quad.b[2] = (float)tile->picture.width;
    quad.b[3] = (float)tile->picture.height;
    add(canvas, quad);
}

void ley_canvas_icon(ley_canvas *canvas, ley_rect rect, ley_assets *assets, ley_icon_layers icon,
                     ley_colour tint)
{
    uint64_t hash = ley_hash(LEY_HASH_START + ley_assets_edition(assets), &icon, sizeof icon);
    ley_icon pixels;
    ley_picture picture = {(uint32_t)(hash ^ hash >> 32), LEY_ICON_SIDE, LEY_ICON_SIDE,
                           (const uint8_t *)&pixels};
    if (shows(canvas, rect) && !ley_atlas_find(&canvas->atlas, picture.key))
        pixels = ley_icon_compose(assets, icon);
    ley_canvas_picture(canvas, rect, picture, tint);
}

void ley_canvas_figure(ley_canvas *canvas, ley_rect rect, ley_figure figure)
{
    size_t mark = ley_canvas_mark(canvas);
    if (figure.setup)
        add(canvas, quad_over(pixels_of(canvas, rect), LEY_QUAD_FIGURE, LEY_UNTINTED));
    if (ley_canvas_mark(canvas) == mark)
        return;
    if (canvas->figure.setup)
        canvas->quads.items[canvas->figure_quad].bounds = (ley_rect){0};
    canvas->figure = figure;
    canvas->figure_quad = mark;
}
