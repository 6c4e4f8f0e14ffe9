/* The lines that the player hears, and speaking to those nearby or to one person. */
#include "game_state.h"

#include <leyline/preferences.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LINE_LIMIT = 8192 }; /* bytes; ACE's list of its commands is the longest at about 5,000 */

static ley_topic topic_of(uint32_t type)
{
    static const ley_topic topics[] = {
        [LEY_CHAT_SPEECH] = LEY_TOPIC_SPEECH,
        [LEY_CHAT_EMOTE] = LEY_TOPIC_EMOTES,
        [LEY_CHAT_TELL] = LEY_TOPIC_TELLS,
        [LEY_CHAT_OUTGOING_TELL] = LEY_TOPIC_TELLS,
        [LEY_CHAT_FELLOWSHIP] = LEY_TOPIC_FELLOWSHIP,
        [LEY_CHAT_ALLEGIANCE] = LEY_TOPIC_ALLEGIANCE,
        [LEY_CHAT_SOCIAL] = LEY_TOPIC_ALLEGIANCE,
        [LEY_CHAT_CHANNEL] = LEY_TOPIC_CHANNELS,
        [LEY_CHAT_COMBAT] = LEY_TOPIC_ATTACKS,
        [LEY_CHAT_COMBAT_SELF] = LEY_TOPIC_ATTACKS,
        [LEY_CHAT_COMBAT_ENEMY] = LEY_TOPIC_WOUNDS,
        [LEY_CHAT_MAGIC] = LEY_TOPIC_MAGIC,
        [LEY_CHAT_SPELLCASTING] = LEY_TOPIC_MAGIC,
        [LEY_CHAT_RECALL] = LEY_TOPIC_MAGIC,
        [LEY_CHAT_ADVANCEMENT] = LEY_TOPIC_GROWTH,
    };
    return type < LEY_COUNT(topics) ? topics[type] : LEY_TOPIC_NOTICES;
}

static const char *phrase_of(const ley_chat_line *line, ley_arena *arena)
{
    if (line->channel)
        return ley_format(arena, "[%s] %s: %s", line->channel, line->speaker, line->text);
    if (!*line->speaker)
        return line->text;
    if (line->type == LEY_CHAT_EMOTE)
        return ley_format(arena, "%s%s%s", line->speaker, *line->text == '\'' ? "" : " ",
                          line->text);
    return ley_format(arena, "%s %s, \"%s\"", line->speaker,
                      line->type == LEY_CHAT_TELL ? "tells you" : "says", line->text);
}

/* Up to the limit in whole characters, without the newlines that end many of ACE's. */
static const char *clipped(const char *text, ley_arena *arena)
{
    size_t size = strnlen(text, LINE_LIMIT);
    while (size && ((text[size] & 0xC0) == 0x80 || text[size - 1] == '\n'))
        size--;
    return ley_format(arena, "%.*s", (int)size, text);
}

void ley_chat_add(ley_game *game, ley_chat_line line)
{
    line.time = game->status.now;
    line.topic = topic_of(line.type);
    line.speaker = clipped(line.speaker, &game->scratch);
    line.text = clipped(line.text, &game->scratch);
    line.phrase = phrase_of(&line, &game->scratch);

    ley_talk_state *talk = &game->talk;
    ley_arena *words = &talk->words[talk->count / LEY_CHAT_KEPT % LEY_COUNT(talk->words)];
    if (talk->count % LEY_CHAT_KEPT == 0) {
        enum { HEAD_START = 32 << 10 }; /* bytes, which the arena keeps: room for hundreds */
        ley_arena_alloc(words, 1, HEAD_START);
        ley_arena_reset(words);
    }
    line.speaker = ley_keep(words, line.speaker);
    line.text = ley_keep(words, line.text);
    line.phrase = ley_keep(words, line.phrase);
    talk->ring[talk->count++ % LEY_CHAT_KEPT] = line;
}

void ley_chat_print(ley_game *game, uint32_t type, const char *format, ...)
{
    char text[LINE_LIMIT + 2]; /* enough to show whether the limit parts a character */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ley_chat_add(game, (ley_chat_line){type, .speaker = "", .text = text});
}

void ley_chat_notice(ley_game *game, const char *text)
{
    ley_chat_print(game, LEY_CHAT_SYSTEM, "%s", text);
}

size_t ley_game_chat_count(const ley_game *game)
{
    return game->talk.count;
}

const ley_chat_line *ley_game_chat_line(const ley_game *game, size_t number)
{
    const ley_talk_state *talk = &game->talk;
    bool kept = number < talk->count && talk->count - number <= LEY_CHAT_KEPT;
    return kept ? &talk->ring[number % LEY_CHAT_KEPT] : NULL;
}

