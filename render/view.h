/* The camera. Everything is drawn in metres from the corner of its landblock, where floats are fine
 * enough; across the whole world they would not be. */
#pragma once

#include <leyline/scene.h>

#define LEY_NEAR_PLANE 0.15f /* there is no far one */

typedef struct {
    uint32_t cell;
    int width, height; /* at least 1 */
    vec3s eye, right, forward, up;
    float spread_x, spread_y; /* half the picture's size, one metre ahead */
} ley_view;

ley_view ley_view_of(const ley_scene *scene);
/* A place in the space that is drawn in. */
ley_frame ley_view_frame(const ley_view *view, uint32_t cell, ley_frame frame);
/* False only if none of the sphere is in the picture. */
bool ley_view_sees(const ley_view *view, ley_sphere sphere);

/* Grows around points. */
typedef struct {
    vec3s low, high;
    bool started;
} ley_box;

void ley_box_add(ley_box *box, vec3s point);
ley_sphere ley_box_sphere(ley_box box);
