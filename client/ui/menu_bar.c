/* A button for each window that has a symbol. */
#include "ui_state.h"

#define SPACING 2.0f /* tighter than usual, since there are many */

static size_t count_buttons(const ley_ui *ui)
{
    size_t count = 0;
    LEY_EACH (entry, &ui->entries)
        count += entry->window->symbol != NULL;
    return count;
}

static void button(ley_desk *desk, const ley_desk_window *window)
{
    bool shown = ley_ui_is_shown(desk->ui, window->gui.name);
    const char *action = window->opener ? window->opener : window->gui.name;
    if (ley_gui_button(desk->gui, window->gui.title, .symbol = window->symbol,
                       .tip = ley_desk_with_key(desk, window->gui.title, action),
                       .size = LEY_LARGE_TEXT, .height = LEY_REST, .colour = LEY_INK_GOLD,
                       .selected = shown))
        ley_ui_show(desk->ui, window->gui.name, !shown);
}

static void draw(ley_desk *desk, void *state)
{
    (void)state;
    ley_rect cell = ley_gui_room(desk->gui);
    cell.width = (cell.width + SPACING) / (float)count_buttons(desk->ui) - SPACING;
    LEY_EACH (entry, &desk->ui->entries) {
        if (!entry->window->symbol)
            continue;
        ley_gui_begin_at(desk->gui, cell);
        button(desk, entry->window);
        ley_gui_end(desk->gui);
        cell.x += cell.width + SPACING;
    }
}

const ley_desk_window ley_menu_bar = {
    {"menu", "Menu", LEY_WINDOW_HUD, LEY_PLACE_MENU, .least_width = 280},
    .draw = draw,
};
