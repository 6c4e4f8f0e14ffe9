/* A chessboard, seen from the player's own side. */
#include "pastimes.h"

#include <leyline/chess.h>

#include <string.h>

#define LIGHT_SQUARE 0xD9C49AFFu
#define DARK_SQUARE 0x96703FFFu
#define LAST_MOVE 0xF0DC5060u
#define PICKED 0x4E9A48A0u
#define THREATENED 0xD8302AB0u

typedef struct {
    bool has_picked, is_dragging;
    int picked;
    ley_point mouse;
} hand;

/* Where the board is drawn. */
typedef struct {
    ley_point corner;
    float square;
    bool is_turned; /* black is at the bottom */
} layout;

static ley_rect rect_of(layout at, int square)
{
    int seen = at.is_turned ? LEY_SQUARES - 1 - square : square;
    int column = seen % LEY_FILES, row = LEY_FILES - 1 - seen / LEY_FILES;
    return (ley_rect){at.corner.x + (float)column * at.square, at.corner.y + (float)row * at.square,
                      at.square, at.square};
}

static void draw_glyph(ley_canvas *canvas, ley_point centre, ley_text_style style,
                       const char *glyph)
{
    float width = ley_canvas_text_width(canvas, style.size, glyph, strlen(glyph));
    ley_canvas_text(canvas, centre.x - width / 2, centre.y - style.size / 2, style, glyph,
                    strlen(glyph));
}

/* A solid figure, with a hollow one over it for its lines. */
static void draw_piece(ley_canvas *canvas, ley_point centre, float size, char piece)
{
    static const char letters[] = "KQRBNPkqrbnp";
    static const char *const solid[] = {"♚", "♛", "♜", "♝", "♞", "♟"};
    static const char *const hollow[] = {"♔", "♕", "♖", "♗", "♘", "♙"};
    const char *letter = strchr(letters, piece);
    if (!letter)
        return;
    size_t kind = (size_t)(letter - letters) % LEY_COUNT(solid);
    bool is_white = piece < 'a';
    draw_glyph(canvas, centre,
               (ley_text_style){size, .colour = is_white ? 0xFFFAEEFFu : 0x17110BFFu}, solid[kind]);
    if (is_white)
        draw_glyph(canvas, centre, (ley_text_style){size, .colour = 0x17110BFFu}, hollow[kind]);
}

static ley_colour tint_of(const ley_chess *chess, const hand *h, int square)
{
    ley_chess_move last = chess->board.last, asked = chess->asked;
    if ((h->has_picked && square == h->picked) ||
        (chess->is_moving && (square == asked.from || square == asked.to)))
        return PICKED;
    if (chess->in_check &&
        chess->board.squares[square] == (chess->turn == LEY_TEAM_WHITE ? 'K' : 'k'))
        return THREATENED;
    return square == last.from || square == last.to ? LAST_MOVE : 0;
}

static void draw_square(ley_canvas *canvas, const ley_chess *chess, const hand *h, layout at,
                        int square)
{
    const float label = 11;
    ley_rect rect = rect_of(at, square);
    ley_move_name name = ley_chess_move_name((ley_chess_move){square, square});
    bool is_dark = (square + square / LEY_FILES) % 2 == 0;
    ley_text_style ink = {label, .colour = is_dark ? LIGHT_SQUARE : DARK_SQUARE};
    ley_canvas_fill(canvas, rect, 0, is_dark ? DARK_SQUARE : LIGHT_SQUARE);
    ley_canvas_fill(canvas, rect, 0, tint_of(chess, h, square));
    if (name.text[0] == (at.is_turned ? 'h' : 'a'))
        ley_canvas_text(canvas, rect.x + 1, rect.y, ink, name.text + 1, 1);
    if (name.text[1] == (at.is_turned ? '8' : '1'))
        ley_canvas_text(canvas, rect.x + rect.width - label * 0.6f, rect.y + rect.height - label,
                        ink, name.text, 1);
    if (!(h->is_dragging && square == h->picked))
        draw_piece(canvas, ley_rect_centre(rect), at.square, chess->board.squares[square]);
    ley_chess_move move = {h->picked, square};
    if (h->has_picked && ley_board_reaches(&chess->board, move) &&
        !ley_board_exposes(&chess->board, move))
        ley_canvas_disc(canvas, ley_rect_centre(rect), at.square / 7, PICKED);
}

static void put_down(ley_desk *desk, hand *h, int square)
{
    ley_move_name name = ley_chess_move_name((ley_chess_move){h->picked, square});
    ley_desk_send(desk, (ley_command){LEY_COMMAND_MOVE_PIECE, .text = name.text});
    h->has_picked = h->is_dragging = false;
}

/* Pressing one's own piece picks it up. It goes where it is let go, or to the next square clicked.
 */
