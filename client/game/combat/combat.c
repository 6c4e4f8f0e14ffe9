/* Targets, fighting and magic. */
#include "game_state.h"

const ley_family ley_combat_family = {0};
