/* Models: a GfxObj is one rigid piece, and a Setup puts pieces together. See records.h for what
 * holds for all records. */
#pragma once

#include <leyline/records/animation.h>
#include <leyline/records/geometry.h>

typedef struct {
    uint32_t id;
    uint32_t *surfaces; /* what the polygons' surface slots mean */
    uint32_t surface_count;
    ley_geometry geometry; /* polygons are stored only along with their tree */
    vec3s sort_center;
    uint32_t degrade_table; /* if there is one, its models are drawn instead of this */
} ley_gfxobj;

enum {
    LEY_DEGRADE_NORMAL = 1,
    LEY_DEGRADE_FACE_VIEWER = 2, /* local +y turns along the line of sight */
    LEY_DEGRADE_TURN_X = 3,      /* the same, but about one local axis only */
    LEY_DEGRADE_TURN_Y = 4,
    LEY_DEGRADE_TURN_Z = 5,
};

typedef struct {
    uint32_t gfxobj; /* 0 draws nothing */
    uint32_t mode;
    float min_distance, ideal_distance, max_distance;
} ley_degrade_level;

/* Levels of detail, nearest first. */
typedef struct {
    uint32_t id;
    ley_degrade_level *levels;
    uint32_t level_count;
} ley_degrade_table;

typedef struct {
    vec3s base; /* the centre of the bottom */
    float radius, height;
} ley_cylinder;

/* Where something held sits. */
typedef struct {
    uint32_t key; /* the location that the server names */
    int32_t part; /* out of range means the object itself */
    ley_frame frame;
} ley_attachment;

enum { LEY_PLACEMENT_DEFAULT = 0, LEY_PLACEMENT_RESTING = 101 };

/* A still pose. */
typedef struct {
    uint32_t key; /* the placement that the server names */
    ley_animation_frame pose;
} ley_setup_placement;

typedef struct {
    uint32_t type;
    ley_frame frame;
    uint32_t color;
    float intensity, falloff, cone_angle;
} ley_setup_light;

typedef struct {
    uint32_t id;
    bool free_heading;
    bool has_physics_tree; /* some part has one */
    uint32_t *parts;       /* GfxObjs */
    uint32_t part_count;
    uint32_t *parents; /* per part, or NULL. Posing ignores them, so they are not checked */
    vec3s *scales;     /* per part, or NULL: use ley_part_scale */
    ley_attachment *holding_locations;
    uint32_t holding_location_count;
    ley_attachment *connection_points;
    uint32_t connection_point_count;
    ley_setup_placement *placements; /* each with `part_count` frames */
    uint32_t placement_count;
    ley_cylinder *cylinders;
    uint32_t cylinder_count;
    ley_sphere *spheres;
    uint32_t sphere_count;
    float height, radius, step_up_height, step_down_height;
    ley_sphere sorting_sphere, selection_sphere;
    ley_setup_light *lights;
    uint32_t light_count;
    uint32_t default_animation, default_script;
    uint32_t default_motion_table, default_sound_table, default_script_table;
} ley_setup;

/* Posing is flat: every part is placed from the object, never from another part. */

/* The `part_count` frames of a placement, or else of the default one, or else NULL. */
const ley_frame *ley_setup_pose(const ley_setup *setup, uint32_t placement);
/* The pose of something that nothing animates: that of LEY_PLACEMENT_RESTING. */
const ley_frame *ley_setup_rest_pose(const ley_setup *setup);
/* Where a part is, given its object's frame and scale. A NULL pose puts every part at `object`. */
ley_frame ley_part_frame(ley_frame object, float scale, const ley_frame *pose, uint32_t part);
/* What a part's vertices are multiplied by, before its frame applies. */
vec3s ley_part_scale(const ley_setup *setup, float scale, uint32_t part);
/* NULL if the setup has no such location. */
const ley_attachment *ley_setup_holding_location(const ley_setup *setup, uint32_t key);
