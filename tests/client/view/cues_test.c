/* What reaches the view from animations and from the server, and that the game is none the wiser.
 */
#include "allocations.h"
#include "theatre.h"

#include <leyline/cues.h>

enum { FRAMES = 4, HUM = 9, BURST = 5, HIDDEN = 0x76, UNHIDE = 0x75 };

/* MODEL's standing cycle is `clip` of an animation that moves only part 0, to x = 10 + the frame's
 * number. Frame n sounds WAVE + n, and frame 1 also WAVE + 10 forward and WAVE + 11 backward. */
static void stage_clip(theatre *t, ley_motion_clip clip, ley_frame *root_motion)
{
    ley_frame poses[FRAMES];
    ley_hook hooks[FRAMES][3];
    ley_animation_frame frames[FRAMES];
    for (uint32_t i = 0; i < FRAMES; i++) {
        poses[i] = (ley_frame){LEY_VEC3(10 + (float)i, 0, 0), GLMS_QUAT_IDENTITY};
        hooks[i][0] = wave_hook(WAVE + i);
        hooks[i][1] = (ley_hook){LEY_HOOK_SOUND, 1, .wave = WAVE + 10};
        hooks[i][2] = (ley_hook){LEY_HOOK_SOUND, -1, .wave = WAVE + 11};
        frames[i] = (ley_animation_frame){&poses[i], hooks[i], i == 1 ? 3 : 1};
    }
    add(t, &(ley_animation){ANIMATION, 1, FRAMES, frames, root_motion});
    clip.animation = ANIMATION;
    add(t, &(ley_motion_table){MOTIONS, 0x8000003D, &(ley_style_default){0x8000003D, 0x41000003}, 1,
                               &(ley_motion_data){0x003D0003, &clip, .clip_count = 1},
                               .cycle_count = 1});
    add_model(t, (ley_setup){MODEL, .default_motion_table = MOTIONS});
    open_theatre(t, false);
    ley_message message = creation(THING, MODEL, spot(110, 100, 90));
    message.object.physics.state |= LEY_STATE_GRAVITY;
    feed(t, message);
}

static void assert_heard(const theatre *t, const uint32_t *waves, size_t count)
{
    assert_true(t->heard.count >= count);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(t->heard.items[i].wave - WAVE, waves[i]);
}
#define assert_heard_first(t, ...)                                                                 \
    assert_heard(t, (uint32_t[]){__VA_ARGS__}, LEY_COUNT(((uint32_t[]){__VA_ARGS__})))

static void oddity_33_an_animation_with_fewer_parts_moves_only_those(void **state)
{
    theatre *t = *state;
    stage_clip(t, (ley_motion_clip){.low_frame = 2, .high_frame = 2, .frame_rate = 30}, NULL);
    run(t, 3);
    assert_vec3_near(ley_pose_part(shown(t, THING)->pose, 0).origin, LEY_VEC3(12, 0, 0), 1e-5);
    assert_vec3_near(ley_pose_part(shown(t, THING)->pose, 1).origin, PART_1, 1e-5);
}

static void oddity_33_high_frame_minus_one_is_the_last(void **state)
{
    stage_clip(*state, (ley_motion_clip){.low_frame = 1, .high_frame = -1, .frame_rate = 15}, NULL);
    run(*state, 12);
    assert_heard_first(*state, 1, 10, 2, 3, 1, 10);
}

static void oddity_33_a_range_past_the_end_is_clamped(void **state)
{
    stage_clip(*state, (ley_motion_clip){.low_frame = 2, .high_frame = 99, .frame_rate = 15}, NULL);
    run(*state, 12);
    assert_heard_first(*state, 2, 3, 2, 3);
}

static void oddity_33_a_negative_rate_plays_backward(void **state)
{
    stage_clip(*state, (ley_motion_clip){.high_frame = -1, .frame_rate = -15}, NULL);
    run(*state, 12);
    assert_heard_first(*state, 3, 2, 1, 11, 0, 3);
}

