/* Where every house stands, and the market town at the south end of the road. */
#include "effects.h"
#include "furniture.h"
#include "houses.h"
#include "kit/motions.h"
#include "materials.h"
#include "subjects.h"

/* A building is solid only from the outdoor cell that holds its origin, and a cell can hold only
 * one. So the square is a cell, and each of the eight around it has a house. */
static const struct {
    house_kind kind;
    facing facing;
    float x, y, heading;
} plots[PLOTS] = {
    [PLOT_GREEN] = {TOWN_HOUSE, CREAM_AND_TILE, 84, 84, 0},
    [PLOT_INN] = {INN, CREAM_AND_TILE, 109, -88, 0},
    [PLOT_EAST] = {TOWN_HOUSE, OCHRE_AND_SLATE, 126.5f, -108, 90},
    [PLOT_SOUTH] = {COTTAGE, STONE_AND_THATCH, 109, -126, 180},
    {TOWN_HOUSE, ROSE_AND_TILE, 87, -108, 270},
    [PLOT_LOCKED] = {COTTAGE, STONE_AND_THATCH, 86, -89, 300},
    {TOWN_HOUSE, ROSE_AND_TILE, 127.5f, -88.5f, 45},
    {TOWN_HOUSE, OCHRE_AND_SLATE, 86, -128, 250},
    [PLOT_FOR_SALE] = {COTTAGE, CREAM_AND_TILE, 127, -127, 135},
};

/* The ground there is the same for every seed. */
static ley_position position_of(plot p)
{
    return ley_demo_outdoors(LEY_DEMO_SEED, plots[p].x, plots[p].y, plots[p].heading);
}

interior ley_demo_house(plot p)
{
    const design *d = &ley_demo_designs[plots[p].kind];
    ley_position at = position_of(p);
    interior inside = {ley_block_of(at.cell), at.frame.origin, LEY_ID_FIRST_ENV_CELL, d->rooms,
                       d->room_count,         plots[p].heading};
    for (plot earlier = 0; earlier < p; earlier++)
        if (ley_block_of(position_of(earlier).cell) == inside.block)
            inside.first_cell += (uint32_t)ley_demo_designs[plots[earlier].kind].room_count;
    return inside;
}

/* As in retail, a house's barrier is its own cells and the outdoor cell that it stands in. */
static void fence(workshop *shop, blueprint *plan, plot p, uint32_t house)
{
    uint32_t yard = position_of(p).cell;
    site *s = ley_kit_site(shop, yard);
    LEY_PUSH(&s->restrictions, (ley_cell_restriction){yard, house});
    plan->cells = ley_arena_copy(&shop->arena, plan->cells, plan->cell_count * sizeof *plan->cells);
    for (uint32_t i = 0; i < plan->cell_count; i++)
        plan->cells[i].restriction_guid = house;
}

static void raise_houses(workshop *shop, uint32_t house)
{
    blueprint plans[HOUSE_KINDS];
    uint32_t shells[HOUSE_KINDS][FACINGS] = {0};
    for (house_kind kind = 0; kind < HOUSE_KINDS; kind++)
        plans[kind] = ley_demo_make_rooms(shop, &ley_demo_designs[kind]);
    for (plot p = 0; p < PLOTS; p++) {
        house_kind kind = plots[p].kind;
        uint32_t *shell = &shells[kind][plots[p].facing];
        if (!*shell)
            *shell = ley_demo_make_shell(shop, &ley_demo_designs[kind], plots[p].facing);
        blueprint plan = plans[kind];
        plan.building.model = *shell;
        if (p == PLOT_FOR_SALE)
            fence(shop, &plan, p, house);
        ley_demo_raise_house(shop, &ley_demo_designs[kind], &plan, position_of(p));
    }
}

/* ---- The square ---- */

static uint32_t fountain(workshop *shop)
{
    static const paint water = {ley_demo_mottle, 64, 2, .ramp = {0x2888A8, 0x48B4C8, 0xB8ECEC}};
    model m = ley_kit_model(shop, &ley_demo_stonework);
    m.sides = 12;
    LOFT(&m, {0, 2.7f, 0, 0}, {0.7f, 2.6f, 0, 0});
    m.paint = &ley_demo_boulder;
    LOFT(&m, {0.62f, 2.75f, 0, 0}, {0.78f, 2.75f, 0, 0}, {0.8f, 2.3f, 0, 0}, {0.5f, 2.25f, 0, 0});
    m.sides = 8;
    LOFT(&m, {0.5f, 0.5f, 0, 0}, {0.9f, 0.22f, 0, 0}, {1.5f, 0.2f, 0, 0}, {1.85f, 0.85f, 0, 0},
         {1.8f, 0.16f, 0, 0}, {2.3f, 0.12f, 0, 0}, {.z = 2.45f});
    m.paint = &water;
    m.sides = 12;
    LOFT(&m, {0.55f, 2.3f, 0, 0}, {.z = 0.56f});
    return ley_kit_prop(&m, (ley_setup){CYLINDER(2.7f, 0.8f),
                                        .default_script = ley_demo_spray(shop, V3(0, 0, 2.4f))});
}

