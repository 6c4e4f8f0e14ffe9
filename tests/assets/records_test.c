#include "fixtures.h"

#include <leyline/random.h>

#include <float.h>

static void assert_refused(uint32_t id, const char *words, const char *reason)
{
    ley_error error;
    assert_null(ley_record_decode(LEY_DAT_PORTAL, id, spell_bytes(words), &test_arena, &error));
    assert_contains(error.message, reason);
}

static const void *decode(uint32_t id, const char *words)
{
    const void *record =
        ley_record_decode(LEY_DAT_PORTAL, id, spell_bytes(words), &test_arena, NULL);
    assert_non_null(record);
    return record;
}

static void every_sample_is_written_as_it_was_spelled(UNUSED void **state)
{
    for (const sample *it = samples; it < samples + sample_count; it++) {
        ley_bytes expected = spell_bytes(it->words);
        ley_buffer out = {0};
        assert_true(ley_record_encode(it->file, decode_sample(it->id), &out, NULL));
        assert_int_equal(out.count, expected.size);
        assert_memory_equal(out.items, expected.data, expected.size);
        free(out.items);
    }
}

static void oddity_08_a_portal_node_names_its_polygon_first(UNUSED void **state)
{
    const ley_gfxobj *model = decode_sample(0x01000001);
    const ley_geometry *g = &model->geometry;
    assert_int_equal(model->surfaces[1], 0x08000002);
    assert_int_equal(model->degrade_table, 0x11000001);
    assert_vec3_near(model->sort_center, LEY_VEC3(7, 8, 9), 0);
    assert_vec3_near(g->vertices[2].position, LEY_VEC3(3, 1, 2), 0);
    assert_near(g->vertices[1].uvs[1].v, 1.75, 0);
    assert_true(g->polygons[1].front_uvs[1] == 1 && g->polygons[1].back_surface == 1);
    assert_null(g->polygons[2].front_uvs);
    assert_near(ley_plane_distance(g->polygons[0].plane, LEY_VEC3(9, 9, 5)), 3, 1e-6);
    assert_near(ley_plane_distance(g->physics_polygons[0].plane, LEY_VEC3(9, 9, 5)), -3, 1e-6);

    assert_true(!g->physics_tree->positive->solid && g->physics_tree->negative->solid);
    assert_int_equal(g->physics_tree->negative->leaf_index, 7);
    const ley_bsp_node *root = g->drawing_tree;
    assert_true(root->portals[0].polygon == 2 && root->portals[0].portal == 1);
    assert_true(root->positive->polygons[0] == 1 && !root->positive->positive);
    assert_true(!root->negative->positive && !root->negative->negative->negative);
}

/* The first polygon takes 21 bytes, and nothing pads it. */
static void oddity_10_an_odd_sized_polygon_misaligns_what_follows(UNUSED void **state)
{
    const ley_gfxobj *model =
        decode(0x01000001, "01000001 0000000A 00 00000001 00000003"
                           " 0000 0000 1.0*6 0001 0000 2.0*6 0002 0000 3.0*6 0.0*3 02"
                           " 0000 03 00 00000000 0004 FFFF 0000 0001 0002 00 00 00"
                           " 0001 03 04 00000001 0005 FFFF 0002 0000 0001"
                           " 'LOPB 0.0 0.0 1.0 -2.5 0.0*4 00000001 0001 11000007");
    const ley_polygon *next = &model->geometry.polygons[1];
    assert_true(next->sides == LEY_SIDES_SAME && next->front_surface == 5);
    assert_memory_equal(next->vertices, ((uint16_t[]){2, 0, 1}), 6);
    assert_near(model->geometry.drawing_tree->plane.d, -2.5, 0);
    assert_int_equal(model->degrade_table, 0x11000007);
}

/* A GfxObj up to its drawn polygons, with vertices keyed 9, 0 and 4. */
#define ODD_KEYS                                                                                   \
    "01000001 00000002 00 00000001 00000003 0009 0000 1.0*6 0000 0000 2.0*6 0004 0000 3.0*6 "      \
    "0.0*3 01"
#define ONE_POLYGON " 'LOPB 0.0*8 00000001 "

static void keys_become_indices(UNUSED void **state)
{
    const ley_gfxobj *model =
        decode(0x01000001, ODD_KEYS " 0007 03 04 00000000*2 0000 0004 0009" ONE_POLYGON "0007");
    assert_memory_equal(model->geometry.polygons[0].vertices, ((uint16_t[]){1, 2, 0}), 6);
    assert_int_equal(model->geometry.drawing_tree->polygons[0], 0);
}

