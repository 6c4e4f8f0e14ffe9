/* What must hold whatever bodies do: seeded random keys and jumps, and seeded random packets. */
#include <leyline/random.h>

#include "allocations.h"
#include "stage.h"

enum {
    WANDERERS = 6,
    TICKS_PER_CHOICE = 6, /* a frame at 5 a second, so that every rate can press the same keys */
    CHOICES = 25,
};

#define FIRST_GUID 0x80000010u
#define TOP_SPEED 40.0f /* m/s: more than any run, landing skid and fall together */

static uint32_t pick(ley_random *random, uint32_t count)
{
    return ley_random_u32(random) % count;
}

/* At or on the ledge, the room, the ridge or the landblock's edge. */
static ley_position somewhere(ley_random *random)
{
    static const float places[][3] = {
        {38, 30, LEDGE_HEIGHT}, {44, 30, 0}, {108, 28, 0}, {100, 140, 0}, {190, 100, 0}};
    const float *place = places[pick(random, LEY_COUNT(places))];
    float x = place[0] + ley_random_between(random, -2, 2);
    float y = place[1] + ley_random_between(random, -2, 2);
    return ley_facing(ley_raised(ley_spot(x, y), place[2]), ley_random_between(random, 0, 360));
}

static void add_wanderers(stage *s, ley_random *random)
{
    for (uint32_t i = 0; i < WANDERERS; i++) {
        ley_message create = ley_walker(s, FIRST_GUID + i, somewhere(random));
        create.object.physics.scale = ley_random_between(random, 0.5f, 1.5f);
        create.object.physics.state ^= i % 2 ? LEY_STATE_EDGE_SLIDE : 0;
        SEND(s, create);
        ley_body_set_fitness(s->physics, FIRST_GUID + i,
                             (ley_fitness){50 * i, 100 * i, 100, 0, 1, 0});
    }
}

static void press_keys(stage *s, ley_random *random, uint32_t guid)
{
    static const uint32_t forward[] = {0, LEY_MOTION_WALK_FORWARD, LEY_MOTION_WALK_FORWARD,
                                       LEY_MOTION_WALK_BACKWARDS},
                          sidestep[] = {0, 0, LEY_MOTION_SIDESTEP_LEFT, LEY_MOTION_SIDESTEP_RIGHT},
                          turn[] = {0, 0, LEY_MOTION_TURN_LEFT, LEY_MOTION_TURN_RIGHT};
    uint32_t bits = ley_random_u32(random);
    ley_body_steer(s->physics, guid,
                   (ley_steering){bits & 3, 0, forward[bits >> 2 & 3], sidestep[bits >> 4 & 3],
                                  turn[bits >> 6 & 3]});
    vec3s launch;
    if (pick(random, 8) == 0)
        ley_body_jump(s->physics, guid, ley_random_between(random, 0, 1), &launch);
}

static void assert_sane(const stage *s, uint32_t guid)
{
    ley_body_report is = ley_stage_body(s, guid);
    assert_true(ley_position_is_valid(is.body) && isfinite(glms_vec3_norm(is.velocity)));
    assert_int_equal(is.bucket, is.body.cell);
    assert_at(is.published, is.body, 0);
    if (is.waiting)
        return;
    assert_at(is.shadow, is.body, 0);
    float height;
    assert_true(ley_physics_clearance(s->physics, is.body, 100, &height));
    assert_near(fminf(height, 0), 0, 0.01);

    vec3s at = is.body.frame.origin;
    if (is.body.cell == ROOM) {
        assert_near(at.x, 108, 4.001);
        assert_near(at.y, ROOM_DOORWAY_Y + 4, 4.001);
    } else {
        uint32_t column = ((is.body.cell & 0xFF) - 1) / 8, row = ((is.body.cell & 0xFF) - 1) % 8;
        assert_near(at.x, 24 * column + 12, 12.001);
        assert_near(at.y, 24 * row + 12, 12.001);
    }
}

