#include "fixtures.h"

#include <leyline/mesh.h>
#include <leyline/workers.h>

#include <string.h>
#include <unistd.h>

static const char *in(const char *folder, const char *name)
{
    return ley_format(&test_arena, "%s/%s", folder, name);
}

static void assert_unusable(const char *folder, const char *cause, const char *remedy)
{
    ley_error error;
    assert_null(ley_assets_open(folder, &error));
    assert_contains(error.message, cause);
    assert_contains(error.message, remedy);
    assert_null(strchr(error.message, '\n'));
}

static void a_bad_folder_gets_a_cause_and_a_remedy(UNUSED void **state)
{
    assert_unusable(ley_scratch_path("nowhere"), "there is no client_portal.dat",
                    "choose the folder");
    assert_unusable(world_save(world_begin(NULL), "bare"),
                    "client_portal.dat is damaged (record 13000000: it is missing)", "fresh copy");

    test_world world = world_begin(NULL);
    ley_dat_writer_add_bytes(world.portal, LEY_ID_REGION, spell_bytes("13000000"));
    assert_unusable(world_save(world, "garbled"), "Region 13000000: the data ends", "fresh copy");

    const char *folder = world_save(sample_world(), "cut");
    assert_int_equal(unlink(in(folder, "client_local_English.dat")), 0);
    assert_unusable(folder, "there is no client_local_English.dat", "choose the folder");
    assert_int_equal(truncate(in(folder, "client_cell_1.dat"), 2000), 0);
    assert_unusable(folder, "client_cell_1.dat is cut short", "fresh copy");
}

static void files_are_found_in_any_letter_case(UNUSED void **state)
{
    const char *folder = world_save(sample_world(), "shouting");
    assert_int_equal(rename(in(folder, "client_portal.dat"), in(folder, "CLIENT_PORTAL.DAT")), 0);
    ley_assets *assets = ley_assets_open(folder, NULL);
    assert_non_null(assets);
    const ley_iteration *portal = ley_assets_iteration(assets, LEY_DAT_PORTAL);
    assert_true(portal->total == 2072 && portal->words[0] == -2072 && portal->words[1] == 1);
    assert_int_equal(ley_assets_iteration(assets, LEY_DAT_CELL)->total, 982);
    assert_int_equal(ley_assets_iteration(assets, LEY_DAT_HIGHRES)->total, 0);
    ley_assets_close(assets);
}

static void each_getter_gives_its_own_type(UNUSED void **state)
{
    ley_assets *assets = world_open(sample_world(), "all");
    assert_int_equal(ley_assets_gfxobj(assets, 0x01000001)->surface_count, 2);
    assert_int_equal(ley_assets_setup(assets, 0x02000001)->part_count, 2);
    assert_int_equal(ley_assets_animation(assets, 0x03000001)->frame_count, 2);
    assert_int_equal(ley_assets_palette(assets, 0x04000001)->colors[0], 0xFF302010);
    assert_int_equal(ley_assets_surface(assets, 0x08000002)->flags, LEY_SURFACE_SOLID);
    assert_int_equal(ley_assets_motion_table(assets, 0x09000001)->default_style, 0x8000003D);
    assert_int_equal(ley_assets_palette_set(assets, 0x0F000001)->palette_count, 3);
    assert_int_equal(ley_assets_clothing_table(assets, 0x10000001)->colors[0].key, 8);
    assert_int_equal(ley_assets_degrade_table(assets, 0x11000001)->level_count, 2);
    assert_int_equal(ley_assets_combat_table(assets, 0x30000001)->maneuvers[0].min_skill, 50);
    assert_int_equal(ley_assets_chargen(assets)->heritages[0].attribute_credits, 330);
    assert_int_equal(ley_assets_vital_table(assets)->health.divisor, 2);
    assert_int_equal(ley_assets_skill_table(assets)->skills[0].key, 22);
    assert_int_equal(ley_assets_spell_table(assets)->spells[0].key, 666);
    assert_int_equal(ley_assets_xp_table(assets)->attributes[1], 110);

    const ley_setup *lone = ley_assets_setup(assets, 0x01000001);
    assert_true(lone->part_count == 1 && lone->parts[0] == 0x01000001 && lone->has_physics_tree);
    assert_near(lone->sorting_sphere.radius, 4, 0);
    assert_null(ley_setup_rest_pose(lone));
    ley_assets_close(assets);
}

