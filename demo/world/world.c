#include "stress/stress.h"

#include <leyline/os.h>

static void make_larkhaven(workshop *shop, const ley_demo_plan *plan)
{
    ley_demo_make_region(shop);
    ley_demo_make_town(shop, plan->instances[plan->instance_count - 1].house);
    ley_demo_make_door(shop);
    ley_demo_make_village(shop);
    ley_demo_make_dungeon(shop);
    ley_demo_make_things(shop);
    ley_demo_make_humans(shop);
    ley_demo_make_creatures(shop);
    ley_demo_make_effects(shop);
    ley_demo_make_sounds(shop);
    ley_demo_make_interface(shop);
    ley_demo_make_chest(shop);
    ley_demo_make_wares(shop);
    ley_demo_make_landmarks(shop);
    ley_demo_draw_classes(shop, plan);
    ley_demo_make_chargen(shop, plan);
    ley_demo_make_skills(shop);
    ley_demo_make_spells(shop);
    ley_demo_make_components(shop);
    ley_demo_make_combat_table(shop);
    ley_demo_make_chat_poses(shop);
    ley_demo_make_names(shop, plan);
    ley_demo_make_island(shop);
}

static bool write_world(const char *folder, uint32_t seed, ley_demo_stress stress, bool patched,
                        ley_error *error)
{
    if (!ley_folder_make(folder, error))
        return false;
    workshop shop;
    ley_kit_open(&shop, seed);
    const ley_demo_plan *plan = ley_demo_plan_make(seed, &shop.arena);
    make_larkhaven(&shop, plan);
    bulk rest = {.shop = &shop, .desc = stress};
    if (stress.rows > 0) {
        ley_demo_make_bulk_art(&rest);
        ley_demo_make_mainland(&rest);
        ley_demo_make_outfits(&rest);
    }
    free(rest.surfaces.items);
    free(rest.props.items);
    free(rest.palettes.items);
    if (patched)
        plan = ley_demo_make_patch(&shop, plan);

    bool wrote_sql = ley_demo_write_sql(plan, folder, error);
    bool saved = ley_kit_close(&shop, folder, error) && wrote_sql;
    report(&rest, 1);
    return saved;
}

bool ley_demo_world_write(const char *folder, uint32_t seed, ley_error *error)
{
    return write_world(folder, seed, (ley_demo_stress){0}, false, error);
}

bool ley_demo_patched_write(const char *folder, uint32_t seed, ley_error *error)
{
    return write_world(folder, seed, (ley_demo_stress){0}, true, error);
}

bool ley_demo_stress_write(const char *folder, uint32_t seed, ley_demo_stress stress,
                           ley_error *error)
{
    return write_world(folder, seed, stress, false, error);
}
