/* A field's text as characters in rows, with a cursor and a selection. One editor serves every
 * field: each is loaded into it in turn, and the cursor is that of the one with the keyboard. */
#pragma once

#include <leyline/gui.h>

typedef struct ley_editor ley_editor;

ley_editor *ley_editor_create(void);
void ley_editor_destroy(ley_editor *editor);

typedef struct {
    char *buffer; /* terminated UTF-8, which edits change at once */
    size_t size;
    bool lines, password;
    ley_canvas *canvas;
    float text_size, row_height;
    float width; /* to wrap at, if it has `lines` */
} ley_editor_text;

void ley_editor_load(ley_editor *editor, ley_editor_text text);
/* Puts the cursor at the end, and forgets what could be undone. */
void ley_editor_restart(ley_editor *editor);

/* `at` is from the text's top left. */
void ley_editor_point(ley_editor *editor, ley_point at, bool extend);
void ley_editor_select_all(ley_editor *editor);
/* Inserts as many whole characters as fit. Control characters become spaces. */
void ley_editor_type(ley_editor *editor, const char *text);
/* False if it has no use for the key. */
bool ley_editor_key(ley_editor *editor, const ley_gui_event *event, const ley_clipboard *clipboard,
                    ley_arena *scratch);

ley_point ley_editor_cursor(ley_editor *editor);
/* The size of all its rows. */
ley_point ley_editor_extent(ley_editor *editor);
/* `highlight` is the selection's colour; 0 shows none. */
void ley_editor_draw(ley_editor *editor, ley_point origin, ley_colour ink, ley_colour highlight);
