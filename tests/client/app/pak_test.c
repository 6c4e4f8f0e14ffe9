/* The pak changes nothing that can be seen or felt, whatever state it is in. */
#include "program.h"
#include "table.h"

#include <leyline/os.h>
#include <leyline/pak.h>
#include <leyline/random.h>

#include <string.h>
#include <unistd.h>

static bool stop_half_way(double done)
{
    return done < 0.5;
}

enum { DIED = 9 }; /* an exit status */

static bool die_half_way(double done)
{
    if (done >= 0.5)
        _exit(DIED);
    return true;
}

static bool bake(const char *path, int threads, bool (*progress)(double), ley_bake_tally *tally)
{
    ley_assets *assets = ley_assets_open(ley_table_world(), NULL);
    ley_error error;
    bool baked = ley_pak_bake(assets, &(ley_bake_desc){path, threads, progress}, tally, &error);
    ley_assets_close(assets);
    return baked;
}

/* Flips a bit in every `stride`th byte of [first, last), counted from the end if negative. */
static void damage(const char *path, long first, long last, long stride)
{
    ley_bytes file;
    ley_buffer copy = {0};
    assert_true(ley_file_map(path, &file, NULL));
    ley_buffer_append(&copy, file.data, file.size);
    for (long at = first; at < last; at += stride)
        copy.items[at < 0 ? (long)file.size + at : at] ^= 1;
    ley_file_unmap(file);
    assert_true(ley_file_save(path, ley_buffer_bytes(&copy), NULL));
    free(copy.items);
}

/* The state after bodies have been dropped and run all over the village and the dungeon. */
static uint64_t collide(ley_assets *assets)
{
    ley_arena arena = {0};
    const ley_demo_plan *plan = ley_demo_plan_make(LEY_DEMO_SEED, &arena);
    ley_physics *physics =
        ley_physics_create(&(ley_physics_desc){.assets = assets, .authority = true});
    ley_ground *grounds[] = {
        ley_ground_build(assets, plan->start.cell),
        ley_ground_build(assets, ley_demo_place_named(plan, "dungeon")->position.cell)};
    ley_random random = {7};
    for (size_t i = 0; i < LEY_COUNT(grounds); i++)
        ley_physics_add_ground(physics, grounds[i]);
    for (uint32_t i = 0; i < 4 * plan->place_count; i++) {
        ley_body_desc body = ley_body_defaults();
        body.guid = 0x80000001 + i;
        body.setup = ley_demo_class_by_id(plan, LEY_DEMO_HUMAN)->setup;
        body.motion_table = ley_demo_class_by_id(plan, LEY_DEMO_HUMAN)->motion_table;
        body.traits = LEY_TRAIT_CREATURE | LEY_TRAIT_PLAYER;
        body.position = plan->places[i / 4].position;
        body.position.frame.rotation = ley_heading_rotation(ley_random_between(&random, 0, 360));
        assert_int_equal(ley_update_create(physics, &body), LEY_UPDATE_TAKEN);
        ley_body_steer(physics, body.guid,
                       (ley_steering){.run = true, .forward = LEY_MOTION_WALK_FORWARD});
    }
    for (int tick = 0; tick < 120; tick++)
        ley_physics_step(physics, tick * LEY_TICK);
    uint64_t hash = ley_physics_hash(physics);
    ley_physics_destroy(physics);
    for (size_t i = 0; i < LEY_COUNT(grounds); i++)
        ley_ground_free(grounds[i]);
    ley_arena_free(&arena);
    return hash;
}

static void bodies_meet_the_same_shapes(UNUSED void **state)
{
    const char *path = ley_scratch_path("shapes.pak");
    ley_bake_tally tally;
    assert_true(bake(path, 2, ley_bake_on, &tally));
    assert_true(tally.meshes > 50 && tally.solids > 3 && tally.images > 30);
    assert_true(tally.bytes < tally.plain_bytes);

    ley_assets *plain = ley_assets_open(ley_table_world(), NULL),
               *baked = ley_assets_open(ley_table_world(), NULL);
    assert_true(ley_assets_use_pak(baked, path, NULL));
    assert_int_equal(collide(baked), collide(plain));
    assert_true(ley_assets_pak_usage(baked).used >= tally.solids / 2);
    assert_int_equal(ley_assets_pak_usage(baked).damaged, 0);
    ley_assets_close(plain);
    ley_assets_close(baked);
}

