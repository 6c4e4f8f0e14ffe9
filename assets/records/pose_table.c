#include "layout.h"

static void pose_layout(ley_codec *c, ley_chat_pose *pose)
{
    ley_dat_string(c, "command", &pose->command);
    ley_dat_string(c, "motion", &pose->motion);
}

static void emote_layout(ley_codec *c, ley_chat_emote *emote)
{
    ley_dat_string(c, "motion", &emote->motion);
    ley_dat_string(c, "to_self", &emote->to_self);
    ley_dat_string(c, "to_others", &emote->to_others);
}

static void layout(ley_codec *c, void *record)
{
    ley_pose_table *table = record;
    DAT_LIST(c, ley_dat_table_count, "poses", table->poses, table->pose_count, pose_layout);
    DAT_LIST(c, ley_dat_table_count, "emotes", table->emotes, table->emote_count, emote_layout);
}

const ley_record_type ley_pose_table_type = {"PoseTable", sizeof(ley_pose_table), layout};
