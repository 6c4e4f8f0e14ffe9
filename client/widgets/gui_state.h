/* What the widgets' files share. A frame is one or more passes, each of which makes every window
 * and is given at most one click or key. */
#pragma once

#include <leyline/map.h>
#include <leyline/text.h>
#include <leyline/widgets.h>

enum { LEY_MOST_COLUMNS = 16, LEY_DEEPEST_AREA = 32 };
enum { LEY_LAYER_DESK = 1, LEY_LAYER_WINDOWS, LEY_LAYER_TIP = UINT8_MAX };

/* A window on a higher tier is always in front. */
typedef enum {
    LEY_TIER_SCREEN,
    LEY_TIER_HUD,
    LEY_TIER_FRAMED,
    LEY_TIER_MODAL,
    LEY_TIER_POPUP
} ley_tier;

/* What is kept of a window between frames. */
typedef struct {
    const char *name;
    uint32_t id;
    ley_gui_window_desc desc; /* only while it is being made */
    ley_tier tier;
    uint32_t raised;      /* within a tier, the highest is in front */
    bool showing, showed; /* in this pass, and in the last */
    bool closing;
    bool placed; /* by the player, at `place` */
    ley_window_place place;
    ley_rect rect;
    uint32_t unnamed; /* areas begun in this pass that are known only by their order */
} ley_pane;

/* What is kept of an area. */
typedef struct {
    float height;  /* of its contents */
    float offset;  /* how far it is scrolled */
    bool left_end; /* a log: the player has scrolled back */
} ley_extent;

typedef enum { LEY_AREA_PLAIN, LEY_AREA_GRID, LEY_AREA_SCROLL, LEY_AREA_LOG } ley_area_kind;

typedef struct {
    ley_area_kind kind;
    ley_pane *pane;
    ley_rect rect;   /* as it shows, with any margin and scroll bar */
    ley_rect bounds; /* what its widgets must stay inside */
    ley_rect room;
    float top, reach; /* where its contents begin, and the lowest that they come */
    float margin;
    ley_extent *extent; /* optional */
    uint32_t id;
    ley_rect cells[LEY_MOST_COLUMNS]; /* of the row of columns. A grid has one: its first */
    size_t cell_count, cells_used;    /* a grid's count is of one row, and its use of all */
    float row_height;
    ley_brush outer_brush;
} ley_area;

/* Somewhere that takes the mouse. */
typedef struct {
    ley_pane *pane;
    ley_rect rect;
    uint8_t layer;
    bool is_field;
} ley_patch;

typedef struct {
    ley_point at, moved;
    float wheel;
    ley_pane *over;
    bool on_nothing; /* on no window, and no modal one is waiting */
    /* The press that is under way. */
    uint32_t holder; /* the widget that it began on */
    ley_gui_event press;
    const ley_pane *pressed_over;
    bool down, strayed; /* it has gone too far to be a click on the world, or has begun a drag */
    ley_rect grabbed;   /* where what it is moving was */
    uint32_t last_clicked;
} ley_mouse;

typedef struct {
    ley_payload payload; /* of the widget that is held; it is dragged once the mouse strays */
    ley_icon_layers icon;
    char text[64];
    bool taken;
} ley_drag;

typedef struct {
    uint32_t field; /* that has the keyboard */
    const ley_pane *pane;
    uint32_t name, content; /* digests of its text, and of its buffer as last seen */
    ley_point scroll;
    double touched_at;
    bool seen;          /* in this pass */
    bool left;          /* a click has let go of it, unless that was on the field */
    uint32_t wanted;    /* the `name` that is to have it */
    bool wanted_lately; /* since the last pass ended */
    uint32_t next;      /* the field that Tab has passed it to */
    bool clicked;       /* a press on a field is waiting, so the keys behind it are typing */
    int tab;            /* 1 or -1: it is to pass to the next field or to the one before */
    LEY_ARRAY(uint32_t) neighbours; /* the fields of its window, in this pass */
    char number[16];                /* the text of a stepper that has it */
} ley_focus;

struct ley_gui {
    ley_gui_desc desc;
    ley_gui_frame frame;
    ley_rect screen;
    ley_arena lasting, scratch; /* until the end, and until the next pass */

    LEY_ARRAY(ley_gui_event) waiting;
    int buttons;       /* held, as of the last event fed: 1 for the left, 2 for the right */
    bool owns_buttons; /* they went down on the interface */
    ley_point fed_at;
    bool spent_key; /* the last was the game's, and so is the text that it makes */

    ley_gui_event event; /* this pass's; a move if it has none */
    bool unsettled;      /* something was drawn by a measure that has since changed */
    ley_mouse mouse;
    ley_drag drag;
    ley_focus focus;
    struct ley_editor *editor;
    ley_touch outside;

