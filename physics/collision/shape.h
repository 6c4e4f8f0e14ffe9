/* The solid form of a model, and that form standing somewhere. */
#pragma once

#include "space.h"

#include <cglm/struct/mat3.h>

/* The physics tree of each of a model's parts. */
typedef struct {
    bool any;
    const ley_geometry *of_part[]; /* NULL where it has none */
} ley_trees;

/* A physics tree standing in a landblock: a room, a building's shell or one part of an object. */
typedef struct {
    const ley_geometry *geometry; /* NULL: nothing is solid */
    mat3s axes;
    vec3s origin;
    float scale;
} ley_hull;

/* An object offers one kind of shape: the first of these that it has. */
typedef enum { LEY_FORM_HULLS, LEY_FORM_CYLINDERS, LEY_FORM_SPHERES, LEY_FORM_NONE } ley_form;

/* One piece of an obstacle, in its landblock's space. */
typedef union {
    ley_hull hull;
    ley_cylinder cylinder; /* upright, however the obstacle is turned */
    ley_sphere sphere;
} ley_piece;

enum { LEY_KEPT_PIECES = 4 }; /* an obstacle with more has them worked out at each meeting */

/* A model standing in a landblock. */
typedef struct {
    ley_sphere bounds;
    ley_form form;
    uint32_t piece_count;
    const ley_piece *kept; /* all of its pieces, or NULL */
    const ley_setup *setup;
    const ley_trees *trees;
    const ley_frame *pose; /* as for ley_part_frame */
    ley_frame frame;
    float scale;
} ley_obstacle;

/* Released with free(). */
ley_trees *ley_trees_find(ley_assets *assets, const ley_setup *setup);

/* Completes an obstacle of which `setup`, `frame` and `scale` are given. With `trees`, and a
 * `pose`, it is made of hulls; without, of round things. If it has few enough pieces they are kept
 * in `room`, which is NULL or has space for as many. */
void ley_obstacle_build(ley_obstacle *obstacle, ley_piece *room);
/* Works a piece out from the pose as it is now. */
void ley_obstacle_make_piece(const ley_obstacle *obstacle, uint32_t index, ley_piece *piece);

/* The piece that was kept, or else `spare`, filled in. */
static inline const ley_piece *ley_obstacle_piece(const ley_obstacle *obstacle, uint32_t index,
                                                  ley_piece *spare)
{
    if (obstacle->kept)
        return &obstacle->kept[index];
    ley_obstacle_make_piece(obstacle, index, spare);
    return spare;
}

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

static inline vec3s ley_hull_offset_in(const ley_hull *hull, vec3s offset)
{
    vec3s turned = ley_hull_turn_in(hull, offset);
    return hull->scale == 1 ? turned : glms_vec3_divs(turned, hull->scale);
}

static inline vec3s ley_hull_point_in(const ley_hull *hull, vec3s point)
{
    return ley_hull_offset_in(hull, glms_vec3_sub(point, hull->origin));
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
