#include "screen.h"

#include "pace.h"

#include <leyline/os.h>

#include <inttypes.h>

#define DEGREES_PER_PIXEL 0.25f
#define ORBIT_SPEED 120.0f /* degrees a second, by key */
#define FLY_SPEED 12.0f    /* metres a second */

static bool start_video(bool shown, ley_error *error)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (!shown)
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return ley_fail(
            error, "cannot open a window (%s); run on a desktop, or use --offscreen or --headless",
            SDL_GetError());
    /* With no display SDL quietly picks this, and the game would run unseen. */
    if (shown && SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0)
        return ley_fail(error, "there is no display to open a window on; run on a desktop, or use "
                               "--offscreen or --headless");
    return true;
}

static bool open_window(ley_screen *screen, ley_error *error)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); /* the renderer has its own */
    /* The driver stays loaded, and SDL running, until the process ends: Mesa leaks if unloaded. */
    if (SDL_GL_LoadLibrary(NULL) == 0)
        screen->window = SDL_CreateWindow(
            "Leyline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, screen->width,
            screen->height, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    screen->context = screen->window ? SDL_GL_CreateContext(screen->window) : NULL;
    if (!screen->context)
        return ley_fail(error,
                        "OpenGL 3.3 is not available (%s); install your graphics driver or Mesa, "
                        "or use --headless",
                        SDL_GetError());
    SDL_GL_SetSwapInterval(1);
    return true;
}

/* Borderless, so the display keeps its mode. */
static void toggle_fullscreen(const ley_screen *screen)
{
    bool full = SDL_GetWindowFlags(screen->window) & SDL_WINDOW_FULLSCREEN;
    if (SDL_SetWindowFullscreen(screen->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP) != 0)
        ley_log("cannot %s fullscreen: %s", full ? "leave" : "go", SDL_GetError());
}

static bool is_minimised(const ley_screen *screen)
{
    return SDL_GetWindowFlags(screen->window) & SDL_WINDOW_MINIMIZED;
}

ley_screen *ley_screen_open(const ley_options *options, ley_assets *assets, ley_error *error)
{
    ley_screen *screen = LEY_NEW(ley_screen);
    screen->shown = options->display == LEY_DISPLAY_WINDOW;
    screen->width = options->width ? options->width : 1280;
    screen->height = options->height ? options->height : 720;
    screen->bare = options->verb == LEY_VERB_GATE;
    screen->canvas = ley_canvas_create();
    screen->drawn_at = ley_clock_now();
    /* Unless someone is watching in real time, a whole frame matters more than a prompt one. */
    bool live = screen->shown && !options->fast && !options->screenshot;
    screen->view = ley_view_create(assets, live);
    ley_view_options_of(screen->view)->overlay = options->overlay;
    ley_renderer_desc desc = {.assets = assets,
                              .find_function = SDL_GL_GetProcAddress,
                              .threads = live ? 2 : 0,
                              .range = options->range,
                              .samples = options->samples};
    if (start_video(screen->shown, error) && open_window(screen, error))
        screen->renderer = ley_renderer_create(&desc, error);
    if (screen->renderer && screen->shown && options->fullscreen)
        toggle_fullscreen(screen);
    if (screen->renderer && live && options->volume > 0)
        screen->speaker = ley_speaker_open(assets, options->volume);
    if (screen->renderer)
        return screen;
    ley_screen_close(screen);
    return NULL;
}

void ley_screen_close(ley_screen *screen)
{
    if (!screen)
        return;
    if (screen->renderer)
        ley_renderer_destroy(screen->renderer);
    ley_speaker_close(screen->speaker);
    ley_view_destroy(screen->view);
    ley_canvas_destroy(screen->canvas);
    if (screen->context)
        SDL_GL_DeleteContext(screen->context);
    if (screen->window)
        SDL_DestroyWindow(screen->window);
    free(screen);
}

static void orbit(ley_rig *rig, float right, float up, float zoom)
{
    rig->yaw = remainderf(rig->yaw + right, 360);
    rig->pitch = glm_clamp(rig->pitch + up, -85, rig->mode == LEY_RIG_FREE ? 85 : 45);
    rig->distance = glm_clamp(rig->distance * powf(0.85f, zoom), 1.5f, 30);
}

/* A free camera stays where it is, since there may be no player to return to. */
static void reset_rig(ley_rig *rig)
{
    ley_rig was = *rig;
    *rig = ley_rig_default();
    rig->mode = was.mode;
    rig->position = was.position;
}

static bool take_key(ley_screen *screen, SDL_Scancode key)
{
    ley_view_options *options = ley_view_options_of(screen->view);
    if (key == SDL_SCANCODE_F3)
        options->overlay = !options->overlay;
    else if (key == SDL_SCANCODE_KP_0 && !screen->entry.open)
        reset_rig(&options->rig);
    else
        return false;
    return true;
}

