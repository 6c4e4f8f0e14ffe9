/* Small pictures of land, statics and sky, whose pixels are worked out here. */
#include "studio.h"

static void the_land_has_north_up_and_its_masks_turned(void **state)
{
    studio *s = *state;
    shoot(s, looking_down(place(HOME, 96, 120, 30)), NULL, 0); /* 2 pixels a metre */
    for (int x = -1; x <= 1; x += 2)
        for (int y = -1; y <= 1; y += 2)
            assert_pixel(s, 80 + 12 * x, 60 + 12 * y, SAND);
    assert_pixel(s, 92, 24, TOP_LEFT); /* the rest of the cell to the north-east */
    assert_pixel(s, 116, 24, TOP_RIGHT);
    assert_pixel(s, 116, 48, BOTTOM_RIGHT);
    assert_pixel(s, 44, 96, BOTTOM_LEFT); /* and of that to the south-west */
    assert_pixel(s, 44, 72, TOP_LEFT);
}

/* The set's masks are whole quarters, so each quarter of a cell shows just what its corner is. */
static void oddity_17_every_mixture_of_terrain_and_road_reaches_its_own_corners(void **state)
{
    studio *s = *state;
    static const uint32_t colours[] = {0, SAND, MOSS, CLAY, SLATE};
    ley_terrain terrain;
    assert_true(ley_terrain_load(&terrain, s->assets, PATCHWORK));
    shoot(s, looking_down(place(PATCHWORK, 96, 96, 96)), NULL, 0); /* 15 pixels a cell */
    unsigned road_patterns = 0, type_counts = 0;
    for (int cell = 0; cell < 64; cell++) {
        unsigned roads = 0, types = 0;
        for (int corner = 0; corner < 4; corner++) {
            int east = corner % 2, north = corner / 2, x = cell / 8, y = cell % 8;
            uint16_t word = terrain.words[9 * (x + east) + y + north];
            assert_pixel(s, 23 + 15 * x + 8 * east, 116 - 15 * y - 8 * north,
                         word & 3 ? ROAD : colours[word >> 2]);
            roads |= (word & 1u) << corner;
            types |= 1u << (word >> 2);
        }
        road_patterns |= 1u << roads;
        type_counts |= 1u << __builtin_popcount(types);
    }
    assert_int_equal(road_patterns, 0xFFFF);
    assert_int_equal(type_counts >> 2, 7);
}

static void the_sun_lights_land_and_objects_by_their_own_rules(void **state)
{
    studio *s = *state;
    ley_scene scene = looking_down(place(HOME, 96, 120, 30));
    scene.server_time = RED_SUN_TIME;
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 85, 55, 0x602018); /* SAND by 0.25, and its red by 0.5 sin 30 more */

    scene = aloft();
    scene.server_time = RED_SUN_TIME;
    ley_scene_object painted = object(1, PAINTED, 0);
    shoot(s, scene, &painted, 1);
    assert_pixel(s, 80, 60, 0x322D43); /* PAINT by 0.35, and its red by 0.5 cos 30 more */
}

static void fog_is_linear_and_missing_land_is_sky(void **state)
{
    studio *s = *state;
    ley_scene scene = looking_down(place(HOME, 96, 120, 300));
    scene.camera.field_of_view = 4;
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 80, 60, 0xA89088); /* halfway from SAND to FOG */

    scene = looking_down(place(HOME + 0x01000000, 10, 108, 30)); /* the landblock to the east */
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 48, 48, TOP_RIGHT);
    assert_pixel(s, 72, 48, FOG);
    scene.has_stand_in_floor = true;
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 48, 48, TOP_RIGHT);
    assert_int_not_equal(colour_at(s, 72, 48), FOG);
}

static void the_range_sets_where_the_land_ends(void **state)
{
    studio *s = *state;
    studio *near = second_studio(s, (ley_renderer_desc){.range = 1});
    studio *far = second_studio(s, (ley_renderer_desc){.range = 13});
    ley_scene scene = looking_north(place(HOME - 13 * 0x10000, 96, 96, 50));
    assert_true(shoot(far, scene, NULL, 0).triangles >= shoot(s, scene, NULL, 0).triangles + 128);
    shoot(near, looking_down(place(HOME, 96, 120, 195)), NULL, 0);
    assert_pixel(near, 80, 60, FOG);
    close_second_studio(s, near);
    close_second_studio(s, far);
}

