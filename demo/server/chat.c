/* Speech, emotes and tells. */
#include "state.h"

#include <strings.h>

#define EARSHOT 96.0f /* metres */

enum { ERROR_NO_SUCH_PLAYER = 0x052B };

void ley_srv_notify(ley_server *server, const srv_object *player, ley_chat_type type,
                    const char *text)
{
    ley_msg_speech line = {.text = ley_text_from_utf8(text, &server->scratch), .type = type};
    ley_srv_send(player->session, (ley_message){LEY_MSG_SYSTEM_CHAT, .system_chat = line});
}

void ley_srv_decline(ley_server *server, const srv_session *session)
{
    ley_srv_notify(server, session->player, LEY_CHAT_BROADCAST,
                   "The practice server cannot do that; a real one can.");
}

void ley_srv_send_error(srv_session *session, uint32_t code)
{
    ley_srv_send(session, (ley_message){LEY_MSG_WEENIE_ERROR, .weenie_error.code = code});
}

static ley_msg_speech words_of(ley_server *server, const srv_object *speaker, ley_text text,
                               ley_chat_type type)
{
    return (ley_msg_speech){.text = text,
                            .name = ley_text_from_utf8(speaker->name, &server->scratch),
                            .guid = speaker->guid,
                            .type = type};
}

void ley_srv_say(ley_server *server, const srv_object *speaker, ley_message_kind kind,
                 ley_text text)
{
    ley_message message = {kind, .speech = words_of(server, speaker, text, LEY_CHAT_SPEECH)};
    LEY_EACH (watcher, &speaker->watchers) {
        if (ley_position_distance(speaker->position, watcher->session->player->position) <= EARSHOT)
            ley_srv_send(watcher->session, message);
    }
}

bool ley_srv_name_matches(const char *name, const char *wanted)
{
    return !strcasecmp(name, wanted) || (name[0] == '+' && !strcasecmp(name + 1, wanted));
}

srv_object *ley_srv_find_player(const ley_server *server, const char *name)
{
    LEY_EACH (object, &server->objects) {
        if (srv_is_player(*object) && ley_srv_name_matches((*object)->name, name))
            return *object;
    }
    return NULL;
}

static void tell(ley_server *server, srv_session *session, const srv_object *hearer, ley_text text)
{
    if (!hearer || !srv_is_creature(hearer->class)) {
        ley_srv_send_error(session, ERROR_NO_SUCH_PLAYER);
        return;
    }
    const srv_object *speaker = session->player;
    if (hearer != speaker)
        ley_srv_notify(server, speaker, LEY_CHAT_OUTGOING_TELL,
                       ley_format(&server->scratch, "You tell %s, \"%s\"", hearer->name,
                                  ley_text_to_utf8(text, &server->scratch)));
    ley_message message = {LEY_MSG_HEAR_TELL,
                           .speech = words_of(server, speaker, text, LEY_CHAT_TELL)};
    message.speech.target = hearer->guid;
    if (hearer->session)
        ley_srv_send(hearer->session, message);
}

void ley_srv_chat_message(ley_server *server, srv_session *session, const ley_message *message)
{
    switch (message->kind) {
    case LEY_MSG_TALK:
        if (message->text.size > 0 && message->text.bytes[0] == '@')
            ley_srv_command(server, session, ley_text_to_utf8(message->text, &server->scratch) + 1);
        else
            ley_srv_say(server, session->player, LEY_MSG_HEAR_SPEECH, message->text);
        break;
    case LEY_MSG_EMOTE:
        ley_srv_say(server, session->player, LEY_MSG_HEAR_EMOTE, message->text);
        break;
    case LEY_MSG_SOUL_EMOTE:
        ley_srv_say(server, session->player, LEY_MSG_HEAR_SOUL_EMOTE, message->text);
        break;
    case LEY_MSG_TELL: {
        const char *name = ley_text_to_utf8(message->tell.name, &server->scratch);
        tell(server, session, ley_srv_find_player(server, name), message->tell.text);
        break;
    }
    case LEY_MSG_TELL_OBJECT:
        tell(server, session, ley_srv_find_near(server, session, message->tell.guid),
             message->tell.text);
        break;
    default:
        break;
    }
}
