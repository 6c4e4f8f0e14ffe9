/* What goes inside a window. Each widget takes the next place in the current area, top to bottom,
 * and is given its text and then any of ley_widget's other fields by name:
 *
 *     ley_gui_heading(gui, "Price");
 *     ley_gui_pair(gui, "Value", .value = ley_gui_format(gui, "%u pyreals", price));
 *     ley_gui_columns(gui, 0, 80);
 *     ley_gui_label(gui, name, .colour = LEY_INK_GOLD);
 *     if (ley_gui_button(gui, "Buy", .disabled = price > purse, .tip = "Pay for it"))
 *         buy();
 *
 * Text is UTF-8, is borrowed only for the call, and is never a format or markup. What does not fit
 * on its line ends in an ellipsis, and is whole in a tooltip. */
#pragma once

#include <leyline/gui.h>
#include <leyline/text.h>
#include <leyline/theme.h>

/* Something that can be dragged. */
typedef struct {
    uint32_t kind; /* one bit, of the caller's choosing; 0: nothing */
    uint32_t id;
    uint32_t from, index; /* where it came from, in the caller's terms */
} ley_payload;

typedef enum { LEY_LEFT = 1, LEY_CENTRE, LEY_RIGHT, LEY_TOP, LEY_BOTTOM } ley_side;

/* For every field 0 is the default. A widget ignores those that it has no use for. */
typedef struct {
    const char *text;  /* also how a test finds it, so give one even where it does not show */
    const char *value; /* at the right of a pair, row, meter or slider; in the corner of a slot */
    const char *tip;
    const char *hint;   /* shown dimly in an empty field or slot; under a row's text */
    const char *symbol; /* shown on a button in place of its text */
    ley_colour colour, value_colour;
    ley_side align;
    float size;   /* of the text */
    float height; /* of the widget; LEY_REST for all that is left */
    bool title;   /* in the font of titles */
    bool disabled, selected;
    bool primary;  /* a button that stands out */
    bool password; /* a field that shows dots, and cannot be copied from */
    bool lines;    /* a field of many lines, in which Enter makes another */
    uint32_t id;   /* needed if its text changes during a click, or two fields share a text */
    ley_icon_layers icon;
    uint32_t count;   /* shown on a slot, if above 1 */
    ley_payload drag; /* what dragging it carries */
    uint32_t accepts; /* the kinds of payload that can be dropped on it */
} ley_widget;

#define LEY_WIDGET(...) (&(ley_widget){.text = __VA_ARGS__})
#define LEY_REST (-1.0f)

/* What the player did to a widget. */
typedef struct {
    uint32_t id;
    ley_rect rect;
    bool hovered;
    bool held;           /* the left button went down on it, and still is */
    bool clicked;        /* and came up on it, with no drag between */
    bool double_clicked; /* comes with the second `clicked` */
    bool twice;          /* so does this, even if the first was on another widget */
    bool right_clicked;
    bool shift, ctrl;
    ley_point mouse;
    ley_point moved;                /* while held: since the last frame */
    float wheel;                    /* notches, for ley_gui_area only */
    ley_payload dropped;            /* its kind is 0 if nothing was */
    bool focused, changed, entered; /* a field has the keyboard; was edited; was given Enter */
    ley_gui_key key; /* what a field of one line had no use for: Up, Down, a page or Escape */
} ley_touch;

/* Layout. Every `begin` needs a ley_gui_end. */

/* The next widgets share one row, one to each width. Above 1 a width is points; up to 1 it is a
 * fraction of the row; those of 0 share what is left. A `begin` counts as one widget. */
#define ley_gui_columns(gui, ...)                                                                  \
    ley_gui_columns_of(gui, (float[]){__VA_ARGS__}, sizeof((float[]){__VA_ARGS__}) / sizeof(float))
void ley_gui_columns_of(ley_gui *gui, const float *widths, size_t count);
/* Takes the next place, to draw in or to leave empty. */
ley_rect ley_gui_next(ley_gui *gui, float height);
/* What the current area has left. */
ley_rect ley_gui_room(const ley_gui *gui);
/* Cuts a strip from one side of what is left, and lays out inside it: a sidebar, or the buttons
 * under a list. `size` is points, or up to 1 a fraction. LEY_CENTRE takes all that is left, and
 * lays out in a column of that width. */
