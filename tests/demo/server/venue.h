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
} venue_state;

extern venue_state ley_venue;

/* cmocka's group fixtures: they make and drop the demo world. */
int ley_venue_build(void **state);
int ley_venue_demolish(void **state);

/* Starts a fresh server; the assets and seed are filled in. */
void ley_venue_open(ley_server_desc desc);
void ley_venue_close(void);
/* Moves the clock on by one frame. */
void ley_venue_step(void);
