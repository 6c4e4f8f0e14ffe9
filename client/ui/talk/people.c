/* Friends and squelches. */
#include "talk.h"

enum { FRIENDS, SQUELCHED };

typedef struct {
    size_t tab;
    char name[64];
} people_state;

static void change(ley_desk *desk, size_t tab, const char *name, bool whole_account, bool on)
{
    ley_command_kind squelch = whole_account ? LEY_COMMAND_SQUELCH_ACCOUNT : LEY_COMMAND_SQUELCH;
    ley_desk_send(desk, (ley_command){tab == FRIENDS ? LEY_COMMAND_BEFRIEND : squelch, .name = name,
                                      .on = on});
}

static void draw_person(ley_desk *desk, size_t tab, const ley_acquaintance *one)
{
    const char *standing = tab == FRIENDS ? (one->online ? "online" : "offline")
                                          : (one->whole_account ? "whole account" : "");
    ley_gui_columns(desk->gui, 0, 80);
    if (ley_gui_row(desk->gui, one->name, .value = standing,
                    .value_colour = one->online ? LEY_INK_GOOD : LEY_INK_DIM,
                    .tip = one->online ? "Click to send a tell" : NULL)
            .clicked &&
        one->online)
        ley_chat_begin_tell(desk, one->name);
    if (ley_gui_button(desk->gui, "Remove", .id = one->guid))
        change(desk, tab, one->name, one->whole_account, false);
}

static void draw_controls(ley_desk *desk, people_state *people, bool away)
{
    ley_gui_begin_side(desk->gui, LEY_BOTTOM, 2 * LEY_ROW + LEY_GAP);
    ley_gui_columns(desk->gui, 0, 80);
    bool entered = ley_gui_field(desk->gui, people->name, sizeof people->name, "Name",
                                 .hint = "A character's name")
                       .entered;
    if ((ley_gui_button(desk->gui, "Add", .disabled = !*people->name) || entered) &&
        *people->name) {
        change(desk, people->tab, people->name, false, true);
        *people->name = '\0';
    }
    if (ley_gui_checkbox(desk->gui, &away, "I am away"))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_AWAY, .on = away});
    ley_gui_end(desk->gui);
}

static void draw(ley_desk *desk, void *state)
{
    people_state *people = state;
    ley_circle circle = ley_game_circle(desk->game);
    ley_gui_tabs(desk->gui, &people->tab, (const char *[]){"Friends", "Squelched"}, 2);
    draw_controls(desk, people, circle.away);

    const ley_acquaintance *list = people->tab == FRIENDS ? circle.friends : circle.squelched;
    size_t count = people->tab == FRIENDS ? circle.friend_count : circle.squelched_count;
    ley_gui_begin_scroll(desk->gui, "people", LEY_REST);
    for (size_t i = 0; i < count; i++)
        draw_person(desk, people->tab, &list[i]);
    if (!count)
        ley_gui_paragraph(desk->gui, "Nobody yet. Add a name below, or right-click a line in chat.",
                          .colour = LEY_INK_DIM);
    ley_gui_end(desk->gui);
}

const ley_desk_window ley_people_window = {
    {"friends", "Friends", LEY_WINDOW_FRAMED, LEY_PLACE_SIDE, 280, 200},
    .key = "Ctrl+F",
    .symbol = "☺",
    .state_size = sizeof(people_state),
    .draw = draw,
};
