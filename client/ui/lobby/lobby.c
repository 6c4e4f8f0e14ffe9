/* The screens between logging in and the world: what they share, and the wait for the server. */
#include "screens.h"

#include <leyline/random.h>

#include <math.h>

#define STARLIGHT 0xDCE6FFB0u
#define SKY_TOP 0x0B1020FFu
#define SKY_BOTTOM 0x241A12FFu

const char *ley_list_more(ley_gui *gui, const char *list, const char *item)
{
    return list ? ley_gui_format(gui, "%s, %s", list, item) : item;
}

void ley_lobby_begin_pane(ley_gui *gui, const char *name)
{
    ley_gui_begin_scroll(gui, name, LEY_REST);
    ley_gui_next(gui, LEY_GAP);
    ley_gui_columns(gui, LEY_MARGIN, 0, LEY_MARGIN);
    ley_gui_next(gui, LEY_GAP);
    ley_gui_begin_group(gui, 0);
}

void ley_lobby_end_pane(ley_gui *gui)
{
    ley_gui_end(gui);
    ley_gui_next(gui, LEY_GAP);
    ley_gui_end(gui);
}

/* Stars, thinning toward the glow at the foot of the screen. */
static void draw_sky(ley_canvas *canvas)
{
    enum { STARS = 140 };
    ley_rect sky = ley_canvas_brush(canvas)->clip;
    ley_canvas_gradient(canvas, sky, 0, SKY_TOP, SKY_BOTTOM);
    ley_random random = {0};
    for (int i = 0; i < STARS; i++) {
        float across = ley_random_between(&random, 0, 1), down = ley_random_between(&random, 0, 1);
        float glow = ley_random_between(&random, 0, 1) * (1 - down);
        ley_point at = {sky.x + across * sky.width, sky.y + down * sky.height};
        ley_canvas_disc(canvas, at, 0.6f + glow,
                        ley_colour_mix(STARLIGHT & ~0xFFu, STARLIGHT, glow));
    }
}

void ley_lobby_begin_page(ley_gui *gui, float width, const char *title)
{
    draw_sky(ley_gui_canvas(gui));
    ley_rect room = ley_rect_inset(ley_gui_room(gui), LEY_MARGIN);
    ley_rect page = {.width = fminf(width, room.width), .height = fminf(680, room.height)};
    page.x = room.x + (room.width - page.width) / 2;
    page.y = room.y + (room.height - page.height) / 2;
    ley_gui_begin_at(gui, page);
    ley_gui_label(gui, title, .size = 32, .height = 40, .title = true, .align = LEY_CENTRE,
                  .colour = LEY_INK_GOLD);
}

static bool is_waiting(ley_desk *desk, void *state)
{
    (void)state;
    if (!desk->game || desk->status.phase > LEY_PHASE_CHOOSING)
        return false;
    ley_roster roster = ley_game_roster(desk->game);
    return !roster.open && !roster.watched;
}

/* A light runs along a row of beads. */
static void draw_beads(ley_desk *desk)
{
    enum { BEADS = 7, SPACING = 22 };
    ley_point middle = ley_rect_centre(ley_gui_next(desk->gui, LEY_SLOT));
    for (int i = 0; i < BEADS; i++) {
        float glow = (float)pow(0.5 + 0.5 * sin(4 * desk->now - 0.7 * i), 3);
        ley_point at = {middle.x + (float)(2 * i + 1 - BEADS) * SPACING / 2, middle.y};
        ley_canvas_disc(ley_gui_canvas(desk->gui), at, 3 + 2 * glow,
                        ley_colour_mix(LEY_BRASS_DARK, LEY_INK_GOLD, glow));
    }
}

static void draw_waiting(ley_desk *desk, void *state)
{
    (void)state;
    ley_gui *gui = desk->gui;
    ley_roster roster = ley_game_roster(desk->game);
    const char *doing = desk->status.phase == LEY_PHASE_CONNECTING ? "Connecting…"
                        : roster.busy                              ? "Entering the world…"
                                                                   : "Fetching your characters…";
    ley_lobby_begin_page(gui, 520, roster.world);
    ley_gui_next(gui, ley_gui_room(gui).height * 0.3f);
    ley_gui_label(gui, doing, .size = 26, .height = LEY_SLOT, .title = true, .align = LEY_CENTRE);
    draw_beads(desk);
    ley_gui_columns(gui, 0, 140, 0);
    ley_gui_next(gui, LEY_BIG_BUTTON);
    if (ley_gui_button(gui, "Cancel", .height = LEY_BIG_BUTTON))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_LOG_OUT});
    ley_gui_next(gui, LEY_BIG_BUTTON);
    ley_gui_end(gui);
}

static const ley_desk_window waiting_screen = {
    .gui = {"connecting", "Connecting", LEY_WINDOW_SCREEN},
    .anywhere = true,
    .wanted = is_waiting,
    .draw = draw_waiting,
};

static const ley_desk_action actions[] = {
    {"list_up", "The character above", "Up", ley_list_move, .argument = -1, .anywhere = true},
    {"list_down", "The character below", "Down", ley_list_move, .argument = 1, .anywhere = true},
    {"list_enter", "Enter the world", "Return", ley_list_enter, .anywhere = true},
};

const ley_desk_family ley_lobby_windows = {
    .label = "The character list",
    .windows =
        (const ley_desk_window *const[]){&waiting_screen, &ley_list_screen, &ley_creation_screen,
                                         &ley_barber_window, &ley_patching_window, NULL},
    .actions = actions,
    .action_count = LEY_COUNT(actions),
};
