/* A newcomer's first minutes, with nothing but the mouse and the keys of a real window. Each case
 * goes on from where the last left off. */
#include "hands.h"
#include "program.h"

#include <leyline/fight.h>
#include <leyline/inventory.h>
#include <leyline/lobby.h>
#include <leyline/os.h>
#include <leyline/target.h>

#include <stdatomic.h>

#define FRAME_TIME 0.2 /* seconds */

/* The program's clock moves only when it draws, so a slow machine plays the same game. */
static atomic_int frames;

LEY_WRAP(double, ley_clock_now, void)
{
    return 1 + frames * FRAME_TIME;
}

LEY_WRAP(void, ley_canvas_clear, ley_canvas *canvas)
{
    frames++;
    __real_ley_canvas_clear(canvas);
}

static const ley_game *game(void)
{
    return ley_hands_seen()->game;
}

static const ley_object *weapon(void)
{
    return ley_game_worn(game(), LEY_WORN_WEAPON);
}

static void the_demo_opens_at_an_empty_list(UNUSED void **state)
{
    setenv("XDG_CONFIG_HOME", ley_scratch_path("config"), true);
    ley_hands_start((const char *[]){"--size", "720x405", "--range", "1", "--samples", "0",
                                     "--volume", "0", NULL});
    ley_hands_click("login", "Play the demo");
    LEY_HANDS_AWAIT(ley_hands_find("roster", "Make your first character"));
}

static void a_character_is_made_page_by_page(UNUSED void **state)
{
    ley_hands_click("roster", "Create");
    ley_hands_click("creation", "Next");
    ley_hands_click("creation", "Random");
    ley_hands_click("creation", "Next");
    ley_hands_click("creation", "Next");
    ley_hands_click("creation", "Next");
    ley_hands_click("creation", "Next");
    ley_hands_click("creation", "Character name");
    ley_hands_do("type Tamsin");
    ley_hands_click("creation", "Create");
    LEY_HANDS_AWAIT(ley_game_roster(game()).count == 1);
    assert_contains(ley_game_roster(game()).characters[0].name, "Tamsin");
}

static void she_enters_the_world_unarmed(UNUSED void **state)
{
    ley_hands_click("roster", "Enter the world");
    LEY_HANDS_AWAIT(ley_game_status_of(game()).phase == LEY_PHASE_PLAYING);
    assert_contains(ley_game_object(game(), ley_game_status_of(game()).player)->name, "Tamsin");
    assert_null(weapon());
}

static void a_sword_is_dragged_to_the_paper_doll(UNUSED void **state)
{
    ley_hands_click("menu", "Inventory");
    LEY_HANDS_AWAIT(ley_hands_read("Inventory (F12)")); /* the tooltip */
    ley_hands_drag("inventory", "Practice Sword", "Paper doll");
    LEY_HANDS_AWAIT(weapon());
    assert_string_equal(weapon()->name, "Practice Sword");
    assert_null(ley_hands_find("inventory", "Weapon")); /* the empty place's name */
}

static void a_puffcap_is_fought_to_the_death(UNUSED void **state)
{
    ley_hands_do("key Return type @create");
    ley_hands_do("key space type puffcap");
    ley_hands_do("key Return grave");
    LEY_HANDS_AWAIT(ley_game_stance(game()) == LEY_STANCE_MELEE);
    ley_hands_do("key apostrophe");
    LEY_HANDS_AWAIT(ley_hands_find("target", "Puffcap") && ley_game_target(game()).health == 1);
    uint32_t foe = ley_game_target(game()).guid;
    ley_hands_do("key End");
    LEY_HANDS_AWAIT(ley_game_target(game()).health < 1);
    LEY_HANDS_AWAIT(ley_game_fight(game()).kills == 1);
    LEY_HANDS_AWAIT(ley_game_is_dead(game(), foe) || !ley_game_object(game(), foe));
}

static void the_game_menu_quits(UNUSED void **state)
{
    ley_hands_do("key shift+Escape");
    ley_hands_click("game_menu", "Quit");
    assert_int_equal(ley_hands_finish(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_demo_opens_at_an_empty_list),
        cmocka_unit_test(a_character_is_made_page_by_page),
        cmocka_unit_test(she_enters_the_world_unarmed),
        cmocka_unit_test(a_sword_is_dragged_to_the_paper_doll),
        cmocka_unit_test(a_puffcap_is_fought_to_the_death),
        cmocka_unit_test(the_game_menu_quits),
    };
    setenv("CMOCKA_TEST_ABORT", "1", true); /* after one failure the rest would mean nothing */
    return cmocka_run_group_tests(tests, NULL, NULL);
}
