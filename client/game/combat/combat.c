/* Targets, fighting and magic. */
#include "game_state.h"

static void forget(ley_game *game)
{
    game->combat = (ley_combat_state){0};
}

const ley_family ley_combat_family = {
    .hear = ley_target_hear,
    .step = ley_target_step,
    .forget = forget,
};
