#include "layout.h"

static void choice_layout(ley_codec *c, ley_script_choice *choice)
{
    ley_dat_float(c, "threshold", &choice->threshold);
    ley_dat_reference(c, "script", &choice->script);
}

static void entry_layout(ley_codec *c, ley_script_entry *entry)
{
    ley_u32(c, "key", &entry->key);
    DAT_LIST(c, ley_dat_count, "choices", entry->choices, entry->choice_count, choice_layout);
}

static void layout(ley_codec *c, void *record)
{
    ley_script_table *table = record;
    DAT_LIST(c, ley_dat_count, "effects", table->effects, table->effect_count, entry_layout);
}

const ley_record_type ley_script_table_type = {"PhysicsScriptTable", sizeof(ley_script_table),
                                               layout};

uint32_t ley_script_table_pick(const ley_script_table *table, uint32_t effect, float intensity)
{
    const ley_script_entry *entry =
        table ? DAT_FIND(table->effects, table->effect_count, effect) : NULL;
    for (uint32_t i = 0; entry && i < entry->choice_count; i++)
        if (entry->choices[i].threshold >= intensity)
            return entry->choices[i].script;
    return 0;
}
