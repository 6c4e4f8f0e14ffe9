/* Icons. An icon's id says what it shows, so naming one in a table is all the design it needs. */
#pragma once

#include "kit/workshop.h"

/* clang-format off */
typedef enum {
    GLYPH_SWORD, GLYPH_DAGGER, GLYPH_SWORDS, GLYPH_AXE, GLYPH_BOW, GLYPH_ARROW, GLYPH_SHAFTS,
    GLYPH_ARROWHEAD, GLYPH_WAND, GLYPH_SHIELD, GLYPH_BUCKLER, GLYPH_TUNIC, GLYPH_TROUSERS,
    GLYPH_BOOT, GLYPH_ROBE, GLYPH_HAT, GLYPH_CUIRASS, GLYPH_HELM, GLYPH_RING, GLYPH_LOCKET,
    GLYPH_COINS, GLYPH_TOKEN, GLYPH_PACK, GLYPH_SACK, GLYPH_CHEST, GLYPH_KEY, GLYPH_LOCK,
    GLYPH_LOAF, GLYPH_APPLE, GLYPH_PIE, GLYPH_FLASK, GLYPH_KIT, GLYPH_BOOK, GLYPH_LETTER,
    GLYPH_SCROLL, GLYPH_GEM, GLYPH_HAMMER, GLYPH_ANVIL, GLYPH_ORB, GLYPH_SCARAB, GLYPH_HERB,
    GLYPH_POWDER, GLYPH_VIAL, GLYPH_TALISMAN, GLYPH_TAPER, GLYPH_TOADSTOOL, GLYPH_BUST,
    GLYPH_SKULL, GLYPH_DOOR, GLYPH_PORTAL, GLYPH_CRYSTAL, GLYPH_HOUSE, GLYPH_PAWN, GLYPH_CROWN,
    GLYPH_ARM, GLYPH_HEART, GLYPH_WING, GLYPH_TARGET, GLYPH_EYE, GLYPH_STAR, GLYPH_DROP,
    GLYPH_FLAME, GLYPH_SNOWFLAKE, GLYPH_LIGHTNING, GLYPH_LEAP, GLYPH_MASK, GLYPH_BANNER,
    GLYPH_SPARK, GLYPH_HALO, GLYPH_CROP, GLYPH_MANE, GLYPH_TOPKNOT, GLYPH_BRAIDS, GLYPH_PATE,
    GLYPH_JERSEY, GLYPHS
} glyph;

typedef enum {
    HUE_NONE, HUE_RED, HUE_ORANGE, HUE_YELLOW, HUE_LIME, HUE_GREEN, HUE_TEAL, HUE_SKY, HUE_BLUE,
    HUE_VIOLET, HUE_PINK, HUE_WHITE, HUE_GREY, HUE_BLACK, HUE_BROWN, HUE_TAN, HUE_STEEL, HUE_GOLD,
    HUE_COPPER, HUES
} hue;
/* clang-format on */

enum { FIRST_ICON = 0x06100000, GLYPH_SHIFT = 10, TILE_SHIFT = 5 };

#define ICON_ID(glyph, tint, tile)                                                                 \
    (FIRST_ICON | (uint32_t)(glyph) << GLYPH_SHIFT | (uint32_t)(tile) << TILE_SHIFT | (tint))
/* An item's: a tinted glyph with a white outline, which the client colours. */
#define ICON(glyph, tint) ICON_ID(GLYPH_##glyph, HUE_##tint, HUE_NONE)
/* A spell's or a skill's: the same on a tile of its own. */
#define BADGE(glyph, tint, tile) ICON_ID(GLYPH_##glyph, HUE_##tint, HUE_##tile)

/* As 0xRRGGBB. */
uint32_t ley_demo_hue(hue h);
hue ley_demo_hue_like(uint32_t colour);
/* Draws the icon unless it has been drawn, and returns its id. */
uint32_t ley_demo_icon(workshop *shop, uint32_t id);
