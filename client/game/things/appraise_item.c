/* The lines for anything that is not a creature. */
#include "appraiser.h"

#include <leyline/sheet.h>
#include <leyline/spells.h>

enum {
    INT_VALUE = 19,
    INT_ARMOUR_LEVEL = 28,
    INT_BONDED = 33,
    INT_DAMAGE_TYPE = 45,
    INT_BOOSTED_VITAL = 89,
    INT_BOOST = 90,
    INT_MANA = 107,
    INT_MAX_MANA = 108,
    INT_PORTAL_RULES = 111,
    INT_ATTUNED = 114,
    INT_ACTIVATION_SKILL_LEVEL = 115,
    INT_SLAYS = 166,
    INT_PAGES = 174,
    INT_MAX_PAGES = 175,
    INT_ACTIVATION_SKILL = 176,
    INT_GEM_COUNT = 177,
    INT_GEM = 178,
    INT_IMBUED = 179,
    INT_ACTIVATION_ATTRIBUTE = 257,
    INT_ACTIVATION_VITAL = 259,
    INT_CLEAVED_RESISTANCE = 263,
    INT_USE_SKILL = 366,
    INT_USE_SKILL_LEVEL = 367,
    INT_USE_SPECIALISED = 368,
    BOOL_SELLABLE = 69,
    FLOAT_MANA_RATE = 5,
    FLOAT_DEFENCE = 29,
    FLOAT_MANA_CONVERSION = 144,
    FLOAT_ELEMENTAL_DAMAGE = 152,
};

/* Bits of the highlights. Armour's are its level, and then its protections in order. */
enum { LIT_ATTACK, LIT_DEFENCE, LIT_SPEED, LIT_DAMAGE, LIT_VARIANCE, LIT_MULTIPLIER };
enum { LIT_MANA_CONVERSION = 12, LIT_ELEMENTAL_DAMAGE };

static const char DAMAGE_TYPES[] =
    "Slashing|Piercing|Bludgeoning|Cold|Fire|Acid|Lightning|Health|Stamina|Mana|Nether";
static const char VITALS[] = "Health|Health|Stamina|Stamina|Mana|Mana"; /* greatest, then present */

#define PLAIN(label, ...) ley_appraise_line(a, LEY_LINE_PLAIN, label, __VA_ARGS__)

static const char *skill_name(ley_appraiser *a, int32_t id)
{
    const ley_skill_record *skill = ley_skill_find(a->game->assets, (uint32_t)id);
    return skill ? ley_text_to_utf8(skill->name, a->arena) : ley_format(a->arena, "Skill %d", id);
}

static const char *damage_types(ley_appraiser *a, uint32_t bits)
{
    return ley_appraise_names(a, DAMAGE_TYPES, bits);
}

static void worth(ley_appraiser *a)
{
    static const ley_figure_row figures[] = {
        {LEY_FIGURE_INT, INT_VALUE, "Value"},    {LEY_FIGURE_INT, LEY_INT_BURDEN, "Burden"},
        {LEY_FIGURE_INT, 171, "Times tinkered"}, {LEY_FIGURE_TEXT, 39, "Last tinkered by"},
        {LEY_FIGURE_TEXT, 40, "Imbued by"},      {LEY_FIGURE_TEXT, 25, "Made by"},
        {LEY_FIGURE_INT, 170, "Salvaged from"},
    };
    const ley_object *item = a->object;
    LEY_APPRAISE_FIGURES(a, figures);
    PLAIN("Material", "%s", ley_material_name(item->material));
    if (item->workmanship > 0)
        PLAIN("Workmanship", "%.3g", (double)item->workmanship);
    if (ley_appraise_int(a, INT_GEM_COUNT))
        PLAIN("Set with", "%d %s", ley_appraise_int(a, INT_GEM_COUNT),
              ley_material_name((uint32_t)ley_appraise_int(a, INT_GEM)));
    if (item->max_structure)
        PLAIN(item->type & LEY_TYPE_SALVAGE ? "Units" : "Uses left", "%u / %u", item->structure,
              item->max_structure);
    if (item->item_capacity)
        PLAIN("Holds", "%u items", item->item_capacity);
    if (ley_appraise_int(a, INT_MAX_PAGES))
        PLAIN("Pages", "%d / %d", ley_appraise_int(a, INT_PAGES),
              ley_appraise_int(a, INT_MAX_PAGES));
}

