/* The sheet's windows, by mouse and keys. */
#include "novice.h"
#include "seat.h"

enum { OXS_MIGHT = 2, STYLE_PEACE = 0x3D, STYLE_MAGIC = 0x49 };
enum { BREAD = 0x70000001, APPLE };

static int begin(void **state)
{
    novice_open(state);
    take_seat();
    return 0;
}

static const char *value_of(const char *widget)
{
    const ley_gui_item *item = ley_ui_rig_find(&rig, widget);
    assert_non_null(item);
    return item->value;
}

static void enchant(uint16_t spell, uint32_t type, uint32_t key, float value, double seconds)
{
    enum { HELPFUL = 0x2000000 };
    HEAR(ENCHANTMENT, .enchantment = {spell, 1, .category = spell, .duration = seconds,
                                      .stat_type = type | (value > 0 ? HELPFUL : 0),
                                      .stat_key = key, .stat_value = value});
}

static void experience_is_spent_by_the_buttons(UNUSED void **state)
{
    novice_grant(1000);
    ley_ui_rig_act(&rig, "attributes");
    ley_ui_rig_click(&rig, "character/Focus");
    assert_true(ley_ui_rig_find(&rig, "+10")->disabled);
    ley_ui_rig_click(&rig, "+1");
    assert_true(SENT(RAISE_ATTRIBUTE)->raise.key == LEY_ATTRIBUTE_FOCUS &&
                SENT(RAISE_ATTRIBUTE)->raise.amount == 100);
    for (int i = 0; i < 3; i++)
        ley_ui_rig_click(&rig, "character/+");
    ley_ui_rig_click(&rig, "Raise");
    assert_int_equal(SENT(RAISE_ATTRIBUTE)->raise.amount, 1000);

    novice_grant(100000);
    ley_ui_rig_click(&rig, "character/Mana");
    ley_ui_rig_click(&rig, "+10");
    assert_int_equal(SENT(RAISE_VITAL)->raise.key, 5);
    ley_ui_rig_act(&rig, "attributes");
    assert_false(ley_ui_is_shown(rig.ui, "character"));
}

static void training_is_confirmed_first(UNUSED void **state)
{
    ley_ui_rig_act(&rig, "skills");
    ley_ui_rig_click(&rig, "War Magic");
    assert_true(ley_ui_rig_find(&rig, "Train")->disabled);
    novice_set_int(LEY_INT_SKILL_CREDITS, 20);
    ley_ui_rig_click(&rig, "Train");
    assert_null(ley_ui_rig_sent(&rig, LEY_COMMAND_TRAIN_SKILL));
    ley_ui_rig_check(&rig, "sheet-training");
    ley_ui_rig_click(&rig, "Spend them");
    assert_int_equal(SENT(TRAIN_SKILL)->raise.key, WAR_MAGIC);
}

static void create_food(uint32_t guid, uint32_t container, ley_text name)
{
    enum { USABLE_FROM_PACK = 8 };
    ley_message message = {LEY_MSG_OBJECT_CREATE, .object.guid = guid};
    message.object.weenie = (ley_wire_weenie){.flags = LEY_WEENIE_CONTAINER | LEY_WEENIE_USABLE,
                                              .name = name,
                                              .icon = ley_skill_find(ann.assets, 39)->icon,
                                              .container = container,
                                              .usable = USABLE_FROM_PACK};
    ley_puppet_hear(&ann, message);
}

static void shortcuts_are_made_used_moved_and_taken_off(UNUSED void **state)
{
    create_food(BREAD, LEY_PUPPET_GUID, LEY_TEXT("Bread"));
    create_food(APPLE, LEY_PUPPET_GUID, LEY_TEXT("Apple"));
    OBEY(SELECT, .guid = BREAD);
    ley_ui_rig_act(&rig, "add_shortcut");
    ley_ui_rig_act(&rig, "add_shortcut");
    assert_true(ley_sheet_shortcut(ann.game, 0) == BREAD && !ley_sheet_shortcut(ann.game, 1));
    ley_ui_rig_show(&rig, "inventory");
    ley_ui_rig_drag(&rig, "inventory/Apple", "Shortcut 3");
    ley_ui_rig_drag(&rig, "shortcuts/Apple", "shortcuts/Bread");
    assert_true(ley_sheet_shortcut(ann.game, 0) == APPLE);
    assert_true(ley_sheet_shortcut(ann.game, 2) == BREAD);
    ley_ui_rig_check(&rig, "sheet-shortcuts");

    ley_ui_rig_act(&rig, "shortcut_3");
    assert_int_equal(ley_ui_rig_sent(&rig, LEY_COMMAND_USE)->guid, BREAD);
    rig.sent.count = 0;
    ley_puppet_motion(&ann, LEY_PUPPET_GUID, STYLE_MAGIC, LEY_MOTION_READY);
    ley_ui_rig_act(&rig, "shortcut_1");
    assert_null(ley_ui_rig_sent(&rig, LEY_COMMAND_USE));
    ley_ui_rig_act(&rig, "shortcut_1_always");
    assert_int_equal(ley_ui_rig_sent(&rig, LEY_COMMAND_USE)->guid, APPLE);
    ley_puppet_motion(&ann, LEY_PUPPET_GUID, STYLE_PEACE, LEY_MOTION_READY);

    ley_ui_rig_drag(&rig, "shortcuts/Bread", NULL);
    assert_int_equal(ley_sheet_shortcut(ann.game, 2), 0);
    assert_null(ley_ui_rig_sent(&rig, LEY_COMMAND_DROP));
    ley_ui_rig_click(&rig, "Other shortcuts");
    ley_ui_rig_drag(&rig, "inventory/Bread", "Shortcut 18");
    assert_int_equal(ley_sheet_shortcut(ann.game, 17), BREAD);
}

