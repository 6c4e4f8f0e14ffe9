/* What hooks do, and how scripts run. */
#include "theatre.h"

enum { HUM = 9, GLOW = 5, RIGHT_HAND = 1 };

/* THING's default script is SCRIPT. It begins in the frame that this runs, and its first hooks fire
 * in the next. */
static void stage(theatre *t, ley_setup model)
{
    model.id = MODEL;
    model.default_script = SCRIPT;
    add_model(t, model);
    open_theatre(t, false);
    ley_message message = creation(THING, MODEL, spot(110, 100, 0));
    message.object.physics.flags |= LEY_HAS_DEFAULT_SCRIPT;
    message.object.physics.default_script = GLOW;
    feed(t, message);
    run(t, 1);
}

static void add_sparks(theatre *t, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        ley_particle_emitter spark = one_spark(EMITTER + i);
        add(t, &spark);
    }
}

/* Each step is a double, the type, the direction and the body. */
static const char every_hook[] =
    "33000001 0000001A "
    "0.0d 00000001 FFFFFFFF 0A000001 "             /* backward, which scripts ignore */
    "0.0d 00000002 00000000 00000009 "             /* HUM */
    "0.0d 00000003 00000000 00000000 1.0*6 "       /* attack */
    "0.0d 00000004 00000000 "                      /* animation done */
    "0.0d 00000005 00000000 01 0BB4 00 "           /* replace a part */
    "0.0d 00000006 00000000 00000001 "             /* ethereal */
    "0.0d 00000014 00000000 0.0 0.8 2.0 "          /* translucent, all */
    "0.0d 00000007 00000000 00000001 1.0 0.5 2.0 " /* and then part 1 */
    "0.0d 00000008 00000000 0.2 0.6 2.0 "          /* luminous, all */
    "0.0d 00000009 00000000 00000000 0.0 0.9 0.0 " /* and then part 0, at once */
    "0.0d 0000000A 00000000 0.0 1.0 1.0 "          /* diffuse */
    "0.0d 0000000B 00000000 00000000 0.0 1.0 1.0 " /* diffuse part */
    "0.0d 0000000C 00000000 3.0 2.0 "              /* scale */
    "0.0d 0000001A 00000000 32000001 FFFFFFFF 0.0*3 1.0 0.0*3 00000001 " /* blocking emitter 1 */
    "0.0d 0000000D 00000000 32000002 FFFFFFFF 0.0*3 1.0 0.0*3 00000002 " /* emitter 2 */
    "0.0d 0000000E 00000000 00000002 "                                   /* destroy 2 */
    "0.0d 0000000F 00000000 00000001 "                                   /* stop 1 */
    "0.0d 00000011 00000000 "                                            /* default script */
    "0.0d 00000012 00000000 00000000 "                                   /* a held item's */
    "0.0d 00000013 00000000 33000003 0.0 "                               /* call */
    "0.0d 00000015 00000000 0A000005 1.0 0.0 0.25 " /* probability 1, priority 0 */
    "0.0d 00000016 00000000 0.0 0.0 1.5707963 "     /* a quarter turn a second, leftward */
    "0.0d 00000017 00000000 0.1 0.0 "               /* scroll, all */
    "0.0d 00000018 00000000 00000001 0.0 0.2 "      /* and then part 1 */
    "0.0d 00000019 00000000 00000001 "              /* lights on */
    "1.5d 00000010 00000000 00000001";              /* not drawn */

