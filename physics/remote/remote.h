/* How what the server says reaches a body. docs/movement.md tells the whole story. */
#pragma once

#include "motion/motion.h"

/* ---- stamps.c ---- */

/* If `stamp` is newer than `*kept`, stores it and returns true. */
bool ley_stamp_advance(uint16_t *kept, uint16_t stamp);
bool ley_stamp_is_older(uint16_t stamp, uint16_t than);
/* As ley_stamp_advance, for the 15-bit stamps of actions. */
bool ley_action_stamp_advance(uint16_t *kept, uint16_t stamp);
/* The instance gate, ahead of every update but a create. `body` may be NULL. */
ley_update_result ley_admit(const ley_body *body, ley_body_stamps stamps);

typedef enum {
    LEY_POSITION_STALE,
    LEY_POSITION_ORDINARY,
    LEY_POSITION_TELEPORT, /* the teleport stamp is newer than it was before this packet */
    LEY_POSITION_FORCED,   /* only ever for the local player */
} ley_position_kind;

/* Applies the stamp rules for a position, and stores the stamps that they let through. */
ley_position_kind ley_accept_position(ley_body_stamps *kept, ley_body_stamps stamps,
                                      bool local_player);

/* ---- updates.c ---- */

/* Whether a velocity or a spin could be real. */
bool ley_vector_is_valid(vec3s vector);
/* Whether `holder` can take the body with this guid in its hand. */
bool ley_can_hold(const ley_physics *physics, const ley_body *holder, uint32_t guid);
/* Carries out a movement message whose stamps have been checked. */
void ley_take_order(ley_physics *physics, ley_body *body, const ley_order *order);

/* ---- route.c and player.c: the body may be gone when these return ---- */

/* The one path: every position for another player, a creature, an item or a missile. */
void ley_route_position(ley_physics *physics, ley_body *body, const ley_position_update *update,
                        bool teleported);
void ley_correct_player(ley_physics *physics, ley_body *body, ley_position position,
                        ley_position_kind kind);

/* ---- queue.c ---- */

void ley_queue_clear(ley_queue *queue);
void ley_queue_add(ley_body *body, ley_position position);
/* Replaces the stride with one toward the first waypoint. False if it left the stride alone. */
bool ley_queue_amend(ley_body *body, ley_stride *stride);
/* Gets a body that has stalled to its waypoint in one go, if there is a way. */
void ley_queue_blip(ley_physics *physics, ley_body *body);

/* ---- leash.c ---- */

void ley_leash_arm(ley_body *body, ley_position anchor);
void ley_leash_amend(ley_body *body, ley_stride *stride);
bool ley_leash_bars_jumping(const ley_leash *leash);

/* ---- pace.c ---- */

/* Call it before the update becomes the last server position. */
void ley_pace_measure(ley_body *body, const ley_position_update *update, double now);
/* Lets the pace choose between standing, walking and running, for a creature with no other task. */
void ley_pace_choose_gait(ley_body *body);
void ley_pace_expire(ley_body *body, double now);
