/* What garments need of the human figure. */
#pragma once

#include "kit/biped.h"
#include "looks.h"

enum {
    P_FACE,
    P_HAIR,
    P_SKIN,
    P_TUNIC,
    P_SKIRT,
    P_SLEEVE,
    P_BRACER,
    P_LEG,
    P_SHIN,
    P_BOOT,
    PAINTS
};

extern const paint ley_demo_human_paints[PAINTS];

/* A model of a head with nothing on it. */
model ley_demo_bare_head(workshop *shop, const paint *paints);
/* A GfxObj that is one loft. */
uint32_t ley_demo_limb(workshop *shop, const paint *p, int sides, const ring *rings, size_t count);
#define LIMB(p, sides, ...) ley_demo_limb(shop, p, sides, ALL(((const ring[]){__VA_ARGS__})))

void ley_demo_make_garments(workshop *shop, const anatomy *body);