static float stripes(spot at)
{
    return (float)((int)(at.u * 2) % 2);
}

static float produce(spot at)
{
    return 2.4f * ley_kit_cobbles(at, 4).edge;
}

/* Its keeper stands behind it. */
static uint32_t stall(workshop *shop, const paint *awning)
{
    static const paint wares[] = {{produce, 32, 0.4f, .ramp = {0x401008, 0xC82820, 0xF06840}},
                                  {produce, 32, 0.6f, .ramp = {0x183810, 0x58A030, 0xB0D868}},
                                  {produce, 32, 0.4f, .ramp = {0x603008, 0xF09820, 0xFFD860}}};
    model m = ley_kit_model(shop, &ley_demo_planks);
    m.sides = 4;
    ley_demo_add_trestle(&m, V3(1.6f, 0.55f, 0.9f));
    m.paint = &ley_demo_timber;
    for (int i = 0; i < 4; i++) {
        vec3s foot = V3(i & 1 ? 1.65f : -1.65f, i & 2 ? 0.6f : -1.6f, 0);
        ley_kit_rod(&m, foot, V3(foot.x, foot.y, i & 2 ? 2.4f : 2.9f), 0.06f, 0.05f);
    }
    m.sides = 7;
    for (size_t i = 0; i < LEY_COUNT(wares); i++) {
        m.paint = &wares[i];
        ley_kit_ball(&m, V3((float)i - 1, 0, 0.98f), V3(0.46f, 0.42f, 0.17f));
    }
    m.paint = awning;
    m.role = DRAWN | TWO_SIDED;
    ley_kit_polygon(&m, &(outline){{V3(-1.8f, -1.8f, 2.95f), V3(1.8f, -1.8f, 2.95f),
                                    V3(1.8f, 1.1f, 2.3f), V3(-1.8f, 1.1f, 2.3f)},
                                   4});
    ley_kit_panel(&m, V3(0, 1.1f, 2.17f), 1.8f, 0.13f);
    m.afar->from = 130;
    return ley_kit_prop(&m, (ley_setup){0});
}

static uint32_t red_stall(workshop *shop)
{
    static const paint awning = {stripes, 16, 0.9f, .ramp = {0xF4ECD8, 0xC83830}, .glow = 0.1f};
    return stall(shop, &awning);
}

static uint32_t blue_stall(workshop *shop)
{
    static const paint awning = {stripes, 16, 0.9f, .ramp = {0xF4ECD8, 0x3068B0}, .glow = 0.1f};
    return stall(shop, &awning);
}

/* A foaming tankard. */
static float inn_arms(spot at)
{
    float x = at.u - 0.45f, handle = ley_kit_outward((spot){at.u - 0.14f, at.v - 0.05f, 0});
    if (fabsf(x) < 0.18f && fabsf(at.v - 0.5f) < 0.28f)
        return at.v < 0.34f ? 1 : 0.5f;
    bool rim = glm_max(fabsf(at.u - 0.5f), fabsf(at.v - 0.5f)) > 0.45f;
    return rim || (x > 0 && fabsf(handle - 0.27f) < 0.05f) ? 0.5f : 0;
}

static uint32_t inn_sign(workshop *shop)
{
    static const paint board = {inn_arms, 64, .ramp = {0x204830, 0xE0B040, 0xFFF8E8}, .glow = 0.3f};
    model m = ley_kit_model(shop, &ley_demo_iron);
    ley_kit_box(&m, V3(-0.9f, -0.03f, 0.55f), V3(0.7f, 0.03f, 0.62f));
    m.paint = &board;
    m.role = DRAWN | TWO_SIDED;
    ley_kit_panel(&m, GLMS_VEC3_ZERO, 0.55f, 0.55f);
    return ley_demo_small_prop(&m, (ley_setup){0});
}

/* ---- What moves in the wind ---- */

enum { FLAG_STRIPS = 6 };
#define STRIP 0.42f

