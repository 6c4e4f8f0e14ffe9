/* Plays soundscapes on the system's audio device. A process has at most one speaker. */
#pragma once

#include <leyline/assets.h>
#include <leyline/soundscape.h>

typedef struct ley_speaker ley_speaker;

/* `volume` is 0..1. NULL, and logged, if there is no device; the others do nothing with NULL. */
ley_speaker *ley_speaker_open(ley_assets *assets, float volume);
void ley_speaker_close(ley_speaker *speaker);
void ley_speaker_set_volume(ley_speaker *speaker, float volume);

/* Once a frame, `seconds` after the last. It never waits: a wave starts once it is decoded. */
void ley_speaker_play(ley_speaker *speaker, const ley_soundscape *soundscape, float seconds);
