/* What a server stands about the island for people to use. */
#include "effects.h"
#include "materials.h"
#include "subjects.h"

static void make_lifestone(workshop *shop)
{
    static const paint azure = {ley_demo_grain, 32, .ramp = {0x1858D8, 0x58B8FF, 0xE0F8FF},
                                .glow = 0.6f};
    model m = ley_kit_model(shop, &ley_demo_boulder);
    LOFT(&m, {0, 0.7f, 0, 0}, {0.25f, 0.62f, 0, 0}, {0.3f, 0.4f, 0, 0}, {0.6f, 0.45f, 0, 0},
         {.z = 0.55f});
    m.paint = &azure;
    m.sides = 6;
    m.rough = 0.02f;
    LOFT(&m, {.z = 0.7f}, {1.25f, 0.4f, 0, 0}, {1.8f, 0.33f, 0, 0}, {.z = 2.5f});
    ley_kit_prop(&m, (ley_setup){SETUP_LIFESTONE, CYLINDER(0.6f, 2.5f),
                                 .default_script = ley_demo_sparkle(shop, V3(0, 0, 0.6f), 0.6f)});
}

static void make_altar(workshop *shop, uint32_t id, const paint *stone)
{
    model m = ley_kit_model(shop, stone);
    ley_kit_box(&m, V3(-0.7f, -0.45f, 0), V3(0.7f, 0.45f, 0.15f));
    ley_kit_box(&m, V3(-0.5f, -0.3f, 0.15f), V3(0.5f, 0.3f, 0.85f));
    ley_kit_box(&m, V3(-0.75f, -0.45f, 0.85f), V3(0.75f, 0.45f, 1));
    m.paint = &ley_demo_iron;
    LOFT(&m, {1, 0.1f, 0, 0}, {1.15f, 0.28f, 0, 0}, {.z = 1.1f});
    ley_kit_prop(&m, (ley_setup){id, CYLINDER(0.65f, 1.2f),
                                 .default_script = ley_demo_fire(shop, V3(0, 0, 1.2f), 1)});
}

static void make_fairy_ring(workshop *shop)
{
    enum { TOADSTOOLS = 13 };
    model m = ley_kit_model(shop, &ley_demo_plaster);
    m.sides = 6;
    for (int i = 0; i < TOADSTOOLS; i++) {
        float top = 0.15f + 0.15f * ley_kit_hash(i, 0, 0);
        versors turn = ley_heading_rotation(360 * (float)i / TOADSTOOLS);
        m.at.origin = glms_quat_rotatev(turn, V3(0, 3, 0));
        m.paint = &ley_demo_plaster;
        LOFT(&m, {0, 0.04f, 0, 0}, {top, 0.03f, 0, 0});
        m.paint = &ley_demo_roof_tiles;
        LOFT(&m, {.z = top}, {top, 0.6f * top, 0, 0}, {1.3f * top, 0.4f * top, 0, 0},
             {.z = 1.4f * top});
    }
    ley_kit_prop(&m, (ley_setup){SETUP_FAIRY_RING, SPHERE(0.1f, 0.1f)});
}

static void make_signpost(workshop *shop)
{
    model m = ley_kit_model(shop, &ley_demo_timber);
    ley_kit_box(&m, V3(-0.05f, -0.05f, 0), V3(0.05f, 0.05f, 1.6f));
    m.paint = &ley_demo_planks;
    ley_kit_box(&m, V3(-0.42f, 0.05f, 0.95f), V3(0.42f, 0.09f, 1.5f));
    m.paint = &ley_demo_plaster;
    ley_kit_box(&m, V3(-0.3f, 0.09f, 1.03f), V3(0.3f, 0.095f, 1.42f));
    ley_kit_prop(&m, (ley_setup){SETUP_SIGNPOST, CYLINDER(0.15f, 1.6f)});
}

/* ACE stands the men a metre apart around its origin, with white's to the south. */
static void make_chessboard(workshop *shop)
{
    enum { FILES = 8 };
    static const paint squares[] = {{ley_demo_mottle, 32, 3, .ramp = {0x50382C, 0x745440}},
                                    {ley_demo_mottle, 32, 3, .ramp = {0xB0A484, 0xD0C8AC}}};
    const float top = 0.03f, edge = FILES / 2.0f;
    model m = ley_kit_model(shop, &ley_demo_boulder);
    ley_kit_box(&m, V3(-edge - 0.3f, -edge - 0.3f, 0), V3(edge + 0.3f, edge + 0.3f, top / 2));
    for (int file = 0; file < FILES; file++) {
        for (int rank = 0; rank < FILES; rank++) {
            float x = (float)file - edge, y = (float)rank - edge;
            m.paint = &squares[(file + rank) % 2];
            ley_kit_polygon(&m, &(outline){{V3(x, y, top), V3(x + 1, y, top), V3(x + 1, y + 1, top),
                                            V3(x, y + 1, top)},
                                           4});
        }
    }
    ley_kit_prop(&m, (ley_setup){SETUP_CHESSBOARD, SPHERE(0.1f, 0.1f)});
}

void ley_demo_make_landmarks(workshop *shop)
{
    static const paint porphyry = {ley_demo_mottle, 32, 1, .ramp = {0x401418, 0x982828}};
    make_lifestone(shop);
    make_altar(shop, SETUP_RED_ALTAR, &porphyry);
    make_altar(shop, SETUP_WHITE_ALTAR, &ley_demo_plaster);
    make_fairy_ring(shop);
    make_signpost(shop);
    make_chessboard(shop);
}
