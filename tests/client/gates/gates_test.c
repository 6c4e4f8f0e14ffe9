/* `leyline gate` as an operator meets it: what it reports, and that it does no harm. */
#include "program.h"

#include <leyline/party.h>
#include <leyline/server.h>
#include <leyline/text.h>

#include <cJSON.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/* How the wrappers disguise the practice server, and what they heard. */
static struct {
    bool far_away, no_admins;
    const char *names;        /* what every object is called */
    const char *interrupt_on; /* a command at which the user presses Ctrl-C */
    char commands[4096];
} world;

LEY_WRAP(bool, ley_party_is_local, const ley_party *party)
{
    return !world.far_away && __real_ley_party_is_local(party);
}

LEY_WRAP(ley_server *, ley_server_create, const ley_server_desc *desc, ley_error *error)
{
    ley_server_desc altered = *desc;
    altered.no_admins = world.no_admins;
    return __real_ley_server_create(&altered, error);
}

LEY_WRAP(const ley_object *, ley_game_object, const ley_game *game, uint32_t guid)
{
    static ley_object renamed;
    const ley_object *object = __real_ley_game_object(game, guid);
    if (!object || !world.names)
        return object;
    renamed = *object;
    renamed.name = world.names;
    return &renamed;
}

LEY_WRAP(void, ley_session_command, ley_session *session, ley_command command)
{
    __real_ley_session_command(session, command);
    if (command.kind != LEY_COMMAND_SAY)
        return;
    size_t used = strlen(world.commands);
    snprintf(world.commands + used, sizeof world.commands - used, "%s\n", command.text);
    if (world.interrupt_on && strstr(command.text, world.interrupt_on))
        raise(SIGINT);
}

static int reset(UNUSED void **state)
{
    memset(&world, 0, sizeof world);
    return 0;
}

#define RUN_GATES(...)                                                                             \
    LEY_RUN("gate", "--size", "160x90", "--out", ley_scratch_path("out"), __VA_ARGS__)

static const char *gate(const char *file, const char *body)
{
    char text[2048];
    snprintf(text, sizeof text, "local gate, actor, observer = ...\n%s", body);
    return ley_scratch_file(file, text);
}

static void expect_success(ley_run run)
{
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
}

static void expect_failure(ley_run run, const char *message)
{
    assert_contains(run.err, message);
    assert_int_equal(run.status, 1);
}

static void assert_json(const cJSON *object, const char *key, const char *expected)
{
    char *text = cJSON_PrintUnformatted(cJSON_GetObjectItem(object, key));
    assert_contains(text, expected);
    cJSON_free(text);
}

static void the_report_gives_each_verdict(UNUSED void **state)
{
    ley_run run = RUN_GATES(
        gate("good.lua", "gate.film('A', actor, function() gate.measure('size', 1.5) end)"),
        gate("bad.lua", "gate.measure('size', 3, {at_most = 2})\nerror('and this')"),
        gate("unmet.lua", "gate.spawn('dragon')"));
    expect_failure(run, "bad failed: ");
    assert_contains(run.out, "skipped  unmet: the world names no 'dragon' class\n");

    cJSON *report = cJSON_Parse(ley_read_text(ley_scratch_path("out/report.json")));
    const cJSON *good = cJSON_GetObjectItem(report, "gates")->child, *bad = good->next;
    assert_json(good, "passed", "true");
    assert_json(good, "measures", "{\"size\":1.5,\"frames\":1,");
    assert_json(good, "shots", "[\"good-0001.png\"]");
    assert_int_equal(access(ley_scratch_path("out/good-0001.png"), R_OK), 0);
    assert_json(bad, "passed", "false");
    assert_json(bad, "reason", "bad.lua:3: and this; size is 3, over 2");
    assert_json(bad->next, "passed", "false");
    assert_json(bad->next, "skipped", "true");
    cJSON_Delete(report);
}

static void names_from_the_server_stay_text(UNUSED void **state)
{
    world.names = "<i a=\"%s\">&";
    ley_run run = RUN_GATES(gate("named.lua", "gate.film('A', actor, function()\n"
                                              "  gate.watch(actor)\n"
                                              "  ley.wait(0.1)\n"
                                              "  error(actor.name)\n"
                                              "end)"));
    expect_failure(run, world.names);
    const char *page = ley_read_text(ley_scratch_path("out/index.html"));
    assert_contains(page, "As &lt;i a=&quot;%s&quot;&gt;&amp; saw it");
    assert_null(strstr(page, "<i "));
}

static void an_account_without_rights_gets_the_remedy(UNUSED void **state)
{
    world.no_admins = true;
    expect_failure(RUN_GATES("first-walk"),
                   "leyline: the gates need admin rights; in ACE's console, run "
                   "'set-accountaccess actor 5' and 'set-accountaccess observer 5' (log: ");
    assert_string_equal(world.commands, "@myloc\n@myloc\n");
}

