/* Doors, portals, creatures and residents. */
#include <leyline/hash.h>
#include <leyline/physics.h>

#include "bot.h"

static const ley_demo_instance *placed(const char *class_name)
{
    const ley_demo_instance *instance = ley_venue.plan->instances;
    while (instance->class_id != ley_demo_class_named(ley_venue.plan, class_name)->id)
        instance++;
    return instance;
}

static void act_on(bot *b, ley_message_kind kind, uint32_t guid)
{
    ley_bot_send(b, (ley_message){kind, .guid = guid});
}

static const ley_wire_movement *next_movement(bot *b, uint32_t guid)
{
    return &ley_bot_await(b, LEY_MSG_MOTION, guid)->motion.movement;
}

static const ley_msg_position *next_position(bot *b, uint32_t guid)
{
    return &ley_bot_await(b, LEY_MSG_POSITION, guid)->position;
}

static uint32_t create(bot *b, const char *class_name)
{
    ley_bot_read_all(b);
    ley_bot_say(b, "@create %s", class_name);
    return ley_bot_await_object(b, class_name)->guid;
}

static void examine(bot *b, uint32_t guid)
{
    act_on(b, LEY_MSG_EXAMINE, guid);
    assert_true(ley_bot_await(b, LEY_MSG_EXAMINED, guid)->examined.success);
}

static void delete_object(bot *b, uint32_t guid)
{
    examine(b, guid);
    ley_bot_say(b, "@delete");
    ley_bot_await(b, LEY_MSG_OBJECT_DELETE, guid);
}

static void a_door_opens_once_reached_and_shuts_itself(UNUSED void **state)
{
    const ley_demo_instance *door = placed("door");
    bot *b = ley_bot_play("Abe");
    act_on(b, LEY_MSG_USE, door->guid);
    const ley_wire_movement *walk = next_movement(b, b->guid);
    assert_int_equal(walk->type, LEY_WIRE_MOVE_TO_OBJECT);
    assert_int_equal(walk->target, door->guid);
    assert_int_equal(walk->params.flags, 0x1EE1F);
    ley_bots_run(2);
    assert_int_equal(ley_bot_unread(b, LEY_MSG_USE_DONE, 0), 0);

    ley_position step = door->position;
    step.frame.origin = ley_frame_to_parent(step.frame, LEY_VEC3(0, 2, 0));
    ley_bot_report(b, ley_beside(step, 0, 0, 0));
    assert_int_equal(ley_bot_await(b, LEY_MSG_USE_DONE, 0)->code, 0);
    assert_int_equal(next_movement(b, door->guid)->state.forward, (uint16_t)LEY_MOTION_ON);
    double opened = b->read_time;
    assert_true(ley_bot_await(b, LEY_MSG_STATE, door->guid)->state.state & LEY_STATE_ETHEREAL);
    assert_int_equal(next_movement(b, door->guid)->state.forward, (uint16_t)LEY_MOTION_OFF);
    assert_near(b->read_time - opened, ley_demo_class_named(ley_venue.plan, "door")->reset_time,
                0.2);
    assert_false(ley_bot_await(b, LEY_MSG_STATE, door->guid)->state.state & LEY_STATE_ETHEREAL);
}

static void a_use_that_is_never_reached_is_given_up(UNUSED void **state)
{
    bot *b = ley_bot_play("Bob");
    double asked = ley_venue.now;
    act_on(b, LEY_MSG_USE, placed("dungeonportal")->guid);
    assert_int_equal(next_movement(b, b->guid)->type, LEY_WIRE_MOVE_TO_POSITION);
    assert_int_equal(ley_bot_await(b, LEY_MSG_USE_DONE, 0)->code, 0);
    assert_near(b->read_time - asked, 15, 0.3);
    assert_int_equal(ley_bot_unread(b, LEY_MSG_TELEPORT, 0), 0);
}

