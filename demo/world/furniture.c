#include "furniture.h"
#include "effects.h"
#include "materials.h"

#define FIRELIGHT 0xB87434

uint32_t ley_demo_small_prop(model *m, ley_setup setup)
{
    m->afar->from = 70;
    return ley_kit_prop(m, setup);
}

void ley_demo_add_trestle(model *m, vec3s size)
{
    m->role = SOLID;
    ley_kit_box(m, V3(-size.x, -size.y, 0), size);
    m->role = DRAWN;
    ley_kit_box(m, V3(-size.x, -size.y, size.z - 0.1f), size);
    for (int i = 0; i < 4; i++) {
        float x = (i & 1 ? 1.0f : -1.0f) * (size.x - 0.1f),
              y = (i & 2 ? 1.0f : -1.0f) * (size.y - 0.1f);
        ley_kit_rod(m, V3(x, y, 0), V3(x, y, size.z - 0.1f), 0.05f, 0.07f);
    }
}

static void add_mug(model *m, vec3s at)
{
    m->paint = &ley_demo_boulder;
    m->at.origin = at;
    LOFT(m, {0, 0.06f, 0, 0}, {0.16f, 0.055f, 0, 0}, {.z = 0.12f});
    m->at.origin = GLMS_VEC3_ZERO;
}

uint32_t ley_demo_table(workshop *shop)
{
    model m = ley_kit_model(shop, &ley_demo_timber);
    m.sides = 5;
    ley_demo_add_trestle(&m, V3(0.6f, 1.1f, 0.85f));
    add_mug(&m, V3(0.3f, 0.6f, 0.85f));
    add_mug(&m, V3(-0.35f, -0.4f, 0.85f));
    m.paint = &ley_demo_straw;
    ley_kit_ball(&m, V3(0, 0.1f, 0.9f), V3(0.12f, 0.24f, 0.09f));
    return ley_demo_small_prop(&m, (ley_setup){0});
}

uint32_t ley_demo_stool(workshop *shop)
{
    model m = ley_kit_model(shop, &ley_demo_planks);
    LOFT(&m, {0, 0.2f, 0, 0}, {0.1f, 0.06f, 0, 0}, {0.42f, 0.06f, 0, 0}, {0.43f, 0.24f, 0, 0},
         {0.5f, 0.24f, 0, 0}, {.z = 0.5f});
    return ley_demo_small_prop(&m, (ley_setup){0});
}

uint32_t ley_demo_bed(workshop *shop)
{
    static const paint quilt = {ley_demo_masonry, 64, 1, .ramp = {0xE8DCC0, 0x38589C, 0x6C90C8}};
    model m = ley_kit_model(shop, &ley_demo_timber);
    m.sides = 6;
    ley_demo_add_trestle(&m, V3(0.75f, 1.1f, 0.42f));
    ley_kit_box(&m, V3(-0.75f, -1.16f, 0), V3(0.75f, -1.1f, 1));
    m.paint = &quilt;
    ley_kit_box(&m, V3(-0.72f, -1.05f, 0.42f), V3(0.72f, 1.05f, 0.5f));
    m.paint = &ley_demo_plaster;
    ley_kit_ball(&m, V3(0, -0.8f, 0.55f), V3(0.45f, 0.22f, 0.1f));
    return ley_demo_small_prop(&m, (ley_setup){0});
}

uint32_t ley_demo_counter(workshop *shop)
{
    model m = ley_kit_model(shop, &ley_demo_planks);
    m.role = DRAWN | SOLID;
    ley_kit_box(&m, V3(-2.2f, -0.3f, 0), V3(2.2f, 0.3f, 1));
    m.role = DRAWN;
    m.paint = &ley_demo_timber;
    ley_kit_box(&m, V3(-2.3f, -0.4f, 1), V3(2.3f, 0.4f, 1.1f));
    for (int i = 0; i < 3; i++)
        add_mug(&m, V3(1.3f * (float)i - 1.6f, 0.1f, 1.1f));
    return ley_demo_small_prop(&m, (ley_setup){0});
}

/* Four shelves of books, each of its own height and colour. */
static float books(spot at)
{
    float shelf = floorf(4 * at.v), down = 4 * at.v - shelf;
    int book = (int)(at.u * 16);
    if (down > 0.88f || fabsf(at.u - 0.5f) > 0.45f)
        return 0.2f;
    if (down < 0.1f + 0.25f * ley_kit_hash(book, (int)shelf, 0))
        return 0;
    return 0.3f + 0.7f * ley_kit_hash(book, (int)shelf, 1);
}

uint32_t ley_demo_bookcase(workshop *shop)
{
    static const paint spines = {
        books, 64, .ramp = {0x140C08, 0x5E4026, 0xA83828, 0xC8A050, 0x386C48, 0x34508C}};
    model m = ley_kit_model(shop, &spines);
    ley_kit_panel(&m, V3(0, 0.36f, 1.05f), 0.8f, 1.05f);
    m.role = DRAWN | SOLID;
    m.paint = &ley_demo_timber;
    ley_kit_box(&m, V3(-0.85f, 0, 0), V3(0.85f, 0.35f, 2.2f));
    return ley_demo_small_prop(&m, (ley_setup){0});
}

