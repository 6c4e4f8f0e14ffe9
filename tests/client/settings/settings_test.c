#include "support.h"

#include <leyline/logins.h>
#include <leyline/os.h>
#include <leyline/settings.h>
#include <leyline/text.h>
#include <leyline/workers.h>

#include <string.h>
#include <unistd.h>

static ley_arena strings;
static const char *folder;

static const char *path_of(const char *name)
{
    return ley_format(&strings, "%s/%s", folder, name);
}

static int use_a_new_folder(UNUSED void **state)
{
    static int count;
    folder = ley_scratch_path(ley_format(&strings, "Zoë's files %d", count++));
    return !ley_folder_make(folder, NULL);
}

static void put(const char *name, const char *text)
{
    assert_true(ley_file_save(path_of(name), (ley_bytes){(uint8_t *)text, strlen(text)}, NULL));
}

static const char *get(const char *name)
{
    ley_bytes file;
    assert_true(ley_file_map(path_of(name), &file, NULL));
    const char *text = ley_format(&strings, "%.*s", (int)file.size, file.data);
    ley_file_unmap(file);
    return text;
}

static bool change_volume(int volume, ley_error *error)
{
    ley_settings *settings = ley_settings_open(folder);
    ley_settings_set(settings, LEY_SETTING_VOLUME, volume);
    bool saved = ley_settings_save(settings, error);
    ley_settings_close(settings);
    return saved;
}

static void only_what_was_set_is_saved(UNUSED void **state)
{
    ley_settings *settings = ley_settings_open(folder);
    ley_settings_override(settings, LEY_SETTING_FULLSCREEN, true);
    assert_true(ley_settings_save(settings, NULL));
    assert_int_not_equal(access(path_of("settings.ini"), F_OK), 0);

    ley_settings_set(settings, LEY_SETTING_SCALE, 9000);
    ley_settings_set(settings, LEY_SETTING_VSYNC, false);
    ley_settings_set(settings, LEY_SETTING_RANGE, 0);
    assert_true(ley_settings_save(settings, NULL));
    assert_true(ley_settings_get(settings, LEY_SETTING_FULLSCREEN));
    ley_settings_close(settings);
    assert_string_equal(get("settings.ini"), "version = 1\n\n[interface]\nscale = 300\n\n"
                                             "[graphics]\nvsync = off\nrange = auto\n");
}

static void files_as_people_save_them(UNUSED void **state)
{
    static const char *const files[] = {
        "[interface]\nscale = 150\n[mouse]\ninvert = on\n",
        "\xEF\xBB\xBF[interface]\r\nscale=150\r\n\r\n\r\n[mouse]\r\ninvert=true",
        "[interface]\nscale\u00A0=\u00A0150\n[mouse]\n\u00A0invert = on\u00A0\n",
        "[interface]\rscale = 150\r[mouse]\rinvert = 1\r",
        "  [ Interface ]  ; mine\n\tSCALE : 150 %\n[MOUSE]\n  steers = off\n    Invert = YES  \n",
        "# d\xE9j\xE0 vu\n[interface]\nscale = \"150\" # big\n[mouse]\ninvert = on ; élan\n",
    };
    for (size_t i = 0; i < LEY_COUNT(files); i++) {
        put("Settings.INI", files[i]);
        ley_settings *settings = ley_settings_open(folder);
        assert_null(ley_settings_fault(settings));
        assert_int_equal(ley_settings_get(settings, LEY_SETTING_SCALE), 150);
        assert_true(ley_settings_get(settings, LEY_SETTING_MOUSE_INVERT));
        ley_settings_close(settings);
    }
}

static void a_file_that_is_not_understood_is_named_and_left_alone(UNUSED void **state)
{
    static const char *const cases[][2] = {
        {"[interface]\n\nscale = 1,5\n", "settings.ini:3: scale must be a whole number from 75"},
        {"[mouse]\ninvert = maybe\n", "settings.ini:2: invert must be on or off"},
        {"[mouse\ninvert = on\n", "settings.ini:1: expected [section]"},
        {"[mouse]\ninvert\n", "settings.ini:2: expected [section] or key = value"},
        {"[mouse]\ninvert = on\nInvert = off\n", "settings.ini:3: this key was given already"},
        {"scale = 150\n", "settings.ini:1: scale belongs under [interface]"},
        {"[keys]\nuse = \"R\n", "settings.ini:2: a value that begins with a quote"},
        {"[keys]\nuse = \xE9\n", "settings.ini:2: this line is not UTF-8"},
        {"version = one\n", "settings.ini:1: the version"},
    };
    for (size_t i = 0; i < LEY_COUNT(cases); i++) {
        ley_error error;
        put("settings.ini", cases[i][0]);
        assert_false(change_volume(50, &error));
        assert_contains(error.message, cases[i][1]);
        assert_string_equal(get("settings.ini"), cases[i][0]);
    }
}

