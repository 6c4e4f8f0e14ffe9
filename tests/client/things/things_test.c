/* The rules for things. The messages, and their orders, are those that ACE sends. */
#include "market.h"

#include "game_state.h"

#include <leyline/sheet.h>

#include <string.h>

static const ley_object *object(uint32_t guid)
{
    return ley_game_object(ann.game, guid);
}

static ley_guids items_of(uint32_t container)
{
    return ley_game_contents(ann.game, container).items;
}

static void nothing_moves_until_the_server_says_so(UNUSED void **state)
{
    OBEY(PUT, .guid = SWORD, .target = PACK, .place = 9);
    assert_int_equal(market_sent(LEY_MSG_PUT_ITEM).item.place, 0);
    assert_int_equal(object(SWORD)->container, PLAYER);
    HEAR(ITEM_REFUSED, .refusal = {SWORD, 0x426});
    assert_contains(ley_puppet_said(&ann), "attuned");
    assert_int_equal(object(SWORD)->container, PLAYER);
    assert_int_equal(ley_game_errands(ann.game).failures, 1);

    OBEY(PUT, .guid = SWORD, .target = PACK);
    market_contain(SWORD, PACK, 0);
    assert_int_equal(items_of(PACK).guids[0], SWORD);
    assert_true(ley_game_owns(ann.game, SWORD));
    assert_false(ley_game_errands(ann.game).busy);
}

static void events_outrank_a_create_that_they_overtook(UNUSED void **state)
{
    ley_wire_weenie stale = {.class_id = LEY_CLASS_PYREAL, .container = PLAYER, .stack = 10};
    market_contain(SPARE, PLAYER, 2);
    HEAR(STACK_SIZE, .stack_size = {0, SPARE, 7, 7});
    market_wield(SPARE + 1, LEY_WORN_NECK);
    market_contain(SPARE + 2, PLAYER, 5);
    HEAR(ITEM_REMOVED, .guid = SPARE + 2);
    market_create(SPARE, "Pyreal", stale);
    market_create(SPARE + 1, "Locket", (ley_wire_weenie){.container = PLAYER});
    market_create(SPARE + 2, "Pyreal", stale);
    assert_int_equal(items_of(PLAYER).guids[2], SPARE);
    assert_int_equal(ley_game_money(ann.game), 1207);
    assert_ptr_equal(ley_game_worn(ann.game, LEY_WORN_NECK), object(SPARE + 1));
    assert_null(object(SPARE + 2));
}

static void public_updates_keep_an_object_current(UNUSED void **state)
{
    HEAR(PUBLIC_INT, .property = {.guid = KEY, .value = {92, .integer = 3}});
    HEAR(PUBLIC_STRING, .property = {.guid = KEY, .value = {1, .text = LEY_TEXT("Cl\xE9 %s")}});
    HEAR(PUBLIC_BOOL, .property = {.guid = SWORD, .value = {91, .integer = 1}});
    assert_int_equal(object(KEY)->structure, 3);
    assert_string_equal(object(KEY)->name, "Clé %s");
    assert_contains(ley_game_why_not_salvage(ann.game, SWORD), "retained");
}

static void a_bow_waits_for_both_hands_to_be_free(UNUSED void **state)
{
    market_wield(SWORD, LEY_WORN_MELEE);
    market_wield(SHIELD, LEY_WORN_SHIELD);
    market_wield(ARROWS, LEY_WORN_AMMO);
    OBEY(WIELD, .guid = BOW);
    for (uint32_t held = SWORD; held <= SHIELD; held++) {
        ley_puppet_run(&ann, 1);
        assert_int_equal(market_sent(LEY_MSG_PUT_ITEM).item.guid, held);
        market_contain(held, PLAYER, 0);
    }
    assert_int_equal(market_sent(LEY_MSG_WIELD_ITEM).item.location, LEY_WORN_MISSILE);
}

static void a_wield_is_given_up_if_its_way_cannot_be_cleared(UNUSED void **state)
{
    market_wield(SWORD, LEY_WORN_MELEE);
    OBEY(WIELD, .guid = BOW);
    market_sent(LEY_MSG_PUT_ITEM);
    ley_puppet_run(&ann, 21);
    assert_contains(ley_puppet_said(&ann), "did not answer");
    assert_int_equal(market_requests(), 0);
    assert_false(ley_game_errands(ann.game).busy);
}

static void a_drop_that_was_waiting_is_not_made_beyond_a_portal(UNUSED void **state)
{
    OBEY(PUT, .guid = KEY, .target = PACK);
    OBEY(DROP, .guid = SWORD);
    HEAR(TELEPORT, .teleport_stamp = 1);
    market_contain(KEY, PACK, 0);
    market_move_east(50);
    assert_int_equal(ley_game_status_of(ann.game).arrivals, 2);
    assert_int_equal(COUNT(DROP_ITEM), 0);
    assert_false(ley_game_errands(ann.game).busy);
}

