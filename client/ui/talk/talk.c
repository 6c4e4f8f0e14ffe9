#include "desk.h"

const ley_family ley_talk_family = {.label = "Chat"};
