/* The tables of the game's rules. See records.h for what holds for all records. */
#pragma once

#include <leyline/text.h>

#define LEY_FORMULA_ATTRIBUTES 6 /* strength, endurance, quickness, coordination, focus, self */

/* What attributes give to a skill or a vital. */
typedef struct {
    uint32_t bonus;
    uint32_t weights[2];
    uint32_t divisor;
    uint32_t attributes[2]; /* counted from 1; 0 is none */
} ley_formula;

/* As ACE has it: the attributes' sum over the divisor, to the nearest whole number. ACE ignores the
 * bonus and the weights, except that a first weight of 0 gives 0. */
uint32_t ley_formula_value(const ley_formula *formula,
                           const uint32_t attributes[LEY_FORMULA_ATTRIBUTES]);

typedef struct {
    uint32_t id;
    ley_formula health, stamina, mana;
} ley_vital_table;

typedef struct {
    uint32_t key; /* the skill's number */
    ley_text description, name;
    uint32_t icon;
    int32_t trained_cost, specialized_cost; /* the second includes the first */
    uint32_t category;                      /* 1 combat, 2 other, 3 magic */
    uint32_t chargen_use;
    uint32_t min_level; /* 1 if usable untrained, 2 if only when trained */
    ley_formula formula;
    double upper_bound, lower_bound, learn_mod;
} ley_skill_record;

typedef struct {
    uint32_t id;
    ley_skill_record *skills;
    uint32_t skill_count;
} ley_skill_table;

/* The total experience that each rank or level takes. Each list starts at rank 0, so it is never
 * empty. */
typedef struct {
    uint32_t id;
    uint32_t *attributes, *vitals, *trained_skills, *specialized_skills;
    uint32_t attribute_count, vital_count, trained_skill_count, specialized_skill_count;
    uint64_t *levels;
    uint32_t *skill_credits; /* gained at each level */
    uint32_t level_count;
} ley_xp_table;

/* The types of spell that store more than the others. */
enum {
    LEY_SPELL_ENCHANTMENT = 1,
    LEY_SPELL_PORTAL_SUMMON = 7,
    LEY_SPELL_FELLOW_ENCHANTMENT = 12,
};

#define LEY_SPELL_COMPONENTS 8

typedef struct {
    uint32_t key;               /* the spell's number */
    ley_text name, description; /* plain here; the file scrambles them and the components */
    uint32_t school, icon, category, flags, base_mana;
    float base_range, range_per_skill;
    uint32_t power;
    float economy_mod;
    uint32_t formula_version;
    float component_loss;
    uint32_t type, meta_spell;
    double duration;                           /* of an enchantment or a summoned portal */
    float degrade_modifier, degrade_limit;     /* of an enchantment */
    uint32_t components[LEY_SPELL_COMPONENTS]; /* 0 is an empty slot */
    uint32_t caster_effect, target_effect, fizzle_effect;
    double recovery_interval;
    float recovery_amount;
    uint32_t display_order, target_type, mana_per_target;
} ley_spell_record;

/* What scrambles a spell's components in the file, and picks its tapers for an account. */
uint32_t ley_spell_hash(ley_text text);

typedef struct {
    uint32_t key; /* the pieces worn, or their combined level */
    uint32_t *spells;
    uint32_t spell_count;
} ley_spell_set_tier;

/* The spells that a set of equipment gives. */
typedef struct {
    uint32_t key;
    ley_spell_set_tier *tiers;
    uint32_t tier_count;
} ley_spell_set;

typedef struct {
    uint32_t id;
    ley_spell_record *spells;
    uint32_t spell_count;
    ley_spell_set *sets;
    uint32_t set_count;
    const ley_spell_record **by_key; /* worked out on reading: `spells`, in rising order */
} ley_spell_table;

/* Of a table that was read. NULL if it lacks the spell. */
const ley_spell_record *ley_spell_table_find(const ley_spell_table *table, uint32_t key);

typedef struct {
    uint32_t key;  /* what a spell's components name */
    ley_text name; /* plain here; the file scrambles it and the word */
    uint32_t category, icon;
    uint32_t type;    /* 1 scarab, 2 herb, 3 powder, 4 potion, 5 talisman, 6 taper */
    uint32_t gesture; /* a motion command */
    float seconds;    /* that the gesture takes */
    ley_text word;    /* its part of what the caster says */
    float loss;       /* multiplies the spell's chance of burning it */
} ley_spell_component;

typedef struct {
    uint32_t id;
    ley_spell_component *components;
    uint32_t component_count;
} ley_component_table;

/* The motion that makes one kind of attack. */
typedef struct {
    uint32_t style;
    uint32_t height; /* 1 high, 2 medium, 3 low */
    uint32_t attack_type, min_skill, motion;
} ley_maneuver;

typedef struct {
    uint32_t id;
    ley_maneuver *maneuvers;
    uint32_t maneuver_count;
} ley_combat_table;
