/* Targets, fighting and magic; and the ways home. */
#include "game_state.h"

#include <leyline/radar.h>
#include <leyline/target.h>

void ley_do_recall_lifestone(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_player_perform(game, LEY_MSG_RECALL_LIFESTONE);
}

void ley_do_recall_marketplace(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_player_perform(game, LEY_MSG_RECALL_MARKETPLACE);
}

void ley_do_die(ley_game *game, const ley_command *command)
{
    game->combat.death_asked = false;
    if (command->on)
        ley_game_send(game, &(ley_message){.kind = LEY_MSG_SUICIDE});
}

static bool slash_die(ley_game *game, const char *arguments)
{
    (void)arguments;
    game->combat.death_asked = true;
    return true;
}

static bool slash_map_teleport(ley_game *game, const char *coordinates)
{
    ley_message message = {.kind = LEY_MSG_STAFF_TELEPORT};
    if (!ley_coordinates_read(coordinates, &message.staff_teleport.position))
        return false;
    ley_game_send(game, &message);
    return true;
}

static bool slash_redraw(ley_game *game, const char *arguments)
{
    (void)arguments;
    uint32_t selected = ley_game_target(game).guid;
    ley_game_send(game, &(ley_message){LEY_MSG_REQUEST_APPEARANCE,
                                       .guid = selected ? selected : game->status.player});
    return true;
}

static const ley_slash slashes[] = {
    {"lifestone lif ls", "", "Recalls you to your lifestone.",
     .obeys = LEY_COMMAND_RECALL_LIFESTONE},
    {"marketplace mar mp", "", "Recalls you to the marketplace.",
     .obeys = LEY_COMMAND_RECALL_MARKETPLACE},
    {"die", "", "Kills you, after asking. It is a way out when you are stuck.", .run = slash_die},
    {"mapteleport", "COORDINATES", "For staff: goes to such as 42.1N, 33.6E.",
     .run = slash_map_teleport},
    {"redraw", "", "Asks again how the selection looks, or you do.", .run = slash_redraw},
    {0},
};

static void hear(ley_game *game, const ley_message *message)
{
    ley_target_hear(game, message);
    ley_attack_hear(game, message);
    ley_blows_hear(game, message);
    ley_spells_hear(game, message);
}

static void step(ley_game *game)
{
    ley_target_step(game);
    ley_attack_step(game);
}

static void forget(ley_game *game)
{
    free(game->combat.magic.book.items);
    game->combat = (ley_combat_state){.account = game->combat.account};
}

const ley_family ley_combat_family = {
    .hear = hear,
    .step = step,
    .forget = forget,
    .slashes = slashes,
};
