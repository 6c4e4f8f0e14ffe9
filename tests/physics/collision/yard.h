/* A small world of plain shapes with round measures, so that answers can be worked out by hand.
 *
 *     YARD    level at z = 10, with the things below
 *     HILL    east of it: level to x = 48, rising 1 in 2 to 72, level at z = 22 to 96, then a cliff
 *             rising 2 in 1 to 120, and level at z = 70
 *     SHORE   north of it: level, with water from y = 48
 *     SEA     north of that, wholly water
 *
 * The landblock to the west is not in the DATs, and the one to the south is never loaded.
 *
 *     post     a cylinder 0.5 in radius and 4 high, at (36, 36) and again at (191.8, 100)
 *     stump    a cylinder 1 in radius and 0.4 high, at (36, 60)
 *     boulder  a sphere 2 in radius, half buried, at (36, 84)
 *     kerb     a box 4 by 4 and 0.3 high, around (60, 36)
 *     tower    a box 4 by 4 and 3 high, around (60, 60)
 *     house    a PORCH from x = 104 to 108, open to the west, and a HALL on to 112; both run from
 *              y = 106 to 110 and are 3 high. The shell is 0.5 thick
 */
#pragma once

#include <collision/space.h>

#define YARD 0x80800000u
#define HILL 0x81800000u
#define SHORE 0x80810000u
#define SEA 0x80820000u
#define NOWHERE 0x7F800000u
#define UNLOADED 0x807F0000u
#define PORCH (YARD | 0x100)
#define HALL (YARD | 0x101)
#define HOUSE_GUID 0x78080001u /* whose barrier the HALL is within */

enum {
    WALKER = 0x02000001, /* spheres 0.5 in radius at z = 0.5 and 1.5; steps 0.6 up and 1.5 down */
    BALL,                /* one sphere 0.25 in radius, around its origin */
    POST,
    STUMP,
    BOULDER,
    DOOR, /* one part: a box 0.2 along x, 4 along y and 3 high */
};

typedef struct {
    ley_assets *assets;
    ley_ground *grounds[5];
} yard;

void ley_yard_open(yard *y);
void ley_yard_close(yard *y);
