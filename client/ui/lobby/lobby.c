#include "desk.h"

const ley_family ley_lobby_family = {.label = "Characters"};
