/* Fire, smoke, water and sparkle, and the sounds that go with things. */
#pragma once

#include "kit/model.h"

/* Each of these is a script that never ends, for a Setup's default. Places are in its space. */

/* `size` is 1 for a torch. Anything larger crackles. */
uint32_t ley_demo_fire(workshop *shop, vec3s at, float size);
uint32_t ley_demo_smoke(workshop *shop, vec3s at);
uint32_t ley_demo_spray(workshop *shop, vec3s at);
uint32_t ley_demo_sparkle(workshop *shop, vec3s at, float radius);

/* Attaches a glow of firelight to a model. */
void ley_demo_add_halo(model *m, vec3s at, float radius);
/* Light from a point, for a Setup. It reaches about `falloff` metres, and only indoors. */
#define LIGHT(at, colour, falloff)                                                                 \
    .lights = &(ley_setup_light){0, frame_at(at, 0), 0xFF000000u | (colour), 20, falloff, 0},      \
    .light_count = 1

/* Waves. */
maker ley_demo_chime, ley_demo_crackle, ley_demo_splashing, ley_demo_creak;
