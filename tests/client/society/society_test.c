#include "program.h"
#include "seat.h"

#include <leyline/inventory.h>
#include <leyline/radar.h>
#include <leyline/replay.h>
#include <leyline/sheet.h>
#include <leyline/society.h>

#include <string.h>

#define ANN LEY_PUPPET_GUID
#define BOB 0x50000002u
#define COINS 0x80000001u
#define GEM 0x80000002u
#define RING 0x80000003u
#define LONG_NAME "Wilhelmina Wormwood of the Weald"

static int begin(UNUSED void **state)
{
    ley_puppet_open(&ann, ley_puppet_assets());
    take_seat();
    ley_position near = {0xA9B4001A, {LEY_VEC3(86, 36, 94), GLMS_QUAT_IDENTITY}};
    ley_wire_weenie bob = {.name = LEY_TEXT(LONG_NAME),
                           .item_type = LEY_ITEM_TYPE_CREATURE,
                           .description = LEY_DESC_PLAYER,
                           .flags = LEY_WEENIE_RADAR,
                           .radar = 4};
    ley_puppet_hear(&ann, ley_puppet_object(BOB, near, bob));
    return 0;
}

/* Trade */

static void carry(uint32_t owner, uint32_t guid, uint16_t stack)
{
    ley_wire_weenie item = {LEY_WEENIE_CONTAINER | LEY_WEENIE_STACK | LEY_WEENIE_VALUE,
                            .name = LEY_TEXT("Trinket"),
                            .item_type = LEY_TYPE_GEM,
                            .container = owner,
                            .stack = stack,
                            .value = 1250000};
    HEAR(OBJECT_CREATE, .object = {guid, .weenie = item});
}

static void settle(void)
{
    ley_puppet_run(&ann, 1.6);
    ley_ui_rig_frame(&rig);
}

/* Ann's coins for Bob's gem. He asked, so ACE names him twice. */
static const ley_trade *open_trade(void)
{
    carry(ANN, COINS, 100);
    carry(BOB, GEM, 5);
    carry(BOB, RING, 1);
    HEAR(TRADE_OPENED, .trade = {BOB, BOB});
    HEAR(TRADE_ADDED, .trade_item = {COINS, LEY_TRADE_SIDE_OWN});
    HEAR(TRADE_ADDED, .trade_item = {GEM, LEY_TRADE_SIDE_PARTNER});
    settle();
    return ley_game_trade(ann.game);
}

static void a_change_visibly_clears_acceptances(UNUSED void **state)
{
    const ley_trade *trade = open_trade();
    ley_ui_rig_click(&rig, "Accept");
    assert_int_equal(SENT(TRADE_ACCEPT)->trade.partner, BOB);
    HEAR(TRADE_ACCEPTED, .guid = ANN);
    ley_ui_rig_frame(&rig);
    assert_true(ley_ui_rig_reads(&rig, "✔ Accepted"));
    ley_ui_rig_check(&rig, "trade");

    HEAR(TRADE_ADDED, .trade_item = {RING, LEY_TRADE_SIDE_PARTNER});
    ley_ui_rig_frame(&rig);
    assert_false(ley_ui_rig_reads(&rig, "✔ Accepted"));
    assert_true(ley_ui_rig_reads(&rig, "Both must accept again"));
    assert_true(ley_ui_rig_find(&rig, "Accept")->disabled);
    assert_int_equal(COUNT(TRADE_DECLINE), 1);

    HEAR(TRADE_ACCEPTED, .guid = BOB);
    ley_puppet_hear(&ann, (ley_message){.kind = LEY_MSG_TRADE_UNACCEPTED});
    assert_false(trade->theirs.accepted || trade->own.count || trade->theirs.count);
}

