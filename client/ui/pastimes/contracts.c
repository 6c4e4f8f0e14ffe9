/* The contract tracker. */
#include "pastimes.h"

#include <leyline/contracts.h>

static void draw_timer(ley_gui *gui, const char *what, double seconds)
{
    enum { HOUR = 60 * 60, DAY = 24 * HOUR };
    int left = (int)ceil(seconds);
    if (left >= DAY)
        ley_gui_pair(gui, what,
                     .value = ley_gui_format(gui, "%d d %d h", left / DAY, left % DAY / HOUR));
    else if (left)
        ley_gui_pair(gui, what, .value = ley_gui_duration(gui, left));
}

static void draw_place(ley_gui *gui, const char *what, const char *who, uint32_t cell)
{
    const char *where = ley_place_text(gui, cell);
    if (*who || where)
        ley_gui_pair(gui, ley_gui_format(gui, "%s %s", what, who), .value = where);
}

static void draw_quest(ley_desk *desk, const ley_quest *quest)
{
    ley_gui *gui = desk->gui;
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_ROW);
    if (ley_gui_button(gui, "Abandon"))
        ley_desk_confirm(desk, ley_gui_format(gui, "Stop tracking %s?", quest->name), "Abandon it",
                         (ley_command){LEY_COMMAND_ABANDON_CONTRACT, .id = quest->id});
    ley_gui_end(gui);
    ley_gui_begin_scroll(gui, "contract", LEY_REST);
    ley_gui_heading(gui, quest->name);
    if (*quest->description)
        ley_gui_paragraph(gui, quest->description);
    if (*quest->progress)
        ley_gui_paragraph(gui, quest->progress, .colour = LEY_INK_GOOD);
    draw_timer(gui, "Time left", quest->ends_in);
    draw_timer(gui, "Again in", quest->repeats_in);
    draw_place(gui, "From:", quest->giver, quest->giver_cell);
    draw_place(gui, "Go to", "", quest->quest_cell);
    draw_place(gui, "Report to:", quest->taker, quest->taker_cell);
    ley_gui_end(gui);
}

static void draw(ley_desk *desk, void *state)
{
    ley_gui *gui = desk->gui;
    uint32_t *chosen = state;
    size_t count = ley_game_contract_count(desk->game);
    if (!count) {
        ley_gui_paragraph(gui, "You have no contracts. Use one to track its quest here.",
                          .colour = LEY_INK_DIM);
        return;
    }
    ley_quest *quests = LEY_ARENA_NEW(ley_gui_arena(gui), ley_quest, count), *shown = quests;
    for (size_t i = 0; i < count; i++) {
        quests[i] = ley_game_contract(desk->game, i, ley_gui_arena(gui));
        shown = quests[i].id == *chosen ? &quests[i] : shown;
    }
    ley_gui_begin_scroll(gui, "contracts", floorf(ley_gui_room(gui).height * 0.4f));
    for (const ley_quest *quest = quests; quest < quests + count; quest++)
        if (ley_gui_row(gui, quest->name, .value = quest->stage, .id = quest->id,
                        .selected = quest == shown)
                .clicked)
            *chosen = quest->id;
    ley_gui_end(gui);
    draw_quest(desk, shown);
}

const ley_desk_window ley_contracts_window = {
    {"contracts", "Contracts", LEY_WINDOW_FRAMED, LEY_PLACE_SIDE, 300, 260},
    .key = "Ctrl+J",
    .symbol = "✎",
    .state_size = sizeof(uint32_t),
    .draw = draw,
};
