/* The local player under its own keys: gaits, animation, jumps, and what the server can do to it.
 */
#include "stage.h"

#define FORWARD ((ley_steering){.run = true, .forward = LEY_MOTION_WALK_FORWARD})
#define STILL ((ley_steering){.run = true})
#define FIT ((ley_fitness){.run_skill = 100, .jump_skill = 75, .strength = 100, .stamina = 50})

static stage *begin(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_spot(60, 60));
    return s;
}

static ley_body_report me(const stage *s)
{
    return ley_stage_body(s, ME);
}

static void hold(stage *s, ley_steering keys, int ticks)
{
    ley_body_steer(s->physics, ME, keys);
    ley_stage_run(s, ticks);
}

static ley_jump_result jump(stage *s, float extent)
{
    vec3s launch;
    return ley_body_jump(s->physics, ME, extent, &launch);
}

static void keys_become_a_gait(void **state UNUSED)
{
    ley_steering keys = {true, 0, LEY_MOTION_WALK_BACKWARDS, LEY_MOTION_SIDESTEP_LEFT,
                         LEY_MOTION_TURN_LEFT};
    ley_gait gait = ley_gait_of(keys, 2);
    assert_int_equal(gait.forward.command, LEY_MOTION_WALK_FORWARD);
    assert_near(gait.forward.speed, -1.3, 1e-6);
    assert_int_equal(gait.sidestep.command, LEY_MOTION_SIDESTEP_RIGHT);
    assert_near(gait.sidestep.speed, -2.496, 1e-6);
    assert_int_equal(gait.turn.command, LEY_MOTION_TURN_RIGHT);
    assert_near(gait.turn.speed, -1.5, 0);
    assert_near(ley_gait_of(keys, 4).sidestep.speed, -3, 0);
    assert_int_equal(ley_gait_of(FORWARD, 2).forward.command, LEY_MOTION_RUN_FORWARD);
}

static void skill_and_burden_set_the_run_rate(void **state UNUSED)
{
    ley_fitness fitness = {.run_skill = 200, .strength = 100, .stamina = 1, .burden = 15000};
    assert_near(ley_run_rate(fitness), 2.375, 1e-6);
    fitness.burden = 22500;
    assert_near(ley_run_rate(fitness), 1.6875, 1e-6);
    fitness.carry_augmentations = 9; /* only five count */
    fitness.burden = 45000;
    assert_near(ley_run_rate(fitness), 1.6875, 1e-6);
    fitness = (ley_fitness){.run_skill = 800, .strength = 100, .stamina = 1};
    assert_near(ley_run_rate(fitness), 4.5, 0);
    fitness.run_skill = 801;
    assert_near(ley_run_rate(fitness), 3.2, 0.001);
    fitness.stamina = 0;
    assert_near(ley_run_rate(fitness), 1, 0);
}

static void root_motion_moves_a_walker_evenly(void **state)
{
    stage *s = begin(state);
    ley_body_set_fitness(s->physics, ME, FIT);
    hold(s, FORWARD, 0);
    for (int tick = 0; tick < 45; tick++) {
        ley_stage_run(s, 1);
        assert_vec3_near(me(s).measured_velocity, LEY_VEC3(0, 4 * ley_run_rate(FIT), 0), 0.001);
        assert_vec3_near(me(s).velocity, GLMS_VEC3_ZERO, 0);
    }
    hold(s, (ley_steering){.forward = LEY_MOTION_WALK_BACKWARDS}, 20);
    assert_vec3_near(me(s).measured_velocity, LEY_VEC3(0, -0.65f * 2.6f, 0), 0.001);
}

static void turning_and_sidestepping_add_to_a_run(void **state)
{
    stage *s = begin(state);
    hold(s, (ley_steering){.turn = LEY_MOTION_TURN_RIGHT}, 30);
    assert_int_equal(me(s).playing.command, LEY_MOTION_TURN_RIGHT);
    assert_heading(me(s).body, glm_deg(1.5f), 0.01);
    hold(s, (ley_steering){true, 0, LEY_MOTION_WALK_FORWARD, 0, LEY_MOTION_TURN_LEFT}, 20);
    assert_int_equal(me(s).playing.command, LEY_MOTION_RUN_FORWARD);
    assert_heading(me(s).body, 0, 0.01);
    hold(s, (ley_steering){true, 0, LEY_MOTION_WALK_FORWARD, LEY_MOTION_SIDESTEP_LEFT, 0}, 1);
    assert_vec3_near(me(s).measured_velocity, LEY_VEC3(-1.56f, 4, 0), 0.002);
}

static void links_play_once_and_taps_build_no_backlog(void **state)
{
    stage *s = begin(state);
    for (int tap = 0; tap < 10; tap++) {
        hold(s, FORWARD, 0);
        hold(s, STILL, 0);
    }
    static const uint32_t expected[] = {STARTING, STOPPING, IDLING, IDLING};
    for (size_t i = 0; i < LEY_COUNT(expected); i++) {
        ley_stage_run(s, 3);
        assert_int_equal(me(s).animation, expected[i]);
        assert_int_equal(me(s).busy, expected[i] != IDLING);
        ley_stage_run(s, 3);
    }
    assert_at(me(s).body, ley_spot(60, 60.8f), 0.002f);
}

