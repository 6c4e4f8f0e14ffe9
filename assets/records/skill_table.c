#include "layout.h"

static void skill_layout(ley_codec *c, ley_skill_record *skill)
{
    ley_u32(c, "key", &skill->key);
    ley_dat_string(c, "description", &skill->description);
    ley_dat_string(c, "name", &skill->name);
    ley_dat_reference(c, "icon", &skill->icon);
    ley_i32(c, "trained_cost", &skill->trained_cost);
    ley_i32(c, "specialized_cost", &skill->specialized_cost);
    ley_u32(c, "category", &skill->category);
    ley_u32(c, "chargen_use", &skill->chargen_use);
    ley_u32(c, "min_level", &skill->min_level);
    ley_dat_formula(c, &skill->formula);
    ley_dat_double(c, "upper_bound", &skill->upper_bound);
    ley_dat_double(c, "lower_bound", &skill->lower_bound);
    ley_dat_double(c, "learn_mod", &skill->learn_mod);
}

static void layout(ley_codec *c, void *record)
{
    ley_skill_table *table = record;
    DAT_LIST(c, ley_dat_table_count, "skills", table->skills, table->skill_count, skill_layout);
}

const ley_record_type ley_skill_table_type = {"SkillTable", sizeof(ley_skill_table), layout};
