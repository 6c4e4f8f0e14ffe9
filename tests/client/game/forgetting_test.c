/* What the game keeps and forgets, shown by feeding it encoded messages. */
#include "table.h"

#define PLAYER 0x50000001u
#define CORPSE 0x80000001u
#define SWORD 0x80000002u

typedef struct {
    ley_table table;
    ley_grounds *grounds;
    ley_game *game;
    double now;
    uint16_t teleports;
} bench;

static void feed(bench *b, ley_message message)
{
    ley_buffer bytes = {0};
    assert_true(ley_message_encode(&message, &bytes, NULL));
    ley_game_feed(b->game, &(ley_input){LEY_INPUT_MESSAGE, .bytes = ley_buffer_bytes(&bytes)});
    free(bytes.items);
}

static void pass(bench *b, double seconds)
{
    for (long frames = lround(seconds * 10); frames > 0; frames--) {
        for (ley_input ground; ley_game_ready_ground(b->game, &ground);)
            ley_game_feed(b->game, &ground);
        ley_game_feed(b->game, &(ley_input){LEY_INPUT_FRAME, .now = b->now += 0.1});
    }
}

static ley_message creation(uint32_t guid, ley_position position)
{
    return (ley_message){LEY_MSG_OBJECT_CREATE,
                         .object = {
                             .guid = guid,
                             .physics = {.flags = LEY_HAS_POSITION | LEY_HAS_SETUP,
                                         .position = position,
                                         .setup = 0x02000001},
                             .weenie.name = LEY_TEXT("Thing"),
                         }};
}

static void teleport(bench *b, ley_position to)
{
    b->teleports++;
    feed(b, (ley_message){LEY_MSG_POSITION, .position = {PLAYER, LEY_POSITION_GROUNDED, to,
                                                         .position_stamp = b->teleports,
                                                         .teleport_stamp = b->teleports}});
}

static ley_position blocks_east(const bench *b, int count)
{
    ley_position position = b->table.plan->start;
    position.cell += (uint32_t)count << 24;
    return position;
}

static int open_bench(void **state)
{
    bench *b = *state = LEY_NEW(bench);
    ley_table_open(&b->table, (ley_server_desc){0}, 0);
    b->grounds = ley_grounds_create(b->table.assets, 0);
    b->game = ley_game_create(
        &(ley_game_desc){.assets = b->table.assets, .grounds = b->grounds, .watching = true});
    feed(b, (ley_message){LEY_MSG_PLAYER_CREATE, .guid = PLAYER});
    feed(b, creation(PLAYER, b->table.plan->start));
    pass(b, 1);
    return 0;
}

static int close_bench(void **state)
{
    bench *b = *state;
    ley_game_destroy(b->game);
    ley_grounds_destroy(b->grounds);
    ley_table_close(&b->table);
    free(b);
    return 0;
}

static bool knows(const bench *b, uint32_t guid)
{
    ley_body_report body;
    bool has_body = ley_body_inspect(ley_game_physics(b->game), guid, &body);
    assert_int_equal(ley_game_object(b->game, guid) != NULL, has_body);
    return has_body;
}

static void an_unknown_message_is_counted_and_skipped(void **state)
{
    bench *b = *state;
    uint64_t before = ley_physics_hash(ley_game_physics(b->game));
    ley_game_feed(b->game, &(ley_input){LEY_INPUT_MESSAGE,
                                        .bytes = {(const uint8_t *)"\x34\x12\0\0rest", 8}});
    ley_game_feed(
        b->game, &(ley_input){LEY_INPUT_MESSAGE, .bytes = {(const uint8_t *)"\x48\xF7\0\0cut", 7}});
    assert_int_equal(ley_game_status_of(b->game).unknown_messages, 1);
    assert_int_equal(ley_game_status_of(b->game).bad_messages, 1);
    assert_int_equal(ley_physics_hash(ley_game_physics(b->game)), before);
    feed(b, creation(CORPSE, b->table.plan->start));
    assert_true(knows(b, CORPSE));
}

static void a_silent_object_in_view_is_kept(void **state)
{
    bench *b = *state;
    feed(b, creation(CORPSE, blocks_east(b, 1)));
    pass(b, 120);
    assert_true(knows(b, CORPSE));
}

static void what_is_left_behind_is_forgotten_no_sooner_than_by_ace(void **state)
{
    bench *b = *state;
    feed(b, creation(CORPSE, b->table.plan->start));
    teleport(b, blocks_east(b, 2));
    pass(b, 25);
    teleport(b, b->table.plan->start);
    pass(b, 30);
    assert_true(knows(b, CORPSE));
}

static void pitfall_a_corpse_that_rotted_unseen_is_gone_on_returning(void **state)
{
    bench *b = *state;
    feed(b, creation(CORPSE, b->table.plan->start));
    assert_true(knows(b, CORPSE));
    teleport(b, blocks_east(b, 2));
    pass(b, 30);
    teleport(b, b->table.plan->start);
    pass(b, 1);
    assert_false(knows(b, CORPSE));
    assert_true(knows(b, PLAYER));
}

