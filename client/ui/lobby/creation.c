/* Making a character, a page at a time, beside its figure. */
#include "screens.h"

static void looks_page(ley_desk *desk, ley_creation *creation, const ley_character_draft *draft)
{
    ley_mirror_edit(desk, &creation->mirror, draft);
}

static const char *town_of(ley_desk *desk, const ley_character_draft *draft)
{
    const ley_chargen *chargen = ley_assets_chargen(draft->kin.assets);
    bool known = draft->town < chargen->starter_area_count;
    return known ? ley_gui_text(desk->gui, chargen->starter_areas[draft->town].name) : "";
}

static void finish(ley_desk *desk, const ley_character_draft *draft)
{
    ley_command command = {.kind = LEY_COMMAND_FINISH_DRAFT};
    if (ley_draft_attribute_credits(draft) > 0)
        ley_desk_confirm(desk,
                         "Some attribute credits are unspent, and they cannot be spent later. Make "
                         "the character as it is?",
                         "Make it", command);
    else
        ley_desk_send(desk, command);
}

static bool can_finish(ley_desk *desk, const ley_creation *creation)
{
    return !ley_name_fault(creation->name) && !ley_game_roster(desk->game).busy;
}

static void name_page(ley_desk *desk, ley_creation *creation, const ley_character_draft *draft)
{
    ley_gui *gui = desk->gui;
    ley_gui_heading(gui, "Name");
    ley_touch field = ley_gui_field(gui, creation->name, sizeof creation->name, "Character name",
                                    .hint = "What will others call you?", .size = LEY_LARGE_TEXT,
                                    .height = LEY_BIG_BUTTON);
    if (field.changed)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_DRAFT_NAME, .name = creation->name});
    if (field.entered && can_finish(desk, creation))
        finish(desk, draft);
    const char *fault = creation->name[0] ? ley_name_fault(creation->name) : NULL;
    ley_gui_label(gui, fault ? fault : "", .size = LEY_SMALL_TEXT, .colour = LEY_INK_BAD);

    ley_lobby_begin_pane(gui, "summary");
    const ley_kin *kin = &draft->kin;
    ley_gui_heading(gui, "Origins");
    ley_gui_pair(gui, "Heritage", .value = ley_gui_text(gui, kin->heritage->name));
    ley_gui_pair(gui, "Gender", .value = ley_gui_text(gui, kin->gender->name));
    ley_gui_pair(gui, "Profession",
                 .value = ley_gui_text(gui, kin->heritage->professions[draft->profession].name));
    ley_gui_pair(gui, "Town", .value = town_of(desk, draft));
    ley_summarise_numbers(desk, draft);
    ley_lobby_end_pane(gui);
}

enum { HERITAGE_PAGE, LOOKS_PAGE, ATTRIBUTES_PAGE, SKILLS_PAGE, TOWN_PAGE, NAME_PAGE, PAGES };

static const char *const titles[PAGES] = {"Heritage", "Appearance", "Attributes",
                                          "Skills",   "Town",       "Name"};
static void (*const pages[PAGES])(ley_desk *, ley_creation *, const ley_character_draft *) = {
    ley_heritage_page, looks_page, ley_attributes_page, ley_skills_page, ley_town_page, name_page};

static void draw_status(ley_desk *desk)
{
    ley_roster roster = ley_game_roster(desk->game);
    const char *waiting = roster.busy ? "Waiting for the server…" : "";
    ley_gui_label(desk->gui, roster.refusal ? roster.refusal : waiting, .align = LEY_CENTRE,
                  .height = LEY_BIG_BUTTON, .colour = roster.refusal ? LEY_INK_BAD : LEY_INK_DIM);
}

