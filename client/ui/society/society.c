#include "desk.h"

const ley_desk_family ley_society_windows = {.label = "Society"};
