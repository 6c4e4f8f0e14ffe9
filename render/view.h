/* The camera. Everything is drawn in metres from the corner of its landblock, where floats are fine
 * enough; across the whole world they would not be. */
#pragma once

#include <leyline/scene.h>

#define LEY_NEAR_PLANE 0.15f /* there is no far one */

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
    vec3s sides[4];    /* the inward normals of the planes through the eye and its edges */
} ley_view;

ley_view ley_view_of(const ley_scene *scene);
/* The window must be open. */
ley_view ley_view_narrowed(const ley_view *view, ley_window window);
/* A place in the space that is drawn in. */
ley_frame ley_view_frame(const ley_view *view, uint32_t cell, ley_frame frame);
/* A window around as much of a polygon as lies in `within`. */
ley_window ley_view_window_on(const ley_view *view, ley_window within, const vec3s *corners,
                              uint32_t count);

/* False only if none of the sphere is in the window. */
static inline bool ley_view_sees(const ley_view *view, ley_sphere sphere)
{
    vec3s way = glms_vec3_sub(sphere.center, view->lens.eye);
    for (int i = 0; view->culls && i < 4; i++)
        if (!(glms_vec3_dot(way, view->sides[i]) >= -sphere.radius))
            return false;
    return true;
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
