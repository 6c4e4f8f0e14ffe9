#include "subjects.h"

#include <leyline/os.h>

bool ley_demo_world_write(const char *folder, uint32_t seed, ley_error *error)
{
    if (!ley_folder_make(folder, error))
        return false;
    workshop shop;
    ley_kit_open(&shop, seed);
    const ley_demo_plan *plan = ley_demo_plan_make(seed, &shop.arena);

    ley_demo_make_region(&shop);
    ley_demo_make_town(&shop);
    ley_demo_make_door(&shop);
    ley_demo_make_village(&shop);
    ley_demo_make_dungeon(&shop);
    ley_demo_make_things(&shop);
    ley_demo_make_humans(&shop);
    ley_demo_make_creatures(&shop);
    ley_demo_make_effects(&shop);
    ley_demo_make_sounds(&shop);
    ley_demo_make_interface(&shop);
    ley_demo_make_chargen(&shop, plan->start);
    ley_demo_make_rules(&shop);
    ley_demo_make_island(&shop);

    bool wrote_sql = ley_demo_write_sql(plan, folder, error);
    return ley_kit_close(&shop, folder, error) && wrote_sql;
}