static void bonus(ley_appraiser *a, ley_line_kind tone, const char *label, double gained)
{
    if (fabs(gained) > 0.0005)
        ley_appraise_line(a, tone, label, "%+.1f%%", gained * 100);
}

static void float_bonus(ley_appraiser *a, ley_line_kind tone, const char *label, uint32_t key,
                        double none)
{
    const ley_property *found = ley_appraise_find(a, LEY_PROPERTY_FLOAT, key);
    if (found)
        bonus(a, tone, label, found->real - none);
}

static void blows(ley_appraiser *a)
{
    const ley_weapon_profile *weapon = &a->said->weapon;
    ley_highlights lit = a->said->weapon_highlights;
    bool launcher = a->object->valid_locations & LEY_WORN_MISSILE && a->object->ammo;
    ley_line_kind tone = ley_appraise_tone(lit, LIT_DAMAGE);
    if (weapon->skill)
        PLAIN("Skill", "%s", skill_name(a, (int32_t)weapon->skill));
    if (launcher && weapon->damage)
        ley_appraise_line(a, tone, "Damage bonus", "%u", weapon->damage);
    else if (weapon->damage)
        ley_appraise_line(a, tone ? tone : ley_appraise_tone(lit, LIT_VARIANCE), "Damage",
                          "%.4g - %u", weapon->damage * (1 - weapon->variance), weapon->damage);
    PLAIN("Damage type", "%s", damage_types(a, weapon->damage_type));
    if (launcher)
        bonus(a, ley_appraise_tone(lit, LIT_MULTIPLIER), "Damage modifier",
              weapon->damage_modifier - 1);
    if (!(a->object->valid_locations & LEY_WORN_AMMO))
        ley_appraise_line(a, ley_appraise_tone(lit, LIT_SPEED), "Speed", "%u", weapon->time);
    if (a->object->valid_locations & LEY_WORN_MISSILE) /* thrown at 45 degrees, under 9.8 m/s² */
        PLAIN("Range", "%.0f m", weapon->max_velocity * weapon->max_velocity / 9.8);
    PLAIN("Ammunition", "%s", ley_appraise_names(a, "Arrows|Quarrels|Darts", a->object->ammo));
    bonus(a, ley_appraise_tone(lit, LIT_ATTACK), "Attack", weapon->offence - 1);
}

