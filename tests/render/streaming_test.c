/* What loading costs, and that it is given back. */
#include "allocations.h"
#include "studio.h"

#include <leyline/os.h>
#include <leyline/patches.h>

#include <string.h>

enum { CROWD = 500 };

static ley_scene over_the_crowd(void)
{
    return looking_north(place(HOME, 96, 80, 3));
}

/* Each is dyed, and so has colours of its own. */
static void gather_crowd(ley_scene_object *crowd, uint32_t first_id)
{
    static ley_sub_palette dye = {TEAL_PALETTE, 0, 8};
    static const ley_appearance dyed = {ROBE_PALETTE, &dye, .sub_palette_count = 1};
    for (uint32_t i = 0; i < CROWD; i++)
        crowd[i] = (ley_scene_object){.id = first_id + i,
                                      .setup = ROBE,
                                      .appearance = &dyed,
                                      .position =
                                          place(HOME, 86 + (float)(i % 20), 100 + (float)i / 30, 0),
                                      .scale = 1};
}

/* How many of one kind of OpenGL object exist. */
static int count_of(GLboolean (*exists)(GLuint))
{
    int count = 0;
    for (unsigned name = 1; name < 5000; name++)
        count += exists(name);
    return count;
}

static void a_settled_crowd_takes_few_draws_and_no_memory(void **state)
{
    studio *s = *state;
    ley_scene_object crowd[CROWD];
    gather_crowd(crowd, 1);
    ley_canvas *canvas = ley_canvas_create();
    ley_scene scene = over_the_crowd();
    scene.canvas = canvas;
    for (int frame = 0; frame < 3; frame++) {
        ley_allocations = 0;
        ley_canvas_clear(canvas);
        ley_canvas_text(canvas, 0, 0, (ley_text_style){16, 0xFFFFFFFF, 0xFF}, "Crowd", 5);
        crowd[0].position.frame.origin.x += 0.1f;
        ley_frame_figures figures = shoot(s, scene, crowd, CROWD);
        assert_in_range(figures.draw_calls, 5, 16);
        assert_true(figures.triangles > 2 * CROWD);
        assert_int_equal(ley_allocations > 0, frame == 0);
    }
    ley_canvas_destroy(canvas);
}

static void pitfall_texture_memory_levels_off_over_ten_thousand_dyes(void **state)
{
    studio *s = *state;
    ley_scene far_away = looking_north(place(0x10100001, 0, 0, 0));
    shoot(s, far_away, NULL, 0);
    int textures = count_of(glIsTexture), buffers = count_of(glIsBuffer);
    ley_scene_object crowd[CROWD];
    for (uint32_t wave = 0; wave < 20; wave++) {
        gather_crowd(crowd, 1 + wave * CROWD);
        shoot(s, over_the_crowd(), crowd, CROWD);
    }
    assert_in_range(count_of(glIsTexture) - textures, 1, 6);
    assert_true(count_of(glIsBuffer) > buffers);
    shoot(s, far_away, NULL, 0);
    assert_int_equal(count_of(glIsTexture), textures);
    assert_int_equal(count_of(glIsBuffer), buffers);
}

static void shoot_when_whole(studio *s, ley_scene scene, const ley_scene_object *objects,
                             size_t count)
{
    for (int frame = 0; !shoot(s, scene, objects, count).whole; frame++) {
        assert_true(frame < 2000);
        ley_clock_sleep(0.005);
    }
}

static void workers_end_with_the_same_picture(void **state)
{
    studio *s = *state, *threaded = second_studio(s, (ley_renderer_desc){.threads = 2});
    ley_scene_object crowd[CROWD];
    gather_crowd(crowd, 1);
    shoot(s, over_the_crowd(), crowd, 1);

    /* All of this is given up while it loads. */
    shoot(threaded, looking_north(place(DUNGEON, 940, -1590, -323)), crowd + 1, CROWD - 1);
    shoot(threaded, looking_north(place(0x00FE0001, 0, 0, 0)), NULL, 0);
    shoot_when_whole(threaded, over_the_crowd(), crowd, 1);
    assert_memory_equal(threaded->pixels, s->pixels, sizeof s->pixels);

    shoot(threaded, over_the_crowd(), crowd, CROWD); /* and this is loading at the end */
    close_second_studio(s, threaded);
}

static void a_patch_removes_props_however_far_they_had_loaded(void **state)
{
    studio *s = *state;
    ley_scene scene = looking_north(place(HOME, 150, 24, 1));
    shoot(s, scene, NULL, 0);
    assert_pixel(s, 80, 60, PAINT);
    uint32_t bare[4] = {ley_block_of(HOME) | LEY_ID_LANDBLOCK_INFO}; /* with nothing on it */
    for (int frames = 1; frames <= 4; frames++) {
        studio *patched = second_studio(
            s, (ley_renderer_desc){open_set("patched", LEY_DAT_LANGUAGE), .threads = 2});
        for (int i = 0; i < frames; i++) {
            shoot(patched, scene, NULL, 0);
            ley_clock_sleep(0.02);
        }
        assert_true(ley_patches_add(patched->assets, (ley_patch_name){LEY_DAT_CELL, bare[0], 2000},
                                    (ley_bytes){(uint8_t *)bare, sizeof bare}, false, NULL));
        shoot_when_whole(patched, scene, NULL, 0);
        assert_int_not_equal(colour_at(patched, 80, 60), colour_at(s, 80, 60));
        close_second_studio(s, patched);
    }
}

