/* From events to what the player did to each widget. */
#include "paint.h"

#include <string.h>

#define DRAG_THRESHOLD 6.0f /* points: any less is a slip of the hand */

enum { MOST_WAITING = 1024, OUTSIDE_ID = 2 }; /* every other id is odd */

/* The foremost at a point; of those on one layer, the last. */
static const ley_patch *patch_at(const ley_gui *gui, ley_point at)
{
    const ley_patch *found = NULL;
    LEY_EACH (patch, &gui->patches)
        if (ley_rect_holds(patch->rect, at) && (!found || patch->layer >= found->layer))
            found = patch;
    return found;
}

void ley_gui_add_patch(ley_gui *gui, ley_rect rect, bool is_field)
{
    const ley_brush *brush = ley_canvas_brush(gui->frame.canvas);
    LEY_PUSH(&gui->patches, (ley_patch){ley_gui_top(gui)->pane, ley_rect_meet(rect, brush->clip),
                                        brush->layer, is_field});
}

static bool is_dragging(const ley_gui *gui)
{
    return gui->drag.payload.kind && gui->mouse.strayed;
}

static bool is_blocking(const ley_gui *gui)
{
    return gui->popup.owner || ley_gui_foremost(gui, LEY_TIER_MODAL);
}

bool ley_gui_has_mouse(const ley_gui *gui)
{
    return gui->buttons ? gui->owns_buttons : is_blocking(gui) || patch_at(gui, gui->fed_at);
}

bool ley_gui_has_keyboard(const ley_gui *gui)
{
    return gui->focus.field || gui->focus.wanted || gui->focus.clicked;
}

/* Follows the mouse as its events come, which may be well ahead of the passes that take them. */
static bool track_mouse(ley_gui *gui, const ley_gui_event *event)
{
    int button = event->right ? 2 : 1;
    gui->spent_key &= event->kind != LEY_GUI_PRESS;
    if (event->kind != LEY_GUI_WHEEL)
        gui->fed_at = event->at;
    bool ours = ley_gui_has_mouse(gui);
    if (event->kind == LEY_GUI_PRESS) {
        const ley_patch *patch = patch_at(gui, event->at);
        gui->focus.clicked |= ours && patch && patch->is_field && !event->right;
        gui->owns_buttons = ours;
        gui->buttons |= button;
    } else if (event->kind == LEY_GUI_RELEASE) {
        gui->buttons &= ~button;
    }
    return ours;
}

/* A key that gives a field the keyboard is not also typed into it. */
static bool track_keyboard(ley_gui *gui, const ley_gui_event *event)
{
    bool ours = ley_gui_has_keyboard(gui), spent = gui->spent_key;
    gui->spent_key = false;
    if (event->kind == LEY_GUI_TEXT)
        return ours && !spent;
    gui->spent_key = !ours && (event->key == LEY_KEY_OTHER || event->key >= LEY_KEY_A);
    return ours || (event->key == LEY_KEY_ESCAPE &&
                    (is_blocking(gui) || (gui->buttons && gui->owns_buttons)));
}

bool ley_gui_feed(ley_gui *gui, const ley_gui_event *event)
{
    ley_gui_event e = *event;
    e.at = (ley_point){e.at.x / gui->frame.scale, e.at.y / gui->frame.scale};
    bool typed = e.kind == LEY_GUI_KEY || e.kind == LEY_GUI_TEXT;
    bool ours = typed ? track_keyboard(gui, &e) : track_mouse(gui, &e);
    size_t count = gui->waiting.count;
    if (e.kind == LEY_GUI_MOVE && count && gui->waiting.items[count - 1].kind == LEY_GUI_MOVE)
        gui->waiting.items[count - 1] = e;
    else if ((ours || !typed) && count < MOST_WAITING)
        LEY_PUSH(&gui->waiting, e);
    return ours;
}

bool ley_gui_take_key(ley_gui *gui, ley_gui_key key)
{
    if (gui->event.kind != LEY_GUI_KEY || gui->event.key != key)
        return false;
    gui->event.kind = LEY_GUI_MOVE;
    return true;
}

/* What is left of a press then does nothing. */
static void cancel_press(ley_gui *gui)
{
    gui->mouse.holder = 0;
    gui->drag = (ley_drag){0};
    gui->event.kind = LEY_GUI_MOVE;
}

