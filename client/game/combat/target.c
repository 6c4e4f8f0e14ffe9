/* The selection. The server learns of it by being asked for its health, and from then on reports
 * each change in that. */
#include "game_state.h"

ley_target ley_game_target(const ley_game *game)
{
    ley_target target = game->combat.target;
    return ley_game_object(game, target.guid) ? target : (ley_target){.health = -1};
}

void ley_do_select(ley_game *game, const ley_command *command)
{
    uint32_t guid = ley_game_object(game, command->guid) ? command->guid : 0;
    if (guid != game->combat.target.guid)
        ley_game_send(game, &(ley_message){LEY_MSG_QUERY_HEALTH, .guid = guid});
}

void ley_target_hear(ley_game *game, const ley_message *message)
{
    ley_target *target = &game->combat.target;
    if (message->kind == LEY_MSG_QUERY_HEALTH)
        *target = (ley_target){message->guid, -1};
    else if (message->kind == LEY_MSG_HEALTH && message->health.guid == target->guid)
        target->health = fminf(fmaxf(message->health.fraction, 0), 1);
}

void ley_target_step(ley_game *game)
{
    game->combat.target = ley_game_target(game);
}
