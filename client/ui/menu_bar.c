/* A button for each window that has a symbol. */
#include "ui_state.h"

static void draw(ley_desk *desk, void *state)
{
    (void)state;
    ley_gui *gui = desk->gui;
    float count = 0;
    LEY_EACH (entry, &desk->ui->entries)
        count += entry->window->symbol ? 1.0f : 0;
    ley_rect room = ley_gui_room(gui);
    ley_gui_begin_grid(gui, (room.width + LEY_GAP) / count - LEY_GAP, room.height);
    LEY_EACH (entry, &desk->ui->entries) {
        const ley_gui_window_desc *window = &entry->window->gui;
        bool shown = ley_ui_is_shown(desk->ui, window->name);
        if (entry->window->symbol &&
            ley_gui_button(gui, window->title, .symbol = entry->window->symbol,
                           .tip = window->title, .size = LEY_LARGE_TEXT, .colour = LEY_INK_GOLD,
                           .selected = shown))
            ley_ui_show(desk->ui, window->name, !shown);
    }
    ley_gui_end(gui);
}

static bool has_buttons(ley_desk *desk, void *state)
{
    (void)state;
    LEY_EACH (entry, &desk->ui->entries)
        if (entry->window->symbol)
            return true;
    return false;
}

const ley_desk_window ley_menu_bar = {
    {"menu", "Menu", LEY_WINDOW_HUD, LEY_PLACE_MENU, .least_width = 280},
    .wanted = has_buttons,
    .draw = draw,
};
