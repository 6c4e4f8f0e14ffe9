/* Real output, overheard on its way from the mixer to SDL's dummy device. */
#include "fixtures.h"

#include <leyline/speaker.h>

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdatomic.h>

#define CELL 0xA9B40001u
#define LENGTH 0.2 /* seconds, of each PCM wave */
#define PITCH 440.0

enum { MONO_8 = LEY_ID_WAVE + 1, MONO_16, STEREO_8, STEREO_16, MP3, GARBAGE, CRAWLING, MISSING };
enum { RATE = 44100, MP3_FRAMES = 10, MP3_FRAME_SIZE = 104, MP3_LINE = 23 };

static ley_assets *assets;

/* A sine at half of full scale. A second channel is an octave up and half as loud. */
static void add_tone(ley_dat_writer *dat, uint32_t id, uint32_t rate, uint16_t channels,
                     uint16_t bits)
{
    ley_buffer data = {0};
    for (uint32_t i = 0; i < LENGTH * rate; i++) {
        for (int channel = 1; channel <= channels; channel++) {
            double level = sin(2 * GLM_PI * PITCH * channel * i / rate) / 2 / channel;
            if (bits == 8)
                LEY_PUSH(&data, (uint8_t)lround(128 + 128 * level));
            else
                ley_buffer_append(&data, &(int16_t){(int16_t)lround(32768 * level)}, 2);
        }
    }
    ley_wave wave = ley_wave_pcm(id, rate, channels, bits, ley_buffer_bytes(&data));
    ley_dat_writer_add(dat, &wave);
    free(data.items);
}

static void put_bits(uint8_t *frame, size_t *at, uint32_t value, int count)
{
    for (; count > 0; count--, ++*at)
        frame[*at / 8] |= (uint8_t)((value >> (count - 1) & 1) << (7 - *at % 8));
}

/* MPEG-1 layer III, mono, 44,100 Hz, 32 kbit/s. Of each granule's 576 lines only one is not 0. */
static void write_mp3_frame(uint8_t frame[MP3_FRAME_SIZE])
{
    enum { FOURS = MP3_LINE / 4 + 1, GLOBAL_GAIN = 200 };
    size_t at = 0;
    put_bits(frame, &at, 0xFFFB10C0, 32);
    at += 18;
    for (int granule = 0; granule < 2; granule++) {
        put_bits(frame, &at, 4 * FOURS + 1, 12); /* bits of data */
        at += 9;                                 /* no big values */
        put_bits(frame, &at, GLOBAL_GAIN, 8);
        put_bits(frame, &at, 1, 30); /* only: lines come in fours, one inverted bit each */
    }
    for (int granule = 0; granule < 2; granule++) {
        for (int line = 0; line < 4 * FOURS; line++)
            put_bits(frame, &at, line != MP3_LINE, 1);
        at++; /* its sign */
    }
}

static void add_mp3(ley_dat_writer *dat)
{
    ley_buffer record = {0};
    ley_bytes head = spell_bytes("0A000005 0000001E 00000410 0055 0001 0000AC44 00000FA0 0001 0000 "
                                 "000C 0001 00000002 0068 0001 0571");
    ley_buffer_append(&record, head.data, head.size);
    uint8_t frame[MP3_FRAME_SIZE] = {0};
    write_mp3_frame(frame);
    for (int i = 0; i < MP3_FRAMES; i++)
        ley_buffer_append(&record, frame, sizeof frame);
    ley_dat_writer_add_bytes(dat, MP3, ley_buffer_bytes(&record));
    free(record.items);
}

static int write_waves(void **state UNUSED)
{
    ley_region region = plain_region();
    test_world world = world_begin(&region);
    add_tone(world.portal, MONO_8, 5500, 1, 8);
    add_tone(world.portal, MONO_16, 11127, 1, 16);
    add_tone(world.portal, STEREO_8, 22254, 2, 8);
    add_tone(world.portal, STEREO_16, 32000, 2, 16);
    add_mp3(world.portal);
    ley_wave garbage = ley_wave_pcm(GARBAGE, RATE, 0, 13, spell_bytes("55*99"));
    ley_wave crawling = ley_wave_pcm(CRAWLING, 1, 1, 8, spell_bytes("FF*9999"));
    ley_dat_writer_add(world.portal, &garbage);
    ley_dat_writer_add(world.portal, &crawling);
    assets = world_open(world, "waves");
    return 0;
}

static int close_waves(void **state UNUSED)
{
    ley_assets_close(assets);
    return 0;
}

/* Levels are of a sine's peak, where 1 is full scale. */
typedef struct {
    double level[2], pitch[2]; /* left and right */
    double seconds;
} recording;

static recording measure(const int16_t (*pairs)[2], size_t count)
{
    enum { QUIET = 30 };
    size_t first = 0;
    while (first < count && abs(pairs[first][0]) + abs(pairs[first][1]) < QUIET)
        first++;
    while (count > first && abs(pairs[count - 1][0]) + abs(pairs[count - 1][1]) < QUIET)
        count--;
    recording r = {.seconds = (double)(count - first) / RATE};
    for (int ear = 0; ear < 2 && count > first; ear++) {
        double power = 0, rises = 0;
        for (size_t i = first + 1; i < count; i++) {
            power += pow(pairs[i][ear] / 32768.0, 2);
            rises += pairs[i - 1][ear] < 0 && pairs[i][ear] >= 0;
        }
        r.level[ear] = sqrt(2 * power / (double)(count - first));
        r.pitch[ear] = rises / r.seconds;
    }
    return r;
}