static void a_click_aimed_at_the_old_contents_does_nothing(UNUSED void **state)
{
    uint32_t seen = open_trade()->revision;
    ley_point at = ley_rect_centre(ley_ui_rig_find(&rig, "Accept")->rect);
    ley_ui_rig_feed(&rig, (ley_gui_event){LEY_GUI_MOVE, .at = at});
    ley_ui_rig_feed(&rig, (ley_gui_event){LEY_GUI_PRESS, .at = at});
    HEAR(TRADE_ADDED, .trade_item = {RING, LEY_TRADE_SIDE_PARTNER});
    settle();
    ley_ui_rig_feed(&rig, (ley_gui_event){LEY_GUI_RELEASE, .at = at});
    ley_ui_rig_frame(&rig);
    OBEY(ACCEPT_TRADE, .id = seen);
    assert_int_equal(COUNT(TRADE_ACCEPT), 0);
    assert_contains(ley_puppet_said(&ann), "The trade has changed");
    ley_ui_rig_click(&rig, "Accept");
    assert_int_equal(COUNT(TRADE_ACCEPT), 1);
}

static void an_acceptance_that_the_server_may_misread_is_withdrawn(UNUSED void **state)
{
    const ley_trade *trade = open_trade();
    OBEY(ACCEPT_TRADE, .id = trade->revision);
    HEAR(TRADE_ADDED, .trade_item = {RING, LEY_TRADE_SIDE_PARTNER});
    assert_int_equal(COUNT(TRADE_DECLINE), 1);
    HEAR(TRADE_ACCEPTED, .guid = ANN);
    assert_false(trade->own.accepted);
    HEAR(TRADE_DECLINED, .guid = ANN);

    OBEY(ACCEPT_TRADE, .id = trade->revision);
    HEAR(TRADE_ACCEPTED, .guid = ANN);
    assert_true(trade->own.accepted);
    HEAR(STACK_SIZE, .stack_size = {.guid = GEM, .size = 1});
    assert_false(trade->own.accepted);
    assert_int_equal(COUNT(TRADE_DECLINE), 2);

    HEAR(TRADE_ADDED, .trade_item = {0x80000099, LEY_TRADE_SIDE_PARTNER});
    OBEY(ACCEPT_TRADE, .id = trade->revision);
    assert_contains(ley_puppet_said(&ann), "has not described");
}

static void nothing_goes_unseen_in_a_pack(UNUSED void **state)
{
    enum { PACK = 0x70000001 };
    const ley_trade *trade = open_trade();
    carry(ANN, PACK, 1);
    HEAR(TRADE_ADDED, .trade_item = {PACK, LEY_TRADE_SIDE_OWN});
    OBEY(ACCEPT_TRADE, .id = trade->revision);
    HEAR(TRADE_ACCEPTED, .guid = ANN);
    assert_true(trade->own.accepted);
    carry(PACK, 0x80000010, 1);
    assert_true(trade->voided && !trade->own.accepted && COUNT(TRADE_DECLINE) == 1);
    OBEY(ACCEPT_TRADE, .id = trade->revision);
    assert_contains(ley_puppet_said(&ann), "no longer empty");
    assert_int_equal(COUNT(TRADE_ACCEPT), 1);
}

static void an_offer_that_was_refused_is_not_made_later(UNUSED void **state)
{
    enum { IGNORING_TRADES = 0x044C };
    carry(ANN, COINS, 100);
    OBEY(OPEN_TRADE, .guid = BOB, .target = COINS);
    HEAR(WEENIE_ERROR, .weenie_error.code = IGNORING_TRADES);
    HEAR(TRADE_OPENED, .trade = {BOB, BOB});
    assert_int_equal(COUNT(TRADE_ADD), 0);
    OBEY(OPEN_TRADE, .guid = BOB, .target = COINS);
    assert_int_equal(COUNT(TRADE_ADD), 1);
}

static void dragging_offers_and_never_drops(UNUSED void **state)
{
    open_trade();
    rig.sent.count = 0;
    ley_ui_rig_drag(&rig, "trade/#80000001", NULL);
    assert_int_equal(rig.sent.count, 0);
    assert_false(ley_ui_rig_reads(&rig, "Drop"));

    carry(ANN, 0x80000010, 1);
    ley_ui_rig_show(&rig, "inventory");
    ley_ui_rig_drag(&rig, "inventory/#80000010", "trade/You");
    assert_int_equal(SENT(TRADE_ADD)->trade_item.guid, 0x80000010);
    OBEY(ADD_TO_TRADE, .guid = GEM);
    assert_int_equal(COUNT(TRADE_ADD), 1);

    for (uint32_t guid = 0x80000100; guid < 0x80000128; guid++) {
        carry(BOB, guid, 250);
        HEAR(TRADE_ADDED, .trade_item = {guid, LEY_TRADE_SIDE_PARTNER});
    }
    ley_ui_rig_frame(&rig);
    ley_ui_rig_check(&rig, "trade-long");
    HEAR(TRADE_CLOSED, .value = LEY_TRADE_END_NORMAL);
    ley_ui_rig_frame(&rig);
    assert_null(ley_ui_rig_find(&rig, "Accept"));
}

