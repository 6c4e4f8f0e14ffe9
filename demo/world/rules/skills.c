/* Skills, vitals and experience. Numbers, costs and formulas are retail's. */
#include "icons/icons.h"
#include "subjects.h"

enum { COMBAT = 1, OTHER, MAGIC };
enum { ANYONE = 1, TRAINED };
enum { NEVER = 999 }; /* what it costs to specialise some */

typedef struct {
    uint32_t key;
    const char *name;
    int32_t to_train, to_specialise;
    uint32_t category, usable_by;
    uint32_t first, second, divisor;
    uint32_t icon;
    const char *description;
} skill;

/* clang-format off */
static const skill skills[] = {
    {6, "Melee Defense", 10, 10, COMBAT, ANYONE, QUICKNESS, COORDINATION, 3, BADGE(SHIELD, STEEL, RED), "Step out of the way of blows."},
    {7, "Missile Defense", 6, 4, COMBAT, ANYONE, QUICKNESS, COORDINATION, 5, BADGE(SHIELD, GREEN, RED), "Be elsewhere when the arrow lands."},
    {14, "Arcane Lore", 4, 2, MAGIC, TRAINED, FOCUS, 0, 3, BADGE(BOOK, GOLD, VIOLET), "Wake the spells that sleep in things."},
    {15, "Magic Defense", 0, 12, MAGIC, ANYONE, SELF, FOCUS, 7, BADGE(SHIELD, SKY, VIOLET), "Shrug off hostile spells."},
    {16, "Mana Conversion", 6, 6, MAGIC, TRAINED, FOCUS, SELF, 6, BADGE(DROP, SKY, VIOLET), "Spend less mana on each spell."},
    {18, "Item Tinkering", 2, NEVER, OTHER, ANYONE, FOCUS, COORDINATION, 2, BADGE(HAMMER, STEEL, BROWN), "Judge and improve everyday things."},
    {19, "Assess Person", 2, 2, OTHER, ANYONE, 0, 0, 1, BADGE(EYE, BLUE, GREEN), "Size up a stranger."},
    {20, "Deception", 4, 2, OTHER, ANYONE, 0, 0, 1, BADGE(MASK, WHITE, GREEN), "Keep strangers from sizing you up."},
    {21, "Healing", 6, 4, OTHER, TRAINED, FOCUS, COORDINATION, 3, BADGE(KIT, RED, GREEN), "Bind wounds with a healing kit."},
    {22, "Jump", 0, 4, OTHER, ANYONE, STRENGTH, COORDINATION, 2, BADGE(LEAP, YELLOW, GREEN), "Leap higher."},
    {23, "Lockpick", 6, 4, OTHER, TRAINED, COORDINATION, FOCUS, 3, BADGE(LOCK, GOLD, GREEN), "Do without the key."},
    {24, "Run", 0, 4, OTHER, ANYONE, QUICKNESS, 0, 1, BADGE(BOOT, TAN, GREEN), "Get there sooner."},
    {27, "Assess Creature", 4, 2, OTHER, ANYONE, 0, 0, 1, BADGE(EYE, ORANGE, GREEN), "Size up a beast before it sees you."},
    {28, "Weapon Tinkering", 4, NEVER, OTHER, ANYONE, FOCUS, STRENGTH, 2, BADGE(ANVIL, STEEL, BROWN), "Judge and improve weapons."},
    {29, "Armor Tinkering", 4, NEVER, OTHER, ANYONE, FOCUS, ENDURANCE, 2, BADGE(HELM, STEEL, BROWN), "Judge and improve armour."},
    {30, "Magic Item Tinkering", 4, NEVER, OTHER, ANYONE, FOCUS, 0, 1, BADGE(RING, VIOLET, BROWN), "Judge and improve enchanted things."},
    {31, "Creature Enchantment", 8, 8, MAGIC, TRAINED, FOCUS, SELF, 4, BADGE(BUST, YELLOW, VIOLET), "Cast spells that strengthen friends and weaken foes."},
    {32, "Item Enchantment", 8, 8, MAGIC, TRAINED, FOCUS, SELF, 4, BADGE(GEM, SKY, VIOLET), "Cast spells on weapons, armour and portals."},
    {33, "Life Magic", 12, 8, MAGIC, TRAINED, FOCUS, SELF, 4, BADGE(HEART, LIME, VIOLET), "Cast spells that heal, harm and protect."},
    {34, "War Magic", 16, 12, MAGIC, TRAINED, FOCUS, SELF, 4, BADGE(FLAME, ORANGE, VIOLET), "Hurl fire, frost and worse."},
    {35, "Leadership", 4, 2, OTHER, ANYONE, 0, 0, 1, BADGE(CROWN, GOLD, GREEN), "Gain more from your vassals."},
    {36, "Loyalty", 0, 2, OTHER, ANYONE, 0, 0, 1, BADGE(BANNER, RED, GREEN), "Pass more on to your patron."},
    {37, "Fletching", 4, 4, OTHER, TRAINED, COORDINATION, FOCUS, 3, BADGE(ARROW, WHITE, BROWN), "Make arrows."},
    {38, "Alchemy", 6, 6, OTHER, TRAINED, COORDINATION, FOCUS, 3, BADGE(FLASK, LIME, BROWN), "Brew potions and oils."},
    {39, "Cooking", 4, 4, OTHER, TRAINED, COORDINATION, FOCUS, 3, BADGE(PIE, TAN, BROWN), "Make a meal of it."},
    {40, "Salvaging", 0, NEVER, OTHER, ANYONE, 0, 0, 1, BADGE(SACK, GREY, BROWN), "Get more from what you break up."},
    {41, "Two Handed Combat", 8, 8, COMBAT, ANYONE, STRENGTH, COORDINATION, 3, BADGE(SWORD, GOLD, RED), "Fight with weapons too big for one hand."},
    {43, "Void Magic", 16, 12, MAGIC, TRAINED, FOCUS, SELF, 4, BADGE(PORTAL, BLACK, VIOLET), "Cast curses that linger."},
    {44, "Heavy Weapons", 6, 6, COMBAT, ANYONE, STRENGTH, COORDINATION, 3, BADGE(AXE, STEEL, RED), "Fight with weapons that hit hardest."},
    {45, "Light Weapons", 4, 4, COMBAT, ANYONE, STRENGTH, COORDINATION, 3, BADGE(SWORD, STEEL, RED), "Fight with the island's swords, or your fists."},
    {46, "Finesse Weapons", 4, 4, COMBAT, ANYONE, QUICKNESS, COORDINATION, 3, BADGE(DAGGER, STEEL, RED), "Fight by speed and not by strength."},
    {47, "Missile Weapons", 6, 6, COMBAT, ANYONE, COORDINATION, 0, 2, BADGE(BOW, TAN, RED), "Shoot and throw."},
    {48, "Shield", 2, 2, COMBAT, ANYONE, STRENGTH, COORDINATION, 2, BADGE(BUCKLER, BLUE, RED), "Get the most from a shield."},
    {49, "Dual Wield", 2, 2, COMBAT, ANYONE, COORDINATION, COORDINATION, 3, BADGE(SWORDS, STEEL, RED), "Fight with a weapon in each hand."},
    {50, "Recklessness", 4, 2, COMBAT, TRAINED, STRENGTH, QUICKNESS, 3, BADGE(LIGHTNING, YELLOW, RED), "Hit harder, and be hit harder."},
    {51, "Sneak Attack", 4, 2, COMBAT, TRAINED, COORDINATION, QUICKNESS, 3, BADGE(MASK, BLACK, RED), "Hit harder from behind."},
    {52, "Dirty Fighting", 2, 2, COMBAT, TRAINED, STRENGTH, COORDINATION, 3, BADGE(SKULL, TAN, RED), "Leave a foe winded or bleeding."},
    {54, "Summoning", 8, 4, MAGIC, TRAINED, ENDURANCE, SELF, 3, BADGE(TOADSTOOL, RED, VIOLET), "Call a creature to fight beside you."},
};
/* clang-format on */

