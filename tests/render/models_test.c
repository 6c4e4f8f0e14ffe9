/* Small pictures of models, whose pixels are worked out here from the rules of the game's files. */
#include "studio.h"

static void a_model_is_upright_and_in_its_place(void **state)
{
    studio *s = *state;
    ley_scene_object card = object(1, CARD, 3);
    assert_true(shoot(s, aloft(), &card, 1).whole);
    assert_card(s, 110, 60, 5);
    assert_pixel(s, 100, 69, BOTTOM_LEFT);
    assert_pixel(s, 99, 69, FOG);
    assert_pixel(s, 100, 70, FOG);
}

static void oddity_04_the_highres_file_wins_if_it_is_there(void **state)
{
    studio *s = *state;
    studio *sharp =
        second_studio(s, (ley_renderer_desc){.assets = open_set("sharp", LEY_DAT_HIGHRES)});
    ley_scene_object square = object(1, SHARP, 0);
    shoot(s, aloft(), &square, 1);
    assert_pixel(s, 75, 55, SAND);
    shoot(sharp, aloft(), &square, 1);
    assert_card(sharp, 80, 60, 5);
    close_second_studio(s, sharp);
}

static void oddity_09_only_a_two_sided_polygon_has_a_back(void **state)
{
    studio *s = *state;
    ley_scene_object cards[] = {object(1, CARD, -3), object(2, TWO_SIDED_CARD, 3)};
    cards[0].position.frame.rotation = cards[1].position.frame.rotation = ley_heading_rotation(180);
    shoot(s, aloft(), cards, 2);
    assert_pixel(s, 45, 65, FOG);
    assert_pixel(s, 105, 65, BOTTOM_RIGHT);
    assert_pixel(s, 115, 55, TOP_LEFT);
}

static void oddity_09_a_back_can_differ_and_what_is_solid_is_not_drawn(void **state)
{
    studio *s = *state;
    ley_scene_object squares[] = {object(1, BACKED, -6), object(2, BACKED, 3), object(3, DISC, 6)};
    squares[1].position.frame.rotation = ley_heading_rotation(180);
    shoot(s, aloft(), squares, 3);
    assert_card(s, 20, 60, 5);
    assert_pixel(s, 50, 65, FOG);
    assert_pixel(s, 105, 55, PAINT);
    for (int i = 0; i < 15; i++) { /* each triangle of the fan */
        float angle = glm_rad(24 * (float)i + 12);
        assert_pixel(s, (int)(140 + 8.5f * cosf(angle)), (int)(60 - 8.5f * sinf(angle)), PAINT);
    }
    assert_pixel(s, 131, 68, FOG);
}

static void oddity_10_a_vertex_needs_no_uv_and_no_normal(void **state)
{
    studio *s = *state;
    ley_scene scene = aloft();
    scene.server_time = RED_SUN_TIME;
    ley_scene_object bare = object(1, BARE, 0);
    shoot(s, scene, &bare, 1);
    assert_pixel(s, 85, 65, 0x4E0B06); /* TOP_LEFT by 0.35, and no sun */
}

static void oddity_11_one_surface_wraps_or_clamps_by_stippling(void **state)
{
    studio *s = *state;
    ley_scene_object squares[] = {object(1, WRAPPED, -3), object(2, CLAMPED, 3)};
    shoot(s, aloft(), squares, 2);
    assert_card(s, 45, 55, 3);
    assert_card(s, 55, 65, 3);
    assert_card(s, 105, 55, 3);
    assert_pixel(s, 112, 52, TOP_RIGHT);
    assert_pixel(s, 102, 62, BOTTOM_LEFT);
    assert_pixel(s, 112, 62, BOTTOM_RIGHT);
}

static void oddity_13_low_indices_are_holes_only_in_a_clip_map(void **state)
{
    studio *s = *state;
    ley_scene_object robes[] = {object(11, ROBE, -3), object(12, TORN_ROBE, 0),
                                object(13, TORN_ROBE, 3)};
    robes[2].appearance = &(ley_appearance){ROBE_PALETTE, &(ley_sub_palette){TEAL_PALETTE, 0, 2048},
                                            .sub_palette_count = 1};
    shoot(s, aloft(), robes, 3);
    assert_pixel(s, 55, 65, TRIM);
    assert_pixel(s, 75, 65, CLOTH);
    assert_pixel(s, 85, 65, FOG);
    assert_pixel(s, 105, 65, TEAL);
    assert_pixel(s, 115, 65, FOG);
}

