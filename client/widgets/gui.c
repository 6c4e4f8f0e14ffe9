/* An interface's life, its frames, and the audit of what they showed. */
#include "editor.h"
#include "paint.h"

#include <leyline/hash.h>

#include <string.h>

#define LEAST_WIDTH 960.0f /* points */
#define LEAST_HEIGHT 540.0f
#define SLACK 0.51f /* points by which rects may disagree through rounding */

enum { MOST_PASSES = 16, MOST_SETTLING_PASSES = 3 };

ley_gui *ley_gui_create(const ley_gui_desc *desc)
{
    ley_gui *gui = LEY_NEW(ley_gui);
    gui->desc = *desc;
    gui->frame.scale = 1;
    gui->mouse.at = gui->fed_at = (ley_point){-1, -1};
    gui->editor = ley_editor_create();
    return gui;
}

void ley_gui_destroy(ley_gui *gui)
{
    if (!gui)
        return;
    ley_editor_destroy(gui->editor);
    ley_arena_free(&gui->lasting);
    ley_arena_free(&gui->scratch);
    ley_map_free(&gui->extents);
    free(gui->waiting.items);
    free(gui->focus.neighbours.items);
    free(gui->panes.items);
    free(gui->patches.items);
    free(gui->items.items);
    free(gui->footprints.items);
    free(gui->faults.items);
    free(gui);
}

uint32_t ley_gui_digest(uint32_t seed, const char *text, uint32_t number)
{
    const uint32_t numbers[] = {seed, number};
    uint64_t hash = ley_hash(LEY_HASH_START, numbers, sizeof numbers);
    hash = text ? ley_hash(hash, text, strlen(text)) : hash;
    return (uint32_t)(hash ^ hash >> 32) | 1;
}

ley_canvas *ley_gui_canvas(const ley_gui *gui)
{
    return gui->frame.canvas;
}

ley_arena *ley_gui_arena(ley_gui *gui)
{
    return &gui->scratch;
}

static void run_pass(ley_gui *gui, void (*draw)(void *), void *context)
{
    gui->unsettled = false;
    gui->patches.count = gui->items.count = gui->footprints.count = gui->faults.count = 0;
    gui->tip.title = gui->tip.text = NULL;
    *ley_canvas_brush(gui->frame.canvas) =
        (ley_brush){.scale = gui->frame.scale, .clip = gui->screen, .layer = LEY_LAYER_DESK};
    gui->areas[0] = (ley_area){.rect = gui->screen, .bounds = gui->screen, .room = gui->screen};
    gui->depth = 1;

    draw(context);

    ley_canvas_brush(gui->frame.canvas)->layer = LEY_LAYER_TIP;
    ley_gui_draw_tip(gui);
    ley_gui_draw_drag(gui);
    ley_gui_finish_focus(gui);
    ley_gui_finish_input(gui);
    LEY_EACH (pane, &gui->panes) {
        gui->unsettled |= (*pane)->showed != (*pane)->showing;
        (*pane)->showed = (*pane)->showing;
        (*pane)->showing = false;
    }
}

static float scale_of(const ley_gui_frame *frame)
{
    float most = fminf(frame->width / LEAST_WIDTH, frame->height / LEAST_HEIGHT);
    return glm_clamp(fminf(LEY_OR(frame->scale, 1), most), LEY_SMALLEST_SCALE, LEY_LARGEST_SCALE);
}

void ley_gui_run(ley_gui *gui, const ley_gui_frame *frame, void (*draw)(void *), void *context)
{
    gui->frame = *frame;
    gui->frame.scale = scale_of(frame);
    gui->screen =
        (ley_rect){0, 0, frame->width / gui->frame.scale, frame->height / gui->frame.scale};
    ley_brush brush = *ley_canvas_brush(frame->canvas);
    size_t mark = ley_canvas_mark(frame->canvas);
    for (int pass = 0, settling = 0; pass < MOST_PASSES; pass++) {
        ley_canvas_rewind(frame->canvas, mark);
        ley_arena_reset(&gui->scratch);
        bool acted = ley_gui_take_input(gui);
        run_pass(gui, draw, context);
        if (!acted && (!gui->unsettled || settling++ == MOST_SETTLING_PASSES))
            break;
    }
    *ley_canvas_brush(frame->canvas) = brush;
}

static const char *window_name(ley_gui *gui)
{
    return ley_gui_top(gui)->pane ? ley_gui_top(gui)->pane->name : "";
}

