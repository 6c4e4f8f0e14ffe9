#include "kit/sound.h"

#include <leyline/random.h>

enum { RATE = 11025, LOUDEST = 26000 };

typedef struct {
    float *samples;
    size_t count;
    ley_random random;
} track;

/* A point circles at the note's pitch. For a hiss it also sinks toward the centre and is jostled,
 * which makes it a filter that passes noise near that pitch. */
static void play(track *t, note n)
{
    enum { RETUNING = 16 }; /* samples */
    const float kept = expf(-GLM_PIf * n.breadth / RATE), jostle = sqrtf(3 * (1 - kept * kept));
    size_t first = (size_t)(n.start * RATE), count = (size_t)(n.seconds * RATE);
    float x = 1, y = 0, turn_x = 0, turn_y = 0;
    for (size_t i = 0; i < count; i++) {
        float along = (float)i / (float)count;
        if (i % RETUNING == 0) {
            float angle = 2 * GLM_PIf * glm_lerp(n.from, n.to, along) / RATE;
            turn_x = kept * cosf(angle);
            turn_y = kept * sinf(angle);
        }
        float next_x = x * turn_x - y * turn_y + jostle * ley_random_between(&t->random, -1, 1);
        y = x * turn_y + y * turn_x;
        x = next_x;
        float level = along < n.attack ? along / n.attack : (1 - along) / (1 - n.attack);
        t->samples[(first + i) % t->count] += n.gain * level * level * y;
    }
}

uint32_t ley_kit_wave(workshop *shop, float seconds, const note *notes, size_t count)
{
    track t = {.count = (size_t)(seconds * RATE)};
    t.samples = ley_alloc(t.count, sizeof *t.samples);
    for (size_t i = 0; i < count; i++) {
        note n = notes[i];
        for (int played = 0; played <= n.echoes; played++) {
            play(&t, n);
            float pitch = ley_random_between(&t.random, 0.88f, 1.12f);
            n.from = notes[i].from * pitch;
            n.to = notes[i].to * pitch;
            n.start += n.gap * ley_random_between(&t.random, 0.7f, 1.3f);
        }
    }
    float peak = 0;
    for (size_t i = 0; i < t.count; i++)
        peak = glm_max(peak, fabsf(t.samples[i]));
    int16_t *pcm = LEY_ARENA_NEW(&shop->arena, int16_t, t.count);
    for (size_t i = 0; i < t.count; i++)
        pcm[i] = (int16_t)(t.samples[i] / peak * LOUDEST);
    free(t.samples);
    ley_wave wave = ley_wave_pcm(ley_kit_id(shop, LEY_ID_WAVE), RATE, 1, 16,
                                 (ley_bytes){(const uint8_t *)pcm, t.count * sizeof *pcm});
    return ley_kit_add(shop, &wave);
}
