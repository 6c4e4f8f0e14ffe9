/* The Region record, with retail's measures and calendar. */
#include "subjects.h"

#include <leyline/known_ids.h>

enum { TERRAIN_TYPES = 32 };

float ley_demo_land_height(int index)
{
    if (index <= 200)
        return 2 * (float)index;
    if (index <= 240)
        return 400 + 4 * (float)(index - 200);
    if (index <= 250)
        return 560 + 8 * (float)(index - 240);
    return index <= 254 ? 640 + 10 * (float)(index - 250) : 700;
}

void ley_demo_make_region(workshop *shop)
{
    uint32_t growths[GROWTHS];
    for (uint32_t i = 0; i < GROWTHS; i++)
        growths[i] = i;
    static const uint32_t on_maps[TERRAIN_TYPES] = {
        [LAND_ROCK] = 0x8C887C,  [LAND_GRASS] = 0x78A048,    [LAND_MEADOW] = 0x90A050,
        [LAND_SAND] = 0xE2CE9C,  [LAND_SHALLOWS] = 0x68B0C0, [LAND_SEA] = 0x3C78A0,
        [LAND_FOREST] = 0x446C34};
    ley_terrain_type types[TERRAIN_TYPES];
    for (size_t i = 0; i < TERRAIN_TYPES; i++)
        types[i] = (ley_terrain_type){LEY_TEXT("Land"), 0xFF000000u | on_maps[i], ALL(growths)};

    ley_time_of_day times[] = {{0, true, LEY_TEXT("Night")},
                               {0.2f, false, LEY_TEXT("Morning")},
                               {0.52f, false, LEY_TEXT("Afternoon")},
                               {0.84f, true, LEY_TEXT("Evening")}};
    ley_region region = {
        .id = LEY_ID_REGION,
        .number = 1,
        .version = 3,
        .name = LEY_TEXT("Larkhaven"),
        .land = {LEY_WORLD_BLOCKS, LEY_WORLD_BLOCKS, LEY_CELL_SIZE, LEY_BLOCK_CELLS,
                 .vertices_per_cell = 1, .max_object_height = 200, .sky_height = 1000,
                 .road_width = 5},
        .calendar = {.zero_time = 3600,
                     .zero_year = 10,
                     .day_length = 7620,
                     .days_per_year = 360,
                     .year_name = LEY_TEXT("Year"),
                     .times_of_day = ALL(times),
                     .weekdays = &LEY_TEXT("Larkday"),
                     .weekday_count = 1,
                     .seasons = &(ley_season){.name = LEY_TEXT("Summer")},
                     .season_count = 1},
        .sky_tick = 1,
        .light_tick = 15,
        .day_group_count = WEATHERS,
        .ambience_count = AMBIENCES,
        .scene_type_count = GROWTHS,
        .terrain_types = types,
        .terrain_type_count = TERRAIN_TYPES,
        .extras = {.version = 1, .game_map = LEY_ID_WORLD_MAP},
    };
    region.day_groups = ley_demo_make_sky(shop);
    region.ambiences = ley_demo_make_ambiences(shop);
    region.scene_types = ley_demo_make_woods(shop);
    region.merge = ley_demo_make_ground(shop);
    for (int i = 0; i < LEY_LAND_HEIGHTS; i++)
        region.land.heights[i] = ley_demo_land_height(i);
    ley_kit_add(shop, &region);
}
