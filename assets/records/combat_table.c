#include "layout.h"

static void maneuver_layout(ley_codec *c, ley_maneuver *maneuver)
{
    ley_hex32(c, "style", &maneuver->style);
    ley_u32(c, "height", &maneuver->height);
    ley_hex32(c, "attack_type", &maneuver->attack_type);
    ley_u32(c, "min_skill", &maneuver->min_skill);
    ley_hex32(c, "motion", &maneuver->motion);
}

static void layout(ley_codec *c, void *record)
{
    ley_combat_table *table = record;
    DAT_LIST(c, ley_dat_count, "maneuvers", table->maneuvers, table->maneuver_count,
             maneuver_layout);
}

const ley_record_type ley_combat_table_type = {"CombatTable", sizeof(ley_combat_table), layout};
