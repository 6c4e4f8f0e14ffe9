/* Portals, weapons and other small objects. */
#include "effects.h"
#include "kit/motions.h"
#include "materials.h"
#include "subjects.h"

static float whirl(spot at)
{
    float x = 2 * at.u - 1, y = 2 * at.v - 1, out = ley_kit_outward(at);
    float arms = 0.5f + 0.5f * sinf(3 * atan2f(y, x) + 11 * out);
    return glm_smoothstep(0, 0.3f, 1 - out) * (0.35f + 0.3f * arms + 0.55f * (1 - out) * (1 - out));
}

#define PORTAL_MIDDLE 1.6f

static void turn_portal(float phase, ley_frame *parts)
{
    ley_frame turned = {V3(0, 0, PORTAL_MIDDLE), ley_kit_turn(0, 360 * phase, 0)};
    *parts = ley_frame_compose(turned, frame_at(V3(0, 0, -PORTAL_MIDDLE), 0));
}

/* A disc that turns for ever about its middle. */
static void make_portal(workshop *shop)
{
    static const paint violet = {whirl, 128, .ramp = {0xFF5020B0, 0x305828C8, 0x10A060F0, 0xF4E8FF},
                                 .glow = 1};
    const float radius = 1.4f, middle = PORTAL_MIDDLE;
    model m = ley_kit_model(shop, &violet);
    m.role = DRAWN | TWO_SIDED;
    m.at.origin.z = middle;
    ley_kit_polygon(&m, &(outline){{V3(-radius, 0, -radius), V3(radius, 0, -radius),
                                    V3(radius, 0, radius), V3(-radius, 0, radius)},
                                   4});
    ley_kit_prop(&m, (ley_setup){SETUP_PORTAL, CYLINDER(0.8f, 3),
                                 LIGHT(V3(0, 0.5f, middle), 0x7040D0, 5),
                                 .default_script = ley_demo_sparkle(shop, V3(0, 0, 0.3f), 1.1f)});

    ley_motion_clip spin = {ley_kit_loop(shop, 0, 1, 120, turn_portal), 0, -1, FRAME_RATE};
    repertoire r = ley_kit_repertoire(shop, MOTIONS_PORTAL);
    ley_kit_style(&r, LEY_STYLE_NON_COMBAT, LEY_MOTION_READY);
    ley_kit_cycle(&r, LEY_STYLE_NON_COMBAT, LEY_MOTION_READY, spin);
    ley_kit_add(shop, &r.table);
}

/* As a hanging hand holds it: the limbs run along y, and it shoots downward. */
static void make_bow(workshop *shop)
{
    model m = ley_kit_model(shop, &ley_demo_timber);
    m.sides = 5;
    const vec3s tip = V3(0, 0.68f, 0.19f), bend = V3(0, 0.34f, 0.04f);
    for (int half = 0; half < 2; half++) {
        m.at = frame_at(GLMS_VEC3_ZERO, 180 * (float)half);
        m.paint = &ley_demo_timber;
        ley_kit_rod(&m, GLMS_VEC3_ZERO, bend, 0.024f, 0.02f);
        ley_kit_rod(&m, bend, tip, 0.02f, 0.01f);
        m.paint = &ley_demo_plaster;
        ley_kit_rod(&m, tip, V3(0, 0, tip.z), 0.004f, 0.004f);
    }
    ley_kit_prop(&m, (ley_setup){SETUP_BOW, SPHERE(0.1f, 0.1f)});
}

/* Stouter than a true one, so that it can be seen in flight. */
static void make_arrow(workshop *shop)
{
    model m = ley_kit_model(shop, &ley_demo_straw);
    m.sides = 4;
    ley_kit_rod(&m, V3(0, -0.45f, 0), V3(0, 0.35f, 0), 0.016f, 0.016f);
    m.paint = &ley_demo_iron;
    ley_kit_rod(&m, V3(0, 0.33f, 0), V3(0, 0.48f, 0), 0.04f, 0);
    m.paint = &ley_demo_plaster;
    m.role = DRAWN | TWO_SIDED;
    ley_kit_rod(&m, V3(0, -0.45f, 0), V3(0, -0.22f, 0), 0.06f, 0);
    ley_kit_prop(&m, (ley_setup){SETUP_ARROW, SPHERE(0, 0.1f)});
}

/* Stands for anything that has no model of its own. */
static void make_sack(workshop *shop, uint32_t id)
{
    model m = ley_kit_model(shop, &ley_demo_straw);
    LOFT(&m, {0, 0.1f, 0, 0}, {0.1f, 0.16f, 0, 0}, {0.24f, 0.04f, 0, 0}, {0.3f, 0.07f, 0, 0},
         {.z = 0.28f});
    ley_kit_prop(&m, (ley_setup){id, SPHERE(0.1f, 0.1f)});
}

