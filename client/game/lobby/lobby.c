/* The character list, making a character, and the way into the world and out. */
#include "game_state.h"

/* A watched game has kept all of the last character until now, and any game may have been sent
 * stragglers since it left. */
static void prepare_to_enter(ley_game *game)
{
    if (!game->watching && game->lobby.asked != LEY_ASKED_TO_ENTER)
        return;
    if (game->status.player)
        game->status.phase = LEY_PHASE_CHOOSING;
    ley_game_forget_world(game);
}

static void hear(ley_game *game, const ley_message *message)
{
    if (message->kind == LEY_MSG_ENTER_WORLD_READY)
        prepare_to_enter(game);
    ley_barber_hear(game, message);
    ley_roster_hear(game, message);
    if (!game->watching && ley_message_info_of(message->kind)->direction == LEY_TO_CLIENT)
        ley_login_hear(game, message);
}

static void forget(ley_game *game)
{
    game->lobby.drafting = false;
}

static void destroy(ley_game *game)
{
    ley_arena_free(&game->lobby.listing);
    free(game->lobby.characters.items);
}

static const ley_slash slashes[] = {
    {"logout logoff", "", "Logs out to the character list.", .obeys = LEY_COMMAND_LEAVE_WORLD},
    {0},
};

const ley_family ley_lobby_family = {
    .hear = hear, .step = ley_login_step, .forget = forget, .destroy = destroy, .slashes = slashes};
