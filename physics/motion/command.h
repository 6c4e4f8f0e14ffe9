/* What a motion command's bits and number say about it. */
#pragma once

#include <leyline/motion.h>

/* Metres a second, and radians a second, that a motion at speed 1 is reckoned to cover. */
#define LEY_WALK_SPEED 3.12f
#define LEY_RUN_SPEED 4.0f
#define LEY_SIDESTEP_SPEED 1.25f
#define LEY_TURN_SPEED 1.5f

#define LEY_STANDING ((ley_motion){LEY_MOTION_READY, 1})

bool ley_motion_bars_jumping(uint32_t command);

/* The velocity that two motions are reckoned to give, in the body's own axes. */
static inline vec3s ley_nominal_velocity(ley_motion forward, ley_motion sidestep)
{
    float ahead = forward.command == LEY_MOTION_RUN_FORWARD    ? LEY_RUN_SPEED
                  : forward.command == LEY_MOTION_WALK_FORWARD ? LEY_WALK_SPEED
                                                               : 0;
    float aside = sidestep.command == LEY_MOTION_SIDESTEP_RIGHT ? LEY_SIDESTEP_SPEED : 0;
    return LEY_VEC3(aside * sidestep.speed, ahead * forward.speed, 0);
}