/* Only the counts are asserted, since the time depends on the machine. */
static void pitfall_no_frame_of_an_arrival_uploads_more_than_its_budget(void **state)
{
    studio *s = *state,
           *threaded = second_studio(s, (ley_renderer_desc){.threads = 2, .range = 13});
    ley_scene_object crowd[CROWD];
    double worst = 0;
    for (uint32_t trip = 0; trip < 4; trip++) {
        ley_scene scene = over_the_crowd();
        scene.camera.position.cell = trip % 2 ? PATCHWORK : HOME;
        gather_crowd(crowd, 1 + trip * CROWD);
        for (int i = 0; i < CROWD; i++)
            crowd[i].position.cell = scene.camera.position.cell;
        size_t uploaded = 0;
        ley_frame_figures figures = {0};
        for (int frame = 0; !figures.whole; frame++) {
            assert_true(frame < 2000);
            figures = shoot(threaded, scene, crowd, CROWD);
            assert_true(figures.uploaded < 5 << 18);
            uploaded += figures.uploaded;
            worst = fmax(worst, figures.preparing);
            ley_clock_sleep(0.02);
        }
        assert_true(uploaded >= sizeof(uint32_t) * CROWD * LEY_PALETTE_SIZE);
    }
    print_message("worst frame on arrival: %.1f ms before drawing\n", worst * 1000);
    close_second_studio(s, threaded);
}

static void mixed_sparks_take_few_draws_and_no_memory(void **state)
{
    studio *s = *state;
    ley_scene_particle sparks[CROWD];
    for (int i = 0; i < CROWD; i++)
        sparks[i] = (ley_scene_particle){i % 2 ? GLOWING : VEIL_ADDED,
                                         place(START, 50, 55 + (float)i / CROWD, 1), 0.1f, 0.5f};
    ley_scene scene = looking_north(place(START, 50, 50, 1));
    ley_frame_figures without = shoot(s, scene, NULL, 0);
    scene.particles = sparks;
    scene.particle_count = CROWD;
    shoot(s, scene, NULL, 0);
    ley_allocations = 0;
    ley_frame_figures with = shoot(s, scene, NULL, 0);
    assert_int_equal(ley_allocations, 0);
    assert_int_equal(with.triangles - without.triangles, 2 * CROWD);
    assert_in_range(with.draw_calls - without.draw_calls, 2, 12);
}

static const char *no_extension(unsigned name UNUSED, unsigned index UNUSED)
{
    return "";
}

static void *find_plain_function(const char *name)
{
    return strcmp(name, "glGetStringi") == 0 ? (void *)no_extension : ley_find_gl_function(name);
}

static void more_meshes_take_no_more_draws_and_plain_opengl_draws_the_same(void **state)
{
    studio *s = *state, plain = {0};
    ley_renderer_desc desc = {s->assets, find_plain_function, .range = 3, .samples = 1,
                              .anisotropy = 1};
    plain.renderer = ley_renderer_create(&desc, NULL);
    ley_scene_object cards[] = {object(1, CARD, -6), object(2, CARD, -3),
                                object(3, TWO_SIDED_CARD, 0), object(4, CLAMPED, 3)};
    uint32_t for_one = shoot(s, aloft(), cards, 1).draw_calls;
    assert_int_equal(shoot(s, aloft(), cards, 4).draw_calls, for_one);
    assert_int_equal(shoot(&plain, aloft(), cards, 4).draw_calls, for_one + 2);
    assert_card(&plain, 80, 60, 5);
    assert_memory_equal(plain.pixels, s->pixels, sizeof s->pixels);
    ley_renderer_destroy(plain.renderer);
}

/* Their dyes outgrow the buffer that they share with the meshes. */
static void what_was_loaded_outlasts_the_growth_of_its_buffer(void **state)
{
    enum { THRONG = 9 * CROWD };
    studio *s = *state;
    ley_scene_object *throng = ley_alloc(THRONG, sizeof *throng);
    for (uint32_t i = 0; i < THRONG; i += CROWD)
        gather_crowd(throng + i, 1 + i);
    throng[0].position = object(0, ROBE, 0).position;
    throng[THRONG - 1].position = object(0, ROBE, 3).position;
    shoot(s, aloft(), throng, 1);
    shoot(s, aloft(), throng, THRONG);
    for (int x = 75; x <= 105; x += 30) {
        assert_pixel(s, x, 60, CLOTH);
        assert_pixel(s, x + 10, 60, TEAL);
    }
    free(throng);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_settled_crowd_takes_few_draws_and_no_memory),
        cmocka_unit_test(pitfall_texture_memory_levels_off_over_ten_thousand_dyes),
        cmocka_unit_test(workers_end_with_the_same_picture),
        cmocka_unit_test(a_patch_removes_props_however_far_they_had_loaded),
        cmocka_unit_test(pitfall_no_frame_of_an_arrival_uploads_more_than_its_budget),
        cmocka_unit_test(mixed_sparks_take_few_draws_and_no_memory),
        cmocka_unit_test(more_meshes_take_no_more_draws_and_plain_opengl_draws_the_same),
        cmocka_unit_test(what_was_loaded_outlasts_the_growth_of_its_buffer),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
