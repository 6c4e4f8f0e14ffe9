#include "quads.h"

#include <math.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

ley_canvas *ley_canvas_create(void)
{
    ley_canvas *canvas = LEY_NEW(ley_canvas);
    ley_glyphs_init(&canvas->glyphs);
    return canvas;
}

void ley_canvas_destroy(ley_canvas *canvas)
{
    if (!canvas)
        return;
    ley_glyphs_free(&canvas->glyphs);
    free(canvas->quads.items);
    free(canvas);
}

void ley_canvas_clear(ley_canvas *canvas)
{
    canvas->quads.count = 0;
    ley_glyphs_make_room(&canvas->glyphs);
}

void ley_canvas_fill(ley_canvas *canvas, ley_rect rect, float radius, ley_colour colour)
{
    float shorter = fminf(rect.width, rect.height);
    if (shorter > 0)
        LEY_PUSH(&canvas->quads, (ley_quad){.rect = rect,
                                            .radius = fminf(fmaxf(radius, 0), shorter / 2),
                                            .colour = colour});
}

/* Walks a line of text, a character at a time. */
typedef struct {
    const ley_glyphs *glyphs;
    const char *text;
    size_t length, next; /* bytes */
    int size;
    int glyph;         /* the character just read */
    float left, right; /* and the pen before and after it */
} pen;

static pen pen_for(const ley_canvas *canvas, float size, const char *text, size_t length)
{
    return (pen){.glyphs = &canvas->glyphs,
                 .text = text,
                 .length = length,
                 .size = (int)fminf(fmaxf(roundf(size), 1), LEY_LARGEST_TEXT)};
}

static int read_character(pen *p)
{
    int lead = (uint8_t)p->text[p->next++];
    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return REPLACEMENT_CHARACTER;
    int following = 1 + (lead >= 0xE0) + (lead >= 0xF0), code = lead & 0x3F >> following;
    for (; following > 0; following--) {
        if (p->next == p->length || (p->text[p->next] & 0xC0) != 0x80)
            return REPLACEMENT_CHARACTER;
        code = code << 6 | (p->text[p->next++] & 0x3F);
    }
    return code;
}

static bool advance(pen *p)
{
    if (p->next == p->length)
        return false;
    p->glyph = stbtt_FindGlyphIndex(&p->glyphs->font, read_character(p));
    p->left = p->right;
    p->right += (float)ley_glyphs_advance(p->glyphs, p->size, p->glyph);
    return true;
}

static void add_glyphs(ley_canvas *canvas, pen p, float x, float y, ley_colour colour, bool outline)
{
    float baseline = roundf(y) + (float)ley_glyphs_ascent(p.glyphs, p.size);
    while (advance(&p)) {
        const ley_glyph *glyph = ley_glyphs_get(&canvas->glyphs, p.size, p.glyph, outline);
        if (!glyph)
            continue;
        ley_rect rect = {roundf(x) + p.left + (float)glyph->left, baseline + (float)glyph->top,
                         (float)glyph->width, (float)glyph->height};
        LEY_PUSH(&canvas->quads,
                 (ley_quad){rect, (float)glyph->x, (float)glyph->y, LEY_QUAD_IS_GLYPH, colour});
    }
}

void ley_canvas_text(ley_canvas *canvas, float x, float y, ley_text_style style, const char *text,
                     size_t length)
{
    pen start = pen_for(canvas, style.size, text, length);
    if (style.outline) /* all of it first, or it would cover the letter before */
        add_glyphs(canvas, start, x, y, style.outline, true);
    add_glyphs(canvas, start, x, y, style.colour, false);
}

float ley_canvas_text_width(ley_canvas *canvas, float size, const char *text, size_t length)
{
    pen p = pen_for(canvas, size, text, length);
    while (advance(&p)) {
    }
    return p.right;
}

size_t ley_canvas_text_fit(ley_canvas *canvas, float size, const char *text, size_t length,
                           float width)
{
    size_t fits = 0, after_space = 0;
    for (pen p = pen_for(canvas, size, text, length); advance(&p); fits = p.next) {
        if (text[fits] == ' ') /* may hang over the edge, where nothing of it shows */
            after_space = p.next;
        else if (p.right > width && fits)
            return after_space ? after_space : fits;
    }
    return fits;
}
