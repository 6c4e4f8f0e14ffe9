/* Founding a fellowship, and its members with their vitals. */
#include "society.h"

#include <leyline/target.h>

typedef struct {
    char name[48];
    uint32_t chosen; /* a fellow, who may be too far off to select */
} fellowship_panel;

static void draw_founding(ley_desk *desk, fellowship_panel *panel)
{
    ley_gui *gui = desk->gui;
    ley_gui_paragraph(gui,
                      "Up to nine players can hunt as a fellowship. They share experience, see "
                      "each other's vitals, and have a channel of their own.",
                      .colour = LEY_INK_DIM);
    ley_gui_heading(gui, "Found one");
    ley_gui_columns(gui, 0, 80);
    ley_touch field =
        ley_gui_field(gui, panel->name, sizeof panel->name, "Name", .hint = "Its name");
    if (ley_gui_button(gui, "Create", .primary = true, .disabled = !*panel->name) || field.entered)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_CREATE_FELLOWSHIP, .name = panel->name});
    ley_desk_option(desk, LEY_OPTION_SHARE_EXPERIENCE, NULL);
    ley_desk_option(desk, LEY_OPTION_SHARE_LOOT, NULL);
    ley_gui_heading(gui, "Or be recruited");
    ley_desk_option(desk, LEY_OPTION_IGNORE_FELLOWSHIP, NULL);
    ley_desk_option(desk, LEY_OPTION_ACCEPT_FELLOWSHIP, NULL);
}

static void draw_fellow(ley_desk *desk, fellowship_panel *panel, const ley_fellow *fellow,
                        bool leads)
{
    ley_gui *gui = desk->gui;
    uint32_t guid = fellow->who.guid;
    const char *level = ley_gui_format(gui, leads ? "Leader, level %u" : "Level %u", fellow->level);
    if (ley_gui_row(gui, fellow->who.name, .value = level, .id = guid,
                    .colour = leads ? LEY_INK_GOLD : 0, .selected = guid == panel->chosen)
            .clicked) {
        panel->chosen = guid;
        if (ley_game_object(desk->game, guid))
            ley_desk_send(desk, (ley_command){LEY_COMMAND_SELECT, .guid = guid});
    }
    ley_gui_columns(gui, 0, 0, 0);
    for (size_t i = 0; i < LEY_VITALS; i++) {
        uint32_t left = fellow->vitals[i], most = fellow->max_vitals[i];
        ley_gui_meter(gui, most ? (float)left / (float)most : 0,
                      ley_gui_format(gui, "%u / %u", left, most), .tip = ley_vital_looks[i].name,
                      .colour = ley_vital_looks[i].colour);
    }
}

static bool is_member(const ley_fellowship *fellowship, uint32_t guid)
{
    for (size_t i = 0; i < fellowship->count; i++)
        if (fellowship->members[i].who.guid == guid)
            return true;
    return false;
}

static void draw_controls(ley_desk *desk, const ley_fellowship *fellowship, uint32_t chosen)
{
    ley_gui *gui = desk->gui;
    const ley_object *stranger = ley_selected_player(desk);
    bool leads = fellowship->leader == desk->status.player, open = fellowship->is_open;
    bool can_recruit = (leads || open) && stranger && !is_member(fellowship, stranger->guid);
    bool can_judge = leads && chosen != desk->status.player && is_member(fellowship, chosen);
    ley_gui_columns(gui, 0, 0, 0);
    if (ley_gui_button(gui, "Recruit", .disabled = !can_recruit,
                       .tip = "Invites the player selected in the world"))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_RECRUIT});
    if (ley_gui_button(gui, "Dismiss", .disabled = !can_judge))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_DISMISS, .guid = chosen});
    if (ley_gui_button(gui, "Make leader", .disabled = !can_judge))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_MAKE_LEADER, .guid = chosen});
    ley_gui_columns(gui, 0, 0, 0);
    if (ley_gui_checkbox(gui, &open, "Open", .disabled = !leads || fellowship->is_locked,
                         .tip = "Any fellow may recruit"))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_OPEN_FELLOWSHIP, .on = open});
    if (ley_gui_button(gui, "Quit"))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_QUIT_FELLOWSHIP});
    if (ley_gui_button(gui, "Disband", .disabled = !leads))
        ley_desk_confirm(desk, "End the fellowship for all its members?", "Disband",
                         (ley_command){.kind = LEY_COMMAND_DISBAND_FELLOWSHIP});
}

static void draw(ley_desk *desk, void *state)
{
    ley_gui *gui = desk->gui;
    fellowship_panel *panel = state;
    const ley_fellowship *fellowship = ley_game_fellowship(desk->game);
    if (!fellowship) {
        draw_founding(desk, panel);
        return;
    }
    ley_gui_heading(gui, fellowship->name);
    ley_gui_pair(gui,
                 !fellowship->shares_experience ? "Experience is not shared"
                 : fellowship->shares_evenly    ? "Experience is shared evenly"
                                                : "Experience is shared by level",
                 .value =
                     ley_gui_format(gui, "%s%zu of %d", fellowship->is_locked ? "Locked, " : "",
                                    fellowship->count, LEY_MOST_FELLOWS));
    ley_gui_begin_side(gui, LEY_BOTTOM, 2 * LEY_ROW + LEY_GAP);
    draw_controls(desk, fellowship, panel->chosen);
    ley_gui_end(gui);
    ley_gui_begin_scroll(gui, "fellows", LEY_REST);
    for (size_t i = 0; i < fellowship->count; i++)
        draw_fellow(desk, panel, &fellowship->members[i],
                    fellowship->members[i].who.guid == fellowship->leader);
    ley_gui_end(gui);
}

const ley_desk_window ley_fellowship_window = {
    {"fellowship", "Fellowship", LEY_WINDOW_FRAMED, LEY_PLACE_SIDE, 330, 260},
    .key = "F4",
    .symbol = "⁂",
    .state_size = sizeof(fellowship_panel),
    .draw = draw,
};
