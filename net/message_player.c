/* The description of the player that opens every stay in the world. */
#include "layouts.h"

enum { CARRIED_ITEM_SIZE = 8, WORN_ITEM_SIZE = 12, FIRST_GUID = 0x50000000 };

static void stats_layout(ley_codec *c, ley_msg_player *m)
{
    static const char *const names[LEY_ATTRIBUTES + LEY_VITALS] = {
        "strength", "endurance", "quickness", "coordination", "focus",
        "self",     "health",    "stamina",   "mana"};
    ley_hex32(c, "stat_flags", &m->stat_flags);
    for (size_t i = 0; i < LEY_COUNT(names); i++) {
        if (!(m->stat_flags >> i & 1))
            continue;
        ley_begin_group(c, names[i]);
        if (i < LEY_ATTRIBUTES)
            ley_attribute_layout(c, &m->attributes[i]);
        else
            ley_vital_layout(c, &m->vitals[i - LEY_ATTRIBUTES]);
        ley_end(c);
    }
}

static void known_spell_layout(ley_codec *c, ley_known_spell *spell)
{
    ley_u32(c, "spell", &spell->id);
    ley_f32(c, "likelihood", &spell->likelihood);
}

void ley_enchantment_layout(ley_codec *c, ley_enchantment *e)
{
    ley_u16(c, "spell", &e->spell);
    ley_u16(c, "layer", &e->layer);
    ley_u16(c, "category", &e->category);
    ley_u16(c, NULL, &e->has_spell_set);
    ley_u32(c, "power", &e->power);
    ley_f64(c, "start", &e->start);
    ley_f64(c, "duration", &e->duration);
    ley_hex32(c, "caster", &e->caster);
    ley_f32(c, "degrade_modifier", &e->degrade_modifier);
    ley_f32(c, "degrade_limit", &e->degrade_limit);
    ley_f64(c, "last_degraded", &e->last_degraded);
    ley_hex32(c, "stat_type", &e->stat_type);
    ley_u32(c, "stat_key", &e->stat_key);
    ley_f32(c, "stat_value", &e->stat_value);
    if (e->has_spell_set)
        ley_u32(c, "spell_set", &e->spell_set);
}

void ley_enchantment_list_layout(ley_codec *c, const char *name, ley_enchantment_list *list)
{
    ley_u32(c, NULL, &list->count);
    LEY_LIST(c, name, list->items, list->count, ley_enchantment_layout);
}

static void enchantments_layout(ley_codec *c, ley_enchantments *all)
{
    ley_begin_group(c, "enchantments");
    ley_hex32(c, "flags", &all->flags);
    if (all->flags & LEY_ENCHANTMENTS_MULTIPLYING)
        ley_enchantment_list_layout(c, "multiplying", &all->multiplying);
    if (all->flags & LEY_ENCHANTMENTS_ADDING)
        ley_enchantment_list_layout(c, "adding", &all->adding);
    if (all->flags & LEY_ENCHANTMENTS_COOLDOWNS)
        ley_enchantment_list_layout(c, "cooldowns", &all->cooldowns);
    if (all->flags & LEY_ENCHANTMENTS_VITAE) {
        ley_begin_group(c, "vitae");
        ley_enchantment_layout(c, &all->vitae);
        ley_end(c);
    }
    ley_end(c);
}

void ley_shortcut_layout(ley_codec *c, ley_shortcut *shortcut)
{
    ley_u32(c, "slot", &shortcut->slot);
    ley_hex32(c, "guid", &shortcut->guid);
    ley_u16(c, "spell", &shortcut->spell);
    ley_u16(c, "layer", &shortcut->layer);
}

void ley_spell_list_layout(ley_codec *c, ley_spell_list *list)
{
    ley_u32(c, NULL, &list->count);
    LEY_VALUES(c, "spells", list->spells, list->count, ley_u32);
}

static void spell_bars_layout(ley_codec *c, ley_player_options *o)
{
    size_t count = o->flags & LEY_OPTIONS_5_SPELL_BARS   ? 5
                   : o->flags & LEY_OPTIONS_7_SPELL_BARS ? 7
                   : o->flags & LEY_OPTIONS_8_SPELL_BARS ? 8
                                                         : 1;
    ley_begin_list(c, "spell_bars");
    for (size_t i = 0; i < count; i++)
        ley_spell_list_layout(c, &o->spell_bars[i]);
    ley_end(c);
}

void ley_wanted_component_layout(ley_codec *c, ley_wanted_component *wanted)
{
    ley_u32(c, "component", &wanted->component);
    ley_u32(c, "quantity", &wanted->quantity);
}

/* Reads past a counted list of items that each begin with a guid, if it can be one. */
static bool skip_items(ley_codec *c, size_t item_size)
{
    uint32_t count = 0, guid = FIRST_GUID;
    ley_u32(c, NULL, &count);
    if (count) {
        ley_u32(c, NULL, &guid);
        ley_blob(c, NULL, &(ley_bytes){0}, count * item_size - sizeof guid);
    }
    return ley_codec_ok(c) && guid >= FIRST_GUID;
}

