/* A half-timbered house: a hall, a stair and a bedroom. Its door is in the south wall. */
#include "materials.h"
#include "subjects.h"

#define WIDTH 5.0f /* outside, from the middle */
#define DEPTH 4.0f
#define GROUND_FLOOR 0.1f
#define UPPER_FLOOR 3.3f
#define EAVES 6.3f
#define RIDGE 9.9f
#define FOOTING (-0.5f)

static float leaded_glass(spot at)
{
    float x = fabsf(at.u - 0.5f), y = fabsf(at.v - 0.5f);
    if (glm_max(x, y) > 0.41f || glm_min(x, y) < 0.03f)
        return 0;
    return 1.15f - 0.5f * at.v - 0.3f * at.u;
}

static const paint window_outside = {leaded_glass, 64, .ramp = {0x46301C, 0x2C4660, 0x9CC4E0}};
static const paint window_inside = {leaded_glass, 64, .ramp = {0x2C1C10, 0xB8DCF4, 0xF4FAFF},
                                    .glow = 0.8f};

/* On a wall that faces `heading`. */
static void add_window(model *m, const paint *glass, vec3s centre, float heading)
{
    ley_frame pen = m->at;
    m->at = ley_frame_compose(pen, frame_at(centre, heading));
    m->role = DRAWN;
    m->paint = glass;
    ley_kit_polygon(m, &(outline){{V3(0.65f, 0.04f, -0.65f), V3(-0.65f, 0.04f, -0.65f),
                                   V3(-0.65f, 0.04f, 0.65f), V3(0.65f, 0.04f, 0.65f)},
                                  4});
    m->paint = &ley_demo_timber;
    ley_kit_box(m, V3(-0.75f, 0, -0.75f), V3(0.75f, 0.14f, -0.65f));
    m->at = pen;
}

static void add_windows(model *m, const paint *glass, float floor, float inset)
{
    float z = floor + 1.6f, turn = inset > 0 ? 180 : 0;
    add_window(m, glass, V3(-3.2f, inset - DEPTH, z), 180 + turn);
    add_window(m, glass, V3(3.2f, inset - DEPTH, z), 180 + turn);
    add_window(m, glass, V3(inset - WIDTH, -2, z), 270 + turn);
    add_window(m, glass, V3(WIDTH - inset, -2, z), 90 + turn);
}

/* ---- Inside ---- */

static void fit_storey(model *m, float floor, float ceiling)
{
    add_windows(m, &window_inside, floor, 0.4f);
    for (int i = -1; i <= 1; i++) {
        float x = 2.2f * (float)i;
        ley_kit_box(m, V3(x - 0.1f, -3.6f, ceiling - 0.2f), V3(x + 0.1f, 1.5f, ceiling));
    }
}

static void fit_hall(model *m)
{
    fit_storey(m, GROUND_FLOOR, 3.1f);
}

static void fit_bedroom(model *m)
{
    fit_storey(m, UPPER_FLOOR, 6.1f);
}

/* They climb eastward, and the last is the landing. */
static void fit_stairs(model *m)
{
    enum { STEPS = 16 };
    const float tread = 0.32f, riser = (UPPER_FLOOR - GROUND_FLOOR) / STEPS;
    for (int i = 1; i <= STEPS; i++) {
        float x = -2.6f + tread * (float)(i - 1), top = GROUND_FLOOR + riser * (float)i;
        m->role = DRAWN | SOLID;
        m->paint = &ley_demo_planks;
        ley_kit_box(m, V3(x, 1.8f, GROUND_FLOOR), V3(i < STEPS ? x + tread : 4.6f, 3.6f, top));
        m->role = DRAWN;
        m->paint = &ley_demo_timber;
        ley_kit_box(m, V3(x - 0.04f, 1.8f, top - 0.05f), V3(x, 3.6f, top));
    }
}

static const paint whitewash = {ley_demo_mottle, 64, 3, .ramp = {0xE8DCC2, 0xFAF2E0},
                                .glow = 0.25f};
static const decor homely = {&ley_demo_planks, &whitewash, &ley_demo_planks};
static const decor door_frame = {&ley_demo_planks, &ley_demo_timber, &ley_demo_timber};