static void a_distant_server_needs_consent(UNUSED void **state)
{
    world.far_away = true;
    const char *empty = gate("empty.lua", "");
    assert_non_null(freopen(ley_scratch_file("answer", "\ny\n"), "r", stdin));
    expect_failure(RUN_GATES(empty), "answer y, or add --yes");
    assert_string_equal(world.commands, "");

    ley_run run = RUN_GATES(empty);
    assert_contains(run.err, "Go on? [y/N]");
    assert_int_equal(run.status, 0);
    expect_success(RUN_GATES(empty, "--yes"));
}

static void a_failed_gate_removes_its_spawns_and_no_others(UNUSED void **state)
{
    ley_run run = RUN_GATES(
        gate("litter.lua", "lane = gate.flat(10)\n"
                           "actor:admin('create ' .. gate.world.classes.small)\n"
                           "ley.wait(1)\n"
                           "stray = assert(actor:find({class = gate.world.classes.small}))\n"
                           "spawned = {gate.spawn('small'), gate.spawn('large')}\n"
                           "gate.flat(0, 250)\n"
                           "error('oops')"),
        gate("look.lua",
             "gate.place(observer, lane.from)\n"
             "ley.wait(2)\n"
             "assert(observer:object(stray))\n"
             "assert(not observer:object(spawned[1]) and not observer:object(spawned[2]))"));
    expect_failure(run, "litter.lua:8: oops; see ");
    assert_contains(run.out, "passed   look\n");
}

static void ctrl_c_removes_spawns_too(UNUSED void **state)
{
    world.interrupt_on = "@create";
    ley_run run = RUN_GATES(gate("long.lua", "gate.flat(10) gate.spawn('small') ley.wait(600)"),
                            "first-walk");
    expect_failure(run, "long failed: interrupted; see ");
    assert_contains(world.commands, "@delete\n");
    assert_null(strstr(run.out, "first-walk"));
}

static void sites_are_what_they_claim(UNUSED void **state)
{
    ley_run run = RUN_GATES(
        ley_scratch_file("manual.lua", ley_doc_example("gates.md", "local gate, actor")),
        gate("ledge.lua", "local ledge = gate.ledge()\n"
                          "assert(math.abs(actor:position().z - ledge.edge.z) < 0.1)\n"
                          "assert(not actor:walk_to(ledge.to), 'players stop at an edge')\n"
                          "assert(ley.distance(actor:position(), ledge.edge) < 1)\n"
                          "actor:press('forward') actor:jump(0.2)\n"
                          "ley.wait(1)\n"
                          "assert(actor:position().z < ledge.edge.z - 1.5)"),
        gate("classes.lua",
             "gate.flat(10)\n"
             "local small, large = gate.spawn('small'), gate.spawn('large')\n"
             "local medium = gate.spawn('medium')\n"
             "assert(small.height < medium.height and medium.height < large.height)\n"
             "assert(gate.spawn('still').creature and gate.spawn('shooter').creature)"));
    expect_success(run);
    assert_null(strstr(run.out, "skipped"));
}

static ley_run run_in_world(const char *text)
{
    return RUN_GATES(gate("own.lua", "assert(gate.world.classes.small == 1002)"), "--world",
                     ley_scratch_file("world.lua", text));
}

static void mistakes_are_found_before_logging_in(UNUSED void **state)
{
    expect_failure(RUN_GATES("first-wlak"), "no gate called 'first-wlak'; there are first-walk, ");
    expect_failure(RUN_GATES(gate("typo.lua", "if")), "typo.lua:2:");
    expect_failure(run_in_world("return {start = {}}"), "world.lua must return {start = ");
    expect_failure(run_in_world("return {start = {cell = 0x10100001, x = 1, y = 1, z = 0}, "
                                "classes = {}}"),
                   "no dry land in the start cell 10100001");
    assert_string_equal(world.commands, "");
    expect_success(run_in_world(ley_doc_example("gates.md", "return {")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_report_gives_each_verdict, reset),
        cmocka_unit_test_setup(names_from_the_server_stay_text, reset),
        cmocka_unit_test_setup(an_account_without_rights_gets_the_remedy, reset),
        cmocka_unit_test_setup(a_distant_server_needs_consent, reset),
        cmocka_unit_test_setup(a_failed_gate_removes_its_spawns_and_no_others, reset),
        cmocka_unit_test_setup(ctrl_c_removes_spawns_too, reset),
        cmocka_unit_test_setup(sites_are_what_they_claim, reset),
        cmocka_unit_test_setup(mistakes_are_found_before_logging_in, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
