/* The camera. Everything is drawn in metres from the corner of its landblock, where floats are fine
 * enough; across the whole world they would not be. */
#pragma once

#include <leyline/scene.h>

#define LEY_NEAR_PLANE 0.15f /* there is no far one */

/* Four numbers that are worked on at once. gcc keeps these in registers, but not a vec4s. */
typedef float ley_lanes __attribute__((vector_size(16)));

static inline ley_lanes ley_lanes_of(vec3s v)
{
    return (ley_lanes){v.x, v.y, v.z, 0};
}

static inline vec3s ley_vec3_of(ley_lanes v)
{
    return LEY_VEC3(v[0], v[1], v[2]);
}

/* Part of the picture: metres to the right of the eye and above it, one metre ahead. */
typedef struct {
    float left, right, bottom, top;
} ley_window;

#define LEY_WINDOW_SHUT ((ley_window){INFINITY, -INFINITY, INFINITY, -INFINITY})

static inline bool ley_window_is_open(ley_window window)
{
    return window.left <= window.right && window.bottom <= window.top;
}

/* Grows a window to hold another. False if it did already. */
bool ley_window_widen(ley_window *window, ley_window other);

typedef struct {
    ley_lens lens;
    bool culls;
    ley_window window; /* all of the picture, unless the view has been narrowed */
    /* The inward normals of the four planes through the eye and its edges: their x, y and z. */
    ley_lanes sides[3];
} ley_view;

ley_view ley_view_of(const ley_scene *scene);
/* The window must be open. */
ley_view ley_view_narrowed(const ley_view *view, ley_window window);
/* A place in the space that is drawn in. */
ley_frame ley_view_frame(const ley_view *view, uint32_t cell, ley_frame frame);
/* A window around as much of a polygon as lies in `within`. */
ley_window ley_view_window_on(const ley_view *view, ley_window within, const vec3s *corners,
                              uint32_t count);

/* False only if nothing within `radius` of a place, measured from the eye, is in the window. */
static inline bool ley_view_reaches(const ley_view *view, vec3s way, float radius)
{
    ley_lanes inside = view->sides[0] * way.x + view->sides[1] * way.y + view->sides[2] * way.z;
    return !view->culls ||
           glm_min(glm_min(inside[0], inside[1]), glm_min(inside[2], inside[3])) >= -radius;
}

static inline bool ley_view_sees(const ley_view *view, ley_sphere sphere)
{
    return ley_view_reaches(view, glms_vec3_sub(sphere.center, view->lens.eye), sphere.radius);
}

/* Grows around points. */
typedef struct {
    vec3s low, high;
    bool started;
} ley_box;

void ley_box_add(ley_box *box, vec3s point);
ley_sphere ley_box_sphere(ley_box box);

static inline bool ley_sphere_is_within(ley_sphere sphere, float distance, vec3s point)
{
    float reach = sphere.radius + distance;
    return glms_vec3_distance2(sphere.center, point) <= reach * reach;
}
