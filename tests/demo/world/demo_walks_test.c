/* A body walks the demo world under the real physics: the ways that the plan promises are open, and
 * what should stop it does. */
#include "support.h"

#include <leyline/demo_world.h>
#include <leyline/entity.h>

enum { WALKER = 0x50000001, OBJECT = 0x70000001 };

static ley_arena arena;
static ley_assets *assets;
static const ley_demo_plan *plan;
static ley_ground *grounds[10];
static ley_physics *physics;
static double now;

static ley_position place(const char *name)
{
    const ley_demo_place *found = ley_demo_place_named(plan, name);
    assert_non_null(found);
    return found->position;
}

static int make_world(UNUSED void **state)
{
    const char *folder = ley_scratch_path("world");
    assert_true(ley_demo_world_write(folder, LEY_DEMO_SEED, NULL));
    assets = ley_assets_open(folder, NULL);
    plan = ley_demo_plan_make(LEY_DEMO_SEED, &arena);
    for (int i = 0; i < 9; i++) {
        uint32_t block = 0;
        ley_block_beside(plan->start.cell, i % 3 - 1, i / 3 - 1, &block);
        grounds[i] = ley_ground_build(assets, block);
    }
    grounds[9] = ley_ground_build(assets, ley_block_of(place("dungeon").cell));
    return 0;
}

static int free_world(UNUSED void **state)
{
    for (size_t i = 0; i < LEY_COUNT(grounds); i++)
        ley_ground_free(grounds[i]);
    ley_assets_close(assets);
    ley_arena_free(&arena);
    return 0;
}

static void wait_for(double seconds)
{
    for (long ticks = lround(seconds / LEY_TICK); ticks > 0; ticks--)
        ley_physics_step(physics, now += LEY_TICK);
}

static ley_body_report report_of(uint32_t guid)
{
    ley_body_report report;
    assert_true(ley_body_inspect(physics, guid, &report));
    return report;
}

static void create(uint32_t guid, const ley_demo_class *class, ley_position position)
{
    ley_body_desc desc = ley_body_defaults();
    desc.guid = guid;
    desc.setup = class->setup;
    desc.motion_table = class->motion_table;
    desc.state = class->state;
    desc.scale = class->scale;
    desc.traits = class->kind == LEY_DEMO_CREATURE ? LEY_TRAIT_CREATURE : 0;
    desc.position = position;
    assert_int_equal(ley_update_create(physics, &desc), LEY_UPDATE_TAKEN);
}

static int make_walker(UNUSED void **state)
{
    physics = ley_physics_create(&(ley_physics_desc){.assets = assets, .authority = true});
    for (size_t i = 0; i < LEY_COUNT(grounds); i++)
        ley_physics_add_ground(physics, grounds[i]);
    ley_physics_step(physics, now = 0);
    create(WALKER, ley_demo_class_by_id(plan, LEY_DEMO_HUMAN), plan->start);
    ley_body_set_fitness(physics, WALKER, (ley_fitness){100, 95, 100, .stamina = 100});
    return 0;
}

static int free_walker(UNUSED void **state)
{
    ley_physics_destroy(physics);
    return 0;
}

static void put_at(ley_position position)
{
    assert_true(ley_body_place(physics, WALKER, position));
    wait_for(0.3);
}

static void hold_forward(bool run, double seconds)
{
    ley_body_steer(physics, WALKER, (ley_steering){run, .forward = LEY_MOTION_WALK_FORWARD});
    wait_for(seconds);
}

/* Straight there, without sidling round anything for long. */
static bool walks_to(ley_position goal)
{
    const float speed = 2.6f, close_enough = 0.15f;
    float distance = ley_position_distance(report_of(WALKER).body, goal);
    for (double deadline = now + 0.5 + 1.1 * distance / speed; now < deadline;) {
        vec3s way = ley_position_offset(report_of(WALKER).body, goal);
        if (glms_vec3_norm(way) < close_enough)
            return true;
        ley_body_face(physics, WALKER, ley_heading_toward(way));
        hold_forward(false, LEY_TICK);
    }
    return false;
}

