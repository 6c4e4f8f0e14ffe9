/* The built-in font, drawn on demand at each whole pixel size into one sheet of coverage. */
#pragma once

#include <leyline/map.h>
#include <leyline/memory.h>

#include <stb_truetype.h>
#include <stdbool.h>

enum { LEY_SHEET_SIDE = 1024, LEY_LARGEST_TEXT = 255 };

typedef struct {
    int x, y, width, height; /* on the sheet */
    int left, top;           /* from the pen, which is on the baseline */
} ley_glyph;

typedef struct {
    stbtt_fontinfo font;
    uint8_t *sheet;
    int shelf_x, shelf_top, shelf_bottom; /* glyphs fill it in rows; the last is still open */
    uint64_t stamp;                       /* sheets with the same stamp hold the same picture */
    bool full;
    ley_map drawn;
    ley_arena arena;
} ley_glyphs;

void ley_glyphs_init(ley_glyphs *glyphs);
void ley_glyphs_free(ley_glyphs *glyphs);
/* Empties the sheet if it has run out of room, which ends every ley_glyph. */
void ley_glyphs_make_room(ley_glyphs *glyphs);

/* `size` is a line's height, from 1 to LEY_LARGEST_TEXT; a `glyph` is the font's own number. */
int ley_glyphs_ascent(const ley_glyphs *glyphs, int size);
/* How far the pen moves, in whole pixels so that every glyph lands crisply. */
int ley_glyphs_advance(const ley_glyphs *glyphs, int size, int glyph);
/* With `outline`, the glyph grown on every side. NULL if the sheet is full. */
const ley_glyph *ley_glyphs_get(ley_glyphs *glyphs, int size, int glyph, bool outline);
