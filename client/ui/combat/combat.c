#include "desk.h"

const ley_desk_family ley_combat_windows = {.label = "Combat"};
