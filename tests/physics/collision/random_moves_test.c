/* A million random moves on the demo world, each judged by brute force. */
#include "judge.h"
#include "wander.h"

#include <support.h>

enum { MOVES = 1000000, SEED = 1 };

static const ley_demo_plan *plan;
static island world;
static wanderer wandering;
static judge judging;

static void no_body_ends_where_it_cannot_be(void **state UNUSED)
{
    int hits = 0, indoors = 0;
    for (int moves = 0; moves < MOVES;) {
        trial t = wandering.next;
        ley_outcome outcome;
        if (!ley_wander(&wandering, &world, &outcome))
            continue;
        const char *fault = ley_judge_fault(&judging, t.who, outcome.position);
        vec3s end = outcome.position.frame.origin;
        if (fault)
            fail_msg("Move %d ends in %08X at (%f, %f, %f), and %s.", moves, outcome.position.cell,
                     end.x, end.y, end.z, fault);
        moves += t.kind == TRIAL_SWEEP;
        hits += outcome.has_normal;
        indoors += ley_cell_is_indoors(outcome.position.cell);
    }
    /* Moves that met nothing would prove nothing. */
    assert_in_range(hits, MOVES / 10, MOVES);
    assert_in_range(indoors, MOVES / 10, MOVES);
}

static void the_judge_sees_faults(void **state UNUSED)
{
    const ley_demo_class *human = ley_demo_class_by_id(plan, LEY_DEMO_HUMAN);
    figure who = {.setup = human->setup, .scale = 1};
    ley_position at = plan->start;
    at.frame.origin.z -= 0.1f;
    assert_contains(ley_judge_fault(&judging, who, at), "under the ground");
    at.frame.origin.x += LEY_CELL_SIZE;
    assert_contains(ley_judge_fault(&judging, who, at), "outside its land cell");

    /* The crowd includes doors, which are meshes, and creatures, which are round. */
    LEY_EACH (someone, &world.crowd) {
        at = (*someone)->collider.shadow;
        at.frame.origin.z += 0.05f;
        if (ley_collider_is_solid(&(*someone)->collider))
            assert_non_null(ley_judge_fault(&judging, who, at));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_judge_sees_faults),
        cmocka_unit_test(no_body_ends_where_it_cannot_be),
    };
    const char *folder = ley_scratch_path("world");
    assert_true(ley_demo_world_write(folder, LEY_DEMO_SEED, NULL));
    ley_island_open(&world, folder);
    plan = ley_demo_plan_make(LEY_DEMO_SEED, &world.arena);
    ley_wander_begin(&wandering, &world, plan, SEED);
    ley_judge_open(&judging, &world);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    ley_judge_close(&judging);
    ley_wander_end(&wandering);
    ley_island_close(&world);
    return failures;
}
