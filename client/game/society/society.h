/* The society family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/game.h>
#include <leyline/society.h>

typedef struct {
    ley_fellowship shown; /* with no members if there is none */
    ley_arena words;
    bool watching; /* the server has been asked for the fellows' vitals */
} ley_fellowship_state;

typedef struct {
    ley_allegiance shown; /* with no `self` if there is none */
    ley_arena words;
    uint32_t monarch; /* the player's own, when it was last looked at */
    uint32_t updates;
    bool stale; /* something has happened that the server does not report unasked */
} ley_allegiance_state;

typedef struct {
    ley_trade shown;    /* with no partner if there is none */
    bool accepting;     /* an acceptance of these contents is on its way */
    bool must_withdraw; /* the server may hold an acceptance of other contents */
    struct {
        uint32_t partner, item;
    } first_offer;
} ley_trade_state;

typedef struct {
    ley_fellowship_state fellowship;
    ley_allegiance_state allegiance;
    ley_trade_state trade;
} ley_society_state;

/* society.c. The other player that `guid`, or for 0 the selection, names. If that is none, it says
 * so and returns 0. */
uint32_t ley_other_player(ley_game *game, uint32_t guid);

/* fellowship.c */
void ley_fellowship_hear(ley_game *game, const ley_message *message);
void ley_fellowship_step(ley_game *game);

/* allegiance.c */
void ley_allegiance_hear(ley_game *game, const ley_message *message);
void ley_allegiance_step(ley_game *game);

/* trade.c */
void ley_trade_hear(ley_game *game, const ley_message *message);
void ley_trade_step(ley_game *game);
/* Whether it is on either side of the open trade. */
bool ley_trade_lists(const ley_game *game, uint32_t guid);
