/* How far the server's patches have come. */
#include "screens.h"

static bool wanted(ley_desk *desk, void *state)
{
    (void)state;
    return desk->status.patches_due && desk->status.phase != LEY_PHASE_OVER;
}

static void draw(ley_desk *desk, void *state)
{
    (void)state;
    size_t done = desk->status.patches_done, due = desk->status.patches_due;
    ley_gui_label(desk->gui, "Fetching this world's own content", .align = LEY_CENTRE,
                  .colour = LEY_INK_GOLD);
    ley_gui_meter(desk->gui, (float)done / (float)due, "Records", .colour = LEY_BRASS,
                  .value = ley_gui_format(desk->gui, "%zu of %zu", done, due));
}

const ley_desk_window ley_patching_window = {
    {"patching", "Patches", LEY_WINDOW_HUD, .place = {LEY_TOP_CENTRE, 0, 120, 360, 50}},
    .anywhere = true,
    .wanted = wanted,
    .draw = draw,
};
