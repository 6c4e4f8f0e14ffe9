/* The server under test and its clock, which runs as fast as the tests can step it. */
#pragma once

#include <leyline/demo_world.h>
#include <leyline/server.h>

#include "support.h"

typedef struct {
    ley_assets *assets;
    const ley_demo_plan *plan;
    uint16_t port;
    double now;
} stage_state;

extern stage_state ley_stage;

/* cmocka's group fixtures: they make and drop the demo world. */
int ley_stage_build(void **state);
int ley_stage_strike(void **state);

/* Starts a fresh server; the assets and seed are filled in. */
void ley_stage_open(ley_server_desc desc);
void ley_stage_close(void);
/* Moves the clock on by one frame. */
void ley_stage_step(void);
