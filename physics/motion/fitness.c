/* What skill, strength and burden allow. */
#include "motion/motion.h"

/* 1 is all that the character can carry without being slowed. */
static float load_of(ley_fitness fitness)
{
    float capacity = ley_carrying_capacity(fitness);
    return capacity > 0 ? (float)fitness.burden / capacity : 3;
}

float ley_carrying_capacity(ley_fitness fitness)
{
    float per_strength = 150 + fminf(30 * (float)fitness.carry_augmentations, 150);
    return (float)fitness.strength * per_strength;
}

float ley_vigour(ley_fitness fitness)
{
    return glm_clamp(2 - load_of(fitness), 0, 1);
}

float ley_run_rate(ley_fitness fitness)
{
    uint32_t skill = fitness.stamina > 0 ? fitness.run_skill : 0;
    if (skill == 800)
        return 4.5f; /* retail's, at exactly this skill: 801 gives 3.2 */
    return (ley_vigour(fitness) * 11 * (float)skill / ((float)skill + 200) + 4) / 4;
}

float ley_jump_speed(ley_fitness fitness, float extent)
{
    float skill = fitness.stamina > 0 ? (float)fitness.jump_skill : 0;
    float height = ley_vigour(fitness) * (22.2f * skill / (skill + 1300) + 0.05f) * extent;
    return sqrtf(2 * LEY_GRAVITY * fmaxf(height, 0.35f));
}

bool ley_is_overloaded(ley_fitness fitness)
{
    return load_of(fitness) >= 2;
}
