/* One sitting at a real window, from the login screen to quitting, and then two starts from a
 * launcher. Each case goes on from where the last left off. */
#include "hands.h"
#include "program.h"
#include "table.h"

#include <leyline/lobby.h>
#include <leyline/preferences.h>
#include <leyline/renderer.h>

#include <SDL.h>
#include <stdatomic.h>
#include <string.h>

static ley_table table; /* a server to log in to, which runs in step with the program */
static ley_arena strings;
static atomic_int party_steps, steps_while_stalled;
static atomic_bool must_stall;

LEY_WRAP(void, ley_party_step, ley_party *party, double now)
{
    party_steps++;
    if (table.server) {
        __real_ley_party_step(table.party, now);
        ley_server_step(table.server, now);
    }
    __real_ley_party_step(party, now);
}

/* As Windows does for as long as a window is being dragged. */
LEY_WRAP(void, SDL_PumpEvents, void)
{
    int before = party_steps;
    for (double since = ley_clock_now();
         must_stall && party_steps < before + 3 && ley_clock_now() < since + 10;)
        SDL_Delay(50);
    if (must_stall)
        steps_while_stalled = party_steps - before;
    must_stall = false;
    __real_SDL_PumpEvents();
}

static atomic_int lookups;
static atomic_bool lookups_hang;

LEY_WRAP(bool, ley_address_resolve, const char *name, ley_address *address, ley_error *error)
{
    lookups++;
    while (lookups_hang)
        SDL_Delay(10);
    return __real_ley_address_resolve(name, address, error);
}

static int range_drawn;

LEY_WRAP(ley_renderer *, ley_renderer_create, const ley_renderer_desc *desc, ley_error *error)
{
    range_drawn = desc->range;
    return __real_ley_renderer_create(desc, error);
}

static const ley_game *game(void)
{
    return ley_hands_seen()->game;
}

static bool is_playing(void)
{
    return game() && ley_game_status_of(game()).phase == LEY_PHASE_PLAYING;
}

static bool is_at_list(void)
{
    return game() && ley_game_roster(game()).open && !ley_game_roster(game()).busy;
}

static ley_body_report body(void)
{
    return ley_body_in(game(), ley_game_status_of(game()).player);
}

static bool has_heard(const char *words)
{
    for (size_t i = 0; i < ley_game_chat_count(game()); i++)
        if (ley_game_chat_line(game(), i) && strstr(ley_game_chat_line(game(), i)->text, words))
            return true;
    return false;
}

static void a_bad_address_is_a_sentence_on_the_login_screen(UNUSED void **state)
{
    setenv("XDG_CONFIG_HOME", ley_scratch_path("config"), true);
    ley_hands_start((const char *[]){"--size", "720x405", "--range", "1", "--samples", "0",
                                     "--volume", "0", "--dat", ley_table_world(), NULL});
    ley_hands_do("type :1\ttam\tsecret");
    ley_hands_do("key Return");
    LEY_HANDS_AWAIT(ley_hands_read("is not a server's address; write HOST:PORT."));
}

static void importing_servers_looks_none_up(UNUSED void **state)
{
    const char *path = ley_scratch_file(
        "list.xml", "<ServerItem><name>Isle</name><server_host>isle.invalid</server_host>"
                    "</ServerItem>");
    int before = lookups;
    ley_hands_click("login", "Servers…");
    ley_hands_click("servers", "Import…");
    ley_hands_click("folders", "Path");
    ley_hands_do(ley_format(&strings, "key ctrl+a type %s", path));
    ley_hands_do("key Return");
    LEY_HANDS_AWAIT(ley_hands_read("Added 1 server"));
    ley_hands_click("servers", "Isle");
    ley_hands_click("servers", "Remove");
    LEY_HANDS_AWAIT(ley_hands_read("There are none yet"));
    ley_hands_click("servers", "Close");
    assert_int_equal(lookups, before);
}

