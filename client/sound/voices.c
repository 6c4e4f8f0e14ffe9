#include "voices.h"

#define FULL_RANGE 5.0f      /* metres within which a sound is at its own volume */
#define FAINTEST 0.00316228f /* -50 dB */
#define FAR_EAR 0.2f         /* what it hears of a sound that is straight off to the other side */
#define LOOP_FADE 1.0f       /* seconds between silence and full volume */

enum { LOOP_LIMIT = 6 }; /* voices, so that the ambience leaves most for everything else */

ley_gain ley_gain_of(const ley_sound *sound, ley_position listener)
{
    float gain = fminf(fmaxf(sound->volume, 0), 1), side = 0;
    if (sound->position.cell) {
        vec3s way = ley_position_offset(listener, sound->position);
        vec3s right = glms_quat_rotatev(listener.frame.rotation, GLMS_XUP);
        float distance = fmaxf(glms_vec3_norm(way), FULL_RANGE);
        gain *= FULL_RANGE * FULL_RANGE / (distance * distance);
        /* A near sound keeps toward the middle, or it would leap across as one passed it. */
        side = glms_vec3_dot(way, right) / distance;
    }
    if (!(gain >= FAINTEST) || isnan(side))
        return (ley_gain){0};
    return (ley_gain){gain * glm_lerpc(1, FAR_EAR, side), gain * glm_lerpc(1, FAR_EAR, -side)};
}

static float loudness(ley_gain gain)
{
    return fmaxf(gain.left, gain.right);
}

static bool matters_less(const ley_voice *a, const ley_voice *b)
{
    if (a->loops != b->loops)
        return b->loops;
    if (a->sound.priority != b->sound.priority)
        return a->sound.priority < b->sound.priority;
    return loudness(a->gain) < loudness(b->gain);
}

/* Takes a free voice, or else the one that matters least, if this matters more. */
static void seat(ley_voice voices[LEY_VOICES], ley_voice voice)
{
    ley_voice *least = voices;
    for (ley_voice *v = voices; v < voices + LEY_VOICES && least->sound.wave; v++)
        if (!v->sound.wave || matters_less(v, least))
            least = v;
    if (!least->sound.wave || matters_less(least, &voice))
        *least = voice;
}

static void start_loop(ley_voice voices[LEY_VOICES], ley_sound loop)
{
    int looping = 0;
    for (const ley_voice *v = voices; v < voices + LEY_VOICES; v++) {
        if (v->loops && v->sound.wave == loop.wave)
            return;
        looping += v->loops;
    }
    loop.volume = 0;
    if (looping < LOOP_LIMIT)
        seat(voices, (ley_voice){loop, .loops = true});
}

static void fade_loop(ley_voice *voice, const ley_soundscape *soundscape, float seconds)
{
    float wanted = 0, step = seconds / LOOP_FADE, *volume = &voice->sound.volume;
    for (size_t i = 0; i < soundscape->loop_count; i++)
        if (soundscape->loops[i].wave == voice->sound.wave)
            wanted = soundscape->loops[i].volume;
    *volume = glm_clamp(wanted, *volume - step, *volume + step);
    if (wanted < FAINTEST && *volume < FAINTEST)
        *voice = (ley_voice){0};
}

void ley_voices_update(ley_voice voices[LEY_VOICES], const ley_soundscape *soundscape,
                       float seconds)
{
    for (size_t i = 0; i < soundscape->loop_count; i++)
        if (soundscape->loops[i].wave && soundscape->loops[i].volume >= FAINTEST)
            start_loop(voices, soundscape->loops[i]);
    for (ley_voice *voice = voices; voice < voices + LEY_VOICES; voice++) {
        if (voice->loops)
            fade_loop(voice, soundscape, seconds);
        voice->gain = ley_gain_of(&voice->sound, soundscape->listener);
    }
    for (size_t i = 0; i < soundscape->sound_count; i++) {
        const ley_sound *sound = &soundscape->sounds[i];
        ley_voice voice = {*sound, .gain = ley_gain_of(sound, soundscape->listener)};
        if (sound->wave && loudness(voice.gain) > 0)
            seat(voices, voice);
    }
}
