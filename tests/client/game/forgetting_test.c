/* What the game keeps and forgets, shown by feeding it encoded messages. */
#include "puppet.h"

#define PLAYER 0x50000001u
#define CORPSE 0x80000001u
#define SWORD 0x80000002u

typedef struct {
    ley_arena arena;
    const ley_demo_plan *plan;
    ley_grounds *grounds;
    ley_game *game;
    double now;
    uint16_t teleports;
} watcher;

static void pass(watcher *w, double seconds)
{
    for (long frames = lround(seconds * 10); frames > 0; frames--) {
        for (ley_input ground; ley_game_ready_ground(w->game, &ground);)
            ley_game_feed(w->game, &ground);
        ley_game_feed(w->game, &(ley_input){LEY_INPUT_FRAME, .now = w->now += 0.1});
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

static void teleport(watcher *w, ley_position to)
{
    w->teleports++;
    ley_overhear(w->game,
                 (ley_message){LEY_MSG_POSITION, .position = {PLAYER, LEY_POSITION_GROUNDED, to,
                                                              .position_stamp = w->teleports,
                                                              .teleport_stamp = w->teleports}});
}

static ley_position blocks_east(const watcher *w, int count)
{
    ley_position position = w->plan->start;
    position.cell += (uint32_t)count << 24;
    return position;
}

static int open_watcher(void **state)
{
    watcher *w = *state = LEY_NEW(watcher);
    ley_assets *assets = ley_puppet_assets();
    w->plan = ley_demo_plan_make(LEY_DEMO_SEED, &w->arena);
    w->grounds = ley_grounds_create(assets, 0);
    w->game = ley_game_create(
        &(ley_game_desc){.assets = assets, .grounds = w->grounds, .watching = true});
    ley_overhear(w->game, (ley_message){LEY_MSG_PLAYER_CREATE, .guid = PLAYER});
    ley_overhear(w->game, creation(PLAYER, w->plan->start));
    pass(w, 1);
    return 0;
}

static int close_watcher(void **state)
{
    watcher *w = *state;
    ley_game_destroy(w->game);
    ley_grounds_destroy(w->grounds);
    ley_arena_free(&w->arena);
    free(w);
    return 0;
}

static bool knows(const watcher *w, uint32_t guid)
{
    ley_body_report body;
    bool has_body = ley_body_inspect(ley_game_physics(w->game), guid, &body);
    assert_int_equal(ley_game_object(w->game, guid) != NULL, has_body);
    return has_body;
}

static void an_unknown_message_is_counted_and_skipped(void **state)
{
    watcher *w = *state;
    uint64_t before = ley_physics_hash(ley_game_physics(w->game));
    ley_game_feed(w->game, &(ley_input){LEY_INPUT_MESSAGE,
                                        .bytes = {(const uint8_t *)"\x34\x12\0\0rest", 8}});
    ley_game_feed(
        w->game, &(ley_input){LEY_INPUT_MESSAGE, .bytes = {(const uint8_t *)"\x48\xF7\0\0cut", 7}});
    assert_int_equal(ley_game_status_of(w->game).unknown_messages, 1);
    assert_int_equal(ley_game_status_of(w->game).bad_messages, 1);
    assert_int_equal(ley_physics_hash(ley_game_physics(w->game)), before);
    ley_overhear(w->game, creation(CORPSE, w->plan->start));
    assert_true(knows(w, CORPSE));
}

static void a_silent_object_in_view_is_kept(void **state)
{
    watcher *w = *state;
    ley_overhear(w->game, creation(CORPSE, blocks_east(w, 1)));
    pass(w, 120);
    assert_true(knows(w, CORPSE));
}

static void what_is_left_behind_is_forgotten_no_sooner_than_by_ace(void **state)
{
    watcher *w = *state;
    ley_overhear(w->game, creation(CORPSE, w->plan->start));
    teleport(w, blocks_east(w, 2));
    pass(w, 25);
    teleport(w, w->plan->start);
    pass(w, 30);
    assert_true(knows(w, CORPSE));
}

static void pitfall_a_corpse_that_rotted_unseen_is_gone_on_returning(void **state)
{
    watcher *w = *state;
    ley_overhear(w->game, creation(CORPSE, w->plan->start));
    assert_true(knows(w, CORPSE));
    teleport(w, blocks_east(w, 2));
    pass(w, 30);
    teleport(w, w->plan->start);
    pass(w, 1);
    assert_false(knows(w, CORPSE));
    assert_true(knows(w, PLAYER));
}

static void a_dungeon_forgets_the_land_and_keeps_its_own(void **state)
{
    watcher *w = *state;
    ley_position dungeon = ley_demo_place_named(w->plan, "dungeon")->position;
    ley_overhear(w->game, creation(CORPSE, w->plan->start));
    teleport(w, dungeon);
    ley_overhear(w->game, creation(SWORD, dungeon));
    pass(w, 30);
    assert_false(knows(w, CORPSE));
    assert_true(knows(w, SWORD));
}

static void an_update_that_comes_first_waits_for_its_object(void **state)
{
    watcher *w = *state;
    ley_overhear(w->game, (ley_message){LEY_MSG_STATE,
                                        .state = {CORPSE, LEY_STATE_ETHEREAL, .state_stamp = 1}});
    ley_overhear(w->game, (ley_message){LEY_MSG_OBJECT_DELETE, .object_delete = {.guid = CORPSE}});
    pass(w, 1);
    ley_overhear(w->game, creation(CORPSE, w->plan->start));
    pass(w, 0.1);
    ley_body_report body = ley_body_in(w->game, CORPSE);
    assert_int_equal(body.state, LEY_STATE_ETHEREAL);
}

static void a_held_item_waits_for_its_holder_and_goes_with_it(void **state)
{
    watcher *w = *state;
    ley_message sword = creation(SWORD, blocks_east(w, 9)); /* ACE leaves a stale position in it */
    sword.object.physics.flags |= LEY_HAS_PARENT;
    sword.object.physics.parent = (ley_wire_child){CORPSE, 1};
    ley_overhear(w->game, sword);
    assert_false(knows(w, SWORD));
    ley_overhear(w->game, creation(CORPSE, w->plan->start));
    pass(w, 60);
    assert_true(knows(w, SWORD));
    teleport(w, blocks_east(w, 2));
    pass(w, 30);
    assert_false(knows(w, SWORD));
}

static void a_stale_create_does_not_undo_a_change_of_clothes(void **state)
{
    watcher *w = *state;
    ley_message change = {LEY_MSG_APPEARANCE,
                          .appearance = {.guid = CORPSE, .appearance_stamp = 1}};
    change.appearance.appearance.texture_count = 1;
    change.appearance.appearance.textures = &(ley_wire_texture_change){0, 0x05000001, 0x05000002};
    ley_overhear(w->game, change); /* for an object that is not here yet */
    ley_overhear(w->game, creation(CORPSE, w->plan->start));
    pass(w, 0.1);
    ley_overhear(w->game, creation(CORPSE, w->plan->start));
    assert_int_equal(ley_game_object(w->game, CORPSE)->appearance.texture_swap_count, 1);
}

static void oddity_31_dyes_come_in_eights_and_length_0_is_every_colour(void **state)
{
    watcher *w = *state;
    ley_message robed = creation(CORPSE, w->plan->start);
    robed.object.appearance = (ley_wire_appearance){
        .palette = 0x04000001,
        .subpalette_count = 2,
        .subpalettes = (ley_wire_subpalette[]){{0x04000002, 0, 0}, {0x04000003, 24, 8}}};
    ley_overhear(w->game, robed);
    const ley_appearance *look = &ley_game_object(w->game, CORPSE)->appearance;
    const ley_sub_palette expected[] = {{0x04000002, 0, 2048}, {0x04000003, 192, 64}};
    assert_true(look->base_palette == 0x04000001 && look->sub_palette_count == 2);
    assert_memory_equal(look->sub_palettes, expected, sizeof expected);
}

static void a_player_that_is_deleted_or_nowhere_loses_nothing(void **state)
{
    watcher *w = *state;
    ley_overhear(w->game, creation(CORPSE, w->plan->start));
    ley_overhear(w->game, (ley_message){LEY_MSG_OBJECT_DELETE, .object_delete = {.guid = PLAYER}});
    ley_overhear(w->game,
                 (ley_message){LEY_MSG_PICKUP, .pickup = {.guid = PLAYER, .position_stamp = 1}});
    pass(w, 30);
    assert_true(knows(w, PLAYER) && knows(w, CORPSE));
}

int main(void)
{
#define WATCHING(test) cmocka_unit_test_setup_teardown(test, open_watcher, close_watcher)
    const struct CMUnitTest tests[] = {
        WATCHING(an_unknown_message_is_counted_and_skipped),
        WATCHING(a_silent_object_in_view_is_kept),
        WATCHING(what_is_left_behind_is_forgotten_no_sooner_than_by_ace),
        WATCHING(pitfall_a_corpse_that_rotted_unseen_is_gone_on_returning),
        WATCHING(a_dungeon_forgets_the_land_and_keeps_its_own),
        WATCHING(an_update_that_comes_first_waits_for_its_object),
        WATCHING(a_held_item_waits_for_its_holder_and_goes_with_it),
        WATCHING(a_stale_create_does_not_undo_a_change_of_clothes),
        WATCHING(oddity_31_dyes_come_in_eights_and_length_0_is_every_colour),
        WATCHING(a_player_that_is_deleted_or_nowhere_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
