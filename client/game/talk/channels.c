/* Speaking to a group. The protocol has two ways, which a player need not tell apart: the older
 * channels, each a bit, and the rooms of Turbine's chat, whose ids the server gives out. */
#include "game_state.h"

#include <leyline/preferences.h>

#include <strings.h>

#define ALWAYS_HEARD LEY_OPTION_COUNT

typedef struct {
    const char *name;
    const char *words;  /* that speak on it */
    uint32_t type;      /* a ley_chat_type */
    uint32_t bit;       /* either this */
    ley_room_type room; /* or this */
    ley_option hearing; /* for a room */
} channel;

/* clang-format off */
static const channel channels[] = {
    {"General",    "general cg",                LEY_CHAT_CHANNEL,    0, LEY_ROOM_GENERAL,    LEY_OPTION_HEAR_GENERAL},
    {"Trade",      "ct",                        LEY_CHAT_CHANNEL,    0, LEY_ROOM_TRADE,      LEY_OPTION_HEAR_TRADE},
    {"LFG",        "lfg clfg",                  LEY_CHAT_CHANNEL,    0, LEY_ROOM_LFG,        LEY_OPTION_HEAR_LFG},
    {"Roleplay",   "roleplay crp",              LEY_CHAT_CHANNEL,    0, LEY_ROOM_ROLEPLAY,   LEY_OPTION_HEAR_ROLEPLAY},
    {"Society",    "society soc",               LEY_CHAT_CHANNEL,    0, LEY_ROOM_SOCIETY,    LEY_OPTION_HEAR_SOCIETY},
    {"Olthoi",     "olthoi o",                  LEY_CHAT_CHANNEL,    0, LEY_ROOM_OLTHOI,     ALWAYS_HEARD},
    {"Allegiance", "a guild gu",                LEY_CHAT_ALLEGIANCE, 0, LEY_ROOM_ALLEGIANCE, LEY_OPTION_HEAR_ALLEGIANCE},
    {"Fellowship", "f fellows g group party",   LEY_CHAT_FELLOWSHIP, .bit = LEY_WIRE_CHANNEL_FELLOWSHIP},
    {"Vassals",    "vassals v",                 LEY_CHAT_SOCIAL,     .bit = LEY_WIRE_CHANNEL_VASSALS},
    {"Patron",     "patron p",                  LEY_CHAT_SOCIAL,     .bit = LEY_WIRE_CHANNEL_PATRON},
    {"Monarch",    "monarch m",                 LEY_CHAT_SOCIAL,     .bit = LEY_WIRE_CHANNEL_MONARCH},
    {"Covassals",  "covassals c",               LEY_CHAT_SOCIAL,     .bit = LEY_WIRE_CHANNEL_COVASSALS},
    {"Broadcast",  "ab",                        LEY_CHAT_SOCIAL,     .bit = LEY_WIRE_CHANNEL_ALLEGIANCE_BROADCAST},
    {"Help",       "urgent",                    LEY_CHAT_CHANNEL,    .bit = LEY_WIRE_CHANNEL_HELP},
    {"Abuse",      "abuse",                     LEY_CHAT_CHANNEL,    .bit = LEY_WIRE_CHANNEL_ABUSE},
    {"Admin",      "admin ad",                  LEY_CHAT_CHANNEL,    .bit = LEY_WIRE_CHANNEL_ADMIN},
    {"Audit",      "audit au",                  LEY_CHAT_CHANNEL,    .bit = LEY_WIRE_CHANNEL_AUDIT},
    {"Sentinel",   "sent",                      LEY_CHAT_CHANNEL,    .bit = LEY_WIRE_CHANNEL_SENTINEL},
    {"Advocate1",  "av1 av",                    LEY_CHAT_CHANNEL,    .bit = LEY_WIRE_CHANNEL_ADVOCATE1},
    {"Advocate2",  "av2",                       LEY_CHAT_CHANNEL,    .bit = LEY_WIRE_CHANNEL_ADVOCATE2},
    {"Advocate3",  "av3",                       LEY_CHAT_CHANNEL,    .bit = LEY_WIRE_CHANNEL_ADVOCATE3},
};
/* clang-format on */

const char *ley_channel_called(const char *word)
{
    for (const channel *each = channels; each < channels + LEY_COUNT(channels); each++)
        if (ley_word_among(word, each->words))
            return each->name;
    return NULL;
}

void ley_channels_help(ley_game *game)
{
    for (const channel *each = channels; each < channels + LEY_COUNT(channels); each++)
        ley_chat_print(game, LEY_CHAT_HELP, "%s: %s", each->name, each->words);
}

static const channel *find(ley_game *game, const char *name)
{
    for (const channel *each = channels; each < channels + LEY_COUNT(channels); each++)
        if (strcasecmp(name, each->name) == 0 || ley_word_among(name, each->words))
            return each;
    ley_chat_print(game, LEY_CHAT_SYSTEM, "There is no channel called %s; see /help channels.",
                   name);
    return NULL;
}

