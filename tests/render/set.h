/* A tiny world to take pictures of. Nothing in it is symmetric, and no two colours are alike. */
#pragma once

#include <stdint.h>

/* Colours are 0xRRGGBB. */
enum {
    TOP_LEFT = 0xE02010, /* the quarters of the test card */
    TOP_RIGHT = 0x10C030,
    BOTTOM_LEFT = 0x2030D0,
    BOTTOM_RIGHT = 0xD0B020,
    SAND = 0xC08060,
    PAINT = 0x4080C0,
    FOG = 0x90A0B0,
    CLOTH = 0x805020, /* in the robe's own palette: its left half, and its right */
    TRIM = 0x206090,
    CRIMSON = 0xB01040, /* in the dyes' palettes */
    TEAL = 0x10A090,
};

/* Each is a square 2 m wide that stands on its origin and faces south. */
enum {
    CARD = 0x01000001,
    TWO_SIDED_CARD,
    PAINTED,
    HALF_CLEAR, /* PAINT, with translucency 0.5 */
    GLOWING,    /* PAINT, added */
    ROBE,       /* indices 300 on the left and 3 on the right */
    TORN_ROBE,  /* the same image as a clip map */
    DEGRADING,  /* PAINTED within 60 m, then a CARD that turns about z, and nothing past 90 m */
    PAIR = 0x02000001, /* a CARD 2 m to the west, and a half-sized PAINTED 2 m to the east */
};

enum { CARD_TEXTURE = 0x05000001, SAND_TEXTURE };
enum { ROBE_PALETTE = 0x04000001, CRIMSON_PALETTE, TEAL_PALETTE };

/* The only landblock: level at z = 0, with the test card once on each cell, and one vertex of sand
 * at (96, 120). A static PAINTED stands at (150, 30). */
#define HOME 0xA9B40001u

/* Rooms are boxes 4 m wide and 3 m high, open at the top, with the test card on the floor and SAND
 * on the walls. The cellar's floor is centred on (30, 150, -2.5). */
#define CELLAR 0xA9B40100u
#define DUNGEON 0xA9B40101u /* sealed, at (940, -1590, -324) */

/* At time 0 all is fully lit, and fog runs from 200 m to 400 m. At this time the ambient is 0.25
 * and a red sun of brightness 0.5 stands 30 degrees above the south. */
#define RED_SUN_TIME 500

void write_set(const char *folder);
