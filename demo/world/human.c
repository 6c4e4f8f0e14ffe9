/* The human figure: everyone who plays, and two kinds of outlaw. */
#include "human.h"
#include "motions/gaits.h"
#include "subjects.h"

static const build human = {.ankle = 0.08f,
                            .shin = 0.43f,
                            .thigh = 0.44f,
                            .ball = 0.13f,
                            .hip_width = 0.095f,
                            .waist = 0.12f,
                            .shoulder = 0.385f,
                            .shoulder_width = 0.2f,
                            .neck = 0.47f,
                            .upper_arm = 0.29f,
                            .forearm = 0.25f,
                            .arm_spread = 8,
                            .tempo = 1};

/* ---- Patterns. Each wraps once around its part, with u = 0.5 at the front. ---- */

static float cloth(spot at, dye d)
{
    return ley_demo_ink(d, 0.34f + 0.2f * ley_kit_noise(at, 12, 2) +
                               0.08f * ley_kit_hash((int)(at.u * 64), (int)(at.v * 64), 0));
}

static float leather(spot at, float shade)
{
    return ley_demo_ink(BOOTS, shade + 0.16f * ley_kit_noise(at, 9, 9));
}

static float tunic(spot at)
{
    float x = fabsf(at.u - 0.5f), neckline = 0.26f - 2.4f * x;
    if (at.v < neckline)
        return ley_demo_skin(at);
    if (at.v < glm_max(neckline + 0.05f, 0.035f))
        return ley_demo_ink(TRIM, 0.55f);
    /* A strap runs from one shoulder to the other hip, before and behind. */
    float strap = fabsf(0.25f * cosf(2 * GLM_PIf * (at.u - 0.25f)) + 0.4f * at.v - 0.2f);
    return strap < 0.042f ? leather(at, strap < 0.03f ? 0.45f : 0.2f) : cloth(at, TUNIC);
}

static float skirt(spot at)
{
    float x = fabsf(at.u - 0.5f);
    if (at.v > 0.1f && at.v < 0.3f)
        return x < 0.03f && (x > 0.014f || fabsf(at.v - 0.2f) > 0.055f) ? ley_demo_ink(TRIM, 0.5f)
                                                                        : leather(at, 0.3f);
    return at.v > 0.86f && at.v < 0.94f ? ley_demo_ink(TRIM, 0.55f) : cloth(at, TUNIC);
}

static float sleeve(spot at)
{
    return cloth(at, TUNIC);
}

static float bracer(spot at)
{
    if (at.v < 0.3f)
        return at.v < 0.24f ? cloth(at, TUNIC) : ley_demo_ink(TRIM, 0.55f);
    return at.v > 0.58f && at.v < 0.92f ? leather(at, 0.4f) : ley_demo_skin(at);
}

/* The top is dyed as the tunic is, since a raised thigh comes through the skirt. */
static float thigh(spot at)
{
    return cloth(at, at.v < 0.3f ? TUNIC : TROUSERS);
}

static float boot_leg(spot at)
{
    return at.v < 0.3f ? cloth(at, TROUSERS) : leather(at, at.v < 0.45f ? 0.62f : 0.4f);
}

static float boot(spot at)
{
    return leather(at, at.v > 0.85f ? 0.05f : 0.38f);
}

/* ---- Shapes ---- */

#define PAINTS_IN(colours)                                                                         \
    {                                                                                              \
        {ley_demo_features, 256, .palette = (colours)},                                            \
            {ley_demo_features, 64, .palette = (colours)},                                         \
            {ley_demo_features, 128, .palette = (colours)},                                        \
            {ley_demo_hair, 64, .palette = (colours)}, {ley_demo_skin, 16, .palette = (colours)},  \
            {tunic, 256, .palette = (colours)}, {skirt, 128, .palette = (colours)},                \
            {sleeve, 32, .palette = (colours)}, {bracer, 32, .palette = (colours)},                \
            {thigh, 32, .palette = (colours)}, {boot_leg, 32, .palette = (colours)},               \
            {boot, 32, .palette = (colours)},                                                      \
    }

enum { PALETTE_BRIGAND = 0x04000001, PALETTE_POACHER };

const paint ley_demo_human_paints[PAINTS] = PAINTS_IN(PALETTE_HUMAN);
static const paint brigand_paints[PAINTS] = PAINTS_IN(PALETTE_BRIGAND);
static const paint poacher_paints[PAINTS] = PAINTS_IN(PALETTE_POACHER);

uint32_t ley_demo_limb(workshop *shop, const paint *p, int sides, const ring *rings, size_t count)
{
    model m = ley_kit_model(shop, p);
    m.sides = sides;
    ley_kit_loft(&m, rings, count);
    return ley_kit_gfxobj(&m, 0);
}

static uint32_t make_hand(workshop *shop, const paint *paints)
{
    model m = ley_kit_model(shop, &paints[P_SKIN]);
    m.sides = 6;
    LOFT(&m, {.z = -0.135f}, {-0.12f, 0.02f, 0.034f, 0}, {-0.06f, 0.027f, 0.047f, 0},
         {0.01f, 0.024f, 0.03f, 0});
    ley_kit_ball(&m, V3(0, 0.046f, -0.065f), V3(0.016f, 0.017f, 0.036f));
    return ley_kit_gfxobj(&m, 0);
}

