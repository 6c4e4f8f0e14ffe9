/* Recordings: exact replay, and what happens to one that is cut, foreign or damaged. */
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for memmem
#include "program.h"
#include "table.h"

#include <leyline/os.h>
#include <leyline/replay.h>

#include <string.h>
#include <zlib.h>

/* Two minutes of two players on a link that loses a fifth of its datagrams. */
static struct {
    ley_table table;
    const char *path, *crashed;
    double crashed_at;
    LEY_ARRAY(uint64_t) hashes; /* after each frame, from the end of logging in */
    double began_hashing;
    uint32_t player;
    ley_position ended;
} game;

static void copy_file(const char *from, const char *to, double share)
{
    ley_bytes whole;
    assert_true(ley_file_map(from, &whole, NULL));
    assert_true(
        ley_file_save(to, (ley_bytes){whole.data, (size_t)((double)whole.size * share)}, NULL));
    ley_file_unmap(whole);
}

static int record(UNUSED void **state)
{
    static const ley_control controls[] = {LEY_CONTROL_FORWARD, LEY_CONTROL_TURN_LEFT,
                                           LEY_CONTROL_JUMP, LEY_CONTROL_STRAFE_RIGHT,
                                           LEY_CONTROL_TURN_LEFT};
    ley_table *table = &game.table;
    ley_table_open(table, (ley_server_desc){0}, 0.2f);
    game.path = ley_scratch_path("game.ley");
    ley_session *me = ley_table_join(table, "recorded", game.path);
    game.began_hashing = table->now;
    ley_session *other =
        ley_party_join(table->party, &(ley_login){.account = "other", .password = "x"}, NULL, NULL);
    for (int frame = 0; frame < 120 * 60; frame++) {
        int turn = frame / 40;
        ley_command command = {turn % 2 ? LEY_COMMAND_RELEASE : LEY_COMMAND_PRESS,
                               .control = controls[turn / 2 % 5]};
        if (frame % 40 == 0) {
            ley_session_command(me, command);
            ley_session_command(other, command);
        }
        if (frame % 600 == 0)
            ley_table_say(me, "Still here.");
        if (frame % 600 == 300)
            ley_table_say(me, "/PassWD a-secret-password a-secret-café");
        ley_table_run(table, 1.0 / 60);
        LEY_PUSH(&game.hashes, ley_game_hash(ley_session_game(me)));
    }
    game.crashed = ley_scratch_path("crashed.ley"); /* what is on disk with the file still open */
    game.crashed_at = table->now;
    copy_file(game.path, game.crashed, 1);

    assert_true(ley_table_status(me).link.received.resends > 50);
    game.player = ley_table_status(me).player;
    game.ended = ley_table_body(me, me).body;
    ley_party_dismiss(table->party, me);
    return 0;
}

static int finish(UNUSED void **state)
{
    free(game.hashes.items);
    ley_table_close(&game.table);
    return 0;
}

static ley_replay *open_replay(const char *path)
{
    ley_error error;
    ley_replay *replay = ley_replay_open(path, game.table.assets, &error);
    if (!replay)
        fail_msg("%s", error.message);
    return replay;
}

static ley_replay_status play_through(const char *path)
{
    ley_replay *replay = open_replay(path);
    ley_replay_run_to(replay, INFINITY);
    ley_replay_status status = ley_replay_status_of(replay);
    assert_null(status.failure);
    ley_replay_close(replay);
    return status;
}

/* The recording as it is before compression. */
static ley_buffer inflated(void)
{
    ley_buffer plain = {0};
    uint8_t chunk[4096];
    LEY_RESERVE(&plain, sizeof chunk);
    gzFile file = gzopen(game.path, "rb");
    for (int size; (size = gzread(file, chunk, sizeof chunk)) > 0;)
        ley_buffer_append(&plain, chunk, (size_t)size);
    gzclose(file);
    return plain;
}

/* A copy with one byte changed. */
static const char *altered(size_t offset)
{
    ley_buffer plain = inflated();
    const char *path = ley_scratch_path("altered.ley");
    plain.items[offset] ^= 0x40;
    gzFile file = gzopen(path, "wb");
    gzwrite(file, plain.items, (unsigned)plain.count);
    gzclose(file);
    free(plain.items);
    return path;
}