static void fault(ley_gui *gui, const char *what, const char *problem)
{
    LEY_PUSH(&gui->faults,
             ley_format(&gui->scratch, "%s: \"%s\" %s", window_name(gui), what, problem));
}

void ley_gui_check_bounds(ley_gui *gui, ley_rect rect, const char *what)
{
    if (!gui->desc.audit)
        return;
    ley_rect inside = ley_rect_meet(rect, ley_gui_top(gui)->bounds);
    if (inside.width < rect.width - SLACK)
        fault(gui, what, ley_gui_format(gui, "is %.0f too wide", rect.width - inside.width));
    else if (inside.height < rect.height - SLACK)
        fault(gui, what, ley_gui_format(gui, "is %.0f too tall", rect.height - inside.height));
}

static void check_overlap(ley_gui *gui, ley_patch footprint, const char *what)
{
    for (size_t i = 0; i < gui->footprints.count; i++) {
        ley_rect both = ley_rect_meet(footprint.rect, gui->footprints.items[i].rect);
        if (gui->footprints.items[i].pane == footprint.pane && both.width > SLACK &&
            both.height > SLACK)
            fault(gui, what, ley_gui_format(gui, "overlaps \"%s\"", gui->items.items[i].text));
    }
}

static const char *kept(ley_gui *gui, const char *text)
{
    return text ? ley_arena_copy(&gui->scratch, text, strlen(text) + 1) : "";
}

static ley_rect in_pixels(const ley_gui *gui, ley_rect rect)
{
    float scale = gui->frame.scale;
    return (ley_rect){rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

static void audit(ley_gui *gui, ley_rect rect, const ley_widget *widget, ley_fit fit)
{
    const char *text = kept(gui, widget->text);
    ley_rect clip = ley_canvas_brush(gui->frame.canvas)->clip, shown = ley_rect_meet(rect, clip);
    ley_patch footprint = {.pane = ley_gui_top(gui)->pane};
    if (fit != LEY_FIT_LOOSE) {
        footprint.rect = shown;
        ley_gui_check_bounds(gui, rect, text);
        check_overlap(gui, footprint, text);
    }
    if (fit == LEY_FIT_FAULTY)
        fault(gui, text, "does not fit its control");
    bool hidden = !shown.width || !shown.height;
    LEY_PUSH(&gui->footprints, footprint);
    LEY_PUSH(&gui->items,
             (ley_gui_item){.window = window_name(gui),
                            .text = text,
                            .value = kept(gui, widget->value),
                            .id = LEY_OR(widget->id, widget->drag.id),
                            .rect = in_pixels(gui, hidden ? rect : shown),
                            .view = in_pixels(gui, clip),
                            .touchable = gui->touched,
                            .hidden = hidden,
                            .disabled = widget->disabled,
                            .selected = widget->selected,
                            .shortened = fit == LEY_FIT_SHORTENED || fit == LEY_FIT_FAULTY});
}

void ley_gui_offer_tip(ley_gui *gui, ley_rect rect, const char *title, const char *text)
{
    if (!ley_gui_is_under_mouse(gui, rect) || gui->mouse.down)
        return;
    if (gui->popup.owner && gui->mouse.over->tier != LEY_TIER_POPUP) /* it would cover the menu */
        return;
    uint32_t owner = ley_gui_id(gui, rect, &(ley_widget){0});
    gui->tip.offerer = owner;
    gui->tip.title = title && *title ? kept(gui, title) : NULL;
    gui->tip.text = text && *text ? kept(gui, text) : NULL;
}

void ley_gui_note(ley_gui *gui, ley_rect rect, const ley_widget *widget, ley_fit fit)
{
    bool shortened = fit == LEY_FIT_SHORTENED || fit == LEY_FIT_FAULTY;
    if (shortened || widget->tip) {
        ley_gui_add_patch(gui, rect, false);
        ley_gui_offer_tip(gui, rect, shortened ? widget->text : NULL,
                          LEY_OR(widget->tip, widget->value));
    }
    if (gui->desc.audit)
        audit(gui, rect, widget, fit);
    gui->touched = false;
}

ley_gui_findings ley_gui_audit(ley_gui *gui)
{
    ley_rect *solids = LEY_ARENA_NEW(&gui->scratch, ley_rect, gui->patches.count);
    for (size_t i = 0; i < gui->patches.count; i++)
        solids[i] = in_pixels(gui, gui->patches.items[i].rect);
    return (ley_gui_findings){gui->items.items,  gui->items.count, gui->faults.items,
                              gui->faults.count, solids,           gui->patches.count};
}
