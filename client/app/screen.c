#include "screen.h"

#include "pace.h"

#include <leyline/os.h>

#include <inttypes.h>
#include <limits.h>

#define NOTICE_TIME 4.0  /* seconds */
#define LONGEST_STEP 0.2 /* seconds that the camera moves for in one frame */

static int setting(const ley_screen *screen, ley_setting which)
{
    return ley_settings_get(screen->front.settings, which);
}

/* In a replay there is nobody to tell, but things can still be selected. */
static void send(void *context, const ley_command *command)
{
    ley_screen *screen = context;
    if (screen->session)
        ley_session_command(screen->session, *command);
    else if (command->kind == LEY_COMMAND_SELECT)
        ley_view_options_of(screen->view)->selected = command->guid;
}

static uint32_t pick(void *context, ley_point pixel)
{
    ley_screen *screen = context;
    if (!ley_rect_holds(screen->world, pixel))
        return 0;
    return ley_renderer_ids(
        screen->renderer)[(int)pixel.y * (int)screen->world.width + (int)pixel.x];
}

static ley_renderer *make_renderer(ley_screen *screen, ley_assets *assets, ley_error *error)
{
    int *chosen = screen->applied;
    for (int i = 0; i < LEY_QUALITY_SETTINGS; i++)
        chosen[i] = setting(screen, (ley_setting)i);
    int range = chosen[LEY_SETTING_RANGE], samples = chosen[LEY_SETTING_SAMPLES];
    int lines = chosen[LEY_SETTING_RESOLUTION];
    if (lines == LEY_AUTOMATIC) /* a picture that nobody waits for may as well be sharp */
        lines = screen->is_live ? 0 : INT_MAX;
    screen->world = (ley_rect){0};
    return ley_renderer_create(
        &(ley_renderer_desc){
            .assets = assets,
            .find_function = screen->find_function,
            .threads = screen->is_live ? 2 : 0,
            .range = range == LEY_AUTOMATIC ? 0 : range,
            .samples = samples == LEY_AUTOMATIC ? 0 : SDL_max(samples, 1),
            .lines = lines,
        },
        error);
}

static void drop_assets(ley_screen *screen)
{
    if (screen->renderer)
        ley_renderer_destroy(screen->renderer);
    ley_speaker_close(screen->speaker);
    ley_view_destroy(screen->view);
    if (screen->canvas)
        ley_canvas_destroy(screen->canvas);
}

bool ley_screen_set_assets(ley_screen *screen, ley_assets *assets, ley_error *error)
{
    ley_renderer *renderer = make_renderer(screen, assets, error);
    if (!renderer)
        return false;
    bool overlay = screen->view && ley_view_options_of(screen->view)->overlay;
    drop_assets(screen);
    screen->assets = assets;
    screen->renderer = renderer;
    screen->speaker = NULL;
    screen->applied[LEY_SETTING_VOLUME] = 0;
    screen->canvas = ley_canvas_create();
    screen->view = ley_view_create(assets, screen->is_live);
    ley_view_options_of(screen->view)->overlay = overlay;
    ley_look_reset(screen);
    return true;
}

ley_screen *ley_screen_open(const ley_options *options, ley_assets *assets, ley_error *error)
{
    ley_screen *screen = LEY_NEW(ley_screen);
    screen->window = (ley_system_window){.shown = options->display == LEY_DISPLAY_WINDOW,
                                         .width = options->width ? options->width : 1280,
                                         .height = options->height ? options->height : 720};
    screen->is_live =
        options->is_live || (screen->window.shown && !options->fast && !options->screenshot);
    screen->find_function = options->find_function ? options->find_function : SDL_GL_GetProcAddress;
    screen->drawn_at = ley_clock_now();
    screen->ui = ley_ui_create(&(ley_ui_desc){
        screen, send, pick, &screen->front, {.clipboard = ley_window_clipboard(&screen->window)}});
    ley_profile_open(&screen->profile, options);
    ley_profile_furnish(&screen->profile, &screen->front, screen->ui, ley_spell_key);
    screen->applied[LEY_SETTING_VSYNC] =
        !setting(screen, LEY_SETTING_VSYNC); /* so that it is set */
    screen->applied[LEY_SETTING_CAMERA_DISTANCE] = setting(screen, LEY_SETTING_CAMERA_DISTANCE);
    if (!ley_window_open(&screen->window, error) || !ley_screen_set_assets(screen, assets, error)) {
        ley_screen_close(screen);
        return NULL;
    }
    ley_view_options_of(screen->view)->overlay = options->overlay;
    return screen;
}

