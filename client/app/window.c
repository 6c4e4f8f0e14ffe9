#include "window.h"

#include <leyline/os.h>

static bool start_video(bool shown, ley_error *error)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1"); /* sizes in points, as everywhere else */
    if (shown)
        ley_terminal_leave();
    else /* Windows has no offscreen driver, so there it is a hidden window */
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen,windows", SDL_HINT_OVERRIDE);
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

bool ley_window_open(ley_system_window *window, ley_error *error)
{
    window->density = 1;
    if (!start_video(window->shown, error))
        return false;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); /* the renderer has its own */
    /* The driver stays loaded, and SDL running, until the process ends: Mesa leaks if unloaded. */
    if (SDL_GL_LoadLibrary(NULL) == 0)
        window->handle =
            SDL_CreateWindow("Leyline", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                             window->width, window->height,
                             SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                 (window->shown ? 0 : SDL_WINDOW_HIDDEN));
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context)
        return ley_fail(error,
                        "OpenGL 3.3 is not available (%s); install your graphics driver or Mesa, "
                        "or use --headless",
                        SDL_GetError());
    return true;
}

void ley_window_close(ley_system_window *window)
{
    SDL_free(window->pasted);
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
}

void ley_window_measure(ley_system_window *window)
{
    if (!window->shown)
        return;
    int points;
    SDL_GetWindowSize(window->handle, &points, NULL);
    SDL_GL_GetDrawableSize(window->handle, &window->width, &window->height);
    window->width = SDL_max(window->width, 1);
    window->height = SDL_max(window->height, 1);
    window->density = (float)window->width / (float)SDL_max(points, 1);
}

bool ley_window_is(const ley_system_window *window, SDL_WindowFlags flag)
{
    return SDL_GetWindowFlags(window->handle) & flag;
}

/* Borderless, so the display keeps its mode. */
void ley_window_set_fullscreen(const ley_system_window *window, bool fullscreen)
{
    if (window->shown && SDL_SetWindowFullscreen(
                             window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0)
        ley_log("cannot %s fullscreen: %s", fullscreen ? "go" : "leave", SDL_GetError());
}

static const char *paste(void *context)
{
    ley_system_window *window = context;
    SDL_free(window->pasted);
    return window->pasted = SDL_GetClipboardText();
}

static void copy(void *context, const char *text)
{
    (void)context;
    SDL_SetClipboardText(text);
}

ley_clipboard ley_window_clipboard(ley_system_window *window)
{
    return (ley_clipboard){window, paste, copy};
}
