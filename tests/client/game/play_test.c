/* Whole games against the practice server, over UDP. */
#include "table.h"

#include <string.h>

static bool server_sees_flight;
static const ley_message *instead_of_speech;

LEY_WRAP(bool, ley_link_send, ley_link *link, const ley_message *message)
{
    bool replaced = instead_of_speech && message->kind == LEY_MSG_HEAR_SPEECH;
    ley_message sent = replaced ? *instead_of_speech : *message;
    if (server_sees_flight && sent.kind == LEY_MSG_POSITION)
        sent.position.flags &= ~(uint32_t)LEY_POSITION_GROUNDED;
    return __real_ley_link_send(link, &sent);
}

/* Has the server send a message of our choosing, in place of the echo of a spoken line. */
static void receive(ley_table *table, ley_session *session, ley_message message)
{
    instead_of_speech = &message;
    ley_table_say(session, "Now.");
    ley_table_run(table, 0.2);
    instead_of_speech = NULL;
}

static int open_table(void **state)
{
    *state = LEY_NEW(ley_table);
    ley_table_open(*state, (ley_server_desc){0}, 0);
    return 0;
}

static int close_table(void **state)
{
    ley_table_close(*state);
    free(*state);
    return 0;
}

static void assert_seen_where_it_went(ley_table *table)
{
    ley_session *runner = ley_table_join(table, "runner", NULL);
    ley_session *watcher = ley_table_join(table, "watcher", NULL);
    ley_position start = ley_table_body(runner, runner).body;

    ley_table_hold(table, runner, LEY_CONTROL_FORWARD, 1.5);
    ley_table_hold(table, runner, LEY_CONTROL_TURN_RIGHT, 0.7);
    ley_table_hold(table, runner, LEY_CONTROL_FORWARD, 1);
    ley_table_run(table, 10);

    ley_position went = ley_table_body(runner, runner).body;
    ley_body_report seen = ley_table_body(watcher, runner);
    assert_true(ley_position_distance(start, went) > 7);
    assert_near(
        remainder(ley_heading_of(went.frame.rotation) - ley_heading_of(start.frame.rotation), 360),
        90, 5);
    assert_near(ley_position_distance(seen.body, went), 0, 0.06);
    assert_near(ley_position_distance(seen.published, went), 0, 0.06);
    assert_near(ley_position_distance(seen.shadow, went), 0, 0.06);
    assert_int_equal(seen.playing.command, LEY_MOTION_READY);
    assert_int_equal(ley_table_status(watcher).bad_messages, 0);
}

static void one_sees_the_other_arrive_where_it_went(void **state)
{
    assert_seen_where_it_went(*state);
}

static void and_so_on_a_bad_link(UNUSED void **state)
{
    ley_table table;
    ley_table_open(&table, (ley_server_desc){0}, 0.1f);
    assert_seen_where_it_went(&table);
    assert_true(ley_table_status(ley_party_member(table.party, 1)).link.received.resends > 0);
    ley_table_close(&table);
}

static void one_sees_the_other_jump(void **state)
{
    ley_session *jumper = ley_table_join(*state, "jumper", NULL);
    ley_session *watcher = ley_table_join(*state, "watcher", NULL);
    ley_body_report before = ley_table_body(watcher, jumper);
    ley_table_hold(*state, jumper, LEY_CONTROL_JUMP, 1);

    float own = 0, seen = 0, ground = before.body.frame.origin.z;
    for (int i = 0; i < 120; i++) {
        ley_table_run(*state, 1.0 / 60);
        own = fmaxf(own, ley_table_body(jumper, jumper).body.frame.origin.z - ground);
        seen = fmaxf(seen, ley_table_body(watcher, jumper).body.frame.origin.z - ground);
    }
    assert_true(own > 1);
    assert_near(seen, own, 0.02);
    assert_int_equal(ley_table_body(watcher, jumper).landings, before.landings + 1);
    assert_near(ley_table_body(watcher, jumper).body.frame.origin.z, ground, 0.01);
}

static void a_report_relayed_as_airborne_is_sent_again(void **state)
{
    ley_session *me = ley_table_join(*state, "hopper", NULL);
    ley_session *watcher = ley_table_join(*state, "watcher", NULL);
    server_sees_flight = true;
    ley_table_hold(*state, me, LEY_CONTROL_FORWARD, 0.5);
    ley_table_run(*state, 3);
    server_sees_flight = false;
    uint32_t updates = ley_table_body(watcher, me).server_updates;
    ley_table_run(*state, 5);
    assert_int_equal(ley_table_body(watcher, me).server_updates, updates + 1);
}

