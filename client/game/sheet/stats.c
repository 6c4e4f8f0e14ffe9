/* Attributes, vitals and skills. The server sends only ranks and starting values, and the client
 * must come to the same totals as it does. That includes rounding, so the arithmetic is in floats,
 * in the server's order. */
#include "game_state.h"
#include "skill_sets.h"

#include <math.h>

/* Integer properties. Each counts the times that an augmentation was taken. */
enum {
    SKILLED_MELEE = 300,
    SKILLED_MISSILE = 301,
    SKILLED_MAGIC = 302,
    JACK_OF_ALL_TRADES = 326,
    AURA_OF_SPECIALISATION = 344,
    AURA_OF_THE_WORLD = 365,
    HEALTH_FROM_GEAR = 379,
    ENLIGHTENMENT = 390,
};

enum { SKILLED_BONUS = 10, JACK_BONUS = 5, SPECIALISATION_BONUS = 2, ENLIGHTENED_HEALTH = 2 };

/* No spell takes a stat below these, unless it began lower. */
enum { ATTRIBUTE_FLOOR = 10, VITAL_FLOOR = 5 };

#define HIGHEST_STAT 1e9f

/* ---- What the server says ---- */

static void take_stat(ley_stat_entry *entry, ley_stat named, ley_wire_stat value)
{
    named.ranks = value.ranks;
    named.experience = value.experience;
    named.left = value.current;
    named.usable = true;
    *entry = (ley_stat_entry){value.base, named};
}

static void take_attribute(ley_stats *stats, uint32_t id, ley_wire_stat value)
{
    static const char *const names[LEY_ATTRIBUTES] = {"Strength",     "Endurance", "Quickness",
                                                      "Coordination", "Focus",     "Self"};
    if (id >= 1 && id <= LEY_ATTRIBUTES)
        take_stat(&stats->attributes[id - 1],
                  (ley_stat){.kind = LEY_STAT_ATTRIBUTE, .id = id, .name = names[id - 1]}, value);
}

static void take_vital(ley_stats *stats, uint32_t id, ley_wire_stat value)
{
    static const char *const names[LEY_VITALS] = {"Health", "Stamina", "Mana"};
    if (id < LEY_VITALS)
        take_stat(&stats->vitals[id],
                  (ley_stat){.kind = LEY_STAT_VITAL, .id = id, .name = names[id]}, value);
}

static void take_skill(ley_game *game, const ley_wire_skill *skill)
{
    if (skill->id >= LEY_SKILL_IDS || skill->training > LEY_SKILL_SPECIALISED)
        return;
    ley_stats *stats = &game->sheet.stats;
    ley_stat_entry *entry = &stats->skills[skill->id];
    const ley_skill_record *record = ley_skill_find(game->assets, skill->id);
    const char *name = entry->stat.name;
    if (!name)
        name = record ? ley_text_to_utf8(record->name, &stats->names)
                      : ley_format(&stats->names, "Skill %u", skill->id);
    bool needs_no_training = record && record->min_level == LEY_SKILL_UNTRAINED;
    entry->innate = skill->base;
    entry->stat = (ley_stat){
        .kind = LEY_STAT_SKILL,
        .id = skill->id,
        .name = name,
        .ranks = skill->ranks,
        .experience = skill->experience,
        .training = skill->training,
        .usable = skill->training >= (needs_no_training ? LEY_SKILL_UNTRAINED : LEY_SKILL_TRAINED),
    };
}

static uint32_t vital_of_key(uint32_t key)
{
    return (key - 1) / 2;
}