/* Each frame shows every body a fitting distance on from the frame before. */
static void watch_frame(stage *s, double now, double frame_time, ley_position *shown)
{
    ley_physics_step(s->physics, now);
    for (uint32_t i = 0; i < WANDERERS; i++) {
        ley_entity entity;
        assert_true(ley_entity_get(s->physics, FIRST_GUID + i, now, &entity));
        if (shown[i].cell)
            assert_near(ley_position_distance(shown[i], entity.position), 0,
                        TOP_SPEED * frame_time);
        shown[i] = entity.position;
    }
}

/* Returns the final state's digest. */
static uint64_t wander(stage *s, uint64_t seed, int frames_per_second)
{
    ley_stage_reset(s, (ley_physics_desc){0});
    ley_random random = {seed};
    add_wanderers(s, &random);
    ley_position shown[WANDERERS] = {0};
    int frame = 1;
    for (int choice = 1; choice <= CHOICES; choice++) {
        for (uint32_t i = 0; i < WANDERERS; i++)
            press_keys(s, &random, FIRST_GUID + i);
        int tick = choice * TICKS_PER_CHOICE;
        for (; frame * 30 <= tick * frames_per_second; frame++)
            watch_frame(s, (double)frame / frames_per_second, 1.0 / frames_per_second, shown);
        ley_physics_step(s->physics, tick * LEY_TICK);
        for (uint32_t i = 0; i < WANDERERS; i++)
            assert_sane(s, FIRST_GUID + i);
    }
    return ley_physics_hash(s->physics);
}

static void every_frame_rate_gives_the_same_sane_result(void **state)
{
    enum { RATES_PER_SEED = 4 };
    uint64_t last = 0;
    for (int rate = 5; rate <= 240; rate += RATES_PER_SEED) {
        uint64_t expected = wander(*state, (uint64_t)rate, 30);
        assert_true(expected != last);
        for (int i = 0; i < RATES_PER_SEED; i++)
            assert_true(wander(*state, (uint64_t)rate, rate + i) == expected);
        last = expected;
    }
}

static ley_message random_packet(stage *s, ley_random *random, uint32_t guid)
{
    ley_position near = ley_stage_body(s, guid).body;
    near.frame.origin.x += ley_random_between(random, -2, 2);
    uint32_t other = FIRST_GUID + pick(random, WANDERERS);
    static const uint32_t motions[] = {LEY_MOTION_READY, LEY_MOTION_RUN_FORWARD, WAVE, CROUCH};
    switch (pick(random, 10)) {
    case 0:
        return ley_teleported(s, guid, somewhere(random));
    case 1:
        return ley_airborne(s, guid, somewhere(random));
    case 2:
        return ley_thrown(s, guid, LEY_VEC3(1, 2, ley_random_between(random, 0, 8)));
    case 3:
        return ley_moving(s, guid, ley_going(motions[pick(random, LEY_COUNT(motions))], 1.5f));
    case 4:
        return ley_moving(s, guid, ley_chasing(other, near));
    case 5:
        return ley_moving(s, guid, ley_sticking(other));
    case 6:
        return ley_in_state(s, guid, WALKER_STATE | (pick(random, 2) ? LEY_STATE_ETHEREAL : 0));
    default:
        return ley_grounded(s, guid, near);
    }
}

static void packets_and_steps_allocate_nothing(void **state)
{
    stage *s = *state;
    ley_random random = {1};
    ley_spawn_me(s, ley_spot(100, 60));
    add_wanderers(s, &random);
    ley_arena_alloc(&s->arena, 1, 1024); /* the puppet server's own needs */
    assert_true(ley_allocations > 0);

    ley_allocations = 0;
    for (int tick = 0; tick < 10000; tick++) {
        SEND(s, random_packet(s, &random, FIRST_GUID + pick(&random, WANDERERS)));
        ley_stage_run(s, 1);
    }
    SEND(s, ((ley_message){LEY_MSG_OBJECT_DELETE, .object_delete = {FIRST_GUID, 0}}));
    assert_int_equal(ley_allocations, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGE_TEST(every_frame_rate_gives_the_same_sane_result),
        STAGE_TEST(packets_and_steps_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
