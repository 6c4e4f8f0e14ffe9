/* How a model's parts stand at one moment: a blend of keyframes, worked out only for whoever asks.
 */
#pragma once

#include <leyline/position.h>

typedef struct {
    const ley_frame *parts; /* borrowed, as a rule from the assets */
    uint32_t count;
    float weight;
} ley_keyframe;

enum { LEY_POSE_KEYFRAMES = 4 }; /* two moments, each between two frames of an animation */

/* Start with `part_count` and `still`, and add the keyframes. */
typedef struct {
    uint32_t part_count;
    uint32_t key_count;
    const ley_frame *still; /* for parts that a keyframe lacks; NULL puts them at the origin */
    ley_keyframe keys[LEY_POSE_KEYFRAMES];
} ley_pose;

/* A single keyframe. */
static inline ley_pose ley_pose_of(const ley_frame *parts, uint32_t count)
{
    return (ley_pose){
        .part_count = count, .key_count = 1, .still = NULL, .keys = {{parts, count, 1}}};
}

/* One that is in the pose already only gains weight. */
static inline void ley_pose_add(ley_pose *pose, ley_keyframe key)
{
    for (uint32_t i = 0; i < pose->key_count; i++) {
        if (pose->keys[i].parts == key.parts) {
            pose->keys[i].weight += key.weight;
            return;
        }
    }
    if (key.weight > 0 && pose->key_count < LEY_POSE_KEYFRAMES)
        pose->keys[pose->key_count++] = key;
}

/* In the model's own space, before scaling. */
ley_frame ley_pose_part(const ley_pose *pose, uint32_t part);
/* Writes all `part_count` of them. */
void ley_pose_parts(const ley_pose *pose, ley_frame *parts);
