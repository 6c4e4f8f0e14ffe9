#include "layouts.h"

static void guid_value_layout(ley_codec *c, ley_guid_value *item)
{
    ley_hex32(c, "guid", &item->guid);
    ley_u32(c, "value", &item->value);
}

static void guid_table_layout(ley_codec *c, const char *name, ley_guid_table *table)
{
    LEY_TABLE(c, name, table->items, table->count, table->buckets, guid_value_layout);
}

static void fellow_layout(ley_codec *c, ley_wire_fellow *fellow)
{
    ley_hex32(c, "guid", &fellow->guid);
    ley_u32(c, "experience", &fellow->experience);
    ley_u32(c, "luminance", &fellow->luminance);
    ley_u32(c, "level", &fellow->level);
    ley_u32(c, "max_health", &fellow->max_vitals[LEY_VITAL_HEALTH]);
    ley_u32(c, "max_stamina", &fellow->max_vitals[LEY_VITAL_STAMINA]);
    ley_u32(c, "max_mana", &fellow->max_vitals[LEY_VITAL_MANA]);
    ley_u32(c, "health", &fellow->vitals[LEY_VITAL_HEALTH]);
    ley_u32(c, "stamina", &fellow->vitals[LEY_VITAL_STAMINA]);
    ley_u32(c, "mana", &fellow->vitals[LEY_VITAL_MANA]);
    ley_u32(c, "shares_loot", &fellow->shares_loot);
    ley_string(c, "who", &fellow->name);
}

void ley_fellow_body(ley_codec *c, ley_message *message)
{
    fellow_layout(c, &message->fellow.member);
    ley_u32(c, "change", &message->fellow.change);
}

static void lock_layout(ley_codec *c, ley_fellowship_lock *lock)
{
    ley_string(c, "name", &lock->name);
    for (size_t i = 0; i < LEY_COUNT(lock->unknown); i++)
        ley_u32(c, NULL, &lock->unknown[i]);
    ley_u32(c, "time", &lock->time);
    ley_u32(c, "sequence", &lock->sequence);
}

void ley_fellowship_body(ley_codec *c, ley_message *message)
{
    ley_msg_fellowship *m = &message->fellowship;
    if (!ley_has_tail(c, m->count > 0))
        return;
    LEY_TABLE(c, "members", m->members, m->count, m->buckets, fellow_layout);
    ley_string(c, "fellowship_name", &m->name);
    ley_hex32(c, "leader", &m->leader);
    ley_u32(c, "shares_experience", &m->shares_experience);
    ley_u32(c, "shares_evenly", &m->shares_evenly);
    ley_u32(c, "is_open", &m->is_open);
    ley_u32(c, "is_locked", &m->is_locked);
    guid_table_layout(c, "departed", &m->departed);
    LEY_TABLE(c, "locks", m->locks, m->lock_count, m->lock_buckets, lock_layout);
}

static void member_layout(ley_codec *c, ley_allegiance_member *member, bool is_monarch)
{
    ley_begin_group(c, "members");
    if (!is_monarch)
        ley_hex32(c, "patron", &member->patron);
    ley_hex32(c, "guid", &member->guid);
    ley_u32(c, "experience_held", &member->experience_held);
    ley_u32(c, "experience_passed_up", &member->experience_passed_up);
    ley_hex32(c, "flags", &member->flags);
    ley_u8(c, "gender", &member->gender);
    ley_u8(c, "heritage", &member->heritage);
    ley_u16(c, "rank", &member->rank);
    if (member->flags & LEY_MEMBER_HAS_LEVEL)
        ley_u32(c, "level", &member->level);
    ley_u16(c, "loyalty", &member->loyalty);
    ley_u16(c, "leadership", &member->leadership);
    ley_u32(c, "time_online", &member->time_online);
    ley_u32(c, "age", &member->age);
    ley_string(c, "name", &member->name);
    ley_end(c);
}

void ley_allegiance_body(ley_codec *c, ley_message *message)
{
    ley_msg_allegiance *m = &message->allegiance;
    if (message->kind == LEY_MSG_ALLEGIANCE)
        ley_u32(c, "rank", &m->rank);
    else
        ley_hex32(c, "guid", &m->guid);
    ley_u32(c, "total_members", &m->total_members);
    ley_u32(c, "followers", &m->followers);
    ley_u16(c, NULL, &m->count);
    ley_u16(c, "version", &m->version);
    guid_table_layout(c, "officers", &m->officers);
    ley_text_list_layout(c, "officer_titles", &m->officer_titles);
    ley_u32(c, "monarch_broadcast_time", &m->monarch_broadcast_time);
    ley_u32(c, "monarch_broadcasts", &m->monarch_broadcasts);
    ley_u32(c, "speaker_broadcast_time", &m->speaker_broadcast_time);
    ley_u32(c, "speaker_broadcasts", &m->speaker_broadcasts);
    ley_string(c, "motd", &m->motd);
    ley_string(c, "motd_author", &m->motd_author);
    ley_hex32(c, "room", &m->room);
    ley_begin_group(c, "hometown");
    ley_position_layout(c, &m->hometown);
    ley_end(c);
    ley_string(c, "allegiance_name", &m->name);
    ley_u32(c, "named_at", &m->named_at);
    ley_u32(c, "is_locked", &m->is_locked);
    ley_hex32(c, "approved_vassal", &m->approved_vassal);
    LEY_LIST_DO(c, "members", m->members, m->count, member_layout(c, &m->members[i_], i_ == 0));
}

void ley_presence_body(ley_codec *c, ley_message *message)
{
    ley_hex32(c, "guid", &message->presence.guid);
    ley_u32(c, "is_online", &message->presence.is_online);
}

void ley_trade_body(ley_codec *c, ley_message *message)
{
    ley_msg_trade *m = &message->trade;
    if (message->kind == LEY_MSG_TRADE_OPENED)
        ley_hex32(c, "initiator", &m->initiator);
    ley_hex32(c, "partner", &m->partner);
    ley_f64(c, "stamp", &m->stamp);
    if (message->kind == LEY_MSG_TRADE_OPENED)
        return;
    ley_u32(c, "status", &m->status);
    ley_hex32(c, "initiator", &m->initiator);
    ley_u32(c, "initiator_accepts", &m->initiator_accepts);
    ley_u32(c, "partner_accepts", &m->partner_accepts);
    ley_rest(c, "offers", &m->offers);
}

void ley_trade_item_body(ley_codec *c, ley_message *message)
{
    ley_msg_trade_item *m = &message->trade_item;
    ley_hex32(c, "guid", &m->guid);
    if (message->kind != LEY_MSG_TRADE_ADD)
        ley_u32(c, "side", &m->side);
    if (message->kind != LEY_MSG_TRADE_REMOVED)
        ley_u32(c, "place", &m->place);
}
