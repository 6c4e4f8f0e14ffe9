#include "desk.h"

const ley_family ley_front_family = {.label = "General"};