/* Part 0 is the pole. Each strip hangs from the edge of the last. */
static void flutter(float phase, ley_frame *parts)
{
    parts[0] = LEY_FRAME_IDENTITY;
    vec3s edge = V3(0, 0, 7.2f);
    for (int i = 0; i < FLAG_STRIPS; i++) {
        float swing = (14 + 5 * (float)i) * sinf(2 * GLM_PIf * phase - 1.1f * (float)i);
        parts[1 + i] = frame_at(edge, swing);
        edge = ley_frame_to_parent(parts[1 + i], V3(STRIP, 0, 0));
    }
}

static float band(spot at)
{
    return (float)(fabsf(at.v - 0.5f) < 0.16f);
}

static uint32_t flag(workshop *shop)
{
    static const paint colours = {band, 16, .ramp = {0x2858B0, 0xF4D050}, .glow = 0.1f};
    model cloth = ley_kit_model(shop, &colours), m = ley_kit_model(shop, &ley_demo_plaster);
    cloth.role = DRAWN | TWO_SIDED;
    ley_kit_panel(&cloth, V3(STRIP / 2, 0, 0), STRIP / 2, 0.7f);
    uint32_t strip = ley_kit_gfxobj(&cloth, 0);
    ley_frame still[1 + FLAG_STRIPS];
    flutter(0, still);
    for (int i = 1; i <= FLAG_STRIPS; i++)
        ley_kit_attach(&m, strip, still[i]);
    m.sides = 6;
    LOFT(&m, {0, 0.1f, 0, 0}, {8, 0.05f, 0, 0}, {8.1f, 0.11f, 0, 0}, {.z = 8.3f});
    return ley_kit_prop(
        &m, (ley_setup){CYLINDER(0.12f, 8),
                        .default_animation = ley_kit_loop(shop, 0, LEY_COUNT(still), 40, flutter)});
}

/* A quarter of a turn brings the sails back to how they looked. */
static void turn_sails(float phase, ley_frame *parts)
{
    parts[0] = LEY_FRAME_IDENTITY;
    parts[1] = (ley_frame){V3(0, 3.7f, 12.5f), ley_kit_turn(0, 25 + 90 * phase, 0)};
}

static uint32_t windmill(workshop *shop)
{
    static const paint canvas = {ley_demo_masonry, 64, 4, .ramp = {0x6C5438, 0xF0E4C8, 0xFFF8E8}};
    model m = ley_kit_model(shop, NULL);
    for (int i = 0; i < 4; i++) {
        m.at.rotation = ley_kit_turn(0, 90 * (float)i, 0);
        m.paint = &ley_demo_timber;
        ley_kit_box(&m, V3(-0.12f, -1.2f * (float)(i == 0), 0), V3(0.12f, 0.2f, 0.3f));
        ley_kit_box(&m, V3(-0.12f, 0, 0.3f), V3(0.12f, 0.2f, 8.5f));
        m.paint = &canvas;
        ley_kit_box(&m, V3(0.12f, 0.05f, 1.8f), V3(2, 0.1f, 8.4f));
    }
    ley_frame still[2];
    turn_sails(0, still);
    ley_kit_attach(&m, ley_kit_gfxobj(&m, 0), still[1]);

    m.at = LEY_FRAME_IDENTITY;
    m.sides = 10;
    m.paint = &ley_demo_stonework;
    LOFT(&m, {-1.5f, 4, 0, 0}, {3, 3.55f, 0, 0});
    m.paint = &ley_demo_plaster;
    LOFT(&m, {3, 3.55f, 0, 0}, {11.5f, 2.5f, 0, 0});
    m.paint = &ley_demo_roof_tiles;
    LOFT(&m, {.z = 11.5f}, {11.4f, 3, 0, 0}, {13.4f, 2.3f, 0, 0}, {.z = 15.4f});
    m.paint = &ley_demo_planks;
    ley_kit_box(&m, V3(-0.7f, 3, -1), V3(0.7f, 3.9f, 2.3f));
    return ley_kit_prop(&m, (ley_setup){CYLINDER(3.9f, 15),
                                        .default_animation = ley_kit_loop(shop, 0, LEY_COUNT(still),
                                                                          90, turn_sails)});
}

/* ---- The harbour ---- */

