#include "pastimes.h"
#include "program.h"
#include "seat.h"

#include <leyline/chess.h>
#include <leyline/contracts.h>
#include <leyline/cues.h>
#include <leyline/house.h>
#include <leyline/radar.h>
#include <leyline/replay.h>

#include <string.h>

#define ANN LEY_PUPPET_GUID
#define BOB 0x50000002u
#define COTTAGE 0x7A9B3019u
#define CRYSTAL 0x7A9B301Au
#define TABLE 0x7A9B3015u
#define COINS 0x80000001u
#define NOTE 0x80000002u
#define LOAF 0x80000003u
#define FENCE_Y 72.0f /* where the cottage's land cell ends */
#define LONG_NAME "Wilhelmina Wormwood of the Weald"

enum { BREAD = 259, BLUE_BARRIER = 0x98 };

static ley_position by_the_gate(float x, float y)
{
    return (ley_position){0xA9B3002C, {LEY_VEC3(x, y, 92), ley_heading_rotation(180)}};
}

static int begin(UNUSED void **state)
{
    ley_puppet_connect(&ann, ley_puppet_assets());
    ley_puppet_enter(&ann, by_the_gate(121.5f, 74));
    ley_puppet_run(&ann, 0.5);
    take_seat();
    return 0;
}

static vec3s place_of(const ley_game *game, uint32_t guid)
{
    return ley_body_in(game, guid).body.frame.origin;
}

/* Houses */

static vec3s run(ley_control key, double seconds)
{
    OBEY(PRESS, .control = key);
    ley_puppet_run(&ann, seconds);
    OBEY(RELEASE, .control = key);
    return place_of(ann.game, ANN);
}

static size_t take_cues_of(ley_cue_kind kind, uint32_t key)
{
    const ley_cue *cues;
    size_t found = 0;
    for (size_t i = ley_game_take_cues(ann.game, &cues); i-- > 0;)
        found += cues[i].kind == kind && cues[i].key == key;
    return found;
}

static void a_barrier_stops_strangers_and_lets_them_leave(UNUSED void **state)
{
    assert_true(run(LEY_CONTROL_FORWARD, 1).y > FENCE_Y); /* its house is not known yet */
    ley_message house = ley_puppet_object(
        COTTAGE, by_the_gate(130, 80),
        (ley_wire_weenie){LEY_WEENIE_HOUSE_OWNER | LEY_WEENIE_RESTRICTIONS, .house_owner = BOB,
                          .restrictions.version = 0x10000002});
    house.object.physics.flags |= LEY_HAS_DEFAULT_SCRIPT;
    house.object.physics.default_script = BLUE_BARRIER;
    ley_puppet_hear(&ann, house);
    run(LEY_CONTROL_TURN_RIGHT, 0.15);
    take_cues_of(LEY_CUE_EFFECT, BLUE_BARRIER);
    vec3s before = place_of(ann.game, ANN), after = run(LEY_CONTROL_FORWARD, 0.9);
    assert_true(after.y > FENCE_Y && after.y < FENCE_Y + 1 && after.x < before.x - 0.3f);
    assert_int_equal(take_cues_of(LEY_CUE_EFFECT, BLUE_BARRIER), 1);

    run(LEY_CONTROL_TURN_LEFT, 0.35);
    ley_msg_barrier barrier = {1, COTTAGE, house.object.weenie.restrictions};
    barrier.restrictions.guest_count = 1;
    barrier.restrictions.guests = &(ley_house_guest){.guid = ANN};
    HEAR(HOUSE_BARRIER, .barrier = barrier);
    assert_true(run(LEY_CONTROL_FORWARD, 0.5).y < FENCE_Y - 0.5f);

    HEAR(HOUSE_BARRIER, .barrier = {2, COTTAGE, house.object.weenie.restrictions});
    assert_true(run(LEY_CONTROL_BACKWARD, 2.5).y > FENCE_Y + 1);
    OBEY(PRESS, .control = LEY_CONTROL_FORWARD);
    run(LEY_CONTROL_JUMP, 0.2);
    assert_true(run(LEY_CONTROL_FORWARD, 1.5).y > FENCE_Y);
}

static void carry(uint32_t guid, ley_wire_weenie item)
{
    item.flags = LEY_WEENIE_CONTAINER | LEY_WEENIE_STACK | LEY_WEENIE_VALUE;
    item.container = ANN;
    HEAR(OBJECT_CREATE, .object = {guid, .weenie = item});
}

