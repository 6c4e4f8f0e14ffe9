#include "motion/sequence.h"

#include <string.h>

#include "motion/command.h"

/* Bounds the work that an absurd frame rate can cause. */
enum { MAX_FRAMES_PER_ADVANCE = 64 };

#define STILL_RATE 0.0002f /* frames a second under which a clip is not playing */

static uint32_t clamp_frame(const ley_animation *animation, int32_t frame)
{
    return (uint32_t)frame < animation->frame_count ? (uint32_t)frame : animation->frame_count - 1;
}

ley_clip ley_clip_of(const ley_animation *animation, ley_motion_clip frames, float speed)
{
    uint32_t low = frames.low_frame < 0 ? 0 : clamp_frame(animation, frames.low_frame);
    uint32_t high = clamp_frame(animation, frames.high_frame);
    return (ley_clip){.animation = animation,
                      .low = low,
                      .length = high > low ? high - low + 1 : 1,
                      .rate = frames.frame_rate * speed};
}

/* The animation's frame that the clip shows `played` frames after its start. */
static uint32_t frame_at(const ley_clip *clip, uint32_t played)
{
    return clip->low + (clip->rate < 0 ? clip->length - 1 - played : played);
}

static void skip_clips(ley_sequence *sequence, size_t count)
{
    if (count == 0)
        return;
    sequence->count -= count;
    memmove(sequence->clips, sequence->clips + count, sequence->count * sizeof(ley_clip));
    sequence->progress = 0;
}

void ley_sequence_append(ley_sequence *sequence, ley_clip clip)
{
    if (!clip.loops && fabsf(clip.rate) < STILL_RATE)
        return; /* it would never end */
    if (sequence->count == LEY_MAX_CLIPS)
        skip_clips(sequence, 1);
    sequence->clips[sequence->count++] = clip;
}

void ley_sequence_cut(ley_sequence *sequence, size_t count)
{
    sequence->count = count;
    if (count == 0)
        sequence->progress = 0;
}

size_t ley_sequence_links(const ley_sequence *sequence)
{
    bool loops = sequence->count > 0 && sequence->clips[sequence->count - 1].loops;
    return sequence->count - loops;
}

void ley_sequence_skip_links(ley_sequence *sequence)
{
    skip_clips(sequence, ley_sequence_links(sequence));
}

versors ley_spin_rotation(vec3s spin, float seconds)
{
    return glms_vec3_norm2(spin) > 0 ? glms_quatv(glms_vec3_norm(spin) * seconds, spin)
                                     : GLMS_QUAT_IDENTITY;
}

static bool is_unturned(versors rotation)
{
    return rotation.w == 1 && rotation.x == 0 && rotation.y == 0 && rotation.z == 0;
}

static void add_root_motion(ley_advance *advance, const ley_clip *clip, uint32_t frame, float share)
{
    if (!clip->animation->root_motion)
        return;
    ley_frame whole = clip->animation->root_motion[frame];
    if (clip->rate < 0)
        whole = ley_frame_inverse(whole);
    ley_frame *offset = &advance->offset;
    if (is_unturned(whole.rotation) &&
        is_unturned(offset->rotation)) /* as a rule, and far cheaper */
        offset->origin = glms_vec3_muladds(whole.origin, share, offset->origin);
    else
        *offset = ley_frame_compose(*offset, ley_frame_blend(LEY_FRAME_IDENTITY, whole, share));
}

static void add_hooks(ley_advance *advance, const ley_clip *clip, uint32_t frame)
{
    const ley_animation_frame *passed = &clip->animation->frames[frame];
    int32_t direction = clip->rate < 0 ? LEY_HOOK_BACKWARD : LEY_HOOK_FORWARD;
    for (uint32_t i = 0; i < passed->hook_count && advance->hook_count < LEY_MAX_HOOKS; i++) {
        const ley_hook *hook = &passed->hooks[i];
        if (hook->direction == LEY_HOOK_EITHER_WAY || hook->direction == direction)
            advance->hooks[advance->hook_count++] = hook;
    }
}

static void end_clip(ley_sequence *sequence, ley_advance *advance)
{
    const ley_clip *clip = &sequence->clips[0];
    advance->action_ended |= clip->ends_link && (clip->to.command & LEY_CLASS_ACTION);
    sequence->progress = 0;
    if (!clip->loops)
        skip_clips(sequence, 1);
}

/* Plays to the end of the current frame at most, and returns the time left over. */
static float play_frame(ley_sequence *sequence, float seconds, ley_advance *advance)
{
    const ley_clip *clip = &sequence->clips[0];
    float rate = fabsf(clip->rate);
    uint32_t played = (uint32_t)sequence->progress, frame = frame_at(clip, played);
    float frame_end = (float)(played + 1), reached = sequence->progress + rate * seconds;
    float share = (reached < frame_end ? reached : frame_end) - sequence->progress;
    add_root_motion(advance, clip, frame, share);
    if (reached < frame_end) {
        sequence->progress = reached;
        return 0;
    }
    add_hooks(advance, clip, frame);
    sequence->progress = frame_end;
    if (played + 1 == clip->length)
        end_clip(sequence, advance);
    return seconds - share / rate;
}

void ley_sequence_advance(ley_sequence *sequence, float seconds, ley_advance *advance)
{
    advance->offset = (ley_frame){glms_vec3_scale(sequence->velocity, seconds),
                                  ley_spin_rotation(sequence->spin, seconds)};
    advance->hook_count = 0;
    advance->action_ended = false;
    for (int i = 0; i < MAX_FRAMES_PER_ADVANCE && seconds > 0 && sequence->count > 0; i++)
        seconds = play_frame(sequence, seconds, advance);
}

static ley_keyframe keyframe_at(const ley_clip *clip, uint32_t played, float weight)
{
    const ley_animation *animation = clip->animation;
    return (ley_keyframe){animation->frames[frame_at(clip, played)].parts, animation->part_count,
                          weight};
}

ley_moment ley_sequence_moment(const ley_sequence *sequence)
{
    if (sequence->count == 0)
        return (ley_moment){.from.weight = 1};
    const ley_clip *clip = &sequence->clips[0], *next = clip;
    uint32_t played = (uint32_t)sequence->progress, next_played = played + 1;
    if (next_played == clip->length) {
        next = sequence->count > 1 ? clip + 1 : clip;
        next_played = next == clip && !clip->loops ? played : 0;
    }
    float t = sequence->progress - (float)played;
    return (ley_moment){keyframe_at(clip, played, 1 - t), keyframe_at(next, next_played, t)};
}