static void a_slow_lookup_can_be_cancelled(UNUSED void **state)
{
    lookups_hang = true;
    ley_hands_click("login", "Log in");
    ley_hands_click("login", "Cancel");
    LEY_HANDS_AWAIT(ley_hands_find("login", "Log in"));
    lookups_hang = false;
}

static void a_login_is_remembered_without_its_password(UNUSED void **state)
{
    ley_table_open(&table, (ley_server_desc){0}, 0);
    ley_hands_click("login", "Server address");
    ley_hands_do(ley_format(&table.arena, "key ctrl+a type %s", table.address));
    ley_hands_click("login", "Log in");
    LEY_HANDS_AWAIT(is_at_list());
    const char *saved = ley_read_text(ley_scratch_path("config/leyline/accounts.ini"));
    assert_contains(saved, table.address);
    assert_contains(saved, "account = tam");
    assert_null(strstr(saved, "secret"));
}

static void one_click_reconnects(UNUSED void **state)
{
    ley_party_join(table.party, &(ley_login){.account = "tam", .password = "secret"}, NULL, NULL);
    LEY_HANDS_AWAIT(ley_ui_is_shown(ley_hands_ui(), "lost_link"));
    assert_true(ley_hands_read(table.address));
    ley_hands_click("lost_link", "Reconnect");
    LEY_HANDS_AWAIT(is_at_list());
}

static void leaving_the_list_returns_to_the_login_screen(UNUSED void **state)
{
    ley_hands_send((ley_command){.kind = LEY_COMMAND_LOG_OUT});
    LEY_HANDS_AWAIT(ley_ui_is_shown(ley_hands_ui(), "login"));
    ley_table_close(&table);
    table.server = NULL;
}

static void the_demo_is_one_click_away(UNUSED void **state)
{
    ley_hands_click("login", "Play the demo");
    LEY_HANDS_AWAIT(is_at_list());
    ley_hands_send((ley_command){LEY_COMMAND_BEGIN_DRAFT, .id = 1});
    ley_hands_send((ley_command){LEY_COMMAND_DRAFT_NAME, .name = "Tamsin"});
    ley_hands_send((ley_command){.kind = LEY_COMMAND_FINISH_DRAFT});
    LEY_HANDS_AWAIT(is_playing() || (is_at_list() && ley_game_roster(game()).count));
    ley_hands_send((ley_command){LEY_COMMAND_ENTER_WORLD, .guid = ley_game_roster(game()).latest});
    LEY_HANDS_AWAIT(is_playing() && body().contact);
}

static void typing_moves_nobody(UNUSED void **state)
{
    ley_position before = body().body;
    ley_hands_do("key Return w a x z c space q d KP_Enter");
    LEY_HANDS_AWAIT(has_heard("waxzc qd"));
    assert_near(ley_position_distance(before, body().body), 0, 0.01);
    assert_near(ley_heading_of(body().body.frame.rotation), ley_heading_of(before.frame.rotation),
                0.01);
}

static void clicking_chat_does_not_stop_an_autorun(UNUSED void **state)
{
    ley_hands_do("key q");
    LEY_HANDS_AWAIT(body().gait.forward.command == LEY_MOTION_RUN_FORWARD);
    ley_hands_click("chat", "Chat");
    ley_hands_do("key s x");
    assert_true(ley_gui_has_keyboard(ley_ui_gui(ley_hands_ui())));
    assert_int_equal(body().gait.forward.command, LEY_MOTION_RUN_FORWARD);
    ley_hands_do("key Escape s");
    LEY_HANDS_AWAIT(body().gait.forward.command != LEY_MOTION_RUN_FORWARD);
}

static void a_key_let_go_while_typing_does_not_stick(UNUSED void **state)
{
    ley_hands_do("keydown d");
    LEY_HANDS_AWAIT(body().gait.turn.command);
    ley_hands_do("key Return keyup d");
    LEY_HANDS_AWAIT(!body().gait.turn.command);
    ley_hands_do("key Escape");
}

