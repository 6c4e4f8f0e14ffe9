/* The window, or its offscreen stand-in, and everything that draws into it. */
#pragma once

#include "options.h"

#include <leyline/renderer.h>
#include <leyline/speaker.h>
#include <leyline/ui.h>
#include <leyline/view.h>

#include <SDL.h>

typedef struct ley_screen {
    SDL_Window *window;
    SDL_GLContext context;
    bool shown;
    bool bare;         /* no chat or banners, which would cover much of a small picture */
    int width, height; /* pixels */
    ley_renderer *renderer;
    ley_speaker *speaker; /* NULL: silent */
    ley_canvas *canvas;
    ley_view *view;
    ley_chat_entry entry;
    const char *caption; /* optional; borrowed */

    ley_frame_figures figures;   /* of the last frame */
    double drawn_at, frame_time; /* seconds; the second is smoothed */
} ley_screen;

ley_screen *ley_screen_open(const ley_options *options, ley_assets *assets, ley_error *error);
void ley_screen_close(ley_screen *screen);

/* Handles the window, the camera and the overlay, and returns each other event. */
bool ley_screen_poll(ley_screen *screen, SDL_Event *event);
/* Draws the game that the view follows. */
void ley_screen_draw(ley_screen *screen);
/* The guid of what the last frame shows at a point in the window, or 0. */
uint32_t ley_screen_pick(ley_screen *screen, int x, int y);
/* The least time that a frame should take, so that a loop with no vertical sync does not spin. */
double ley_screen_period(const ley_screen *screen);
