/* What one frame shows. The land, scenery, buildings and sky follow from the camera and the time.
 */
#pragma once

#include <leyline/canvas.h>
#include <leyline/mesh.h>

typedef struct {
    ley_position position; /* looks along its own +y, with its +z up; the cell must hold it */
    float field_of_view;   /* vertical, in degrees */
} ley_camera;

typedef struct {
    uint32_t id;                      /* not 0; the same from frame to frame */
    uint32_t setup;                   /* a missing one is drawn as a stand-in */
    const ley_appearance *appearance; /* optional */
    uint32_t revision;                /* changes whenever `setup` or `appearance` does */
    ley_position position;
    const ley_frame *parts; /* in the object's own space, before scaling; the rest are at rest */
    size_t part_count;
    float scale, translucency;
} ley_scene_object;

/* Ends are measured from the corner of the camera's landblock. Drawn over the world. */
typedef struct {
    vec3s from, to;
    ley_colour colour;
} ley_scene_line;

typedef struct {
    int width, height;  /* pixels */
    ley_camera camera;  /* cell 0: there is no world yet, only the canvas */
    double server_time; /* seconds; sets the time of day */
    const ley_scene_object *objects;
    size_t object_count;
    const ley_scene_line *lines;
    size_t line_count;
    bool has_stand_in_floor; /* a level grid, drawn only if the DATs lack the camera's cell */
    float stand_in_floor_height;
    const ley_canvas *canvas; /* optional; drawn last */
} ley_scene;

/* The pixel, from the top left, where a place appears. False if it is behind the camera. */
bool ley_scene_project(const ley_scene *scene, ley_position place, float *x, float *y);
