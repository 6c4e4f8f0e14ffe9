/* The player's own house, and its guests. */
#include "pastimes.h"

#include <time.h>

#define SHUT_AFTER 2.0 /* seconds without being drawn */

typedef struct {
    size_t tab;
    double asked_until; /* it asks the server again when it has been shut */
    char name[64];
} house_panel;

static void order(ley_desk *desk, const char *words, const char *name)
{
    ley_desk_send(desk, (ley_command){LEY_COMMAND_MANAGE_HOUSE,
                                      .text = ley_gui_format(desk->gui, "%s %s", words, name)});
}

static void order_button(ley_desk *desk, const char *label, const char *words)
{
    if (ley_gui_button(desk->gui, label))
        order(desk, words, "");
}

static void order_box(ley_desk *desk, const char *label, bool on, const char *yes, const char *no)
{
    if (ley_gui_checkbox(desk->gui, &on, label))
        order(desk, on ? yes : no, "");
}

static void draw_date(ley_gui *gui, const char *what, int64_t seconds)
{
    char text[64];
    struct tm parts;
    if (gmtime_r(&(time_t){seconds}, &parts) &&
        strftime(text, sizeof text, "%d %b %Y, %H:%M UTC", &parts))
        ley_gui_pair(gui, what, .value = text);
}

static void draw_house(ley_desk *desk, const ley_house *house)
{
    ley_gui *gui = desk->gui;
    ley_gui_begin_side(gui, LEY_BOTTOM, 2 * LEY_ROW + LEY_GAP);
    ley_gui_columns(gui, 0, 0);
    order_button(desk, "Show hooks", "hooks on");
    order_button(desk, "Hide hooks", "hooks off");
    ley_gui_columns(gui, 0, 0);
    order_button(desk, "Recall", "recall");
    order_button(desk, "Abandon", "abandon");
    ley_gui_end(gui);

    ley_gui_begin_scroll(gui, "deed", LEY_REST);
    ley_gui_pair(gui, house->kind, .value = ley_place_text(gui, house->cell));
    draw_date(gui, "Bought", house->bought_at);
    ley_gui_heading(gui, "Upkeep");
    if (house->is_rent_free) {
        ley_gui_label(gui, "None is asked.");
    } else {
        draw_date(gui, "Period ends", house->period_ends);
        ley_show_dues(gui, &house->upkeep, true);
        ley_gui_paragraph(gui, "Use its covenant crystal to pay.", .colour = LEY_INK_DIM);
    }
    ley_gui_heading(gui, "Price");
    ley_show_dues(gui, &house->price, false);
    ley_gui_end(gui);
}

static void draw_guest(ley_desk *desk, const ley_guest *guest)
{
    ley_gui *gui = desk->gui;
    bool stores = guest->may_use_storage;
    ley_gui_columns(gui, 0, 84, 50, LEY_ROW);
    ley_gui_label(gui, guest->name, .height = LEY_ROW);
    if (ley_gui_checkbox(gui, &stores, "Storage", .id = guest->guid))
        order(desk, stores ? "storage add" : "storage remove", guest->name);
    if (ley_gui_button(gui, "Boot", .tip = "Puts them outside, still a guest"))
        order(desk, "boot", guest->name);
    if (ley_gui_button(gui, "Remove the guest", .symbol = "×"))
        order(desk, "guest remove", guest->name);
}

