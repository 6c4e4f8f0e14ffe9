/* Puts walls, windows and a roof around a design's rooms. */
#include "houses.h"
#include "effects.h"
#include "furniture.h"
#include "materials.h"

#include <string.h>

#define FOOTING (-0.5f)
#define WALL 0.4f
#define PANE 0.65f   /* from its middle */
#define CHIMNEY 1.3f /* above the ridge */

static float eaves_of(const design *d)
{
    return 0.3f + 3 * (float)d->storeys;
}

/* ---- Windows ---- */

enum { MOST_WINDOWS = 24 };

/* Each is on the outside of its wall, facing out. */
static size_t find_windows(const design *d, ley_frame found[MOST_WINDOWS])
{
    size_t count = 0;
    for (int storey = 0; storey < d->storeys; storey++) {
        float z = GROUND_FLOOR + STOREY * (float)storey + 1.6f;
        for (int bay = 0; bay < d->bays; bay++) {
            float x = d->width * ((float)(2 * bay + 1) / (float)d->bays - 1);
            if (bay != d->bays / 2 || storey > 0)
                found[count++] = frame_at(V3(x, -d->depth, z), 180);
            if (bay != d->bays / 2)
                found[count++] = frame_at(V3(x, d->depth, z), 0);
        }
        found[count++] = frame_at(V3(d->width, -d->depth / 2, z), 90);
        found[count++] = frame_at(V3(-d->width, -d->depth / 2, z), 270);
    }
    return count;
}

static float leaded_glass(spot at)
{
    float x = fabsf(at.u - 0.5f), y = fabsf(at.v - 0.5f);
    if (glm_max(x, y) > 0.41f || glm_min(x, y) < 0.03f)
        return 0;
    return 1.15f - 0.5f * at.v - 0.3f * at.u;
}

static void add_window(model *m, const paint *glass)
{
    m->paint = glass;
    ley_kit_panel(m, V3(0, 0.04f, 0), PANE, PANE);
    m->paint = &ley_demo_timber;
    ley_kit_box(m, V3(-0.75f, -0.01f, -0.75f), V3(0.75f, 0.14f, -PANE));
}

static uint32_t inner_window(workshop *shop)
{
    static const paint daylit = {leaded_glass, 64, .ramp = {0x2C1C10, 0x6C98D0, 0xB8DCFF}};
    model m = ley_kit_model(shop, NULL);
    add_window(&m, &daylit);
    return ley_demo_small_prop(&m, (ley_setup){0});
}

blueprint ley_demo_make_rooms(workshop *shop, const design *d)
{
    ley_frame windows[MOST_WINDOWS];
    size_t count = find_windows(d, windows);
    furnishing *all = LEY_ARENA_NEW(&shop->arena, furnishing, count + d->furniture_count);
    for (size_t i = 0; i < count; i++) {
        vec3s at = ley_frame_to_parent(windows[i], V3(0, -WALL - 0.01f, 0));
        all[i] =
            (furnishing){inner_window, at.x, at.y, at.z, ley_heading_of(windows[i].rotation) + 180};
    }
    memcpy(all + count, d->furniture, d->furniture_count * sizeof *all);
    return ley_kit_blueprint(shop, d->rooms, d->room_count, all, count + d->furniture_count);
}

/* ---- The shell ---- */

static float thatch(spot at)
{
    float course = 4 * at.v + 0.3f * ley_kit_noise(at, 24, 1);
    return 0.65f * ley_kit_noise(at, 64, 6) + 0.35f * (course - floorf(course));
}

static float louvres(spot at)
{
    return fabsf(at.u - 0.5f) > 0.36f ? 0.8f : 8 * at.v - floorf(8 * at.v);
}

static const paint ochre = {ley_demo_mottle, 64, 3, .ramp = {0xD8B068, 0xF4D898}};
static const paint rose = {ley_demo_mottle, 64, 3, .ramp = {0xD8A898, 0xF4D0C0}};
static const paint slate = {ley_demo_courses, 128, 2.4f, .ramp = {0x242C3C, 0x4C5C78, 0x8090A8}};
static const paint reeds = {thatch, 128, 3, .ramp = {0x6C5028, 0xB89450, 0xE0C478}};

typedef struct {
    const paint *walls, *roof;
    paint shutters;
} materials;

static const materials facings[FACINGS] = {
    [CREAM_AND_TILE] = {&ley_demo_plaster,
                        &ley_demo_roof_tiles,
                        {louvres, 32, .ramp = {0x24482C, 0x4C8454}}},
    [OCHRE_AND_SLATE] = {&ochre, &slate, {louvres, 32, .ramp = {0x582018, 0xA8483C}}},
    [ROSE_AND_TILE] = {&rose, &ley_demo_roof_tiles, {louvres, 32, .ramp = {0x706C60, 0xF0E8D8}}},
    [STONE_AND_THATCH] = {&ley_demo_stonework, &reeds, {louvres, 32, .ramp = {0x203C60, 0x4C80B8}}},
};

/* The pen's x runs along the wall and its y points out of it. */
static void add_framing(model *m, float eaves, float reach, int bays, bool has_door)
{
    const float half = 0.11f, proud = 0.07f;
    m->paint = &ley_demo_timber;
    for (int i = 0; i <= bays; i++) {
        float x = reach * (2 * (float)i / (float)bays - 1);
        ley_kit_box(m, V3(x - half, -half, 0), V3(x + half, half, eaves));
    }
    for (int i = 1; 3 * (float)i < eaves; i++)
        ley_kit_panel(m, V3(0, proud, 3 * (float)i + 0.15f), reach, 0.15f);
    m->paint = &ley_demo_stonework;
    float gap = has_door ? 1.1f : 0;
    ley_kit_box(m, V3(-reach, 0, FOOTING), V3(-gap, proud, 0.8f));
    ley_kit_box(m, V3(gap, 0, FOOTING), V3(reach, proud, 0.8f));
}

