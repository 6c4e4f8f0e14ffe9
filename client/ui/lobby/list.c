/* The character list. */
#include "screens.h"

#define ENTRY_HEIGHT 38.0f /* points */

enum { USUAL_SLOTS = 11 }; /* no more empty ones are shown */

typedef struct {
    uint32_t chosen, latest; /* guids */
    bool moved;              /* by a key, so that the list must scroll to it */
    bool deleting;
    char typed[sizeof((ley_character_draft){0}).name];
} list_state;

static bool is_wanted(ley_desk *desk, void *state)
{
    (void)state;
    return desk->game && ley_game_roster(desk->game).open && !ley_game_draft(desk->game);
}

/* NULL only if there are no characters. */
static const ley_roster_entry *chosen_of(list_state *state, const ley_roster *roster)
{
    if (roster->latest != state->latest) {
        state->chosen = state->latest = roster->latest;
        state->moved = true;
    }
    for (uint32_t i = 0; i < roster->count; i++)
        if (roster->characters[i].guid == state->chosen)
            return &roster->characters[i];
    return roster->count ? roster->characters : NULL;
}

/* The same, but NULL too unless the keys are the list's. */
static const ley_roster_entry *chosen_by_keys(ley_desk *desk, ley_roster *roster)
{
    list_state *state = ley_desk_state(desk, &ley_list_screen);
    if (!is_wanted(desk, state) || state->deleting)
        return NULL;
    *roster = ley_game_roster(desk->game);
    return roster->busy ? NULL : chosen_of(state, roster);
}

void ley_list_move(ley_desk *desk, int step)
{
    ley_roster roster;
    const ley_roster_entry *chosen = chosen_by_keys(desk, &roster);
    if (!chosen)
        return;
    list_state *state = ley_desk_state(desk, &ley_list_screen);
    ptrdiff_t place = (chosen - roster.characters + step + roster.count) % roster.count;
    state->chosen = roster.characters[place].guid;
    state->moved = true;
}

static void ask(ley_desk *desk, ley_command_kind kind, const ley_roster_entry *entry)
{
    ley_desk_send(desk, (ley_command){kind, .guid = entry->guid});
}

void ley_list_enter(ley_desk *desk, int unused)
{
    (void)unused;
    const ley_roster_entry *chosen = chosen_by_keys(desk, &(ley_roster){0});
    if (chosen)
        ask(desk, LEY_COMMAND_ENTER_WORLD, chosen);
}

static void begin_draft(ley_desk *desk)
{
    uint32_t seed = (uint32_t)(uint64_t)(desk->now * 1000);
    ley_desk_send(desk, (ley_command){LEY_COMMAND_BEGIN_DRAFT, .id = seed});
}

static void draw_entries(ley_desk *desk, list_state *state, const ley_roster *roster,
                         const ley_roster_entry *chosen)
{
    ley_gui *gui = desk->gui;
    ley_gui_begin_scroll(gui, "characters", LEY_REST);
    for (uint32_t i = 0; i < roster->count; i++) {
        const ley_roster_entry *entry = &roster->characters[i];
        ley_touch touch =
            ley_gui_row(gui, entry->name, .value = entry->deleted ? "Deleted" : NULL,
                        .colour = entry->deleted ? LEY_INK_DIM : LEY_INK,
                        .value_colour = LEY_INK_BAD, .size = LEY_LARGE_TEXT, .height = ENTRY_HEIGHT,
                        .id = entry->guid, .selected = entry == chosen);
        if (entry == chosen && state->moved)
            ley_gui_reveal(gui, touch.rect);
        if (touch.clicked)
            state->chosen = entry->guid;
        if (touch.double_clicked && !entry->deleted && !roster->busy)
            ask(desk, LEY_COMMAND_ENTER_WORLD, entry);
    }
    state->moved = false;
    for (uint32_t slot = roster->count; slot < roster->slots && slot < USUAL_SLOTS; slot++)
        if (ley_gui_row(gui, slot ? "Empty slot" : "Make your first character", .id = slot + 1,
                        .colour = slot ? LEY_BRASS_DARK : LEY_INK_GOLD, .height = ENTRY_HEIGHT,
                        .disabled = roster->busy)
                .clicked)
            begin_draft(desk);
    ley_gui_end(gui);
}

