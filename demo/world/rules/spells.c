/* Spells, for the DAT and for ACE's database. Names and words are ours. The numbers are those at
 * which ACE teaches a new character, or recalls. */
#include "classes/sql.h"
#include "rules/components.h"

enum { WAR = 1, LIFE, ITEMS, CREATURES };
enum { PROJECTILE = 2, BOOST, PORTAL_LINK = 5, PORTAL_RECALL };
enum { RESISTED = 0x3, HELPS = 0x4, ON_SELF = 0x8, FLIES = 0x100 };
enum { VITAE = 666 };

/* What an enchantment changes, and how. */
enum {
    ADDS_ATTRIBUTE = 0x9001,
    ADDS_VITAL = 0x9002,
    ADDS_INT = 0x9004,
    ADDS_FLOAT = 0x9008,
    ADDS_SKILL = 0x9010,
    ADDS_ALL_SKILLS = 0xA010,
    ADDS_ARMOUR = 0xA080,
    SCALES_ATTRIBUTE = 0x5001,
    SCALES_FLOAT = 0x5008,
    SCALES_EVERYTHING = 0xA06012,
};
/* Properties that only enchantments have. */
enum { AURA_OF_DAMAGE = 360, AURA_OF_SPEED = 361, AURA_OF_DEFENSE = 169 };
#define NUMBER(key) (LEY_DEMO_HAS_##key & LEY_DEMO_KEY_NUMBER_MASK)

typedef struct {
    uint32_t key;
    const char *name, *description;
    uint32_t icon, school, category;
    uint32_t level; /* 1 to 3 */
    uint32_t flags, target_type, talisman, effect;
    uint32_t type;
    uint32_t change, stat; /* an enchantment's; `stat` is also a bolt's type of damage */
    float amount;
    hue bolt;
} spell;

/* clang-format off */
#define MYSELF HELPS | ON_SELF, ITEM_CREATURE, ROWAN, EFFECT_BLESSING
#define A_FRIEND HELPS, ITEM_CREATURE, HOLLY, EFFECT_BLESSING
#define A_FOE RESISTED, ITEM_CREATURE, BLACKTHORN, EFFECT_CURSE
#define MY_WEAPON HELPS | ON_SELF, ITEM_CREATURE, HAZEL, EFFECT_ENCHANTMENT
#define ARMOUR HELPS, ITEM_ARMOUR | ITEM_CLOTHING, HAZEL, EFFECT_ENCHANTMENT
#define LASTING(change, stat, by) LEY_SPELL_ENCHANTMENT, change, stat, .amount = (by)
#define HEALS(flags, talisman, effect, points) flags, ITEM_CREATURE, talisman, effect, BOOST, .amount = (points)
#define BOLT(glyph, tint, category, level, damage_type)                                            \
    BADGE(glyph, tint, RED), WAR, category, level, RESISTED | FLIES, ITEM_CREATURE, BIRCH, 0,      \
    PROJECTILE, 0, damage_type, 8 * (level), HUE_##tint
#define RECALL HELPS | ON_SELF, ITEM_PORTAL, DRIFTWOOD, .type = PORTAL_RECALL
#define TIES(item_type) HELPS, item_type, DRIFTWOOD, .type = PORTAL_LINK

