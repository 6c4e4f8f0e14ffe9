/* Small pictures, whose pixels are worked out here from the rules of the game's files. */
#include "studio.h"

#include <leyline/os.h>

#include <string.h>

/* Objects stand high in the air, 6 m north of this camera and 1 m below it, against the sky. A
 * square that is `x` metres to the east then covers 20 pixels each way around (80 + 10 x, 60). */
static ley_scene aloft(void)
{
    return looking_north(place(HOME, 10, 10, 501));
}

static ley_scene_object object(uint32_t id, uint32_t model, float x)
{
    return (ley_scene_object){
        .id = id, .setup = model, .position = place(HOME, 10 + x, 16, 500), .scale = 1};
}

static void assert_card(const studio *s, int x, int y, int half)
{
    assert_pixel(s, x - half, y - half, TOP_LEFT);
    assert_pixel(s, x + half, y - half, TOP_RIGHT);
    assert_pixel(s, x - half, y + half, BOTTOM_LEFT);
    assert_pixel(s, x + half, y + half, BOTTOM_RIGHT);
}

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

static void only_a_two_sided_polygon_has_a_back(void **state)
{
    studio *s = *state;
    ley_scene_object cards[] = {object(1, CARD, -3), object(2, TWO_SIDED_CARD, 3)};
    cards[0].position.frame.rotation = cards[1].position.frame.rotation = ley_heading_rotation(180);
    shoot(s, aloft(), cards, 2);
    assert_pixel(s, 45, 65, FOG);
    assert_pixel(s, 105, 65, BOTTOM_RIGHT);
    assert_pixel(s, 115, 55, TOP_LEFT);
}

static void parts_are_posed_then_scaled_and_the_rest_stay_at_rest(void **state)
{
    studio *s = *state;
    ley_frame lowered = LEY_FRAME_IDENTITY;
    lowered.origin = LEY_VEC3(-1, 0, -2);
    ley_scene_object pair = object(1, PAIR, 0);
    pair.parts = &lowered;
    pair.part_count = 1;
    pair.scale = 2;
    shoot(s, aloft(), &pair, 1);
    assert_card(s, 60, 90, 17);
    assert_pixel(s, 111, 51, PAINT);
    assert_pixel(s, 128, 68, PAINT);
    assert_pixel(s, 132, 68, FOG);
}

static void parts_are_swapped_before_textures(void **state)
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

