/* The Undercroft: a gatehouse, a corridor that slopes down, and a pillared hall with a den to its
 * east and a grotto to its west. */
#include "effects.h"
#include "furniture.h"
#include "materials.h"
#include "subjects.h"

static const paint walls = {ley_demo_masonry, 128, 3, .ramp = {0x3C3A36, 0x8E8A80, 0xC0B8A8}};
static const paint flags = {ley_demo_flagstones, 128, 4, .ramp = {0x32302C, 0x827E72, 0xB0A894}};
static const paint moss = {ley_demo_flagstones, 128, 3, .ramp = {0x22301C, 0x5A7C48, 0x9CA878}};
static const decor built = {&flags, &walls, &walls}, damp = {&moss, &walls, &moss};

#define DEEP (-4.0f)

static const room rooms[] = {
    {{{-6, 0, 0}}, {{6, 12, 5}}, .decor = &built},
    {{{-1.5f, 12, 0}}, {{1.5f, 20, 3.5f}}, .decor = &built},
    {{{-1.5f, 20, 0}}, {{1.5f, 32, 3.5f}}, &built, .rise = DEEP},
    {{{-1.5f, 32, DEEP}}, {{1.5f, 35, DEEP + 3.5f}}, .decor = &built},
    {{{-9, 35, DEEP}}, {{9, 53, DEEP + 7}}, .decor = &built},
    {{{9, 42.5f, DEEP}}, {{21, 45.5f, DEEP + 3.5f}}, .decor = &damp},
    {{{21, 39, DEEP}}, {{31, 49, DEEP + 4.5f}}, .decor = &damp},
    {{{-17, 46.5f, DEEP}}, {{-9, 49.5f, DEEP + 3.5f}}, .decor = &built},
    {{{-29, 42, DEEP}}, {{-17, 54, DEEP + 6}}, .decor = &built},
};

/* Like retail's dungeons, it lies south of its landblock's square. */
const interior ley_demo_dungeon = {
    DUNGEON_BLOCK, {{30, -70, 0}}, LEY_ID_FIRST_ENV_CELL, ALL(rooms), 0};

static uint32_t pillar(workshop *shop)
{
    model m = ley_kit_model(shop, &walls);
    m.sides = 10;
    LOFT(&m, {0, 0.85f, 0, 0}, {0.5f, 0.85f, 0, 0}, {0.7f, 0.65f, 0, 0}, {3, 0.62f, 0, 0},
         {6, 0.6f, 0, 0}, {7, 1.2f, 0, 0});
    return ley_kit_prop(&m, (ley_setup){CYLINDER(0.8f, 7)});
}

static uint32_t crystals(workshop *shop)
{
    static const paint glass = {ley_demo_grain, 32, .ramp = {0x2860D0, 0x58C0F8, 0xD8F8FF},
                                .glow = 0.55f};
    model m = ley_kit_model(shop, &glass);
    m.sides = 5;
    m.rough = 0.05f;
    for (int i = 0; i < 9; i++) {
        float length = 2.8f - 0.22f * (float)i;
        m.at.rotation = ley_kit_turn(6.5f * (float)i, 0, 137.5f * (float)i);
        LOFT(&m, {0, 0.22f, 0, 0}, {0.8f * length, 0.1f * length, 0, 0}, {.z = length});
    }
    return ley_kit_prop(
        &m, (ley_setup){CYLINDER(0.8f, 2.5f), LIGHT(V3(0, 0, 3), 0x3878D8, 8),
                        .default_script = ley_demo_sparkle(shop, V3(0, 0, 0.5f), 1.2f)});
}

static const furnishing furniture[] = {
    {ley_demo_sconce, -2.6f, 11.95f, 2.2f, 180},
    {ley_demo_sconce, 2.6f, 11.95f, 2.2f, 180},
    {ley_demo_sconce, 5.95f, 3, 2.2f, 270},
    {ley_demo_banner, -4.5f, 11.99f, 3, 180},
    {ley_demo_banner, 4.5f, 11.99f, 3, 180},
    {ley_demo_crate, 5.2f, 0.8f, 0, 10},
    {ley_demo_barrel, 4.1f, 0.7f, 0, 0},
    {ley_demo_sconce, -1.45f, 19, 2.2f, 90},
    {ley_demo_sconce, 1.45f, 26, 0.2f, 270},
    {ley_demo_sconce, -1.45f, 33, DEEP + 2.2f, 90},

    {pillar, -4.5f, 40, DEEP, 0},
    {pillar, 4.5f, 40, DEEP, 0},
    {pillar, -4.5f, 48, DEEP, 0},
    {pillar, 4.5f, 48, DEEP, 0},
    {ley_demo_brazier, -2.6f, 51.2f, DEEP, 0},
    {ley_demo_brazier, 2.6f, 51.2f, DEEP, 0},
    {ley_demo_banner, 0, 52.99f, DEEP + 3.2f, 180},
    {ley_demo_sconce, -8.95f, 41, DEEP + 2.6f, 90},
    {ley_demo_sconce, 8.95f, 41, DEEP + 2.6f, 270},
    {ley_demo_sconce, 8.95f, 47, DEEP + 2.6f, 270},

    {ley_demo_sconce, 16, 45.45f, DEEP + 2.2f, 180},
    {ley_demo_sconce, 30.95f, 44, DEEP + 2.2f, 270},
    {ley_demo_sconce, -12, 49.45f, DEEP + 2.2f, 180},
    {crystals, -25.5f, 48, DEEP, 0},
    {crystals, -21, 52.5f, DEEP, 140},
};

void ley_demo_dig(workshop *shop, const interior *inside, const furnishing *things, size_t count)
{
    blueprint plan = ley_kit_blueprint(shop, inside->rooms, inside->room_count, things, count);
    ley_kit_build(shop, &plan, inside->block, frame_at(inside->origin, 0));
    /* ACE knows a dungeon by its land, which is all at height 0. */
    ley_dat_writer_add(shop->files[LEY_DAT_CELL],
                       &(ley_landblock){inside->block | LEY_ID_LANDBLOCK, .has_info = true});
}

void ley_demo_make_dungeon(workshop *shop)
{
    ley_demo_dig(shop, &ley_demo_dungeon, ALL(furniture));
}