static void oddity_14_each_blend_has_its_own_sum(void **state)
{
    studio *s = *state;
    /* 0x804020 over FOG, at alphas of 0x40 and 0xE0. */
    const uint32_t expected[][3] = {
        {VEIL_OPAQUE, 0x804020, 0x804020}, {VEIL_ALPHA, 0x8C888C, 0x824C32},
        {VEIL_ADDED, 0xFFE0D0, 0xFFE0D0},  {VEIL_ADDED_BY_ALPHA, 0xB0B0B8, 0xFFD8CC},
        {VEIL_CLIPPED, FOG, 0x804020},     {VEIL_CLIPPED_TRANSLUCENT, 0x8E949E, 0x897671},
    };
    for (size_t i = 0; i < LEY_COUNT(expected); i++) {
        ley_scene_object veil = object(1, expected[i][0], 0);
        shoot(s, aloft(), &veil, 1);
        assert_pixel(s, 75, 65, expected[i][1]);
        assert_pixel(s, 85, 65, expected[i][2]);
    }
}

static void oddity_14_luminosity_needs_no_flag(void **state)
{
    studio *s = *state;
    ley_scene scene = aloft();
    scene.server_time = RED_SUN_TIME;
    ley_scene_object luminous = object(1, LUMINOUS, 0);
    shoot(s, scene, &luminous, 1);
    assert_pixel(s, 80, 60, 0x406DA3); /* PAINT by 0.85, and its red by no more than 1 */
}

static void what_is_behind_shows_through(void **state)
{
    studio *s = *state;
    ley_scene_object squares[] = {object(1, HALF_CLEAR, -3), object(2, GLOWING, 0),
                                  object(3, ROBE, 3), object(4, HALF_CLEAR, 3)};
    squares[2].translucency = 0.5f;
    squares[3].position.frame.origin.y += 0.01f;
    shoot(s, aloft(), squares, 4);
    assert_pixel(s, 50, 65, 0x6890B8);  /* halfway from FOG to PAINT */
    assert_pixel(s, 80, 65, 0xD0FFFF);  /* their sum */
    assert_pixel(s, 105, 65, 0x74706C); /* halfway from the first to CLOTH */
}

static void parts_are_posed_then_scaled_and_the_rest_stay_at_rest(void **state)
{
    studio *s = *state;
    ley_frame lowered = LEY_FRAME_IDENTITY;
    lowered.origin = LEY_VEC3(-1, 0, -2);
    ley_scene_object pair = object(1, PAIR, 0);
    ley_pose pose = ley_pose_of(&lowered, 1);
    pair.pose = &pose;
    pair.scale = 2;
    shoot(s, aloft(), &pair, 1);
    assert_card(s, 60, 90, 17);
    assert_pixel(s, 111, 51, PAINT);
    assert_pixel(s, 128, 68, PAINT);
    assert_pixel(s, 132, 68, FOG);
}

static void oddity_30_a_degrade_table_replaces_the_model(void **state)
{
    studio *s = *state;
    ley_scene_object tree = object(1, DEGRADING, 0);
    shoot(s, aloft(), &tree, 1);
    assert_pixel(s, 80, 60, PAINT);

    ley_scene far = looking_north(place(HOME, 10, 16 - 72, 501));
    far.camera.field_of_view = glm_deg(2 * atanf(1.0f / 12));
    tree.position.frame.rotation = ley_heading_rotation(130);
    shoot(s, far, &tree, 1);
    assert_card(s, 80, 60, 7);
    far.camera.position.frame.origin.y = 16 - 91;
    shoot(s, far, &tree, 1);
    assert_pixel(s, 80, 65, FOG);
    tree.full_detail = true;
    tree.position.frame.rotation = ley_heading_rotation(0);
    shoot(s, far, &tree, 1);
    assert_pixel(s, 80, 65, PAINT);
}