static void dyes_do_not_bleed_in_any_order_of_arrival(void **state)
{
    studio *s = *state;
    ley_sub_palette crimson = {CRIMSON_PALETTE, 296, 8}, teal = {TEAL_PALETTE, 0, 8};
    ley_appearance looks[] = {{ROBE_PALETTE, &crimson, .sub_palette_count = 1},
                              {0},
                              {ROBE_PALETTE, &teal, .sub_palette_count = 1},
                              {TEAL_PALETTE, &crimson, .sub_palette_count = 1}};
    const uint32_t expected[][2] = {{CRIMSON, TRIM}, {CLOTH, TRIM}, {CLOTH, TEAL}, {CLOTH, TRIM}};
    for (uint32_t first = 0; first < 4; first++) {
        shoot(s, aloft(), NULL, 0);
        ley_scene_object robes[4];
        for (uint32_t count = 0; count < 4; count++) {
            uint32_t i = (first + count) % 4;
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

static void low_indices_are_holes_only_in_a_clip_map(void **state)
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

static void a_degrade_table_replaces_the_model(void **state)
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
}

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

static void statics_are_drawn_and_a_buildings_doorways_are_not(void **state)
{
    studio *s = *state;
    shoot(s, looking_north(place(HOME, 150, 24, 1)), NULL, 0);
    assert_pixel(s, 80, 55, PAINT);
    shoot(s, looking_north(place(HOME, 30, 154, 1)), NULL, 0);
    assert_int_not_equal(colour_at(s, 80, 55), PAINT);
}

/* Rooms are dimmer than their textures, by one factor for each channel. */
static void assert_hue(const studio *s, int x, int y, uint32_t colour)
{
    for (int i = 0; i < 3; i++)
        assert_near(s->pixels[y][x][i], 0.58 * (colour >> (16 - 8 * i) & 0xFF), 12);
}

static void assert_floor(const studio *s, int half)
{
    assert_hue(s, 80 - half, 60 - half, TOP_LEFT);
    assert_hue(s, 80 + half, 60 - half, TOP_RIGHT);
    assert_hue(s, 80 - half, 60 + half, BOTTOM_LEFT);
}

static void the_land_does_not_cover_a_cellar(void **state)
{
    studio *s = *state;
    shoot(s, looking_down(place(HOME, 30, 150, 3.5f)), NULL, 0);
    assert_floor(s, 10);
    assert_hue(s, 80 + 27, 60, SAND);
    assert_pixel(s, 80 + 60, 60, BOTTOM_LEFT); /* the land beside it */

    shoot(s, looking_down(place(CELLAR, 30, 150, 0.4f)), NULL, 0);
    assert_floor(s, 20);
    shoot(s, looking_north(place(CELLAR, 30, 149, 0.3f)), NULL, 0); /* with the way out in view */
    assert_hue(s, 80, 90, SAND);
    shoot(s, looking_down(place(HOME, 30, 150, 0.55f)), NULL, 0); /* the lid is too near to draw */
    assert_floor(s, 20);
}

static void a_far_dungeon_is_drawn_with_no_sky_or_outdoors(void **state)
{
    studio *s = *state;
    ley_scene_object objects[] = {object(1, CARD, 0), object(2, CARD, 0), object(3, CARD, 0)};
    objects[0].position = place(DUNGEON, 940, -1589, -324);
    objects[1].position = objects[2].position = place(HOME, 940, -1589.5f, -324);
    objects[2].position.cell = CELLAR;
    shoot(s, looking_north(place(DUNGEON, 940, -1591.9f, -322)), objects, 3);
    assert_hue(s, 80, 50, SAND);
    assert_pixel(s, 80, 10, 0);
    assert_int_equal(ley_renderer_ids(s->renderer)[80 * WIDTH + 80], 1);
    assert_int_equal(ley_renderer_fate(s->renderer, 2), LEY_FATE_CULLED);
    assert_int_equal(ley_renderer_fate(s->renderer, 3), LEY_FATE_CULLED);
}

static void ids_are_where_places_project(void **state)
{
    studio *s = *state;
    ley_scene scene = looking_north(place(HOME + 0x00010000, 20, 1, 2));
    scene.camera.position.frame.rotation =
        glms_quat_mul(ley_heading_rotation(200), glms_quatv(-0.2f, LEY_VEC3(1, 0, 0)));
    ley_scene_object objects[] = {object(0x80000123, TWO_SIDED_CARD, 0), object(7, 0x02000999, 0),
                                  object(8, CARD, 0), object(9, TWO_SIDED_CARD, 0)};
    objects[0].position = place(HOME, 21, 187, 0.5f);
    objects[1].position = place(HOME, 15, 188, 0);     /* a stand-in */
    objects[2].position = place(HOME, 20, 200, 0);     /* behind the camera */
    objects[3].position = place(HOME, 18, 186, -2.1f); /* under the land */
    shoot(s, scene, objects, 4);
    const uint32_t *ids = ley_renderer_ids(s->renderer);
    const uint32_t expected[] = {0x80000123, 7, 0, 0};
    for (int i = 0; i < 4; i++) {
        ley_position middle = objects[i].position;
        middle.frame.origin.z += 1;
        float x, y;
        assert_int_equal(ley_scene_project(&scene, middle, &x, &y), i != 2);
        assert_int_equal(ley_renderer_fate(s->renderer, objects[i].id),
                         i == 2 ? LEY_FATE_CULLED : LEY_FATE_DRAWN);
        if (i != 2)
            assert_int_equal(ids[(int)y * WIDTH + (int)x], expected[i]);
    }
    assert_int_equal(ley_renderer_fate(s->renderer, 10), LEY_FATE_ABSENT);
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

static void the_canvas_and_lines_go_over_the_world(void **state)
{
    studio *s = *state;
    ley_canvas *canvas = ley_canvas_create();
    ley_canvas_fill(canvas, (ley_rect){10, 70, 40, 20}, 8, 0x10305080);
    ley_canvas_text(canvas, 100, 70, (ley_text_style){20, 0xF08010FF, 0x102030FF}, "█", 3);
    ley_scene scene = aloft();
    scene.canvas = canvas;
    scene.lines = &(ley_scene_line){LEY_VEC3(8, 16, 496.95f), LEY_VEC3(9, 16, 496.95f), 0x20E040FF};
    scene.line_count = 1;
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 10, 80, 0x506880);
    assert_pixel(s, 9, 80, FOG);
    assert_pixel(s, 11, 71, FOG); /* a rounded corner */
    assert_pixel(s, 106, 80, 0xF08010);
    assert_in_range(s->pixels[80][99][0], 0x10, 0x50); /* its outline */
    assert_pixel(s, 96, 80, FOG);
    assert_pixel(s, 65, 100, 0x20E040);
    ley_canvas_destroy(canvas);
}

static void any_size_can_be_drawn_and_saved(void **state)
{
    studio *s = *state;
    const char *path = ley_scratch_path("shot.png");
    const uint8_t sizes[][2] = {{1, 1}, {0, 0}, {3, 201}};
    for (size_t i = 0; i < LEY_COUNT(sizes); i++) {
        ley_scene scene = looking_down(place(HOME, 96, 120, 1));
        scene.width = sizes[i][0];
        scene.height = sizes[i][1];
        shoot(s, scene, NULL, 0);
        ley_renderer_present(s->renderer);
        ley_bytes png;
        assert_true(ley_renderer_save_png(s->renderer, path, NULL));
        assert_true(ley_file_map(path, &png, NULL));
        assert_int_equal(png.data[19], scene.width ? scene.width : 1);
        assert_int_equal(png.data[23], scene.height ? scene.height : 1);
        ley_file_unmap(png);
    }
}

static void the_window_gets_the_picture(void **state)
{
    studio *s = *state;
    ley_scene_object card = object(1, CARD, 3);
    shoot(s, aloft(), &card, 1);
    ley_renderer_present(s->renderer);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
    glReadPixels(105, HEIGHT - 55, 1, 1, GL_RGB, GL_UNSIGNED_BYTE, s->pixels); /* rows run up */
    assert_pixel(s, 0, 0, TOP_LEFT);
}

static const char *old_version(unsigned name UNUSED)
{
    return "2.1 Old";
}

static void *find_old_function(const char *name)
{
    return strcmp(name, "glGetString") == 0 ? (void *)old_version : NULL;
}

static void old_opengl_is_refused_with_the_remedy(void **state)
{
    studio *s = *state;
    ley_error error;
    ley_renderer_desc desc = {.assets = s->assets, .find_function = find_old_function};
    assert_null(ley_renderer_create(&desc, &error));
    assert_contains(error.message, "OpenGL 3.3 is needed, and this is 2.1: update the graphics");
    desc.find_function = find_gl_function; /* finds the true functions again */
    ley_renderer_destroy(ley_renderer_create(&desc, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_model_is_upright_and_in_its_place),
        cmocka_unit_test(only_a_two_sided_polygon_has_a_back),
        cmocka_unit_test(parts_are_posed_then_scaled_and_the_rest_stay_at_rest),
        cmocka_unit_test(parts_are_swapped_before_textures),
        cmocka_unit_test(dyes_do_not_bleed_in_any_order_of_arrival),
        cmocka_unit_test(low_indices_are_holes_only_in_a_clip_map),
        cmocka_unit_test(what_is_behind_shows_through),
        cmocka_unit_test(a_degrade_table_replaces_the_model),
        cmocka_unit_test(the_land_has_north_up_and_its_masks_turned),
        cmocka_unit_test(the_sun_lights_land_and_objects_by_their_own_rules),
        cmocka_unit_test(fog_is_linear_and_missing_land_is_sky),
        cmocka_unit_test(statics_are_drawn_and_a_buildings_doorways_are_not),
        cmocka_unit_test(the_land_does_not_cover_a_cellar),
        cmocka_unit_test(a_far_dungeon_is_drawn_with_no_sky_or_outdoors),
        cmocka_unit_test(ids_are_where_places_project),
        cmocka_unit_test(a_shadow_lies_on_the_ground_beneath),
        cmocka_unit_test(the_canvas_and_lines_go_over_the_world),
        cmocka_unit_test(any_size_can_be_drawn_and_saved),
        cmocka_unit_test(the_window_gets_the_picture),
        cmocka_unit_test(old_opengl_is_refused_with_the_remedy),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
