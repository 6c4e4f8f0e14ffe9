/* A stage whose frames can be timed. Its practice server has DATs of its own, so that it warms
 * nothing for the client, and is left out of every figure. The clock is simulated, so a frame has
 * the same work on any machine; at full effort it also keeps real time, as the workers need. */
#pragma once

#include "bench/bench.h"
#include "usher.h"

#include <leyline/demo_world.h>

enum { LEY_TRIAL_RATE = 60 }; /* frames a second */

typedef struct {
    ley_options options; /* the caller's to fill, but for the folder and the size */
    ley_stage stage;
    ley_assets *server_assets;
    ley_server *server;
    ley_arena arena;
    const ley_demo_plan *plan;

    double frame_began, frame_period; /* on the real clock */
    double frame_cpu;                 /* seconds that the last frame took of the main thread */
} ley_trial;

/* Characters start at the named place of the plan. Close it even if this fails. */
bool ley_trial_open(ley_trial *trial, const ley_bench *bench, const char *start, ley_error *error);
void ley_trial_close(ley_trial *trial);
ley_position ley_trial_place(const ley_trial *trial, const char *name);

/* Logs in one more character. The screen, if there is one, follows the first. */
bool ley_trial_join(ley_trial *trial, ley_error *error);
const ley_game *ley_trial_game(const ley_trial *trial);
void ley_trial_teleport(ley_trial *trial, ley_position to);

/* False if a character has lost its link, or the user has asked to quit. */
bool ley_trial_frame(ley_trial *trial, ley_error *error);
/* True if everyone is playing, having arrived so many times, and nothing to be drawn is missing. */
bool ley_trial_has_arrived(const ley_trial *trial, uint32_t arrivals);
/* Runs frames until that is so for the first time. */
bool ley_trial_enter(ley_trial *trial, ley_error *error);

/* True if the last frame was of the world, with nothing missing. */
bool ley_bench_shows_world(const ley_screen *screen);
/* Waits for that frame's pixels to reach the window, as showing it would. */
void ley_bench_finish_drawing(ley_screen *screen);
