/* Houses, chess and contracts. */
#include "decrees.h"
#include "game_state.h"

static bool vacancies(ley_game *game, const char *kind)
{
    const char *order = ley_format(&game->scratch, "available %s", kind);
    ley_game_obey(game, (ley_command){LEY_COMMAND_MANAGE_HOUSE, .text = order});
    return true;
}

static bool chess(ley_game *game, const char *arguments)
{
    /* clang-format off */
    static const ley_decree decrees[] = {
        {{"join"},        .help = "Sits down at the selected board.", {.kind = LEY_COMMAND_JOIN_CHESS}},
        {{"move"},        LEY_TAKES_TEXT, .help = "Makes a move, such as e2e4.", {.kind = LEY_COMMAND_MOVE_PIECE}},
        {{"pass"},        .help = "Passes your turn, if the server allows it.", {.kind = LEY_COMMAND_PASS_TURN}},
        {{"draw"},        .help = "Offers a draw, or accepts one.", {LEY_COMMAND_OFFER_DRAW, .on = true}},
        {{"draw", "off"}, .help = "Takes the offer back.", {.kind = LEY_COMMAND_OFFER_DRAW}},
        {{"quit resign"}, .help = "Gives up the game.", {.kind = LEY_COMMAND_QUIT_CHESS}},
    };
    /* clang-format on */
    ley_decree_issue(game, "/chess", decrees, LEY_COUNT(decrees), arguments);
    return true;
}

static const ley_slash slashes[] = {
    {"house hou", "[ORDER]", "Runs your house. Alone, it lists the orders.",
     .obeys = LEY_COMMAND_MANAGE_HOUSE},
    {"hor hr", "", "Recalls you to your house.", .obeys = LEY_COMMAND_RECALL_HOUSE},
    {"hom hoa", "", "Recalls you to your monarch's mansion or villa.",
     .obeys = LEY_COMMAND_RECALL_MANSION},
    {"hslist", "cottage | villa | mansion | apartment", "Lists those for sale.", .run = vacancies},
    {"chess", "[ORDER]", "Plays chess. Alone, it lists the orders.", .run = chess},
    {0},
};

static void hear(ley_game *game, const ley_message *message)
{
    ley_dwelling_hear(game, message);
    ley_house_hear(game, message);
    ley_chess_hear(game, message);
    ley_contracts_hear(game, message);
}

static void step(ley_game *game)
{
    ley_dwelling_step(game);
    ley_house_step(game);
    ley_chess_step(game);
}

static void forget(ley_game *game)
{
    ley_arena_free(&game->pastimes.dwelling.words);
    ley_arena_free(&game->pastimes.house.words);
    ley_arena_free(&game->pastimes.house.guest_words);
    game->pastimes = (ley_pastimes_state){0};
}

const ley_family ley_pastimes_family = {
    .hear = hear,
    .step = step,
    .forget = forget,
    .slashes = slashes,
};
