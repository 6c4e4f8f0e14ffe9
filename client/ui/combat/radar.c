/* The radar: the player in the middle, facing up. */
#include "windows.h"

#include <leyline/radar.h>
#include <leyline/target.h>

#define RIM 14.0f   /* points, for the compass's letters */
#define BLIP 3.0f   /* points from a blip's centre to its edge */
#define RING 7.0f   /* the radius of the ring around the target */
#define STOREY 5.0f /* metres above or below, from which a blip is dimmed */
#define FACE 0x0A120EC8u
#define RINGS 0x7FA88A30u

typedef struct {
    ley_point centre;
    float radius;  /* points, inside the rim */
    float heading; /* degrees */
} dial;

/* The point so far from `from`, that many degrees clockwise from up. */
static ley_point toward(ley_point from, float degrees, float distance)
{
    return (ley_point){from.x + distance * sinf(glm_rad(degrees)),
                       from.y - distance * cosf(glm_rad(degrees))};
}

static ley_rect square(ley_point centre, float radius)
{
    return (ley_rect){centre.x - radius, centre.y - radius, 2 * radius, 2 * radius};
}

static void draw_arrowhead(ley_canvas *canvas, ley_point at, float heading, float size,
                           ley_colour colour)
{
    ley_canvas_triangle(canvas, toward(at, heading, size), toward(at, heading + 140, size),
                        toward(at, heading - 140, size), colour);
}

void ley_draw_player_mark(ley_canvas *canvas, ley_point at, float heading, float size)
{
    draw_arrowhead(canvas, at, heading, size * 1.5f, LEY_SHADE);
    draw_arrowhead(canvas, at, heading, size, LEY_INK_GOOD);
}

static void draw_face(ley_gui *gui, dial d)
{
    static const char *const points[] = {"N", "E", "S", "W"};
    ley_canvas *canvas = ley_gui_canvas(gui);
    float outer = d.radius + RIM;
    ley_canvas_disc(canvas, d.centre, outer, FACE);
    ley_canvas_border(canvas, square(d.centre, outer), outer, RIM, LEY_WELL);
    ley_canvas_border(canvas, square(d.centre, outer), outer, 1.5f, LEY_BRASS);
    ley_canvas_border(canvas, square(d.centre, d.radius), d.radius, 1, LEY_BRASS_DARK);
    ley_canvas_border(canvas, square(d.centre, d.radius / 2), d.radius / 2, 1, RINGS);
    for (size_t i = 0; i < LEY_COUNT(points); i++) {
        float degrees = 90 * (float)i - d.heading;
        ley_canvas_line(canvas, d.centre, toward(d.centre, degrees, d.radius), 1, RINGS);
        ley_gui_stamp(gui, toward(d.centre, degrees, d.radius + RIM / 2), points[i],
                      .size = LEY_SMALL_TEXT, .colour = i ? LEY_INK_DIM : LEY_INK_GOLD);
    }
}

static void draw_blip(ley_canvas *canvas, const ley_blip *blip, ley_point at)
{
    ley_colour colour =
        ley_colour_mix(blip->colour, 0xFF, fabsf(blip->offset.z) < STOREY ? 0 : 0.35f);
    if (blip->shape == LEY_BLIP_BOX) {
        ley_canvas_border(canvas, square(at, BLIP), 0, 1.5f, colour);
    } else if (blip->shape == LEY_BLIP_LEADER || blip->shape == LEY_BLIP_FELLOW) {
        draw_arrowhead(canvas, at, blip->shape == LEY_BLIP_LEADER ? 0 : 180, BLIP + 1.5f, colour);
    } else {
        float x = blip->shape == LEY_BLIP_SALTIRE ? BLIP * GLM_SQRT1_2f : 0, y = x > 0 ? x : BLIP;
        ley_canvas_line(canvas, (ley_point){at.x + x, at.y - y}, (ley_point){at.x - x, at.y + y}, 2,
                        colour);
        ley_canvas_line(canvas, (ley_point){at.x + y, at.y + x}, (ley_point){at.x - y, at.y - x}, 2,
                        colour);
    }
}

static void draw_blips(ley_desk *desk, dial d, const ley_radar *radar)
{
    ley_canvas *canvas = ley_gui_canvas(desk->gui);
    uint32_t target = ley_game_target(desk->game).guid;
    ley_point north =
        toward((ley_point){0}, -d.heading, d.radius / radar->range); /* a metre of it */
    for (const ley_blip *blip = radar->blips; blip < radar->blips + radar->blip_count; blip++) {
        ley_point at = {d.centre.x + blip->offset.y * north.x - blip->offset.x * north.y,
                        d.centre.y + blip->offset.y * north.y + blip->offset.x * north.x};
        uint32_t guid = blip->object->guid;
        draw_blip(canvas, blip, at);
        if (guid == target)
            ley_canvas_border(canvas, square(at, RING), RING, 1, LEY_INK);
        if (ley_gui_area(desk->gui, square(at, BLIP + 1), blip->object->name, .id = guid,
                         .tip = blip->object->name)
                .clicked)
            ley_desk_send(desk, (ley_command){LEY_COMMAND_SELECT, .guid = guid});
    }
}

static void draw(ley_desk *desk, void *state)
{
    (void)state;
    ley_gui *gui = desk->gui;
    ley_radar radar = ley_game_radar(desk->game, ley_gui_arena(gui));
    if (!radar.centre.cell)
        return;
    ley_rect room = ley_gui_room(gui);
    float radius = fminf(room.width, room.height - LEY_LINE) / 2;
    dial d = {
        .centre = {room.x + room.width / 2, room.y + radius},
        .radius = radius - RIM,
        .heading = ley_heading_of(radar.centre.frame.rotation),
    };
    draw_face(gui, d);
    ley_draw_player_mark(ley_gui_canvas(gui), d.centre, 0, BLIP + 1);
    draw_blips(desk, d, &radar);
    ley_position here;
    if (ley_sheet_option(desk->game, LEY_OPTION_COORDINATES) &&
        ley_game_map_position(desk->game, &here))
        ley_gui_stamp(gui, toward(d.centre, 180, radius + LEY_LINE / 2),
                      ley_coordinates_of(here.cell, ley_gui_arena(gui)));
}

const ley_desk_window ley_radar_window = {
    .gui = {"radar", "Radar", LEY_WINDOW_BARE, LEY_PLACE_RADAR, 126, 138},
    .draw = draw,
};
