/* What the windows for houses, chess and contracts offer each other. */
#pragma once

#include "desk.h"

#include <leyline/house.h>

extern const ley_desk_window ley_dwelling_window, ley_house_window, ley_abandon_window,
    ley_chess_window, ley_contracts_window;

/* pastimes.c. A line for each due: how much of it is paid, or else only what it is. */
void ley_show_dues(ley_gui *gui, const ley_dues *dues, bool with_paid);
/* Its coordinates, or NULL if it has none. */
const char *ley_place_text(ley_gui *gui, uint32_t cell);
