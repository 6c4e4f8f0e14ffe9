/* A covenant crystal's page: buying a dwelling, or paying its upkeep. */
#include "pastimes.h"
#include "things/slot.h"

typedef struct {
    uint32_t crystal;            /* that `changed` is for */
    LEY_ARRAY(uint32_t) changed; /* things on which the player has overruled the game's choice */
} purse;

static bool wanted(ley_desk *desk, void *state)
{
    const ley_dwelling *dwelling = ley_game_dwelling(desk->game);
    purse *p = state;
    if (!dwelling || dwelling->crystal != p->crystal)
        p->changed.count = 0;
    p->crystal = dwelling ? dwelling->crystal : 0;
    return dwelling;
}

static void closed(ley_desk *desk, void *state)
{
    (void)state;
    ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_CLOSE_DWELLING});
}

static void free_purse(void *state)
{
    free(((purse *)state)->changed.items);
}

static const char *title(ley_desk *desk, void *state)
{
    (void)state;
    return ley_game_dwelling(desk->game)->kind;
}

static bool is_chosen(const purse *p, ley_means means, size_t place)
{
    LEY_EACH (guid, &p->changed)
        if (*guid == means.lots[place].guid)
            return place >= means.wanted;
    return place < means.wanted;
}

static void overrule(purse *p, uint32_t thing)
{
    LEY_EACH (guid, &p->changed) {
        if (*guid == thing) {
            *guid = p->changed.items[--p->changed.count];
            return;
        }
    }
    LEY_PUSH(&p->changed, thing);
}

static void draw_limit(ley_gui *gui, const char *what, int32_t limit)
{
    if (limit > 0)
        ley_gui_pair(gui, what, .value = ley_gui_number(gui, limit));
}

static void draw_terms(ley_gui *gui, const ley_dwelling *dwelling)
{
    ley_gui_pair(gui, "Owner", .value = dwelling->owner ? dwelling->owner : "Nobody");
    if (dwelling->owner)
        return;
    draw_limit(gui, "Lowest level", dwelling->min_level);
    draw_limit(gui, "Highest level", dwelling->max_level);
    draw_limit(gui, "Lowest allegiance rank", dwelling->min_rank);
    draw_limit(gui, "Highest allegiance rank", dwelling->max_rank);
    if (dwelling->needs_monarch)
        ley_gui_label(gui, "Only a monarch may buy it.");
    if (dwelling->upkeep.count && !dwelling->is_rent_free) {
        ley_gui_heading(gui, "Upkeep for each period");
        ley_show_dues(gui, &dwelling->upkeep, false);
    }
}

static void draw_means(ley_desk *desk, purse *p, ley_means means)
{
    ley_gui_heading(desk->gui, "Pay with");
    if (!means.count)
        ley_gui_label(desk->gui, "You carry nothing that it wants.", .colour = LEY_INK_DIM);
    for (size_t i = 0; i < means.count; i++) {
        bool chosen = is_chosen(p, means, i);
        ley_widget look = {
            .value = chosen ? "✔" : "", .value_colour = LEY_INK_GOOD, .selected = chosen};
        if (ley_thing_row(desk, means.lots[i].guid, look).clicked)
            overrule(p, means.lots[i].guid);
    }
}

static bool has_a_note(const ley_game *game, ley_command pay)
{
    for (size_t i = 0; i < pay.lot_count; i++)
        if (ley_game_object(game, pay.lots[i].guid)->type & LEY_TYPE_TRADE_NOTE)
            return true;
    return false;
}

static void draw_button(ley_desk *desk, const ley_dwelling *dwelling, ley_command pay)
{
    ley_gui *gui = desk->gui;
    const char *why_not = ley_game_why_not_pay(desk->game, pay.lots, pay.lot_count);
    ley_gui_columns(gui, 0, 80);
    ley_gui_label(gui, why_not ? why_not : "Trade notes give no change.", .colour = LEY_INK_DIM,
                  .height = LEY_ROW);
    if (!ley_gui_button(gui, dwelling->owner ? "Pay" : "Buy", .primary = true, .disabled = why_not))
        return;
    if (!dwelling->owner)
        ley_desk_confirm(desk, "Buy this dwelling? You may have to wait 30 days to buy another.",
                         "Buy it", pay);
    else if (has_a_note(desk->game, pay))
        ley_desk_confirm(desk, "Pay with a trade note? Whatever it is worth over is lost.",
                         "Pay with it", pay);
    else
        ley_desk_send(desk, pay);
}

static void draw(ley_desk *desk, void *state)
{
    ley_gui *gui = desk->gui;
    const ley_dwelling *dwelling = ley_game_dwelling(desk->game);
    ley_dues dues = *ley_dwelling_dues(dwelling);
    ley_means means = ley_game_means(desk->game, &dues, ley_gui_arena(gui));
    ley_lot *chosen = LEY_ARENA_NEW(ley_gui_arena(gui), ley_lot, means.count);
    ley_command pay = {dwelling->owner ? LEY_COMMAND_PAY_UPKEEP : LEY_COMMAND_BUY_HOUSE,
                       .lots = chosen};
    for (size_t i = 0; i < means.count; i++)
        if (is_chosen(state, means, i))
            chosen[pay.lot_count++] = means.lots[i];
    bool is_owed = false;
    for (ley_due *due = dues.items; due < dues.items + dues.count; due++) {
        uint64_t worth = ley_game_worth(desk->game, due, chosen, pay.lot_count);
        is_owed |= due->paid < due->needed;
        due->paid = due->paid + worth < due->needed ? (uint32_t)(due->paid + worth) : due->needed;
    }

    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_ROW);
    draw_button(desk, dwelling, pay);
    ley_gui_end(gui);
    ley_gui_begin_scroll(gui, "terms", LEY_REST);
    draw_terms(gui, dwelling);
    ley_gui_heading(gui, !dwelling->owner ? "Price"
                         : is_owed        ? "Upkeep, with what you offer"
                                          : "Upkeep");
    ley_show_dues(gui, &dues, true);
    if (is_owed)
        draw_means(desk, state, means);
    ley_gui_end(gui);
}

const ley_desk_window ley_dwelling_window = {
    {"dwelling", "Dwelling", LEY_WINDOW_FRAMED, LEY_PLACE_LEFT, 320, 220},
    .state_size = sizeof(purse),
    .wanted = wanted,
    .draw = draw,
    .title = title,
    .closed = closed,
    .free = free_purse,
};
