#include "desk.h"

const ley_desk_family ley_sheet_windows = {.label = "Character"};
