/* What stands around the green: the lookout, the portal's arch, lamps, fences, a signpost and a
 * well; and the lighthouse on the headland. */
#include "effects.h"
#include "furniture.h"
#include "materials.h"
#include "subjects.h"

/* A platform with a ramp from the south. Its north and west edges are sheer, and its east side is
 * too steep to stand on. */
static uint32_t lookout(workshop *shop)
{
    const float half = 4, top = LOOKOUT_HEIGHT, ramp_length = 10, steep_run = 2, sunk = -0.3f;
    model m = ley_kit_model(shop, &ley_demo_stonework);
    m.role = DRAWN | SOLID;
    outline platform = {{V3(-half, -half, sunk),
                         V3(half + steep_run * (top - sunk) / top, -half, sunk),
                         V3(half, -half, top), V3(-half, -half, top)},
                        4};
    ley_kit_prism(&m, &platform, V3(0, 2 * half, 0));
    outline slope = {{V3(-2, -half, sunk), V3(-2, -half, top),
                      V3(-2, -half - ramp_length * (top - sunk) / top, sunk)},
                     3};
    ley_kit_prism(&m, &slope, V3(4, 0, 0));
    LEY_EACH (f, &m.faces)
        if (f->normals[0].z > 0.9f)
            f->paint = &ley_demo_paving;
    return ley_kit_prop(&m, (ley_setup){0});
}

static uint32_t arch(workshop *shop)
{
    const float gap = 1.9f;
    model m = ley_kit_model(shop, &ley_demo_boulder);
    m.sides = 6;
    m.rough = 0.1f;
    ley_cylinder legs[] = {{V3(-gap, 0, 0), 0.55f, 4}, {V3(gap, 0, 0), 0.55f, 4}};
    for (size_t i = 0; i < LEY_COUNT(legs); i++) {
        m.at.origin = legs[i].base;
        LOFT(&m, {-0.3f, 0.68f, 0, 0}, {1.8f, 0.56f, 0, 0}, {3.9f, 0.46f, 0, 0});
    }
    m.at = (ley_frame){V3(0, 0, 4.05f), ley_kit_turn(0, 90, 0)};
    LOFT(&m, {.z = -2.9f}, {-2.7f, 0.42f, 0.6f, 0}, {0, 0.5f, 0.65f, 0}, {2.7f, 0.42f, 0.6f, 0},
         {.z = 2.9f});
    return ley_kit_prop(&m, (ley_setup){.cylinders = legs, .cylinder_count = LEY_COUNT(legs)});
}

/* Four metres of it, along x. It can be jumped. */
static uint32_t fence(workshop *shop)
{
    model m = ley_kit_model(shop, &ley_demo_timber);
    for (int i = 0; i < 3; i++) {
        float x = 1.9f * (float)(i - 1);
        ley_kit_box(&m, V3(x - 0.07f, -0.07f, 0), V3(x + 0.07f, 0.07f, 1.1f));
    }
    ley_kit_box(&m, V3(-2, -0.03f, 0.4f), V3(2, 0.03f, 0.53f));
    ley_kit_box(&m, V3(-2, -0.03f, 0.83f), V3(2, 0.03f, 0.96f));
    m.role = SOLID;
    ley_kit_box(&m, V3(-2, -0.07f, 0), V3(2, 0.07f, 1));
    return ley_kit_prop(&m, (ley_setup){0});
}

static uint32_t signpost(workshop *shop)
{
    model m = ley_kit_model(shop, &ley_demo_timber);
    ley_kit_box(&m, V3(-0.08f, -0.08f, 0), V3(0.08f, 0.08f, 2.6f));
    m.paint = &ley_demo_planks;
    outline finger = {{V3(0, -0.03f, 0), V3(0.9f, -0.03f, 0), V3(1.1f, -0.03f, 0.13f),
                       V3(0.9f, -0.03f, 0.26f), V3(0, -0.03f, 0.26f)},
                      5};
    for (int i = 0; i < 3; i++) {
        m.at = frame_at(V3(0, 0, 2.25f - 0.33f * (float)i), 200 + 140 * (float)i);
        ley_kit_prism(&m, &finger, V3(0, 0.06f, 0));
    }
    return ley_kit_prop(&m, (ley_setup){CYLINDER(0.12f, 2.6f)});
}

static uint32_t well(workshop *shop)
{
    model m = ley_kit_model(shop, &ley_demo_stonework);
    m.sides = 12;
    LOFT(&m, {0, 1.05f, 0, 0}, {0.9f, 1, 0, 0}, {0.95f, 0.75f, 0, 0});
    m.paint = &ley_demo_iron;
    LOFT(&m, {0.95f, 0.75f, 0, 0}, {.z = 0.6f});
    m.paint = &ley_demo_timber;
    ley_kit_box(&m, V3(-0.95f, -0.07f, 0.9f), V3(-0.81f, 0.07f, 2.3f));
    ley_kit_box(&m, V3(0.81f, -0.07f, 0.9f), V3(0.95f, 0.07f, 2.3f));
    ley_kit_rod(&m, V3(-0.85f, 0, 1.75f), V3(0.85f, 0, 1.75f), 0.08f, 0.08f);
    m.paint = &ley_demo_roof_tiles;
    ley_kit_prism(&m, &(outline){{V3(-1.2f, -1, 2.25f), V3(-1.2f, 1, 2.25f), V3(-1.2f, 0, 3)}, 3},
                  V3(2.4f, 0, 0));
    return ley_kit_prop(&m, (ley_setup){CYLINDER(1.05f, 3)});
}