static void weapon(ley_appraiser *a)
{
    static const ley_figure_row figures[] = {
        {LEY_FIGURE_MULTIPLIER, 149, "Missile defence"},
        {LEY_FIGURE_MULTIPLIER, 150, "Magic defence"},
        {LEY_FIGURE_INT, 204, "Elemental damage"},
        {LEY_FIGURE_INT, 292, "Targets cleaved"},
        {LEY_FIGURE_PRESENT, 147, "Biting strike"},
        {LEY_FIGURE_PRESENT, 136, "Crushing blow"},
        {LEY_FIGURE_PRESENT, 155, "Cleaves armour"},
    };
    ley_highlights lit = a->said->resist_highlights;
    a->heading = "In combat";
    if (a->said->flags & LEY_EXAMINED_WEAPON && !(a->object->type & LEY_TYPE_CASTER))
        blows(a);
    float_bonus(a, ley_appraise_tone(a->said->weapon_highlights, LIT_DEFENCE), "Melee defence",
                FLOAT_DEFENCE, 1);
    float_bonus(a, ley_appraise_tone(lit, LIT_MANA_CONVERSION), "Mana conversion",
                FLOAT_MANA_CONVERSION, 0);
    float_bonus(a, ley_appraise_tone(lit, LIT_ELEMENTAL_DAMAGE),
                ley_format(a->arena, "%s spells",
                           damage_types(a, (uint32_t)ley_appraise_int(a, INT_DAMAGE_TYPE))),
                FLOAT_ELEMENTAL_DAMAGE, 1);
    LEY_APPRAISE_FIGURES(a, figures);
    PLAIN("Slays", "%s", ley_appraise_name(a, ley_creature_kinds, ley_appraise_int(a, INT_SLAYS)));
    PLAIN("Cleaves resistance", "%s",
          damage_types(a, (uint32_t)ley_appraise_int(a, INT_CLEAVED_RESISTANCE)));
    PLAIN("Imbued with", "%s",
          ley_appraise_names(a,
                             "Critical Strike|Crippling Blow|Armour Rending|Slash Rending|"
                             "Pierce Rending|Bludgeon Rending|Acid Rending|Cold Rending|"
                             "Lightning Rending|Fire Rending|Melee Defence|Missile Defence|"
                             "Magic Defence||Nether Rending",
                             (uint32_t)ley_appraise_int(a, INT_IMBUED)));
}

static void armour(ley_appraiser *a)
{
    const ley_armour_profile *against = &a->said->armour;
    const float factors[] = {against->slashing,  against->piercing, against->bludgeoning,
                             against->cold,      against->fire,     against->acid,
                             against->lightning, against->nether};
    int32_t level = ley_appraise_int(a, INT_ARMOUR_LEVEL);
    a->heading = "Protection";
    PLAIN("Covers", "%s",
          ley_appraise_names(a,
                             "|upper legs|lower legs|chest|abdomen|upper arms|lower arms||"
                             "upper legs|lower legs|chest|abdomen|upper arms|lower arms|head|hands|"
                             "feet",
                             a->object->coverage));
    if (!(a->said->flags & LEY_EXAMINED_ARMOUR) || !level)
        return;
    ley_appraise_line(a, ley_appraise_tone(a->said->armour_highlights, 0), "Armour level", "%d",
                      level);
    for (unsigned i = 0; i < LEY_COUNT(factors); i++)
        ley_appraise_line(
            a, ley_appraise_tone(a->said->armour_highlights, i + 1),
            ley_appraise_name(a, "Slashing|Piercing|Bludgeoning|Cold|Fire|Acid|Lightning|Nether",
                              (int32_t)i + 1),
            "%.0f (×%.2f)", (double)factors[i] * level, (double)factors[i]);
}

/* `key` is that of the kind of requirement. What it is of, and how much, have the next two. */
static void wield_requirement(ley_appraiser *a, uint32_t key)
{
    enum { SKILL = 1, BASE_SKILL, ATTRIBUTE, BASE_ATTRIBUTE, VITAL, BASE_VITAL, LEVEL, TRAINING };
    enum { KIND = 11, HERITAGE };
    int32_t kind = ley_appraise_int(a, key), of = ley_appraise_int(a, key + 1);
    int32_t least = ley_appraise_int(a, key + 2);
    if (kind >= SKILL && kind <= BASE_VITAL) {
        const char *names = kind >= VITAL ? VITALS : ley_attribute_names;
        PLAIN(kind <= BASE_SKILL ? skill_name(a, of) : ley_appraise_name(a, names, of), "%d%s",
              least, kind % 2 ? "" : " base");
    } else if (kind == LEVEL) {
        PLAIN("Level", "%d", least);
    } else if (kind == TRAINING) {
        PLAIN(skill_name(a, of), "%s", least == LEY_SKILL_SPECIALISED ? "Specialised" : "Trained");
    } else if (kind == KIND || kind == HERITAGE) {
        PLAIN("Only for", "%s",
              kind == KIND ? ley_appraise_name(a, ley_creature_kinds, least)
                           : ley_appraise_heritage(a, least));
    }
}

