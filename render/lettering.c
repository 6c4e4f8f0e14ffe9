/* A canvas's text. */
#include "quads.h"

#include <math.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Walks a line of text, a character at a time. */
typedef struct {
    const ley_face *face;
    const char *text;
    size_t length, next; /* bytes */
    int size;            /* pixels, as the rest are */
    int glyph;           /* the character just read */
    float left, right;   /* and the pen before and after it */
} pen;

static pen pen_for(const ley_canvas *canvas, float size, const char *text, size_t length)
{
    return (pen){.face = &canvas->glyphs.faces[canvas->brush.font],
                 .text = text,
                 .length = length,
                 .size =
                     (int)fminf(fmaxf(roundf(size * canvas->brush.scale), 1), LEY_LARGEST_TEXT)};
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
    p->glyph = ley_face_glyph(p->face, read_character(p));
    p->left = p->right;
    p->right += (float)ley_face_advance(p->face, p->size, p->glyph);
    return true;
}

static void add_glyphs(ley_canvas *canvas, pen p, float x, float y, ley_colour colour, bool outline)
{
    ley_rect clip = ley_canvas_clip(canvas);
    float start = roundf(x), baseline = roundf(y) + (float)ley_face_ascent(p.face, p.size);
    while (advance(&p)) {
        const ley_glyph *glyph =
            ley_glyphs_get(&canvas->glyphs, canvas->brush.font, p.size, p.glyph, outline);
        if (!glyph)
            continue;
        ley_rect rect = {start + p.left + (float)glyph->left, baseline + (float)glyph->top,
                         (float)glyph->width, (float)glyph->height};
        ley_canvas_add(canvas,
                       (ley_quad){.bounds = rect,
                                  .a = {(float)glyph->x - rect.x, (float)glyph->y - rect.y},
                                  .top = colour,
                                  .bottom = colour,
                                  .form = LEY_QUAD_GLYPH},
                       clip);
    }
}

void ley_canvas_text(ley_canvas *canvas, float x, float y, ley_text_style style, const char *text,
                     size_t length)
{
    const ley_brush *brush = &canvas->brush;
    if (y + style.size < brush->clip.y || y > brush->clip.y + brush->clip.height)
        return;
    x *= brush->scale;
    y *= brush->scale;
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
    return p.right / canvas->brush.scale;
}

/* With slack, so that text fits the very width that it was measured to have. */
static bool overruns(const ley_canvas *canvas, const pen *p, float width)
{
    return p->right > width * canvas->brush.scale + 0.1f;
}

size_t ley_canvas_text_fit(ley_canvas *canvas, float size, const char *text, size_t length,
                           float width)
{
    size_t fits = 0, after_space = 0;
    for (pen p = pen_for(canvas, size, text, length); advance(&p); fits = p.next) {
        if (text[fits] == ' ') /* may hang over the edge, where nothing of it shows */
            after_space = p.next;
        else if (overruns(canvas, &p, width) && fits)
            return after_space ? after_space : fits;
    }
    return fits;
}

size_t ley_canvas_text_cut(ley_canvas *canvas, float size, const char *text, size_t length,
                           float width)
{
    size_t fits = 0;
    for (pen p = pen_for(canvas, size, text, length); advance(&p) && !overruns(canvas, &p, width);)
        fits = p.next;
    return fits;
}