static void the_meters_follow_the_character_and_the_link(UNUSED void **state)
{
    enchant(OXS_MIGHT, 0x9001, LEY_ATTRIBUTE_ENDURANCE, 20, 90);
    novice_set_int(LEY_INT_BURDEN, 18000);
    assert_string_equal(value_of("vitals/Health"), "40 / 60");
    assert_string_equal(value_of("Burden"), "120%");
    assert_string_equal(value_of("Ox's Might I"), ""); /* the option for times is off */
    OBEY(SET_OPTION, .id = LEY_OPTION_SPELL_DURATIONS, .on = true);
    assert_string_equal(value_of("Ox's Might I"), "1m");
    ley_ui_rig_click(&rig, "Ox's Might I");
    assert_string_equal(value_of("enchantments/Ox's Might I"), "1:30");

    OBEY(SET_OPTION, .id = LEY_OPTION_VITALS_SIDE_BY_SIDE, .on = true);
    assert_contains(value_of("Link"), " ms");
    for (int second = 0; second < 6; second++) /* in which the server does not run */
        ley_game_feed(ann.game, &(ley_input){LEY_INPUT_FRAME, .now = ++ann.now});
    assert_non_null(ley_ui_rig_find(&rig, "Silent"));
    ley_ui_rig_check(&rig, "sheet-meters");
}

static void become_a_veteran(void)
{
    const ley_skill_table *skills = ley_assets_skill_table(ann.assets);
    for (uint32_t i = 0; i < skills->skill_count; i++) {
        uint32_t training = i % 7 ? LEY_SKILL_UNTRAINED + i % 2 : LEY_SKILL_SPECIALISED;
        HEAR(PRIVATE_SKILL, .skill.value = {skills->skills[i].key, .training = training,
                                            .ranks = training > LEY_SKILL_UNTRAINED ? 180 : 0});
    }
    const ley_spell_table *spells = ley_assets_spell_table(ann.assets);
    for (uint32_t i = 0; i < 60; i++)
        enchant(i < 30 ? (uint16_t)spells->spells[i].key : (uint16_t)(5000 + i), 0x9010, i,
                i % 20 == 3 ? -30 : 45, i % 9 == 8 ? -1 : 20.0 + i * i * i);
    enchant(LEY_SPELL_VITAE, 0, 0, 0.95f, -1);
    enchant(OXS_MIGHT, 0x9001, LEY_ATTRIBUTE_STRENGTH, 45, 1800);
    HEAR(TITLES, .titles = {1, 1, 5, (uint32_t[]){1, 2, 3, 14, 900}});
    OBEY(SET_OPTION, .id = LEY_OPTION_SPELL_DURATIONS, .on = true);
    novice_set_int(LEY_INT_LEVEL, 275);
    novice_set_int(LEY_INT_BURDEN, 9000);
    novice_grant(191226310247);
}

static void a_veterans_windows_fit(UNUSED void **state)
{
    become_a_veteran();
    ley_ui_rig_act(&rig, "attributes");
    ley_ui_rig_click(&rig, "character/Strength");
    assert_string_equal(value_of("character/Strength"), "(+45)  145");
    ley_ui_rig_check(&rig, "sheet-attributes");
    ley_ui_rig_act(&rig, "skills");
    ley_ui_rig_click(&rig, "Melee Defense");
    ley_ui_rig_check(&rig, "sheet-skills");
    ley_ui_rig_click(&rig, "Titles");
    ley_ui_rig_click(&rig, "Title 900");
    assert_int_equal(SENT(SET_TITLE)->value, 900);
    ley_ui_rig_check(&rig, "sheet-titles");
    ley_ui_rig_click(&rig, "More enchantments");
    assert_string_equal(value_of("enchantments/Vitae"), "5%");
    ley_ui_rig_check(&rig, "sheet-enchantments");
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, leave_seat)

int novice_test_windows(void)
{
    const struct CMUnitTest tests[] = {
        TEST(experience_is_spent_by_the_buttons),
        TEST(training_is_confirmed_first),
        TEST(shortcuts_are_made_used_moved_and_taken_off),
        TEST(the_meters_follow_the_character_and_the_link),
        TEST(a_veterans_windows_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
