#include "likeness.h"
#include "program.h"

#include <leyline/block.h>

#include <string.h>
#include <time.h>
#include <unistd.h>

static ley_run check(const char *folder, int status)
{
    ley_run run = LEY_RUN("check", folder);
    if (run.status != status)
        fail_msg("%s%s", run.out, run.err);
    assert_null(strstr(run.out, ley_scratch_path("")));
    assert_null(strstr(run.err, ley_scratch_path("")));
    return run;
}

static test_world plain_world(void)
{
    ley_region region = plain_region();
    return world_begin(&region);
}

static void the_demo_world_is_whole(UNUSED void **state)
{
    const char *folder = ley_scratch_path("demo");
    assert_int_equal(LEY_RUN("demo-world", folder).status, 0);
    ley_run run = check(folder, 0);
    assert_contains(run.out, "This is not a retail install");
    assert_contains(run.out, "Failures: 0. Warnings: 0.");
    assert_string_equal(run.err, "");
}

static void dangling_references_are_warnings(UNUSED void **state)
{
    test_world world = plain_world();
    ley_dat_writer_add(world.portal, decode_sample(0x0D000001));
    ley_dat_writer_add(world.portal, decode_sample(0x06000001));
    ley_dat_writer_add(world.portal, decode_sample(0x05000001)); /* has its second image */
    ley_dat_writer_add(world.portal,
                       &(ley_surface_texture){0x05000002, 0, &(uint32_t){0x06000009}, 1});
    ley_dat_writer_add_bytes(world.portal, 0x78000000, spell_bytes("00"));
    ley_dat_writer_add_bytes(world.cell, 0xA9B5FFFF, (ley_bytes){0});
    ley_dat_writer_add(world.cell,
                       &(ley_env_cell){0xA9B40100, .environment = 0x0D000001, .structure = 6,
                                       .surfaces = &(uint32_t){0x08000007}, .surface_count = 1,
                                       .portals = &(ley_cell_portal){.other_cell = 0x101},
                                       .portal_count = 1});
    const char *report = check(world_save(world, "dangling"), 0).out;
    assert_contains(report, "last byte: 9. Of types that Leyline does not use: 1. Empty: 1.");
    assert_contains(report, "\nWarning, references to nothing: 5\n"
                            "  SurfaceTexture 05000002 names record 06000009\n"
                            "  RenderSurface 06000001 names record 04000001\n"
                            "  EnvCell A9B40100 names record 08000007\n"
                            "  EnvCell A9B40100 names structure 00000006\n"
                            "  EnvCell A9B40100 names cell A9B40101\n"
                            "\nFailures: 0. Warnings: 5.\n");
}

static void bad_records_fail_and_the_report_stays_short(UNUSED void **state)
{
    test_world world = plain_world();
    ley_dat_writer_add_bytes(world.portal, 0x04000001, spell_bytes("04000001 00000000 00"));
    ley_dat_writer_add(world.portal,
                       &(ley_render_surface){0x06000001, 0, 2, 2, .format = LEY_PIXELS_A8});
    for (uint32_t i = 0; i < 3000; i++)
        ley_dat_writer_add_bytes(world.cell, 0xA9B40100 + i, spell_bytes("00"));
    ley_run run = check(world_save(world, "bad"), 1);
    assert_contains(run.out,
                    "Cannot be read: 3002\n"
                    "  client_portal.dat: Palette 04000001: 1 of 9 bytes left over\n"
                    "  client_portal.dat: RenderSurface 06000001: its pixels take 4 bytes");
    assert_contains(run.out,
                    "EnvCell A9B40105: the data ends too soon at byte 0 (id)\n  and 2994 more\n");
    assert_string_equal(run.err, "leyline: the check failed: client_portal.dat: Palette 04000001: "
                                 "1 of 9 bytes left over\n");
}

