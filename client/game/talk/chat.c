/* What the player hears and says. */
#include "game_state.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void add(ley_game *game, uint32_t type, ley_text speaker, ley_text text)
{
    ley_talk_state *chat = &game->talk;
    size_t slot = chat->count++ % LEY_CHAT_KEPT;
    ley_arena *arena = &chat->ring[slot].text;
    while (text.size && text.bytes[text.size - 1] == '\n')
        text.size--;
    ley_arena_reset(arena);
    chat->ring[slot].line = (ley_chat_line){
        .type = type,
        .time = game->status.now,
        .speaker = ley_text_to_utf8(speaker, arena),
        .text = ley_text_to_utf8(text, arena),
    };
}

void ley_chat_notice(ley_game *game, const char *text)
{
    add(game, LEY_CHAT_SYSTEM, LEY_TEXT(""), ley_text_from_utf8(text, &game->scratch));
}

void ley_chat_print(ley_game *game, uint32_t type, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    add(game, type, LEY_TEXT(""), ley_text_from_utf8(text, &game->scratch));
}

static void show_examined(ley_game *game, const ley_msg_examined *examined)
{
    const ley_object *object = ley_game_object(game, examined->guid);
    const ley_property *about =
        ley_property_find(&examined->properties[LEY_PROPERTY_STRING], LEY_STRING_LONG_DESCRIPTION);
    if (object && !game->watching) /* the retail client examines over and over */
        ley_chat_notice(game,
                        ley_format(&game->scratch, "You examine %s. %s", object->name,
                                   about ? ley_text_to_utf8(about->text, &game->scratch) : ""));
}

void ley_chat_hear(ley_game *game, const ley_message *message)
{
    switch (message->kind) {
    case LEY_MSG_HEAR_SPEECH:
    case LEY_MSG_HEAR_RANGED_SPEECH:
    case LEY_MSG_HEAR_TELL:
    case LEY_MSG_SYSTEM_CHAT:
        add(game, message->speech.type, message->speech.name, message->speech.text);
        break;
    case LEY_MSG_HEAR_EMOTE:
    case LEY_MSG_HEAR_SOUL_EMOTE:
        add(game, LEY_CHAT_EMOTE, message->emote.name, message->emote.text);
        break;
    case LEY_MSG_TRANSIENT_STRING:
    case LEY_MSG_POPUP_STRING:
        add(game, LEY_CHAT_SYSTEM, LEY_TEXT(""), message->text);
        break;
    case LEY_MSG_EXAMINED:
        show_examined(game, &message->examined);
        break;
    default:
        break;
    }
}

void ley_chat_say(ley_game *game, const char *text)
{
    char *line = ley_format(&game->scratch, "%s", text);
    if (line[0] == '/') /* retail takes either mark before a command */
        line[0] = '@';
    if (line[0])
        ley_game_send(
            game, &(ley_message){LEY_MSG_TALK, .text = ley_text_from_utf8(line, &game->scratch)});
}

void ley_chat_clear(ley_game *game)
{
    for (size_t i = 0; i < LEY_CHAT_KEPT; i++)
        ley_arena_free(&game->talk.ring[i].text);
    game->talk.count = 0;
}

size_t ley_game_chat_count(const ley_game *game)
{
    return game->talk.count;
}

const ley_chat_line *ley_game_chat_line(const ley_game *game, size_t number)
{
    const ley_talk_state *chat = &game->talk;
    bool kept = number < chat->count && chat->count - number <= LEY_CHAT_KEPT;
    return kept ? &chat->ring[number % LEY_CHAT_KEPT].line : NULL;
}
