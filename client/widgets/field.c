/* Text fields, and which of them has the keyboard. */
#include "editor.h"
#include "paint.h"

#define PADDING 5.0f
#define BLINK 1.1 /* seconds */
#define SELECTION_COLOUR 0x8A6A2CC0u

uint32_t ley_gui_field_id(ley_gui *gui, const ley_widget *widget)
{
    const ley_pane *pane = ley_gui_top(gui)->pane;
    return ley_gui_digest(pane ? ~pane->id : 0, widget->text, widget->id);
}

void ley_gui_focus(ley_gui *gui, const char *text)
{
    ley_focus *focus = &gui->focus;
    uint32_t name = text ? ley_gui_digest(0, text, 0) : 0;
    if (focus->field && focus->name == name)
        return;
    focus->field = 0;
    focus->wanted = name;
    focus->wanted_lately = true;
}

static void pass_on(ley_focus *focus)
{
    size_t count = focus->neighbours.count;
    for (size_t i = 0; i < count; i++)
        if (focus->neighbours.items[i] == focus->field)
            focus->next = focus->neighbours.items[(i + (focus->tab > 0 ? 1 : count - 1)) % count];
    if (focus->next)
        focus->field = focus->next;
}

void ley_gui_finish_focus(ley_gui *gui)
{
    ley_focus *focus = &gui->focus;
    if (focus->tab)
        pass_on(focus);
    if (!focus->seen || focus->left)
        focus->field = 0;
    if (!focus->wanted_lately) /* it has had a whole pass in which to be drawn */
        focus->wanted = 0;
    gui->unsettled |= focus->wanted != 0;
    focus->clicked &= gui->waiting.count > 0;
    focus->seen = focus->left = focus->wanted_lately = false;
    focus->tab = 0;
    focus->neighbours.count = 0;
}

/* Takes the keyboard if it is due to this field. True if it has it. */
static bool claim(ley_gui *gui, const ley_touch *touch, const ley_widget *widget)
{
    ley_focus *focus = &gui->focus;
    const ley_pane *pane = ley_gui_top(gui)->pane;
    uint32_t name = ley_gui_digest(0, widget->text, 0);
    bool pressed = touch->held && gui->event.kind == LEY_GUI_PRESS,
         tabbed = focus->next == touch->id;
    if (tabbed || focus->wanted == name || (pressed && focus->field != touch->id)) {
        *focus = (ley_focus){.field = touch->id,
                             .pane = pane,
                             .name = name,
                             .clicked = focus->clicked,
                             .neighbours = focus->neighbours};
        ley_editor_restart(gui->editor);
        if (tabbed)
            ley_editor_select_all(gui->editor);
    }
    if (focus->pane == pane)
        LEY_PUSH(&focus->neighbours, touch->id);
    if (focus->field != touch->id)
        return false;
    focus->seen = true;
    focus->left &= !pressed;
    return true;
}

static void take_keys(ley_gui *gui, ley_touch *touch)
{
    ley_gui_event event = gui->event;
    if (event.kind != LEY_GUI_TEXT && event.kind != LEY_GUI_KEY)
        return;
    /* Escape goes on to close the modal window that the field may be in. */
    const ley_pane *pane = gui->focus.pane;
    if (event.key != LEY_KEY_ESCAPE || !pane || pane->tier != LEY_TIER_MODAL)
        gui->event.kind = LEY_GUI_MOVE;
    gui->focus.touched_at = gui->frame.now;
    if (event.kind == LEY_GUI_TEXT)
        ley_editor_type(gui->editor, event.text);
    else if (ley_editor_key(gui->editor, &event, &gui->desc.clipboard, &gui->scratch))
        return;
    else if (event.key == LEY_KEY_TAB)
        gui->focus.tab = event.shift ? -1 : 1;
    else if (event.key == LEY_KEY_ENTER)
        touch->entered = true;
    else
        touch->key = event.key;
    if (touch->entered || touch->key == LEY_KEY_ESCAPE)
        gui->focus.field = 0;
}

