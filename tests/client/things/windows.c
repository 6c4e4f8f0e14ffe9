/* The windows for things, worked by mouse and keys. */
#include "market.h"

#include "seat.h"

#define LONG_NAME "Renegade Herald's Olthoi Koujia Breastplate of the Scarlet %s <b>Vanguard</b>"

static int begin(void **state)
{
    market_open(state);
    take_seat();
    ley_ui_rig_act(&rig, "inventory");
    return 0;
}

static void assert_nothing_parted_with(void)
{
    assert_null(ley_ui_rig_sent(&rig, LEY_COMMAND_DROP));
    assert_null(ley_ui_rig_sent(&rig, LEY_COMMAND_GIVE));
    assert_null(ley_ui_rig_sent(&rig, LEY_COMMAND_SELL));
    assert_null(ley_ui_rig_sent(&rig, LEY_COMMAND_SALVAGE));
}

static void dragging_wields_packs_and_merges(UNUSED void **state)
{
    ley_ui_rig_drag(&rig, "inventory/#103", "inventory/Shield or second weapon");
    assert_int_equal(market_sent(LEY_MSG_WIELD_ITEM).item.location, LEY_WORN_SHIELD);
    assert_non_null(ley_ui_rig_find(&rig, "inventory/Shield or second weapon"));
    market_wield(SWORD, LEY_WORN_SHIELD);
    assert_null(ley_ui_rig_find(&rig, "inventory/Shield or second weapon"));
    ley_ui_rig_drag(&rig, "inventory/Key", "inventory/Pack");
    assert_int_equal(market_sent(LEY_MSG_PUT_ITEM).item.target, PACK);
    market_contain(KEY, PACK, 0);
    ley_ui_rig_drag(&rig, "inventory/300 Pyreals", "inventory/900 Pyreals");
    market_sent(LEY_MSG_MERGE_STACKS);
    ley_ui_rig_check(&rig, "inventory");
    ley_ui_rig_click(&rig, "inventory/Pack");
    assert_non_null(ley_ui_rig_find(&rig, "inventory/Key"));
}

static void a_drop_on_the_world_is_asked_about(UNUSED void **state)
{
    ley_ui_rig_drag(&rig, "inventory/#103", NULL);
    ley_ui_rig_key(&rig, LEY_KEY_ESCAPE);
    rig.under_mouse = VENDOR;
    ley_ui_rig_drag(&rig, "inventory/#103", NULL);
    assert_true(ley_ui_rig_reads(&rig, "Give"));
    ley_ui_rig_click(&rig, "amount/Cancel");
    rig.under_mouse = 0;
    ley_ui_rig_drag(&rig, "inventory/40 Arrows", NULL);
    ley_ui_rig_check(&rig, "amount");
    ley_ui_rig_click(&rig, "amount/−");
    assert_nothing_parted_with();
    ley_ui_rig_click(&rig, "amount/Drop");
    assert_int_equal(market_sent(LEY_MSG_SPLIT_TO_GROUND).item.amount, 39);
}

/* The sword is listed and dragged out, listed again, and only then parted with by `button`. */
static void list_and_unlist(const char *list, const char *button, const char *picture)
{
    const char *unlist = "Take it off the list";
    ley_ui_rig_drag(&rig, "inventory/#103", list);
    const ley_gui_item *cross = ley_ui_rig_find(&rig, unlist);
    assert_non_null(cross);
    ley_point row = {cross->rect.x - 100, cross->rect.y + 5}, world = {640, 300};
    ley_ui_rig_feed(&rig, (ley_gui_event){LEY_GUI_MOVE, .at = row});
    ley_ui_rig_feed(&rig, (ley_gui_event){LEY_GUI_PRESS, .at = row});
    ley_ui_rig_feed(&rig, (ley_gui_event){LEY_GUI_MOVE, .at = world});
    ley_ui_rig_feed(&rig, (ley_gui_event){LEY_GUI_RELEASE, .at = world});
    assert_null(ley_ui_rig_find(&rig, unlist));
    assert_false(ley_ui_is_shown(rig.ui, "amount"));
    ley_ui_rig_click(&rig, "Put it on the list");
    ley_ui_rig_check(&rig, picture);
    assert_nothing_parted_with();
    ley_ui_rig_click(&rig, button);
}

static void pitfall_dragging_out_of_the_sell_list_drops_nothing(UNUSED void **state)
{
    market_open_vendor("Taper", 3);
    list_and_unlist("vendor/To buy", "vendor/Sell", "vendor-selling");
    assert_int_equal(market_sent(LEY_MSG_SELL).deal.items[0].guid, SWORD);
}

static void pitfall_dragging_out_of_the_salvage_list_drops_nothing(UNUSED void **state)
{
    ley_ui_rig_double_click(&rig, "inventory/Ust");
    list_and_unlist("salvage/To be destroyed for salvage", "salvage/Salvage", "salvage");
    assert_int_equal(market_sent(LEY_MSG_SALVAGE).offering.items.guids[0], SWORD);
}

static void wares_are_listed_and_then_bought(UNUSED void **state)
{
    market_open_vendor(LONG_NAME, 40);
    ley_ui_rig_double_click(&rig, "vendor/#203");
    ley_ui_rig_click(&rig, "vendor/Put one on the list");
    ley_ui_rig_check(&rig, "vendor-buying");
    assert_true(ley_ui_rig_reads(&rig, "8 of 1,200 pyreals"));
    ley_ui_rig_click(&rig, "vendor/Buy");
    assert_int_equal(market_sent(LEY_MSG_BUY).deal.items[0].amount, 2);
}

