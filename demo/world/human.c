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

/* Below 1 inside an oval. */
static float oval(float x, float y, float width, float height)
{
    return x * x / (width * width) + y * y / (height * height);
}

static float hair(spot at)
{
    return ley_demo_ink(HAIR, 0.28f + 0.3f * ley_kit_noise(at, 40, 3) + 0.1f * (1 - at.v));
}

static float skin(spot at)
{
    return ley_demo_ink(SKIN, 0.47f + 0.04f * ley_kit_noise(at, 4, 4));
}

static float features(spot at)
{
    float x = fabsf(at.u - 0.5f), eye_x = x - 0.066f, eye_y = at.v - 0.47f;
    if (at.v <
        0.24f + 0.3f * glm_smoothstep(0.15f, 0.2f, x) + 0.36f * glm_smoothstep(0.26f, 0.4f, x))
        return hair(at);
    if (oval(eye_x, eye_y, 0.031f, 0.04f) < 1) {
        float iris = oval(eye_x + 0.002f, eye_y, 0.016f, 0.036f);
        if (iris < 0.25f || oval(eye_x, eye_y - 0.014f, 0.033f, 0.04f) > 1)
            return ley_demo_ink(TRIM, 0); /* the pupil, and the lashes */
        return iris < 1 ? ley_demo_ink(EYES, 0.5f) : ley_demo_ink(TRIM, 1);
    }
    if (oval(eye_x - 0.003f, eye_y + 0.088f - 14 * eye_x * eye_x, 0.04f, 0.014f) < 1)
        return ley_demo_ink(HAIR, 0.3f);
    float lips = oval(x, at.v - 0.775f + 9 * x * x, 0.05f, 0.013f);
    float cheek = oval(x - 0.095f, at.v - 0.63f, 0.05f, 0.09f);
    return ley_demo_ink(SKIN,
                        0.5f - 0.3f * glm_clamp_zo(1.5f - lips) - 0.04f * glm_clamp_zo(1 - cheek));
}

static float tunic(spot at)
{
    float x = fabsf(at.u - 0.5f), neckline = 0.26f - 2.4f * x;
    if (at.v < neckline)
        return skin(at);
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
    return at.v > 0.58f && at.v < 0.92f ? leather(at, 0.4f) : skin(at);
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
        {features, 256, .palette = (colours)}, {hair, 64, .palette = (colours)},                   \
            {skin, 16, .palette = (colours)}, {tunic, 256, .palette = (colours)},                  \
            {skirt, 128, .palette = (colours)}, {sleeve, 32, .palette = (colours)},                \
            {bracer, 32, .palette = (colours)}, {thigh, 32, .palette = (colours)},                 \
            {boot_leg, 32, .palette = (colours)}, {boot, 32, .palette = (colours)},                \
    }

enum { PALETTE_BRIGAND = 0x04000001, PALETTE_POACHER };

const paint ley_demo_human_paints[PAINTS] = PAINTS_IN(PALETTE_HUMAN);
static const paint brigand_paints[PAINTS] = PAINTS_IN(PALETTE_BRIGAND);
static const paint poacher_paints[PAINTS] = PAINTS_IN(PALETTE_POACHER);

typedef enum { SHORT_HAIR, LONG_HAIR, HOOD } headdress;

model ley_demo_bare_head(workshop *shop, const paint *paints)
{
    model m = ley_kit_model(shop, &paints[P_SKIN]);
    LOFT(&m, {-0.04f, 0.055f, 0, -0.005f}, {0.09f, 0.048f, 0, 0});
    m.sides = 5;
    ley_kit_ball(&m, V3(-0.094f, 0, 0.148f), V3(0.012f, 0.018f, 0.027f));
    ley_kit_ball(&m, V3(0.094f, 0, 0.148f), V3(0.012f, 0.018f, 0.027f));
    LOFT(&m, {0.116f, 0, 0, 0.11f}, {0.125f, 0.019f, 0.022f, 0.112f}, {0.172f, 0.004f, 0, 0.11f});
    m.paint = &paints[P_FACE];
    m.sides = 14;
    LOFT(&m, {0.035f, 0, 0, 0.05f}, {0.045f, 0.042f, 0.055f, 0.045f},
         {0.085f, 0.076f, 0.088f, 0.02f}, {0.14f, 0.091f, 0.103f, 0.01f},
         {0.2f, 0.094f, 0.107f, 0.006f}, {0.255f, 0.072f, 0.085f, 0}, {.z = 0.28f});
    return m;
}