/* Fellowships */

static void hear_fellowship(uint16_t count)
{
    ley_wire_fellow members[20];
    for (uint32_t i = 0; i < count; i++)
        members[i] = (ley_wire_fellow){
            ANN + i, .level = 12 + 32 * i, .max_vitals = {90 + i * 1200, 120, 60},
            .vitals = {70 + i * 500, 120, 15}, .name = i ? LEY_TEXT(LONG_NAME) : LEY_TEXT("Ann")};
    HEAR(FELLOWSHIP, .fellowship = {count, .members = members, LEY_TEXT("The Thistle Club"), ANN,
                                    .shares_experience = true});
    ley_ui_rig_frame(&rig);
}

static ley_blip_shape shape_of_bob(void)
{
    ley_radar radar = ley_game_radar(ann.game, &ann.arena);
    assert_int_equal(radar.blip_count, 1);
    return radar.blips[0].shape;
}

static void a_fellowship_is_run_from_its_window(UNUSED void **state)
{
    ley_ui_rig_show(&rig, "fellowship");
    ley_ui_rig_check(&rig, "fellowship-none");
    ley_ui_rig_click(&rig, "Name");
    ley_ui_rig_type(&rig, " Café ");
    ley_ui_rig_click(&rig, "Create");
    assert_text(SENT(FELLOWSHIP_CREATE)->named.name, "Café");

    hear_fellowship(1);
    assert_true(SENT(FELLOWSHIP_WATCH)->on);
    OBEY(SELECT, .guid = BOB);
    ley_ui_rig_click(&rig, "Recruit");
    assert_int_equal(SENT(FELLOWSHIP_RECRUIT)->guid, BOB);

    hear_fellowship(20);
    assert_int_equal(ley_game_fellowship(ann.game)->count, LEY_MOST_FELLOWS);
    assert_int_equal(shape_of_bob(), LEY_BLIP_FELLOW);
    ley_ui_rig_click(&rig, "fellowship/#50000002");
    ley_ui_rig_check(&rig, "fellowship");
    ley_ui_rig_click(&rig, "Dismiss");
    assert_int_equal(SENT(FELLOWSHIP_DISMISS)->guid, BOB);
    HEAR(FELLOW_DISMISSED, .guid = BOB);
    assert_int_equal(shape_of_bob(), LEY_BLIP_CROSS);
    assert_int_equal(COUNT(FELLOWSHIP_WATCH), 1);
}

/* Allegiances */