static void portals_work_by_touch_and_by_use(UNUSED void **state)
{
    const ley_demo_instance *down = placed("dungeonportal"), *up = placed("surfaceportal");
    bot *b = ley_bot_play("Cat");
    ley_bot_say(b, "@attackable off");
    ley_bot_teleport(b, ley_beside(down->position, 0, -3, 0));
    ley_bot_report(b, ley_beside(down->position, 0, 0.5f, 0));
    ley_bot_await(b, LEY_MSG_TELEPORT, 0);
    double left = b->read_time;
    ley_bot_await(b, LEY_MSG_OBJECT_CREATE, up->guid);
    assert_near(b->read_time - left, 1, 0.2);
    act_on(b, LEY_MSG_LOGIN_COMPLETE, 0);
    ley_bots_run(4);

    ley_position near = up->position;
    near.frame.origin = ley_frame_to_parent(near.frame, LEY_VEC3(0, 2, 0));
    ley_bot_teleport(b, near);
    act_on(b, LEY_MSG_USE, up->guid);
    ley_bot_await(b, LEY_MSG_TELEPORT, 0);
    ley_position surface = ley_demo_class_named(ley_venue.plan, "surfaceportal")->destination;
    assert_near(ley_position_distance(next_position(b, b->guid)->position, surface), 0, 0.02);
}

static void a_spawn_can_be_fetched_deleted_and_smitten(UNUSED void **state)
{
    bot *b = ley_bot_play("Dan");
    ley_bot_read_all(b);
    ley_bot_say(b, "@create %u", ley_demo_class_named(ley_venue.plan, "scarecrow")->id);
    const ley_msg_object *made = ley_bot_await_object(b, "scarecrow");
    assert_near(ley_position_distance(made->physics.position, ley_beside(b->position, 0, 5, 0)), 0,
                0.1);
    assert_near(ley_heading_of(made->physics.position.frame.rotation), 180, 0.1);

    ley_bot_report(b, ley_beside(b->position, 10, 0, 0));
    examine(b, made->guid);
    ley_bot_say(b, "@movetome");
    const ley_msg_position *moved = next_position(b, made->guid);
    assert_int_equal(moved->teleport_stamp, 1);
    assert_near(ley_position_distance(moved->position, b->position), 0, 2);
    delete_object(b, made->guid);

    uint32_t victim = create(b, "scarecrow");
    act_on(b, LEY_MSG_QUERY_HEALTH, victim);
    ley_bot_say(b, "@smite");
    assert_int_equal(next_movement(b, victim)->state.forward, (uint16_t)LEY_MOTION_DEAD);
    ley_bot_await(b, LEY_MSG_OBJECT_DELETE, victim);
}

static void a_creature_chases_and_strikes(UNUSED void **state)
{
    bot *b = ley_bot_play("Eli");
    ley_bot_say(b, "@neversaydie");
    ley_bot_say(b, "@attackable off");
    uint32_t brigand = create(b, "brigand");
    ley_bot_report(b, ley_beside(b->position, 0, -4, 0));
    ley_bots_run(3);
    assert_int_equal(ley_bot_unread(b, LEY_MSG_MOTION, brigand), 0);

    ley_bot_say(b, "@attackable on");
    ley_bot_report(b, ley_beside(b->position, 0, -1, 0));
    assert_int_equal(next_movement(b, brigand)->style, (uint16_t)LEY_STYLE_HAND_COMBAT);
    const ley_wire_movement *chase = next_movement(b, brigand);
    assert_int_equal(chase->type, LEY_WIRE_MOVE_TO_OBJECT);
    assert_int_equal(chase->target, b->guid);
    assert_int_equal(chase->params.flags, 0x1EFFF);

    const ley_msg_position *update = next_position(b, brigand);
    double first = b->read_time;
    for (int i = 0; i < 5; i++)
        assert_false(next_position(b, brigand)->flags & LEY_POSITION_VELOCITY);
    assert_near(b->read_time - first, 1, 0.1);
    while (update->teleport_stamp == 0)
        update = next_position(b, brigand);
    assert_near(ley_position_distance(update->position, b->position), 1.5, 1);

    /* Only the first swing comes with a position. */
    for (int i = 0; i < 3; i++) {
        const ley_wire_movement *swing = next_movement(b, brigand);
        assert_int_equal(swing->options, LEY_WIRE_STICKY);
        assert_int_equal(swing->target, b->guid);
        assert_near(swing->state.turn_speed, 2.25, 0);
    }
    assert_int_equal(ley_bot_unread(b, LEY_MSG_POSITION, brigand), 0);
    delete_object(b, brigand);
}

