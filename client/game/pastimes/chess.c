/* A game of chess. The server judges how the pieces move. But ACE neither minds a king left in
 * check nor ends a game at mate, and throws if a king is taken, so those rules are kept here. */
#include "game_state.h"

#include <leyline/target.h>

#include <string.h>

static int opponent_of(int team)
{
    return team == LEY_TEAM_WHITE ? LEY_TEAM_BLACK : LEY_TEAM_WHITE;
}

const ley_chess *ley_game_chess(const ley_game *game)
{
    return game->pastimes.chess.shown.table ? &game->pastimes.chess.shown : NULL;
}

static const char *result_of(const ley_chess *chess)
{
    bool is_mate = chess->in_check && chess->has_no_move;
    if (chess->winner == chess->team)
        return is_mate ? "Checkmate. You have won." : "You have won.";
    if (chess->winner == opponent_of(chess->team))
        return is_mate ? "Checkmate. You have lost." : "You have lost.";
    return chess->winner == LEY_TEAM_NONE ? "The game is drawn." : "The game was called off.";
}

const char *ley_chess_news(const ley_chess *chess)
{
    if (chess->phase == LEY_CHESS_WAITING)
        return "Waiting for an opponent.";
    if (chess->phase == LEY_CHESS_OVER)
        return result_of(chess);
    if (chess->has_no_move)
        return chess->in_check ? "Checkmate." : "Stalemate.";
    if (chess->is_moving)
        return "Your piece is on its way.";
    if (chess->turn == chess->team)
        return chess->in_check ? "You are in check." : "Your move.";
    return chess->in_check ? "Check. Your opponent's move." : "Your opponent's move.";
}

/* ---- Hearing ---- */

static int square_at(int32_t file, int32_t rank)
{
    bool is_on = file >= 0 && file < LEY_FILES && rank >= 0 && rank < LEY_FILES;
    return is_on ? file + LEY_FILES * rank : LEY_NO_SQUARE;
}

/* False if it leaves the board. */
static bool move_of(ley_msg_chess_move wire, ley_chess_move *move)
{
    *move = (ley_chess_move){square_at(wire.from_x, wire.from_y), square_at(wire.to_x, wire.to_y)};
    return move->from != LEY_NO_SQUARE && move->to != LEY_NO_SQUARE;
}

static void give_turn(ley_chess *chess, int team)
{
    chess->turn = team;
    chess->in_check = ley_board_in_check(&chess->board, team);
    chess->has_no_move = !ley_board_can_move(&chess->board, team);
}

static void make_move(ley_chess *chess, ley_chess_move move)
{
    char taken = ley_board_move(&chess->board, move);
    if (taken != '.') /* there are fewer pieces than places */
        chess->taken[strlen(chess->taken)] = taken;
    chess->moves++;
}

static const char *why_refused(int32_t result)
{
    enum { FIRST_FAULT = -100 };
    static const char *const faults[] = {
        "That piece does not move that way.",
        "That piece does not move so far.",
        "There is no piece on that square.",
        "That piece is not yours.",
        "That square is off the board.",
        "You cannot take your own piece.",
        "That would leave your king in check.",
        "Another piece is in the way.",
        "You cannot castle out of check.",
        "You cannot castle through check.",
        "You cannot castle once the king or the rook has moved.",
    };
    int64_t fault = (int64_t)FIRST_FAULT - result;
    return fault >= 0 && fault < (int64_t)LEY_COUNT(faults) ? faults[fault]
                                                            : "That move is not allowed.";
}

/* With no move waiting, it is the answer to a pass. */
static void take_answer(ley_game *game, ley_chess *chess, int32_t result)
{
    if (result <= 0) {
        ley_chat_notice(game, why_refused(result));
    } else {
        if (chess->is_moving)
            make_move(chess, chess->asked);
        give_turn(chess, opponent_of(chess->team));
    }
    chess->is_moving = false;
}

static void take_opponents_turn(ley_game *game, ley_chess *chess, const ley_msg_chess *wire)
{
    ley_chess_move move;
    if (wire->turn == LEY_TURN_FROM_TO && move_of(wire->move, &move))
        make_move(chess, move);
    else if (wire->turn == LEY_TURN_PASS)
        ley_chat_notice(game, "Your opponent passes.");
    else
        return;
    give_turn(chess, chess->team);
}

static void sit_down(ley_game *game, const ley_msg_chess *wire)
{
    if (wire->team != LEY_TEAM_WHITE && wire->team != LEY_TEAM_BLACK) {
        ley_chat_notice(game, "Both sides of that board are taken.");
        return;
    }
    game->pastimes.chess = (ley_chess_state){
        .shown = {.table = wire->board, .team = wire->team, .board = ley_board_new()}};
}

void ley_chess_hear(ley_game *game, const ley_message *message)
{
    ley_chess *chess = &game->pastimes.chess.shown;
    const ley_msg_chess *wire = &message->chess;
    if (message->kind == LEY_MSG_CHESS_JOINED)
        sit_down(game, wire);
    if (!chess->table || chess->phase == LEY_CHESS_OVER)
        return;
    switch (message->kind) {
    case LEY_MSG_CHESS_STARTED:
        chess->phase = LEY_CHESS_PLAYING;
        give_turn(chess, wire->team == LEY_TEAM_BLACK ? LEY_TEAM_BLACK : LEY_TEAM_WHITE);
        break;
    case LEY_MSG_CHESS_MOVE:
        chess->is_moving = move_of(message->chess_move, &chess->asked);
        break;
    case LEY_MSG_CHESS_MOVED:
        take_answer(game, chess, wire->result);
        break;
    case LEY_MSG_CHESS_OPPONENT_MOVED:
        take_opponents_turn(game, chess, wire);
        break;
    case LEY_MSG_CHESS_OFFER_DRAW:
        chess->offers_draw = message->on;
        break;
    case LEY_MSG_CHESS_DRAW_OFFERED:
        chess->offered_draw = wire->on;
        ley_chat_notice(game, wire->on ? "Your opponent offers a draw."
                                       : "Your opponent no longer offers a draw.");
        break;
    case LEY_MSG_CHESS_QUIT:
        game->pastimes.chess.has_quit = true;
        break;
    case LEY_MSG_CHESS_OVER:
        chess->phase = LEY_CHESS_OVER;
        chess->winner = wire->team;
        chess->is_moving = false;
        ley_chat_notice(game, result_of(chess));
        break;
    default:
        break;
    }
}

