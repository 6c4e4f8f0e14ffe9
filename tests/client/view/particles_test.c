/* Emitters are on something at (110, 100, 0) that faces east, so its own (x, y, z) is the world's
 * (y, -x, z). */
#include "theatre.h"

#include <float.h>

#define PARENT LEY_VEC3(110, 100, 0)

/* Returns in the frame in which SCRIPT's first hooks fire. */
static void stage_script(theatre *t)
{
    add_model(t, (ley_setup){MODEL, .default_script = SCRIPT});
    open_theatre(t, false);
    feed(t, creation(THING, MODEL, spot(PARENT.x, PARENT.y, 90)));
    run(t, 2);
}

static void stage(theatre *t, ley_particle_emitter emitter)
{
    add(t, &emitter);
    add_script(t, SCRIPT, {0, emitter_hook(EMITTER, -1, 0)});
    stage_script(t);
}

static ley_particle_emitter burst(int32_t count)
{
    ley_particle_emitter emitter = one_spark(EMITTER);
    emitter.max_particles = emitter.initial_particles = emitter.total_particles = count;
    return emitter;
}

static ley_particle_emitter stream(uint32_t type, double interval, double lifespan)
{
    ley_particle_emitter emitter = burst(0);
    emitter.emitter_type = type;
    emitter.birth_interval = interval;
    emitter.lifespan = lifespan;
    emitter.max_particles = 100;
    return emitter;
}

static vec3s offset_of(const theatre *t, size_t particle)
{
    assert_true(particle < t->scene->particle_count);
    return glms_vec3_sub(t->scene->particles[particle].position.frame.origin, PARENT);
}

static void oddity_36_every_particle_type_goes_its_own_way(void **state)
{
    /* At 2 s, with A = (1, 2, 3), B = (0.5, 0.25, -1) and C = (pi/4, 0, 0). Turned, At is
     * (4, -2, 6) and Bt^2/2 is (0.5, -1, -2). */
    static const struct {
        vec3s offset, up; /* `up` is where its own z points */
    } expected[] = {
        [1] = {{{0, 0, 0}}, {{0, 0, 1}}},
        [2] = {{{4, -2, 6}}, {{0, 0, 1}}},
        [3] = {{{5, -1.5f, 4}}, {{0, 0, 1}}},
        [4] = {{{5, -1.5f, 4}}, {{0, -1, 0}}},
        [5] = {{{4.42435f, -2, 6}}, {{0, 0, 1}}}, /* pi/4 cos 1 */
        [6] = {{{0}}, {{0}}},                     /* random: see below */
        [7] = {{{2, 1, -4}}, {{0, 0, 1}}},
        [8] = {{{4.5f, -3, 4}}, {{0, 0, 1}}},
        [9] = {{{4.5f, -3, 4}}, {{-1, 0, 0}}},
        [10] = {{{3, 4.5f, 4}}, {{0, 0, 1}}},
        [11] = {{{3, 4.5f, 4}}, {{0, -1, 0}}},
        [12] = {{{2, 4, 6}}, {{0, 0, 1}}},
    };
    theatre *t = *state;
    ley_timed_hook steps[12];
    for (uint32_t type = 1; type <= 12; type++) {
        ley_particle_emitter emitter = one_spark(EMITTER + type);
        emitter.particle_type = type;
        emitter.a = (ley_particle_vector){LEY_VEC3(0.5f, 1, 1.5f), 2, 2};
        emitter.b = (ley_particle_vector){LEY_VEC3(0.5f, 0.25f, -1), 1, 1};
        emitter.c = (ley_particle_vector){LEY_VEC3(GLM_PI_4f, 0, 0), 1, 1};
        add(t, &emitter);
        steps[type - 1] = (ley_timed_hook){0, emitter_hook(emitter.id, -1, 0)};
    }
    add(t, &(ley_physics_script){SCRIPT, steps, 12});
    stage_script(t);
    run(t, 60);
    for (uint32_t type = 1; type <= 12; type++) {
        const ley_scene_particle *particle = &t->scene->particles[type - 1];
        assert_int_equal(particle->gfxobj, SPARK + type);
        if (type == LEY_PARTICLE_EXPLODE)
            continue;
        assert_vec3_near(offset_of(t, type - 1), expected[type].offset, 0.01);
        assert_vec3_near(glms_quat_rotatev(particle->position.frame.rotation, GLMS_ZUP),
                         expected[type].up, 0.001);
    }
}

static void oddity_36_a_swarm_circles(void **state)
{
    ley_particle_emitter emitter = burst(1);
    emitter.particle_type = LEY_PARTICLE_SWARM;
    emitter.b = (ley_particle_vector){LEY_VEC3(GLM_PIf / 3, GLM_PIf / 6, GLM_PIf), 1, 1};
    emitter.c = (ley_particle_vector){LEY_VEC3(2, 6, 5), 1, 1};
    stage(*state, emitter);
    run(*state, 30);
    assert_vec3_near(offset_of(*state, 0), LEY_VEC3(1, 3, -5), 0.01);
}

