/* Objects' lives: stamps, creates, holding, doors, missiles, and ground that comes and goes. */
#include "surface.h"

#define THING 0x80000200u
#define DOOR_STATE (LEY_STATE_HAS_PHYSICS_BSP | LEY_STATE_REPORT_COLLISIONS)

static stage *begin(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_spot(50, 60));
    ley_spawn(s, ley_walker(s, s->guid, ley_spot(60, 60)));
    return s;
}

static bool is_drawn(stage *s, uint32_t guid, ley_entity *entity)
{
    return ley_entity_get(s->physics, guid, ley_stage_now(s) + LEY_TICK, entity);
}

/* ---- Stamps ---- */

static void half_a_turn_apart_the_smaller_stamp_is_newer(void **state)
{
    stage *s = begin(state);
    static const struct {
        uint16_t stamp;
        ley_update_result result;
    } sends[] = {{0, LEY_UPDATE_STALE},      {0x8000, LEY_UPDATE_STALE}, {0x7FFF, LEY_UPDATE_TAKEN},
                 {0x8000, LEY_UPDATE_TAKEN}, {1, LEY_UPDATE_STALE},      {0, LEY_UPDATE_TAKEN}};
    for (size_t i = 0; i < LEY_COUNT(sends); i++) {
        ley_message message = ley_in_state(s, s->guid, WALKER_STATE);
        message.state.state_stamp = sends[i].stamp;
        assert_int_equal(ley_send(s, message), sends[i].result);
    }
}

static void the_instance_gate_comes_first(void **state)
{
    stage *s = begin(state);
    ley_wire_stamps *stamps = ley_stamps_of(s, s->guid);
    assert_int_equal(ley_send(s, ley_grounded(s, THING, ley_spot(1, 1))), LEY_UPDATE_EARLY);
    stamps->instance = 1;
    assert_int_equal(ley_send(s, ley_thrown(s, s->guid, GLMS_ZUP)), LEY_UPDATE_EARLY);
    SEND(s, ley_walker(s, s->guid, ley_spot(70, 60)));
    stamps->instance = 0;
    ley_message deletion = {LEY_MSG_OBJECT_DELETE, .object_delete = {s->guid, 0}};
    assert_int_equal(ley_send(s, deletion), LEY_UPDATE_STALE);
    assert_int_equal(ley_send(s, ley_walker(s, s->guid, ley_spot(80, 60))), LEY_UPDATE_STALE);
    assert_at(ley_surface_of(s).body, ley_spot(70, 60), 0.001f);

    deletion.object_delete.instance_stamp = 1;
    SEND(s, deletion);
    assert_false(is_drawn(s, s->guid, &(ley_entity){0}));
    deletion.object_delete = (ley_msg_object_delete){ME, 0};
    assert_int_equal(ley_send(s, deletion), LEY_UPDATE_STALE);
}

static void a_position_needs_both_its_stamps(void **state)
{
    stage *s = begin(state);
    ley_message before = ley_grounded(s, s->guid, ley_spot(61, 60));
    SEND(s, ley_teleported(s, s->guid, ley_spot(70, 60)));
    before.position.position_stamp = 100;
    assert_int_equal(ley_send(s, before), LEY_UPDATE_STALE);
    before.position.position_stamp = 2;
    before.position.teleport_stamp = 2;
    assert_int_equal(ley_send(s, before), LEY_UPDATE_STALE);
    ley_body_stamps kept = ley_stage_body(s, s->guid).stamps;
    assert_true(kept.position == 2 && kept.teleport == 1);

    SEND(s, ley_teleported(s, ME, ley_spot(40, 60)));
    assert_int_equal(ley_send(s, (ley_message){LEY_MSG_TELEPORT, .teleport_stamp = 0}),
                     LEY_UPDATE_STALE);
    SEND(s, ((ley_message){LEY_MSG_TELEPORT, .teleport_stamp = 2}));
    assert_int_equal(ley_stage_body(s, ME).stamps.teleport, 1);
}

