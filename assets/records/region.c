#include "layout.h"

enum {
    HAS_SOUND = 0x1,
    HAS_SCENES = 0x2,
    HAS_TERRAIN = 0xC, /* always set in retail, and ignored: the terrain is always there */
    HAS_SKY = 0x10,
    HAS_EXTRAS = 0x200,
};

/* Retail reaches 700. Near this, a float is coarser than a millimetre. */
#define MAX_HEIGHT 10000.0f

static void measures_layout(ley_codec *c, ley_land_measures *land)
{
    ley_u32(c, "blocks_long", &land->blocks_long);
    ley_u32(c, "blocks_wide", &land->blocks_wide);
    ley_dat_float(c, "cell_size", &land->cell_size);
    ley_u32(c, "block_cells", &land->block_cells);
    ley_u32(c, "vertices_per_cell", &land->vertices_per_cell);
    ley_dat_float(c, "max_object_height", &land->max_object_height);
    ley_dat_float(c, "sky_height", &land->sky_height);
    ley_dat_float(c, "road_width", &land->road_width);
    for (int i = 0; i < LEY_LAND_HEIGHTS; i++) {
        ley_dat_float(c, "height", &land->heights[i]);
        if (fabsf(land->heights[i]) > MAX_HEIGHT)
            ley_codec_fail(c, "height", "the land is impossibly high or low");
    }
}

static void time_of_day_layout(ley_codec *c, ley_time_of_day *time)
{
    ley_dat_float(c, "begin", &time->begin);
    ley_dat_bool(c, "is_night", &time->is_night);
    ley_dat_string(c, "name", &time->name);
}

static void season_layout(ley_codec *c, ley_season *season)
{
    ley_u32(c, "first_day", &season->first_day);
    ley_dat_string(c, "name", &season->name);
}

static void calendar_layout(ley_codec *c, ley_calendar *calendar)
{
    ley_dat_double(c, "zero_time", &calendar->zero_time);
    ley_u32(c, "zero_year", &calendar->zero_year);
    ley_dat_float(c, "day_length", &calendar->day_length);
    ley_u32(c, "days_per_year", &calendar->days_per_year);
    ley_dat_string(c, "year_name", &calendar->year_name);
    DAT_LIST(c, ley_dat_count, "times_of_day", calendar->times_of_day, calendar->time_of_day_count,
             time_of_day_layout);
    DAT_VALUES(c, ley_dat_count, "weekdays", calendar->weekdays, calendar->weekday_count,
               ley_dat_string);
    DAT_LIST(c, ley_dat_count, "seasons", calendar->seasons, calendar->season_count, season_layout);
}

static void sky_object_layout(ley_codec *c, ley_sky_object *object)
{
    ley_dat_float(c, "begin", &object->begin);
    ley_dat_float(c, "end", &object->end);
    ley_dat_float(c, "begin_angle", &object->begin_angle);
    ley_dat_float(c, "end_angle", &object->end_angle);
    ley_dat_float(c, "scroll_u", &object->scroll_u);
    ley_dat_float(c, "scroll_v", &object->scroll_v);
    ley_dat_reference(c, "model", &object->model);
    ley_dat_reference(c, "script", &object->script);
    ley_hex32(c, "properties", &object->properties);
}

static void sky_change_layout(ley_codec *c, ley_sky_change *change)
{
    ley_u32(c, "object", &change->object);
    ley_dat_reference(c, "model", &change->model);
    ley_dat_float(c, "heading", &change->heading);
    ley_dat_float(c, "transparency", &change->transparency);
    ley_dat_float(c, "luminosity", &change->luminosity);
    ley_dat_float(c, "brightness", &change->brightness);
}

static void keyframe_layout(ley_codec *c, ley_sky_keyframe *keyframe)
{
    ley_dat_float(c, "begin", &keyframe->begin);
    ley_dat_float(c, "sun_brightness", &keyframe->sun_brightness);
    ley_dat_float(c, "sun_heading", &keyframe->sun_heading);
    ley_dat_float(c, "sun_pitch", &keyframe->sun_pitch);
    ley_hex32(c, "sun_color", &keyframe->sun_color);
    ley_dat_float(c, "ambient_brightness", &keyframe->ambient_brightness);
    ley_hex32(c, "ambient_color", &keyframe->ambient_color);
    ley_dat_float(c, "fog_near", &keyframe->fog_near);
    ley_dat_float(c, "fog_far", &keyframe->fog_far);
    ley_hex32(c, "fog_color", &keyframe->fog_color);
    ley_u32(c, "fog_mode", &keyframe->fog_mode);
    DAT_LIST(c, ley_dat_count, "changes", keyframe->changes, keyframe->change_count,
             sky_change_layout);
}

static void day_group_layout(ley_codec *c, ley_day_group *day)
{
    ley_dat_float(c, "chance", &day->chance);
    ley_dat_string(c, "name", &day->name);
    DAT_LIST(c, ley_dat_count, "objects", day->objects, day->object_count, sky_object_layout);
    DAT_LIST(c, ley_dat_count, "keyframes", day->keyframes, day->keyframe_count, keyframe_layout);
}

