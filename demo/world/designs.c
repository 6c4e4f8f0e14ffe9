/* The rooms of each kind of house, and what stands in them. */
#include "furniture.h"
#include "houses.h"
#include "materials.h"

static void fit_beams(model *m, const room *r)
{
    const float spacing = 2.2f;
    m->role = DRAWN;
    m->paint = &ley_demo_timber;
    for (int i = (int)(r->low.x / spacing + 0.2f); (float)i * spacing < r->high.x - 0.5f; i++) {
        float x = spacing * (float)i;
        ley_kit_box(m, V3(x - 0.1f, r->low.y, r->high.z - 0.2f),
                    V3(x + 0.1f, r->high.y, r->high.z));
    }
}

/* They climb a storey along the frame's x, and the last is the landing. */
static void add_stairs(model *m, ley_frame foot, float width)
{
    enum { STEPS = 16 };
    const float tread = 0.32f, riser = STOREY / STEPS, length = 7.2f;
    m->at = ley_frame_compose(m->at, foot);
    for (int i = 1; i <= STEPS; i++) {
        float x = tread * (float)(i - 1), top = riser * (float)i;
        m->role = DRAWN | SOLID;
        m->paint = &ley_demo_planks;
        ley_kit_box(m, V3(x, 0, 0), V3(i < STEPS ? x + tread : length, width, top));
        m->role = DRAWN;
        m->paint = &ley_demo_timber;
        ley_kit_box(m, V3(x - 0.04f, 0, top - 0.05f), V3(x, width, top));
    }
}

static void fit_stairs_up(model *m, const room *r)
{
    add_stairs(m, frame_at(V3(-2.6f, r->low.y, r->low.z), 0), r->high.y - r->low.y);
}

static void fit_stairs_down(model *m, const room *r)
{
    add_stairs(m, frame_at(V3(r->low.x, 2.1f, r->low.z), 90), r->high.x - r->low.x);
}

static const decor homely = {&ley_demo_planks, &ley_demo_plaster, &ley_demo_planks};
static const decor humble = {&ley_demo_paving, &ley_demo_plaster, &ley_demo_planks};
static const decor vaulted = {&ley_demo_paving, &ley_demo_stonework, &ley_demo_planks};
static const decor door_frame = {&ley_demo_planks, &ley_demo_timber, &ley_demo_timber};

#define FRONT_DOOR(depth)                                                                          \
    {                                                                                              \
        {{-0.9f, -(depth), GROUND_FLOOR}}, {{0.9f, 0.4f - (depth), 2.6f}}, &door_frame,            \
            .entrance = true                                                                       \
    }

/* A hall, a stair and a bedroom. */
static const room house_rooms[] = {
    FRONT_DOOR(4),
    {{{-4.6f, -3.6f, GROUND_FLOOR}}, {{4.6f, 1.5f, 3.1f}}, &homely, .fit_out = fit_beams},
    {{{-4.4f, 1.5f, GROUND_FLOOR}}, {{-2.8f, 1.8f, 2.6f}}, .decor = &door_frame},
    {{{-4.6f, 1.8f, GROUND_FLOOR}}, {{4.6f, 3.6f, 6.1f}}, &homely, .fit_out = fit_stairs_up},
    {{{2.8f, 1.5f, UPPER_FLOOR}}, {{4.4f, 1.8f, 5.8f}}, .decor = &door_frame},
    {{{-4.6f, -3.6f, UPPER_FLOOR}}, {{4.6f, 1.5f, 6.1f}}, &homely, .fit_out = fit_beams},
};

static const furnishing house_furniture[] = {
    {ley_demo_table, 3, -1.6f, GROUND_FLOOR, 0},
    {ley_demo_stool, 2, -1.2f, GROUND_FLOOR, 0},
    {ley_demo_stool, 4, -2, GROUND_FLOOR, 0},
    {ley_demo_hearth, 3.1f, 1.49f, GROUND_FLOOR, 180},
    {ley_demo_rug, -0.6f, -1, GROUND_FLOOR, 0},
    {ley_demo_barrel, -4, -3, GROUND_FLOOR, 0},
    {ley_demo_sconce, -1, 1.45f, 2, 180},
    {ley_demo_sconce, -1, 3.55f, 4.2f, 180},
    {ley_demo_bed, -3.4f, -2.3f, UPPER_FLOOR, 0},
    {ley_demo_bookcase, -2.4f, 1.49f, UPPER_FLOOR, 180},
    {ley_demo_rug, 0, -1.2f, UPPER_FLOOR, 0},
    {ley_demo_sconce, 0, 1.45f, 5.1f, 180},
};

static const room cottage_rooms[] = {
    FRONT_DOOR(3.6f),
    {{{-4.2f, -3.2f, GROUND_FLOOR}}, {{4.2f, 3.2f, 3.1f}}, &humble, .fit_out = fit_beams},
};

