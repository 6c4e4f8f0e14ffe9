/* `leyline explore`: a free camera in a game with no server and no player. */
#include "commands.h"

#include "dats.h"
#include "flight.h"
#include "pace.h"
#include "place.h"

#include <leyline/os.h>

#define DEFAULT_PLACE "42.1N 33.6E" /* Holtburg, and the demo world's green */

static void frame(ley_flight *flight, ley_screen *screen, double now)
{
    ley_flight_step(flight, now);
    ley_position at = ley_view_options_of(screen->view)->rig.position;
    char caption[160];
    snprintf(caption, sizeof caption,
             "%08X  %.1f %.1f %.1f      W X fly   Z C slide   A D or right mouse turn   Shift fast "
             "  [ ] time of day",
             at.cell, at.frame.origin.x, at.frame.origin.y, at.frame.origin.z);
    screen->caption = screen->is_live ? caption : NULL;
    ley_screen_draw(screen);
    screen->caption = NULL;
}

static void fly(ley_flight *flight, ley_screen *screen, double hour)
{
    ley_view_options *view = ley_view_options_of(screen->view);
    double began = ley_clock_now(), now = began;
    ley_quit_listen();
    while (!ley_quit_requests()) {
        now = ley_pace(now, ley_screen_period(screen));
        for (SDL_KeyboardEvent pressed; ley_screen_poll(screen, &pressed);) {
            SDL_Scancode key = pressed.keysym.scancode;
            if (key == SDL_SCANCODE_ESCAPE)
                ley_quit_ask();
            view->clock_shift +=
                hour * ((key == SDL_SCANCODE_RIGHTBRACKET) - (key == SDL_SCANCODE_LEFTBRACKET));
        }
        frame(flight, screen, now - began);
    }
}

static bool explore(const ley_options *options, ley_assets *assets, ley_position start,
                    ley_error *error)
{
    ley_screen *screen = ley_screen_open(options, assets, error);
    if (!screen)
        return false;
    ley_flight flight = ley_flight_begin(screen, start, options->hour);
    if (options->screenshot)
        frame(&flight, screen, 0);
    else
        fly(&flight, screen, ley_assets_region(assets)->calendar.day_length / 24);
    bool done =
        !options->screenshot || ley_renderer_save_png(screen->renderer, options->screenshot, error);
    ley_flight_end(&flight);
    ley_screen_close(screen);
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