static void what_is_missing_or_bad_is_logged_once(UNUSED void **state)
{
    test_world world = sample_world();
    ley_dat_writer_add_bytes(world.portal, 0x04000002, spell_bytes("04000002"));
    ley_assets *assets = world_open(world, "holes");
    char text[1024] = "";
    FILE *log = fopen(ley_scratch_path("log"), "w+b");
    ley_log_to(log);
    for (int i = 0; i < 3; i++) {
        assert_null(ley_assets_palette(assets, 0));
        assert_null(ley_assets_palette(assets, 0x04000002));
        assert_null(ley_assets_setup(assets, 0x01000009));
        assert_null(ley_assets_gfxobj(assets, 0x02000001));
    }
    ley_log_to(NULL);
    rewind(log);
    assert_true(fread(text, 1, sizeof text - 1, log));
    fclose(log);
    char expected[sizeof text];
    int id = (int)getpid();
    snprintf(expected, sizeof expected,
             "[%d] client_portal.dat: Palette 04000002: the data ends too soon at byte 4\n"
             "[%d] client_portal.dat: record 01000009: it is missing\n"
             "[%d] client_portal.dat: record 02000001 was named where one of type 01 belongs\n",
             id, id, id);
    assert_string_equal(text, expected);
    assert_non_null(ley_assets_setup(assets, 0x02000001));
    ley_assets_close(assets);
}

typedef struct {
    ley_job job;
    ley_assets *assets;
    const ley_setup *setup;
} request;

static void ask(ley_job *job)
{
    request *it = (request *)job;
    it->setup = ley_assets_setup(it->assets, 0x01000001);
}

static void threads_get_one_copy(UNUSED void **state)
{
    ley_assets *assets = world_open(sample_world(), "shared");
    ley_workers *workers = ley_workers_create(4);
    request requests[32];
    for (size_t i = 0; i < LEY_COUNT(requests); i++) {
        requests[i] = (request){.job.run = ask, .assets = assets};
        ley_workers_submit(workers, &requests[i].job);
    }
    for (request *done; (done = (request *)ley_workers_collect(workers, true));)
        assert_ptr_equal(done->setup, ley_assets_setup(assets, 0x01000001));
    ley_workers_destroy(workers);
    ley_assets_close(assets);
}

static uint32_t best_width(const char *folder)
{
    ley_assets *assets = ley_assets_open(folder, NULL);
    ley_pixels pixels;
    assert_true(
        ley_pixels_load(assets, ley_texture_image(assets, 0x05000001), &test_arena, &pixels));
    assert_false(ley_pixels_load(assets, 0x04000001, &test_arena, &(ley_pixels){0}));
    ley_assets_close(assets);
    return pixels.width;
}

static void oddity_04_the_highres_file_is_used_if_it_is_there(UNUSED void **state)
{
    const char *folder = world_save(sample_world(), "highres");
    assert_int_equal(best_width(folder), 3);
    ley_dat_writer *highres = ley_dat_writer_create(LEY_DAT_HIGHRES, 497);
    ley_dat_writer_add(highres, &(ley_render_surface){0x06000002, .width = 6, .height = 2,
                                                      .format = LEY_PIXELS_A8,
                                                      .data = spell_bytes("80*12")});
    assert_true(ley_dat_writer_save(highres, folder, NULL));
    ley_dat_writer_destroy(highres);
    assert_int_equal(best_width(folder), 6);
}

static uint64_t fingerprint_with(uint32_t color)
{
    test_world world = sample_world();
    ley_dat_writer_add(world.portal, &(ley_palette){0x04000002, &color, 1});
    ley_assets *assets = world_open(world, "fingerprint");
    uint64_t fingerprint = ley_assets_fingerprint(assets);
    ley_assets_close(assets);
    return fingerprint;
}

static void one_bit_changes_the_fingerprint(UNUSED void **state)
{
    uint64_t first = fingerprint_with(0);
    assert_int_not_equal(first, fingerprint_with(1));
    assert_int_equal(first, fingerprint_with(0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_folder_gets_a_cause_and_a_remedy),
        cmocka_unit_test(files_are_found_in_any_letter_case),
        cmocka_unit_test(each_getter_gives_its_own_type),
        cmocka_unit_test(what_is_missing_or_bad_is_logged_once),
        cmocka_unit_test(threads_get_one_copy),
        cmocka_unit_test(oddity_04_the_highres_file_is_used_if_it_is_there),
        cmocka_unit_test(one_bit_changes_the_fingerprint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