static ley_payment costs[] = {
    {2000, 0, LEY_CLASS_PYREAL, {"Pyreal", 6}, {"Pyreals", 7}},
    {1, 0, BREAD, .name = {LONG_NAME "'s Seeded Loaf", sizeof LONG_NAME + 13}},
};

static void a_dwelling_is_paid_for_with_what_is_chosen(UNUSED void **state)
{
    carry(NOTE, (ley_wire_weenie){.name = LEY_TEXT("Trade Note"),
                                  .item_type = LEY_TYPE_TRADE_NOTE,
                                  .stack = 1,
                                  .value = 5000});
    carry(COINS, (ley_wire_weenie){
                     .name = LEY_TEXT("Pyreal"), .class_id = LEY_CLASS_PYREAL, .stack = 2500});
    ley_puppet_hear(&ann, ley_puppet_object(CRYSTAL, by_the_gate(124, 75), (ley_wire_weenie){0}));
    HEAR(HOUSE_PROFILE,
         .house_profile = {CRYSTAL, .flags = LEY_DWELLING_FOR_SALE, .min_level = 20,
                           .type = LEY_DWELLING_COTTAGE, .price = {2, costs}, .rent = {1, costs}});
    OBEY(BUY_HOUSE, .lot_count = 0);
    assert_contains(ley_puppet_said(&ann), "not the whole price");
    carry(LOAF, (ley_wire_weenie){.name = LEY_TEXT("Bread"), .class_id = BREAD, .stack = 1});
    OBEY(BUY_HOUSE, .lot_count = 0);
    ley_guid_list offered = SENT(HOUSE_BUY)->offering.items;
    assert_true(offered.count == 2 && offered.guids[0] + offered.guids[1] == COINS + LOAF);

    ley_ui_rig_frame(&rig);
    ley_ui_rig_check(&rig, "dwelling");
    ley_ui_rig_click(&rig, "dwelling/2500 Pyreals");
    ley_ui_rig_frame(&rig);
    assert_true(ley_ui_rig_find(&rig, "Buy")->disabled);
    ley_ui_rig_click(&rig, "dwelling/Trade Note");
    ley_ui_rig_click(&rig, "Buy");
    assert_int_equal(COUNT(HOUSE_BUY), 1);
    ley_ui_rig_click(&rig, "Buy it");
    offered = SENT(HOUSE_BUY)->offering.items;
    assert_true(offered.count == 2 && offered.guids[0] + offered.guids[1] == NOTE + LOAF);

    HEAR(HOUSE_PROFILE, .house_profile = {CRYSTAL, .owner = BOB, .rent = {1, costs}});
    ley_ui_rig_frame(&rig);
    ley_ui_rig_click(&rig, "Pay"); /* with the note, still */
    assert_int_equal(COUNT(HOUSE_PAY_RENT), 0);
    ley_ui_rig_click(&rig, "Pay with it");
    assert_int_equal(SENT(HOUSE_PAY_RENT)->offering.items.guids[0], NOTE);

    HEAR(OBJECT_DELETE, .object_delete = {.guid = CRYSTAL});
    assert_null(ley_game_dwelling(ann.game));
}

static void a_house_is_run_from_its_window(UNUSED void **state)
{
    ley_ui_rig_show(&rig, "house");
    ley_ui_rig_frame(&rig);
    assert_int_equal(COUNT(HOUSE_QUERY), 1);
    HEAR(HOUSE, .house = {1700000000, 1700000000, LEY_DWELLING_APARTMENT, .price = {2, costs},
                          .rent = {1, costs}, .position = by_the_gate(123, 73)});
    ley_listed_guest guests[] = {{BOB, false, LEY_TEXT(LONG_NAME)},
                                 {BOB + 1, true, LEY_TEXT("Col")}};
    HEAR(HOUSE_GUESTS,
         .guests = {.flags = LEY_GUESTS_ALLEGIANCE_STORAGE, .count = 2, .items = guests});
    ley_ui_rig_frame(&rig);
    assert_true(ley_ui_rig_reads(&rig, "12 Feb 2024")); /* 90 days on */
    ley_ui_rig_check(&rig, "house");
    ley_ui_rig_click(&rig, "Abandon");
    ley_ui_rig_frame(&rig);
    ley_ui_rig_check(&rig, "abandon");
    ley_ui_rig_click(&rig, "Keep it");
    OBEY(TYPE, .text = "/house abandon");
    assert_int_equal(COUNT(HOUSE_ABANDON), 0);
    ley_ui_rig_frame(&rig);
    ley_ui_rig_click(&rig, "Abandon it");
    assert_int_equal(COUNT(HOUSE_ABANDON), 1);

    ley_ui_rig_click(&rig, "Guests");
    ley_ui_rig_check(&rig, "guests");
    ley_ui_rig_click(&rig, "#50000002");
    assert_string_equal(ley_text_to_utf8(SENT(HOUSE_SET_STORAGE)->named.name, &ann.arena),
                        LONG_NAME);
    assert_true(SENT(HOUSE_SET_STORAGE)->named.value);
    assert_int_equal(COUNT(HOUSE_QUERY_GUESTS), 2);
    ley_ui_rig_click(&rig, "Elsewhere");
    ley_ui_rig_check(&rig, "elsewhere");
    ley_ui_rig_click(&rig, "Villas");
    assert_int_equal(SENT(HOUSE_QUERY_VACANT)->value, LEY_DWELLING_VILLA);
    HEAR(HOUSES_VACANT, .vacancies = {LEY_DWELLING_VILLA, 1, (uint32_t[]){0xA9B40019}, 1});
    assert_contains(ley_puppet_said(&ann), "42.1N, 33.6E"); /* retail's Holtburg */
}