static const room rooms[] = {
    {{{-0.9f, -DEPTH, GROUND_FLOOR}}, {{0.9f, -3.6f, 2.6f}}, &door_frame, .entrance = true},
    {{{-4.6f, -3.6f, GROUND_FLOOR}}, {{4.6f, 1.5f, 3.1f}}, &homely, .fit_out = fit_hall},
    {{{-4.4f, 1.5f, GROUND_FLOOR}}, {{-2.8f, 1.8f, 2.6f}}, .decor = &door_frame},
    {{{-4.6f, 1.8f, GROUND_FLOOR}}, {{4.6f, 3.6f, 6.1f}}, &homely, .fit_out = fit_stairs},
    {{{2.8f, 1.5f, UPPER_FLOOR}}, {{4.4f, 1.8f, 5.8f}}, .decor = &door_frame},
    {{{-4.6f, -3.6f, UPPER_FLOOR}}, {{4.6f, 1.5f, 6.1f}}, &homely, .fit_out = fit_bedroom},
};

/* A building is solid only from the outdoor cell that holds its origin, so it is in the middle of
 * one. */
const interior ley_demo_house = {HOME_BLOCK, {{84, 84, 94}}, LEY_ID_FIRST_ENV_CELL, ALL(rooms)};

/* A slab on four legs, solid all through. */
static void add_trestle(model *m, vec3s size)
{
    m->role = SOLID;
    ley_kit_box(m, V3(-size.x, -size.y, 0), size);
    m->role = DRAWN;
    ley_kit_box(m, V3(-size.x, -size.y, size.z - 0.1f), size);
    for (int i = 0; i < 4; i++) {
        float x = (i & 1 ? 1.0f : -1.0f) * (size.x - 0.1f),
              y = (i & 2 ? 1.0f : -1.0f) * (size.y - 0.1f);
        ley_kit_box(m, V3(x - 0.05f, y - 0.05f, 0), V3(x + 0.05f, y + 0.05f, size.z - 0.1f));
    }
}

static void furnish(workshop *shop)
{
    static const paint quilt = {ley_demo_masonry, 64, 1, .ramp = {0xE8DCC0, 0x38589C, 0x6C90C8}};
    model m = ley_kit_model(shop, &ley_demo_timber);
    add_trestle(&m, V3(0.6f, 1.1f, 0.85f));
    uint32_t table = ley_kit_prop(&m, (ley_setup){0});

    add_trestle(&m, V3(0.75f, 1.1f, 0.42f));
    m.paint = &quilt;
    ley_kit_box(&m, V3(-0.72f, -1.05f, 0.42f), V3(0.72f, 1.05f, 0.5f));
    m.paint = &ley_demo_plaster;
    ley_kit_ball(&m, V3(0, -0.8f, 0.55f), V3(0.45f, 0.22f, 0.1f));
    uint32_t bed = ley_kit_prop(&m, (ley_setup){0});

    uint32_t sconce = ley_demo_make_sconce(shop);
    const ley_static_object furniture[] = {
        {table, frame_at(V3(3, -1.2f, GROUND_FLOOR), 0)},
        {bed, frame_at(V3(-3.4f, -2.3f, UPPER_FLOOR), 0)},
        {sconce, frame_at(V3(0, 1.45f, 2), 180)},
        {sconce, frame_at(V3(-1, 3.55f, 4.2f), 180)},
        {sconce, frame_at(V3(0, 1.45f, 5.1f), 180)},
    };
    ley_kit_interior(shop, &ley_demo_house, ALL(furniture));
}

/* ---- Outside ---- */

/* The pen's x runs along the wall and its y points out of it. */
static void add_framing(model *m, float reach, int bays, bool has_door)
{
    const float half = 0.11f, proud = 0.07f;
    m->paint = &ley_demo_timber;
    for (int i = 0; i <= bays; i++) {
        float x = reach * (2 * (float)i / (float)bays - 1);
        ley_kit_box(m, V3(x - half, -half, 0), V3(x + half, half, EAVES));
    }
    ley_kit_box(m, V3(-reach, 0, 3.05f), V3(reach, proud, 3.35f));
    ley_kit_box(m, V3(-reach, 0, EAVES - 0.3f), V3(reach, proud, EAVES));
    m->paint = &ley_demo_stonework;
    float gap = has_door ? 1.1f : 0;
    ley_kit_box(m, V3(-reach, 0, FOOTING), V3(-gap, proud, 0.8f));
    ley_kit_box(m, V3(gap, 0, FOOTING), V3(reach, proud, 0.8f));
}

