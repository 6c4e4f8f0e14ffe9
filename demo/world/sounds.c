/* Everything that is heard. A note is {start, seconds, from, to, breadth, gain, attack}. */
#include "effects.h"
#include "kit/sound.h"
#include "subjects.h"

#include <leyline/known_ids.h>

/* A note that is played once. */
#define ONCE(...)                                                                                  \
    {                                                                                              \
        __VA_ARGS__, .echoes = 0                                                                   \
    }

typedef struct {
    uint32_t type;
    float volume;
    uint32_t waves[2]; /* one or two to choose from */
} cue;

static uint32_t add_table(workshop *shop, uint32_t id, const cue *cues, size_t count)
{
    ley_sound_entry *entries = LEY_ARENA_NEW(&shop->arena, ley_sound_entry, count);
    for (size_t i = 0; i < count; i++) {
        ley_sound_choice *choices = LEY_ARENA_NEW(&shop->arena, ley_sound_choice, 2);
        for (int j = 0; j < 2; j++)
            choices[j] = (ley_sound_choice){cues[i].waves[j], 0.5f, 1, cues[i].volume};
        entries[i] = (ley_sound_entry){cues[i].type, choices, cues[i].waves[1] ? 2 : 1};
    }
    ley_sound_entry root = {0, &(ley_sound_choice){0}, 1};
    return ley_kit_add(shop, &(ley_sound_table){id, root, entries, (uint32_t)count});
}

static uint32_t thud(workshop *shop, float pitch, float seconds)
{
    return WAVE(shop, seconds, ONCE(0, seconds, pitch, pitch / 2, 0, 1, 0.04f),
                ONCE(0, seconds * 0.7f, 9 * pitch, 5 * pitch, 900, 0.35f, 0.08f));
}

/* A voice is a pitch, two of its overtones, and breath. */
static uint32_t cry(workshop *shop, float from, float to, float seconds)
{
    return WAVE(shop, seconds, ONCE(0, seconds, from, to, 0, 0.8f, 0.2f),
                ONCE(0, seconds, 2 * from, 2 * to, 0, 0.6f, 0.2f),
                ONCE(0, seconds, 4 * from, 4 * to, 0, 0.4f, 0.2f),
                ONCE(0, seconds, 900, 700, 400, 0.3f, 0.1f));
}

static uint32_t swoosh(workshop *shop)
{
    return WAVE(shop, 0.3f, ONCE(0, 0.3f, 500, 1500, 350, 1, 0.55f));
}

static uint32_t twang(workshop *shop)
{
    return WAVE(shop, 0.3f, ONCE(0, 0.3f, 190, 170, 0, 1, 0.02f),
                ONCE(0, 0.2f, 2200, 1200, 600, 0.4f, 0.1f));
}

/* `pitch` is 1 for a human. */
static void add_voice(workshop *shop, uint32_t id, float pitch)
{
    uint32_t bump = thud(shop, 80 * pitch, 0.25f),
             grunt = cry(shop, 150 * pitch, 125 * pitch, 0.2f);
    const cue cues[] = {
        {SOUND_FOOTSTEP, 0.3f, {thud(shop, 110 * pitch, 0.12f), thud(shop, 128 * pitch, 0.11f)}},
        {SOUND_HEAVE, 0.35f, {grunt}},
        {SOUND_THUMP, 0.5f, {bump}},
        {SOUND_SWOOSH, 0.5f, {ley_kit_once(shop, swoosh)}},
        {SOUND_BOW_RELEASE, 0.6f, {ley_kit_once(shop, twang)}},
        {SOUND_HIT, 0.7f, {bump}},
        {SOUND_WOUND, 0.6f, {grunt}},
        {SOUND_DEATH, 0.7f, {cry(shop, 190 * pitch, 80 * pitch, 0.7f)}},
    };
    add_table(shop, id, ALL(cues));
}

uint32_t ley_demo_chime(workshop *shop)
{
    return WAVE(shop, 1, ONCE(0, 0.6f, 784, 784, 0, 1, 0.02f),
                ONCE(0.09f, 0.6f, 988, 988, 0, 0.9f, 0.02f),
                ONCE(0.18f, 0.6f, 1175, 1175, 0, 0.8f, 0.02f),
                ONCE(0.27f, 0.7f, 1568, 1568, 0, 0.7f, 0.02f));
}

uint32_t ley_demo_crackle(workshop *shop)
{
    return WAVE(shop, 2, {0, 0.9f, 160, 160, 200, 0.3f, 0.5f, 3, 0.33f},
                {0.05f, 0.02f, 2400, 2000, 1500, 1, 0.05f, 11, 0.15f});
}

