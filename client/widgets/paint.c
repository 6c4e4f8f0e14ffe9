#include "paint.h"

#include <string.h>

#define ELLIPSIS "…"
#define LEADING 1.15f

/* Chooses the widget's font, until the next call. */
static ley_text_style style_of(ley_gui *gui, const ley_widget *widget)
{
    ley_canvas_brush(gui->frame.canvas)->font = widget->title ? LEY_FONT_TITLE : LEY_FONT_PLAIN;
    ley_colour colour = LEY_OR(widget->colour, LEY_INK);
    return (ley_text_style){.size = LEY_OR(widget->size, LEY_BODY_TEXT),
                            .colour = widget->disabled ? ley_colour_mix(colour, 0x3A3226FF, 0.62f)
                                                       : colour};
}

static void return_to_plain(ley_gui *gui)
{
    ley_canvas_brush(gui->frame.canvas)->font = LEY_FONT_PLAIN;
}

float ley_text_width(ley_gui *gui, const ley_widget *widget)
{
    const char *text = LEY_OR(widget->text, "");
    float width =
        ley_canvas_text_width(gui->frame.canvas, style_of(gui, widget).size, text, strlen(text));
    return_to_plain(gui);
    return width;
}

/* Over a shadow, which keeps it legible on a meter or on the world. Returns where it ends. */
static float letter(ley_gui *gui, ley_rect rect, ley_side align, ley_text_style style,
                    const char *text, size_t length)
{
    ley_canvas *canvas = gui->frame.canvas;
    float width = ley_canvas_text_width(canvas, style.size, text, length);
    float spare = align == LEY_RIGHT ? 1 : align == LEY_CENTRE ? 0.5f : 0;
    float x = rect.x + (rect.width - width) * spare, y = rect.y + (rect.height - style.size) / 2;
    float drop = ceilf(gui->frame.scale - 0.5f) / gui->frame.scale;
    ley_text_style shadow = {.size = style.size, .colour = (style.colour & 0xFF) * 3 / 4};
    ley_canvas_text(canvas, x + drop, y + drop, shadow, text, length);
    ley_canvas_text(canvas, x, y, style, text, length);
    return x + width;
}

ley_fit ley_paint_text(ley_gui *gui, ley_rect rect, const ley_widget *widget)
{
    ley_canvas *canvas = gui->frame.canvas;
    ley_text_style style = style_of(gui, widget);
    const char *text = LEY_OR(widget->text, "");
    size_t length = strlen(text);
    bool whole = ley_canvas_text_cut(canvas, style.size, text, length, rect.width) == length;
    if (whole) {
        letter(gui, rect, widget->align, style, text, length);
    } else {
        float room =
            rect.width - ley_canvas_text_width(canvas, style.size, ELLIPSIS, strlen(ELLIPSIS));
        length = ley_canvas_text_cut(canvas, style.size, text, length, room);
        rect.x = letter(gui, rect, LEY_LEFT, style, text, length);
        if (room >= 0)
            letter(gui, rect, LEY_LEFT, style, ELLIPSIS, strlen(ELLIPSIS));
    }
    return_to_plain(gui);
    return whole ? LEY_FIT_WHOLE : LEY_FIT_SHORTENED;
}

ley_fit ley_paint_caption(ley_gui *gui, ley_rect rect, const ley_widget *widget)
{
    ley_widget caption = *widget;
    caption.align = LEY_OR(widget->align, LEY_CENTRE);
    caption.size = LEY_OR(widget->size, LEY_BODY_TEXT);
    while (caption.size > LEY_SMALLEST_TEXT && ley_text_width(gui, &caption) > rect.width)
        caption.size--;
    return ley_paint_text(gui, rect, &caption) ? LEY_FIT_FAULTY : LEY_FIT_WHOLE;
}

/* When they compete for room, the value may have at least half. */
ley_fit ley_paint_pair(ley_gui *gui, ley_rect rect, const ley_widget *widget)
{
    if (!widget->value || !*widget->value)
        return ley_paint_text(gui, rect, widget);
    ley_widget value = {.text = widget->value,
                        .colour = widget->value_colour,
                        .align = LEY_RIGHT,
                        .size = widget->size,
                        .disabled = widget->disabled};
    float most = fmaxf(rect.width - ley_text_width(gui, widget) - LEY_MARGIN, rect.width / 2);
    ley_fit fit = ley_paint_text(
        gui, ley_rect_cut(&rect, LEY_RIGHT, fminf(ley_text_width(gui, &value), most)), &value);
    rect.width -= LEY_GAP;
    return ley_paint_text(gui, rect, widget) ? LEY_FIT_SHORTENED : fit;
}