static void the_land_has_no_cracks_where_landblocks_meet(void **state)
{
    studio *s = *state;
    for (int i = 0; i < 12; i++) {
        ley_scene scene = looking_down(place(WOODS, 181.3f + (float)i, 190.1f, 27 + 7 * (float)i));
        scene.camera.position.frame.rotation = glms_quat_mul(ley_heading_rotation(31 * (float)i),
                                                             scene.camera.position.frame.rotation);
        shoot(s, scene, NULL, 0);
        for (int at = 0; at < WIDTH * HEIGHT; at++)
            assert_int_not_equal(colour_at(s, at % WIDTH, at / WIDTH), FOG);
    }
}

static void pitfall_scenery_is_drawn_up_to_the_edges_of_landblocks(void **state)
{
    studio *s = *state;
    ley_scene scene = looking_down(place(WOODS, 191, 191, 84));
    shoot(s, scene, NULL, 0);
    for (uint32_t i = 0; i < 4; i++) {
        const ley_block *block = ley_block_acquire(s->assets, WOODS + (i / 2 << 24 | i % 2 << 16));
        int by_an_edge = 0;
        for (uint32_t j = 0; j < block->scenery_count; j++) {
            ley_position top = {block->id | 1, block->scenery[j].frame};
            top.frame.origin.z += 1;
            vec3s way = ley_position_offset(scene.camera.position, top);
            if (fabsf(way.x) > 50 || fabsf(way.y) > 50)
                continue;
            assert_pixel(s, (int)(80 - 60 * way.x / way.z), (int)(60 + 60 * way.y / way.z), PAINT);
            by_an_edge += fabsf(way.x) < 9 || fabsf(way.y) < 9;
        }
        assert_true(by_an_edge > 0);
        ley_block_release(block);
    }
}

static void oddity_20_statics_name_either_model_and_a_building_needs_no_doorway(void **state)
{
    studio *s = *state;
    shoot(s, looking_north(place(HOME, 150, 24, 1)), NULL, 0);
    assert_pixel(s, 80, 55, PAINT);
    shoot(s, looking_north(place(HOME, 150, 54, 1)), NULL, 0);
    assert_card(s, 60, 60, 5);
    assert_pixel(s, 100, 65, PAINT);
    shoot(s, looking_north(place(HOME, 170, 24, 1)), NULL, 0);
    assert_card(s, 80, 60, 5);
}

static void pitfall_no_pos_polygons_are_drawn_on_objects(void **state)
{
    studio *s = *state;
    ley_scene_object demon = object(1, NO_POS, 0);
    shoot(s, aloft(), &demon, 1);
    assert_pixel(s, 80, 60, PAINT);
    shoot(s, looking_north(place(HOME, 30, 154, 1)), NULL, 0); /* but a building's is a doorway */
    assert_int_not_equal(colour_at(s, 80, 55), PAINT);
}

static void the_scene_can_pose_a_static_even_out_of_its_bounds(void **state)
{
    studio *s = *state;
    const ley_block *block = ley_block_acquire(s->assets, HOME);
    ley_frame flown = frame_at(-137, -74, 500);
    ley_scene scene = aloft();
    ley_pose pose = ley_pose_of(&flown, 1);
    scene.statics = &(ley_scene_static){&block->statics[2], .pose = &pose};
    scene.static_count = 1;
    shoot(s, scene, NULL, 0);
    assert_card(s, 110, 60, 5);
    ley_block_release(block);
}

/* Straight up on the second day, with south at the top and east on the right. */
static void look_up(studio *s, double time_of_day)
{
    ley_scene scene = looking_north(place(HOME, 180, 170, 1));
    scene.camera.position.frame.rotation = glms_quatv(GLM_PI_2f, GLMS_XUP);
    scene.server_time = DAY_LENGTH * (1 + time_of_day);
    assert_true(shoot(s, scene, NULL, 0).whole);
}

static void oddity_38_a_sky_setup_turns_about_north_within_its_hours(void **state)
{
    studio *s = *state;
    look_up(s, 0.05);
    uint32_t empty = colour_at(s, 77, 57);
    look_up(s, 0.1001);
    assert_card(s, 80, 60, 5); /* unfogged at 3 km */
    look_up(s, 0.15);
    assert_card(s, 45, 60, 5); /* 30 degrees to the west */
    assert_pixel(s, 77, 57, empty);
    look_up(s, 0.21);
    assert_pixel(s, 77, 57, empty);
}

