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

static const ley_day_group no_weather;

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

ley_moment ley_moment_at(const ley_region *region, double server_time)
{
    double days = (server_time + region->calendar.zero_time) / region->calendar.day_length;
    if (!isfinite(days))
        days = 0;
    ley_moment m = {
        .seconds = isfinite(server_time) ? server_time : 0,
        .time_of_day = (float)(days - floor(days)),
        .weather = region->day_group_count ? weather_on(region, floor(days)) : &no_weather,
        .from = &plain_day,
        .to = &plain_day,
    };
    uint32_t count = m.weather->keyframe_count, next = 0;
    if (!count)
        return m;
    while (next < count && m.weather->keyframes[next].begin <= m.time_of_day)
        next++;
    m.from = &m.weather->keyframes[(next + count - 1) % count];
    m.to = &m.weather->keyframes[next % count];
    float span = fraction_of(m.to->begin - m.from->begin);
    m.t = span > 0 ? fraction_of(m.time_of_day - m.from->begin) / span : 0;
    return m;
}

ley_moment ley_moment_at_noon(const ley_region *region, double server_time)
{
    ley_moment now = ley_moment_at(region, server_time);
    double until = (0.5 - now.time_of_day) * region->calendar.day_length;
    ley_moment noon = ley_moment_at(region, server_time + until);
    noon.seconds = now.seconds;
    return noon;
}

#define NUMBER(m, field) glm_lerp((m).from->field, (m).to->field, (m).t)
#define COLOUR(m, field)                                                                           \
    glms_vec3_lerp(ley_rgb_of((m).from->field), ley_rgb_of((m).to->field), (m).t)

ley_daylight ley_daylight_at(ley_moment moment, float horizon)
{
    float heading = glm_rad(NUMBER(moment, sun_heading)),
          pitch = glm_rad(NUMBER(moment, sun_pitch));
    float brightness = NUMBER(moment, sun_brightness);
    float ambient = fmaxf(NUMBER(moment, ambient_brightness), LEAST_AMBIENT);
    vec3s toward = LEY_VEC3(sinf(heading) * cosf(pitch), cosf(heading) * cosf(pitch), sinf(pitch));
    vec3s ambient_colour = COLOUR(moment, ambient_color);

    bool foggy = moment.from->fog_mode && NUMBER(moment, fog_far) > 0;
    float fog_far = foggy ? fminf(NUMBER(moment, fog_far), horizon) : horizon;
    return (ley_daylight){
        .sun = glms_vec3_scale(toward, brightness),
        .sun_colour = COLOUR(moment, sun_color),
        .land_ambient = glms_vec3_scale(ambient_colour, ambient),
        .object_ambient =
            glms_vec3_scale(ambient_colour, ambient + SUN_IN_OBJECT_AMBIENT * brightness),
        .fog_colour = COLOUR(moment, fog_color),
        .fog_near = fminf(foggy ? NUMBER(moment, fog_near) : horizon, fog_far * 0.75f),
        .fog_far = fog_far,
    };
}