/* Chess */

static uint64_t count_games(const ley_board *board, int team, int depth)
{
    uint64_t count = 0;
    for (ley_chess_move move = {0}; move.from < LEY_SQUARES; move.from++) {
        for (move.to = 0; move.to < LEY_SQUARES && ley_board_team(board, move.from) == team;
             move.to++) {
            if (!ley_board_reaches(board, move) || ley_board_exposes(board, move))
                continue;
            ley_board after = *board;
            ley_board_move(&after, move);
            count += depth == 1 ? 1 : count_games(&after, !team, depth - 1);
        }
    }
    return count;
}

/* The counts that chess programs are checked by. The second position has pins and passing pawns. */
static void the_moves_are_as_many_as_is_published(UNUSED void **state)
{
    ley_board board = ley_board_new();
    assert_int_equal(count_games(&board, LEY_TEAM_WHITE, 3), 8902);
    strcpy(board.squares, "............P.P..........R...p.kKP.....r...p......p.............");
    assert_int_equal(count_games(&board, LEY_TEAM_WHITE, 3), 2812);
}

static ley_msg_chess_move squares_of(const char *move)
{
    return (ley_msg_chess_move){move[0] - 'a', move[1] - '1', move[2] - 'a', move[3] - '1'};
}

static void sit_down(int team)
{
    HEAR(CHESS_JOINED, .chess = {TABLE, .team = team});
    HEAR(CHESS_STARTED, .chess = {TABLE, .team = LEY_TEAM_WHITE});
}

static void opponent_plays(const char *move)
{
    HEAR(CHESS_OPPONENT_MOVED,
         .chess = {TABLE, .turn = LEY_TURN_FROM_TO, .move = squares_of(move)});
    ley_ui_rig_frame(&rig);
}

static void allow(const char *move)
{
    ley_msg_chess_move wanted = squares_of(move);
    assert_memory_equal(&SENT(CHESS_MOVE)->chess_move, &wanted, sizeof wanted);
    HEAR(CHESS_MOVED, .chess = {TABLE, .result = LEY_MOVED_TO_EMPTY});
}

static void pieces_move_by_click_and_by_drag(UNUSED void **state)
{
    sit_down(LEY_TEAM_BLACK);
    opponent_plays("e2e4");
    assert_true(ley_ui_rig_find(&rig, "h8")->rect.y > ley_ui_rig_find(&rig, "a1")->rect.y);
    ley_ui_rig_click(&rig, "d7");
    ley_ui_rig_click(&rig, "d4");
    HEAR(CHESS_MOVED, .chess = {TABLE, .result = -101});
    assert_contains(ley_puppet_said(&ann), "does not move so far");
    ley_ui_rig_drag(&rig, "d7", "d5");
    allow("d7d5");
    opponent_plays("e4d5");
    ley_ui_rig_click(&rig, "g8");
    ley_ui_rig_click(&rig, "b8");
    ley_ui_rig_click(&rig, "a6");
    allow("b8a6");
    opponent_plays("a1z9");
    opponent_plays("f1b5");
    assert_true(ley_ui_rig_reads(&rig, "You are in check"));
    ley_ui_rig_drag(&rig, "h7", "h6");
    assert_contains(ley_puppet_said(&ann), "leave your king in check");
    assert_int_equal(COUNT(CHESS_MOVE), 3);
    ley_ui_rig_click(&rig, "c7");
    ley_ui_rig_check(&rig, "chess");
    ley_ui_rig_click(&rig, "Resign");
    assert_int_equal(COUNT(CHESS_QUIT), 0);
    ley_ui_rig_click(&rig, "Resign it");
    HEAR(CHESS_OVER, .chess = {TABLE, .team = LEY_TEAM_WHITE});
    ley_ui_rig_frame(&rig);
    ley_ui_rig_click(&rig, "Leave");
    assert_true(COUNT(CHESS_QUIT) == 1 && !ley_game_chess(ann.game));
}

