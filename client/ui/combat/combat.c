#include "desk.h"

const ley_family ley_combat_family = {.label = "Combat"};
