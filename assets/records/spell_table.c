#include "layout.h"

/* The ELF hash, but over signed bytes. */
uint32_t ley_spell_hash(ley_text text)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < text.size; i++) {
        uint32_t byte = (uint8_t)text.bytes[i];
        hash = (hash << 4) + (byte > INT8_MAX ? byte - 0x100 : byte);
        hash = (hash ^ (hash & 0xF0000000u) >> 24) & 0x0FFFFFFFu;
    }
    return hash;
}

/* Each filled slot is stored plus a number that depends on the spell's words. */
static void components_layout(ley_codec *c, ley_spell_record *spell)
{
    uint32_t offset = ley_spell_hash(spell->name) % 0x12107680u +
                      ley_spell_hash(spell->description) % 0xBEADCF45u;
    for (int i = 0; i < LEY_SPELL_COMPONENTS; i++) {
        uint32_t stored = spell->components[i] ? spell->components[i] + offset : 0;
        ley_u32(c, NULL, &stored);
        if (ley_reading(c) && stored)
            spell->components[i] = stored - offset;
        LEY_SHOW(c, LEY_FIELD_UNSIGNED, "component", 4, .bits = spell->components[i]);
    }
}

static void spell_layout(ley_codec *c, ley_spell_record *spell)
{
    ley_u32(c, "key", &spell->key);
    ley_dat_scrambled_string(c, "name", &spell->name);
    ley_dat_scrambled_string(c, "description", &spell->description);
    ley_u32(c, "school", &spell->school);
    ley_dat_reference(c, "icon", &spell->icon);
    ley_u32(c, "category", &spell->category);
    ley_hex32(c, "flags", &spell->flags);
    ley_u32(c, "base_mana", &spell->base_mana);
    ley_dat_float(c, "base_range", &spell->base_range);
    ley_dat_float(c, "range_per_skill", &spell->range_per_skill);
    ley_u32(c, "power", &spell->power);
    ley_dat_float(c, "economy_mod", &spell->economy_mod);
    ley_u32(c, "formula_version", &spell->formula_version);
    ley_dat_float(c, "component_loss", &spell->component_loss);
    ley_u32(c, "type", &spell->type);
    ley_u32(c, "meta_spell", &spell->meta_spell);

    bool enchants =
        spell->type == LEY_SPELL_ENCHANTMENT || spell->type == LEY_SPELL_FELLOW_ENCHANTMENT;
    if (enchants || spell->type == LEY_SPELL_PORTAL_SUMMON)
        ley_dat_double(c, "duration", &spell->duration);
    if (enchants) {
        ley_dat_float(c, "degrade_modifier", &spell->degrade_modifier);
        ley_dat_float(c, "degrade_limit", &spell->degrade_limit);
    }

    components_layout(c, spell);
    ley_u32(c, "caster_effect", &spell->caster_effect);
    ley_u32(c, "target_effect", &spell->target_effect);
    ley_u32(c, "fizzle_effect", &spell->fizzle_effect);
    ley_dat_double(c, "recovery_interval", &spell->recovery_interval);
    ley_dat_float(c, "recovery_amount", &spell->recovery_amount);
    ley_u32(c, "display_order", &spell->display_order);
    ley_hex32(c, "target_type", &spell->target_type);
    ley_u32(c, "mana_per_target", &spell->mana_per_target);
}

static void tier_layout(ley_codec *c, ley_spell_set_tier *tier)
{
    ley_u32(c, "key", &tier->key);
    DAT_VALUES(c, ley_dat_count, "spells", tier->spells, tier->spell_count, ley_u32);
}

static void set_layout(ley_codec *c, ley_spell_set *set)
{
    ley_u32(c, "key", &set->key);
    DAT_LIST(c, ley_dat_table_count, "tiers", set->tiers, set->tier_count, tier_layout);
}

/* Of two with one key, the first to be stored comes first, with any qsort. */
static int in_key_order(const void *left, const void *right)
{
    const ley_spell_record *a = *(const ley_spell_record *const *)left;
    const ley_spell_record *b = *(const ley_spell_record *const *)right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return (a > b) - (a < b);
}

/* Retail has 6,266 spells, and a frame looks up every one that it shows. */
static void index_spells(ley_spell_table *table, ley_arena *arena)
{
    table->by_key = LEY_ARENA_NEW(arena, const ley_spell_record *, table->spell_count);
    for (uint32_t i = 0; i < table->spell_count; i++)
        table->by_key[i] = &table->spells[i];
    qsort(table->by_key, table->spell_count, sizeof(const ley_spell_record *), in_key_order);
}

const ley_spell_record *ley_spell_table_find(const ley_spell_table *table, uint32_t key)
{
    uint32_t low = 0;
    for (uint32_t high = table->spell_count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (table->by_key[middle]->key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low < table->spell_count && table->by_key[low]->key == key ? table->by_key[low] : NULL;
}

static void layout(ley_codec *c, void *record)
{
    ley_spell_table *table = record;
    DAT_LIST(c, ley_dat_table_count, "spells", table->spells, table->spell_count, spell_layout);
    DAT_LIST(c, ley_dat_table_count, "sets", table->sets, table->set_count, set_layout);
    if (ley_reading(c) && !c->problem)
        index_spells(table, c->arena);
}

const ley_record_type ley_spell_table_type = {"SpellTable", sizeof(ley_spell_table), layout};
