/* What every command that shows a game runs on: the DATs, a server to talk to, a clock, and
 * (unless headless) a screen. */
#pragma once

#include "options.h"

#include <leyline/party.h>
#include <leyline/server.h>

typedef struct {
    const ley_options *options;

    /* The world, of which there is none at the login screen. */
    ley_assets *assets;
    ley_server *server; /* the practice server; NULL if the options name another */
    char address[320];  /* HOST:PORT */
    ley_party *party;

    struct ley_screen *screen; /* NULL when headless, like the usher */
    struct ley_usher *usher;

    bool fast;  /* the clock is simulated: each frame is one tick later, however long it took */
    double now; /* seconds since the stage opened, at the last frame */
    double opened_at;
} ley_stage;

/* The options are borrowed, and the stage must stay where it is. */
bool ley_stage_open(ley_stage *stage, const ley_options *options, ley_error *error);
/* One frame: input, the practice server, the party, and then the picture of whichever game the
 * view follows. False once the user has asked to quit, by closing the window or by Ctrl-C. */
bool ley_stage_frame(ley_stage *stage);
/* Logs everyone out, which takes a real server some seconds, and frees everything. False if a
 * recording could not be written to its end. */
bool ley_stage_close(ley_stage *stage, ley_error *error);

/* For the usher: opens the DATs and finds the server that these options name. Leaving is at once,
 * with no logging out, and nothing may be looking at the world by then. */
bool ley_stage_enter_world(ley_stage *stage, const ley_options *options, ley_error *error);
void ley_stage_leave_world(ley_stage *stage);
