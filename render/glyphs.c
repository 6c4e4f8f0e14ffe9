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
    for (size_t i = 0; i < LEY_FONTS; i++) {
        ley_face *face = &glyphs->faces[i];
        stbtt_InitFont(&face->font, ley_fonts[i].content.data, 0);
        face->per_unit = stbtt_ScaleForPixelHeight(&face->font, 1);
        for (int character = 0; character < LEY_COMMON_CHARACTERS; character++)
            face->common[character] =
                stbtt_FindGlyphIndex(&face->font, character < ' ' ? ' ' : character);
    }
}

void ley_glyphs_free(ley_glyphs *glyphs)
{
    free(glyphs->sheet);
    ley_map_free(&glyphs->drawn);
    ley_arena_free(&glyphs->arena);
}

void ley_glyphs_make_room(ley_glyphs *glyphs)
{
    if (glyphs->shelves.full) {
        ley_glyphs_free(glyphs);
        ley_glyphs_init(glyphs);
    }
}

int ley_face_glyph(const ley_face *face, int character)
{
    return character < LEY_COMMON_CHARACTERS ? face->common[character]
                                             : stbtt_FindGlyphIndex(&face->font, character);
}

int ley_face_ascent(const ley_face *face, int size)
{
    int ascent;
    stbtt_GetFontVMetrics(&face->font, &ascent, NULL, NULL);
    return (int)roundf((float)(ascent * size) * face->per_unit);
}

int ley_face_advance(const ley_face *face, int size, int glyph)
{
    int advance;
    stbtt_GetGlyphHMetrics(&face->font, glyph, &advance, NULL);
    return (int)((double)((float)(advance * size) * face->per_unit) + 0.5); /* roundf is a call */
}

static uint8_t *texel(const ley_glyphs *glyphs, int x, int y)
{
    return &glyphs->sheet[(size_t)y * LEY_SHEET_SIDE + (size_t)x];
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

const ley_glyph *ley_glyphs_get(ley_glyphs *glyphs, ley_typeface typeface, int size, int glyph,
                                bool outline)
{
    uint32_t key =
        (uint32_t)glyph | (uint32_t)size << 16 | (uint32_t)outline << 24 | (uint32_t)typeface << 25;
    ley_glyph *known = ley_map_get(&glyphs->drawn, key);
    if (known)
        return known;

    const ley_face *face = &glyphs->faces[typeface];
    float scale = (float)size * face->per_unit;
    int margin = outline ? 1 + size / SIZE_PER_OUTLINE_PIXEL : 0, left, top, right, bottom;
    stbtt_GetGlyphBitmapBox(&face->font, glyph, scale, scale, &left, &top, &right, &bottom);
    ley_glyph box = {.width = right - left + 2 * margin,
                     .height = bottom - top + 2 * margin,
                     .left = left - margin,
                     .top = top - margin};
    if (!ley_shelves_take(&glyphs->shelves, LEY_SHEET_SIDE, box.width, box.height, &box.x, &box.y))
        return NULL;
    stbtt_MakeGlyphBitmap(&face->font, texel(glyphs, box.x + margin, box.y + margin), right - left,
                          bottom - top, LEY_SHEET_SIDE, scale, scale, glyph);
    for (int i = 0; i < margin; i++)
        grow_by_a_pixel(glyphs, &box);

    glyphs->stamp = ley_hash(glyphs->stamp, &key, sizeof key);
    known = ley_arena_copy(&glyphs->arena, &box, sizeof box);
    ley_map_put(&glyphs->drawn, key, known);
    return known;
}