static void oddity_34_all_26_hooks_act(void **state)
{
    theatre *t = *state;
    ley_dat_writer_add_bytes(t->world.portal, SCRIPT, spell_bytes(every_hook));
    add_sparks(t, 2);
    add_sound(t, SOUNDS, HUM, WAVE + 1);
    add_script(t, SCRIPT + 1, {0, wave_hook(WAVE + 2)});
    add_script(t, SCRIPT + 2, {0, wave_hook(WAVE + 3)});
    add_effect(t, EFFECTS, GLOW, SCRIPT + 1);
    stage(t, (ley_setup){.default_sound_table = SOUNDS, .default_script_table = EFFECTS});
    assert_false(shown(t, THING)->lights_on);
    run(t, 1);
    ley_uv scrolled[] = {shown(t, THING)->effects[0].scroll, shown(t, THING)->effects[1].scroll};
    run(t, 30);

    for (uint32_t i = 0; i < 5; i++)
        assert_int_equal(times_heard(t, WAVE + i), 1);
    assert_near(t->heard.items[2].volume, 0.25, 0);
    assert_near(t->heard.items[2].priority, 0, 0);
    assert_int_equal(t->scene->particle_count, 1);
    assert_int_equal(t->scene->particles[0].gfxobj, SPARK);

    const ley_scene_object *thing = shown(t, THING);
    const ley_part_effect *parts = thing->effects;
    assert_near(parts[0].translucency, 0.4, 1e-4);
    assert_near(parts[1].translucency, 0.75, 1e-4);
    assert_near(parts[0].luminosity, 0.9, 1e-4);
    assert_near(parts[1].luminosity, 0.4, 1e-4);
    assert_near(parts[0].scroll.u - scrolled[0].u, 0.1, 1e-4);
    assert_near(parts[1].scroll.u - scrolled[1].u, 0, 1e-4);
    assert_near(parts[1].scroll.v - scrolled[1].v, 0.2, 1e-4);
    assert_near(thing->scale, 2, 1e-4);
    assert_vec3_near(ley_pose_part(thing->pose, 1).origin, LEY_VEC3(0, 1, 2), 1e-3);
    assert_true(thing->lights_on);
    assert_false(parts[0].hidden);
    run(t, 15);
    assert_true(shown(t, THING)->effects[0].hidden && shown(t, THING)->effects[1].hidden);
}

static void oddity_34_a_repeated_handle_replaces_unless_the_hook_blocks(void **state)
{
    theatre *t = *state;
    add_sparks(t, 3);
    ley_hook blocking = emitter_hook(EMITTER + 2, -1, 7);
    blocking.type = LEY_HOOK_CREATE_BLOCKING_PARTICLE;
    add_script(t, SCRIPT, {0, emitter_hook(EMITTER, -1, 7)}, {1, emitter_hook(EMITTER + 1, -1, 7)},
               {2, blocking}, {3, emitter_hook(EMITTER, -1, 0)}, {3, emitter_hook(EMITTER, -1, 0)});
    stage(t, (ley_setup){0});
    run(t, 15);
    const uint32_t expected[] = {SPARK, SPARK + 1, SPARK + 1};
    for (size_t i = 0; i < LEY_COUNT(expected); i++) {
        assert_int_equal(t->scene->particle_count, 1);
        assert_int_equal(t->scene->particles[0].gfxobj, expected[i]);
        run(t, 30);
    }
    assert_int_equal(t->scene->particle_count, 3); /* 0 is no handle */
}

static void oddity_34_a_part_cues_what_it_holds(void **state)
{
    theatre *t = *state;
    add_script(t, SCRIPT, {0.5, {LEY_HOOK_DEFAULT_SCRIPT_PART, .part = 0}},
               {1.5, {LEY_HOOK_DEFAULT_SCRIPT_PART, .part = 1}});
    add_script(t, SCRIPT + 1, {0, wave_hook(WAVE)});
    add_effect(t, EFFECTS, GLOW, SCRIPT + 1);
    add_model(t, (ley_setup){MODEL + 1, .default_script_table = EFFECTS});
    stage(t, (ley_setup){.holding_locations = &(ley_attachment){RIGHT_HAND, 1, LEY_FRAME_IDENTITY},
                         .holding_location_count = 1});
    ley_message wand = creation(THING + 1, MODEL + 1, (ley_position){0});
    wand.object.physics.flags = LEY_HAS_SETUP | LEY_HAS_PARENT | LEY_HAS_DEFAULT_SCRIPT;
    wand.object.physics.parent = (ley_wire_child){THING, RIGHT_HAND};
    wand.object.physics.default_script = GLOW;
    feed(t, wand);
    run(t, 30);
    assert_int_equal(t->heard.count, 0);
    run(t, 30);
    assert_int_equal(t->heard.count, 1);
    assert_vec3_near(t->heard.items[0].position.frame.origin, LEY_VEC3(111, 100, 2), 0.01);
    assert_true(shown(t, THING + 1)->shadowless);
}

