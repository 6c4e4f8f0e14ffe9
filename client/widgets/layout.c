/* Areas, which hand out places to widgets, and scrolling. */
#include "paint.h"

#include <assert.h>

#define BAR_WIDTH 10.0f
#define SHORTEST_THUMB 20.0f
#define NOTCH (3 * LEY_LINE) /* how far the wheel scrolls */
#define ENDLESS 1e6f

ley_rect ley_rect_cut(ley_rect *rect, ley_side side, float size)
{
    ley_rect strip = *rect;
    if (side == LEY_LEFT || side == LEY_RIGHT) {
        strip.width = size;
        rect->width -= size;
        *(side == LEY_LEFT ? &rect->x : &strip.x) += side == LEY_LEFT ? size : rect->width;
    } else {
        strip.height = size;
        rect->height -= size;
        *(side == LEY_TOP ? &rect->y : &strip.y) += side == LEY_TOP ? size : rect->height;
    }
    return strip;
}

ley_extent *ley_gui_extent(ley_gui *gui, uint32_t id)
{
    ley_extent *extent = ley_map_get(&gui->extents, id);
    if (!extent) {
        extent = LEY_ARENA_NEW(&gui->lasting, ley_extent, 1);
        ley_map_put(&gui->extents, id, extent);
    }
    return extent;
}

ley_area *ley_gui_push(ley_gui *gui, ley_rect rect, float margin)
{
    assert(gui->depth < LEY_DEEPEST_AREA);
    ley_rect room = ley_rect_inset(rect, margin);
    gui->areas[gui->depth] = (ley_area){.pane = ley_gui_top(gui)->pane,
                                        .rect = rect,
                                        .bounds = rect,
                                        .room = room,
                                        .top = room.y,
                                        .reach = room.y,
                                        .margin = margin,
                                        .outer_brush = *ley_canvas_brush(gui->frame.canvas)};
    return &gui->areas[gui->depth++];
}

static bool is_in_columns(const ley_area *area)
{
    return area->kind != LEY_AREA_GRID && area->cells_used < area->cell_count;
}

static void finish_row(ley_area *area)
{
    if (area->kind == LEY_AREA_GRID)
        return;
    if (area->cells_used)
        ley_rect_cut(&area->room, LEY_TOP, area->row_height + LEY_GAP);
    area->cell_count = area->cells_used = 0;
    area->row_height = 0;
}

void ley_gui_columns_of(ley_gui *gui, const float *widths, size_t count)
{
    ley_area *area = ley_gui_top(gui);
    assert(count <= LEY_MOST_COLUMNS && area->kind != LEY_AREA_GRID);
    finish_row(area);
    float whole = area->room.width - LEY_GAP * ((float)count - 1), spare = whole, sharers = 0;
    for (size_t i = 0; i < count; i++) {
        area->cells[i].width = widths[i] > 1 ? widths[i] : widths[i] * whole;
        spare -= area->cells[i].width;
        sharers += widths[i] ? 0 : 1.0f;
    }
    float x = area->room.x;
    for (size_t i = 0; i < count; i++) {
        if (widths[i] == 0)
            area->cells[i].width = fmaxf(spare, 0) / sharers;
        area->cells[i].x = x;
        x += area->cells[i].width + LEY_GAP;
    }
    area->cell_count = count;
}

/* The next place, with all the height that it could have. */
static ley_rect peek(const ley_area *area)
{
    if (area->kind == LEY_AREA_GRID && area->cell_count) {
        ley_rect cell = area->cells[0];
        size_t column = area->cells_used % area->cell_count,
               row = area->cells_used / area->cell_count;
        cell.x += (float)column * (cell.width + LEY_GAP);
        cell.y += (float)row * (cell.height + LEY_GAP);
        return cell;
    }
    ley_rect across = is_in_columns(area) ? area->cells[area->cells_used] : area->room;
    return (ley_rect){across.x, area->room.y, across.width, area->room.height};
}

float ley_gui_next_width(ley_gui *gui)
{
    return peek(ley_gui_top(gui)).width;
}

ley_rect ley_gui_next(ley_gui *gui, float height)
{
    ley_area *area = ley_gui_top(gui);
    ley_rect rect = peek(area);
    area->cells_used++;
    if (area->kind != LEY_AREA_GRID) {
        rect.height = height < 0 ? fmaxf(rect.height, LEY_LINE) : height;
        area->row_height = fmaxf(area->row_height, rect.height);
        if (!is_in_columns(area))
            finish_row(area);
    }
    area->reach = fmaxf(area->reach, rect.y + rect.height);
    return rect;
}