static void salvaging_awaits_no_answer_that_is_filtered(UNUSED void **state)
{
    HEAR(SQUELCHES,
         .squelches.everyone = {.mask_count = 1, .masks = &(uint32_t){1u << LEY_CHAT_SALVAGING}});
    OBEY(SALVAGE, .lots = &(ley_lot){SWORD, 0}, .lot_count = 1);
    market_sent(LEY_MSG_SALVAGE);
    assert_false(ley_game_errands(ann.game).busy);
}

static void a_merge_takes_only_what_fits(UNUSED void **state)
{
    OBEY(MERGE, .guid = COINS, .target = MORE_COINS);
    assert_int_equal(market_sent(LEY_MSG_MERGE_STACKS).item.amount, 100);
}

static void a_full_main_pack_spills_into_the_next(UNUSED void **state)
{
    HEAR(PUBLIC_INT, .property = {.guid = PLAYER, .value = {6, .integer = 10}});
    market_open_chest(SPARE, 4);
    OBEY(TAKE_ALL);
    for (uint32_t guid = SPARE; guid < SPARE + 2; guid++) {
        assert_int_equal(market_sent(LEY_MSG_PUT_ITEM).item.target, PACK);
        market_contain(guid, PACK, 0);
        ley_puppet_run(&ann, 2);
    }
    assert_int_equal(market_requests(), 0);
    assert_contains(ley_puppet_said(&ann), "packs are full");
    assert_int_equal(ley_game_errands(ann.game).failures, 1);
}

static void walking_off_closes_a_chest_but_spares_what_is_being_taken(UNUSED void **state)
{
    market_open_chest(SPARE, 2);
    assert_int_equal(ley_game_open_container(ann.game), CHEST);
    OBEY(TAKE, .guid = SPARE);
    market_sent(LEY_MSG_PUT_ITEM);
    market_move_east(5);
    assert_int_equal(market_sent(LEY_MSG_CLOSE_CONTAINER).guid, CHEST);
    market_contain(SPARE, PLAYER, 0);
    assert_non_null(object(SPARE));
    assert_null(object(SPARE + 1));
}

static void pitfall_a_rotted_corpse_takes_its_loot_and_costs_no_burden_sums(UNUSED void **state)
{
    HEAR(PRIVATE_INT, .property.value = {LEY_INT_BURDEN, .integer = 1234});
    size_t carried = ley_game_belongings(ann.game, &ann.arena).count;
    market_create(SPARE, "Taken by a stranger", (ley_wire_weenie){.burden = 50});
    HEAR(PICKUP, .pickup = {SPARE, .position_stamp = 1});
    market_open_chest(SPARE + 1, 500);
    market_move_east(2 * 192);
    ley_puppet_run(&ann, 30);
    assert_null(object(CHEST));
    assert_int_equal(ann.game->objects.by_guid.count, carried + 1);
    assert_int_equal(ann.game->things.inventory.places.count, carried);
    /* No sum of what these objects weigh could give the server's figure. */
    assert_int_equal(ley_sheet_burden(ann.game).carried, 1234);
}

static void containers_that_hold_each_other_hang_nothing(UNUSED void **state)
{
    market_contain(PACK, SWORD, 0);
    market_contain(SWORD, PACK, 0);
    market_contain(PLAYER, PACK, 0);
    assert_false(ley_game_owns(ann.game, SWORD));
    HEAR(ITEM_REMOVED, .guid = PACK);
    assert_null(object(SWORD));
    assert_int_equal(ley_game_money(ann.game), 1200);
}

static void each_stack_of_a_purchase_is_rounded_apart(UNUSED void **state)
{
    market_open_vendor("Taper", 1);
    const ley_vendor *vendor = ley_game_vendor(ann.game);
    assert_int_equal(ley_vendor_charge(vendor, vendor->wares, 1), 4);
    assert_int_equal(ley_vendor_charge(vendor, vendor->wares, 203), 375 + 375 + 12);
    assert_int_equal(ley_vendor_offer(vendor, object(SWORD)), 112);
    OBEY(BUY, .lots = &(ley_lot){WARE, 321}, .lot_count = 1);
    assert_contains(ley_puppet_said(&ann), "too few pyreals");
    OBEY(SELL, .lots = &(ley_lot){BREAD, 1}, .lot_count = 1);
    assert_contains(ley_puppet_said(&ann), "Split the stack");
    assert_int_equal(market_requests(), 0);
    market_move_east(5);
    assert_null(ley_game_vendor(ann.game));
}

