/* Fellowships, allegiances, trade and player killing. */
#include "game_state.h"

const ley_family ley_society_family = {0};
