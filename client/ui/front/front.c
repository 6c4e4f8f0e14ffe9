#include "desk.h"

const ley_desk_family ley_front_windows = {.label = "General"};
