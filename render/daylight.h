/* The light and fog that the Region gives each moment. Colours run from 0 to 1. */
#pragma once

#include <leyline/records.h>

/* A time on the server's clock, as the sky has it. */
typedef struct {
    double seconds;                    /* finite */
    float time_of_day;                 /* from 0 to 1 */
    const ley_day_group *weather;      /* never NULL */
    const ley_sky_keyframe *from, *to; /* it is `t` of the way from one to the other */
    float t;
    bool dry; /* the weather is left out of the sky */
} ley_moment;

ley_moment ley_moment_at(const ley_region *region, double server_time);
/* The same day's noon. The clouds still drift as the time says. */
ley_moment ley_moment_at_noon(const ley_region *region, double server_time);

typedef struct {
    vec3s sun; /* toward it, and as long as it is bright */
    vec3s sun_colour;
    vec3s land_ambient, object_ambient;
    vec3s fog_colour;
    float fog_near, fog_far; /* where it begins, and where it hides everything */
} ley_daylight;

/* The fog closes in by `horizon` metres at the latest, so that the land has no edge. */
ley_daylight ley_daylight_at(ley_moment moment, float horizon);

/* From a record's 0xAARRGGBB. */
static inline vec3s ley_rgb_of(uint32_t colour)
{
    return glms_vec3_divs(
        LEY_VEC3((float)(colour >> 16 & 0xFF), (float)(colour >> 8 & 0xFF), (float)(colour & 0xFF)),
        255);
}
