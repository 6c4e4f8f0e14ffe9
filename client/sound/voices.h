/* Which sounds get a voice, and how loud each is in each ear. Nothing here calls SDL. */
#pragma once

#include <leyline/soundscape.h>

enum { LEY_VOICES = 16 };

typedef struct {
    float left, right; /* 0..1 */
} ley_gain;

typedef struct {
    ley_sound sound; /* wave 0: the voice is free */
    bool loops;
    bool started; /* for whoever plays it to set; a new sound clears it */
    ley_gain gain;
} ley_voice;

ley_gain ley_gain_of(const ley_sound *sound, ley_position listener);

/* Gives voices to new sounds, fades loops in and out, and works out every gain afresh. The caller
 * frees a voice whose sound has ended. */
void ley_voices_update(ley_voice voices[LEY_VOICES], const ley_soundscape *soundscape,
                       float seconds);
