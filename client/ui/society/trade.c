/* Both sides of a secure trade. */
#include "society.h"
#include "things/slot.h"

/* Seconds after a change in which Accept does nothing: a click takes that long to call off. */
#define SETTLING 1.5

enum { LEAST_SLOTS = 24 };

static bool wanted(ley_desk *desk, void *state)
{
    (void)state;
    return ley_game_trade(desk->game);
}

static void closed(ley_desk *desk, void *state)
{
    (void)state;
    ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_CLOSE_TRADE});
}

/* The server cannot take one item back, so dragging from here does nothing. */
static void draw_item(ley_desk *desk, uint32_t guid)
{
    ley_touch touch = ley_thing_slot(
        desk, guid, (ley_widget){.text = NULL, .drag = {.kind = LEY_DRAG_LISTED, .id = guid}});
    if (touch.clicked)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_SELECT, .guid = guid});
    if (touch.right_clicked || touch.double_clicked)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_EXAMINE, .guid = guid});
}

static void draw_offer(ley_desk *desk, const char *whose, const char *list, const ley_offer *offer)
{
    ley_gui *gui = desk->gui;
    int64_t value = 0;
    ley_gui_begin_group(gui, LEY_REST);
    ley_gui_heading(gui, whose);
    ley_gui_label(gui, offer->accepted ? "✔ Accepted" : "Not accepted",
                  .colour = offer->accepted ? LEY_INK_GOOD : LEY_INK_DIM);
    ley_gui_begin_scroll(gui, list, ley_gui_room(gui).height - LEY_LINE - LEY_GAP);
    size_t across = ley_gui_begin_grid(gui, LEY_SLOT, LEY_SLOT);
    for (size_t i = 0; i < offer->count; i++) {
        const ley_object *item = ley_game_object(desk->game, offer->items[i].guid);
        value += item ? item->value : 0;
        draw_item(desk, offer->items[i].guid);
    }
    for (size_t i = offer->count; i < LEAST_SLOTS || i % across; i++)
        ley_gui_slot(gui, "");
    ley_gui_end(gui);
    ley_gui_end(gui);
    ley_gui_label(gui, ley_gui_format(gui, "Value %s", ley_gui_number(gui, value)));
    ley_gui_end(gui);
}

static void draw_controls(ley_desk *desk, const ley_trade *trade)
{
    ley_gui *gui = desk->gui;
    const char *why_not = ley_trade_why_not_accept(trade);
    bool settling = desk->status.now - trade->changed_at < SETTLING;
    if (trade->voided)
        ley_gui_label(gui, "The trade changed. Both must accept again.", .colour = LEY_INK_BAD);
    else
        ley_gui_label(gui, "Drag things here to offer them.", .colour = LEY_INK_DIM);
    ley_gui_columns(gui, 0, 0, 0);
    /* With the revision for its id, a press on the old contents is no click on the new. */
    if (ley_gui_button(gui, "Accept", .id = trade->revision, .primary = true, .tip = why_not,
                       .disabled = why_not || settling || trade->own.accepted))
        ley_desk_send(desk, (ley_command){LEY_COMMAND_ACCEPT_TRADE, .id = trade->revision});
    if (ley_gui_button(gui, "Withdraw", .disabled = !trade->own.accepted,
                       .tip = "Takes your acceptance back"))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_DECLINE_TRADE});
    if (ley_gui_button(gui, "Clear", .disabled = !trade->own.count && !trade->theirs.count,
                       .tip = "Empties both sides"))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_RESET_TRADE});
}

static void draw(ley_desk *desk, void *state)
{
    (void)state;
    ley_gui *gui = desk->gui;
    const ley_trade *trade = ley_game_trade(desk->game);
    const ley_object *partner = ley_game_object(desk->game, trade->partner);
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_LINE + LEY_GAP + LEY_ROW);
    draw_controls(desk, trade);
    ley_gui_end(gui);
    ley_gui_columns(gui, 0, 0);
    draw_offer(desk, "You", "own offer", &trade->own);
    draw_offer(desk, partner ? partner->name : "Your partner", "their offer", &trade->theirs);
    ley_payload dropped = ley_gui_drop(gui, LEY_DRAG_ITEM);
    if (dropped.kind)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_ADD_TO_TRADE, .guid = dropped.id});
}

const ley_desk_window ley_trade_window = {
    {"trade", "Trade", LEY_WINDOW_FRAMED, LEY_PLACE_LEFT, 320, 240},
    .wanted = wanted,
    .draw = draw,
    .closed = closed,
};