bool ley_stats_hear(ley_game *game, const ley_message *message)
{
    ley_stats *stats = &game->sheet.stats;
    switch (message->kind) {
    case LEY_MSG_PLAYER_DESCRIPTION:
        for (uint32_t i = 0; i < LEY_ATTRIBUTES; i++)
            take_attribute(stats, i + 1, message->player.attributes[i]);
        for (uint32_t i = 0; i < LEY_VITALS; i++)
            take_vital(stats, i, message->player.vitals[i]);
        for (size_t i = 0; i < message->player.skill_count; i++)
            take_skill(game, &message->player.skills[i]);
        return true;
    case LEY_MSG_PRIVATE_ATTRIBUTE:
        take_attribute(stats, message->attribute.key, message->attribute.value);
        return true;
    case LEY_MSG_PRIVATE_VITAL:
        take_vital(stats, vital_of_key(message->vital.key), message->vital.value);
        return true;
    case LEY_MSG_PRIVATE_VITAL_LEVEL:
        if (vital_of_key(message->vital.key) < LEY_VITALS)
            stats->vitals[vital_of_key(message->vital.key)].stat.left =
                message->vital.value.current;
        return false;
    case LEY_MSG_PRIVATE_SKILL:
        take_skill(game, &message->skill.value);
        return true;
    default:
        return false;
    }
}

/* ---- What it comes to ---- */

typedef struct {
    uint32_t base[LEY_ATTRIBUTES], current[LEY_ATTRIBUTES];
} attribute_values;

/* `floor` holds if the stat was that high before any spell; otherwise 1 does. */
static uint32_t settle(float value, uint32_t unenchanted, uint32_t floor)
{
    float least = unenchanted >= floor ? (float)floor : 1;
    return (uint32_t)fminf(fmaxf(roundf(value), least), HIGHEST_STAT);
}

static float after_vitae(const ley_game *game, float value)
{
    return value * (1 - game->sheet.enchantments.vitae_loss);
}

static void work_out_attribute(const ley_game *game, ley_stat_entry *entry)
{
    ley_stat *stat = &entry->stat;
    ley_modifier spells = ley_enchantments_on(game, stat);
    stat->base = entry->innate + stat->ranks;
    stat->current =
        settle((float)stat->base * spells.factor + spells.addend, stat->base, ATTRIBUTE_FLOOR);
}

static void work_out_vital(const ley_game *game, ley_stat_entry *entry, const ley_formula *formula,
                           const attribute_values *attributes)
{
    ley_stat *stat = &entry->stat;
    uint32_t own = entry->innate + stat->ranks;
    if (stat->id == LEY_VITAL_HEALTH)
        own += ENLIGHTENED_HEALTH * ley_sheet_count(game, ENLIGHTENMENT) +
               ley_sheet_count(game, HEALTH_FROM_GEAR);
    stat->base = own + ley_formula_value(formula, attributes->base);

    ley_modifier spells = ley_enchantments_on(game, stat);
    uint32_t total = own + ley_formula_value(formula, attributes->current);
    stat->current =
        settle(after_vitae(game, (float)total * spells.factor) + spells.addend, total, VITAL_FLOOR);
}

/* The augmentations that count toward a skill's base. */
static uint32_t base_bonus(const ley_game *game, const ley_stat *skill)
{
    uint32_t bonus = ley_sheet_count(game, AURA_OF_THE_WORLD);
    if (skill_is_among(skill->id, MELEE_SKILLS))
        bonus += SKILLED_BONUS * ley_sheet_count(game, SKILLED_MELEE);
    if (skill_is_among(skill->id, MISSILE_SKILLS))
        bonus += SKILLED_BONUS * ley_sheet_count(game, SKILLED_MISSILE);
    if (skill_is_among(skill->id, MAGIC_SKILLS))
        bonus += SKILLED_BONUS * ley_sheet_count(game, SKILLED_MAGIC);
    if (skill->training >= LEY_SKILL_TRAINED)
        bonus += ley_sheet_count(game, ENLIGHTENMENT);
    return bonus;
}

/* Those that come after multiplying spells and vitae. */
static uint32_t late_bonus(const ley_game *game, const ley_stat *skill)
{
    uint32_t bonus = JACK_BONUS * ley_sheet_count(game, JACK_OF_ALL_TRADES);
    if (skill->training == LEY_SKILL_SPECIALISED)
        bonus += SPECIALISATION_BONUS * ley_sheet_count(game, AURA_OF_SPECIALISATION);
    return bonus;
}

