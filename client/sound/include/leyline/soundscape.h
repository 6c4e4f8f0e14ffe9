/* What one frame sounds like: to the speaker what a scene is to the renderer. */
#pragma once

#include <leyline/position.h>

#include <stddef.h>

typedef struct {
    uint32_t wave;
    float volume;          /* 0..1, close by */
    float priority;        /* when voices run out, the lowest gives way */
    ley_position position; /* cell 0: it comes from no place */
} ley_sound;

/* All zero is silence. */
typedef struct {
    ley_position listener;   /* faces its own +y, with +x on its right */
    const ley_sound *sounds; /* that begin now */
    size_t sound_count;
    const ley_sound *loops; /* that play for as long as they are listed; each wave once */
    size_t loop_count;
} ley_soundscape;
