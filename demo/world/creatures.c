/* Walking toadstools, a giant of stones, and a scarecrow. */
#include "materials.h"
#include "motions/gaits.h"
#include "subjects.h"

/* A part that is one rounded lump, hanging `length` below its joint. */
static uint32_t lump(model *m, float radius, float length)
{
    ley_kit_ball(m, V3(0, 0, -length / 2), V3(radius, radius, length / 2 + radius / 2));
    return ley_kit_gfxobj(m, 0);
}

static void make_limbs(model *m, const build *b, float girth, anatomy *body)
{
    body->leg[THIGH] = lump(m, girth, b->thigh);
    body->leg[SHIN] = lump(m, 1.1f * girth, b->shin);
    ley_kit_ball(m, V3(0, b->ball / 3, -b->ankle / 3), V3(1.2f * girth, 1.5f * girth, b->ankle));
    body->leg[FOOT] = ley_kit_gfxobj(m, 0);
    ley_kit_ball(m, V3(0, girth / 3, b->ankle / 2), V3(girth, girth, b->ankle * 0.6f));
    body->leg[TOES] = ley_kit_gfxobj(m, 0);
    body->arm[UPPER_ARM] = lump(m, 0.85f * girth, b->upper_arm);
    body->arm[FOREARM] = lump(m, girth, b->forearm);
    body->arm[HAND] = lump(m, 1.15f * girth, girth * 1.5f);
}

static void add_eyes(model *m, const paint *p, vec3s right, vec3s radii)
{
    m->paint = p;
    m->rough = 0;
    m->sides = 6;
    ley_kit_ball(m, right, radii);
    ley_kit_ball(m, V3(-right.x, right.y, right.z), radii);
}

static float spots(spot at)
{
    tile patch = ley_kit_cobbles(at, 4);
    return patch.edge > 0.27f ? 1 : 0.45f * ley_kit_noise(at, 5, 5);
}

static const build little = {.ankle = 0.035f,
                             .shin = 0.11f,
                             .thigh = 0.11f,
                             .ball = 0.05f,
                             .hip_width = 0.085f,
                             .waist = 0.06f,
                             .shoulder = 0.1f,
                             .shoulder_width = 0.14f,
                             .neck = 0.26f,
                             .upper_arm = 0.09f,
                             .forearm = 0.08f,
                             .arm_spread = 30,
                             .tempo = 2.3f};

/* All of a walking toadstool but its cap. */
static anatomy make_stalk(workshop *shop, const paint *stalk, const paint *eyes)
{
    model m = ley_kit_model(shop, stalk);
    m.sides = 6;
    anatomy body = {0};
    make_limbs(&m, &little, 0.04f, &body);
    m.sides = 10;
    ley_kit_ball(&m, V3(0, 0, 0.05f), V3(0.165f, 0.155f, 0.12f));
    body.hips = ley_kit_gfxobj(&m, 0);
    LOFT(&m, {0, 0.16f, 0.15f, 0}, {0.15f, 0.135f, 0, 0}, {0.32f, 0.11f, 0, 0});
    add_eyes(&m, eyes, V3(0.052f, 0.115f, 0.16f), V3(0.022f, 0.018f, 0.034f));
    body.chest = ley_kit_gfxobj(&m, 0);
    return body;
}

static void finish_toadstool(model *cap, anatomy body, uint32_t id)
{
    body.head = ley_kit_gfxobj(cap, 0);
    ley_kit_biped(cap->shop, &little, &body,
                  (ley_setup){id, SPHERE(0.34f, 0.34f), .height = 0.83f, .step_up_height = 0.4f,
                              .step_down_height = 1, VOICE(SOUNDS_PUFFCAP)});
}

