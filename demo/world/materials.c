#include "materials.h"

float ley_demo_mottle(spot at)
{
    return ley_kit_clouds(at, 4, 4);
}

/* Runs up and down. */
float ley_demo_grain(spot at)
{
    return ley_kit_clouds(at, 6, 1) * 0.7f + 0.3f * ley_kit_noise(at, 32, 4);
}

static float jointed(tile t, float joint, float surface)
{
    return (0.2f + 0.35f * t.shade + 0.45f * surface) *
           glm_smoothstep(0, joint, t.edge + joint / 4);
}

float ley_demo_masonry(spot at)
{
    return jointed(ley_kit_bricks(at, 3, 6), 0.12f, ley_kit_clouds(at, 9, 9));
}

float ley_demo_flagstones(spot at)
{
    return jointed(ley_kit_cobbles(at, 4), 0.06f, ley_kit_clouds(at, 9, 9));
}

static float boards(spot at)
{
    return jointed(ley_kit_bricks((spot){at.v, at.u, at.salt}, 1, 8), 0.1f,
                   ley_kit_noise(at, 64, 5));
}

/* Each course is in shadow where the one above overlaps it. */
float ley_demo_courses(spot at)
{
    enum { COURSES = 8 };
    float exposed = at.v * COURSES - floorf(at.v * COURSES);
    return jointed(ley_kit_bricks(at, 8, COURSES), 0.08f, exposed);
}

float ley_demo_glow(spot at)
{
    float inward = glm_clamp_zo(1 - 1.05f * ley_kit_outward(at));
    return inward * glm_min(1, 1.5f * inward);
}

const paint ley_demo_timber = {ley_demo_grain, 64, 1, .ramp = {0x3A2616, 0x5E4026, 0x7E5A38}};
const paint ley_demo_planks = {boards, 128, 2, .ramp = {0x3C2816, 0x96693C, 0xC49660}};
const paint ley_demo_stonework = {ley_demo_masonry, 128, 2.4f,
                                  .ramp = {0x57524A, 0x9C9588, 0xCAC2B0}};
const paint ley_demo_paving = {ley_demo_flagstones, 128, 3, .ramp = {0x4E4A40, 0x9A9484, 0xC4BCA8}};
const paint ley_demo_boulder = {ley_demo_mottle, 64, 1.5f, .ramp = {0x5C5C56, 0x8E8C84, 0xB8B4A6}};
const paint ley_demo_plaster = {ley_demo_mottle, 64, 3, .ramp = {0xC4B694, 0xD6C9AA, 0xE0D6BC}};
const paint ley_demo_roof_tiles = {ley_demo_courses, 128, 2.4f,
                                   .ramp = {0x4A2018, 0xA04830, 0xD0744A}};
const paint ley_demo_iron = {ley_demo_mottle, 16, 1, .ramp = {0x22242A, 0x464A52}};
const paint ley_demo_flame = {ley_demo_mottle, 16, .ramp = {0xFF9A30, 0xFFF0B0}, .glow = 1};
const paint ley_demo_straw = {ley_demo_grain, 32, 0.4f, .ramp = {0x96702C, 0xF0D478}};