static void an_older_server_control_stamp_drops_a_movement(void **state)
{
    stage *s = begin(state);
    SEND(s, ley_moving(s, s->guid, ley_going(CROUCH, 1)));
    ley_message run = ley_moving(s, s->guid, ley_going(LEY_MOTION_RUN_FORWARD, 1));
    run.motion.control_stamp = 0;
    assert_int_equal(ley_send(s, run), LEY_UPDATE_STALE);
    assert_int_equal(ley_stage_body(s, s->guid).stamps.movement, 2);
    assert_int_equal(ley_surface_of(s).playing, CROUCH);
}

static void a_second_create_merges_what_is_newer(void **state)
{
    stage *s = begin(state);
    SEND(s, ley_grounded(s, s->guid, ley_spot(60, 60)));
    ley_message create = ley_walker(s, s->guid, ley_spot(62, 60));
    ley_wire_physics *wire = &create.object.physics;
    wire->flags |= LEY_HAS_MOVEMENT;
    wire->movement = ley_going(CROUCH, 1);
    wire->state |= LEY_STATE_NO_DRAW;
    surface want = ley_surface_of(s);
    SEND(s, create);
    assert_surface(s, want);

    wire->stamps.position++;
    wire->stamps.movement++;
    SEND(s, create);
    want.queue_depth = 1;
    want.leash_armings++;
    want.server = wire->position;
    want.playing = CROUCH;
    assert_surface(s, want);
    assert_int_equal(ley_stage_body(s, s->guid).state, WALKER_STATE);

    create.kind = LEY_MSG_OBJECT_UPDATE;
    SEND(s, create);
    assert_surface(s, ((surface){.body = ley_spot(62, 60), .playing = CROUCH}));
    assert_int_equal(ley_stage_body(s, s->guid).state, wire->state);
}

/* ---- Holding ---- */

static void a_held_item_goes_where_its_holder_goes(void **state)
{
    stage *s = *state;
    ley_message item = ley_thing(s, THING, PEBBLE, LEY_STATE_GRAVITY, ley_spot(5, 5));
    item.object.physics.flags |= LEY_HAS_PARENT;
    item.object.physics.parent = (ley_wire_child){s->guid, RIGHT_HAND};
    assert_int_equal(ley_send(s, item), LEY_UPDATE_EARLY);
    ley_message holder = ley_walker(s, s->guid, ley_facing(ley_spot(60, 60), 90));
    holder.object.physics.scale = 2;
    SEND(s, holder);
    SEND(s, item);
    holder.kind = LEY_MSG_OBJECT_UPDATE;
    SEND(s, holder);
    SEND(s, ley_teleported(s, s->guid, ley_facing(ley_spot(200, 60), 90)));

    ley_entity entity;
    assert_true(is_drawn(s, THING, &entity));
    assert_at(entity.position, ley_raised(ley_spot(200.1f, 59.4f), 2), 0.02f);
    ley_body_report held = ley_stage_body(s, THING);
    assert_true(held.parent == s->guid && held.bucket == ley_spot(200, 60).cell && !held.solid);

    ley_message loop = {LEY_MSG_PARENT, .parent = {THING, s->guid, RIGHT_HAND, 0, 0, 100}};
    assert_int_equal(ley_send(s, loop), LEY_UPDATE_REJECTED);
    ley_body_remove(s->physics, s->guid);
    assert_false(is_drawn(s, THING, &entity));
    SEND(s, holder);
    SEND(s, item);
    assert_true(is_drawn(s, THING, &entity));
}

static void an_item_is_picked_up_wielded_and_dropped(void **state)
{
    stage *s = begin(state);
    ley_entity entity;
    ley_spawn(s, ley_thing(s, THING, PEBBLE, LEY_STATE_GRAVITY, ley_spot(55, 60)));
    SEND(s, ((ley_message){LEY_MSG_PICKUP, .pickup = {THING, 0, 1}}));
    assert_false(is_drawn(s, THING, &entity) || ley_stage_body(s, THING).solid);
    SEND(s, ((ley_message){LEY_MSG_PARENT, .parent = {ME, THING, RIGHT_HAND, 0, 0, 2}}));
    SEND(s, ley_in_state(s, ME, WALKER_STATE | LEY_STATE_HIDDEN));
    assert_true(is_drawn(s, THING, &entity) && (entity.state & LEY_STATE_NO_DRAW));

    ley_stamps_of(s, THING)->position = 2;
    SEND(s, ley_airborne(s, THING, ley_raised(ley_spot(52, 60), 3)));
    ley_stage_run(s, 60);
    ley_body_report dropped = ley_stage_body(s, THING);
    assert_true(!dropped.parent && dropped.on_walkable && dropped.solid);
    assert_at(dropped.body, ley_spot(52, 60), 0.01f);
}

