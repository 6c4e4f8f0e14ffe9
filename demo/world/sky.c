/* The sky. A server's clock is the real one, so this island has no night: its sun swings to and fro
 * across the south, behind whoever stands at the start. */
#include "subjects.h"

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
    const ley_sky_keyframe hours[] = {
        hour(0, 180, 38, 0xFFEEDC, 0xD2DEF0),
        hour(0.25f, 125, 40, 0xFFF0D4, 0xDAE6EE),
        hour(0.5f, 190, 55, 0xFFFAEC, 0xCCE4F4),
        hour(0.75f, 240, 38, 0xFFE8C4, 0xDAE4F2),
    };
    return (ley_day_group){.chance = 100,
                           .name = LEY_TEXT("Fair"),
                           .keyframes = ley_arena_copy(&shop->arena, hours, sizeof hours),
                           .keyframe_count = LEY_COUNT(hours)};
}
