/* What is worn over the human figure's own clothes. Each garment swaps some parts for its own,
 * swaps the textures of others, and dyes a range of the palette. */
#include "human.h"
#include "subjects.h"

static float folds(spot at)
{
    return ley_demo_ink(ROBE, 0.3f + 0.32f * ley_kit_noise(at, 14, 1));
}

static float hemmed(spot at)
{
    return at.v > 0.86f && at.v < 0.96f ? ley_demo_ink(TRIM, 0.55f) : folds(at);
}

/* A stole runs down the front. */
static float stoled(spot at)
{
    float x = fabsf(at.u - 0.5f);
    return at.v < 0.06f || (x > 0.025f && x < 0.06f) ? ley_demo_ink(TRIM, 0.55f) : folds(at);
}

static float felt(spot at)
{
    return at.v > 0.74f && at.v < 0.86f ? ley_demo_ink(TRIM, 0.5f)
                                        : ley_demo_ink(HAT, 0.35f + 0.2f * ley_kit_noise(at, 6, 6));
}

/* Streaks of light stand in for a polish. */
static float plate(spot at)
{
    if (at.v < 0.05f || at.v > 0.92f)
        return ley_demo_ink(TRIM, 0.5f);
    return ley_demo_ink(METAL, 0.6f + 0.3f * cosf(8 * GLM_PIf * at.u) * (1 - at.v) - 0.2f * at.v);
}

static float mail(spot at)
{
    return ley_demo_ink(METAL, glm_min(0.6f, 0.05f + 1.6f * ley_kit_bricks(at, 16, 10).edge));
}

static float hoops(spot at)
{
    return (int)(at.v * 9) % 2 ? ley_demo_ink(TRIM, 0.85f) : ley_demo_ink(TUNIC, 0.45f);
}

enum { FOLDS, HEMMED, STOLED, FELT, PLATE, MAIL, HOOPS };

static const paint paints[] = {
    {folds, 32, .palette = PALETTE_HUMAN},   {hemmed, 32, .palette = PALETTE_HUMAN},
    {stoled, 128, .palette = PALETTE_HUMAN}, {felt, 32, .palette = PALETTE_HUMAN},
    {plate, 64, .palette = PALETTE_HUMAN},   {mail, 64, .palette = PALETTE_HUMAN},
    {hoops, 64, .palette = PALETTE_HUMAN},
};

static ley_clothing_part reshaped(uint32_t part, uint32_t gfxobj)
{
    return (ley_clothing_part){part, gfxobj, NULL, 0};
}

static ley_clothing_part repainted(workshop *shop, uint32_t part, uint32_t gfxobj, int from, int to)
{
    ley_clothing_texture swap = {ley_kit_paint(shop, &ley_demo_human_paints[from]).texture,
                                 ley_kit_paint(shop, &paints[to]).texture};
    return (ley_clothing_part){part, gfxobj, ley_arena_copy(&shop->arena, &swap, sizeof swap), 1};
}

static void make_robe(workshop *shop, const anatomy *body)
{
    uint32_t skirt = LIMB(&paints[STOLED], 12, {.z = -0.4f}, {-0.42f, 0.255f, 0.2f, 0},
                          {-0.02f, 0.192f, 0.14f, 0}, {0.125f, 0.16f, 0.117f, 0}, {.z = 0.15f});
    uint32_t thigh = LIMB(&paints[FOLDS], 8, {-0.48f, 0.135f, 0.16f, 0}, {0, 0.08f, 0.09f, 0});
    uint32_t shin = LIMB(&paints[HEMMED], 8, {.z = -0.36f}, {-0.39f, 0.17f, 0.2f, 0},
                         {0, 0.128f, 0.15f, 0}, {.z = 0.1f});
    uint32_t cuff = LIMB(&paints[HEMMED], 8, {.z = -0.22f}, {-0.26f, 0.075f, 0.1f, -0.02f},
                         {0.01f, 0.05f, 0, 0}, {.z = 0.035f});
    ley_clothing_part parts[] = {
        reshaped(PART_HIPS, skirt),
        reshaped(PART_LEFT_LEG + THIGH, thigh),
        reshaped(PART_RIGHT_LEG + THIGH, thigh),
        reshaped(PART_LEFT_LEG + SHIN, shin),
        reshaped(PART_RIGHT_LEG + SHIN, shin),
        reshaped(PART_LEFT_ARM + FOREARM, cuff),
        reshaped(PART_RIGHT_ARM + FOREARM, cuff),
        repainted(shop, PART_CHEST, body->chest, P_TUNIC, STOLED),
        repainted(shop, PART_LEFT_ARM, body->arm[UPPER_ARM], P_SLEEVE, FOLDS),
        repainted(shop, PART_RIGHT_ARM, body->arm[UPPER_ARM], P_SLEEVE, FOLDS),
    };
    ley_demo_make_garment(shop, CLOTHING_ROBE, ROBE, GLYPH_ROBE, ALL(parts));
}

