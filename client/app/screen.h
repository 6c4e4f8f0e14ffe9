/* The window, and everything that draws into it or listens to it. */
#pragma once

#include "keeper.h"
#include "options.h"
#include "profile.h"
#include "window.h"

#include <leyline/front.h>
#include <leyline/party.h>
#include <leyline/renderer.h>
#include <leyline/speaker.h>
#include <leyline/view.h>

typedef struct ley_screen {
    ley_system_window window;
    ley_profile profile;
    ley_front front;
    ley_ui *ui;
    bool is_live; /* someone is watching in real time, so a prompt frame beats a whole one */
    void *(*find_function)(const char *name); /* of OpenGL */
    int applied[LEY_SETTING_COUNT];           /* the settings, as last acted on */

    /* These are made anew for each set of DATs. */
    ley_assets *assets;
    ley_view *view;
    ley_renderer *renderer; /* and this for each change of quality, which only a player makes */
    ley_speaker *speaker;   /* NULL: silent */
    ley_canvas *canvas;

    /* The caller's to set. All are optional, and borrowed. */
    ley_session *session; /* takes the interface's commands */
    ley_keeper *keeper;
    const char *caption;
    bool bare; /* the interface is not shown the game */

    /* events.c */
    bool drops_text; /* the last key pressed did an action, so it types nothing */
    int keys_wait;   /* frames */
    bool is_looking; /* the right button went down on the world, and still is */
    /* look.c */
    int turning; /* which way mouse-look is holding the character's turn: -1, 0 or 1 */

    ley_error notice; /* replaces the caption for a moment */
    double notice_ends;
    ley_rect world;              /* the pixels in which the renderer's last frame shows any */
    ley_frame_figures figures;   /* of the last frame */
    double drawn_at, frame_time; /* seconds; the second is smoothed */
} ley_screen;

ley_screen *ley_screen_open(const ley_options *options, ley_assets *assets, ley_error *error);
void ley_screen_close(ley_screen *screen);
/* Changes to another world's DATs, with a view that follows nobody. On failure nothing changes. */
bool ley_screen_set_assets(ley_screen *screen, ley_assets *assets, ley_error *error);

/* Draws the game that the view follows. */
void ley_screen_draw(ley_screen *screen);
/* Shows the interface that game without drawing it, as it must be before a key can act. */
void ley_screen_brief(ley_screen *screen);
/* The least time that a frame should take, so that a loop with no vertical sync does not spin. */
double ley_screen_period(const ley_screen *screen);

/* events.c */

/* Gives the waiting events to the interface, the bindings and the camera. It returns early with
 * each key that went down and was not typing; call it until it is false. */
bool ley_screen_poll(ley_screen *screen, SDL_KeyboardEvent *pressed);
/* Presses or releases the key of the action with that name. False if it has none. */
bool ley_screen_press(ley_screen *screen, const char *action, bool down);
/* Releases every key, while the commands for that still reach whoever they were held for. */
void ley_screen_let_go(ley_screen *screen);
ley_key_speller ley_spell_key;

/* look.c */

/* By the mouse's points, and the wheel's notches. */
void ley_look_around(ley_screen *screen, float right, float down, float closer);
/* By the keys that are held. */
void ley_look_step(ley_screen *screen, float seconds);
void ley_look_reset(ley_screen *screen);
/* Stops turning the character after the camera. */
void ley_look_stop_steering(ley_screen *screen);
