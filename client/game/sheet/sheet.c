/* The character's own numbers, and the settings that the server keeps. */
#include "game_state.h"

const ley_family ley_sheet_family = {.hear = ley_fitness_hear};