static void make_puffcap(workshop *shop)
{
    static const paint stalk = {ley_demo_grain, 32, 0.4f, .ramp = {0xC8B48C, 0xFAF0D8}};
    static const paint cap = {spots, 128, 0.6f, .ramp = {0xA82018, 0xE8502C, 0xFFF6E4}};
    model m = ley_kit_model(shop, &stalk);
    m.sides = 12;
    LOFT(&m, {.z = 0.03f}, {0, 0.33f, 0, 0});
    m.paint = &cap;
    LOFT(&m, {0, 0.33f, 0, 0}, {0.05f, 0.34f, 0, 0}, {0.15f, 0.26f, 0, 0}, {0.23f, 0.13f, 0, 0},
         {.z = 0.26f});
    finish_toadstool(&m, make_stalk(shop, &stalk, &ley_demo_iron), SETUP_PUFFCAP);
    ley_demo_make_gaits(shop, MOTIONS_PUFFCAP, &little, false);
}

/* Toadstools too, whose caps are turned to show their rank. */
static void make_chessmen(workshop *shop, uint32_t first_id, const paint *wood, const paint *eyes)
{
    enum { RINGS = 6 };
    /* clang-format off */
    static const ring caps[CHESS_RANKS][RINGS] = {
        {{.z = 0}, {0.02f, 0.17f, 0, 0}, {0.06f, 0.07f, 0, 0}, {0.14f, 0.13f, 0, 0}, {0.22f, 0.1f, 0, 0}, {.z = 0.26f}},
        {{.z = 0}, {0.01f, 0.16f, 0, 0}, {0.26f, 0.14f, 0, 0}, {0.28f, 0.21f, 0, 0}, {0.42f, 0.21f, 0, 0}, {.z = 0.38f}},
        {{.z = 0}, {0.01f, 0.16f, 0, 0}, {0.24f, 0.08f, 0.11f, -0.05f}, {0.28f, 0.07f, 0.22f, 0.08f}, {0.42f, 0.06f, 0.12f, 0}, {0.52f, 0, 0, -0.07f}},
        {{.z = 0}, {0.02f, 0.19f, 0, 0}, {0.12f, 0.07f, 0, 0}, {0.3f, 0.15f, 0, 0}, {0.44f, 0.1f, 0, 0}, {.z = 0.62f}},
        {{.z = 0}, {0.02f, 0.21f, 0, 0}, {0.3f, 0.07f, 0, 0}, {0.62f, 0.22f, 0, 0}, {0.58f, 0.09f, 0, 0}, {.z = 0.74f}},
        {{.z = 0}, {0.02f, 0.22f, 0, 0}, {0.3f, 0.1f, 0, 0}, {0.58f, 0.19f, 0, 0}, {0.64f, 0.035f, 0, 0}, {0.92f, 0.035f, 0, 0}},
    };
    /* clang-format on */
    anatomy body = make_stalk(shop, wood, eyes);
    for (uint32_t rank = 0; rank < CHESS_RANKS; rank++) {
        model m = ley_kit_model(shop, wood);
        ley_kit_loft(&m, caps[rank], RINGS);
        if (rank == CHESS_RANKS - 1)
            ley_kit_box(&m, V3(-0.12f, -0.03f, 0.77f), V3(0.12f, 0.03f, 0.84f));
        finish_toadstool(&m, body, first_id + rank);
    }
}