/* ---- Doors ---- */

static void a_door_opens_and_waits_to_shut_on_nobody(void **state)
{
    stage *s = begin(state);
    ley_message door = ley_thing(s, THING, DOOR, DOOR_STATE, ley_spot(50, 62));
    door.object.physics.motion_table = DOOR_MOTIONS;
    ley_spawn(s, door);
    ley_body_steer(s->physics, ME, (ley_steering){.forward = LEY_MOTION_WALK_FORWARD});
    ley_stage_run(s, 60);
    assert_at(ley_stage_body(s, ME).body, ley_spot(50, 61.48f), 0.05f);
    assert_int_equal(ley_stage_count(s, LEY_BODY_HIT_OBJECT, ME), 1);

    SEND(s, ley_moving(s, THING, ley_going(LEY_MOTION_ON, 1)));
    ley_stage_run(s, 14);
    assert_true(ley_stage_body(s, THING).solid);
    ley_stage_run(s, 9);
    assert_at(ley_stage_body(s, ME).body, ley_spot(50, 62), 0.2f);
    ley_body_steer(s->physics, ME, (ley_steering){0});

    SEND(s, ley_moving(s, THING, ley_going(LEY_MOTION_OFF, 1)));
    ley_stage_run(s, 60);
    SEND(s, ley_in_state(s, THING, DOOR_STATE));
    assert_false(ley_stage_body(s, THING).solid);
    ley_body_steer(s->physics, ME, (ley_steering){.forward = LEY_MOTION_WALK_FORWARD});
    ley_stage_run(s, 15);
    assert_true(ley_stage_body(s, THING).solid);
    assert_int_equal(ley_stage_count(s, LEY_BODY_LEFT_OBJECT, ME), 1);
}

/* ---- Things in flight ---- */

static void shoot(stage *s, uint32_t state, ley_position from, vec3s velocity)
{
    ley_message create = ley_thing(s, THING, PEBBLE, state, from);
    create.object.physics.velocity = velocity;
    ley_spawn(s, create);
}

static void an_arrow_points_along_its_arc_and_stops_in_its_mark(void **state)
{
    stage *s = begin(state);
    shoot(s, MISSILE_STATE | LEY_STATE_GRAVITY, ley_raised(ley_spot(70, 60), 1),
          LEY_VEC3(-20, 0, 2.45f));
    ley_stage_run(s, 9);
    ley_body_report arrow = ley_stage_body(s, THING);
    assert_vec3_near(glms_quat_rotatev(arrow.body.frame.rotation, GLMS_YUP),
                     glms_vec3_normalize(arrow.measured_velocity), 0.001);
    assert_true(arrow.measured_velocity.z < 0);
    ley_stage_run(s, 5);
    arrow = ley_stage_body(s, THING);
    assert_near(arrow.body.frame.origin.x, 60.55, 0.1);
    assert_near(arrow.velocity.x, 0, 0);
    assert_false(arrow.state & LEY_STATE_MISSILE);
    assert_int_equal(ley_stage_count(s, LEY_BODY_HIT_OBJECT, THING), 1);
    assert_int_equal(ley_stage_count(s, LEY_BODY_HIT_OBJECT, s->guid), 1);
}

static void a_thrown_thing_bounces_skids_and_stops(void **state)
{
    stage *s = begin(state);
    shoot(s, LEY_STATE_GRAVITY, ley_raised(ley_spot(70, 70), 5), LEY_VEC3(3, 0, 0));
    while (ley_stage_body(s, THING).landings == 0)
        ley_stage_run(s, 1);
    assert_vec3_near(ley_stage_body(s, THING).velocity, LEY_VEC3(3, 0, 0.5f), 0.02);
    ley_stage_run(s, 90);
    ley_body_report end = ley_stage_body(s, THING);
    assert_vec3_near(end.velocity, GLMS_VEC3_ZERO, 0);
    assert_at(end.body, ley_spot(74.3f, 70), 0.2f); /* 3 m falling, a hop, and 0.9 m of friction */
}