static void a_stalled_window_keeps_its_link(UNUSED void **state)
{
    must_stall = true;
    LEY_HANDS_AWAIT(!must_stall);
    assert_in_range(steps_while_stalled, 3, 1000);
}

static void any_window_will_do(UNUSED void **state)
{
    ley_hands_do("windowsize --sync WINDOW 1 1");
    LEY_HANDS_AWAIT(ley_hands_seen()->gui.width == 1);
    ley_hands_do("mousemove --window WINDOW 0 0 click 1 key alt+Return");
    ley_hands_do("key alt+Return");
    ley_hands_do("windowunmap --sync WINDOW");
    uint64_t heard = ley_game_status_of(game()).link.received.datagrams;
    LEY_HANDS_AWAIT(ley_game_status_of(game()).link.received.datagrams > heard);
    ley_hands_do("windowmap --sync WINDOW windowmove WINDOW 0 0 windowsize WINDOW 720 405 "
                 "windowfocus --sync WINDOW");
    LEY_HANDS_AWAIT(ley_hands_seen()->gui.width == 720);
    assert_true(is_playing());
}

static void a_dense_display_takes_clicks_and_whole_screenshots(UNUSED void **state)
{
    enum { PNG_WIDTH_AT = 16 };
    ley_hands_set_density(2);
    ley_hands_do("key KP_Multiply Escape");
    assert_near(ley_hands_seen()->gui.scale, 2, 0);
    ley_hands_click("game_menu", "Options");
    assert_true(ley_ui_is_shown(ley_hands_ui(), "options"));
    ley_hands_set_density(1);

    uint8_t png[PNG_WIDTH_AT + 4];
    FILE *file = fopen(ley_scratch_path("config/leyline/screenshots/screenshot-0001.png"), "rb");
    assert_non_null(file);
    assert_int_equal(fread(png, sizeof png, 1, file), 1);
    fclose(file);
    assert_int_equal(png[PNG_WIDTH_AT + 2] << 8 | png[PNG_WIDTH_AT + 3], 720);
}

static void the_quality_changes_during_play(UNUSED void **state)
{
    assert_int_equal(range_drawn, 1);
    ley_hands_click("options", "Low");
    LEY_HANDS_AWAIT(range_drawn == 2);
}

static void a_key_is_rebound_by_pressing_it(UNUSED void **state)
{
    ley_hands_click("options", "Keys");
    ley_hands_click("options", "Up");
    ley_hands_do("key ctrl+g");
    assert_non_null(ley_hands_find("options", "Ctrl+G"));
    ley_hands_do("key Escape");
    assert_false(ley_ui_is_shown(ley_hands_ui(), "options"));
    assert_false(ley_ui_is_shown(ley_hands_ui(), "game_menu"));
}

static void mouse_look_can_steer(UNUSED void **state)
{
    float before = ley_heading_of(body().body.frame.rotation);
    ley_hands_send(
        (ley_command){LEY_COMMAND_SET_OPTION, .id = LEY_OPTION_MOUSE_TURNING, .on = true});
    ley_hands_do("mousemove --window WINDOW 300 200 mousedown 3");
    ley_hands_do("mousemove_relative 240 0 mouseup 3");
    LEY_HANDS_AWAIT(body().gait.turn.command);
    LEY_HANDS_AWAIT(!body().gait.turn.command);
    /* How close it comes to the camera's 60 degrees depends on how long a frame takes. */
    assert_near(remainderf(ley_heading_of(body().body.frame.rotation) - before, 360), 60, 50);
}

static void a_second_account_joins_and_leaves(UNUSED void **state)
{
    const ley_game *first = game();
    ley_hands_do("key ctrl+l");
    ley_hands_click("characters", "Account name");
    ley_hands_do("key ctrl+a type second\tsecret");
    ley_hands_do("key Return");
    LEY_HANDS_AWAIT(game() != first && is_at_list());
    ley_hands_do("key ctrl+Tab");
    assert_ptr_equal(game(), first);
    ley_hands_do("key ctrl+Tab");
    assert_true(is_at_list());
    ley_hands_send((ley_command){.kind = LEY_COMMAND_LOG_OUT});
    LEY_HANDS_AWAIT(game() == first);
}

