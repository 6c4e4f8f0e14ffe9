#include "fixtures.h"

#include <leyline/mesh.h>

#define BLOCK 0xA9B40000u

enum { GRASS = 1, SAND = 4, ROCK = 7, SNOW = 15, WATER = 17, LOOKS_WET = 22 };

/* One peak at vertex (1, 1). The cell south-west of it is cut through the peak, and the cell
 * north-east of it across the way to it. */
static ley_terrain peak(void)
{
    ley_region region = plain_region();
    region.land.heights[201] = 24;
    ley_landblock record = {.id = BLOCK | LEY_ID_LANDBLOCK, .heights[10] = 201};
    ley_terrain terrain;
    ley_terrain_init(&terrain, &region, &record);
    return terrain;
}

static void heights_follow_the_table_and_the_split(UNUSED void **state)
{
    ley_terrain terrain = peak();
    assert_near(ley_terrain_height(&terrain, 24, 24), 24, 1e-4);
    assert_near(ley_terrain_height(&terrain, 12, 12), 12, 1e-4);
    assert_near(ley_terrain_height(&terrain, 20, 5), 5, 1e-4);
    assert_near(ley_terrain_height(&terrain, 3, 20), 3, 1e-4);
    assert_near(ley_terrain_height(&terrain, 36, 36), 0, 1e-4);
    assert_near(ley_terrain_height(&terrain, 26, 29), 17, 1e-4);
    assert_near(ley_terrain_height(&terrain, 192, 192), 0, 1e-4);
    assert_vec3_near(ley_terrain_triangle_at(&terrain, 20, 5).plane.normal,
                     LEY_VEC3(0, -0.70711f, 0.70711f), 1e-4);
    assert_int_equal(ley_terrain_triangle_at(&terrain, NAN, -1e30f).vertices[0], 0);
}

static void vertex_normals_average_their_triangles(UNUSED void **state)
{
    ley_terrain terrain = peak();
    ley_land_vertex vertices[LEY_LAND_VERTICES];
    ley_land_vertices(&terrain, vertices);
    assert_vec3_near(vertices[0].normal, LEY_VEC3(-0.40825f, -0.40825f, 0.8165f), 1e-4);
    assert_vec3_near(vertices[ley_land_index(8, 2)].position, LEY_VEC3(192, 48, 0), 0);
    assert_vec3_near(vertices[ley_land_index(8, 2)].normal, LEY_VEC3(0, 0, 1), 1e-6);
}

/* Land whose first cell has these types, from the south-west counter-clockwise, and roads. */
static ley_terrain first_cell(uint32_t sw, uint32_t se, uint32_t ne, uint32_t nw, uint32_t roads)
{
    return (ley_terrain){.block = BLOCK,
                         .words = {[0] = ley_land_word(sw, 0, roads & 1),
                                   [9] = ley_land_word(se, 0, roads >> 1 & 1),
                                   [10] = ley_land_word(ne, 0, roads >> 2 & 1),
                                   [1] = ley_land_word(nw, 0, roads >> 3)}};
}

static void oddity_18_bodies_sink_in_water(UNUSED void **state)
{
    ley_terrain shore = first_cell(GRASS, WATER, LOOKS_WET, GRASS, 0);
    assert_near(ley_terrain_water_depth(&shore, 13, 11), 0.45f, 0);
    assert_near(ley_terrain_water_depth(&shore, 13, 13), 0.1f, 0);
    assert_near(ley_terrain_water_depth(&shore, 11, 11), 0.1f, 0);
    assert_near(ley_terrain_water_depth(&shore, 13, 30), 0, 0);
    ley_terrain pond = first_cell(16, WATER, 19, 20, 0);
    assert_near(ley_terrain_water_depth(&pond, 1, 1), 0.9f, 0);

    ley_region region = plain_region();
    ley_landblock sea = {0};
    for (int i = 0; i < LEY_LAND_VERTICES; i++)
        sea.words[i] = ley_land_word(WATER, 0, 0);
    ley_terrain_init(&pond, &region, &sea);
    assert_int_equal(pond.wetness, LEY_WATER_WHOLLY);
    sea.words[80] = 0;
    ley_terrain_init(&pond, &region, &sea);
    assert_int_equal(pond.wetness, LEY_WATER_PARTLY);
}

