/* A window's frame, and moving, resizing and closing it. */
#include "paint.h"

#define EDGE 4.0f  /* how deep the band is by which a window is resized */
#define GRIP 12.0f /* the side of a corner that does it, or that moves a HUD */

enum { PART_MOVE = 1, PART_CLOSE, PART_EDGES };
enum { WEST = 1, EAST = 2, NORTH = 4, SOUTH = 8 };

static ley_touch touch_part(ley_gui *gui, uint32_t part, ley_rect rect)
{
    ley_pane *pane = ley_gui_top(gui)->pane;
    ley_touch touch =
        ley_gui_touch_as(gui, ley_gui_digest(pane->id, "frame", part), rect, &(ley_widget){0});
    if (touch.held && gui->event.kind == LEY_GUI_PRESS)
        gui->mouse.grabbed = pane->rect;
    return touch;
}

static bool is_held(const ley_gui *gui, const ley_pane *pane, uint32_t part)
{
    return gui->mouse.holder == ley_gui_digest(pane->id, "frame", part) && !gui->mouse.press.right;
}

/* Moves one end of a span, keeping it from 0 to `limit` and no shorter than `least`. */
static void stretch(float *start, float *length, bool first_end, float by, float least, float limit)
{
    float end = *start + *length;
    if (first_end)
        *start = fmaxf(fminf(*start + by, end - least), 0);
    else
        end = fminf(fmaxf(end + by, *start + least), limit);
    *length = end - *start;
}

static void follow_mouse(ley_gui *gui, ley_pane *pane)
{
    const ley_mouse *mouse = &gui->mouse;
    if (!mouse->strayed || gui->frame.locked)
        return;
    ley_rect rect = mouse->grabbed;
    ley_point by = {mouse->at.x - mouse->press.at.x, mouse->at.y - mouse->press.at.y};
    if (is_held(gui, pane, PART_MOVE))
        ley_pane_put(gui, pane, (ley_rect){rect.x + by.x, rect.y + by.y, rect.width, rect.height});
    for (uint32_t edges = 1; edges < 2 * SOUTH; edges++) {
        if (!is_held(gui, pane, PART_EDGES + edges))
            continue;
        if (edges & (WEST | EAST))
            stretch(&rect.x, &rect.width, edges & WEST, by.x, pane->desc.least_width,
                    gui->screen.width);
        if (edges & (NORTH | SOUTH))
            stretch(&rect.y, &rect.height, edges & NORTH, by.y, pane->desc.least_height,
                    gui->screen.height);
        ley_pane_put(gui, pane, rect);
    }
}

static uint32_t edges_at(const ley_pane *pane, ley_point at)
{
    ley_rect rect = pane->rect;
    if (ley_rect_holds(ley_rect_inset(rect, EDGE), at))
        return 0;
    uint32_t across = at.x < rect.x + GRIP ? WEST : at.x >= rect.x + rect.width - GRIP ? EAST : 0;
    uint32_t down = at.y < rect.y + GRIP ? NORTH : at.y >= rect.y + rect.height - GRIP ? SOUTH : 0;
    return (pane->desc.least_width ? across : 0) | (pane->desc.least_height ? down : 0);
}

/* The edges under the mouse light up. */
static void offer_edges(ley_gui *gui, const ley_pane *pane)
{
    static const ley_side sides[] = {LEY_LEFT, LEY_RIGHT, LEY_TOP, LEY_BOTTOM};
    uint32_t edges = edges_at(pane, gui->mouse.at);
    if (!edges || !ley_gui_is_under_mouse(gui, pane->rect) ||
        !touch_part(gui, PART_EDGES + edges, pane->rect).hovered)
        return;
    for (size_t i = 0; i < LEY_COUNT(sides); i++) {
        ley_rect rest = pane->rect;
        if (edges >> i & 1)
            ley_canvas_fill(gui->frame.canvas, ley_rect_cut(&rest, sides[i], 2), 1, LEY_INK_GOLD);
    }
}

