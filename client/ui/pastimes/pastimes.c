/* What the family's windows share. */
#include "pastimes.h"

#include <leyline/radar.h>

void ley_show_dues(ley_gui *gui, const ley_dues *dues, bool with_paid)
{
    for (const ley_due *due = dues->items; due < dues->items + dues->count; due++) {
        const char *needed = ley_gui_number(gui, due->needed);
        if (with_paid)
            ley_gui_pair(
                gui, due->name,
                .value = ley_gui_format(gui, "%s of %s", ley_gui_number(gui, due->paid), needed),
                .value_colour = due->paid < due->needed ? LEY_INK_BAD : LEY_INK_GOOD);
        else
            ley_gui_pair(gui, due->name, .value = needed);
    }
}

const char *ley_place_text(ley_gui *gui, uint32_t cell)
{
    return cell && !ley_cell_is_indoors(cell) ? ley_coordinates_of(cell, ley_gui_arena(gui)) : NULL;
}

const ley_desk_family ley_pastimes_windows = {
    .label = "Pastimes",
    .windows = (const ley_desk_window *const[]){&ley_house_window, &ley_contracts_window,
                                                &ley_dwelling_window, &ley_abandon_window,
                                                &ley_chess_window, NULL},
};