static void a_key_asks_what_to_use_it_on(UNUSED void **state)
{
    ley_ui_rig_double_click(&rig, "inventory/Key");
    ley_ui_rig_check(&rig, "aim");
    rig.under_mouse = DOOR;
    ley_ui_rig_double_click(&rig, NULL);
    assert_int_equal(ley_ui_rig_sent(&rig, LEY_COMMAND_USE_ON)->target, DOOR);
    assert_null(ley_ui_rig_sent(&rig, LEY_COMMAND_USE));
    assert_int_equal(market_sent(LEY_MSG_USE_WITH_TARGET).item.target, DOOR);
    ley_ui_rig_double_click(&rig, NULL);
    assert_int_equal(market_sent(LEY_MSG_USE).guid, DOOR);
}

static void a_chest_is_looted_and_closed(UNUSED void **state)
{
    market_open_chest(SPARE, 12);
    ley_ui_rig_check(&rig, "container");
    ley_ui_rig_double_click(&rig, "container/#205");
    assert_int_equal(market_sent(LEY_MSG_PUT_ITEM).item.guid, SPARE + 1);
    ley_ui_close_front(rig.ui);
    ley_ui_rig_frame(&rig);
    assert_int_equal(ley_game_open_container(ann.game), 0);
}

static void a_page_is_saved_on_turning_it(UNUSED void **state)
{
    ley_wire_page pages[] = {{PLAYER, LEY_TEXT("Tester"), .has_text = 1},
                             {1, LEY_TEXT(LONG_NAME), .has_text = 1, .text = LEY_TEXT(LONG_NAME)}};
    HEAR(BOOK, .book = {BOOK, 5, 5, 100, LEY_COUNT(pages), pages});
    ley_ui_rig_click(&rig, "book/Page");
    ley_ui_rig_type(&rig, "Dear diary");
    ley_ui_rig_check(&rig, "book-writing");
    ley_ui_rig_click(&rig, "book/Next page");
    assert_memory_equal(market_sent(LEY_MSG_BOOK_WRITE_PAGE).page.content.text.bytes, "Dear diary",
                        10);
    assert_true(ley_ui_rig_reads(&rig, "%s <b>Vanguard</b>"));
    ley_ui_rig_check(&rig, "book-reading");
}

static void the_selection_is_examined_and_inscribed(UNUSED void **state)
{
    ley_property strings[] = {{7, .text = LEY_TEXT("For luck")}, {16, .text = LEY_TEXT(LONG_NAME)}};
    ley_ui_rig_click(&rig, "inventory/#103");
    ley_ui_rig_act(&rig, "examine");
    assert_int_equal(market_sent(LEY_MSG_EXAMINE).guid, SWORD);
    ley_puppet_hear(
        &ann,
        (ley_message){
            LEY_MSG_EXAMINED,
            .examined = {SWORD, LEY_EXAMINED_STRINGS | LEY_EXAMINED_WEAPON | LEY_EXAMINED_SPELLS, 1,
                         .properties[LEY_PROPERTY_STRING] = {LEY_COUNT(strings), .items = strings},
                         .spells = {1, (uint32_t[]){35}},
                         .weapon = {0x7F, 45, 44, 20, .offence = 1}}});
    ley_ui_rig_check(&rig, "examine");
    ley_ui_rig_click(&rig, "examine/Inscribe…");
    ley_ui_rig_click(&rig, "examine/Inscribe");
    assert_string_equal(ley_ui_rig_sent(&rig, LEY_COMMAND_INSCRIBE)->text, "For luck");
}

static void examining_again_brings_the_window_forward(UNUSED void **state)
{
    const ley_message answer = {LEY_MSG_EXAMINED, .examined = {SWORD}};
    ley_ui_rig_click(&rig, "inventory/#103");
    for (int times = 0; times < 2; times++) {
        ley_ui_rig_act(&rig, "examine");
        ley_puppet_hear(&ann, answer);
        ley_ui_rig_frame(&rig);
        assert_string_equal(ley_gui_front_window(ley_ui_gui(rig.ui)), "examine");
        ley_ui_rig_click(&rig, "inventory/Paper doll");
        assert_string_equal(ley_gui_front_window(ley_ui_gui(rig.ui)), "inventory");
    }
}

#define WINDOW_TEST(test) cmocka_unit_test_setup_teardown(test, begin, leave_seat)

int market_test_windows(void)
{
    const struct CMUnitTest tests[] = {
        WINDOW_TEST(dragging_wields_packs_and_merges),
        WINDOW_TEST(a_drop_on_the_world_is_asked_about),
        WINDOW_TEST(pitfall_dragging_out_of_the_sell_list_drops_nothing),
        WINDOW_TEST(pitfall_dragging_out_of_the_salvage_list_drops_nothing),
        WINDOW_TEST(wares_are_listed_and_then_bought),
        WINDOW_TEST(a_key_asks_what_to_use_it_on),
        WINDOW_TEST(a_chest_is_looted_and_closed),
        WINDOW_TEST(a_page_is_saved_on_turning_it),
        WINDOW_TEST(the_selection_is_examined_and_inscribed),
        WINDOW_TEST(examining_again_brings_the_window_forward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
