/* The family's windows and keys, worked as a player would, and what the view shows of a fight. */
#include "duel.h"
#include "seat.h"

#include <leyline/preferences.h>
#include <leyline/view.h>

#define LONG_NAME "Régis the Unreasonably Long-Winded, Warden of the Seventeen %s Marshes"

enum { LETTERS = 60 }; /* fewer than in that name, and more than any passers-by have */
enum { BEFORE_HOUSE = 30, BEHIND_HOUSE = 54 }; /* metres north of the start */

static int begin(void **state)
{
    duel_begin(state);
    take_seat();
    return 0;
}

static int end(void **state)
{
    ley_ui_rig_close(&rig);
    return duel_end(state);
}

static void click(const char *widget)
{
    ley_ui_rig_click(&rig, widget);
    ley_puppet_run(&ann, 0.1);
}

static void drag(const char *from, const char *to)
{
    ley_ui_rig_drag(&rig, from, to);
    ley_puppet_run(&ann, 0.1);
}

static void act(const char *action)
{
    ley_ui_rig_act(&rig, action);
    ley_puppet_run(&ann, 0.1);
}

static void a_fight_by_mouse_and_by_key(UNUSED void **state)
{
    OBEY(SET_OPTION, .id = LEY_OPTION_COORDINATES, .on = true);
    click("radar/Bear");
    assert_int_equal(ley_game_target(ann.game).guid, BEAR);
    HEAR(HEALTH, .health = {BEAR, 0.62f});
    assert_true(ley_ui_rig_reads(&rig, "62%"));
    click("Combat");
    assert_int_equal(SENT(COMBAT_MODE)->value, LEY_COMBAT_MODE_MELEE);
    duel_stance(STYLE_FISTS);
    act("more_power");
    click("High");
    ley_puppet_run(&ann, 0.3);
    ley_ui_rig_check(&rig, "attack");
    ley_puppet_run(&ann, 0.4);
    assert_int_equal(SENT(MELEE_ATTACK)->attack.height, LEY_ATTACK_HEIGHT_HIGH);
    assert_near(SENT(MELEE_ATTACK)->attack.power, 0.6666667, 1e-6); /* as retail's */
    click("Stop");
    assert_int_equal(COUNT(CANCEL_ATTACK), 1);

    duel_give(WEAPON, LONG_NAME,
              (ley_wire_weenie){LEY_WEENIE_STACK, .stack = 2500, .location = LEY_WORN_MISSILE});
    duel_stance(STYLE_BOW);
    OBEY(SELECT, .guid = WEAPON);
    ley_ui_rig_check(&rig, "attack-long");
    rig.under_mouse = RAT;
    click(NULL);
    assert_int_equal(ley_game_target(ann.game).guid, RAT);
}

static void spells_are_dragged_to_a_bar_and_cast_from_it(UNUSED void **state)
{
    duel_learn(MIGHT_ON_SELF);
    duel_learn(GREAT_BOLT);
    OBEY(SET_SPELL_FILTERS, .id = LEY_SPELL_FILTER_ALL);
    ley_ui_rig_show(&rig, "spell_book");
    drag("spell_book/#2", "spell_bar/3");
    drag("spell_book/#52", "spell_bar/1");
    ley_spell_list bar = ley_sheet_spell_bar(ann.game, 0);
    assert_int_equal(bar.count, 2);
    assert_int_equal(bar.spells[0], GREAT_BOLT);

    act("cast_2");
    assert_null(ley_ui_rig_sent(&rig, LEY_COMMAND_CAST)); /* in peace the digits are shortcuts */
    duel_stance(STYLE_MAGIC);
    act("cast_2");
    assert_int_equal(SENT(CAST_AT)->cast.spell, MIGHT_ON_SELF);
    OBEY(SELECT, .guid = RAT);
    ley_ui_rig_double_click(&rig, "spell_bar/#52");
    ley_puppet_run(&ann, 0.1);
    assert_int_equal(COUNT(CAST_AT), 2);
    drag("spell_bar/#52", NULL);
    assert_int_equal(ley_sheet_spell_bar(ann.game, 0).count, 1);

    click("spell_book/War");
    assert_null(ley_ui_rig_find(&rig, "spell_book/#52"));
    click("spell_book/#2");
    click("Forget");
    assert_int_equal(COUNT(FORGET_SPELL), 0);
    click("Forget it");
    assert_int_equal(SENT(FORGET_SPELL)->spell.id, MIGHT_ON_SELF);
}