static const furnishing cottage_furniture[] = {
    {ley_demo_hearth, -4.19f, 1, GROUND_FLOOR, 90},
    {ley_demo_rug, -1.6f, 0.8f, GROUND_FLOOR, 90},
    {ley_demo_stool, -2.4f, -0.6f, GROUND_FLOOR, 0},
    {ley_demo_bookcase, 0, 3.19f, GROUND_FLOOR, 180},
    {ley_demo_bed, 3.3f, 1.9f, GROUND_FLOOR, 180},
    {ley_demo_table, 2.8f, -2.2f, GROUND_FLOOR, 90},
    {ley_demo_barrel, -3.6f, -2.6f, GROUND_FLOOR, 0},
    {ley_demo_sconce, 4.15f, 0, 2, 270},
};

/* A lofty taproom, and a stair down to a cellar that lies under the land. */
static const room inn_rooms[] = {
    FRONT_DOOR(5.5f),
    {{{-6.6f, -5.1f, GROUND_FLOOR}}, {{4.3f, 5.1f, 6.1f}}, &homely, .fit_out = fit_beams},
    {{{4.3f, -4.9f, GROUND_FLOOR}}, {{4.6f, -3.3f, 2.6f}}, .decor = &door_frame},
    {{{4.6f, -5.1f, CELLAR_FLOOR}}, {{6.6f, 5.1f, 6.1f}}, &vaulted, .fit_out = fit_stairs_down},
    {{{4.3f, 3.3f, CELLAR_FLOOR}}, {{4.6f, 4.9f, -0.6f}}, &door_frame, .sealed = true},
    {{{-6.6f, -5.1f, CELLAR_FLOOR}},
     {{4.3f, 5.1f, -0.3f}},
     &vaulted,
     .sealed = true,
     .fit_out = fit_beams},
};

static const furnishing inn_furniture[] = {
    {ley_demo_counter, 1.6f, 2.6f, GROUND_FLOOR, 180},
    {ley_demo_stool, 0.4f, 1.8f, GROUND_FLOOR, 0},
    {ley_demo_stool, 2.6f, 1.8f, GROUND_FLOOR, 0},
    {ley_demo_cask, -1.2f, 4.1f, GROUND_FLOOR, 180},
    {ley_demo_barrel, 3.7f, 4.5f, GROUND_FLOOR, 0},
    {ley_demo_hearth, -6.59f, 1.5f, GROUND_FLOOR, 90},
    {ley_demo_rug, -4, 1.5f, GROUND_FLOOR, 90},
    {ley_demo_table, -4.4f, -2.8f, GROUND_FLOOR, 90},
    {ley_demo_stool, -4.9f, -1.8f, GROUND_FLOOR, 0},
    {ley_demo_stool, -3.8f, -3.8f, GROUND_FLOOR, 0},
    {ley_demo_table, 3.2f, -0.9f, GROUND_FLOOR, 0},
    {ley_demo_stool, 2.2f, -0.6f, GROUND_FLOOR, 0},
    {ley_demo_banner, 0, 5.09f, 4, 180},
    {ley_demo_banner, -6.59f, 1.5f, 4.5f, 90},
    {ley_demo_chandelier, -1.1f, 0, 6.05f, 0},
    {ley_demo_sconce, 6.55f, 3, -0.9f, 270},

    {ley_demo_cask, -5.5f, 3.6f, CELLAR_FLOOR, 90},
    {ley_demo_cask, -5.5f, 1.5f, CELLAR_FLOOR, 90},
    {ley_demo_cask, -5.5f, -0.6f, CELLAR_FLOOR, 90},
    {ley_demo_barrel, -5.8f, -4.3f, CELLAR_FLOOR, 0},
    {ley_demo_barrel, -4.8f, -4.4f, CELLAR_FLOOR, 0},
    {ley_demo_barrel, -5.6f, -3.3f, CELLAR_FLOOR, 0},
    {ley_demo_crate, 0.5f, -4.4f, CELLAR_FLOOR, 10},
    {ley_demo_crate, 1.6f, -4.4f, CELLAR_FLOOR, 0},
    {ley_demo_crate, 1.1f, -4.4f, CELLAR_FLOOR + 0.9f, 25},
    {ley_demo_table, 3.3f, -1.5f, CELLAR_FLOOR, 0},
    {ley_demo_sconce, -2, -5.05f, -1.4f, 0},
    {ley_demo_sconce, -2, 5.05f, -1.4f, 180},
};

const design ley_demo_designs[HOUSE_KINDS] = {
    [TOWN_HOUSE] = {5, 4, 3, 2, 9.9f, {3.15f, 0.95f}, ALL(house_rooms), ALL(house_furniture)},
    [COTTAGE] = {4.6f, 3.6f, 3, 1, 6.8f, {-3.7f, 1}, ALL(cottage_rooms), ALL(cottage_furniture)},
    [INN] = {7, 5.5f, 5, 2, 11, {-6, 1.5f}, ALL(inn_rooms), ALL(inn_furniture)},
};
