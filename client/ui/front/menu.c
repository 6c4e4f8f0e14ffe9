/* The game menu, and the news of trouble with the user's files. */
#include "front_windows.h"

#define BUTTON 30.0f /* points high */

static bool entry(ley_desk *desk, const char *text, bool enabled)
{
    if (!ley_gui_button(desk->gui, text, .height = BUTTON, .disabled = !enabled))
        return false;
    ley_ui_show(desk->ui, ley_game_menu_window.gui.name, false);
    return true;
}

static void draw_menu(ley_desk *desk, void *state)
{
    (void)state;
    bool in_world = desk->game && (desk->status.phase == LEY_PHASE_PLAYING ||
                                   desk->status.phase == LEY_PHASE_ARRIVING);
    entry(desk, "Return to the game", true);
    if (entry(desk, "Options", desk->front))
        ley_ui_show(desk->ui, ley_options_window.gui.name, true);
    if (entry(desk, "Characters", desk->front))
        ley_ui_show(desk->ui, ley_characters_window.gui.name, true);
    ley_gui_rule(desk->gui);
    if (entry(desk, "Log out", in_world))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_LEAVE_WORLD});
    if (entry(desk, "Quit", desk->front) && desk->front)
        desk->front->levers[LEY_LEVER_QUIT] = true;
}

const ley_desk_window ley_game_menu_window = {
    .gui = {"game_menu", "Game menu", LEY_WINDOW_MODAL, {LEY_MIDDLE, 0, -40, 240, 0}},
    .key = "Shift+Escape",
    .symbol = "☰",
    .anywhere = true,
    .draw = draw_menu,
};

static bool has_trouble(ley_desk *desk, void *state)
{
    (void)state;
    return desk->front && desk->front->trouble.message[0];
}

static void dismiss_trouble(ley_desk *desk, void *state)
{
    (void)state;
    desk->front->trouble = (ley_error){""};
}

static void draw_trouble(ley_desk *desk, void *state)
{
    ley_gui_paragraph(desk->gui, ley_sentence(desk->gui, desk->front->trouble.message));
    if (ley_gui_button(desk->gui, "Go on", .primary = true))
        dismiss_trouble(desk, state);
}

const ley_desk_window ley_trouble_window = {
    .gui = {"trouble", "Your settings", LEY_WINDOW_MODAL, {LEY_MIDDLE, 0, -40, 480, 0}},
    .anywhere = true,
    .wanted = has_trouble,
    .draw = draw_trouble,
    .closed = dismiss_trouble,
};
