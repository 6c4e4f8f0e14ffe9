/* The one remote path, one packet at a time. Every scenario runs for a player and for a creature.
 */
#include "surface.h"

#define BYSTANDER 0x80000100u
#define WATCHER 0x80000101u

/* The subject stands at (60, 60), 10 m from the local player, and had a position a second ago. */
static surface begin(stage *s)
{
    ley_spawn_me(s, ley_spot(50, 60));
    ley_spawn(s, ley_walker(s, s->guid, ley_spot(60, 60)));
    SEND(s, ley_grounded(s, s->guid, ley_spot(60, 60)));
    ley_stage_run(s, 30);
    return ley_surface_of(s);
}

/* Sends a position that says that the body stands still there, so that no pace sets it walking. */
static void send_resting(stage *s, surface *want, ley_position position)
{
    ley_message message = ley_grounded(s, s->guid, position);
    message.position.flags |= LEY_POSITION_VELOCITY;
    ley_surface_send(s, want, message);
    want->has_pace = true;
    want->pace = GLMS_VEC3_ZERO;
    want->leash_armings++;
}

static void send_teleport(stage *s, surface *want, ley_position position)
{
    ley_surface_send(s, want, ley_teleported(s, s->guid, position));
    want->body = position;
    want->queue_depth = 0;
    want->leash_armings++;
}

static void go_far_away(stage *s)
{
    SEND(s, ley_teleported(s, ME, ley_spot(300, 60)));
    ley_stage_run(s, 1);
}

/* The subject walks into someone, so that it has a collision report to end. */
static void bump_into_bystander(stage *s)
{
    ley_spawn(s, ley_walker(s, BYSTANDER, ley_spot(60, 61.2f)));
    SEND(s, ley_moving(s, s->guid, ley_going(LEY_MOTION_WALK_FORWARD, 1)));
    ley_stage_run(s, 6);
    SEND(s, ley_moving(s, s->guid, ley_going(LEY_MOTION_READY, 1)));
    assert_int_equal(ley_stage_count(s, LEY_BODY_HIT_OBJECT, s->guid), 1);
}

static void assert_event(const stage *s, size_t index, ley_body_event want)
{
    assert_memory_equal(&s->events[index], &want, sizeof want);
}

/* ---- Teleports ---- */

static void check_hook_precedes_placement(stage *s, const ley_body_event *event)
{
    if (event->kind == LEY_BODY_HIT_ENVIRONMENT)
        return; /* the placement, standing it on the ground */
    ley_body_report is = ley_stage_body(s, s->guid);
    assert_false(is.moving_to || is.stuck_to || is.queue_depth || is.leashed);
    assert_at(is.body, ley_spot(60, 60), 0.5f);
}

static void teleport_runs_the_hook_in_order(void **state)
{
    stage *s = *state;
    begin(s);
    bump_into_bystander(s);
    ley_spawn(s, ley_walker(s, WATCHER, ley_spot(80, 80)));
    SEND(s, ley_moving(s, WATCHER, ley_chasing(s->guid, ley_spot(60, 60))));
    SEND(s, ley_moving(s, s->guid, ley_chasing(ME, ley_spot(50, 60))));
    SEND(s, ley_grounded(s, s->guid, ley_spot(59, 60)));
    surface want = ley_surface_of(s);
    assert_int_equal(want.queue_depth, 1);

    s->event_count = 0;
    s->on_event = check_hook_precedes_placement;
    send_teleport(s, &want, ley_facing(ley_spot(200, 70), 90));
    assert_surface(s, want);
    assert_int_equal(s->event_count, 5);
    assert_event(s, 0, (ley_body_event){LEY_BODY_MOVE_ENDED, s->guid, 0, LEY_MOVE_TELEPORTED});
    assert_event(s, 1, (ley_body_event){LEY_BODY_MOVE_ENDED, WATCHER, 0, LEY_MOVE_TARGET_GONE});
    assert_event(s, 2, (ley_body_event){LEY_BODY_LEFT_OBJECT, s->guid, BYSTANDER, 0});
    assert_event(s, 3, (ley_body_event){LEY_BODY_LEFT_OBJECT, BYSTANDER, s->guid, 0});
    assert_event(s, 4, (ley_body_event){LEY_BODY_HIT_ENVIRONMENT, s->guid, 0, 0});
}

