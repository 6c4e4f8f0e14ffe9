/* Trees, bushes and rocks, and the scenes that scatter them. */
#include "materials.h"
#include "subjects.h"

static float foliage(spot at)
{
    tile leaf = ley_kit_cobbles(at, 10);
    return 0.45f * leaf.shade + 0.7f * leaf.edge + 0.3f * ley_kit_noise(at, 3, 3);
}

static float birch_bark(spot at)
{
    return 4 * ley_kit_noise(at, 3, 12) - 0.5f;
}

static const paint oak_leaves = {foliage, 64, 3.5f, .ramp = {0x2C5A22, 0x4E8A30, 0x86B446}};
static const paint birch_leaves = {foliage, 64, 2.5f, .ramp = {0x5C8A28, 0x94B83C, 0xCEDA64}};
static const paint maple_leaves = {foliage, 64, 3.5f, .ramp = {0x8C3018, 0xD06C20, 0xF0B040}};
static const paint blossom = {foliage, 64, 2, .ramp = {0x6C9440, 0xE898B4, 0xF8C8D8, 0xFFF0F4}};
static const paint poplar_leaves = {foliage, 64, 2.5f, .ramp = {0x285830, 0x48843C, 0x78AC58}};
static const paint bush_leaves = {foliage, 64, 1.2f,
                                  .ramp = {0x26501E, 0x3C7028, 0x5A9034, 0x74A63E, 0xE88CB0}};
static const paint needles = {ley_demo_grain, 64, 2, .ramp = {0x16402A, 0x2A6440, 0x54925A}};
static const paint silver_bark = {birch_bark, 32, 1.5f, .ramp = {0x36322C, 0xE0DCD0, 0xF2F0E8}};

/* Each shape is made with many sides, and with few for seeing from afar. Farther still it is a
 * card. */
enum { MANY_SIDES = 7, FEW_SIDES = 5 };

static void trunk(model *m, const paint *bark, const ring *rings, size_t count)
{
    m->paint = bark;
    m->sides -= 2;
    ley_kit_loft(m, rings, count);
    m->sides += 2;
}
#define TRUNK(m, bark, ...) trunk(m, bark, ALL(((const ring[]){__VA_ARGS__})))

static void crown(model *m, const paint *leaves, const ley_sphere *clumps, size_t count)
{
    m->paint = leaves;
    m->rough = 0.14f;
    for (const ley_sphere *c = clumps; c < clumps + count; c++)
        ley_kit_ball(m, c->center, V3(c->radius, c->radius, 0.85f * c->radius));
}

static void broadleaf(model *m, const paint *leaves)
{
    TRUNK(m, &ley_demo_timber, {-1, 0.95f, 0, 0}, {0.7f, 0.48f, 0, 0}, {5.5f, 0.34f, 0, 0.15f});
    if (m->sides == MANY_SIDES) {
        ley_kit_rod(m, V3(0, 0, 2.8f), V3(2.4f, 0.8f, 5.4f), 0.26f, 0);
        ley_kit_rod(m, V3(0, 0, 3.3f), V3(-2, 1.3f, 5.8f), 0.24f, 0);
    }
    const ley_sphere clumps[] = {{V3(0, 0, 7.8f), 3.4f},
                                 {V3(2.7f, 0.9f, 6), 2.3f},
                                 {V3(-2.3f, 1.6f, 6.3f), 2.4f},
                                 {V3(-0.3f, -2.5f, 5.9f), 2.3f}};
    crown(m, leaves, ALL(clumps));
}

static void oak(model *m)
{
    broadleaf(m, &oak_leaves);
}

static void maple(model *m)
{
    broadleaf(m, &maple_leaves);
}

static void cherry(model *m)
{
    TRUNK(m, &ley_demo_timber, {-1, 0.4f, 0, 0}, {0.6f, 0.22f, 0, 0}, {3.4f, 0.15f, 0, 0.3f});
    const ley_sphere clumps[] = {
        {V3(0, 0.2f, 4.4f), 1.9f}, {V3(1.5f, -0.5f, 3.5f), 1.4f}, {V3(-1.4f, 0.5f, 3.6f), 1.5f}};
    crown(m, &blossom, ALL(clumps));
}

