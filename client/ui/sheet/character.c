/* The character window: level, attributes, skills and titles, and spending experience on them. */
#include "windows.h"

#include <leyline/known_ids.h>
#include <leyline/sheet.h>

#include <string.h>

#define EXPERIENCE_COLOUR 0x7A5CB0FFu
enum { MANY_RANKS = 10 };
enum { FOOTER_HEIGHT = 3 * (int)LEY_ROW };

typedef struct {
    size_t page;
    uint32_t chosen[LEY_PAGE_TITLES]; /* on each page of stats: the row_id of one, or 0 */
    int ranks;                        /* in the stepper */
} character_state;

ley_touch ley_character_level_meter(ley_desk *desk, float height)
{
    ley_gui *gui = desk->gui;
    ley_experience xp = ley_sheet_experience(desk->game);
    const char *level = ley_gui_format(gui, "Level %u", xp.level);
    if (xp.level_end <= xp.level_began)
        return ley_gui_meter(gui, 1, level, .height = height, .colour = EXPERIENCE_COLOUR,
                             .tip = "There is no higher level.");
    uint64_t span = xp.level_end - xp.level_began;
    uint64_t left = xp.level_end > xp.total ? xp.level_end - xp.total : 0;
    double done = left < span ? (double)(span - left) / (double)span : 0;
    return ley_gui_meter(gui, (float)done, level, .height = height, .colour = EXPERIENCE_COLOUR,
                         .value = ley_gui_format(gui, "%d%%", (int)(100 * done)),
                         .tip = ley_gui_format(gui, "%s experience to the next level, of %s in all",
                                               ley_gui_number(gui, (int64_t)left),
                                               ley_gui_number(gui, (int64_t)xp.level_end)));
}

static void draw_summary(ley_desk *desk)
{
    ley_gui *gui = desk->gui;
    ley_experience xp = ley_sheet_experience(desk->game);
    ley_character_level_meter(desk, LEY_LINE);
    ley_gui_pair(gui, "Total experience", .value = ley_gui_number(gui, (int64_t)xp.total));
    ley_gui_pair(gui, "Unspent experience", .value = ley_gui_number(gui, (int64_t)xp.unspent),
                 .value_colour = LEY_INK_GOLD);
    if (xp.luminance_limit)
        ley_gui_pair(gui, "Luminance",
                     .value =
                         ley_gui_format(gui, "%s of %s", ley_gui_number(gui, (int64_t)xp.luminance),
                                        ley_gui_number(gui, (int64_t)xp.luminance_limit)));
}

/* ---- The lists of stats ---- */

static uint32_t row_id(const ley_stat *stat)
{
    return 1 + stat->kind * LEY_SKILL_IDS + stat->id;
}

static ley_stat chosen_stat(const ley_desk *desk, const character_state *state)
{
    uint32_t index = state->chosen[state->page] - 1;
    return ley_sheet_stat(desk->game, index / LEY_SKILL_IDS, index % LEY_SKILL_IDS);
}

static void illustrate(const ley_desk *desk, const ley_stat *stat, ley_widget *row)
{
    if (stat->kind != LEY_STAT_SKILL) {
        uint32_t icons = stat->kind == LEY_STAT_VITAL ? LEY_ID_VITAL_ICONS : LEY_ID_ATTRIBUTE_ICONS;
        row->icon.icon =
            ley_id_map_find(ley_assets_id_map(desk->assets, icons), ley_stat_key(stat));
        return;
    }
    const ley_skill_record *record = ley_skill_find(desk->assets, stat->id);
    if (record) {
        row->icon.icon = record->icon;
        row->tip = ley_gui_text(desk->gui, record->description);
    }
}

static void draw_stat(ley_desk *desk, character_state *state, const ley_stat *stat)
{
    ley_gui *gui = desk->gui;
    ley_widget row = {.text = stat->name,
                      .height = LEY_ROW,
                      .value = ley_gui_format(gui, "%u", stat->current),
                      .colour = stat->usable ? LEY_INK : LEY_INK_DIM,
                      .value_colour = stat->usable ? LEY_INK : LEY_INK_DIM,
                      .selected = state->chosen[state->page] == row_id(stat)};
    if (stat->current != stat->base) {
        long long change = (long long)stat->current - stat->base;
        row.value = ley_gui_format(gui, "(%+lld)  %u", change, stat->current);
        row.value_colour = change > 0 ? LEY_INK_GOOD : LEY_INK_BAD;
    }
    illustrate(desk, stat, &row);
    if (ley_gui_row_of(gui, &row).clicked) {
        state->chosen[state->page] = row_id(stat);
        state->ranks = 1;
    }
}