static void add_porch(model *m)
{
    m->paint = &ley_demo_paving;
    ley_kit_box(m, V3(-1.1f, -DEPTH - 0.1f, FOOTING), V3(1.1f, -DEPTH, GROUND_FLOOR));
    m->paint = &ley_demo_timber;
    ley_kit_box(m, V3(-1.1f, -DEPTH - 0.1f, 0), V3(-0.9f, -DEPTH, 2.6f));
    ley_kit_box(m, V3(0.9f, -DEPTH - 0.1f, 0), V3(1.1f, -DEPTH, 2.6f));
    ley_kit_box(m, V3(-1.1f, -DEPTH - 0.1f, 2.6f), V3(1.1f, -DEPTH, 2.8f));
    m->paint = &ley_demo_roof_tiles;
    outline awning = {
        {V3(-1.5f, -DEPTH, 3.6f), V3(-1.5f, -DEPTH, 2.9f), V3(-1.5f, -DEPTH - 1.1f, 2.9f)}, 3};
    ley_kit_prism(m, &awning, V3(3, 0, 0));
    add_window(m, &window_outside, V3(0, -DEPTH, UPPER_FLOOR + 1.6f), 180);
}

/* The half of the house on the pen's south: one long wall, one gable and one side of the roof. */
static void add_half(model *m, const outline *holes, size_t hole_count)
{
    const float overhang = 0.7f, drop = overhang * (RIDGE - EAVES) / DEPTH, end = WIDTH + overhang;
    m->role = DRAWN | SOLID;
    m->paint = &ley_demo_plaster;
    outline wall = {{V3(-WIDTH, -DEPTH, FOOTING), V3(WIDTH, -DEPTH, FOOTING),
                     V3(WIDTH, -DEPTH, EAVES), V3(-WIDTH, -DEPTH, EAVES)},
                    4};
    ley_kit_pierced(m, &wall, holes, hole_count);
    ley_kit_polygon(
        m, &(outline){{V3(WIDTH, -DEPTH, FOOTING), V3(WIDTH, DEPTH, FOOTING),
                       V3(WIDTH, DEPTH, EAVES), V3(WIDTH, 0, RIDGE), V3(WIDTH, -DEPTH, EAVES)},
                      5});
    m->role = SOLID;
    ley_kit_polygon(m, &(outline){{V3(-WIDTH, -DEPTH, EAVES), V3(WIDTH, -DEPTH, EAVES),
                                   V3(WIDTH, 0, RIDGE), V3(-WIDTH, 0, RIDGE)},
                                  4});
    m->role = DRAWN;
    m->paint = &ley_demo_roof_tiles;
    outline slope = {{V3(-end, -DEPTH - overhang, EAVES - drop),
                      V3(end, -DEPTH - overhang, EAVES - drop), V3(end, 0, RIDGE),
                      V3(-end, 0, RIDGE)},
                     4};
    ley_kit_prism(m, &slope, V3(0, 0, 0.25f));

    ley_frame pen = m->at;
    m->at = ley_frame_compose(pen, frame_at(V3(0, -DEPTH, 0), 180));
    add_framing(m, WIDTH, 3, hole_count > 0);
    m->at = ley_frame_compose(pen, frame_at(V3(WIDTH, 0, 0), 90));
    add_framing(m, DEPTH, 2, false);
    m->at = pen;
}

void ley_demo_make_house(workshop *shop)
{
    furnish(shop);
    model m = ley_kit_model(shop, &ley_demo_plaster);
    outline doorway = ley_kit_entrance(&rooms[0]);
    m.role = DRAWN | DOORWAY;
    ley_kit_polygon(&m, &doorway);
    m.at = frame_at(GLMS_VEC3_ZERO, 180);
    add_half(&m, NULL, 0);
    m.at = LEY_FRAME_IDENTITY;
    add_half(&m, &doorway, 1);
    add_porch(&m);
    add_windows(&m, &window_outside, GROUND_FLOOR, 0);
    add_windows(&m, &window_outside, UPPER_FLOOR, 0);
    m.paint = &ley_demo_stonework;
    ley_kit_box(&m, V3(2.6f, 0.4f, 8), V3(3.7f, 1.5f, 11.2f));
    ley_kit_building(&m, &ley_demo_house);
}
