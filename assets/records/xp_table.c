#include "layout.h"

/* The file gives a list's highest rank, which is one less than its length. */
static void length_layout(ley_codec *c, const char *name, uint32_t *count)
{
    uint32_t highest = *count - 1;
    ley_dat_count(c, name, &highest);
    if (ley_reading(c))
        *count = highest + 1;
}

static void layout(ley_codec *c, void *record)
{
    ley_xp_table *table = record;
    length_layout(c, "highest_attribute", &table->attribute_count);
    length_layout(c, "highest_vital", &table->vital_count);
    length_layout(c, "highest_trained_skill", &table->trained_skill_count);
    length_layout(c, "highest_specialized_skill", &table->specialized_skill_count);
    length_layout(c, "highest_level", &table->level_count);
    LEY_VALUES(c, "attributes", table->attributes, table->attribute_count, ley_u32);
    LEY_VALUES(c, "vitals", table->vitals, table->vital_count, ley_u32);
    LEY_VALUES(c, "trained_skills", table->trained_skills, table->trained_skill_count, ley_u32);
    LEY_VALUES(c, "specialized_skills", table->specialized_skills, table->specialized_skill_count,
               ley_u32);
    LEY_VALUES(c, "levels", table->levels, table->level_count, ley_u64);
    LEY_VALUES(c, "skill_credits", table->skill_credits, table->level_count, ley_u32);
}

const ley_record_type ley_xp_table_type = {"XpTable", sizeof(ley_xp_table), layout};
