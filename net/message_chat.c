#include "layouts.h"

void ley_text_body(ley_codec *c, ley_message *message)
{
    ley_message_string(c, message, "text", &message->text);
}

void ley_name_body(ley_codec *c, ley_message *message)
{
    ley_message_string(c, message, "who", &message->name);
}

void ley_tell_body(ley_codec *c, ley_message *message)
{
    ley_msg_tell *m = &message->tell;
    ley_client_string(c, "text", &m->text);
    if (message->kind == LEY_MSG_TELL)
        ley_client_string(c, "target_name", &m->name);
    else
        ley_hex32(c, "target", &m->guid);
}

void ley_speech_body(ley_codec *c, ley_message *message)
{
    ley_msg_speech *m = &message->speech;
    ley_string(c, "text", &m->text);
    ley_string(c, "speaker", &m->name);
    ley_hex32(c, "guid", &m->guid);
    if (message->kind == LEY_MSG_HEAR_RANGED_SPEECH)
        ley_f32(c, "range", &m->range);
    if (message->kind == LEY_MSG_HEAR_TELL)
        ley_hex32(c, "target", &m->target);
    ley_u32(c, "type", &m->type);
    if (message->kind == LEY_MSG_HEAR_TELL)
        ley_hex32(c, "secret", &m->secret);
}

void ley_emote_body(ley_codec *c, ley_message *message)
{
    ley_msg_speech *m = &message->emote;
    ley_hex32(c, "guid", &m->guid);
    ley_string(c, "speaker", &m->name);
    ley_string(c, "text", &m->text);
}

void ley_system_chat_body(ley_codec *c, ley_message *message)
{
    ley_string(c, "text", &message->system_chat.text);
    ley_u32(c, "type", &message->system_chat.type);
}

void ley_weenie_error_body(ley_codec *c, ley_message *message)
{
    ley_hex32(c, "code", &message->weenie_error.code);
    if (message->kind == LEY_MSG_WEENIE_ERROR_TEXT)
        ley_string(c, "text", &message->weenie_error.text);
}
