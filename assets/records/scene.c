#include "layout.h"

static void rule_layout(ley_codec *c, ley_scenery_rule *rule)
{
    ley_dat_reference(c, "model", &rule->model);
    ley_dat_frame(c, &rule->base);
    ley_dat_float(c, "frequency", &rule->frequency);
    ley_dat_float(c, "displace_x", &rule->displace_x);
    ley_dat_float(c, "displace_y", &rule->displace_y);
    ley_dat_float(c, "min_scale", &rule->min_scale);
    ley_dat_float(c, "max_scale", &rule->max_scale);
    ley_dat_float(c, "max_rotation", &rule->max_rotation);
    ley_dat_float(c, "min_slope", &rule->min_slope);
    ley_dat_float(c, "max_slope", &rule->max_slope);
    ley_dat_bool(c, "align", &rule->align);
    ley_dat_bool(c, "orient", &rule->orient);
    ley_u32(c, "weenie", &rule->weenie);
}

static void layout(ley_codec *c, void *record)
{
    ley_scene_record *scene = record;
    DAT_LIST(c, ley_dat_count, "rules", scene->rules, scene->rule_count, rule_layout);
}

const ley_record_type ley_scene_record_type = {"Scene", sizeof(ley_scene_record), layout};
