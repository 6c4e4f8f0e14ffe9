/* A covenant crystal: what it asks for a dwelling, and paying that. */
#include "game_state.h"

#include <leyline/target.h>

#define OUT_OF_REACH 20.0f /* metres from the crystal at which its page closes */

const char *ley_dwelling_kind(uint32_t type)
{
    static const char *const kinds[] = {"Dwelling", "Cottage", "Villa", "Mansion", "Apartment"};
    return kinds[type < LEY_COUNT(kinds) ? type : 0];
}

ley_dues ley_dues_of(ley_payment_list payments, ley_arena *arena)
{
    ley_dues dues = {.count = payments.count < LEY_MOST_DUES ? payments.count : LEY_MOST_DUES};
    for (size_t i = 0; i < dues.count; i++) {
        const ley_payment *wire = &payments.items[i];
        ley_text name = wire->needed != 1 && wire->plural.size ? wire->plural : wire->name;
        dues.items[i] = (ley_due){
            wire->class_id, wire->needed, wire->paid < wire->needed ? wire->paid : wire->needed,
            ley_text_to_utf8(ley_text_clipped(name, LEY_LONGEST_LABEL), arena)};
    }
    return dues;
}

void ley_dwelling_hear(ley_game *game, const ley_message *message)
{
    if (message->kind != LEY_MSG_HOUSE_PROFILE)
        return;
    ley_dwelling_state *state = &game->pastimes.dwelling;
    const ley_msg_house_profile *wire = &message->house_profile;
    ley_arena_reset(&state->words);
    state->shown = (ley_dwelling){
        .crystal = wire->crystal,
        .kind = ley_dwelling_kind(wire->type),
        .owner = wire->owner ? ley_text_to_utf8(wire->owner_name, &state->words) : NULL,
        .is_for_sale = !wire->owner && wire->flags & LEY_DWELLING_FOR_SALE,
        .needs_monarch = wire->flags & LEY_DWELLING_NEEDS_MONARCH,
        .is_rent_free = wire->is_rent_free,
        .min_level = wire->min_level,
        .max_level = wire->max_level,
        .min_rank = wire->min_rank,
        .max_rank = wire->max_rank,
        .price = ley_dues_of(wire->price, &state->words),
        .upkeep = ley_dues_of(wire->rent, &state->words),
    };
}

void ley_dwelling_step(ley_game *game)
{
    uint32_t *crystal = &game->pastimes.dwelling.shown.crystal;
    ley_body_report here, there;
    if (*crystal && !(ley_body_inspect(game->physics, game->status.player, &here) &&
                      ley_body_inspect(game->physics, *crystal, &there) &&
                      ley_position_distance(here.body, there.body) < OUT_OF_REACH))
        *crystal = 0;
}

const ley_dwelling *ley_game_dwelling(const ley_game *game)
{
    return game->pastimes.dwelling.shown.crystal ? &game->pastimes.dwelling.shown : NULL;
}

const ley_dues *ley_dwelling_dues(const ley_dwelling *dwelling)
{
    return dwelling->owner ? &dwelling->upkeep : &dwelling->price;
}

uint64_t ley_game_worth(const ley_game *game, const ley_due *due, const ley_lot *lots, size_t count)
{
    uint64_t worth = 0;
    for (size_t i = 0; i < count; i++) {
        const ley_object *thing = ley_game_object(game, lots[i].guid);
        if (thing && thing->class_id == due->class_id)
            worth += thing->stack;
        else if (thing && thing->type & LEY_TYPE_TRADE_NOTE && due->class_id == LEY_CLASS_PYREAL)
            worth += thing->value;
    }
    return worth;
}

/* Whether the lot pays toward any due that is short. It is then counted as paid. */
static bool pay_toward(const ley_game *game, ley_dues *dues, ley_lot lot)
{
    bool helps = false;
    for (ley_due *due = dues->items; due < dues->items + dues->count; due++) {
        uint64_t worth = ley_game_worth(game, due, &lot, 1), owed = due->needed - due->paid;
        helps |= worth && owed;
        due->paid += (uint32_t)(worth < owed ? worth : owed);
    }
    return helps;
}

