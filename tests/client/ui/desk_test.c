/* What every family's windows are held to, in a game on the practice server. */
#include "allocations.h"
#include "rig.h"
#include "table.h"
#include "ui_state.h"

#include <string.h>

static ley_table table;
static ley_ui_rig rig;
static const ley_game *game;

static int set_up(UNUSED void **state)
{
    rig = (ley_ui_rig){.game = game, .assets = table.assets};
    ley_ui_rig_open(&rig);
    return 0;
}

static int tear_down(UNUSED void **state)
{
    ley_ui_rig_close(&rig);
    return 0;
}

static ley_rect rect_of(const ley_desk_entry *entry)
{
    return ley_gui_window_rect(ley_ui_gui(rig.ui), entry->window->gui.name);
}

/* Each window that the player can open, in turn, beside those that always show. */
static void with_each_window(void (*check)(const ley_desk_entry *entry))
{
    LEY_EACH (entry, &rig.ui->entries) {
        if (!entry->window->symbol && !entry->window->key)
            continue;
        ley_ui_rig_show(&rig, entry->window->gui.name);
        check(entry);
        ley_ui_show(rig.ui, entry->window->gui.name, false);
    }
}

static void check_fit(const ley_desk_entry *entry)
{
    ley_ui_rig_check(&rig, entry->window->gui.name);
}

static void nothing_is_clipped_or_overlaps(UNUSED void **state)
{
    ley_ui_rig_check(&rig, "desk");
    LEY_EACH (a, &rig.ui->entries)
        for (const ley_desk_entry *b = rig.ui->entries.items; b < a; b++) {
            ley_rect both = ley_rect_meet(rect_of(a), rect_of(b));
            if (a->shown && b->shown && both.width && both.height)
                fail_msg("%s covers %s", a->window->gui.name, b->window->gui.name);
        }
    with_each_window(check_fit);
}

static void check_small_screen(UNUSED const ley_desk_entry *entry)
{
    ley_gui_findings found = ley_gui_audit(ley_ui_gui(rig.ui));
    for (size_t i = 0; i < found.fault_count; i++)
        print_error("%s\n", found.faults[i]);
    assert_int_equal(found.fault_count, 0);
}

static void nothing_is_clipped_at_twice_the_scale_on_a_small_screen(UNUSED void **state)
{
    rig.scale = 2;
    with_each_window(check_small_screen);
}

static void check_on_screen(const ley_desk_entry *entry)
{
    ley_rect rect = rect_of(entry);
    assert_true(rect.x >= 0 && (rect.x + rect.width) * LEY_SMALLEST_SCALE <= 1.01f);
}

static void pitfall_every_window_survives_one_pixel(UNUSED void **state)
{
    rig.width = rig.height = 1;
    with_each_window(check_on_screen);
}

/* A window may first spread its loading over some frames, as the map does. */
static void check_steady(const ley_desk_entry *entry)
{
    enum { MOST_FRAMES = 300, STEADY_FRAMES = 3 };
    for (int frame = 0, steady = 0; steady < STEADY_FRAMES; frame++) {
        if (frame == MOST_FRAMES)
            fail_msg("%s never stops allocating", entry->window->gui.name);
        size_t before = ley_allocations;
        ley_ui_rig_frame(&rig);
        steady = ley_allocations == before ? steady + 1 : 0;
    }
}

static void looking_allocates_nothing(UNUSED void **state)
{
    with_each_window(check_steady);
}

static void names_are_unique(UNUSED void **state)
{
    for (size_t a = 0; a < ley_ui_action_count(rig.ui); a++)
        for (size_t b = 0; b < a; b++)
            assert_string_not_equal(ley_ui_action_at(rig.ui, a).name,
                                    ley_ui_action_at(rig.ui, b).name);
    LEY_EACH (a, &rig.ui->entries)
        for (const ley_desk_entry *b = rig.ui->entries.items; b < a; b++)
            assert_string_not_equal(a->window->gui.name, b->window->gui.name);
}

static void the_menu_bar_keys_and_escape_open_and_close(UNUSED void **state)
{
    LEY_EACH (entry, &rig.ui->entries) {
        const ley_gui_window_desc *window = &entry->window->gui;
        if (!entry->window->symbol || window->kind != LEY_WINDOW_FRAMED)
            continue;
        ley_ui_rig_click(&rig, ley_format(&rig.arena, "menu/%s", window->title));
        assert_true(ley_ui_is_shown(rig.ui, window->name));
        ley_ui_rig_act(&rig, window->name);
        assert_false(ley_ui_is_shown(rig.ui, window->name));
        ley_ui_rig_act(&rig, window->name);
        assert_true(ley_ui_close_front(rig.ui));
        ley_ui_rig_frame(&rig);
        assert_false(ley_ui_close_front(rig.ui));
    }
}

static void a_confirmation_sends_only_on_yes_and_for_the_same_character(UNUSED void **state)
{
    char words[] = "as asked";
    ley_command say = {LEY_COMMAND_SAY, .text = words};
    ley_desk_confirm(&rig.ui->desk, "Say it?", "Speak", say);
    ley_ui_rig_click(&rig, "Cancel");
    assert_null(ley_ui_rig_sent(&rig, LEY_COMMAND_SAY));

    ley_desk_confirm(&rig.ui->desk, "Say it?", "Speak", say);
    words[0] = '\0';
    ley_ui_rig_click(&rig, "Speak");
    assert_string_equal(ley_ui_rig_sent(&rig, LEY_COMMAND_SAY)->text, "as asked");

    ley_desk_confirm(&rig.ui->desk, "Say it?", "Speak", say);
    rig.game = NULL;
    assert_null(ley_ui_rig_find(&rig, "Speak"));
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void)
{
    ley_table_open(&table, (ley_server_desc){0}, 0);
    game = ley_session_game(ley_table_join(&table, "desk", NULL));
    const struct CMUnitTest tests[] = {
        TEST(nothing_is_clipped_or_overlaps),
        TEST(nothing_is_clipped_at_twice_the_scale_on_a_small_screen),
        TEST(pitfall_every_window_survives_one_pixel),
        TEST(looking_allocates_nothing),
        TEST(names_are_unique),
        TEST(the_menu_bar_keys_and_escape_open_and_close),
        TEST(a_confirmation_sends_only_on_yes_and_for_the_same_character),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    ley_table_close(&table);
    return failed;
}
