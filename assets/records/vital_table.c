#include "layout.h"

static void layout(ley_codec *c, void *record)
{
    ley_vital_table *table = record;
    ley_dat_formula(c, &table->health);
    ley_dat_formula(c, &table->stamina);
    ley_dat_formula(c, &table->mana);
}

const ley_record_type ley_vital_table_type = {"VitalTable", sizeof(ley_vital_table), layout};