static void poplar(model *m)
{
    TRUNK(m, &ley_demo_timber, {-1, 0.35f, 0, 0}, {3, 0.2f, 0, 0});
    m->paint = &poplar_leaves;
    m->rough = 0.14f;
    LOFT(m, {.z = 2}, {3.6f, 1.4f, 0, 0}, {6.5f, 1.6f, 0, 0}, {10, 1.05f, 0, 0}, {.z = 13.5f});
}

static void birch(model *m)
{
    TRUNK(m, &silver_bark, {-1, 0.3f, 0, 0}, {7, 0.1f, 0, -0.15f});
    const ley_sphere clumps[] = {
        {V3(0, -0.2f, 8.4f), 1.6f}, {V3(0.7f, 0.4f, 6.6f), 2}, {V3(-0.9f, -0.3f, 5.2f), 1.6f}};
    crown(m, &birch_leaves, ALL(clumps));
}

static void pine(model *m)
{
    TRUNK(m, &ley_demo_timber, {-1.5f, 0.5f, 0, 0}, {4, 0.28f, 0, 0});
    m->paint = &needles;
    m->rough = 0.12f;
    for (int tier = 0; tier < 4; tier++) {
        float z = 2.8f + 2.2f * (float)tier, reach = 3.1f - 0.58f * (float)tier;
        LOFT(m, {.z = z + 0.4f}, {.z = z, .width = reach}, {.z = z + 4});
    }
}

static void bush(model *m)
{
    const ley_sphere clumps[] = {{V3(-0.2f, 0, 0.5f), 0.95f}, {V3(0.65f, 0.3f, 0.3f), 0.65f}};
    crown(m, &bush_leaves, ALL(clumps));
}

static void rock(model *m)
{
    m->paint = &ley_demo_boulder;
    m->rough = 0.16f;
    ley_kit_ball(m, V3(0, 0, 0.1f), V3(1.1f, 0.95f, 0.95f));
}

enum { NOTHING, OAK, MAPLE, CHERRY, POPLAR, BIRCH, PINE, BUSH, ROCK, CRAG, KINDS };

static const struct {
    void (*shape)(model *m);
    float min_scale, max_scale;
    float steepest;  /* the least z of the ground's normal */
    ley_setup solid; /* its collision shape */
} kinds[KINDS] = {
    [OAK] = {oak, 0.8f, 1.35f, 0.85f, {CYLINDER(0.55f, 6)}},
    [MAPLE] = {maple, 0.8f, 1.35f, 0.85f, {CYLINDER(0.55f, 6)}},
    [CHERRY] = {cherry, 0.9f, 1.3f, 0.85f, {CYLINDER(0.27f, 3)}},
    [POPLAR] = {poplar, 0.8f, 1.3f, 0.8f, {CYLINDER(0.27f, 6)}},
    [BIRCH] = {birch, 0.8f, 1.3f, 0.8f, {CYLINDER(0.27f, 6)}},
    [PINE] = {pine, 0.75f, 1.4f, 0.75f, {CYLINDER(0.42f, 8)}},
    [BUSH] = {bush, 0.8f, 1.6f, 0.8f, {SPHERE(0.4f, 0.8f)}},
    [ROCK] = {rock, 0.5f, 2.2f, 0.8f, {SPHERE(0.1f, 0.95f)}},
    [CRAG] = {rock, 3, 6.5f, 0, {SPHERE(0.1f, 0.95f)}},
};