static const spell spells[] = {
    {2, "Ox's Might I", "Raises your Strength by 10.", BADGE(ARM, TAN, BLUE), CREATURES, 1, 1, MYSELF, LASTING(ADDS_ATTRIBUTE, STRENGTH, 10)},
    {1328, "Ox's Might II", "Raises your Strength by 20.", BADGE(ARM, GOLD, BLUE), CREATURES, 1, 2, MYSELF, LASTING(ADDS_ATTRIBUTE, STRENGTH, 20)},
    {1, "Lend Might I", "Raises another's Strength by 10.", BADGE(ARM, TAN, GREEN), CREATURES, 1, 1, A_FRIEND, LASTING(ADDS_ATTRIBUTE, STRENGTH, 10)},
    {3, "Sap Might I", "Lowers a foe's Strength by 5.", BADGE(ARM, GREY, BLACK), CREATURES, 2, 1, A_FOE, LASTING(ADDS_ATTRIBUTE, STRENGTH, -5)},
    {4, "Leaden Limbs I", "Lowers your own Strength by 5.", BADGE(ARM, GREY, VIOLET), CREATURES, 2, 1, ON_SELF, ITEM_CREATURE, ROWAN, EFFECT_CURSE, LASTING(ADDS_ATTRIBUTE, STRENGTH, -5)},
    {1349, "Oak's Heart III", "Raises your Endurance by a quarter.", BADGE(HEART, BROWN, BLUE), CREATURES, 3, 3, MYSELF, LASTING(SCALES_ATTRIBUTE, ENDURANCE, 1.25f)},
    {1421, "Heron's Eye I", "Raises your Focus by 10.", BADGE(EYE, SKY, BLUE), CREATURES, 9, 1, MYSELF, LASTING(ADDS_ATTRIBUTE, FOCUS, 10)},
    {1445, "Still Water I", "Raises your Self by 10.", BADGE(STAR, WHITE, BLUE), CREATURES, 11, 1, MYSELF, LASTING(ADDS_ATTRIBUTE, SELF, 10)},
    {18, "Eel's Grace I", "Raises your Melee Defense by 10.", BADGE(SHIELD, TEAL, BLUE), CREATURES, 37, 1, MYSELF, LASTING(ADDS_SKILL, SKILL_MELEE_DEFENSE, 10)},
    {17, "Lend Grace I", "Raises another's Melee Defense by 10.", BADGE(SHIELD, TEAL, GREEN), CREATURES, 37, 1, A_FRIEND, LASTING(ADDS_SKILL, SKILL_MELEE_DEFENSE, 10)},
    {653, "Thrift I", "Raises your Mana Conversion by 10.", BADGE(DROP, SKY, BLUE), CREATURES, 51, 1, MYSELF, LASTING(ADDS_SKILL, SKILL_MANA_CONVERSION, 10)},
    {5753, "Knack II", "Raises all your skills by 5.", BADGE(STAR, GOLD, BLUE), CREATURES, 640, 2, MYSELF, LASTING(ADDS_ALL_SKILLS, 0, 5)},
    {982, "Hare's Haste I", "Raises your Run by 40.", BADGE(WING, WHITE, BLUE), CREATURES, 77, 1, MYSELF, LASTING(ADDS_SKILL, SKILL_RUN, 40)},

    {6, "Mend Self I", "Restores 10 to 20 of your health.", BADGE(KIT, RED, BLUE), LIFE, 79, 1, HEALS(HELPS | ON_SELF, ROWAN, EFFECT_HEALING, 10)},
    {5, "Mend Other I", "Restores 10 to 20 of another's health.", BADGE(KIT, RED, GREEN), LIFE, 79, 1, HEALS(HELPS, HOLLY, EFFECT_HEALING, 10)},
    {7, "Wither I", "Takes 4 to 8 of a foe's health.", BADGE(HEART, GREY, BLACK), LIFE, 80, 1, HEALS(RESISTED, BLACKTHORN, EFFECT_CURSE, -4)},
    {1237, "Wither II", "Takes 8 to 16 of a foe's health.", BADGE(HEART, VIOLET, BLACK), LIFE, 80, 2, HEALS(RESISTED, BLACKTHORN, EFFECT_CURSE, -8)},
    {24, "Barkskin I", "Raises your natural armour by 20.", BADGE(CUIRASS, BROWN, BLUE), LIFE, 115, 1, MYSELF, LASTING(ADDS_ARMOUR, 0, 20)},
    {23, "Lend Barkskin I", "Raises another's natural armour by 20.", BADGE(CUIRASS, BROWN, GREEN), LIFE, 115, 1, A_FRIEND, LASTING(ADDS_ARMOUR, 0, 20)},
    {25, "Thin Skin I", "Lowers a foe's natural armour by 20.", BADGE(CUIRASS, GREY, BLACK), LIFE, 116, 1, A_FOE, LASTING(ADDS_ARMOUR, 0, -20)},
    {165, "Green Sap I", "Your health returns half as fast again.", BADGE(HERB, LIME, BLUE), LIFE, 93, 1, MYSELF, LASTING(SCALES_FLOAT, NUMBER(HEALTH_RATE), 1.5f)},
    {2004, "Deep Well II", "Raises your greatest health by 15.", BADGE(HEART, RED, BLUE), LIFE, 279, 2, MYSELF, LASTING(ADDS_VITAL, MAX_HEALTH, 15)},

    {35, "Whetstone I", "Your weapon does 2 more damage.", BADGE(SWORD, RED, TEAL), ITEMS, 154, 1, MY_WEAPON, LASTING(ADDS_INT, AURA_OF_DAMAGE, 2)},
    {49, "Quickblade I", "Your weapon is 10 quicker.", BADGE(SWORD, YELLOW, TEAL), ITEMS, 158, 1, MY_WEAPON, LASTING(ADDS_INT, AURA_OF_SPEED, -10)},
    {1599, "Parry I", "Your weapon adds 3% to your Melee Defense.", BADGE(SWORDS, STEEL, TEAL), ITEMS, 156, 1, MY_WEAPON, LASTING(ADDS_FLOAT, AURA_OF_DEFENSE, 0.03f)},
    {51, "Temper I", "Raises a piece of armour's level by 20.", BADGE(CUIRASS, STEEL, TEAL), ITEMS, 160, 1, ARMOUR, LASTING(ADDS_INT, NUMBER(ARMOUR), 20)},
    {37, "Turn Blade I", "Armour withstands slashes better.", BADGE(SHIELD, STEEL, TEAL), ITEMS, 174, 1, ARMOUR, LASTING(ADDS_FLOAT, NUMBER(AGAINST_SLASH), 0.1f)},
    {1511, "Turn Club I", "Armour withstands blunt blows better.", BADGE(SHIELD, BROWN, TEAL), ITEMS, 164, 1, ARMOUR, LASTING(ADDS_FLOAT, NUMBER(AGAINST_BLUDGEON), 0.1f)},
    {2644, "Mark Stone", "Ties you to a lifestone.", BADGE(CRYSTAL, SKY, TEAL), ITEMS, 200, 1, TIES(ITEM_LIFESTONE)},
    {1635, "Homeward", "Takes you to the lifestone that you marked.", BADGE(CRYSTAL, SKY, VIOLET), ITEMS, 201, 2, RECALL},
    {2645, "Retrace", "Takes you where your last portal did.", BADGE(PORTAL, PINK, VIOLET), ITEMS, 201, 2, RECALL},

    {27, "Ember Dart I", "A bolt that burns for 8 to 16.", BOLT(FLAME, ORANGE, 121, 1, FIRE)},
    {81, "Ember Dart II", "A bolt that burns for 16 to 32.", BOLT(FLAME, YELLOW, 121, 2, FIRE)},
    {82, "Ember Dart III", "A bolt that burns for 24 to 48.", BOLT(FLAME, PINK, 121, 3, FIRE)},
    {28, "Sleet Dart I", "A bolt that freezes for 8 to 16.", BOLT(SNOWFLAKE, SKY, 119, 1, COLD)},
    {58, "Bile Dart I", "A bolt that corrodes for 8 to 16.", BOLT(DROP, LIME, 117, 1, ACID)},
    {75, "Storm Dart I", "A bolt that shocks for 8 to 16.", BOLT(LIGHTNING, VIOLET, 120, 1, LIGHTNING)},
    {64, "Stone Dart I", "A bolt that bruises for 8 to 16.", BOLT(HAMMER, GREY, 118, 1, BLUDGEON)},
    {86, "Thorn Dart I", "A bolt that pierces for 8 to 16.", BOLT(ARROWHEAD, GREEN, 122, 1, PIERCE)},
    {92, "Razor Dart I", "A bolt that cuts for 8 to 16.", BOLT(DAGGER, WHITE, 123, 1, SLASH)},

    {VITAE, "Vitae", "Death has left you weaker for a while.", BADGE(SKULL, WHITE, BLACK), CREATURES, 204, 1, ON_SELF, ITEM_CREATURE, ROWAN, 0, LASTING(SCALES_EVERYTHING, 0, 1)},
};
/* clang-format on */