/* A weapon stands upright unless it is placed: in the hand as `held` says, or lying at rest. */
static void finish_weapon(model *m, uint32_t id, uint32_t placement, versors held)
{
    ley_setup_placement placements[] = {
        {LEY_PLACEMENT_DEFAULT, {.parts = &LEY_FRAME_IDENTITY}},
        {placement, {.parts = &(ley_frame){.rotation = held}}},
        {LEY_PLACEMENT_RESTING, {.parts = &(ley_frame){V3(0, 0, 0.04f), ley_kit_turn(90, 0, 0)}}},
    };
    ley_kit_prop(m, (ley_setup){id, SPHERE(0.1f, 0.1f), .placements = ALL(placements)});
}

/* Its origin is the grip. */
static void make_sword(workshop *shop, uint32_t id, const paint *blade, float length)
{
    enum { IN_RIGHT_HAND = 1 };
    model m = ley_kit_model(shop, &ley_demo_timber);
    m.sides = 6;
    ley_kit_rod(&m, V3(0, 0, -0.1f), V3(0, 0, 0.08f), 0.018f, 0.018f);
    m.paint = &ley_demo_straw;
    ley_kit_ball(&m, V3(0, 0, -0.11f), V3(0.03f, 0.03f, 0.03f));
    ley_kit_box(&m, V3(-0.018f, -0.12f, 0.07f), V3(0.018f, 0.12f, 0.1f));
    m.paint = blade;
    m.sides = 4;
    LOFT(&m, {0.1f, 0.012f, length / 20, 0}, {0.86f * length, 0.01f, length / 24, 0},
         {.z = length});
    finish_weapon(&m, id, IN_RIGHT_HAND, ley_kit_turn(-75, 0, -10));
}

static void make_wand(workshop *shop)
{
    enum { IN_RIGHT_HAND = 1 };
    static const paint amethyst = {ley_demo_grain, 16, .ramp = {0x7838D8, 0xD8B8FF}, .glow = 0.8f};
    model m = ley_kit_model(shop, &ley_demo_timber);
    m.sides = 6;
    LOFT(&m, {.z = -0.1f}, {-0.09f, 0.02f, 0, 0}, {0.36f, 0.012f, 0, 0}, {0.4f, 0.03f, 0, 0});
    m.paint = &amethyst;
    LOFT(&m, {.z = 0.37f}, {0.44f, 0.045f, 0, 0}, {.z = 0.54f});
    finish_weapon(&m, SETUP_WAND, IN_RIGHT_HAND, ley_kit_turn(-75, 0, 0));
}

/* Per bend, with a rim. */
static float blazon(spot at)
{
    if (ley_kit_outward(at) > 0.84f)
        return 0;
    return fabsf(at.u - at.v) < 0.13f ? 1 : at.u > at.v ? 0.33f : 0.67f;
}

static void make_shield(workshop *shop)
{
    enum { ON_SHIELD_ARM = 6, SIDES = FACE_CORNERS };
    static const paint arms = {blazon, 64, .ramp = {0x585C68, 0x2858B0, 0xF0E8D8, 0xF4C840}};
    model m = ley_kit_model(shop, &ley_demo_planks);
    outline disc = {.count = SIDES};
    for (int i = 0; i < SIDES; i++)
        disc.points[i] =
            glms_quat_rotatev(ley_kit_turn(0, 360 * (float)i / SIDES, 0), V3(0.33f, 0, 0));
    ley_kit_prism(&m, &disc, V3(0, 0.035f, 0));
    m.paint = &arms;
    disc = ley_kit_moved(&disc, V3(0, 0.04f, 0));
    ley_kit_polygon(&m, &disc);
    m.paint = &ley_demo_iron;
    ley_kit_ball(&m, V3(0, 0.04f, 0), V3(0.07f, 0.04f, 0.07f));
    finish_weapon(&m, SETUP_SHIELD, ON_SHIELD_ARM, ley_kit_turn(0, 0, 78));
}

void ley_demo_make_things(workshop *shop)
{
    static const paint steel = {ley_demo_grain, 16, .ramp = {0x98A0B0, 0xF0F4FC}, .glow = 0.1f};
    static const paint ghostly = {ley_demo_grain, 16, .ramp = {0x30C8F0, 0xC0FFFF}, .glow = 1};
    make_sword(shop, SETUP_SWORD, &steel, 0.9f);
    make_sword(shop, SETUP_PHANTOM_BLADE, &ghostly, 1.3f);
    make_shield(shop);
    make_portal(shop);
    make_bow(shop);
    make_arrow(shop);
    make_sack(shop, SETUP_SACK);
    make_sack(shop, SETUP_SIGHT_PROBE);
    make_wand(shop);
}