void ley_gui_begin_side(ley_gui *gui, ley_side side, float size);
/* Lays out inside any rect, taking no room. */
void ley_gui_begin_at(ley_gui *gui, ley_rect rect);
/* Each takes the next place, of a height or LEY_REST. A panel is sunken, with a margin. */
void ley_gui_begin_group(ley_gui *gui, float height);
void ley_gui_begin_panel(ley_gui *gui, float height);
/* A sunken area that scrolls. Its position is kept under `name`. A log stays at its end. */
void ley_gui_begin_scroll(ley_gui *gui, const char *name, float height);
void ley_gui_begin_log(ley_gui *gui, const char *name, float height);
/* The widgets inside fill rows of as many cells as fit. Returns how many that is. */
size_t ley_gui_begin_grid(ley_gui *gui, float cell_width, float cell_height);
void ley_gui_end(ley_gui *gui);
/* Scrolls the current area so that a widget in it shows. */
void ley_gui_reveal(ley_gui *gui, ley_rect rect);

/* Text */

/* Memory that lasts until the windows are next made. */
ley_arena *ley_gui_arena(ley_gui *gui);
/* printf, lasting as long. */
const char *ley_gui_format(ley_gui *gui, const char *format, ...) LEY_PRINTF(2);
/* "1,234,567", lasting as long. */
const char *ley_gui_number(ley_gui *gui, int64_t number);
/* "4:05" or "1:04:05". */
const char *ley_gui_duration(ley_gui *gui, int seconds);
/* The game's text as UTF-8. */
char *ley_gui_text(ley_gui *gui, ley_text text);

#define ley_gui_label(gui, ...) ley_gui_label_of(gui, LEY_WIDGET(__VA_ARGS__))
#define ley_gui_heading(gui, ...) ley_gui_heading_of(gui, LEY_WIDGET(__VA_ARGS__))
#define ley_gui_pair(gui, ...) ley_gui_pair_of(gui, LEY_WIDGET(__VA_ARGS__))
#define ley_gui_paragraph(gui, ...) ley_gui_paragraph_of(gui, LEY_WIDGET(__VA_ARGS__))
void ley_gui_label_of(ley_gui *gui, const ley_widget *widget);
void ley_gui_heading_of(ley_gui *gui, const ley_widget *widget);
void ley_gui_pair_of(ley_gui *gui, const ley_widget *widget);
/* Wraps, and breaks at each newline. */
ley_touch ley_gui_paragraph_of(ley_gui *gui, const ley_widget *widget);
void ley_gui_rule(ley_gui *gui);

/* Controls. Each is true when clicked, or when it has changed what it points to. A choice, slider,
 * stepper or field does not show its text: put a label in the column beside it. */

#define ley_gui_button(gui, ...) ley_gui_button_of(gui, LEY_WIDGET(__VA_ARGS__))
#define ley_gui_checkbox(gui, on, ...) ley_gui_checkbox_of(gui, on, LEY_WIDGET(__VA_ARGS__))
#define ley_gui_choice(gui, chosen, items, count, ...)                                             \
    ley_gui_choice_of(gui, chosen, items, count, LEY_WIDGET(__VA_ARGS__))
#define ley_gui_slider(gui, value, least, most, ...)                                               \
    ley_gui_slider_of(gui, value, least, most, LEY_WIDGET(__VA_ARGS__))
#define ley_gui_stepper(gui, value, least, most, ...)                                              \
    ley_gui_stepper_of(gui, value, least, most, LEY_WIDGET(__VA_ARGS__))
#define ley_gui_meter(gui, fraction, ...) ley_gui_meter_of(gui, fraction, LEY_WIDGET(__VA_ARGS__))
bool ley_gui_button_of(ley_gui *gui, const ley_widget *widget);
bool ley_gui_checkbox_of(ley_gui *gui, bool *on, const ley_widget *widget);
bool ley_gui_choice_of(ley_gui *gui, size_t *chosen, const char *const *items, size_t count,
                       const ley_widget *widget);
