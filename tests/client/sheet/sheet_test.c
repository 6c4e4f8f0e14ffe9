/* The character's numbers and preferences. */
#include "novice.h"

#include <leyline/replay.h>

#include <math.h>
#include <string.h>

enum { ADDS_ATTRIBUTE = 0x9001, SCALES_ATTRIBUTE = 0x5001, HELPFUL = 0x2000000 };

/* ---- Against ACE's own figures ---- */

/* @showstats has lines such as "Health: 12/15" and "MeleeDefense: 40". */
static uint32_t reported(const char *report, const char *name)
{
    char label[64] = "\n";
    size_t size = 1;
    for (; *name; name++)
        if (*name != ' ')
            label[size++] = *name;
    label[size] = ':';
    const char *line = strstr(report, label);
    assert_non_null(line);
    char *end;
    unsigned long value = strtoul(line + size + 1, &end, 10);
    return (uint32_t)(*end == '/' ? strtoul(end + 1, NULL, 10) : value);
}

static int compare_with(const ley_game *game, const char *report)
{
    int compared = 0;
    for (ley_stat_kind kind = 0; kind <= LEY_STAT_SKILL; kind++) {
        for (uint32_t id = 0; id < LEY_SKILL_IDS; id++) {
            ley_stat stat = ley_sheet_stat(game, kind, id);
            if (stat.name && stat.current != reported(report, stat.name))
                fail_msg("we make %s %u, against%s", stat.name, stat.current, report);
            compared += stat.name != NULL;
        }
    }
    return compared;
}

/* A recording of tests/ace/sheet.lua on a real ACE, which lists its own figures at each stage. */
static void every_stat_is_what_ace_makes_it(UNUSED void **state)
{
    ley_replay *replay = ley_replay_open(HERE "/ace-sheet.ley", ann.assets, NULL);
    assert_non_null(replay);
    const ley_game *game = ley_replay_game(replay);
    int compared = 0;
    for (size_t read = 0; ley_replay_step(replay);) {
        for (; read < ley_game_chat_count(game); read++) {
            const char *text = ley_game_chat_line(game, read)->text;
            if (strstr(text, "Strength: ") == text)
                compared += compare_with(game, ley_format(&ann.arena, "\n%s", text));
        }
    }
    ley_replay_close(replay);
    assert_int_equal(compared, 9 * (LEY_ATTRIBUTES + LEY_VITALS + 38));
}

/* ---- Enchantments ---- */

static void enchant(ley_enchantment spell)
{
    HEAR(ENCHANTMENT, .enchantment = spell);
}

static ley_enchantment might(uint16_t spell, uint16_t layer, uint32_t power, float amount)
{
    return (ley_enchantment){spell,
                             layer,
                             .category = amount > 0 ? 1 : 2,
                             .power = power,
                             .duration = 1800,
                             .stat_type = ADDS_ATTRIBUTE | (amount > 0 ? HELPFUL : 0),
                             .stat_key = LEY_ATTRIBUTE_STRENGTH,
                             .stat_value = amount};
}

static uint32_t strength(void)
{
    return ley_sheet_stat(ann.game, LEY_STAT_ATTRIBUTE, LEY_ATTRIBUTE_STRENGTH).current;
}

static void a_weaker_spell_takes_over_when_the_stronger_goes(UNUSED void **state)
{
    enchant(might(1328, 1, 50, 20));
    enchant(might(2, 2, 1, 10));
    enchant(might(2, 2, 1, 10)); /* a refresh */
    ley_active_spells spells = ley_sheet_enchantments(ann.game);
    assert_true(spells.count == 2 && !spells.items[0].surpassed && spells.items[1].surpassed);
    assert_int_equal(strength(), 120);
    HEAR(ENCHANTMENT_REMOVED, .spell = {1328, 2}); /* no such layer */
    assert_int_equal(strength(), 120);
    HEAR(ENCHANTMENT_DISPELLED, .spell = {1328, 1});
    assert_int_equal(strength(), 110);
    assert_false(ley_sheet_enchantments(ann.game).items[0].surpassed);
}

static void of_equal_powers_the_later_cast_wins(UNUSED void **state)
{
    ley_enchantment older = might(1, 1, 50, 15);
    older.start = -60;
    enchant(might(2, 2, 50, 10));
    enchant(older);
    assert_int_equal(strength(), 110);
}

static void purges_spare_what_they_should(UNUSED void **state)
{
    ley_enchantment worn = might(2, 1, 1, 10);
    worn.duration = -1;
    enchant(worn);
    enchant(might(1328, 2, 50, 20));
    enchant(might(3, 1, 1, -500));
    enchant((ley_enchantment){0x8000 | 3, 1, .duration = 30});
    assert_int_equal(strength(), 10);
    HEAR(BAD_ENCHANTMENTS_PURGED);
    assert_int_equal(strength(), 120);
    HEAR(ENCHANTMENTS_PURGED);
    assert_int_equal(strength(), 110);
    assert_near(ley_sheet_cooldown(ann.game, 3), 30, 0.2);
    assert_near(ley_sheet_cooldown(ann.game, 4), 0, 0);
}