static void draw_attributes(ley_desk *desk, character_state *state)
{
    static const uint32_t order[LEY_ATTRIBUTES] = {
        LEY_ATTRIBUTE_STRENGTH,  LEY_ATTRIBUTE_ENDURANCE, LEY_ATTRIBUTE_COORDINATION,
        LEY_ATTRIBUTE_QUICKNESS, LEY_ATTRIBUTE_FOCUS,     LEY_ATTRIBUTE_SELF};
    for (uint32_t i = 0; i < LEY_ATTRIBUTES + LEY_VITALS; i++) {
        ley_stat stat = i < LEY_ATTRIBUTES
                            ? ley_sheet_stat(desk->game, LEY_STAT_ATTRIBUTE, order[i])
                            : ley_sheet_stat(desk->game, LEY_STAT_VITAL, i - LEY_ATTRIBUTES);
        if (stat.name)
            draw_stat(desk, state, &stat);
    }
}

static size_t group_of(const ley_stat *skill)
{
    return skill->usable ? LEY_SKILL_SPECIALISED - skill->training : LEY_SKILL_SPECIALISED;
}

static int compare_skills(const void *first, const void *second)
{
    const ley_stat *a = first, *b = second;
    return group_of(a) != group_of(b) ? (int)group_of(a) - (int)group_of(b)
                                      : strcmp(a->name, b->name);
}

static void draw_skills(ley_desk *desk, character_state *state)
{
    static const char *const groups[] = {"Specialised", "Trained", "Untrained", "Unusable"};
    ley_stat skills[LEY_SKILL_IDS];
    size_t count = 0;
    for (uint32_t id = 0; id < LEY_SKILL_IDS; id++) {
        skills[count] = ley_sheet_stat(desk->game, LEY_STAT_SKILL, id);
        count += skills[count].training != LEY_SKILL_INACTIVE;
    }
    qsort(skills, count, sizeof *skills, compare_skills);
    for (size_t i = 0; i < count; i++) {
        if (!i || group_of(&skills[i]) != group_of(&skills[i - 1]))
            ley_gui_heading(desk->gui, groups[group_of(&skills[i])]);
        draw_stat(desk, state, &skills[i]);
    }
}

/* ---- Raising and training the chosen one ---- */

static void raise_button(ley_desk *desk, const ley_stat *stat, const char *label, uint32_t ranks)
{
    static const ley_command_kind commands[] = {
        [LEY_STAT_ATTRIBUTE] = LEY_COMMAND_RAISE_ATTRIBUTE,
        [LEY_STAT_VITAL] = LEY_COMMAND_RAISE_VITAL,
        [LEY_STAT_SKILL] = LEY_COMMAND_RAISE_SKILL,
    };
    ley_gui *gui = desk->gui;
    ley_price price = ley_sheet_price(desk->game, stat, ranks);
    bool too_dear = ley_sheet_affordable(desk->game, stat, ranks).ranks < price.ranks;
    const char *tip = ley_gui_format(gui, "%u more for %s experience", price.ranks,
                                     ley_gui_number(gui, price.experience));
    if (ley_gui_button(gui, label, .disabled = too_dear, .tip = tip))
        ley_desk_send(desk, (ley_command){commands[stat->kind], .id = stat->id, .amount = ranks});
}

static void draw_raising(ley_desk *desk, character_state *state, const ley_stat *stat)
{
    ley_gui *gui = desk->gui;
    uint32_t affordable = ley_sheet_affordable(desk->game, stat, UINT32_MAX).ranks;
    int most = affordable ? (int)affordable : 1;
    state->ranks = state->ranks < most ? state->ranks : most;
    ley_price price = ley_sheet_price(desk->game, stat, (uint32_t)state->ranks);
    if (!price.ranks) {
        ley_gui_label(gui, "It can go no higher.", .colour = LEY_INK_DIM);
        return;
    }
    ley_gui_pair(gui, ley_gui_format(gui, "Experience for %u more", price.ranks),
                 .value = ley_gui_number(gui, price.experience),
                 .value_colour = affordable ? LEY_INK_GOLD : LEY_INK_BAD);
    ley_gui_columns(gui, 44, 44, 0, 64);
    raise_button(desk, stat, "+1", 1);
    raise_button(desk, stat, "+10", MANY_RANKS);
    ley_gui_stepper(gui, &state->ranks, 1, most, "Ranks");
    raise_button(desk, stat, "Raise", (uint32_t)state->ranks);
}

