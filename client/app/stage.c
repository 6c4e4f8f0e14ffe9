#include "stage.h"

#include "dats.h"
#include "keys.h"
#include "pace.h"

#include <leyline/os.h>

/* Seconds that ACE holds an account after its goodbye, refusing the next run's login. */
#define ACCOUNT_RELEASE 2.5

static bool open_party(ley_stage *stage, const ley_options *options, ley_error *error)
{
    if (!options->server) {
        stage->server = ley_server_create(
            &(ley_server_desc){.assets = stage->assets, .seed = options->seed}, error);
        if (!stage->server)
            return false;
        snprintf(stage->address, sizeof stage->address, "127.0.0.1:%u",
                 ley_server_port(stage->server));
    }
    stage->party = ley_party_create(
        &(ley_party_desc){
            .assets = stage->assets,
            .server = options->server ? options->server : stage->address,
            .threads = stage->fast ? 0 : 1,
            .loss = options->loss,
        },
        error);
    return stage->party;
}

static bool open_screen(ley_stage *stage, const ley_options *options, ley_error *error)
{
    if (options->display == LEY_DISPLAY_HEADLESS)
        return true;
    stage->screen = ley_screen_open(options, stage->assets, error);
    if (!stage->screen)
        return false;
    stage->view = stage->screen->view;
    stage->renderer = stage->screen->renderer;
    return true;
}

bool ley_stage_open(ley_stage *stage, const ley_options *options, ley_error *error)
{
    *stage = (ley_stage){.assets = ley_dats_open(options, error), .fast = options->fast};
    if (!stage->assets || !open_party(stage, options, error) ||
        !open_screen(stage, options, error)) {
        ley_stage_close(stage, NULL);
        return false;
    }
    ley_quit_listen();
    stage->opened_at = ley_clock_now();
    return true;
}

static ley_session *followed_session(const ley_stage *stage)
{
    for (size_t i = 0; i < ley_party_count(stage->party); i++)
        if (ley_session_game(ley_party_member(stage->party, i)) == ley_view_game(stage->view))
            return ley_party_member(stage->party, i);
    return NULL;
}

static void take_input(ley_stage *stage)
{
    ley_session *session = followed_session(stage);
    for (SDL_Event event; ley_screen_poll(stage->screen, &event);)
        if (session)
            ley_keys_handle(stage->screen, session, &event);
}

bool ley_stage_frame(ley_stage *stage)
{
    if (stage->fast)
        stage->now += LEY_TICK;
    else
        stage->now = ley_pace(stage->opened_at + stage->now, ley_screen_period(stage->screen)) -
                     stage->opened_at;
    if (stage->screen)
        take_input(stage);
    if (stage->server)
        ley_server_step(stage->server, stage->now);
    ley_party_step(stage->party, stage->now);
    if (stage->screen)
        ley_screen_draw(stage->screen);
    return !ley_quit_requests();
}

/* With no picture to keep pace with, the practice server's wait for a log-out can be skipped.
 * Asking to quit once more gives up waiting for a real one. */
static void log_out(ley_stage *stage)
{
    int requests = ley_quit_requests();
    if (ley_party_is_over(stage->party))
        return;
    stage->fast = stage->server;
    ley_party_log_out(stage->party);
    while (!ley_party_is_over(stage->party) && ley_quit_requests() == requests)
        ley_stage_frame(stage);
    if (!stage->server && ley_quit_requests() == requests)
        ley_clock_sleep(ACCOUNT_RELEASE);
}

bool ley_stage_close(ley_stage *stage, ley_error *error)
{
    ley_screen_close(stage->screen);
    stage->screen = NULL;
    if (stage->party)
        log_out(stage);
    bool recorded = !stage->party || ley_party_finish_recordings(stage->party, error);
    ley_party_destroy(stage->party);
    if (stage->server)
        ley_server_destroy(stage->server);
    ley_dats_close(stage->assets);
    *stage = (ley_stage){0};
    return recorded;
}