static void make_armour(workshop *shop, const anatomy *body)
{
    uint32_t cuirass =
        LIMB(&paints[PLATE], 12, {-0.05f, 0.18f, 0.135f, 0}, {0.04f, 0.168f, 0.125f, 0},
             {0.27f, 0.205f, 0.16f, 0.02f}, {0.41f, 0.2f, 0.115f, 0}, {0.46f, 0.1f, 0.08f, -0.005f},
             {0.5f, 0.07f, 0, -0.005f});
    model m = ley_kit_model(shop, &paints[MAIL]);
    LOFT(&m, {.z = -0.335f}, {-0.3f, 0.052f, 0, 0}, {-0.05f, 0.065f, 0, 0});
    m.paint = &paints[PLATE];
    LOFT(&m, {.z = -0.1f}, {-0.13f, 0.1f, 0.105f, 0}, {-0.02f, 0.1f, 0.105f, 0},
         {0.05f, 0.06f, 0, 0}, {.z = 0.07f});
    uint32_t pauldron = ley_kit_gfxobj(&m, 0);
    ley_clothing_part parts[] = {
        reshaped(PART_CHEST, cuirass),
        reshaped(PART_LEFT_ARM, pauldron),
        reshaped(PART_RIGHT_ARM, pauldron),
        repainted(shop, PART_HIPS, body->hips, P_SKIRT, MAIL),
        repainted(shop, PART_LEFT_ARM + FOREARM, body->arm[FOREARM], P_BRACER, PLATE),
        repainted(shop, PART_RIGHT_ARM + FOREARM, body->arm[FOREARM], P_BRACER, PLATE),
    };
    ley_demo_make_garment(shop, CLOTHING_ARMOUR, METAL, GLYPH_CUIRASS, ALL(parts));
}

static void make_jersey(workshop *shop, const anatomy *body)
{
    ley_clothing_part parts[] = {
        repainted(shop, PART_CHEST, body->chest, P_TUNIC, HOOPS),
        repainted(shop, PART_LEFT_ARM, body->arm[UPPER_ARM], P_SLEEVE, HOOPS),
        repainted(shop, PART_RIGHT_ARM, body->arm[UPPER_ARM], P_SLEEVE, HOOPS),
    };
    ley_demo_make_garment(shop, CLOTHING_JERSEY, TUNIC, GLYPH_JERSEY, ALL(parts));
}

/* As in retail, what is worn on the head comes with a head of its own. */
static void make_headwear(workshop *shop, uint32_t id, dye d, const paint *p, const ring *rings,
                          size_t count)
{
    model m = ley_demo_bare_head(shop, ley_demo_human_paints);
    m.paint = p;
    m.sides = 12;
    m.at = (ley_frame){V3(0, 0, 0.2f), ley_kit_turn(12, 0, 0)};
    ley_kit_loft(&m, rings, count);
    ley_clothing_part head = reshaped(PART_HEAD, ley_kit_gfxobj(&m, 0));
    ley_demo_make_garment(shop, id, d, d == HAT ? GLYPH_HAT : GLYPH_HELM, &head, 1);
}

void ley_demo_make_garments(workshop *shop, const anatomy *body)
{
    static const ring hat[] = {{.z = 0.01f},
                               {0, 0.25f, 0, 0},
                               {0.035f, 0.11f, 0.125f, 0},
                               {0.2f, 0.055f, 0, -0.015f},
                               {0.36f, 0, 0, -0.09f}};
    static const ring helm[] = {{.z = 0},
                                {-0.015f, 0.15f, 0.165f, 0},
                                {0.015f, 0.108f, 0.124f, 0},
                                {0.085f, 0.088f, 0.1f, 0},
                                {0.135f, 0.02f, 0, 0},
                                {.z = 0.2f}};
    make_jersey(shop, body);
    make_robe(shop, body);
    make_armour(shop, body);
    make_headwear(shop, CLOTHING_HAT, HAT, &paints[FELT], ALL(hat));
    make_headwear(shop, CLOTHING_HELM, METAL, &paints[PLATE], ALL(helm));
}
