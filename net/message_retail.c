#include "layouts.h"

/* Each public row follows its private twin. */
static void heading_layout(ley_codec *c, ley_message_kind kind, ley_msg_figure *m)
{
    ley_u8(c, "stamp", &m->stamp);
    if ((kind - LEY_MSG_PRIVATE_INT_REMOVED) % 2)
        ley_hex32(c, "guid", &m->guid);
    ley_u32(c, "key", &m->key);
}

void ley_removal_body(ley_codec *c, ley_message *message)
{
    heading_layout(c, message->kind, &message->removal);
}

void ley_figure_body(ley_codec *c, ley_message *message)
{
    heading_layout(c, message->kind, &message->figure);
    ley_u32(c, "value", &message->figure.value);
}

void ley_position_and_motion_body(ley_codec *c, ley_message *message)
{
    ley_msg_position_layout(c, &message->position_and_motion.position);
    ley_begin_group(c, "motion");
    ley_stamped_movement_layout(c, &message->position_and_motion.motion);
    ley_end(c);
}

void ley_player_appearance_body(ley_codec *c, ley_message *message)
{
    ley_wire_appearance_layout(c, &message->player_appearance);
}

void ley_script_body(ley_codec *c, ley_message *message)
{
    ley_hex32(c, "guid", &message->script.guid);
    ley_hex32(c, "script", &message->script.id);
}

void ley_motion_command_body(ley_codec *c, ley_message *message)
{
    ley_msg_motion_command *m = &message->motion_command;
    ley_hex32(c, "command", &m->command);
    if (message->kind == LEY_MSG_DO_MOTION)
        ley_f32(c, "speed", &m->speed);
    ley_u32(c, "hold_key", &m->hold_key);
}

void ley_abuse_body(ley_codec *c, ley_message *message)
{
    ley_msg_abuse *m = &message->abuse;
    ley_client_string(c, "who", &m->name);
    ley_u32(c, "status", &m->status);
    ley_client_string(c, "complaint", &m->complaint);
}

void ley_roster_body(ley_codec *c, ley_message *message)
{
    ley_msg_roster *m = &message->roster;
    ley_u32(c, "context", &m->context);
    ley_u32(c, NULL, &m->count);
    LEY_LIST(c, "entries", m->items, m->count, ley_named_id_layout);
}

void ley_plugin_body(ley_codec *c, ley_message *message)
{
    ley_msg_plugin *m = &message->plugin;
    ley_u32(c, "context", &m->context);
    ley_u32(c, "success", &m->success);
    ley_client_string(c, "plugin", &m->name);
    ley_client_string(c, "author", &m->author);
    ley_client_string(c, "email", &m->email);
    ley_client_string(c, "webpage", &m->webpage);
}

void ley_bytes_body(ley_codec *c, ley_message *message)
{
    ley_rest(c, "bytes", &message->bytes);
}