ley_point ley_paint_paragraph(ley_gui *gui, ley_rect rect, const ley_widget *widget, bool ink)
{
    ley_text_style style = style_of(gui, widget);
    ley_rect line = {rect.x, rect.y, rect.width, roundf(style.size * LEADING)};
    float widest = 0;
    for (const char *at = LEY_OR(widget->text, ""); *at; at += *at == '\n') {
        size_t length =
            ley_canvas_text_fit(gui->frame.canvas, style.size, at, strcspn(at, "\n"), rect.width);
        if (ink)
            letter(gui, line, widget->align, style, at, length);
        widest = fmaxf(widest, ley_canvas_text_width(gui->frame.canvas, style.size, at, length));
        line.y += line.height;
        at += length;
    }
    return_to_plain(gui);
    return (ley_point){widest, line.y - rect.y};
}

void ley_paint_well(ley_gui *gui, ley_rect rect, ley_colour edge)
{
    const ley_pane *pane = ley_gui_top(gui)->pane;
    ley_colour depth =
        pane && pane->desc.kind == LEY_WINDOW_HUD ? 0x60 : 0xC8; /* the world shows through */
    ley_canvas_gradient(gui->frame.canvas, rect, LEY_CORNER, (LEY_WELL & ~0xFFu) | depth,
                        0x15110C00 | depth);
    ley_canvas_border(gui->frame.canvas, rect, LEY_CORNER, 1, edge);
}

void ley_paint_key(ley_gui *gui, const ley_touch *touch, const ley_widget *widget)
{
    ley_canvas *canvas = gui->frame.canvas;
    ley_rect rect = touch->rect;
    ley_colour light = widget->primary ? 0x9A4526FF : 0x58452AFF;
    ley_colour dark = widget->primary ? 0x561F12FF : 0x2F2416FF;
    ley_colour edge = widget->primary ? LEY_BRASS : 0x7C6335FF;
    if (widget->disabled) {
        ley_canvas_fill(canvas, rect, LEY_CORNER, 0x251E15FF);
        ley_canvas_border(canvas, rect, LEY_CORNER, 1, 0x3E3423FF);
        return;
    }
    if (touch->hovered || widget->selected) {
        light = ley_colour_mix(light, LEY_INK_GOLD, 0.2f);
        dark = ley_colour_mix(dark, LEY_INK_GOLD, 0.08f);
        edge = LEY_INK_GOLD;
    }
    bool sunk = (touch->held && touch->hovered) || widget->selected;
    ley_canvas_gradient(canvas, rect, LEY_CORNER, sunk ? dark : light, sunk ? light : dark);
    if (!sunk)
        ley_canvas_fill(canvas, (ley_rect){rect.x + 2, rect.y + 1, rect.width - 4, 1}, 0,
                        0xFFF0C830);
    ley_canvas_border(canvas, rect, LEY_CORNER, 1, edge);
}

void ley_paint_plate(ley_gui *gui, ley_rect rect, float radius)
{
    ley_canvas *canvas = gui->frame.canvas;
    ley_canvas_shadow(canvas, (ley_rect){rect.x, rect.y + 2, rect.width, rect.height}, radius, 10,
                      0x000000A0);
    ley_canvas_gradient(canvas, rect, radius, 0x2E251AFF, 0x1A150EFF);
    ley_canvas_border(canvas, ley_rect_inset(rect, -1), radius + 1, 1, LEY_SHADE);
    ley_canvas_border(canvas, rect, radius, 1, 0x8E713BFF);
}

void ley_paint_diamond(ley_gui *gui, ley_point centre, float radius, ley_colour colour)
{
    ley_point top = {centre.x, centre.y - radius}, bottom = {centre.x, centre.y + radius};
    ley_canvas_triangle(gui->frame.canvas, top, bottom, (ley_point){centre.x - radius, centre.y},
                        colour);
    ley_canvas_triangle(gui->frame.canvas, top, bottom, (ley_point){centre.x + radius, centre.y},
                        ley_colour_mix(colour, 0x000000FF, 0.25f));
}
