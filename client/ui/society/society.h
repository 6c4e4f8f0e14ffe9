/* What the windows for playing together offer each other. */
#pragma once

#include "desk.h"

#include <leyline/society.h>

extern const ley_desk_window ley_fellowship_window, ley_allegiance_window, ley_trade_window;

/* society.c. NULL unless the selection is another player. */
const ley_object *ley_selected_player(const ley_desk *desk);
