/* Statics, the sounds of the land, and portal space. */
#include "theatre.h"

#include <leyline/known_ids.h>
#include <leyline/patches.h>

enum { WIND = 3, BIRD = 4 };

static void stand_at(theatre *t, float x, float y)
{
    ley_view_options_of(t->view)->rig = (ley_rig){LEY_RIG_FREE, .position = spot(x, y, 0)};
    run(t, 1);
}

/* MODEL stands at (180, 100), facing north. */
static void stage_static(theatre *t, ley_setup model)
{
    add_model(t, model);
    ley_static_object object = {MODEL, {LEY_VEC3(180, 100, 0), GLMS_QUAT_IDENTITY}};
    t->land.has_info = true;
    ley_dat_writer_add(t->world.cell, &(ley_landblock_info){HOME | LEY_ID_LANDBLOCK_INFO,
                                                            .statics = &object, .static_count = 1});
    open_theatre(t, false);
}

static void a_static_is_found_smoking_and_only_when_near(void **state)
{
    theatre *t = *state;
    ley_particle_emitter smoke = one_spark(EMITTER);
    smoke.total_particles = smoke.initial_particles = 0;
    smoke.max_particles = 100;
    smoke.birth_interval = 0.5;
    smoke.lifespan = 4;
    add(t, &smoke);
    add_script(t, SCRIPT, {0, emitter_hook(EMITTER, 1, 0)}, {0, wave_hook(WAVE)});
    stage_static(t, (ley_setup){MODEL, .default_script = SCRIPT});
    stand_at(t, 10, 100);
    assert_int_equal(t->scene->particle_count, 0);
    assert_int_equal(t->scene->static_count, 0);
    stand_at(t, 170, 100);
    assert_int_equal(t->scene->particle_count, 8);
    assert_vec3_near(t->scene->particles[0].position.frame.origin, LEY_VEC3(181, 100, 2), 1e-4);
    assert_false(t->scene->statics[0].lights_off);
    assert_int_equal(t->heard.count, 0); /* it began before anyone was there */
}

static void statics_follow_a_patch_of_their_landblock(void **state)
{
    theatre *t = *state;
    add_script(t, SCRIPT, {0, wave_hook(WAVE)});
    stage_static(t, (ley_setup){MODEL, .default_script = SCRIPT});
    stand_at(t, 170, 100);
    assert_int_equal(t->scene->static_count, 1);
    uint32_t bare[4] = {HOME | LEY_ID_LANDBLOCK_INFO}; /* with no cells, statics or buildings */
    assert_true(ley_patches_add(t->assets, (ley_patch_name){LEY_DAT_CELL, bare[0], 2000},
                                (ley_bytes){(uint8_t *)bare, sizeof bare}, false, NULL));
    run(t, 1);
    assert_int_equal(t->scene->static_count, 0);
}

static void a_static_plays_its_animation_at_30_frames_a_second(void **state)
{
    theatre *t = *state;
    ley_frame poses[] = {{LEY_VEC3(0, 0, 5), GLMS_QUAT_IDENTITY},
                         {LEY_VEC3(0, 0, 6), GLMS_QUAT_IDENTITY},
                         {LEY_VEC3(0, 0, 7), GLMS_QUAT_IDENTITY}};
    ley_hook hooks[] = {wave_hook(WAVE),
                        {LEY_HOOK_SOUND, LEY_HOOK_BACKWARD, .wave = WAVE + 1},
                        {LEY_HOOK_SET_OMEGA, .omega = LEY_VEC3(0, 0, GLM_PI_2f / 30)}};
    ley_animation_frame frames[] = {{poses, hooks, 3}, {.parts = poses + 1}, {.parts = poses + 2}};
    add(t, &(ley_animation){ANIMATION, 1, 3, frames, NULL});
    stage_static(t, (ley_setup){MODEL, .default_animation = ANIMATION});
    for (int i = 0; i < 3 && ley_pose_part(t->scene->statics[0].pose, 0).origin.z > 5.5f; i++)
        run(t, 1);
    run(t, 1);
    assert_near(ley_pose_part(t->scene->statics[0].pose, 0).origin.z, 6, 1e-3);

    vec3s before = ley_pose_part(t->scene->statics[0].pose, 1).origin;
    t->heard.count = 0;
    run(t, 30); /* a static's omega is by the tick: this is a quarter turn */
    assert_vec3_near(ley_pose_part(t->scene->statics[0].pose, 1).origin,
                     LEY_VEC3(-before.y, before.x, 2), 1e-3);
    assert_int_equal(times_heard(t, WAVE), 10);
    assert_int_equal(times_heard(t, WAVE + 1), 0);
}