    LEY_ARRAY(ley_pane *) panes;
    uint32_t raisings;
    ley_map extents;
    LEY_ARRAY(ley_patch) patches;
    ley_area areas[LEY_DEEPEST_AREA];
    size_t depth;

    struct {
        uint32_t owner;
        ley_point at;
        bool seen;
    } popup;
    struct {
        uint32_t offerer, owner; /* in this pass, and `since` some time */
        double since;
        const char *title, *text; /* either may be NULL; both are if there is none in this pass */
    } tip;

    bool touched; /* the widget being made answers to the mouse */
    LEY_ARRAY(ley_gui_item) items;
    LEY_ARRAY(ley_patch) footprints; /* of the items that may not overlap, by the same index */
    LEY_ARRAY(const char *) faults;
};

/* gui.c */

uint32_t ley_gui_digest(uint32_t seed, const char *text, uint32_t number);

typedef enum {
    LEY_FIT_WHOLE,
    LEY_FIT_SHORTENED, /* it gets a tooltip */
    LEY_FIT_FAULTY,    /* and is a control, whose label should have fitted */
    LEY_FIT_LOOSE,     /* it takes no room, and may overlap */
} ley_fit;

/* Every widget ends with this, for its tooltip and the audit. */
void ley_gui_note(ley_gui *gui, ley_rect rect, const ley_widget *widget, ley_fit fit);
void ley_gui_offer_tip(ley_gui *gui, ley_rect rect, const char *title, const char *text);
/* Audits that a rect is inside the current area. */
void ley_gui_check_bounds(ley_gui *gui, ley_rect rect, const char *what);

/* touch.c */

/* Takes what is waiting, up to one click or key. False if there was none. */
bool ley_gui_take_input(ley_gui *gui);
void ley_gui_finish_input(ley_gui *gui);
void ley_gui_add_patch(ley_gui *gui, ley_rect rect, bool is_field);
/* Whether the mouse is on the part of a rect that shows, with nothing in the way. */
bool ley_gui_is_under_mouse(const ley_gui *gui, ley_rect rect);
/* Known by its place and name, so that a click is lost if the list under it shifts. */
uint32_t ley_gui_id(const ley_gui *gui, ley_rect rect, const ley_widget *widget);
ley_touch ley_gui_touch_as(ley_gui *gui, uint32_t id, ley_rect rect, const ley_widget *widget);
ley_touch ley_gui_touch(ley_gui *gui, ley_rect rect, const ley_widget *widget);
/* Whether a widget that accepts these kinds would take what is being dragged. */
bool ley_gui_would_take(const ley_gui *gui, uint32_t accepts);
/* True once for this pass's key, if it is that one. */
bool ley_gui_take_key(ley_gui *gui, ley_gui_key key);

/* layout.c */

static inline ley_area *ley_gui_top(ley_gui *gui)
{
    return &gui->areas[gui->depth - 1];
}

ley_area *ley_gui_push(ley_gui *gui, ley_rect rect, float margin);
void ley_gui_push_scroll(ley_gui *gui, ley_rect rect, float margin, uint32_t id,
                         ley_area_kind kind);
ley_extent *ley_gui_extent(ley_gui *gui, uint32_t id);
/* The width of the next place. */
float ley_gui_next_width(ley_gui *gui);
/* The next place, as tall as the widget asks or else `usual`. */
ley_rect ley_gui_place(ley_gui *gui, const ley_widget *widget, float usual);
/* Cuts a strip from a rect, which keeps the rest. */
ley_rect ley_rect_cut(ley_rect *rect, ley_side side, float size);

/* places.c */

ley_pane *ley_gui_pane(ley_gui *gui, const char *name);
ley_rect ley_gui_keep_on_screen(const ley_gui *gui, ley_rect rect);
ley_rect ley_pane_locate(ley_gui *gui, const ley_pane *pane);
void ley_pane_put(const ley_gui *gui, ley_pane *pane, ley_rect rect);
bool ley_pane_is_behind(const ley_pane *a, const ley_pane *b);
/* The foremost that showed in the last pass on a tier, or NULL. */
ley_pane *ley_gui_foremost(const ley_gui *gui, ley_tier tier);

/* windows.c: a plate over everything else, whose contents scroll. End it as a window. */

void ley_gui_begin_popup(ley_gui *gui, const char *name, ley_rect rect);

/* popups.c */

void ley_gui_draw_tip(ley_gui *gui);

/* items.c */

void ley_gui_draw_drag(ley_gui *gui);

/* field.c */

void ley_gui_finish_focus(ley_gui *gui);
/* The id that a field would have here. */
uint32_t ley_gui_field_id(ley_gui *gui, const ley_widget *widget);