static void roads_join_their_corners(UNUSED void **state)
{
    /* By corners with a road: three rows of three points, from the north-west. */
    static const char *const maps[16] = {
        "... ... ...", "... ... #..", "... ... ..#", "... ... ###", "..# ... ...", "..# .#. #..",
        "..# ..# ..#", "..# ..# ###", "#.. ... ...", "#.. #.. #..", "#.. .#. ..#", "#.. #.. ###",
        "### ... ...", "### #.. #..", "### ..# ..#", "### ### ###",
    };
    for (uint32_t roads = 0; roads < 16; roads++) {
        ley_terrain terrain = first_cell(GRASS, GRASS, GRASS, GRASS, roads);
        for (int row = 0; row < 3; row++)
            for (int column = 0; column < 3; column++)
                assert_int_equal(
                    ley_terrain_on_road(&terrain, (float)(2 + 10 * column), (float)(22 - 10 * row)),
                    maps[roads][4 * row + column] == '#');
    }
    ley_terrain straight = first_cell(GRASS, GRASS, GRASS, GRASS, LEY_CORNER_SW | LEY_CORNER_SE);
    assert_true(ley_terrain_on_road(&straight, 12, 4.9f));
    assert_false(ley_terrain_on_road(&straight, 12, 5));
}

/* Each layer as "texture/mask+turns", with retail's mask codes: corners 1 to 4, a side 5, and
 * roads 6 (straight), 7 (diagonal) and 8 (an end). A texture is numbered as its type. */
static const char *recipe_of(ley_terrain terrain)
{
    ley_region region = {
        .merge = {.corner_masks = (ley_land_mask[]){{8, 1}, {8, 2}, {8, 3}, {8, 4}},
                  .corner_mask_count = 4,
                  .side_masks = (ley_land_mask[]){{9, 5}},
                  .side_mask_count = 1,
                  .road_masks = (ley_land_mask[]){{9, 6}, {10, 7}, {8, 8}},
                  .road_mask_count = 3,
                  .textures = (ley_land_texture[]){{.type = 32, .texture = 32},
                                                   {.type = SNOW, .texture = SNOW},
                                                   {.type = ROCK, .texture = ROCK},
                                                   {.type = SAND, .texture = SAND},
                                                   {.type = GRASS, .texture = GRASS}},
                  .texture_count = 5}};
    ley_land_recipe recipe = ley_terrain_recipe(&terrain, &region, 0, 0);
    const char *text = ley_format(&test_arena, "%u", recipe.layers[0].texture);
    for (uint32_t i = 1; i < recipe.layer_count; i++)
        text = ley_format(&test_arena, "%s %u/%u+%u", text, recipe.layers[i].texture,
                          recipe.layers[i].mask, recipe.layers[i].turns);
    return text;
}

static void oddity_17_cells_are_painted_in_layers(UNUSED void **state)
{
    assert_string_equal(recipe_of(first_cell(SAND, SAND, SAND, SAND, 0)), "4");
    assert_string_equal(recipe_of(first_cell(SAND, GRASS, GRASS, GRASS, 0)), "1 4/2+1");
    assert_string_equal(recipe_of(first_cell(GRASS, GRASS, ROCK, ROCK, 0)), "1 7/5+3");
    assert_string_equal(recipe_of(first_cell(GRASS, ROCK, ROCK, GRASS, 0)), "1 7/5+2");
    assert_string_equal(recipe_of(first_cell(GRASS, ROCK, GRASS, ROCK, 0)), "1 7/4+2 7/4+0");
    assert_string_equal(recipe_of(first_cell(SAND, ROCK, SNOW, ROCK, 0)), "7 4/3+1 15/3+3");
    assert_string_equal(recipe_of(first_cell(GRASS, SAND, ROCK, SNOW, 14)),
                        "1 4/4+2 7/4+3 15/4+0 32/6+2 32/6+3");
    assert_string_equal(recipe_of(first_cell(GRASS, SAND, ROCK, SNOW, 15)), "32");
    assert_string_equal(recipe_of(first_cell(WATER, WATER, WATER, WATER, 0)), "0");
}

static void oddity_17_every_road_pattern_has_its_masks(UNUSED void **state)
{
    static const char *const recipes[16] = {
        "4",        "4 32/8+1",        "4 32/8+2",        "4 32/6+1", "4 32/8+3", "4 32/7+1",
        "4 32/6+2", "4 32/6+1 32/6+2", "4 32/8+0",        "4 32/6+0", "4 32/7+0", "4 32/6+0 32/6+1",
        "4 32/6+3", "4 32/6+0 32/6+3", "4 32/6+2 32/6+3", "32",
    };
    for (uint32_t roads = 0; roads < LEY_COUNT(recipes); roads++)
        assert_string_equal(recipe_of(first_cell(SAND, SAND, SAND, SAND, roads)), recipes[roads]);
}