static bool heard(const ley_session *session, const char *speaker, const char *text)
{
    const ley_game *game = ley_session_game(session);
    for (size_t i = 0; i < ley_game_chat_count(game); i++) {
        const ley_chat_line *line = ley_game_chat_line(game, i);
        if (strcmp(line->speaker, speaker) == 0 && strcmp(line->text, text) == 0)
            return true;
    }
    return false;
}

static void chat_arrives_as_typed(void **state)
{
    ley_session *speaker = ley_table_join(*state, "speaker", NULL);
    ley_session *listener = ley_table_join(*state, "listener", NULL);
    ley_table_say(speaker, "Zoë's café: 100%s <b>€5</b>");
    ley_table_run(*state, 0.5);
    assert_true(heard(listener, "+Speaker", "Zoë's café: 100%s <b>€5</b>"));
}

static void each_teleport_ends_and_the_keys_work_again(void **state)
{
    ley_table *table = *state;
    ley_session *me = ley_table_join(table, "traveller", NULL);
    for (size_t i = 0; i < table->plan->place_count; i++) {
        ley_position place = table->plan->places[i].position;
        ley_table_teleport(table, me, place);
        assert_near(ley_position_distance(ley_table_body(me, me).body, place), 0, 0.1);
        ley_table_hold(table, me, LEY_CONTROL_BACKWARD, 0.4);
        ley_table_run(table, 1.5);
        ley_body_report body = ley_table_body(me, me);
        assert_true(ley_position_distance(body.body, place) > 0.2f);
        assert_int_equal(ley_table_status(me).arrivals, i + 2);
    }
}

static void the_last_of_two_opposed_keys_wins(void **state)
{
    ley_session *me = ley_table_join(*state, "fidget", NULL);
    ley_session_command(me, (ley_command){LEY_COMMAND_PRESS, .control = LEY_CONTROL_FORWARD});
    ley_table_hold(*state, me, LEY_CONTROL_BACKWARD, 0.2);
    assert_true(ley_table_body(me, me).gait.forward.speed < 0);
    ley_table_run(*state, 0.2);
    assert_int_equal(ley_table_body(me, me).gait.forward.command, LEY_MOTION_RUN_FORWARD);
    ley_session_command(me, (ley_command){.kind = LEY_COMMAND_STOP});
    ley_table_run(*state, 0.5);
    assert_int_equal(ley_table_body(me, me).playing.command, LEY_MOTION_READY);
}

static void a_character_is_there_after_logging_out(void **state)
{
    ley_table *table = *state;
    ley_session *first = ley_table_join(table, "regular", NULL);
    uint32_t guid = ley_table_status(first).player;
    ley_party_log_out(table->party);
    ley_table_run(table, 10);
    assert_true(ley_party_is_over(table->party));
    assert_null(ley_session_failure(first));

    ley_login stranger = {"regular", "a-secret-password", .character = "Nobody"};
    ley_session *mistaken = ley_party_join(table->party, &stranger, NULL, NULL);
    ley_table_run(table, 5);
    assert_contains(ley_session_failure(mistaken),
                    "no character called Nobody; choose one of: Regular");
    assert_int_equal(ley_table_status(ley_table_join(table, "regular", NULL)).player, guid);
}

static float run_rate_of(ley_table *table, ley_session *session)
{
    ley_session_command(session, (ley_command){LEY_COMMAND_PRESS, .control = LEY_CONTROL_FORWARD});
    ley_table_run(table, 0.2);
    float rate = ley_table_body(session, session).gait.forward.speed;
    ley_session_command(session, (ley_command){.kind = LEY_COMMAND_STOP});
    return rate;
}

static void with_no_stamina_left_the_run_skill_counts_for_nothing(void **state)
{
    enum { STAMINA_LEVEL = 4 };
    ley_session *me = ley_table_join(*state, "weary", NULL);
    assert_true(run_rate_of(*state, me) > 1.5f);
    receive(*state, me, (ley_message){LEY_MSG_PRIVATE_VITAL_LEVEL, .vital.key = STAMINA_LEVEL});
    assert_near(run_rate_of(*state, me), 1, 0);
}