uint32_t ley_demo_splashing(workshop *shop)
{
    return WAVE(shop, 2.5f, {0, 0.8f, 2200, 2200, 2000, 1, 0.5f, 5, 0.3f},
                {0.2f, 0.05f, 700, 1300, 0, 0.5f, 0.2f, 21, 0.09f});
}

uint32_t ley_demo_creak(workshop *shop)
{
    return WAVE(shop, 0.7f, {0, 0.05f, 420, 520, 40, 1, 0.1f, 14, 0.035f},
                ONCE(0, 0.6f, 610, 830, 12, 0.4f, 0.5f));
}

static uint32_t rush(workshop *shop, float from, float to)
{
    return WAVE(shop, 1.4f, ONCE(0, 1.4f, from, to, 160, 1, 0.4f),
                ONCE(0, 1.4f, from / 2, to / 2, 0, 0.4f, 0.4f));
}

void ley_demo_make_sounds(workshop *shop)
{
    enum { ERROR = 0x6D, BUTTON = 0x72, NEW_TARGET = 0x75 };
    add_voice(shop, SOUNDS_HUMAN, 1);
    add_voice(shop, SOUNDS_PUFFCAP, 3.2f);
    add_voice(shop, SOUNDS_BOULDERKIN, 0.5f);
    uint32_t click = WAVE(shop, 0.05f, ONCE(0, 0.05f, 1400, 1100, 0, 1, 0.05f));
    const cue cues[] = {
        {LEY_SOUND_ENTER_PORTAL, 0.6f, {rush(shop, 220, 1500)}},
        {LEY_SOUND_EXIT_PORTAL, 0.6f, {rush(shop, 1300, 260)}},
        {ERROR, 0.4f, {cry(shop, 220, 196, 0.25f)}},
        {BUTTON, 0.4f, {click}},
        {NEW_TARGET, 0.25f, {click}},
    };
    add_table(shop, LEY_ID_INTERFACE_SOUNDS, ALL(cues));
}

/* ---- Outdoors ---- */

enum { SURF = SOUND_FIRST_AMBIENT, WIND, SONGBIRD, GULL };

static uint32_t add_outdoor_table(workshop *shop)
{
    const cue cues[] = {
        {SURF,
         1,
         {WAVE(shop, 6, ONCE(0, 6, 250, 900, 700, 1, 0.35f),
               ONCE(1.6f, 4, 2400, 1400, 1800, 0.45f, 0.15f),
               ONCE(3, 6, 200, 300, 300, 0.45f, 0.5f))}},
        {WIND,
         1,
         {WAVE(shop, 5, ONCE(0, 5, 280, 520, 90, 1, 0.5f),
               ONCE(2.5f, 5, 460, 240, 110, 0.8f, 0.5f))}},
        {SONGBIRD,
         1,
         {WAVE(shop, 0.9f, {0, 0.07f, 2800, 3900, 0, 1, 0.4f, 5, 0.12f}),
          WAVE(shop, 1, {0, 0.2f, 3400, 2500, 0, 1, 0.3f, 1, 0.26f},
               {0.55f, 0.03f, 3600, 3100, 0, 0.6f, 0.4f, 6, 0.05f})}},
        {GULL, 1, {WAVE(shop, 1.3f, {0, 0.3f, 1500, 1000, 25, 1, 0.2f, 2, 0.36f})}},
    };
    return add_table(shop, ley_kit_id(shop, LEY_ID_SOUND_TABLE), ALL(cues));
}

ley_ambience *ley_demo_make_ambiences(workshop *shop)
{
    static ley_ambient_sound sounds[AMBIENCES][2] = {
        [BY_THE_SEA] = {{SURF, 0.5f, 0, 0, 0}, {GULL, 0.3f, 0.5f, 5, 14}},
        [IN_THE_OPEN] = {{WIND, 0.1f, 0, 0, 0}, {SONGBIRD, 0.2f, 0.5f, 4, 12}},
        [IN_THE_WOODS] = {{WIND, 0.14f, 0, 0, 0}, {SONGBIRD, 0.35f, 0.9f, 1.5f, 5}},
        [ON_THE_HEIGHTS] = {{WIND, 0.45f, 0, 0, 0}, {GULL, 0.2f, 0.3f, 8, 20}},
    };
    uint32_t table = add_outdoor_table(shop);
    ley_ambience *ambiences = LEY_ARENA_NEW(&shop->arena, ley_ambience, AMBIENCES);
    for (int i = 0; i < AMBIENCES; i++)
        ambiences[i] = (ley_ambience){table, ALL(sounds[i])};
    return ambiences;
}