void ley_screen_close(ley_screen *screen)
{
    if (!screen)
        return;
    ley_profile_save(&screen->profile, &screen->front, screen->ui, true);
    if (screen->front.trouble.message[0])
        fprintf(stderr, "leyline: %s\n", screen->front.trouble.message);
    ley_bindings_destroy(screen->front.bindings);
    ley_ui_destroy(screen->ui);
    ley_profile_close(&screen->profile);
    drop_assets(screen);
    ley_window_close(&screen->window);
    free(screen);
}

/* True once for each change. */
static bool has_changed(ley_screen *screen, ley_setting which)
{
    int was = screen->applied[which];
    screen->applied[which] = setting(screen, which);
    return screen->applied[which] != was;
}

/* Everything must be loaded again, so it waits for a slider to be let go. A script holds on to the
 * renderer, so must keep the one it has. */
static void apply_quality(ley_screen *screen)
{
    if (!screen->profile.is_personal || SDL_GetMouseState(NULL, NULL) ||
        !(has_changed(screen, LEY_SETTING_RANGE) || has_changed(screen, LEY_SETTING_SAMPLES) ||
          has_changed(screen, LEY_SETTING_RESOLUTION)))
        return;
    ley_renderer *renderer = make_renderer(screen, screen->assets, &screen->front.trouble);
    if (renderer) {
        ley_renderer_destroy(screen->renderer);
        screen->renderer = renderer;
    }
}

static void apply_settings(ley_screen *screen)
{
    apply_quality(screen);
    if (has_changed(screen, LEY_SETTING_FULLSCREEN))
        ley_window_set_fullscreen(&screen->window, setting(screen, LEY_SETTING_FULLSCREEN));
    if (has_changed(screen, LEY_SETTING_VSYNC))
        SDL_GL_SetSwapInterval(setting(screen, LEY_SETTING_VSYNC));
    if (has_changed(screen, LEY_SETTING_CAMERA_DISTANCE))
        ley_look_reset(screen);
    ley_view_options_of(screen->view)->field_of_view =
        (float)setting(screen, LEY_SETTING_FIELD_OF_VIEW);

    if (has_changed(screen, LEY_SETTING_VOLUME) && screen->is_live && !screen->speaker)
        screen->speaker = ley_speaker_open(screen->assets, 0);
    bool is_heard = setting(screen, LEY_SETTING_BACKGROUND_SOUND) ||
                    ley_window_is(&screen->window, SDL_WINDOW_INPUT_FOCUS);
    ley_speaker_set_volume(screen->speaker,
                           is_heard ? (float)setting(screen, LEY_SETTING_VOLUME) / 100 : 0);
}

static bool take_lever(ley_screen *screen, ley_lever lever)
{
    bool was_pulled = screen->front.levers[lever];
    screen->front.levers[lever] = false;
    return was_pulled;
}

static void take_screenshot(ley_screen *screen)
{
    ley_arena arena = {0};
    const char *path = ley_profile_picture_path(&screen->profile, &arena, &screen->notice);
    if (path && ley_renderer_save_png(screen->renderer, path, &screen->notice))
        snprintf(screen->notice.message, sizeof screen->notice.message, "Saved %s", path);
    screen->notice_ends = ley_clock_now() + NOTICE_TIME;
    ley_arena_free(&arena);
}

static void obey_levers(ley_screen *screen)
{
    if (take_lever(screen, LEY_LEVER_RESET_CAMERA))
        ley_look_reset(screen);
    if (take_lever(screen, LEY_LEVER_OVERLAY))
        ley_view_options_of(screen->view)->overlay ^= true;
    if (take_lever(screen, LEY_LEVER_SCREENSHOT))
        take_screenshot(screen);
    if (take_lever(screen, LEY_LEVER_QUIT))
        ley_quit_ask();
}

