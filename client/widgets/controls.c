/* Buttons, and the controls that change a value. */
#include "paint.h"

#define BOX 16.0f   /* the side of a checkbox */
#define THUMB 12.0f /* the width of a slider's */
#define SLIDER_VALUE 52.0f

enum { BIG_STEP = 10 };

static ley_rect padded(ley_rect rect)
{
    float pad = fminf(LEY_GAP, rect.width / 12);
    return (ley_rect){rect.x + pad, rect.y, rect.width - 2 * pad, rect.height};
}

/* It shows `face`'s text, and is known by `widget`'s. */
static ley_touch button_at(ley_gui *gui, ley_rect rect, const ley_widget *widget, const char *face)
{
    ley_touch touch = ley_gui_touch(gui, rect, widget);
    ley_widget caption = *widget;
    caption.text = face;
    caption.colour = LEY_OR(widget->colour, widget->selected ? 0xFFE9B0FF : LEY_INK);
    ley_paint_key(gui, &touch, widget);
    ley_rect line = padded(rect);
    line.y += touch.held && touch.hovered ? 1.0f : 0;
    ley_gui_note(gui, rect, widget, ley_paint_caption(gui, line, &caption));
    return touch;
}

bool ley_gui_button_of(ley_gui *gui, const ley_widget *widget)
{
    return button_at(gui, ley_gui_place(gui, widget, LEY_ROW), widget,
                     LEY_OR(widget->symbol, widget->text))
        .clicked;
}

bool ley_gui_checkbox_of(ley_gui *gui, bool *on, const ley_widget *widget)
{
    ley_rect rect = ley_gui_place(gui, widget, LEY_LINE + 2), line = rect;
    ley_touch touch = ley_gui_touch(gui, rect, widget);
    *on ^= touch.clicked;
    ley_rect box = {rect.x, rect.y + (rect.height - BOX) / 2, BOX, BOX};
    ley_paint_well(gui, box,
                   touch.hovered      ? LEY_INK_GOLD
                   : widget->disabled ? LEY_HAIRLINE
                                      : 0x7C6335FF);
    if (*on) {
        ley_colour ink = widget->disabled ? LEY_BRASS_DARK : LEY_INK_GOLD;
        ley_point heel = {box.x + 6.5f, box.y + 11.5f};
        ley_canvas_line(gui->frame.canvas, (ley_point){box.x + 4, box.y + 8.5f}, heel, 2, ink);
        ley_canvas_line(gui->frame.canvas, heel, (ley_point){box.x + 12, box.y + 4.5f}, 2, ink);
    }
    ley_rect_cut(&line, LEY_LEFT, BOX + LEY_MARGIN);
    ley_widget noted = *widget;
    noted.selected = *on;
    ley_gui_note(gui, rect, &noted, ley_paint_text(gui, line, widget));
    return touch.clicked;
}

bool ley_gui_slider_of(ley_gui *gui, float *value, float least, float most,
                       const ley_widget *widget)
{
    ley_canvas *canvas = gui->frame.canvas;
    ley_rect rect = ley_gui_place(gui, widget, LEY_ROW), span = rect;
    ley_fit fit = LEY_FIT_WHOLE;
    if (widget->value)
        fit = ley_paint_caption(gui, ley_rect_cut(&span, LEY_RIGHT, SLIDER_VALUE),
                                LEY_WIDGET(widget->value, .colour = widget->value_colour,
                                           .align = LEY_RIGHT, .disabled = widget->disabled));
    ley_touch touch = ley_gui_touch(gui, span, widget);
    float travel = fmaxf(span.width - THUMB, 1), was = *value;
    if (touch.held || touch.clicked)
        *value = glm_lerpc(least, most, (touch.mouse.x - span.x - THUMB / 2) / travel);

    float along = travel * fminf(fmaxf(most > least ? (*value - least) / (most - least) : 0, 0), 1);
    float middle = ley_rect_centre(span).y;
    ley_colour colour = widget->disabled ? LEY_BRASS_DARK : LEY_OR(widget->colour, LEY_BRASS);
    ley_paint_well(gui, (ley_rect){span.x, middle - 4, span.width, 8}, LEY_BRASS_DARK);
    ley_canvas_gradient(canvas, (ley_rect){span.x + 1, middle - 3, along + THUMB / 2, 6}, 2, colour,
                        ley_colour_mix(colour, 0x000000FF, 0.45f));
    ley_rect thumb = {span.x + along, middle - 9, THUMB, 18};
    ley_colour shine = touch.hovered || touch.held ? 0xFFE9B0FF : LEY_INK_GOLD;
    ley_canvas_gradient(canvas, thumb, LEY_CORNER, widget->disabled ? colour : shine, 0x6E5528FF);
    ley_canvas_border(canvas, thumb, LEY_CORNER, 1, LEY_SHADE);
    ley_gui_note(gui, rect, widget, fit);
    return *value != was;
}