static void oddity_30_mode_2_faces_the_viewer_and_a_marker_never_shows(void **state)
{
    studio *s = *state;
    ley_scene_object squares[] = {object(1, SPARK, 0), object(2, MARKER, 3)};
    squares[0].position.frame.rotation = glms_quatv(2, LEY_VEC3(0.6f, 0, 0.8f));
    ley_scene scene = looking_north(place(HOME, 10, 16 - 3 * sqrtf(2), 500 + 3 * sqrtf(2)));
    scene.camera.position.frame.rotation = glms_quatv(-GLM_PI_4f, GLMS_XUP);
    shoot(s, scene, squares, 2);
    assert_card(s, 80, 50, 8); /* not foreshortened */
    assert_int_equal(ley_renderer_fate(s->renderer, 2), LEY_FATE_CULLED);
}

/* Each stands level with the camera, and 6 m north of it. */
static void oddity_30_modes_3_to_5_turn_about_one_axis_each(void **state)
{
    studio *s = *state;
    ley_scene scene = looking_north(place(HOME, 10, 10, 500));
    ley_scene_object card = object(1, TURNS_X, 0);
    card.position.frame.rotation = glms_quatv(2, GLMS_XUP);
    shoot(s, scene, &card, 1);
    assert_card(s, 80, 50, 8);

    card = object(2, TURNS_Z, 0);
    card.position.frame.rotation = glms_quatv(2, GLMS_ZUP);
    shoot(s, scene, &card, 1);
    assert_card(s, 80, 50, 8);

    /* Rolled a quarter turn clockwise, its z is east, and stays so: its top is to the right. */
    card.position.frame.rotation =
        glms_quat_mul(glms_quatv(GLM_PI_2f, GLMS_YUP), glms_quatv(2, GLMS_ZUP));
    shoot(s, scene, &card, 1);
    assert_pixel(s, 98, 52, TOP_LEFT);
    assert_pixel(s, 82, 68, BOTTOM_RIGHT);

    /* Its y is held 30 degrees east of north, so it rolls until its top is nearest the viewer. */
    card = object(3, TURNS_Y, 0);
    card.position.frame.rotation = ley_heading_rotation(30);
    shoot(s, scene, &card, 1);
    assert_pixel(s, 95, 54, TOP_LEFT);
    assert_pixel(s, 84, 65, BOTTOM_RIGHT);
}

static void oddity_31_parts_are_swapped_before_textures_and_strays_do_nothing(void **state)
{
    studio *s = *state;
    ley_appearance appearance = {
        .part_swaps = (ley_part_swap[]){{1, CARD}, {200, CARD}},
        .part_swap_count = 2,
        .texture_swaps = (ley_texture_swap[]){{1, CARD_TEXTURE, SAND_TEXTURE},
                                              {0, SAND_TEXTURE, CARD_TEXTURE + 9}},
        .texture_swap_count = 2,
    };
    ley_scene_object pair = object(2, PAIR, 0);
    pair.appearance = &appearance;
    pair.revision = 1;
    shoot(s, aloft(), &pair, 1);
    assert_card(s, 60, 60, 5);
    assert_pixel(s, 100, 65, SAND);

    pair.appearance = NULL;
    pair.revision++;
    shoot(s, aloft(), &pair, 1);
    assert_pixel(s, 100, 65, PAINT);
}

static void oddity_31_the_later_of_two_overlapping_dyes_wins(void **state)
{
    studio *s = *state;
    ley_sub_palette dyes[] = {{TEAL_PALETTE, 0, 2048}, {CRIMSON_PALETTE, 296, 8}};
    ley_scene_object robe = object(31, ROBE, 0);
    robe.appearance = &(ley_appearance){ROBE_PALETTE, dyes, .sub_palette_count = 2};
    shoot(s, aloft(), &robe, 1);
    assert_pixel(s, 75, 60, CRIMSON);
    assert_pixel(s, 85, 60, TEAL);
}