static void an_allegiance_is_run_from_its_window(UNUSED void **state)
{
    ley_ui_rig_show(&rig, "allegiance");
    OBEY(SELECT, .guid = BOB);
    ley_ui_rig_check(&rig, "allegiance-none");
    ley_ui_rig_click(&rig, "allegiance/Swear");
    assert_int_equal(COUNT(ALLEGIANCE_SWEAR), 0);
    ley_ui_rig_click(&rig, "question/Swear");
    assert_int_equal(SENT(ALLEGIANCE_SWEAR)->guid, BOB);

    ley_allegiance_member members[50];
    for (uint32_t i = 0; i < LEY_COUNT(members); i++)
        members[i] =
            (ley_allegiance_member){ANN,
                                    0x50000100 + i,
                                    .experience_passed_up = UINT32_MAX >> (i % 8 * 4),
                                    .flags = LEY_MEMBER_HAS_LEVEL | (i % 4 ? LEY_MEMBER_ONLINE : 0),
                                    .rank = 3,
                                    .level = 275,
                                    .name = i % 2 ? LEY_TEXT(LONG_NAME) : LEY_TEXT("Osric")};
    members[1].guid = members[2].patron = BOB; /* whose own patron is Ann: a cycle */
    members[2].guid = ANN;
    HEAR(ALLEGIANCE, .allegiance = {.total_members = 12345,
                                    47,
                                    LEY_COUNT(members),
                                    11,
                                    .name = LEY_TEXT(LONG_NAME LONG_NAME),
                                    .members = members});
    assert_int_equal(ley_game_allegiance(ann.game)->vassal_count, LEY_MOST_VASSALS);
    ley_ui_rig_click(&rig, "allegiance/#50000002");
    ley_ui_rig_check(&rig, "allegiance");
    ley_ui_rig_click(&rig, "allegiance/Break");
    ley_ui_rig_click(&rig, "question/Break");
    assert_int_equal(SENT(ALLEGIANCE_BREAK)->guid, BOB);

    ley_ui_rig_click(&rig, "Orders");
    ley_ui_rig_click(&rig, "Player");
    ley_ui_rig_type(&rig, "Old Osric");
    ley_ui_rig_click(&rig, "Appoint");
    assert_text(SENT(SET_OFFICER)->named.name, "Old Osric");
    assert_int_equal(SENT(SET_OFFICER)->named.value, 1);
    ley_ui_rig_check(&rig, "allegiance-orders");
}

static void an_order_that_is_not_whole_is_explained_and_not_sent(UNUSED void **state)
{
    static const char *const faulty[] = {"officer set 4 Bob", "officer set 2", "boot",
                                         "boot -account",     "motd set",      "lock up"};
    ann.sent.count = 0;
    for (size_t i = 0; i < LEY_COUNT(faulty); i++) {
        OBEY(MANAGE_ALLEGIANCE, .text = faulty[i]);
        assert_contains(ley_puppet_said(&ann),
                        ley_format(&ann.arena, "/allegiance %.4s", faulty[i]));
    }
    assert_int_equal(ann.sent.count, 0);
    OBEY(TYPE, .text = "/ALL Boot -account  Old Osric");
    assert_text(SENT(ALLEGIANCE_BOOT)->named.name, "Old Osric");
    assert_int_equal(SENT(ALLEGIANCE_BOOT)->named.value, 1);
}

/* What Ann saw on a real ACE, in scenes like those of tests/ace/together.lua */

static ley_replay *replay;

static const ley_game *game(void)
{
    return ley_replay_game(replay);
}

static void until_heard(const char *channel, const char *speaker)
{
    const ley_chat_line *line;
    size_t next = ley_game_chat_count(game());
    do {
        UNTIL(line = ley_game_chat_line(game(), next));
        next++;
    } while (!line->channel || strcmp(line->channel, channel) != 0);
    assert_string_equal(line->speaker, speaker);
}

static const ley_fellow *fellow_called(const char *name)
{
    const ley_fellowship *fellowship = ley_game_fellowship(game());
    for (size_t i = 0; fellowship && i < fellowship->count; i++)
        if (strcmp(fellowship->members[i].who.name, name) == 0)
            return &fellowship->members[i];
    return NULL;
}

/* Returns Bea's guid. */
static uint32_t follow_fellowship(void)
{
    until_heard("Fellowship", "+Bea");
    const ley_fellowship *fellowship = ley_game_fellowship(game());
    uint32_t bea = fellow_called("+Bea")->who.guid;
    assert_string_equal(fellowship->name, "The Thistle Club");
    UNTIL(fellow_called("+Col"));
    assert_true(fellowship->is_open && fellowship->shares_evenly && fellowship->count == 3);
    UNTIL(fellow_called("+Bea")->vitals[LEY_VITAL_STAMINA] == 7);
    UNTIL(ley_sheet_experience(game()).total);
    assert_int_equal(ley_sheet_experience(game()).total, 240); /* three each get 60% of 400 */
    UNTIL(fellowship->leader == bea && fellowship->count == 2);
    UNTIL(!ley_game_fellowship(game()));
    return bea;
}

