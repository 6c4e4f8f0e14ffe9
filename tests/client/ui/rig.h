/* Drives the interface as a player would, with no window, and takes its picture.
 *
 * A widget is named by its text, its value or "#ID" (its id or payload's, in hex), after "WINDOW/"
 * if need be: "Buy", "vendor/Buy", "packs/#80000012". One that is scrolled out of sight is scrolled
 * to. Every call draws the frames that it needs, and fails the test if it cannot do its job. */
#pragma once

#include "support.h"

#include <leyline/renderer.h>
#include <leyline/ui.h>

typedef struct {
    /* The caller's, to set at any time. All are optional. */
    const ley_game *game;
    ley_assets *assets;
    int width, height; /* pixels; 1280 by 720 */
    float scale;
    uint32_t under_mouse; /* the guid that a click or a drop on the world hits */
    void (*send)(void *context, const ley_command *command); /* to pass commands on */
    void *context;
    void (*draw)(void *rig); /* makes windows in place of the desk's */
    ley_front *front;        /* read when opening */

    ley_ui *ui;
    LEY_ARRAY(ley_command) sent; /* copied whole */
    char clipboard[256];

    ley_canvas *canvas;
    ley_renderer *renderer;
    ley_arena arena;
    double now;
} ley_ui_rig;

/* The rig must then stay where it is. */
void ley_ui_rig_open(ley_ui_rig *rig);
void ley_ui_rig_close(ley_ui_rig *rig);
void ley_ui_rig_frame(ley_ui_rig *rig);
void ley_ui_rig_show(ley_ui_rig *rig, const char *window);

/* NULL if nothing has that name. It lasts until the next frame. */
const ley_gui_item *ley_ui_rig_find(ley_ui_rig *rig, const char *widget);
/* Whether any widget's text or value contains these words. */
bool ley_ui_rig_reads(ley_ui_rig *rig, const char *words);

/* For these five, NULL is the world. */
void ley_ui_rig_hover(ley_ui_rig *rig, const char *widget);
void ley_ui_rig_click(ley_ui_rig *rig, const char *widget);
void ley_ui_rig_double_click(ley_ui_rig *rig, const char *widget);
void ley_ui_rig_right_click(ley_ui_rig *rig, const char *widget);
void ley_ui_rig_drag(ley_ui_rig *rig, const char *from, const char *to);
void ley_ui_rig_type(ley_ui_rig *rig, const char *text);
/* These two return whether the interface took it. */
bool ley_ui_rig_key(ley_ui_rig *rig, ley_gui_key key);
bool ley_ui_rig_feed(ley_ui_rig *rig, ley_gui_event event);
/* Presses and releases the key of the action with that name. */
void ley_ui_rig_act(ley_ui_rig *rig, const char *action);

/* The latest command of a kind to have been sent, or NULL. Set `sent.count` to 0 to forget them. */
const ley_command *ley_ui_rig_sent(const ley_ui_rig *rig, ley_command_kind kind);

/* Draws the last frame with OpenGL, which needs `assets`, for its picture to be read or saved. */
ley_renderer *ley_ui_rig_draw(ley_ui_rig *rig);
/* Fails if anything showing is clipped or overlaps, at 1280 by 720 or at twice that size and scale.
 * If LEY_PICTURES names a folder, saves both there as NAME.png and NAME-200.png; that needs
 * `assets`. */
void ley_ui_rig_check(ley_ui_rig *rig, const char *name);
