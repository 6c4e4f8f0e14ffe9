/* The sets of skills that augmentations and some spells act on. No DAT record lists them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define SKILL_BIT(id) (UINT64_C(1) << (id))

/* Heavy, light, finesse, two-handed; then the retired axe, dagger, mace, spear, staff, sword and
 * unarmed; and dual wield. */
#define MELEE_SKILLS                                                                               \
    (SKILL_BIT(44) | SKILL_BIT(45) | SKILL_BIT(46) | SKILL_BIT(41) | SKILL_BIT(1) | SKILL_BIT(4) | \
     SKILL_BIT(5) | SKILL_BIT(9) | SKILL_BIT(10) | SKILL_BIT(11) | SKILL_BIT(13) | SKILL_BIT(49))
/* Missile weapons; then the retired bow, crossbow, sling and thrown. */
#define MISSILE_SKILLS (SKILL_BIT(47) | SKILL_BIT(2) | SKILL_BIT(3) | SKILL_BIT(8) | SKILL_BIT(12))
/* Life, war and void. */
#define ATTACK_MAGIC_SKILLS (SKILL_BIT(33) | SKILL_BIT(34) | SKILL_BIT(43))
/* Those, and creature and item enchantment. */
#define MAGIC_SKILLS (ATTACK_MAGIC_SKILLS | SKILL_BIT(31) | SKILL_BIT(32))
#define ATTACK_SKILLS (MELEE_SKILLS | MISSILE_SKILLS | ATTACK_MAGIC_SKILLS)
/* Melee, missile and magic defence, and shield. */
#define DEFENCE_SKILLS (SKILL_BIT(6) | SKILL_BIT(7) | SKILL_BIT(15) | SKILL_BIT(48))

static inline bool skill_is_among(uint32_t id, uint64_t set)
{
    return id < 64 && (set & SKILL_BIT(id));
}
