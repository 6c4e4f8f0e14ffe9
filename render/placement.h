/* A look, somewhere. */
#pragma once

#include "look.h"

typedef struct {
    const ley_look *look; /* ready */
    ley_frame frame;
    float scale;
    const ley_frame *pose; /* parts past `pose_count` are at rest */
    size_t pose_count;
    ley_part_effect whole; /* on every part */
    const ley_part_effect *effects;
    size_t effect_count;
    ley_lighting lighting;
    float dimming; /* the share of that light which it loses */
    bool relit;    /* its surfaces' own luminosity does not count */
    bool full_detail;
    ley_pass pass;
    uint32_t tag; /* for the id pass: 0, a scene object's 24 bits, or LEY_TAG_INTANGIBLE */
} ley_placement;

/* Works out as much of a pose, which may be NULL, as its look can show. It borrows `parts`. */
void ley_placement_pose(ley_placement *placement, const ley_pose *pose,
                        ley_frame parts[LEY_MOST_PARTS]);

/* A sphere around its origin that holds it however it, or any part, is turned. */
ley_sphere ley_placement_reach(const ley_placement *placement);
/* A closer fit, if it is at rest. */
ley_sphere ley_placement_bounds(const ley_placement *placement);

/* One part, as the camera finds it. */
typedef struct {
    vec4s rows[3]; /* as in an instance */
    vec3s middle;  /* measured from the eye */
    const ley_look_level *level;
    ley_part_effect effect;
} ley_placed_part;

/* Leaves out those that are hidden, too far away or out of view, and returns how many are left. */
size_t ley_placement_parts(const ley_placement *placement, const ley_view *view,
                           ley_placed_part parts[LEY_MOST_PARTS]);