/* A formula has 5 to 8 components. A taper's colour is only a stand-in: each account has its own,
 * by the version of the formula. Versions 2 and 3 need all eight. */
static void write_formula(const spell *s, ley_spell_record *record)
{
    uint32_t tapers = s->level == 1 ? s->key % 3 : 3, *next = record->components;
    *next++ = LEAD_SCARAB + s->level - 1;
    if (tapers > 0)
        *next++ = FIRST_TAPER;
    *next++ = SEA_THRIFT + s->school % 3;
    if (tapers > 1)
        *next++ = FIRST_TAPER + 1;
    *next++ = CHALK + s->category % 3;
    *next++ = BRINE + s->category / 3 % 3;
    if (tapers > 2)
        *next++ = FIRST_TAPER + 2;
    *next = s->talisman;
    record->formula_version = s->school == WAR ? s->level : 1;
}

static ley_spell_record record_of(workshop *shop, const spell *s)
{
    static const uint32_t powers[] = {1, 50, 100}; /* ACE tells the level by them */
    const double half_an_hour = 1800;
    ley_spell_record record = {.key = s->key,
                               .name = text_of(s->name),
                               .description = text_of(s->description),
                               .school = s->school,
                               .icon = ley_demo_icon(shop, s->icon),
                               .category = s->category,
                               .flags = s->flags,
                               .base_mana = 5 * s->level,
                               .base_range = s->flags & ON_SELF ? 0 : 30,
                               .range_per_skill = s->flags & ON_SELF ? 0 : 0.25f,
                               .power = powers[s->level - 1],
                               .economy_mod = 1,
                               .component_loss = 0.1f,
                               .type = s->type,
                               .meta_spell = s->key,
                               .duration = s->key == VITAE ? -1 : half_an_hour,
                               .target_effect = s->effect,
                               .display_order = (uint32_t)(s - spells),
                               .target_type = s->target_type};
    write_formula(s, &record);
    return record;
}

