/* The tables without which ACE cannot run a fight, or a death. */
#include "subjects.h"

#include <leyline/motion.h>
#include <string.h>

enum { STRENGTH = 1, ENDURANCE, QUICKNESS, COORDINATION, FOCUS, SELF };

static ley_formula formula(uint32_t first, uint32_t second, uint32_t divisor)
{
    return (ley_formula){0, {1, second != 0}, divisor, {first, second}};
}

static ley_skill_record skill(uint32_t key, const char *name, int32_t cost, ley_formula f)
{
    enum { COMBAT = 1, OTHER = 2 };
    ley_text text = {name, strlen(name)};
    return (ley_skill_record){.key = key,
                              .description = text,
                              .name = text,
                              .icon = ICON_ANYTHING,
                              .trained_cost = cost,
                              .specialized_cost = 2 * cost,
                              .category = key == SKILL_RUN || key == SKILL_JUMP ? OTHER : COMBAT,
                              .chargen_use = 1,
                              .min_level = 1,
                              .formula = f,
                              .learn_mod = 1};
}

static void add_skills(workshop *shop)
{
    ley_skill_record skills[] = {
        skill(SKILL_MELEE_DEFENSE, "Melee Defense", 10, formula(QUICKNESS, COORDINATION, 3)),
        skill(SKILL_MISSILE_DEFENSE, "Missile Defense", 6, formula(QUICKNESS, COORDINATION, 5)),
        skill(SKILL_MAGIC_DEFENSE, "Magic Defense", 6, formula(SELF, FOCUS, 7)),
        skill(SKILL_JUMP, "Jump", 2, formula(STRENGTH, COORDINATION, 2)),
        skill(SKILL_RUN, "Run", 2, formula(QUICKNESS, 0, 1)),
        skill(SKILL_LIGHT_WEAPONS, "Light Weapons", 4, formula(STRENGTH, COORDINATION, 3)),
        skill(SKILL_MISSILE_WEAPONS, "Missile Weapons", 6, formula(COORDINATION, 0, 2)),
    };
    ley_kit_add(shop, &(ley_skill_table){LEY_ID_SKILL_TABLE, ALL(skills)});
    ley_kit_add(shop, &(ley_vital_table){LEY_ID_VITAL_TABLE, .health = formula(ENDURANCE, 0, 2),
                                         .stamina = formula(ENDURANCE, 0, 1),
                                         .mana = formula(SELF, 0, 1)});
}

static void add_experience(workshop *shop)
{
    enum { RANKS = 51 };
    uint32_t ranks[RANKS], credits[RANKS];
    uint64_t levels[RANKS];
    for (uint32_t i = 0; i < RANKS; i++) {
        ranks[i] = 50 * i * (i + 1);
        levels[i] = i > 1 ? UINT64_C(500) * i * (i - 1) : 0; /* everyone begins at level 1 */
        credits[i] = i > 1;
    }
    ley_kit_add(shop, &(ley_xp_table){LEY_ID_XP_TABLE, ranks, ranks, ranks, ranks, RANKS, RANKS,
                                      RANKS, RANKS, levels, credits, RANKS});
}

static void add_vitae(workshop *shop)
{
    enum { CREATURE_MAGIC = 4, VITAE_CATEGORY = 204 };
    ley_spell_record vitae = {.key = SPELL_VITAE,
                              .name = LEY_TEXT("Vitae"),
                              .description = LEY_TEXT("Death has left you weaker for a while."),
                              .school = CREATURE_MAGIC,
                              .icon = ICON_ANYTHING,
                              .category = VITAE_CATEGORY,
                              .type = LEY_SPELL_ENCHANTMENT,
                              .meta_spell = SPELL_VITAE,
                              .duration = -1};
    ley_kit_add(shop, &(ley_spell_table){LEY_ID_SPELL_TABLE, &vitae, .spell_count = 1});
}

static void add_maneuvers(workshop *shop)
{
    enum { PUNCH = 1, KICK = 8, HEIGHTS = 3 };
    ley_maneuver maneuvers[2 * HEIGHTS];
    for (uint32_t i = 0; i < LEY_COUNT(maneuvers); i++)
        maneuvers[i] = (ley_maneuver){LEY_STYLE_HAND_COMBAT, 1 + i / 2, i % 2 ? KICK : PUNCH,
                                      .motion = MOTION_ATTACK_HIGH + i / 2};
    ley_kit_add(shop, &(ley_combat_table){COMBAT_UNARMED, ALL(maneuvers)});
}

void ley_demo_make_rules(workshop *shop)
{
    add_skills(shop);
    add_experience(shop);
    add_vitae(shop);
    add_maneuvers(shop);
}