static void teleport_takes_no_pace(void **state)
{
    stage *s = *state;
    surface want = begin(s);
    ley_position there = ley_spot(90, 70);
    send_teleport(s, &want, there);
    assert_surface(s, want);
    assert_false(want.has_pace);

    /* It is not drawn on its way there either. */
    ley_entity entity;
    assert_true(ley_entity_get(s->physics, s->guid, ley_stage_now(s), &entity));
    assert_at(entity.position, there, 0.002f);
    ley_stage_run(s, 10);
    assert_surface(s, want);
    assert_int_equal(ley_stage_body(s, s->guid).animation, IDLING);
}

static void teleport_ignores_contact_and_keeps_the_animation(void **state)
{
    stage *s = *state;
    begin(s);
    SEND(s, ley_moving(s, s->guid, ley_going(LEY_MOTION_RUN_FORWARD, 1)));
    ley_stage_run(s, 10);
    surface want = ley_surface_of(s);
    ley_message message = ley_teleported(s, s->guid, ley_spot(90, 70));
    message.position.flags = 0;
    ley_surface_send(s, &want, message);
    want.body = ley_spot(90, 70);
    want.leash_armings++;
    assert_surface(s, want);
    assert_int_equal(ley_stage_body(s, s->guid).animation, RUNNING);
}

/* ---- In the air ---- */

static void landing_snaps_and_then_plays(void **state)
{
    stage *s = *state;
    surface want = begin(s);
    send_resting(s, &want, ley_spot(61, 60));
    SEND(s, ley_thrown(s, s->guid, LEY_VEC3(0, 3, 5)));
    ley_stage_run(s, 20);
    want = ley_surface_of(s);
    assert_int_equal(want.playing, LEY_MOTION_FALLING);
    assert_int_equal(want.queue_depth, 1);

    send_resting(s, &want, ley_spot(60, 63));
    want.body = ley_spot(60, 63);
    assert_surface(s, want);
    ley_stage_run(s, 1);
    ley_body_report is = ley_stage_body(s, s->guid);
    assert_int_equal(is.queue_depth, 0);
    assert_int_equal(is.landings, 1);
    assert_int_equal(is.animation, LANDING);
}

static void landing_can_be_the_first_packet(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_spot(50, 60));
    ley_spawn(s, ley_walker(s, s->guid, ley_raised(ley_spot(60, 60), 5)));
    surface want = ley_surface_of(s);
    send_resting(s, &want, ley_spot(60, 61));
    want.body = ley_spot(60, 61);
    assert_surface(s, want);
    ley_stage_run(s, 1);
    assert_int_equal(ley_stage_body(s, s->guid).animation, LANDING);
}

static void airborne_before_the_player_has_a_position(void **state)
{
    stage *s = *state;
    ley_spawn(s, ley_walker(s, s->guid, ley_spot(60, 60)));
    surface want = ley_surface_of(s);
    ley_surface_send(s, &want, ley_airborne(s, s->guid, ley_raised(ley_spot(80, 60), 2)));
    assert_surface(s, want);

    /* A grounded one is not taken to be far off merely because the player is nowhere. */
    send_resting(s, &want, ley_spot(62, 60));
    want.queue_depth = 1;
    assert_surface(s, want);
}

static void airborne_is_only_noted(void **state)
{
    stage *s = *state;
    surface want = begin(s);
    send_resting(s, &want, ley_spot(63, 60));
    ley_stage_run(s, 2);
    want = ley_surface_of(s);
    float leash_used = ley_stage_body(s, s->guid).leash_used;
    assert_true(want.queue_depth == 1 && leash_used > 0);
    ley_surface_send(s, &want, ley_airborne(s, s->guid, ley_raised(ley_spot(80, 60), 2)));
    assert_surface(s, want);
    assert_near(ley_stage_body(s, s->guid).leash_used, leash_used, 0);
}

