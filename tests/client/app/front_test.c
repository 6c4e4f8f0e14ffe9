/* The program's own windows, its keys and its party, with no display. */
#include "program.h"
#include "rig.h"
#include "table.h"

#include "dats.h"
#include "screen.h"
#include "search.h"

#include <leyline/os.h>
#include <leyline/preferences.h>

#include <string.h>

static ley_table table;
static ley_front front;
static ley_ui_rig rig;
static ley_arena strings;

static void open_front(const char *folder)
{
    front = (ley_front){.settings = ley_settings_open(folder), .is_hosting = true};
    rig = (ley_ui_rig){.front = &front, .assets = table.assets};
    ley_ui_rig_open(&rig);
    front.bindings = ley_bindings_create(rig.ui, front.settings, ley_spell_key);
    ley_places_restore(rig.ui, front.settings);
}

static void close_front(void)
{
    ley_bindings_destroy(front.bindings);
    ley_ui_rig_close(&rig);
    ley_settings_close(front.settings);
}

static int set_up(UNUSED void **state)
{
    ley_table_open(&table, (ley_server_desc){0}, 0);
    open_front(NULL);
    return 0;
}

static int tear_down(UNUSED void **state)
{
    close_front();
    ley_table_close(&table);
    return 0;
}

static void reopen_with(const char *settings)
{
    const ley_game *game = rig.game;
    close_front();
    ley_scratch_file("settings.ini", settings);
    open_front(ley_scratch_path(""));
    rig.game = game;
    ley_ui_rig_frame(&rig);
}

/* A folder with empty files of the right names, in capitals. */
static const char *fake_dats(const char *folder)
{
    static const char *const names[] = {"CLIENT_PORTAL.DAT", "Client_Cell_1.dat",
                                        "client_local_English.dat"};
    assert_true(ley_folder_make(ley_scratch_path(folder), NULL));
    for (size_t i = 0; i < LEY_COUNT(names); i++)
        ley_scratch_file(ley_format(&strings, "%s/%s", folder, names[i]), "");
    return ley_path_resolve(ley_scratch_path(folder), &strings);
}

static void dats_are_found_in_a_wine_prefix(UNUSED void **state)
{
    const char *folder = fake_dats("Zoë/.wine-ac/drive_c/turbine/ASHERON'S CALL");
    const char *home = ley_format(&strings, "%s", getenv("HOME") ? getenv("HOME") : "");
    setenv("HOME", ley_scratch_path("Zoë"), true);
    unsetenv("WINEPREFIX");
    const char *lists = "Zoë/.wine/drive_c/users/zoë/AppData/Roaming/ThwargLauncher/Servers";
    assert_true(ley_folder_make(ley_scratch_path(lists), NULL));
    ley_scratch_file(ley_format(&strings, "%s/UserServerList.xml", lists), "");
    const char *found = ley_search_dats(&strings), *found_lists = ley_search_server_lists(&strings);
    setenv("HOME", home, true);
    assert_non_null(found);
    assert_string_equal(found, folder);
    assert_non_null(found_lists);
    assert_contains(found_lists, lists);
}

static void a_new_demo_world_clears_away_the_old(UNUSED void **state)
{
    const char *old = fake_dats("cache/leyline/demo-1-0123456789ab");
    const char *users = fake_dats("cache/leyline/demo-mine-0123456789ab");
    fake_dats("cache/leyline/demo-2-0123456789ab");
    const char *notes = ley_scratch_path("cache/leyline/demo-2-0123456789ab/notes.txt");
    assert_true(ley_file_save(notes, (ley_bytes){0}, NULL));
    setenv("XDG_CACHE_HOME", ley_scratch_path("cache"), true);
    ley_assets *assets = ley_dats_open(&(ley_options){.seed = LEY_DEMO_SEED}, NULL);
    assert_non_null(assets);
    ley_dats_close(assets);
    assert_null(ley_path_resolve(old, &strings));
    assert_null(ley_missing_dat(users));
    assert_non_null(ley_path_resolve(notes, &strings));
}