static void assert_way_open(const char *const *names, size_t count)
{
    put_at(place(names[0]));
    for (size_t step = 1; step < 2 * count - 1; step++) {
        const char *next = names[step < count ? step : 2 * count - 2 - step];
        if (!walks_to(place(next)))
            fail_msg("stopped %.2f m short of %s",
                     ley_position_distance(report_of(WALKER).body, place(next)), next);
        assert_int_equal(report_of(WALKER).body.cell, place(next).cell);
    }
}
#define ASSERT_THERE_AND_BACK(...)                                                                 \
    assert_way_open((const char *[]){__VA_ARGS__}, LEY_COUNT(((const char *[]){__VA_ARGS__})))

static void every_place_can_be_stood_on(UNUSED void **state)
{
    for (const ley_demo_place *p = plan->places; p < plan->places + plan->place_count; p++) {
        put_at(p->position);
        ley_body_report walker = report_of(WALKER);
        if (!walker.on_walkable || ley_position_distance(walker.body, p->position) > 0.05f)
            fail_msg("%s is no place to stand", p->name);
    }
}

static void every_instance_fits_where_it_is(UNUSED void **state)
{
    for (const ley_demo_instance *it = plan->instances; it < plan->instances + plan->instance_count;
         it++) {
        create(it->guid, ley_demo_class_by_id(plan, it->class_id), it->position);
        wait_for(0.3);
        assert_int_equal(report_of(it->guid).body.cell, it->position.cell);
        assert_near(ley_position_distance(report_of(it->guid).body, it->position), 0, 0.02);
    }
}

static void the_ways_outdoors_are_open(UNUSED void **state)
{
    ASSERT_THERE_AND_BACK("start", "block-edge", "next-block");
    ASSERT_THERE_AND_BACK("hill-foot", "hilltop");
    ASSERT_THERE_AND_BACK("ramp-foot", "ledge");
    ASSERT_THERE_AND_BACK("start", "portal-return", "portal");
}

static void the_ways_indoors_are_open(UNUSED void **state)
{
    ASSERT_THERE_AND_BACK("house-door", "house-hall", "stairs-door", "stairs-foot", "stairs-top",
                          "house-upstairs");
    ASSERT_THERE_AND_BACK("dungeon-exit", "dungeon", "dungeon-slope", "dungeon-hall",
                          "dungeon-altar", "dungeon-aisle", "dungeon-passage", "dungeon-grotto");
}

static void the_ways_through_town_are_open(UNUSED void **state)
{
    ASSERT_THERE_AND_BACK("next-block", "town-road", "town", "town-square", "town-inn-door",
                          "town-inn", "cellar-door", "cellar-stairs-top", "cellar-stairs-foot",
                          "cellar");
    ASSERT_THERE_AND_BACK("town-house", "town-house-door", "town-market", "town-cottage-door",
                          "town-cottage");
    ASSERT_THERE_AND_BACK("town", "town-shore", "town-harbour");
}

static void residents_can_walk_their_routes(UNUSED void **state)
{
    for (const ley_demo_resident *r = plan->residents; r < plan->residents + plan->resident_count;
         r++) {
        put_at(r->route[0].position);
        for (size_t i = 1; i <= r->stop_count; i++)
            assert_true(walks_to(r->route[i % r->stop_count].position));
    }
}

static void the_door_stops_a_body_only_while_shut(UNUSED void **state)
{
    const ley_demo_class *door = ley_demo_class_named(plan, "door");
    for (size_t i = 0; i < plan->instance_count; i++)
        if (plan->instances[i].class_id == door->id)
            create(OBJECT, door, plan->instances[i].position);
    const uint32_t motions[] = {LEY_MOTION_OFF, LEY_MOTION_ON, LEY_MOTION_OFF};
    for (size_t i = 0; i < LEY_COUNT(motions); i++) {
        ley_body_steer(physics, WALKER, (ley_steering){0});
        put_at(place("house-door"));
        ley_body_order(physics, OBJECT, &(ley_order){.gait.forward = {motions[i], 1}});
        wait_for(1);
        assert_int_equal(walks_to(place("house-hall")), motions[i] == LEY_MOTION_ON);
    }
}

