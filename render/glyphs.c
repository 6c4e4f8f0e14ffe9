#include "glyphs.h"

#include <leyline/embedded.h>
#include <leyline/hash.h>

#include <math.h>

extern const ley_embedded_file ley_fonts[];

enum { SIZE_PER_OUTLINE_PIXEL = 28 };

void ley_glyphs_init(ley_glyphs *glyphs)
{
    *glyphs =
        (ley_glyphs){.sheet = ley_alloc(LEY_SHEET_SIDE, LEY_SHEET_SIDE), .stamp = LEY_HASH_START};
    stbtt_InitFont(&glyphs->font, ley_fonts[0].content.data, 0);
}

void ley_glyphs_free(ley_glyphs *glyphs)
{
    free(glyphs->sheet);
    ley_map_free(&glyphs->drawn);
    ley_arena_free(&glyphs->arena);
}

void ley_glyphs_make_room(ley_glyphs *glyphs)
{
    if (glyphs->full) {
        ley_glyphs_free(glyphs);
        ley_glyphs_init(glyphs);
    }
}

static float scale_for(const ley_glyphs *glyphs, int size)
{
    return stbtt_ScaleForPixelHeight(&glyphs->font, (float)size);
}

int ley_glyphs_ascent(const ley_glyphs *glyphs, int size)
{
    int ascent;
    stbtt_GetFontVMetrics(&glyphs->font, &ascent, NULL, NULL);
    return (int)roundf((float)ascent * scale_for(glyphs, size));
}

int ley_glyphs_advance(const ley_glyphs *glyphs, int size, int glyph)
{
    int advance;
    stbtt_GetGlyphHMetrics(&glyphs->font, glyph, &advance, NULL);
    return (int)roundf((float)advance * scale_for(glyphs, size));
}

static uint8_t *texel(const ley_glyphs *glyphs, int x, int y)
{
    return &glyphs->sheet[(size_t)y * LEY_SHEET_SIDE + (size_t)x];
}

static bool find_room(ley_glyphs *glyphs, ley_glyph *glyph)
{
    if (glyphs->shelf_x + glyph->width > LEY_SHEET_SIDE) {
        glyphs->shelf_x = 0;
        glyphs->shelf_top = glyphs->shelf_bottom;
    }
    glyph->x = glyphs->shelf_x;
    glyph->y = glyphs->shelf_top;
    if (glyph->width > LEY_SHEET_SIDE || glyph->y + glyph->height > LEY_SHEET_SIDE) {
        glyphs->full = true;
        return false;
    }
    glyphs->shelf_x += glyph->width;
    if (glyphs->shelf_bottom < glyph->y + glyph->height)
        glyphs->shelf_bottom = glyph->y + glyph->height;
    return true;
}

/* Lays each texel's two neighbours along a line over it. */
static void smear(uint8_t *line, size_t count, size_t stride)
{
    unsigned before = 0;
    for (size_t i = 0; i < count; i++) {
        unsigned here = line[i * stride], after = i + 1 < count ? line[(i + 1) * stride] : 0;
        line[i * stride] =
            (uint8_t)(255 - (255 - before) * (255 - here) * (255 - after) / (255 * 255));
        before = here;
    }
}

static void grow_by_a_pixel(ley_glyphs *glyphs, const ley_glyph *glyph)
{
    for (int y = 0; y < glyph->height; y++)
        smear(texel(glyphs, glyph->x, glyph->y + y), (size_t)glyph->width, 1);
    for (int x = 0; x < glyph->width; x++)
        smear(texel(glyphs, glyph->x + x, glyph->y), (size_t)glyph->height, LEY_SHEET_SIDE);
}

const ley_glyph *ley_glyphs_get(ley_glyphs *glyphs, int size, int glyph, bool outline)
{
    uint32_t key = (uint32_t)glyph | (uint32_t)size << 16 | (uint32_t)outline << 24;
    ley_glyph *known = ley_map_get(&glyphs->drawn, key);
    if (known)
        return known;

    float scale = scale_for(glyphs, size);
    int margin = outline ? 1 + size / SIZE_PER_OUTLINE_PIXEL : 0, left, top, right, bottom;
    stbtt_GetGlyphBitmapBox(&glyphs->font, glyph, scale, scale, &left, &top, &right, &bottom);
    ley_glyph box = {.width = right - left + 2 * margin,
                     .height = bottom - top + 2 * margin,
                     .left = left - margin,
                     .top = top - margin};
    if (!find_room(glyphs, &box))
        return NULL;
    stbtt_MakeGlyphBitmap(&glyphs->font, texel(glyphs, box.x + margin, box.y + margin),
                          right - left, bottom - top, LEY_SHEET_SIDE, scale, scale, glyph);
    for (int i = 0; i < margin; i++)
        grow_by_a_pixel(glyphs, &box);

    glyphs->stamp = ley_hash(glyphs->stamp, &key, sizeof key);
    known = ley_arena_copy(&glyphs->arena, &box, sizeof box);
    ley_map_put(&glyphs->drawn, key, known);
    return known;
}
