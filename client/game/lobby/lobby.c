/* The character list, making a character, and the way into the world and out. */
#include "game_state.h"

static void hear(ley_game *game, const ley_message *message)
{
    if (!game->watching && ley_message_info_of(message->kind)->direction == LEY_TO_CLIENT)
        ley_login_hear(game, message);
}

void ley_do_log_out(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_login_leave(game);
}

const ley_family ley_lobby_family = {.hear = hear, .step = ley_login_step};