/* In a row, a line of text is as tall as the controls that may stand beside it. */
ley_rect ley_gui_place(ley_gui *gui, const ley_widget *widget, float usual)
{
    const ley_area *area = ley_gui_top(gui);
    bool has_room = area->extent || area->room.height >= LEY_ROW;
    if (is_in_columns(area) && has_room)
        usual = fmaxf(usual, LEY_ROW);
    return ley_gui_next(gui, LEY_OR(widget->height, usual));
}

ley_rect ley_gui_room(const ley_gui *gui)
{
    return gui->areas[gui->depth - 1].room;
}

static ley_area *begin_checked(ley_gui *gui, ley_rect rect, float margin)
{
    ley_gui_check_bounds(gui, rect, "an area");
    return ley_gui_push(gui, rect, margin);
}

void ley_gui_begin_at(ley_gui *gui, ley_rect rect)
{
    begin_checked(gui, rect, 0);
}

void ley_gui_begin_side(ley_gui *gui, ley_side side, float size)
{
    ley_area *area = ley_gui_top(gui);
    finish_row(area);
    if (size <= 1)
        size *= side == LEY_TOP || side == LEY_BOTTOM ? area->room.height : area->room.width;
    ley_rect strip;
    if (side == LEY_CENTRE) {
        strip = ley_gui_next(gui, LEY_REST);
        size = fminf(size, strip.width);
        strip.x += (strip.width - size) / 2;
        strip.width = size;
    } else {
        strip = ley_rect_cut(&area->room, side, size);
        ley_rect_cut(&area->room, side, LEY_GAP);
        area->reach = fmaxf(area->reach, strip.y + strip.height);
    }
    begin_checked(gui, strip, 0);
}

static uint32_t pane_id(ley_gui *gui)
{
    return ley_gui_top(gui)->pane ? ley_gui_top(gui)->pane->id : 0;
}

/* With a height of 0, it is as tall as its contents were. */
static ley_rect begin_box(ley_gui *gui, float height, float margin)
{
    ley_pane *pane = ley_gui_top(gui)->pane;
    ley_extent *extent = height || !pane
                             ? NULL
                             : ley_gui_extent(gui, ley_gui_digest(pane->id, NULL, ++pane->unnamed));
    ley_rect rect = ley_gui_next(gui, extent ? extent->height + 2 * margin : height);
    begin_checked(gui, rect, margin)->extent = extent;
    return rect;
}

void ley_gui_begin_group(ley_gui *gui, float height)
{
    begin_box(gui, height, 0);
}

void ley_gui_begin_panel(ley_gui *gui, float height)
{
    ley_paint_well(gui, begin_box(gui, height, LEY_MARGIN), LEY_HAIRLINE);
}

size_t ley_gui_begin_grid(ley_gui *gui, float cell_width, float cell_height)
{
    const ley_area *outer = ley_gui_top(gui);
    ley_rect rect = peek(outer);
    float across = fmaxf(floorf((rect.width + LEY_GAP + 0.01f) / (cell_width + LEY_GAP)), 1);
    float spare = fmaxf(rect.width + LEY_GAP - across * (cell_width + LEY_GAP), 0);
    ley_area *area = ley_gui_push(gui, rect, 0);
    area->kind = LEY_AREA_GRID;
    area->bounds = outer->bounds;
    area->cells[0] = (ley_rect){rect.x + floorf(spare / 2), rect.y, cell_width, cell_height};
    area->cell_count = (size_t)across;
    return area->cell_count;
}

static float furthest_offset(const ley_area *area)
{
    float excess = area->extent->height + 2 * area->margin - area->rect.height;
    return excess > 1 ? excess : 0;
}

static void scroll_to(const ley_area *area, float offset)
{
    area->extent->offset = glm_clamp(offset, 0, furthest_offset(area));
    area->extent->left_end = area->extent->offset < furthest_offset(area);
}

