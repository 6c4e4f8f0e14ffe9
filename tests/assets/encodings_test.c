/* The ways that retail's files store counts, text, trees and polygons, read from a folder. */
#include "fixtures.h"

#include <leyline/mesh.h>

#define FORMAT(...) ley_format(&test_arena, __VA_ARGS__)

static ley_assets *assets;

enum { FIRST_WIDE = 0x01000010, EVERY_TAG = 0x01000020, DEEP_TREE, FAN };

static const struct {
    const char *words;
    uint32_t count;
} wide_counts[] = {{"7F", 0x7F}, {"80 80", 0x80}, {"92 34", 0x1234}, {"C0 01 45 23", 0x12345}};

/* After its children, a drawn node has a sphere and no polygons. Each plane's d is its place. */
static const char every_tag[] = "00000002 00 00000001 00000000 0.0*3 00"
                                " 'NIPB 0.0*3 1.0"
                                "   'nIPB 0.0*3 2.0  'LFPB 0.0*3 3.0 0.0*5  0.0*5"
                                "   'NnpB 0.0*3 4.0  'nIpB 0.0*3 5.0 0.0*5  0.0*5"
                                " 0.0*5";

/* Each node's positive child is a leaf, and its negative one the next node. */
static const char *deep_tree(int depth)
{
    const char *words = "00000001 00 00000001 00000000 00";
    for (int i = 1; i < depth; i++)
        words = FORMAT("%s 'NnPB 1.0 0.0*2 %d.0 'FAEL %08X 0.0*6", words, i, i);
    return FORMAT("%s 'FAEL %08X 00000001 0.0*5 0.0*%d 7.0 8.0 9.0", words, depth, 4 * (depth - 1));
}

/* Fifteen vertices along the curve y = x * x, each with the UV (x, -2), and one Surface in both
 * slots. All fifteen make a plain polygon in slot 0. Three make one in slot 1, whose back is in
 * slot 0 and has no UVs; like the first, it takes an odd number of bytes. */
static const char *fan(void)
{
    const char *vertices = "", *corners = "";
    for (int i = 0; i < 15; i++) {
        vertices =
            FORMAT("%s %04X 0001 %d.0 %d.0 0.0 0.0 0.0 1.0 %d.0 -2.0", vertices, i, i, i * i, i);
        corners = FORMAT("%s %04X", corners, i);
    }
    return FORMAT("00000002 02 08000001*2 00000001 0000000F %s 0.0*3 02"
                  " 0000 0F 00 00000000 0000 FFFF %s 00*15"
                  " 0001 03 08 00000002 0001 0000 0002 0003 0005 00*3"
                  " 'LOPB 0.0*8 00000002 0000 0001",
                  vertices, corners);
}

static void add_gfxobj(test_world world, uint32_t id, const char *words)
{
    ley_dat_writer_add_bytes(world.portal, id, spell_bytes(FORMAT("%08X %s", id, words)));
}

static int open_world(UNUSED void **state)
{
    test_world world = sample_world();
    for (uint32_t i = 0; i < LEY_COUNT(wide_counts); i++)
        add_gfxobj(world, FIRST_WIDE + i,
                   FORMAT("00000000 %s 08000001*%u 08000002 00000001 00000000 7.0 8.0 9.0",
                          wide_counts[i].words, wide_counts[i].count - 1));
    add_gfxobj(world, EVERY_TAG, every_tag);
    add_gfxobj(world, DEEP_TREE, deep_tree(200));
    add_gfxobj(world, FAN, fan());
    assets = world_open(world, "encodings");
    return 0;
}

static int close_world(UNUSED void **state)
{
    ley_assets_close(assets);
    return 0;
}

static void oddity_05_counts_and_ids_come_in_every_width(UNUSED void **state)
{
    for (uint32_t i = 0; i < LEY_COUNT(wide_counts); i++) {
        const ley_gfxobj *model = ley_assets_gfxobj(assets, FIRST_WIDE + i);
        assert_int_equal(model->surface_count, wide_counts[i].count);
        assert_int_equal(model->surfaces[model->surface_count - 1], 0x08000002);
    }
    const ley_gender *gender = ley_assets_chargen(assets)->heritages[0].genders;
    assert_int_equal(gender->appearance.texture_swaps[0].from, 0x05000001);
    assert_int_equal(gender->appearance.texture_swaps[0].to, 0x0500ABCD);
}

static void oddity_06_text_of_any_length_and_any_byte_is_read(UNUSED void **state)
{
    const char *const texts[] = {"", "A", "ab", "ABC", "abcd", "ABCDE"};
    const ley_pose_table *table = ley_assets_pose_table(assets);
    for (size_t i = 0; i < 3; i++) {
        assert_text(table->poses[i].command, texts[2 * i]);
        assert_text(table->poses[i].motion, texts[2 * i + 1]);
    }
    assert_text(table->emotes[0].to_others, "bows");
    const ley_id_map *map = ley_assets_id_map(assets, 0x25000001);
    assert_text(map->published.names[0].name, "");
    assert_text(map->published.names[1].name, "Two");

    const ley_spell_record *spells = ley_assets_spell_table(assets)->spells;
    assert_text(spells[0].name, "A");
    assert_memory_equal(spells[0].components, ((uint32_t[8]){1, 0, 10}), 32);
    assert_text(spells[2].name, "Caf\xE9 Noir");
    assert_text(spells[2].description, "\x93Wakes\x94 you.");
    assert_memory_equal(spells[2].components, ((uint32_t[8]){4, 1}), 32);
}

