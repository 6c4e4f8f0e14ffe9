#include "layout.h"

static void place_layout(ley_codec *c, const char *name, ley_position *place)
{
    ley_begin_group(c, name);
    ley_dat_position(c, place);
    ley_end(c);
}

static void contract_layout(ley_codec *c, ley_contract *contract)
{
    ley_u32(c, "key", &contract->key);
    ley_u32(c, "version", &contract->version);
    ley_u32(c, "number", &contract->number);
    ley_dat_string(c, "name", &contract->name);
    ley_dat_string(c, "description", &contract->description);
    ley_dat_string(c, "progress", &contract->progress);
    ley_dat_string(c, "start_npc", &contract->start_npc);
    ley_dat_string(c, "end_npc", &contract->end_npc);
    ley_dat_string(c, "stamped_flag", &contract->flags.stamped);
    ley_dat_string(c, "started_flag", &contract->flags.started);
    ley_dat_string(c, "finished_flag", &contract->flags.finished);
    ley_dat_string(c, "progress_flag", &contract->flags.progress);
    ley_dat_string(c, "timer_flag", &contract->flags.timer);
    ley_dat_string(c, "repeat_time_flag", &contract->flags.repeat_time);
    place_layout(c, "start_place", &contract->start_place);
    place_layout(c, "end_place", &contract->end_place);
    place_layout(c, "quest_place", &contract->quest_place);
}

static void layout(ley_codec *c, void *record)
{
    ley_contract_table *table = record;
    DAT_LIST(c, ley_dat_table_count, "contracts", table->contracts, table->contract_count,
             contract_layout);
}

const ley_record_type ley_contract_table_type = {"ContractTable", sizeof(ley_contract_table),
                                                 layout};
