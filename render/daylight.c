#include "daylight.h"

#define LEAST_AMBIENT 0.2f
#define SUN_IN_OBJECT_AMBIENT 0.2f

/* For a Region that says nothing of the sky. */
static const ley_sky_keyframe plain_day = {
    .sun_brightness = 0.6f,
    .sun_pitch = 60,
    .sun_color = 0xFFFFFFFF,
    .ambient_brightness = 0.5f,
    .ambient_color = 0xFFFFFFFF,
    .fog_color = 0xFFC8DCF0,
};

/* `t` of the way from one keyframe to the next. */
typedef struct {
    const ley_sky_keyframe *from, *to;
    float t;
} moment;

/* Retail's hash of the date, so that every player has the same weather. */
static const ley_day_group *weather_on(const ley_region *region, double day)
{
    uint32_t date = (uint32_t)(int64_t)fmod(day, 0x1p32) +
                    region->calendar.zero_year * region->calendar.days_per_year;
    uint32_t hash = 1782775218u * date - 1967253934u;
    return &region->day_groups[(uint64_t)hash * region->day_group_count >> 32];
}

static float fraction_of(float days)
{
    return days - floorf(days);
}

static moment moment_at(const ley_region *region, double server_time)
{
    double days = (server_time + region->calendar.zero_time) / region->calendar.day_length;
    if (!isfinite(days))
        days = 0;
    const ley_day_group *weather = region->day_group_count ? weather_on(region, floor(days)) : NULL;
    if (!weather || !weather->keyframe_count)
        return (moment){&plain_day, &plain_day, 0};

    float now = (float)(days - floor(days));
    uint32_t count = weather->keyframe_count, next = 0;
    while (next < count && weather->keyframes[next].begin <= now)
        next++;
    moment m = {.from = &weather->keyframes[(next + count - 1) % count],
                .to = &weather->keyframes[next % count]};
    float span = fraction_of(m.to->begin - m.from->begin);
    m.t = span > 0 ? fraction_of(now - m.from->begin) / span : 0;
    return m;
}

#define NUMBER(m, field) glm_lerp((m).from->field, (m).to->field, (m).t)
#define COLOUR(m, field)                                                                           \
    glms_vec3_lerp(ley_rgb_of((m).from->field), ley_rgb_of((m).to->field), (m).t)

ley_daylight ley_daylight_at(const ley_region *region, double server_time, float horizon)
{
    moment m = moment_at(region, server_time);
    float heading = glm_rad(NUMBER(m, sun_heading)), pitch = glm_rad(NUMBER(m, sun_pitch));
    float brightness = NUMBER(m, sun_brightness);
    float ambient = fmaxf(NUMBER(m, ambient_brightness), LEAST_AMBIENT);
    vec3s toward = LEY_VEC3(sinf(heading) * cosf(pitch), cosf(heading) * cosf(pitch), sinf(pitch));
    vec3s ambient_colour = COLOUR(m, ambient_color);

    bool foggy = m.from->fog_mode && NUMBER(m, fog_far) > 0;
    float fog_far = foggy ? fminf(NUMBER(m, fog_far), horizon) : horizon;
    return (ley_daylight){
        .sun = glms_vec3_scale(toward, brightness),
        .sun_colour = COLOUR(m, sun_color),
        .land_ambient = glms_vec3_scale(ambient_colour, ambient),
        .object_ambient =
            glms_vec3_scale(ambient_colour, ambient + SUN_IN_OBJECT_AMBIENT * brightness),
        .fog_colour = COLOUR(m, fog_color),
        .fog_near = fminf(foggy ? NUMBER(m, fog_near) : horizon, fog_far * 0.75f),
        .fog_far = fog_far,
    };
}
