/* Animations, and the motion tables that choose among them. */
#pragma once

#include "kit/workshop.h"

#include <leyline/motion.h>

/* Twice retail's usual rate, so that a motion played slowly is still smooth. */
#define FRAME_RATE 60.0f

/* Frames to be filled in: at least one. If it `travels` it has root motion too, as yet none. */
ley_animation ley_kit_animation(workshop *shop, uint32_t parts, float seconds, bool travels);
/* Adds the animation, and returns the whole of it as a clip. */
ley_motion_clip ley_kit_clip(workshop *shop, const ley_animation *animation);
/* Adds an animation that repeats, as a Setup's default one does at 30 frames a second. `pose_at`
 * places the parts for a phase from 0 to 1. An id of 0 takes the next free one. */
uint32_t ley_kit_loop(workshop *shop, uint32_t id, uint32_t parts, uint32_t frames,
                      void (*pose_at)(float phase, ley_frame *parts));

/* A motion table being filled. */
typedef struct {
    workshop *shop;
    ley_motion_table table;
} repertoire;

repertoire ley_kit_repertoire(workshop *shop, uint32_t id);
/* The first style added is the table's default. */
void ley_kit_style(repertoire *r, uint32_t style, uint32_t default_motion);
/* The entry is returned so that it can be given flags, a velocity or a spin. */
ley_motion_data *ley_kit_cycle(repertoire *r, uint32_t style, uint32_t motion,
                               ley_motion_clip clip);
ley_motion_data *ley_kit_modifier(repertoire *r, uint32_t style, uint32_t motion);
/* `to` is a motion, an action or another style. */
void ley_kit_link(repertoire *r, uint32_t style, uint32_t from, uint32_t to, ley_motion_clip clip);
