/* What a character has heard. */
#pragma once

#include <leyline/object.h>

typedef struct {
    uint32_t type; /* a ley_chat_type */
    double time;
    const char *speaker; /* UTF-8; empty for the system */
    const char *text;    /* UTF-8 */
} ley_chat_line;

/* Lines are numbered from 0 as they arrive, and only the newest are kept: others are NULL. */
size_t ley_game_chat_count(const ley_game *game);
const ley_chat_line *ley_game_chat_line(const ley_game *game, size_t number);
