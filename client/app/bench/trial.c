#include "bench/trial.h"

#include "bench/heap.h"
#include "dats.h"
#include "pace.h"

#include <leyline/os.h>

#define LONGEST_TRIAL 600.0 /* seconds on the simulated clock */

ley_position ley_trial_place(const ley_trial *trial, const char *name)
{
    return ley_demo_place_named(trial->plan, name)->position;
}

static bool open_server(ley_trial *trial, const char *start, ley_error *error)
{
    trial->plan = ley_demo_plan_make(LEY_DEMO_SEED, &trial->arena);
    trial->server_assets = ley_assets_open(trial->options.dat_folder, error);
    if (trial->server_assets)
        trial->server =
            ley_server_create(&(ley_server_desc){trial->server_assets, LEY_DEMO_SEED,
                                                 .start = ley_trial_place(trial, start)},
                              error);
    return trial->server;
}

bool ley_trial_open(ley_trial *trial, const ley_bench *bench, const char *start, ley_error *error)
{
    ley_stage *stage = &trial->stage;
    trial->options.dat_folder = bench->folder;
    trial->options.no_pak = true;
    trial->options.width = bench->options->width;
    trial->options.height = bench->options->height;
    trial->frame_period = bench->options->effort / LEY_TRIAL_RATE;
    stage->options = &trial->options;
    if (!open_server(trial, start, error))
        return false;

    ley_quit_listen();
    ley_heap_watch(true);
    snprintf(stage->address, sizeof stage->address, "127.0.0.1:%u", ley_server_port(trial->server));
    stage->assets = ley_dats_open(&trial->options, error);
    if (stage->assets)
        stage->party =
            ley_party_create(&(ley_party_desc){.assets = stage->assets,
                                               .server = stage->address,
                                               .threads = bench->options->repeatable ? 0 : 1},
                             error);
    if (!stage->party || trial->options.display == LEY_DISPLAY_HEADLESS)
        return stage->party;
    stage->usher = ley_usher_open(stage, error);
    return stage->usher;
}

void ley_trial_close(ley_trial *trial)
{
    ley_heap_watch(false);
    ley_usher_close(trial->stage.usher);
    ley_stage_leave_world(&trial->stage);
    ley_server_destroy(trial->server);
    ley_assets_close(trial->server_assets);
    ley_arena_free(&trial->arena);
}

bool ley_trial_join(ley_trial *trial, ley_error *error)
{
    ley_stage *stage = &trial->stage;
    const char *name =
        ley_format(&trial->arena, "Runner %c", 'A' + (int)ley_party_count(stage->party));
    if (!ley_party_join(stage->party, &(ley_login){name, LEY_DEMO_PASSWORD, .character = name},
                        NULL, error))
        return false;
    if (stage->screen)
        ley_view_follow(stage->screen->view, ley_trial_game(trial));
    return true;
}

const ley_game *ley_trial_game(const ley_trial *trial)
{
    return ley_session_game(ley_party_member(trial->stage.party, 0));
}

void ley_trial_teleport(ley_trial *trial, ley_position to)
{
    vec3s at = to.frame.origin;
    versors q = to.frame.rotation;
    const char *line = ley_format(&trial->arena, "@teleloc %08X %f %f %f %f %f %f %f", to.cell,
                                  at.x, at.y, at.z, q.w, q.x, q.y, q.z);
    ley_session_command(ley_party_member(trial->stage.party, 0),
                        (ley_command){LEY_COMMAND_SAY, .text = line});
}

static void serve(ley_trial *trial)
{
    ley_heap_excuse(true);
    ley_server_step(trial->server, trial->stage.now);
    ley_heap_excuse(false);
}

/* What ley_stage_frame does, less the server. It is a function of its own for profilers' sake. */
__attribute__((noinline)) static void timed_frame(ley_stage *stage)
{
    if (stage->usher)
        ley_usher_listen(stage->usher);
    ley_party_step(stage->party, stage->now);
    if (stage->usher)
        ley_usher_draw(stage->usher);
}

bool ley_trial_frame(ley_trial *trial, ley_error *error)
{
    ley_stage *stage = &trial->stage;
    stage->now += 1.0 / LEY_TRIAL_RATE;
    serve(trial);
    trial->frame_began = ley_pace(trial->frame_began, trial->frame_period);
    double began = ley_clock_thread();
    timed_frame(stage);
    trial->frame_cpu = ley_clock_thread() - began;

    for (size_t i = 0; i < ley_party_count(stage->party); i++) {
        const char *failure = ley_session_failure(ley_party_member(stage->party, i));
        if (failure)
            return ley_fail(error, "%s", failure);
    }
    if (stage->now > LONGEST_TRIAL)
        return ley_fail(error, "the scene did not finish loading");
    return !ley_quit_requests() || ley_fail(error, "the benchmark was interrupted");
}

bool ley_trial_has_arrived(const ley_trial *trial, uint32_t arrivals)
{
    const ley_stage *stage = &trial->stage;
    for (size_t i = 0; i < ley_party_count(stage->party); i++) {
        ley_game_status status =
            ley_game_status_of(ley_session_game(ley_party_member(stage->party, i)));
        if (status.phase != LEY_PHASE_PLAYING || status.arrivals < arrivals)
            return false;
    }
    return !stage->screen || ley_bench_shows_world(stage->screen);
}

bool ley_trial_enter(ley_trial *trial, ley_error *error)
{
    while (!ley_trial_has_arrived(trial, 1))
        if (!ley_trial_frame(trial, error))
            return false;
    return true;
}

bool ley_bench_shows_world(const ley_screen *screen)
{
    const ley_scene *scene = ley_view_scene(screen->view);
    return screen->figures.whole && scene->camera.position.cell && !scene->in_portal_space;
}

void ley_bench_finish_drawing(ley_screen *screen)
{
    ley_renderer_present(screen->renderer);
    ((void (*)(void))SDL_GL_GetProcAddress("glFinish"))();
}