static void the_login_screen(UNUSED void **state)
{
    const char *folder = fake_dats("games/Asheron's Call é");
    fake_dats("games/Asheron's Call é/backup"); /* where a double click's second half lands */
    const char *long_name = "An account with a very long name, %s and <b>Zoë</b> among its words";
    ley_saved_login logins[] = {{"127.0.0.1:9000", "tamsin", "secret", ""},
                                {"a-very-long-name.of-a-world.example:9000", long_name, "", ""}};
    front.logins = (ley_saved_logins){logins, LEY_COUNT(logins)};
    front.is_at_login = true;
    snprintf(front.form.dat_folder, LEY_PATH_SIZE, "%s", ley_scratch_path("games"));
    assert_true(ley_ui_rig_find(&rig, "Log in")->disabled);
    assert_true(ley_ui_rig_reads(&rig, "It has no client_portal.dat"));
    ley_fail(&front.form.problem, "choose a folder");

    ley_ui_rig_click(&rig, "Browse…");
    assert_true(ley_ui_rig_find(&rig, "Use this folder")->disabled);
    ley_ui_rig_check(&rig, "front-folders");
    ley_ui_rig_double_click(&rig, "Asheron's Call é");
    ley_ui_rig_click(&rig, "Use this folder");
    assert_string_equal(front.form.dat_folder, folder);
    assert_false(ley_ui_rig_reads(&rig, "Choose a folder"));

    front.form.dat_folder[0] = '\0';
    ley_ui_rig_click(&rig, "DAT folder");
    ley_ui_rig_type(&rig, ley_format(&strings, "\"%s\"", folder));
    ley_ui_rig_key(&rig, LEY_KEY_ENTER);
    assert_string_equal(front.form.dat_folder, folder);

    ley_ui_rig_click(&rig, "Recent logins");
    ley_ui_rig_click(&rig, "tamsin on 127.0.0.1:9000");
    ley_ui_rig_click(&rig, "Log in");
    assert_int_equal(front.request.kind, LEY_REQUEST_LOG_IN);
    assert_string_equal(front.form.password, "secret");
    ley_ui_rig_click(&rig, "Server address");
    ley_ui_rig_type(&rig, "1");
    assert_string_equal(front.form.password, "");

    ley_login_form_fill(&front.form, logins[1]);
    assert_false(front.form.saves_password);
    ley_fail(&front.form.problem, "%s: it turned the account away, saying: %s. %s. %s",
             logins[1].server, long_name, long_name, long_name);
    ley_ui_rig_check(&rig, "front-login");
}

static void a_server_is_chosen_from_the_list(UNUSED void **state)
{
    const char *words =
        "A world with a very long name, %s and <b>Zoë</b> among its many, many words";
    ley_listed_server servers[] = {
        {"Home", "127.0.0.1:9000", "ACE", "The one in the cellar.", ""},
        {words, "a-very-long-name.of-a-world.with-more.parts-than.anyone-needs.invalid:9000", "ACE",
         ley_format(&strings, "%s. %s. %s.", words, words, words), "1"},
        {"Elsewhere", "elsewhere.invalid:9000", "GDLE", "", "2"},
    };
    ley_saved_login login = {"127.0.0.1", "tamsin", "secret", ""};
    front.logins = (ley_saved_logins){&login, 1};
    front.is_at_login = true;
    ley_scratch_file("Servers.XML", "");
    snprintf(front.import.path, LEY_PATH_SIZE, "%s", ley_scratch_path(""));
    ley_ui_rig_click(&rig, "Servers…");
    ley_ui_rig_check(&rig, "front-no-servers");
    ley_ui_rig_click(&rig, "Import…");
    ley_ui_rig_check(&rig, "front-import");
    ley_ui_rig_click(&rig, "Servers.XML");
    assert_int_equal(front.request.kind, LEY_REQUEST_IMPORT);
    assert_contains(front.import.path, "/Servers.XML");

    front.servers = (ley_listed_servers){servers, LEY_COUNT(servers)};
    ley_ui_rig_click(&rig, words);
    assert_true(ley_ui_rig_reads(&rig, "Not ACE (GDLE)"));
    ley_ui_rig_check(&rig, "front-servers");
    ley_ui_rig_double_click(&rig, "Home");
    assert_string_equal(front.form.password, "secret");

    ley_ui_rig_click(&rig, "Servers…");
    ley_ui_rig_click(&rig, "Elsewhere");
    ley_ui_rig_click(&rig, "Use this server");
    assert_string_equal(front.form.server, "elsewhere.invalid:9000");
    assert_string_equal(front.form.password, "");
    assert_true(ley_ui_rig_reads(&rig, "Leyline plays only on ACE"));
    ley_ui_rig_check(&rig, "front-not-ace");
}