/* ---- Standing by ---- */

static void the_hidden_and_the_distant_hold_still(void **state)
{
    stage *s = begin(state);
    SEND(s, ley_moving(s, s->guid, ley_going(LEY_MOTION_RUN_FORWARD, 1)));
    SEND(s, ley_in_state(s, s->guid, WALKER_STATE | LEY_STATE_HIDDEN));
    surface want = ley_surface_of(s);
    ley_stage_run(s, 10);
    assert_surface(s, want);
    assert_int_equal(ley_stage_body(s, s->guid).state, 0x404410);

    SEND(s, ley_in_state(s, s->guid, WALKER_STATE));
    SEND(s, ley_teleported(s, ME, ley_spot(157, 60)));
    ley_stage_run(s, 10);
    assert_surface(s, want);
    SEND(s, ley_teleported(s, ME, ley_spot(155, 60)));
    ley_stage_run(s, 15);
    assert_at(ley_surface_of(s).body, ley_spot(60, 62), 0.002f);
}

static void bodies_wait_while_their_ground_is_gone(void **state)
{
    stage *s = begin(state);
    surface want = ley_surface_of(s);
    ley_physics_remove_ground(s->physics, HOME);
    ley_stage_run(s, 10);
    want.waiting = true;
    assert_surface(s, want);
    ley_physics_add_ground(s->physics, ley_proving_ground()->home);
    want.waiting = false;
    assert_surface(s, want);
    assert_int_equal(ley_stage_body(s, s->guid).animation, IDLING);
}

static void a_floor_stands_in_for_missing_land(void **state)
{
    stage *s = *state;
    ley_stage_reset(s, (ley_physics_desc){.stand_in_ground = true});
    ley_position there = {0x12340105, {LEY_VEC3(10, -300, 6), GLMS_QUAT_IDENTITY}};
    ley_spawn(s, ley_walker(s, s->guid, there));
    ley_ground *nothing = ley_ground_build(ley_proving_ground()->assets, ley_block_of(there.cell));
    ley_physics_add_ground(s->physics, nothing);
    SEND(s, ley_grounded(s, s->guid, there));
    there = (ley_position){0x12340106, {LEY_VEC3(12, -300, 7), GLMS_QUAT_IDENTITY}};
    SEND(s, ley_grounded(s, s->guid, there));
    ley_stage_run(s, 15);
    SEND(s, ley_thrown(s, s->guid, LEY_VEC3(0, 0, 4)));
    ley_stage_run(s, 45);
    ley_body_report end = ley_stage_body(s, s->guid);
    ley_physics_remove_ground(s->physics, there.cell);
    ley_ground_free(nothing);
    assert_at(end.body, there, 0.01f);
    assert_true(end.bucket == there.cell && end.landings == 1 && !end.waiting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(half_a_turn_apart_the_smaller_stamp_is_newer),
        STAGE_TEST(the_instance_gate_comes_first),
        STAGE_TEST(a_position_needs_both_its_stamps),
        STAGE_TEST(an_older_server_control_stamp_drops_a_movement),
        STAGE_TEST(a_second_create_merges_what_is_newer),
        STAGE_TEST(a_held_item_goes_where_its_holder_goes),
        STAGE_TEST(an_item_is_picked_up_wielded_and_dropped),
        STAGE_TEST(a_door_opens_and_waits_to_shut_on_nobody),
        STAGE_TEST(an_arrow_points_along_its_arc_and_stops_in_its_mark),
        STAGE_TEST(a_thrown_thing_bounces_skids_and_stops),
        STAGE_TEST(the_hidden_and_the_distant_hold_still),
        STAGE_TEST(bodies_wait_while_their_ground_is_gone),
        STAGE_TEST(a_floor_stands_in_for_missing_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
