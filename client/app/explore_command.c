/* `leyline explore`: a free camera in a game with no server and no player. */
#include "commands.h"

#include "dats.h"
#include "pace.h"
#include "place.h"
#include "screen.h"

#include <leyline/os.h>

#define DEFAULT_PLACE "42.1N 33.6E" /* Holtburg, and the demo world's green */

typedef struct {
    ley_grounds *grounds;
    ley_game *game;
    ley_screen *screen;
    char caption[160];
} flight;

static void frame(flight *f, double now)
{
    ley_position at = ley_view_options_of(f->screen->view)->rig.position;
    ley_game_feed(f->game, &(ley_input){LEY_INPUT_FOCUS, .block = at.cell});
    for (ley_input ground; ley_game_ready_ground(f->game, &ground);)
        ley_game_feed(f->game, &ground);
    ley_game_feed(f->game, &(ley_input){LEY_INPUT_FRAME, .now = now});
    ley_grounds_trim(f->grounds);
    snprintf(f->caption, sizeof f->caption,
             "%08X  %.1f %.1f %.1f      W X fly   Z C slide   A D or right mouse turn   Shift fast "
             "  [ ] time of day",
             at.cell, at.frame.origin.x, at.frame.origin.y, at.frame.origin.z);
    ley_screen_draw(f->screen);
}

static void fly(flight *f, double hour)
{
    ley_view_options *view = ley_view_options_of(f->screen->view);
    double began = ley_clock_now(), now = began;
    f->screen->caption = f->caption;
    ley_quit_listen();
    while (!ley_quit_requests()) {
        now = ley_pace(now, ley_screen_period(f->screen));
        for (SDL_Event event; ley_screen_poll(f->screen, &event);) {
            SDL_Scancode key = event.type == SDL_KEYDOWN ? event.key.keysym.scancode : 0;
            if (key == SDL_SCANCODE_ESCAPE)
                ley_quit_ask();
            view->clock_shift +=
                hour * ((key == SDL_SCANCODE_RIGHTBRACKET) - (key == SDL_SCANCODE_LEFTBRACKET));
        }
        frame(f, now - began);
    }
}

static bool explore(const ley_options *options, ley_assets *assets, ley_position start,
                    ley_error *error)
{
    flight f = {.screen = ley_screen_open(options, assets, error)};
    if (!f.screen)
        return false;
    f.grounds = ley_grounds_create(assets, options->screenshot ? 0 : 1);
    f.game =
        ley_game_create(&(ley_game_desc){.assets = assets, .grounds = f.grounds, .watching = true});
    ley_view_follow(f.screen->view, f.game);
    ley_view_options *view = ley_view_options_of(f.screen->view);
    view->rig.mode = LEY_RIG_FREE;
    view->rig.position = start;
    ley_view_set_hour(f.screen->view, options->hour);

    if (options->screenshot)
        frame(&f, 0);
    else
        fly(&f, ley_assets_region(assets)->calendar.day_length / 24);
    bool done = !options->screenshot ||
                ley_renderer_save_png(f.screen->renderer, options->screenshot, error);
    ley_screen_close(f.screen);
    ley_game_destroy(f.game);
    ley_grounds_destroy(f.grounds);
    return done;
}

bool ley_explore_command(const ley_options *options, ley_error *error)
{
    char place[64]; /* coordinates come as one word or two */
    snprintf(place, sizeof place, "%s%s",
             options->operand_count ? options->operands[0] : DEFAULT_PLACE,
             options->operand_count > 1 ? options->operands[1] : "");
    ley_position start;
    ley_assets *assets = ley_dats_open(options, error);
    bool done = assets && ley_place_find(assets, place, &start, error) &&
                explore(options, assets, start, error);
    ley_dats_close(assets);
    return done;
}
