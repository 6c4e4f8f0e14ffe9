/* The sky. A server's clock is the real one, so this island has no night: its sun swings to and fro
 * across the south, behind whoever stands at the start. */
#include "subjects.h"

#define DOME_RADIUS 900.0f

static float zenith_first(spot at)
{
    return powf(at.v, 2.5f);
}

/* Heaped clouds that thin out toward the zenith and the horizon. */
static float cumulus(spot at)
{
    float heap = 0.8f * ley_kit_clouds(at, 12, 7) + 0.2f * ley_kit_noise(at, 97, 48);
    float band = glm_smoothstep(0, 0.3f, at.v) * glm_smoothstep(0, 0.16f, 1 - at.v);
    return (heap - 0.5f) * 6 * band;
}

/* The blue fades out at the horizon, so that the fog's colour shows there at any hour. */
static const paint blue = {zenith_first, 64, .ramp = {0x013C7CD8, 0x305C9CE4, 0xFF9CC8F0},
                           .glow = 1};
static const paint white = {cumulus, 256, .ramp = {0xFFFFFFFF, 0x60FFFFFF, 0x10F4F6FA}, .glow = 1};

static ley_sky_object dome(workshop *shop, const paint *p, float radius)
{
    enum { RINGS = 8 };
    ring rings[RINGS];
    for (int i = 0; i < RINGS; i++) {
        float up = GLM_PI_2f * (float)i / (RINGS - 1);
        rings[i] = (ring){.z = radius * sinf(up), .width = i < RINGS - 1 ? radius * cosf(up) : 0};
    }
    model m = ley_kit_model(shop, p);
    m.sides = 24;
    m.role = DRAWN | TWO_SIDED;
    ley_kit_loft(&m, ALL(rings));
    return (ley_sky_object){.model = ley_kit_gfxobj(&m, 0)};
}

static ley_sky_keyframe hour(float begin, float heading, float pitch, uint32_t sun, uint32_t haze)
{
    return (ley_sky_keyframe){.begin = begin,
                              .sun_brightness = 0.7f,
                              .sun_heading = heading,
                              .sun_pitch = pitch,
                              .sun_color = 0xFF000000u | sun,
                              .ambient_brightness = 0.5f,
                              .ambient_color = 0xFFE4EEFF,
                              .fog_near = 150,
                              .fog_far = 1100,
                              .fog_color = 0xFF000000u | haze,
                              .fog_mode = 1};
}

ley_day_group ley_demo_make_sky(workshop *shop)
{
    ley_sky_object objects[2];
    objects[0] = dome(shop, &blue, DOME_RADIUS);
    objects[1] = dome(shop, &white, 0.95f * DOME_RADIUS);
    const ley_sky_keyframe hours[] = {
        hour(0, 180, 38, 0xFFEEDC, 0xD2DEF0),
        hour(0.25f, 125, 40, 0xFFF0D4, 0xDAE6EE),
        hour(0.5f, 190, 55, 0xFFFAEC, 0xCCE4F4),
        hour(0.75f, 240, 38, 0xFFE8C4, 0xE6E4E0),
    };
    return (ley_day_group){.chance = 100,
                           .name = LEY_TEXT("Fair"),
                           .objects = ley_arena_copy(&shop->arena, objects, sizeof objects),
                           .object_count = LEY_COUNT(objects),
                           .keyframes = ley_arena_copy(&shop->arena, hours, sizeof hours),
                           .keyframe_count = LEY_COUNT(hours)};
}
