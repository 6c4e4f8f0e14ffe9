/* The things family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/game.h>

typedef struct {
    bool unused;
} ley_things_state;