static void comments_and_a_newer_versions_content_are_kept(UNUSED void **state)
{
    put("settings.ini", "; mine\r\nversion = 7\r\n[sound]\r\nvolume = 80 ; quiet\r\nreverb = 3\r\n"
                        "\r\n[graphics]\r\nrange = horizon\r\n[holograms]\r\ndepth = 2\r\n");
    assert_true(change_volume(50, NULL));
    assert_string_equal(get("settings.ini"),
                        "; mine\r\nversion = 7\r\n[sound]\r\nvolume = 50 ; quiet\r\nreverb = 3\r\n"
                        "\r\n[graphics]\r\nrange = horizon\r\n[holograms]\r\ndepth = 2\r\n");
}

static void two_copies_of_the_game_keep_each_others_changes(UNUSED void **state)
{
    ley_settings *first = ley_settings_open(folder);
    assert_true(change_volume(50, NULL));
    ley_settings_set_text(first, "keys", "jump", "J");
    assert_true(ley_settings_save(first, NULL));
    ley_settings_close(first);
    assert_string_equal(get("settings.ini"),
                        "version = 1\n\n[sound]\nvolume = 50\n\n[keys]\njump = J\n");
}

typedef struct {
    ley_job job;
    const char *account;
    bool saved;
} copy;

static void remember(ley_job *job)
{
    copy *c = (copy *)job;
    c->saved = ley_logins_remember(folder, (ley_saved_login){"here", c->account, "", ""}, NULL);
}

/* The folder's lock keeps threads apart just as it does processes. */
static void copies_that_save_at_the_same_moment_lose_nothing(UNUSED void **state)
{
    enum { COPIES = 8 };
    copy copies[COPIES];
    ley_workers *workers = ley_workers_create(COPIES);
    for (int i = 0; i < COPIES; i++) {
        copies[i] = (copy){.job.run = remember, .account = ley_format(&strings, "mule%d", i)};
        ley_workers_submit(workers, &copies[i].job);
    }
    for (const copy *c; (c = (copy *)ley_workers_collect(workers, true));)
        assert_true(c->saved);
    ley_workers_destroy(workers);
    ley_saved_logins logins;
    assert_true(ley_logins_read(folder, &strings, &logins, NULL));
    assert_int_equal(logins.count, COPIES);
}

static void a_full_disk_leaves_the_old_file(UNUSED void **state)
{
    put("settings.ini", "[sound]\nvolume = 80\n");
    ley_error error;
    ley_limit_files(10);
    bool saved = change_volume(50, &error);
    ley_limit_files(0);
    assert_false(saved);
    assert_contains(error.message, "cannot write");
    assert_string_equal(get("settings.ini"), "[sound]\nvolume = 80\n");
}

static ley_saved_logins read_logins(void)
{
    ley_saved_logins logins;
    assert_true(ley_logins_read(folder, &strings, &logins, NULL));
    return logins;
}

static void logins_come_back_as_typed_and_last_used_first(UNUSED void **state)
{
    const char *deep = ley_format(&strings, "/Asheron's Call ; é/%0400d", 0);
    ley_saved_login home = {"127.0.0.1:9000", "Zoë", " \"p\" #%s;= ", deep};
    ley_saved_login away = {"localhost", "bob", "", "C:\\Turbine"};
    put("accounts.ini", "");
    assert_true(ley_logins_remember(folder, home, NULL));
    assert_true(ley_logins_remember(folder, away, NULL));
    ley_saved_logins logins = read_logins();
    assert_int_equal(logins.count, 2);
    assert_string_equal(logins.items[0].dat_folder, away.dat_folder);
    assert_string_equal(logins.items[1].account, home.account);
    assert_string_equal(logins.items[1].password, home.password);
    assert_string_equal(logins.items[1].dat_folder, deep);
    assert_true(ley_is_private(path_of("accounts.ini")));

    home.password = "";
    assert_true(ley_logins_remember(folder, home, NULL));
    assert_null(strstr(get("accounts.ini"), "password"));
    assert_string_equal(read_logins().items[0].account, home.account);
    assert_true(ley_logins_forget(folder, home, NULL));
    assert_int_equal(read_logins().count, 1);
}

static void a_bad_accounts_file_never_quotes_a_password(UNUSED void **state)
{
    const char *text = "[login]\nserver = a\naccount = b\npassword hunter2\n";
    put("accounts.ini", text);
    ley_saved_logins logins;
    ley_error error;
    assert_false(ley_logins_read(folder, &strings, &logins, &error));
    assert_contains(error.message, "accounts.ini:4:");
    assert_null(strstr(error.message, "hunter2"));
    assert_int_equal(logins.count, 1);
    assert_false(ley_logins_remember(folder, (ley_saved_login){"c", "d", "", ""}, NULL));
    assert_string_equal(get("accounts.ini"), text);
}

#define TEST(function) cmocka_unit_test_setup(function, use_a_new_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(only_what_was_set_is_saved),
        TEST(files_as_people_save_them),
        TEST(a_file_that_is_not_understood_is_named_and_left_alone),
        TEST(comments_and_a_newer_versions_content_are_kept),
        TEST(two_copies_of_the_game_keep_each_others_changes),
        TEST(copies_that_save_at_the_same_moment_lose_nothing),
        TEST(a_full_disk_leaves_the_old_file),
        TEST(logins_come_back_as_typed_and_last_used_first),
        TEST(a_bad_accounts_file_never_quotes_a_password),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
