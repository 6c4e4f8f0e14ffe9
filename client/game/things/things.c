/* Items, containers, vendors and books. */
#include "game_state.h"

void ley_do_use(ley_game *game, const ley_command *command)
{
    ley_game_send(game, &(ley_message){LEY_MSG_USE, .guid = command->guid});
}

void ley_do_examine(ley_game *game, const ley_command *command)
{
    game->status.examined = 0;
    ley_game_send(game, &(ley_message){LEY_MSG_EXAMINE, .guid = command->guid});
}

const ley_family ley_things_family = {
    .hear = ley_inventory_hear,
    .step = ley_inventory_step,
    .forget = ley_inventory_clear,
};
