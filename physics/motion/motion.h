/* What makes a body move of its own accord: its gait, jumps, move-to orders and sticking. */
#pragma once

#include "body.h"

/* Where a tick is taking a body before velocity and collisions have their say. The animation
 * proposes it; the queue, sticking and the leash may each amend it. */
typedef struct {
    vec3s offset;     /* metres, in world axes */
    versors rotation; /* the whole new rotation, so a turn is never applied twice */
} ley_stride;

/* ---- fitness.c ---- */

/* Metres a second, upward. */
float ley_jump_speed(ley_fitness fitness, float extent);
bool ley_is_overloaded(ley_fitness fitness);

/* ---- gait.c ---- */

/* Plays as much of body->gait as the body's footing allows. Call it when either changes. */
void ley_gait_play(ley_body *body);
/* Sets the gait from keys, with every speed multiplied. */
void ley_gait_steer(ley_body *body, ley_steering steering, float speed);
void ley_gait_act(ley_body *body, ley_motion action);
/* The body has just reached or left walkable ground. */
void ley_gait_change_footing(ley_body *body);
/* What a body takes with it on leaving the ground, in its own axes. */
vec3s ley_gait_velocity(const ley_body *body);
/* Whether it is the kind of body that stands, falls and lands. */
bool ley_body_has_legs(const ley_body *body);

/* ---- jump.c ---- */

/* Sets the velocity, and takes the body off the ground at once if that leads away from it. */
void ley_body_throw(ley_body *body, vec3s velocity);

/* ---- orders.c ---- */

/* Carries out all of a movement message but its list of actions. */
void ley_body_obey(ley_physics *physics, ley_body *body, const ley_order *order);
bool ley_order_is_valid(const ley_order *order);

/* ---- move_to.c ---- */

void ley_move_begin(ley_physics *physics, ley_body *body, const ley_order *order);
void ley_move_tick(ley_physics *physics, ley_body *body);
/* Stops any move under way. `failure` is 0 if it arrived. */
void ley_move_end(ley_physics *physics, ley_body *body, uint32_t failure);

/* ---- target.c ---- */

/* The only way to write a move-to's or a sticking's target, which may be 0. */
void ley_target_set(ley_physics *physics, uint32_t *target, uint32_t guid);
/* Ends every move-to and sticking that has `guid` as its target. */
void ley_target_lose(ley_physics *physics, uint32_t guid);
/* The body to head for in order to reach `guid`: itself or its holder. NULL if it is nowhere. */
const ley_body *ley_target_find(const ley_physics *physics, uint32_t guid);

/* ---- sticky.c ---- */

void ley_stick(ley_physics *physics, ley_body *body, uint32_t target);
void ley_unstick(ley_physics *physics, ley_body *body);
void ley_sticky_amend(ley_physics *physics, ley_body *body, ley_stride *stride);
