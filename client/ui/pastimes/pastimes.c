#include "desk.h"

const ley_family ley_pastimes_family = {.label = "Pastimes"};