static void oddity_33_root_motion_alone_walks(void **state)
{
    theatre *t = *state;
    ley_frame step = {LEY_VEC3(0, 0.1f, 0), GLMS_QUAT_IDENTITY};
    stage_clip(t, (ley_motion_clip){.high_frame = -1, .frame_rate = 20},
               (ley_frame[]){step, step, step, step});
    run(t, 15);
    vec3s before = shown(t, THING)->position.frame.origin;
    run(t, 30); /* twenty steps, facing east */
    assert_vec3_near(glms_vec3_sub(shown(t, THING)->position.frame.origin, before),
                     LEY_VEC3(2, 0, 0), 0.01);
}

static void every_frame_crossed_fires_its_hooks(void **state)
{
    theatre *t = *state;
    stage_clip(t, (ley_motion_clip){.high_frame = -1, .frame_rate = 200}, NULL);
    run(t, 1); /* six frames and two thirds */
    assert_int_equal(t->heard.count, 8);
    assert_heard_first(t, 0, 1, 10, 2, 3, 0, 1, 10);
    assert_vec3_near(t->heard.items[0].position.frame.origin, LEY_VEC3(110, 100, 0), 0.05);
}

static void seeking_plays_no_backlog(void **state)
{
    theatre *t = *state;
    stage_clip(t, (ley_motion_clip){.high_frame = 0, .frame_rate = 15}, NULL);
    run_unseen(t, 300);
    run(t, 1);
    assert_int_equal(t->heard.count, 0);
    run_unseen(t, 29); /* but a slow frame loses nothing */
    run(t, 1);
    assert_int_equal(t->heard.count, 15);
}

static void cues_change_no_state_and_allocate_nothing(void **state)
{
    theatre *t = *state;
    stage_clip(t, (ley_motion_clip){.high_frame = -1, .frame_rate = 200}, NULL);
    run(t, 30);
    size_t allocations = ley_allocations;
    run_unseen(t, 10);
    uint64_t hash = ley_game_hash(t->game);
    const ley_cue *cues;
    assert_true(ley_game_take_cues(t->game, &cues) > 60);
    assert_int_equal(ley_game_take_cues(t->game, &cues), 0);
    assert_int_equal(ley_allocations, allocations);
    assert_int_equal(ley_game_hash(t->game), hash);
}

static void a_game_is_the_same_seen_or_unseen(void **state)
{
    void *other;
    build_theatre(&other);
    theatre *pair[] = {*state, other};
    for (int i = 0; i < 2; i++) {
        stage_clip(pair[i], (ley_motion_clip){.high_frame = -1, .frame_rate = 40}, NULL);
        (i ? run : run_unseen)(pair[i], 120);
    }
    assert_int_equal(ley_game_hash(pair[0]->game), ley_game_hash(pair[1]->game));
    close_theatre(&other);
}

static void the_servers_tables_come_before_the_setups(void **state)
{
    theatre *t = *state;
    add_sound(t, SOUNDS, HUM, WAVE);
    add_sound(t, SOUNDS + 1, HUM, WAVE + 1);
    add_model(t, (ley_setup){MODEL, .default_sound_table = SOUNDS});
    open_theatre(t, false);
    feed(t, creation(THING, MODEL, spot(110, 100, 0)));
    ley_message other = creation(THING + 1, MODEL, spot(120, 100, 0));
    other.object.physics.flags |= LEY_HAS_SOUND_TABLE;
    other.object.physics.sound_table = SOUNDS + 1;
    feed(t, other);
    for (uint32_t i = 0; i < 3; i++) /* the third is nobody */
        feed(t, (ley_message){LEY_MSG_SOUND, .effect = {THING + i, HUM, 0.5f}});
    run(t, 1);
    assert_int_equal(t->heard.count, 2);
    assert_heard_first(t, 0, 1);
    assert_near(t->heard.items[0].volume, 0.25, 1e-6);
    assert_near(t->heard.items[0].priority, 0.75, 1e-6);

    feed(t, (ley_message){LEY_MSG_SOUND, .effect = {THING, HUM, 1}});
    feed(t, (ley_message){LEY_MSG_OBJECT_DELETE, .object_delete.guid = THING});
    run(t, 1);
    assert_null(shown(t, THING));
    assert_int_equal(times_heard(t, WAVE), 2); /* its last words */
}