static void describe(const ley_screen *screen, const ley_game *game, char *text, size_t size)
{
    ley_game_status status = ley_game_status_of(game);
    const ley_link_status *link = &status.link;
    ley_body_report body = {0};
    ley_body_inspect(ley_game_physics(game), status.player, &body);
    vec3s at = body.body.frame.origin;
    snprintf(text, size,
             "frame %.1f ms, %u draw calls, %u triangles, %zu objects\n"
             "link %.0f ms; %" PRIu64 " datagrams in, %" PRIu64 " out; %" PRIu64
             " resent to us, %" PRIu64 " by us; %u missing\n"
             "%" PRIu64 " messages, %" PRIu64 " unknown, %" PRIu64 " bad\n"
             "at %08X %.2f %.2f %.2f, heading %.0f",
             screen->frame_time * 1000, screen->figures.draw_calls, screen->figures.triangles,
             ley_view_scene(screen->view)->object_count, link->round_trip * 1000,
             link->received.datagrams, link->sent.datagrams, link->received.resends,
             link->sent.resends, link->missing, status.messages, status.unknown_messages,
             status.bad_messages, body.body.cell, at.x, at.y, at.z,
             ley_heading_of(body.body.frame.rotation));
}

static void draw_interface(ley_screen *screen, const ley_game *game)
{
    const ley_system_window *window = &screen->window;
    const ley_game *followed = ley_view_game(screen->view);
    bool has_figures = followed && ley_view_options_of(screen->view)->overlay;
    char figures[512];
    if (has_figures)
        describe(screen, followed, figures, sizeof figures);
    float scale = window->density * (float)setting(screen, LEY_SETTING_SCALE) / 100;
    /* A picture that nobody is watching must not depend on how long it took. */
    double now = screen->is_live || !game ? screen->drawn_at : ley_game_status_of(game).now;
    ley_ui_draw(screen->ui,
                &(ley_ui_frame){
                    .gui = {screen->canvas, screen->assets, (float)window->width,
                            (float)window->height, scale, .now = now},
                    .game = game,
                    .caption = screen->drawn_at < screen->notice_ends ? screen->notice.message
                                                                      : screen->caption,
                    .figures = has_figures ? figures : NULL,
                });
}

void ley_screen_brief(ley_screen *screen)
{
    size_t mark = ley_canvas_mark(screen->canvas);
    draw_interface(screen, ley_view_game(screen->view));
    ley_canvas_rewind(screen->canvas, mark);
}

static bool is_on_view(const ley_screen *screen)
{
    return screen->window.shown && !ley_window_is(&screen->window, SDL_WINDOW_MINIMIZED);
}

void ley_screen_draw(ley_screen *screen)
{
    double now = ley_clock_now(), elapsed = now - screen->drawn_at;
    screen->drawn_at = now;
    screen->frame_time += (elapsed - screen->frame_time) / 8;
    apply_settings(screen);
    ley_window_measure(&screen->window);
    ley_look_step(screen, (float)fmin(elapsed, LONGEST_STEP));

    ley_canvas_clear(screen->canvas);
    const ley_scene *scene =
        ley_view_compose(screen->view, screen->window.width, screen->window.height, screen->canvas);
    ley_speaker_play(screen->speaker, ley_view_soundscape(screen->view), (float)elapsed);
    draw_interface(screen, screen->bare ? NULL : ley_view_game(screen->view));
    screen->figures = ley_renderer_draw(screen->renderer, scene);
    screen->world = (ley_rect){0, 0, scene->camera.position.cell ? (float)scene->width : 0,
                               (float)scene->height};
    obey_levers(screen);
    ley_profile_save(&screen->profile, &screen->front, screen->ui, false);

    if (!is_on_view(screen)) /* some drivers would wait for ever to show it */
        return;
    ley_renderer_present(screen->renderer);
    ley_keeper_hand_over(screen->keeper);
    SDL_GL_SwapWindow(screen->window.handle);
    ley_keeper_take_back(screen->keeper);
}

double ley_screen_period(const ley_screen *screen)
{
    return screen && is_on_view(screen) && !screen->front.is_at_login ? 1.0 / 250 : 1.0 / 60;
}
