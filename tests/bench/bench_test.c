/* Two rows of the stress world, read back as a client reads them, and the benchmark on them. Only
 * its counts are asserted, never its times. */
#include "program.h"

#include <leyline/block.h>
#include <leyline/demo_world.h>

#include <cJSON.h>
#include <string.h>

#define FIRST_ROW LEY_DEMO_LARGEST_DUNGEON

static const char *folder;
static ley_assets *assets;
static double progress;

static void note_progress(double done)
{
    assert_true(done > progress);
    progress = done;
}

static int set_up(UNUSED void **state)
{
    folder = ley_scratch_path("stress");
    ley_error error;
    if (!ley_demo_stress_write(folder, LEY_DEMO_SEED, (ley_demo_stress){2, note_progress}, &error))
        fail_msg("%s", error.message);
    assert_true(progress == 1);
    assets = ley_assets_open(folder, NULL);
    return 0;
}

static int tear_down(UNUSED void **state)
{
    ley_assets_close(assets);
    return 0;
}

static vec3s middle_of(const ley_block_cell *room, const ley_cell_portal *portal)
{
    const ley_geometry *g = &room->structure->geometry;
    const uint16_t *corners = g->polygons[portal->polygon].vertices;
    return ley_frame_to_parent(
        room->record->frame,
        glms_vec3_center(g->vertices[corners[0]].position, g->vertices[corners[2]].position));
}

static void every_opening_of_the_largest_dungeon_meets_its_twin(UNUSED void **state)
{
    const ley_block *block = ley_block_acquire(assets, FIRST_ROW);
    assert_int_equal(block->cell_count, 4213);
    for (const ley_block_cell *room = block->cells; room < block->cells + block->cell_count;
         room++) {
        const ley_env_cell *cell = room->record;
        assert_int_not_equal(cell->portal_count, 0);
        for (const ley_cell_portal *p = cell->portals; p < cell->portals + cell->portal_count;
             p++) {
            const ley_block_cell *next = ley_block_find_cell(block, p->other_cell);
            assert_true(p->other_portal < next->record->portal_count);
            assert_vec3_near(middle_of(room, p),
                             middle_of(next, &next->record->portals[p->other_portal]), 0.001);
        }
    }
    ley_block_release(block);
}

static void the_land_has_no_cracks_and_its_houses_stand_on_it(UNUSED void **state)
{
    uint32_t houses = 0;
    for (uint32_t x = 8; x < LEY_WORLD_BLOCKS; x++) {
        ley_terrain north;
        const ley_block *block = ley_block_acquire(assets, x << 24 | FIRST_ROW);
        assert_true(ley_terrain_load(&north, assets, block->id + 0x10000));
        for (int i = 0; i < LEY_LAND_SIDE; i++)
            assert_true(block->terrain.heights[ley_land_index(i, LEY_BLOCK_CELLS)] ==
                        north.heights[ley_land_index(i, 0)]);
        for (uint32_t i = 0; i < block->building_count; i++, houses++) {
            vec3s at = block->buildings[i].record->frame.origin;
            assert_near(ley_terrain_height(&block->terrain, at.x + 7, at.y - 7), at.z, 0.001);
        }
        ley_block_release(block);
    }
    assert_int_not_equal(houses, 0);
}

static cJSON *figures_of(ley_run run)
{
    if (run.status != 0)
        fail_msg("%s", run.err);
    return cJSON_Parse(run.out);
}

static double figure(const cJSON *figures, const char *key)
{
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(figures, key);
    if (!cJSON_IsNumber(value))
        fail_msg("there is no figure %s", key);
    return cJSON_GetNumberValue(value);
}

static void a_crowd_takes_few_draw_calls_and_no_allocations(UNUSED void **state)
{
    cJSON *figures = figures_of(LEY_RUN("bench", "crowd", "--dat", folder, "--bodies", "60",
                                        "--effort", "5", "--repeatable", "--json"));
    assert_in_range(figure(figures, "bodies_in_view"), 30, 60);
    assert_in_range(figure(figures, "triangles"), 30 * 1000, 1000 * 1000);
    assert_in_range(figure(figures, "updates_per_s"), 60 * 5, 60 * 10);
    assert_in_range(figure(figures, "draw_calls"), 1, 200);
    assert_true(figure(figures, "steady_allocations") == 0);
    assert_in_range(figure(figures, "heap_mb"), 1, 150);
    assert_true(figure(figures, "frame_cpu_ms_p99") >= 0);
    assert_true(figure(figures, "arrival_cpu_ms_max") >= 0);
    cJSON_Delete(figures);
}

static void the_other_parts_give_their_keys(UNUSED void **state)
{
    static const char *const keys[] = {"start_to_world_ms", "start_to_world_pak_ms",
                                       "dat_open_ms",       "records_per_s",
                                       "messages_per_s",    "sweeps_per_s"};
    cJSON *figures =
        figures_of(LEY_RUN("bench", "start", "records", "messages", "sweeps", "characters", "--dat",
                           folder, "--effort", "0", "--size", "160x90", "--json"));
    for (size_t i = 0; i < LEY_COUNT(keys); i++)
        assert_true(figure(figures, keys[i]) > 0);
    double each = figure(figures, "mb_per_extra_character");
    assert_true(each > 0 && each <= 5);
    cJSON_Delete(figures);
}

static void an_unknown_part_is_answered_with_the_known_ones(UNUSED void **state)
{
    ley_run run = LEY_RUN("bench", "crown", "--dat", folder);
    assert_int_not_equal(run.status, 0);
    assert_non_null(strstr(run.err, "crowd"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_opening_of_the_largest_dungeon_meets_its_twin),
        cmocka_unit_test(the_land_has_no_cracks_and_its_houses_stand_on_it),
        cmocka_unit_test(a_crowd_takes_few_draw_calls_and_no_allocations),
        cmocka_unit_test(the_other_parts_give_their_keys),
        cmocka_unit_test(an_unknown_part_is_answered_with_the_known_ones),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
