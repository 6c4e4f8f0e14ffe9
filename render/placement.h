/* A look, somewhere. */
#pragma once

#include "lamps.h"
#include "look.h"

/* In the order they are drawn. */
typedef enum {
    LEY_PASS_OUTDOORS, /* what rooms are drawn over */
    LEY_PASS_SKY,      /* in the order added, behind all else */
    LEY_PASS_WEATHER,  /* in the order added, over the outdoors */
    LEY_PASS_ROOMS,    /* the rest of what shadows fall on */
    LEY_PASS_MOVING,
    LEY_PASS_BLENDED, /* of all but the sky and weather, whatever shows what is behind it */
    LEY_PASSES,
} ley_pass;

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
    bool intangible; /* the id pass leaves it out */
    ley_pass pass;
    uint32_t tag; /* what the id pass shows: 24 bits, and 0 for anything but a scene object */
} ley_placement;

/* A sphere around its origin that holds it however it, or any part, is turned. */
ley_sphere ley_placement_reach(const ley_placement *placement);
/* A closer fit, if it is at rest. */
ley_sphere ley_placement_bounds(const ley_placement *placement);

/* One part, as the camera finds it. */
typedef struct {
    const ley_look_level *level;
    float rows[3][4]; /* from the shape's space */
    float distance;   /* of its middle from the eye */
    ley_part_effect effect;
} ley_placed_part;

/* False if the part is hidden, too far away or out of view. */
bool ley_placement_part(const ley_placement *placement, const ley_view *view, uint32_t index,
                        ley_placed_part *placed);
