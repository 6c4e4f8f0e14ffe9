/* Widgets that only show something. */
#include "paint.h"

#include <stdarg.h>
#include <string.h>

const char *ley_gui_format(ley_gui *gui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = ley_format_list(&gui->scratch, format, arguments);
    va_end(arguments);
    return text;
}

char *ley_gui_text(ley_gui *gui, ley_text text)
{
    return ley_text_to_utf8(text, &gui->scratch);
}

const char *ley_gui_duration(ley_gui *gui, int seconds)
{
    int minutes = seconds / 60, hours = minutes / 60;
    return hours ? ley_gui_format(gui, "%d:%02d:%02d", hours, minutes % 60, seconds % 60)
                 : ley_gui_format(gui, "%d:%02d", minutes, seconds % 60);
}

const char *ley_gui_number(ley_gui *gui, int64_t number)
{
    enum { LONGEST = sizeof "-9,223,372,036,854,775,808" };
    char *at = LEY_ARENA_NEW(&gui->scratch, char, LONGEST) + LONGEST - 1;
    uint64_t left = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    for (int digits = 0; left || !digits; digits++, left /= 10) {
        if (digits && digits % 3 == 0)
            *--at = ',';
        *--at = (char)('0' + left % 10);
    }
    if (number < 0)
        *--at = '-';
    return at;
}

static float line_height(const ley_widget *widget)
{
    return LEY_OR(widget->size, LEY_BODY_TEXT) + LEY_LINE - LEY_BODY_TEXT;
}

void ley_gui_label_of(ley_gui *gui, const ley_widget *widget)
{
    ley_rect rect = ley_gui_place(gui, widget, line_height(widget));
    ley_gui_note(gui, rect, widget, ley_paint_text(gui, rect, widget));
}

void ley_gui_pair_of(ley_gui *gui, const ley_widget *widget)
{
    ley_widget pair = *widget;
    pair.colour = LEY_OR(widget->colour, LEY_INK_DIM);
    ley_rect rect = ley_gui_place(gui, widget, line_height(widget));
    ley_gui_note(gui, rect, widget, ley_paint_pair(gui, rect, &pair));
}

void ley_gui_heading_of(ley_gui *gui, const ley_widget *widget)
{
    ley_widget heading = *widget;
    heading.colour = LEY_OR(widget->colour, LEY_INK_GOLD);
    heading.title = true;
    ley_rect rect = ley_gui_place(gui, widget, line_height(widget) + LEY_GAP), line = rect;
    ley_canvas_fill(gui->frame.canvas, ley_rect_cut(&line, LEY_BOTTOM, 1), 0, LEY_HAIRLINE);
    ley_gui_note(gui, rect, widget, ley_paint_pair(gui, line, &heading));
}

ley_touch ley_gui_paragraph_of(ley_gui *gui, const ley_widget *widget)
{
    ley_rect measure = {.width = ley_gui_next_width(gui)};
    ley_rect rect = ley_gui_next(gui, ley_paint_paragraph(gui, measure, widget, false).y);
    if (ley_rect_meet(rect, ley_canvas_brush(gui->frame.canvas)->clip).height > 0)
        ley_paint_paragraph(gui, rect, widget, true);
    ley_touch touch = ley_gui_touch(gui, rect, widget);
    ley_gui_note(gui, rect, widget, LEY_FIT_WHOLE);
    return touch;
}

void ley_gui_rule(ley_gui *gui)
{
    ley_rect rect = ley_gui_next(gui, 7);
    ley_point centre = ley_rect_centre(rect);
    ley_canvas_fill(gui->frame.canvas, (ley_rect){rect.x, centre.y - 0.5f, rect.width, 1}, 0,
                    LEY_HAIRLINE);
    ley_paint_diamond(gui, centre, 3.5f, LEY_BRASS);
}

ley_touch ley_gui_meter_of(ley_gui *gui, float fraction, const ley_widget *widget)
{
    ley_canvas *canvas = gui->frame.canvas;
    ley_rect rect = ley_gui_place(gui, widget, LEY_LINE), bar = ley_rect_inset(rect, 1);
    ley_colour colour = LEY_OR(widget->colour, 0x96742FFF);
    ley_canvas_fill(canvas, rect, LEY_CORNER, ley_colour_mix(colour, 0x080604FF, 0.86f));
    bar.width *= fminf(fmaxf(fraction, 0), 1);
    ley_canvas_gradient(canvas, bar, LEY_CORNER - 1, colour,
                        ley_colour_mix(colour, 0x000000FF, 0.5f));
    bar.height *= 0.4f;
    ley_canvas_gradient(canvas, bar, LEY_CORNER - 1, 0xFFFFFF38, 0xFFFFFF0C);
    ley_canvas_border(canvas, rect, LEY_CORNER, 1, LEY_BRASS_DARK);

    ley_touch touch = ley_gui_touch(gui, rect, widget);
    ley_widget words = *widget;
    words.size = LEY_OR(widget->size, LEY_SMALL_TEXT);
    words.colour = 0xFFF8E8FF;
    words.value_colour = LEY_OR(widget->value_colour, words.colour);
    words.align = LEY_OR(widget->align, widget->value ? LEY_LEFT : LEY_CENTRE);
    ley_rect line = {rect.x + LEY_GAP + 1, rect.y, rect.width - 2 * LEY_GAP - 2, rect.height};
    ley_gui_note(gui, rect, widget,
                 rect.height > words.size ? ley_paint_pair(gui, line, &words) : LEY_FIT_WHOLE);
    return touch;
}

void ley_gui_stamp_of(ley_gui *gui, ley_point at, const ley_widget *widget)
{
    ley_canvas *canvas = gui->frame.canvas;
    ley_text_style style = {LEY_OR(widget->size, LEY_BODY_TEXT), LEY_OR(widget->colour, LEY_INK),
                            LEY_SHADE};
    float width = ley_text_width(gui, widget);
    ley_rect rect = {at.x - width / 2, at.y - style.size / 2, width, style.size};
    ley_canvas_brush(canvas)->font = widget->title ? LEY_FONT_TITLE : LEY_FONT_PLAIN;
    ley_canvas_text(canvas, rect.x, rect.y, style, widget->text,
                    widget->text ? strlen(widget->text) : 0);
    ley_canvas_brush(canvas)->font = LEY_FONT_PLAIN;
    ley_gui_note(gui, rect, widget, LEY_FIT_LOOSE);
}
