/* A game of chess. */
#pragma once

#include <leyline/object.h>

/* A square is file + 8 * rank, so a1 is 0 and h8 is 63. */
enum { LEY_FILES = 8, LEY_SQUARES = 64, LEY_NO_SQUARE = -1 };

typedef struct {
    int from, to;
} ley_chess_move;

typedef struct {
    char squares[LEY_SQUARES + 1]; /* PNBRQK for white, lower case for black, '.' for nobody */
    ley_chess_move last;           /* from LEY_NO_SQUARE before the first */
} ley_board;

/* LEY_TEAM_..., which is none for an empty square. */
int ley_board_team(const ley_board *board, int square);
/* Whether the piece moves that way, past nothing and not onto its own side. Castling is not known,
 * and nor is check. */
bool ley_board_reaches(const ley_board *board, ley_chess_move move);
/* Whether the move would leave its own king in check. */
bool ley_board_exposes(const ley_board *board, ley_chess_move move);

/* Such as "e2e4". */
typedef struct {
    char text[5];
} ley_move_name;

ley_move_name ley_chess_move_name(ley_chess_move move);

typedef enum { LEY_CHESS_WAITING, LEY_CHESS_PLAYING, LEY_CHESS_OVER } ley_chess_phase;

typedef struct {
    uint32_t table; /* the board in the world */
    ley_chess_phase phase;
    int team, turn; /* LEY_TEAM_...: the player's, and whose move it is */
    ley_board board;
    uint32_t moves;
    char taken[LEY_SQUARES + 1]; /* in order */
    bool is_moving;              /* `asked` awaits the server, whose piece has to walk there */
    ley_chess_move asked;
    bool in_check, has_no_move;     /* whoever's turn it is */
    bool offers_draw, offered_draw; /* the player does; the opponent has */
    int winner;                     /* once it is over: as in CHESS_OVER */
} ley_chess;

/* NULL if the player is at no board. Valid until the next input. */
const ley_chess *ley_game_chess(const ley_game *game);
/* A sentence on how it stands, such as "Your move.". */
const char *ley_chess_news(const ley_chess *chess);
