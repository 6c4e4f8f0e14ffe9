/* The combat family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/game.h>
#include <leyline/target.h>

typedef struct {
    ley_target target;
} ley_combat_state;

/* target.c */
void ley_target_hear(ley_game *game, const ley_message *message);
void ley_target_step(ley_game *game);
