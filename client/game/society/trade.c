/* Secure trade.
 *
 * An acceptance on the wire does not say what it accepts, and ACE takes it for whatever is listed
 * when it arrives. So the client numbers each state of the contents, sends only an acceptance of
 * the present one, and withdraws any that a change has overtaken. */
#include "game_state.h"

#include <string.h>

enum { TRADE_COMPLETE = 0x0529 }; /* a weenie error */

const ley_trade *ley_game_trade(const ley_game *game)
{
    const ley_trade *trade = &game->society.trade.shown;
    return trade->partner ? trade : NULL;
}

/* The count if it is not there. */
static size_t place_of(const ley_offer *offer, uint32_t guid)
{
    size_t place = 0;
    while (place < offer->count && offer->items[place].guid != guid)
        place++;
    return place;
}

bool ley_trade_lists(const ley_game *game, uint32_t guid)
{
    const ley_trade *trade = &game->society.trade.shown;
    return place_of(&trade->own, guid) < trade->own.count ||
           place_of(&trade->theirs, guid) < trade->theirs.count;
}

const char *ley_trade_why_not_accept(const ley_trade *trade)
{
    for (size_t i = 0; i < trade->theirs.count; i++)
        if (!trade->theirs.items[i].stack)
            return "The server has not described all that is offered.";
    return trade->own.count || trade->theirs.count ? NULL : "Nothing is offered yet.";
}

/* Even an acceptance that was confirmed is withdrawn: ACE tells of a partner's new item a moment
 * late, and so can confirm one that came after it first. */
static void void_acceptances(ley_game *game)
{
    ley_trade_state *state = &game->society.trade;
    ley_trade *trade = &state->shown;
    trade->voided |= trade->own.accepted || trade->theirs.accepted || state->accepting;
    state->must_withdraw |= state->accepting || trade->own.accepted;
    trade->own.accepted = trade->theirs.accepted = state->accepting = false;
    trade->revision++;
    trade->changed_at = game->status.now;
}

static void empty(ley_game *game)
{
    game->society.trade.shown.own.count = game->society.trade.shown.theirs.count = 0;
    void_acceptances(game);
}

/* With no partner, it ends. */
static void begin(ley_game *game, uint32_t partner)
{
    ley_trade_state *state = &game->society.trade;
    *state = (ley_trade_state){
        .shown = {.partner = partner,
                  .revision = state->shown.revision + 1,
                  .changed_at = game->status.now},
        .first_offer = state->first_offer,
    };
}

static void list(ley_offer *offer, uint32_t guid)
{
    if (place_of(offer, guid) < offer->count || offer->count == LEY_MOST_TRADED)
        return;
    offer->items[offer->count++] = (ley_offered){.guid = guid};
}

static void unlist(ley_offer *offer, uint32_t guid)
{
    size_t place = place_of(offer, guid);
    if (place < offer->count)
        memmove(&offer->items[place], &offer->items[place + 1],
                (--offer->count - place) * sizeof *offer->items);
}

/* True if a stack is not what it was, or has come or gone. */
static bool recount(const ley_game *game, ley_offer *offer)
{
    bool changed = false;
    for (size_t i = 0; i < offer->count; i++) {
        const ley_object *item = ley_game_object(game, offer->items[i].guid);
        uint32_t stack = item ? item->stack : 0;
        changed |= stack != offer->items[i].stack;
        offer->items[i].stack = stack;
    }
    return changed;
}

/* ACE lets things be put into a listed pack, and they would go with it. */
static bool lists_a_filled_pack(const ley_game *game)
{
    const ley_offer *own = &game->society.trade.shown.own;
    for (size_t i = 0; i < own->count; i++)
        if (ley_game_contents(game, own->items[i].guid).items.count)
            return true;
    return false;
}

/* ACE lets an acceptance stand when a listed stack is used up, as components are by a spell. */
static void watch_stacks(ley_game *game)
{
    ley_trade *trade = &game->society.trade.shown;
    game->effort += LEY_EFFORT_LIST * (trade->own.count + trade->theirs.count) / LEY_MOST_TRADED;
    bool own_changed = recount(game, &trade->own), theirs_changed = recount(game, &trade->theirs);
    bool swapping = trade->own.accepted && trade->theirs.accepted;
    bool has_accepted = trade->own.accepted || game->society.trade.accepting;
    if (!swapping && (own_changed || theirs_changed || (has_accepted && lists_a_filled_pack(game))))
        void_acceptances(game);
}

static void take_answer(ley_game *game, uint32_t who, bool yes)
{
    ley_trade_state *state = &game->society.trade;
    ley_trade *trade = &state->shown;
    if (who != game->status.player) {
        trade->theirs.accepted = yes;
    } else if (yes) {
        trade->own.accepted |= state->accepting;
        state->accepting = false;
    } else {
        trade->own.accepted = false;
    }
    trade->voided &= !trade->own.accepted && !trade->theirs.accepted;
}