void ley_demo_make_spells(workshop *shop)
{
    ley_spell_record records[LEY_COUNT(spells)];
    for (const spell *s = spells; s < spells + LEY_COUNT(spells); s++) {
        records[s - spells] = record_of(shop, s);
        if (s->bolt)
            ley_demo_make_bolt(shop, SETUP_FIRST_BOLT + s->bolt, ley_demo_hue(s->bolt));
    }
    ley_kit_add(shop, &(ley_spell_table){LEY_ID_SPELL_TABLE, .spells = ALL(records)});
}

static void list_scroll(catalogue *all, const spell *s, ley_arena *arena)
{
    static const uint32_t icons[] = {[WAR] = ICON(SCROLL, RED),
                                     [LIFE] = ICON(SCROLL, LIME),
                                     [ITEMS] = ICON(SCROLL, SKY),
                                     [CREATURES] = ICON(SCROLL, YELLOW)};
    ley_demo_class scroll = {
        CLASS_FIRST_SCROLL + s->key, ley_format(arena, "scroll%u", s->key),
        ley_format(arena, "Scroll of %s", s->name),
        ITEM(SCROLL, WRITABLE, SCROLL, icons[s->school]),
        HAS(WORTH(20 * s->level, 10), IS(USABLE, FROM_PACK), IS(SPELL, s->key))};
    ley_demo_list_copy(all, scroll, arena);
}

static void list_bolt(catalogue *all, const spell *s, ley_arena *arena)
{
    enum {
        HURTLES = LEY_STATE_REPORT_COLLISIONS | LEY_STATE_MISSILE | LEY_STATE_INELASTIC |
                  LEY_STATE_LIGHTING
    };
    ley_demo_class bolt = {CLASS_FIRST_BOLT + s->bolt,
                           ley_format(arena, "bolt%u", s->key),
                           s->name,
                           LEY_DEMO_BOLT,
                           0,
                           SETUP_FIRST_BOLT + s->bolt,
                           0,
                           s->icon,
                           .state = HURTLES,
                           HAS(IS(MAX_VELOCITY, 15), IS(STUCK, true), IS(HIDDEN, true))};
    ley_demo_list_copy(all, bolt, arena);
}

void ley_demo_list_spell_classes(catalogue *all, ley_arena *arena)
{
    for (const spell *s = spells; s < spells + LEY_COUNT(spells); s++) {
        if (s->key != VITAE)
            list_scroll(all, s, arena);
        if (s->bolt)
            list_bolt(all, s, arena);
    }
}

/* The columns that its type reads, as assignments. Each amount may be up to doubled. */
static const char *workings(script *sql, const spell *s)
{
    enum { OF_HEALTH = 0x80 };
    switch (s->type) {
    case LEY_SPELL_ENCHANTMENT:
        return TEXT(sql, "stat_Mod_Type = %u, stat_Mod_Key = %u, stat_Mod_Val = %g", s->change,
                    s->stat, s->amount);
    case PROJECTILE:
        return TEXT(
            sql, "e_Type = %u, base_Intensity = %g, variance = %g, wcid = %u, num_Projectiles = 1",
            s->stat, s->amount, s->amount, CLASS_FIRST_BOLT + s->bolt);
    case BOOST:
        return TEXT(sql, "damage_Type = %d, boost = %g, boost_Variance = %g", OF_HEALTH, s->amount,
                    s->amount);
    default:
        return "`index` = 1";
    }
}

void ley_demo_write_spells(script *sql)
{
    for (const spell *s = spells; s < spells + LEY_COUNT(spells); s++)
        SQL(sql, "REPLACE INTO spell SET id = %u, name = %s, %s;", s->key,
            ley_demo_quoted(sql, s->name), workings(sql, s));
}
