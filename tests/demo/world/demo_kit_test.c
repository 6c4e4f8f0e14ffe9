/* The physics trees that the kit builds, against shapes whose insides are plain to see. */
#include "support.h"

#include "kit/rooms.h"

#include <leyline/random.h>

static const paint grey = {.ramp = {0x808080}};

static const ley_bsp_node *leaf_at(const ley_bsp_node *node, vec3s point)
{
    while (node->tag != LEY_BSP_LEAF)
        node = ley_plane_distance(node->plane, point) > 0 ? node->positive : node->negative;
    return node;
}

/* Four steps that touch, each a metre long and a metre higher than the last, and a separate wedge.
 */
static bool in_stairs(vec3s p)
{
    if (p.y < 0 || p.y > 2 || p.z < 0)
        return false;
    return (p.x > 0 && p.x < 4 && p.z < ceilf(p.x)) || (p.x > -3 && p.x < -1 && p.z < p.x + 3);
}

static void a_tree_knows_solid_from_air(UNUSED void **state)
{
    ley_arena arena = {0};
    model m = ley_kit_model(NULL, &grey);
    m.role = SOLID;
    for (int i = 0; i < 4; i++)
        ley_kit_box(&m, V3((float)i, 0, 0), V3((float)i + 1, 2, (float)i + 1));
    ley_kit_prism(&m, &(outline){{V3(-3, 0, 0), V3(-1, 0, 0), V3(-1, 0, 2)}, 3}, V3(0, 2, 0));
    const ley_bsp_node *tree = ley_kit_physics_tree(m.faces.items, m.faces.count, &arena);

    ley_random random = {1};
    for (int i = 0; i < 20000; i++) {
        vec3s p;
        p.x = ley_random_between(&random, -4, 5);
        p.y = ley_random_between(&random, -1, 3);
        p.z = ley_random_between(&random, -1, 5);
        const ley_bsp_node *leaf = leaf_at(tree, p);
        assert_int_equal(leaf->solid, in_stairs(p));
        if (leaf->solid) {
            assert_int_not_equal(leaf->polygon_count, 0);
            assert_true(glms_vec3_distance(p, tree->bounds.center) < tree->bounds.radius);
        }
    }
    free(m.faces.items);
    ley_arena_free(&arena);
}

/* A body that straddles an opening is tested against both cells, with its centre in only one. */
static void the_space_beyond_an_opening_is_not_solid(UNUSED void **state)
{
    const decor plain = {&grey, &grey, &grey};
    const room rooms[] = {{V3(0, 0, 0), V3(6, 4, 3), .decor = &plain},
                          {V3(1, 4, 0), V3(3, 9, 2), .decor = &plain}};
    workshop shop;
    ley_kit_open(&shop, 0);
    uint32_t environment_id = ley_kit_blueprint(&shop, ALL(rooms), NULL, 0).cells->environment;
    assert_true(ley_kit_close(&shop, ley_scratch_path("."), NULL));

    ley_arena arena = {0};
    ley_buffer bytes = {0};
    ley_dat_entry entry;
    ley_dat *dat =
        ley_dat_open(ley_scratch_path(ley_dat_file_name(LEY_DAT_PORTAL)), LEY_DAT_PORTAL, NULL);
    assert_int_equal(ley_dat_find(dat, environment_id, &entry, NULL), LEY_DAT_FOUND);
    assert_true(ley_dat_read(dat, &entry, &bytes, NULL));
    const ley_environment *environment =
        ley_record_decode(LEY_DAT_PORTAL, entry.id, ley_buffer_bytes(&bytes), &arena, NULL);
    const ley_bsp_node *tree = ley_environment_structure(environment, 0)->geometry.physics_tree;
    assert_false(leaf_at(tree, V3(5, 2, 1))->solid);
    assert_false(leaf_at(tree, V3(2, 4.4f, 1))->solid);
    assert_true(leaf_at(tree, V3(4, 4.4f, 1))->solid);
    assert_true(leaf_at(tree, V3(2, 4.4f, 2.5f))->solid);
    ley_dat_close(dat);
    free(bytes.items);
    ley_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_knows_solid_from_air),
        cmocka_unit_test(the_space_beyond_an_opening_is_not_solid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