static ley_hook call(uint32_t script, float pause)
{
    return (ley_hook){LEY_HOOK_CALL_SCRIPT, .call = {script, pause}};
}

static void oddity_35_a_script_that_calls_itself_keeps_time(void **state)
{
    theatre *t = *state;
    add_script(t, SCRIPT, {0.5, call(SCRIPT, 0)}, {0.2, wave_hook(WAVE)});
    stage(t, (ley_setup){0});
    run(t, 30 * 60);
    assert_int_equal(t->heard.count, 120);
}

static void oddity_35_two_scripts_call_each_other(void **state)
{
    theatre *t = *state;
    add_script(t, SCRIPT, {0.1, wave_hook(WAVE)}, {0.3, call(SCRIPT + 1, 0)});
    add_script(t, SCRIPT + 1, {0.1, wave_hook(WAVE + 1)}, {0.7, call(SCRIPT, 0)});
    stage(t, (ley_setup){0});
    run(t, 300);
    assert_int_equal(t->heard.count, 20);
    for (size_t i = 0; i < t->heard.count; i++)
        assert_int_equal(t->heard.items[i].wave, WAVE + i % 2);
}

static void oddity_35_a_table_picks_the_first_threshold_at_or_above(void **state)
{
    theatre *t = *state;
    ley_script_choice choices[] = {{0, SCRIPT + 1}, {0.5f, SCRIPT + 2}, {1, SCRIPT + 3}};
    add(t, &(ley_script_table){EFFECTS, &(ley_script_entry){GLOW, choices, 3}, 1});
    for (uint32_t i = 1; i <= 3; i++)
        add_script(t, SCRIPT + i, {0, wave_hook(WAVE + i)});
    stage(t, (ley_setup){.default_script_table = EFFECTS});
    const float intensities[] = {0, 0.01f, 0.5f, 0.51f, 1, 1.01f};
    const uint32_t expected[] = {1, 2, 2, 3, 3};
    for (size_t i = 0; i < LEY_COUNT(intensities); i++) {
        feed(t, (ley_message){LEY_MSG_PLAY_EFFECT, .effect = {THING, GLOW, intensities[i]}});
        run(t, 2);
    }
    assert_int_equal(t->heard.count, LEY_COUNT(expected));
    for (size_t i = 0; i < LEY_COUNT(expected); i++)
        assert_int_equal(t->heard.items[i].wave, WAVE + expected[i]);
}

static void a_pause_is_a_random_wait_of_at_most_its_length(void **state)
{
    theatre *t = *state;
    add_script(t, SCRIPT, {0, wave_hook(WAVE)}, {0, call(SCRIPT, 1)});
    stage(t, (ley_setup){0});
    run(t, 30 * 100);
    assert_in_range(t->heard.count, 170, 220);
}

static void a_script_that_multiplies_is_bounded_and_leaves_room(void **state)
{
    theatre *t = *state;
    add_script(t, SCRIPT, {0, wave_hook(WAVE)}, {0, call(SCRIPT, 0)}, {0, call(SCRIPT, 0)});
    add_script(t, SCRIPT + 1, {0, wave_hook(WAVE + 1)});
    add_effect(t, EFFECTS, GLOW, SCRIPT + 1);
    stage(t, (ley_setup){.default_script_table = EFFECTS});
    for (int i = 0; i < 100; i++) {
        feed(t, (ley_message){LEY_MSG_PLAY_EFFECT, .effect = {THING, GLOW, 1}});
        run(t, 3);
    }
    assert_in_range(times_heard(t, WAVE), 1, 300 * 16);
    assert_int_equal(times_heard(t, WAVE + 1), 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(oddity_34_all_26_hooks_act),
        THEATRE_TEST(oddity_34_a_repeated_handle_replaces_unless_the_hook_blocks),
        THEATRE_TEST(oddity_34_a_part_cues_what_it_holds),
        THEATRE_TEST(oddity_35_a_script_that_calls_itself_keeps_time),
        THEATRE_TEST(oddity_35_two_scripts_call_each_other),
        THEATRE_TEST(oddity_35_a_table_picks_the_first_threshold_at_or_above),
        THEATRE_TEST(a_pause_is_a_random_wait_of_at_most_its_length),
        THEATRE_TEST(a_script_that_multiplies_is_bounded_and_leaves_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
