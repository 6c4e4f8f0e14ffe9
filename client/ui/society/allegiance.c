/* The player's monarch, patron and vassals, and the commonest of an officer's orders. */
#include "society.h"

#define REFRESH_EVERY 15.0 /* seconds: the server does not say when experience is passed up */

typedef struct {
    size_t tab, office;
    uint32_t chosen;
    char motd[256], name[64], member[64];
    double refresh_at;
} allegiance_panel;

static void draw_swearing(ley_desk *desk)
{
    const ley_object *patron = ley_selected_player(desk);
    if (ley_gui_button(desk->gui, "Swear", .disabled = !patron,
                       .tip = "Offers your oath to the selected player") &&
        patron)
        ley_desk_confirm(desk, ley_gui_format(desk->gui, "Swear allegiance to %s?", patron->name),
                         "Swear", (ley_command){LEY_COMMAND_SWEAR, .guid = patron->guid});
}

/* True if it is the chosen one. */
static bool draw_liege(ley_gui *gui, allegiance_panel *panel, const ley_liege *liege,
                       const char *value)
{
    const ley_acquaintance *who = &liege->who;
    if (ley_gui_row(gui, who->name, .id = who->guid, .value = value,
                    .hint = ley_gui_format(gui, "Level %u, rank %u%s", liege->level, liege->rank,
                                           who->online ? "" : ", offline"),
                    .tip = ley_gui_format(gui, "Loyalty %u, leadership %u", liege->loyalty,
                                          liege->leadership),
                    .colour = who->online ? 0 : LEY_INK_DIM, .selected = who->guid == panel->chosen)
            .clicked)
        panel->chosen = who->guid;
    return who->guid == panel->chosen;
}

static const char *experience_of(ley_gui *gui, const ley_liege *liege)
{
    return ley_gui_format(gui, "%s xp", ley_gui_number(gui, liege->passed_up));
}

/* Returns the chosen one, if the player can break with them. */
static const ley_liege *draw_lieges(ley_gui *gui, allegiance_panel *panel,
                                    const ley_allegiance *tree)
{
    const ley_liege *chosen = NULL;
    uint32_t monarch = tree->monarch.who.guid, patron = tree->patron.who.guid;
    if (patron && patron != monarch) {
        ley_gui_heading(gui, "Monarch");
        draw_liege(gui, panel, &tree->monarch, NULL);
    }
    if (patron) {
        ley_gui_heading(gui, patron == monarch ? "Patron and monarch" : "Patron");
        chosen = draw_liege(gui, panel, &tree->patron, NULL) ? &tree->patron : NULL;
    }
    ley_gui_heading(gui, patron ? "You, and what you have passed up" : "Monarch");
    draw_liege(gui, panel, &tree->self, patron ? experience_of(gui, &tree->self) : NULL);
    if (tree->vassal_count)
        ley_gui_heading(gui, "Vassals, and what they have passed up");
    for (size_t i = 0; i < tree->vassal_count; i++)
        if (draw_liege(gui, panel, &tree->vassals[i], experience_of(gui, &tree->vassals[i])))
            chosen = &tree->vassals[i];
    return chosen;
}

static void draw_tree(ley_desk *desk, allegiance_panel *panel, const ley_allegiance *tree)
{
    ley_gui *gui = desk->gui;
    ley_gui_pair(
        gui, ley_gui_format(gui, "Members: %s", ley_gui_number(gui, tree->members)),
        .value = ley_gui_format(gui, "Your followers: %s", ley_gui_number(gui, tree->followers)));
    ley_gui_begin_scroll(gui, "lieges", ley_gui_room(gui).height - LEY_ROW - LEY_GAP);
    const ley_liege *chosen = draw_lieges(gui, panel, tree);
    ley_gui_end(gui);
    if (tree->patron.who.guid) {
        ley_gui_columns(gui, 0, 0);
    } else {
        ley_gui_columns(gui, 0, 0, 0);
        draw_swearing(desk);
    }
    if (ley_gui_button(gui, "Break", .disabled = !chosen,
                       .tip = "Ends the bond with the chosen patron or vassal") &&
        chosen)
        ley_desk_confirm(desk, ley_gui_format(gui, "Break with %s?", chosen->who.name), "Break",
                         (ley_command){LEY_COMMAND_BREAK_ALLEGIANCE, .guid = chosen->who.guid});
    if (ley_gui_button(gui, "Hometown", .tip = "Recalls you to the allegiance's bindstone"))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_RECALL_HOMETOWN});
}

/* A button that gives an order of /allegiance. `subject` is NULL for one that takes none. */
static void draw_order(ley_desk *desk, const char *label, const char *words, const char *subject)
{
    const char *line = ley_gui_format(desk->gui, "%s %s", words, subject ? subject : "");
    if (ley_gui_button(desk->gui, label, .disabled = subject && !*subject,
                       .tip = ley_gui_format(desk->gui, "/allegiance %s", line)))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_MANAGE_ALLEGIANCE, .text = line});
}

