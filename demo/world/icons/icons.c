/* Draws glyphs. Each stroke is shaded as if it stood out, lit from the top left. */
#include "icons/glyphs.h"
#include "kit/paint.h"

#include <leyline/icon.h>

enum { SIDE = LEY_ICON_SIDE };

#define OUTLINE 0xFFFFFFFFu

uint32_t ley_demo_hue(hue h)
{
    static const uint32_t hues[HUES] = {
        [HUE_RED] = 0xD03830,   [HUE_ORANGE] = 0xF08428, [HUE_YELLOW] = 0xF4D840,
        [HUE_LIME] = 0x98D040,  [HUE_GREEN] = 0x389048,  [HUE_TEAL] = 0x28A098,
        [HUE_SKY] = 0x70C8F4,   [HUE_BLUE] = 0x3868D0,   [HUE_VIOLET] = 0x9050D8,
        [HUE_PINK] = 0xF088B8,  [HUE_WHITE] = 0xECE8DC,  [HUE_GREY] = 0x84848C,
        [HUE_BLACK] = 0x383440, [HUE_BROWN] = 0x8C5C30,  [HUE_TAN] = 0xDCAC6C,
        [HUE_STEEL] = 0xB8C4D4, [HUE_GOLD] = 0xE8B430,   [HUE_COPPER] = 0xC86C3C};
    return hues[h];
}

static int unlikeness(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8)
        sum += abs((int)(a >> shift & 0xFF) - (int)(b >> shift & 0xFF));
    return sum;
}

hue ley_demo_hue_like(uint32_t colour)
{
    hue best = HUE_RED;
    for (hue h = HUE_RED; h < HUES; h++)
        if (unlikeness(ley_demo_hue(h), colour) < unlikeness(ley_demo_hue(best), colour))
            best = h;
    return best;
}

/* In pixels from the stroke's edge, and negative inside it. */
static float distance_to(const stroke *s, float x, float y)
{
    const float *p = s->points;
    if (s->shape == STROKE_RING)
        return fabsf(sqrtf(glm_pow2(x - p[0]) + glm_pow2(y - p[1])) - p[2]) - s->radius;
    float nearest = FLT_MAX;
    bool inside = false;
    for (; p[0] != 0; p += 2) {
        const float *next = p[2] != 0 ? p + 2 : s->shape == STROKE_FILL ? s->points : p;
        float dx = next[0] - p[0], dy = next[1] - p[1], px = x - p[0], py = y - p[1];
        float along = glm_clamp_zo((px * dx + py * dy) / (dx * dx + dy * dy + FLT_EPSILON));
        nearest = glm_min(nearest, glm_pow2(px - along * dx) + glm_pow2(py - along * dy));
        if (s->shape == STROKE_FILL && (p[1] > y) != (next[1] > y) && px < dx * py / dy)
            inside = !inside;
    }
    return (inside ? -sqrtf(nearest) : sqrtf(nearest)) - s->radius;
}

static uint32_t shade_of(hue h, float shade)
{
    return ley_kit_colour((ramp){0x100810, ley_demo_hue(h), 0xFEFCF0}, shade);
}

static uint32_t blend(uint32_t under, uint32_t over, float cover)
{
    return ley_kit_colour((ramp){under & 0xFFFFFF, over & 0xFFFFFF}, cover);
}

/* A bevelled square with a glow in its middle. */
static uint32_t tile_pixel(hue h, float x, float y)
{
    float edge = glm_max(fabsf(x - SIDE / 2.0f), fabsf(y - SIDE / 2.0f));
    if (edge > SIDE / 2.0f - 1)
        return shade_of(h, x + y < SIDE ? 0.55f : 0.1f);
    return shade_of(h, 0.46f - 0.22f * ley_kit_outward((spot){x / SIDE, y / SIDE, 0}));
}

static uint32_t pixel_of(const stroke *strokes, hue tint, hue backing, float x, float y)
{
    const uint32_t ink = shade_of(HUE_BLACK, 0.12f);
    const float reach = 1.3f, step = 0.9f; /* of the outline; toward the light */
    uint32_t colour = backing ? tile_pixel(backing, x, y) : ink;
    float nearest = FLT_MAX;
    for (const stroke *s = strokes; s < strokes + MOST_STROKES && s->shape; s++) {
        float out = distance_to(s, x, y);
        nearest = glm_min(nearest, out);
        if (out > reach)
            continue;
        float facing = distance_to(s, x - step, y - step) - distance_to(s, x + step, y + step);
        float rim = glm_clamp_zo(1 + out / 3);
        float shade = 0.6f + 0.1f * facing * rim - 0.11f * (x + y) / SIDE;
        colour = blend(colour, ink, 0.7f * (reach - out) / reach);
        colour = blend(colour, shade_of(s->hue ? s->hue : tint, shade), 0.5f - out);
    }
    if (backing || nearest < 0.4f)
        return colour;
    return nearest < reach + 0.1f ? OUTLINE : 0;
}

uint32_t ley_demo_icon(workshop *shop, uint32_t id)
{
    enum { HUE_MASK = (1 << TILE_SHIFT) - 1 };
    if (ley_map_get(&shop->icons, id))
        return id;
    ley_map_put(&shop->icons, id, shop);
    const stroke *strokes = ley_demo_glyphs[(id - FIRST_ICON) >> GLYPH_SHIFT];
    uint32_t pixels[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            pixels[y][x] = pixel_of(strokes, id & HUE_MASK, id >> TILE_SHIFT & HUE_MASK,
                                    (float)x + 0.5f, (float)y + 0.5f);
    return ley_kit_picture(shop, id, *pixels, SIDE);
}