static void ambient_sound_layout(ley_codec *c, ley_ambient_sound *sound)
{
    ley_u32(c, "sound_type", &sound->sound_type);
    ley_dat_float(c, "volume", &sound->volume);
    ley_dat_float(c, "chance", &sound->chance);
    ley_dat_float(c, "min_interval", &sound->min_interval);
    ley_dat_float(c, "max_interval", &sound->max_interval);
}

static void ambience_layout(ley_codec *c, ley_ambience *ambience)
{
    ley_dat_reference(c, "sound_table", &ambience->sound_table);
    DAT_LIST(c, ley_dat_count, "sounds", ambience->sounds, ambience->sound_count,
             ambient_sound_layout);
}

static void scene_type_layout(ley_codec *c, ley_scene_type *type)
{
    ley_i32(c, "ambience", &type->ambience);
    DAT_VALUES(c, ley_dat_count, "scenes", type->scenes, type->scene_count, ley_dat_reference);
}

static void terrain_type_layout(ley_codec *c, ley_terrain_type *type)
{
    ley_dat_string(c, "name", &type->name);
    ley_hex32(c, "color", &type->color);
    DAT_VALUES(c, ley_dat_count, "scene_types", type->scene_types, type->scene_type_count, ley_u32);
}

static void mask_layout(ley_codec *c, ley_land_mask *mask)
{
    ley_u32(c, "corners", &mask->corners);
    ley_dat_reference(c, "texture", &mask->texture);
}

static void texture_layout(ley_codec *c, ley_land_texture *texture)
{
    ley_u32(c, "type", &texture->type);
    ley_dat_reference(c, "texture", &texture->texture);
    ley_u32(c, "tiling", &texture->tiling);
    ley_u32(c, "max_brightness", &texture->max_brightness);
    ley_u32(c, "min_brightness", &texture->min_brightness);
    ley_u32(c, "max_saturation", &texture->max_saturation);
    ley_u32(c, "min_saturation", &texture->min_saturation);
    ley_u32(c, "max_hue", &texture->max_hue);
    ley_u32(c, "min_hue", &texture->min_hue);
    ley_u32(c, "detail_tiling", &texture->detail_tiling);
    ley_hex32(c, "detail_texture", &texture->detail_texture);
}

static void merge_layout(ley_codec *c, ley_texture_merge *merge)
{
    bool shifts_palettes = false;
    ley_dat_bool(c, NULL, &shifts_palettes);
    if (shifts_palettes)
        ley_codec_fail(c, NULL, "the land is painted by shifting palettes, which is not supported");
    ley_u32(c, "size", &merge->size);
    DAT_LIST(c, ley_dat_count, "corner_masks", merge->corner_masks, merge->corner_mask_count,
             mask_layout);
    DAT_LIST(c, ley_dat_count, "side_masks", merge->side_masks, merge->side_mask_count,
             mask_layout);
    DAT_LIST(c, ley_dat_count, "road_masks", merge->road_masks, merge->road_mask_count,
             mask_layout);
    DAT_LIST(c, ley_dat_count, "textures", merge->textures, merge->texture_count, texture_layout);
}

static void extras_layout(ley_codec *c, ley_region_extras *extras)
{
    ley_u32(c, "extras_version", &extras->version);
    ley_dat_reference(c, "game_map", &extras->game_map);
    ley_hex32(c, "test_map", &extras->test_map);
    ley_u32(c, "test_map_size", &extras->test_map_size);
    ley_hex32(c, "clear_cell", &extras->clear_cell);
    ley_hex32(c, "clear_monster", &extras->clear_monster);
}

static void layout(ley_codec *c, void *record)
{
    ley_region *region = record;
    ley_u32(c, "number", &region->number);
    ley_u32(c, "version", &region->version);
    ley_dat_string(c, "name", &region->name);
    measures_layout(c, &region->land);
    calendar_layout(c, &region->calendar);

    uint32_t parts =
        HAS_SOUND | HAS_SCENES | HAS_TERRAIN | HAS_SKY | (region->extras.version ? HAS_EXTRAS : 0u);
    ley_hex32(c, "parts", &parts);
    if (parts & HAS_SKY) {
        ley_dat_double(c, "sky_tick", &region->sky_tick);
        ley_dat_double(c, "light_tick", &region->light_tick);
        DAT_LIST(c, ley_dat_count, "day_groups", region->day_groups, region->day_group_count,
                 day_group_layout);
    }
    if (parts & HAS_SOUND)
        DAT_LIST(c, ley_dat_count, "ambiences", region->ambiences, region->ambience_count,
                 ambience_layout);
    if (parts & HAS_SCENES)
        DAT_LIST(c, ley_dat_count, "scene_types", region->scene_types, region->scene_type_count,
                 scene_type_layout);
    DAT_LIST(c, ley_dat_count, "terrain_types", region->terrain_types, region->terrain_type_count,
             terrain_type_layout);
    merge_layout(c, &region->merge);
    if (parts & HAS_EXTRAS)
        extras_layout(c, &region->extras);
}

const ley_record_type ley_region_type = {"Region", sizeof(ley_region), layout};