static void oddity_15_high_ground_follows_retails_table(UNUSED void **state)
{
    ley_region region = plain_region();
    float *table = region.land.heights;
    for (int i = 201; i < LEY_LAND_HEIGHTS; i++)
        table[i] = table[i - 1] + (i <= 240 ? 4.0f : i <= 250 ? 8.0f : i <= 254 ? 10.0f : 20.0f);
    /* Stored column by column: 3 steps of 4 m to the east for every 1 to the north. */
    ley_landblock land = {.id = BLOCK | LEY_ID_LANDBLOCK};
    for (int i = 0; i < LEY_LAND_VERTICES; i++)
        land.heights[i] = (uint8_t)(200 + 3 * (i / 9) + i % 9);
    land.heights[8] = 245;
    land.heights[72] = 255;
    test_world world = world_begin(&region);
    ley_dat_writer_add(world.cell, &land);
    ley_assets *assets = world_open(world, "mountain");

    ley_terrain terrain;
    assert_true(ley_terrain_load(&terrain, assets, BLOCK));
    assert_near(ley_terrain_height(&terrain, 100, 30), 400 + 50 + 5, 1e-3);
    assert_near(ley_terrain_height(&terrain, 30, 102), 400 + 15 + 17, 1e-3);
    assert_near(ley_terrain_height(&terrain, 0, 192), 600, 1e-3);
    assert_near(ley_terrain_height(&terrain, 192, 0), 700, 1e-3);
    ley_assets_close(assets);
}

/* A slope on which every other vertex is 48 m higher, so that a cell's middle is 48 m higher by one
 * diagonal than by the other. It runs on into a landblock `blocks_east` of the first. */
static ley_landblock saddles(uint32_t block, int blocks_east)
{
    ley_landblock land = {.id = block | LEY_ID_LANDBLOCK};
    for (int i = 0; i < LEY_LAND_VERTICES; i++) {
        int x = i / 9 + 8 * blocks_east, y = i % 9;
        land.heights[i] = (uint8_t)((x + y) % 2 * 24 + x + 2 * y);
    }
    return land;
}

static void oddity_16_cells_split_as_retails_at_the_worlds_ends(UNUSED void **state)
{
    /* Worked out apart from our code: a byte for each x, with bit y set for a cut from south-west.
     */
    static const struct {
        uint32_t block;
        uint8_t cuts[LEY_BLOCK_CELLS];
    } blocks[] = {
        {0xFEFE0000, {0xF8, 0x00, 0x3F, 0xC1, 0x1C, 0xE7, 0x99, 0x6C}},
        {0xA9B40000, {0xFF, 0xFC, 0xE0, 0xC3, 0xC7, 0xCC, 0xC9, 0xDB}},
        {0x00000000, {0xAD, 0xAA, 0xAA, 0xA9, 0x2D, 0x24, 0x26, 0x73}},
    };
    ley_region region = plain_region();
    test_world world = world_begin(&region);
    for (size_t i = 0; i < LEY_COUNT(blocks); i++)
        ley_dat_writer_add(world.cell, (ley_landblock[]){saddles(blocks[i].block, 0)});
    ley_dat_writer_add(world.cell, (ley_landblock[]){saddles(0x01000000, 1)});
    ley_assets *assets = world_open(world, "saddles");

    ley_terrain terrain, east;
    for (size_t i = 0; i < LEY_COUNT(blocks); i++) {
        assert_true(ley_terrain_load(&terrain, assets, blocks[i].block));
        for (int cell = 0; cell < 64; cell++) {
            int x = cell / 8, y = cell % 8;
            bool ridge = (blocks[i].cuts[x] >> y & 1) == (x + y) % 2;
            assert_near(ley_terrain_height(&terrain, (float)(24 * x + 12), (float)(24 * y + 12)),
                        48 * ridge + 2 * x + 4 * y + 3, 1e-3);
        }
    }
    assert_true(ley_terrain_load(&east, assets, 0x01000000));
    for (int y = 0; y < 192; y += 7)
        assert_near(ley_terrain_height(&terrain, 192, (float)y),
                    ley_terrain_height(&east, 0, (float)y), 1e-3);
    ley_assets_close(assets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(heights_follow_the_table_and_the_split),
        cmocka_unit_test(vertex_normals_average_their_triangles),
        cmocka_unit_test(oddity_18_bodies_sink_in_water),
        cmocka_unit_test(roads_join_their_corners),
        cmocka_unit_test(oddity_17_cells_are_painted_in_layers),
        cmocka_unit_test(oddity_17_every_road_pattern_has_its_masks),
        cmocka_unit_test(oddity_15_high_ground_follows_retails_table),
        cmocka_unit_test(oddity_16_cells_split_as_retails_at_the_worlds_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
