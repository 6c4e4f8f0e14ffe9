/* Key poses. An arm is {swing, spread, twist, elbow, wrist}; left comes before right. */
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
static const pose at_ease = {.look = -3, EASY_FEET, BOTH_ARMS(-3, 0, -10, 14, 0)};

static const pose springing = {.lean = 4, .nod = -8,
    .feet = {FOOT_AT(0, 0.1f, 0.08f, -35), FOOT_AT(0, -0.22f, 0, -50)}, BOTH_ARMS(70, 20, 0, 55, 0)};
static const pose tucked = {.lean = 12,
    .feet = {FOOT_AT(-0.03f, 0.25f, 0.42f, -15), FOOT_AT(0.03f, -0.28f, 0.3f, -60)},
    .arms = {{-30, 35, 0, 60, 0}, {50, 30, 0, 65, 0}}};
static const pose falling = {.lean = 6, .nod = 14,
    .feet = {FOOT_AT(-0.05f, 0.16f, 0.14f, -15), FOOT_AT(0.05f, -0.14f, 0.08f, -35)},
    .arms = {{-10, 55, 20, 35, 0}, {20, 55, 20, 35, 0}}};
static const pose flailing = {.lean = 8, .nod = 14,
    .feet = {FOOT_AT(-0.05f, 0.02f, 0.08f, -25), FOOT_AT(0.05f, 0, 0.16f, -25)},
    .arms = {{15, 70, 30, 30, 0}, {-5, 70, 30, 30, 0}}};
static const pose landing = {.hips = {{0, -0.08f, -0.24f}}, .lean = 26, .nod = 10,
    EASY_FEET, BOTH_ARMS(30, 22, 0, 45, 0)};

static const pose reeling = {.hips.z = -0.16f, .lean = -14, .nod = -25, .topple = 10,
    EASY_FEET, BOTH_ARMS(45, 25, 0, 40, 0)};
static const pose dead = {.look = 35, .topple = 90,
    .feet = {FOOT_AT(-0.12f, 0, 0.02f, -25), FOOT_AT(0.1f, 0.02f, 0.12f, -45)},
    .arms = {{0, 25, 60, 15, 0}, {0, 65, 85, 50, 0}}};
/* clang-format on */
