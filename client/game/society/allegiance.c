/* The tree of patrons and vassals. What its officers can do is in orders.c. */
#include "game_state.h"

#include <inttypes.h>

const ley_allegiance *ley_game_allegiance(const ley_game *game)
{
    const ley_allegiance *allegiance = &game->society.allegiance.shown;
    return allegiance->self.who.guid ? allegiance : NULL;
}

static ley_liege liege_of(ley_game *game, const ley_allegiance_member *wire)
{
    ley_liege liege = {
        .who = ley_acquaintance_of(game, wire->guid, wire->name),
        .level = wire->level,
        .rank = wire->rank,
        .loyalty = wire->loyalty,
        .leadership = wire->leadership,
        .passed_up = wire->experience_passed_up,
    };
    liege.who.online = wire->flags & LEY_MEMBER_ONLINE;
    return liege;
}

/* The tree as `subject` stands in it. Nothing here follows a chain, so a cycle cannot matter. */
static ley_allegiance tree_around(ley_game *game, const ley_msg_allegiance *wire, uint32_t subject,
                                  ley_arena *words)
{
    ley_allegiance tree = {
        .name = ley_text_to_utf8(ley_text_clipped(wire->name, LEY_LONGEST_LABEL), words),
        .members = wire->total_members,
        .followers = wire->followers,
        .has_hometown = wire->hometown.cell,
    };
    game->effort += LEY_EFFORT_LIST;
    uint32_t patron = 0;
    for (size_t i = 0; i < wire->count; i++)
        if (wire->members[i].guid == subject)
            patron = wire->members[i].patron;
    for (size_t i = 0; i < wire->count; i++) {
        const ley_allegiance_member *member = &wire->members[i];
        if (i == 0)
            tree.monarch = liege_of(game, member);
        if (member->guid == subject)
            tree.self = liege_of(game, member);
        else if (member->guid == patron)
            tree.patron = liege_of(game, member);
        else if (member->patron == subject && tree.vassal_count < LEY_MOST_VASSALS)
            tree.vassals[tree.vassal_count++] = liege_of(game, member);
    }
    return tree;
}

static void print_liege(ley_game *game, const char *role, const ley_liege *liege)
{
    if (liege->who.guid)
        ley_chat_print(game, LEY_CHAT_SYSTEM, "%s: %s, level %" PRIu32 ", rank %" PRIu32 "%s", role,
                       liege->who.name, liege->level, liege->rank,
                       liege->who.online ? " (online)" : "");
}

static void print_tree(ley_game *game, const ley_msg_allegiance *wire)
{
    ley_allegiance tree = tree_around(game, wire, wire->guid, &game->scratch);
    print_liege(game, "Member", &tree.self);
    print_liege(game, "  Patron", &tree.patron);
    for (size_t i = 0; i < tree.vassal_count; i++)
        print_liege(game, "  Vassal", &tree.vassals[i]);
}

static void take_presence(ley_game *game, ley_msg_presence news)
{
    ley_allegiance *tree = &game->society.allegiance.shown;
    ley_liege *known[2 + LEY_MOST_VASSALS] = {&tree->monarch, &tree->patron};
    size_t count = 2;
    for (size_t i = 0; i < tree->vassal_count; i++)
        known[count++] = &tree->vassals[i];
    const char *name = "A member of your allegiance";
    for (size_t i = 0; i < count; i++) {
        if (news.guid && known[i]->who.guid == news.guid) {
            known[i]->who.online = news.is_online;
            name = known[i]->who.name;
        }
    }
    ley_chat_print(game, LEY_CHAT_ALLEGIANCE, "%s has logged %s.", name,
                   news.is_online ? "in" : "out");
}

void ley_allegiance_hear(ley_game *game, const ley_message *message)
{
    ley_allegiance_state *state = &game->society.allegiance;
    switch (message->kind) {
    case LEY_MSG_ALLEGIANCE:
        ley_arena_reset(&state->words);
        state->shown = tree_around(game, &message->allegiance, game->status.player, &state->words);
        state->updates++;
        /* This is all that ACE tells a new monarch of the allegiance's channel. */
        game->talk.rooms.ids[LEY_ROOM_ALLEGIANCE] = message->allegiance.room;
        break;
    case LEY_MSG_ALLEGIANCE_INFO:
        print_tree(game, &message->allegiance);
        break;
    case LEY_MSG_ALLEGIANCE_LOGIN:
        take_presence(game, message->presence);
        break;
    case LEY_MSG_ALLEGIANCE_WATCH:
        state->stale = false;
        break;
    case LEY_MSG_CONFIRM:
        state->stale |= message->confirmation.type == LEY_CONFIRMATION_ALLEGIANCE;
        break;
    case LEY_MSG_ALLEGIANCE_SET_NAME:
    case LEY_MSG_ALLEGIANCE_CLEAR_NAME:
    case LEY_MSG_ALLEGIANCE_BOOT:
    case LEY_MSG_ALLEGIANCE_BAN:
        state->stale = true;
        break;
    default:
        break;
    }
}

uint32_t ley_game_allegiance_updates(const ley_game *game)
{
    return game->society.allegiance.updates;
}

/* ACE sends no tree at login: the only sign of one is that the player has a monarch. */
void ley_allegiance_step(ley_game *game)
{
    ley_allegiance_state *state = &game->society.allegiance;
    const ley_object *self = ley_game_object(game, game->status.player);
    if (self && self->monarch != state->monarch) {
        state->monarch = self->monarch;
        state->stale = true;
    }
    if (state->stale)
        ley_do_refresh_allegiance(game, NULL);
}

void ley_do_refresh_allegiance(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_game_send(game, &(ley_message){LEY_MSG_ALLEGIANCE_WATCH, .on = true});
}

void ley_do_swear(ley_game *game, const ley_command *command)
{
    uint32_t guid = ley_other_player(game, command->guid);
    if (guid)
        ley_game_send(game, &(ley_message){LEY_MSG_ALLEGIANCE_SWEAR, .guid = guid});
}

void ley_do_break_allegiance(ley_game *game, const ley_command *command)
{
    const ley_allegiance *tree = &game->society.allegiance.shown;
    uint32_t guid = ley_other_player(game, command->guid);
    if (!guid)
        return;
    bool is_bound = guid == tree->patron.who.guid;
    for (size_t i = 0; i < tree->vassal_count; i++)
        is_bound |= guid == tree->vassals[i].who.guid;
    if (is_bound)
        ley_game_send(game, &(ley_message){LEY_MSG_ALLEGIANCE_BREAK, .guid = guid});
    else
        ley_chat_notice(game, "That player is neither your patron nor your vassal.");
}