static void the_clock_ends_a_spell_that_the_server_forgets(UNUSED void **state)
{
    ley_enchantment spell = might(2, 1, 1, 10);
    spell.start = -1809.4;
    enchant(spell);
    enchant((ley_enchantment){0x8000 | 3, 1, .duration = 0.5});
    ley_puppet_run(&ann, 0.2);
    assert_int_equal(strength(), 110);
    assert_near(ley_sheet_cooldown(ann.game, 3), 0.25, 0.05);
    ley_puppet_run(&ann, 0.5);
    assert_int_equal(strength(), 100);
    assert_near(ley_sheet_cooldown(ann.game, 3), 0, 0);
}

static void absurd_spells_do_no_harm(UNUSED void **state)
{
    enchant(might(2, 1, 1, NAN));
    enchant((ley_enchantment){LEY_SPELL_VITAE, .stat_value = INFINITY});
    assert_int_equal(strength(), 100);
    for (uint16_t i = 1; i <= 3; i++) /* whose product is infinity times 0 */
        enchant((ley_enchantment){i, 1, i, .duration = 9, .stat_type = SCALES_ATTRIBUTE,
                                  .stat_key = LEY_ATTRIBUTE_STRENGTH,
                                  .stat_value = i < 3 ? 1e38f : 0});
    assert_int_equal(strength(), 10);

    static ley_enchantment flood[1100];
    for (size_t i = 0; i < LEY_COUNT(flood); i++)
        flood[i] = might(2, (uint16_t)i, 0, 1);
    HEAR(ENCHANTMENTS, .enchantments = {LEY_COUNT(flood), flood});
    assert_int_equal(ley_sheet_enchantments(ann.game).count, 1024);
}

static double metres_in_a_second(void)
{
    OBEY(PRESS, .control = LEY_CONTROL_FORWARD);
    ley_puppet_run(&ann, 0.7);
    ley_body_report body = ley_body_in(ann.game, LEY_PUPPET_GUID);
    OBEY(STOP);
    return (double)glms_vec3_norm(body.measured_velocity);
}

/* Retail's speed is 4 + 11 * skill / (skill + 200) m/s, and burden takes from the second part. */
static void spells_and_burden_reach_the_legs(UNUSED void **state)
{
    enchant((ley_enchantment){982, 1, 77, .duration = 60, .stat_type = 0x9010,
                              .stat_key = LEY_SKILL_ID_RUN, .stat_value = 100});
    assert_near(metres_in_a_second(), 9.5, 0.1);
    novice_set_int(LEY_INT_BURDEN, 22500);
    assert_int_equal(ley_sheet_burden(ann.game).capacity, 15000);
    assert_near(ley_sheet_burden(ann.game).penalty, 0.5, 0);
    assert_near(metres_in_a_second(), 6.75, 0.1);
}

/* ---- Spending ---- */

/* In the demo world an attribute's ranks cost 100, 200, 300 and so on. */
static void a_raise_buys_whole_ranks_within_means(UNUSED void **state)
{
    HEAR(PRIVATE_ATTRIBUTE, .attribute = {.key = LEY_ATTRIBUTE_FOCUS, .value = {1, 100, 150}});
    ley_command raise = {LEY_COMMAND_RAISE_ATTRIBUTE, .id = LEY_ATTRIBUTE_FOCUS};
    novice_grant(149);
    ley_puppet_obey(&ann, raise);
    assert_int_equal(COUNT(RAISE_ATTRIBUTE), 0);
    assert_string_equal(ley_puppet_said(&ann), "Raising Focus takes 150 unspent experience.");
    novice_grant(849);
    ley_puppet_obey(&ann, raise);
    assert_int_equal(SENT(RAISE_ATTRIBUTE)->raise.amount, 150);
    raise.amount = UINT32_MAX;
    ley_puppet_obey(&ann, raise);
    assert_int_equal(SENT(RAISE_ATTRIBUTE)->raise.amount, 450);

    HEAR(PRIVATE_ATTRIBUTE, .attribute = {.key = LEY_ATTRIBUTE_FOCUS, .value.ranks = UINT32_MAX});
    ley_puppet_obey(&ann, raise);
    assert_string_equal(ley_puppet_said(&ann), "Focus can go no higher.");
    OBEY(RAISE_SKILL, .id = WAR_MAGIC);
    assert_string_equal(ley_puppet_said(&ann), "You must train War Magic before raising it.");
    OBEY(RAISE_VITAL, .id = LEY_VITALS);
    assert_int_equal(COUNT(RAISE_ATTRIBUTE) + COUNT(RAISE_SKILL) + COUNT(RAISE_VITAL), 2);
}

