/* The frame rate with the machine's own driver, rasterising and all: the town with its usual
 * people, at the low preset, while the camera goes once round the player. */
#include "bench/trial.h"

#include <leyline/os.h>

#include <SDL_opengl.h>

enum { FRAMES = 120 };

static bool look_around(ley_bench *bench, ley_trial *trial, ley_error *error)
{
    ley_screen *screen = trial->stage.screen;
    size_t frames = ley_bench_scaled(bench, FRAMES);
    trial->frame_period = 0;
    ley_bench_finish_drawing(screen);
    double began = ley_clock_now(), cpu = ley_clock_process();
    for (size_t i = 0; i < frames; i++) {
        ley_view_options_of(screen->view)->rig.yaw = 360 * (float)i / (float)frames;
        if (!ley_trial_frame(trial, error))
            return false;
        ley_bench_finish_drawing(screen);
        ley_bench_progress(bench, (double)i / (double)frames);
    }
    const GLubyte *(*get_string)(GLenum) =
        (__typeof__(get_string))SDL_GL_GetProcAddress("glGetString");
    ley_bench_report(bench, "low_preset_fps", (double)frames / (ley_clock_now() - began),
                     ley_format(&bench->arena, "at %dx%d, the world stretched, on %s",
                                screen->window.width, screen->window.height,
                                get_string(GL_RENDERER)));
    ley_bench_report(bench, "low_preset_cpu_ms", (ley_clock_process() - cpu) * 1e3 / (double)frames,
                     "a frame, on all threads and the driver's");
    return true;
}

bool ley_bench_drawing(ley_bench *bench, ley_error *error)
{
    char *flags[] = {"leyline", "--demo", "--offscreen", "--quality", "low"};
    ley_trial trial = {0};
    if (!ley_options_parse(&trial.options, LEY_COUNT(flags), flags, error))
        return false;
    trial.options.is_live = true;
    bool measured = ley_trial_open(&trial, bench, "town", error) && ley_trial_join(&trial, error) &&
                    ley_trial_enter(&trial, error) && look_around(bench, &trial, error);
    ley_trial_close(&trial);
    return measured;
}