static void draw_expulsion(ley_desk *desk, const char *label, const char *words, const char *name)
{
    ley_gui *gui = desk->gui;
    ley_command order = {LEY_COMMAND_MANAGE_ALLEGIANCE,
                         .text = ley_gui_format(gui, "%s %s", words, name)};
    if (ley_gui_button(gui, label, .disabled = !*name))
        ley_desk_confirm(desk, ley_gui_format(gui, "%s %s, with all their followers?", label, name),
                         label, order);
}

static void draw_member_orders(ley_desk *desk, allegiance_panel *panel)
{
    static const char *const offices[] = {"Speaker", "Seneschal", "Castellan"};
    ley_gui *gui = desk->gui;
    const char *name = panel->member;
    ley_gui_heading(gui, "One player");
    ley_gui_field(gui, panel->member, sizeof panel->member, "Player", .hint = "Their name");
    ley_gui_columns(gui, 0, 0, 0);
    ley_gui_choice(gui, &panel->office, offices, LEY_COUNT(offices), "Office");
    draw_order(desk, "Appoint", ley_gui_format(gui, "officer set %zu", panel->office + 1), name);
    draw_order(desk, "Demote", "officer remove", name);
    ley_gui_columns(gui, 0, 0, 0);
    draw_order(desk, "Info", "info", name);
    draw_order(desk, "Gag", "chat gag", name);
    draw_order(desk, "Ungag", "chat ungag", name);
    ley_gui_columns(gui, 0, 0, 0);
    draw_expulsion(desk, "Boot", "boot", name);
    draw_expulsion(desk, "Ban", "ban add", name);
    draw_order(desk, "Unban", "ban remove", name);
}

static void draw_orders(ley_desk *desk, allegiance_panel *panel)
{
    ley_gui *gui = desk->gui;
    ley_gui_columns(gui, 0, 90);
    ley_gui_field(gui, panel->motd, sizeof panel->motd, "Message of the day",
                  .hint = "A message of the day");
    draw_order(desk, "Post", "motd set", panel->motd);
    ley_gui_columns(gui, 0, 90);
    ley_gui_field(gui, panel->name, sizeof panel->name, "Name",
                  .hint = "A name for the allegiance");
    draw_order(desk, "Rename", "name set", panel->name);
    ley_gui_columns(gui, 0, 0, 0);
    draw_order(desk, "Message", "motd", NULL);
    draw_order(desk, "Officers", "officer", NULL);
    draw_order(desk, "Bans", "ban", NULL);
    ley_gui_columns(gui, 0, 0, 0);
    draw_order(desk, "Lock", "lock on", NULL);
    draw_order(desk, "Unlock", "lock off", NULL);
    draw_order(desk, "All orders", "", NULL);
    draw_member_orders(desk, panel);
    ley_gui_paragraph(gui, "The server decides who may give each order, and answers in chat.",
                      .colour = LEY_INK_DIM, .size = LEY_SMALL_TEXT);
}

static void draw(ley_desk *desk, void *state)
{
    static const char *const tabs[] = {"Members", "Orders", "Options"};
    enum { MEMBERS, ORDERS, OPTIONS };
    ley_gui *gui = desk->gui;
    allegiance_panel *panel = state;
    const ley_allegiance *tree = ley_game_allegiance(desk->game);
    if (tree && desk->now >= panel->refresh_at) {
        panel->refresh_at = desk->now + REFRESH_EVERY;
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_REFRESH_ALLEGIANCE});
    }
    if (tree) {
        ley_gui_heading(gui, tree->name);
        ley_gui_tabs(gui, &panel->tab, tabs, LEY_COUNT(tabs));
    } else {
        ley_gui_paragraph(gui,
                          "You have no allegiance. A vassal earns experience for a patron and "
                          "loses none by it. Select a player to swear to, or let another swear to "
                          "you.",
                          .colour = LEY_INK_DIM);
        draw_swearing(desk);
    }
    if (!tree || panel->tab == OPTIONS) {
        ley_desk_option(desk, LEY_OPTION_IGNORE_ALLEGIANCE, NULL);
        ley_desk_option(desk, LEY_OPTION_ALLEGIANCE_LOGONS, NULL);
        ley_desk_option(desk, LEY_OPTION_HEAR_ALLEGIANCE, NULL);
    } else if (panel->tab == ORDERS) {
        draw_orders(desk, panel);
    } else {
        draw_tree(desk, panel, tree);
    }
}

const ley_desk_window ley_allegiance_window = {
    {"allegiance", "Allegiance", LEY_WINDOW_FRAMED, LEY_PLACE_SIDE, 330, 260},
    .key = "Shift+F4",
    .symbol = "♛",
    .state_size = sizeof(allegiance_panel),
    .draw = draw,
};
