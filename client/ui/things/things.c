#include "desk.h"

const ley_desk_family ley_things_windows = {.label = "Things"};
