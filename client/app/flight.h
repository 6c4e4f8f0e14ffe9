/* A free camera in a game with no server and no player. */
#pragma once

#include "screen.h"

typedef struct {
    ley_screen *screen;
    ley_grounds *grounds;
    ley_game *game; /* NULL once it has ended */
} ley_flight;

/* Over the screen's own world, at an hour of its 24. */
ley_flight ley_flight_begin(ley_screen *screen, ley_position start, double hour);
/* Loads the land around the camera. `now` is seconds since it began. */
void ley_flight_step(ley_flight *flight, double now);
void ley_flight_end(ley_flight *flight);