/* Something that a BEARER holds, by the numbers that a server would give. */
static ley_scene_object held(const studio *s, const ley_scene_object *bearer, uint32_t model,
                             uint32_t location, uint32_t placement, ley_pose *pose)
{
    const ley_setup *setup = ley_assets_setup(s->assets, bearer->setup);
    const ley_attachment *grip = ley_setup_holding_location(setup, location);
    ley_scene_object item = object(100 + location, model, 0);
    item.position.frame =
        ley_frame_compose(ley_part_frame(bearer->position.frame, bearer->scale,
                                         ley_setup_rest_pose(setup), (uint32_t)grip->part),
                          grip->frame);
    const ley_frame *parts = ley_setup_pose(ley_assets_setup(s->assets, model), placement);
    *pose = ley_pose_of(parts, parts != NULL);
    item.pose = pose;
    return item;
}

static void oddity_32_a_scaled_creature_holds_a_weapon_and_a_shield(void **state)
{
    studio *s = *state;
    ley_scene_object all[3] = {object(1, BEARER, 0)};
    all[0].scale = 2;
    ley_pose poses[2];
    all[1] = held(s, all, CARD, 1, 1, &poses[0]);
    all[1].position.frame.origin.y -= 0.01f;
    all[2] = held(s, all, SHIELD, 3, 6, &poses[1]);
    shoot(s, aloft(), all, 3);
    assert_card(s, 30, 60, 5);       /* 2 x 2 + 1 m to the west, at its own size */
    assert_pixel(s, 138, 88, PAINT); /* as far to the east, and lowered */
    assert_pixel(s, 142, 88, FOG);
}

static void pitfall_dyes_do_not_bleed_in_any_order_of_arrival(void **state)
{
    studio *s = *state;
    ley_sub_palette crimson = {CRIMSON_PALETTE, 296, 8}, teal = {TEAL_PALETTE, 0, 8};
    ley_appearance looks[] = {{ROBE_PALETTE, &crimson, .sub_palette_count = 1},
                              {0},
                              {ROBE_PALETTE, &teal, .sub_palette_count = 1},
                              {TEAL_PALETTE, &crimson, .sub_palette_count = 1}};
    const uint32_t expected[][2] = {{CRIMSON, TRIM}, {CLOTH, TRIM}, {CLOTH, TEAL}, {CLOTH, TRIM}};
    for (uint32_t order = 0; order < 24; order++) {
        uint32_t left[] = {0, 1, 2, 3}, choices = order;
        shoot(s, aloft(), NULL, 0);
        ley_scene_object robes[4];
        for (uint32_t count = 0; count < 4; count++) {
            uint32_t *next = &left[choices % (4 - count)], i = *next;
            *next = left[3 - count];
            choices /= 4 - count;
            robes[count] = object(i + 1, ROBE, 3 * (float)i - 4);
            robes[count].appearance = &looks[i];
            shoot(s, aloft(), robes, count + 1);
        }
        for (int i = 0; i < 4; i++) {
            assert_pixel(s, 35 + 30 * i, 60, expected[i][0]);
            assert_pixel(s, 45 + 30 * i, 60, expected[i][1]);
        }
    }
}

static void pitfall_a_phantom_weapon_shows_the_wall_even_when_wielded(void **state)
{
    studio *s = *state;
    ley_scene_object all[] = {object(1, PAINTED, -3), object(2, CARD, 0), object(3, BEARER, 0)};
    all[0].position.frame.origin.y += 0.02f;
    all[0].scale = 3;
    all[1] = object(2, ROBE, -5);
    all[2].position.frame.origin.y += 0.01f;
    all[1].translucency = 0.5f;
    shoot(s, aloft(), all, 2);
    assert_pixel(s, 25, 60, 0x606870); /* halfway from PAINT to CLOTH */
    ley_pose pose;
    all[1] = held(s, &all[2], ROBE, 1, 1, &pose);
    all[1].translucency = 0.5f;
    shoot(s, aloft(), all, 3);
    assert_pixel(s, 45, 60, 0x606870);
}

static void hooks_change_single_parts(void **state)
{
    studio *s = *state;
    ley_scene scene = aloft();
    ley_part_effect effects[] = {{.scroll = {0.5f, 0}}, {.translucency = 0.5f}};
    ley_scene_object pair = object(1, PAIR, 0);
    pair.effects = effects;
    pair.effect_count = 2;
    shoot(s, scene, &pair, 1);
    assert_pixel(s, 55, 55, TOP_RIGHT);
    assert_pixel(s, 100, 65, 0x6890B8); /* halfway from FOG to PAINT */

    effects[0].hidden = true;
    effects[1] = (ley_part_effect){.luminosity = 0.25f};
    pair.luminosity = 0.25f;
    scene.server_time = RED_SUN_TIME;
    shoot(s, scene, &pair, 1);
    assert_pixel(s, 55, 65, FOG);
    assert_pixel(s, 100, 65, 0x406DA3); /* PAINT by 0.85, and its red by 1 */
}