static void move_mouse(ley_mouse *mouse, ley_point to)
{
    mouse->moved.x += to.x - mouse->at.x;
    mouse->moved.y += to.y - mouse->at.y;
    mouse->at = to;
    mouse->strayed |=
        mouse->down && hypotf(to.x - mouse->press.at.x, to.y - mouse->press.at.y) > DRAG_THRESHOLD;
}

static void find_pane(ley_gui *gui)
{
    const ley_patch *patch = patch_at(gui, gui->mouse.at);
    ley_pane *over = patch ? patch->pane : NULL, *modal = ley_gui_foremost(gui, LEY_TIER_MODAL);
    gui->mouse.over = over && (!modal || !ley_pane_is_behind(over, modal)) ? over : NULL;
    gui->mouse.on_nothing = !patch && !modal && ley_rect_holds(gui->screen, gui->mouse.at);
}

static void begin_press(ley_gui *gui)
{
    ley_mouse *mouse = &gui->mouse;
    if (mouse->down && mouse->press.right != gui->event.right) { /* the other button */
        cancel_press(gui);
        return;
    }
    /* The rest of a double click does not answer the question that its beginning raised. */
    bool spills = gui->event.twice && mouse->over != mouse->pressed_over && mouse->over &&
                  mouse->over->tier == LEY_TIER_MODAL;
    mouse->pressed_over = mouse->over;
    mouse->down = true;
    mouse->strayed = false;
    mouse->holder = 0;
    mouse->moved = (ley_point){0};
    mouse->press = gui->event;
    gui->drag = (ley_drag){0};
    if (spills)
        cancel_press(gui);
    if (gui->popup.owner && !(mouse->over && mouse->over->tier == LEY_TIER_POPUP)) {
        gui->popup.owner = 0;
        if (!gui->event.right)
            cancel_press(gui);
    }
    if (gui->event.kind == LEY_GUI_PRESS && !gui->event.right)
        gui->focus.left = true;
    if (mouse->over && mouse->over->tier == LEY_TIER_FRAMED)
        mouse->over->raised = ++gui->raisings;
}

bool ley_gui_is_under_mouse(const ley_gui *gui, ley_rect rect)
{
    return gui->mouse.over && gui->mouse.over == gui->areas[gui->depth - 1].pane &&
           ley_rect_holds(ley_rect_meet(rect, ley_canvas_brush(gui->frame.canvas)->clip),
                          gui->mouse.at);
}

uint32_t ley_gui_id(const ley_gui *gui, ley_rect rect, const ley_widget *widget)
{
    const ley_pane *pane = gui->areas[gui->depth - 1].pane;
    uint32_t place = (uint32_t)lroundf(rect.x) << 16 ^ (uint32_t)lroundf(rect.y);
    return ley_gui_digest((pane ? pane->id : 0) ^ place, widget->id ? NULL : widget->text,
                          LEY_OR(widget->id, widget->drag.id));
}

bool ley_gui_would_take(const ley_gui *gui, uint32_t accepts)
{
    return is_dragging(gui) && gui->drag.payload.kind & accepts && !gui->drag.taken;
}

static ley_payload take_drop(ley_gui *gui, uint32_t accepts)
{
    if (gui->event.kind != LEY_GUI_RELEASE || !ley_gui_would_take(gui, accepts))
        return (ley_payload){0};
    gui->drag.taken = true;
    return gui->drag.payload;
}

static void hold(ley_gui *gui, uint32_t id, const ley_widget *widget)
{
    gui->mouse.holder = id;
    gui->drag = (ley_drag){0};
    if (gui->event.right || !widget->drag.kind)
        return;
    gui->drag.payload = widget->drag;
    gui->drag.icon = widget->icon;
    snprintf(gui->drag.text, sizeof gui->drag.text, "%s", LEY_OR(widget->text, ""));
}