static void a_killer_does_not_use_the_board(UNUSED void **state)
{
    enum { KILLER_STATUS = 134, PK_LITE = 0x40 };
    ley_wire_weenie board = {.item_type = 0x80000000};
    ley_puppet_hear(&ann, ley_puppet_object(TABLE, by_the_gate(124, 75), board));
    OBEY(USE, .guid = TABLE);
    HEAR(PUBLIC_INT, .property = {.guid = ANN, .value = {KILLER_STATUS, .integer = PK_LITE}});
    OBEY(USE, .guid = TABLE);
    assert_contains(ley_puppet_said(&ann), "/chess join");
    assert_int_equal(COUNT(USE), 1);
}

/* Loyd's stalemate in ten moves. */
static void a_stalemate_is_offered_as_a_draw(UNUSED void **state)
{
    sit_down(LEY_TEAM_BLACK);
    const char *moves = "e2e3a7a5d1h5a8a6h5a5h7h5h2h4a6h6a5c7f7f6c7d7e8f7d7b7d8d3b7b8d3h7b8c8f7g6";
    for (; *moves; moves += 8) {
        opponent_plays(moves);
        OBEY(MOVE_PIECE, .text = ley_format(&ann.arena, "%.4s", moves + 4));
        allow(moves + 4);
    }
    assert_int_equal(COUNT(CHESS_OFFER_DRAW), 0);
    opponent_plays("c8e6");
    assert_true(ley_ui_rig_reads(&rig, "Stalemate"));
    assert_true(COUNT(CHESS_OFFER_DRAW) == 1 && COUNT(CHESS_QUIT) == 0);
}

/* Contracts, and odds and ends */

static void contracts_are_bounded_timed_and_abandoned(UNUSED void **state)
{
    ley_wire_contract many[2 * LEY_MOST_CONTRACTS];
    for (uint32_t i = 0; i < LEY_COUNT(many); i++)
        many[i] = (ley_wire_contract){
            .id = i + 1, .stage = i + LEY_STAGE_IN_PROGRESS, .ends_in = NAN, .repeats_in = 1e300};
    many[0].ends_in = 3725.5;
    HEAR(CONTRACTS, .contracts = {.count = LEY_COUNT(many), .items = many});
    assert_int_equal(ley_game_contract_count(ann.game), LEY_MOST_CONTRACTS);
    assert_int_equal(ley_game_contract(ann.game, 9, &ann.arena).count, 7);
    ley_puppet_run(&ann, 2);
    ley_ui_rig_show(&rig, "contracts");
    assert_true(ley_ui_rig_reads(&rig, "Take a spore pod") && ley_ui_rig_reads(&rig, "1:02:04"));
    ley_ui_rig_check(&rig, "contracts");
    ley_ui_rig_click(&rig, "Contract 2");
    ley_ui_rig_click(&rig, "Abandon");
    ley_ui_rig_click(&rig, "Abandon it");
    assert_int_equal(SENT(ABANDON_CONTRACT)->value, 2);
    HEAR(CONTRACT, .contract = {many[1], .is_deleted = true});
    assert_int_equal(ley_game_contract(ann.game, 1, &ann.arena).id, 3);
}

static void the_staff_has_its_map_and_its_weather(UNUSED void **state)
{
    enum { THUNDER = 0x76, SOUND_THUNDER = 0x85 };
    OBEY(TYPE, .text = "/mapteleport 42.1n 33.6E");
    assert_int_equal(SENT(STAFF_TELEPORT)->staff_teleport.position.cell, 0xA9B40019);
    ley_position nowhere;
    assert_false(ley_coordinates_read("nanN 1E", &nowhere) ||
                 ley_coordinates_read("42.1N", &nowhere) ||
                 ley_coordinates_read("102.0S 3E", &nowhere));
    take_cues_of(LEY_CUE_CHIME, SOUND_THUNDER);
    HEAR(ENVIRONS, .value = LEY_ENVIRONS_RED_FOG);
    HEAR(ENVIRONS, .value = THUNDER);
    assert_int_equal(ley_game_status_of(ann.game).fog, LEY_ENVIRONS_RED_FOG);
    assert_int_equal(take_cues_of(LEY_CUE_CHIME, SOUND_THUNDER), 1);
}

