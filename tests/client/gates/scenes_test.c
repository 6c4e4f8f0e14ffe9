/* The checks that single gates make for themselves can fail too: the linker breaks the rule that
 * each is there for. */
#include "program.h"

#include "collision/space.h"

#include <leyline/physics.h>

typedef enum { CAMERA_IGNORES_WALLS, SWEEP_IGNORES_SCALE } fault_kind;

static fault_kind fault;

LEY_WRAP(ley_position, ley_physics_probe, ley_physics *physics, ley_position from, vec3s offset)
{
    if (fault != CAMERA_IGNORES_WALLS)
        return __real_ley_physics_probe(physics, from, offset);
    from.frame.origin = glms_vec3_add(from.frame.origin, offset);
    return from;
}

LEY_WRAP(bool, ley_space_sweep, const ley_space *space, const ley_collider *collider,
         const ley_move *move, ley_outcome *outcome)
{
    ley_collider *mover = (ley_collider *)collider; /* a copy would meet the original's shadow */
    float scale = mover->scale;
    mover->scale = fault == SWEEP_IGNORES_SCALE ? 1 : scale;
    bool moved = __real_ley_space_sweep(space, mover, move, outcome);
    mover->scale = scale;
    return moved;
}

static void expect_failure(fault_kind broken, const char *gate, const char *message)
{
    fault = broken;
    ley_run run = LEY_RUN("gate", gate, "--size", "160x90", "--out", ley_scratch_path("out"));
    assert_contains(run.err, message);
    assert_int_equal(run.status, 1);
}

static void doorway_sees_a_camera_in_a_wall(UNUSED void **state)
{
    expect_failure(CAMERA_IGNORES_WALLS, "doorway", "the camera");
}

static void crowd_sees_a_wrong_radius(UNUSED void **state)
{
    expect_failure(SWEEP_IGNORES_SCALE, "crowd", "bodies_least_gap is -0.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doorway_sees_a_camera_in_a_wall),
        cmocka_unit_test(crowd_sees_a_wrong_radius),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