static void both_edges_hold_a_runner_until_it_jumps(UNUSED void **state)
{
    const ley_position edges[] = {place("ledge"), place("steep-edge")};
    for (size_t i = 0; i < LEY_COUNT(edges); i++) {
        float top = edges[i].frame.origin.z;
        put_at(edges[i]);
        hold_forward(true, 1.5);
        assert_near(report_of(WALKER).body.frame.origin.z, top, 0.02);
        vec3s launch;
        assert_int_equal(ley_body_jump(physics, WALKER, 0.1f, &launch), LEY_JUMP_ALLOWED);
        ley_body_steer(physics, WALKER, (ley_steering){0});
        wait_for(2);
        assert_near(report_of(WALKER).body.frame.origin.z, top - 3, 0.02);
    }
}

static void a_runner_lands_without_a_burst_of_speed(UNUSED void **state)
{
    put_at(place("block-edge"));
    hold_forward(true, 1);
    float running = glms_vec3_norm(report_of(WALKER).measured_velocity);
    vec3s launch;
    assert_int_equal(ley_body_jump(physics, WALKER, 1, &launch), LEY_JUMP_ALLOWED);
    for (double end = now + 2.5; now < end;) {
        wait_for(LEY_TICK);
        float speed = -report_of(WALKER).measured_velocity.y;
        assert_true(speed < 1.4f * running);
    }
    assert_true(report_of(WALKER).on_walkable);
}

static void the_cliff_is_too_steep_to_stand_on(UNUSED void **state)
{
    ley_position face = place("cliff-top");
    face.frame.origin.y -= 12;
    put_at(face);
    wait_for(8);
    assert_true(report_of(WALKER).body.frame.origin.z < face.frame.origin.z - 24);
}

static void creatures_of_three_sizes_run(UNUSED void **state)
{
    const char *const names[] = {"puffcap", "brigand", "boulderkin"};
    float smaller = 0;
    ley_body_remove(physics, WALKER);
    for (size_t i = 0; i < LEY_COUNT(names); i++) {
        const ley_demo_class *class = ley_demo_class_named(plan, names[i]);
        create(WALKER, class, plan->start);
        ley_body_set_fitness(physics, WALKER,
                             (ley_fitness){class->run_skill, .strength = 10, .stamina = 100});
        hold_forward(true, 3);
        ley_body_report runner = report_of(WALKER);
        assert_in_range(ley_position_distance(runner.body, plan->start), 9, 20);
        assert_true(runner.height > 1.9f * smaller);
        smaller = runner.height;
        ley_body_remove(physics, WALKER);
    }
}

int main(void)
{
#define WITH_WALKER(test) cmocka_unit_test_setup_teardown(test, make_walker, free_walker)
    const struct CMUnitTest tests[] = {
        WITH_WALKER(every_place_can_be_stood_on),
        WITH_WALKER(every_instance_fits_where_it_is),
        WITH_WALKER(the_ways_outdoors_are_open),
        WITH_WALKER(the_ways_indoors_are_open),
        WITH_WALKER(the_ways_through_town_are_open),
        WITH_WALKER(residents_can_walk_their_routes),
        WITH_WALKER(the_door_stops_a_body_only_while_shut),
        WITH_WALKER(both_edges_hold_a_runner_until_it_jumps),
        WITH_WALKER(a_runner_lands_without_a_burst_of_speed),
        WITH_WALKER(the_cliff_is_too_steep_to_stand_on),
        WITH_WALKER(creatures_of_three_sizes_run),
    };
    return cmocka_run_group_tests(tests, make_world, free_world);
}
