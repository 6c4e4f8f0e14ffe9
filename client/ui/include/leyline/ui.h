/* The interface, drawn afresh each frame from the game. It knows nothing of SDL. */
#pragma once

#include <leyline/game.h>
#include <leyline/gui.h>

/* What the program lends to the windows of the family `front`, which defines it. */
typedef struct ley_front ley_front;

typedef struct {
    void *context; /* for these two */
    /* Passes a command to the game being shown. It is borrowed for the call. */
    void (*send)(void *context, const ley_command *command);
    /* Optional: the guid of what the world shows at a pixel, or 0. Asked on a click or a drop. */
    uint32_t (*pick)(void *context, ley_point pixel);
    ley_front *front; /* optional */
    ley_gui_desc gui;
} ley_ui_desc;

typedef struct ley_ui ley_ui;

ley_ui *ley_ui_create(const ley_ui_desc *desc);
void ley_ui_destroy(ley_ui *ui);
/* Give it the events (ley_gui_feed), and keep its windows' places (ley_gui_next_place). Clicks and
 * drops on the world are acted on from those events too. */
ley_gui *ley_ui_gui(const ley_ui *ui);

typedef struct {
    ley_gui_frame gui;
    const ley_game *game; /* optional; must last until the next frame */
    const char *caption;  /* optional: one line along the top */
    const char *figures;  /* optional: lines at the left */
} ley_ui_frame;

void ley_ui_draw(ley_ui *ui, const ley_ui_frame *frame);

/* Something that a key can do. Each window that the player can open has one, of its own name. */
typedef struct {
    const char *name;   /* for the settings file */
    const char *label;  /* for the player */
    const char *family; /* a heading to list it under */
    const char *key;    /* the default: an SDL key name after any Ctrl+, Alt+ and Shift+; or NULL */
} ley_ui_action;

size_t ley_ui_action_count(const ley_ui *ui);
ley_ui_action ley_ui_action_at(const ley_ui *ui, size_t index);
/* The action's key went down or came up. Actions may share a key: tell them all. */
void ley_ui_act(ley_ui *ui, size_t index, bool down);

/* Opens or closes a window by name. False if there is none such. */
bool ley_ui_show(ley_ui *ui, const char *window, bool shown);
bool ley_ui_is_shown(const ley_ui *ui, const char *window);
/* For Escape: closes the foremost framed window. False if none is open. */
bool ley_ui_close_front(ley_ui *ui);

/* The next of the numbers that windows keep between runs. Start `cursor` at 0. */
bool ley_ui_next_kept(const ley_ui *ui, size_t *cursor, const char **name, uint32_t *value);
void ley_ui_restore_kept(ley_ui *ui, const char *name, uint32_t value);
