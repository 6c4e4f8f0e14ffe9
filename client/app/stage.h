/* What every command that shows a game runs on: the DATs, a server to talk to, a clock, and
 * (unless headless) a screen. */
#pragma once

#include "options.h"

#include <leyline/party.h>
#include <leyline/renderer.h>
#include <leyline/server.h>
#include <leyline/view.h>

typedef struct {
    ley_assets *assets;
    ley_server *server; /* the practice server; NULL if the options name another */
    char address[32];   /* the practice server's */
    ley_party *party;
    struct ley_screen *screen; /* NULL when headless, like the two below, which are its own */
    ley_view *view;
    ley_renderer *renderer;

    bool fast;  /* the clock is simulated: each frame is one tick later, however long it took */
    double now; /* seconds since the stage opened, at the last frame */
    double opened_at;
} ley_stage;

bool ley_stage_open(ley_stage *stage, const ley_options *options, ley_error *error);
/* One frame: input, the practice server, the party, and then the picture of whichever game the
 * view follows. False once the user has asked to quit, by closing the window or by Ctrl-C. */
bool ley_stage_frame(ley_stage *stage);
/* Logs everyone out, which takes a real server some seconds, and frees everything. False if a
 * recording could not be written to its end. */
bool ley_stage_close(ley_stage *stage, ley_error *error);
