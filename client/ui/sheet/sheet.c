#include "desk.h"

const ley_family ley_sheet_family = {.label = "Character"};
