/* What players are shown of themselves and of each other. */
#include <leyline/physics.h>

#include "bot.h"

static void press(bot *b, ley_wire_keys keys, ley_position position, uint8_t contact)
{
    ley_bot_send(b, (ley_message){LEY_MSG_MOVE_TO_STATE,
                                  .move_to_state = {keys, {position, .contact = contact}}});
}

static const ley_msg_position *next_position(bot *viewer, const bot *mover)
{
    return &ley_bot_await(viewer, LEY_MSG_POSITION, mover->guid)->position;
}

static void keys_are_relayed_as_an_interpreted_state(UNUSED void **state)
{
    bot *mover = ley_bot_play("Lea"), *viewer = ley_bot_play("Max");
    ley_wire_keys keys = {.flags = LEY_KEYS_HOLD | LEY_KEYS_FORWARD | LEY_KEYS_TURN,
                          .hold = 2,
                          .forward.command = LEY_MOTION_WALK_FORWARD,
                          .turn.command = LEY_MOTION_TURN_LEFT};
    press(mover, keys, mover->position, LEY_REPORT_ON_GROUND);
    const ley_msg_motion *run = &ley_bot_await(viewer, LEY_MSG_MOTION, mover->guid)->motion;
    assert_true(run->autonomous);
    assert_int_equal(run->movement.style, 0);
    assert_int_equal(run->movement.state.forward, (uint16_t)LEY_MOTION_RUN_FORWARD);
    assert_near(run->movement.state.forward_speed, 1.9467, 0.001);
    assert_int_equal(run->movement.state.turn, (uint16_t)LEY_MOTION_TURN_RIGHT);
    assert_near(run->movement.state.turn_speed, -1.5, 0);

    ley_bots_run(0.3);
    press(mover, (ley_wire_keys){0}, ley_beside(mover->position, 0, 2, 0), LEY_REPORT_ON_GROUND);
    const ley_msg_motion *stop = &ley_bot_await(viewer, LEY_MSG_MOTION, mover->guid)->motion;
    assert_int_equal(stop->movement.state.flags, 0);
    assert_int_equal(stop->movement_stamp, run->movement_stamp + 1);
    assert_int_equal(stop->control_stamp, run->control_stamp);

    /* The mover has an echo of everything, but others only one such position a second. */
    ley_bots_run(0.3);
    assert_int_equal(ley_bot_unread(mover, LEY_MSG_MOTION, mover->guid), 2);
    assert_int_equal(ley_bot_unread(mover, LEY_MSG_POSITION, mover->guid), 2);
    assert_int_equal(ley_bot_unread(viewer, LEY_MSG_POSITION, mover->guid), 1);
}

static void a_jump_is_an_empty_motion_and_a_vector(UNUSED void **state)
{
    bot *jumper = ley_bot_play("Ned"), *viewer = ley_bot_play("Ola");
    jumper->position.frame.rotation = ley_heading_rotation(90);
    ley_bot_report(jumper, jumper->position);
    next_position(viewer, jumper);
    ley_bot_send(jumper,
                 (ley_message){LEY_MSG_JUMP,
                               .jump = {0.5f, LEY_VEC3(0, 3, 5), {.position = jumper->position}}});
    assert_int_equal(
        ley_bot_await(viewer, LEY_MSG_MOTION, jumper->guid)->motion.movement.state.flags, 0);
    assert_vec3_near(ley_bot_await(viewer, LEY_MSG_VECTOR, jumper->guid)->vector.velocity,
                     LEY_VEC3(3, 0, 5), 0.001);
}

static void a_client_is_believed_within_reason(UNUSED void **state)
{
    bot *b = ley_bot_play("Pam");
    ley_bot_say(b, "@neversaydie");
    ley_position start = b->position, ground = ley_beside(start, 30, 0, 0);
    ley_bot_report(b, ground);
    const ley_msg_position *echo = next_position(b, b);
    assert_near(ley_position_distance(echo->position, ground), 0, 0.001);
    assert_int_equal(echo->force_stamp, 0);

    press(b, (ley_wire_keys){0}, ley_beside(start, 400, 0, 0), 0);
    ley_bots_run(0.5);
    assert_int_equal(ley_bot_unread(b, LEY_MSG_POSITION, b->guid), 0);

    /* Even an honest fall is taken for flying. */
    ley_bot_teleport(b, ley_beside(ground, 0, 0, 60));
    press(b, (ley_wire_keys){0}, ley_beside(ground, 0, 0, 45), 0);
    const ley_msg_position *forced = next_position(b, b);
    assert_near(ley_position_distance(forced->position, ground), 0, 0.001);
    assert_int_equal(forced->force_stamp, 1);
}