void ley_gui_push_scroll(ley_gui *gui, ley_rect rect, float margin, uint32_t id, ley_area_kind kind)
{
    ley_area *area = ley_gui_push(gui, rect, margin);
    area->kind = kind;
    area->id = id;
    area->extent = ley_gui_extent(gui, id);
    scroll_to(area,
              kind == LEY_AREA_LOG && !area->extent->left_end ? ENDLESS : area->extent->offset);
    if (furthest_offset(area))
        area->room.width -= BAR_WIDTH;
    area->top = area->reach = area->room.y -= roundf(area->extent->offset);
    area->bounds = (ley_rect){rect.x, area->top - margin, rect.width, ENDLESS};
    ley_brush *brush = ley_canvas_brush(gui->frame.canvas);
    brush->clip = ley_rect_meet(brush->clip, ley_rect_inset(rect, 1));
}

static void begin_well(ley_gui *gui, const char *name, float height, ley_area_kind kind)
{
    ley_rect rect = ley_gui_next(gui, LEY_OR(height, LEY_REST));
    ley_gui_check_bounds(gui, rect, name);
    ley_gui_add_patch(gui, rect, false);
    ley_paint_well(gui, rect, LEY_HAIRLINE);
    ley_gui_push_scroll(gui, rect, LEY_GAP, ley_gui_digest(pane_id(gui), name, 0), kind);
}

void ley_gui_begin_scroll(ley_gui *gui, const char *name, float height)
{
    begin_well(gui, name, height, LEY_AREA_SCROLL);
}

void ley_gui_begin_log(ley_gui *gui, const char *name, float height)
{
    begin_well(gui, name, height, LEY_AREA_LOG);
}

void ley_gui_reveal(ley_gui *gui, ley_rect rect)
{
    const ley_area *area = ley_gui_top(gui);
    while (area > gui->areas && area->kind < LEY_AREA_SCROLL)
        area--;
    if (area->kind < LEY_AREA_SCROLL)
        return;
    ley_rect view = ley_rect_inset(area->rect, area->margin);
    float below = fmaxf(rect.y + rect.height - view.y - view.height, 0);
    area->extent->offset += fminf(rect.y - view.y, below);
    area->extent->left_end = true;
}

static void scroll_bar(ley_gui *gui, const ley_area *area)
{
    float furthest = furthest_offset(area);
    ley_rect rest = ley_rect_inset(area->rect, 2),
             track = ley_rect_cut(&rest, LEY_RIGHT, BAR_WIDTH);
    track.x -= area->margin > LEY_GAP ? LEY_GAP - 1 : 0; /* clear of a window's edge */
    float length =
        fmaxf(track.height * area->rect.height / (area->rect.height + furthest), SHORTEST_THUMB);
    float travel = fmaxf(track.height - length, 1);
    ley_rect thumb = {track.x + 2, track.y + travel * area->extent->offset / furthest,
                      BAR_WIDTH - 4, length};

    ley_touch touch = ley_gui_touch_as(gui, area->id, track, &(ley_widget){0});
    if (touch.held && gui->event.kind == LEY_GUI_PRESS) {
        gui->mouse.grabbed = thumb;
        if (touch.mouse.y < thumb.y || touch.mouse.y > thumb.y + length)
            gui->mouse.grabbed.y = touch.mouse.y - length / 2;
    }
    if (touch.held)
        scroll_to(area, (gui->mouse.grabbed.y + touch.mouse.y - gui->mouse.press.at.y - track.y) /
                            travel * furthest);
    if (gui->mouse.wheel && ley_gui_is_under_mouse(gui, area->rect)) {
        scroll_to(area, area->extent->offset - gui->mouse.wheel * NOTCH);
        gui->mouse.wheel = 0;
    }
    ley_canvas_fill(gui->frame.canvas, (ley_rect){thumb.x, track.y, thumb.width, track.height},
                    LEY_CORNER, 0x00000070);
    ley_canvas_fill(gui->frame.canvas, thumb, LEY_CORNER,
                    touch.hovered || touch.held ? LEY_INK_GOLD : 0x8E713BFF);
}

void ley_gui_end(ley_gui *gui)
{
    assert(gui->depth > 1);
    ley_area *area = ley_gui_top(gui);
    float height = area->reach - area->top;
    if (area->extent && fabsf(area->extent->height - height) > 0.5f) {
        area->extent->height = height;
        gui->unsettled = true;
    }
    if (area->extent && area->kind >= LEY_AREA_SCROLL && furthest_offset(area))
        scroll_bar(gui, area);
    *ley_canvas_brush(gui->frame.canvas) = area->outer_brush;
    gui->depth--;
    if (area->kind == LEY_AREA_GRID)
        ley_gui_next(gui, height);
}
