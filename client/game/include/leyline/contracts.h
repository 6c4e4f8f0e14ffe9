/* The quests that the character is tracking. */
#pragma once

#include <leyline/object.h>

enum { LEY_MOST_CONTRACTS = 128 }; /* more are left out; ACE allows 100 */

/* Text is UTF-8, and empty where the DATs give none. */
typedef struct {
    uint32_t id;
    const char *name, *description;
    const char *giver, *taker;                   /* who starts it and who ends it */
    uint32_t giver_cell, taker_cell, quest_cell; /* 0 if unknown */
    const char *stage;                           /* "Available", "In progress" or "Done" */
    uint32_t count;                              /* of whatever it counts */
    const char *progress;                        /* that, in the contract's words */
    double ends_in, repeats_in;                  /* seconds; 0 if there is no such timer */
} ley_quest;

size_t ley_game_contract_count(const ley_game *game);
/* `place` is below that count. The text comes from `arena`, and the rest is a copy. */
ley_quest ley_game_contract(const ley_game *game, size_t place, ley_arena *arena);
