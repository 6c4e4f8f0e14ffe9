/* Voice n plays on SDL_mixer's channel n. */
#include <leyline/speaker.h>

#include "voices.h"

#include <leyline/map.h>
#include <leyline/workers.h>

#include <SDL.h>
#include <SDL_mixer.h>

enum {
    OUTPUT_RATE = 44100,
    OUTPUT_CHANNELS = 2,
    OUTPUT_BUFFER = 1024, /* samples: 23 ms */
    FULL_PAN = 255,
    CACHE_BYTES = 64 << 20,
    /* These bound what a damaged wave can grow to when it is resampled. */
    LOWEST_RATE = 4000,
    HIGHEST_RATE = 192000,
    LARGEST_WAVE = 4 << 20, /* bytes */
};

/* A wave in the device's format. */
typedef struct {
    ley_job job;
    ley_assets *assets;
    uint32_t wave;
    bool ready;
    Mix_Chunk *chunk; /* NULL if the wave is missing or bad */
} clip;

struct ley_speaker {
    ley_assets *assets;
    float volume;
    ley_workers *decoder;
    ley_map clips;
    size_t cached_bytes;
    ley_voice voices[LEY_VOICES];
};

static void decode(ley_job *job)
{
    clip *c = (clip *)job;
    const ley_wave *wave = ley_assets_wave(c->assets, c->wave);
    if (!wave)
        return;
    if (wave->sample_rate < LOWEST_RATE || wave->sample_rate > HIGHEST_RATE ||
        wave->data.size > LARGEST_WAVE) {
        ley_log("cannot play wave %08X: its rate or length is out of range", c->wave);
        return;
    }
    ley_buffer file = {0};
    ley_wave_file(wave, &file);
    c->chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(file.items, (int)file.count), SDL_TRUE);
    if (!c->chunk)
        ley_log("cannot play wave %08X: %s", c->wave, Mix_GetError());
    free(file.items);
    SDL_TLSCleanup(); /* its last error, which it frees only for threads of its own */
}

static const clip *clip_of(ley_speaker *speaker, uint32_t wave)
{
    clip *c = ley_map_get(&speaker->clips, wave);
    if (!c) {
        c = LEY_NEW(clip);
        *c = (clip){.job.run = decode, .assets = speaker->assets, .wave = wave};
        ley_map_put(&speaker->clips, wave, c);
        ley_workers_submit(speaker->decoder, &c->job);
    }
    return c;
}

static size_t size_of(const clip *c)
{
    return c->chunk ? c->chunk->alen : 0;
}

static void collect(ley_speaker *speaker, bool wait)
{
    for (clip *c; (c = (clip *)ley_workers_collect(speaker->decoder, wait));) {
        c->ready = true;
        speaker->cached_bytes += size_of(c);
    }
}

static void free_clip(clip *c)
{
    Mix_FreeChunk(c->chunk);
    free(c);
}

static bool is_voiced(const ley_speaker *speaker, uint32_t wave)
{
    for (int i = 0; i < LEY_VOICES; i++)
        if (speaker->voices[i].sound.wave == wave)
            return true;
    return false;
}

static void drop_an_idle_clip(ley_speaker *speaker)
{
    size_t cursor = 0;
    for (clip *c; (c = ley_map_next(&speaker->clips, &cursor));) {
        if (c->ready && !is_voiced(speaker, c->wave)) {
            speaker->cached_bytes -= size_of(c);
            free_clip(ley_map_remove(&speaker->clips, c->wave));
            return;
        }
    }
}

/* The channel's volume and its panning are each only a byte, so both share the work. */
static void set_gain(const ley_speaker *speaker, int channel)
{
    ley_gain gain = speaker->voices[channel].gain;
    float full = speaker->volume * MIX_MAX_VOLUME;
    float volume = ceilf(fmaxf(gain.left, gain.right) * full);
    float pan = FULL_PAN * full / fmaxf(volume, 1);
    Mix_Volume(channel, (int)volume);
    Mix_SetPanning(channel, (Uint8)lroundf(gain.left * pan), (Uint8)lroundf(gain.right * pan));
}

static void follow_voice(ley_speaker *speaker, int channel)
{
    ley_voice *voice = &speaker->voices[channel];
    if (voice->started) {
        set_gain(speaker, channel);
        return;
    }
    Mix_HaltChannel(channel); /* first, since it also takes the panning off */
    const clip *c = voice->sound.wave ? clip_of(speaker, voice->sound.wave) : NULL;
    if (!c || !c->ready)
        return;
    voice->started = true;
    set_gain(speaker, channel);
    if (c->chunk)
        Mix_PlayChannel(channel, c->chunk, voice->loops ? -1 : 0);
}

void ley_speaker_play(ley_speaker *speaker, const ley_soundscape *soundscape, float seconds)
{
    if (!speaker)
        return;
    collect(speaker, false);
    for (int i = 0; i < LEY_VOICES; i++)
        if (speaker->voices[i].started && !Mix_Playing(i))
            speaker->voices[i] = (ley_voice){0};
    ley_voices_update(speaker->voices, soundscape, seconds);
    for (int i = 0; i < LEY_VOICES; i++)
        follow_voice(speaker, i);
    if (speaker->cached_bytes > CACHE_BYTES)
        drop_an_idle_clip(speaker);
}

void ley_speaker_set_volume(ley_speaker *speaker, float volume)
{
    if (speaker)
        speaker->volume = volume;
}

static void say_nothing(void)
{
}

/* With no sound card, ALSA would fill the terminal with complaints about what is no error. */
static void hush_alsa(void)
{
    void *alsa = SDL_LoadObject("libasound.so.2");
    int (*set_handler)(void (*)(void)) =
        alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    if (set_handler)
        set_handler(say_nothing);
}

ley_speaker *ley_speaker_open(ley_assets *assets, float volume)
{
    hush_alsa();
    if (Mix_OpenAudioDevice(OUTPUT_RATE, AUDIO_S16SYS, OUTPUT_CHANNELS, OUTPUT_BUFFER, NULL, 0)) {
        ley_log("playing without sound: %s", Mix_GetError());
        return NULL;
    }
    Mix_Init(MIX_INIT_MP3);
    Mix_AllocateChannels(LEY_VOICES);
    ley_speaker *speaker = LEY_NEW(ley_speaker);
    *speaker = (ley_speaker){.assets = assets, .volume = volume, .decoder = ley_workers_create(1)};
    return speaker;
}

void ley_speaker_close(ley_speaker *speaker)
{
    if (!speaker)
        return;
    collect(speaker, true);
    ley_workers_destroy(speaker->decoder);
    size_t cursor = 0;
    for (clip *c; (c = ley_map_next(&speaker->clips, &cursor));)
        free_clip(c);
    ley_map_free(&speaker->clips);
    Mix_CloseAudio();
    Mix_Quit();
    free(speaker);
}