static void oddity_07_keys_are_sparse_and_in_no_order(UNUSED void **state)
{
    const ley_skill_table *table = ley_assets_skill_table(assets);
    assert_int_equal(table->skill_count, 3);
    assert_true(table->skills[0].key == 22 && table->skills[1].key == 54 &&
                table->skills[2].key == 24);
    assert_text(table->skills[2].name, "Run");

    const ley_id_map *map = ley_assets_id_map(assets, 0x25000001);
    assert_int_equal(ley_id_map_find(map, 0x21), 0x06000001);
    assert_int_equal(ley_id_map_find(map, 2), 0x06000002); /* which hides an internal one */
    assert_int_equal(ley_id_map_find(map, 5), 0x06000004);
    assert_int_equal(ley_id_map_find(map, 3), 0);
}

static void oddity_08_each_tag_has_its_own_children(UNUSED void **state)
{
    const ley_bsp_node *root = ley_assets_gfxobj(assets, EVERY_TAG)->geometry.drawing_tree;
    const ley_bsp_node *front = root->positive, *back = root->negative;
    assert_true(front->plane.d == 2 && front->positive->plane.d == 3 && !front->negative);
    assert_true(back->plane.d == 4 && back->negative->plane.d == 5 && !back->positive);
    assert_true(!front->positive->positive && !front->positive->negative);
    assert_true(!back->negative->positive && !back->negative->negative);
}

static void oddity_08_a_physics_tree_is_200_deep(UNUSED void **state)
{
    const ley_gfxobj *model = ley_assets_gfxobj(assets, DEEP_TREE);
    const ley_bsp_node *node = model->geometry.physics_tree;
    for (uint32_t depth = 1; depth < 200; depth++, node = node->negative)
        assert_true(node->plane.d == (float)depth && node->positive->leaf_index == depth);
    assert_true(node->solid && node->leaf_index == 200);
    assert_vec3_near(model->sort_center, LEY_VEC3(7, 8, 9), 0);
}

/* Each triangle of a group as its corners' x, which is their number. */
static const char *triangles(const ley_mesh *mesh, ley_mesh_group group)
{
    const char *text = "";
    for (uint32_t i = 0; i < group.index_count; i++)
        text = FORMAT("%s%s%X", text, i % 3 ? "" : " ",
                      (unsigned)mesh->vertices[mesh->indices[group.first_index + i]].position.x);
    return text + 1;
}

static void oddity_09_polygons_are_fans_and_backs_wind_the_other_way(UNUSED void **state)
{
    const ley_geometry *geometry = &ley_assets_gfxobj(assets, FAN)->geometry;
    ley_mesh mesh = ley_mesh_build(geometry, 2, &test_arena);
    assert_string_equal(triangles(&mesh, mesh.groups[0]),
                        "012 023 034 045 056 067 078 089 09A 0AB 0BC 0CD 0DE 253");
    assert_string_equal(triangles(&mesh, mesh.groups[1]), "235");
    assert_null(geometry->polygons[1].back_uvs);

    /* What is solid is a triangle that faces down, beneath three drawn polygons that face up. */
    geometry = &ley_assets_gfxobj(assets, 0x01000001)->geometry;
    assert_true(geometry->physics_polygon_count == 1 && geometry->polygon_count == 3);
    assert_vec3_near(geometry->physics_polygons[0].plane.normal, LEY_VEC3(0, 0, -1), 1e-6);
}

static void oddity_11_one_surface_is_clamped_here_and_repeats_there(UNUSED void **state)
{
    const ley_gfxobj *model = ley_assets_gfxobj(assets, FAN);
    ley_mesh mesh = ley_mesh_build(&model->geometry, model->surface_count, &test_arena);
    assert_int_equal(model->surfaces[mesh.groups[0].slot], model->surfaces[mesh.groups[1].slot]);
    assert_false(mesh.groups[0].repeats); /* the stippled polygon has it only as its back */
    assert_true(mesh.groups[1].repeats);
    ley_uv last = mesh.vertices[mesh.indices[mesh.index_count - 1]].uv;
    assert_true(last.u == 5 && last.v == -2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(oddity_05_counts_and_ids_come_in_every_width),
        cmocka_unit_test(oddity_06_text_of_any_length_and_any_byte_is_read),
        cmocka_unit_test(oddity_07_keys_are_sparse_and_in_no_order),
        cmocka_unit_test(oddity_08_each_tag_has_its_own_children),
        cmocka_unit_test(oddity_08_a_physics_tree_is_200_deep),
        cmocka_unit_test(oddity_09_polygons_are_fans_and_backs_wind_the_other_way),
        cmocka_unit_test(oddity_11_one_surface_is_clamped_here_and_repeats_there),
    };
    return cmocka_run_group_tests(tests, open_world, close_world);
}
