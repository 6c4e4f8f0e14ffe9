/* Commands for houses, chess and contracts. See command.h. */
#pragma once

/* clang-format off */
#define LEY_PASTIMES_COMMANDS(X) \
    X(QUERY_DWELLING,   query_dwelling,   IN_WORLD, "guid") /* a covenant crystal, from afar; 0: the selection */ \
    X(BUY_HOUSE,        buy_house,        IN_WORLD, "lots") /* the open dwelling; with no lots, the game chooses */ \
    X(PAY_UPKEEP,       pay_upkeep,       IN_WORLD, "lots") /* the same */ \
    X(CLOSE_DWELLING,   close_dwelling,   IN_WORLD, "") \
    X(REFRESH_HOUSE,    refresh_house,    IN_WORLD, "") \
    X(MANAGE_HOUSE,     manage_house,     IN_WORLD, "text") /* what follows /house */ \
    X(LIST_GUESTS,      list_guests,      IN_WORLD, "") /* in chat */ \
    X(CONSIDER_LEAVING, consider_leaving, IN_WORLD, "on") /* asks whether to abandon the house, or stops asking */ \
    X(ABANDON_HOUSE,    abandon_house,    IN_WORLD, "") /* without asking */ \
    X(RECALL_HOUSE,     recall_house,     IN_WORLD, "") \
    X(RECALL_MANSION,   recall_mansion,   IN_WORLD, "") /* the monarch's */ \
    X(JOIN_CHESS,       join_chess,       IN_WORLD, "guid") /* a board; 0: the selection */ \
    X(MOVE_PIECE,       move_piece,       IN_WORLD, "text") /* such as e2e4 */ \
    X(PASS_TURN,        pass_turn,        IN_WORLD, "") \
    X(OFFER_DRAW,       offer_draw,       IN_WORLD, "on") /* also accepts one */ \
    X(QUIT_CHESS,       quit_chess,       IN_WORLD, "") /* resigns, or puts a finished game away */ \
    X(ABANDON_CONTRACT, abandon_contract, IN_WORLD, "id")
/* clang-format on */
