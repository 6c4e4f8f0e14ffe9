/* The Region: the one record that describes the whole outdoors. See records.h for what holds for
 * all records. Times of day are fractions of a day. */
#pragma once

#include <leyline/text.h>
#include <stdbool.h>

#define LEY_LAND_HEIGHTS 256

/* Each comment gives retail's value. Only the heights can differ: the rest is built into clients
 * and servers alike. */
typedef struct {
    uint32_t blocks_long, blocks_wide; /* 255 */
    float cell_size;                   /* 24 */
    uint32_t block_cells;              /* 8 */
    uint32_t vertices_per_cell;        /* 1 */
    float max_object_height;           /* 200 */
    float sky_height;                  /* 1000 */
    float road_width;                  /* 5 */
    float heights[LEY_LAND_HEIGHTS];
} ley_land_measures;

typedef struct {
    float begin;
    bool is_night;
    ley_text name;
} ley_time_of_day;

typedef struct {
    uint32_t first_day;
    ley_text name;
} ley_season;

/* Each comment gives retail's value. Any of the numbers can be 0. */
typedef struct {
    double zero_time;       /* 3600: added to the server's clock */
    uint32_t zero_year;     /* 10 */
    float day_length;       /* 7620 */
    uint32_t days_per_year; /* 360 */
    ley_text year_name;
    ley_time_of_day *times_of_day;
    uint32_t time_of_day_count;
    ley_text *weekdays;
    uint32_t weekday_count;
    ley_season *seasons;
    uint32_t season_count;
} ley_calendar;

enum { LEY_SKY_AFTER_LAND = 1, LEY_SKY_WEATHER = 4, LEY_SKY_NOT_LOWERED = 8 };

typedef struct {
    float begin, end; /* when it shows; always, if they are equal */
    float begin_angle, end_angle;
    float scroll_u, scroll_v; /* a second */
    uint32_t model, script;
    uint32_t properties;
} ley_sky_object;

/* What a keyframe changes about a sky object. */
typedef struct {
    uint32_t object; /* index into the day's objects; not checked */
    uint32_t model;
    float heading;
    float transparency, luminosity, brightness; /* percentages */
} ley_sky_change;

typedef struct {
    float begin;
    float sun_brightness, sun_heading, sun_pitch;
    uint32_t sun_color;
    float ambient_brightness;
    uint32_t ambient_color;
    float fog_near, fog_far;
    uint32_t fog_color;
    uint32_t fog_mode; /* 0 is no fog */
    ley_sky_change *changes;
    uint32_t change_count;
} ley_sky_keyframe;

/* One kind of weather, from midnight to midnight. */
typedef struct {
    float chance; /* retail ignores it */
    ley_text name;
    ley_sky_object *objects;
    uint32_t object_count;
    ley_sky_keyframe *keyframes;
    uint32_t keyframe_count;
} ley_day_group;

typedef struct {
    uint32_t sound_type;
    float volume;
    float chance; /* 0 plays without a break */
    float min_interval, max_interval;
} ley_ambient_sound;

typedef struct {
    uint32_t sound_table;
    ley_ambient_sound *sounds;
    uint32_t sound_count;
} ley_ambience;

typedef struct {
    int32_t ambience; /* index into the Region's ambiences, or -1; not checked */
    uint32_t *scenes;
    uint32_t scene_count;
} ley_scene_type;

typedef struct {
    ley_text name;
    uint32_t color;        /* on maps */
    uint32_t *scene_types; /* by scene slot, an index into the Region's scene types; not checked */
    uint32_t scene_type_count;
} ley_terrain_type;

/* The corners of an outdoor cell, as bits. */
enum { LEY_CORNER_SW = 1, LEY_CORNER_SE = 2, LEY_CORNER_NE = 4, LEY_CORNER_NW = 8 };

/* An image that blends one layer of land over another: 0 shows the layer, 255 what is beneath. */
typedef struct {
    uint32_t corners; /* where it shows the layer when not turned */
    uint32_t texture; /* a SurfaceTexture */
} ley_land_mask;

#define LEY_TERRAIN_ROAD 32 /* the `type` of the road's texture */

typedef struct {
    uint32_t type;
    uint32_t texture; /* a SurfaceTexture */
    uint32_t tiling;  /* repeats across a cell */
    uint32_t max_brightness, min_brightness, max_saturation, min_saturation, max_hue, min_hue;
    uint32_t detail_tiling, detail_texture;
} ley_land_texture;

typedef struct {
    uint32_t size; /* pixels along a blended cell's side */
    ley_land_mask *corner_masks;
    uint32_t corner_mask_count;
    ley_land_mask *side_masks;
    uint32_t side_mask_count;
    ley_land_mask *road_masks;
    uint32_t road_mask_count;
    ley_land_texture *textures;
    uint32_t texture_count;
} ley_texture_merge;

typedef struct {
    uint32_t version; /* 0 leaves all of these out of the record */
    uint32_t game_map;
    uint32_t test_map, test_map_size, clear_cell, clear_monster;
} ley_region_extras;

typedef struct {
    uint32_t id;
    uint32_t number, version;
    ley_text name;
    ley_land_measures land;
    ley_calendar calendar;
    double sky_tick, light_tick; /* how often retail updates them */
    ley_day_group *day_groups;
    uint32_t day_group_count;
    ley_ambience *ambiences;
    uint32_t ambience_count;
    ley_scene_type *scene_types;
    uint32_t scene_type_count;
    ley_terrain_type *terrain_types;
    uint32_t terrain_type_count;
    ley_texture_merge merge;
    ley_region_extras extras;
} ley_region;