static void bad_records_are_refused_by_name(UNUSED void **state)
{
    assert_refused(0x01000001, ODD_KEYS " 0000 03 04 00000000*2 0000 0004 0003" ONE_POLYGON "0000",
                   "GfxObj 01000001: an index is out of range");
    assert_refused(0x01000001, ODD_KEYS " 0000 03 04 00000000*2 0000 0004 0009" ONE_POLYGON "0001",
                   "an index is out of range");
    assert_refused(0x01000001, ODD_KEYS " 0000 02 04 00000000*2 0000 0004", "three corners");
    assert_refused(0x03000001, "03000001 00000000*3", "no frames");
    assert_refused(0x03000001, "03000001 00000000*2 00000001*2 0000001B 00000000", "no known type");
    assert_refused(0x0A000001, "0A000001 00000011 00000000 00*17", "the header is too short");
    assert_refused(0x20000001, "20000001 00000000*2 00000001 00000000*2 00000001", "beneath it");
    assert_refused(0x04000001, "04000001 FFFFFFFF", "impossibly long");
    assert_refused(0x04000001, "04000001 00000000 00", "1 of 9 bytes left over");
    assert_refused(0x7F000001, "7F000001", "record 7F000001 is of no known type");
}

static const char *gfxobj_with_tree(int depth)
{
    const char *words = "01000001 00000001 00 00000001 00000000 00";
    for (int i = 1; i < depth; i++)
        words = ley_format(&test_arena, "%s 'nnPB 0.0*4", words);
    return ley_format(&test_arena, "%s 'FAEL 0.0*7 0.0*%d 0.0*3", words, 4 * (depth - 1));
}

static void trees_may_be_deep_but_not_endless(UNUSED void **state)
{
    decode(0x01000001, gfxobj_with_tree(LEY_BSP_MAX_DEPTH));
    assert_refused(0x01000001, gfxobj_with_tree(LEY_BSP_MAX_DEPTH + 1), "too deep");
}

static void numbers_that_are_not_finite_read_as_zero(UNUSED void **state)
{
    const ley_surface *surface = decode(0x08000001, "00000001 00000000 7FC00000 FF800000 0.5");
    assert_true(surface->translucency == 0 && surface->luminosity == 0 && surface->diffuse == 0.5f);
}

static void oddity_28_a_setup_is_posed_flat(UNUSED void **state)
{
    const ley_setup *setup = decode_sample(0x02000001);
    assert_true(setup->free_heading && !setup->has_physics_tree);
    assert_true(setup->step_up_height == 0.6f && setup->step_down_height == 1.5f);
    assert_true(setup->cylinders[0].radius == 0.3f && setup->lights[0].falloff == 5);
    assert_int_equal(setup->default_motion_table, 0x09000001);
    assert_int_equal(ley_setup_holding_location(setup, 3)->part, 1);
    assert_null(ley_setup_holding_location(setup, 6));

    /* Facing east at twice the size, a part 1 m ahead and 0.5 m up is 2 m east and 1 m up. */
    ley_frame object = {LEY_VEC3(10, 20, 30), ley_heading_rotation(90)};
    ley_frame part = ley_part_frame(object, 2, ley_setup_rest_pose(setup), 1);
    assert_vec3_near(part.origin, LEY_VEC3(12, 20, 31), 1e-5);
    assert_vec3_near(ley_part_scale(setup, 2, 1), LEY_VEC3(4, 6, 8), 0);

    /* Obeying parents would turn this last part upside down. Its own rotation, of negative w, is a
     * quarter turn clockwise, which with the object's makes it face south. */
    part = ley_part_frame(object, 1, ley_setup_rest_pose(decode_sample(0x02000002)), 2);
    assert_vec3_near(ley_frame_to_parent(part, LEY_VEC3(0, 1, 3)), LEY_VEC3(12, 19, 33.5f), 1e-5);
}

static void oddity_29_the_rest_pose_is_placement_101_or_else_0(UNUSED void **state)
{
    const ley_setup *with = decode_sample(0x02000001), *without = decode_sample(0x02000002);
    assert_vec3_near(ley_setup_rest_pose(with)[1].origin, LEY_VEC3(0, 1, 0.5f), 0);
    assert_vec3_near(ley_setup_pose(with, 77)[1].origin, LEY_VEC3(1, 2, 3), 0);
    assert_vec3_near(ley_setup_rest_pose(without)[2].origin, LEY_VEC3(0, 2, 0.5f), 0);
    assert_vec3_near(ley_setup_pose(without, 1000)[2].origin, LEY_VEC3(5, 6, 7), 0);
}

