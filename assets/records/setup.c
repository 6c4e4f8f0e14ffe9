#include "layout.h"

enum { HAS_PARENTS = 1, HAS_SCALES = 2, FREE_HEADING = 4, HAS_PHYSICS_TREE = 8 };

static void attachment_layout(ley_codec *c, ley_attachment *attachment)
{
    ley_u32(c, "key", &attachment->key);
    ley_i32(c, "part", &attachment->part);
    ley_dat_frame(c, &attachment->frame);
}

static void placement_layout(ley_codec *c, ley_setup_placement *placement, uint32_t part_count)
{
    ley_u32(c, "key", &placement->key);
    ley_dat_animation_frame(c, &placement->pose, part_count);
}

static void cylinder_layout(ley_codec *c, ley_cylinder *cylinder)
{
    ley_dat_vec3(c, "base", &cylinder->base);
    ley_dat_float(c, "radius", &cylinder->radius);
    ley_dat_float(c, "height", &cylinder->height);
}

static void light_layout(ley_codec *c, ley_setup_light *light)
{
    ley_u32(c, "type", &light->type);
    ley_dat_frame(c, &light->frame);
    ley_hex32(c, "color", &light->color);
    ley_dat_float(c, "intensity", &light->intensity);
    ley_dat_float(c, "falloff", &light->falloff);
    ley_dat_float(c, "cone_angle", &light->cone_angle);
}

static void layout(ley_codec *c, void *record)
{
    ley_setup *setup = record;
    uint32_t flags = (setup->parents ? HAS_PARENTS : 0u) | (setup->scales ? HAS_SCALES : 0u) |
                     (setup->free_heading ? FREE_HEADING : 0u) |
                     (setup->has_physics_tree ? HAS_PHYSICS_TREE : 0u);
    ley_hex32(c, "flags", &flags);
    ley_dat_flag(c, &setup->free_heading, flags, FREE_HEADING);
    ley_dat_flag(c, &setup->has_physics_tree, flags, HAS_PHYSICS_TREE);

    DAT_VALUES(c, ley_dat_count, "parts", setup->parts, setup->part_count, ley_dat_reference);
    if (flags & HAS_PARENTS)
        LEY_VALUES(c, "parents", setup->parents, setup->part_count, ley_u32);
    if (flags & HAS_SCALES)
        LEY_VALUES(c, "scales", setup->scales, setup->part_count, ley_dat_vec3);
    DAT_LIST(c, ley_dat_count, "holding_locations", setup->holding_locations,
             setup->holding_location_count, attachment_layout);
    DAT_LIST(c, ley_dat_count, "connection_points", setup->connection_points,
             setup->connection_point_count, attachment_layout);
    ley_dat_count(c, NULL, &setup->placement_count);
    LEY_LIST_DO(c, "placements", setup->placements, setup->placement_count,
                placement_layout(c, &setup->placements[i_], setup->part_count));

    DAT_LIST(c, ley_dat_count, "cylinders", setup->cylinders, setup->cylinder_count,
             cylinder_layout);
    DAT_LIST(c, ley_dat_count, "spheres", setup->spheres, setup->sphere_count, ley_dat_sphere);
    ley_dat_float(c, "height", &setup->height);
    ley_dat_float(c, "radius", &setup->radius);
    ley_dat_float(c, "step_up_height", &setup->step_up_height);
    ley_dat_float(c, "step_down_height", &setup->step_down_height);
    ley_dat_sphere(c, &setup->sorting_sphere);
    ley_dat_sphere(c, &setup->selection_sphere);

    DAT_LIST(c, ley_dat_count, "lights", setup->lights, setup->light_count, light_layout);
    ley_dat_reference(c, "default_animation", &setup->default_animation);
    ley_dat_reference(c, "default_script", &setup->default_script);
    ley_dat_reference(c, "default_motion_table", &setup->default_motion_table);
    ley_dat_reference(c, "default_sound_table", &setup->default_sound_table);
    ley_dat_reference(c, "default_script_table", &setup->default_script_table);
}

const ley_record_type ley_setup_type = {"Setup", sizeof(ley_setup), layout};

const ley_frame *ley_setup_pose(const ley_setup *setup, uint32_t placement)
{
    const ley_setup_placement *found =
        DAT_FIND(setup->placements, setup->placement_count, placement);
    if (!found)
        found = DAT_FIND(setup->placements, setup->placement_count, LEY_PLACEMENT_DEFAULT);
    return found ? found->pose.parts : NULL;
}

const ley_frame *ley_setup_rest_pose(const ley_setup *setup)
{
    return ley_setup_pose(setup, LEY_PLACEMENT_RESTING);
}

ley_frame ley_part_frame(ley_frame object, float scale, const ley_frame *pose, uint32_t part)
{
    if (!pose)
        return object;
    return ley_frame_compose(
        object, (ley_frame){glms_vec3_scale(pose[part].origin, scale), pose[part].rotation});
}

vec3s ley_part_scale(const ley_setup *setup, float scale, uint32_t part)
{
    return glms_vec3_scale(setup->scales ? setup->scales[part] : LEY_VEC3(1, 1, 1), scale);
}

const ley_attachment *ley_setup_holding_location(const ley_setup *setup, uint32_t key)
{
    return DAT_FIND(setup->holding_locations, setup->holding_location_count, key);
}
