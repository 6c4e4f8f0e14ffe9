/* The talk family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/game.h>

enum { LEY_CHAT_KEPT = 256 };

typedef struct {
    struct {
        ley_chat_line line;
        ley_arena text;
    } ring[LEY_CHAT_KEPT];
    size_t count;
} ley_talk_state;

/* chat.c */
void ley_chat_hear(ley_game *game, const ley_message *message);
void ley_chat_say(ley_game *game, const char *text);
/* A line of the client's own. */
void ley_chat_notice(ley_game *game, const char *text);
void ley_chat_clear(ley_game *game);

/* A line of the client's own, of a ley_chat_type. */
void ley_chat_print(ley_game *game, uint32_t type, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* refusals.c */
/* Prints the sentence for one of the server's error codes. */
void ley_chat_refusal(ley_game *game, uint32_t code);
void ley_refusals_hear(ley_game *game, const ley_message *message);