static void oddity_33_clips_are_kept_as_they_are_stored(UNUSED void **state)
{
    const ley_motion_table *table = decode_sample(0x09000001);
    ley_motion_clip backward = ley_motion_table_cycle(table, 0x003D0007)->clips[0];
    assert_true(backward.low_frame == 2 && backward.high_frame == -1 && backward.frame_rate == -30);

    /* The walk runs past the end of an animation that has one part fewer than its Setup, and is
     * moved by nothing but that animation. */
    const ley_motion_data *walk = ley_motion_table_cycle(table, 0x003D0005);
    const ley_animation *animation = decode_sample(walk->clips[0].animation);
    assert_true(walk->clips[0].high_frame == 99 && animation->frame_count == 2);
    assert_int_equal(animation->part_count, 1);
    assert_vec3_near(walk->velocity, LEY_VEC3(0, 0, 0), 0);
    assert_vec3_near(animation->root_motion[1].origin, LEY_VEC3(0, 0.5f, 0), 0);
}

static void motions_are_found_by_key(UNUSED void **state)
{
    const ley_motion_table *table = decode_sample(0x09000001);
    uint32_t standing = ley_motion_key(0x8000003D, ley_motion_table_default(table, 0x8000003D));
    assert_int_equal(standing, 0x003D0003);
    const ley_motion_data *run = ley_motion_table_cycle(table, 0x003D0007);
    assert_true(run->velocity.y == 4 && run->flags == LEY_MOTION_NEEDS_DEFAULT_STATE);
    assert_near(ley_motion_table_modifier(table, 0x0D)->omega.z, -1.5, 0);
    assert_non_null(ley_motion_table_link(table, standing, 0x44000007));
    assert_null(ley_motion_table_link(table, standing, 0x07));
    assert_null(ley_motion_table_cycle(table, standing));
}

static void looks_are_read(UNUSED void **state)
{
    const ley_surface *clipped = decode_sample(0x08000001), *solid = decode_sample(0x08000002);
    assert_true(clipped->texture == 0x05000001 && clipped->luminosity == 0.5f);
    assert_int_equal(solid->color, 0xFF6F3916);
    const ley_render_surface *image = decode_sample(0x06000001);
    assert_true(image->width == 3 && image->data.data[2] == 9 && image->palette == 0x04000001);
    const ley_degrade_table *degrade = decode_sample(0x11000001);
    assert_true(degrade->levels[0].ideal_distance == 25 &&
                degrade->levels[1].max_distance == FLT_MAX);
    const ley_clothing_table *shirt = decode_sample(0x10000001);
    assert_int_equal(shirt->fits[0].parts[0].textures[0].to, 0x05000002);
    assert_int_equal(shirt->colors[0].dyes[0].ranges[0].first, 320);

    const ley_palette_set *set = decode_sample(0x0F000001);
    assert_int_equal(ley_palette_set_pick(set, 0.34), 0x04000001);
    assert_int_equal(ley_palette_set_pick(set, 1), 0x04000002);
    assert_int_equal(ley_palette_set_pick(set, NAN), 0);
}

static void places_are_read(UNUSED void **state)
{
    const ley_landblock *land = decode_sample(0xA9B4FFFF);
    assert_int_equal(land->words[0], ley_land_word(13, 9, 1));
    assert_true(land->heights[ley_land_index(0, 1)] == 139 && land->heights[80] == 255);
    const ley_landblock_info *info = decode_sample(0xA9B4FFFE);
    const ley_doorway *doorway = info->buildings[0].doorways;
    assert_true(doorway->other_portal == 2 && doorway->visible_cells[0] == 0x101);
    const ley_env_cell *cell = decode_sample(0xA9B40100);
    assert_true(cell->surfaces[0] == 0x08000002 && cell->environment == 0x0D000001);
    assert_true(cell->seen_outside && cell->portals[0].other_cell == LEY_CELL_OUTSIDE);
    const ley_cell_structure *room = ley_environment_structure(decode_sample(0x0D000001), 5);
    assert_true(room->cell_tree->positive->leaf_index == 3 && !room->geometry.drawing_tree);
    const ley_scene_record *scene = decode_sample(0x12000001);
    assert_true(scene->rules[0].align && scene->rules[0].min_slope == 0.86f);

    const ley_region *region = decode_sample(LEY_ID_REGION);
    assert_true(region->land.heights[255] == 700 && region->calendar.day_length == 7620);
    assert_text(region->calendar.weekdays[1], "B");
    const ley_sky_keyframe *dawn = region->day_groups[0].keyframes;
    assert_true(dawn->sun_pitch == 30 && dawn->fog_far == 2400 &&
                dawn->changes[0].luminosity == 20);
    assert_true(region->ambiences[0].sounds[0].chance == 0.25f &&
                region->merge.road_masks[0].corners == 10);
    assert_true(region->merge.textures[0].tiling == 2 && region->extras.game_map == 0x06000001);
}

