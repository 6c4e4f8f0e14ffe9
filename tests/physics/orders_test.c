/* What a movement message makes a creature do. */
#include "stage.h"

static stage *begin(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_spot(70, 60));
    ley_spawn(s, ley_walker(s, s->guid, ley_spot(60, 60)));
    return s;
}

static ley_body_report it(const stage *s)
{
    return ley_stage_body(s, s->guid);
}

static void order(stage *s, ley_wire_movement movement)
{
    SEND(s, ley_moving(s, s->guid, movement));
}

/* Runs until the move is over, and returns why it ended. */
static uint32_t finish(stage *s)
{
    for (int tick = 0; tick < 600 && it(s).moving_to; tick++)
        ley_stage_run(s, 1);
    assert_false(it(s).moving_to);
    assert_int_equal(it(s).playing.command, LEY_MOTION_READY);
    size_t last = s->event_count - 1;
    assert_int_equal(s->events[last].kind, LEY_BODY_MOVE_ENDED);
    return s->events[last].failure;
}

static float gap_to_me(const stage *s)
{
    return ley_position_distance(it(s).body, ley_stage_body(s, ME).body) - 2 * WALKER_RADIUS;
}

static void a_move_turns_runs_and_stops(void **state)
{
    stage *s = begin(state);
    order(s, ley_chasing(ME, ley_spot(0, 0)));
    ley_stage_run(s, 20);
    assert_int_equal(it(s).playing.command, LEY_MOTION_TURN_RIGHT);
    assert_at(it(s).body, ley_spot(60, 60), 0.001f);
    assert_int_equal(finish(s), 0);
    assert_heading(it(s).body, 90, 0.01);
    assert_near(gap_to_me(s), 0.533, 0.067); /* within one tick's run of 0.6 m */
}

static void a_short_move_is_walked_and_can_end_in_a_turn(void **state)
{
    stage *s = begin(state);
    ley_wire_movement move = ley_chasing(0x80009999, ley_spot(60, 65)); /* an unknown target */
    move.params.flags = LEY_MOVE_CAN_WALK | LEY_MOVE_CAN_RUN | LEY_MOVE_FINAL_HEADING;
    move.params.run_threshold = 15;
    move.params.heading = 270;
    order(s, move);
    ley_stage_run(s, 5);
    assert_int_equal(it(s).playing.command, LEY_MOTION_WALK_FORWARD);
    assert_int_equal(finish(s), 0);
    assert_at(it(s).body, ley_spot(60, 64.45f), 0.05f);
    assert_heading(it(s).body, 270, 0.01);
}

static void a_chase_follows_its_target(void **state)
{
    stage *s = begin(state);
    ley_body_steer(s->physics, ME, (ley_steering){.forward = LEY_MOTION_WALK_FORWARD});
    order(s, ley_chasing(ME, ley_spot(70, 60)));
    assert_int_equal(finish(s), 0);
    assert_true(gap_to_me(s) <= 0.6f && it(s).body.frame.origin.y > 65);
}

static void a_creature_can_flee(void **state)
{
    stage *s = begin(state);
    ley_wire_movement move = ley_chasing(ME, ley_spot(70, 60));
    move.params.flags = LEY_MOVE_CAN_RUN | LEY_MOVE_AWAY;
    move.params.min_distance = 20;
    order(s, move);
    assert_int_equal(finish(s), 0);
    assert_at(it(s).body, ley_spot(49.93f, 60), 0.07f);
}

static void a_move_fails_for_distance_or_a_lost_target(void **state)
{
    stage *s = begin(state);
    ley_wire_movement move = ley_chasing(ME, ley_spot(70, 60));
    move.params.fail_distance = 3;
    order(s, move);
    assert_int_equal(finish(s), LEY_MOVE_TOO_FAR);
    order(s, ley_chasing(ME, ley_spot(70, 60)));
    ley_body_remove(s->physics, ME);
    assert_int_equal(finish(s), LEY_MOVE_TARGET_GONE);
}

static void turns_end_exactly_on_their_heading(void **state)
{
    stage *s = begin(state);
    ley_wire_movement turn = {.type = LEY_WIRE_TURN_TO_HEADING, .params = {.speed = 1}};
    turn.params.heading = 200;
    order(s, turn);
    ley_stage_run(s, 11);
    assert_heading(it(s).body, -glm_deg(0.5f), 0.01); /* the short way */
    assert_int_equal(finish(s), 0);
    assert_heading(it(s).body, 200, 0.01);

    turn = (ley_wire_movement){LEY_WIRE_TURN_TO_OBJECT, .target = ME, .target_heading = 10,
                               .params = {.speed = 1}};
    order(s, turn);
    assert_int_equal(finish(s), 0);
    assert_heading(it(s).body, 90, 0.01);
    turn.target = 0x80009999;
    order(s, turn);
    assert_int_equal(finish(s), 0);
    assert_heading(it(s).body, 10, 0.01);
}