/* A HUD may have no bare part to speak of, so a stud to move it by shows when the mouse is near. */
static void offer_grip(ley_gui *gui, const ley_pane *pane)
{
    bool near = ley_rect_holds(pane->rect, gui->mouse.at) && !gui->mouse.down &&
                (gui->mouse.over == pane || gui->mouse.on_nothing);
    ley_rect grip = {pane->rect.x, pane->rect.y, GRIP, GRIP};
    ley_touch touch = touch_part(gui, PART_MOVE, grip);
    if (near || touch.held) {
        ley_paint_diamond(gui, ley_rect_centre(grip), GRIP / 2,
                          touch.hovered ? LEY_INK_GOLD : LEY_BRASS);
        ley_gui_offer_tip(gui, grip, pane->desc.title, "Drag to move");
    }
}

static bool close_button(ley_gui *gui, ley_rect rect)
{
    ley_touch touch = touch_part(gui, PART_CLOSE, rect);
    if (touch.hovered)
        ley_paint_key(gui, &touch, &(ley_widget){.primary = true});
    ley_point c = ley_rect_centre(rect);
    for (int slope = -1; slope <= 1; slope += 2)
        ley_canvas_line(gui->frame.canvas, (ley_point){c.x - 3.5f, c.y - 3.5f * (float)slope},
                        (ley_point){c.x + 3.5f, c.y + 3.5f * (float)slope}, 1.6f,
                        touch.hovered ? LEY_INK : LEY_BRASS);
    ley_gui_note(gui, rect, LEY_WIDGET("Close"), LEY_FIT_WHOLE);
    return touch.clicked;
}

static void title_bar(ley_gui *gui, ley_pane *pane, ley_rect bar)
{
    ley_canvas *canvas = gui->frame.canvas;
    bool front = ley_gui_foremost(gui, pane->tier) == pane;
    touch_part(gui, PART_MOVE, bar);
    ley_rect band = ley_rect_inset(bar, 1);
    ley_canvas_gradient(canvas, band, LEY_WINDOW_CORNER - 1, front ? 0x5E4626FF : 0x453620FF,
                        0x2B2014FF);
    ley_canvas_fill(canvas, ley_rect_cut(&band, LEY_BOTTOM, 1), 0, 0x8E713BFF);
    ley_canvas_gradient(canvas, (ley_rect){band.x, bar.y + bar.height - 1, band.width, EDGE}, 0,
                        0x00000080, 0);

    ley_paint_diamond(gui, ley_rect_centre(ley_rect_cut(&bar, LEY_LEFT, LEY_TITLE)), 4.5f,
                      LEY_BRASS);
    pane->closing =
        close_button(gui, ley_rect_inset(ley_rect_cut(&bar, LEY_RIGHT, LEY_TITLE), EDGE));
    ley_widget title = {pane->desc.title, .colour = front ? LEY_INK_GOLD : 0xC9AE74FF,
                        .align = LEY_CENTRE, .title = true};
    ley_gui_note(gui, bar, &title, ley_paint_text(gui, bar, &title));
}

static void paint_backdrop(ley_gui *gui)
{
    ley_canvas *canvas = gui->frame.canvas;
    ley_rect inner = ley_rect_inset(gui->screen, LEY_MARGIN);
    ley_canvas_gradient(canvas, gui->screen, 0, 0x161C27FF, 0x21170DFF);
    ley_canvas_border(canvas, inner, 0, 1, LEY_BRASS_DARK);
    ley_canvas_border(canvas, ley_rect_inset(inner, 3), 0, 1, 0xB08D4A28);
    for (int corner = 0; corner < 4; corner++)
        ley_paint_diamond(gui,
                          (ley_point){inner.x + (corner & 1 ? inner.width : 0),
                                      inner.y + (corner & 2 ? inner.height : 0)},
                          6, LEY_BRASS);
}

static void enter(ley_gui *gui, ley_pane *pane, ley_tier tier)
{
    pane->tier = tier;
    if (!pane->showed)
        pane->raised = ++gui->raisings;
    pane->showing = true;
    pane->closing = false;
    pane->unnamed = 0;
    unsigned layer = LEY_LAYER_WINDOWS;
    LEY_EACH (other, &gui->panes)
        layer += (*other)->showed && ley_pane_is_behind(*other, pane) && layer < LEY_LAYER_TIP - 1;
    ley_gui_push(gui, pane->rect, 0)->pane = pane;
    *ley_canvas_brush(gui->frame.canvas) =
        (ley_brush){.scale = gui->frame.scale, .clip = gui->screen, .layer = (uint8_t)layer};
    if (pane->desc.kind != LEY_WINDOW_BARE)
        ley_gui_add_patch(gui, pane->rect, false);
}

