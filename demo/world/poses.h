/* The key poses of gaits.c. An arm is {swing, spread, twist, elbow}; left comes before right. */
#pragma once

#include "kit/biped.h"

#define BOTH_ARMS(...) .arms = {{__VA_ARGS__}, {__VA_ARGS__}}
#define FOOT_AT(x, y, z, pitch)                                                                    \
    {                                                                                              \
        {{x, y, z}}, pitch                                                                         \
    }
#define EASY_FEET .feet = {FOOT_AT(-0.03f, 0.02f, 0, 0), FOOT_AT(0.03f, -0.02f, 0, 0)}
#define BRACED_FEET .feet = {FOOT_AT(-0.06f, 0.2f, 0, 0), FOOT_AT(0.08f, -0.2f, 0, 0)}

static inline pose breath_in(pose p)
{
    p.hips = glms_vec3_add(p.hips, V3(0.015f, 0, -0.006f));
    p.lean -= 2;
    p.look += 7;
    p.arms[LEFT].elbow += 5;
    p.arms[RIGHT].elbow += 5;
    return p;
}

/* clang-format off */
static const pose at_ease = {.look = -3, EASY_FEET, BOTH_ARMS(-3, 0, -10, 14)};
static const pose waving_out = {.nod = -4, EASY_FEET, .arms = {{-3, 0, -10, 14}, {10, 95, 85, 35}}};
static const pose waving_in = {.nod = -4, EASY_FEET, .arms = {{-3, 0, -10, 14}, {10, 102, 85, 80}}};

static const pose springing = {.lean = 4, .nod = -8,
    .feet = {FOOT_AT(0, 0.1f, 0.08f, -35), FOOT_AT(0, -0.22f, 0, -50)}, BOTH_ARMS(70, 20, 0, 55)};
static const pose tucked = {.lean = 12,
    .feet = {FOOT_AT(-0.03f, 0.25f, 0.42f, -15), FOOT_AT(0.03f, -0.28f, 0.3f, -60)},
    .arms = {{-30, 35, 0, 60}, {50, 30, 0, 65}}};
static const pose falling = {.lean = 6, .nod = 14,
    .feet = {FOOT_AT(-0.05f, 0.16f, 0.14f, -15), FOOT_AT(0.05f, -0.14f, 0.08f, -35)},
    .arms = {{-10, 55, 20, 35}, {20, 55, 20, 35}}};
static const pose flailing = {.lean = 8, .nod = 14,
    .feet = {FOOT_AT(-0.05f, 0.02f, 0.08f, -25), FOOT_AT(0.05f, 0, 0.16f, -25)},
    .arms = {{15, 70, 30, 30}, {-5, 70, 30, 30}}};
static const pose landing = {.hips = {{0, -0.08f, -0.24f}}, .lean = 26, .nod = 10,
    EASY_FEET, BOTH_ARMS(30, 22, 0, 45)};

static const pose reeling = {.hips.z = -0.16f, .lean = -14, .nod = -25, .topple = 10,
    EASY_FEET, BOTH_ARMS(45, 25, 0, 40)};
static const pose dead = {.look = 35, .topple = 90,
    .feet = {FOOT_AT(-0.12f, 0, 0.02f, -25), FOOT_AT(0.1f, 0.02f, 0.12f, -45)},
    .arms = {{0, 25, 60, 15}, {0, 65, 85, 50}}};

static const pose on_guard = {.hips.z = -0.08f, .hip_turn = -15, .lean = 10, .turn = -15,
    BRACED_FEET, .arms = {{40, 6, -20, 95}, {20, 8, -25, 115}}};
static const pose fists_raised = {.hips.z = -0.05f, .lean = -10, .nod = -10,
    BRACED_FEET, BOTH_ARMS(150, -5, -10, 55)};
static const pose fists_down = {.hips = {{0, 0.12f, -0.14f}}, .lean = 32, .nod = 12,
    BRACED_FEET, BOTH_ARMS(85, -12, -20, 20)};
static const pose fist_back = {.hips = {{0, -0.05f, -0.08f}}, .hip_turn = -25, .lean = 4, .turn = -42,
    BRACED_FEET, .arms = {{55, 6, -20, 70}, {-35, 22, -10, 115}}};
static const pose punching = {.hips = {{0, 0.12f, -0.11f}}, .hip_turn = 14, .lean = 18, .turn = 28,
    BRACED_FEET, .arms = {{0, 10, -20, 115}, {100, 20, -60, 6}}};
static const pose foot_back = {.hips = {{-0.06f, 0.1f, -0.07f}}, .lean = 14,
    .feet = {FOOT_AT(-0.06f, 0.2f, 0, 0), FOOT_AT(0.06f, -0.35f, 0.2f, -60)},
    .arms = {{-15, 20, 0, 70}, {35, 15, -20, 90}}};
static const pose kicking = {.hips = {{-0.07f, 0.16f, -0.05f}}, .hip_turn = 15, .lean = -14,
    .feet = {FOOT_AT(-0.06f, 0.2f, 0, 0), FOOT_AT(0, 0.9f, 0.5f, 45)},
    .arms = {{45, 20, -20, 80}, {-35, 25, 0, 50}}};

static const pose bow_lowered = {.hips.z = -0.05f, .hip_turn = -25, .lean = 4, .turn = -25,
    BRACED_FEET, .arms = {{25, 8, 0, 35}, {15, 5, -45, 70}}};
static const pose bow_drawn = {.hips.z = -0.05f, .hip_turn = -45, .turn = -70,
    BRACED_FEET, .arms = {{20, 82, 90, 0}, {55, 82, 0, 140}}};
static const pose at_quiver = {.hips.z = -0.05f, .hip_turn = -25, .turn = -30,
    BRACED_FEET, .arms = {{25, 8, 0, 35}, {150, -12, 0, 120}}};
/* clang-format on */