/* Modelled at half its size, so that the world has a scaled creature. */
static void make_boulderkin(workshop *shop)
{
    static const paint mossy = {ley_demo_mottle, 64, 0.6f,
                                .ramp = {0x3E6A2A, 0x587C38, 0x7A7C72, 0x9C9A90, 0xB8B4A6}};
    static const build b = {.ankle = 0.08f,
                            .shin = 0.29f,
                            .thigh = 0.3f,
                            .ball = 0.14f,
                            .hip_width = 0.19f,
                            .waist = 0.18f,
                            .shoulder = 0.55f,
                            .shoulder_width = 0.44f,
                            .neck = 0.68f,
                            .upper_arm = 0.4f,
                            .forearm = 0.38f,
                            .arm_spread = 12,
                            .tempo = 0.6f};
    model m = ley_kit_model(shop, &ley_demo_boulder);
    m.sides = 6;
    m.rough = 0.14f;
    anatomy body = {0};
    make_limbs(&m, &b, 0.14f, &body);
    ley_kit_ball(&m, V3(0, 0, 0.06f), V3(0.32f, 0.25f, 0.22f));
    body.hips = ley_kit_gfxobj(&m, 0);
    m.paint = &mossy;
    m.sides = 8;
    ley_kit_ball(&m, V3(0, -0.02f, 0.36f), V3(0.42f, 0.33f, 0.42f));
    ley_kit_ball(&m, V3(-0.42f, 0, 0.6f), V3(0.21f, 0.21f, 0.18f));
    ley_kit_ball(&m, V3(0.42f, 0, 0.62f), V3(0.23f, 0.22f, 0.2f));
    body.chest = ley_kit_gfxobj(&m, 0);
    m.paint = &ley_demo_boulder;
    m.rough = 0.06f;
    ley_kit_ball(&m, V3(0, 0.14f, 0.12f), V3(0.17f, 0.18f, 0.17f));
    add_eyes(&m, &ley_demo_flame, V3(0.065f, 0.295f, 0.14f), V3(0.035f, 0.025f, 0.022f));
    body.head = ley_kit_gfxobj(&m, 0);
    ley_sphere spheres[] = {{V3(0, 0, 0.55f), 0.55f}, {V3(0, 0, 1.27f), 0.55f}};
    ley_kit_biped(shop, &b, &body,
                  (ley_setup){SETUP_BOULDERKIN, .spheres = spheres,
                              .sphere_count = LEY_COUNT(spheres), .height = 1.82f,
                              .step_up_height = 0.45f, .step_down_height = 1,
                              VOICE(SOUNDS_BOULDERKIN)});
    ley_demo_make_gaits(shop, MOTIONS_BOULDERKIN, &b, false);
}

static void make_scarecrow(workshop *shop)
{
    static const paint coat = {ley_demo_flagstones, 64, 1, .ramp = {0x2A1C14, 0x7A3428, 0xB06A3C}};
    model m = ley_kit_model(shop, &ley_demo_timber);
    ley_kit_rod(&m, V3(0, 0, 0), V3(0, 0, 1), 0.05f, 0.05f);
    m.paint = &coat;
    LOFT(&m, {.z = 0.75f}, {0.7f, 0.28f, 0.2f, 0}, {1.05f, 0.19f, 0.14f, 0},
         {1.42f, 0.24f, 0.15f, 0}, {.z = 1.52f});
    for (int side = -1; side <= 1; side += 2) {
        float x = (float)side;
        m.paint = &coat;
        ley_kit_rod(&m, V3(0.1f * x, 0, 1.38f), V3(0.66f * x, 0, 1.34f), 0.08f, 0.1f);
        m.paint = &ley_demo_straw;
        ley_kit_ball(&m, V3(0.7f * x, 0, 1.33f), V3(0.16f, 0.09f, 0.1f));
    }
    ley_kit_ball(&m, V3(0, 0, 1.63f), V3(0.15f, 0.15f, 0.16f));
    m.paint = &ley_demo_timber;
    LOFT(&m, {.z = 1.73f}, {1.7f, 0.34f, 0, 0}, {1.77f, 0.14f, 0, 0}, {2.02f, 0, 0, -0.08f});
    add_eyes(&m, &ley_demo_iron, V3(0.055f, 0.13f, 1.64f), V3(0.025f, 0.015f, 0.025f));
    ley_sphere spheres[] = {{V3(0, 0, 0.45f), 0.45f}, {V3(0, 0, 1.35f), 0.45f}};
    ley_kit_prop(&m, (ley_setup){SETUP_SCARECROW, .spheres = spheres,
                                 .sphere_count = LEY_COUNT(spheres), .step_up_height = 0.6f,
                                 .step_down_height = 1.5f});
}

void ley_demo_make_creatures(workshop *shop)
{
    static const paint boxwood = {ley_demo_grain, 16, .ramp = {0xD8C8A0, 0xFFF8E4}};
    static const paint ebony = {ley_demo_grain, 16, .ramp = {0x282024, 0x504448}};
    make_puffcap(shop);
    make_chessmen(shop, SETUP_FIRST_CHESSMAN, &boxwood, &ebony);
    make_chessmen(shop, SETUP_FIRST_CHESSMAN + CHESS_RANKS, &ebony, &boxwood);
    make_boulderkin(shop);
    make_scarecrow(shop);
}
