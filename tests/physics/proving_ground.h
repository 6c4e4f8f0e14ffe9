/* A tiny world whose every number is known, written as true DAT files and read back. */
#pragma once

#include <leyline/ground.h>

/* Three level landblocks in a row. Tests add the ground of the first two. */
#define HOME 0x40400000u
#define EAST 0x41400000u
#define FAR_EAST 0x42400000u
#define LEVEL 10.0f /* metres: the height of the land */

/* In HOME, a ridge runs east and west. It rises 12 m from y = 120 to y = 144 and falls to 168. */
#define RIDGE_FOOT 120.0f
#define RIDGE_SLOPE 0.5f
/* A platform, 3 m up, over x and y from 20 to 40. */
#define LEDGE_EDGE 40.0f
#define LEDGE_HEIGHT 3.0f
/* A room with an open south side, over x from 104 to 112 and y from 32 to 40. */
#define ROOM (HOME | 0x100)
#define ROOM_DOORWAY_Y 32.0f

enum {
    WALKER = 0x02000001, /* a human's size; its second part is a hand that bobs */
    PEBBLE,              /* one small sphere */
    TOWER,               /* a cylinder too wide to slide out of */
    DOOR,                /* a leaf 4 m wide across x, which rises a little when it opens */

    WALKER_MOTIONS = 0x09000001,
    DOOR_MOTIONS,

    IDLING = 0x03000001,
    WALKING, /* 2.6 m/s */
    RUNNING, /* 4 m/s */
    FALLING,
    STARTING, /* into a run; this and the next two take 0.2 s */
    STOPPING,
    LANDING,
    WAVING, /* this and the rest take 1 s */
    DRAWING,
    GUARDING,
    PUNCHING,
    CROUCHING,
    SWINGING, /* the door: it turns ethereal in the middle, or solid if played backwards */

    RIGHT_HAND = 1, /* the walker's holding location: 0.1 m ahead of its second part */
};

#define WALKER_RADIUS 0.48f
#define WAVE 0x13000087u
#define PUNCH 0x10000062u
#define CROUCH 0x41000012u /* only from rest */

typedef struct {
    ley_assets *assets;
    ley_ground *home, *east, *far_east;
} proving_ground;

/* Made on first use; it lasts as long as the program. */
const proving_ground *ley_proving_ground(void);
