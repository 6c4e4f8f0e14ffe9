/* What small goods look like on the ground. Each is large for its kind, so that it can be found. */
#include "materials.h"
#include "subjects.h"

static const paint gold = {ley_demo_grain, 16, .ramp = {0xB88418, 0xFFE070}, .glow = 0.15f};
static const paint crimson = {ley_demo_grain, 16, .ramp = {0x781820, 0xC03838}};

static void coins(model *m)
{
    m->paint = &gold;
    for (int i = 1; i <= 4; i++) {
        float top = 0.025f * (float)i;
        m->at = frame_at(V3(0.09f * cosf(1.7f * (float)i), 0.09f * sinf(1.7f * (float)i), 0), 0);
        LOFT(m, {0, 0.06f, 0, 0}, {top, 0.06f, 0, 0}, {.z = top + 0.001f});
    }
}

static void flask(model *m)
{
    static const paint glass = {ley_demo_glow, 16, .ramp = {0x206878, 0x90E0E0}, .glow = 0.3f};
    m->paint = &glass;
    LOFT(m, {0, 0.05f, 0, 0}, {0.06f, 0.09f, 0, 0}, {0.13f, 0.07f, 0, 0}, {0.17f, 0.025f, 0, 0},
         {0.24f, 0.03f, 0, 0});
    m->paint = &ley_demo_straw;
    ley_kit_ball(m, V3(0, 0, 0.25f), V3(0.028f, 0.028f, 0.03f));
}

static void loaf(model *m)
{
    static const paint crust = {ley_demo_mottle, 32, .ramp = {0x98501C, 0xE0A858}};
    m->paint = &crust;
    ley_kit_ball(m, V3(0, 0, 0.06f), V3(0.18f, 0.11f, 0.08f));
}

static void book(model *m)
{
    m->paint = &ley_demo_plaster;
    ley_kit_box(m, V3(-0.11f, -0.15f, 0.012f), V3(0.11f, 0.15f, 0.06f));
    m->paint = &crimson;
    ley_kit_box(m, V3(-0.12f, -0.16f, 0), V3(0.12f, 0.16f, 0.012f));
    ley_kit_box(m, V3(-0.12f, -0.16f, 0.06f), V3(0.12f, 0.16f, 0.072f));
    ley_kit_box(m, V3(-0.13f, -0.16f, 0), V3(-0.11f, 0.16f, 0.072f));
}

static void scroll(model *m)
{
    m->paint = &ley_demo_plaster;
    ley_kit_rod(m, V3(-0.17f, 0, 0.04f), V3(0.17f, 0, 0.04f), 0.04f, 0.04f);
    m->paint = &crimson;
    ley_kit_rod(m, V3(-0.02f, 0, 0.04f), V3(0.02f, 0, 0.04f), 0.044f, 0.044f);
    m->paint = &ley_demo_timber;
    ley_kit_ball(m, V3(0, 0, 0.04f), V3(0.23f, 0.036f, 0.036f));
}

static void key(model *m)
{
    m->paint = &gold;
    ley_kit_ball(m, V3(-0.11f, 0, 0.02f), V3(0.055f, 0.055f, 0.02f));
    ley_kit_box(m, V3(-0.07f, -0.012f, 0.01f), V3(0.15f, 0.012f, 0.03f));
    ley_kit_box(m, V3(0.08f, 0.012f, 0.01f), V3(0.14f, 0.06f, 0.03f));
}

static void gem(model *m)
{
    static const paint beryl = {ley_demo_grain, 16, .ramp = {0x18A070, 0xB0FFD8}, .glow = 0.5f};
    m->paint = &beryl;
    m->sides = 6;
    m->rough = 0.01f;
    LOFT(m, {.z = 0}, {0.09f, 0.09f, 0, 0}, {0.14f, 0.055f, 0, 0}, {.z = 0.141f});
}

static void bundle(model *m)
{
    static const paint cloth = {ley_demo_grain, 16, .ramp = {0x405878, 0x7898B8}};
    m->paint = &cloth;
    ley_kit_box(m, V3(-0.2f, -0.15f, 0), V3(0.2f, 0.15f, 0.1f));
    m->paint = &ley_demo_straw;
    ley_kit_box(m, V3(-0.012f, -0.155f, 0), V3(0.012f, 0.155f, 0.105f));
    ley_kit_box(m, V3(-0.205f, -0.012f, 0), V3(0.205f, 0.012f, 0.106f));
}

static void hook(model *m)
{
    m->paint = &ley_demo_iron;
    ley_kit_ball(m, V3(0, 0, 0.03f), V3(0.08f, 0.08f, 0.04f));
    ley_kit_rod(m, V3(0, 0, 0.03f), V3(0, 0.14f, 0.06f), 0.02f, 0.02f);
    ley_kit_rod(m, V3(0, 0.14f, 0.05f), V3(0, 0.17f, 0.18f), 0.02f, 0);
}

void ley_demo_make_wares(workshop *shop)
{
    static const struct {
        uint32_t setup;
        void (*shape)(model *m);
    } wares[] = {{SETUP_COINS, coins}, {SETUP_FLASK, flask},   {SETUP_LOAF, loaf},
                 {SETUP_BOOK, book},   {SETUP_SCROLL, scroll}, {SETUP_KEY, key},
                 {SETUP_GEM, gem},     {SETUP_BUNDLE, bundle}, {SETUP_HOOK, hook}};
    for (size_t i = 0; i < LEY_COUNT(wares); i++) {
        model m = ley_kit_model(shop, NULL);
        wares[i].shape(&m);
        ley_kit_prop(&m, (ley_setup){wares[i].setup, SPHERE(0.1f, 0.1f)});
    }
}
