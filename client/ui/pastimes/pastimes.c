#include "desk.h"

const ley_desk_family ley_pastimes_windows = {.label = "Pastimes"};
