#include "kit/biped.h"

#include <string.h>

#define HUMAN_LEG 0.87f
#define KNEE_SLACK 0.008f /* how far below their full height the hips stand */

float ley_kit_stature(const build *b)
{
    return (b->thigh + b->shin) / HUMAN_LEG;
}

pose ley_kit_blend(const pose *from, const pose *to, float t)
{
    float a[sizeof(pose) / sizeof(float)], b[LEY_COUNT(a)];
    memcpy(a, from, sizeof a);
    memcpy(b, to, sizeof b);
    for (size_t i = 0; i < LEY_COUNT(a); i++)
        a[i] = glm_lerp(a[i], b[i], t);
    pose blended;
    memcpy(&blended, a, sizeof blended);
    return blended;
}

static ley_frame joint(ley_frame parent, vec3s at, versors rotation)
{
    return ley_frame_compose(parent, (ley_frame){at, rotation});
}

/* Degrees, opposite side `c` of a triangle. */
static float angle_between(float a, float b, float c)
{
    return glm_deg(acosf(glm_clamp((a * a + b * b - c * c) / (2 * a * b), -1, 1)));
}

static void strike_leg(const build *b, ley_frame hips, foot f, float outward, ley_frame *leg)
{
    vec3s pivot = V3(0, f.pitch < 0 ? b->ball : -b->ball / 3, 0);
    vec3s ground = glms_vec3_scale(f.at, ley_kit_stature(b));
    ground.x += outward * b->hip_width;
    ley_frame sole = {glms_vec3_add(ground, pivot), ley_kit_turn(f.pitch, 0, 0)};
    vec3s ankle = ley_frame_to_parent(sole, V3(0, -pivot.y, b->ankle));

    vec3s hip = ley_frame_to_parent(hips, V3(outward * b->hip_width, 0, 0));
    vec3s way = glms_vec3_sub(ankle, hip);
    float reach = glms_vec3_norm(way);
    float swing = glm_deg(asinf(way.y / reach)), roll = glm_deg(atan2f(-way.x, -way.z));
    float at_hip = angle_between(b->thigh, reach, b->shin);
    float at_knee = 180 - angle_between(b->thigh, b->shin, reach);
    leg[THIGH] = (ley_frame){hip, ley_kit_turn(swing + at_hip, roll, 0)};
    leg[SHIN] = joint(leg[THIGH], V3(0, 0, -b->thigh), ley_kit_turn(-at_knee, 0, 0));
    leg[FOOT] = (ley_frame){ley_frame_to_parent(leg[SHIN], V3(0, 0, -b->shin)), sole.rotation};
    /* Toes stay flat until the foot has left the ground. */
    float bend = glm_max(0, -f.pitch) * (1 - glm_clamp_zo(f.at.z / 0.15f));
    leg[TOES] = joint(leg[FOOT], V3(0, b->ball, -b->ankle), ley_kit_turn(bend, 0, 0));
}

static void strike_arm(const build *b, ley_frame chest, arm a, float outward, ley_frame *limb)
{
    versors raised = ley_kit_turn(a.swing, -outward * (a.spread + b->arm_spread), 0);
    limb[UPPER_ARM] = joint(chest, V3(outward * b->shoulder_width, 0, b->shoulder),
                            glms_quat_mul(raised, ley_kit_turn(0, 0, -outward * a.twist)));
    limb[FOREARM] = joint(limb[UPPER_ARM], V3(0, 0, -b->upper_arm), ley_kit_turn(a.elbow, 0, 0));
    limb[HAND] = joint(limb[FOREARM], V3(0, 0, -b->forearm), ley_kit_turn(-a.wrist, 0, 0));
}

void ley_kit_strike(const build *b, const pose *p, ley_frame parts[BIPED_PARTS])
{
    vec3s hips = glms_vec3_scale(p->hips, ley_kit_stature(b));
    hips.z += b->ankle + b->shin + b->thigh - KNEE_SLACK * ley_kit_stature(b);
    parts[PART_HIPS] = (ley_frame){hips, ley_kit_turn(-p->lean / 2, 0, p->hip_turn)};
    parts[PART_CHEST] = (ley_frame){ley_frame_to_parent(parts[PART_HIPS], V3(0, 0, b->waist)),
                                    ley_kit_turn(-p->lean, 0, p->turn)};
    parts[PART_HEAD] = (ley_frame){ley_frame_to_parent(parts[PART_CHEST], V3(0, 0, b->neck)),
                                   ley_kit_turn(-p->nod, 0, p->look)};
    strike_leg(b, parts[PART_HIPS], p->feet[LEFT], -1, &parts[PART_LEFT_LEG]);
    strike_leg(b, parts[PART_HIPS], p->feet[RIGHT], 1, &parts[PART_RIGHT_LEG]);
    strike_arm(b, parts[PART_CHEST], p->arms[LEFT], -1, &parts[PART_LEFT_ARM]);
    strike_arm(b, parts[PART_CHEST], p->arms[RIGHT], 1, &parts[PART_RIGHT_ARM]);

    /* Lying down, it rests on its back and not on its spine. */
    ley_frame fallen = {V3(0, 0, b->hip_width * p->topple / 90), ley_kit_turn(p->topple, 0, 0)};
    for (int i = 0; i < BIPED_PARTS; i++)
        parts[i] = ley_frame_compose(fallen, parts[i]);
}

void ley_kit_biped(workshop *shop, const build *b, const anatomy *body, ley_setup setup)
{
    enum { IN_RIGHT_HAND = 1, IN_LEFT_HAND = 2, ON_SHIELD_ARM = 3, AS_LEFT_WEAPON = 8 };
    uint32_t parts[FIGURE_PARTS] = {
        [PART_HIPS] = body->hips, [PART_CHEST] = body->chest, [PART_HEAD] = body->head};
    for (int i = 0; i < LEG_PARTS; i++)
        parts[PART_LEFT_LEG + i] = parts[PART_RIGHT_LEG + i] = body->leg[i];
    for (int i = 0; i < ARM_PARTS; i++)
        parts[PART_LEFT_ARM + i] = parts[PART_RIGHT_ARM + i] = body->arm[i];
    ley_frame standing[FIGURE_PARTS];
    for (int i = BIPED_PARTS; i < FIGURE_PARTS; i++) {
        parts[i] = body->spare;
        standing[i] = LEY_FRAME_IDENTITY;
    }
    ley_kit_strike(b, &(pose){0}, standing);
    ley_frame palm = frame_at(V3(0, 0, -b->forearm / 4), 0);
    ley_attachment hands[] = {{IN_RIGHT_HAND, PART_RIGHT_ARM + HAND, palm},
                              {IN_LEFT_HAND, PART_LEFT_ARM + HAND, palm},
                              {AS_LEFT_WEAPON, PART_LEFT_ARM + HAND, palm},
                              {ON_SHIELD_ARM, PART_LEFT_ARM + FOREARM,
                               frame_at(V3(-b->forearm / 4, b->forearm / 16, -b->forearm / 2), 0)}};

    setup.parts = parts;
    setup.part_count = body->spare ? FIGURE_PARTS : BIPED_PARTS;
    setup.placements = &(ley_setup_placement){.pose.parts = standing};
    setup.placement_count = 1;
    setup.holding_locations = hands;
    setup.holding_location_count = LEY_COUNT(hands);
    setup.radius = setup.spheres[0].radius * GLM_SQRT2f;
    setup.sorting_sphere = (ley_sphere){V3(0, 0, setup.height / 2), setup.height * 0.6f};
    setup.selection_sphere = setup.sorting_sphere;
    ley_kit_add(shop, &setup);
}
