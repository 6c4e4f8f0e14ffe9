/* Plays the whole program in a real window, with xdotool for a mouse and a keyboard. The program
 * runs on a thread of its own, and stands still after each frame while the test looks at it. */
#pragma once

#include "support.h"

#include <leyline/os.h>
#include <leyline/ui.h>

/* `arguments` follow the program's name, and end with NULL. Needs a display. */
void ley_hands_start(const char *const *arguments);
/* Lets it run to its end, which must have been asked for. Returns its exit status. */
int ley_hands_finish(void);

/* Lets it draw one more frame. False once it has been doing so since `since` for too long. */
bool ley_hands_frame(double since);
void ley_hands_give_up(const char *awaited);
#define LEY_HANDS_AWAIT(condition)                                                                 \
    for (double since_ = ley_clock_now(); !(condition);)                                           \
        if (!ley_hands_frame(since_))                                                              \
    ley_hands_give_up(#condition)

/* Of the last frame. */
const ley_ui_frame *ley_hands_seen(void);
ley_ui *ley_hands_ui(void);
/* The widget with that text in that window, or NULL. */
const ley_gui_item *ley_hands_find(const char *window, const char *text);
bool ley_hands_read(const char *words);

/* Runs xdotool, with WINDOW standing for the window, and then the frames that take in its events.
 */
void ley_hands_do(const char *command);
/* Waits for the widget to be there and enabled. */
void ley_hands_click(const char *window, const char *text);
void ley_hands_drag(const char *window, const char *from, const char *to);
/* Passes a command to the game being shown, as the interface would. */
void ley_hands_send(ley_command command);

/* Makes the window seem to be on a display with this many pixels to a point. */
void ley_hands_set_density(int density);