static void follow_allegiance(uint32_t bea)
{
    until_heard("General", "+Bea");
    until_heard("Trade", "+Bea");
    until_heard("LFG", "+Bea");
    until_heard("Roleplay", "+Bea");
    until_heard("Allegiance", "+Ann");
    const ley_allegiance *tree = ley_game_allegiance(game());
    assert_true(tree->members == 2 && !tree->patron.who.guid && tree->vassals[0].who.guid == bea);
    until_heard("Patron", "+Col");
    assert_int_equal(tree->vassal_count, 2);
    until_heard("Monarch", "+Col");
    until_heard("Broadcast", "+Ann");
    assert_true(tree->vassal_count == 1 && tree->followers == 2);
    UNTIL(strcmp(tree->name, "The Café Guard") == 0);
    UNTIL(tree->members == 2);
}

static void follow_trades(uint32_t bea)
{
    const ley_trade *trade;
    UNTIL((trade = ley_game_trade(game())) && trade->own.accepted);
    assert_true(trade->partner == bea && trade->own.count == 1 && trade->theirs.count == 1);
    UNTIL(trade->theirs.count == 2);
    assert_true(trade->voided && !trade->own.accepted);
    uint32_t charm = trade->own.items[0].guid, kit = trade->theirs.items[1].guid;
    UNTIL(trade->swaps == 1 && ley_game_owns(game(), kit));
    assert_false(ley_game_owns(game(), charm));
    UNTIL(!ley_game_trade(game()));

    UNTIL(ley_game_trade(game()) && trade->theirs.accepted); /* and then Bea is cut off */
    assert_true(trade->own.items[0].guid == kit && trade->theirs.items[0].guid == charm);
    UNTIL(!ley_game_allegiance(game())->vassals[0].who.online && !ley_game_trade(game()));
    assert_true(ley_game_owns(game(), kit) && !ley_game_owns(game(), charm));
}

static ley_position place_of(uint32_t guid)
{
    return ley_body_in(game(), guid).body;
}

/* Ann teleports to the green, and runs north at Bea. Returns how far beyond her she gets. */
static float follow_charge(uint32_t bea, uint32_t status_of_bea)
{
    ley_game_status before = ley_game_status_of(game());
    UNTIL(ley_game_status_of(game()).arrivals > before.arrivals);
    UNTIL(place_of(before.player).frame.origin.y > 37);
    assert_int_equal(ley_game_object(game(), bea)->description &
                         (LEY_DESC_PLAYER_KILLER | LEY_DESC_PK_LITE),
                     status_of_bea);
    ley_replay_run_to(replay, ley_replay_status_of(replay).time + 0.7);
    return place_of(before.player).frame.origin.y - place_of(bea).frame.origin.y;
}

static void an_evening_on_ace_comes_out_as_it_did(UNUSED void **state)
{
    ley_error error;
    replay = ley_replay_open(LEY_SOURCE "/tests/client/society/ace-society.ley",
                             ley_puppet_assets(), &error);
    if (!replay)
        fail_msg("%s", error.message);
    uint32_t bea = follow_fellowship();
    follow_allegiance(bea);
    follow_trades(bea);
    assert_true(follow_charge(bea, 0) > 0.5f);
    assert_true(follow_charge(bea, 0) > 0.5f); /* Ann alone is a killer */
    assert_true(follow_charge(bea, LEY_DESC_PLAYER_KILLER) < -0.5f);
    assert_true(follow_charge(bea, LEY_DESC_PK_LITE) < -0.5f);
    ley_game_status status = ley_game_status_of(game());
    assert_int_equal(status.unknown_messages + status.bad_messages, 0);
    ley_replay_close(replay);
}

#define PLAYED(test) cmocka_unit_test_setup_teardown(test, begin, leave_seat)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_change_visibly_clears_acceptances),
        PLAYED(a_click_aimed_at_the_old_contents_does_nothing),
        PLAYED(an_acceptance_that_the_server_may_misread_is_withdrawn),
        PLAYED(nothing_goes_unseen_in_a_pack),
        PLAYED(an_offer_that_was_refused_is_not_made_later),
        PLAYED(dragging_offers_and_never_drops),
        PLAYED(a_fellowship_is_run_from_its_window),
        PLAYED(an_allegiance_is_run_from_its_window),
        PLAYED(an_order_that_is_not_whole_is_explained_and_not_sent),
        cmocka_unit_test(an_evening_on_ace_comes_out_as_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