static void skill_requirement(ley_appraiser *a, uint32_t skill_key, uint32_t level_key)
{
    if (ley_appraise_int(a, skill_key))
        PLAIN(skill_name(a, ley_appraise_int(a, skill_key)), "%d", ley_appraise_int(a, level_key));
}

/* How much has the key after `key`. */
static void stat_requirement(ley_appraiser *a, const char *names, uint32_t key)
{
    if (ley_appraise_int(a, key))
        PLAIN(ley_appraise_name(a, names, ley_appraise_int(a, key)), "%d",
              ley_appraise_int(a, key + 1));
}

static void requirements(ley_appraiser *a)
{
    static const uint32_t wield_keys[] = {158, 270, 273, 276};
    static const ley_figure_row to_use[] = {
        {LEY_FIGURE_INT, 109, "Arcane Lore"},  {LEY_FIGURE_INT, 110, "Allegiance rank"},
        {LEY_FIGURE_INT, 369, "Level"},        {LEY_FIGURE_INT, 86, "Lowest level"},
        {LEY_FIGURE_INT, 87, "Highest level"},
    };
    a->heading = "To wield";
    for (size_t i = 0; i < LEY_COUNT(wield_keys); i++)
        wield_requirement(a, wield_keys[i]);
    a->heading = "To use";
    LEY_APPRAISE_FIGURES(a, to_use);
    skill_requirement(a, INT_ACTIVATION_SKILL, INT_ACTIVATION_SKILL_LEVEL);
    skill_requirement(a, INT_USE_SKILL, INT_USE_SKILL_LEVEL);
    stat_requirement(a, ley_attribute_names, INT_ACTIVATION_ATTRIBUTE);
    stat_requirement(a, VITALS, INT_ACTIVATION_VITAL);
    if (ley_appraise_int(a, INT_USE_SPECIALISED))
        PLAIN(skill_name(a, ley_appraise_int(a, INT_USE_SPECIALISED)), "Specialised");
    PLAIN("Heritage", "%s", ley_appraise_heritage(a, ley_appraise_int(a, LEY_INT_HERITAGE)));
}

static void spell(ley_appraiser *a, uint32_t id)
{
    const ley_spell_record *record = ley_spell_find(a->game->assets, id);
    if (record)
        ley_appraise_line(
            a, LEY_LINE_SPELL,
            ley_text_to_utf8(ley_text_clipped(record->name, LEY_LONGEST_LABEL), a->arena), "%s",
            ley_shown_text(a->game, ley_text_clipped(record->description, LEY_LONGEST_PASSAGE)));
    else
        ley_appraise_line(a, LEY_LINE_SPELL, ley_format(a->arena, "Spell %u", id), "%s", "");
}

static void spells(ley_appraiser *a, bool cast_on_it)
{
    enum { SPELL_LIMIT = 128 };
    const uint32_t cast_bit = 0x80000000u;
    ley_spell_list list = a->said->spells;
    for (size_t i = 0; i < list.count && i < SPELL_LIMIT; i++)
        if ((bool)(list.spells[i] & cast_bit) == cast_on_it)
            spell(a, list.spells[i] & ~cast_bit);
}

static void magic(ley_appraiser *a)
{
    static const ley_figure_row figures[] = {
        {LEY_FIGURE_INT, 106, "Spellcraft"},
        {LEY_FIGURE_INT, 117, "Mana cost"},
        {LEY_FIGURE_FRACTION, 87, "Efficiency"},
        {LEY_FIGURE_FRACTION, 137, "Chance of breaking"},
    };
    const ley_property *rate = ley_appraise_find(a, LEY_PROPERTY_FLOAT, FLOAT_MANA_RATE);
    a->heading = "Magic";
    LEY_APPRAISE_FIGURES(a, figures);
    if (ley_appraise_int(a, INT_MAX_MANA))
        PLAIN("Mana", "%d / %d", ley_appraise_int(a, INT_MANA), ley_appraise_int(a, INT_MAX_MANA));
    else if (ley_appraise_int(a, INT_MANA))
        PLAIN("Mana", "%d", ley_appraise_int(a, INT_MANA));
    if (rate && rate->real < 0)
        PLAIN("Burns", "1 mana in %.0f s", -1 / rate->real);
    spells(a, false);
    a->heading = "Enchanted with";
    spells(a, true);
}