static void feel_board(ley_desk *desk, const ley_chess *chess, hand *h, layout at)
{
    bool can_move =
        chess->phase == LEY_CHESS_PLAYING && chess->turn == chess->team && !chess->is_moving;
    bool was_dragging = h->is_dragging;
    h->has_picked &= can_move;
    h->is_dragging = false;
    for (int square = 0; square < LEY_SQUARES; square++) {
        ley_move_name name = ley_chess_move_name((ley_chess_move){square, square});
        ley_touch touch = ley_gui_area(desk->gui, rect_of(at, square), name.text + 2);
        bool is_own = can_move && ley_board_team(&chess->board, square) == chess->team;
        if (is_own && (touch.held || touch.clicked))
            *h = (hand){true, touch.held, square, touch.mouse};
        else if (touch.clicked && h->has_picked)
            put_down(desk, h, square);
        h->mouse = touch.mouse;
    }
    for (int square = 0; was_dragging && !h->is_dragging && h->has_picked && square < LEY_SQUARES;
         square++)
        if (ley_rect_holds(rect_of(at, square), h->mouse) &&
            ley_board_team(&chess->board, square) != chess->team)
            put_down(desk, h, square);
}

/* Each side's losses stand in a column beside the board. */
static void draw_taken(ley_canvas *canvas, const ley_chess *chess, layout at)
{
    enum { PLACES = 2 * LEY_FILES };
    float side = at.square * LEY_FILES, size = side / PLACES;
    for (int team = LEY_TEAM_WHITE; team <= LEY_TEAM_BLACK; team++) {
        float x = at.corner.x + (team == chess->team ? -size - LEY_GAP : side + LEY_GAP);
        ley_point place = {x + size / 2, at.corner.y + size / 2};
        ley_canvas_fill(canvas, (ley_rect){x, at.corner.y, size, side}, LEY_CORNER, DARK_SQUARE);
        for (const char *piece = chess->taken; *piece; piece++) {
            if ((*piece >= 'a') == (team == LEY_TEAM_BLACK)) {
                draw_piece(canvas, place, size, *piece);
                place.y += size;
            }
        }
    }
}

static void draw_board(ley_desk *desk, const ley_chess *chess, hand *h)
{
    ley_rect room = ley_gui_next(desk->gui, LEY_REST);
    float square =
        floorf(fminf((room.width - 2 * LEY_GAP) / (LEY_FILES + 1), room.height / LEY_FILES));
    ley_point centre = ley_rect_centre(room);
    float half = square * LEY_FILES / 2;
    layout at = {{floorf(centre.x - half), ceilf(centre.y - half - 0.5f)},
                 square,
                 chess->team == LEY_TEAM_BLACK};
    if (square < 1)
        return;
    feel_board(desk, chess, h, at);
    ley_canvas *canvas = ley_gui_canvas(desk->gui);
    for (int each = 0; each < LEY_SQUARES; each++)
        draw_square(canvas, chess, h, at, each);
    draw_taken(canvas, chess, at);
    if (h->is_dragging)
        draw_piece(canvas, h->mouse, square, chess->board.squares[h->picked]);
}

static void closed(ley_desk *desk, void *state)
{
    (void)state;
    ley_command quit = {.kind = LEY_COMMAND_QUIT_CHESS};
    if (ley_game_chess(desk->game)->phase == LEY_CHESS_PLAYING)
        ley_desk_confirm(desk, "Resign the game?", "Resign it", quit);
    else
        ley_desk_send(desk, quit);
}

static void draw_controls(ley_desk *desk, const ley_chess *chess)
{
    ley_gui *gui = desk->gui;
    bool is_playing = chess->phase == LEY_CHESS_PLAYING;
    const char *draw = chess->offers_draw    ? "No draw"
                       : chess->offered_draw ? "Accept draw"
                                             : "Offer draw";
    ley_gui_columns(gui, 0, 0, 0);
    if (ley_gui_button(gui, "Pass", .disabled = !is_playing || chess->turn != chess->team,
                       .tip = "If the server allows it"))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_PASS_TURN});
    if (ley_gui_button(gui, draw, .disabled = !is_playing,
                       .primary = is_playing && chess->offered_draw))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_OFFER_DRAW, .on = !chess->offers_draw});
    if (ley_gui_button(gui, is_playing ? "Resign" : "Leave"))
        closed(desk, NULL);
}

static void draw(ley_desk *desk, void *state)
{
    const ley_chess *chess = ley_game_chess(desk->game);
    ley_gui_label(desk->gui, ley_chess_news(chess), .align = LEY_CENTRE,
                  .colour = chess->turn == chess->team ? LEY_INK_GOLD : LEY_INK);
    ley_gui_begin_side(desk->gui, LEY_BOTTOM, LEY_ROW);
    draw_controls(desk, chess);
    ley_gui_end(desk->gui);
    draw_board(desk, chess, state);
}

static bool wanted(ley_desk *desk, void *state)
{
    (void)state;
    return ley_game_chess(desk->game);
}

const ley_desk_window ley_chess_window = {
    {"chess", "Chess", LEY_WINDOW_FRAMED, LEY_PLACE_LEFT, 310, 240},
    .state_size = sizeof(hand),
    .wanted = wanted,
    .draw = draw,
    .closed = closed,
};
