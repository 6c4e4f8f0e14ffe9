#include "fixtures.h"

#include <leyline/block.h>

#define BLOCK 0xA9B40000u

static void add_samples(ley_dat_writer *writer, const uint32_t *ids, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ley_dat_writer_add(writer, decode_sample(ids[i]));
}

static void oddity_22_a_block_has_more_cells_than_it_counts(UNUSED void **state)
{
    ley_region region = plain_region();
    test_world world = world_begin(&region);
    add_samples(world.portal, (uint32_t[]){0x01000001, 0x02000001, 0x0D000001}, 3);
    add_samples(world.cell, (uint32_t[]){BLOCK | 0xFFFF, BLOCK | 0xFFFE, BLOCK | 0x100}, 3);
    /* The landblock counts one cell, but has these as well. */
    ley_env_cell cell = {.id = BLOCK | 0x101, .environment = 0x0D000001, .structure = 6};
    ley_dat_writer_add(world.cell, &cell); /* no such structure */
    cell = (ley_env_cell){.id = BLOCK | 0x102,
                          .environment = 0x0D000001,
                          .structure = 5,
                          .statics = &(ley_static_object){.model = 0x02000009},
                          .static_count = 1};
    ley_dat_writer_add(world.cell, &cell); /* no such model */
    cell.id++;
    cell.portals = &(ley_cell_portal){.polygon = 1};
    cell.portal_count = 1;
    ley_dat_writer_add(world.cell, &cell); /* no such polygon */
    ley_assets *assets = world_open(world, "town");

    const ley_block *block = ley_block_acquire(assets, BLOCK | 0x19);
    assert_true(block->id == BLOCK && block->terrain.heights[1] == 278);
    assert_true(block->static_count == 1 && block->statics[0].setup->id == 0x02000001);
    assert_true(block->building_count == 1 && block->buildings[0].cell == (BLOCK | 0x0B));
    assert_int_equal(block->restriction_count, 1);
    assert_true(block->restrictions[0].cell == 0 && block->restrictions[0].guid == 0x70000001);
    assert_int_equal(block->cell_count, 2);
    const ley_block_cell *room = ley_block_find_cell(block, BLOCK | 0x100);
    assert_true(room->structure->key == 5 && room->statics[0].setup->parts[0] == 0x01000001);
    assert_int_equal(ley_block_find_cell(block, 0x102)->static_count, 0);
    assert_null(ley_block_find_cell(block, 0x101));

    assert_ptr_equal(ley_block_acquire(assets, BLOCK), block);
    ley_block_release(block);
    assert_int_equal(block->cell_count, 2); /* still held once */
    ley_block_release(block);
    ley_assets_close(assets);
}

static void oddity_03_holes_in_the_files_are_no_error(UNUSED void **state)
{
    test_world world = sample_world();
    ley_dat_writer_add_compressed(world.cell, 0xA9B3FFFF,
                                  spell_bytes("A9B3FFFF 00000001 0000*81 00 05 00*80"));
    ley_dat_writer_add_bytes(world.cell, 0xA9B5FFFF, (ley_bytes){0});
    ley_static_object statics[] = {{.model = 0x02000009}, {.model = 0x02000002}};
    ley_dat_writer_add(world.cell,
                       &(ley_landblock_info){0xA9B3FFFE, .statics = statics, .static_count = 2});
    ley_assets *assets = world_open(world, "holes");

    const ley_block *compressed = ley_block_acquire(assets, 0xA9B30000);
    assert_near(ley_terrain_height(&compressed->terrain, 0, 24), 2, 1e-4);
    assert_true(compressed->static_count == 1 && compressed->statics[0].setup->id == 0x02000002);
    ley_block_release(compressed);
    assert_null(ley_block_acquire(assets, 0xA9B50000));
    assert_null(ley_block_acquire(assets, 0xA9B60000));
    ley_assets_close(assets);
}