static void quitting_saves_what_was_chosen_and_no_flag(UNUSED void **state)
{
    ley_hands_do("key Escape");
    ley_hands_click("game_menu", "Quit");
    assert_int_equal(ley_hands_finish(), 0);
    const char *saved = ley_read_text(ley_scratch_path("config/leyline/settings.ini"));
    assert_contains(saved, "forward = W or Ctrl+G");
    assert_contains(saved, "range = 2");
    assert_null(strstr(saved, "volume"));
}

/* As ThwargLauncher does, where no DAT files are to be found. */
static void launch(const char *account)
{
    setenv("HOME", ley_scratch_path(""), true);
    unsetenv("WINEPREFIX");
    ley_hands_start((const char *[]){"-a", account, "-v", "secret", "-h", table.address, "-rodat",
                                     "off", "--size", "720x405", "--range", "1", "--volume", "0",
                                     NULL});
}

static void quit_from_the_list(void)
{
    ley_hands_send((ley_command){.kind = LEY_COMMAND_LOG_OUT});
    ley_hands_click("login", "Quit");
    assert_int_equal(ley_hands_finish(), 0);
}

static void a_launcher_is_asked_for_the_dats_and_no_character_is_made(UNUSED void **state)
{
    ley_table_open(&table, (ley_server_desc){0}, 0);
    launch("launched");
    LEY_HANDS_AWAIT(ley_hands_read("Choose the folder"));
    ley_hands_click("login", "DAT folder");
    ley_hands_do(ley_format(&strings, "key ctrl+a type %s", ley_table_world()));
    ley_hands_do("key Return");
    LEY_HANDS_AWAIT(ley_hands_find("roster", "Make your first character"));
    const char *saved = ley_read_text(ley_scratch_path("config/leyline/accounts.ini"));
    assert_contains(saved, "account = launched");
    assert_null(strstr(saved, "secret"));
    quit_from_the_list();
}

static void the_next_launch_goes_straight_to_the_list_and_stays(UNUSED void **state)
{
    launch("another");
    LEY_HANDS_AWAIT(is_at_list() && ley_hands_find("roster", "Make your first character"));
    quit_from_the_list();
    ley_table_close(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_address_is_a_sentence_on_the_login_screen),
        cmocka_unit_test(importing_servers_looks_none_up),
        cmocka_unit_test(a_slow_lookup_can_be_cancelled),
        cmocka_unit_test(a_login_is_remembered_without_its_password),
        cmocka_unit_test(one_click_reconnects),
        cmocka_unit_test(leaving_the_list_returns_to_the_login_screen),
        cmocka_unit_test(the_demo_is_one_click_away),
        cmocka_unit_test(typing_moves_nobody),
        cmocka_unit_test(clicking_chat_does_not_stop_an_autorun),
        cmocka_unit_test(a_key_let_go_while_typing_does_not_stick),
        cmocka_unit_test(a_stalled_window_keeps_its_link),
        cmocka_unit_test(any_window_will_do),
        cmocka_unit_test(a_dense_display_takes_clicks_and_whole_screenshots),
        cmocka_unit_test(the_quality_changes_during_play),
        cmocka_unit_test(a_key_is_rebound_by_pressing_it),
        cmocka_unit_test(mouse_look_can_steer),
        cmocka_unit_test(a_second_account_joins_and_leaves),
        cmocka_unit_test(quitting_saves_what_was_chosen_and_no_flag),
        cmocka_unit_test(a_launcher_is_asked_for_the_dats_and_no_character_is_made),
        cmocka_unit_test(the_next_launch_goes_straight_to_the_list_and_stays),
    };
    setenv("CMOCKA_TEST_ABORT", "1", true); /* after one failure the rest would mean nothing */
    return cmocka_run_group_tests(tests, NULL, NULL);
}