/* What the mixer has sent to the device. Its thread writes, and then counts. */
static int16_t output[10 * RATE][2];
static atomic_size_t output_bytes;

static void overhear(UNUSED void *context, Uint8 *bytes, int size)
{
    if (output_bytes + (size_t)size > sizeof output)
        return;
    memcpy((char *)output + output_bytes, bytes, (size_t)size);
    output_bytes += (size_t)size;
}

static recording read_output(double *silence)
{
    const int16_t(*pairs)[2] = (const void *)output;
    size_t count = output_bytes / sizeof *pairs, end = count;
    while (end > 0 && !pairs[end - 1][0] && !pairs[end - 1][1])
        end--;
    *silence = (double)(count - end) / RATE;
    return measure(pairs, count);
}

/* Plays until the output holds a sound and some silence after it. The listener faces north. */
static recording record_all(const ley_sound *sounds, size_t count, float volume)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    ley_speaker *speaker = ley_speaker_open(assets, volume);
    assert_non_null(speaker);
    output_bytes = 0;
    Mix_SetPostMix(overhear, NULL);
    ley_soundscape soundscape = {{CELL, LEY_FRAME_IDENTITY}, sounds, .sound_count = count};
    recording r = {0};
    double silence = 0;
    for (int frames = 0; r.seconds == 0 || silence < 0.05; frames++) {
        assert_true(frames < 1000);
        ley_speaker_play(speaker, &soundscape, 0.02f);
        soundscape.sound_count = 0;
        SDL_Delay(20);
        r = read_output(&silence);
    }
    Mix_SetPostMix(NULL, NULL);
    ley_speaker_close(speaker);
    SDL_Quit();
    return r;
}

static recording record(uint32_t wave, float east, float north, float volume)
{
    ley_sound sound = {wave, 1, 0, {CELL, {LEY_VEC3(east, north, 0), GLMS_QUAT_IDENTITY}}};
    return record_all(&sound, 1, volume);
}

static void oddity_37_pcm_plays_at_its_own_rate_width_and_channels(void **state UNUSED)
{
    for (uint32_t wave = MONO_8; wave <= STEREO_16; wave++) {
        recording r = record(wave, 0, 0, 1);
        double second_channel = wave >= STEREO_8 ? 2 : 1;
        assert_near(r.seconds, LENGTH, 0.005);
        assert_near(r.level[0], 0.5, 0.02);
        assert_near(r.level[1], 0.5 / second_channel, 0.02);
        assert_near(r.pitch[0], PITCH, 15);
        assert_near(r.pitch[1], PITCH * second_channel, 15);
    }
}

static void oddity_37_an_mp3_has_a_30_byte_header(void **state UNUSED)
{
    recording r = record(MP3, 0, 0, 1);
    assert_near(r.seconds, MP3_FRAMES * 1152.0 / RATE, 0.03);
    assert_near(r.pitch[0], (MP3_LINE + 0.5) * RATE / 2 / 576, 60);
}

static void a_sound_is_on_its_own_side(void **state UNUSED)
{
    recording west = record(MONO_16, -5, 0, 1), east = record(MONO_16, 5, 0, 1);
    assert_near(west.level[0], 0.5, 0.01);
    assert_near(west.level[1], 0.1, 0.005);
    assert_near(east.level[0], 0.1, 0.005);
    assert_near(east.level[1], 0.5, 0.01);
}

static void a_sound_falls_off_with_distance_and_volume(void **state UNUSED)
{
    assert_near(record(MONO_16, 0, 10, 1).level[0], 0.5 / 4, 0.003);
    assert_near(record(MONO_16, 0, 50, 1).level[0], 0.5 / 100, 0.0002);
    assert_near(record(MONO_16, 0, 10, 0.3f).level[0], 0.5 / 4 * 0.3, 0.001);
}

static void bad_waves_are_silent(void **state UNUSED)
{
    ley_sound sounds[] = {{GARBAGE, .volume = 1},
                          {CRAWLING, .volume = 1},
                          {MISSING, .volume = 1},
                          {MONO_16, .volume = 1}};
    recording r = record_all(sounds, LEY_COUNT(sounds), 1);
    assert_near(r.seconds, LENGTH, 0.005);
    assert_near(r.level[0], 0.5, 0.01);
}

static void no_device_is_no_error(void **state UNUSED)
{
    SDL_setenv("SDL_AUDIODRIVER", "none-such", true);
    ley_speaker *speaker = ley_speaker_open(assets, 1);
    assert_null(speaker);
    ley_speaker_play(speaker, &(ley_soundscape){0}, 0);
    ley_speaker_close(speaker);
    SDL_Quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(oddity_37_pcm_plays_at_its_own_rate_width_and_channels),
        cmocka_unit_test(oddity_37_an_mp3_has_a_30_byte_header),
        cmocka_unit_test(a_sound_is_on_its_own_side),
        cmocka_unit_test(a_sound_falls_off_with_distance_and_volume),
        cmocka_unit_test(bad_waves_are_silent),
        cmocka_unit_test(no_device_is_no_error),
    };
    return cmocka_run_group_tests(tests, write_waves, close_waves);
}