static void oddity_25_portals_are_kept_as_they_are_stored(UNUSED void **state)
{
    ley_assets *assets = world_open(sample_world(), "ring");
    const ley_block *block = ley_block_acquire(assets, 0x00020000);
    const ley_env_cell *room = ley_block_find_cell(block, 0x100)->record;
    enum {
        EXACT = LEY_PORTAL_EXACT_MATCH,
        SIDE = LEY_PORTAL_POSITIVE_SIDE,
        OUT = LEY_PORTAL_TO_OUTSIDE
    };
    const ley_cell_portal expected[] = {
        {.flags = 0, .other_cell = 0x101, .other_portal = 1},
        {.flags = EXACT, .other_cell = 0x102, .other_portal = 0},
        {.flags = SIDE, .other_cell = 0x101, .other_portal = 0},
        {.flags = EXACT | OUT, .other_cell = LEY_CELL_OUTSIDE, .other_portal = 0xFFFF},
        {.flags = EXACT | SIDE | OUT, .other_cell = LEY_CELL_OUTSIDE, .other_portal = 0xFFFF},
        {.flags = EXACT | SIDE, .other_cell = 0x102, .other_portal = 9},
    };
    assert_int_equal(room->portal_count, LEY_COUNT(expected));
    assert_memory_equal(room->portals, expected, sizeof expected);
    for (uint32_t i = 1; i <= 3; i++) {
        room = ley_block_find_cell(block, room->portals[0].other_cell)->record;
        assert_int_equal(room->id, 0x00020100 + i % 3);
    }
    ley_block_release(block);
    ley_assets_close(assets);
}

enum { WOODS = 4 }; /* landblocks, two by two */

/* The landblock so far from the first, which alone has a building. */
static ley_landblock hills(int east, int north)
{
    uint32_t block = BLOCK + (uint32_t)(east << 24 | north << 16);
    ley_landblock land = {.id = block | LEY_ID_LANDBLOCK, .has_info = block == BLOCK};
    for (int i = 0; i < LEY_LAND_VERTICES; i++) {
        int x = i / LEY_LAND_SIDE + east * LEY_BLOCK_CELLS;
        int y = i % LEY_LAND_SIDE + north * LEY_BLOCK_CELLS;
        land.heights[i] = (uint8_t)(y < 6 || y > 8 ? (x * x + 3 * y) % 9 : 0);
        land.words[i] = ley_land_word(0, x == 6 || x > 12 || y > 12, x == 3 || x == y);
    }
    return land;
}

/* Hills with a road, a building and two Scenes, whose rules meet every reason for rejection. */
static test_world woods(void)
{
    ley_region region = plain_region();
    region.scene_types =
        (ley_scene_type[]){{-1, NULL, 0}, {-1, (uint32_t[]){0x12000001, 0x12000002}, 2}};
    region.scene_type_count = 2;
    region.terrain_types =
        &(ley_terrain_type){.scene_types = (uint32_t[]){1, 0}, .scene_type_count = 2};
    region.terrain_type_count = 1;
    test_world world = world_begin(&region);

    add_samples(world.portal, (uint32_t[]){0x01000001}, 1);
    uint32_t leaves = 0x01000002;
    ley_setup tree = {0x02000001, .parts = &leaves, .part_count = 1,
                      .cylinders = &(ley_cylinder){LEY_VEC3(0, 2, 0), 6, 9}, .cylinder_count = 1};
    ley_setup bush = {0x02000002,        .parts = &leaves,
                      .part_count = 1,   .spheres = &(ley_sphere){.radius = 1},
                      .sphere_count = 1, .sorting_sphere.radius = 8};
    ley_dat_writer_add(world.portal, &(ley_gfxobj){.id = leaves});
    ley_dat_writer_add(world.portal, &tree);
    ley_dat_writer_add(world.portal, &bush);
    ley_frame base = {LEY_VEC3(1, -2, 50), ley_heading_rotation(30)};
    ley_scenery_rule rules[] = {
        {0x02000001, base, 0.6f, 11, 7, 0.5f, 2, 360, 0.9f, 1, .weenie = 0},
        {0, base, 1, .weenie = 1},
        {0x01000001, base, 0.3f, 20, 0, 1.5f, 1.5f, 0, 0, 1, .align = true},
        {0x02000002, base, 0.4f, 5, 15, 1, 3, 0, 0, 0.95f, .weenie = 0},
    };
    ley_dat_writer_add(world.portal, &(ley_scene_record){0x12000001, rules, 3});
    ley_dat_writer_add(world.portal, &(ley_scene_record){0x12000002, rules + 1, 3});

    for (int i = 0; i < WOODS; i++)
        ley_dat_writer_add(world.cell, (ley_landblock[]){hills(i / 2, i % 2)});
    ley_building house = {0x01000001, .frame = {LEY_VEC3(30, 60, 6), base.rotation}};
    ley_dat_writer_add(world.cell, &(ley_landblock_info){BLOCK | LEY_ID_LANDBLOCK_INFO,
                                                         .buildings = &house, .building_count = 1});
    return world;
}