static void oddity_36_an_explosion_is_a_sphere_that_rises_and_falls(void **state)
{
    theatre *t = *state;
    ley_particle_emitter emitter = burst(200);
    emitter.particle_type = LEY_PARTICLE_EXPLODE;
    emitter.a = (ley_particle_vector){LEY_VEC3(1.5f, 7, 3), 1, 1};
    emitter.b = (ley_particle_vector){LEY_VEC3(0.5f, 0, -1), 1, 1};
    emitter.c = (ley_particle_vector){LEY_VEC3(4, 4, 4), 1, 1};
    stage(t, emitter);
    run(t, 60);
    vec3s centre = LEY_VEC3(2, 0, 6 - 4), mean = GLMS_VEC3_ZERO;
    for (size_t i = 0; i < 200; i++) {
        assert_near(glms_vec3_distance(offset_of(t, i), centre), 3, 0.01);
        mean = glms_vec3_muladds(offset_of(t, i), 1.0f / 200, mean);
    }
    assert_vec3_near(mean, centre, 0.5);
}

static void oddity_36_an_implosion_draws_in_by_a_cosine(void **state)
{
    theatre *t = *state;
    ley_particle_emitter emitter = burst(1);
    emitter.particle_type = LEY_PARTICLE_IMPLODE;
    emitter.offset = (ley_particle_vector){GLMS_ZUP, 1, 1};
    emitter.a = (ley_particle_vector){LEY_VEC3(GLM_PI_2f, 9, 9), 1, 1};
    emitter.c = (ley_particle_vector){LEY_VEC3(3, 3, 3), 1, 1};
    stage(t, emitter);
    const double distances[] = {6, 3, 0}; /* the offset, 3, plus 3 cos(pi t / 2) */
    for (size_t i = 0; i < LEY_COUNT(distances); i++) {
        assert_near(glms_vec3_norm(offset_of(t, 0)), distances[i], 0.01);
        run(t, 30);
    }
}

static void oddity_36_an_endless_emitter_bears_at_its_interval(void **state)
{
    theatre *t = *state;
    stage(t, stream(LEY_EMIT_BY_TIME, 0.2, 3));
    run(t, 30);
    assert_int_equal(t->scene->particle_count, 5);
    run(t, 30 * 600);
    assert_int_equal(t->scene->particle_count, 15);
}

static void oddity_36_one_birth_a_tick_until_its_time_is_up(void **state)
{
    theatre *t = *state;
    ley_particle_emitter emitter = stream(LEY_EMIT_BY_TIME, 0.001, 100);
    emitter.total_seconds = 0.99;
    stage(t, emitter);
    run(t, 90);
    assert_int_equal(t->scene->particle_count, 30);
}

static void oddity_36_a_trail_is_by_the_metre_and_stays_behind(void **state)
{
    theatre *t = *state;
    stage(t, stream(LEY_EMIT_BY_DISTANCE, 2.5, 100));
    run(t, 60);
    assert_int_equal(t->scene->particle_count, 0);
    for (int metres = 1; metres <= 10; metres++) {
        put(t, THING, spot(PARENT.x, PARENT.y + (float)metres, 90));
        run(t, 2);
    }
    assert_int_equal(t->scene->particle_count, 3);
    for (size_t i = 0; i < 3; i++)
        assert_vec3_near(offset_of(t, i), LEY_VEC3(0, 3 * (float)(i + 1), 0), 0.05);
}

static void oddity_36_part_minus_one_is_the_object(void **state)
{
    theatre *t = *state;
    ley_particle_emitter left = one_spark(EMITTER), carried = one_spark(EMITTER + 1);
    carried.follows_parent = true;
    add(t, &left);
    add(t, &carried);
    ley_hook on_object = emitter_hook(EMITTER, -1, 0);
    on_object.particle.offset = (ley_frame){LEY_VEC3(0, 2, 3), ley_heading_rotation(45)};
    add_script(t, SCRIPT, {0, on_object}, {0, emitter_hook(EMITTER + 1, 1, 0)});
    stage_script(t);
    assert_vec3_near(offset_of(t, 0), LEY_VEC3(2, 0, 3), 0.01);
    assert_vec3_near(offset_of(t, 1), LEY_VEC3(0, -1, 2), 0.01);
    put(t, THING, spot(PARENT.x + 5, PARENT.y, 90));
    run(t, 2);
    assert_vec3_near(offset_of(t, 0), LEY_VEC3(2, 0, 3), 0.01);
    assert_vec3_near(offset_of(t, 1), LEY_VEC3(5, -1, 2), 0.05);
}