/* ---- Near and far ---- */

static void near_is_queued_and_walked_to(void **state)
{
    stage *s = *state;
    surface want = begin(s);
    ley_position there = ley_facing(ley_spot(63.9f, 60), 135);
    send_resting(s, &want, there);
    want.queue_depth = 1;
    assert_surface(s, want);

    ley_stage_run(s, 3); /* at twice its running speed */
    want.body = ley_facing(ley_spot(60.8f, 60), 135);
    assert_surface(s, want);
    ley_stage_run(s, 14);
    want.body = there;
    want.queue_depth = 0;
    assert_surface(s, want);
}

static void near_snaps_on_each_of_three_conditions(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_spot(50, 60));
    ley_spawn(s, ley_walker(s, s->guid, ley_spot(60, 60)));
    surface want = ley_surface_of(s);
    send_resting(s, &want, ley_spot(61, 60)); /* the first */
    want.body = want.server;
    assert_surface(s, want);

    send_resting(s, &want, ley_spot(62, 60));
    send_resting(s, &want, ley_spot(65.1f, 60)); /* over 4 m off */
    want.body = want.server;
    assert_surface(s, want);

    send_resting(s, &want, ley_spot(66, 60));
    SEND(s, ley_in_state(s, s->guid, WALKER_STATE | LEY_STATE_FROZEN));
    send_resting(s, &want, ley_spot(67, 60)); /* not being stepped */
    want.body = want.server;
    assert_surface(s, want);
}

static void far_on_each_placement_outcome(void **state)
{
    stage *s = *state;
    surface want = begin(s);
    ley_spawn(s, ley_thing(s, BYSTANDER, TOWER, 0, ley_spot(80, 100)));
    send_resting(s, &want, ley_spot(63, 60));
    go_far_away(s);
    want = ley_surface_of(s);
    assert_int_equal(want.queue_depth, 1);

    send_resting(s, &want, ley_spot(80, 100)); /* refused */
    want.queue_depth = 0;
    assert_surface(s, want);

    ley_position misnamed = ley_raised(ley_spot(100, 60), 0.5f);
    misnamed.cell = HOME | 1;
    send_resting(s, &want, misnamed); /* placed */
    want.body = ley_spot(100, 60);
    want.server_cell = want.body.cell;
    assert_surface(s, want);

    send_resting(s, &want, ley_spot(400, 60)); /* not loaded */
    want.body = want.server;
    want.waiting = true;
    assert_surface(s, want);
    ley_physics_add_ground(s->physics, ley_proving_ground()->far_east);
    want.waiting = false;
    assert_surface(s, want);
    assert_true(ley_stage_body(s, s->guid).on_walkable);
}

static void sticking_holds_only_a_creature(void **state)
{
    stage *s = *state;
    surface want = begin(s);
    SEND(s, ley_moving(s, s->guid, ley_sticking(ME)));
    ley_surface_send(s, &want, ley_grounded(s, s->guid, ley_spot(62, 60)));
    want.queue_depth = is_player(s->guid);
    want.leash_armings++;
    want.has_pace = true;
    want.pace = LEY_VEC3(2, 0, 0);
    assert_surface(s, want);

    send_teleport(s, &want, ley_spot(70, 60));
    assert_surface(s, want);
    assert_int_equal(ley_stage_body(s, s->guid).stuck_to, 0);
}