static void a_full_book_and_a_long_bar_fit(UNUSED void **state)
{
    enum { LEAD_SCARAB = 691 };
    const ley_spell_table *table = ley_assets_spell_table(ann.assets);
    for (uint32_t i = 0; i < table->spell_count; i++) {
        duel_learn(table->spells[i].key);
        OBEY(ADD_TO_SPELL_BAR, .id = table->spells[i].key, .place = i);
    }
    OBEY(SET_SPELL_FILTERS, .id = LEY_SPELL_FILTER_ALL);
    duel_give(WEAPON, LONG_NAME,
              (ley_wire_weenie){LEY_WEENIE_SPELL, .spell = BOLT, .location = LEY_WORN_CASTER});
    duel_give(ARROWS, "Scarab",
              (ley_wire_weenie){LEY_WEENIE_STACK, .class_id = LEAD_SCARAB, .stack = 1000});
    duel_stance(STYLE_MAGIC);
    OBEY(SELECT, .guid = RAT);
    click("spell_bar/Wand");
    assert_int_equal(SENT(USE_WITH_TARGET)->item.target, RAT);
    act("last_spell");
    assert_true(ley_ui_rig_find(&rig, "spell_bar/Vitae")->selected);
    act("first_spell");
    ley_ui_rig_show(&rig, "spell_book");
    click("spell_book/#2");
    assert_true(ley_ui_rig_reads(&rig, "Components missing"));
    ley_ui_rig_check(&rig, "spell-book");

    ley_ui_rig_show(&rig, "components");
    assert_true(ley_ui_rig_reads(&rig, "1,000"));
    click("components/+");
    assert_int_equal(ley_sheet_wanted_components(ann.game).items[0].component, LEAD_SCARAB);
    click("Show all");
    ley_ui_rig_check(&rig, "components");
}

static void the_map_and_the_question_of_death_fit(UNUSED void **state)
{
    ley_ui_rig_show(&rig, "map");
    for (int frame = 0; frame < 30; frame++)
        ley_ui_rig_frame(&rig);
    assert_true(ley_ui_rig_reads(&rig, "You are at 42."));
    ley_ui_rig_check(&rig, "map");
    OBEY(TYPE, .text = "/die");
    ley_ui_rig_check(&rig, "die");
    click("Live");
    assert_null(ley_ui_rig_find(&rig, "Live"));
    assert_int_equal(COUNT(SUICIDE), 0);
}

/* How much a view writes over the world, looking north from so far north of the start. */
static size_t lettering_from(ley_view *view, float north)
{
    ley_position eye = LEY_PUPPET_START;
    eye.frame.origin = glms_vec3_add(eye.frame.origin, LEY_VEC3(0, north, 1.6f));
    assert_true(ley_position_settle_outdoors(&eye));
    ley_view_options_of(view)->rig = (ley_rig){LEY_RIG_FREE, .position = eye};
    ley_view_follow(view, ann.game);
    ley_canvas_clear(rig.canvas);
    ley_view_compose(view, 1280, 720, rig.canvas);
    return ley_canvas_mark(rig.canvas);
}

static size_t lettering(void)
{
    ley_puppet_run(&ann, 0.2);
    ley_view *view = ley_view_create(ann.assets, false);
    size_t written = lettering_from(view, BEFORE_HOUSE);
    ley_view_destroy(view);
    return written;
}

static void a_building_hides_a_name(UNUSED void **state)
{
    const ley_wire_weenie creature = {.item_type = LEY_ITEM_TYPE_CREATURE};
    duel_place(WEAPON, LONG_NAME, 0, 58, creature);
    assert_true(lettering() < LETTERS);
    duel_place(ARROWS, LONG_NAME, 0, 40, creature);
    assert_true(lettering() > LETTERS);
}

