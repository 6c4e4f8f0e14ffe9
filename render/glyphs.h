/* The built-in fonts, drawn on demand at each whole pixel size into one sheet of coverage. */
#pragma once

#include "shelves.h"

#include <leyline/canvas.h>
#include <leyline/map.h>

#include <stb_truetype.h>
#include <stdbool.h>

enum { LEY_SHEET_SIDE = 2048, LEY_LARGEST_TEXT = 255, LEY_COMMON_CHARACTERS = 256 };

typedef struct {
    int x, y, width, height; /* on the sheet */
    int left, top;           /* from the pen, which is on the baseline */
} ley_glyph;

typedef struct {
    stbtt_fontinfo font;
    int common[LEY_COMMON_CHARACTERS]; /* their glyphs, which are slow to find */
    float per_unit;                    /* lines to one of the font's units */
} ley_face;

typedef struct {
    ley_face faces[LEY_FONTS];
    uint8_t *sheet;
    ley_shelves shelves;
    uint64_t stamp; /* sheets with the same stamp hold the same picture */
    ley_map drawn;
    ley_arena arena;
} ley_glyphs;

void ley_glyphs_init(ley_glyphs *glyphs);
void ley_glyphs_free(ley_glyphs *glyphs);
/* Empties the sheet if it has run out of room, which ends every ley_glyph. */
void ley_glyphs_make_room(ley_glyphs *glyphs);

/* `size` is a line's height, from 1 to LEY_LARGEST_TEXT; a `glyph` is the font's own number. */
int ley_face_glyph(const ley_face *face, int character);
int ley_face_ascent(const ley_face *face, int size);
/* How far the pen moves, in whole pixels so that every glyph lands crisply. */
int ley_face_advance(const ley_face *face, int size, int glyph);
/* With `outline`, the glyph grown on every side. NULL if the sheet is full. */
const ley_glyph *ley_glyphs_get(ley_glyphs *glyphs, ley_typeface typeface, int size, int glyph,
                                bool outline);
