/* News of the server and its weather: how soon it answers, portal storms, and the staff's fog. */
#include "game_state.h"

void ley_omens_hear(ley_game *game, const ley_message *message)
{
    switch (message->kind) {
    case LEY_MSG_PING:
        game->talk.pinged_at = game->status.now;
        break;
    case LEY_MSG_PONG:
        if (!game->watching) /* retail's client asks every few seconds */
            ley_chat_print(game, LEY_CHAT_SYSTEM, "The server answered in %.0f ms.",
                           (game->status.now - game->talk.pinged_at) * 1000);
        break;
    case LEY_MSG_STORM_BREWING:
        ley_chat_notice(game, "This place is crowded, and a portal storm is brewing.");
        break;
    case LEY_MSG_STORM_IMMINENT:
        ley_chat_notice(game, "A portal storm is about to break. Leave, or be carried off.");
        break;
    case LEY_MSG_STORM:
        ley_chat_notice(game, "A portal storm has carried you off.");
        break;
    case LEY_MSG_STORM_SUBSIDED:
        ley_chat_notice(game, "The portal storm has passed.");
        break;
    case LEY_MSG_ENVIRONS:
        if (message->value <= LEY_ENVIRONS_BLIND_FOG)
            game->status.fog = message->value;
        break;
    default:
        break;
    }
}
