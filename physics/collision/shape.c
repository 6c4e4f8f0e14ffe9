#include "shape.h"

#define DEFAULT_STEP 0.01f   /* metres, up and down, for a body with no Setup */
#define STAND_IN_RADIUS 0.1f /* metres, for a body with no spheres */

ley_shape *ley_shape_create(ley_assets *assets, const ley_setup *setup)
{
    static const ley_setup missing = {.step_up_height = DEFAULT_STEP,
                                      .step_down_height = DEFAULT_STEP};
    if (!setup)
        setup = &missing;

    ley_shape *shape = ley_alloc(1, sizeof *shape + setup->part_count * sizeof(ley_geometry *));
    shape->setup = setup;
    for (uint32_t i = 0; i < setup->part_count; i++) {
        shape->trees[i] = ley_assets_solid(assets, setup->parts[i]);
        shape->has_trees = shape->has_trees || shape->trees[i];
    }
    return shape;
}

ley_sphere ley_collider_sphere(const ley_collider *collider, size_t index)
{
    const ley_setup *setup = collider->shape->setup;
    if (index >= setup->sphere_count)
        return (ley_sphere){LEY_VEC3(0, 0, STAND_IN_RADIUS), STAND_IN_RADIUS};
    return (ley_sphere){glms_vec3_scale(setup->spheres[index].center, collider->scale),
                        setup->spheres[index].radius * collider->scale};
}

static ley_form round_form(const ley_setup *setup)
{
    if (setup->cylinder_count)
        return LEY_FORM_CYLINDERS;
    return setup->sphere_count ? LEY_FORM_SPHERES : LEY_FORM_NONE;
}

ley_obstacle ley_obstacle_at_rest(const ley_shape *shape, ley_frame frame, float scale)
{
    ley_obstacle obstacle = {.shape = shape,
                             .form = shape->has_trees ? LEY_FORM_HULLS : round_form(shape->setup),
                             .frame = frame,
                             .scale = scale,
                             .pose = ley_setup_rest_pose(shape->setup)};
    obstacle.bounds = ley_obstacle_measure(&obstacle);
    return obstacle;
}

ley_obstacle ley_obstacle_of(const ley_collider *collider)
{
    const ley_shape *shape = collider->shape;
    ley_obstacle obstacle = {.bounds = shape->bounds,
                             .shape = shape,
                             .form = round_form(shape->setup),
                             .frame = collider->shadow.frame,
                             .scale = collider->scale};
    if (collider->state & LEY_STATE_HAS_PHYSICS_BSP) {
        bool posed = collider->parts && collider->part_count >= shape->setup->part_count;
        obstacle.form = shape->has_trees ? LEY_FORM_HULLS : LEY_FORM_NONE;
        obstacle.pose = posed ? collider->parts : ley_setup_rest_pose(shape->setup);
        obstacle.bounds = ley_obstacle_measure(&obstacle); /* its parts may have swung */
    }
    return obstacle;
}

uint32_t ley_obstacle_piece_count(const ley_obstacle *obstacle)
{
    const ley_setup *setup = obstacle->shape->setup;
    const uint32_t counts[] = {[LEY_FORM_HULLS] = setup->part_count,
                               [LEY_FORM_CYLINDERS] = setup->cylinder_count,
                               [LEY_FORM_SPHERES] = setup->sphere_count,
                               [LEY_FORM_NONE] = 0};
    return counts[obstacle->form];
}

ley_hull ley_obstacle_hull(const ley_obstacle *obstacle, uint32_t index)
{
    const ley_shape *shape = obstacle->shape;
    /* A part that is stretched unevenly collides at its vertical scale. */
    float scale = ley_part_scale(shape->setup, obstacle->scale, index).z;
    if (!shape->trees[index] || !(scale > 0))
        return (ley_hull){0};
    ley_frame frame = ley_part_frame(obstacle->frame, obstacle->scale, obstacle->pose, index);
    return ley_hull_at(shape->trees[index], frame, scale);
}

static vec3s place_point(const ley_obstacle *obstacle, vec3s point)
{
    return ley_frame_to_parent(obstacle->frame, glms_vec3_scale(point, obstacle->scale));
}

ley_cylinder ley_obstacle_cylinder(const ley_obstacle *obstacle, uint32_t index)
{
    ley_cylinder own = obstacle->shape->setup->cylinders[index];
    return (ley_cylinder){place_point(obstacle, own.base), own.radius * obstacle->scale,
                          own.height * obstacle->scale};
}

ley_sphere ley_obstacle_sphere(const ley_obstacle *obstacle, uint32_t index)
{
    ley_sphere own = obstacle->shape->setup->spheres[index];
    return (ley_sphere){place_point(obstacle, own.center), own.radius * obstacle->scale};
}

/* The radius is 0 for a part that is not solid. */
static ley_sphere piece_bounds(const ley_obstacle *obstacle, uint32_t index)
{
    if (obstacle->form == LEY_FORM_SPHERES)
        return ley_obstacle_sphere(obstacle, index);
    if (obstacle->form == LEY_FORM_CYLINDERS) {
        ley_cylinder cylinder = ley_obstacle_cylinder(obstacle, index);
        float half = cylinder.height / 2;
        return (ley_sphere){ley_along(cylinder.base, GLMS_ZUP, half),
                            sqrtf(half * half + cylinder.radius * cylinder.radius)};
    }
    ley_hull hull = ley_obstacle_hull(obstacle, index);
    return hull.geometry ? ley_hull_bounds(&hull) : (ley_sphere){0};
}

ley_sphere ley_obstacle_measure(const ley_obstacle *obstacle)
{
    ley_sphere bounds = {obstacle->frame.origin, 0};
    for (uint32_t i = 0, count = ley_obstacle_piece_count(obstacle); i < count; i++)
        bounds = ley_sphere_enclose(bounds, piece_bounds(obstacle, i));
    return bounds;
}