static void pace_animates_only_a_creature(void **state)
{
    stage *s = *state;
    surface want = begin(s);
    ley_surface_send(s, &want, ley_grounded(s, s->guid, ley_spot(60, 61)));
    want.queue_depth = 1;
    want.leash_armings++;
    want.has_pace = true;
    want.pace = LEY_VEC3(0, 1, 0);
    want.playing = is_player(s->guid) ? LEY_MOTION_READY : LEY_MOTION_WALK_FORWARD;
    assert_surface(s, want);

    ley_message running = ley_grounded(s, s->guid, ley_spot(60, 62));
    running.position.flags |= LEY_POSITION_VELOCITY;
    running.position.velocity = want.pace = LEY_VEC3(0, 3, 0);
    ley_surface_send(s, &want, running);
    want.queue_depth = 2;
    want.leash_armings++;
    want.playing = is_player(s->guid) ? LEY_MOTION_READY : LEY_MOTION_RUN_FORWARD;
    assert_surface(s, want);
    assert_vec3_near(ley_stage_body(s, s->guid).velocity, GLMS_VEC3_ZERO, 0);

    ley_stage_run(s, 17);
    assert_int_equal(ley_surface_of(s).playing, want.playing);
    ley_stage_run(s, 2);
    assert_int_equal(ley_surface_of(s).playing, LEY_MOTION_READY);
    ley_stage_run(s, 30);
    assert_at(ley_surface_of(s).body, ley_spot(60, 62), 0.05f);
}

/* ---- Stamps ---- */

static void near_after_a_teleport_and_across_the_wrap(void **state)
{
    stage *s = *state;
    *ley_stamps_of(s, s->guid) = (ley_wire_stamps){.position = 0xFFFC, .teleport = 0xFFFF};
    surface want = begin(s);
    send_teleport(s, &want, ley_spot(70, 60));
    assert_surface(s, want);
    ley_message late = ley_grounded(s, s->guid, ley_spot(69, 60));
    for (int i = 1; i <= 3; i++) {
        send_resting(s, &want, ley_spot(70 + (float)i, 60));
        want.queue_depth++;
        assert_surface(s, want);
    }
    assert_int_equal(late.position.position_stamp, 0xFFFF);
    assert_int_equal(ley_send(s, late), LEY_UPDATE_STALE);
    assert_surface(s, want);
}

static void forced_position_after_a_teleport_is_obeyed(void **state)
{
    stage *s = *state;
    SEND(s, ((ley_message){LEY_MSG_PLAYER_CREATE, .guid = s->guid}));
    ley_spawn(s, ley_walker(s, s->guid, ley_spot(60, 60)));
    surface want = ley_surface_of(s);
    send_teleport(s, &want, ley_facing(ley_spot(70, 60), 90));
    assert_surface(s, want);

    ley_stamps_of(s, s->guid)->force++;
    ley_surface_send(s, &want, ley_grounded(s, s->guid, ley_spot(75, 60)));
    want.body = ley_facing(ley_spot(75, 60), 90);
    assert_surface(s, want);
    assert_int_equal(ley_stage_count(s, LEY_BODY_TELEPORTED, s->guid), 1);
    assert_int_equal(ley_stage_count(s, LEY_BODY_FORCED, s->guid), 1);
}

/* ---- Missiles ---- */

static void check_missile(stage *s, surface want)
{
    send_teleport(s, &want, ley_raised(ley_spot(70, 70), 2));
    assert_surface(s, want);
    go_far_away(s);
    send_resting(s, &want, ley_raised(ley_spot(100, 70), 3));
    want.body = want.server;
    assert_surface(s, want);
    send_teleport(s, &want, ley_raised(ley_spot(400, 70), 2));
    want.waiting = true;
    assert_surface(s, want);
}

static void fresh_missile(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_spot(50, 60));
    ley_spawn(s, ley_thing(s, s->guid, PEBBLE, MISSILE_STATE, ley_raised(ley_spot(60, 60), 1)));
    check_missile(s, ley_surface_of(s));
    assert_int_equal(ley_stage_count(s, LEY_BODY_LEFT_OBJECT, s->guid), 0);
}

static void missile_that_was_a_remote(void **state)
{
    stage *s = *state;
    surface want = begin(s);
    bump_into_bystander(s);
    send_resting(s, &want, ley_spot(58, 60));
    SEND(s, ley_in_state(s, s->guid, MISSILE_STATE));
    want = ley_surface_of(s);
    assert_int_equal(want.queue_depth, 1);
    check_missile(s, want);
    assert_int_equal(ley_stage_count(s, LEY_BODY_LEFT_OBJECT, s->guid), 1);
    assert_int_equal(ley_stage_count(s, LEY_BODY_LEFT_OBJECT, BYSTANDER), 1);
}