static void an_impossible_position_is_ignored(UNUSED void **state)
{
    bot *b = ley_bot_play("Pip");
    b->position.frame.origin.x = NAN;
    ley_bot_report(b, b->position);
    ley_bot_say(b, "@teleloc A9B40001 inf 0 0");
    ley_bot_await_line(b, "Invalid arguments");
    assert_int_equal(ley_bot_unread(b, LEY_MSG_POSITION, b->guid), 0);
}

static void a_teleport_hides_the_player_until_login_complete(UNUSED void **state)
{
    bot *b = ley_bot_play("Quin");
    ley_bot_say(b, "@teleloc A9B40001 [110 10 94]");
    uint16_t stamp = ley_bot_await(b, LEY_MSG_TELEPORT, 0)->teleport_stamp;
    assert_int_equal(stamp, 1);
    assert_int_equal(ley_bot_await(b, LEY_MSG_STATE, b->guid)->state.state, 0x404410);
    next_position(b, b);
    const ley_msg_position *arrival = next_position(b, b);
    assert_int_equal(arrival->teleport_stamp, stamp);
    assert_int_equal(arrival->position.cell, 0xA9B40021);
    assert_vec3_near(arrival->position.frame.origin, LEY_VEC3(110, 10, 94.005f), 0.0001);

    ley_bot_report(b, ley_beside(arrival->position, 1, 0, 0));
    ley_bots_run(0.5);
    assert_int_equal(ley_bot_unread(b, LEY_MSG_POSITION, b->guid), 0);
    ley_bot_send(b, (ley_message){.kind = LEY_MSG_LOGIN_COMPLETE});
    assert_int_equal(ley_bot_await(b, LEY_MSG_STATE, b->guid)->state.state, 0x400408);
    ley_bot_say(b, "@myloc");
    ley_bot_await_line(b, "Location: 0xA9B40021 [110.000000 10.000000 94.00");
}

static void players_can_be_joined_and_summoned(UNUSED void **state)
{
    bot *a = ley_bot_play("Rex"), *b = ley_bot_play("Sal Two");
    ley_bot_teleport(b, ley_beside(b->position, 20, 0, 0));
    ley_bot_read_all(a);
    ley_bot_say(a, "@teleto sal two");
    assert_near(ley_position_distance(next_position(a, a)->position, b->position), 0, 0.02);
    ley_bot_say(a, "@teletome +Sal Two");
    ley_bot_await(b, LEY_MSG_TELEPORT, 0);
    ley_bot_await_line(b, "+Rex has teleported you.");
    ley_bot_say(a, "@teleto Nobody");
    ley_bot_await_line(a, "Player Nobody was not found.");
}

/* Returns how many creates of the traveller the viewer gets when it comes back. */
static size_t go_away_for(bot *traveller, bot *viewer, double seconds)
{
    ley_position home = traveller->position;
    ley_bot_read_all(viewer);
    ley_bot_teleport(traveller, ley_demo_class_named(ley_venue.plan, "dungeonportal")->destination);
    ley_bots_run(seconds);
    ley_bot_teleport(traveller, home);
    assert_int_equal(ley_bot_unread(viewer, LEY_MSG_OBJECT_DELETE, traveller->guid), 0);
    return ley_bot_unread(viewer, LEY_MSG_OBJECT_CREATE, traveller->guid);
}

static void those_out_of_view_are_forgotten_but_never_deleted(UNUSED void **state)
{
    bot *traveller = ley_bot_play("Tom"), *viewer = ley_bot_play("Una");
    ley_bot_say(traveller, "@attackable off");
    assert_int_equal(go_away_for(traveller, viewer, 20), 0);
    assert_int_equal(go_away_for(traveller, viewer, 31), 1);
}