static void oddity_19_scenery_stands_where_ace_puts_it(UNUSED void **state)
{
    /* What ACE's physics placed in these very landblocks. */
    static const struct {
        uint32_t block, model;
        float x, y, z, heading, scale;
    } expected[] = {
        {0xA9B4, 0x01000001, 26, 10.1251f, 5.0313f, 45, 1.5f},
        {0xA9B4, 0x01000001, 10.9549f, 26, 7.4129f, 18.435f, 1.5f},
        {0xA9B4, 0x01000001, 8.035f, 50, 11.6696f, 170.538f, 1.5f},
        {0xA9B4, 0x01000001, 22, 53.115f, 11.2758f, 170.538f, 1.5f},
        {0xA9B4, 0x01000001, 25.8049f, 94, 7.9512f, 45, 1.5f},
        {0xA9B4, 0x02000001, 41.4935f, 21.8832f, 11.8442f, 51.834f, 1.0105f},
        {0xA9B4, 0x01000001, 38.6877f, 26, 12.1719f, 45, 1.5f},
        {0xA9B4, 0x02000001, 46.7768f, 74.4097f, 8.2966f, 174.75f, 0.9673f},
        {0xA9B4, 0x01000001, 50.1422f, 94, 12.7859f, 306.87f, 1.5f},
        {0xA9B4, 0x02000002, 49.8614f, 103.4047f, 9.6772f, 30, 1.233f},
        {0xA9B4, 0x01000001, 33.4654f, 146, -0, 0, 1.5f},
        {0xA9B4, 0x01000001, 101.9638f, 22, 3, 180, 1.5f},
        {0xA9B4, 0x02000001, 105.2169f, 48.5986f, 8.1496f, 129.557f, 0.7335f},
        {0xA9B4, 0x01000001, 107.1401f, 46, 7.5f, 0, 1.5f},
        {0xA9B4, 0x01000001, 94, 77.3077f, 11.6795f, 198.435f, 1.5f},
        {0xA9B4, 0x02000001, 92.6713f, 165.5246f, -0, 168.175f, 0.602f},
        {0xA9B4, 0x02000002, 126.3915f, 92.158f, 4.9862f, 30, 2.1319f},
        {0xA9B4, 0x02000001, 122.3851f, 171.9951f, -0, 221.97f, 0.9923f},
        {0xA9B4, 0x01000001, 126.6219f, 166, -0, 0, 1.5f},
        {0xA9B4, 0x01000001, 166, 9.3334f, 9.6667f, 53.13f, 1.5f},
        {0xA9B4, 0x01000001, 170, 65.6169f, 7.4042f, 63.435f, 1.5f},
        {0xA9B4, 0x02000002, 173.694f, 70.7544f, 7.1993f, 30, 1.8245f},
        {0xA9B4, 0x02000002, 172.0791f, 125.7381f, 3.5614f, 30, 1.7233f},
        {0xA9B5, 0x01000001, 8.0555f, 46, 6.1713f, 18.435f, 1.5f},
        {0xA9B5, 0x02000001, 14.5754f, 70.515f, 12.8434f, 72.092f, 1.5481f},
        {0xA9B5, 0x01000001, 46, 18.5576f, 6.1859f, 0, 1.5f},
        {0xA9B5, 0x02000002, 53.5009f, 20.833f, 5.1107f, 30, 2.4193f},
        {0xA9B5, 0x02000002, 42.3108f, 70.2606f, 4.4098f, 30, 2.0415f},
        {0xA9B5, 0x02000001, 83.5333f, 52.3487f, 5.1649f, 74.152f, 1.6408f},
        {0xA9B5, 0x01000001, 98, 8.997f, 5.2482f, 0, 1.5f},
        {0xA9B5, 0x01000001, 98, 40.1946f, 5.9027f, 180, 1.5f},
        {0xA9B5, 0x02000001, 101.2182f, 75.9769f, 8.9942f, 55.069f, 0.895f},
        {0xA9B5, 0x02000002, 97.7688f, 99.7722f, 12.1139f, 30, 1.6738f},
        {0xA9B5, 0x01000001, 129.207f, 70, 9.0345f, 33.69f, 1.5f},
        {0xA9B5, 0x02000002, 123.8235f, 79.2181f, 7.5742f, 30, 1.3359f},
        {0xA9B5, 0x02000001, 115.8262f, 91.5727f, 12.8932f, 126.25f, 0.551f},
        {0xA9B5, 0x02000002, 171.6629f, 53.8484f, 12.9073f, 30, 2.5882f},
        {0xAAB4, 0x01000001, 8.9759f, 46, 12.752f, 341.565f, 1.5f},
        {0xAAB4, 0x02000001, 20.4416f, 10.3155f, 2.8754f, 315.449f, 1.7628f},
        {0xAAB4, 0x01000001, 22, 44.9014f, 11.392f, 341.565f, 1.5f},
        {0xAAB4, 0x01000001, 26, 116.0678f, 11.1836f, 18.435f, 1.5f},
        {0xAAB4, 0x02000001, 33.8119f, 118.2122f, 12.3707f, 42.379f, 0.8201f},
        {0xAAB4, 0x01000001, 22, 141.237f, 1.3815f, 180, 1.5f},
        {0xAAB4, 0x01000001, 65.7298f, 26, 12.9325f, 45, 1.5f},
        {0xAAB4, 0x01000001, 74, 67.882f, 7.8038f, 59.036f, 1.5f},
        {0xAAB4, 0x01000001, 74, 91.8354f, 12.2922f, 306.87f, 1.5f},
        {0xAAB4, 0x01000001, 88.6179f, 94, 7.9607f, 306.87f, 1.5f},
        {0xAAB4, 0x01000001, 84.3774f, 118, 8.1573f, 140.194f, 1.5f},
        {0xAAB4, 0x01000001, 70, 161.0343f, -0, 0, 1.5f},
        {0xAAB4, 0x01000001, 91.4366f, 74, 2.0211f, 306.87f, 1.5f},
        {0xAAB4, 0x02000001, 106.8632f, 99.6408f, 5.0997f, 140.186f, 0.7131f},
        {0xAAB4, 0x01000001, 106.853f, 94, 3.6912f, 326.31f, 1.5f},
        {0xAAB4, 0x01000001, 94, 128.6257f, 7.6872f, 180, 1.5f},
        {0xAAB5, 0x02000002, 11.5993f, 94.5943f, 1.7362f, 30, 1.3335f},
        {0xAAB5, 0x01000001, 50, 13.734f, 1.6445f, 71.565f, 1.5f},
        {0xAAB5, 0x02000001, 58.7707f, 47.1189f, 10.4724f, 318.502f, 1.5079f},
        {0xAAB5, 0x01000001, 65.8152f, 46, 11.9538f, 45, 1.5f},
        {0xAAB5, 0x01000001, 50, 78.6146f, 11.1927f, 153.435f, 1.5f},
        {0xAAB5, 0x01000001, 74, 65.3135f, 6.1766f, 140.194f, 1.5f},
        {0xAAB5, 0x01000001, 89.3682f, 70, 10.2368f, 140.194f, 1.5f},
        {0xAAB5, 0x02000001, 83.5732f, 100.8776f, 5.3617f, 2.998f, 1.0589f},
        {0xAAB5, 0x01000001, 98.3013f, 22, 1.3424f, 90, 1.5f},
    };
    ley_assets *assets = world_open(woods(), "woods");
    for (size_t i = 0; i < LEY_COUNT(expected);) {
        const ley_block *block = ley_block_acquire(assets, expected[i].block << 16);
        size_t first = i;
        for (; i < LEY_COUNT(expected) && expected[i].block == expected[first].block; i++) {
            assert_true(i - first < block->scenery_count);
            const ley_block_object *object = &block->scenery[i - first];
            assert_int_equal(object->setup->id, expected[i].model);
            assert_vec3_near(object->frame.origin,
                             LEY_VEC3(expected[i].x, expected[i].y, expected[i].z), 0.001);
            /* The whole rotation, so it also stands upright. */
            versors turn = ley_heading_rotation(expected[i].heading);
            for (int axis = 0; axis < 3; axis++) {
                vec3s unit = LEY_VEC3(axis == 0, axis == 1, axis == 2);
                assert_vec3_near(glms_quat_rotatev(object->frame.rotation, unit),
                                 glms_quat_rotatev(turn, unit), 2e-4);
            }
            assert_near(object->scale, expected[i].scale, 0.001);
        }
        assert_int_equal(block->scenery_count, i - first);
        ley_block_release(block);
    }
    ley_assets_close(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(oddity_22_a_block_has_more_cells_than_it_counts),
        cmocka_unit_test(oddity_03_holes_in_the_files_are_no_error),
        cmocka_unit_test(oddity_25_portals_are_kept_as_they_are_stored),
        cmocka_unit_test(oddity_19_scenery_stands_where_ace_puts_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
