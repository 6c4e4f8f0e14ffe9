/* People's colours. Their textures hold palette indices, and each dye has its range of the palette.
 */
#pragma once

#include "icons/icons.h"
#include "kit/paint.h"

/* The first three ranges are retail's. TRIM is the same for everyone, and runs from black through
 * brass to white. */
typedef enum { SKIN, HAIR, EYES, TUNIC, TROUSERS, BOOTS, TRIM, ROBE, HAT, METAL, DYES } dye;

enum {
    SWATCHES = 8, /* choices for each dye */
    PALETTE_FIRST_SWATCH = 0x04000100,
    PALETTE_SET_FIRST = 0x0F000001,
    FIRST_TEMPLATE = 1,
};

/* A palette that has this choice of every dye. */
static inline uint32_t swatch_palette(uint32_t swatch)
{
    return PALETTE_FIRST_SWATCH + swatch;
}

/* The set of that palette alone. */
static inline uint32_t swatch_palette_set(uint32_t swatch)
{
    return PALETTE_SET_FIRST + swatch;
}

/* What a garment names to say which swatch it is dyed. */
static inline uint32_t swatch_template(uint32_t swatch)
{
    return FIRST_TEMPLATE + swatch;
}

/* The palette index for a shade of a dye: 0 is darkest, 0.5 the plain colour and 1 lightest. */
float ley_demo_ink(dye d, float shade);
/* The colour at such an index, given these choices. */
uint32_t ley_demo_ink_colour(uint32_t index, const uint32_t swatches[DYES]);
/* Adds a palette with these choices. An id of 0 takes the next free one. */
uint32_t ley_demo_make_palette(workshop *shop, uint32_t id, const uint32_t swatches[DYES]);
/* Adds a clothing table that comes in every swatch of a dye. */
void ley_demo_make_garment(workshop *shop, uint32_t id, dye d, glyph shape,
                           ley_clothing_part *parts, uint32_t part_count);
/* The palettes, palette sets and clothing tables that a new character chooses from. */
void ley_demo_make_wardrobe(workshop *shop);
