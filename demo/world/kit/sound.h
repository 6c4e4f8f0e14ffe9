/* The sound kit. A sound is a few notes played together. */
#pragma once

#include "kit/workshop.h"

typedef struct {
    float start, seconds;
    float from, to; /* its pitch, in Hz */
    float breadth;  /* 0 is a pure tone; more is a hiss, about so many Hz wide */
    float gain;     /* compared with the other notes */
    float attack;   /* the share of its time for which it swells, before it dies away */
    int echoes;     /* it is played so many more times, each a little different, */
    float gap;      /* and about so many seconds after the last */
} note;

/* Adds a Wave. Notes that run past its end go on at its start, so that it can loop. */
uint32_t ley_kit_wave(workshop *shop, float seconds, const note *notes, size_t count);
#define WAVE(shop, seconds, ...) ley_kit_wave(shop, seconds, ALL(((const note[]){__VA_ARGS__})))
