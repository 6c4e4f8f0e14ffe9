/* Fellowships, allegiances, trade and player killing. A killer's status is part of its object's
 * description, from which physics and the radar take it. */
#include "game_state.h"

#include <leyline/target.h>

uint32_t ley_other_player(ley_game *game, uint32_t guid)
{
    guid = guid ? guid : ley_game_target(game).guid;
    const ley_object *object = ley_game_object(game, guid);
    /* One that is out of sight is the server's to judge. */
    if (guid && guid != game->status.player && (!object || object->is_player))
        return guid;
    ley_chat_notice(game, "Select another player first.");
    return 0;
}

void ley_do_recall_hometown(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_player_perform(game, LEY_MSG_RECALL_HOMETOWN);
}

void ley_do_enter_pk_lite(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_player_perform(game, LEY_MSG_ENTER_PK_LITE);
}

void ley_do_recall_pk_arena(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_player_perform(game, LEY_MSG_RECALL_PK_ARENA);
}

void ley_do_recall_pk_lite_arena(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_player_perform(game, LEY_MSG_RECALL_PK_LITE_ARENA);
}

static bool allegiance(ley_game *game, const char *arguments)
{
    ley_game_obey(game, (ley_command){LEY_COMMAND_MANAGE_ALLEGIANCE, .text = arguments});
    return true;
}

static bool motd(ley_game *game, const char *arguments)
{
    return allegiance(game, ley_format(&game->scratch, "motd %s", arguments));
}

static const ley_slash slashes[] = {
    {"allegiance all", "[ORDER]", "Runs your allegiance. Alone, it lists the orders.",
     .run = allegiance},
    {"motd", "[set TEXT | clear]", "Your allegiance's message of the day.", .run = motd},
    {"hometown alh ah", "", "Recalls you to your allegiance's bindstone.",
     .obeys = LEY_COMMAND_RECALL_HOMETOWN},
    {"trade", "", "Opens a trade with the selected player.", .obeys = LEY_COMMAND_OPEN_TRADE},
    {"pklite pkl", "", "Lets you fight others who do the same, with nothing to lose.",
     .obeys = LEY_COMMAND_ENTER_PK_LITE},
    {"pkarena pka", "", "Recalls a player killer to the arena.",
     .obeys = LEY_COMMAND_RECALL_PK_ARENA},
    {"pklarena pla", "", "Recalls you to the arena for PK Lite.",
     .obeys = LEY_COMMAND_RECALL_PK_LITE_ARENA},
    {0},
};

static void hear(ley_game *game, const ley_message *message)
{
    ley_fellowship_hear(game, message);
    ley_allegiance_hear(game, message);
    ley_trade_hear(game, message);
}

static void step(ley_game *game)
{
    if (game->status.phase != LEY_PHASE_PLAYING && game->status.phase != LEY_PHASE_ARRIVING)
        return;
    ley_fellowship_step(game);
    ley_allegiance_step(game);
    ley_trade_step(game);
}

static void forget(ley_game *game)
{
    ley_arena_free(&game->society.fellowship.words);
    ley_arena_free(&game->society.allegiance.words);
    game->society = (ley_society_state){.trade.shown.revision = game->society.trade.shown.revision};
}

const ley_family ley_society_family = {
    .hear = hear,
    .step = step,
    .forget = forget,
    .slashes = slashes,
};