static void speech_carries_so_far_and_tells_anywhere(UNUSED void **state)
{
    bot *speaker = ley_bot_play("Val"), *near = ley_bot_play("Wes"), *far = ley_bot_play("Xia");
    ley_bot_teleport(speaker, ley_beside(speaker->position, 0, 25, 0));
    ley_bot_teleport(far, ley_beside(far->position, 0, -80, 0));
    ley_bot_say(speaker, "Hello");
    const ley_msg_speech *heard = &ley_bot_await(near, LEY_MSG_HEAR_SPEECH, speaker->guid)->speech;
    assert_string_equal(ley_bot_text(near, heard->text), "Hello");
    assert_string_equal(ley_bot_text(near, heard->name), "+Val");

    ley_bot_send(speaker, (ley_message){LEY_MSG_TELL, .tell = {LEY_TEXT("Psst"), LEY_TEXT("xia")}});
    assert_string_equal(ley_bot_text(far, ley_bot_await(far, LEY_MSG_HEAR_TELL, 0)->speech.text),
                        "Psst");
    ley_bot_await_line(speaker, "You tell +Xia, \"Psst\"");
    assert_int_equal(ley_bot_unread(far, LEY_MSG_HEAR_SPEECH, speaker->guid), 0);
}

static void commands_answer_as_aces_do(UNUSED void **state)
{
    static const char *const exchanges[][2] = {
        {"@whoami", ") | ID(low): "},
        {"@neversaydie", "You are now immortal."},
        {"@neversaydie off", "You are once again mortal."},
        {"@attackable off", "Monsters will only attack you if provoked by you first."},
        {"@pk", "Your current PK state is: NPK"},
        {"@PK pkl", "Your current PK state is now set to: PKLite"},
        {"@create unicorn", "unicorn is not a valid weenie."},
        {"@create puffcap lots", "Amount to spawn must be a number"},
        {"@create puffcap 0", "No object was created."},
        {"@delete", "Delete failed. Please identify the object you wish to delete first."},
        {"@smite", "Select a target and use @smite"},
        {"@movetome", "no appraisal target"},
        {"@teleloc here 1 2 3", "Invalid arguments for @teleloc"},
        {"@teleloc 1 2", "Invalid parameter count, got 2, expected 4!"},
        {"@fly", "Unknown command: fly"},
    };
    bot *b = ley_bot_play("Yan");
    for (size_t i = 0; i < LEY_COUNT(exchanges); i++) {
        ley_bot_say(b, "%s", exchanges[i][0]);
        ley_bot_await_line(b, exchanges[i][1]);
    }
    assert_int_equal(ley_bot_await(b, LEY_MSG_PUBLIC_INT, 0)->property.value.integer, 0x40);
}

static void without_rights_a_command_gets_silence(UNUSED void **state)
{
    ley_venue_close();
    ley_venue_open((ley_server_desc){.no_admins = true});
    bot *b = ley_bot_play("Zed");
    ley_bot_read_all(b);
    ley_bot_say(b, "@myloc");
    ley_bot_say(b, "@teleloc A9B40001 110 10 94");
    ley_bot_say(b, "Hm");
    const ley_msg_speech *heard = &ley_bot_await(b, LEY_MSG_HEAR_SPEECH, b->guid)->speech;
    assert_string_equal(ley_bot_text(b, heard->name), "Zed");
    assert_int_equal(ley_bot_unread(b, LEY_MSG_SYSTEM_CHAT, 0), 0);
    assert_int_equal(ley_bot_unread(b, LEY_MSG_TELEPORT, 0), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BOT_TEST(keys_are_relayed_as_an_interpreted_state),
        BOT_TEST(a_jump_is_an_empty_motion_and_a_vector),
        BOT_TEST(a_client_is_believed_within_reason),
        BOT_TEST(an_impossible_position_is_ignored),
        BOT_TEST(a_teleport_hides_the_player_until_login_complete),
        BOT_TEST(players_can_be_joined_and_summoned),
        BOT_TEST(those_out_of_view_are_forgotten_but_never_deleted),
        BOT_TEST(speech_carries_so_far_and_tells_anywhere),
        BOT_TEST(commands_answer_as_aces_do),
        BOT_TEST(without_rights_a_command_gets_silence),
    };
    return cmocka_run_group_tests(tests, ley_venue_build, ley_venue_demolish);
}