/* ---- Trouble ---- */

static void impossible_numbers_write_nothing(void **state)
{
    stage *s = *state;
    surface want = begin(s);
    uint64_t hash = ley_physics_hash(s->physics);
    ley_position bad[] = {ley_spot(61, 60), ley_spot(61, 60), ley_spot(61, 60), ley_spot(61, 60),
                          ley_spot(61, 60)};
    bad[0].frame.rotation.w = 0;
    bad[1].frame.rotation.x = NAN;
    bad[2].frame.origin.y = NAN;
    bad[3].frame.origin.z = INFINITY;
    bad[4].cell = HOME | 0x41;
    for (size_t i = 0; i < LEY_COUNT(bad); i++) {
        assert_int_equal(ley_send(s, ley_teleported(s, s->guid, bad[i])), LEY_UPDATE_REJECTED);
        assert_int_equal(ley_send(s, ley_walker(s, s->guid, bad[i])), LEY_UPDATE_REJECTED);
    }
    assert_int_equal(ley_send(s, ley_thrown(s, s->guid, LEY_VEC3(NAN, 0, 0))), LEY_UPDATE_REJECTED);
    assert_int_equal(ley_send(s, ley_moving(s, s->guid, ley_going(LEY_MOTION_RUN_FORWARD, NAN))),
                     LEY_UPDATE_REJECTED);
    assert_surface(s, want);
    assert_true(ley_physics_hash(s->physics) == hash);
}

/* The new body gets the old one's memory, so only the generation tells them apart. */
static void replace_subject(stage *s, const ley_body_event *event UNUSED)
{
    s->on_event = NULL;
    ley_body_remove(s->physics, s->guid);
    assert_false(ley_body_inspect(s->physics, s->guid, &(ley_body_report){0}));
    ley_stamps_of(s, s->guid)->instance++;
    SEND(s, ley_walker(s, s->guid, ley_spot(40, 80)));
}

static void assert_replacement_untouched(stage *s)
{
    assert_surface(s, ((surface){.body = ley_spot(40, 80), .playing = LEY_MOTION_READY}));
}

static void replaced_by_its_own_hook(void **state)
{
    stage *s = *state;
    begin(s);
    bump_into_bystander(s);
    s->on_event = replace_subject;
    SEND(s, ley_teleported(s, s->guid, ley_spot(90, 70)));
    assert_replacement_untouched(s);
}

static void replaced_by_its_own_placement(void **state)
{
    stage *s = *state;
    begin(s);
    SEND(s, ley_thrown(s, s->guid, LEY_VEC3(0, 0, 5)));
    ley_stage_run(s, 5);
    s->on_event = replace_subject; /* on the report of its landing */
    SEND(s, ley_teleported(s, s->guid, ley_spot(90, 70)));
    assert_replacement_untouched(s);
}

/* With an argument, runs only the scenarios whose names match it. */
int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        FOR_BOTH(teleport_runs_the_hook_in_order),
        FOR_BOTH(teleport_takes_no_pace),
        FOR_BOTH(teleport_ignores_contact_and_keeps_the_animation),
        FOR_BOTH(landing_snaps_and_then_plays),
        FOR_BOTH(landing_can_be_the_first_packet),
        FOR_BOTH(airborne_before_the_player_has_a_position),
        FOR_BOTH(airborne_is_only_noted),
        FOR_BOTH(near_is_queued_and_walked_to),
        FOR_BOTH(near_snaps_on_each_of_three_conditions),
        FOR_BOTH(far_on_each_placement_outcome),
        FOR_BOTH(sticking_holds_only_a_creature),
        FOR_BOTH(pace_animates_only_a_creature),
        FOR_BOTH(near_after_a_teleport_and_across_the_wrap),
        FOR_BOTH(forced_position_after_a_teleport_is_obeyed),
        FOR_BOTH(fresh_missile),
        FOR_BOTH(missile_that_was_a_remote),
        FOR_BOTH(impossible_numbers_write_nothing),
        FOR_BOTH(replaced_by_its_own_hook),
        FOR_BOTH(replaced_by_its_own_placement),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