static void a_creature_falls_by_positions_alone(UNUSED void **state)
{
    bot *b = ley_bot_play("Eva");
    ley_bot_say(b, "@neversaydie");
    ley_bot_say(b, "@attackable off");
    ley_position ledge = ley_demo_place_named(ley_venue.plan, "ledge")->position;
    ley_bot_teleport(b, ley_beside(ledge, 0, -3, 0));
    uint32_t puffcap = create(b, "puffcap");
    ley_bot_say(b, "@attackable on");
    ley_bot_report(b, ley_beside(ledge, 0, 14, -3));

    const ley_msg_position *update;
    do
        update = next_position(b, puffcap);
    while (update->flags & LEY_POSITION_GROUNDED);
    assert_true(update->flags & LEY_POSITION_VELOCITY);
    while (!(update->flags & LEY_POSITION_GROUNDED))
        update = next_position(b, puffcap);
    assert_near(update->position.frame.origin.z, b->position.frame.origin.z, 0.1);
    assert_int_equal(ley_bot_unread(b, LEY_MSG_VECTOR, puffcap), 0);
    delete_object(b, puffcap);
}

static void a_blocked_creature_stops_and_tries_again(UNUSED void **state)
{
    bot *b = ley_bot_play("Eze");
    ley_bot_say(b, "@neversaydie");
    ley_bot_teleport(b, ley_demo_place_named(ley_venue.plan, "ledge")->position);
    uint32_t brigand = create(b, "brigand");
    static const uint8_t orders[] = {LEY_WIRE_INTERPRETED, LEY_WIRE_MOVE_TO_OBJECT,
                                     LEY_WIRE_INTERPRETED, LEY_WIRE_MOVE_TO_OBJECT};
    for (size_t i = 0; i < LEY_COUNT(orders); i++) {
        const ley_wire_movement *order = next_movement(b, brigand);
        assert_int_equal(order->type, orders[i]);
        assert_int_equal(order->options, 0);
    }
    delete_object(b, brigand);
}

static void a_creature_that_loses_its_prey_goes_home(UNUSED void **state)
{
    bot *b = ley_bot_play("Ewa");
    ley_bot_say(b, "@neversaydie");
    ley_position home = ley_beside(b->position, 0, 5, 0);
    uint32_t brigand = create(b, "brigand");
    while (next_position(b, brigand)->teleport_stamp == 0)
        ;
    ley_bot_say(b, "@attackable off");
    while (next_movement(b, brigand)->style != (uint16_t)LEY_STYLE_NON_COMBAT)
        ;
    const ley_msg_position *last = next_position(b, brigand);
    while (ley_bot_unread(b, LEY_MSG_POSITION, brigand))
        last = next_position(b, brigand);
    assert_near(ley_position_distance(last->position, home), 0, 1.5);
    delete_object(b, brigand);
}

static void a_missile_is_created_in_flight_and_then_only_deleted(UNUSED void **state)
{
    bot *b = ley_bot_play("Fin");
    ley_bot_say(b, "@neversaydie");
    uint32_t poacher = create(b, "poacher");
    assert_int_equal(ley_bot_await_object(b, "bow")->physics.parent.guid, poacher);
    ley_bot_report(b, ley_beside(b->position, 0, -8, 0));
    const ley_msg_object *arrow;
    do
        arrow = ley_bot_await_object(b, "arrow");
    while (!(arrow->physics.state & LEY_STATE_MISSILE));
    double shot = b->read_time;
    float speed = ley_demo_class_named(ley_venue.plan, "poacher")->attack.speed;
    assert_near(glms_vec3_norm(arrow->physics.velocity), speed, 0.01);
    ley_bot_await(b, LEY_MSG_OBJECT_DELETE, arrow->guid);
    assert_near(b->read_time - shot,
                ley_position_distance(arrow->physics.position, b->position) / speed, 0.15);
    assert_int_equal(ley_bot_unread(b, LEY_MSG_POSITION, arrow->guid), 0);
    delete_object(b, poacher);
}

