#include "desk.h"

const ley_family ley_society_family = {.label = "Society"};