static void add_heard(ley_game *game, uint32_t type, ley_text speaker, ley_text text)
{
    ley_chat_add(game, (ley_chat_line){type, .speaker = ley_shown_text(game, speaker),
                                       .text = ley_shown_text(game, text)});
}

/* Everyone is told of a player killer's death, with a mark for the client to filter by. */
static void add_announcement(ley_game *game, const ley_msg_speech *speech)
{
    const ley_text mark = LEY_TEXT("[PKDe]");
    ley_text text = speech->text;
    bool marked = text.size >= mark.size &&
                  memcmp(text.bytes + text.size - mark.size, mark.bytes, mark.size) == 0;
    text.size -= marked ? mark.size : 0;
    if (!marked || ley_sheet_option(game, LEY_OPTION_HEAR_PK_DEATHS))
        add_heard(game, speech->type, speech->name, text);
}

static void show_examined(ley_game *game, const ley_msg_examined *examined)
{
    const ley_object *object = ley_game_object(game, examined->guid);
    const ley_property *about =
        ley_property_find(&examined->properties[LEY_PROPERTY_STRING], LEY_STRING_LONG_DESCRIPTION);
    if (object && !game->watching) /* the retail client examines over and over */
        ley_chat_print(game, LEY_CHAT_SYSTEM, "You examine %s. %s", object->name,
                       about ? ley_shown_text(game, about->text) : "");
}

/* The server finds a player by name anywhere, and anyone else only by guid. */
static ley_acquaintance correspondent(ley_game *game, uint32_t guid, ley_text name)
{
    enum { PLAYERS = 0x5 }; /* a guid's top four bits */
    return ley_acquaintance_of(game, guid >> 28 == PLAYERS ? 0 : guid, name);
}

void ley_chat_hear(ley_game *game, const ley_message *message)
{
    const ley_msg_speech *speech = &message->speech;
    switch (message->kind) {
    case LEY_MSG_HEAR_TELL:
        game->talk.teller = correspondent(game, speech->guid, speech->name);
        /* fall through */
    case LEY_MSG_HEAR_SPEECH:
    case LEY_MSG_HEAR_RANGED_SPEECH:
        add_heard(game, speech->type, speech->name, speech->text);
        break;
    case LEY_MSG_SYSTEM_CHAT:
        add_announcement(game, speech);
        break;
    case LEY_MSG_HEAR_EMOTE:
    case LEY_MSG_HEAR_SOUL_EMOTE:
        add_heard(game, LEY_CHAT_EMOTE, speech->name, speech->text);
        break;
    case LEY_MSG_TRANSIENT_STRING:
    case LEY_MSG_POPUP_STRING:
        add_heard(game, LEY_CHAT_SYSTEM, LEY_TEXT(""), message->text);
        break;
    case LEY_MSG_TELL:
    case LEY_MSG_TELL_OBJECT:
        game->talk.told = ley_acquaintance_of(game, message->tell.guid, message->tell.name);
        break;
    case LEY_MSG_EXAMINED:
        show_examined(game, &message->examined);
        break;
    default:
        break;
    }
}

const ley_acquaintance *ley_game_last_teller(const ley_game *game)
{
    return *game->talk.teller.name ? &game->talk.teller : NULL;
}

void ley_do_say(ley_game *game, const ley_command *command)
{
    char *line = ley_format(&game->scratch, "%s", command->text);
    if (*line == '/') /* retail takes either mark before a command */
        *line = '@';
    if (*line)
        ley_game_send(game, &(ley_message){LEY_MSG_TALK, .text = ley_wire_text(game, line)});
}

void ley_do_emote(ley_game *game, const ley_command *command)
{
    ley_game_send(game, &(ley_message){LEY_MSG_EMOTE, .text = ley_wire_text(game, command->text)});
}

/* By guid if the command has one, else by name. */
void ley_do_tell(ley_game *game, const ley_command *command)
{
    ley_msg_tell tell = {ley_wire_text(game, command->text), ley_wire_text(game, command->name),
                         command->guid};
    if (!tell.guid && !tell.name.size)
        ley_chat_notice(game, "There is nobody to tell.");
    else
        ley_game_send(game,
                      &(ley_message){tell.guid ? LEY_MSG_TELL_OBJECT : LEY_MSG_TELL, .tell = tell});
}

void ley_do_tell_to(ley_game *game, const ley_command *command)
{
    ley_do_tell(game, command);
}

void ley_do_reply(ley_game *game, const ley_command *command)
{
    const ley_acquaintance *teller = &game->talk.teller;
    ley_do_tell(game,
                &(ley_command){.guid = teller->guid, .name = teller->name, .text = command->text});
}