static void a_dungeon_forgets_the_land_and_keeps_its_own(void **state)
{
    bench *b = *state;
    ley_position dungeon = ley_demo_place_named(b->table.plan, "dungeon")->position;
    feed(b, creation(CORPSE, b->table.plan->start));
    teleport(b, dungeon);
    feed(b, creation(SWORD, dungeon));
    pass(b, 30);
    assert_false(knows(b, CORPSE));
    assert_true(knows(b, SWORD));
}

static void an_update_that_comes_first_waits_for_its_object(void **state)
{
    bench *b = *state;
    feed(b, (ley_message){LEY_MSG_STATE, .state = {CORPSE, LEY_STATE_ETHEREAL, .state_stamp = 1}});
    feed(b, (ley_message){LEY_MSG_OBJECT_DELETE, .object_delete = {.guid = CORPSE}});
    pass(b, 1);
    feed(b, creation(CORPSE, b->table.plan->start));
    pass(b, 0.1);
    ley_body_report body;
    assert_true(ley_body_inspect(ley_game_physics(b->game), CORPSE, &body));
    assert_int_equal(body.state, LEY_STATE_ETHEREAL);
}

static void a_held_item_waits_for_its_holder_and_goes_with_it(void **state)
{
    bench *b = *state;
    ley_message sword = creation(SWORD, blocks_east(b, 9)); /* ACE leaves a stale position in it */
    sword.object.physics.flags |= LEY_HAS_PARENT;
    sword.object.physics.parent = (ley_wire_child){CORPSE, 1};
    feed(b, sword);
    assert_false(knows(b, SWORD));
    feed(b, creation(CORPSE, b->table.plan->start));
    pass(b, 60);
    assert_true(knows(b, SWORD));
    teleport(b, blocks_east(b, 2));
    pass(b, 30);
    assert_false(knows(b, SWORD));
}

static void a_stale_create_does_not_undo_a_change_of_clothes(void **state)
{
    bench *b = *state;
    ley_message change = {LEY_MSG_APPEARANCE,
                          .appearance = {.guid = CORPSE, .appearance_stamp = 1}};
    change.appearance.appearance.texture_count = 1;
    change.appearance.appearance.textures = &(ley_wire_texture_change){0, 0x05000001, 0x05000002};
    feed(b, change); /* for an object that is not here yet */
    feed(b, creation(CORPSE, b->table.plan->start));
    pass(b, 0.1);
    feed(b, creation(CORPSE, b->table.plan->start));
    assert_int_equal(ley_game_object(b->game, CORPSE)->appearance.texture_swap_count, 1);
}

static void oddity_31_dyes_come_in_eights_and_length_0_is_every_colour(void **state)
{
    bench *b = *state;
    ley_message robed = creation(CORPSE, b->table.plan->start);
    robed.object.appearance = (ley_wire_appearance){
        .palette = 0x04000001,
        .subpalette_count = 2,
        .subpalettes = (ley_wire_subpalette[]){{0x04000002, 0, 0}, {0x04000003, 24, 8}}};
    feed(b, robed);
    const ley_appearance *look = &ley_game_object(b->game, CORPSE)->appearance;
    const ley_sub_palette expected[] = {{0x04000002, 0, 2048}, {0x04000003, 192, 64}};
    assert_true(look->base_palette == 0x04000001 && look->sub_palette_count == 2);
    assert_memory_equal(look->sub_palettes, expected, sizeof expected);
}

static void a_player_that_is_deleted_or_nowhere_loses_nothing(void **state)
{
    bench *b = *state;
    feed(b, creation(CORPSE, b->table.plan->start));
    feed(b, (ley_message){LEY_MSG_OBJECT_DELETE, .object_delete = {.guid = PLAYER}});
    feed(b, (ley_message){LEY_MSG_PICKUP, .pickup = {.guid = PLAYER, .position_stamp = 1}});
    pass(b, 30);
    assert_true(knows(b, PLAYER) && knows(b, CORPSE));
}

int main(void)
{
#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, open_bench, close_bench)
    const struct CMUnitTest tests[] = {
        ON_BENCH(an_unknown_message_is_counted_and_skipped),
        ON_BENCH(a_silent_object_in_view_is_kept),
        ON_BENCH(what_is_left_behind_is_forgotten_no_sooner_than_by_ace),
        ON_BENCH(pitfall_a_corpse_that_rotted_unseen_is_gone_on_returning),
        ON_BENCH(a_dungeon_forgets_the_land_and_keeps_its_own),
        ON_BENCH(an_update_that_comes_first_waits_for_its_object),
        ON_BENCH(a_held_item_waits_for_its_holder_and_goes_with_it),
        ON_BENCH(a_stale_create_does_not_undo_a_change_of_clothes),
        ON_BENCH(oddity_31_dyes_come_in_eights_and_length_0_is_every_colour),
        ON_BENCH(a_player_that_is_deleted_or_nowhere_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
