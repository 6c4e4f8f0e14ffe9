/* Buying and selling. */
#include "game_state.h"

#include <leyline/preferences.h>

enum { WARE_LIMIT = 2048, DEAL_LIMIT = 1024 };

/* A trade note is sold at this whatever the vendor's own rates, and bought at its full value. */
#define NOTE_CHARGING_RATE 1.15f
#define GREATEST_RATE 1e6f
#define ROUNDING 0.1 /* of a pyreal, in the player's favour */

static const char NO_VENDOR[] = "No vendor is open.";

static float sane_rate(float rate)
{
    return fminf(fmaxf(rate, 0), GREATEST_RATE);
}

/* The product is a float's, as ACE's is. */
static uint32_t price(float rate, uint64_t value, bool charging)
{
    double exact = rate * (float)value;
    double whole = charging ? ceil(exact - ROUNDING) : floor(exact + ROUNDING);
    return (uint32_t)fmin(fmax(whole, 1), INT32_MAX);
}

/* Each stack that the amount makes is priced, and rounded, apart. */
uint64_t ley_vendor_charge(const ley_vendor *vendor, const ley_ware *ware, uint32_t amount)
{
    const ley_object *item = &ware->object;
    float rate = item->type == LEY_TYPE_TRADE_NOTE ? NOTE_CHARGING_RATE : vendor->charging_rate;
    uint64_t each = item->value / item->stack;
    uint64_t full = amount / item->max_stack, rest = amount % item->max_stack;
    return full * price(rate, each * item->max_stack, true) +
           (rest ? price(rate, each * rest, true) : 0);
}

uint64_t ley_vendor_charge_for(const ley_vendor *vendor, const ley_lot *lots, size_t count)
{
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++) {
        const ley_ware *ware = ley_vendor_ware(vendor, lots[i].guid);
        total += ware ? ley_vendor_charge(vendor, ware, lots[i].amount ? lots[i].amount : 1) : 0;
    }
    return total;
}

uint32_t ley_vendor_offer(const ley_vendor *vendor, const ley_object *item)
{
    return price(item->type == LEY_TYPE_TRADE_NOTE ? 1 : vendor->paying_rate, item->value, false);
}

const ley_vendor *ley_game_vendor(const ley_game *game)
{
    return game->things.vendor.view.guid ? &game->things.vendor.view : NULL;
}

const ley_ware *ley_vendor_ware(const ley_vendor *vendor, uint32_t guid)
{
    for (size_t i = 0; vendor && i < vendor->ware_count; i++)
        if (vendor->wares[i].object.guid == guid)
            return &vendor->wares[i];
    return NULL;
}

const ley_object *ley_game_thing(const ley_game *game, uint32_t guid)
{
    const ley_ware *ware = ley_vendor_ware(ley_game_vendor(game), guid);
    return ware ? &ware->object : ley_game_object(game, guid);
}

/* Takes off the list whatever there is none of. */
static void tidy_list(ley_vendor_state *shop)
{
    size_t kept = 0;
    LEY_EACH (lot, &shop->list)
        if (lot->amount)
            shop->list.items[kept++] = *lot;
    shop->view.list = shop->list.items;
    shop->view.list_count = shop->list.count = kept;
}

static uint32_t within_supply(const ley_vendor *vendor, ley_lot lot)
{
    const ley_ware *ware = ley_vendor_ware(vendor, lot.guid);
    uint32_t supply = ware ? ware->supply : 0;
    return lot.amount < supply ? lot.amount : supply;
}

static void set_listed(ley_vendor_state *shop, uint32_t guid, uint32_t amount)
{
    size_t place = 0;
    while (place < shop->list.count && shop->list.items[place].guid != guid)
        place++;
    if (place == shop->list.count)
        LEY_PUSH(&shop->list, (ley_lot){guid, 0});
    shop->list.items[place].amount = within_supply(&shop->view, (ley_lot){guid, amount});
    tidy_list(shop);
}

