/* What one frame shows. The land, scenery, buildings and sky follow from the camera and the time.
 */
#pragma once

#include <leyline/block.h>
#include <leyline/canvas.h>
#include <leyline/mesh.h>
#include <leyline/pose.h>

typedef struct {
    ley_position position; /* looks along its own +y, with its +z up; the cell must hold it */
    float field_of_view;   /* vertical, in degrees */
} ley_camera;

/* What hooks have done to a part, or to a whole object. All zero is nothing. */
typedef struct {
    float translucency; /* 0 is opaque. A part's, its object's and its surface's all apply */
    float luminosity;   /* added to the light that falls on it */
    ley_uv scroll;      /* added to its texture coordinates */
    bool hidden;
} ley_part_effect;

typedef struct {
    uint32_t id;                      /* not 0; the same from frame to frame */
    uint32_t setup;                   /* a missing one is drawn as a stand-in */
    const ley_appearance *appearance; /* optional */
    uint32_t revision;                /* changes whenever `setup` or `appearance` does */
    ley_position position;
    const ley_pose *pose; /* optional; parts that it lacks are at rest */
    float scale, translucency;
    float luminosity;
    const ley_part_effect *effects; /* by part; the rest have none */
    size_t effect_count;
    bool lights_on;   /* its Setup's lights shine, as they can only indoors */
    bool full_detail; /* at any distance, as the player is */
    bool shadowless;  /* as something held is */
} ley_scene_object;

/* The renderer draws every static and tree at rest, with its lights on. This changes that for one
 * whose Setup has a default animation or script. */
typedef struct {
    const ley_block_object *object; /* the very one in its ley_block, which must be held */
    const ley_pose *pose;           /* these three as in a ley_scene_object */
    const ley_part_effect *effects;
    size_t effect_count;
    bool lights_off;
} ley_scene_static;

/* Far cheaper than an object: it has no id, casts no shadow and hides nothing from the id pass. It
 * turns to the viewer if its degrade table says so. One whose model is missing is left out. */
typedef struct {
    uint32_t gfxobj;
    ley_position position; /* the cell is its emitter's: indoors, it shows if that room does */
    float scale, translucency;
} ley_scene_particle;

/* Ends are measured from the corner of the camera's landblock. Drawn over the world. */
typedef struct {
    vec3s from, to;
    ley_colour colour;
} ley_scene_line;

typedef struct {
    int width, height;  /* pixels */
    ley_camera camera;  /* cell 0: there is no world yet, only the canvas */
    double server_time; /* seconds; sets the time of day */
    struct {
        vec3s colour; /* from 0 to 1 */
        float reach;  /* metres; 0 leaves the sky's own fog */
    } fog;
    ley_position
        viewer;   /* the feet of whoever carries the viewer's light; cell 0: the camera has it */
    bool at_noon; /* whatever the time */
    bool dry;     /* without rain and the like, whatever the day */
    const ley_scene_object *objects;
    size_t object_count;
    const ley_scene_static *statics;
    size_t static_count;
    const ley_scene_particle *particles; /* fastest with those of one emitter together */
    size_t particle_count;
    /* Only the objects and particles are drawn, over black, fully lit and without fog. They must
     * be in the camera's landblock, which goes on loading: so give the destination's cell. */
    bool in_portal_space;
    const ley_scene_line *lines;
    size_t line_count;
    bool has_stand_in_floor; /* a level grid, drawn only if the DATs lack the camera's cell */
    float stand_in_floor_height;
    bool unculled; /* for checking: draws even what cannot be seen, which should change no pixel */
    const ley_canvas *canvas; /* optional; drawn last */
} ley_scene;

/* A scene's camera, worked out once for many places. */
typedef struct {
    uint32_t cell;
    int width, height; /* at least 1 */
    vec3s eye, right, forward, up;
    float spread_x, spread_y; /* half the picture's size, one metre ahead */
} ley_lens;

ley_lens ley_scene_lens(const ley_scene *scene);
/* The pixel, from the top left, where a place appears. False if it is behind the camera. */
bool ley_lens_project(const ley_lens *lens, ley_position place, ley_point *pixel);
/* The same for a single place. */
bool ley_scene_project(const ley_scene *scene, ley_position place, float *x, float *y);
