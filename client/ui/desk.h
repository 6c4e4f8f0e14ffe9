/* What a family of windows gives to the desk, and may ask of it. See docs/interface.md. */
#pragma once

#include <leyline/preferences.h>
#include <leyline/ui.h>
#include <leyline/widgets.h>

/* The default places, which do not overlap on a screen of 1280 by 720:
 *
 *     VITALS       TARGET   ENCHANTMENTS   RADAR
 *     LEFT         CENTRE                  SIDE
 *     CHAT         COMBAT
 *                  SHORTCUTS               MENU
 *
 * SIDE is for what the player opens (packs, skills, spells), LEFT for what the game opens (a
 * vendor, a corpse, a trade), and CENTRE for what is read beside either (an appraisal, a book).
 * Opening a window closes one that the player opened and whose place it takes.
 *
 * On the smallest screen, 960 by 540, a place is three quarters as wide and a tall one is 180 less
 * tall, down to the window's least size. One that has no least width or height keeps it. */
// clang-format off
#define LEY_PLACE_VITALS       {LEY_TOP_LEFT,         8,    8, 280,  76}
#define LEY_PLACE_TARGET       {LEY_TOP_CENTRE,       0,    8, 280,  76}
#define LEY_PLACE_ENCHANTMENTS {LEY_TOP_RIGHT,     -186,    8, 300,  76}
#define LEY_PLACE_RADAR        {LEY_TOP_RIGHT,       -8,    8, 170, 186}
#define LEY_PLACE_LEFT         {LEY_TOP_LEFT,         8,   90, 420, 420}
#define LEY_PLACE_CENTRE       {LEY_TOP_CENTRE,      20,   90, 380, 420}
#define LEY_PLACE_SIDE         {LEY_BOTTOM_RIGHT,    -8,  -48, 380, 472}
#define LEY_PLACE_CHAT         {LEY_BOTTOM_LEFT,      8,   -8, 420, 196}
#define LEY_PLACE_COMBAT       {LEY_BOTTOM_CENTRE,   20,  -58, 448, 104}
#define LEY_PLACE_SHORTCUTS    {LEY_BOTTOM_CENTRE,   20,   -8, 448,  44}
#define LEY_PLACE_MENU         {LEY_BOTTOM_RIGHT,    -8,   -8, 380,  34}
#define LEY_PLACE_WIDE         {LEY_MIDDLE,         -64,  -60, 620, 420} /* over LEFT and CENTRE */
#define LEY_PLACE_DIALOG       {LEY_MIDDLE,           0,  -40, 360,   0} /* for a modal window */
// clang-format on

/* A payload's `kind`, and what its `id` then is. */
enum {
    LEY_DRAG_ITEM = 1 << 0,     /* a guid: something carried, or in an open container */
    LEY_DRAG_SPELL = 1 << 1,    /* a spell; `from` is 0 for the book, else its bar plus 1 */
    LEY_DRAG_SHORTCUT = 1 << 2, /* a guid, from the shortcut bar's slot `index` */
    LEY_DRAG_WARE = 1 << 3,     /* a guid that a vendor sells */
    LEY_DRAG_LISTED = 1 << 4,   /* a guid in a list to sell, salvage or trade: never to drop */
};

/* How each vital is shown, by its id. */
extern const struct ley_vital_look {
    const char *name;
    ley_colour colour;
} ley_vital_looks[LEY_VITALS];

/* What every hook is given. */
typedef struct {
    ley_ui *ui; /* for ley_ui_show and the like */
    ley_gui *gui;
    const ley_game *game; /* NULL only for a window or an action that works `anywhere` */
    ley_game_status status;
    ley_assets *assets;
    ley_front *front; /* may be NULL */
    double now;       /* seconds, for animating */
} ley_desk;

typedef struct {
    ley_gui_window_desc gui; /* its name, title, kind, place and least size */
    const char *key;         /* the default one to open and close it, as in ley_ui_action */
    const char *symbol; /* puts it on the menu bar: one character of DejaVu Sans, such as ⚔ */
    const char *opener; /* with no key of its own: the action whose key the menu bar names */
    bool anywhere;      /* it shows outside the world too, even with no game */
    /* Zeroed memory for its hooks; zeroed again for each character, unless it shows `anywhere`. */
    size_t state_size;
    /* With this, it shows exactly while this is true. Without, a framed or modal window shows once
     * opened, and any other until closed. */
    bool (*wanted)(ley_desk *desk, void *state);
    void (*draw)(ley_desk *desk, void *state);
    /* These are optional. */
    const char *(*title)(ley_desk *desk, void *state); /* in place of the fixed one */
    void (*closed)(ley_desk *desk, void *state);       /* by the player; must end `wanted` */
    void (*free)(void *state);                         /* what the state owns */
} ley_desk_window;

typedef struct {
    const char *name, *label, *key; /* as in ley_ui_action */
    void (*down)(ley_desk *desk, int argument);
    void (*up)(ley_desk *desk, int argument); /* optional */
    int argument;                             /* so that nine shortcuts can share a function */
    bool anywhere;                            /* it works outside the world too */
} ley_desk_action;

typedef struct {
    const char *label;                     /* heads its keys in the options */
    const ley_desk_window *const *windows; /* optional; ends with NULL */
    const ley_desk_action *actions;
    size_t action_count;
    /* These are optional, and are called only in the world. Families are offered a click (left,
     * double or right) or a drop in turn, until one returns true. `guid` is what was hit, or 0. */
    bool (*world_click)(ley_desk *desk, uint32_t guid, const ley_touch *touch);
    bool (*world_drop)(ley_desk *desk, uint32_t guid, ley_payload payload);
} ley_desk_family;

extern const ley_desk_family ley_front_windows, ley_lobby_windows, ley_sheet_windows,
    ley_things_windows, ley_combat_windows, ley_talk_windows, ley_society_windows,
    ley_pastimes_windows;

void ley_desk_send(ley_desk *desk, ley_command command);
/* Asks first, and sends only on `yes`. Everything is copied. */
void ley_desk_confirm(ley_desk *desk, const char *question, const char *yes, ley_command command);
/* A checkbox for one of the character's options. `brief` stands for its label, unless NULL. */
void ley_desk_option(ley_desk *desk, ley_option option, const char *brief);
/* For a tooltip: the words, and the key that does the action of that name if there is one. */
const char *ley_desk_with_key(ley_desk *desk, const char *words, const char *action);
/* A window's state, for an action or another window of its family. */
void *ley_desk_state(ley_desk *desk, const ley_desk_window *window);
/* A number that lasts between runs, as places do. It is 0 at first. */
uint32_t *ley_desk_kept(ley_desk *desk, const char *name);
