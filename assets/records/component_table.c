#include "layout.h"

static void component_layout(ley_codec *c, ley_spell_component *component)
{
    ley_u32(c, "key", &component->key);
    ley_dat_scrambled_string(c, "name", &component->name);
    ley_u32(c, "category", &component->category);
    ley_dat_reference(c, "icon", &component->icon);
    ley_u32(c, "type", &component->type);
    ley_hex32(c, "gesture", &component->gesture);
    ley_dat_float(c, "seconds", &component->seconds);
    ley_dat_scrambled_string(c, "word", &component->word);
    ley_dat_float(c, "loss", &component->loss);
}

static void layout(ley_codec *c, void *record)
{
    ley_component_table *table = record;
    DAT_LIST(c, ley_dat_table_count, "components", table->components, table->component_count,
             component_layout);
}

const ley_record_type ley_component_table_type = {"ComponentTable", sizeof(ley_component_table),
                                                  layout};