ley_means ley_game_means(const ley_game *game, const ley_dues *dues, ley_arena *arena)
{
    ley_guids owned = ley_game_belongings(game, arena);
    ley_means means = {.lots = LEY_ARENA_NEW(arena, ley_lot, owned.count)};
    ley_dues with_wanted = *dues;
    for (int notes = 0; notes <= 1; notes++) { /* last, since they give no change */
        for (size_t i = 0; i < owned.count; i++) {
            const ley_object *thing = ley_game_object(game, owned.guids[i]);
            ley_lot lot = {.guid = owned.guids[i]};
            ley_dues alone = *dues;
            if (thing->wielder || (bool)(thing->type & LEY_TYPE_TRADE_NOTE) != notes ||
                !pay_toward(game, &alone, lot))
                continue;
            means.lots[means.count++] = lot;
            if (pay_toward(game, &with_wanted, lot)) {
                means.lots[means.count - 1] = means.lots[means.wanted];
                means.lots[means.wanted++] = lot;
            }
        }
    }
    return means;
}

static bool is_carried_once(const ley_game *game, const ley_lot *lots, size_t index)
{
    const ley_object *thing = ley_game_object(game, lots[index].guid);
    for (size_t i = 0; i < index; i++)
        if (lots[i].guid == lots[index].guid)
            return false;
    return thing && !thing->wielder && ley_game_owns(game, thing->guid);
}

/* ACE answers each of these with silence. */
const char *ley_game_why_not_pay(const ley_game *game, const ley_lot *lots, size_t count)
{
    const ley_dwelling *dwelling = ley_game_dwelling(game);
    if (!dwelling)
        return "Use a dwelling's covenant crystal first.";
    if (!dwelling->owner && !dwelling->is_for_sale)
        return "This dwelling is not for sale.";
    for (size_t i = 0; i < count; i++)
        if (!is_carried_once(game, lots, i))
            return "Pay with things from your packs, and name each once.";

    const ley_dues *dues = ley_dwelling_dues(dwelling);
    bool is_owed = false, is_met = true, is_helped = false;
    for (const ley_due *due = dues->items; due < dues->items + dues->count; due++) {
        uint64_t worth = ley_game_worth(game, due, lots, count), owed = due->needed - due->paid;
        is_owed |= owed > 0;
        is_met &= worth >= owed;
        is_helped |= worth && owed;
    }
    if (!dwelling->owner)
        return is_met ? NULL : "That is not the whole price.";
    if (!is_owed || dwelling->is_rent_free)
        return "Nothing is owed for this period.";
    return is_helped ? NULL : "None of that pays the upkeep.";
}

/* The server takes from each stack only what is owed. */
static void pay(ley_game *game, const ley_command *command, ley_message_kind kind)
{
    const ley_dwelling *dwelling = ley_game_dwelling(game);
    const ley_lot *lots = command->lots;
    size_t count = command->lot_count;
    if (dwelling && !count) {
        ley_means means = ley_game_means(game, ley_dwelling_dues(dwelling), &game->scratch);
        lots = means.lots;
        count = means.wanted;
    }
    const char *why_not = ley_game_why_not_pay(game, lots, count);
    if (dwelling && (kind == LEY_MSG_HOUSE_BUY) == (dwelling->owner != NULL))
        why_not = dwelling->owner ? "This dwelling has an owner." : "Nobody owns this dwelling.";
    if (why_not) {
        ley_chat_notice(game, why_not);
        return;
    }
    uint32_t *guids = LEY_ARENA_NEW(&game->scratch, uint32_t, count);
    for (size_t i = 0; i < count; i++)
        guids[i] = lots[i].guid;
    ley_msg_offering offering = {game->pastimes.dwelling.shown.crystal, {(uint32_t)count, guids}};
    ley_game_send(game, &(ley_message){kind, .offering = offering});
}

void ley_do_buy_house(ley_game *game, const ley_command *command)
{
    pay(game, command, LEY_MSG_HOUSE_BUY);
}

void ley_do_pay_upkeep(ley_game *game, const ley_command *command)
{
    pay(game, command, LEY_MSG_HOUSE_PAY_RENT);
}

void ley_do_query_dwelling(ley_game *game, const ley_command *command)
{
    uint32_t crystal = command->guid ? command->guid : ley_game_target(game).guid;
    if (crystal)
        ley_game_send(game, &(ley_message){LEY_MSG_HOUSE_QUERY_PROFILE, .guid = crystal});
    else
        ley_chat_notice(game, "Select a covenant crystal first.");
}

void ley_do_close_dwelling(ley_game *game, const ley_command *command)
{
    (void)command;
    game->pastimes.dwelling.shown.crystal = 0;
}
