/* The system's window, or its offscreen stand-in, with an OpenGL context. */
#pragma once

#include <leyline/error.h>
#include <leyline/gui.h>

#include <SDL.h>

typedef struct {
    SDL_Window *handle;
    SDL_GLContext context;
    bool shown;
    int width, height; /* pixels */
    float density;     /* pixels to each of the system's points, in which the mouse moves */
    char *pasted;
} ley_system_window;

/* Set `shown`, `width` and `height` first. Close it even if this fails. */
bool ley_window_open(ley_system_window *window, ley_error *error);
void ley_window_close(ley_system_window *window);

/* Brings the size and density up to date. */
void ley_window_measure(ley_system_window *window);
bool ley_window_is(const ley_system_window *window, SDL_WindowFlags flag);
void ley_window_set_fullscreen(const ley_system_window *window, bool fullscreen);
ley_clipboard ley_window_clipboard(ley_system_window *window);
