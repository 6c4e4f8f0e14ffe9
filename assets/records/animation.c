#include "layout.h"

enum { HAS_ROOT_MOTION = 1 };

void ley_dat_animation_frame(ley_codec *c, ley_animation_frame *frame, uint32_t part_count)
{
    LEY_LIST(c, "parts", frame->parts, part_count, ley_dat_frame);
    DAT_LIST(c, ley_dat_count, "hooks", frame->hooks, frame->hook_count, ley_dat_hook);
}

static void layout(ley_codec *c, void *record)
{
    ley_animation *animation = record;
    uint32_t flags = animation->root_motion ? HAS_ROOT_MOTION : 0;
    ley_hex32(c, "flags", &flags);
    ley_dat_count(c, "part_count", &animation->part_count);
    ley_dat_count(c, "frame_count", &animation->frame_count);
    if (!animation->frame_count)
        ley_codec_fail(c, NULL, "there are no frames");
    if (flags & HAS_ROOT_MOTION)
        LEY_LIST(c, "root_motion", animation->root_motion, animation->frame_count, ley_dat_frame);
    LEY_LIST_DO(c, "frames", animation->frames, animation->frame_count,
                ley_dat_animation_frame(c, &animation->frames[i_], animation->part_count));
}

const ley_record_type ley_animation_type = {"Animation", sizeof(ley_animation), layout};