static void properties(ley_appraiser *a)
{
    static const ley_figure_row figures[] = {
        {LEY_FIGURE_TEXT, 38, "Leads to"},
        {LEY_FIGURE_INT, 38, "Lock's difficulty"},
        {LEY_FIGURE_INT_PERCENT, 173, "Your chance to pick it"},
        {LEY_FIGURE_INT, 193, "Keys"},
        {LEY_FIGURE_MULTIPLIER, 100, "Healing"},
        {LEY_FIGURE_SECONDS, 268, "Crumbles in"},
        {LEY_FIGURE_INT, 319, "Highest item level"},
        {LEY_FIGURE_INT, 370, "Damage rating"},
        {LEY_FIGURE_INT, 371, "Damage resistance rating"},
        {LEY_FIGURE_INT, 372, "Critical rating"},
        {LEY_FIGURE_INT, 373, "Critical resistance rating"},
        {LEY_FIGURE_INT, 374, "Critical damage rating"},
        {LEY_FIGURE_INT, 375, "Critical damage resistance"},
        {LEY_FIGURE_INT, 376, "Healing boost rating"},
        {LEY_FIGURE_INT, 379, "Vitality"},
        {LEY_FIGURE_INT, 17, "Rare number"},
        {LEY_FIGURE_FLAG, 63, "Never used up"},
        {LEY_FIGURE_FLAG, 91, "Retained"},
        {LEY_FIGURE_FLAG, 99, "Takes ivory"},
        {LEY_FIGURE_FLAG, 100, "Takes dye"},
    };
    const ley_property *locked = ley_appraise_find(a, LEY_PROPERTY_BOOL, LEY_BOOL_LOCKED);
    const ley_property *sellable = ley_appraise_find(a, LEY_PROPERTY_BOOL, BOOL_SELLABLE);
    int32_t boost = ley_appraise_int(a, INT_BOOST), bonded = ley_appraise_int(a, INT_BONDED);
    a->heading = "Properties";
    if (locked)
        PLAIN("Lock", "%s", locked->integer ? "Locked" : "Unlocked");
    if (boost && a->object->max_structure)
        PLAIN("Healing skill", "%+d", boost);
    else if (boost)
        PLAIN("Restores", "%d %s", boost,
              ley_appraise_name(a, VITALS, ley_appraise_int(a, INT_BOOSTED_VITAL)));
    LEY_APPRAISE_FIGURES(a, figures);
    if (a->object->cooldown)
        PLAIN("Cooldown", "%.0f s", a->object->cooldown_seconds);
    PLAIN("Not for", "%s",
          ley_appraise_names(a, "|player killers|PK Lite|the peaceful|summoning|recalling",
                             (uint32_t)ley_appraise_int(a, INT_PORTAL_RULES)));
    PLAIN("Attuned", "%s", ley_appraise_int(a, INT_ATTUNED) ? "Cannot be given or dropped" : "");
    if (bonded)
        PLAIN("On death", "%s", bonded > 0 ? "Kept" : bonded == -1 ? "Dropped" : "Destroyed");
    PLAIN("Sellable", "%s", sellable && !sellable->integer ? "No" : "");
}

void ley_appraise_item(ley_appraiser *a)
{
    worth(a);
    weapon(a);
    armour(a);
    requirements(a);
    magic(a);
    properties(a);
}