static uint32_t make_head(workshop *shop, uint32_t id, const paint *paints, headdress top)
{
    model m = ley_demo_bare_head(shop, paints);
    /* Hair and hoods are caps, tipped back to clear the brow. */
    m.paint = &paints[top == HOOD ? P_SLEEVE : P_HAIR];
    m.sides = 12;
    m.at = (ley_frame){V3(0, -0.004f, 0.175f), ley_kit_turn(top == HOOD ? 52 : 30, 0, 0)};
    if (top == HOOD) {
        LOFT(&m, {-0.045f, 0.095f, 0.13f, 0}, {-0.02f, 0.122f, 0.15f, -0.01f},
             {0.08f, 0.108f, 0.125f, 0}, {0.15f, 0.055f, 0, 0}, {0.23f, 0, 0, -0.03f});
    } else {
        m.rough = 0.05f;
        LOFT(&m, {-0.012f, 0.085f, 0.1f, 0}, {0, 0.106f, 0.126f, 0}, {0.06f, 0.1f, 0.12f, 0.006f},
             {0.108f, 0.064f, 0.08f, 0.012f}, {0.125f, 0, 0, 0.012f});
    }
    m.at = LEY_FRAME_IDENTITY;
    m.sides = 7;
    if (top == LONG_HAIR)
        LOFT(&m, {-0.12f, 0, 0, -0.15f}, {0, 0.036f, 0, -0.16f}, {0.12f, 0.05f, 0, -0.16f},
             {0.2f, 0.032f, 0, -0.135f}, {0.22f, 0, 0, -0.1f});
    return ley_kit_gfxobj(&m, id);
}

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

    /* Retail's measures. */
    ley_sphere spheres[] = {{V3(0, 0, 0.475f), 0.48f}, {V3(0, 0, 1.35f), 0.48f}};
    ley_kit_biped(shop, &human, &body,
                  (ley_setup){.id = id,
                              .spheres = spheres,
                              .sphere_count = LEY_COUNT(spheres),
                              .height = 1.835f,
                              .step_up_height = 0.6f,
                              .step_down_height = 1.5f,
                              VOICE(SOUNDS_HUMAN)});
    return body;
}

uint32_t ley_demo_face_texture(workshop *shop)
{
    return ley_kit_paint(shop, &ley_demo_human_paints[P_FACE]).texture;
}

void ley_demo_make_humans(workshop *shop)
{
    ley_demo_make_wardrobe(shop);
    ley_demo_make_gaits(shop, MOTIONS_HUMAN, &human, true);
    make_head(shop, GFXOBJ_HEAD_LONG_HAIR, ley_demo_human_paints, LONG_HAIR);
    anatomy body =
        make_person(shop, SETUP_HUMAN, ley_demo_human_paints,
                    make_head(shop, GFXOBJ_HEAD_SHORT_HAIR, ley_demo_human_paints, SHORT_HAIR));
    ley_demo_make_garments(shop, &body);

    ley_demo_make_palette(shop, PALETTE_BRIGAND, (uint32_t[DYES]){4, 2, 5, 7, 5, 1});
    make_person(shop, SETUP_BRIGAND, brigand_paints, make_head(shop, 0, brigand_paints, HOOD));
    ley_demo_make_palette(shop, PALETTE_POACHER, (uint32_t[DYES]){1, 6, 1, 6, 2, 2});
    make_person(shop, SETUP_POACHER, poacher_paints, make_head(shop, 0, poacher_paints, HOOD));
}