static float hoops(spot at)
{
    return (float)((int)(at.v * 5) % 2);
}

static uint32_t lighthouse(workshop *shop)
{
    static const paint banded = {hoops, 64, .ramp = {0xF6F0E2, 0xC03C30}};
    model m = ley_kit_model(shop, &banded);
    m.sides = 12;
    LOFT(&m, {-1, 3.6f, 0, 0}, {13, 2.3f, 0, 0});
    m.paint = &ley_demo_iron;
    LOFT(&m, {12.4f, 2.3f, 0, 0}, {13, 3.2f, 0, 0}, {13.8f, 3.2f, 0, 0}, {.z = 13.8f});
    LOFT(&m, {.z = 16.4f}, {16.4f, 2.5f, 0, 0}, {.z = 19});
    m.paint = &ley_demo_flame;
    LOFT(&m, {13.8f, 1.7f, 0, 0}, {16.4f, 1.7f, 0, 0});
    ley_demo_add_halo(&m, V3(0, 0, 15.1f), 9);
    return ley_kit_prop(&m, (ley_setup){CYLINDER(3.55f, 19)});
}

/* A clump that stops nobody. */
static uint32_t flowers(workshop *shop, const paint *petals)
{
    static const paint green = {ley_demo_grain, 16, .ramp = {0x3C7428, 0x7CB040}};
    model m = ley_kit_model(shop, &green);
    m.afar->from = 55;
    for (int i = 0; i < 7; i++) {
        float out = 0.2f + 0.6f * ley_kit_hash(i, 0, 0), tall = 0.2f + 0.2f * ley_kit_hash(i, 1, 0);
        m.at = frame_at(GLMS_VEC3_ZERO, 137.5f * (float)i);
        m.paint = &green;
        m.sides = 3;
        ley_kit_rod(&m, V3(0, out, 0), V3(0, out + 0.04f, tall), 0.02f, 0);
        ley_kit_rod(&m, V3(0, out, 0), V3(0.1f, out - 0.06f, 0.7f * tall), 0.025f, 0);
        m.paint = petals;
        m.sides = 4;
        ley_kit_ball(&m, V3(0, out + 0.04f, tall), V3(0.055f, 0.055f, 0.035f));
    }
    return ley_kit_prop(&m, (ley_setup){0});
}

/* Across the green, and clear of the road, which runs from south-east to north-west. */
static void sow_flowers(workshop *shop)
{
    static const paint petals[] = {{ley_demo_mottle, 8, .ramp = {0xFFFFF4}, .glow = 0.2f},
                                   {ley_demo_mottle, 8, .ramp = {0xFFD838}, .glow = 0.2f},
                                   {ley_demo_mottle, 8, .ramp = {0xB890F0}, .glow = 0.2f}};
    for (int kind = 0; kind < (int)LEY_COUNT(petals); kind++) {
        uint32_t setup = flowers(shop, &petals[kind]);
        for (int i = 0; i < 22; i++) {
            float x = 58 + 52 * ley_kit_hash(i, kind, 0), y = 30 + 34 * ley_kit_hash(i, kind, 1);
            if (fabsf(x - glm_max(72, 120 - y)) > 4.5f)
                ley_kit_stand(shop, setup,
                              ley_demo_outdoors(shop->seed, x, y, 360 * ley_kit_hash(i, kind, 2)));
        }
    }
}

/* Nothing solid stands within 30 m of the start. */
static const furnishing fixtures[] = {
    {lookout, LOOKOUT_X, LOOKOUT_Y, 0, 0},
    {arch, ARCH_X, ARCH_Y, 0, 0},
    {signpost, 76, 67, 0, 0},
    {well, 99, 73, 0, 20},
    {lighthouse, 12, 266, 0, 0},
    {ley_demo_lamp, 68, 63, 0, 0},
    {ley_demo_lamp, 80, 77, 0, 0},
    {ley_demo_lamp, 88, 77, 0, 0},
    {ley_demo_lamp, 62, 88, 0, 0},
    {ley_demo_lamp, 100, 6, 0, 0},
    {ley_demo_lamp, 92, -24, 0, 0},
    /* The garden, east of the house, where the scarecrow stands. */
    {fence, 91.5f, 90, 0, 0},
    {fence, 95.5f, 90, 0, 0},
    {fence, 99.5f, 90, 0, 0},
    {fence, 101.5f, 80, 0, 90},
    {fence, 101.5f, 84, 0, 90},
    {fence, 101.5f, 88, 0, 90},
};

void ley_demo_make_village(workshop *shop)
{
    sow_flowers(shop);
    ley_demo_stand_all(shop, ALL(fixtures));
}
