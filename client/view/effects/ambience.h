/* The sounds of the land: each scene type around the listener is heard by its share of the ground.
 */
#pragma once

#include "effects/environs.h"

typedef struct {
    const ley_ambient_sound *sound;
    double due;
} ley_ambient_timer;

/* All zero is ready. */
typedef struct {
    LEY_ARRAY(ley_ambient_timer) timers; /* of the sounds that come now and then */
    ley_random random;
} ley_ambient;

void ley_ambient_perform(ley_ambient *ambient, ley_show *show, const ley_environs *environs,
                         ley_position listener);
void ley_ambient_clear(ley_ambient *ambient);
