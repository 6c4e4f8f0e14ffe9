/* The one remote path over time, fed five positions a second as ACE feeds it. Every scenario runs
 * for a player and for a creature. */
#include "surface.h"

#define TICKS_PER_UPDATE 6
#define LONGEST_STEP 0.30f /* metres: any more in one tick is seen as a pop */

static float moved_in_a_tick(stage *s)
{
    ley_position before = ley_surface_of(s).body;
    ley_stage_run(s, 1);
    return ley_position_distance(before, ley_surface_of(s).body);
}

/* Runs the subject along `path` at 4 m/s, and calls `check` after every tick. */
static void run_along(stage *s, ley_position (*path)(float metres), float length,
                      void (*check)(stage *s))
{
    ley_spawn(s, ley_walker(s, s->guid, path(0)));
    SEND(s, ley_grounded(s, s->guid, path(0)));
    SEND(s, ley_moving(s, s->guid, ley_going(LEY_MOTION_RUN_FORWARD, 1)));
    surface start = ley_surface_of(s);
    uint32_t snaps = ley_stage_body(s, s->guid).snaps, updates = 0;
    for (int tick = 1; tick <= (int)(length / 4 * 30); tick++) {
        assert_true(moved_in_a_tick(s) < LONGEST_STEP);
        assert_all_together(s);
        check(s);
        if (tick % TICKS_PER_UPDATE == 0) {
            SEND(s, ley_grounded(s, s->guid, path(4 * (float)tick / 30)));
            assert_all_together(s);
            updates++;
        }
    }
    SEND(s, ley_moving(s, s->guid, ley_going(LEY_MOTION_READY, 1)));
    ley_stage_run(s, 30);
    ley_body_report end = ley_stage_body(s, s->guid);
    assert_at(end.body, path(length), 0.1f);
    assert_int_equal(end.body.cell, path(length).cell);
    assert_int_equal(end.snaps, snaps);
    assert_int_equal(end.landings, 0);
    assert_int_equal(end.leash_armings, start.leash_armings + updates);
    assert_int_equal(end.playing.command, LEY_MOTION_READY);
    assert_all_together(s);
}

/* ---- Chases ---- */

static ley_position eastward(float metres)
{
    return ley_facing(ley_spot(186 + metres, 60), 90);
}

static ley_position indoors_ward(float metres)
{
    ley_position position = ley_spot(108, ROOM_DOORWAY_Y - 8 + metres);
    position.cell = metres > 8 ? ROOM : position.cell;
    return position;
}

/* Four frames to a tick: each draws it, in the body's cell, a short way on from the last. */
static void check_drawn_on_every_frame(stage *s)
{
    ley_position body = ley_surface_of(s).body, last = body;
    for (int frame = 3; frame >= 0; frame--) {
        ley_entity entity;
        double now = ley_stage_now(s) + frame * LEY_TICK / 4;
        assert_true(ley_entity_get(s->physics, s->guid, now, &entity));
        assert_int_equal(entity.position.cell, body.cell);
        assert_true(ley_position_distance(last, entity.position) < LONGEST_STEP / 4);
        last = entity.position;
    }
    float inside = body.frame.origin.y - ROOM_DOORWAY_Y;
    if (body.frame.origin.x == 108 && fabsf(inside) > 0.001f)
        assert_int_equal(body.cell == ROOM, inside > 0);
}

static void chase_across_a_landblock_edge(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_spot(200, 70));
    run_along(s, eastward, 12, check_drawn_on_every_frame);
    assert_int_equal(ley_block_of(ley_stage_body(s, s->guid).bucket), EAST);
}

static void chase_through_a_doorway(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_spot(100, 20));
    run_along(s, indoors_ward, 12, check_drawn_on_every_frame);
    assert_int_equal(ley_stage_body(s, s->guid).bucket, ROOM);
}

/* ---- Hills ---- */

static ley_position over_the_ridge(float metres)
{
    return ley_spot(60, RIDGE_FOOT - 4 + metres * 0.8f);
}

static void check_on_the_slope(stage *s)
{
    ley_body_report is = ley_stage_body(s, s->guid);
    assert_true(is.on_walkable);
    assert_at(is.body, ley_spot(60, is.body.frame.origin.y), 0.01f);
}

static void height_follows_a_hill(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_spot(70, 110));
    run_along(s, over_the_ridge, 72, check_on_the_slope);
}

static ley_position a_little_above_the_ridge(float metres)
{
    return ley_raised(over_the_ridge(metres), 0.08f);
}

static void a_server_that_is_off_in_height_causes_no_stalls(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_spot(70, 110));
    run_along(s, a_little_above_the_ridge, 72, check_on_the_slope);
}

