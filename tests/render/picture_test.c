/* The picture itself: its size, samples and ids, and what goes over it. */
#include "studio.h"

#include <leyline/os.h>

#include <string.h>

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

static void samples_soften_edges_but_not_ids_or_shadows(void **state)
{
    studio *s = *state;
    studio *smooth = second_studio(s, (ley_renderer_desc){.samples = 16, .anisotropy = 8});
    ley_scene_object painted = object(3, PAINTED, 0.05f); /* its sides halve two pixels */
    shoot(smooth, aloft(), &painted, 1);
    assert_pixel(smooth, 70, 65, 0x6890B8);
    assert_pixel(smooth, 71, 65, PAINT);
    shoot(s, aloft(), &painted, 1);
    assert_memory_equal(ley_renderer_ids(smooth->renderer), ley_renderer_ids(s->renderer),
                        sizeof(uint32_t) * WIDTH * HEIGHT);

    ley_scene_object jumper = object(1, 0x02000999, 0);
    jumper.position = place(HOME, 97.5f, 120, 2);
    shoot(s, looking_down(place(HOME, 96, 120, 6)), &jumper, 1);
    shoot(smooth, looking_down(place(HOME, 96, 120, 6)), &jumper, 1);
    assert_pixel(smooth, 95, 60, colour_at(s, 95, 60));
    shoot(smooth, looking_down(place(HOME, 30, 150, 3.5f)), NULL, 0);
    assert_card(smooth, 80, 60, 10); /* the cellar's floor */
    close_second_studio(s, smooth);
}

static void a_distant_image_is_the_mean_of_its_texels(void **state)
{
    studio *s = *state;
    ley_scene_object card = object(1, WRAPPED, 0);
    card.position = place(HOME, 10.05f, 16, 500.9f);
    card.scale = 0.05f; /* exactly the pixel at (80, 60) */
    shoot(s, aloft(), &card, 1);
    assert_pixel(s, 80, 60, 0x78704C);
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

static void a_world_of_fewer_lines_is_stretched_under_a_sharp_canvas(void **state)
{
    studio *s = *state, *soft = second_studio(s, (ley_renderer_desc){.lines = HEIGHT / 2});
    ley_canvas *canvas = ley_canvas_create();
    ley_canvas_fill(canvas, (ley_rect){11, 101, 1, 1}, 0, 0x103050FF);
    ley_scene scene = aloft();
    scene.canvas = canvas;
    ley_scene_object painted = object(3, PAINTED, 0); /* its left side is at 70 */
    shoot(s, scene, &painted, 1);
    shoot(soft, scene, &painted, 1);
    assert_pixel(soft, 70, 60, 0x5488BC); /* a quarter of the way from PAINT to FOG */
    assert_pixel(soft, 71, 60, PAINT);
    assert_pixel(soft, 11, 101, 0x103050);
    assert_pixel(soft, 10, 101, FOG);
    assert_memory_equal(ley_renderer_ids(soft->renderer), ley_renderer_ids(s->renderer),
                        sizeof(uint32_t) * WIDTH * HEIGHT);
    ley_canvas_destroy(canvas);
    close_second_studio(s, soft);
}

static void pitfall_any_size_down_to_nothing_can_be_drawn_and_saved(void **state)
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

static void pitfall_a_shot_at_twice_the_window_is_whole(void **state)
{
    studio *s = *state;
    static uint8_t pixels[2 * HEIGHT][2 * WIDTH][3];
    ley_scene_object card = object(1, CARD, 7); /* at the right edge */
    ley_scene scene = aloft();
    scene.width *= 2;
    scene.height *= 2;
    scene.objects = &card;
    scene.object_count = 1;
    ley_renderer_draw(s->renderer, &scene);
    ley_renderer_read(s->renderer, &pixels[0][0][0]);
    for (size_t at = 0; at < (size_t)WIDTH * HEIGHT; at++)
        memcpy(s->pixels[at / WIDTH][at % WIDTH], pixels[at / WIDTH * 2][at % WIDTH * 2], 3);
    assert_card(s, 150, 60, 8);
    assert_int_equal(ley_renderer_ids(s->renderer)[130 * 2 * WIDTH + 315], 1);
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
    desc.find_function = ley_find_gl_function; /* finds the true functions again */
    ley_renderer_destroy(ley_renderer_create(&desc, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ids_are_where_places_project),
        cmocka_unit_test(samples_soften_edges_but_not_ids_or_shadows),
        cmocka_unit_test(a_distant_image_is_the_mean_of_its_texels),
        cmocka_unit_test(the_canvas_and_lines_go_over_the_world),
        cmocka_unit_test(a_world_of_fewer_lines_is_stretched_under_a_sharp_canvas),
        cmocka_unit_test(pitfall_any_size_down_to_nothing_can_be_drawn_and_saved),
        cmocka_unit_test(pitfall_a_shot_at_twice_the_window_is_whole),
        cmocka_unit_test(the_window_gets_the_picture),
        cmocka_unit_test(old_opengl_is_refused_with_the_remedy),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