static void draw_buttons(ley_desk *desk, list_state *state, const ley_roster *roster,
                         const ley_roster_entry *chosen)
{
    ley_gui *gui = desk->gui;
    bool is_full = roster->count >= roster->slots, is_deleted = chosen && chosen->deleted;
    bool can_play = chosen && !is_deleted && !roster->busy;
    ley_gui_columns(gui, 0, 0, 0, 0.3f);
    if (ley_gui_button(gui, "Log out", .height = LEY_BIG_BUTTON))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_LOG_OUT});
    if (is_deleted) {
        if (ley_gui_button(gui, "Restore", .height = LEY_BIG_BUTTON, .disabled = roster->busy))
            ask(desk, LEY_COMMAND_RESTORE_CHARACTER, chosen);
    } else if (ley_gui_button(gui, "Delete…", .height = LEY_BIG_BUTTON, .disabled = !can_play) &&
               chosen) {
        *state = (list_state){chosen->guid, state->latest, .deleting = true};
        ley_gui_focus(gui, "Name to delete");
    }
    if (ley_gui_button(gui, "Create", .height = LEY_BIG_BUTTON, .primary = !roster->count,
                       .disabled = roster->busy || is_full,
                       .tip = is_full ? "Every slot is taken" : NULL))
        begin_draft(desk);
    if (ley_gui_button(gui, "Enter the world", .height = LEY_BIG_BUTTON, .primary = can_play,
                       .disabled = !can_play) &&
        chosen)
        ask(desk, LEY_COMMAND_ENTER_WORLD, chosen);
}

static void draw_deletion(ley_desk *desk, list_state *state, const ley_roster_entry *entry)
{
    static const ley_gui_window_desc dialog = {"deletion", "Delete a character", LEY_WINDOW_MODAL,
                                               .place = LEY_PLACE_DIALOG};
    ley_gui *gui = desk->gui;
    ley_gui_begin_window(gui, &dialog);
    ley_gui_paragraph(gui,
                      ley_gui_format(gui,
                                     "%s will be gone for good, with everything carried, unless "
                                     "restored soon: most servers allow an hour.\n\nType the "
                                     "name to go on.",
                                     entry->name));
    ley_touch field = ley_gui_field(gui, state->typed, sizeof state->typed, "Name to delete");
    bool matches = ley_name_matches(entry->name, state->typed);
    ley_gui_columns(gui, 0, 0);
    if ((ley_gui_button(gui, "Delete", .disabled = !matches) || field.entered) && matches) {
        ley_desk_send(desk, (ley_command){LEY_COMMAND_DELETE_CHARACTER, .guid = entry->guid,
                                          .name = state->typed});
        state->deleting = false;
    }
    if (ley_gui_button(gui, "Keep", .primary = true) || field.key == LEY_KEY_ESCAPE)
        state->deleting = false;
    state->deleting &= ley_gui_end_window(gui);
}

static const char *population_of(ley_gui *gui, const ley_roster *roster)
{
    const char *players = ley_gui_number(gui, roster->players);
    if (roster->max_players > 0)
        return ley_gui_format(gui, "%s of %s players online", players,
                              ley_gui_number(gui, roster->max_players));
    return ley_gui_format(gui, "%s player%s online", players, roster->players == 1 ? "" : "s");
}

static void draw(ley_desk *desk, void *memory)
{
    list_state *state = memory;
    ley_gui *gui = desk->gui;
    ley_roster roster = ley_game_roster(desk->game);
    const ley_roster_entry *chosen = chosen_of(state, &roster);
    ley_lobby_begin_page(gui, 560, roster.world);
    ley_gui_label(gui, population_of(gui, &roster), .align = LEY_CENTRE, .colour = LEY_INK_DIM);
    ley_gui_next(gui, LEY_MARGIN);
    ley_gui_pair(gui, roster.account,
                 .value = ley_gui_format(gui, "%u of %u slots used", roster.count, roster.slots));

    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_BIG_BUTTON + 2 * (LEY_LINE + LEY_MARGIN));
    draw_buttons(desk, state, &roster, chosen);
    if (roster.refusal)
        ley_gui_paragraph(gui, roster.refusal, .align = LEY_CENTRE, .colour = LEY_INK_BAD);
    else if (roster.busy)
        ley_gui_label(gui, "Waiting for the server…", .align = LEY_CENTRE, .colour = LEY_INK_DIM);
    ley_gui_end(gui);
    draw_entries(desk, state, &roster, chosen);
    ley_gui_end(gui);

    state->deleting &= chosen && chosen->guid == state->chosen;
    if (state->deleting)
        draw_deletion(desk, state, chosen);
}

const ley_desk_window ley_list_screen = {
    .gui = {"roster", "Characters", LEY_WINDOW_SCREEN},
    .anywhere = true,
    .state_size = sizeof(list_state),
    .wanted = is_wanted,
    .draw = draw,
};
