/* Small pictures of rooms, whose pixels are worked out here from the rules of the game's files. */
#include "studio.h"

/* A colour by the ambient light of a sealed room, 0.2. */
#define DIM(colour)                                                                                \
    ((uint32_t)((colour) >> 16) / 5 << 16 | ((colour) >> 8 & 0xFFu) / 5 << 8 | ((colour)&0xFFu) / 5)

/* Level, 1.5 m above a floor at z = 0, with the viewer's light far away. */
static ley_scene facing(uint32_t cell, float x, float y, float heading)
{
    ley_scene scene = looking_north(place(cell, x, y, 1.5f));
    scene.camera.position.frame.rotation = ley_heading_rotation(heading);
    scene.viewer = place(cell, 0, 0, 1000);
    return scene;
}

/* The middle of a floor along y = 150, with 24 pixels to a metre. */
static ley_scene over(uint32_t cell, float x)
{
    ley_scene scene = looking_down(place(cell, x, 150, 2.5f));
    scene.viewer = place(cell, 0, 0, 1000);
    return scene;
}

static ley_scene_object standing(uint32_t id, uint32_t model, ley_position position)
{
    return (ley_scene_object){
        .id = id, .setup = model, .position = position, .scale = 1, .shadowless = true};
}

static uint32_t rooms_seen(studio *s, ley_scene scene)
{
    return shoot(s, scene, NULL, 0).rooms;
}

static void oddity_20_doorways_of_either_flag_lead_in_over_their_own_stab_lists(void **state)
{
    studio *s = *state;
    ley_scene scene = looking_north(place(HOME, 97, 26, 2));
    scene.camera.position.frame.rotation = ley_heading_rotation(60);
    assert_int_equal(rooms_seen(s, scene), 2);
    assert_pixel(s, 80, 60, SAND); /* the east room's far wall */
    scene.camera.position = place(HOME, 97, 34, 2);
    scene.camera.position.frame.rotation = ley_heading_rotation(120);
    assert_int_equal(rooms_seen(s, scene), 1);
    scene.camera.position.frame.rotation = ley_heading_rotation(45);
    assert_int_equal(rooms_seen(s, scene), 0);
}

static void oddity_21_the_land_does_not_cover_a_cellar(void **state)
{
    studio *s = *state;
    shoot(s, looking_down(place(HOME, 30, 150, 3.5f)), NULL, 0);
    assert_card(s, 80, 60, 10);
    assert_pixel(s, 80 + 27, 60, SAND);
    assert_pixel(s, 80 + 60, 60, BOTTOM_LEFT); /* the land beside it */

    shoot(s, looking_down(place(CELLAR, 30, 150, 0.4f)), NULL, 0);
    assert_card(s, 80, 60, 20);
    shoot(s, looking_down(place(HOME, 30, 150, 0.55f)), NULL, 0); /* the lid is too near to draw */
    assert_card(s, 80, 60, 20);
    shoot(s, looking_north(place(CELLAR, 30, 149, 0.3f)), NULL, 0); /* with the way out in view */
    assert_pixel(s, 80, 90, SAND);
    assert_true(s->pixels[10][80][2] > s->pixels[10][80][0]); /* the sky */
}

static void oddity_21_only_a_textured_portal_polygon_is_drawn(void **state)
{
    studio *s = *state;
    shoot(s, facing(MIDDLE, 50, 54, 90), NULL, 0);
    assert_pixel(s, 50, 30, DIM(TOP_LEFT));
    assert_pixel(s, 110, 90, DIM(BOTTOM_RIGHT));
    shoot(s, facing(EAST, 54, 54, 270), NULL, 0);
    assert_pixel(s, 80, 60, DIM(SAND)); /* the far wall, whose stippling is 4 */
}

static void the_outdoors_shows_only_through_a_way_out(void **state)
{
    studio *s = *state;
    ley_scene scene = looking_north(place(GATEHOUSE, 100, 29, 2));
    ley_scene_object passer = standing(1, PAINTED, place(HOME, 100, 35, 1));
    shoot(s, scene, &passer, 1);
    assert_pixel(s, 80, 60, PAINT);
    assert_pixel(s, 90, 85, BOTTOM_LEFT); /* the land, at (100.8, 33.8) */
    assert_pixel(s, 30, 60, SAND);

    scene = looking_north(place(GATEHOUSE + 1, 104, 30, 2));
    scene.camera.position.frame.rotation = ley_heading_rotation(90);
    assert_in_range(shoot(s, scene, &passer, 1).triangles, 2, 12);
}

static void pitfall_a_room_far_from_its_landblock_is_drawn_with_no_sky_or_town(void **state)
{
    studio *s = *state;
    ley_scene_object objects[] = {standing(1, CARD, place(DUNGEON, 940, -1589, -324)),
                                  standing(2, CARD, place(HOME, 940, -1589.5f, -324)),
                                  standing(3, CARD, place(CELLAR, 940, -1589.5f, -324))};
    ley_scene scene = facing(DUNGEON, 940, -1591.9f, 0);
    scene.camera.position.frame.origin.z = -322;
    shoot(s, scene, objects, 3);
    assert_pixel(s, 80, 50, DIM(SAND));
    assert_pixel(s, 80, 10, 0);
    assert_int_equal(ley_renderer_ids(s->renderer)[80 * WIDTH + 80], 1);
    assert_int_equal(ley_renderer_fate(s->renderer, 2), LEY_FATE_CULLED);
    assert_int_equal(ley_renderer_fate(s->renderer, 3), LEY_FATE_CULLED);
}

