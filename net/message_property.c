/* Properties, attributes, vitals and skills: their layouts, and the updates that change one. */
#include "layouts.h"

const ley_property *ley_property_find(const ley_property_table *table, uint32_t key)
{
    for (size_t i = 0; i < table->count; i++)
        if (table->items[i].key == key)
            return &table->items[i];
    return NULL;
}

static void value_layout(ley_codec *c, ley_property_type type, ley_property *property)
{
    switch (type) {
    case LEY_PROPERTY_INT:
    case LEY_PROPERTY_BOOL:
        ley_i32(c, "value", &property->integer);
        break;
    case LEY_PROPERTY_INT64:
        ley_i64(c, "value", &property->integer64);
        break;
    case LEY_PROPERTY_FLOAT:
        ley_f64(c, "value", &property->real);
        break;
    case LEY_PROPERTY_STRING:
        ley_align(c);
        ley_string(c, "value", &property->text);
        break;
    case LEY_PROPERTY_POSITION:
        ley_position_layout(c, &property->position);
        break;
    default:
        ley_hex32(c, "value", &property->id);
    }
}

static void entry_layout(ley_codec *c, ley_property_type type, ley_property *property)
{
    ley_begin_group(c, "property");
    ley_u32(c, "key", &property->key);
    value_layout(c, type, property);
    ley_end(c);
}

void ley_properties_layout(ley_codec *c, ley_property_table tables[LEY_PROPERTY_TYPES],
                           uint32_t flags, const uint32_t bits[LEY_PROPERTY_TYPES])
{
    static const char *const names[LEY_PROPERTY_TYPES] = {
        "ints", "int64s", "bools", "floats", "strings", "data_ids", "guids", "positions"};
    for (ley_property_type type = 0; type < LEY_PROPERTY_TYPES; type++) {
        ley_property_table *table = &tables[type];
        if (!(flags & bits[type]))
            continue;
        ley_u16(c, NULL, &table->count);
        ley_u16(c, NULL, &table->buckets);
        LEY_LIST_DO(c, names[type], table->items, table->count,
                    entry_layout(c, type, &table->items[i_]));
    }
}

void ley_attribute_layout(ley_codec *c, ley_wire_stat *attribute)
{
    ley_u32(c, "ranks", &attribute->ranks);
    ley_u32(c, "base", &attribute->base);
    ley_u32(c, "experience", &attribute->experience);
}

void ley_vital_layout(ley_codec *c, ley_wire_stat *vital)
{
    ley_attribute_layout(c, vital);
    ley_u32(c, "current", &vital->current);
}

void ley_wire_skill_layout(ley_codec *c, ley_wire_skill *skill)
{
    ley_u32(c, "skill", &skill->id);
    ley_u16(c, "ranks", &skill->ranks);
    ley_u16(c, "version", &skill->version);
    ley_u32(c, "training", &skill->training);
    ley_u32(c, "experience", &skill->experience);
    ley_u32(c, "base", &skill->base);
    ley_u32(c, "last_resistance", &skill->last_resistance);
    ley_f64(c, "last_used", &skill->last_used);
}

/* Updates come in pairs: an odd opcode for the player's own, and the next for anyone's. */
static void subject_layout(ley_codec *c, const ley_message *message, uint32_t *guid)
{
    if (message->opcode % 2 == 0)
        ley_hex32(c, "guid", guid);
}

void ley_property_body(ley_codec *c, ley_message *message)
{
    ley_msg_property *m = &message->property;
    m->type = (ley_property_type)((message->kind - LEY_MSG_PRIVATE_INT) / 2);
    ley_u8(c, "stamp", &m->stamp);
    if (m->type != LEY_PROPERTY_STRING)
        subject_layout(c, message, &m->guid);
    ley_u32(c, "key", &m->value.key);
    if (m->type == LEY_PROPERTY_STRING) /* which alone has its key first */
        subject_layout(c, message, &m->guid);
    value_layout(c, m->type, &m->value);
}

void ley_skill_body(ley_codec *c, ley_message *message)
{
    ley_u8(c, "stamp", &message->skill.stamp);
    subject_layout(c, message, &message->skill.guid);
    ley_wire_skill_layout(c, &message->skill.value);
}

static void stat_heading_layout(ley_codec *c, const ley_message *message, ley_msg_stat *m)
{
    ley_u8(c, "stamp", &m->stamp);
    subject_layout(c, message, &m->guid);
    ley_u32(c, "key", &m->key);
}

void ley_attribute_body(ley_codec *c, ley_message *message)
{
    stat_heading_layout(c, message, &message->attribute);
    ley_attribute_layout(c, &message->attribute.value);
}

void ley_vital_body(ley_codec *c, ley_message *message)
{
    stat_heading_layout(c, message, &message->vital);
    ley_vital_layout(c, &message->vital.value);
}

void ley_vital_level_body(ley_codec *c, ley_message *message)
{
    stat_heading_layout(c, message, &message->vital_level);
    ley_u32(c, "current", &message->vital_level.value.current);
}
