/* The interface, drawn afresh each frame from the game. It knows nothing of SDL. */
#pragma once

#include <leyline/canvas.h>
#include <leyline/game.h>

/* The line being typed. All zero is closed. */
typedef struct {
    bool open;
    char text[256]; /* UTF-8, terminated */
} ley_chat_entry;

/* Adds what fits of some UTF-8, in whole characters. Control characters become spaces. */
void ley_chat_entry_type(ley_chat_entry *entry, const char *text);
void ley_chat_entry_erase(ley_chat_entry *entry);

typedef struct {
    float width, height;  /* pixels */
    const ley_game *game; /* optional */
    const ley_chat_entry *entry;
    const char *caption; /* optional: one line along the top */
    const char *figures; /* optional: lines at the top left */
} ley_hud;

void ley_hud_draw(const ley_hud *hud, ley_canvas *canvas);