static void training_needs_the_credits(UNUSED void **state)
{
    novice_set_int(LEY_INT_SKILL_CREDITS, 15);
    OBEY(TRAIN_SKILL, .id = WAR_MAGIC);
    assert_string_equal(ley_puppet_said(&ann), "Training War Magic takes 16 skill credits.");
    novice_set_int(LEY_INT_SKILL_CREDITS, 16);
    OBEY(TRAIN_SKILL, .id = LEY_SKILL_ID_RUN);
    assert_int_equal(COUNT(TRAIN_SKILL), 0);
    OBEY(TRAIN_SKILL, .id = WAR_MAGIC);
    assert_true(SENT(TRAIN_SKILL)->raise.key == WAR_MAGIC && SENT(TRAIN_SKILL)->raise.amount == 16);
}

static void only_an_earned_title_can_be_shown(UNUSED void **state)
{
    HEAR(TITLES, .titles = {1, 1, 3, (uint32_t[]){9999, 1, 1}});
    ley_titles titles = ley_sheet_titles(ann.game);
    assert_int_equal(titles.count, 2);
    assert_string_equal(titles.items[0].name, "Adventurer");
    assert_string_equal(titles.items[1].name, "Title 9999");
    OBEY(SET_TITLE, .id = 2);
    assert_int_equal(COUNT(SET_TITLE), 0);
    OBEY(SET_TITLE, .id = 9999);
    assert_int_equal(SENT(SET_TITLE)->value, 9999);
}

/* ---- Preferences ---- */

static void a_shortcut_moves_by_changing_places(UNUSED void **state)
{
    OBEY(SET_SHORTCUT, .place = 0, .guid = 0xA);
    OBEY(SET_SHORTCUT, .place = 17, .guid = 0xB);
    OBEY(SET_SHORTCUT, .place = 17, .guid = 0xA);
    assert_true(ley_sheet_shortcut(ann.game, 0) == 0xB && ley_sheet_shortcut(ann.game, 17) == 0xA);
    OBEY(SET_SHORTCUT, .place = 5, .guid = 0xA);
    assert_int_equal(SENT(REMOVE_SHORTCUT)->value, 17);
    ann.sent.count = 0;
    OBEY(SET_SHORTCUT, .place = 5, .guid = 0xA);
    assert_int_equal(ann.sent.count, 0);
    OBEY(SET_SHORTCUT, .place = 18, .guid = 0xA);
    assert_int_equal(ann.sent.count, 0);
}

static void a_spell_is_on_a_bar_once(UNUSED void **state)
{
    static const uint32_t moves[][2] = {{2, 0}, {6, 99}, {27, 0}, {6, 1}, {28, 0}};
    for (uint16_t spell = 1; spell <= 27; spell++)
        HEAR(SPELL_LEARNED, .spell.id = spell);
    for (size_t i = 0; i < LEY_COUNT(moves); i++)
        OBEY(ADD_TO_SPELL_BAR, .id = moves[i][0], .amount = 7, .place = moves[i][1]);
    assert_string_equal(ley_puppet_said(&ann), "You do not know that spell.");
    ley_spell_list bar = ley_sheet_spell_bar(ann.game, 7);
    assert_int_equal(bar.count, 3);
    assert_memory_equal(bar.spells, ((uint32_t[]){27, 6, 2}), 3 * sizeof(uint32_t));
    ann.sent.count = 0;
    OBEY(ADD_TO_SPELL_BAR, .id = 2, .amount = LEY_SPELL_BARS);
    assert_int_equal(ann.sent.count, 0);
}

static void unknown_filter_bits_go_back(UNUSED void **state)
{
    HEAR(PLAYER_DESCRIPTION, .player.options = {LEY_OPTIONS_SPELL_FILTERS, .spell_filters = ~0u});
    OBEY(SET_SPELL_FILTERS, .id = LEY_SPELL_FILTER_WAR);
    assert_int_equal(SENT(SET_SPELL_FILTERS)->value, 0xFFFFC008);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, novice_open, ley_ann_close)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_stat_is_what_ace_makes_it),
        TEST(a_weaker_spell_takes_over_when_the_stronger_goes),
        TEST(of_equal_powers_the_later_cast_wins),
        TEST(purges_spare_what_they_should),
        TEST(the_clock_ends_a_spell_that_the_server_forgets),
        TEST(absurd_spells_do_no_harm),
        TEST(spells_and_burden_reach_the_legs),
        TEST(a_raise_buys_whole_ranks_within_means),
        TEST(training_needs_the_credits),
        TEST(only_an_earned_title_can_be_shown),
        TEST(a_shortcut_moves_by_changing_places),
        TEST(a_spell_is_on_a_bar_once),
        TEST(unknown_filter_bits_go_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) + novice_test_windows();
}