static void oddity_23_a_dungeon_ignores_the_land_and_its_own_square(void **state)
{
    studio *s = *state;
    shoot(s, over(UNLIT, 20), NULL, 0); /* the land is between the camera and the floor */
    assert_pixel(s, 70, 50, DIM(SAND));
    ley_scene scene = over(DUNGEON, 940);
    scene.camera.position.frame.origin = LEY_VEC3(940, -1590, -321.5f);
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 70, 50, DIM(TOP_LEFT));
    assert_pixel(s, 90, 50, DIM(TOP_RIGHT));
    assert_int_equal(rooms_seen(s, looking_down(place(ley_block_of(START) | 1, 50, 50, 30))), 0);
}

static void oddity_24_a_room_turns_without_its_statics_and_has_its_own_surfaces(void **state)
{
    studio *s = *state;
    shoot(s, over(TURNED, 80), NULL, 0);
    assert_pixel(s, 90, 50, DIM(TOP_LEFT));
    assert_pixel(s, 90, 70, DIM(TOP_RIGHT));
    assert_pixel(s, 70, 50, DIM(BOTTOM_LEFT));
    shoot(s, facing(TURNED, 80, 148.5f, 0), NULL, 0); /* the card is 3 m away: 20 pixels a metre */
    assert_pixel(s, 75, 55, DIM(TOP_LEFT));
    assert_pixel(s, 105, 85, DIM(BOTTOM_RIGHT));
    assert_pixel(s, 65, 55, DIM(SAND));
}

static void oddity_25_sight_passes_portals_of_every_flag_from_their_own_side(void **state)
{
    studio *s = *state;
    ley_scene scene = facing(START, 50, 50, 0);
    scene.camera.field_of_view = 8;
    assert_int_equal(rooms_seen(s, scene), 5); /* flags 0, 1, 2 and 3 */
    assert_pixel(s, 80, 60, DIM(SAND));
    scene.camera.position = facing(BEYOND, 50, 66, 180).camera.position;
    assert_int_equal(rooms_seen(s, scene), 5);
    scene.camera.position = facing(BEYOND, 50, 66, 0).camera.position;
    assert_int_equal(rooms_seen(s, scene), 1);

    scene.camera.position = place(GATEHOUSE, 100, 30, 2); /* flags 7, then 5 */
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 80, 60, FOG);
    scene.camera.position.frame.rotation = ley_heading_rotation(180);
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 80, 60, FOG);
}

static void oddity_25_a_loop_ends_and_a_one_way_portal_has_no_way_back(void **state)
{
    studio *s = *state;
    ley_scene scene = facing(START, 49, 49, 45);
    ley_scene_object lurkers[] = {standing(1, TWO_SIDED_CARD, place(EAST, 54, 54, 0)),
                                  standing(2, TWO_SIDED_CARD, place(NOOK, 54.8f, 58, 0)),
                                  standing(3, TWO_SIDED_CARD, place(SHADE, 58.8f, 54, 0))};
    lurkers[1].scale = lurkers[2].scale = 0.5f;
    assert_int_equal(shoot(s, scene, lurkers, 3).rooms, 7);
    assert_int_equal(ley_renderer_fate(s->renderer, 1), LEY_FATE_DRAWN);
    assert_int_equal(ley_renderer_fate(s->renderer, 2), LEY_FATE_CULLED);
    assert_int_equal(ley_renderer_fate(s->renderer, 3), LEY_FATE_CULLED); /* not in the list */
    scene.unculled = true;
    assert_int_equal(rooms_seen(s, scene), 8);

    assert_true(rooms_seen(s, facing(NOOK, 55, 58, 270)) >= 2);
    assert_int_equal(rooms_seen(s, facing(BEND, 51.5f, 58, 90)), 1);
}

static void each_opening_narrows_the_view_but_what_juts_through_one_is_drawn(void **state)
{
    studio *s = *state;
    ley_scene scene = facing(NOOK, 55.5f, 58, 270); /* the edge of its door hides BEYOND's */
    ley_scene_object lurker = standing(1, TWO_SIDED_CARD, place(BEYOND, 48.7f, 65.5f, 1));
    lurker.scale = 0.5f;
    shoot(s, scene, &lurker, 1);
    assert_int_equal(ley_renderer_fate(s->renderer, 1), LEY_FATE_CULLED);

    lurker = standing(1, TWO_SIDED_CARD, place(START, 50, 51.9f, 0));
    lurker.position.frame.rotation = ley_heading_rotation(90);
    scene = facing(MIDDLE, 48.5f, 52.5f, 80);
    scene.camera.field_of_view = 10;
    shoot(s, scene, &lurker, 1);
    assert_int_equal(ley_renderer_ids(s->renderer)[60 * WIDTH + 80], 1);
}