static void oddity_38_a_keyframe_gives_a_model_and_a_heading_to_id_0(void **state)
{
    studio *s = *state;
    look_up(s, 0.55);
    assert_pixel(s, 75, 55, TOP_RIGHT);
    assert_pixel(s, 75, 65, TOP_LEFT);
    assert_pixel(s, 85, 65, BOTTOM_LEFT);
}

static void sky_objects_go_in_list_order_fade_by_percentages_and_scroll(void **state)
{
    studio *s = *state;
    look_up(s, 0.3);
    assert_card(s, 80, 60, 8);
    assert_pixel(s, 77, 57, PAINT); /* although it is farther */
    look_up(s, 0.7);
    assert_pixel(s, 77, 57, 0x803038); /* TOP_LEFT / 2 + PAINT x (0.3 + 0.2) / 2 */
    look_up(s, 0.85);
    assert_pixel(s, 75, 55, TOP_RIGHT);
    assert_pixel(s, 75, 65, BOTTOM_RIGHT);
}

static void only_weather_is_drawn_over_the_land(void **state)
{
    studio *s = *state;
    ley_scene scene = looking_down(place(HOME, 96, 120, 10));
    scene.server_time = DAY_LENGTH * 1.91;
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 80, 60, PAINT);
    scene.server_time = DAY_LENGTH * 1.95;
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 80, 60, SAND);
}

/* 500 m out and 3,010 + 120 m down is 47.9 pixels from the middle; it would be 49.8 unlowered. */
static void weather_stands_120_m_below_height_0(void **state)
{
    studio *s = *state;
    ley_scene scene = looking_down(place(HOME, 96, 120, 10));
    scene.camera.field_of_view = glm_deg(2 * atanf(0.2f));
    scene.server_time = DAY_LENGTH * 1.91;
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 80 + 46, 60, PAINT);
    assert_pixel(s, 80 + 48, 60, SAND);
}

static void a_shadow_lies_on_the_ground_beneath(void **state)
{
    studio *s = *state;
    ley_scene_object jumper = object(1, 0x02000999, 0);
    jumper.position = place(HOME, 97.5f, 120, 2);
    shoot(s, looking_down(place(HOME, 96, 120, 6)), &jumper, 1);
    assert_in_range(s->pixels[60][95][0], 0x60, 0xA0);
    assert_pixel(s, 85, 60, SAND);
    shoot(s, looking_down(place(HOME, 97.5f, 120, 1)), &jumper, 1); /* from beneath its feet */
    assert_in_range(s->pixels[60][80][0], 0x60, 0xA0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_land_has_north_up_and_its_masks_turned),
        cmocka_unit_test(oddity_17_every_mixture_of_terrain_and_road_reaches_its_own_corners),
        cmocka_unit_test(the_sun_lights_land_and_objects_by_their_own_rules),
        cmocka_unit_test(fog_is_linear_and_missing_land_is_sky),
        cmocka_unit_test(the_range_sets_where_the_land_ends),
        cmocka_unit_test(the_land_has_no_cracks_where_landblocks_meet),
        cmocka_unit_test(pitfall_scenery_is_drawn_up_to_the_edges_of_landblocks),
        cmocka_unit_test(oddity_20_statics_name_either_model_and_a_building_needs_no_doorway),
        cmocka_unit_test(pitfall_no_pos_polygons_are_drawn_on_objects),
        cmocka_unit_test(the_scene_can_pose_a_static_even_out_of_its_bounds),
        cmocka_unit_test(oddity_38_a_sky_setup_turns_about_north_within_its_hours),
        cmocka_unit_test(oddity_38_a_keyframe_gives_a_model_and_a_heading_to_id_0),
        cmocka_unit_test(sky_objects_go_in_list_order_fade_by_percentages_and_scroll),
        cmocka_unit_test(only_weather_is_drawn_over_the_land),
        cmocka_unit_test(weather_stands_120_m_below_height_0),
        cmocka_unit_test(a_shadow_lies_on_the_ground_beneath),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
