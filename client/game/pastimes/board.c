/* What a move does to a board, and enough of the rules to know check and mate. */
#include "pastimes.h"

#include <string.h>

static int file_of(int square)
{
    return square % LEY_FILES;
}

static int rank_of(int square)
{
    return square / LEY_FILES;
}

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

/* In upper case, whoever's it is. */
static int kind_on(const ley_board *board, int square)
{
    char piece = board->squares[square];
    return piece >= 'a' ? piece - 'a' + 'A' : piece;
}

ley_board ley_board_new(void)
{
    return (ley_board){"RNBQKBNRPPPPPPPP................................pppppppprnbqkbnr",
                       {LEY_NO_SQUARE, LEY_NO_SQUARE}};
}

int ley_board_team(const ley_board *board, int square)
{
    char piece = board->squares[square];
    return piece == '.' ? LEY_TEAM_NONE : piece >= 'a' ? LEY_TEAM_BLACK : LEY_TEAM_WHITE;
}

/* Returns what was there. */
static char put(ley_board *board, int square, char piece)
{
    char before = board->squares[square];
    board->squares[square] = piece;
    return before;
}

char ley_board_move(ley_board *board, ley_chess_move move)
{
    int kind = kind_on(board, move.from), across = file_of(move.to) - file_of(move.from);
    int row = move.from - file_of(move.from);
    char piece = put(board, move.from, '.');
    if (kind == 'P' && (rank_of(move.to) == 0 || rank_of(move.to) == LEY_FILES - 1))
        piece = piece == 'P' ? 'Q' : 'q';
    char taken = put(board, move.to, piece);
    if (kind == 'P' && across && taken == '.')
        taken = put(board, move.from + across, '.');
    if (kind == 'K' && abs(across) == 2)
        put(board, move.from + across / 2, put(board, across > 0 ? row + LEY_FILES - 1 : row, '.'));
    board->last = move;
    return taken;
}

/* `move` is along a rank, a file or a diagonal. */
static bool is_clear(const ley_board *board, ley_chess_move move)
{
    int step = sign_of(file_of(move.to) - file_of(move.from)) +
               LEY_FILES * sign_of(rank_of(move.to) - rank_of(move.from));
    for (int square = move.from + step; square != move.to; square += step)
        if (board->squares[square] != '.')
            return false;
    return true;
}

static bool pawn_reaches(const ley_board *board, ley_chess_move move, int across, int along)
{
    bool is_white = ley_board_team(board, move.from) == LEY_TEAM_WHITE;
    bool is_free = board->squares[move.to] == '.';
    int ahead = is_white ? along : -along, home = is_white ? 1 : LEY_FILES - 2;
    if (!across)
        return is_free &&
               (ahead == 1 || (ahead == 2 && rank_of(move.from) == home && is_clear(board, move)));
    ley_chess_move last = board->last;
    bool passes = last.to == move.from + across && last.from == move.to + along * LEY_FILES &&
                  last.from != LEY_NO_SQUARE && board->squares[last.to] == (is_white ? 'p' : 'P');
    return abs(across) == 1 && ahead == 1 && (!is_free || passes);
}

bool ley_board_reaches(const ley_board *board, ley_chess_move move)
{
    int across = file_of(move.to) - file_of(move.from);
    int along = rank_of(move.to) - rank_of(move.from);
    bool straight = !across || !along, slanted = abs(across) == abs(along);
    if (ley_board_team(board, move.from) == ley_board_team(board, move.to))
        return false;
    switch (kind_on(board, move.from)) {
    case 'P':
        return pawn_reaches(board, move, across, along);
    case 'N':
        return abs(across * along) == 2;
    case 'B':
        return slanted && is_clear(board, move);
    case 'R':
        return straight && is_clear(board, move);
    case 'Q':
        return (straight || slanted) && is_clear(board, move);
    case 'K':
        return abs(across) <= 1 && abs(along) <= 1;
    default:
        return false;
    }
}

bool ley_board_in_check(const ley_board *board, int team)
{
    const char *king = strchr(board->squares, team == LEY_TEAM_WHITE ? 'K' : 'k');
    for (int from = 0; king && from < LEY_SQUARES; from++)
        if (ley_board_reaches(board, (ley_chess_move){from, (int)(king - board->squares)}))
            return true;
    return false;
}

bool ley_board_exposes(const ley_board *board, ley_chess_move move)
{
    ley_board after = *board;
    ley_board_move(&after, move);
    return ley_board_in_check(&after, ley_board_team(board, move.from));
}

/* Whoever can castle can also step aside. */
bool ley_board_can_move(const ley_board *board, int team)
{
    for (ley_chess_move move = {0}; move.from < LEY_SQUARES; move.from++)
        for (move.to = 0; move.to < LEY_SQUARES; move.to++)
            if (ley_board_team(board, move.from) == team && ley_board_reaches(board, move) &&
                !ley_board_exposes(board, move))
                return true;
    return false;
}

ley_move_name ley_chess_move_name(ley_chess_move move)
{
    return (ley_move_name){{(char)('a' + file_of(move.from)), (char)('1' + rank_of(move.from)),
                            (char)('a' + file_of(move.to)), (char)('1' + rank_of(move.to))}};
}
