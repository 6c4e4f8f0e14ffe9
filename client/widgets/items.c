/* What can be selected, dragged and dropped on. */
#include "paint.h"

#include <string.h>

#define DEGREES_PER_POINT 0.8f

static void paint_icon(ley_gui *gui, ley_rect rect, const ley_widget *widget, ley_colour tint)
{
    if (gui->frame.assets && widget->icon.icon)
        ley_canvas_icon(gui->frame.canvas, rect, gui->frame.assets, widget->icon, tint);
}

static ley_colour tint_of(const ley_gui *gui, const ley_touch *touch, const ley_widget *widget)
{
    bool lifted = touch->held && ley_gui_dragging(gui).kind;
    return widget->disabled || lifted ? 0x909090A0 : LEY_UNTINTED;
}

static bool is_target(const ley_gui *gui, const ley_touch *touch, const ley_widget *widget)
{
    return touch->hovered && !touch->held && ley_gui_would_take(gui, widget->accepts);
}

static ley_fit paint_row(ley_gui *gui, const ley_touch *touch, const ley_widget *widget)
{
    ley_canvas *canvas = gui->frame.canvas;
    ley_rect rect = touch->rect, line = rect;
    if (widget->selected) {
        ley_canvas_gradient(canvas, rect, LEY_CORNER, 0x6A5028D0, 0x45331AD0);
        ley_canvas_border(canvas, rect, LEY_CORNER, 1, LEY_BRASS);
    }
    if (touch->hovered)
        ley_canvas_fill(canvas, rect, LEY_CORNER, LEY_HOVER_WASH);
    if (is_target(gui, touch, widget))
        ley_canvas_border(canvas, rect, LEY_CORNER, 1, LEY_INK_GOOD);
    if (widget->icon.icon)
        paint_icon(gui, ley_rect_inset(ley_rect_cut(&line, LEY_LEFT, rect.height), 2), widget,
                   tint_of(gui, touch, widget));
    ley_rect_cut(&line, LEY_LEFT, LEY_GAP + 1);
    ley_rect_cut(&line, LEY_RIGHT, LEY_GAP + 1);
    ley_fit fit = LEY_FIT_WHOLE;
    if (widget->hint) {
        ley_rect under = ley_rect_cut(&line, LEY_BOTTOM, line.height / 2 - 1);
        under.y -= 1;
        fit = ley_paint_text(gui, under,
                             LEY_WIDGET(widget->hint,
                                        .colour = widget->selected ? LEY_INK : LEY_INK_DIM,
                                        .size = LEY_SMALL_TEXT));
    }
    return ley_paint_pair(gui, line, widget) ? LEY_FIT_SHORTENED : fit;
}

ley_touch ley_gui_row_of(ley_gui *gui, const ley_widget *widget)
{
    float height = widget->hint ? LEY_SLOT : widget->icon.icon ? LEY_ROW + LEY_GAP : LEY_LINE + 2;
    ley_touch touch = ley_gui_touch(gui, ley_gui_place(gui, widget, height), widget);
    bool shows = ley_rect_meet(touch.rect, ley_canvas_brush(gui->frame.canvas)->clip).height > 0;
    ley_fit fit = shows ? paint_row(gui, &touch, widget) : LEY_FIT_WHOLE;
    ley_gui_note(gui, touch.rect, widget, fit);
    if (fit && widget->hint && !widget->tip)
        ley_gui_offer_tip(gui, touch.rect, widget->text, widget->hint);
    return touch;
}

static const char *brief_count(ley_gui *gui, uint32_t count)
{
    if (count >= 1000000)
        return ley_gui_format(gui, "%uM", count / 1000000);
    return count >= 10000 ? ley_gui_format(gui, "%uk", count / 1000)
                          : ley_gui_format(gui, "%u", count);
}

/* Outlined, in the top left or the bottom right. */
static void paint_corner(ley_gui *gui, ley_rect rect, bool top, const char *text, ley_colour colour)
{
    ley_canvas *canvas = gui->frame.canvas;
    ley_text_style style = {LEY_SMALLEST_TEXT, colour, 0x000000FF};
    size_t length = ley_canvas_text_cut(canvas, style.size, text, strlen(text), rect.width);
    float spare = rect.width - ley_canvas_text_width(canvas, style.size, text, length);
    ley_canvas_text(canvas, rect.x + (top ? 1 : spare),
                    rect.y + (top ? 0 : rect.height - style.size), style, text, length);
}

