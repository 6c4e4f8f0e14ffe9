#include "support.h"
#include "voices.h"

#define CELL 0xA9B40001u

/* At the landblock's corner, facing east, so that south is on the right. */
static ley_position listener(void)
{
    return (ley_position){CELL, {GLMS_VEC3_ZERO, ley_heading_rotation(90)}};
}

static ley_sound sound_at(float east, float north, float volume)
{
    return (ley_sound){1, volume, 0, {CELL, {LEY_VEC3(east, north, 0), GLMS_QUAT_IDENTITY}}};
}

static void assert_gain(ley_sound sound, double left, double right)
{
    ley_gain gain = ley_gain_of(&sound, listener());
    assert_near(gain.left, left, 1e-5);
    assert_near(gain.right, right, 1e-5);
}

static void gain_is_the_volume_within_5_m_and_then_25_over_d_squared(void **state UNUSED)
{
    assert_gain(sound_at(0, 0, 0.8f), 0.8, 0.8);
    assert_gain(sound_at(5, 0, 0.8f), 0.8, 0.8);
    assert_gain(sound_at(10, 0, 0.8f), 0.2, 0.2);
    assert_gain(sound_at(-50, 0, 1), 0.01, 0.01);
    assert_gain(sound_at(88, 0, 1), 0.0032283, 0.0032283);
    assert_gain(sound_at(90, 0, 1), 0, 0); /* under -50 dB */
    assert_gain((ley_sound){.volume = 7}, 1, 1);
    assert_gain((ley_sound){.volume = NAN}, 0, 0);

    ley_sound next_door = sound_at(182, 0, 1);
    next_door.position.cell -= 0x01000000;
    assert_gain(next_door, 0.25, 0.25);
}

static void the_far_ear_hears_less(void **state UNUSED)
{
    assert_gain(sound_at(0, -10, 1), 0.05, 0.25);
    assert_gain(sound_at(0, 10, 1), 0.25, 0.05);
    assert_gain(sound_at(0, 2.5f, 1), 1, 0.6);
}

static int voiced(const ley_voice voices[LEY_VOICES], uint32_t wave)
{
    int count = 0;
    for (int i = 0; i < LEY_VOICES; i++)
        count += voices[i].sound.wave == wave;
    return count;
}

static void start(ley_voice voices[LEY_VOICES], uint32_t wave, float priority, float distance)
{
    ley_sound sound = sound_at(distance, 0, 1);
    sound.wave = wave;
    sound.priority = priority;
    ley_voices_update(voices, &(ley_soundscape){listener(), &sound, .sound_count = 1}, 0);
}

static void sixteen_voices_go_by_priority_and_then_loudness(void **state UNUSED)
{
    ley_voice voices[LEY_VOICES] = {0};
    start(voices, 99, 1, 500); /* too far off to take one */
    for (uint32_t wave = 1; wave <= 16; wave++)
        start(voices, wave, wave == 7 ? 0 : 0.5f, wave == 11 ? 40 : 10);
    for (uint32_t wave = 1; wave <= 16; wave++)
        assert_int_equal(voiced(voices, wave), 1);

    start(voices, 17, 0.25f, 60);
    assert_int_equal(voiced(voices, 7), 0);
    start(voices, 18, 0.1f, 1);
    assert_int_equal(voiced(voices, 18), 0);
    start(voices, 19, 0.5f, 10);
    assert_int_equal(voiced(voices, 17), 0);
    start(voices, 20, 0.5f, 20);
    assert_int_equal(voiced(voices, 11), 0);
    assert_int_equal(voiced(voices, 19) + voiced(voices, 20), 2);
}

static void a_playing_sound_follows_the_listeners_head(void **state UNUSED)
{
    ley_voice voices[LEY_VOICES] = {0};
    start(voices, 1, 0, 10);
    ley_voices_update(voices, &(ley_soundscape){.listener = {CELL, LEY_FRAME_IDENTITY}}, 0);
    assert_near(voices[0].gain.left, 0.05, 1e-5);
    assert_near(voices[0].gain.right, 0.25, 1e-5);
}

static void a_loop_fades_in_keeps_its_voice_and_fades_out(void **state UNUSED)
{
    ley_voice voices[LEY_VOICES] = {0};
    ley_soundscape windy = {.loops = &(ley_sound){50, .volume = 0.6f}, .loop_count = 1};
    ley_voices_update(voices, &windy, 0.25f);
    assert_near(voices[0].gain.left, 0.25, 1e-5);
    for (uint32_t wave = 1; wave <= 20; wave++)
        start(voices, wave, (float)wave, 1);
    ley_voices_update(voices, &windy, 5);
    assert_int_equal(voiced(voices, 50), 1);
    assert_near(voices[0].gain.left, 0.6, 1e-5);
    ley_voices_update(voices, &(ley_soundscape){0}, 0.5f);
    assert_near(voices[0].gain.left, 0.1, 1e-5);
    ley_voices_update(voices, &(ley_soundscape){0}, 0.5f);
    assert_int_equal(voiced(voices, 50), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gain_is_the_volume_within_5_m_and_then_25_over_d_squared),
        cmocka_unit_test(the_far_ear_hears_less),
        cmocka_unit_test(sixteen_voices_go_by_priority_and_then_loudness),
        cmocka_unit_test(a_playing_sound_follows_the_listeners_head),
        cmocka_unit_test(a_loop_fades_in_keeps_its_voice_and_fades_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
