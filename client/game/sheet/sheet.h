/* The sheet family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/game.h>

typedef struct {
    uint32_t attributes[LEY_ATTRIBUTES];
    ley_wire_skill run, jump;
    uint32_t stamina, burden, carry_augmentations;
    uint32_t jack_of_all_trades; /* an augmentation, which some heritages are born with */
} ley_sheet_state;

/* fitness.c */
void ley_fitness_hear(ley_game *game, const ley_message *message);
