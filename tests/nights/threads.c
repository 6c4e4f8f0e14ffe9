/* The workers that bake, load and mesh, and the window's keeper, kept busy for a sanitizer. */
#include "cases.h"

#include "booth.h"
#include "program.h"
#include "shared_ground.h"

#include <leyline/os.h>
#include <leyline/pak.h>
#include <leyline/patches.h>

#include <stdatomic.h>

enum { THREADS = 2, ROUNDS = 4, PATCHES_A_ROUND = 12, CROWD = 20, PATIENCE = 5000 /* frames */ };

typedef struct {
    ley_dat_kind kind;
    ley_dat *file;
    ley_dat_entries entries;
} source;

static source open_source(ley_dat_kind kind, ley_arena *arena)
{
    const char *path = ley_format(arena, "%s/%s", ley_table_world(), ley_dat_file_name(kind));
    source s = {kind, .file = ley_dat_open(path, kind, NULL)};
    assert_true(ley_dat_list(s.file, 0, LEY_ID_ITERATION - 1, &s.entries, NULL));
    return s;
}

/* The record comes again as it is, which outdates it like any other patch. */
static void patch(ley_assets *assets, const source *s, uint32_t id, uint32_t iteration)
{
    ley_dat_entry entry;
    ley_buffer content = {0};
    ley_error error;
    assert_int_equal(ley_dat_find(s->file, id, &entry, NULL), LEY_DAT_FOUND);
    assert_true(ley_dat_read(s->file, &entry, &content, NULL));
    assert_true(ley_patches_add(assets, (ley_patch_name){s->kind, id, iteration},
                                ley_buffer_bytes(&content), false, &error));
    free(content.items);
}

static void patch_some(ley_assets *assets, const source *s, uint32_t first_id, uint32_t round)
{
    ley_error error;
    uint32_t iteration = ley_assets_iteration(assets, s->kind)->total + 1 + round;
    patch(assets, s, first_id, iteration);
    for (size_t i = round; i < s->entries.count; i += s->entries.count / PATCHES_A_ROUND)
        patch(assets, s, s->entries.items[i].id, iteration);
    assert_true(ley_patches_complete(assets, s->kind, iteration, NULL, 0, &error));
    ley_patches_take_effect(assets);
}

static ley_assets *open_with_pak_and_patches(void)
{
    ley_assets *assets = ley_assets_open(ley_table_world(), NULL);
    const char *pak = ley_scratch_path("world.pak");
    ley_bake_tally tally;
    assert_true(ley_pak_bake(assets, &(ley_bake_desc){pak, THREADS, ley_bake_on}, &tally, NULL));
    assert_true(ley_assets_use_pak(assets, pak, NULL));
    assert_true(ley_patches_open(assets, ley_scratch_path("patches"), NULL));
    return assets;
}

void patches_arrive_while_the_workers_work(UNUSED void **state)
{
    ley_assets *assets = open_with_pak_and_patches();
    ley_grounds *grounds = ley_grounds_create(assets, THREADS); /* as another character's */
    ley_booth booth;
    ley_booth_open(&booth, assets, THREADS);
    source portal = open_source(LEY_DAT_PORTAL, &booth.arena);
    source cell = open_source(LEY_DAT_CELL, &booth.arena);
    uint32_t guid = 0x80000000u;
    for (uint32_t round = 0; round < ROUNDS; round++) {
        ley_position at = ley_booth_teleport(&booth, round % 2 ? "start" : "dungeon-hall");
        for (uint32_t i = 0; i < CROWD; i++)
            ley_puppet_queue(&booth.puppet,
                             ley_booth_creature(&booth, ++guid, round * CROWD + i, at));
        ley_booth_run(&booth, 1.5);
        ley_grounds_ready(grounds, ley_block_of(at.cell));
        ley_booth_draw(&booth);
        patch_some(assets, &portal, LEY_ID_REGION, round);
        ley_booth_draw(&booth);
        patch_some(assets, &cell, ley_block_of(at.cell) | LEY_ID_LANDBLOCK, round);
        ley_grounds_trim(grounds);
    }
    for (int frame = 0; !ley_booth_draw(&booth).whole ||
                        ley_renderer_fate(booth.rig.renderer, guid) <= LEY_FATE_LOADING;
         frame++) {
        ley_booth_run(&booth, 0.1);
        assert_true(frame < PATIENCE);
        ley_clock_sleep(0.02);
    }
    assert_true(ley_assets_pak_usage(assets).used > 0);
    assert_int_equal(ley_assets_edition(assets), ROUNDS);

    ley_booth_close(&booth);
    ley_grounds_destroy(grounds);
    ley_assets_close(assets);
    for (source **s = (source *[]){&portal, &cell, NULL}; *s; s++) {
        ley_dat_close((*s)->file);
        free((*s)->entries.items);
    }
}

/* ---- The keeper ---- */

enum { STALLS = 12 };

/* It is counted in no order, since that would hide a race from the sanitizer. */
static atomic_int party_steps;
static int stalls_left;

LEY_WRAP(void, ley_party_step, ley_party *party, double now)
{
    __real_ley_party_step(party, now);
    atomic_fetch_add_explicit(&party_steps, 1, memory_order_relaxed);
}

/* A stall lasts until the keeper has stepped in twice. */
LEY_WRAP(void, SDL_PumpEvents, void)
{
    int until = atomic_load_explicit(&party_steps, memory_order_relaxed) + 2;
    for (int waits = 0;
         stalls_left && atomic_load_explicit(&party_steps, memory_order_relaxed) < until; waits++) {
        assert_true(waits < PATIENCE);
        ley_clock_sleep(0.01);
    }
    stalls_left -= stalls_left > 0;
    __real_SDL_PumpEvents();
}

/* The keeper logs in, loads the land and moves the player, between frames that draw all that. */
void the_keeper_takes_turns_with_a_stalling_window(UNUSED void **state)
{
    stalls_left = STALLS;
    ley_run run = LEY_RUN("--demo", "--offscreen", "--size", "64x36", "--range", "1", "--samples",
                          "0", "--script",
                          ley_scratch_file("run.lua", "ley.me:press('forward')\n"
                                                      "for _ = 1, 12 do ley.wait(0.05) end\n"));
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    assert_int_equal(stalls_left, 0);
}