static void hiding_plays_its_scripts_and_keeps_its_particles(void **state)
{
    theatre *t = *state;
    ley_particle_emitter bubble = one_spark(EMITTER);
    add(t, &bubble);
    add_script(t, SCRIPT, {0, emitter_hook(EMITTER, -1, 7)});
    add_script(t, SCRIPT + 1, {0, {LEY_HOOK_DESTROY_PARTICLE, .particle.handle = 7}});
    ley_script_entry entries[] = {{HIDDEN, &(ley_script_choice){1, SCRIPT}, 1},
                                  {UNHIDE, &(ley_script_choice){1, SCRIPT + 1}, 1}};
    add(t, &(ley_script_table){EFFECTS, entries, 2});
    add_model(t, (ley_setup){MODEL, .default_script_table = EFFECTS});
    open_theatre(t, false);
    feed(t, creation(THING, MODEL, spot(110, 100, 0)));
    run(t, 2);
    assert_int_equal(t->scene->particle_count, 0);
    set_state(t, THING, LEY_STATE_HIDDEN);
    run(t, 2);
    assert_null(shown(t, THING));
    assert_int_equal(t->scene->particle_count, 1);
    set_state(t, THING, 0);
    run(t, 2);
    assert_non_null(shown(t, THING));
    assert_int_equal(t->scene->particle_count, 0);
}

static void a_scripted_collision_plays_the_default_effect(void **state)
{
    theatre *t = *state;
    add_script(t, SCRIPT, {0, wave_hook(WAVE)});
    add_effect(t, EFFECTS, BURST, SCRIPT);
    add_model(t, (ley_setup){MODEL, .default_script_table = EFFECTS});
    open_theatre(t, false);
    ley_message bolt = creation(THING, MODEL, spot(110, 100, 0));
    bolt.object.physics.flags |= LEY_HAS_DEFAULT_SCRIPT;
    bolt.object.physics.default_script = BURST;
    bolt.object.physics.position.frame.origin.z = 5; /* a second's fall */
    bolt.object.physics.state = LEY_STATE_GRAVITY | LEY_STATE_INELASTIC |
                                LEY_STATE_REPORT_COLLISIONS | LEY_STATE_SCRIPTED_COLLISION;
    feed(t, bolt);
    run(t, 25);
    assert_int_equal(t->heard.count, 0);
    run(t, 35);
    assert_int_equal(t->heard.count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(oddity_33_an_animation_with_fewer_parts_moves_only_those),
        THEATRE_TEST(oddity_33_high_frame_minus_one_is_the_last),
        THEATRE_TEST(oddity_33_a_range_past_the_end_is_clamped),
        THEATRE_TEST(oddity_33_a_negative_rate_plays_backward),
        THEATRE_TEST(oddity_33_root_motion_alone_walks),
        THEATRE_TEST(every_frame_crossed_fires_its_hooks),
        THEATRE_TEST(seeking_plays_no_backlog),
        THEATRE_TEST(cues_change_no_state_and_allocate_nothing),
        THEATRE_TEST(a_game_is_the_same_seen_or_unseen),
        THEATRE_TEST(the_servers_tables_come_before_the_setups),
        THEATRE_TEST(hiding_plays_its_scripts_and_keeps_its_particles),
        THEATRE_TEST(a_scripted_collision_plays_the_default_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