static bool take_event(ley_screen *screen, const SDL_Event *event)
{
    ley_rig *rig = &ley_view_options_of(screen->view)->rig;
    switch (event->type) {
    case SDL_QUIT:
        ley_quit_ask();
        return true;
    case SDL_MOUSEMOTION:
        if (event->motion.state & SDL_BUTTON_RMASK)
            orbit(rig, (float)event->motion.xrel * DEGREES_PER_PIXEL,
                  (float)event->motion.yrel * -DEGREES_PER_PIXEL, 0);
        return true;
    case SDL_MOUSEWHEEL:
        orbit(rig, 0, 0, (float)event->wheel.y);
        return true;
    case SDL_KEYDOWN:
        if (event->key.keysym.scancode == SDL_SCANCODE_RETURN && event->key.keysym.mod & KMOD_ALT) {
            if (!event->key.repeat)
                toggle_fullscreen(screen);
            return true;
        }
        return !event->key.repeat && take_key(screen, event->key.keysym.scancode);
    default:
        return false;
    }
}

bool ley_screen_poll(ley_screen *screen, SDL_Event *event)
{
    while (SDL_PollEvent(event))
        if (!take_event(screen, event))
            return true;
    return false;
}

/* 1, -1 or 0. */
static float held(SDL_Scancode plus, SDL_Scancode minus)
{
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    return (float)(down[plus] - down[minus]);
}

/* The keypad orbits, as in retail. A free camera flies by the movement keys. */
static void move_camera(ley_screen *screen, float seconds)
{
    ley_rig *rig = &ley_view_options_of(screen->view)->rig;
    float right = held(SDL_SCANCODE_KP_4, SDL_SCANCODE_KP_6),
          up = held(SDL_SCANCODE_KP_2, SDL_SCANCODE_KP_8);
    float zoom = held(SDL_SCANCODE_KP_MINUS, SDL_SCANCODE_KP_PLUS);
    if (rig->mode == LEY_RIG_FREE) {
        vec3s move =
            LEY_VEC3(held(SDL_SCANCODE_C, SDL_SCANCODE_Z), held(SDL_SCANCODE_W, SDL_SCANCODE_X), 0);
        if (move.x || move.y)
            ley_view_fly(screen->view,
                         glms_vec3_scale(move, FLY_SPEED * seconds *
                                                   (SDL_GetModState() & KMOD_SHIFT ? 10.0f : 1)));
        right += held(SDL_SCANCODE_D, SDL_SCANCODE_A);
    }
    if (right || up || zoom)
        orbit(rig, right * ORBIT_SPEED * seconds, up * ORBIT_SPEED * seconds, zoom * 6 * seconds);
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

void ley_screen_draw(ley_screen *screen)
{
    double now = ley_clock_now(), elapsed = now - screen->drawn_at;
    screen->drawn_at = now;
    screen->frame_time += (elapsed - screen->frame_time) / 8;
    if (screen->shown) {
        SDL_GL_GetDrawableSize(screen->window, &screen->width, &screen->height);
        if (!screen->entry.open)
            move_camera(screen, (float)fmin(elapsed, 0.2));
    }

    ley_canvas_clear(screen->canvas);
    const ley_scene *scene =
        ley_view_compose(screen->view, screen->width, screen->height, screen->canvas);
    ley_speaker_play(screen->speaker, ley_view_soundscape(screen->view), (float)elapsed);
    ley_hud hud = {(float)screen->width, (float)screen->height, ley_view_game(screen->view),
                   &screen->entry,       screen->caption,       NULL};
    char figures[512];
    if (hud.game && ley_view_options_of(screen->view)->overlay) {
        describe(screen, hud.game, figures, sizeof figures);
        hud.figures = figures;
    }
    if (screen->bare)
        hud.game = NULL;
    ley_hud_draw(&hud, screen->canvas);

    screen->figures = ley_renderer_draw(screen->renderer, scene);
    if (screen->shown && !is_minimised(screen)) { /* some drivers wait for ever to show it then */
        ley_renderer_present(screen->renderer);
        SDL_GL_SwapWindow(screen->window);
    }
}

uint32_t ley_screen_pick(ley_screen *screen, int x, int y)
{
    const ley_scene *scene = ley_view_scene(screen->view);
    int width, height; /* a high-DPI window has more pixels than points */
    SDL_GetWindowSize(screen->window, &width, &height);
    if (!scene->camera.position.cell || x < 0 || y < 0 || x >= width || y >= height)
        return 0;
    return ley_renderer_ids(
        screen->renderer)[y * scene->height / height * scene->width + x * scene->width / width];
}

double ley_screen_period(const ley_screen *screen)
{
    return screen && screen->shown && !is_minimised(screen) ? 1.0 / 250 : 1.0 / 60;
}
