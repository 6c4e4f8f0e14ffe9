/* Playing: by keyboard, by script, or just long enough for a picture. */
#include "commands.h"

#include "screen.h"
#include "stage.h"

#include <leyline/script.h>

#define SETTLE_TIME 1.0 /* seconds in the world before a picture, for the neighbours to arrive */
#define HINT_TIME 25.0  /* seconds */

static const char hint[] = "W X run   A D turn   Z C sidestep   Space jump   Q autorun   R use   "
                           "Enter chat   right mouse look";

static ley_login login_of(const ley_options *options)
{
    ley_login login = options->login;
    if (options->demo) {
        login.account = login.account ? login.account : "wanderer";
        login.password = login.password ? login.password : "practice";
    }
    return login;
}

static bool play(ley_stage *stage, const ley_options *options, ley_error *error)
{
    ley_login login = login_of(options);
    ley_session *session = ley_party_join(stage->party, &login, options->record, error);
    if (!session)
        return false;
    if (stage->view)
        ley_view_follow(stage->view, ley_session_game(session));

    double played = 0, before = 0;
    while (ley_stage_frame(stage)) {
        ley_phase phase = ley_game_status_of(ley_session_game(session)).phase;
        if (phase == LEY_PHASE_OVER)
            break;
        played += phase == LEY_PHASE_PLAYING ? stage->now - before : 0;
        before = stage->now;
        if (options->screenshot && played > SETTLE_TIME)
            return ley_renderer_save_png(stage->renderer, options->screenshot, error);
        if (stage->screen && stage->screen->shown && !options->screenshot)
            stage->screen->caption = played > 0 && played < HINT_TIME ? hint : NULL;
    }
    const char *failure = ley_session_failure(session);
    return !failure || ley_fail(error, "%s", failure);
}

static bool run_script(ley_stage *stage, const ley_options *options, ley_error *error)
{
    ley_script *script = ley_script_open(
        &(ley_script_desc){
            .path = options->script,
            .party = stage->party,
            .view = stage->view,
            .renderer = stage->renderer,
            .login = login_of(options),
            .recording = options->record,
            .folder = options->out_folder,
            .output = stdout,
        },
        error);
    if (!script)
        return false;
    ley_script_state state = LEY_SCRIPT_RUNNING;
    while (state == LEY_SCRIPT_RUNNING && ley_stage_frame(stage))
        state = ley_script_step(script, stage->now, error);
    ley_script_close(script);
    if (state == LEY_SCRIPT_RUNNING)
        return ley_fail(error, "%s was interrupted", options->script);
    return state == LEY_SCRIPT_DONE;
}

bool ley_play_command(const ley_options *options, ley_error *error)
{
    ley_stage stage;
    if (!ley_stage_open(&stage, options, error))
        return false;
    bool done = options->script ? run_script(&stage, options, error) : play(&stage, options, error);
    return ley_stage_close(&stage, done ? error : NULL) && done;
}
