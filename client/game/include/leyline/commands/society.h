/* Commands for fellowships, allegiances, trade and player killing. See command.h. */
#pragma once

/* Where a `guid` is another player, 0 means the selection. */
/* clang-format off */
#define LEY_SOCIETY_COMMANDS(X) \
    X(CREATE_FELLOWSHIP,    create_fellowship,    IN_WORLD, "name") /* sharing as the character's options say */ \
    X(RECRUIT,              recruit,              IN_WORLD, "guid") \
    X(DISMISS,              dismiss,              IN_WORLD, "guid") \
    X(MAKE_LEADER,          make_leader,          IN_WORLD, "guid") \
    X(OPEN_FELLOWSHIP,      open_fellowship,      IN_WORLD, "on") /* so that any fellow may recruit */ \
    X(QUIT_FELLOWSHIP,      quit_fellowship,      IN_WORLD, "") \
    X(DISBAND_FELLOWSHIP,   disband_fellowship,   IN_WORLD, "") \
    X(SWEAR,                swear,                IN_WORLD, "guid") \
    X(BREAK_ALLEGIANCE,     break_allegiance,     IN_WORLD, "guid") /* with the patron or a vassal */ \
    X(REFRESH_ALLEGIANCE,   refresh_allegiance,   IN_WORLD, "") \
    X(MANAGE_ALLEGIANCE,    manage_allegiance,    IN_WORLD, "text") /* what follows /allegiance */ \
    X(RECALL_HOMETOWN,      recall_hometown,      IN_WORLD, "") \
    X(OPEN_TRADE,           open_trade,           IN_WORLD, "guid target") /* target: a first thing to offer, or 0 */ \
    X(ADD_TO_TRADE,         add_to_trade,         IN_WORLD, "guid") /* an item; of a pack that holds any, those */ \
    X(ACCEPT_TRADE,         accept_trade,         IN_WORLD, "id") /* the `revision` that the player saw */ \
    X(DECLINE_TRADE,        decline_trade,        IN_WORLD, "") /* takes an acceptance back */ \
    X(RESET_TRADE,          reset_trade,          IN_WORLD, "") /* empties both sides */ \
    X(CLOSE_TRADE,          close_trade,          IN_WORLD, "") \
    X(ENTER_PK_LITE,        enter_pk_lite,        IN_WORLD, "") \
    X(RECALL_PK_ARENA,      recall_pk_arena,      IN_WORLD, "") \
    X(RECALL_PK_LITE_ARENA, recall_pk_lite_arena, IN_WORLD, "")
/* clang-format on */
