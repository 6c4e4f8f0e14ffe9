/* Up to nine players who share experience, and see each other's vitals. */
#include "game_state.h"

#include <leyline/preferences.h>

#include <string.h>

const ley_fellowship *ley_game_fellowship(const ley_game *game)
{
    const ley_fellowship *fellowship = &game->society.fellowship.shown;
    return fellowship->count ? fellowship : NULL;
}

/* The count if it is not there. */
static size_t place_of(const ley_fellowship *fellowship, uint32_t guid)
{
    size_t place = 0;
    while (place < fellowship->count && fellowship->members[place].who.guid != guid)
        place++;
    return place;
}

static void take_fellow(ley_game *game, const ley_wire_fellow *wire)
{
    ley_fellowship *fellowship = &game->society.fellowship.shown;
    size_t place = place_of(fellowship, wire->guid);
    if (place == LEY_MOST_FELLOWS)
        return;
    fellowship->count += place == fellowship->count;
    ley_fellow *fellow = &fellowship->members[place];
    fellow->who = ley_acquaintance_of(game, wire->guid, wire->name);
    fellow->level = wire->level;
    memcpy(fellow->vitals, wire->vitals, sizeof fellow->vitals);
    memcpy(fellow->max_vitals, wire->max_vitals, sizeof fellow->max_vitals);
}

static void take_fellowship(ley_game *game, const ley_msg_fellowship *wire)
{
    ley_fellowship_state *state = &game->society.fellowship;
    ley_arena_reset(&state->words);
    state->shown = (ley_fellowship){
        .name = ley_text_to_utf8(ley_text_clipped(wire->name, LEY_LONGEST_LABEL), &state->words),
        .leader = wire->leader,
        .shares_experience = wire->shares_experience,
        .shares_evenly = wire->shares_evenly,
        .is_open = wire->is_open,
        .is_locked = wire->is_locked,
    };
    for (size_t i = 0; i < wire->count; i++)
        take_fellow(game, &wire->members[i]);
}

static void leave(ley_game *game, const char *how)
{
    if (ley_game_fellowship(game))
        ley_chat_print(game, LEY_CHAT_FELLOWSHIP, "%s", how);
    game->society.fellowship.shown.count = 0;
}

/* The server has its own words for a dismissal, and none for quitting. */
static void lose_fellow(ley_game *game, uint32_t guid, bool quit)
{
    ley_fellowship *fellowship = &game->society.fellowship.shown;
    size_t place = place_of(fellowship, guid);
    if (guid == game->status.player) {
        leave(game, "You are no longer in the fellowship.");
    } else if (place < fellowship->count) {
        ley_fellow *fellow = &fellowship->members[place];
        if (quit)
            ley_chat_print(game, LEY_CHAT_FELLOWSHIP, "%s has left the fellowship.",
                           fellow->who.name);
        memmove(fellow, fellow + 1, (--fellowship->count - place) * sizeof *fellow);
    }
}

void ley_fellowship_hear(ley_game *game, const ley_message *message)
{
    switch (message->kind) {
    case LEY_MSG_FELLOWSHIP:
        take_fellowship(game, &message->fellowship);
        break;
    case LEY_MSG_FELLOW:
        if (ley_game_fellowship(game))
            take_fellow(game, &message->fellow.member);
        break;
    case LEY_MSG_FELLOW_QUIT:
    case LEY_MSG_FELLOW_DISMISSED:
        lose_fellow(game, message->guid, message->kind == LEY_MSG_FELLOW_QUIT);
        break;
    case LEY_MSG_FELLOWSHIP_DISBANDED:
        leave(game, "The fellowship has been disbanded.");
        break;
    case LEY_MSG_FELLOWSHIP_WATCH:
        game->society.fellowship.watching = message->on;
        break;
    default:
        break;
    }
}

/* Retail asked for vitals only while its panel was open. Scripts have no panel. */
void ley_fellowship_step(ley_game *game)
{
    if (ley_game_fellowship(game) && !game->society.fellowship.watching)
        ley_game_send(game, &(ley_message){LEY_MSG_FELLOWSHIP_WATCH, .on = true});
}

void ley_do_create_fellowship(ley_game *game, const ley_command *command)
{
    const char *rest = command->name;
    ley_msg_named wish = {ley_wire_text(game, ley_take_until(game, &rest, "")),
                          ley_sheet_option(game, LEY_OPTION_SHARE_EXPERIENCE)};
    if (ley_game_fellowship(game)) /* ACE would leave the player in both */
        ley_chat_notice(game, "You are in a fellowship already.");
    else if (!wish.name.size)
        ley_chat_notice(game, "A fellowship needs a name.");
    else
        ley_game_send(game, &(ley_message){LEY_MSG_FELLOWSHIP_CREATE, .named = wish});
}

/* These two say why not, where ACE would say nothing. */
static bool belongs(ley_game *game)
{
    if (!ley_game_fellowship(game))
        ley_chat_notice(game, "You are not in a fellowship.");
    return ley_game_fellowship(game);
}

static bool leads(ley_game *game)
{
    if (!belongs(game))
        return false;
    bool is_leader = game->society.fellowship.shown.leader == game->status.player;
    if (!is_leader)
        ley_chat_notice(game, "Only the fellowship's leader can do that.");
    return is_leader;
}

void ley_do_recruit(ley_game *game, const ley_command *command)
{
    uint32_t guid = belongs(game) ? ley_other_player(game, command->guid) : 0;
    if (guid)
        ley_game_send(game, &(ley_message){LEY_MSG_FELLOWSHIP_RECRUIT, .guid = guid});
}

static void decide_on_fellow(ley_game *game, ley_message_kind kind, uint32_t guid)
{
    const ley_fellowship *fellowship = &game->society.fellowship.shown;
    guid = leads(game) ? ley_other_player(game, guid) : 0;
    if (place_of(fellowship, guid) < fellowship->count)
        ley_game_send(game, &(ley_message){kind, .guid = guid});
    else if (guid)
        ley_chat_notice(game, "That player is not in your fellowship.");
}

void ley_do_dismiss(ley_game *game, const ley_command *command)
{
    decide_on_fellow(game, LEY_MSG_FELLOWSHIP_DISMISS, command->guid);
}

void ley_do_make_leader(ley_game *game, const ley_command *command)
{
    decide_on_fellow(game, LEY_MSG_FELLOWSHIP_SET_LEADER, command->guid);
}

void ley_do_open_fellowship(ley_game *game, const ley_command *command)
{
    if (leads(game))
        ley_game_send(game, &(ley_message){LEY_MSG_FELLOWSHIP_SET_OPEN, .on = command->on});
}

void ley_do_quit_fellowship(ley_game *game, const ley_command *command)
{
    (void)command;
    if (belongs(game))
        ley_game_send(game, &(ley_message){LEY_MSG_FELLOWSHIP_QUIT, .on = false});
}

void ley_do_disband_fellowship(ley_game *game, const ley_command *command)
{
    (void)command;
    if (leads(game))
        ley_game_send(game, &(ley_message){LEY_MSG_FELLOWSHIP_QUIT, .on = true});
}