void ley_demo_add_figure(workshop *shop, uint32_t id, const anatomy *body)
{
    /* Retail's measures. */
    ley_sphere spheres[] = {{V3(0, 0, 0.475f), 0.48f}, {V3(0, 0, 1.35f), 0.48f}};
    ley_kit_biped(shop, &human, body,
                  (ley_setup){.id = id,
                              .spheres = spheres,
                              .sphere_count = LEY_COUNT(spheres),
                              .height = 1.835f,
                              .step_up_height = 0.6f,
                              .step_down_height = 1.5f,
                              VOICE(SOUNDS_HUMAN)});
}

static anatomy make_person(workshop *shop, uint32_t id, const paint *paints, uint32_t head)
{
    anatomy body = {.head = head};
    body.hips = LIMB(&paints[P_SKIRT], 12, {.z = -0.13f}, {-0.14f, 0.208f, 0.155f, 0},
                     {-0.02f, 0.188f, 0.135f, -0.004f}, {0.06f, 0.166f, 0.12f, 0},
                     {0.125f, 0.16f, 0.117f, 0}, {.z = 0.15f});
    body.chest = LIMB(&paints[P_TUNIC], 12, {-0.04f, 0.14f, 0.1f, 0},
                      {0.05f, 0.158f, 0.114f, 0.002f}, {0.18f, 0.172f, 0.124f, 0.008f},
                      {0.31f, 0.192f, 0.13f, 0.01f}, {0.405f, 0.19f, 0.1f, -0.002f},
                      {0.455f, 0.1f, 0.07f, -0.008f}, {0.475f, 0.045f, 0, -0.005f});
    body.leg[THIGH] = LIMB(&paints[P_LEG], 8, {.z = -0.495f}, {-0.46f, 0.058f, 0.06f, 0},
                           {-0.36f, 0.07f, 0.074f, 0}, {-0.15f, 0.088f, 0.095f, 0},
                           {0, 0.075f, 0.085f, 0}, {.z = 0.04f});
    body.leg[SHIN] = LIMB(&paints[P_SHIN], 8, {-0.45f, 0.046f, 0.05f, 0},
                          {-0.36f, 0.048f, 0.052f, 0}, {-0.185f, 0.061f, 0.067f, -0.008f},
                          {-0.18f, 0.07f, 0.076f, -0.008f}, {-0.105f, 0.076f, 0.082f, -0.008f},
                          {-0.1f, 0.062f, 0.068f, -0.008f}, {0, 0.062f, 0.064f, 0}, {.z = 0.045f});
    body.leg[FOOT] =
        LIMB(&paints[P_BOOT], 8, {-0.08f, 0, 0, 0.045f}, {-0.079f, 0.056f, 0.115f, 0.045f},
             {-0.035f, 0.056f, 0.112f, 0.044f}, {0.01f, 0.048f, 0.062f, 0.008f}, {.z = 0.04f});
    body.leg[TOES] = LIMB(&paints[P_BOOT], 8, {.z = 0}, {0.001f, 0.054f, 0.08f, 0},
                          {0.035f, 0.05f, 0.075f, 0}, {0.06f, 0, 0, -0.02f});
    body.arm[UPPER_ARM] =
        LIMB(&paints[P_SLEEVE], 8, {.z = -0.335f}, {-0.3f, 0.047f, 0, 0}, {-0.16f, 0.056f, 0, 0},
             {-0.035f, 0.065f, 0, 0}, {0.012f, 0.048f, 0, 0}, {.z = 0.03f});
    body.arm[FOREARM] =
        LIMB(&paints[P_BRACER], 8, {-0.255f, 0.027f, 0.031f, 0}, {-0.23f, 0.036f, 0, 0},
             {-0.135f, 0.043f, 0, 0}, {-0.055f, 0.045f, 0, 0}, {-0.05f, 0.053f, 0, 0},
             {0.01f, 0.047f, 0, 0}, {.z = 0.035f});
    body.arm[HAND] = make_hand(shop, paints);
    ley_demo_add_figure(shop, id, &body);
    return body;
}

void ley_demo_make_humans(workshop *shop)
{
    ley_demo_make_wardrobe(shop);
    ley_demo_make_gaits(shop, MOTIONS_HUMAN, &human, true);
    for (headdress top = 0; top < HAIR_STYLES; top++)
        ley_demo_make_head(shop, GFXOBJ_FIRST_HEAD + top, ley_demo_human_paints, top);
    anatomy body = make_person(shop, SETUP_HUMAN, ley_demo_human_paints, GFXOBJ_FIRST_HEAD);
    ley_demo_make_garments(shop, &body);

    ley_demo_make_palette(shop, PALETTE_BRIGAND, (uint32_t[DYES]){4, 2, 5, 7, 5, 1});
    make_person(shop, SETUP_BRIGAND, brigand_paints,
                ley_demo_make_head(shop, 0, brigand_paints, HOOD));
    ley_demo_make_palette(shop, PALETTE_POACHER, (uint32_t[DYES]){1, 6, 1, 6, 2, 2});
    make_person(shop, SETUP_POACHER, poacher_paints,
                ley_demo_make_head(shop, 0, poacher_paints, HOOD));
}
