/* Chat, and what the server tells and asks the player. */
#include "game_state.h"

static void hear(ley_game *game, const ley_message *message)
{
    ley_chat_hear(game, message);
    ley_refusals_hear(game, message);
}

void ley_do_say(ley_game *game, const ley_command *command)
{
    ley_chat_say(game, command->text);
}

const ley_family ley_talk_family = {.hear = hear, .forget = ley_chat_clear};
