/* The combat family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/fight.h>
#include <leyline/game.h>
#include <leyline/target.h>

typedef struct {
    ley_target target;
} ley_combat_state;

/* player.c. Waves or the like, or holds a pose until the next key. False, doing nothing, unless the
 * player is standing still and at peace. */
bool ley_player_pose(ley_game *game, uint32_t motion);

/* target.c */
void ley_target_hear(ley_game *game, const ley_message *message);
void ley_target_step(ley_game *game);
