/* The checks that a gate makes of every drawn frame. They read the scene and the picture that the
 * player would have seen, and hold them against the bodies. */
#pragma once

#include <leyline/renderer.h>
#include <leyline/view.h>

/* Faults that a scene can have good reason for. */
enum {
    LEY_MAY_POP = 1 << 0,
    LEY_MAY_VANISH = 1 << 1,
    LEY_MAY_FLY = 1 << 2,
    LEY_MAY_SLIDE = 1 << 3,  /* move without walking */
    LEY_MAY_STRAIN = 1 << 4, /* walk without moving */
    LEY_MAY_FREEZE = 1 << 5, /* hold one pose, as whatever is too far off to be stepped does */
    LEY_MAY_BE_CORRECTED = 1 << 6, /* pop, but only at a teleport or at its first position */
};

/* What one frame showed of a subject. */
typedef struct {
    ley_position drawn; /* cell 0: it was not, and the rest is zero */
    bool continues;     /* from the frame before, with no pop; else `step` and `speed` are zero */
    float step;         /* metres */
    float speed;        /* m/s over the ground */
    bool has_height;
    float height; /* metres above what it would stand on */
    uint32_t pixels;
} ley_sighting;

/* An object whose movement is judged. Any other is a bystander, and may do as it likes. */
typedef struct {
    uint32_t guid;
    uint32_t may; /* LEY_MAY_... */
    ley_sighting seen;

    uint64_t pose; /* a digest of its parts */
    float speed_limit;
    uint32_t snaps, server_updates; /* these four as its body last reported them */
    double snapped;
    uint16_t teleport_stamp;
    double sliding, straining, frozen; /* seconds that each has lasted */
} ley_subject;

/* All zero is a watch with no subjects. */
typedef struct {
    LEY_ARRAY(ley_subject) subjects;
    double now; /* of the frame last checked */
} ley_watch;

/* NULL if the scene has no such object. */
const ley_scene_object *ley_find_in_scene(const ley_scene *scene, uint32_t guid);

/* Adds a subject, or changes what it may do. */
void ley_watch_subject(ley_watch *watch, uint32_t guid, uint32_t may);
/* Checks the frame just drawn and updates every subject's sighting. `fault` names the object. */
bool ley_watch_frame(ley_watch *watch, const ley_view *view, ley_renderer *renderer,
                     ley_error *fault);
/* Leaves it with no subjects. */
void ley_watch_free(ley_watch *watch);