/* The mated side concedes, and at a stalemate both offer a draw. */
void ley_chess_step(ley_game *game)
{
    const ley_chess *chess = &game->pastimes.chess.shown;
    if (chess->phase != LEY_CHESS_PLAYING || !chess->has_no_move)
        return;
    if (!chess->in_check && !chess->offers_draw)
        ley_game_send(game, &(ley_message){LEY_MSG_CHESS_OFFER_DRAW, .on = true});
    else if (chess->in_check && chess->turn == chess->team && !game->pastimes.chess.has_quit)
        ley_game_send(game, &(ley_message){.kind = LEY_MSG_CHESS_QUIT});
}

/* ---- Commands ---- */

static void send_unless(ley_game *game, const char *why_not, ley_message message)
{
    if (why_not)
        ley_chat_notice(game, why_not);
    else
        ley_game_send(game, &message);
}

void ley_do_join_chess(ley_game *game, const ley_command *command)
{
    const ley_chess *chess = ley_game_chess(game);
    uint32_t board = command->guid ? command->guid : ley_game_target(game).guid;
    const char *why_not = board ? NULL : "Select a chessboard first.";
    if (chess && chess->phase != LEY_CHESS_OVER)
        why_not = "You are already at a board.";
    send_unless(game, why_not, (ley_message){LEY_MSG_CHESS_JOIN, .chess = {board, LEY_TEAM_NONE}});
}

static const char *why_not_play(const ley_chess *chess)
{
    return chess->phase == LEY_CHESS_PLAYING ? NULL : "You are not playing chess.";
}

/* ACE does not answer a move out of turn. */
static const char *why_not_take_turn(const ley_chess *chess)
{
    if (why_not_play(chess))
        return why_not_play(chess);
    return chess->turn == chess->team && !chess->is_moving ? NULL : "It is not your turn.";
}

static const char *why_not_move(const ley_chess *chess, ley_chess_move move)
{
    const ley_board *board = &chess->board;
    bool is_white = chess->team == LEY_TEAM_WHITE;
    if (board->squares[move.to] == (is_white ? 'k' : 'K'))
        return "A king cannot be taken.";
    if (ley_board_team(board, move.from) != chess->team)
        return NULL;
    if (ley_board_reaches(board, move) && ley_board_exposes(board, move))
        return "That would leave your king in check.";
    /* ACE lets a king castle with a rook that has been taken. */
    int corner = move.from - move.from % LEY_FILES + (move.to > move.from ? LEY_FILES - 1 : 0);
    bool castles =
        board->squares[move.from] == (is_white ? 'K' : 'k') && abs(move.to - move.from) == 2;
    return castles && board->squares[corner] != (is_white ? 'R' : 'r')
               ? "There is no rook to castle with."
               : NULL;
}

/* Such as "e2e4", "e2 e4" or "E2-E4". */
static bool read_move(const char *text, ley_msg_chess_move *wire)
{
    int32_t *parts[] = {&wire->from_x, &wire->from_y, &wire->to_x, &wire->to_y};
    for (size_t i = 0; i < LEY_COUNT(parts); i++, text++) {
        text += strspn(text, " -");
        if (!*text)
            return false;
        *parts[i] = *text - (i % 2 ? '1' : *text >= 'a' ? 'a' : 'A');
    }
    return !text[strspn(text, " ")];
}

void ley_do_move_piece(ley_game *game, const ley_command *command)
{
    const ley_chess *chess = &game->pastimes.chess.shown;
    ley_message message = {.kind = LEY_MSG_CHESS_MOVE};
    ley_chess_move move;
    const char *why_not = why_not_take_turn(chess);
    if (!read_move(command->text, &message.chess_move) || !move_of(message.chess_move, &move))
        why_not = "A move is two squares, such as e2e4.";
    send_unless(game, why_not ? why_not : why_not_move(chess, move), message);
}

void ley_do_pass_turn(ley_game *game, const ley_command *command)
{
    (void)command;
    send_unless(game, why_not_take_turn(&game->pastimes.chess.shown),
                (ley_message){.kind = LEY_MSG_CHESS_PASS});
}

void ley_do_offer_draw(ley_game *game, const ley_command *command)
{
    send_unless(game, why_not_play(&game->pastimes.chess.shown),
                (ley_message){LEY_MSG_CHESS_OFFER_DRAW, .on = command->on});
}

void ley_do_quit_chess(ley_game *game, const ley_command *command)
{
    (void)command;
    const ley_chess *chess = ley_game_chess(game);
    if (chess && chess->phase == LEY_CHESS_OVER)
        game->pastimes.chess = (ley_chess_state){0};
    else
        send_unless(game, chess ? NULL : "You are not playing chess.",
                    (ley_message){.kind = LEY_MSG_CHESS_QUIT});
}
