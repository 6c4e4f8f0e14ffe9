/* From launch to a whole drawn world, on the real stage, clock and driver. The practice server's
 * own start is part of it. */
#include "bench/trial.h"

#include "dats.h"

#include <leyline/os.h>
#include <leyline/pak.h>

/* Bakes the folder's pak, unless it has a good one. */
static bool have_pak(ley_bench *bench, ley_error *error)
{
    ley_assets *assets = ley_assets_open(bench->folder, error);
    const char *path = assets ? ley_dats_pak_path(bench->folder, &bench->arena, error) : NULL;
    bool has = path && (ley_assets_use_pak(assets, path, NULL) ||
                        ley_dats_bake(assets, path, &(ley_bake_tally){0}, error));
    ley_assets_close(assets);
    return has;
}

/* A process pays for this once, so it is timed apart and added to each start. */
static bool load_driver(double *seconds, ley_error *error)
{
    double began = ley_clock_now();
    ley_system_window window = {.width = 1, .height = 1};
    bool opened = ley_window_open(&window, error);
    *seconds = ley_clock_now() - began;
    ley_window_close(&window);
    return opened;
}

static bool enter(ley_stage *stage, ley_error *error)
{
    ley_login login = {LEY_DEMO_ACCOUNT, .password = LEY_DEMO_PASSWORD};
    ley_session *session = ley_party_join(stage->party, &login, NULL, error);
    if (!session)
        return false;
    ley_view_follow(stage->screen->view, ley_session_game(session));
    while (!ley_bench_shows_world(stage->screen)) {
        if (!ley_stage_frame(stage))
            return ley_fail(error, "the benchmark was interrupted");
        if (ley_session_failure(session))
            return ley_fail(error, "%s", ley_session_failure(session));
        ley_bench_finish_drawing(stage->screen);
    }
    return true;
}

static bool start(const ley_bench *bench, bool with_pak, double *seconds, ley_error *error)
{
    ley_options options = {.seed = LEY_DEMO_SEED,
                           .dat_folder = bench->folder,
                           .no_pak = !with_pak,
                           .display = LEY_DISPLAY_OFFSCREEN,
                           .width = bench->options->width,
                           .height = bench->options->height,
                           .is_live = true};
    ley_stage stage;
    double began = ley_clock_now();
    if (!ley_stage_open(&stage, &options, error))
        return false;
    bool entered = enter(&stage, error);
    *seconds = ley_clock_now() - began;
    ley_stage_close(&stage, NULL);
    return entered;
}

bool ley_bench_start(ley_bench *bench, ley_error *error)
{
    double driver, without, with;
    if (!load_driver(&driver, error) || !start(bench, false, &without, error) ||
        !have_pak(bench, error) || !start(bench, true, &with, error))
        return false;
    double loading = bench->launch_time + driver;
    ley_bench_report(bench, "start_to_world_ms", (loading + without) * 1e3, "from the DATs alone");
    ley_bench_report(bench, "start_to_world_pak_ms", (loading + with) * 1e3, "with their pak");
    return true;
}
