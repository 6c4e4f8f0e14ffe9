/* Animations queued to play one after another, the last of which may loop. */
#pragma once

#include <leyline/motion.h>
#include <leyline/pose.h>
#include <leyline/records.h>

enum { LEY_MAX_CLIPS = 32, LEY_MAX_HOOKS = 64 };

typedef struct {
    const ley_animation *animation;
    uint32_t low, length; /* the frames that it plays */
    float rate;           /* frames a second; negative plays from the last to the first */
    bool loops;
    /* What a clip that does not loop is part of: the link between two motions. */
    uint32_t from;
    ley_motion to;
    bool ends_link;
} ley_clip;

/* All zero is empty. */
typedef struct {
    float progress;       /* frames played of the first clip */
    vec3s velocity, spin; /* on top of the clips' own root motion; in the body's axes */
    size_t count;
    ley_clip clips[LEY_MAX_CLIPS];
} ley_sequence;

/* The two frames that a sequence is between. They have no parts if it is empty. */
typedef struct {
    ley_keyframe from, to;
} ley_moment;

/* What a stretch of time did. */
typedef struct {
    ley_frame offset; /* root motion, in the body's own space before scaling */
    const ley_hook *hooks[LEY_MAX_HOOKS];
    size_t hook_count;
    bool action_ended;
} ley_advance;

/* Clamps the frames to those that the animation has. */
ley_clip ley_clip_of(const ley_animation *animation, ley_motion_clip frames, float speed);

/* A full sequence skips what it is playing to make room. */
void ley_sequence_append(ley_sequence *sequence, ley_clip clip);
/* Keeps only the first `count` clips. */
void ley_sequence_cut(ley_sequence *sequence, size_t count);
/* How many clips come before the loop. */
size_t ley_sequence_links(const ley_sequence *sequence);
/* Goes straight to the loop. */
void ley_sequence_skip_links(ley_sequence *sequence);
void ley_sequence_advance(ley_sequence *sequence, float seconds, ley_advance *advance);

ley_moment ley_sequence_moment(const ley_sequence *sequence);

static inline void ley_pose_add_moment(ley_pose *pose, const ley_moment *moment, float weight)
{
    const ley_keyframe *from = &moment->from, *to = &moment->to;
    ley_pose_add(pose, (ley_keyframe){from->parts, from->count, from->weight * weight});
    ley_pose_add(pose, (ley_keyframe){to->parts, to->count, to->weight * weight});
}

/* The rotation that a spin, in radians a second, makes in that time. */
versors ley_spin_rotation(vec3s spin, float seconds);