static void open_shop(ley_vendor_state *shop, const ley_msg_vendor *wire)
{
    if (shop->buying || wire->guid != shop->view.guid)
        shop->list.count = 0;
    ley_arena_reset(&shop->arena);
    size_t count = wire->count < WARE_LIMIT ? wire->count : WARE_LIMIT;
    ley_ware *wares = LEY_ARENA_NEW(&shop->arena, ley_ware, count);
    for (size_t i = 0; i < count; i++) {
        uint32_t supply = (uint32_t)wire->items[i].supply;
        wares[i].supply = supply < LEY_PURCHASE_LIMIT ? supply : LEY_PURCHASE_LIMIT;
        wares[i].object.guid = wire->items[i].guid;
        ley_object_describe(&wares[i].object, &wire->items[i].weenie, &shop->arena);
    }
    shop->view = (ley_vendor){
        .guid = wire->guid,
        .currency = wire->currency ? wire->currency : LEY_CLASS_PYREAL,
        .currency_name = wire->currency ? ley_text_to_utf8(ley_text_clipped(wire->currency_name,
                                                                            LEY_LONGEST_LABEL),
                                                           &shop->arena)
                                        : "pyreals",
        .wares = wares,
        .ware_count = count,
        .types = wire->item_types,
        .least_value = (int32_t)wire->min_value > 0 ? wire->min_value : 0,
        .greatest_value = wire->max_value ? wire->max_value : UINT32_MAX,
        .paying_rate = sane_rate(wire->buy_rate),
        .charging_rate = sane_rate(wire->sell_rate),
    };
    LEY_EACH (lot, &shop->list)
        lot->amount = within_supply(&shop->view, *lot);
    tidy_list(shop);
}

void ley_vendor_hear(ley_game *game, const ley_message *message)
{
    ley_vendor_state *shop = &game->things.vendor;
    if (message->kind == LEY_MSG_VENDOR)
        open_shop(shop, &message->vendor);
    else if (message->kind == LEY_MSG_BUY || message->kind == LEY_MSG_USE_DONE)
        shop->buying = message->kind == LEY_MSG_BUY;
}

void ley_vendor_close(ley_game *game)
{
    ley_vendor_state *shop = &game->things.vendor;
    ley_arena_free(&shop->arena);
    free(shop->list.items);
    *shop = (ley_vendor_state){0};
}

void ley_do_close_vendor(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_vendor_close(game);
}

void ley_do_list_to_buy(ley_game *game, const ley_command *command)
{
    if (ley_vendor_ware(ley_game_vendor(game), command->guid))
        set_listed(&game->things.vendor, command->guid, command->amount);
    else
        ley_errands_refuse(game, ley_game_vendor(game) ? "That is not for sale here." : NO_VENDOR);
}

static const ley_ware *ware_of_class(const ley_vendor *vendor, uint32_t class_id)
{
    for (size_t i = 0; i < vendor->ware_count; i++)
        if (vendor->wares[i].object.class_id == class_id)
            return &vendor->wares[i];
    return NULL;
}

void ley_do_fill_components(ley_game *game, const ley_command *command)
{
    (void)command;
    const ley_vendor *vendor = ley_game_vendor(game);
    if (!vendor) {
        ley_errands_refuse(game, NO_VENDOR);
        return;
    }
    ley_wanted_components wanted = ley_sheet_wanted_components(game);
    unsigned listed = 0, lacking = 0;
    for (size_t i = 0; i < wanted.count; i++) {
        uint32_t held = ley_game_count_class(game, wanted.items[i].component);
        const ley_ware *ware = ware_of_class(vendor, wanted.items[i].component);
        if (held >= wanted.items[i].quantity)
            continue;
        if (ware)
            set_listed(&game->things.vendor, ware->object.guid, wanted.items[i].quantity - held);
        *(ware ? &listed : &lacking) += 1;
    }
    if (listed || lacking)
        ley_chat_print(game, LEY_CHAT_SYSTEM, "Components put on your list: %u. Not sold here: %u.",
                       listed, lacking);
    else
        ley_chat_notice(game, "You have all the components that you want.");
}