/* What Ann saw on a real ACE, in scenes like those of tests/ace/together.lua */

/* Someone runs south from the gate. Returns how far past the fence Ann saw them get. */
static float follow_run(ley_replay *replay, uint32_t guid)
{
    const ley_game *game = ley_replay_game(replay);
    UNTIL(fabsf(place_of(game, guid).y - 75) < 0.1f);
    UNTIL(place_of(game, guid).y < 74);
    float least = INFINITY;
    for (double end = ley_replay_status_of(replay).time + 1;
         ley_replay_status_of(replay).time < end && ley_replay_step(replay);)
        least = fminf(least, place_of(game, guid).y);
    return FENCE_Y - least;
}

static void follow_house(ley_replay *replay)
{
    const ley_game *game = ley_replay_game(replay);
    UNTIL(ley_game_dwelling(game));
    uint32_t purse = ley_game_money(game), bea = 0;
    assert_true(ley_game_dwelling(game)->is_for_sale);
    UNTIL(ley_game_house(game));
    UNTIL(ley_game_house(game)->upkeep.items[0].paid == 300);
    assert_int_equal(ley_game_money(game), purse - 2300);
    size_t cursor = 0;
    for (const ley_object *object; (object = ley_game_next_object(game, &cursor));)
        bea = object->is_player && strstr(object->name, "Bea") ? object->guid : bea;
    assert_true(follow_run(replay, bea) < 0);
    UNTIL(ley_game_guests(game)->count);
    assert_int_equal(ley_game_guests(game)->items[0].guid, bea);
    assert_true(follow_run(replay, bea) > 1);
    UNTIL(!ley_game_guests(game)->count);
    assert_true(follow_run(replay, bea) < 0);
    UNTIL(ley_game_guests(game)->is_open);
    assert_true(follow_run(replay, bea) > 1);
    UNTIL(ley_game_guests(game)->allegiance_may_use_storage);
}

static void follow_chess(ley_replay *replay)
{
    UNTIL(ley_game_chess(ley_replay_game(replay)));
    const ley_chess *chess = ley_game_chess(ley_replay_game(replay));
    UNTIL(chess->phase == LEY_CHESS_OVER);
    assert_string_equal(chess->board.squares, "RNBQKBNRPPPP.PPP........................"
                                              "....pn..pp..bppprQbq.rk.");
    assert_string_equal(ley_chess_news(chess), "The game is drawn.");
    UNTIL(chess->phase == LEY_CHESS_PLAYING);
    UNTIL(chess->phase == LEY_CHESS_OVER);
    assert_string_equal(ley_chess_news(chess), "Checkmate. You have won.");
}

static void an_afternoon_on_ace_comes_out_as_it_did(UNUSED void **state)
{
    static const char *const stages[] = {"Available", "In progress", "Done"};
    ley_replay *replay = ley_replay_open(LEY_SOURCE "/tests/client/pastimes/ace-pastimes.ley",
                                         ley_puppet_assets(), NULL);
    assert_non_null(replay);
    const ley_game *game = ley_replay_game(replay);
    ley_arena arena = {0};
    follow_house(replay);
    follow_chess(replay);
    UNTIL(ley_game_contract_count(game));
    for (size_t i = 0; i < LEY_COUNT(stages); i++)
        UNTIL(strcmp(ley_game_contract(game, 0, &arena).stage, stages[i]) == 0);
    UNTIL(!ley_game_contract_count(game));
    UNTIL(!ley_game_house(game));
    UNTIL(ley_game_status_of(game).fog == LEY_ENVIRONS_RED_FOG);
    ley_game_status status = ley_game_status_of(game);
    assert_int_equal(status.unknown_messages + status.bad_messages, 0);
    ley_arena_free(&arena);
    ley_replay_close(replay);
}

#define PLAYED(test) cmocka_unit_test_setup_teardown(test, begin, leave_seat)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYED(a_barrier_stops_strangers_and_lets_them_leave),
        PLAYED(a_dwelling_is_paid_for_with_what_is_chosen),
        PLAYED(a_house_is_run_from_its_window),
        cmocka_unit_test(the_moves_are_as_many_as_is_published),
        PLAYED(pieces_move_by_click_and_by_drag),
        PLAYED(a_killer_does_not_use_the_board),
        PLAYED(a_stalemate_is_offered_as_a_draw),
        PLAYED(contracts_are_bounded_timed_and_abandoned),
        PLAYED(the_staff_has_its_map_and_its_weather),
        cmocka_unit_test(an_afternoon_on_ace_comes_out_as_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