bool ley_gui_slider_of(ley_gui *gui, float *value, float least, float most,
                       const ley_widget *widget);
/* A number that can be typed, between the buttons "−" and "+", which with Shift step by ten. */
bool ley_gui_stepper_of(ley_gui *gui, int *value, int least, int most, const ley_widget *widget);
/* `colour` is the bar's. */
ley_touch ley_gui_meter_of(ley_gui *gui, float fraction, const ley_widget *widget);
bool ley_gui_tabs(ley_gui *gui, size_t *chosen, const char *const *items, size_t count);

/* Edits the terminated UTF-8 in `buffer`, which the caller may also change at any time. Tab goes to
 * the window's next field. Escape, a click elsewhere, or Enter in a field of one line lets go. */
#define ley_gui_field(gui, buffer, size, ...)                                                      \
    ley_gui_field_of(gui, buffer, size, LEY_WIDGET(__VA_ARGS__))
ley_touch ley_gui_field_of(ley_gui *gui, char *buffer, size_t size, const ley_widget *widget);
/* Gives the keyboard, from this moment, to the next field drawn with that text. NULL lets go. */
void ley_gui_focus(ley_gui *gui, const char *text);

/* Things to select, drag and drop on */

#define ley_gui_row(gui, ...) ley_gui_row_of(gui, LEY_WIDGET(__VA_ARGS__))
#define ley_gui_slot(gui, ...) ley_gui_slot_of(gui, LEY_WIDGET(__VA_ARGS__))
#define ley_gui_area(gui, rect, ...) ley_gui_area_of(gui, rect, LEY_WIDGET(__VA_ARGS__))
/* A list's row: its icon if any, text, hint and value. */
ley_touch ley_gui_row_of(ley_gui *gui, const ley_widget *widget);
/* A square with an icon. Its text is its tooltip's first line, and `colour` rings it. */
ley_touch ley_gui_slot_of(ley_gui *gui, const ley_widget *widget);
/* Draws nothing and takes no room: for what the caller draws. Areas may overlap. */
ley_touch ley_gui_area_of(ley_gui *gui, ley_rect rect, const ley_widget *widget);
/* What was dropped anywhere in the current area that no widget so far has taken. Call it last. */
ley_payload ley_gui_drop(ley_gui *gui, uint32_t accepts);
/* What is being dragged. Its kind is 0 if nothing is. */
ley_payload ley_gui_dragging(const ley_gui *gui);
/* Clicks and drops that landed on no window. */
ley_touch ley_gui_outside(const ley_gui *gui);

/* Shows a figure in the next place. Dragging across it changes its `turn`. */
#define ley_gui_figure(gui, figure, ...) ley_gui_figure_of(gui, figure, LEY_WIDGET(__VA_ARGS__))
ley_touch ley_gui_figure_of(ley_gui *gui, ley_figure *figure, const ley_widget *widget);

/* Pop-ups. Call each every frame. */

/* The menu that a right click on a widget opens. Returns the index of the item chosen, or -1. NULL
 * items are left out. */
int ley_gui_menu(ley_gui *gui, ley_touch owner, const char *const *items, size_t count);

typedef enum { LEY_UNANSWERED, LEY_ANSWER_YES, LEY_ANSWER_NO } ley_answer;

/* A modal question, for as long as it is called. `no` may be NULL. Escape answers no. */
ley_answer ley_gui_ask(ley_gui *gui, const char *title, const char *question, const char *yes,
                       const char *no);

/* Drawing by hand */

/* Its brush is set to draw in points, inside the current area of the current window. */
ley_canvas *ley_gui_canvas(const ley_gui *gui);
/* One outlined line of text, centred on a point. It takes no room. */
#define ley_gui_stamp(gui, at, ...) ley_gui_stamp_of(gui, at, LEY_WIDGET(__VA_ARGS__))
void ley_gui_stamp_of(ley_gui *gui, ley_point at, const ley_widget *widget);
