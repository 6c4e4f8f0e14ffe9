/* The set's Region. */
#include "set.h"

enum { DAY_GROUPS = 20, SECOND_DAYS_GROUP = 19 }; /* the first day's is 10 */

static const ley_sky_keyframe bright = {.ambient_brightness = 1,
                                        .ambient_color = 0xFFFFFF,
                                        .fog_near = 200,
                                        .fog_far = 400,
                                        .fog_color = FOG,
                                        .fog_mode = 1};

/* Each has its own hours, so that a test sees only what it is about. */
static ley_sky_object sky_objects[] = {
    {.model = 0},
    {0.1f, 0.2f, .end_angle = 60, .model = SKY_CARD},
    {0.25f, 0.35f, .model = SKY_CARD},
    {0.25f, 0.35f, .model = SKY_PAINT},
    {0.65f, 0.75f, .model = SKY_CARD},
    {0.65f, 0.75f, .model = SKY_PAINT},
    {0.84f, 0.86f, .scroll_u = 0.01f, .model = SKY_CARD},
    {0.90f, 0.92f, .model = DEEP_PAINT, .properties = LEY_SKY_AFTER_LAND | LEY_SKY_WEATHER},
    {0.94f, 0.96f, .model = DEEP_PAINT},
};

static ley_sky_keyframe changing(float begin, ley_sky_change *change)
{
    ley_sky_keyframe keyframe = bright;
    keyframe.begin = begin;
    keyframe.changes = change;
    keyframe.change_count = 1;
    return keyframe;
}

static ley_sky_keyframe red_sun(void)
{
    ley_sky_keyframe red = bright;
    red.begin = 0.5f;
    red.ambient_brightness = 0.25f;
    red.sun_brightness = 0.5f;
    red.sun_heading = 180;
    red.sun_pitch = 30;
    red.sun_color = 0xFF0000;
    return red;
}

static ley_texture_merge land_art(void)
{
    static ley_land_texture textures[] = {
        {LEY_TERRAIN_ROAD, ROAD_TEXTURE, .tiling = 2},
        {0, CARD_TEXTURE, .tiling = 1},
        {1, SAND_TEXTURE, .tiling = 1},
        {4, SLATE_TEXTURE, .tiling = 2},
        {3, CLAY_TEXTURE, .tiling = 2},
        {2, MOSS_TEXTURE, .tiling = 2},
        {5, SAND_TEXTURE, .tiling = 2},
    };
    static ley_land_mask masks[] = {{9, SIDE_MASK}, {10, DIAGONAL_MASK}, {8, CORNER_MASK}};
    return (ley_texture_merge){32,    &masks[2], 1,        &masks[0],          1,
                               masks, 3,         textures, LEY_COUNT(textures)};
}

void add_region(ley_dat_writer *dat)
{
    ley_sky_keyframe plain[] = {bright, red_sun()};
    ley_sky_keyframe eventful[] = {
        bright,
        changing(0.5f, &(ley_sky_change){0, SKY_CARD, .heading = 90}),
        changing(0.6f,
                 &(ley_sky_change){5, .transparency = 40, .luminosity = 20, .brightness = 10}),
        changing(0.8f,
                 &(ley_sky_change){5, .transparency = 60, .luminosity = 40, .brightness = 30}),
    };
    ley_day_group groups[DAY_GROUPS];
    for (int i = 0; i < DAY_GROUPS; i++)
        groups[i] = (ley_day_group){.keyframes = plain, .keyframe_count = LEY_COUNT(plain)};
    groups[SECOND_DAYS_GROUP] = (ley_day_group){.objects = sky_objects,
                                                .object_count = LEY_COUNT(sky_objects),
                                                .keyframes = eventful,
                                                .keyframe_count = LEY_COUNT(eventful)};
    ley_terrain_type types[6] = {[5] = {.scene_types = &(uint32_t){0}, .scene_type_count = 1}};
    ley_region region = {
        .id = LEY_ID_REGION,
        .land = {255, 255, 24, 8, 1, 200, 1000, 5, {0}},
        .calendar = {.day_length = DAY_LENGTH, .days_per_year = 360},
        .day_groups = groups,
        .day_group_count = DAY_GROUPS,
        .scene_types = &(ley_scene_type){-1, &(uint32_t){LEY_ID_SCENE}, 1},
        .scene_type_count = 1,
        .terrain_types = types,
        .terrain_type_count = LEY_COUNT(types),
        .merge = land_art(),
    };
    for (int i = 0; i < LEY_LAND_HEIGHTS; i++)
        region.land.heights[i] = 2 * (float)i;
    ley_dat_writer_add(dat, &region);
}
