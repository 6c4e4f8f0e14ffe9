#include "desk.h"

const ley_family ley_things_family = {.label = "Things"};
