/* The server's questions and pop-ups. They come unasked, perhaps in mid-fight, so they take neither
 * the keyboard nor the rest of the screen. */
#include "talk.h"

/* The state is the number of the last one answered, so that it closes in a replay too. */
static bool wanted(ley_desk *desk, void *answered)
{
    const ley_question *question = ley_game_question(desk->game);
    return question && question->number != *(uint32_t *)answered;
}

static const char *title(ley_desk *desk, void *answered)
{
    (void)answered;
    return ley_game_question(desk->game)->title;
}

static void answer(ley_desk *desk, uint32_t *answered, bool yes)
{
    *answered = ley_game_question(desk->game)->number;
    ley_desk_send(desk, (ley_command){LEY_COMMAND_ANSWER, .on = yes});
}

static void closed(ley_desk *desk, void *answered)
{
    answer(desk, answered, false);
}

static void draw(ley_desk *desk, void *answered)
{
    const ley_question *question = ley_game_question(desk->game);
    ley_gui *gui = desk->gui;
    uint32_t id = 2 * question->number; /* so that a click begun on one cannot end on the next */
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_ROW);
    if (!question->is_notice)
        ley_gui_columns(gui, 0, 0);
    bool yes = !question->is_notice && ley_gui_button(gui, "Yes", .primary = true, .id = id);
    bool no = ley_gui_button(gui, question->is_notice ? "OK" : "No", .id = id + 1);
    ley_gui_end(gui);
    ley_gui_begin_scroll(gui, "text", LEY_REST);
    ley_gui_paragraph(gui, question->text);
    ley_gui_end(gui);
    if (yes || no)
        answer(desk, answered, yes);
}

const ley_desk_window ley_question_window = {
    {"question", "Question", LEY_WINDOW_FRAMED, {LEY_TOP_CENTRE, 20, 90, 380, 170}, 260, 120},
    .state_size = sizeof(uint32_t),
    .wanted = wanted,
    .title = title,
    .closed = closed,
    .draw = draw,
};