static void a_name_soon_follows_a_change_of_view(UNUSED void **state)
{
    duel_place(WEAPON, LONG_NAME, 0, 62, (ley_wire_weenie){.item_type = LEY_ITEM_TYPE_CREATURE});
    ley_view *view = ley_view_create(ann.assets, false);
    for (int i = 0; i < 4; i++) {
        ley_puppet_run(&ann, 0.11);
        size_t written = lettering_from(view, i % 2 ? BEHIND_HOUSE : BEFORE_HOUSE);
        assert_int_equal(written > LETTERS, i % 2);
    }
    for (int frame = 0; frame < 8; frame++) /* with time standing still, as in a paused replay */
        lettering_from(view, BEFORE_HOUSE);
    assert_true(lettering_from(view, BEFORE_HOUSE) < LETTERS);
    ley_view_destroy(view);
}

static void names_are_not_written_over_each_other(UNUSED void **state)
{
    const ley_wire_weenie creature = {.item_type = LEY_ITEM_TYPE_CREATURE};
    duel_place(WEAPON, LONG_NAME, 0, 40, creature);
    size_t alone = lettering();
    duel_place(ARROWS, LONG_NAME, 1, 40, creature);
    assert_in_range(lettering(), alone / 2, alone * 3 / 2);
}

static void the_player_fades_as_the_camera_comes_to_its_head(UNUSED void **state)
{
    static const float metres[] = {2, 0.65f, 0.1f}, expected[] = {0, 0.5f, 1};
    ley_view *view = ley_view_create(ann.assets, false);
    ley_view_follow(view, ann.game);
    for (size_t i = 0; i < LEY_COUNT(metres); i++) {
        ley_view_options_of(view)->rig.distance = metres[i];
        const ley_scene *scene = ley_view_compose(view, 1280, 720, rig.canvas);
        float translucency = NAN;
        for (size_t j = 0; j < scene->object_count; j++)
            if (scene->objects[j].id == ley_game_status_of(ann.game).player)
                translucency = scene->objects[j].translucency;
        assert_near(translucency, expected[i], 0.05);
    }
    ley_view_destroy(view);
}

static float camera_heading(void)
{
    ley_view *view = ley_view_create(ann.assets, false);
    ley_view_follow(view, ann.game);
    float heading = ley_heading_of(
        ley_view_compose(view, 1280, 720, rig.canvas)->camera.position.frame.rotation);
    ley_view_destroy(view);
    return heading;
}

static void the_camera_can_keep_the_target_in_view(UNUSED void **state)
{
    OBEY(SELECT, .guid = WOLF);
    OBEY(SET_OPTION, .id = LEY_OPTION_KEEP_TARGET_IN_VIEW, .on = true);
    assert_near(remainderf(camera_heading(), 360), 0, 1);
    duel_stance(STYLE_FISTS);
    assert_near(camera_heading(), 90, 1);
}

static float drag_the_map(void)
{
    ley_rect was = ley_gui_window_rect(ley_ui_gui(rig.ui), "map");
    ley_point title = {was.x + was.width / 2, was.y + 12}, aside = {title.x - 40, title.y};
    ley_ui_rig_feed(&rig, (ley_gui_event){LEY_GUI_MOVE, .at = title});
    ley_ui_rig_feed(&rig, (ley_gui_event){LEY_GUI_PRESS, .at = title});
    ley_ui_rig_feed(&rig, (ley_gui_event){LEY_GUI_MOVE, .at = aside});
    ley_ui_rig_feed(&rig, (ley_gui_event){LEY_GUI_RELEASE, .at = aside});
    return was.x - ley_gui_window_rect(ley_ui_gui(rig.ui), "map").x;
}

static void locked_windows_stay_where_they_are(UNUSED void **state)
{
    ley_ui_rig_show(&rig, "map");
    assert_near(drag_the_map(), 40, 1);
    OBEY(SET_OPTION, .id = LEY_OPTION_LOCK_INTERFACE, .on = true);
    assert_near(drag_the_map(), 0, 0);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int duel_test_windows(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_fight_by_mouse_and_by_key),
        TEST(spells_are_dragged_to_a_bar_and_cast_from_it),
        TEST(a_full_book_and_a_long_bar_fit),
        TEST(the_map_and_the_question_of_death_fit),
        TEST(a_building_hides_a_name),
        TEST(a_name_soon_follows_a_change_of_view),
        TEST(the_camera_can_keep_the_target_in_view),
        TEST(locked_windows_stay_where_they_are),
        TEST(names_are_not_written_over_each_other),
        TEST(the_player_fades_as_the_camera_comes_to_its_head),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
