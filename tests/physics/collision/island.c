#include "island.h"

#include <support.h>

void ley_island_open(island *world, const char *folder)
{
    ley_error error;
    *world = (island){.space = ley_space_create(), .assets = ley_assets_open(folder, &error)};
    if (!world->assets)
        fail_msg("%s", error.message);

    for (uint32_t i = 0; i <= UINT16_MAX; i++) {
        if (!ley_assets_has(world->assets, LEY_DAT_CELL, i << 16 | LEY_ID_LANDBLOCK))
            continue;
        ley_ground *ground = ley_ground_build(world->assets, i << 16);
        LEY_PUSH(&world->blocks, ley_block_acquire(world->assets, i << 16));
        LEY_PUSH(&world->grounds, ground);
        ley_space_add_ground(world->space, ground);
    }
}

void ley_island_close(island *world)
{
    LEY_EACH (someone, &world->crowd)
        ley_collider_free(&(*someone)->collider);
    ley_space_destroy(world->space);
    LEY_EACH (ground, &world->grounds)
        ley_ground_free(*ground);
    LEY_EACH (block, &world->blocks)
        ley_block_release(*block);
    free(world->crowd.items);
    free(world->grounds.items);
    free(world->blocks.items);
    ley_assets_close(world->assets);
    ley_arena_free(&world->arena);
}

static void make_collider(const island *world, figure who, ley_collider *collider)
{
    *collider = (ley_collider){
        .guid = who.guid, .state = who.state, .traits = who.traits, .scale = who.scale};
    ley_collider_init(collider, world->assets, who.setup);
}

void ley_island_add(island *world, figure who, ley_position position)
{
    bystander *someone = LEY_ARENA_NEW(&world->arena, bystander, 1);
    someone->figure = who;
    make_collider(world, who, &someone->collider);
    ley_outcome still; /* for the cells that it would have after moving here */
    assert_true(ley_space_sweep(world->space, &someone->collider,
                                &(ley_move){.from = position, .to = position}, &still));
    ley_shadow_set(world->space, &someone->collider, position, &still.cells);
    LEY_PUSH(&world->crowd, someone);
}

bool ley_trial_run(const island *world, const trial *t, ley_outcome *outcome)
{
    ley_collider collider;
    make_collider(world, t->who, &collider);
    ley_place_mode mode = t->kind == TRIAL_PLACE_EXACTLY ? LEY_PLACE_EXACTLY : LEY_PLACE_SLIDING;
    bool done = t->kind == TRIAL_SWEEP ? ley_space_sweep(world->space, &collider, &t->move, outcome)
                                       : ley_space_place(world->space, &collider, t->move.from,
                                                         mode, outcome) == LEY_PLACED;
    ley_collider_free(&collider);
    return done;
}