static void the_options(UNUSED void **state)
{
    static const char *const tabs[] = {"Sound", "Camera",    "Interface",
                                       "Keys",  "Character", "Graphics"};
    rig.game = ley_session_game(ley_table_join(&table, "tamsin", NULL));
    ley_ui_rig_show(&rig, "options");
    for (size_t i = 0; i < LEY_COUNT(tabs); i++) {
        ley_ui_rig_click(&rig, ley_format(&strings, "options/%s", tabs[i]));
        ley_ui_rig_check(&rig, ley_format(&strings, "front-options-%s", tabs[i]));
    }
    ley_ui_rig_click(&rig, "options/Low");
    assert_int_equal(ley_settings_get(front.settings, LEY_SETTING_RANGE), 2);
    ley_ui_rig_click(&rig, "options/Character");
    ley_ui_rig_click(&rig, "options/Appear offline");
    assert_int_equal(ley_ui_rig_sent(&rig, LEY_COMMAND_SET_OPTION)->id, LEY_OPTION_APPEAR_OFFLINE);

    ley_ui_rig_act(&rig, "escape");
    assert_false(ley_ui_is_shown(rig.ui, "options"));
    ley_ui_rig_show(&rig, "game_menu");
    ley_ui_rig_check(&rig, "front-menu");
    ley_ui_rig_click(&rig, "game_menu/Log out");
    assert_non_null(ley_ui_rig_sent(&rig, LEY_COMMAND_LEAVE_WORLD));
}

static void the_list_of_characters(UNUSED void **state)
{
    const char *failure = "a-very-long-name.of-a-world.example:9000: it stopped answering; check "
                          "the network, and log in again";
    ley_member members[] = {
        {"first", "Tamsin of the Very Long Name and Wéll", .phase = LEY_PHASE_PLAYING,
         .is_shown = true},
        {"second", "Mule", failure, LEY_PHASE_OVER, .rejoins_in = 19.2},
        {"third", .phase = LEY_PHASE_CHOOSING},
    };
    front.members = members;
    front.member_count = LEY_COUNT(members);
    ley_ui_rig_show(&rig, "characters");
    assert_true(ley_ui_rig_reads(&rig, "Retrying in 20 s"));
    ley_ui_rig_check(&rig, "front-characters");
    ley_ui_rig_act(&rig, "previous_character");
    assert_int_equal(front.request.index, 2);

    members[0].is_shown = false;
    members[1].is_shown = true;
    ley_ui_rig_check(&rig, "front-lost-link");
    ley_ui_rig_click(&rig, "Reconnect");
    assert_int_equal(front.request.kind, LEY_REQUEST_REJOIN);
    assert_int_equal(front.request.index, 1);
}

static void an_action_lasts_while_any_of_its_keys_is_down(UNUSED void **state)
{
    assert_true(ley_bindings_press(front.bindings, (ley_chord){"W", .shift = true}));
    assert_true(ley_bindings_press(front.bindings, (ley_chord){.key = "Up"}));
    ley_bindings_release(front.bindings, "W");
    assert_true(front.controls[LEY_CONTROL_FORWARD]);
    ley_bindings_release(front.bindings, "Up");
    assert_false(front.controls[LEY_CONTROL_FORWARD]);
}

