/* `leyline replay`: the player's controls around a ley_replay. */
#include "commands.h"

#include "dats.h"
#include "pace.h"
#include "screen.h"

#include <leyline/os.h>
#include <leyline/replay.h>

#include <inttypes.h>

#define SEEK_STEP 10.0     /* seconds */
#define LONGEST_FRAME 0.25 /* seconds; after a stall the replay goes on from where it was */

typedef struct {
    ley_replay *replay;
    ley_screen *screen;
    double time; /* where it should be, in seconds */
    double speed;
    bool paused;
    char caption[256];
} deck;

static bool seek(deck *d, double time, ley_error *error)
{
    d->time = fmax(time, 0);
    if (d->time >= ley_replay_status_of(d->replay).time)
        return true;
    bool rewound = ley_replay_rewind(d->replay, error);
    ley_view_follow(d->screen->view, ley_replay_game(d->replay));
    ley_screen_brief(d->screen);
    return rewound;
}

static bool take_key(deck *d, const SDL_KeyboardEvent *event, ley_error *error)
{
    SDL_Keycode key = event->keysym.sym;
    if (event->repeat && (key == SDLK_SPACE || key == SDLK_f)) /* these toggle */
        return true;
    switch (key) {
    case SDLK_ESCAPE:
        ley_quit_ask();
        break;
    case SDLK_SPACE:
        d->paused = !d->paused;
        break;
    case SDLK_PERIOD:
        d->paused = true;
        ley_replay_run_to(d->replay, d->time); /* a seek may have come in the same frame */
        ley_replay_step(d->replay);
        d->time = ley_replay_status_of(d->replay).time;
        break;
    case SDLK_UP:
    case SDLK_DOWN:
        d->speed = fmin(fmax(d->speed * (key == SDLK_UP ? 2 : 0.5), 1.0 / 16), 16);
        break;
    case SDLK_LEFT:
    case SDLK_RIGHT:
        return seek(d, d->time + (key == SDLK_RIGHT ? SEEK_STEP : -SEEK_STEP), error);
    case SDLK_HOME:
        return seek(d, 0, error);
    case SDLK_f:
        ley_view_toggle_free(d->screen->view);
        break;
    default:
        break;
    }
    return true;
}

static void draw(deck *d)
{
    ley_replay_status status = ley_replay_status_of(d->replay);
    const char *state = status.ended   ? "ended"
                        : d->paused    ? "paused"
                        : status.exact ? "replaying"
                                       : "watching";
    snprintf(d->caption, sizeof d->caption,
             "%d:%05.2f  frame %" PRIu64
             "  ×%g  %s      Space pause   . step   ↑↓ speed   ←→ seek   F free camera",
             (int)(status.time / 60), fmod(status.time, 60), status.frames, d->speed, state);
    d->screen->caption = d->caption;
    ley_screen_draw(d->screen);
}

/* A window stays open at the end, so that one can go back. */
static bool show(deck *d, ley_error *error)
{
    double before = ley_clock_now();
    while (!ley_quit_requests() &&
           (d->screen->window.shown || !ley_replay_status_of(d->replay).ended)) {
        double now = ley_pace(before, ley_screen_period(d->screen));
        if (!d->paused)
            d->time += fmin(now - before, LONGEST_FRAME) * d->speed;
        before = now;
        for (SDL_KeyboardEvent pressed; ley_screen_poll(d->screen, &pressed);)
            if (!take_key(d, &pressed, error))
                return false;
        ley_replay_run_to(d->replay, d->time);
        double reached = ley_replay_status_of(d->replay).time;
        if (reached < d->time || reached > d->time + SEEK_STEP) /* it ended, or skipped a silence */
            d->time = reached;
        draw(d);
    }
    return true;
}

static bool in_world(const ley_replay *replay)
{
    ley_game_status status = ley_game_status_of(ley_replay_game(replay));
    ley_body_report body;
    return status.phase == LEY_PHASE_PLAYING &&
           ley_body_inspect(ley_game_physics(ley_replay_game(replay)), status.player, &body) &&
           !(body.state & LEY_STATE_HIDDEN);
}

static bool photograph(deck *d, const char *path, ley_error *error)
{
    ley_replay_run_to(d->replay, d->time);
    while (!in_world(d->replay))
        if (!ley_replay_step(d->replay))
            return ley_fail(
                error, "no character is in the world from %g s on, so there is no picture to take",
                d->time);
    ley_screen_draw(d->screen);
    return ley_renderer_save_png(d->screen->renderer, path, error);
}

static bool present(ley_replay *replay, const ley_options *options, ley_assets *assets,
                    ley_error *error)
{
    deck d = {replay, ley_screen_open(options, assets, error), .time = options->seek, .speed = 1};
    if (!d.screen)
        return false;
    ley_view_follow(d.screen->view, ley_replay_game(replay));
    bool done = options->screenshot ? photograph(&d, options->screenshot, error) : show(&d, error);
    ley_screen_close(d.screen);
    return done;
}

static bool run(ley_replay *replay, const ley_options *options, ley_assets *assets,
                ley_error *error)
{
    const char *path = options->operands[0];
    ley_replay_status status = ley_replay_status_of(replay);
    if (status.why_watched)
        fprintf(stderr, "leyline: %s is watched rather than replayed exactly, because %s\n", path,
                status.why_watched);
    ley_quit_listen();
    if (options->display == LEY_DISPLAY_HEADLESS) {
        while (!ley_quit_requests() && ley_replay_step(replay))
            continue;
    } else if (!present(replay, options, assets, error)) {
        return false;
    }

    status = ley_replay_status_of(replay);
    if (status.failure)
        return ley_fail(error, "%s", status.failure);
    if (status.cut)
        fprintf(stderr, "leyline: %s is cut short or damaged after %.1f s\n", path, status.time);
    ley_game_status game = ley_game_status_of(ley_replay_game(replay));
    printf("%s %" PRIu64 " frames, %.1f s: %" PRIu64 " messages, %" PRIu64 " unknown, %" PRIu64
           " bad; state %016" PRIX64 "\n",
           status.exact ? "replayed" : "watched", status.frames, status.time, game.messages,
           game.unknown_messages, game.bad_messages, ley_game_hash(ley_replay_game(replay)));
    return true;
}

bool ley_replay_command(const ley_options *options, ley_error *error)
{
    ley_assets *assets = ley_dats_open(options, error);
    ley_replay *replay = assets ? ley_replay_open(options->operands[0], assets, error) : NULL;
    bool done = replay && run(replay, options, assets, error);
    ley_replay_close(replay);
    ley_dats_close(assets);
    return done;
}
