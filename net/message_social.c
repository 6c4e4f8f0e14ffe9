#include "layouts.h"

void ley_named_body(ley_codec *c, ley_message *message)
{
    bool value_leads = message->kind == LEY_MSG_SET_OFFICER_TITLE ||
                       message->kind == LEY_MSG_FRIENDS_COMMAND || message->kind == LEY_MSG_PLUGINS;
    if (value_leads)
        ley_u32(c, "value", &message->named.value);
    ley_client_string(c, "text", &message->named.name);
    if (!value_leads)
        ley_u32(c, "value", &message->named.value);
}

void ley_named_text_body(ley_codec *c, ley_message *message)
{
    ley_message_string(c, message, "who", &message->named_text.name);
    ley_message_string(c, message, "text", &message->named_text.text);
}

void ley_text_list_layout(ley_codec *c, const char *name, ley_text_list *list)
{
    ley_u32(c, NULL, &list->count);
    LEY_VALUES(c, name, list->items, list->count, ley_string);
}

void ley_names_body(ley_codec *c, ley_message *message)
{
    if (ley_has_tail(c, true))
        ley_text_list_layout(c, "names", &message->names.list);
    ley_rest(c, "more", &message->names.more);
}

void ley_channel_chat_body(ley_codec *c, ley_message *message)
{
    ley_msg_channel_chat *m = &message->channel_chat;
    ley_hex32(c, "channel", &m->channel);
    if (message->kind == LEY_MSG_HEAR_CHANNEL)
        ley_string(c, "speaker", &m->name);
    ley_message_string(c, message, "text", &m->text);
}

static void friend_layout(ley_codec *c, ley_wire_friend *friend)
{
    ley_hex32(c, "guid", &friend->guid);
    ley_u32(c, "is_online", &friend->is_online);
    ley_u32(c, "appears_offline", &friend->appears_offline);
    ley_string(c, "name", &friend->name);
    ley_guid_list_layout(c, "friends", &friend->friends);
    ley_guid_list_layout(c, "friend_of", &friend->friend_of);
}

void ley_friends_body(ley_codec *c, ley_message *message)
{
    ley_msg_friends *m = &message->friends;
    ley_u32(c, NULL, &m->count);
    LEY_LIST(c, "friends", m->items, m->count, friend_layout);
    ley_u32(c, "change", &m->change);
}

void ley_squelch_body(ley_codec *c, ley_message *message)
{
    ley_msg_squelch *m = &message->squelch;
    ley_u32(c, "on", &m->on);
    if (message->kind == LEY_MSG_SQUELCH_CHARACTER)
        ley_hex32(c, "guid", &m->guid);
    if (message->kind != LEY_MSG_SQUELCH_EVERYONE)
        ley_client_string(c, "who", &m->name);
    if (message->kind != LEY_MSG_SQUELCH_ACCOUNT)
        ley_u32(c, "type", &m->type);
}

void ley_named_id_layout(ley_codec *c, ley_msg_named *named)
{
    ley_string(c, "name", &named->name);
    ley_hex32(c, "id", &named->value);
}

static void filter_layout(ley_codec *c, ley_wire_squelch *squelch)
{
    ley_u32(c, NULL, &squelch->mask_count);
    LEY_VALUES(c, "masks", squelch->masks, squelch->mask_count, ley_hex32);
    ley_string(c, "name", &squelch->name);
    ley_u32(c, "whole_account", &squelch->whole_account);
}

static void squelched_layout(ley_codec *c, ley_wire_squelch *squelch)
{
    ley_hex32(c, "guid", &squelch->guid);
    filter_layout(c, squelch);
}

void ley_squelches_body(ley_codec *c, ley_message *message)
{
    ley_msg_squelches *m = &message->squelches;
    LEY_TABLE(c, "accounts", m->accounts, m->account_count, m->account_buckets,
              ley_named_id_layout);
    LEY_TABLE(c, "characters", m->characters, m->count, m->buckets, squelched_layout);
    ley_begin_group(c, "everyone");
    filter_layout(c, &m->everyone);
    ley_end(c);
}