/* `origin` is where the text's top left was. */
static void edit(ley_gui *gui, ley_touch *touch, const char *buffer, ley_point origin)
{
    ley_focus *focus = &gui->focus;
    uint32_t before = ley_gui_digest(0, buffer, 0);
    if (focus->content && focus->content != before) /* the caller has changed it */
        ley_editor_restart(gui->editor);
    if (touch->held && gui->mouse.press.twice)
        ley_editor_select_all(gui->editor);
    else if (touch->held)
        ley_editor_point(gui->editor,
                         (ley_point){touch->mouse.x - origin.x, touch->mouse.y - origin.y},
                         gui->event.kind != LEY_GUI_PRESS || touch->shift);
    take_keys(gui, touch);
    focus->content = ley_gui_digest(0, buffer, 0);
    touch->changed = focus->content != before;
}

/* The least change of a scroll that shows a span, and no empty room past the `whole`. */
static float scrolled_to(float scroll, float start, float length, float whole, float room)
{
    scroll = fminf(fmaxf(scroll, start + length - room), start);
    return fmaxf(fminf(scroll, whole - room), 0);
}

static ley_point origin_of(ley_gui *gui, ley_rect view, const ley_widget *widget, bool focused)
{
    ley_point extent = ley_editor_extent(gui->editor), origin = {view.x, view.y};
    if (widget->align == LEY_CENTRE)
        origin.x += fmaxf(view.width - extent.x, 0) / 2;
    if (!focused)
        return origin;
    ley_point cursor = ley_editor_cursor(gui->editor), *scroll = &gui->focus.scroll;
    scroll->x = scrolled_to(scroll->x, cursor.x, 0, extent.x, view.width);
    scroll->y = scrolled_to(scroll->y, cursor.y, LEY_LINE, extent.y, view.height);
    return (ley_point){origin.x - scroll->x, origin.y - scroll->y};
}

static void paint_field(ley_gui *gui, ley_rect view, const ley_touch *touch,
                        const ley_widget *widget)
{
    ley_canvas *canvas = gui->frame.canvas;
    ley_brush *brush = ley_canvas_brush(canvas), outer = *brush;
    brush->clip = ley_rect_meet(brush->clip, ley_rect_inset(touch->rect, 2));
    ley_point origin = origin_of(gui, view, widget, touch->focused);
    ley_editor_draw(gui->editor, origin,
                    widget->disabled ? LEY_INK_DIM : LEY_OR(widget->colour, LEY_INK),
                    touch->focused ? SELECTION_COLOUR : 0);
    if (touch->focused && fmod(gui->frame.now - gui->focus.touched_at, BLINK) < BLINK * 0.6) {
        ley_point cursor = ley_editor_cursor(gui->editor);
        ley_canvas_fill(
            canvas, (ley_rect){origin.x + cursor.x, origin.y + cursor.y + 1, 1.4f, LEY_LINE - 2}, 0,
            LEY_INK_GOLD);
    }
    *brush = outer;
}

ley_touch ley_gui_field_of(ley_gui *gui, char *buffer, size_t size, const ley_widget *widget)
{
    ley_rect rect =
        ley_gui_place(gui, widget, widget->lines ? 4 * LEY_LINE + 2 * PADDING : LEY_ROW);
    ley_rect view = ley_rect_inset(rect, PADDING);
    if (!widget->lines)
        view = (ley_rect){view.x, rect.y + (rect.height - LEY_LINE) / 2, view.width, LEY_LINE};
    ley_editor_load(gui->editor,
                    (ley_editor_text){buffer, size, widget->lines, widget->password,
                                      gui->frame.canvas, LEY_OR(widget->size, LEY_BODY_TEXT),
                                      LEY_LINE, view.width});
    ley_touch touch = ley_gui_touch_as(gui, ley_gui_field_id(gui, widget), rect, widget);
    if (!widget->disabled) {
        ley_gui_add_patch(gui, rect, true);
        if (claim(gui, &touch, widget))
            edit(gui, &touch, buffer,
                 origin_of(gui, view, widget, !touch.held || gui->focus.content));
    }
    touch.focused = gui->focus.field == touch.id;

    ley_paint_well(gui, rect,
                   touch.focused   ? LEY_INK_GOLD
                   : touch.hovered ? LEY_BRASS
                                   : LEY_BRASS_DARK);
    if (!*buffer)
        ley_paint_text(gui, (ley_rect){view.x + 2, view.y, view.width - 2, LEY_LINE},
                       LEY_WIDGET(widget->hint, .colour = 0x7A6E58FF));
    paint_field(gui, view, &touch, widget);
    ley_widget noted = *widget;
    noted.value = widget->password ? NULL : buffer;
    noted.selected = touch.focused;
    ley_gui_note(gui, rect, &noted, LEY_FIT_WHOLE);
    return touch;
}