static void residents_walk_their_routes_jump_and_talk(UNUSED void **state)
{
    bot *b = ley_bot_play("Gil");
    /* From here both the green and the town are in view. */
    ley_bot_report(b, ley_demo_place_named(ley_venue.plan, "next-block")->position);
    ley_bots_run(150);
    assert_true(ley_bot_unread(b, LEY_MSG_VECTOR, 0) > 0);
    assert_true(ley_bot_unread(b, LEY_MSG_HEAR_SPEECH, 0) > 0);
    for (size_t i = 0; i < ley_venue.plan->resident_count; i++) {
        const ley_demo_resident *resident = &ley_venue.plan->residents[i];
        const ley_msg_object *seen = ley_bot_await_object(b, "human");
        assert_string_equal(ley_bot_text(b, seen->weenie.name), resident->name);
        assert_true(seen->weenie.description & LEY_DESC_PLAYER);
        /* Positions come a second apart, so one lies within half a second's run of each stop. */
        for (size_t stop = 1; stop < resident->stop_count;) {
            assert_true(ley_bot_unread(b, LEY_MSG_POSITION, seen->guid) > 0);
            stop += ley_position_distance(next_position(b, seen->guid)->position,
                                          resident->route[stop].position) < 4.5f;
        }
    }
}

/* The numbers are those that ACE sends. */
static void a_champion_comes_dressed_and_armed(UNUSED void **state)
{
    bot *b = ley_bot_play("Ida");
    ley_bot_say(b, "@create champion");
    const ley_msg_object *champion = ley_bot_await_object(b, "champion");
    assert_int_not_equal(champion->appearance.part_count, 0);
    assert_int_not_equal(champion->appearance.texture_count, 0);
    assert_int_equal(champion->physics.child_count, 2);
    assert_near(ley_bot_await_object(b, "phantomblade")->physics.translucency, 0.5, 0);
    const ley_wire_physics *shield = &ley_bot_await_object(b, "shield")->physics;
    assert_int_equal(shield->parent.guid, champion->guid);
    assert_int_equal(shield->parent.location, 3);
    assert_int_equal(shield->placement, 6);
}

static uint64_t digest_of_a_brawl(void)
{
    bot *b = ley_bot_play("Hob");
    ley_bot_say(b, "@create puffcap 6");
    ley_bots_run(10);
    uint64_t digest = LEY_HASH_START;
    LEY_EACH (mail, &b->mail)
        digest = ley_hash(digest, (*mail)->bytes.data, (*mail)->bytes.size);
    return digest;
}

static void the_same_script_gets_the_same_messages(void **state)
{
    uint64_t first = digest_of_a_brawl();
    ley_bots_end(state);
    ley_bots_begin(state);
    assert_int_equal(digest_of_a_brawl(), first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BOT_TEST(a_door_opens_once_reached_and_shuts_itself),
        BOT_TEST(a_use_that_is_never_reached_is_given_up),
        BOT_TEST(portals_work_by_touch_and_by_use),
        BOT_TEST(a_spawn_can_be_fetched_deleted_and_smitten),
        BOT_TEST(a_champion_comes_dressed_and_armed),
        BOT_TEST(a_creature_chases_and_strikes),
        BOT_TEST(a_creature_falls_by_positions_alone),
        BOT_TEST(a_blocked_creature_stops_and_tries_again),
        BOT_TEST(a_creature_that_loses_its_prey_goes_home),
        BOT_TEST(a_missile_is_created_in_flight_and_then_only_deleted),
        BOT_TEST(residents_walk_their_routes_jump_and_talk),
        BOT_TEST(the_same_script_gets_the_same_messages),
    };
    return cmocka_run_group_tests(tests, ley_venue_build, ley_venue_demolish);
}