static ley_formula formula(uint32_t first, uint32_t second, uint32_t divisor)
{
    return (ley_formula){0, {first != 0, second != 0}, divisor, {first, second}};
}

static void add_skills(workshop *shop)
{
    ley_skill_record records[LEY_COUNT(skills)];
    for (const skill *s = skills; s < skills + LEY_COUNT(skills); s++)
        records[s - skills] =
            (ley_skill_record){.key = s->key,
                               .description = text_of(s->description),
                               .name = text_of(s->name),
                               .icon = ley_demo_icon(shop, s->icon),
                               .trained_cost = s->to_train,
                               .specialized_cost = s->to_train + s->to_specialise,
                               .category = s->category,
                               .chargen_use = 1,
                               .min_level = s->usable_by,
                               .formula = formula(s->first, s->second, s->divisor),
                               .learn_mod = 1};
    ley_kit_add(shop, &(ley_skill_table){LEY_ID_SKILL_TABLE, ALL(records)});
}

/* The total for each rank, where the first costs `first` and each costs that much more again. */
static uint32_t *rank_costs(workshop *shop, uint32_t count, uint32_t first)
{
    uint32_t *totals = LEY_ARENA_NEW(&shop->arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++)
        totals[i] = first * i * (i + 1) / 2;
    return totals;
}

/* The lists are as long as retail's, but the costs are ours. */
static void add_experience(workshop *shop)
{
    enum { ATTRIBUTE = 191, VITAL = 197, SKILL = 209, SPECIALTY = 227, LEVELS = 276, EARLY = 10 };
    uint64_t levels[LEVELS] = {0};
    uint32_t credits[LEVELS] = {0};
    for (uint32_t i = 2; i < LEVELS; i++) { /* everyone begins at level 1 */
        levels[i] = UINT64_C(500) * i * (i - 1);
        credits[i] = i <= EARLY || i % 5 == 0;
    }
    /* ACE gives a skill trained at creation five ranks and 526 experience, which must agree. */
    ley_kit_add(shop, &(ley_xp_table){LEY_ID_XP_TABLE, rank_costs(shop, ATTRIBUTE, 100),
                                      rank_costs(shop, VITAL, 70), rank_costs(shop, SKILL, 35),
                                      rank_costs(shop, SPECIALTY, 20), ATTRIBUTE, VITAL, SKILL,
                                      SPECIALTY, levels, credits, LEVELS});
}

void ley_demo_make_skills(workshop *shop)
{
    add_skills(shop);
    add_experience(shop);
    ley_kit_add(shop, &(ley_vital_table){LEY_ID_VITAL_TABLE, .health = formula(ENDURANCE, 0, 2),
                                         .stamina = formula(ENDURANCE, 0, 1),
                                         .mana = formula(SELF, 0, 1)});
}