static void bad_files_fail_by_name(UNUSED void **state)
{
    assert_contains(check(ley_scratch_path("nowhere"), 1).err,
                    "client_portal.dat is not in the folder");
    const char *folder = world_save(world_begin(NULL), "spoiled");
    save_file(ley_format(&test_arena, "%s/client_cell_1.dat", folder), spell_bytes("00*2000"));
    assert_int_equal(truncate(ley_format(&test_arena, "%s/client_local_English.dat", folder), 500),
                     0);
    const char *report = check(folder, 1).out;
    assert_contains(report, "\n  client_cell_1.dat is not a DAT file\n");
    assert_contains(report, "\n  client_local_English.dat is cut short");
    assert_contains(report, "\n  client_portal.dat has no Region\n");
}

static void an_altered_retail_install_gets_warnings(UNUSED void **state)
{
    const char *report = check(likeness_save((likeness){.altered = true}, "altered"), 0).out;
    assert_contains(report, "for itself: 1\n  02000306, the portal tunnel: portal space is");
    assert_contains(report,
                    "values unlike retail's: 7\n"
                    "  LandBlock 9AB1FFFF: block->heights[1] is 0, not 139\n"
                    "  Setup 02000229: setup->lights[0].color is FF00C8FA, not FFFAC800\n"
                    "  RenderSurface 0600382A: red is 44, not 85\n"
                    "  RenderSurface 0600382A: blue is 85, not 44\n"
                    "  SoundTable 20000001: the record is missing, not present\n"
                    "  SkillTable 0E000004: skills->skill_count is 37, not 38\n"
                    "  ComponentTable 0E00000F: first->name is other text, not Lead Scarab\n");
    assert_contains(report, "  client_portal.dat, GfxObj: 1, not 15318\n");
    assert_contains(
        report, "Leyline's: 1\n  MotionTable 09000202 has 10000150, where Leyline has 13000150\n");
}

static void size_alone_does_not_make_a_retail_install(UNUSED void **state)
{
    const char *report =
        check(likeness_save((likeness){.altered = true, .unworn = true}, "large"), 0).out;
    assert_contains(report, "This is not a retail install");
    assert_null(strstr(report, "unlike"));
}

static const char *full_likeness(void)
{
    static const char *folder;
    return folder ? folder : (folder = likeness_save((likeness){.as_many = true}, "full"));
}

static void an_install_with_all_of_retails_values_gets_none(UNUSED void **state)
{
    const char *report = check(full_likeness(), 0).out;
    assert_contains(report, "926941184 bytes   79694 records  iteration 2072\n");
    assert_contains(report, " 805348 records  iteration 982\n");
    assert_contains(report,
                    "so it was compared with retail's last.\n\nFailures: 0. Warnings: 0.\n");
}

/* Only to list the entries takes longer than this. The clock counts this process's own time. */
static void oddity_40_a_file_of_805000_entries_opens_at_once(UNUSED void **state)
{
    const char *folder = full_likeness();
    clock_t start = clock();
    ley_assets *assets = ley_assets_open(folder, NULL);
    assert_in_range(clock() - start, 0, CLOCKS_PER_SEC / 100);

    const ley_block *dungeon = ley_block_acquire(assets, LIKENESS_DUNGEON);
    assert_int_equal(dungeon->cell_count, 4213);
    assert_near(ley_block_find_cell(dungeon, 0x1174)->record->frame.origin.y, -4212, 0);
    ley_block_release(dungeon);
    ley_assets_close(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_world_is_whole),
        cmocka_unit_test(dangling_references_are_warnings),
        cmocka_unit_test(bad_records_fail_and_the_report_stays_short),
        cmocka_unit_test(bad_files_fail_by_name),
        cmocka_unit_test(an_altered_retail_install_gets_warnings),
        cmocka_unit_test(size_alone_does_not_make_a_retail_install),
        cmocka_unit_test(an_install_with_all_of_retails_values_gets_none),
        cmocka_unit_test(oddity_40_a_file_of_805000_entries_opens_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