static void a_resting_body_does_not_drift(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_spot(50, 60));
    ley_position there = ley_facing(ley_spot(60, 60), 33);
    ley_spawn(s, ley_walker(s, s->guid, there));
    for (int update = 0; update < 100; update++) {
        SEND(s, ley_grounded(s, s->guid, there));
        ley_stage_run(s, TICKS_PER_UPDATE);
        assert_at(ley_surface_of(s).body, there, 0);
    }
    assert_surface(s, ((surface){there, false, 0, 100, there.cell, there,
                                 ley_stage_now(s) - TICKS_PER_UPDATE * LEY_TICK, true,
                                 GLMS_VEC3_ZERO, LEY_MOTION_READY}));
}

/* ---- Crowds ---- */

enum { MOST_IN_A_CROWD = 6 };

/* The least room between two walkers' spheres; negative if they overlap. */
static float gap_between(const ley_body_report *a, const ley_body_report *b)
{
    static const float heights[] = {0.475f / WALKER_RADIUS, 1.35f / WALKER_RADIUS};
    float gap = INFINITY;
    for (int i = 0; i < 4; i++) {
        float apart = ley_position_distance(ley_raised(a->body, heights[i / 2] * a->radius),
                                            ley_raised(b->body, heights[i % 2] * b->radius));
        gap = fminf(gap, apart - a->radius - b->radius);
    }
    return gap;
}

/* The server, which sees no collisions, walks them all from a ring to its centre. */
static ley_position converging(size_t member, size_t count, int tick)
{
    float angle = 2 * GLM_PIf * (float)member / (float)count;
    float distance = fmaxf(10 - 4 * (float)tick / 30, 0);
    return ley_facing(ley_spot(60 - distance * sinf(angle), 60 - distance * cosf(angle)),
                      glm_deg(angle));
}

static void converge(stage *s, const float *scales, size_t count)
{
    ley_spawn_me(s, ley_spot(40, 60));
    ley_body_report crowd[MOST_IN_A_CROWD];
    for (uint32_t i = 0; i < count; i++) {
        ley_message create = ley_walker(s, s->guid + i, converging(i, count, 0));
        create.object.physics.scale = scales[i];
        create.object.weenie.description |= is_player(s->guid) ? LEY_DESC_PLAYER_KILLER : 0;
        ley_spawn(s, create);
        crowd[i] = ley_stage_body(s, s->guid + i);
    }
    for (int tick = 0; tick < 600; tick++) {
        for (uint32_t i = 0; i < count && tick % TICKS_PER_UPDATE == 0; i++)
            SEND(s, ley_grounded(s, s->guid + i, converging(i, count, tick)));
        ley_stage_run(s, 1);
        assert_all_together(s);
        for (uint32_t i = 0; i < count; i++) {
            ley_position before = crowd[i].body;
            crowd[i] = ley_stage_body(s, s->guid + i);
            assert_near(ley_position_distance(before, crowd[i].body), 0, LONGEST_STEP);
            for (size_t k = 0; k < i; k++)
                assert_near(fminf(gap_between(&crowd[i], &crowd[k]), 0), 0, 0.005);
        }
    }
    /* Each stands against a neighbour: none was kept off by a radius that is not its own. */
    for (size_t i = 0; i < count; i++) {
        float nearest = INFINITY;
        for (size_t k = 0; k < count; k++)
            nearest = k == i ? nearest : fminf(nearest, gap_between(&crowd[i], &crowd[k]));
        assert_near(crowd[i].radius, WALKER_RADIUS * scales[i], 1e-6);
        assert_near(nearest, 0, LONGEST_STEP);
    }
}

static void two_converge(void **state)
{
    converge(*state, (float[]){1, 1}, 2);
}

static void a_mixed_crowd_converges(void **state)
{
    converge(*state, (float[]){0.6f, 1, 2, 0.6f, 1.5f, 1}, MOST_IN_A_CROWD);
}

/* ---- Ledges ---- */

static void a_teleport_into_a_neighbour_throws_nobody_aside(void **state)
{
    stage *s = *state;
    ley_spawn_me(s, ley_spot(50, 60));
    ley_spawn(s, ley_walker(s, 0x80000099, ley_spot(60, 60)));
    ley_spawn(s, ley_walker(s, s->guid, ley_spot(61, 60)));
    SEND(s, ley_teleported(s, s->guid, ley_spot(60.9f, 60)));
    assert_at(ley_surface_of(s).body, ley_spot(61, 60), 0.05f);

    SEND(s, ley_teleported(s, s->guid, ley_spot(70, 60)));
    SEND(s, ley_teleported(s, s->guid, ley_spot(60.9f, 60)));
    assert_at(ley_surface_of(s).body, ley_spot(60.9f, 60), 2);
    assert_near((float)ley_stage_body(s, s->guid).snapped, 18, 2);
}

