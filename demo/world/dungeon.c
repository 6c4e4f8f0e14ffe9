/* The Undercroft: a gatehouse, a corridor that slopes down, a pillared hall, and a den. */
#include "materials.h"
#include "subjects.h"

/* Sealed cells are lit very dimly, so the stone glows a little. */
static const paint walls = {ley_demo_masonry, 128, 3, .ramp = {0x34322E, 0x7E7A70, 0xA8A090},
                            .glow = 0.3f};
static const paint flags = {ley_demo_flagstones, 128, 4, .ramp = {0x2A2824, 0x6E6A60, 0x968E7C},
                            .glow = 0.3f};
static const paint moss = {ley_demo_flagstones, 128, 3, .ramp = {0x22301C, 0x4E6C3C, 0x8A9468},
                           .glow = 0.3f};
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
};

/* Like retail's dungeons, it lies south of its landblock's square. */
const interior ley_demo_dungeon = {
    DUNGEON_BLOCK, {{30, -70, 0}}, LEY_ID_FIRST_ENV_CELL, ALL(rooms)};

static uint32_t pillar(workshop *shop)
{
    model m = ley_kit_model(shop, &walls);
    m.sides = 10;
    LOFT(&m, {0, 0.85f, 0, 0}, {0.5f, 0.85f, 0, 0}, {0.7f, 0.65f, 0, 0}, {6, 0.6f, 0, 0},
         {7, 1.2f, 0, 0});
    return ley_kit_prop(&m, (ley_setup){CYLINDER(0.8f, 7)});
}

void ley_demo_make_dungeon(workshop *shop)
{
    uint32_t column = pillar(shop), sconce = ley_demo_make_sconce(shop);
    const ley_static_object furniture[] = {
        {column, frame_at(V3(-4.5f, 40, DEEP), 0)},
        {column, frame_at(V3(4.5f, 40, DEEP), 0)},
        {column, frame_at(V3(-4.5f, 48, DEEP), 0)},
        {column, frame_at(V3(4.5f, 48, DEEP), 0)},
        {sconce, frame_at(V3(-2.6f, 11.95f, 2.2f), 180)},
        {sconce, frame_at(V3(2.6f, 11.95f, 2.2f), 180)},
        {sconce, frame_at(V3(-1.45f, 19, 2.2f), 90)},
        {sconce, frame_at(V3(1.45f, 33, DEEP + 2.2f), 270)},
        {sconce, frame_at(V3(0, 52.95f, DEEP + 2.6f), 180)},
        {sconce, frame_at(V3(-8.95f, 44, DEEP + 2.6f), 90)},
        {sconce, frame_at(V3(8.95f, 46.5f, DEEP + 2.6f), 270)},
        {sconce, frame_at(V3(30.95f, 44, DEEP + 2.2f), 270)},
    };
    ley_kit_interior(shop, &ley_demo_dungeon, ALL(furniture));
    /* ACE knows a dungeon by its land, which is all at height 0. */
    ley_dat_writer_add(shop->files[LEY_DAT_CELL],
                       &(ley_landblock){DUNGEON_BLOCK | LEY_ID_LANDBLOCK, .has_info = true});
}
