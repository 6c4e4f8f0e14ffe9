#include "support.h"

#include "daylight.h"

#define DAY 7620.0
#define MIDNIGHT (-3600.0) /* of the first day, on the server's clock */

static ley_region region_of(ley_day_group *groups, uint32_t count)
{
    return (ley_region){
        .calendar = {.zero_time = 3600, .zero_year = 10, .day_length = 7620, .days_per_year = 360},
        .day_groups = groups,
        .day_group_count = count};
}

static void noon_can_be_had_at_any_hour(void **state UNUSED)
{
    ley_region region = region_of(NULL, 0);
    ley_moment moment = ley_moment_at_noon(&region, MIDNIGHT + DAY * 3.9);
    assert_near(moment.time_of_day, 0.5, 1e-4);
    assert_near(moment.seconds, MIDNIGHT + DAY * 3.9, 0);
}

static void oddity_38_the_date_chooses_among_twenty_day_groups(void **state UNUSED)
{
    ley_sky_keyframe keyframes[20];
    ley_day_group groups[20];
    for (int i = 0; i < 20; i++) {
        keyframes[i] = (ley_sky_keyframe){.fog_near = (float)i, .fog_far = 100, .fog_mode = 1};
        groups[i] = (ley_day_group){.keyframes = &keyframes[i], .keyframe_count = 1};
    }
    ley_region region = region_of(groups, 20);
    const int group_on_day[][2] = {{0, 16}, {1, 5}, {2, 13}, {365, 7}};
    for (size_t i = 0; i < LEY_COUNT(group_on_day); i++) {
        double time = MIDNIGHT + group_on_day[i][0] * DAY + 1;
        assert_near(ley_daylight_at(ley_moment_at(&region, time), 1000).fog_near,
                    group_on_day[i][1], 1e-4);
    }
}

static void the_last_keyframe_runs_into_the_first(void **state UNUSED)
{
    ley_sky_keyframe keyframes[] = {
        {.begin = 0.1f, .sun_brightness = 1, .sun_heading = 10, .ambient_color = 0xFF0000},
        {.begin = 0.7f, .sun_brightness = 0.2f, .sun_heading = 330, .ambient_color = 0x0000FF},
    };
    ley_region region = region_of(&(ley_day_group){.keyframes = keyframes, .keyframe_count = 2}, 1);
    ley_daylight light =
        ley_daylight_at(ley_moment_at(&region, MIDNIGHT + 5 * DAY), 1000); /* 3/4 of the way */
    assert_vec3_near(light.sun, LEY_VEC3(0.8f, 0, 0), 1e-4); /* heading 90: the long way round */
    assert_vec3_near(light.land_ambient, LEY_VEC3(0.15f, 0, 0.05f), 1e-4); /* the least: 0.2 */
}

static void oddity_38_a_heading_from_90_to_270_passes_through_south(void **state UNUSED)
{
    ley_sky_keyframe keyframes[] = {{.begin = 0.4f, .sun_brightness = 2, .sun_heading = 90},
                                    {.begin = 0.6f, .sun_brightness = 2, .sun_heading = 270}};
    ley_region region = region_of(&(ley_day_group){.keyframes = keyframes, .keyframe_count = 2}, 1);
    ley_daylight light = ley_daylight_at(ley_moment_at(&region, MIDNIGHT + DAY * 1.3 / 3), 1000);
    assert_vec3_near(light.sun, LEY_VEC3(1.732f, -1, 0), 1e-3); /* heading 120 */
}

static void fog_hides_the_edge_of_the_land_whatever_the_region(void **state UNUSED)
{
    ley_sky_keyframe clear = {.fog_near = 150, .fog_far = 2400, .fog_mode = 1};
    ley_region region = region_of(&(ley_day_group){.keyframes = &clear, .keyframe_count = 1}, 1);
    assert_near(ley_daylight_at(ley_moment_at(&region, 0), 500).fog_far, 500, 0);
    assert_near(ley_daylight_at(ley_moment_at(&region, NAN), 5000).fog_far, 2400, 0);
    assert_near(ley_daylight_at(ley_moment_at(&region, -1e300), 5000).fog_far, 2400, 0);
    assert_near(ley_daylight_at(ley_moment_at(&(ley_region){0}, 1), 500).fog_far, 500, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(noon_can_be_had_at_any_hour),
        cmocka_unit_test(oddity_38_the_date_chooses_among_twenty_day_groups),
        cmocka_unit_test(the_last_keyframe_runs_into_the_first),
        cmocka_unit_test(oddity_38_a_heading_from_90_to_270_passes_through_south),
        cmocka_unit_test(fog_hides_the_edge_of_the_land_whatever_the_region),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
