/* The map: north up, dragged to pan and wheeled to zoom. */
#include "chart.h"
#include "windows.h"

#include <leyline/patches.h>
#include <leyline/radar.h>

#define UNCHARTED 0x101C26FFu
#define WORLD_SIDE (LEY_WORLD_BLOCKS * LEY_BLOCK_SIZE)

typedef struct {
    ley_chart chart;
    uint64_t patches; /* the digest of those that the chart was painted with */
    int zoom;
    bool roaming;     /* otherwise it follows the player */
    ley_point centre; /* metres east and north of the world's corner */
} map;

static float metres_a_point(const map *m)
{
    return LEY_BLOCK_SIZE * (float)(1 << m->zoom) / LEY_CHART_TILE;
}

static ley_point from_corner(ley_position position)
{
    vec3s at = glms_vec3_add(ley_block_offset(0, position.cell), position.frame.origin);
    return (ley_point){at.x, at.y};
}

static ley_point on_screen(const map *m, ley_rect view, ley_point metres)
{
    ley_point middle = ley_rect_centre(view);
    return (ley_point){middle.x + (metres.x - m->centre.x) / metres_a_point(m),
                       middle.y - (metres.y - m->centre.y) / metres_a_point(m)};
}

static void draw_land(ley_desk *desk, map *m, ley_rect view)
{
    ley_canvas *canvas = ley_gui_canvas(desk->gui);
    float side = metres_a_point(m) * LEY_CHART_TILE;
    int middle_x = (int)(m->centre.x / side), middle_y = (int)(m->centre.y / side);
    int reach_x = (int)(view.width / 2) / LEY_CHART_TILE + 1;
    int reach_y = (int)(view.height / 2) / LEY_CHART_TILE + 1;
    ley_point corner =
        on_screen(m, view, (ley_point){(float)middle_x * side, (float)middle_y * side});
    if (!desk->status.patches_due && m->patches != ley_patches_digest(desk->assets)) {
        m->patches = ley_patches_digest(desk->assets);
        ley_chart_free(&m->chart);
    }
    ley_chart_begin_frame(&m->chart, (size_t)(2 * reach_x + 1) * (size_t)(2 * reach_y + 1));
    ley_canvas_fill(canvas, view, 0, UNCHARTED);
    for (int y = reach_y; y >= -reach_y; y--)
        for (int x = -reach_x; x <= reach_x; x++) {
            ley_picture picture;
            ley_rect rect = {roundf(corner.x) + (float)(x * LEY_CHART_TILE),
                             roundf(corner.y) - (float)((y + 1) * LEY_CHART_TILE), LEY_CHART_TILE,
                             LEY_CHART_TILE};
            if (ley_chart_tile(&m->chart, desk->assets, m->zoom, middle_x + x, middle_y + y,
                               &picture))
                ley_canvas_picture(canvas, rect, picture, LEY_UNTINTED);
        }
}

static void zoom_out(map *m, int steps)
{
    m->zoom = (int)glm_clamp((float)(m->zoom + steps), 0, LEY_CHART_ZOOMS - 1);
}

static void steer(map *m, const ley_touch *touch)
{
    if (touch->held && (touch->moved.x != 0 || touch->moved.y != 0)) {
        m->roaming = true;
        m->centre.x = glm_clamp(m->centre.x - touch->moved.x * metres_a_point(m), 0, WORLD_SIDE);
        m->centre.y = glm_clamp(m->centre.y + touch->moved.y * metres_a_point(m), 0, WORLD_SIDE);
    }
    zoom_out(m, (touch->wheel < 0) - (touch->wheel > 0));
}

static void draw_pointer_coordinates(ley_gui *gui, const map *m, ley_rect view, ley_point mouse)
{
    ley_point middle = ley_rect_centre(view);
    ley_position under = {.cell = 1, .frame = LEY_FRAME_IDENTITY};
    under.frame.origin.x = m->centre.x + (mouse.x - middle.x) * metres_a_point(m);
    under.frame.origin.y = m->centre.y - (mouse.y - middle.y) * metres_a_point(m);
    ley_point foot = {middle.x, view.y + view.height - LEY_LINE};
    if (ley_position_settle_outdoors(&under))
        ley_gui_stamp(gui, foot, ley_coordinates_of(under.cell, ley_gui_arena(gui)));
}

static void draw_controls(ley_gui *gui, map *m, const ley_position *here)
{
    ley_gui_columns(gui, 0, 84, 32, 32);
    ley_gui_label(gui,
                  here ? ley_gui_format(gui, "You are at %s",
                                        ley_coordinates_of(here->cell, ley_gui_arena(gui)))
                       : "You are underground",
                  .height = LEY_ROW);
    if (ley_gui_button(gui, "Find me", .disabled = !m->roaming || !here))
        m->roaming = false;
    if (ley_gui_button(gui, "−", .tip = "Zoom out", .disabled = m->zoom == LEY_CHART_ZOOMS - 1))
        zoom_out(m, 1);
    if (ley_gui_button(gui, "+", .tip = "Zoom in", .disabled = m->zoom == 0))
        zoom_out(m, -1);
}

static void draw(ley_desk *desk, void *state)
{
    map *m = state;
    ley_gui *gui = desk->gui;
    ley_position here = {0};
    bool on_map = ley_game_map_position(desk->game, &here);
    draw_controls(gui, m, on_map ? &here : NULL);
    if (on_map && !m->roaming)
        m->centre = from_corner(here);
    else if (m->centre.x == 0 && m->centre.y == 0 && !m->roaming)
        m->centre = (ley_point){WORLD_SIDE / 2, WORLD_SIDE / 2};

    ley_rect view = ley_gui_next(gui, LEY_REST);
    ley_touch touch = ley_gui_area(gui, view, "Land");
    steer(m, &touch);
    ley_canvas *canvas = ley_gui_canvas(gui);
    ley_brush brush = *ley_canvas_brush(canvas);
    ley_canvas_brush(canvas)->clip = ley_rect_meet(brush.clip, view);
    draw_land(desk, m, view);
    if (on_map)
        ley_draw_player_mark(canvas, on_screen(m, view, from_corner(here)),
                             ley_heading_of(here.frame.rotation), 7);
    ley_canvas_border(canvas, view, 0, 1, LEY_BRASS_DARK);
    *ley_canvas_brush(canvas) = brush;
    if (touch.hovered)
        draw_pointer_coordinates(gui, m, view, touch.mouse);
}

static void free_map(void *state)
{
    ley_chart_free(&((map *)state)->chart);
}

const ley_desk_window ley_map_window = {
    .gui = {"map", "Map", LEY_WINDOW_FRAMED, LEY_PLACE_WIDE, 360, 240},
    .key = "F10",
    .symbol = "⚑",
    .state_size = sizeof(map),
    .draw = draw,
    .free = free_map,
};