static void add_porch(model *m, const design *d, const materials *made_of)
{
    float front = -d->depth;
    m->paint = &ley_demo_paving;
    ley_kit_box(m, V3(-1.1f, front - 0.1f, FOOTING), V3(1.1f, front, GROUND_FLOOR));
    m->paint = &ley_demo_timber;
    ley_kit_box(m, V3(-1.1f, front - 0.1f, 0), V3(-0.9f, front, 2.6f));
    ley_kit_box(m, V3(0.9f, front - 0.1f, 0), V3(1.1f, front, 2.6f));
    ley_kit_box(m, V3(-1.1f, front - 0.1f, 2.6f), V3(1.1f, front, 2.8f));
    m->paint = made_of->roof;
    outline awning = {
        {V3(-1.5f, front, 3.6f), V3(-1.5f, front, 2.9f), V3(-1.5f, front - 1.1f, 2.9f)}, 3};
    if (d->storeys > 1)
        ley_kit_prism(m, &awning, V3(3, 0, 0));
}

/* The half of the house on the pen's south: one long wall, one gable and one side of the roof. */
static void add_half(model *m, const design *d, const materials *made_of, const outline *door)
{
    const float x = d->width, y = d->depth, eaves = eaves_of(d), ridge = d->ridge;
    const float overhang = 0.6f, edge = eaves - overhang * (ridge - eaves) / y, end = x + overhang;
    m->role = DRAWN | SOLID;
    m->paint = made_of->walls;
    outline wall = {{V3(-x, -y, FOOTING), V3(x, -y, FOOTING), V3(x, -y, eaves), V3(-x, -y, eaves)},
                    4};
    ley_kit_pierced(m, &wall, door, door ? 1 : 0);
    ley_kit_polygon(m, &(outline){{V3(x, -y, FOOTING), V3(x, y, FOOTING), V3(x, y, eaves),
                                   V3(x, 0, ridge), V3(x, -y, eaves)},
                                  5});
    m->role = SOLID;
    ley_kit_polygon(
        m, &(outline){{V3(-x, -y, eaves), V3(x, -y, eaves), V3(x, 0, ridge), V3(-x, 0, ridge)}, 4});
    m->role = DRAWN;
    m->paint = made_of->roof;
    outline slope = {{V3(-end, -y - overhang, edge), V3(end, -y - overhang, edge),
                      V3(end, 0, ridge), V3(-end, 0, ridge)},
                     4};
    ley_kit_prism(m, &slope, V3(0, 0, 0.25f));

    ley_frame pen = m->at;
    m->at = ley_frame_compose(pen, frame_at(V3(0, -y, 0), 180));
    add_framing(m, eaves, x, d->bays, door != NULL);
    m->at = ley_frame_compose(pen, frame_at(V3(x, 0, 0), 90));
    add_framing(m, eaves, y, 2, false);
    m->paint = &ley_demo_timber;
    ley_kit_panel(m, V3(0, 0.06f, (eaves + ridge) / 2), 0.11f, (ridge - eaves) / 2);
    ley_kit_panel(m, V3(0, 0.07f, (eaves + ridge) / 2), y / 2, 0.11f);
    m->at = pen;
}

uint32_t ley_demo_make_shell(workshop *shop, const design *d, facing f)
{
    static const paint lamplit = {leaded_glass, 64, .ramp = {0x30200F, 0xD88830, 0xFFE4A0},
                                  .glow = 0.75f};
    const materials *made_of = &facings[f];
    model m = ley_kit_model(shop, made_of->walls);
    outline doorway = ley_kit_entrance(d->rooms);
    m.role = DRAWN | DOORWAY;
    ley_kit_polygon(&m, &doorway);
    m.at = frame_at(GLMS_VEC3_ZERO, 180);
    add_half(&m, d, made_of, NULL);
    m.at = LEY_FRAME_IDENTITY;
    add_half(&m, d, made_of, &doorway);
    add_porch(&m, d, made_of);

    m.at.origin = V3(d->chimney.u, d->chimney.v, d->ridge);
    m.paint = &ley_demo_stonework;
    ley_kit_box(&m, V3(-0.55f, -0.55f, -1.9f), V3(0.55f, 0.55f, CHIMNEY));
    ley_frame windows[MOST_WINDOWS];
    for (size_t i = find_windows(d, windows); i-- > 0;) {
        m.at = windows[i];
        add_window(&m, &lamplit);
        m.paint = &made_of->shutters;
        ley_kit_panel(&m, V3(-PANE - 0.25f, 0.05f, 0), 0.25f, PANE);
        ley_kit_panel(&m, V3(PANE + 0.25f, 0.05f, 0), 0.25f, PANE);
    }
    return ley_kit_gfxobj(&m, 0);
}

static uint32_t chimney_pot(workshop *shop)
{
    model m = ley_kit_model(shop, &ley_demo_roof_tiles);
    m.sides = 6;
    LOFT(&m, {0, 0.26f, 0, 0}, {0.5f, 0.2f, 0, 0}, {.z = 0.3f});
    return ley_kit_prop(&m, (ley_setup){.default_script = ley_demo_smoke(shop, V3(0, 0, 0.6f))});
}

void ley_demo_raise_house(workshop *shop, const design *d, const blueprint *plan, ley_position at)
{
    ley_kit_build(shop, plan, at.cell, at.frame);
    at.frame.origin =
        ley_frame_to_parent(at.frame, V3(d->chimney.u, d->chimney.v, d->ridge + CHIMNEY));
    ley_kit_stand(shop, ley_kit_once(shop, chimney_pot), at);
}