static void rules_are_read(UNUSED void **state)
{
    const ley_chargen *chargen = decode_sample(LEY_ID_CHARGEN);
    const ley_gender *gender = chargen->heritages[0].genders;
    assert_text(gender->footwear[0].name, "Boots");
    assert_true(gender->motion_table == 0x09000001 && gender->hair_styles[0].bald);
    const ley_sub_palette *ranges = gender->appearance.sub_palettes;
    assert_true(ranges[0].first == 192 && ranges[0].count == 64 && ranges[1].count == 2048);

    const ley_spell_table *spells = decode_sample(LEY_ID_SPELL_TABLE);
    assert_true(spells->spells[1].duration == 30 && spells->sets[0].tiers[0].spells[0] == 666);
    const ley_xp_table *xp = decode_sample(LEY_ID_XP_TABLE);
    assert_true(xp->trained_skill_count == 3 && xp->levels[1] == 0x1000003E8);

    const uint32_t attributes[] = {10, 25, 30, 41, 50, 60};
    const ley_vital_table *vitals = decode_sample(LEY_ID_VITAL_TABLE);
    const ley_skill_table *skills = decode_sample(LEY_ID_SKILL_TABLE);
    assert_int_equal(ley_formula_value(&vitals->health, attributes), 13);
    assert_int_equal(ley_formula_value(&vitals->mana, attributes), 60);
    assert_int_equal(ley_formula_value(&skills->skills[0].formula, attributes), 26);
    assert_text(skills->skills[0].name, "Jump");
}

static void spells_are_found_in_whatever_order_they_are_stored(UNUSED void **state)
{
    ley_spell_record spells[] = {{.key = 40, .power = 4},
                                 {.key = 7, .power = 5},
                                 {.key = 6340, .power = 6},
                                 {.key = 1, .power = 7}};
    ley_spell_table stored = {LEY_ID_SPELL_TABLE, spells, .spell_count = LEY_COUNT(spells)};
    ley_buffer bytes = {0};
    assert_true(ley_record_encode(LEY_DAT_PORTAL, &stored, &bytes, NULL));
    const ley_spell_table *table =
        ley_record_decode(LEY_DAT_PORTAL, stored.id, ley_buffer_bytes(&bytes), &test_arena, NULL);
    for (size_t i = 0; i < LEY_COUNT(spells); i++) {
        assert_int_equal(ley_spell_table_find(table, spells[i].key)->power, spells[i].power);
        assert_null(ley_spell_table_find(table, spells[i].key + 1));
    }
    free(bytes.items);
}

/* The sanitizers judge the second half: a spoiled record may decode, but must do no harm. */
static void cut_records_are_refused_and_spoiled_ones_are_safe(UNUSED void **state)
{
    ley_random random = {1};
    ley_arena arena = {0};
    for (const sample *it = samples; it < samples + sample_count; it++) {
        ley_bytes whole = spell_bytes(it->words);
        for (size_t size = 0; size < whole.size; size++) {
            ley_arena_reset(&arena);
            if (it->id != LEY_ID_ITERATION) /* which runs to the end of whatever there is */
                assert_null(ley_record_decode(it->file, it->id, (ley_bytes){whole.data, size},
                                              &arena, NULL));
            uint8_t *spoiled = ley_arena_copy(&arena, whole.data, whole.size);
            spoiled[size] = (uint8_t)ley_random_u32(&random);
            ley_record_decode(it->file, it->id, (ley_bytes){spoiled, whole.size}, &arena, NULL);
        }
    }
    ley_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_is_written_as_it_was_spelled),
        cmocka_unit_test(oddity_08_a_portal_node_names_its_polygon_first),
        cmocka_unit_test(oddity_10_an_odd_sized_polygon_misaligns_what_follows),
        cmocka_unit_test(keys_become_indices),
        cmocka_unit_test(bad_records_are_refused_by_name),
        cmocka_unit_test(trees_may_be_deep_but_not_endless),
        cmocka_unit_test(numbers_that_are_not_finite_read_as_zero),
        cmocka_unit_test(oddity_28_a_setup_is_posed_flat),
        cmocka_unit_test(oddity_29_the_rest_pose_is_placement_101_or_else_0),
        cmocka_unit_test(oddity_33_clips_are_kept_as_they_are_stored),
        cmocka_unit_test(motions_are_found_by_key),
        cmocka_unit_test(looks_are_read),
        cmocka_unit_test(places_are_read),
        cmocka_unit_test(rules_are_read),
        cmocka_unit_test(spells_are_found_in_whatever_order_they_are_stored),
        cmocka_unit_test(cut_records_are_refused_and_spoiled_ones_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