static int bake_and_die(void)
{
    return bake(ley_scratch_path("oven/world.pak"), 0, die_half_way, &(ley_bake_tally){0});
}

static void an_interrupted_bake_leaves_the_old_pak_and_nothing_else(UNUSED void **state)
{
    const char *folder = ley_scratch_path("oven"), *path = ley_scratch_path("oven/world.pak");
    ley_bake_tally tally;
    assert_true(ley_folder_make(folder, NULL));
    ley_scratch_file("oven/world.pak", "the old one");
    ley_table_world();
    assert_int_equal(ley_run_in_copy(bake_and_die), DIED);
    assert_string_equal(ley_read_text(path), "the old one");

    assert_false(bake(path, 2, stop_half_way, &tally));
    assert_string_equal(ley_read_text(path), "the old one");
    ley_arena arena = {0};
    assert_null(ley_folder_files(folder, &arena)[1]);
    assert_null(ley_folder_list(folder, &arena)[0]);
    ley_arena_free(&arena);
}

/* Asserts that the picture is the one that the DATs alone give, and returns what was said. */
static const char *draws_the_same(const char *folder)
{
    const char *paths[] = {ley_scratch_path("plain.png"), ley_scratch_path("baked.png")};
    ley_run plain = LEY_RUN("explore", "--dat", folder, "--offscreen", "--size", "160x90",
                            "--screenshot", paths[0], "--no-pak");
    ley_run baked = LEY_RUN("explore", "--dat", folder, "--offscreen", "--size", "160x90",
                            "--screenshot", paths[1]);
    assert_true(plain.status == 0 && baked.status == 0);
    assert_string_equal(plain.err, "");
    ley_bytes pictures[2];
    assert_true(ley_file_map(paths[0], &pictures[0], NULL) &&
                ley_file_map(paths[1], &pictures[1], NULL));
    assert_int_equal(pictures[0].size, pictures[1].size);
    assert_memory_equal(pictures[0].data, pictures[1].data, pictures[0].size);
    ley_file_unmap(pictures[0]);
    ley_file_unmap(pictures[1]);
    return baked.err;
}

static void a_damaged_or_stale_pak_falls_back_and_says_so(UNUSED void **state)
{
    const char *folder = ley_scratch_path("Asheron's Call");
    assert_true(ley_demo_world_write(folder, LEY_DEMO_SEED, NULL));
    ley_run run = LEY_RUN("bake", ley_scratch_path("Asheron's Call/../Asheron's Call/"));
    assert_int_equal(run.status, 0);
    char path[512];
    assert_int_equal(sscanf(strstr(run.out, " as ") + 4, "%511[^\n]", path), 1);
    assert_string_equal(draws_the_same(folder), "");

    damage(path, 100, 1000000, 1009);
    assert_contains(draws_the_same(folder), "the pak is damaged, so the DAT files were used");
    damage(path, -20, -19, 1);
    const char *said = draws_the_same(folder);
    assert_contains(said, "because it is damaged; renew it with: leyline bake \"");
    assert_contains(said, "/Asheron's Call\"\n");
    assert_true(ley_demo_world_write(folder, LEY_DEMO_SEED + 1, NULL));
    assert_contains(draws_the_same(folder), "the DAT files have changed");
    assert_int_equal(truncate(path, 5), 0);
    assert_contains(draws_the_same(folder), "it is cut short");
    assert_int_equal(unlink(path), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bodies_meet_the_same_shapes),
        cmocka_unit_test(an_interrupted_bake_leaves_the_old_pak_and_nothing_else),
        cmocka_unit_test(a_damaged_or_stale_pak_falls_back_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