static float lozenges(spot at)
{
    float x = fabsf(at.u - 0.5f), y = fabsf(at.v - 0.5f), edge = glm_max(x, y);
    if (edge > 0.4f)
        return edge > 0.43f && edge < 0.46f ? 1 : 0;
    return (int)((x + y) * 14) % 3 == 2 && x + y < 0.4f ? 1 : 0.5f;
}

static const paint tapestry = {lozenges, 64, .ramp = {0x283458, 0x9C2C28, 0xE0B458}};

uint32_t ley_demo_rug(workshop *shop)
{
    model m = ley_kit_model(shop, &tapestry);
    m.at.rotation = ley_kit_turn(90, 0, 0);
    ley_kit_panel(&m, V3(0, 0.015f, 0), 1.5f, 1.1f);
    return ley_demo_small_prop(&m, (ley_setup){0});
}

uint32_t ley_demo_banner(workshop *shop)
{
    model m = ley_kit_model(shop, &tapestry);
    ley_kit_panel(&m, V3(0, 0.04f, 0), 0.7f, 1.3f);
    m.paint = &ley_demo_iron;
    m.sides = 4;
    ley_kit_rod(&m, V3(-0.85f, 0.05f, 1.3f), V3(0.85f, 0.05f, 1.3f), 0.04f, 0.04f);
    return ley_demo_small_prop(&m, (ley_setup){0});
}

static float staves(spot at)
{
    float from_middle = fabsf(at.v - 0.5f);
    if (fabsf(from_middle - 0.17f) < 0.03f || fabsf(from_middle - 0.4f) < 0.03f)
        return 0;
    return 0.5f + 0.5f * ley_kit_hash((int)(at.u * 16), 0, 0);
}

static void add_barrel(model *m, float radius, float height)
{
    static const paint hooped = {staves, 64, .ramp = {0x2A2A30, 0x74502C, 0xA87C48}};
    m->paint = &hooped;
    m->sides = 10;
    LOFT(m, {.z = 0.04f}, {0, 0.8f * radius, 0, 0}, {0.33f * height, radius, 0, 0},
         {0.67f * height, radius, 0, 0}, {height, 0.8f * radius, 0, 0});
    m->paint = &ley_demo_timber;
    LOFT(m, {height, 0.8f * radius, 0, 0}, {.z = height - 0.04f});
}

uint32_t ley_demo_barrel(workshop *shop)
{
    model m = ley_kit_model(shop, NULL);
    add_barrel(&m, 0.42f, 1.05f);
    return ley_demo_small_prop(&m, (ley_setup){CYLINDER(0.42f, 1.05f)});
}

/* A great barrel on its side. */
uint32_t ley_demo_cask(workshop *shop)
{
    model m = ley_kit_model(shop, &ley_demo_timber);
    ley_kit_box(&m, V3(-0.7f, -0.6f, 0), V3(0.7f, 0.6f, 0.35f));
    ley_kit_rod(&m, V3(0, 0.8f, 0.6f), V3(0, 1.1f, 0.6f), 0.05f, 0.03f);
    m.at = (ley_frame){V3(0, -0.9f, 1), ley_kit_turn(-90, 0, 0)};
    add_barrel(&m, 0.85f, 1.8f);
    return ley_demo_small_prop(&m, (ley_setup){CYLINDER(0.95f, 1.85f)});
}

static float braced(spot at)
{
    bool frame =
        glm_max(fabsf(at.u - 0.5f), fabsf(at.v - 0.5f)) > 0.39f || fabsf(at.u - at.v) < 0.08f;
    return (frame ? 0.65f : 0.15f) + 0.35f * ley_demo_grain(at);
}

uint32_t ley_demo_crate(workshop *shop)
{
    static const paint deal = {braced, 32, .ramp = {0x5A3C20, 0xC49C64}};
    model m = ley_kit_model(shop, &deal);
    m.role = DRAWN | SOLID;
    ley_kit_box(&m, V3(-0.45f, -0.45f, 0), V3(0.45f, 0.45f, 0.9f));
    return ley_demo_small_prop(&m, (ley_setup){0});
}

/* ---- Lights ---- */

static void add_flame(model *m, vec3s at, float size)
{
    m->paint = &ley_demo_flame;
    m->sides = 5;
    m->at.origin = at;
    LOFT(m, {.z = -0.1f * size}, {0, 0.06f * size, 0, 0}, {.z = 0.18f * size});
    m->at.origin = GLMS_VEC3_ZERO;
}

uint32_t ley_demo_sconce(workshop *shop)
{
    const vec3s flame = V3(0, 0.26f, 0.36f);
    model m = ley_kit_model(shop, &ley_demo_iron);
    m.sides = 6;
    ley_kit_rod(&m, V3(0, -0.05f, -0.2f), V3(0, flame.y, 0.3f), 0.025f, 0.06f);
    add_flame(&m, flame, 1);
    return ley_demo_small_prop(&m, (ley_setup){LIGHT(V3(0, 0.9f, flame.z), FIRELIGHT, 6),
                                               .default_script = ley_demo_fire(shop, flame, 1)});
}