static void work_out_skill(const ley_game *game, ley_stat_entry *entry,
                           const attribute_values *attributes)
{
    ley_stat *stat = &entry->stat;
    const ley_skill_record *record = ley_skill_find(game->assets, stat->id);
    ley_formula formula = record && stat->usable ? record->formula : (ley_formula){0};
    uint32_t own = entry->innate + stat->ranks + base_bonus(game, stat);
    stat->base = own + ley_formula_value(&formula, attributes->base);

    ley_modifier spells = ley_enchantments_on(game, stat);
    uint32_t total = own + ley_formula_value(&formula, attributes->current);
    float value = after_vitae(game, (float)total * spells.factor) + (float)late_bonus(game, stat);
    stat->current = settle(value + spells.addend, total, 0);
}

void ley_stats_work_out(ley_game *game)
{
    ley_stats *stats = &game->sheet.stats;
    attribute_values attributes;
    for (size_t i = 0; i < LEY_ATTRIBUTES; i++) {
        if (stats->attributes[i].stat.name)
            work_out_attribute(game, &stats->attributes[i]);
        attributes.base[i] = stats->attributes[i].stat.base;
        attributes.current[i] = stats->attributes[i].stat.current;
    }
    const ley_vital_table *known = ley_assets_vital_table(game->assets);
    ley_vital_table table = known ? *known : (ley_vital_table){0};
    const ley_formula *formulas[LEY_VITALS] = {&table.health, &table.stamina, &table.mana};
    for (size_t i = 0; i < LEY_VITALS; i++)
        if (stats->vitals[i].stat.name)
            work_out_vital(game, &stats->vitals[i], formulas[i], &attributes);
    for (size_t i = 0; i < LEY_SKILL_IDS; i++)
        if (stats->skills[i].stat.name)
            work_out_skill(game, &stats->skills[i], &attributes);
}

/* ---- Reading ---- */

ley_stat ley_sheet_stat(const ley_game *game, ley_stat_kind kind, uint32_t id)
{
    const ley_stats *stats = &game->sheet.stats;
    if (kind == LEY_STAT_ATTRIBUTE && id >= 1 && id <= LEY_ATTRIBUTES)
        return stats->attributes[id - 1].stat;
    if (kind == LEY_STAT_VITAL && id < LEY_VITALS)
        return stats->vitals[id].stat;
    if (kind == LEY_STAT_SKILL && id < LEY_SKILL_IDS)
        return stats->skills[id].stat;
    return (ley_stat){0};
}

const ley_skill_record *ley_skill_find(ley_assets *assets, uint32_t id)
{
    const ley_skill_table *table = ley_assets_skill_table(assets);
    for (uint32_t i = 0; table && i < table->skill_count && i < LEY_SKILL_IDS; i++)
        if (table->skills[i].key == id)
            return &table->skills[i];
    return NULL;
}

ley_fitness ley_stats_fitness(const ley_game *game)
{
    return (ley_fitness){
        .run_skill = ley_sheet_stat(game, LEY_STAT_SKILL, LEY_SKILL_ID_RUN).current,
        .jump_skill = ley_sheet_stat(game, LEY_STAT_SKILL, LEY_SKILL_ID_JUMP).current,
        .strength = ley_sheet_stat(game, LEY_STAT_ATTRIBUTE, LEY_ATTRIBUTE_STRENGTH).current,
        .stamina = ley_sheet_stat(game, LEY_STAT_VITAL, LEY_VITAL_STAMINA).left,
        .burden = ley_sheet_count(game, LEY_INT_BURDEN),
        .carry_augmentations = ley_sheet_count(game, LEY_INT_CARRYING_AUGMENTATIONS),
    };
}

ley_burden ley_sheet_burden(const ley_game *game)
{
    ley_fitness fitness = ley_stats_fitness(game);
    return (ley_burden){
        .carried = fitness.burden,
        .capacity = (uint32_t)fminf(ley_carrying_capacity(fitness), HIGHEST_STAT),
        .penalty = fitness.strength ? 1 - ley_vigour(fitness) : 0,
    };
}
