/* Stances, attacks and death. */
#pragma once

#include <leyline/object.h>

typedef enum {
    LEY_STANCE_PEACE,
    LEY_STANCE_MELEE,
    LEY_STANCE_MISSILE,
    LEY_STANCE_MAGIC,
} ley_stance;

/* The one that the server last put the player in. */
ley_stance ley_game_stance(const ley_game *game);
/* Whether a creature or a player has fallen. */
bool ley_game_is_dead(const ley_game *game, uint32_t guid);