uint32_t ley_demo_hearth(workshop *shop)
{
    const vec3s flame = V3(0, 0.35f, 0.22f);
    model m = ley_kit_model(shop, &ley_demo_stonework);
    m.role = SOLID;
    ley_kit_box(&m, V3(-1, 0, 0), V3(1, 0.6f, 3));
    m.role = DRAWN;
    ley_kit_box(&m, V3(-1, 0, 0), V3(-0.6f, 0.6f, 1.2f));
    ley_kit_box(&m, V3(0.6f, 0, 0), V3(1, 0.6f, 1.2f));
    ley_kit_box(&m, V3(-0.8f, 0, 1.35f), V3(0.8f, 0.5f, 3));
    m.paint = &ley_demo_iron;
    ley_kit_panel(&m, V3(0, 0.02f, 0.6f), 0.6f, 0.6f);
    m.paint = &ley_demo_timber;
    ley_kit_box(&m, V3(-1.1f, 0, 1.2f), V3(1.1f, 0.7f, 1.35f));
    ley_kit_rod(&m, V3(-0.45f, 0.45f, 0.08f), V3(0.45f, 0.3f, 0.1f), 0.08f, 0.08f);
    add_flame(&m, flame, 2.2f);
    return ley_demo_small_prop(&m, (ley_setup){LIGHT(V3(0, 1.1f, 0.7f), 0xA05420, 5),
                                               .default_script = ley_demo_fire(shop, flame, 2)});
}

uint32_t ley_demo_brazier(workshop *shop)
{
    const vec3s flame = V3(0, 0, 1.15f);
    model m = ley_kit_model(shop, &ley_demo_iron);
    LOFT(&m, {0, 0.35f, 0, 0}, {0.15f, 0.08f, 0, 0}, {0.75f, 0.1f, 0, 0}, {1.1f, 0.5f, 0, 0},
         {.z = 1});
    add_flame(&m, flame, 2.6f);
    return ley_demo_small_prop(&m, (ley_setup){CYLINDER(0.45f, 1.1f),
                                               LIGHT(V3(0, 0, 2.2f), FIRELIGHT, 9),
                                               .default_script = ley_demo_fire(shop, flame, 2.2f)});
}

uint32_t ley_demo_chandelier(workshop *shop)
{
    enum { CANDLES = 6 };
    const float drop = -2.4f, radius = 0.9f;
    model m = ley_kit_model(shop, &ley_demo_iron);
    m.role = DRAWN | TWO_SIDED;
    m.sides = 2 * CANDLES;
    LOFT(&m, {drop - 0.1f, radius, 0, 0}, {drop, radius, 0, 0});
    m.role = DRAWN;
    for (int i = 0; i < CANDLES; i++) {
        vec3s rim =
            glms_quat_rotatev(ley_kit_turn(0, 0, 360 * (float)i / CANDLES), V3(0, radius, drop));
        m.paint = &ley_demo_iron;
        m.sides = 3;
        ley_kit_rod(&m, rim, GLMS_VEC3_ZERO, 0.012f, 0.012f);
        rim.z += 0.1f;
        add_flame(&m, rim, 0.8f);
        ley_demo_add_halo(&m, rim, 0.35f);
    }
    return ley_demo_small_prop(&m, (ley_setup){LIGHT(V3(0, 0, drop - 0.5f), 0x80582C, 8)});
}

/* Lights shine only indoors, so a street lamp has its pool of light painted on level ground. */
uint32_t ley_demo_lamp(workshop *shop)
{
    static const paint pool = {ley_demo_glow, 32, .ramp = {0xFFE0B060, 0x78E0BC78}, .glow = 1};
    model m = ley_kit_model(shop, &pool);
    m.at.rotation = ley_kit_turn(90, 0, 0);
    m.afar->from = 110;
    ley_kit_panel(&m, V3(0, 0.04f, 0), 5.5f, 5.5f);
    uint32_t light = ley_kit_gfxobj(&m, 0);

    m = ley_kit_model(shop, &ley_demo_iron);
    m.sides = 6;
    LOFT(&m, {0, 0.16f, 0, 0}, {0.5f, 0.06f, 0, 0}, {2.8f, 0.045f, 0, 0}, {2.9f, 0.14f, 0, 0});
    LOFT(&m, {.z = 3.3f}, {3.3f, 0.28f, 0, 0}, {.z = 3.6f});
    m.paint = &ley_demo_flame;
    LOFT(&m, {2.9f, 0.13f, 0, 0}, {3.3f, 0.2f, 0, 0});
    ley_kit_attach(&m, light, LEY_FRAME_IDENTITY);
    ley_demo_add_halo(&m, V3(0, 0, 3.1f), 1.1f);
    return ley_kit_prop(&m, (ley_setup){CYLINDER(0.14f, 3.6f)});
}