static ley_touch feel(ley_gui *gui, uint32_t id, bool under, const ley_widget *widget)
{
    const ley_mouse *mouse = &gui->mouse;
    ley_touch touch = {
        .id = id, .mouse = mouse->at, .shift = mouse->press.shift, .ctrl = mouse->press.ctrl};
    if (under && gui->event.kind == LEY_GUI_PRESS)
        hold(gui, widget->disabled ? 0 : id, widget);
    if (widget->disabled)
        return touch;
    bool mine = mouse->holder == id, released = gui->event.kind == LEY_GUI_RELEASE;
    touch.hovered = under && (!mouse->down || mine || ley_gui_would_take(gui, widget->accepts));
    touch.held = mine && !mouse->press.right && !released;
    touch.moved = touch.held ? mouse->moved : (ley_point){0};
    if (under && !mine)
        touch.dropped = take_drop(gui, widget->accepts);
    bool dragged = mouse->strayed && (gui->drag.payload.kind || id == OUTSIDE_ID);
    if (mine && released && under && !dragged) {
        touch.right_clicked = mouse->press.right;
        touch.clicked = !mouse->press.right;
        touch.twice = touch.clicked && mouse->press.twice;
        touch.double_clicked = touch.twice && mouse->last_clicked == id;
    }
    return touch;
}

ley_touch ley_gui_touch_as(ley_gui *gui, uint32_t id, ley_rect rect, const ley_widget *widget)
{
    ley_touch touch = feel(gui, id, ley_gui_is_under_mouse(gui, rect), widget);
    touch.rect = rect;
    gui->touched = widget->text;
    const ley_pane *pane = ley_gui_top(gui)->pane;
    if (pane && pane->desc.kind == LEY_WINDOW_BARE)
        ley_gui_add_patch(gui, rect, false);
    return touch;
}

ley_touch ley_gui_touch(ley_gui *gui, ley_rect rect, const ley_widget *widget)
{
    return ley_gui_touch_as(gui, ley_gui_id(gui, rect, widget), rect, widget);
}

ley_payload ley_gui_drop(ley_gui *gui, uint32_t accepts)
{
    ley_rect rect = ley_gui_top(gui)->rect;
    return ley_gui_is_under_mouse(gui, rect) ? take_drop(gui, accepts) : (ley_payload){0};
}

ley_payload ley_gui_dragging(const ley_gui *gui)
{
    return is_dragging(gui) ? gui->drag.payload : (ley_payload){0};
}

ley_touch ley_gui_outside(const ley_gui *gui)
{
    return gui->outside;
}

bool ley_gui_take_input(ley_gui *gui)
{
    ley_mouse *mouse = &gui->mouse;
    gui->event = (ley_gui_event){.kind = LEY_GUI_MOVE};
    mouse->moved = (ley_point){0};
    mouse->wheel = 0;
    size_t taken = 0;
    while (taken < gui->waiting.count && gui->event.kind == LEY_GUI_MOVE) {
        gui->event = gui->waiting.items[taken++];
        if (gui->event.kind <= LEY_GUI_RELEASE)
            move_mouse(mouse, gui->event.at);
    }
    gui->waiting.count -= taken;
    if (taken)
        memmove(gui->waiting.items, gui->waiting.items + taken,
                gui->waiting.count * sizeof gui->event);

    ley_gui_event_kind kind = gui->event.kind;
    find_pane(gui);
    if (kind == LEY_GUI_WHEEL)
        mouse->wheel = gui->event.wheel;
    else if (kind == LEY_GUI_PRESS)
        begin_press(gui);
    else if (kind == LEY_GUI_RELEASE && (!mouse->down || gui->event.right != mouse->press.right))
        gui->event.kind = LEY_GUI_MOVE;
    else if (mouse->holder && ley_gui_take_key(gui, LEY_KEY_ESCAPE))
        cancel_press(gui);
    else if (gui->popup.owner && ley_gui_take_key(gui, LEY_KEY_ESCAPE))
        gui->popup.owner = 0;
    gui->outside = feel(gui, OUTSIDE_ID, mouse->on_nothing, &(ley_widget){.accepts = UINT32_MAX});
    return kind != LEY_GUI_MOVE;
}

void ley_gui_finish_input(ley_gui *gui)
{
    if (gui->event.kind == LEY_GUI_RELEASE) {
        gui->mouse.last_clicked = gui->mouse.holder;
        gui->mouse.down = false;
        cancel_press(gui);
    }
    if (!gui->popup.seen)
        gui->popup.owner = 0;
    gui->popup.seen = false;
}