static void a_change_of_style_goes_by_way_of_rest(void **state)
{
    stage *s = begin(state);
    hold(s, FORWARD, 10);
    hold(s, (ley_steering){.style = LEY_STYLE_HAND_COMBAT}, 3);
    assert_int_equal(me(s).animation, STOPPING);
    ley_stage_run(s, 10);
    assert_int_equal(me(s).animation, DRAWING);
    ley_stage_run(s, 30);
    assert_int_equal(me(s).animation, GUARDING);
    hold(s, FORWARD, 1); /* this style has no run of its own */
    assert_int_equal(me(s).animation, RUNNING);
    assert_int_equal(me(s).gait.style, LEY_STYLE_HAND_COMBAT);
}

static void display_blends_the_body_and_its_parts(void **state)
{
    stage *s = begin(state);
    hold(s, FORWARD, 10);
    ley_entity at[3];
    for (int i = 0; i < 3; i++)
        assert_true(ley_entity_get(s->physics, ME, ley_stage_now(s) + i * LEY_TICK / 2, &at[i]));
    assert_at(at[2].position, me(s).body, 1e-5f);
    assert_near(ley_position_distance(at[0].position, at[1].position), 4.0 / 60, 1e-4);
    /* The hand, on frames 3 and 4 of the run. */
    assert_near(ley_pose_part(&at[0].pose, 1).origin.z, 1.0618, 1e-4);
    assert_near(ley_pose_part(&at[1].pose, 1).origin.z, 1.0716, 1e-4);
    assert_near(ley_pose_part(&at[2].pose, 1).origin.z, 1.0813, 1e-4);
}

static void a_pose_weighs_its_keyframes_and_turns_the_short_way(UNUSED void **state)
{
    const ley_frame low = {LEY_VEC3(0, 0, 0), ley_heading_rotation(350)};
    const ley_frame high = {LEY_VEC3(0, 0, 4), ley_heading_rotation(30)};
    const ley_frame still[] = {high, {LEY_VEC3(1, 2, 3), ley_heading_rotation(90)}};
    ley_pose pose = {.part_count = 2, .still = still};
    ley_pose_add(&pose, (ley_keyframe){&low, 1, 0.25f});
    ley_pose_add(&pose, (ley_keyframe){&high, 1, 0.25f});
    ley_pose_add(&pose, (ley_keyframe){&low, 1, 0.25f});
    ley_pose_add(&pose, (ley_keyframe){NULL, 0, 0.25f}); /* so the still pose, which is as `high` */
    ley_frame parts[2];
    ley_pose_parts(&pose, parts);
    assert_near(parts[0].origin.z, 2, 1e-6);
    assert_near(ley_heading_of(parts[0].rotation), 10, 1e-3);
    assert_vec3_near(parts[1].origin, LEY_VEC3(1, 2, 3), 0);
    assert_near(ley_heading_of(parts[1].rotation), 90, 1e-3);
}

/* The extent and the speed are from a capture of the retail client. */
static void a_jump_rises_falls_and_lands_once(void **state)
{
    stage *s = begin(state);
    ley_body_set_fitness(s->physics, ME, FIT);
    vec3s launch;
    assert_int_equal(ley_body_jump(s->physics, ME, 0.50868464f, &launch), LEY_JUMP_ALLOWED);
    assert_vec3_near(launch, LEY_VEC3(0, 0, 3.5456367f), 1e-5);
    assert_int_equal(jump(s, 1), LEY_JUMP_IN_AIR);
    float highest = 0;
    for (int tick = 0; tick < 60; tick++) {
        assert_int_equal(me(s).animation == FALLING, !me(s).on_walkable);
        ley_stage_run(s, 1);
        highest = fmaxf(highest, ley_position_offset(ley_spot(60, 60), me(s).body).z);
    }
    assert_near(highest, 0.6414, 0.01);
    assert_int_equal(me(s).landings, 1);
    assert_at(me(s).body, ley_spot(60, 60), 0.001f);
}

static void a_charge_while_still_is_a_standing_long_jump(void **state)
{
    stage *s = begin(state);
    ley_body_face(s->physics, ME, 90);
    assert_int_equal(ley_body_charge_jump(s->physics, ME), LEY_JUMP_ALLOWED);
    hold(s, FORWARD, 15);
    assert_true(me(s).standing_long_jump);
    assert_at(me(s).body, ley_spot(60, 60), 0.001f);
    assert_int_equal(jump(s, 1), LEY_JUMP_ALLOWED);
    assert_vec3_near(me(s).velocity, LEY_VEC3(4, 0, 2.619f), 0.001);
    ley_stage_run(s, 40);
    assert_int_equal(me(s).animation, RUNNING);
    assert_int_equal(ley_body_charge_jump(s->physics, ME), LEY_JUMP_ALLOWED);
    assert_false(me(s).standing_long_jump);
}

