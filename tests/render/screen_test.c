/* The program's own window, on SDL's offscreen driver. That has no desktop to minimise a window or
 * to double its pixels, so those two answers are given here. */
#include "studio.h"

#include "screen.h"

#include <leyline/os.h>

static struct {
    int pixels_per_point, swaps;
    bool minimised;
} desktop;

static ley_assets *assets;

LEY_WRAP(void, SDL_GL_GetDrawableSize, SDL_Window *window, int *width, int *height)
{
    __real_SDL_GL_GetDrawableSize(window, width, height);
    *width *= desktop.pixels_per_point;
    *height *= desktop.pixels_per_point;
}

LEY_WRAP(Uint32, SDL_GetWindowFlags, SDL_Window *window)
{
    return __real_SDL_GetWindowFlags(window) | (desktop.minimised ? SDL_WINDOW_MINIMIZED : 0);
}

LEY_WRAP(void, SDL_GL_SwapWindow, SDL_Window *window)
{
    desktop.swaps++;
    __real_SDL_GL_SwapWindow(window);
}

static int open_window(void **state)
{
    ley_options options = {.display = LEY_DISPLAY_OFFSCREEN, .width = WIDTH, .height = HEIGHT};
    assets = open_set("set", LEY_DAT_LANGUAGE);
    ley_error error;
    ley_screen *screen = *state = ley_screen_open(&options, assets, &error);
    if (!screen) {
        print_error("%s\n", error.message);
        return -1;
    }
    screen->window.shown = true;
    SDL_ShowWindow(screen->window.handle);
    desktop.pixels_per_point = 1;
    return 0;
}

static int close_window(void **state)
{
    ley_screen_close(*state);
    ley_assets_close(assets);
    return 0;
}

static void take_events(ley_screen *screen)
{
    for (SDL_KeyboardEvent key; ley_screen_poll(screen, &key);)
        continue;
    assert_false(ley_gui_has_keyboard(ley_ui_gui(screen->ui))); /* Alt-Enter opens no chat */
}

/* A key's action takes effect in the next frame. */
static void tap(ley_screen *screen, SDL_Keysym key)
{
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = key}});
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .keysym = key}});
    take_events(screen);
    ley_screen_draw(screen);
}

static void assert_next_shot_is(ley_screen *screen, int width, int height)
{
    take_events(screen);
    ley_screen_draw(screen);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    const char *path = ley_scratch_path("shot.png");
    ley_bytes png;
    assert_true(ley_renderer_save_png(screen->renderer, path, NULL));
    assert_true(ley_file_map(path, &png, NULL));
    assert_int_equal(png.data[18] << 8 | png.data[19], width);
    assert_int_equal(png.data[22] << 8 | png.data[23], height);
    ley_file_unmap(png);
}

static void pitfall_a_window_can_shrink_to_one_pixel(void **state)
{
    ley_screen *screen = *state;
    const int sizes[][2] = {{1, 1}, {300, 1}, {1, 300}, {WIDTH, HEIGHT}};
    for (size_t i = 0; i < LEY_COUNT(sizes); i++) {
        SDL_SetWindowSize(screen->window.handle, sizes[i][0], sizes[i][1]);
        assert_next_shot_is(screen, sizes[i][0], sizes[i][1]);
    }
}

static void pitfall_a_minimised_window_waits_for_no_display(void **state)
{
    desktop.swaps = 0;
    desktop.minimised = true;
    assert_next_shot_is(*state, WIDTH, HEIGHT);
    assert_int_equal(desktop.swaps, 0);
    desktop.minimised = false;
    assert_next_shot_is(*state, WIDTH, HEIGHT);
    assert_int_equal(desktop.swaps, 1);
}

static void pitfall_a_shot_at_high_dpi_has_every_pixel(void **state)
{
    desktop.pixels_per_point = 2;
    assert_next_shot_is(*state, 2 * WIDTH, 2 * HEIGHT);
    desktop.pixels_per_point = 1;
}

static void pitfall_alt_enter_fills_the_desktop_and_comes_back(void **state)
{
    ley_screen *screen = *state;
    SDL_DisplayMode mode;
    assert_int_equal(SDL_GetDesktopDisplayMode(0, &mode), 0);
    SDL_Keysym alt_enter = {SDL_SCANCODE_RETURN, .mod = KMOD_LALT};
    tap(screen, alt_enter);
    assert_next_shot_is(screen, mode.w, mode.h);
    assert_int_equal(SDL_GetWindowFlags(screen->window.handle) & SDL_WINDOW_FULLSCREEN_DESKTOP,
                     SDL_WINDOW_FULLSCREEN_DESKTOP);
    tap(screen, alt_enter); /* the old size is the desktop's to restore */
    assert_false(SDL_GetWindowFlags(screen->window.handle) & SDL_WINDOW_FULLSCREEN);
}

static void resetting_a_free_camera_leaves_it_in_the_world(void **state)
{
    ley_screen *screen = *state;
    ley_rig *rig = &ley_view_options_of(screen->view)->rig;
    *rig = (ley_rig){LEY_RIG_FREE, .yaw = 70, .position = place(HOME, 10, 20, 30)};
    tap(screen, (SDL_Keysym){.scancode = SDL_SCANCODE_KP_0});
    assert_true(rig->mode == LEY_RIG_FREE && rig->yaw == 0);
    assert_vec3_near(rig->position.frame.origin, LEY_VEC3(10, 20, 30), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pitfall_a_window_can_shrink_to_one_pixel),
        cmocka_unit_test(pitfall_a_minimised_window_waits_for_no_display),
        cmocka_unit_test(pitfall_a_shot_at_high_dpi_has_every_pixel),
        cmocka_unit_test(pitfall_alt_enter_fills_the_desktop_and_comes_back),
        cmocka_unit_test(resetting_a_free_camera_leaves_it_in_the_world),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