static void draw_guests(ley_desk *desk, house_panel *panel, const ley_guest_list *guests)
{
    ley_gui *gui = desk->gui;
    order_box(desk, "Open to everyone", guests->is_open, "open", "close");
    ley_gui_columns(gui, 0, 0);
    order_box(desk, "Allegiance", guests->admits_allegiance, "guest add_allegiance",
              "guest remove_allegiance");
    order_box(desk, "With storage", guests->allegiance_may_use_storage, "storage add_allegiance",
              "storage remove_allegiance");

    ley_gui_begin_side(gui, LEY_BOTTOM, 2 * LEY_ROW + LEY_GAP);
    ley_gui_columns(gui, 0, 90);
    bool entered =
        ley_gui_field(gui, panel->name, sizeof panel->name, "Guest", .hint = "A name").entered;
    if ((ley_gui_button(gui, "Add guest", .disabled = !panel->name[0]) || entered) &&
        panel->name[0]) {
        order(desk, "guest add", panel->name);
        panel->name[0] = '\0';
    }
    ley_gui_columns(gui, 0, 0);
    order_button(desk, "Boot everyone", "boot -all");
    if (ley_gui_button(gui, "Remove all", .disabled = !guests->count))
        ley_desk_confirm(desk, "Remove every guest from your list?", "Remove them",
                         (ley_command){LEY_COMMAND_MANAGE_HOUSE, .text = "guest remove_all"});
    ley_gui_end(gui);

    ley_gui_begin_scroll(gui, "guests", LEY_REST);
    for (size_t i = 0; i < guests->count; i++)
        draw_guest(desk, &guests->items[i]);
    if (!guests->count)
        ley_gui_label(gui, "You have no guests.", .colour = LEY_INK_DIM);
    ley_gui_end(gui);
}

static void draw_elsewhere(ley_desk *desk)
{
    ley_gui *gui = desk->gui;
    ley_gui_heading(gui, "List those for sale in chat");
    ley_gui_columns(gui, 0, 0);
    order_button(desk, "Cottages", "available cottage");
    order_button(desk, "Villas", "available villa");
    ley_gui_columns(gui, 0, 0);
    order_button(desk, "Mansions", "available mansion");
    order_button(desk, "Apartments", "available apartment");
    ley_gui_heading(gui, "Your monarch's");
    order_button(desk, "Recall to the mansion", "mansion_recall");
}

static void draw(ley_desk *desk, void *state)
{
    enum { HOUSE, GUESTS, ELSEWHERE };
    static const char *const tabs[] = {"Home", "Guests", "Elsewhere"};
    house_panel *panel = state;
    if (desk->now >= panel->asked_until)
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_REFRESH_HOUSE});
    panel->asked_until = desk->now + SHUT_AFTER;

    const ley_house *house = ley_game_house(desk->game);
    const ley_guest_list *guests = ley_game_guests(desk->game);
    ley_gui_tabs(desk->gui, &panel->tab, tabs, LEY_COUNT(tabs));
    if (panel->tab == ELSEWHERE)
        draw_elsewhere(desk);
    else if (panel->tab == HOUSE && house)
        draw_house(desk, house);
    else if (panel->tab == GUESTS && guests)
        draw_guests(desk, panel, guests);
    else if (!house && ley_game_house_updates(desk->game))
        ley_gui_paragraph(
            desk->gui,
            "You have no house. To buy one, use the covenant crystal that stands before it.",
            .colour = LEY_INK_DIM);
    else
        ley_gui_label(desk->gui, "Asking the server…", .colour = LEY_INK_DIM);
}

const ley_desk_window ley_house_window = {
    {"house", "House", LEY_WINDOW_FRAMED, LEY_PLACE_SIDE, 320, 260},
    .key = "Shift+F10",
    .symbol = "⌂",
    .state_size = sizeof(house_panel),
    .draw = draw,
};

static bool is_considered(ley_desk *desk, void *state)
{
    (void)state;
    return ley_game_considers_leaving(desk->game);
}

static void keep(ley_desk *desk, void *state)
{
    (void)state;
    ley_desk_send(desk, (ley_command){LEY_COMMAND_CONSIDER_LEAVING, .on = false});
}

static void draw_abandon(ley_desk *desk, void *state)
{
    ley_gui_paragraph(desk->gui, "Whatever is in its storage or on its hooks "
                                 "will be lost, and nothing is repaid.");
    ley_gui_columns(desk->gui, 0, 0);
    if (ley_gui_button(desk->gui, "Abandon it"))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_ABANDON_HOUSE});
    if (ley_gui_button(desk->gui, "Keep it", .primary = true))
        keep(desk, state);
}

const ley_desk_window ley_abandon_window = {
    {"abandon", "Abandon your house?", LEY_WINDOW_MODAL, .place = LEY_PLACE_DIALOG},
    .wanted = is_considered,
    .draw = draw_abandon,
    .closed = keep,
};
