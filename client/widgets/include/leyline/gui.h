/* An immediate-mode interface that knows nothing of the game or of SDL: its life, its input and its
 * windows. What goes inside a window is in widgets.h. Events are in pixels, all else in points. */
#pragma once

#include <leyline/canvas.h>

#define LEY_SMALLEST_SCALE 0.75f
#define LEY_LARGEST_SCALE 3.0f

typedef struct {
    void *context;
    const char *(*get)(void *context); /* UTF-8, lasting until the next call; or NULL */
    void (*set)(void *context, const char *text);
} ley_clipboard;

typedef struct {
    ley_clipboard clipboard; /* optional */
    bool audit;              /* keep the lists of ley_gui_audit */
} ley_gui_desc;

typedef struct ley_gui ley_gui;

ley_gui *ley_gui_create(const ley_gui_desc *desc);
void ley_gui_destroy(ley_gui *gui);

/* Input */

typedef enum {
    LEY_KEY_OTHER,
    LEY_KEY_LEFT,
    LEY_KEY_RIGHT,
    LEY_KEY_UP,
    LEY_KEY_DOWN,
    LEY_KEY_HOME,
    LEY_KEY_END,
    LEY_KEY_PAGE_UP,
    LEY_KEY_PAGE_DOWN,
    LEY_KEY_BACKSPACE,
    LEY_KEY_DELETE,
    LEY_KEY_ENTER,
    LEY_KEY_ESCAPE,
    LEY_KEY_TAB,
    LEY_KEY_A, /* these five matter with Ctrl */
    LEY_KEY_C,
    LEY_KEY_V,
    LEY_KEY_X,
    LEY_KEY_Z,
} ley_gui_key;

typedef enum {
    LEY_GUI_MOVE,    /* to `at` */
    LEY_GUI_PRESS,   /* a mouse button, `at` */
    LEY_GUI_RELEASE, /* the same */
    LEY_GUI_WHEEL,   /* `wheel` notches away from the user */
    LEY_GUI_KEY,     /* `key` went down, or repeats */
    LEY_GUI_TEXT,    /* `text` was typed */
} ley_gui_event_kind;

typedef struct {
    ley_gui_event_kind kind;
    ley_point at; /* pixels */
    bool right;   /* the button; otherwise it is the left */
    bool twice;   /* the second press of a double click */
    float wheel;
    ley_gui_key key;
    bool shift, ctrl;
    char text[32]; /* UTF-8, terminated */
} ley_gui_event;

/* Give it every event. True if that one was the interface's, and so is not the game's or the
 * camera's: any key while typing, Escape if it cancels something, the mouse over a window. */
bool ley_gui_feed(ley_gui *gui, const ley_gui_event *event);
bool ley_gui_has_mouse(const ley_gui *gui);
bool ley_gui_has_keyboard(const ley_gui *gui);

/* A frame */

typedef struct {
    ley_canvas *canvas;
    ley_assets *assets;  /* optional: for icons */
    float width, height; /* pixels */
    /* Pixels a point; 0 is 1. It gives way to keep the screen at least 960 by 540 points. */
    float scale;
    double now;  /* seconds on any clock */
    bool locked; /* the mouse neither moves nor resizes a window */
} ley_gui_frame;

/* Calls `draw` to make every window: once, or again while clicks and keys are waiting, so that each
 * meets the interface as the one before left it. Only the last is kept on the canvas. */
void ley_gui_run(ley_gui *gui, const ley_gui_frame *frame, void (*draw)(void *), void *context);

/* Windows */

typedef enum {
    LEY_TOP_LEFT,
    LEY_TOP_CENTRE,
    LEY_TOP_RIGHT,
    LEY_MIDDLE_LEFT,
    LEY_MIDDLE,
    LEY_MIDDLE_RIGHT,
    LEY_BOTTOM_LEFT,
    LEY_BOTTOM_CENTRE,
    LEY_BOTTOM_RIGHT,
    LEY_ANCHORS,
} ley_anchor;

/* The window's anchor lies `x` right of and `y` below the same anchor of the screen. */
typedef struct {
    ley_anchor anchor;
    float x, y, width, height;
} ley_window_place;

typedef enum {
    LEY_WINDOW_FRAMED, /* has a title and a close button; scrolls if its contents are too tall */
    LEY_WINDOW_HUD,    /* a translucent plate, under the framed ones, moved by any bare part */
    LEY_WINDOW_BARE,   /* the same with no plate or margin; only its widgets take the mouse */
    LEY_WINDOW_MODAL,  /* over all others, which wait; as tall as its contents */
    LEY_WINDOW_SCREEN, /* fills the screen, under all others; give it no place */
    LEY_WINDOW_VISTA,  /* the same, with the world for its backdrop */
} ley_window_kind;

typedef struct {
    const char *name; /* unique, and lasting as long as the interface */
    const char *title;
    ley_window_kind kind;
    /* Until the player moves it, on a screen of 1280 by 720. A smaller screen squeezes it. */
    ley_window_place place;
    float least_width, least_height; /* with either, the player can resize it */
} ley_gui_window_desc;

/* Windows may be begun inside one another. Ending one is false if the player asked to close it. */
void ley_gui_begin_window(ley_gui *gui, const ley_gui_window_desc *desc);
bool ley_gui_end_window(ley_gui *gui);
/* Where a window is, or was when last shown. Empty if it never was. */
ley_rect ley_gui_window_rect(const ley_gui *gui, const char *name);
/* Brings the window being made in front of others of its kind. */
void ley_gui_raise(ley_gui *gui);
/* The name of the foremost framed window, or NULL. */
const char *ley_gui_front_window(const ley_gui *gui);

/* The next window that the player has moved or resized. Start `cursor` at 0. */
bool ley_gui_next_place(const ley_gui *gui, size_t *cursor, const char **name,
                        ley_window_place *place);
/* The name is copied. A place that makes no sense is ignored; one off the screen is brought on. */
void ley_gui_restore_place(ley_gui *gui, const char *name, ley_window_place place);
void ley_gui_reset_places(ley_gui *gui);

/* What the last frame showed, for tests */

typedef struct {
    const char *window, *text, *value; /* never NULL */
    uint32_t id;                       /* the widget's own, or else its payload's */
    ley_rect rect;                     /* pixels */
    ley_rect view;                     /* of the area that it scrolls in */
    bool touchable;                    /* it answers to the mouse */
    bool hidden;                       /* scrolled out of sight */
    bool disabled, selected;
    bool shortened; /* its text ends in an ellipsis, and is whole in a tooltip */
} ley_gui_item;

typedef struct {
    const ley_gui_item *items;
    size_t item_count;
    /* A sentence for each widget that was clipped or overlapped another, and each control whose
     * label did not fit. */
    const char *const *faults;
    size_t fault_count;
    const ley_rect *solids; /* pixels: all that keeps the mouse from the world */
    size_t solid_count;
} ley_gui_findings;

ley_gui_findings ley_gui_audit(ley_gui *gui);
