/* The layouts behind the table of messages, and the pieces that several families share. */
#pragma once

#include <leyline/message.h>

/* A row whose member is `m` is passed by ley_m_body, which may look at the message's kind. */
#define LEY_DECLARE_BODY(kind, to, opcode, queue, name, member)                                    \
    void ley_##member##_body(ley_codec *c, ley_message *message);
LEY_MESSAGES(LEY_DECLARE_BODY) /* NOLINT(readability-redundant-declaration): rows share bodies */
#undef LEY_DECLARE_BODY

/* Whether a field that may end a message is there: `wanted` when writing, else by what is left. */
static inline bool ley_has_tail(const ley_codec *c, bool wanted)
{
    return ley_reading(c) ? ley_codec_left(c) > 0 : wanted;
}

static inline bool ley_is_from_client(const ley_message *message)
{
    return ley_message_info_of(message->kind)->direction == LEY_TO_SERVER;
}

/* A string from client to server. */
void ley_client_string(ley_codec *c, const char *name, ley_text *text);

/* A string in whichever form the message's sender writes. */
static inline void ley_message_string(ley_codec *c, const ley_message *message, const char *name,
                                      ley_text *text)
{
    (ley_is_from_client(message) ? ley_client_string : ley_string)(c, name, text);
}

/* Whatever bytes end the message, if any. */
static inline void ley_rest(ley_codec *c, const char *name, ley_bytes *rest)
{
    if (ley_has_tail(c, rest->size > 0))
        ley_blob(c, name, rest, ley_reading(c) ? ley_codec_left(c) : rest->size);
}

/* A hash table is sent as a list, after a 16-bit count of items and one of buckets. */
#define LEY_TABLE(c, name, items, count, buckets, layout)                                          \
    do {                                                                                           \
        ley_u16(c, NULL, &(count));                                                                \
        ley_u16(c, NULL, &(buckets));                                                              \
        LEY_LIST(c, name, items, count, layout);                                                   \
    } while (0)

void ley_wire_movement_layout(ley_codec *c, ley_wire_movement *movement);
void ley_stamped_movement_layout(ley_codec *c, ley_msg_motion *m);
void ley_msg_position_layout(ley_codec *c, ley_msg_position *m);

/* Passes each type's table whose bit, in `bits`, is set in `flags`. */
void ley_properties_layout(ley_codec *c, ley_property_table tables[LEY_PROPERTY_TYPES],
                           uint32_t flags, const uint32_t bits[LEY_PROPERTY_TYPES]);
void ley_wire_skill_layout(ley_codec *c, ley_wire_skill *skill);
void ley_attribute_layout(ley_codec *c, ley_wire_stat *attribute);
void ley_vital_layout(ley_codec *c, ley_wire_stat *vital);
void ley_spell_list_layout(ley_codec *c, ley_spell_list *list);
void ley_enchantment_layout(ley_codec *c, ley_enchantment *e);
void ley_enchantment_list_layout(ley_codec *c, const char *name, ley_enchantment_list *list);
void ley_shortcut_layout(ley_codec *c, ley_shortcut *shortcut);
void ley_wanted_component_layout(ley_codec *c, ley_wanted_component *wanted);
/* The window layout has no stated size, so a reader is told how to find it. */
void ley_player_options_layout(ley_codec *c, ley_player_options *o,
                               size_t (*measure_windows)(const ley_codec *c));
void ley_carried_item_layout(ley_codec *c, ley_carried_item *item);

void ley_wire_appearance_layout(ley_codec *c, ley_wire_appearance *a);
void ley_wire_weenie_layout(ley_codec *c, ley_wire_weenie *w);
void ley_house_restrictions_layout(ley_codec *c, ley_house_restrictions *house);
void ley_guid_list_layout(ley_codec *c, const char *name, ley_guid_list *list);
void ley_text_list_layout(ley_codec *c, const char *name, ley_text_list *list);
void ley_named_id_layout(ley_codec *c, ley_msg_named *named);