/* Wind blows on vertex columns 0 to 3, and birds sing on the others. */
static void stage_ambience(theatre *t)
{
    static ley_ambient_sound wind = {WIND, 0.8f, 0, 9, 9}, bird = {BIRD, 1, 0.5f, 1, 3};
    static ley_ambience ambiences[] = {{SOUNDS + 1, &bird, 1}, {SOUNDS, &wind, 1}};
    static ley_scene_type scene_types[] = {{.ambience = -1}, {.ambience = 0}, {.ambience = 1}};
    static uint32_t slots[] = {0, 2, 1};
    static ley_terrain_type terrain_types[] = {{.scene_types = slots, .scene_type_count = 3}};
    t->region.ambiences = ambiences;
    t->region.ambience_count = LEY_COUNT(ambiences);
    t->region.scene_types = scene_types;
    t->region.scene_type_count = LEY_COUNT(scene_types);
    t->region.terrain_types = terrain_types;
    t->region.terrain_type_count = LEY_COUNT(terrain_types);
    for (int i = 0; i < LEY_LAND_VERTICES; i++)
        t->land.words[i] = ley_land_word(0, i < ley_land_index(4, 0) ? 1 : 2, 0);
    add_sound(t, SOUNDS, WIND, WAVE);
    add_sound(t, SOUNDS + 1, BIRD, WAVE + 1);
    open_theatre(t, false);
}

static void ambience_is_heard_by_its_share_of_the_land(void **state)
{
    theatre *t = *state;
    stage_ambience(t);
    const ley_soundscape *soundscape = ley_view_soundscape(t->view);
    stand_at(t, 84, 100); /* midway between the two */
    assert_int_equal(soundscape->loop_count, 1);
    assert_int_equal(soundscape->loops[0].wave, WAVE);
    assert_near(soundscape->loops[0].volume, 0.8 * 0.5 / 2, 1e-4);

    stand_at(t, 144, 100);
    assert_int_equal(soundscape->loop_count, 0);
    t->heard.count = 0;
    run(t, 30 * 400); /* 200 intervals, at even odds */
    assert_in_range(t->heard.count, 80, 120);
    assert_int_equal(times_heard(t, WAVE + 1), t->heard.count);
}

static void stage_portal_sounds(theatre *t)
{
    ley_sound_entry entries[] = {{0x6A, &(ley_sound_choice){WAVE, 1, 1, 1}, 1},
                                 {0x6B, &(ley_sound_choice){WAVE + 1, 1, 1, 1}, 1}};
    add(t, &(ley_sound_table){LEY_ID_INTERFACE_SOUNDS, .sounds = entries, .sound_count = 2});
}

static void begin_teleport(theatre *t)
{
    t->heard.count = 0;
    feed(t, (ley_message){LEY_MSG_TELEPORT, .teleport_stamp = (uint16_t)(t->stamp + 1)});
}

static void portal_space_lasts_while_arriving(void **state)
{
    theatre *t = *state;
    stage_portal_sounds(t);
    add_model(t, (ley_setup){.id = LEY_ID_PORTAL_TUNNEL});
    open_theatre(t, false);
    assert_false(t->scene->in_portal_space);
    begin_teleport(t);
    run(t, 10);
    assert_true(t->scene->in_portal_space);
    assert_int_equal(t->scene->object_count, 1);
    assert_int_equal(t->scene->objects[0].setup, LEY_ID_PORTAL_TUNNEL);
    assert_int_equal(t->heard.count, 1);
    assert_int_equal(times_heard(t, WAVE), 1);

    put(t, PLAYER, spot(30, 30, 0));
    run(t, 1);
    assert_false(t->scene->in_portal_space);
    assert_non_null(shown(t, PLAYER));
    assert_int_equal(times_heard(t, WAVE + 1), 1);

    begin_teleport(t);
    stand_at(t, 10, 10); /* a free camera stays in the world */
    assert_false(t->scene->in_portal_space);
}

static void a_live_view_stays_a_second_even_with_no_tunnel(void **state)
{
    theatre *t = *state;
    stage_portal_sounds(t);
    open_theatre(t, true);
    begin_teleport(t);
    put(t, PLAYER, spot(30, 30, 0));
    run(t, 29);
    assert_true(t->scene->in_portal_space);
    assert_int_equal(t->scene->object_count, 0);
    run(t, 3);
    assert_false(t->scene->in_portal_space);
    assert_int_equal(t->heard.count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(a_static_is_found_smoking_and_only_when_near),
        THEATRE_TEST(statics_follow_a_patch_of_their_landblock),
        THEATRE_TEST(a_static_plays_its_animation_at_30_frames_a_second),
        THEATRE_TEST(ambience_is_heard_by_its_share_of_the_land),
        THEATRE_TEST(portal_space_lasts_while_arriving),
        THEATRE_TEST(a_live_view_stays_a_second_even_with_no_tunnel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
