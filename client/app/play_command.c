/* Playing: by keyboard, by script, or just long enough for a picture. */
#include "commands.h"

#include "search.h"
#include "usher.h"

#include <leyline/lobby.h>
#include <leyline/os.h>
#include <leyline/script.h>

#include <strings.h>

#define SETTLE_TIME 1.0 /* seconds in the world before a picture, for the neighbours to arrive */

/* Until the player quits, which is a failure only if the link had been lost. */
static bool host(ley_stage *stage, ley_error *error)
{
    ley_usher_host(stage->usher);
    while (ley_stage_frame(stage))
        continue;
    const ley_session *session = stage->screen->session;
    const char *failure = session ? ley_session_failure(session) : NULL;
    return !failure || ley_fail(error, "%s", failure);
}

static bool ask(ley_stage *stage, const ley_options *options, ley_error *error)
{
    if (!options->screenshot)
        return host(stage, error);
    ley_stage_frame(stage);
    return ley_renderer_save_png(stage->screen->renderer, options->screenshot, error);
}

/* A login from flags that fails ends the program, so that a launcher can tell. */
static bool play(ley_stage *stage, const ley_options *options, ley_error *error)
{
    ley_session *session = ley_party_join(stage->party, &options->login, options->record, error);
    if (!session)
        return false;
    if (stage->screen)
        ley_view_follow(stage->screen->view, ley_session_game(session));

    double played = 0, before = 0;
    while (ley_stage_frame(stage)) {
        ley_phase phase = ley_game_status_of(ley_session_game(session)).phase;
        if (phase == LEY_PHASE_OVER)
            break;
        played += phase == LEY_PHASE_PLAYING ? stage->now - before : 0;
        before = stage->now;
        if (options->screenshot && played > SETTLE_TIME)
            return ley_renderer_save_png(stage->screen->renderer, options->screenshot, error);
        bool is_in = played > 0 || ley_game_roster(ley_session_game(session)).open;
        if (is_in && ley_options_are_for_a_person(options))
            return host(stage, error);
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
            .view = stage->screen ? stage->screen->view : NULL,
            .renderer = stage->screen ? stage->screen->renderer : NULL,
            .login = options->login,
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

static bool run(const ley_options *options, ley_error *error)
{
    ley_stage stage;
    if (!ley_stage_open(&stage, options, error))
        return false;
    bool done = (options->script ? run_script : options->asks ? ask : play)(&stage, options, error);
    return ley_stage_close(&stage, done ? error : NULL) && done;
}

/* Those last used on that server, which may have files of its own; or else any; or NULL. */
static const char *find_dats(const char *server, ley_arena *arena)
{
    ley_saved_logins logins;
    ley_logins_read(ley_folder_for(LEY_FOLDER_SETTINGS, arena, NULL), arena, &logins, NULL);
    for (size_t i = 0; i < logins.count; i++)
        if (strcasecmp(logins.items[i].server, server) == 0 &&
            !ley_missing_dat(logins.items[i].dat_folder))
            return logins.items[i].dat_folder;
    return ley_search_dats(arena);
}

bool ley_play_command(const ley_options *given, ley_error *error)
{
    ley_arena arena = {0};
    ley_options options = *given;
    /* A launcher cannot pass --dat, so the login screen asks for files that are not found. */
    if (options.is_launched && options.server && !options.dat_folder &&
        ley_options_are_for_a_person(&options)) {
        options.dat_folder = find_dats(options.server, &arena);
        options.asks = !options.dat_folder;
    }
    bool done = run(&options, error);
    ley_arena_free(&arena);
    return done;
}
