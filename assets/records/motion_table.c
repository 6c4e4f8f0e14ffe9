#include "layout.h"

enum { HAS_VELOCITY = 1, HAS_OMEGA = 2 };

static void clip_layout(ley_codec *c, ley_motion_clip *clip)
{
    ley_dat_reference(c, "animation", &clip->animation);
    ley_i32(c, "low_frame", &clip->low_frame);
    ley_i32(c, "high_frame", &clip->high_frame);
    ley_dat_float(c, "frame_rate", &clip->frame_rate);
}

static void motion_layout(ley_codec *c, ley_motion_data *motion)
{
    uint8_t stored = (uint8_t)((glms_vec3_eq(motion->velocity, 0) ? 0 : HAS_VELOCITY) |
                               (glms_vec3_eq(motion->omega, 0) ? 0 : HAS_OMEGA));
    ley_hex32(c, "key", &motion->key);
    ley_dat_u8(c, NULL, &motion->clip_count);
    ley_u8(c, "flags", &motion->flags);
    ley_u8(c, NULL, &stored);
    ley_align(c);
    LEY_LIST(c, "clips", motion->clips, motion->clip_count, clip_layout);
    if (stored & HAS_VELOCITY)
        ley_dat_vec3(c, "velocity", &motion->velocity);
    if (stored & HAS_OMEGA)
        ley_dat_vec3(c, "omega", &motion->omega);
}

static void links_layout(ley_codec *c, ley_motion_links *links)
{
    ley_hex32(c, "key", &links->key);
    DAT_LIST(c, ley_dat_count, "targets", links->targets, links->target_count, motion_layout);
}

static void style_default_layout(ley_codec *c, ley_style_default *entry)
{
    ley_hex32(c, "style", &entry->style);
    ley_hex32(c, "motion", &entry->motion);
}

static void layout(ley_codec *c, void *record)
{
    ley_motion_table *table = record;
    ley_hex32(c, "default_style", &table->default_style);
    DAT_LIST(c, ley_dat_count, "style_defaults", table->style_defaults, table->style_default_count,
             style_default_layout);
    DAT_LIST(c, ley_dat_count, "cycles", table->cycles, table->cycle_count, motion_layout);
    DAT_LIST(c, ley_dat_count, "modifiers", table->modifiers, table->modifier_count, motion_layout);
    DAT_LIST(c, ley_dat_count, "links", table->links, table->link_count, links_layout);
}

const ley_record_type ley_motion_table_type = {"MotionTable", sizeof(ley_motion_table), layout};

uint32_t ley_motion_table_default(const ley_motion_table *table, uint32_t style)
{
    const ley_style_default *entry =
        DAT_FIND(table->style_defaults, table->style_default_count, style);
    return entry ? entry->motion : 0;
}

const ley_motion_data *ley_motion_table_cycle(const ley_motion_table *table, uint32_t key)
{
    return DAT_FIND(table->cycles, table->cycle_count, key);
}

const ley_motion_data *ley_motion_table_modifier(const ley_motion_table *table, uint32_t key)
{
    return DAT_FIND(table->modifiers, table->modifier_count, key);
}

const ley_motion_data *ley_motion_table_link(const ley_motion_table *table, uint32_t from_key,
                                             uint32_t to_command)
{
    const ley_motion_links *links = DAT_FIND(table->links, table->link_count, from_key);
    return links ? DAT_FIND(links->targets, links->target_count, to_command) : NULL;
}
