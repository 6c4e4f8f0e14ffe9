#include "fixtures.h"

#include <leyline/mesh.h>

#define BLOCK 0xA9B40000u

enum { GRASS = 1, SAND = 4, ROCK = 7, SNOW = 15, WATER = 17, LOOKS_WET = 22 };

static void the_split_is_retails(UNUSED void **state)
{
    const uint8_t columns[] = {0xFF, 0xFC, 0xE0, 0xC3, 0xC7, 0xCC, 0xC9, 0xDB};
    for (int x = 0; x < LEY_BLOCK_CELLS; x++)
        for (int y = 0; y < LEY_BLOCK_CELLS; y++)
            assert_int_equal(ley_terrain_splits_sw_ne(BLOCK, x, y), columns[x] >> y & 1);
}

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

static void bodies_sink_in_water(UNUSED void **state)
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

static void cells_are_painted_in_layers(UNUSED void **state)
{
    assert_string_equal(recipe_of(first_cell(SAND, SAND, SAND, SAND, 0)), "4");
    assert_string_equal(recipe_of(first_cell(SAND, GRASS, GRASS, GRASS, 0)), "1 4/2+1");
    assert_string_equal(recipe_of(first_cell(GRASS, GRASS, ROCK, ROCK, 0)), "1 7/5+3");
    assert_string_equal(recipe_of(first_cell(GRASS, ROCK, ROCK, GRASS, 0)), "1 7/5+2");
    assert_string_equal(recipe_of(first_cell(GRASS, ROCK, GRASS, ROCK, 0)), "1 7/4+2 7/4+0");
    assert_string_equal(recipe_of(first_cell(SAND, ROCK, SNOW, ROCK, 0)), "7 4/3+1 15/3+3");
    assert_string_equal(recipe_of(first_cell(GRASS, SAND, ROCK, SNOW, 14)),
                        "1 4/4+2 7/4+3 15/4+0 32/6+2 32/6+3");
    assert_string_equal(recipe_of(first_cell(SAND, SAND, SAND, SAND, 5)), "4 32/7+1");
    assert_string_equal(recipe_of(first_cell(SAND, SAND, SAND, SAND, 2)), "4 32/8+2");
    assert_string_equal(recipe_of(first_cell(GRASS, SAND, ROCK, SNOW, 15)), "32");
    assert_string_equal(recipe_of(first_cell(WATER, WATER, WATER, WATER, 0)), "0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_split_is_retails),
        cmocka_unit_test(heights_follow_the_table_and_the_split),
        cmocka_unit_test(vertex_normals_average_their_triangles),
        cmocka_unit_test(bodies_sink_in_water),
        cmocka_unit_test(roads_join_their_corners),
        cmocka_unit_test(cells_are_painted_in_layers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
