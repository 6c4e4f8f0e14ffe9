/* What faces and garments need of the human figure. */
#pragma once

#include "kit/biped.h"
#include "looks.h"

enum {
    P_EYES,
    P_NOSE,
    P_MOUTH,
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

/* For ley_demo_features, the salt is the number of a face, and may have BALD_FACE added. */
pattern ley_demo_skin, ley_demo_hair, ley_demo_features;
enum { FACES = 5, BALD_FACE = 8 };
/* The middle of a face around the eyes, the nose or the mouth, as an icon. */
uint32_t ley_demo_portrait(workshop *shop, uint32_t which, int feature);

typedef enum { SHORT_HAIR, LONG_HAIR, TOPKNOT, BRAIDS, BALD, HAIR_STYLES, HOOD } headdress;

uint32_t ley_demo_make_head(workshop *shop, uint32_t id, const paint *paints, headdress top);
/* A model of a head with nothing on it. */
model ley_demo_bare_head(workshop *shop, const paint *paints);
/* A GfxObj that is one loft. */
uint32_t ley_demo_limb(workshop *shop, const paint *p, int sides, const ring *rings, size_t count);
#define LIMB(p, sides, ...) ley_demo_limb(shop, p, sides, ALL(((const ring[]){__VA_ARGS__})))

/* A Setup of these parts, that moves and collides as a human does. */
void ley_demo_add_figure(workshop *shop, uint32_t id, const anatomy *body);
void ley_demo_make_garments(workshop *shop, const anatomy *body);
