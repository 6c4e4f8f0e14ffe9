/* The barber's window: a mirror, in the world. */
#include "screens.h"

static bool is_at_barber(ley_desk *desk, void *state)
{
    (void)state;
    const ley_character_draft *draft = ley_game_draft(desk->game);
    return draft && draft->for_barber;
}

static void leave_barber(ley_desk *desk, void *state)
{
    (void)state;
    ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_DROP_DRAFT});
}

static void draw_barber(ley_desk *desk, void *state)
{
    ley_gui *gui = desk->gui;
    const ley_character_draft *draft = ley_game_draft(desk->game);
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_ROW);
    ley_gui_columns(gui, 90, 0, 90, 90);
    if (ley_gui_button(gui, "Random"))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_SHUFFLE_LOOKS});
    ley_gui_next(gui, LEY_ROW);
    if (ley_gui_button(gui, "Cancel"))
        leave_barber(desk, state);
    if (ley_gui_button(gui, "Apply", .primary = true))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_FINISH_DRAFT});
    ley_gui_end(gui);

    ley_gui_begin_side(gui, LEY_LEFT, 0.36f);
    ley_gui_begin_panel(gui, LEY_REST);
    ley_mirror_show(desk, state, draft, true);
    ley_gui_end(gui);
    ley_gui_end(gui);
    ley_mirror_edit(desk, state, draft);
}

static void free_mirror(void *state)
{
    ley_arena_free(&((ley_mirror *)state)->arena);
}

const ley_desk_window ley_barber_window = {
    .gui = {"barber", "Barber", LEY_WINDOW_FRAMED, LEY_PLACE_WIDE, 460, 300},
    .state_size = sizeof(ley_mirror),
    .wanted = is_at_barber,
    .draw = draw_barber,
    .closed = leave_barber,
    .free = free_mirror,
};