static void every_step_has_the_recorded_state(UNUSED void **state)
{
    ley_replay *replay = open_replay(game.path);
    for (int round = 0; round < 2; round++) {
        ley_replay_run_to(replay, game.began_hashing);
        LEY_EACH (hash, &game.hashes) {
            assert_true(ley_replay_step(replay));
            assert_int_equal(ley_game_hash(ley_replay_game(replay)), *hash);
        }
        assert_false(ley_replay_step(replay));
        ley_replay_status status = ley_replay_status_of(replay);
        assert_true(status.exact && status.ended && !status.cut && !status.failure);
        assert_true(ley_replay_rewind(replay, NULL));
    }
    ley_replay_close(replay);
}

static void the_password_is_not_in_it(UNUSED void **state)
{
    ley_buffer plain = inflated();
    assert_non_null(memmem(plain.items, plain.count, "Still here.", 11));
    assert_null(memmem(plain.items, plain.count, "a-secret", 8));
    free(plain.items);
}

static void a_crash_loses_under_a_second(UNUSED void **state)
{
    ley_replay_status status = play_through(game.crashed);
    assert_true(status.exact && status.cut);
    assert_near(status.time, game.crashed_at, 1);
}

static void a_truncated_one_plays_as_far_as_it_goes(UNUSED void **state)
{
    const char *half = ley_scratch_path("half.ley");
    copy_file(game.path, half, 0.5);
    assert_near(play_through(half).time, game.crashed_at / 2, 15);
    ley_run run = LEY_RUN("replay", half, "--headless");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "is cut short or damaged after");
    assert_contains(run.out, "replayed");
}

static void one_made_with_other_dats_says_so(UNUSED void **state)
{
    ley_run run = LEY_RUN("replay", game.path, "--headless", "--seed", "2");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "it was made with other DAT files");
    assert_contains(run.out, "watched");
}

static void one_from_another_version_is_watched_to_the_same_place(UNUSED void **state)
{
    ley_replay *replay = open_replay(altered(20)); /* within the game's version */
    ley_replay_run_to(replay, INFINITY);
    assert_contains(ley_replay_status_of(replay).why_watched, "another version");
    ley_body_report body = ley_body_in(ley_replay_game(replay), game.player);
    assert_near(ley_position_distance(body.body, game.ended), 0, 1);
    ley_replay_close(replay);
}

static void a_state_that_differs_names_its_frame(UNUSED void **state)
{
    /* After the magic and the format come records, each led by its size; a frame's kind is 0. */
    ley_buffer plain = inflated();
    size_t at = 12;
    for (int frames = -1; frames < 1000;) {
        uint32_t size;
        memcpy(&size, plain.items + at, 4);
        frames += plain.items[at + 4] == 0;
        at += 4 + size;
    }
    free(plain.items);
    ley_run run = LEY_RUN("replay", altered(at - 1), "--headless");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "frame 1000, at 16.683 s, did not come out as recorded");
}

static void a_newer_format_and_a_stray_file_are_refused(UNUSED void **state)
{
    ley_run run = LEY_RUN("replay", altered(8), "--headless");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "has recording format 66");
    run = LEY_RUN("replay", ley_scratch_file("notes.txt", "These are not packets."), "--headless");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "notes.txt");
}

/* Two players on a real ACE. This file is never made again: every later version must open it. */
static void a_recording_in_format_1_opens_whole(UNUSED void **state)
{
    ley_replay *replay = open_replay(LEY_SOURCE "/tests/client/session/ace-format-1.ley");
    ley_replay_run_to(replay, INFINITY);
    ley_replay_status status = ley_replay_status_of(replay);
    assert_true(!status.cut && !status.failure);
    assert_near(status.time, 12.3, 0.5);

    const ley_game *played = ley_replay_game(replay);
    ley_body_report own = ley_body_in(played, 0x50000003);
    assert_vec3_near(own.body.frame.origin, LEY_VEC3(84, 43.787f, 94.005f), 0.3);
    size_t line = ley_game_chat_count(played) - 1;
    while (!*ley_game_chat_line(played, line)->speaker) /* ACE's notices of logging out */
        line--;
    assert_string_equal(ley_game_chat_line(played, line)->text, "Café au lait");
    ley_replay_close(replay);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_has_the_recorded_state),
        cmocka_unit_test(the_password_is_not_in_it),
        cmocka_unit_test(a_crash_loses_under_a_second),
        cmocka_unit_test(a_truncated_one_plays_as_far_as_it_goes),
        cmocka_unit_test(one_made_with_other_dats_says_so),
        cmocka_unit_test(one_from_another_version_is_watched_to_the_same_place),
        cmocka_unit_test(a_state_that_differs_names_its_frame),
        cmocka_unit_test(a_recording_in_format_1_opens_whole),
        cmocka_unit_test(a_newer_format_and_a_stray_file_are_refused),
    };
    return cmocka_run_group_tests(tests, record, finish);
}
