/* Captures of the retail game and of ACE, watched on the demo world's DATs, which lack their land
 * and models. The expected figures are from the answers that come with the captures. */
#include "pictures.h"
#include "program.h"
#include "table.h"

#include <leyline/capture.h>
#include <leyline/fight.h>
#include <leyline/replay.h>

#define ACADEMY "real/captures/retail-academy/capture.pcap"

typedef struct {
    ley_game_status game;
    ley_replay_status replay;
    ley_position player;
    size_t most_entities;
} ending;

static ending watch(const char *capture)
{
    ley_error error;
    ley_assets *assets = ley_assets_open(ley_table_world(), &error);
    ley_replay *replay = ley_replay_open(ley_shared_path(capture), assets, &error);
    assert_non_null(replay);
    const ley_game *game = ley_replay_game(replay);
    ending end = {0};
    ley_arena arena = {0};
    while (!ley_replay_status_of(replay).ended) {
        ley_replay_run_to(replay, ley_replay_status_of(replay).time + 1);
        end.game = ley_game_status_of(game);
        size_t count;
        const ley_entity *entities =
            ley_entity_list(ley_game_physics(game), end.game.now, &arena, &count);
        for (size_t i = 0; i < count; i++) {
            assert_true(ley_position_is_valid(entities[i].position));
            if (entities[i].guid == end.game.player)
                end.player = entities[i].position;
        }
        end.most_entities = count > end.most_entities ? count : end.most_entities;
        ley_arena_reset(&arena);
    }
    end.replay = ley_replay_status_of(replay);
    assert_false(end.replay.cut);
    assert_int_equal(end.game.bad_messages, 0);
    ley_arena_free(&arena);
    ley_replay_close(replay);
    ley_assets_close(assets);
    return end;
}

static void the_retail_academy_plays_from_start_to_end(UNUSED void **state)
{
    ending end = watch(ACADEMY);
    assert_int_equal(end.game.messages, 7926);
    assert_near(end.replay.time, 22 * 60, 60);
    assert_true(end.most_entities > 50);
    assert_int_equal(end.player.cell, 0x33D90014);
    assert_vec3_near(end.player.frame.origin, LEY_VEC3(55.20452f, 78.82235f, 52.005f), 1);
}

/* Retail's client reports its stance with its keys, so each report says what ours should be. */
static void the_stance_keeps_step_with_retails_through_its_fights(UNUSED void **state)
{
    ley_assets *assets = ley_assets_open(ley_table_world(), NULL);
    ley_game *game = ley_game_create(&(ley_game_desc){.assets = assets, .watching = true});
    ley_capture *capture = ley_capture_open(ley_shared_path(ACADEMY), NULL);
    ley_arena arena = {0};
    size_t armed = 0;
    for (ley_captured seen; ley_capture_next(capture, &seen); ley_arena_reset(&arena)) {
        ley_message message;
        assert_true(ley_message_decode(seen.bytes, seen.direction, &arena, &message, NULL));
        if (message.kind == LEY_MSG_MOVE_TO_STATE) {
            assert_int_equal(ley_game_is_armed(game), message.move_to_state.keys.style != 0);
            armed += ley_game_is_armed(game);
        }
        ley_game_feed(game, &(ley_input){LEY_INPUT_MESSAGE, .bytes = seen.bytes,
                                         .from_client = seen.direction == LEY_TO_SERVER});
    }
    assert_true(armed > 50);
    assert_int_equal(ley_game_fight(game).kills, 9);
    assert_true(ley_capture_close(capture, NULL));
    ley_arena_free(&arena);
    ley_game_destroy(game);
    ley_assets_close(assets);
}

static void the_first_of_two_clients_is_followed_into_a_dungeon(UNUSED void **state)
{
    ending end = watch("ace-traces/two-players.pcap");
    assert_int_equal(end.game.messages, 229 + 60);
    assert_int_equal(end.game.player, 0x50000001);
    assert_int_equal(ley_block_of(end.player.cell), 0x01200000);
}

static void a_moment_of_it_can_be_drawn(UNUSED void **state)
{
    const char *picture = ley_scratch_path("academy.png");
    ley_run run = LEY_RUN("replay", ley_shared_path(ACADEMY), "--offscreen", "--size", "320x180",
                          "--overlay", "--seek", "200", "--screenshot", picture);
    assert_int_equal(run.status, 0);
    assert_memory_equal(ley_read_text(picture), "\x89PNG", 4);
    assert_true(ley_colours_in(picture, 320, 180) > 1000);
}

int main(void)
{
    ley_need_shared();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_retail_academy_plays_from_start_to_end),
        cmocka_unit_test(the_stance_keeps_step_with_retails_through_its_fights),
        cmocka_unit_test(the_first_of_two_clients_is_followed_into_a_dungeon),
        cmocka_unit_test(a_moment_of_it_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