static void say_in_room(ley_game *game, const channel *in, ley_text text)
{
    ley_msg_room_chat request = {
        .form = LEY_ROOM_REQUEST,
        .dispatch = LEY_ROOM_BY_ID,
        .context = 1,
        .room = game->talk.rooms.ids[in->room],
        .type = in->room,
        .guid = game->status.player,
        .text = text,
    };
    if (!request.room)
        ley_chat_print(game, LEY_CHAT_SYSTEM, "You have no %s channel.", in->name);
    else if (in->hearing != ALWAYS_HEARD && !ley_sheet_option(game, in->hearing))
        ley_chat_print(game, LEY_CHAT_SYSTEM,
                       "You are not listening to that channel; try /join %s.", in->name);
    else
        ley_game_send(game, &(ley_message){LEY_MSG_ROOM_SAY, .room_chat = request});
}

void ley_do_say_on(ley_game *game, const ley_command *command)
{
    const channel *on = find(game, command->name);
    ley_text text = ley_wire_text(game, command->text);
    if (on && on->room)
        say_in_room(game, on, text);
    else if (on)
        ley_game_send(game,
                      &(ley_message){LEY_MSG_CHANNEL_SAY, .channel_chat = {on->bit, .text = text}});
}

void ley_do_listen(ley_game *game, const ley_command *command)
{
    const channel *to = find(game, command->name);
    if (!to)
        return;
    if (to->room && to->hearing != ALWAYS_HEARD)
        ley_game_obey(game,
                      (ley_command){LEY_COMMAND_SET_OPTION, .id = to->hearing, .on = command->on});
    else if (!to->room && to->bit <= LEY_WIRE_CHANNEL_HELP)
        ley_game_send(game,
                      &(ley_message){command->on ? LEY_MSG_JOIN_CHANNEL : LEY_MSG_LEAVE_CHANNEL,
                                     .value = to->bit});
    else
        ley_chat_print(game, LEY_CHAT_SYSTEM,
                       "The %s channel is always on for those who belong to it.", to->name);
}

bool ley_channels_ask(ley_game *game, const char *name)
{
    const channel *about = *name ? find(game, name) : NULL;
    if (about)
        ley_game_send(game, &(ley_message){LEY_MSG_QUERY_LISTENERS, .value = about->bit});
    else if (!*name)
        ley_game_send(game, &(ley_message){.kind = LEY_MSG_QUERY_CHANNELS});
    return true;
}

/* With no name, the words are the player's own. What no channel claims is a plain notice. */
static void add(ley_game *game, uint32_t bit, uint32_t room, ley_text name, ley_text text)
{
    const ley_object *self = ley_game_object(game, game->status.player);
    ley_chat_line line = {
        .type =
            bit == LEY_WIRE_CHANNEL_FELLOWSHIP_BROADCAST ? LEY_CHAT_FELLOWSHIP : LEY_CHAT_CHANNEL,
        .speaker = ley_shown_text(game, name),
        .text = ley_shown_text(game, text),
    };
    for (const channel *each = channels; each < channels + LEY_COUNT(channels); each++) {
        if (each->bit == bit && each->room == room) {
            line.type = each->type;
            line.channel = each->name;
            line.speaker = name.size || !self ? line.speaker : self->name;
        }
    }
    ley_chat_add(game, line);
}

static void list(ley_game *game, const char *what, const ley_text_list *names)
{
    game->effort += LEY_EFFORT_LIST;
    ley_chat_print(game, LEY_CHAT_SYSTEM, "%s: %u", what, names->count);
    for (uint32_t i = 0; i < names->count && i < LEY_CHAT_KEPT; i++)
        ley_chat_print(game, LEY_CHAT_SYSTEM, "  %s", ley_shown_text(game, names->items[i]));
}

void ley_channels_hear(ley_game *game, const ley_message *message)
{
    const ley_msg_channel_chat *old = &message->channel_chat;
    const ley_msg_room_chat *chat = &message->room_chat;
    if (message->kind == LEY_MSG_ROOMS) {
        game->talk.rooms = message->rooms;
    } else if (message->kind == LEY_MSG_HEAR_CHANNEL) {
        add(game, old->channel, 0, old->name, old->text);
    } else if (message->kind == LEY_MSG_HEAR_ROOM && chat->form == LEY_ROOM_LINE) {
        bool of_a_society = chat->type > LEY_ROOM_SOCIETY && chat->type < LEY_ROOM_OLTHOI;
        add(game, 0, of_a_society ? LEY_ROOM_SOCIETY : chat->type, chat->name, chat->text);
    } else if (message->kind == LEY_MSG_LISTENERS) {
        list(game, "Listening", &message->names.list);
    } else if (message->kind == LEY_MSG_CHANNELS) {
        list(game, "Channels", &message->names.list);
    }
}