static void paint_slot(ley_gui *gui, const ley_touch *touch, const ley_widget *widget)
{
    ley_canvas *canvas = gui->frame.canvas;
    ley_rect rect = touch->rect, inside = ley_rect_inset(rect, 2);
    ley_paint_well(gui, rect, ley_gui_would_take(gui, widget->accepts) ? 0x5E7A44FF : 0x4C3D22FF);
    paint_icon(gui, inside, widget, tint_of(gui, touch, widget));
    if (!widget->icon.icon && widget->hint) {
        ley_widget hint = {widget->hint, .colour = 0x7A6E58FF, .align = LEY_CENTRE,
                           .size = LEY_LARGE_TEXT};
        if (ley_text_width(gui, &hint) > LEY_LARGE_TEXT) /* a word, not a symbol */
            hint.size = LEY_SMALLEST_TEXT - 1;
        ley_paint_text(gui, ley_rect_inset(rect, 1), &hint);
    }
    if (touch->hovered)
        ley_canvas_fill(canvas, inside, 0, LEY_HOVER_WASH);
    ley_colour ring = is_target(gui, touch, widget) ? LEY_INK_GOOD
                      : widget->selected            ? LEY_INK_GOLD
                                                    : widget->colour;
    if (ring || touch->hovered)
        ley_canvas_border(canvas, rect, LEY_CORNER, ring ? 2 : 1, LEY_OR(ring, LEY_BRASS));
    if (widget->value)
        paint_corner(gui, inside, true, widget->value, LEY_OR(widget->value_colour, LEY_INK_GOLD));
    if (widget->count > 1)
        paint_corner(gui, inside, false, brief_count(gui, widget->count), 0xFFFFFFFF);
}

ley_touch ley_gui_slot_of(ley_gui *gui, const ley_widget *widget)
{
    ley_rect rect = ley_gui_place(gui, widget, fminf(LEY_SLOT, ley_gui_next_width(gui)));
    rect.width = rect.height = fminf(rect.width, rect.height);
    ley_touch touch = ley_gui_touch(gui, rect, widget);
    paint_slot(gui, &touch, widget);
    ley_gui_note(gui, rect, widget, LEY_FIT_WHOLE);
    ley_gui_offer_tip(gui, rect, widget->text, widget->tip);
    return touch;
}

ley_touch ley_gui_area_of(ley_gui *gui, ley_rect rect, const ley_widget *widget)
{
    ley_touch touch = ley_gui_touch(gui, rect, widget);
    touch.wheel = touch.hovered ? gui->mouse.wheel : 0;
    ley_gui_note(gui, rect, widget, LEY_FIT_LOOSE);
    return touch;
}

ley_touch ley_gui_figure_of(ley_gui *gui, ley_figure *figure, const ley_widget *widget)
{
    ley_canvas *canvas = gui->frame.canvas;
    ley_touch touch = ley_gui_touch(gui, ley_gui_place(gui, widget, LEY_REST), widget);
    figure->turn = remainderf(figure->turn - touch.moved.x * DEGREES_PER_POINT, 360);
    ley_canvas_gradient(canvas, touch.rect, LEY_CORNER, 0x0E1118FF, 0x3A3020FF);
    ley_canvas_figure(canvas, ley_rect_inset(touch.rect, 1), *figure);
    ley_canvas_border(canvas, touch.rect, LEY_CORNER, 1,
                      is_target(gui, &touch, widget) ? LEY_INK_GOOD : LEY_BRASS_DARK);
    ley_gui_note(gui, touch.rect, widget, LEY_FIT_WHOLE);
    return touch;
}

void ley_gui_draw_drag(ley_gui *gui)
{
    if (!ley_gui_dragging(gui).kind)
        return;
    ley_widget ghost = {gui->drag.text, .align = LEY_CENTRE, .icon = gui->drag.icon};
    bool pictured = ghost.icon.icon && gui->frame.assets;
    float width = pictured ? LEY_SLOT : ley_text_width(gui, &ghost) + 2 * LEY_MARGIN;
    float height = pictured ? LEY_SLOT : LEY_ROW;
    ley_rect rect = {gui->mouse.at.x - width / 2, gui->mouse.at.y - height / 2, width, height};
    ley_paint_plate(gui, rect, LEY_CORNER);
    if (pictured)
        paint_icon(gui, ley_rect_inset(rect, 2), &ghost, LEY_UNTINTED);
    else
        ley_paint_text(gui, rect, &ghost);
}