static void waypoints_leave_a_move_its_heading(void **state)
{
    stage *s = begin(state);
    SEND(s, ley_grounded(s, s->guid, ley_spot(60, 60)));
    order(s, ley_chasing(0, ley_spot(60, 90)));
    ley_stage_run(s, 10);
    SEND(s, ley_grounded(s, s->guid, ley_facing(ley_spot(60, 63), 180)));
    ley_stage_run(s, 3);
    assert_near(it(s).measured_velocity.y, 8, 0.001);
    assert_heading(it(s).body, 0, 0.01);
}

static void a_sticky_move_keeps_its_gap_for_a_second(void **state)
{
    stage *s = begin(state);
    ley_wire_movement move = ley_chasing(ME, ley_spot(70, 60));
    move.params.flags |= LEY_MOVE_STICKY;
    order(s, move);
    assert_int_equal(finish(s), 0);
    ley_body_steer(s->physics, ME, (ley_steering){.forward = LEY_MOTION_WALK_FORWARD});
    for (int tick = 0; tick < 30; tick++) {
        ley_stage_run(s, 1);
        assert_int_equal(it(s).stuck_to, ME);
        assert_near(gap_to_me(s), 0.3, 0.002);
    }
    vec3s way = ley_position_offset(it(s).body, ley_stage_body(s, ME).body);
    assert_heading(it(s).body, ley_heading_toward(way), 0.01);
    ley_stage_run(s, 1);
    assert_int_equal(it(s).stuck_to, 0);
}

static void an_attack_sent_as_the_forward_command_plays_once(void **state)
{
    stage *s = begin(state);
    ley_wire_movement attack = ley_going(PUNCH, 2);
    attack.state.flags |= LEY_WIRE_STYLE;
    attack.style = attack.state.style = (uint16_t)LEY_STYLE_HAND_COMBAT;
    order(s, attack);
    ley_stage_run(s, 35);
    assert_int_equal(it(s).animation, PUNCHING);
    ley_stage_run(s, 15);
    assert_int_equal(it(s).animation, GUARDING);

    attack.options = LEY_WIRE_STICKY;
    attack.target = ME;
    order(s, attack);
    ley_stage_run(s, 14);
    assert_int_equal(it(s).stuck_to, ME);
    ley_stage_run(s, 2);
    assert_int_equal(it(s).stuck_to, 0); /* the blow is over */
}

static bool waves_at_stamp(stage *s, uint16_t stamp)
{
    ley_wire_action wave = {(uint16_t)WAVE, stamp, 1};
    order(s, (ley_wire_movement){.state = {.action_count = 1, .actions = &wave}});
    bool waved = it(s).animation == WAVING;
    ley_stage_run(s, 31);
    assert_int_equal(it(s).animation, IDLING);
    return waved;
}

static void an_action_plays_only_if_its_stamp_is_newer(void **state)
{
    stage *s = begin(state);
    assert_true(waves_at_stamp(s, 0x3000));
    assert_false(waves_at_stamp(s, 0x3000));
    assert_true(waves_at_stamp(s, 0x6000 | LEY_WIRE_ACTION_AUTONOMOUS));
    assert_true(waves_at_stamp(s, 1));
    assert_false(waves_at_stamp(s, 0x7FFF));
}

static void a_body_with_no_records_still_obeys(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_spot(70, 60));
    ley_message create = ley_walker(s, s->guid, ley_spot(60, 60));
    create.object.physics.setup = 0x02001234;
    create.object.physics.motion_table = 0x09001234;
    ley_spawn(s, create);
    ley_stage_run(s, 10);
    order(s, ley_chasing(0, ley_spot(50, 60)));
    assert_int_equal(finish(s), 0);
    assert_at(it(s).body, ley_spot(50.65f, 60), 0.1f);
}

static void a_server_walks_its_creatures_with_no_player_near(void **state)
{
    stage *s = *state;
    ley_stage_reset(s, (ley_physics_desc){.authority = true});
    ley_spawn_me(s, ley_spot(300, 60));
    ley_spawn(s, ley_walker(s, s->guid, ley_spot(60, 60)));
    ley_body_order(
        s->physics, s->guid,
        &(ley_order){LEY_ORDER_MOVE_TO_OBJECT, .target = ME, .rules = ley_move_defaults()});
    ley_stage_run(s, 60);
    ley_body_put(s->physics, ME, ley_spot(80, 60));
    assert_int_equal(finish(s), 0);
    assert_near(gap_to_me(s), 0.533, 0.067);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(a_move_turns_runs_and_stops),
        STAGE_TEST(a_short_move_is_walked_and_can_end_in_a_turn),
        STAGE_TEST(a_chase_follows_its_target),
        STAGE_TEST(a_creature_can_flee),
        STAGE_TEST(a_move_fails_for_distance_or_a_lost_target),
        STAGE_TEST(turns_end_exactly_on_their_heading),
        STAGE_TEST(waypoints_leave_a_move_its_heading),
        STAGE_TEST(a_sticky_move_keeps_its_gap_for_a_second),
        STAGE_TEST(an_attack_sent_as_the_forward_command_plays_once),
        STAGE_TEST(an_action_plays_only_if_its_stamp_is_newer),
        STAGE_TEST(a_body_with_no_records_still_obeys),
        STAGE_TEST(a_server_walks_its_creatures_with_no_player_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