static void draw_training(ley_desk *desk, const ley_stat *skill, uint32_t price)
{
    ley_gui *gui = desk->gui;
    uint32_t credits = ley_sheet_experience(desk->game).skill_credits;
    ley_gui_pair(gui, "Skill credits to train it",
                 .value = ley_gui_format(gui, "%u of your %u", price, credits),
                 .value_colour = price <= credits ? LEY_INK_GOLD : LEY_INK_BAD);
    if (ley_gui_button(gui, "Train", .disabled = price > credits))
        ley_desk_confirm(desk,
                         ley_gui_format(gui, "Spend %u of your %u skill credits to train %s?",
                                        price, credits, skill->name),
                         "Spend them", (ley_command){LEY_COMMAND_TRAIN_SKILL, .id = skill->id});
}

static void draw_footer(ley_desk *desk, character_state *state)
{
    ley_gui *gui = desk->gui;
    ley_stat stat = chosen_stat(desk, state);
    if (!stat.name) {
        uint32_t credits = ley_sheet_experience(desk->game).skill_credits;
        ley_gui_pair(gui, "Skill credits", .value = ley_gui_number(gui, credits));
        ley_gui_label(gui, "Choose one to raise or train.", .colour = LEY_INK_DIM);
        return;
    }
    ley_gui_pair(gui, ley_gui_format(gui, "Base %s", stat.name), .colour = LEY_INK_GOLD,
                 .value = ley_gui_format(gui, "%u", stat.base));
    uint32_t price;
    if (ley_sheet_training_price(desk->game, &stat, &price))
        draw_training(desk, &stat, price);
    else
        draw_raising(desk, state, &stat);
}

/* ---- The window ---- */

static void draw_titles(ley_desk *desk)
{
    ley_titles titles = ley_sheet_titles(desk->game);
    if (!titles.count)
        ley_gui_label(desk->gui, "You have earned no titles yet.", .colour = LEY_INK_DIM);
    LEY_EACH (title, &titles) {
        bool shown = title->id == titles.shown;
        ley_touch touch =
            ley_gui_row(desk->gui, title->name, .selected = shown, .value = shown ? "shown" : NULL,
                        .tip = shown ? NULL : "Click to show it to others");
        if (touch.clicked && !shown)
            ley_desk_send(desk, (ley_command){LEY_COMMAND_SET_TITLE, .id = title->id});
    }
}

static void draw(ley_desk *desk, void *context)
{
    static const char *const pages[] = {"Attributes", "Skills", "Titles"};
    character_state *state = context;
    ley_gui *gui = desk->gui;
    draw_summary(desk);
    ley_gui_tabs(gui, &state->page, pages, LEY_COUNT(pages));
    if (state->page != LEY_PAGE_TITLES) {
        ley_gui_begin_side(gui, LEY_BOTTOM, FOOTER_HEIGHT);
        draw_footer(desk, state);
        ley_gui_end(gui);
    }
    ley_gui_begin_scroll(gui, pages[state->page], LEY_REST);
    if (state->page == LEY_PAGE_ATTRIBUTES)
        draw_attributes(desk, state);
    else if (state->page == LEY_PAGE_SKILLS)
        draw_skills(desk, state);
    else
        draw_titles(desk);
    ley_gui_end(gui);
}

static const char *name_and_title(ley_desk *desk, void *state)
{
    (void)state;
    const ley_object *self = ley_game_object(desk->game, desk->status.player);
    const char *name = self ? self->name : "Character";
    ley_titles titles = ley_sheet_titles(desk->game);
    LEY_EACH (title, &titles)
        if (title->id == titles.shown)
            return ley_gui_format(desk->gui, "%s, %s", name, title->name);
    return name;
}

const ley_desk_window ley_character_window = {
    .gui = {"character", "Character", LEY_WINDOW_FRAMED, LEY_PLACE_SIDE, 285, 320},
    .symbol = "♙",
    .opener = "attributes",
    .state_size = sizeof(character_state),
    .draw = draw,
    .title = name_and_title,
};

void ley_character_toggle_page(ley_desk *desk, int page)
{
    character_state *state = ley_desk_state(desk, &ley_character_window);
    const char *name = ley_character_window.gui.name;
    ley_ui_show(desk->ui, name, !ley_ui_is_shown(desk->ui, name) || state->page != (size_t)page);
    state->page = (size_t)page;
}