static void another_currency_is_counted_in_the_packs(UNUSED void **state)
{
    ley_vendor_item ware = {1, WARE, {.flags = LEY_WEENIE_VALUE, .icon = 0x06000001, .value = 5}};
    HEAR(VENDOR, .vendor = {VENDOR, .sell_rate = 1, .currency = BREAD, .currency_held = 99,
                            .currency_name = LEY_TEXT("Loaves"), .count = 1, .items = &ware});
    OBEY(BUY, .lots = &(ley_lot){WARE, 1}, .lot_count = 1);
    assert_contains(ley_puppet_said(&ann), "too few Loaves");
    HEAR(STACK_SIZE, .stack_size = {0, BREAD, 5, 25});
    OBEY(BUY, .lots = &(ley_lot){WARE, 1}, .lot_count = 1);
    assert_int_equal(market_sent(LEY_MSG_BUY).deal.currency, BREAD);
}

static void pitfall_fillcomps_finds_the_open_vendor(UNUSED void **state)
{
    OBEY(WANT_COMPONENT, .id = 0x1000, .amount = 30);
    market_sent(LEY_MSG_WANT_COMPONENT);
    market_create(SPARE, "Taper",
                  (ley_wire_weenie){.class_id = 0x1000, .container = PACK, .stack = 8});
    OBEY(TYPE, .text = "/fillcomps");
    assert_contains(ley_puppet_said(&ann), "No vendor");
    market_open_vendor("Taper", 3);
    ley_puppet_run(&ann, 2);
    OBEY(TYPE, .text = "/fillcomps");
    assert_int_equal(market_requests(), 0);
    OBEY(BUY);
    ley_msg_deal deal = market_sent(LEY_MSG_BUY).deal;
    assert_int_equal(deal.count, 1);
    assert_int_equal(deal.items[0].amount, 22);
    market_open_vendor("Taper", 3);
    assert_int_equal(ley_game_vendor(ann.game)->list_count, 0);
}

/* A bolt that its caster aims at itself brings a stock ACE down. */
static void a_wand_is_not_used_on_oneself(UNUSED void **state)
{
    enum { EMBER_DART = 27 };
    market_create(SPARE, "Wand", (ley_wire_weenie){.container = PLAYER, .spell = EMBER_DART});
    OBEY(USE_ON, .guid = SPARE, .target = PLAYER);
    assert_int_equal(market_requests(), 0);
}

static const ley_appraisal_line *line(const char *label)
{
    const ley_appraisal *appraisal = ley_game_appraisal(ann.game);
    size_t i = 0;
    while (i < appraisal->line_count && strcmp(appraisal->lines[i].label, label) != 0)
        i++;
    assert_true(i < appraisal->line_count);
    return &appraisal->lines[i];
}

static void an_appraisal_shows_what_spells_have_changed(UNUSED void **state)
{
    ley_property ints[] = {{158, .integer = 7}, {160, .integer = 40}};
    HEAR(EXAMINED,
         .examined = {SWORD,
                      LEY_EXAMINED_INTS | LEY_EXAMINED_WEAPON | LEY_EXAMINED_WEAPON_HIGHLIGHTS, 1,
                      .properties = {{LEY_COUNT(ints), .items = ints}},
                      .weapon = {0x3, 45, .damage = 20, .variance = 0.25, .offence = 1.07},
                      .weapon_highlights = {.changed = 0xC, .raised = 0x8}});
    assert_string_equal(line("Damage")->value, "15 - 20");
    assert_int_equal(line("Damage")->kind, LEY_LINE_RAISED);
    assert_int_equal(line("Speed")->kind, LEY_LINE_LOWERED);
    assert_string_equal(line("Damage type")->value, "Slashing, Piercing");
    assert_string_equal(line("Attack")->value, "+7.0%");
    assert_string_equal(line("Level")->value, "40");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_MARKET(nothing_moves_until_the_server_says_so),
        AT_MARKET(events_outrank_a_create_that_they_overtook),
        AT_MARKET(public_updates_keep_an_object_current),
        AT_MARKET(a_bow_waits_for_both_hands_to_be_free),
        AT_MARKET(a_wield_is_given_up_if_its_way_cannot_be_cleared),
        AT_MARKET(a_drop_that_was_waiting_is_not_made_beyond_a_portal),
        AT_MARKET(salvaging_awaits_no_answer_that_is_filtered),
        AT_MARKET(a_merge_takes_only_what_fits),
        AT_MARKET(a_full_main_pack_spills_into_the_next),
        AT_MARKET(walking_off_closes_a_chest_but_spares_what_is_being_taken),
        AT_MARKET(pitfall_a_rotted_corpse_takes_its_loot_and_costs_no_burden_sums),
        AT_MARKET(containers_that_hold_each_other_hang_nothing),
        AT_MARKET(each_stack_of_a_purchase_is_rounded_apart),
        AT_MARKET(another_currency_is_counted_in_the_packs),
        AT_MARKET(pitfall_fillcomps_finds_the_open_vendor),
        AT_MARKET(a_wand_is_not_used_on_oneself),
        AT_MARKET(an_appraisal_shows_what_spells_have_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) + market_test_windows();
}
