#include "layouts.h"

static void highlights_layout(ley_codec *c, const char *name, ley_highlights *highlights)
{
    ley_begin_group(c, name);
    ley_hex16(c, "changed", &highlights->changed);
    ley_hex16(c, "raised", &highlights->raised);
    ley_end(c);
}

static void numbers_layout(ley_codec *c, const char *name, uint32_t *numbers, size_t count)
{
    ley_begin_list(c, name);
    for (size_t i = 0; i < count; i++)
        ley_u32(c, name, &numbers[i]);
    ley_end(c);
}

static void armour_layout(ley_codec *c, ley_armour_profile *armour)
{
    ley_begin_group(c, "armour");
    ley_f32(c, "slashing", &armour->slashing);
    ley_f32(c, "piercing", &armour->piercing);
    ley_f32(c, "bludgeoning", &armour->bludgeoning);
    ley_f32(c, "cold", &armour->cold);
    ley_f32(c, "fire", &armour->fire);
    ley_f32(c, "acid", &armour->acid);
    ley_f32(c, "nether", &armour->nether);
    ley_f32(c, "lightning", &armour->lightning);
    ley_end(c);
}

static void creature_layout(ley_codec *c, ley_creature_profile *creature)
{
    ley_begin_group(c, "creature");
    ley_hex32(c, "flags", &creature->flags);
    ley_u32(c, "health", &creature->health);
    ley_u32(c, "max_health", &creature->max_health);
    if (creature->flags & LEY_CREATURE_ATTRIBUTES) {
        numbers_layout(c, "attributes", creature->attributes, LEY_ATTRIBUTES);
        ley_u32(c, "stamina", &creature->stamina);
        ley_u32(c, "mana", &creature->mana);
        ley_u32(c, "max_stamina", &creature->max_stamina);
        ley_u32(c, "max_mana", &creature->max_mana);
    }
    if (creature->flags & LEY_CREATURE_HIGHLIGHTS)
        highlights_layout(c, "highlights", &creature->highlights);
    ley_end(c);
}

static void weapon_layout(ley_codec *c, ley_weapon_profile *weapon)
{
    ley_begin_group(c, "weapon");
    ley_hex32(c, "damage_type", &weapon->damage_type);
    ley_u32(c, "time", &weapon->time);
    ley_u32(c, "skill", &weapon->skill);
    ley_u32(c, "damage", &weapon->damage);
    ley_f64(c, "variance", &weapon->variance);
    ley_f64(c, "damage_modifier", &weapon->damage_modifier);
    ley_f64(c, "length", &weapon->length);
    ley_f64(c, "max_velocity", &weapon->max_velocity);
    ley_f64(c, "offence", &weapon->offence);
    ley_u32(c, "velocity_is_estimated", &weapon->velocity_is_estimated);
    ley_end(c);
}

static void hook_layout(ley_codec *c, ley_hook_profile *hook)
{
    ley_begin_group(c, "hook");
    ley_hex32(c, "flags", &hook->flags);
    ley_hex32(c, "valid_locations", &hook->valid_locations);
    ley_u32(c, "ammo", &hook->ammo);
    ley_end(c);
}

void ley_examined_body(ley_codec *c, ley_message *message)
{
    static const uint32_t table_bits[LEY_PROPERTY_TYPES] = {
        LEY_EXAMINED_INTS,   LEY_EXAMINED_INT64S,  LEY_EXAMINED_BOOLS,
        LEY_EXAMINED_FLOATS, LEY_EXAMINED_STRINGS, LEY_EXAMINED_DATA_IDS};
    ley_msg_examined *m = &message->examined;
    ley_hex32(c, "guid", &m->guid);
    ley_hex32(c, "flags", &m->flags);
    ley_u32(c, "success", &m->success);
    ley_properties_layout(c, m->properties, m->flags, table_bits);
    if (m->flags & LEY_EXAMINED_SPELLS)
        ley_spell_list_layout(c, &m->spells);
    if (m->flags & LEY_EXAMINED_ARMOUR)
        armour_layout(c, &m->armour);
    if (m->flags & LEY_EXAMINED_CREATURE)
        creature_layout(c, &m->creature);
    if (m->flags & LEY_EXAMINED_WEAPON)
        weapon_layout(c, &m->weapon);
    if (m->flags & LEY_EXAMINED_HOOK)
        hook_layout(c, &m->hook);
    if (m->flags & LEY_EXAMINED_ARMOUR_HIGHLIGHTS)
        highlights_layout(c, "armour_highlights", &m->armour_highlights);
    if (m->flags & LEY_EXAMINED_WEAPON_HIGHLIGHTS)
        highlights_layout(c, "weapon_highlights", &m->weapon_highlights);
    if (m->flags & LEY_EXAMINED_RESIST_HIGHLIGHTS)
        highlights_layout(c, "resist_highlights", &m->resist_highlights);
    if (m->flags & LEY_EXAMINED_ARMOUR_LEVELS)
        numbers_layout(c, "armour_levels", m->armour_levels, LEY_COUNT(m->armour_levels));
}

void ley_health_body(ley_codec *c, ley_message *message)
{
    ley_hex32(c, "guid", &message->health.guid);
    ley_f32(c, "fraction", &message->health.fraction);
}