static void draw_footer(ley_desk *desk, ley_creation *creation, const ley_character_draft *draft)
{
    ley_gui *gui = desk->gui;
    bool is_looks = creation->page == LOOKS_PAGE;
    ley_command shuffle = {.kind =
                               is_looks ? LEY_COMMAND_SHUFFLE_LOOKS : LEY_COMMAND_SHUFFLE_DRAFT};
    ley_gui_columns(gui, 100, 100, 0, 100, 140);
    if (ley_gui_button(gui, "Cancel", .height = LEY_BIG_BUTTON))
        ley_desk_confirm(desk, "Go back to the list, and lose these choices?", "Go back",
                         (ley_command){.kind = LEY_COMMAND_DROP_DRAFT});
    if (ley_gui_button(gui, "Random", .height = LEY_BIG_BUTTON,
                       .tip = is_looks ? "Other looks" : "Another character altogether")) {
        if (is_looks || creation->page == HERITAGE_PAGE)
            ley_desk_send(desk, shuffle);
        else
            ley_desk_confirm(desk, "Replace every choice but the name?", "Replace", shuffle);
    }
    draw_status(desk);
    if (ley_gui_button(gui, "Back", .height = LEY_BIG_BUTTON, .disabled = !creation->page))
        creation->page--;
    if (creation->page == NAME_PAGE) {
        bool ready = can_finish(desk, creation);
        if (ley_gui_button(gui, "Create", .height = LEY_BIG_BUTTON, .primary = ready,
                           .disabled = !ready))
            finish(desk, draft);
    } else if (ley_gui_button(gui, "Next", .height = LEY_BIG_BUTTON, .primary = true)) {
        creation->page++;
    }
}

static void draw_figure(ley_desk *desk, ley_creation *creation, const ley_character_draft *draft)
{
    ley_gui *gui = desk->gui;
    ley_gui_begin_side(gui, LEY_LEFT, 0.3f);
    ley_gui_begin_panel(gui, LEY_REST);
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_ROW + LEY_LINE + LEY_GAP);
    ley_gui_label(gui, draft->name, .size = LEY_LARGE_TEXT, .height = LEY_ROW, .title = true,
                  .align = LEY_CENTRE, .colour = LEY_INK_GOLD);
    const ley_heritage *heritage = draft->kin.heritage;
    ley_gui_label(gui,
                  ley_gui_format(gui, "%s %s", ley_gui_text(gui, heritage->name),
                                 ley_gui_text(gui, heritage->professions[draft->profession].name)),
                  .align = LEY_CENTRE, .colour = LEY_INK_DIM);
    ley_gui_end(gui);
    ley_mirror_show(desk, &creation->mirror, draft, creation->page == LOOKS_PAGE);
    ley_gui_end(gui);
    ley_gui_end(gui);
}

static void draw(ley_desk *desk, void *state)
{
    ley_creation *creation = state;
    ley_gui *gui = desk->gui;
    const ley_character_draft *draft = ley_game_draft(desk->game);
    size_t page = creation->page;
    ley_lobby_begin_page(gui, 1120, "A New Character");
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_BIG_BUTTON);
    draw_footer(desk, creation, draft);
    ley_gui_end(gui);
    draw_figure(desk, creation, draft);
    ley_gui_tabs(gui, &creation->page, titles, PAGES);
    if (creation->page == NAME_PAGE && page != NAME_PAGE)
        ley_gui_focus(gui, "Character name");
    ley_gui_begin_group(gui, LEY_REST);
    pages[creation->page](desk, creation, draft);
    ley_gui_end(gui);
    ley_gui_end(gui);
}

static void free_state(void *state)
{
    ley_creation *creation = state;
    ley_arena_free(&creation->mirror.arena);
    *creation = (ley_creation){0};
}

/* Each draft begins on the first page. */
static bool is_wanted(ley_desk *desk, void *state)
{
    bool wanted = desk->game && ley_game_roster(desk->game).open && ley_game_draft(desk->game);
    if (!wanted)
        free_state(state);
    return wanted;
}

const ley_desk_window ley_creation_screen = {
    .gui = {"creation", "A New Character", LEY_WINDOW_SCREEN},
    .anywhere = true,
    .state_size = sizeof(ley_creation),
    .wanted = is_wanted,
    .draw = draw,
    .free = free_state,
};