static void hear_while_open(ley_game *game, const ley_message *message)
{
    ley_trade_state *state = &game->society.trade;
    ley_trade *trade = &state->shown;
    switch (message->kind) {
    case LEY_MSG_TRADE_ADDED:
        list(message->trade_item.side == LEY_TRADE_SIDE_OWN ? &trade->own : &trade->theirs,
             message->trade_item.guid);
        void_acceptances(game);
        break;
    case LEY_MSG_TRADE_REMOVED:
        unlist(&trade->own, message->trade_item.guid);
        unlist(&trade->theirs, message->trade_item.guid);
        void_acceptances(game);
        break;
    case LEY_MSG_TRADE_FAILED: /* ACE cleared both before it refused the item */
        if (message->refusal.code)
            ley_chat_refusal(game, message->refusal.code);
        void_acceptances(game);
        break;
    case LEY_MSG_TRADE_EMPTIED:
    case LEY_MSG_TRADE_UNACCEPTED: /* ACE has emptied both sides too, and does not say so */
        empty(game);
        break;
    case LEY_MSG_TRADE_ACCEPT:
        state->accepting = true;
        break;
    case LEY_MSG_TRADE_DECLINE:
        state->accepting = state->must_withdraw = false;
        break;
    case LEY_MSG_TRADE_ACCEPTED:
    case LEY_MSG_TRADE_DECLINED:
        take_answer(game, message->guid, message->kind == LEY_MSG_TRADE_ACCEPTED);
        break;
    case LEY_MSG_WEENIE_ERROR:
        if (message->weenie_error.code == TRADE_COMPLETE) {
            empty(game);
            trade->voided = state->must_withdraw = false;
            trade->swaps++;
        }
        break;
    default:
        break;
    }
    watch_stacks(game);
}

void ley_trade_hear(ley_game *game, const ley_message *message)
{
    const ley_msg_trade *opened = &message->trade; /* ACE names the asker twice to the asked */
    if (message->kind == LEY_MSG_TRADE_OPENED)
        begin(game, opened->initiator == game->status.player ? opened->partner : opened->initiator);
    else if (message->kind == LEY_MSG_TRADE_CLOSED)
        begin(game, 0);
    else if (ley_game_trade(game))
        hear_while_open(game, message);
    else if (message->kind == LEY_MSG_WEENIE_ERROR) /* refused: it is not meant for a later trade */
        game->society.trade.first_offer.item = 0;
}

void ley_trade_step(ley_game *game)
{
    ley_trade_state *state = &game->society.trade;
    if (state->must_withdraw)
        ley_game_send(game, &(ley_message){.kind = LEY_MSG_TRADE_DECLINE});
    if (!ley_game_trade(game) || !state->first_offer.item)
        return;
    if (state->first_offer.partner == state->shown.partner)
        ley_do_add_to_trade(game, &(ley_command){.guid = state->first_offer.item});
    state->first_offer.item = 0;
}

void ley_do_open_trade(ley_game *game, const ley_command *command)
{
    ley_trade_state *state = &game->society.trade;
    uint32_t partner = ley_other_player(game, command->guid);
    if (!partner)
        return;
    state->first_offer.partner = partner;
    state->first_offer.item = command->target;
    if (partner != state->shown.partner)
        ley_game_send(game, &(ley_message){LEY_MSG_TRADE_OPEN, .guid = partner});
}

static bool is_trading(ley_game *game)
{
    if (!ley_game_trade(game))
        ley_chat_notice(game, "You are not trading with anyone.");
    return ley_game_trade(game);
}

static void offer(ley_game *game, uint32_t guid)
{
    ley_msg_trade_item item = {guid, .place = (uint32_t)game->society.trade.shown.own.count};
    if (!ley_trade_lists(game, guid))
        ley_game_send(game, &(ley_message){LEY_MSG_TRADE_ADD, .trade_item = item});
}

/* A pack would go with all that is in it, unseen by either player. */
void ley_do_add_to_trade(ley_game *game, const ley_command *command)
{
    if (!is_trading(game))
        return;
    if (!ley_game_owns(game, command->guid)) {
        ley_chat_notice(game, "You can offer only what you carry.");
        return;
    }
    ley_guids inside = ley_game_contents(game, command->guid).items;
    for (size_t i = 0; i < inside.count; i++)
        offer(game, inside.guids[i]);
    if (!inside.count)
        offer(game, command->guid);
}

void ley_do_accept_trade(ley_game *game, const ley_command *command)
{
    const ley_trade *trade = &game->society.trade.shown;
    if (!is_trading(game))
        return;
    const char *why_not = command->id == trade->revision
                              ? ley_trade_why_not_accept(trade)
                              : "The trade has changed. Look at it again before you accept.";
    if (lists_a_filled_pack(game))
        why_not = "A pack that you offer is no longer empty. Empty it, or clear the trade.";
    ley_msg_trade terms = {game->status.player, trade->partner, .initiator_accepts = true,
                           .partner_accepts = trade->theirs.accepted};
    if (why_not) {
        ley_chat_notice(game, why_not);
        return;
    }
    ley_trade_step(game); /* a withdrawal that is due must not come after this */
    ley_game_send(game, &(ley_message){LEY_MSG_TRADE_ACCEPT, .trade = terms});
}

static void tell_server(ley_game *game, ley_message_kind kind)
{
    if (is_trading(game))
        ley_game_send(game, &(ley_message){.kind = kind});
}

void ley_do_decline_trade(ley_game *game, const ley_command *command)
{
    (void)command;
    tell_server(game, LEY_MSG_TRADE_DECLINE);
}

void ley_do_reset_trade(ley_game *game, const ley_command *command)
{
    (void)command;
    tell_server(game, LEY_MSG_TRADE_RESET);
}

void ley_do_close_trade(ley_game *game, const ley_command *command)
{
    (void)command;
    tell_server(game, LEY_MSG_TRADE_CLOSE);
}
