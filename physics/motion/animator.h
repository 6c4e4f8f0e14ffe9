/* Plays a motion table: told what a body is doing, it queues the links and the cycle that show it.
 */
#pragma once

#include <leyline/assets.h>

#include "motion/command.h"
#include "motion/sequence.h"

typedef struct {
    ley_assets *assets;
    const ley_motion_table *table; /* without one, motions move a body at their nominal speeds */
    uint32_t style;
    ley_motion forward; /* the last that the table could play */
    ley_motion cycle;   /* `forward`, or the sidestep or turn of a body that otherwise stands */
    ley_sequence sequence;
} ley_animator;

/* Starts in the table's default cycle, or else loops `animation`. Either may be NULL. */
void ley_animator_init(ley_animator *animator, ley_assets *assets, const ley_motion_table *table,
                       const ley_animation *animation);

/* Asking for what is already playing changes nothing but speeds. The gait's actions are ignored. */
void ley_animator_play(ley_animator *animator, const ley_gait *gait);
/* Queues an action to play once, if the table has it. */
void ley_animator_act(ley_animator *animator, ley_motion action);

/* Whether an action or a link has yet to finish. */
bool ley_animator_is_busy(const ley_animator *animator);
bool ley_animator_is_acting(const ley_animator *animator);
/* Whether what is playing now leads to or from a posture that rules out a jump. */
bool ley_animator_bars_jumping(const ley_animator *animator);
/* Metres a second that walking or running covers at speed 1, before scaling. Never 0. */
float ley_animator_cycle_speed(const ley_animator *animator, uint32_t command);