static void set_option(ley_session *session, ley_option option, bool on)
{
    ley_session_command(session, (ley_command){LEY_COMMAND_SET_OPTION, .id = option, .on = on});
    ley_table_run(&table, 0.1);
    ley_ui_rig_frame(&rig);
}

/* By the last that the interface said of it. */
static bool walks(void)
{
    bool is_pressed = false;
    LEY_EACH (command, &rig.sent)
        if (command->control == LEY_CONTROL_WALK)
            is_pressed = command->kind == LEY_COMMAND_PRESS;
    return is_pressed;
}

static void a_character_may_walk_by_default(UNUSED void **state)
{
    ley_session *session = ley_table_join(&table, "tamsin", NULL);
    rig.game = ley_session_game(session);
    ley_ui_rig_frame(&rig);
    ley_ui_rig_act(&rig, "forward");
    assert_false(walks());
    set_option(session, LEY_OPTION_RUN_BY_DEFAULT, false);
    ley_ui_rig_act(&rig, "autorun");
    assert_true(walks());
    ley_bindings_press(front.bindings, (ley_chord){.key = "Left Shift"});
    assert_false(walks());
}

static void locked_windows_stay_put(UNUSED void **state)
{
    ley_session *session = ley_table_join(&table, "tamsin", NULL);
    rig.game = ley_session_game(session);
    ley_ui_rig_show(&rig, "characters");
    for (int is_locked = true; is_locked >= false; is_locked--) {
        set_option(session, LEY_OPTION_LOCK_INTERFACE, is_locked);
        float before = ley_gui_window_rect(ley_ui_gui(rig.ui), "characters").y;
        ley_ui_rig_drag(&rig, "characters/Characters", "Nobody is logged in.");
        assert_int_equal(ley_gui_window_rect(ley_ui_gui(rig.ui), "characters").y == before,
                         is_locked);
    }
}

static void keys_and_places_come_from_the_settings(UNUSED void **state)
{
    reopen_with("[Keys]\r\nForward = ctrl + keypad + OR space\r\nbackward = none\r\n"
                "[windows]\r\noptions = Top-Left 30 40 600 400\r\n");
    assert_null(ley_settings_fault(front.settings));
    assert_string_equal(ley_chord_text(ley_bindings_find(front.bindings, "forward"), &strings),
                        "Ctrl+Keypad +");
    assert_false(ley_bindings_press(front.bindings, (ley_chord){.key = "X"}));
    ley_ui_rig_show(&rig, "options");
    assert_near(ley_gui_window_rect(ley_ui_gui(rig.ui), "options").y, 40, 0);
    ley_ui_rig_click(&rig, "options/Keys");
    assert_true(ley_ui_rig_reads(&rig, "That key is also for: Jump"));
    ley_ui_rig_check(&rig, "front-conflict");

    reopen_with(ley_doc_example("playing.md", "version = 1"));
    assert_null(ley_settings_fault(front.settings));
    assert_int_equal(ley_settings_get(front.settings, LEY_SETTING_SCALE), 150);

    reopen_with("[keys]\n\nforward = Wibble\n");
    assert_contains(ley_settings_fault(front.settings), "settings.ini:3: expected a key");
    assert_string_equal(ley_bindings_find(front.bindings, "forward").key, "W");
}

static const char *keys_of(size_t action)
{
    const char *text = "";
    for (size_t place = 0; place < LEY_CHORDS_PER_ACTION; place++) {
        ley_chord chord = ley_bindings_chord(front.bindings, action, place);
        if (chord.key[0])
            text = ley_format(&strings, "%s%s%s", text, *text ? " or " : "",
                              ley_chord_text(chord, &strings));
    }
    return text;
}