static void a_teleport_notice_with_an_old_stamp_is_ignored(void **state)
{
    ley_table *table = *state;
    ley_session *me = ley_table_join(table, "traveller", NULL);
    uint16_t old = ley_table_body(me, me).stamps.teleport;
    ley_table_teleport(table, me, table->plan->start);
    receive(table, me, (ley_message){LEY_MSG_TELEPORT, .teleport_stamp = old});
    assert_int_equal(ley_table_status(me).phase, LEY_PHASE_PLAYING);
    assert_int_equal(ley_table_status(me).arrivals, 2);
}

static void a_destination_that_never_comes_ends_the_game(void **state)
{
    ley_session *me = ley_table_join(*state, "stranded", NULL);
    ley_table_run(*state, 31);
    uint16_t next = ley_table_body(me, me).stamps.teleport + 1;
    receive(*state, me, (ley_message){LEY_MSG_TELEPORT, .teleport_stamp = next});
    ley_table_run(*state, 25);
    assert_int_equal(ley_table_status(me).phase, LEY_PHASE_ARRIVING);
    ley_table_run(*state, 10);
    assert_contains(ley_session_failure(me), "never said where the character is to arrive");
}

static void a_jump_let_go_in_portal_space_leaves_the_legs_free(void **state)
{
    ley_table *table = *state;
    ley_session *me = ley_table_join(table, "crouched", NULL);
    ley_session_command(me, (ley_command){LEY_COMMAND_PRESS, .control = LEY_CONTROL_JUMP});
    ley_table_run(table, 0.2);
    ley_msg_position there = {ley_table_status(me).player, LEY_POSITION_GROUNDED,
                              .position = ley_table_body(me, me).body};
    there.instance_stamp = ley_table_body(me, me).stamps.instance;
    there.position_stamp = ley_table_body(me, me).stamps.position + 100;
    there.teleport_stamp = ley_table_body(me, me).stamps.teleport + 1;
    receive(table, me, (ley_message){LEY_MSG_TELEPORT, .teleport_stamp = there.teleport_stamp});
    ley_session_command(me, (ley_command){LEY_COMMAND_RELEASE, .control = LEY_CONTROL_JUMP});
    receive(table, me, (ley_message){LEY_MSG_POSITION, .position = there});
    assert_int_equal(ley_table_status(me).arrivals, 2);
    ley_table_hold(table, me, LEY_CONTROL_FORWARD, 0.5);
    assert_true(ley_position_distance(ley_table_body(me, me).body, there.position) > 1);
}

static void a_refused_use_is_explained(void **state)
{
    ley_session *me = ley_table_join(*state, "novice", NULL);
    size_t lines = ley_game_chat_count(ley_session_game(me));
    receive(*state, me, (ley_message){.kind = LEY_MSG_USE_DONE});
    receive(*state, me,
            (ley_message){LEY_MSG_WEENIE_ERROR, .weenie_error.code = LEY_MOVE_TELEPORTED});
    assert_int_equal(ley_game_chat_count(ley_session_game(me)), lines);

    receive(*state, me, (ley_message){LEY_MSG_WEENIE_ERROR, .weenie_error.code = 0x04AB});
    assert_true(heard(me, "", "Your level is too low for this portal."));
    receive(*state, me, (ley_message){LEY_MSG_USE_DONE, .code = 0x001D});
    assert_true(heard(me, "", "You are busy with something else."));
    receive(*state, me, (ley_message){LEY_MSG_USE_DONE, .code = 0x0ABC});
    assert_true(heard(me, "", "That did not work (error 0x0ABC)."));
}

int main(void)
{
#define AT_TABLE(test) cmocka_unit_test_setup_teardown(test, open_table, close_table)
    const struct CMUnitTest tests[] = {
        AT_TABLE(one_sees_the_other_arrive_where_it_went),
        cmocka_unit_test(and_so_on_a_bad_link),
        AT_TABLE(one_sees_the_other_jump),
        AT_TABLE(a_report_relayed_as_airborne_is_sent_again),
        AT_TABLE(chat_arrives_as_typed),
        AT_TABLE(each_teleport_ends_and_the_keys_work_again),
        AT_TABLE(the_last_of_two_opposed_keys_wins),
        AT_TABLE(a_character_is_there_after_logging_out),
        AT_TABLE(with_no_stamina_left_the_run_skill_counts_for_nothing),
        AT_TABLE(a_teleport_notice_with_an_old_stamp_is_ignored),
        AT_TABLE(a_destination_that_never_comes_ends_the_game),
        AT_TABLE(a_jump_let_go_in_portal_space_leaves_the_legs_free),
        AT_TABLE(a_refused_use_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