/* The window layout has no stated size, and ACE sends back whatever bytes any client once stored
 * there. So it is taken to end where the two lists of items that close the message begin. */
static size_t windows_size(const ley_codec *c)
{
    size_t size = 0;
    for (; size < ley_codec_left(c); size++) {
        ley_codec rest = *c;
        rest.at += size;
        if (skip_items(&rest, CARRIED_ITEM_SIZE) && skip_items(&rest, WORN_ITEM_SIZE) &&
            !ley_codec_left(&rest))
            break;
    }
    return size;
}

void ley_player_options_layout(ley_codec *c, ley_player_options *o,
                               size_t (*measure_windows)(const ley_codec *c))
{
    static const uint32_t table_bits[LEY_PROPERTY_TYPES] = {[LEY_PROPERTY_INT] = 1,
                                                            [LEY_PROPERTY_BOOL] = 2,
                                                            [LEY_PROPERTY_FLOAT] = 4,
                                                            [LEY_PROPERTY_STRING] = 8};
    ley_begin_group(c, "options");
    ley_hex32(c, "flags", &o->flags);
    ley_hex32(c, "options", &o->options);
    if (o->flags & LEY_OPTIONS_SHORTCUTS) {
        ley_u32(c, NULL, &o->shortcut_count);
        LEY_LIST(c, "shortcuts", o->shortcuts, o->shortcut_count, ley_shortcut_layout);
    }
    spell_bars_layout(c, o);
    if (o->flags & LEY_OPTIONS_COMPONENTS)
        LEY_TABLE(c, "components", o->components, o->component_count, o->component_buckets,
                  ley_wanted_component_layout);
    if (o->flags & LEY_OPTIONS_SPELL_FILTERS)
        ley_hex32(c, "spell_filters", &o->spell_filters);
    if (o->flags & LEY_OPTIONS_SECOND_WORD)
        ley_hex32(c, "options2", &o->options2);
    if (o->flags & LEY_OPTIONS_TIME_FORMAT)
        ley_string(c, "time_format", &o->time_format);
    if (o->flags & LEY_OPTIONS_PROPERTIES) {
        ley_hex32(c, "property_flags", &o->property_flags);
        ley_properties_layout(c, o->properties, o->property_flags, table_bits);
    }
    if (o->flags & LEY_OPTIONS_WINDOWS)
        ley_blob(c, "windows", &o->windows, ley_reading(c) ? measure_windows(c) : o->windows.size);
    ley_end(c);
}

void ley_carried_item_layout(ley_codec *c, ley_carried_item *item)
{
    ley_hex32(c, "guid", &item->guid);
    ley_u32(c, "kind", &item->kind);
}

static void worn_layout(ley_codec *c, ley_worn_item *item)
{
    ley_hex32(c, "guid", &item->guid);
    ley_hex32(c, "location", &item->location);
    ley_hex32(c, "priority", &item->priority);
}

void ley_player_body(ley_codec *c, ley_message *message)
{
    static const uint32_t table_bits[LEY_PROPERTY_TYPES] = {
        LEY_PLAYER_INTS,    LEY_PLAYER_INT64S,   LEY_PLAYER_BOOLS, LEY_PLAYER_FLOATS,
        LEY_PLAYER_STRINGS, LEY_PLAYER_DATA_IDS, LEY_PLAYER_GUIDS, LEY_PLAYER_POSITIONS};
    ley_msg_player *m = &message->player;
    ley_hex32(c, "property_flags", &m->property_flags);
    ley_u32(c, "weenie_type", &m->weenie_type);
    ley_properties_layout(c, m->properties, m->property_flags, table_bits);
    ley_hex32(c, "flags", &m->flags);
    ley_u32(c, "has_health", &m->has_health);
    if (m->flags & LEY_PLAYER_STATS)
        stats_layout(c, m);
    if (m->flags & LEY_PLAYER_SKILLS)
        LEY_TABLE(c, "skills", m->skills, m->skill_count, m->skill_buckets, ley_wire_skill_layout);
    if (m->flags & LEY_PLAYER_SPELLS)
        LEY_TABLE(c, "spells", m->spells, m->spell_count, m->spell_buckets, known_spell_layout);
    if (m->flags & LEY_PLAYER_ENCHANTMENTS)
        enchantments_layout(c, &m->enchantments);
    ley_player_options_layout(c, &m->options, windows_size);
    ley_u32(c, NULL, &m->carried_count);
    LEY_LIST(c, "carried", m->carried, m->carried_count, ley_carried_item_layout);
    ley_u32(c, NULL, &m->worn_count);
    LEY_LIST(c, "worn", m->worn, m->worn_count, worn_layout);
}