static void oddity_26_a_room_can_draw_nothing_or_lead_nowhere(void **state)
{
    studio *s = *state;
    ley_scene scene = facing(VOID, 50, 62, 0);
    assert_int_equal(rooms_seen(s, scene), 2);
    assert_pixel(s, 10, 60, 0);
    assert_pixel(s, 70, 80, DIM(TOP_LEFT)); /* the floor beyond */
    assert_int_equal(rooms_seen(s, facing(UNLIT, 20, 150, 0)), 1);
}

/* From a light 1 m above the middle, each corner of the floor has d = 3 and w = 5 / 3. */
static void oddity_27_walls_take_every_light_by_their_own_rule(void **state)
{
    studio *s = *state;
    shoot(s, over(UNLIT, 20), NULL, 0);
    assert_pixel(s, 70, 50, 0x261A13); /* SAND by 0.2 */
    shoot(s, over(LAMPLIT, 40), NULL, 0);
    assert_pixel(s, 70, 50, 0x662F13); /* and by 10 (1 - 3 / 6.5) w / 27 = 0.332 of 0xFF8000 */
    shoot(s, over(BLAZING, 60), NULL, 0);
    assert_pixel(s, 70, 50, 0xC04D13); /* 26 x 0.5 w / 27 = 0.802 */

    ley_scene scene = over(UNLIT, 20);
    scene.viewer = place(UNLIT, 20, 150, -1);
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 70, 50, 0x3B271D); /* 2.25 (1 - 3 / 13) w / 27 = 0.107 of white */
}

static void oddity_27_objects_take_eight_lights_and_none_outdoors(void **state)
{
    studio *s = *state;
    /* Each corner is 1 m north, 1 m aside and 1 m above or below: N.L / d is 1 / 3. */
    ley_scene_object painted = standing(1, PAINTED, place(BLAZING, 60, 151, 0));
    shoot(s, facing(BLAZING, 60, 149, 0), &painted, 1);
    assert_pixel(s, 80, 70, 0x406F26); /* PAINT by 0.2 and 8 x 0.5 / 3 of 0xFF8000 */

    ley_scene scene = looking_north(place(HOME, 150, 24, 1));
    scene.server_time = RED_SUN_TIME;
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 80, 55, 0x322D43); /* as by the sun alone, with a LAMP 2 m before it */
    scene = looking_down(place(HOME, 30, 150, 3.5f));
    scene.viewer = place(HOME, 0, 0, 1000);
    scene.server_time = RED_SUN_TIME;
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 70, 50, 0x4E0B06); /* the cellar: TOP_LEFT by the day's 0.35, and no sun */
}

static void lights_can_be_carried_and_put_out(void **state)
{
    studio *s = *state;
    ley_scene_object lamp = standing(1, LAMP, place(UNLIT, 20, 150, 0));
    shoot(s, over(UNLIT, 20), &lamp, 1);
    assert_pixel(s, 70, 50, DIM(SAND));
    lamp.lights_on = true;
    shoot(s, over(UNLIT, 20), &lamp, 1);
    assert_pixel(s, 70, 50, 0x662F13);

    ley_scene scene = over(FLAG_ROOM, 100);
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 70, 50, 0x261A33);
    const ley_block *block = ley_block_acquire(s->assets, FLAG_ROOM);
    scene.statics =
        &(ley_scene_static){ley_block_find_cell(block, FLAG_ROOM)->statics, .lights_off = true};
    scene.static_count = 1;
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 70, 50, DIM(SAND));
    ley_block_release(block);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(oddity_20_doorways_of_either_flag_lead_in_over_their_own_stab_lists),
        cmocka_unit_test(oddity_21_the_land_does_not_cover_a_cellar),
        cmocka_unit_test(oddity_21_only_a_textured_portal_polygon_is_drawn),
        cmocka_unit_test(the_outdoors_shows_only_through_a_way_out),
        cmocka_unit_test(pitfall_a_room_far_from_its_landblock_is_drawn_with_no_sky_or_town),
        cmocka_unit_test(oddity_23_a_dungeon_ignores_the_land_and_its_own_square),
        cmocka_unit_test(oddity_24_a_room_turns_without_its_statics_and_has_its_own_surfaces),
        cmocka_unit_test(oddity_25_sight_passes_portals_of_every_flag_from_their_own_side),
        cmocka_unit_test(oddity_25_a_loop_ends_and_a_one_way_portal_has_no_way_back),
        cmocka_unit_test(each_opening_narrows_the_view_but_what_juts_through_one_is_drawn),
        cmocka_unit_test(oddity_26_a_room_can_draw_nothing_or_lead_nowhere),
        cmocka_unit_test(oddity_27_walls_take_every_light_by_their_own_rule),
        cmocka_unit_test(oddity_27_objects_take_eight_lights_and_none_outdoors),
        cmocka_unit_test(lights_can_be_carried_and_put_out),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