static void oddity_36_births_lie_across_the_direction_and_spreads_are_added(void **state)
{
    theatre *t = *state;
    ley_particle_emitter emitter = burst(200);
    emitter.offset = (ley_particle_vector){GLMS_YUP, 2, 3};
    emitter.lifespan = 4;
    emitter.scale = (ley_particle_ramp){3, 7, 0.5f};
    emitter.translucency = (ley_particle_ramp){0.2f, 1, 0};
    stage(t, emitter);
    run(t, 30);
    float least = FLT_MAX, most = 0;
    for (size_t i = 0; i < 200; i++) {
        assert_near(offset_of(t, i).x, 0, 0.001);
        assert_near(glms_vec3_norm(offset_of(t, i)), 2.5, 0.501);
        assert_near(t->scene->particles[i].translucency, 0.4, 1e-4);
        least = fminf(least, t->scene->particles[i].scale);
        most = fmaxf(most, t->scene->particles[i].scale);
    }
    assert_near(least, 3.6, 0.1);
    assert_near(most, 4.4, 0.1);
    run(t, 90);
    assert_int_equal(t->scene->particle_count, 0);
}

static void a_flame_of_one_particle_has_no_gaps_between_ticks(void **state)
{
    theatre *t = *state;
    ley_particle_emitter flame = stream(LEY_EMIT_BY_TIME, 0, 0.11);
    flame.max_particles = flame.initial_particles = 1;
    stage(t, flame);
    for (int i = 1; i < 100; i++) {
        double now = (double)t->frames / 30 + i / 144.0;
        ley_game_feed(t->game, &(ley_input){LEY_INPUT_FRAME, .now = now});
        assert_int_equal(ley_view_compose(t->view, 640, 360, t->canvas)->particle_count, 1);
    }
}

static void counts_are_limited_and_given_back(void **state)
{
    theatre *t = *state;
    stage(t, burst(INT32_MAX));
    assert_int_equal(t->scene->particle_count, 256);
    for (int round = 0; round < 2; round++) {
        for (uint32_t i = 1; i < 40; i++)
            feed(t, creation(THING + i, MODEL, spot(120, 100, 0)));
        run(t, 2);
        assert_int_equal(t->scene->particle_count, 4096);
        for (uint32_t i = 1; i < 40; i++)
            feed(t, (ley_message){LEY_MSG_OBJECT_DELETE, .object_delete.guid = THING + i});
        run(t, 1);
        assert_true(t->scene->particle_count <= 256);
    }
}

static void absurd_numbers_reach_no_picture(void **state)
{
    theatre *t = *state;
    ley_particle_emitter emitter = stream(LEY_EMIT_BY_TIME, -1, DBL_MAX);
    emitter.particle_type = LEY_PARTICLE_LOCAL_ARC_SPINNING;
    emitter.a = emitter.b = emitter.c =
        (ley_particle_vector){LEY_VEC3(FLT_MAX, 1, 1), -FLT_MAX, FLT_MAX};
    emitter.scale = (ley_particle_ramp){FLT_MAX, -FLT_MAX, FLT_MAX};
    stage(t, emitter);
    run(t, 30);
    assert_int_equal(t->scene->particle_count, 0);
}

static void particles_are_the_same_at_any_frame_rate(void **state)
{
    void *other;
    build_theatre(&other);
    theatre *smooth = *state, *jerky = other;
    ley_particle_emitter emitter = stream(LEY_EMIT_BY_TIME, 0.1, 2);
    emitter.offset = (ley_particle_vector){GLMS_ZUP, 1, 5};
    stage(smooth, emitter);
    stage(jerky, emitter);
    run(smooth, 40);
    run_unseen(jerky, 39);
    run(jerky, 1);
    assert_int_equal(jerky->scene->particle_count, 13);
    for (size_t i = 0; i < 13; i++)
        assert_vec3_near(offset_of(jerky, i), offset_of(smooth, i), 0);
    close_theatre(&other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(oddity_36_every_particle_type_goes_its_own_way),
        THEATRE_TEST(oddity_36_a_swarm_circles),
        THEATRE_TEST(oddity_36_an_explosion_is_a_sphere_that_rises_and_falls),
        THEATRE_TEST(oddity_36_an_implosion_draws_in_by_a_cosine),
        THEATRE_TEST(oddity_36_an_endless_emitter_bears_at_its_interval),
        THEATRE_TEST(oddity_36_one_birth_a_tick_until_its_time_is_up),
        THEATRE_TEST(oddity_36_a_trail_is_by_the_metre_and_stays_behind),
        THEATRE_TEST(oddity_36_part_minus_one_is_the_object),
        THEATRE_TEST(oddity_36_births_lie_across_the_direction_and_spreads_are_added),
        THEATRE_TEST(a_flame_of_one_particle_has_no_gaps_between_ticks),
        THEATRE_TEST(counts_are_limited_and_given_back),
        THEATRE_TEST(absurd_numbers_reach_no_picture),
        THEATRE_TEST(particles_are_the_same_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