/* With LEY_RENEW_DOCS set, it writes the tables instead. */
static void the_guide_lists_every_default_key(UNUSED void **state)
{
    const char *path = LEY_SOURCE "/docs/playing.md", *page = ley_read_text(path), *family = "";
    const char *tables = strstr(page, "\n### ");
    assert_non_null(tables);
    const char *fresh = ley_format(&strings, "%.*s", (int)(tables - page), page);
    for (size_t i = 0; i < ley_ui_action_count(rig.ui); i++) {
        ley_ui_action action = ley_ui_action_at(rig.ui, i);
        if (strcmp(action.family, family) != 0)
            fresh = ley_format(&strings, "%s\n### %s\n\n| Key | Does | Name |\n|---|---|---|\n",
                               fresh, family = action.family);
        fresh = ley_format(&strings, "%s| %s | %s | `%s` |\n", fresh, keys_of(i), action.label,
                           action.name);
        if (action.key && !*keys_of(i))
            fail_msg("there is no key called %s", action.key);
        for (size_t other = 0; other < i; other++)
            assert_string_not_equal(ley_ui_action_at(rig.ui, other).name, action.name);
    }
    if (getenv("LEY_RENEW_DOCS"))
        assert_true(ley_file_save(path, (ley_bytes){(const uint8_t *)fresh, strlen(fresh)}, NULL));
    else if (strcmp(page, fresh) != 0)
        fail_msg("docs/playing.md is out of date; run this test with LEY_RENEW_DOCS=1");
}

/* With the server standing still. */
static void run_party_until_over(const ley_session *session)
{
    while (ley_table_status(session).phase != LEY_PHASE_OVER)
        ley_party_step(table.party, table.now += 0.5);
    ley_party_step(table.party, table.now);
}

static void an_unattended_character_rejoins_with_back_off(UNUSED void **state)
{
    ley_session *mule = ley_table_join(&table, "mule", NULL),
                *shown = ley_table_join(&table, "shown", NULL);
    uint32_t guid = ley_table_status(mule).player;
    ley_session_set_unattended(mule, true);
    run_party_until_over(mule);
    assert_near(ley_session_rejoins_at(mule) - table.now, 5, 0);
    ley_party_step(table.party, table.now += 5);
    run_party_until_over(mule);
    assert_near(ley_session_rejoins_at(mule) - table.now, 10, 0);

    for (int i = 0; i < 120 && ley_table_status(mule).phase != LEY_PHASE_PLAYING; i++)
        ley_table_run(&table, 1);
    assert_int_equal(ley_table_status(mule).phase, LEY_PHASE_PLAYING);
    assert_int_equal(ley_table_status(mule).player, guid);
    assert_int_equal(ley_table_status(shown).phase, LEY_PHASE_OVER);
}

static void one_that_was_turned_out_does_not_fight_for_its_account(UNUSED void **state)
{
    ley_session *mule = ley_table_join(&table, "mule", NULL);
    ley_session_set_unattended(mule, true);
    ley_party_join(table.party, &(ley_login){.account = "mule", .password = "a-secret-password"},
                   NULL, NULL);
    ley_table_run(&table, 1);
    assert_int_equal(ley_table_status(mule).phase, LEY_PHASE_OVER);
    assert_near(ley_session_rejoins_at(mule), 0, 0);
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dats_are_found_in_a_wine_prefix),
        cmocka_unit_test(a_new_demo_world_clears_away_the_old),
        TEST(the_login_screen),
        TEST(a_server_is_chosen_from_the_list),
        TEST(the_options),
        TEST(the_list_of_characters),
        TEST(an_action_lasts_while_any_of_its_keys_is_down),
        TEST(a_character_may_walk_by_default),
        TEST(locked_windows_stay_put),
        TEST(keys_and_places_come_from_the_settings),
        TEST(the_guide_lists_every_default_key),
        TEST(an_unattended_character_rejoins_with_back_off),
        TEST(one_that_was_turned_out_does_not_fight_for_its_account),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
