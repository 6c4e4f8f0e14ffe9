#include "layout.h"

static void level_layout(ley_codec *c, ley_degrade_level *level)
{
    ley_dat_reference(c, "gfxobj", &level->gfxobj);
    ley_u32(c, "mode", &level->mode);
    ley_dat_float(c, "min_distance", &level->min_distance);
    ley_dat_float(c, "ideal_distance", &level->ideal_distance);
    ley_dat_float(c, "max_distance", &level->max_distance);
}

static void layout(ley_codec *c, void *record)
{
    ley_degrade_table *table = record;
    DAT_LIST(c, ley_dat_count, "levels", table->levels, table->level_count, level_layout);
}

const ley_record_type ley_degrade_table_type = {"DegradeTable", sizeof(ley_degrade_table), layout};