static uint32_t make_kind(workshop *shop, int kind)
{
    model coarse = ley_kit_model(shop, NULL), fine = coarse;
    coarse.sides = FEW_SIDES;
    kinds[kind].shape(&coarse);
    fine.sides = MANY_SIDES;
    kinds[kind].shape(&fine);
    fine.afar[0] = (stand_in){70, ley_kit_gfxobj(&coarse, 0), 0};
    fine.afar[1] = (stand_in){150, ley_kit_card(&fine), LEY_DEGRADE_TURN_Z};
    return ley_kit_prop(&fine, kinds[kind].solid);
}

enum { BEDS = 9 }; /* three by three around a vertex, so that no two things share a spot */

static const struct {
    int32_t ambience;
    float chance; /* of each bed being filled */
    int beds[BEDS];
} plantings[GROWTHS] = {
    [BARE] = {.ambience = IN_THE_OPEN},
    [WAVES] = {.ambience = BY_THE_SEA},
    [SHORE] = {BY_THE_SEA, 0.2f, {ROCK, NOTHING, NOTHING, NOTHING, ROCK}},
    [CRAGS] = {ON_THE_HEIGHTS,
               0.4f,
               {CRAG, ROCK, NOTHING, NOTHING, CRAG, NOTHING, ROCK, NOTHING, CRAG}},
    [HEATH] = {IN_THE_OPEN, 0.22f, {BUSH, ROCK, NOTHING, BUSH, OAK, NOTHING, BUSH, NOTHING, ROCK}},
    [OAKS] = {IN_THE_WOODS, 0.62f, {OAK, BUSH, MAPLE, NOTHING, OAK, NOTHING, BIRCH, NOTHING, OAK}},
    [BIRCHES] = {IN_THE_WOODS,
                 0.62f,
                 {BIRCH, NOTHING, POPLAR, BIRCH, BUSH, BIRCH, NOTHING, POPLAR, BIRCH}},
    [PINES] = {IN_THE_WOODS, 0.68f, {PINE, PINE, ROCK, NOTHING, PINE, PINE, PINE, PINE, NOTHING}},
    [ORCHARD] = {IN_THE_WOODS,
                 0.7f,
                 {CHERRY, NOTHING, CHERRY, POPLAR, CHERRY, NOTHING, CHERRY, BUSH, CHERRY}},
};

static uint32_t add_scene(workshop *shop, growth g, const uint32_t models[KINDS])
{
    const float bed = LEY_CELL_SIZE / 3, margin = 1;
    ley_scenery_rule rules[BEDS];
    uint32_t count = 0;
    for (int i = 0; i < BEDS; i++) {
        int kind = plantings[g].beds[i], column = i % 3, row = i / 3;
        if (kind == NOTHING)
            continue;
        vec3s corner =
            V3(bed * ((float)column - 1.5f) + margin, bed * ((float)row - 1.5f) + margin, 0);
        rules[count++] = (ley_scenery_rule){.model = models[kind],
                                            .base = frame_at(corner, 0),
                                            .frequency = plantings[g].chance,
                                            .displace_x = bed - 2 * margin,
                                            .displace_y = bed - 2 * margin,
                                            .min_scale = kinds[kind].min_scale,
                                            .max_scale = kinds[kind].max_scale,
                                            .max_rotation = 360,
                                            .min_slope = kinds[kind].steepest,
                                            .max_slope = 1.1f};
    }
    return ley_kit_add(shop, &(ley_scene_record){ley_kit_id(shop, LEY_ID_SCENE), rules, count});
}

ley_scene_type *ley_demo_make_woods(workshop *shop)
{
    uint32_t models[KINDS] = {0};
    for (int kind = OAK; kind < KINDS; kind++)
        models[kind] = make_kind(shop, kind);

    ley_scene_type *types = LEY_ARENA_NEW(&shop->arena, ley_scene_type, GROWTHS);
    for (growth g = 0; g < GROWTHS; g++) {
        types[g].ambience = plantings[g].ambience;
        if (plantings[g].chance > 0) {
            types[g].scenes = LEY_ARENA_NEW(&shop->arena, uint32_t, 1);
            types[g].scenes[types[g].scene_count++] = add_scene(shop, g, models);
        }
    }
    return types;
}
