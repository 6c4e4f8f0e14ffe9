/* Items, containers, vendors and books. */
#include "game_state.h"

enum { INSCRIPTION_LIMIT = 1000 }; /* characters */

#define TYPE_GAMEBOARD 0x80000000u /* too large for the enum of the other types */

/* ACE walks a killer to a chessboard twice over, and the second arrival throws. */
static bool would_stop_server(const ley_game *game, uint32_t guid)
{
    const ley_object *self = ley_game_object(game, game->status.player);
    const ley_object *thing = ley_game_object(game, guid);
    return self && self->description & (LEY_DESC_PLAYER_KILLER | LEY_DESC_PK_LITE) && thing &&
           thing->type & TYPE_GAMEBOARD;
}

void ley_do_use(ley_game *game, const ley_command *command)
{
    if (would_stop_server(game, command->guid))
        ley_chat_notice(game, "A player killer who uses a chessboard can stop the server. "
                              "Select it and type /chess join.");
    else
        ley_game_send(game, &(ley_message){LEY_MSG_USE, .guid = command->guid});
}

/* To ACE, using anything with a spell on a target is casting, which has rules of its own. */
void ley_do_use_on(ley_game *game, const ley_command *command)
{
    const ley_object *tool = ley_game_object(game, command->guid);
    ley_msg_item use = {.guid = command->guid, .target = command->target};
    if (tool && tool->spell)
        ley_do_cast_from(game, command);
    else
        ley_game_send(game, &(ley_message){LEY_MSG_USE_WITH_TARGET, .item = use});
}

void ley_do_examine(ley_game *game, const ley_command *command)
{
    game->status.examined = 0;
    game->things.appraisal.asked++;
    ley_game_send(game, &(ley_message){LEY_MSG_EXAMINE, .guid = command->guid});
}

void ley_do_check_mana(ley_game *game, const ley_command *command)
{
    game->things.mana.guid = 0;
    ley_game_send(game, &(ley_message){LEY_MSG_QUERY_ITEM_MANA, .guid = command->guid});
}

float ley_game_item_mana(const ley_game *game, uint32_t guid)
{
    ley_msg_item_mana mana = game->things.mana;
    return mana.guid == guid && mana.success ? fminf(fmaxf(mana.fraction, 0), 1) : -1;
}

/* ACE does not answer, so the item is examined to see what it now says. */
void ley_do_inscribe(ley_game *game, const ley_command *command)
{
    const ley_object *item = ley_game_object(game, command->guid);
    ley_text text = ley_wire_text(game, command->text);
    if (!item || !ley_game_owns(game, item->guid) || !(item->description & LEY_DESC_INSCRIBABLE)) {
        ley_errands_refuse(game, "You cannot inscribe that.");
    } else if (text.size > INSCRIPTION_LIMIT) {
        ley_errands_refuse(game, "That is too long to inscribe.");
    } else {
        ley_game_send(game, &(ley_message){LEY_MSG_INSCRIBE, .inscription = {item->guid, text}});
        ley_errands_ask(game, &(ley_message){LEY_MSG_EXAMINE, .guid = item->guid},
                        LEY_MSG_EXAMINED);
    }
}

static void hear(ley_game *game, const ley_message *message)
{
    ley_inventory_hear(game, message);
    ley_errands_hear(game, message);
    ley_containers_hear(game, message);
    ley_vendor_hear(game, message);
    ley_book_hear(game, message);
    ley_salvage_hear(game, message);
    ley_appraisal_hear(game, message);
    if (message->kind == LEY_MSG_ITEM_MANA)
        game->things.mana = message->item_mana;
}

static void step(ley_game *game)
{
    uint32_t vendor = game->things.vendor.view.guid, book = game->things.book.view.guid;
    ley_inventory_step(game);
    ley_containers_step(game);
    ley_errands_step(game);
    if (vendor && ley_things_left_behind(game, vendor))
        ley_vendor_close(game);
    if (book && !ley_game_owns(game, book) &&
        ley_things_left_behind(game, ley_inventory_root(game, book)))
        ley_book_close(game);
}

static void forget(ley_game *game)
{
    ley_things_state *things = &game->things;
    ley_inventory_clear(game);
    ley_vendor_close(game);
    ley_book_close(game);
    free(things->errands.queue.items);
    free(things->appraisal.lines.items);
    ley_arena_free(&things->appraisal.arena);
    *things = (ley_things_state){0};
}

static const ley_slash slashes[] = {
    {"fillcomps", "", "Lists the components that you are short of, to buy from the open vendor.",
     .obeys = LEY_COMMAND_FILL_COMPONENTS},
    {0},
};

const ley_family ley_things_family = {
    .hear = hear,
    .step = step,
    .forget = forget,
    .slashes = slashes,
};