static ley_position off_the_ledge(float metres, float height)
{
    return ley_raised(ley_spot(LEDGE_EDGE + metres, 30), height);
}

static void stand_on_the_ledge(stage *s, uint32_t state)
{
    ley_spawn_me(s, ley_spot(50, 40));
    ley_message create = ley_walker(s, s->guid, off_the_ledge(-0.3f, LEDGE_HEIGHT));
    create.object.physics.state = state;
    ley_spawn(s, create);
    SEND(s, ley_grounded(s, s->guid, create.object.physics.position));
    assert_true(ley_stage_body(s, s->guid).on_walkable);
}

static void fall_by_positions(stage *s, float metres)
{
    for (int i = 1; i <= 4; i++) {
        float t = (float)i / 5;
        ley_stage_run(s, TICKS_PER_UPDATE);
        SEND(s, ley_airborne(s, s->guid, off_the_ledge(metres * t, LEDGE_HEIGHT * (1 - t * t))));
        assert_all_together(s);
    }
    ley_stage_run(s, TICKS_PER_UPDATE);
    SEND(s, ley_grounded(s, s->guid, off_the_ledge(metres, 0)));
}

static void assert_ends_below(stage *s, float metres, uint32_t leash_armings)
{
    for (int tick = 0; tick < 90; tick++) {
        ley_stage_run(s, 1);
        assert_all_together(s);
    }
    surface end = ley_surface_of(s);
    assert_at(end.body, off_the_ledge(metres, 0), 0.05f);
    assert_true(end.queue_depth == 0 && end.leash_armings == leash_armings && !end.has_pace);
    assert_int_equal(end.playing, LEY_MOTION_READY);
    assert_true(ley_stage_body(s, s->guid).on_walkable);
}

static void leaves_a_ledge_with_a_vector(void **state)
{
    stage *s = *state;
    stand_on_the_ledge(s, WALKER_STATE);
    SEND(s, ley_thrown(s, s->guid, LEY_VEC3(2.3f, 0, 1.9f)));
    fall_by_positions(s, 2);
    ley_stage_run(s, 30); /* it skids on landing, for the server as for us */
    SEND(s, ley_grounded(s, s->guid, off_the_ledge(2.5f, 0)));
    assert_ends_below(s, 2.5f, 3);
    assert_int_equal(ley_stage_body(s, s->guid).landings, 1);
}

static void a_skid_is_not_held_back_by_its_landing(void **state)
{
    stage *s = *state;
    stand_on_the_ledge(s, WALKER_STATE);
    SEND(s, ley_thrown(s, s->guid, LEY_VEC3(7, 0, 2)));
    while (ley_stage_body(s, s->guid).landings == 0 && s->ticks < 90)
        ley_stage_run(s, 1);
    ley_position landing = ley_stage_body(s, s->guid).body;
    ley_stage_run(s, 3);
    SEND(s, ley_grounded(s, s->guid, landing));
    for (int tick = 0; tick < 15; tick++) {
        ley_stage_run(s, 1);
        assert_true(ley_stage_body(s, s->guid).measured_velocity.x > 0.5f);
    }
    assert_near(ley_stage_body(s, s->guid).snapped, 0, 0.01f);
}

static void leaves_a_ledge_by_positions_alone(void **state)
{
    stage *s = *state;
    for (int metres = 1; metres <= 4; metres++) {
        ley_stage_reset(s, (ley_physics_desc){0});
        stand_on_the_ledge(s, WALKER_STATE);
        fall_by_positions(s, (float)metres);
        assert_ends_below(s, (float)metres, 2);
        ley_stage_reset(s, (ley_physics_desc){0});
        stand_on_the_ledge(s, WALKER_STATE & ~(uint32_t)LEY_STATE_EDGE_SLIDE);
        fall_by_positions(s, (float)metres);
        assert_ends_below(s, (float)metres, 2);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FOR_BOTH(chase_across_a_landblock_edge),
        FOR_BOTH(chase_through_a_doorway),
        FOR_BOTH(height_follows_a_hill),
        FOR_BOTH(a_server_that_is_off_in_height_causes_no_stalls),
        FOR_BOTH(a_resting_body_does_not_drift),
        FOR_BOTH(two_converge),
        FOR_BOTH(a_mixed_crowd_converges),
        FOR_BOTH(a_teleport_into_a_neighbour_throws_nobody_aside),
        FOR_BOTH(leaves_a_ledge_with_a_vector),
        FOR_BOTH(a_skid_is_not_held_back_by_its_landing),
        FOR_BOTH(leaves_a_ledge_by_positions_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
