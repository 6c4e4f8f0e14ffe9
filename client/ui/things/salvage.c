/* The window of a salvaging tool. */
#include "things.h"

static const char *workmanship(ley_desk *desk, const ley_object *item)
{
    return ley_gui_format(desk->gui, "Work %.3g", (double)item->workmanship);
}

static const ley_listing_rules rules = {
    .why_not = ley_game_why_not_salvage,
    .worth = workmanship,
    .heading = "To be destroyed for salvage",
    .none_suitable = "You carry nothing that yields salvage.",
};

ley_listing *ley_things_salvage_list(ley_desk *desk)
{
    return ley_desk_state(desk, &ley_salvage_window);
}

void ley_things_list_to_salvage(ley_desk *desk, uint32_t guid)
{
    ley_listing_add(desk, ley_things_salvage_list(desk), &rules, guid);
}

static const char *last_yield(ley_desk *desk)
{
    ley_salvage_yields yields = ley_game_salvaged(desk->game);
    const char *text = "";
    for (size_t i = 0; i < yields.count; i++)
        text = ley_gui_format(desk->gui, "%s%s%u %s", text, i ? ", " : "Salvaged ",
                              yields.items[i].units, ley_material_name(yields.items[i].material));
    return text;
}

static void draw_salvage(ley_desk *desk, void *state)
{
    ley_listing *list = state;
    ley_gui *gui = desk->gui;
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_ROW);
    ley_gui_columns(gui, 0, 100);
    ley_gui_label(gui, last_yield(desk), .colour = LEY_INK_GOOD, .height = LEY_ROW);
    if (ley_gui_button(gui, "Salvage", .primary = true,
                       .disabled = !list->count || ley_game_errands(desk->game).busy))
        ley_desk_send(
            desk, (ley_command){LEY_COMMAND_SALVAGE, .lots = list->lots, .lot_count = list->count});
    ley_gui_end(gui);
    ley_listing_draw(desk, list, &rules);
    ley_payload dropped = ley_gui_drop(gui, LEY_DRAG_ITEM);
    if (dropped.kind)
        ley_things_list_to_salvage(desk, dropped.id);
}

static void forget_list(ley_desk *desk, void *state)
{
    (void)desk;
    *(ley_listing *)state = (ley_listing){0};
}

const ley_desk_window ley_salvage_window = {
    .gui = {"salvage", "Salvaging", LEY_WINDOW_FRAMED, LEY_PLACE_LEFT, 300, 300},
    .state_size = sizeof(ley_listing),
    .draw = draw_salvage,
    .closed = forget_list,
};
