#include "desk.h"

const ley_desk_family ley_talk_windows = {.label = "Chat"};
