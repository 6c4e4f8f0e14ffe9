/* The pastimes family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/chess.h>
#include <leyline/contracts.h>
#include <leyline/game.h>
#include <leyline/house.h>

typedef struct {
    ley_dwelling shown; /* with no crystal if there is none */
    ley_arena words;
} ley_dwelling_state;

typedef struct {
    ley_house shown;       /* with no kind if there is none */
    ley_guest_list guests; /* with no items until they come */
    ley_arena words, guest_words;
    uint32_t updates;
    bool guests_are_stale; /* the server does not report changes unasked */
    bool must_list_guests; /* when they next come */
    bool considers_leaving;
} ley_house_state;

typedef struct {
    ley_chess shown; /* with no table if there is none */
    bool has_quit;
} ley_chess_state;

typedef struct {
    struct {
        ley_wire_contract told;
        double told_at;
    } items[LEY_MOST_CONTRACTS];
    size_t count;
} ley_contracts_state;

typedef struct {
    ley_dwelling_state dwelling;
    ley_house_state house;
    ley_chess_state chess;
    ley_contracts_state contracts;
} ley_pastimes_state;

/* dwelling.c */
void ley_dwelling_hear(ley_game *game, const ley_message *message);
void ley_dwelling_step(ley_game *game);
/* `type` is a LEY_DWELLING_. */
const char *ley_dwelling_kind(uint32_t type);
ley_dues ley_dues_of(ley_payment_list payments, ley_arena *arena);

/* house.c */
void ley_house_hear(ley_game *game, const ley_message *message);
void ley_house_step(ley_game *game);
/* ley_game_admits, for physics. */
bool ley_house_admits(void *game, uint32_t house, uint32_t player);

/* board.c */
ley_board ley_board_new(void);
/* Makes any move, with what goes with it: castling, taking in passing, and promotion to a queen.
 * Returns the piece that was taken, or '.'. */
char ley_board_move(ley_board *board, ley_chess_move move);
bool ley_board_in_check(const ley_board *board, int team);
bool ley_board_can_move(const ley_board *board, int team);

/* chess.c */
void ley_chess_hear(ley_game *game, const ley_message *message);
void ley_chess_step(ley_game *game);

/* contracts.c */
void ley_contracts_hear(ley_game *game, const ley_message *message);