/* It runs south from its origin, which is on its deck. */
static uint32_t jetty(workshop *shop)
{
    const float half = 1.8f, length = 28;
    model m = ley_kit_model(shop, &ley_demo_planks);
    m.role = DRAWN | SOLID;
    ley_kit_box(&m, V3(-half, -length, -0.25f), V3(half, 0, 0));
    m.role = DRAWN;
    m.paint = &ley_demo_timber;
    m.sides = 6;
    for (int i = 0; i < 12; i++) {
        int pair = i / 2;
        m.at.origin = V3(i % 2 ? half : -half, 4.5f * (float)pair - length + 0.2f, 0);
        LOFT(&m, {-1.5f, 0.18f, 0, 0}, {0.7f, 0.16f, 0, 0}, {.z = 0.75f});
    }
    return ley_kit_prop(&m, (ley_setup){0});
}

static void rock_gently(float phase, ley_frame *parts)
{
    float angle = 2 * GLM_PIf * phase;
    *parts =
        (ley_frame){V3(0, 0, 0.05f * cosf(angle)), ley_kit_turn(cosf(angle), 3 * sinf(angle), 0)};
}

static uint32_t boat(workshop *shop)
{
    static const paint sailcloth = {ley_demo_grain, 32, 3, .ramp = {0xD8C8A8, 0xFFF8E8},
                                    .glow = 0.1f};
    static const paint painted_hull = {band, 16, .ramp = {0x8C3428, 0xF0E4C8}};
    model m = ley_kit_model(shop, &painted_hull);
    m.sides = 10;
    LOFT(&m, {-0.2f, 0.7f, 2.5f, 0}, {0.35f, 1.1f, 3.1f, 0}, {0.8f, 1.25f, 3.5f, 0});
    m.paint = &ley_demo_planks;
    LOFT(&m, {0.8f, 1.25f, 3.5f, 0}, {0.79f, 1.1f, 3.3f, 0}, {0.3f, 0.9f, 2.8f, 0}, {.z = 0.25f});
    m.paint = &ley_demo_timber;
    m.sides = 5;
    ley_kit_rod(&m, V3(0, 1, 0), V3(0, 1, 7.5f), 0.09f, 0.05f);
    ley_kit_rod(&m, V3(0, 1, 1.5f), V3(0.7f, -2.9f, 1.6f), 0.06f, 0.05f);
    m.paint = &sailcloth;
    m.role = DRAWN | TWO_SIDED;
    ley_kit_polygon(&m,
                    &(outline){{V3(0, 0.9f, 1.6f), V3(0, 0.9f, 7.3f), V3(0.7f, -2.8f, 1.7f)}, 3});
    ley_kit_polygon(&m,
                    &(outline){{V3(0, 3.4f, 0.9f), V3(0, 1.1f, 6.6f), V3(0.5f, 1.2f, 1.5f)}, 3});
    return ley_kit_prop(
        &m, (ley_setup){.default_animation = ley_kit_loop(shop, 0, 1, 130, rock_gently)});
}

/* Heights are above the ground. */
static const furnishing fixtures[] = {
    {fountain, 108, -108, 0, 0},
    {red_stall, 103, -116.5f, 0, 0},
    {blue_stall, 114.5f, -116.5f, 0, 0},
    {red_stall, 117.5f, -101, 0, 240},
    {inn_sign, 113.2f, -94.4f, 3.4f, 90},
    {ley_demo_barrel, 103.2f, -94.3f, 0, 0},
    {ley_demo_barrel, 104.2f, -94.2f, 0, 40},
    {ley_demo_barrel, 117.2f, -117.6f, 0, 0},
    {ley_demo_crate, 100.3f, -117.4f, 0, 15},
    {ley_demo_crate, 120.6f, -103.4f, 0, 50},
    {ley_demo_lamp, 101.5f, -95.2f, 0, 0},
    {ley_demo_lamp, 116.5f, -95.2f, 0, 0},
    {ley_demo_lamp, 93, -117.5f, 0, 0},
    {ley_demo_lamp, 119, -113.5f, 0, 0},
    {ley_demo_lamp, 92.6f, -80, 0, 0},
    {ley_demo_lamp, 99.5f, -136, 0, 0},
    {flag, 92, -73, 0, 0},
    {flag, 100, -73, 0, 0},
    {windmill, 146, -70, 0, 295},
    {jetty, 96, -162, 0, 0},
    {flag, 99.5f, -163, 0, 0},
    {ley_demo_crate, 94.9f, -186, 1, 0},
    {ley_demo_barrel, 94.9f, -184.8f, 1, 0},
    {boat, 100.5f, -188, 0, 175},
    {boat, 88, -196, 0, 230},
    {boat, 122, -222, 0, 110},
};

void ley_demo_make_town(workshop *shop, uint32_t house)
{
    raise_houses(shop, house);
    ley_demo_stand_all(shop, ALL(fixtures));
}