static void deal(ley_game *game, ley_message_kind kind, const ley_lot *lots, size_t count)
{
    const ley_vendor *vendor = ley_game_vendor(game);
    ley_deal_item *items = LEY_ARENA_NEW(&game->scratch, ley_deal_item, count);
    for (size_t i = 0; i < count; i++) {
        uint32_t bought = lots[i].amount ? lots[i].amount : 1;
        items[i].guid = lots[i].guid;
        items[i].amount = kind == LEY_MSG_BUY ? bought : ley_game_object(game, lots[i].guid)->stack;
    }
    uint32_t currency = vendor->currency == LEY_CLASS_PYREAL ? 0 : vendor->currency;
    ley_errands_ask(game,
                    &(ley_message){kind, .deal = {vendor->guid, (uint32_t)count, items, currency}},
                    LEY_MSG_USE_DONE);
}

static const char *why_not_buy(ley_game *game, const ley_lot *lots, size_t count)
{
    const ley_vendor *vendor = ley_game_vendor(game);
    if (!vendor)
        return NO_VENDOR;
    if (!count || count > DEAL_LIMIT)
        return count ? "That is too much for one deal." : "Choose something to buy.";
    for (size_t i = 0; i < count; i++) {
        const ley_ware *ware = ley_vendor_ware(vendor, lots[i].guid);
        if (!ware || lots[i].amount > ware->supply)
            return ware ? "There are not so many for sale." : "That is not for sale here.";
    }
    if (ley_vendor_charge_for(vendor, lots, count) > ley_game_count_class(game, vendor->currency))
        return ley_format(&game->scratch, "You have too few %s.", vendor->currency_name);
    return NULL;
}

void ley_do_buy(ley_game *game, const ley_command *command)
{
    const ley_vendor *vendor = &game->things.vendor.view;
    const ley_lot *lots = command->lot_count ? command->lots : vendor->list;
    size_t count = command->lot_count ? command->lot_count : vendor->list_count;
    const char *why = why_not_buy(game, lots, count);
    if (why)
        ley_errands_refuse(game, why);
    else
        deal(game, LEY_MSG_BUY, lots, count);
}

const char *ley_game_why_not_sell(const ley_game *game, uint32_t guid)
{
    const ley_vendor *vendor = ley_game_vendor(game);
    const ley_object *item = ley_game_object(game, guid);
    if (!vendor)
        return NO_VENDOR;
    if (!item || !ley_game_owns(game, guid))
        return "That is not yours.";
    if (!(item->type & vendor->types))
        return "This vendor does not deal in such things.";
    if (item->description & LEY_DESC_RETAINED)
        return "That is retained, and cannot be sold.";
    if (ley_game_contents(game, guid).items.count)
        return "Empty it before you sell it.";
    uint32_t each = item->value / item->stack;
    if (!item->value || each < vendor->least_value)
        return "That is worth too little to this vendor.";
    if (each > vendor->greatest_value && item->type != LEY_TYPE_TRADE_NOTE)
        return "That is worth more than this vendor can pay.";
    return NULL;
}

void ley_do_sell(ley_game *game, const ley_command *command)
{
    const char *why = NULL;
    if (!command->lot_count || command->lot_count > DEAL_LIMIT)
        why = command->lot_count ? "That is too much for one deal." : "Choose something to sell.";
    for (size_t i = 0; i < command->lot_count && !why; i++) {
        ley_lot lot = command->lots[i];
        why = ley_game_why_not_sell(game, lot.guid);
        /* Asked to buy part of a stack, ACE takes it all. */
        if (!why && lot.amount && lot.amount != ley_game_object(game, lot.guid)->stack)
            why = "Split the stack to sell a part of it.";
    }
    if (why)
        ley_errands_refuse(game, why);
    else
        deal(game, LEY_MSG_SELL, command->lots, command->lot_count);
}
