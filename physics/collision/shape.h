/* The solid form of a model, and that form standing somewhere. */
#pragma once

#include "space.h"

#include <cglm/struct/mat3.h>

typedef struct ley_shape {
    const ley_setup *setup; /* never NULL */
    ley_sphere bounds;      /* a collider's: around its shadow */
    bool has_trees;
    const ley_geometry *trees[]; /* per part; NULL where it has no physics tree */
} ley_shape;

/* A physics tree standing in a landblock: a room, a building's shell or one part of an object. */
typedef struct {
    const ley_geometry *geometry; /* NULL: nothing is solid */
    mat3s axes;
    vec3s origin;
    float scale;
} ley_hull;

/* An object offers one kind of shape: the first of these that it has. */
typedef enum { LEY_FORM_HULLS, LEY_FORM_CYLINDERS, LEY_FORM_SPHERES, LEY_FORM_NONE } ley_form;

/* A shape standing in a landblock. */
typedef struct {
    ley_sphere bounds;
    const ley_shape *shape;
    ley_form form;
    ley_frame frame;
    float scale;
    const ley_frame *pose; /* as for ley_part_frame */
} ley_obstacle;

/* Released with free(). A NULL Setup gives a shape with nothing solid. */
ley_shape *ley_shape_create(ley_assets *assets, const ley_setup *setup);
/* A sphere that a body moves as: scaled, in its own space. */
ley_sphere ley_collider_sphere(const ley_collider *collider, size_t index);

/* A model in its rest pose. */
ley_obstacle ley_obstacle_at_rest(const ley_shape *shape, ley_frame frame, float scale);
/* A collider at its shadow, in the pose that it has now. */
ley_obstacle ley_obstacle_of(const ley_collider *collider);
/* A sphere around all of it, worked out afresh. */
ley_sphere ley_obstacle_measure(const ley_obstacle *obstacle);

/* An obstacle's pieces, in its landblock's space. Cylinders stay upright however it is turned. */
uint32_t ley_obstacle_piece_count(const ley_obstacle *obstacle);
ley_hull ley_obstacle_hull(const ley_obstacle *obstacle, uint32_t index);
ley_cylinder ley_obstacle_cylinder(const ley_obstacle *obstacle, uint32_t index);
ley_sphere ley_obstacle_sphere(const ley_obstacle *obstacle, uint32_t index);

static inline ley_hull ley_hull_at(const ley_geometry *geometry, ley_frame frame, float scale)
{
    return (ley_hull){geometry, glms_quat_mat3(glms_quat_normalize(frame.rotation)), frame.origin,
                      scale};
}

/* `from`, moved by `times` a `step`. */
static inline vec3s ley_along(vec3s from, vec3s step, float times)
{
    return LEY_VEC3(from.x + step.x * times, from.y + step.y * times, from.z + step.z * times);
}

static inline bool ley_spheres_meet(ley_sphere a, ley_sphere b)
{
    float reach = a.radius + b.radius;
    return glms_vec3_distance2(a.center, b.center) < reach * reach;
}

/* Directions and points between a hull's own space and the one that it stands in. */
static inline vec3s ley_hull_turn_out(const ley_hull *hull, vec3s direction)
{
    return glms_mat3_mulv(hull->axes, direction);
}

static inline vec3s ley_hull_turn_in(const ley_hull *hull, vec3s direction)
{
    return LEY_VEC3(glms_vec3_dot(hull->axes.col[0], direction),
                    glms_vec3_dot(hull->axes.col[1], direction),
                    glms_vec3_dot(hull->axes.col[2], direction));
}

static inline vec3s ley_hull_point_out(const ley_hull *hull, vec3s point)
{
    return ley_along(hull->origin, ley_hull_turn_out(hull, point), hull->scale);
}

static inline vec3s ley_hull_point_in(const ley_hull *hull, vec3s point)
{
    return glms_vec3_divs(ley_hull_turn_in(hull, glms_vec3_sub(point, hull->origin)), hull->scale);
}

static inline ley_plane ley_hull_plane_out(const ley_hull *hull, ley_plane plane)
{
    vec3s normal = ley_hull_turn_out(hull, plane.normal);
    return (ley_plane){normal, plane.d * hull->scale - glms_vec3_dot(normal, hull->origin)};
}

static inline ley_sphere ley_hull_bounds(const ley_hull *hull)
{
    ley_sphere own = hull->geometry->physics_tree->bounds;
    return (ley_sphere){ley_hull_point_out(hull, own.center), own.radius * hull->scale};
}

static inline vec3s ley_polygon_corner(const ley_geometry *geometry, const ley_polygon *polygon,
                                       uint32_t corner)
{
    return geometry->vertices[polygon->vertices[corner]].position;
}