/* How far it asks to step. */
static int step_button(ley_gui *gui, ley_rect *rect, int way, bool at_end, const ley_widget *widget)
{
    const char *face = way < 0 ? "−" : "+";
    ley_widget button = {ley_gui_format(gui, "%s %s", LEY_OR(widget->text, ""), face),
                         .value = face, .disabled = widget->disabled || at_end};
    ley_side side = way < 0 ? LEY_LEFT : LEY_RIGHT;
    ley_touch touch =
        button_at(gui, ley_rect_cut(rect, side, fminf(LEY_ROW, rect->width / 3)), &button, face);
    ley_rect_cut(rect, side, 2);
    return touch.clicked ? way * (touch.shift ? BIG_STEP : 1) : 0;
}

bool ley_gui_stepper_of(ley_gui *gui, int *value, int least, int most, const ley_widget *widget)
{
    ley_rect rect = ley_gui_place(gui, widget, LEY_ROW);
    int was = *value;
    long long wanted = was;
    wanted += step_button(gui, &rect, -1, was <= least, widget);
    wanted += step_button(gui, &rect, 1, was >= most, widget);

    /* While it is typed in, it shows what was typed, which may be out of range on the way. */
    ley_widget field = *widget;
    field.align = LEY_CENTRE;
    field.height = rect.height;
    char shown[sizeof gui->focus.number];
    char *text = gui->focus.field == ley_gui_field_id(gui, widget) ? gui->focus.number : shown;
    snprintf(shown, sizeof shown, "%d", was);
    ley_gui_begin_at(gui, rect);
    ley_touch touch = ley_gui_field_of(gui, text, sizeof shown, &field);
    ley_gui_end(gui);
    if (touch.changed)
        wanted = strtoll(text, NULL, 10);
    if (touch.focused && text == shown)
        snprintf(gui->focus.number, sizeof shown, "%s", shown);
    if (wanted != was)
        *value = wanted > most ? most : wanted < least ? least : (int)wanted;
    return *value != was;
}

static bool tab(ley_gui *gui, ley_rect rect, const ley_widget *widget)
{
    ley_canvas *canvas = gui->frame.canvas;
    ley_touch touch = ley_gui_touch(gui, rect, widget);
    ley_rect rest = rect;
    if (widget->selected || touch.hovered)
        ley_canvas_gradient(canvas, rect, LEY_CORNER, 0xF0CB7808,
                            widget->selected ? 0xF0CB7848 : LEY_HOVER_WASH);
    ley_canvas_fill(canvas, ley_rect_cut(&rest, LEY_BOTTOM, widget->selected ? 2 : 1), 0,
                    widget->selected ? LEY_INK_GOLD : LEY_BRASS_DARK);
    ley_widget caption = *widget;
    caption.colour = widget->selected ? LEY_INK_GOLD : touch.hovered ? LEY_INK : LEY_INK_DIM;
    ley_gui_note(gui, rect, widget, ley_paint_caption(gui, rect, &caption));
    return touch.clicked;
}

/* Each has the width of its text and an equal share of what is spare, all at one size. */
bool ley_gui_tabs(ley_gui *gui, size_t *chosen, const char *const *items, size_t count)
{
    ley_rect row = ley_gui_next(gui, LEY_ROW);
    float size = LEY_BODY_TEXT + 1, spare;
    do {
        size--;
        spare = row.width;
        for (size_t i = 0; i < count; i++)
            spare -= ley_text_width(gui, LEY_WIDGET(items[i], .size = size));
    } while (spare < LEY_MARGIN * (float)count && size > LEY_SMALLEST_TEXT);
    size_t was = *chosen;
    for (size_t i = 0; i < count; i++) {
        ley_widget widget = {items[i], .size = size, .selected = i == was};
        float width = ley_text_width(gui, &widget) + spare / (float)count;
        if (tab(gui, ley_rect_cut(&row, LEY_LEFT, fmaxf(width, 0)), &widget))
            *chosen = i;
    }
    return *chosen != was;
}
