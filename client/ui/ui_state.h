/* What the desk's own files share. */
#pragma once

#include "desk.h"

/* A window as the desk holds it. */
typedef struct {
    const ley_desk_window *window;
    void *state;
    bool open;  /* as the player left it; ignored if the game decides */
    bool shown; /* when last drawn */
} ley_desk_entry;

/* An action, or the key of a window. */
typedef struct {
    ley_ui_action info;
    const ley_desk_action *action;
    const ley_desk_window *window;
} ley_desk_binding;

typedef struct {
    const char *name;
    uint32_t value;
} ley_desk_number;

struct ley_ui {
    ley_ui_desc desc;
    ley_desk desk;
    ley_ui_frame frame;
    ley_arena arena;
    LEY_ARRAY(ley_desk_entry) entries;
    LEY_ARRAY(ley_desk_binding) bindings;
    LEY_ARRAY(ley_desk_number *) kept;
    struct {
        const char *question, *yes; /* NULL if none is being asked */
        ley_command command;
        ley_arena arena;
    } confirming;
};

extern const ley_desk_window ley_menu_bar;

/* The caption, the figures, what the game is waiting for, and the jump bar. */
void ley_notices_draw(ley_desk *desk, const ley_ui_frame *frame);
