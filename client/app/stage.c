#include "stage.h"

#include "dats.h"
#include "pace.h"
#include "usher.h"

#include <leyline/os.h>

/* Seconds that ACE holds an account after its goodbye, refusing the next run's login. */
#define ACCOUNT_RELEASE 2.5

static bool open_party(ley_stage *stage, const ley_options *options, ley_error *error)
{
    if (options->server) {
        snprintf(stage->address, sizeof stage->address, "%s", options->server);
    } else {
        stage->server = ley_server_create(
            &(ley_server_desc){.assets = stage->assets, .seed = options->seed}, error);
        if (!stage->server)
            return false;
        snprintf(stage->address, sizeof stage->address, "127.0.0.1:%u",
                 ley_server_port(stage->server));
    }
    ley_log("the server is %s", stage->address);
    stage->party = ley_party_create(
        &(ley_party_desc){
            .assets = stage->assets,
            .server = stage->address,
            .address = options->address,
            .threads = stage->fast ? 0 : 1,
            .faults = options->faults,
        },
        error);
    return stage->party;
}

bool ley_stage_enter_world(ley_stage *stage, const ley_options *options, ley_error *error)
{
    stage->assets = ley_dats_open(options, error);
    if (!stage->assets || !open_party(stage, options, error)) {
        ley_stage_leave_world(stage);
        return false;
    }
    /* Opening took a while, which must not count against the first login. */
    if (stage->opened_at)
        stage->now = ley_clock_now() - stage->opened_at;
    ley_party_step(stage->party, stage->now);
    return true;
}

void ley_stage_leave_world(ley_stage *stage)
{
    ley_party_destroy(stage->party);
    if (stage->server)
        ley_server_destroy(stage->server);
    ley_dats_close(stage->assets);
    stage->party = NULL;
    stage->server = NULL;
    stage->assets = NULL;
}

static void step_world(ley_stage *stage)
{
    if (stage->server)
        ley_server_step(stage->server, stage->now);
    if (stage->party)
        ley_party_step(stage->party, stage->now);
}

static void keep_going(void *context)
{
    ley_stage *stage = context;
    stage->now = ley_clock_now() - stage->opened_at;
    step_world(stage);
}

static bool open_screen(ley_stage *stage, ley_error *error)
{
    if (stage->options->display == LEY_DISPLAY_HEADLESS)
        return true;
    stage->usher = ley_usher_open(stage, error);
    if (stage->usher && !stage->fast)
        stage->screen->keeper = ley_keeper_create(keep_going, stage);
    return stage->usher;
}

bool ley_stage_open(ley_stage *stage, const ley_options *options, ley_error *error)
{
    *stage = (ley_stage){.options = options, .fast = options->fast};
    if (!(options->asks || ley_stage_enter_world(stage, options, error)) ||
        !open_screen(stage, error)) {
        ley_stage_close(stage, NULL);
        return false;
    }
    ley_quit_listen();
    stage->opened_at = ley_clock_now();
    return true;
}

bool ley_stage_frame(ley_stage *stage)
{
    if (stage->fast)
        stage->now += LEY_TICK;
    else
        ley_pace(stage->opened_at + stage->now, ley_screen_period(stage->screen));
    if (stage->usher)
        ley_usher_listen(stage->usher);
    if (!stage->fast) /* only now, since the keeper may have moved it on meanwhile */
        stage->now = ley_clock_now() - stage->opened_at;
    step_world(stage);
    if (stage->usher)
        ley_usher_draw(stage->usher);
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
    if (stage->screen)
        ley_keeper_destroy(stage->screen->keeper);
    ley_usher_close(stage->usher);
    stage->usher = NULL;
    if (stage->party)
        log_out(stage);
    bool recorded = !stage->party || ley_party_finish_recordings(stage->party, error);
    ley_stage_leave_world(stage);
    *stage = (ley_stage){0};
    return recorded;
}
