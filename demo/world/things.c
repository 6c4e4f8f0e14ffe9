/* Portals, weapons and other small objects. */
#include "kit/motions.h"
#include "materials.h"
#include "subjects.h"

static float whirl(spot at)
{
    float x = 2 * at.u - 1, y = 2 * at.v - 1, out = sqrtf(x * x + y * y);
    float arms = 0.5f + 0.5f * sinf(3 * atan2f(y, x) + 11 * out);
    return glm_smoothstep(0, 0.3f, 1 - out) * (0.35f + 0.3f * arms + 0.55f * (1 - out) * (1 - out));
}

/* A disc that turns for ever about its middle. */
static void make_portal(workshop *shop)
{
    static const paint violet = {whirl, 128, .ramp = {0xFF5020B0, 0x305828C8, 0x10A060F0, 0xF4E8FF},
                                 .glow = 1};
    const float radius = 1.4f, middle = 1.6f, seconds = 2;
    model m = ley_kit_model(shop, &violet);
    m.role = DRAWN | TWO_SIDED;
    m.at.origin.z = middle;
    ley_kit_polygon(&m, &(outline){{V3(-radius, 0, -radius), V3(radius, 0, -radius),
                                    V3(radius, 0, radius), V3(-radius, 0, radius)},
                                   4});
    ley_kit_prop(&m, (ley_setup){SETUP_PORTAL, CYLINDER(0.8f, 3)});

    ley_animation spin = ley_kit_animation(shop, 1, seconds, false);
    for (uint32_t i = 0; i < spin.frame_count; i++) {
        ley_frame turned = {V3(0, 0, middle),
                            ley_kit_turn(0, 360 * (float)i / (float)spin.frame_count, 0)};
        *spin.frames[i].parts = ley_frame_compose(turned, frame_at(V3(0, 0, -middle), 0));
    }
    repertoire r = ley_kit_repertoire(shop, MOTIONS_PORTAL);
    ley_kit_style(&r, LEY_STYLE_NON_COMBAT, LEY_MOTION_READY);
    ley_kit_cycle(&r, LEY_STYLE_NON_COMBAT, LEY_MOTION_READY, ley_kit_clip(shop, &spin));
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

/* A torch on a wall, which is behind it. */
uint32_t ley_demo_make_sconce(workshop *shop)
{
    const vec3s flame = V3(0, 0.22f, 0.42f);
    model m = ley_kit_model(shop, &ley_demo_iron);
    m.sides = 6;
    ley_kit_rod(&m, V3(0, -0.05f, -0.1f), V3(0, flame.y, 0.3f), 0.025f, 0.06f);
    m.paint = &ley_demo_flame;
    m.at.origin = flame;
    LOFT(&m, {.z = -0.14f}, {-0.04f, 0.085f, 0, 0}, {.z = 0.22f});
    ley_setup_light light = {.frame = frame_at(V3(0, 0.6f, flame.z), 0),
                             .color = 0xFFFFC880,
                             .intensity = 20,
                             .falloff = 8};
    return ley_kit_prop(&m, (ley_setup){.lights = &light, .light_count = 1});
}

void ley_demo_make_things(workshop *shop)
{
    make_portal(shop);
    make_bow(shop);
    make_arrow(shop);
    make_sack(shop, SETUP_SACK);
    make_sack(shop, SETUP_SIGHT_PROBE);
    ley_kit_image(shop, ICON_ANYTHING,
                  &(paint){whirl, 32, .ramp = {0xFF806020, 0xA07828, 0xFFF0B0}});
}
