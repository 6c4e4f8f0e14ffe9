#include "desk.h"

const ley_desk_family ley_lobby_windows = {.label = "Characters"};