static void jumps_are_refused_for_posture_and_load(void **state)
{
    stage *s = begin(state);
    SEND(s, ley_moving(s, ME, ley_going(CROUCH, 1)));
    assert_int_equal(ley_body_charge_jump(s->physics, ME), LEY_JUMP_BAD_POSTURE);
    assert_int_equal(jump(s, 1), LEY_JUMP_BAD_POSTURE);
    hold(s, STILL, 1);
    ley_fitness laden = FIT;
    laden.burden = 30000;
    ley_body_set_fitness(s->physics, ME, laden);
    assert_int_equal(jump(s, 1), LEY_JUMP_OVERLOADED);
}

static void walking_off_an_edge_keeps_its_speed(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_facing(ley_raised(ley_spot(LEDGE_EDGE - 1, 30), LEDGE_HEIGHT), 90));
    hold(s, FORWARD, 30);
    assert_true(me(s).on_walkable); /* an edge holds a body back */
    SEND(s, ley_in_state(s, ME, WALKER_STATE & ~(uint32_t)LEY_STATE_EDGE_SLIDE));
    ley_stage_run(s, 12);
    assert_int_equal(me(s).animation, FALLING);
    assert_near(me(s).velocity.x, 4, 0.001);
}

static void echoes_refill_the_leash_and_move_nothing(void **state)
{
    stage *s = begin(state);
    ley_body_face(s->physics, ME, 90);
    hold(s, FORWARD, 15);
    SEND(s, ley_grounded(s, ME, ley_spot(60, 60)));
    assert_at(me(s).body, ley_spot(62, 60), 0.002f);
    assert_near(me(s).leash_used, 2, 0.002);
    ley_message echo = ley_moving(s, ME, ley_going(LEY_MOTION_READY, 1));
    echo.motion.autonomous = 1;
    SEND(s, echo);
    SEND(s, ley_thrown(s, ME, LEY_VEC3(0, 0, 5)));
    ley_stage_run(s, 60);
    assert_at(me(s).body, ley_spot(70, 60), 0.005f);

    /* With no more of them, it slows toward 50 m from the last. */
    ley_stage_run(s, 60 * 30);
    assert_at(me(s).body, ley_spot(109.9f, 60), 0.1f);
    assert_int_equal(jump(s, 1), LEY_JUMP_LEASHED);
    SEND(s, ley_grounded(s, ME, me(s).body));
    ley_stage_run(s, 1);
    assert_near(me(s).measured_velocity.x, 4, 0.001);
}

static void a_key_takes_control_back_from_the_server(void **state)
{
    stage *s = begin(state);
    SEND(s, ley_moving(s, ME, ley_chasing(0, ley_spot(60, 90))));
    ley_stage_run(s, 30);
    assert_true(me(s).server_controlled && me(s).moving_to);
    assert_near(me(s).measured_velocity.y, 4, 0.001);
    hold(s, STILL, 1);
    assert_false(me(s).server_controlled || me(s).moving_to);
    assert_int_equal(s->events[s->event_count - 1].failure, LEY_MOVE_CANCELLED);
}

static void a_long_gap_in_time_is_thrown_away(void **state)
{
    stage *s = begin(state);
    hold(s, FORWARD, 0);
    ley_physics_step(s->physics, ley_stage_now(s) + 2);
    assert_at(me(s).body, ley_spot(60, 68), 0.005f);
    ley_physics_step(s->physics, ley_stage_now(s) + 4.1);
    assert_at(me(s).body, ley_spot(60, 68), 0.005f);
}

static void a_cycle_that_needs_rest_is_refused_to_a_runner(void **state)
{
    stage *s = begin(state);
    hold(s, FORWARD, 10);
    SEND(s, ley_moving(s, ME, ley_going(CROUCH, 1)));
    ley_stage_run(s, 10);
    assert_int_equal(me(s).animation, RUNNING);
    hold(s, STILL, 10);
    SEND(s, ley_moving(s, ME, ley_going(CROUCH, 1)));
    ley_stage_run(s, 10);
    assert_int_equal(me(s).animation, CROUCHING);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_become_a_gait),
        cmocka_unit_test(skill_and_burden_set_the_run_rate),
        STAGE_TEST(root_motion_moves_a_walker_evenly),
        STAGE_TEST(turning_and_sidestepping_add_to_a_run),
        STAGE_TEST(links_play_once_and_taps_build_no_backlog),
        STAGE_TEST(a_change_of_style_goes_by_way_of_rest),
        STAGE_TEST(display_blends_the_body_and_its_parts),
        cmocka_unit_test(a_pose_weighs_its_keyframes_and_turns_the_short_way),
        STAGE_TEST(a_jump_rises_falls_and_lands_once),
        STAGE_TEST(a_charge_while_still_is_a_standing_long_jump),
        STAGE_TEST(jumps_are_refused_for_posture_and_load),
        STAGE_TEST(walking_off_an_edge_keeps_its_speed),
        STAGE_TEST(echoes_refill_the_leash_and_move_nothing),
        STAGE_TEST(a_key_takes_control_back_from_the_server),
        STAGE_TEST(a_long_gap_in_time_is_thrown_away),
        STAGE_TEST(a_cycle_that_needs_rest_is_refused_to_a_runner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