static void begin_hud(ley_gui *gui, const ley_pane *pane)
{
    ley_canvas *canvas = gui->frame.canvas;
    bool plated = pane->desc.kind == LEY_WINDOW_HUD;
    if (plated) {
        touch_part(gui, PART_MOVE, pane->rect);
        ley_canvas_gradient(canvas, pane->rect, LEY_WINDOW_CORNER, 0x2A2218D8, 0x14100BD8);
        ley_canvas_border(canvas, ley_rect_inset(pane->rect, -1), LEY_WINDOW_CORNER + 1, 1,
                          0x00000080);
        ley_canvas_border(canvas, pane->rect, LEY_WINDOW_CORNER, 1, 0x7C6335FF);
    }
    ley_gui_push(gui, pane->rect, plated ? LEY_GAP : 0);
    ley_canvas_brush(canvas)->clip = pane->rect;
}

void ley_gui_begin_window(ley_gui *gui, const ley_gui_window_desc *desc)
{
    static const ley_tier tiers[] = {
        [LEY_WINDOW_FRAMED] = LEY_TIER_FRAMED, [LEY_WINDOW_HUD] = LEY_TIER_HUD,
        [LEY_WINDOW_BARE] = LEY_TIER_HUD,      [LEY_WINDOW_MODAL] = LEY_TIER_MODAL,
        [LEY_WINDOW_SCREEN] = LEY_TIER_SCREEN, [LEY_WINDOW_VISTA] = LEY_TIER_SCREEN,
    };
    ley_pane *pane = ley_gui_pane(gui, desc->name);
    pane->desc = *desc;
    follow_mouse(gui, pane);
    ley_rect body = pane->rect = ley_pane_locate(gui, pane);
    enter(gui, pane, tiers[desc->kind]);
    if (pane->tier == LEY_TIER_HUD) {
        begin_hud(gui, pane);
    } else if (pane->tier == LEY_TIER_SCREEN) {
        if (desc->kind == LEY_WINDOW_SCREEN)
            paint_backdrop(gui);
        ley_gui_push_scroll(gui, ley_rect_inset(body, 2 * LEY_MARGIN), LEY_MARGIN, pane->id,
                            LEY_AREA_SCROLL);
    } else {
        if (pane->tier == LEY_TIER_MODAL)
            ley_canvas_fill(gui->frame.canvas, gui->screen, 0, 0x00000070);
        ley_paint_plate(gui, body, LEY_WINDOW_CORNER);
        title_bar(gui, pane, ley_rect_cut(&body, LEY_TOP, LEY_TITLE));
        ley_gui_push_scroll(gui, body, LEY_MARGIN, pane->id, LEY_AREA_SCROLL);
    }
}

bool ley_gui_end_window(ley_gui *gui)
{
    ley_pane *pane = ley_gui_top(gui)->pane;
    ley_gui_end(gui);
    if (!gui->frame.locked)
        offer_edges(gui, pane);
    if (!gui->frame.locked && pane->tier == LEY_TIER_HUD)
        offer_grip(gui, pane);
    if (ley_gui_foremost(gui, LEY_TIER_MODAL) == pane && ley_gui_take_key(gui, LEY_KEY_ESCAPE))
        pane->closing = true;
    ley_gui_end(gui);
    return !pane->closing;
}

void ley_gui_raise(ley_gui *gui)
{
    gui->areas[gui->depth - 1].pane->raised = ++gui->raisings;
}

void ley_gui_begin_popup(ley_gui *gui, const char *name, ley_rect rect)
{
    ley_pane *pane = ley_gui_pane(gui, name);
    pane->rect = ley_gui_keep_on_screen(gui, rect);
    if (!pane->showed)
        ley_gui_extent(gui, pane->id)->offset = 0;
    enter(gui, pane, LEY_TIER_POPUP);
    ley_paint_plate(gui, pane->rect, LEY_CORNER);
    ley_gui_push_scroll(gui, pane->rect, LEY_GAP, pane->id, LEY_AREA_SCROLL);
}
