/* Scripts, run by the whole program against the practice server. */
#include "program.h"

#include <leyline/command.h>
#include <leyline/os.h>
#include <leyline/text.h>

#include <string.h>
#include <unistd.h>

/* So that the limit on a script's time is met without waiting for it. */
static double clock_rate = 1;

LEY_WRAP(double, ley_clock_now, void)
{
    return __real_ley_clock_now() * clock_rate;
}

static ley_run run_script(const char *display, const char *source)
{
    return LEY_RUN("--demo", "--fast", display, "--size", "160x90", "--out",
                   ley_scratch_path("out"), "--script", ley_scratch_file("my.lua", source));
}

static void expect_done(const char *source)
{
    ley_run run = run_script("--headless", source);
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
}

static void expect_failure(const char *source, const char *message)
{
    ley_run run = run_script("--headless", source);
    assert_contains(run.err, message);
    assert_int_equal(run.status, 1);
    assert_ptr_equal(strchr(run.err, '\n'), run.err + strlen(run.err) - 1);
}

static void the_manuals_example_runs(UNUSED void **state)
{
    ley_run run = run_script("--offscreen", ley_doc_example("scripting.md", "local me"));
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "said: Over here!\n");
    assert_int_equal(access(ley_scratch_path("out/jump.png"), R_OK), 0);
}

static void the_api_does_what_the_manual_says(UNUSED void **state)
{
    expect_done(ley_read_text(LEY_SOURCE "/tests/client/script/api.lua"));
}

static void an_error_names_the_scripts_line(UNUSED void **state)
{
    expect_failure("\nlocal = 1", "my.lua:2: <name> expected");
    expect_failure("ley.wait(0.1)\nassert(false, 'no\\nmore')", "my.lua:2: no (log: ");
    expect_failure("\n\nley.me:press('up')", "my.lua:3: there is no key called 'up'");
    expect_failure("\nley.me:walk_to({x = 1})", "my.lua:2: expected a position");
    expect_failure("ley.me.status()", "my.lua:1: expected a character; call its methods with");
    expect_failure("ley.together(function()\nley.wait('long')\nend)", "my.lua:2: the time to wait");
    expect_failure("\nerror({})", "my.lua:2: raised a table");
    expect_failure("local function f() return f() + 1 end\nf()", "stack overflow");
    expect_failure("ley.picture('a.png')", "my.lua:1: --headless draws no pictures");
}

static void a_refused_login_can_be_caught(UNUSED void **state)
{
    expect_done("assert(ley.login({account = 'twice', password = 'right'}):log_out())\n"
                "local ok, why = pcall(ley.login, {account = 'twice', password = 'wrong'})\n"
                "assert(not ok and why:find('my.lua:2: .*password'), why)\n"
                "assert(ley.me:walk_to(ley.ahead(ley.me:position(), 2)))");
}

static void a_file_saved_on_windows_runs(UNUSED void **state)
{
    expect_failure("\xEF\xBB\xBFlocal a = 1\r\nerror('here')\r\n", "my.lua:2: here");
}

static void a_script_cannot_reach_files(UNUSED void **state)
{
    expect_done(
        "for name in ('io os package require load loadfile dofile debug'):gmatch('%S+') do\n"
        "  assert(_G[name] == nil, name)\n"
        "end");
    expect_failure("\x1BLua", "my.lua is compiled Lua");

    ley_run run =
        run_script("--offscreen", "for _, name in ipairs({'../a.png', 'b/a.png', '..\\\\a.png', "
                                  "'a.lua', 'a.lua\\0.png'}) do\n"
                                  "  local ok, why = pcall(ley.picture, name)\n"
                                  "  assert(not ok and why:find(\"a picture's name\"), name)\n"
                                  "end");
    assert_string_equal(run.err, "");
    assert_int_equal(access(ley_scratch_path("a.png"), F_OK), -1);
}

static void a_script_that_never_waits_is_stopped(UNUSED void **state)
{
    clock_rate = 10;
    expect_failure("\nwhile true do end", "my.lua:2: ran for 5 s without waiting");
    expect_failure("local function spin() while true do end end\n"
                   "while true do pcall(ley.together, function() pcall(spin) end) end",
                   "my.lua:2: ran for 5 s without waiting");
    clock_rate = 1;
    expect_failure("setmetatable({}, {__gc = print})", "my.lua:1: scripts cannot use __gc");
    expect_failure("local text = ('x'):rep(1 << 29)", "my.lua needs more than 256 MB");
}

/* A page names a method as `:name(`, `name(` or `name`. */
static bool is_in(const char *page, const char *name, ley_arena *arena)
{
    return strstr(page, ley_format(arena, ":%s(", name)) ||
           strstr(page, ley_format(arena, "`%s(", name)) ||
           strstr(page, ley_format(arena, "`%s`", name));
}

static void every_command_is_in_the_manual(UNUSED void **state)
{
    ley_arena arena = {0};
    ley_buffer manual = {0};
    for (const char **name = ley_folder_files(LEY_SOURCE "/docs", &arena); *name; name++) {
        ley_bytes page;
        if (!strstr(*name, ".md"))
            continue;
        assert_true(ley_file_map(ley_format(&arena, LEY_SOURCE "/docs/%s", *name), &page, NULL));
        ley_buffer_append(&manual, page.data, page.size);
        ley_file_unmap(page);
    }
    ley_buffer_append(&manual, "", 1);
    const char *missing = "";
    for (ley_command_kind kind = 0; kind < LEY_COMMAND_COUNT; kind++) {
        const char *name = ley_command_info_of(kind)->name;
        if (!is_in((const char *)manual.items, name, &arena))
            missing = ley_format(&arena, "%s %s", missing, name);
    }
    assert_string_equal(missing, "");
    free(manual.items);
    ley_arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manuals_example_runs),
        cmocka_unit_test(the_api_does_what_the_manual_says),
        cmocka_unit_test(every_command_is_in_the_manual),
        cmocka_unit_test(an_error_names_the_scripts_line),
        cmocka_unit_test(a_refused_login_can_be_caught),
        cmocka_unit_test(a_file_saved_on_windows_runs),
        cmocka_unit_test(a_script_cannot_reach_files),
        cmocka_unit_test(a_script_that_never_waits_is_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