static void particles_are_sorted_among_objects_and_hide_no_id(void **state)
{
    studio *s = *state;
    ley_scene_object pane = object(5, HALF_CLEAR, 0);
    ley_scene_particle particles[] = {
        {ROBE, place(HOME, 10, 15.9f, 500), 1, 0.5f},
        {CARD, place(HOME, 10, 16.1f, 500), 1, 0.5f},
        {SPARK, place(HOME, 10, 16, 496), 2, 0},
        {0x01000999, place(HOME, 14, 16, 500), 1, 0},
    };
    ley_scene scene = aloft();
    scene.particles = particles;
    scene.particle_count = LEY_COUNT(particles);
    assert_true(shoot(s, scene, &pane, 1).whole);
    /* CLOTH / 2 + PAINT / 4 + BOTTOM_LEFT / 8 + FOG / 8 */
    assert_pixel(s, 75, 65, 0x666270);
    assert_pixel(s, 65, 105, BOTTOM_LEFT);
    assert_pixel(s, 120, 62, FOG); /* the missing one */
    assert_int_equal(ley_renderer_ids(s->renderer)[65 * WIDTH + 75], 5);
}

static void portal_space_is_only_its_objects_fully_lit(void **state)
{
    studio *s = *state;
    ley_scene scene = looking_north(place(HOME, 10, 10, 1));
    scene.server_time = RED_SUN_TIME;
    scene.in_portal_space = true;
    ley_scene_object tunnel = object(1, CARD, 0);
    tunnel.position = place(HOME, 10, 610, -99);
    tunnel.scale = 100;
    shoot(s, scene, &tunnel, 1);
    assert_card(s, 80, 60, 5);
    assert_pixel(s, 20, 20, 0);
    assert_pixel(s, 20, 100, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_is_upright_and_in_its_place),
        cmocka_unit_test(oddity_04_the_highres_file_wins_if_it_is_there),
        cmocka_unit_test(oddity_09_only_a_two_sided_polygon_has_a_back),
        cmocka_unit_test(oddity_09_a_back_can_differ_and_what_is_solid_is_not_drawn),
        cmocka_unit_test(oddity_10_a_vertex_needs_no_uv_and_no_normal),
        cmocka_unit_test(oddity_11_one_surface_wraps_or_clamps_by_stippling),
        cmocka_unit_test(oddity_13_low_indices_are_holes_only_in_a_clip_map),
        cmocka_unit_test(oddity_14_each_blend_has_its_own_sum),
        cmocka_unit_test(oddity_14_luminosity_needs_no_flag),
        cmocka_unit_test(what_is_behind_shows_through),
        cmocka_unit_test(parts_are_posed_then_scaled_and_the_rest_stay_at_rest),
        cmocka_unit_test(oddity_30_a_degrade_table_replaces_the_model),
        cmocka_unit_test(oddity_30_mode_2_faces_the_viewer_and_a_marker_never_shows),
        cmocka_unit_test(oddity_30_modes_3_to_5_turn_about_one_axis_each),
        cmocka_unit_test(oddity_31_parts_are_swapped_before_textures_and_strays_do_nothing),
        cmocka_unit_test(oddity_31_the_later_of_two_overlapping_dyes_wins),
        cmocka_unit_test(oddity_32_a_scaled_creature_holds_a_weapon_and_a_shield),
        cmocka_unit_test(pitfall_dyes_do_not_bleed_in_any_order_of_arrival),
        cmocka_unit_test(pitfall_a_phantom_weapon_shows_the_wall_even_when_wielded),
        cmocka_unit_test(hooks_change_single_parts),
        cmocka_unit_test(particles_are_sorted_among_objects_and_hide_no_id),
        cmocka_unit_test(portal_space_is_only_its_objects_fully_lit),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
