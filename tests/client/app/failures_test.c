/* Each thing that can stop a player gives one line, with the cause and the remedy. */
#include "program.h"
#include "table.h"

#include <leyline/os.h>
#include <leyline/socket.h>

#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* A practice server with one player on it, running in real time. */
static ley_table table;
static ley_arena strings;
static pthread_t thread;
static atomic_bool closing;

static void *serve(UNUSED void *context)
{
    while (!closing) {
        ley_table_run(&table, 1.0 / 60);
        ley_clock_sleep(1.0 / 60);
    }
    return NULL;
}

static void start_server(int room)
{
    ley_table_open(&table, (ley_server_desc){.max_sessions = room}, 0);
    ley_table_join(&table, "resident", NULL);
    closing = false;
    assert_int_equal(pthread_create(&thread, NULL, serve, NULL), 0);
}

static void stop_server(void)
{
    closing = true;
    pthread_join(thread, NULL);
    ley_table_close(&table);
}

static void assert_one_line(ley_run run, int status, const char *cause, const char *remedy)
{
    assert_contains(run.err, cause);
    assert_contains(run.err, remedy);
    assert_int_equal(run.status, status);
    assert_ptr_equal(strchr(run.err, '\n'), run.err + strlen(run.err) - 1);
}

static ley_run log_in(const char *server, const char *account, const char *dats)
{
    return LEY_RUN("-h", server, "-a", account, "-v", "guess", "-rodat", "off", "--dat", dats,
                   "--headless");
}

static void a_wrong_password(UNUSED void **state)
{
    start_server(2);
    ley_run run = log_in(table.address, "resident", ley_table_world());
    stop_server();
    assert_one_line(run, 1, "password", "check");
}

static void a_home_that_cannot_be_written_does_not_stop_a_login(UNUSED void **state)
{
    /* A file takes the place of the folder that the program is given for its data. */
    const char *home = ley_scratch_path("data"), *aside = ley_scratch_path("data-aside");
    assert_true(ley_folder_make(home, NULL));
    assert_int_equal(rename(home, aside), 0);
    ley_scratch_file("data", "");
    start_server(2);
    ley_run run = log_in(table.address, "resident", ley_table_world());
    stop_server();
    assert_int_equal(remove(home), 0);
    assert_one_line(run, 1, "password", "check");
}

static void a_full_server(UNUSED void **state)
{
    start_server(1);
    ley_run run = log_in(table.address, "latecomer", ley_table_world());
    stop_server();
    assert_one_line(run, 1, "full", "try again");
}

static void a_host_that_does_not_answer(UNUSED void **state)
{
    ley_socket *silent = ley_socket_open((ley_address){.host = LEY_HOST_LOOPBACK}, NULL);
    char address[32];
    snprintf(address, sizeof address, "127.0.0.1:%u", ley_socket_address(silent).port);
    ley_run run = log_in(address, "anyone", ley_table_world());
    ley_socket_close(silent);
    assert_one_line(run, 1, address, "check");
}

static void missing_and_damaged_dats(UNUSED void **state)
{
    const char *folder = ley_scratch_path("dats"),
               *portal = ley_scratch_path("dats/client_portal.dat");
    assert_true(ley_demo_world_write(folder, LEY_DEMO_SEED, NULL));
    assert_int_equal(truncate(portal, 20000), 0);
    assert_one_line(log_in("127.0.0.1:1", "anyone", folder), 1, "client_portal.dat", "fresh copy");
    ley_scratch_file("dats/client_portal.dat", "<html>404</html>");
    assert_one_line(log_in("127.0.0.1:1", "anyone", folder), 1, "client_portal.dat", "fresh copy");
    assert_int_equal(unlink(portal), 0);
    assert_one_line(log_in("127.0.0.1:1", "anyone", folder), 1, "client_portal.dat", "--dat");
}

static void a_recording_that_cannot_be_written(UNUSED void **state)
{
    ley_run run = LEY_RUN("--demo", "--headless", "--record", ley_scratch_path("absent/game.ley"));
    assert_one_line(run, 1, "cannot write the recording", "No such file or directory");
}

static void wrong_usage(UNUSED void **state)
{
    assert_one_line(LEY_RUN("--demo", "--frob"), 2, "no flag --frob", "--help");
    assert_one_line(LEY_RUN("-h", "127.0.0.1"), 2, "-h needs", "-a ACCOUNT");
    assert_one_line(LEY_RUN("--demo", "--size", "640"), 2, "\"640\"", "WxH");
    assert_one_line(LEY_RUN("--demo", "--seed"), 2, "needs a value", "--seed N");
    assert_one_line(LEY_RUN("dump"), 2, "usage", "dump FILE");
    assert_one_line(LEY_RUN("--demo", "--headless", "--screenshot", "a.png"), 2, "draws nothing",
                    "--offscreen");
    assert_contains(LEY_RUN("--help").out, "--screenshot FILE.png");
}

static void each_command_lists_only_its_own_flags(UNUSED void **state)
{
    ley_run run = LEY_RUN("demo-world", "--help");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "leyline demo-world DIR");
    assert_contains(run.out, "--stress");
    assert_null(strstr(run.out, "--screenshot"));
    assert_null(strstr(LEY_RUN("--help").out, "--stress"));
    assert_one_line(LEY_RUN("dump", "--stress"), 2, "not for dump", "leyline dump --help");
}

/* The launcher starts the client in the client's own folder, and quotes nothing. */
static void what_thwarglauncher_passes(UNUSED void **state)
{
    const char *usual = ley_path_resolve(".", &strings);
    start_server(2);
    assert_int_equal(chdir(ley_table_world()), 0);
    ley_run run =
        LEY_RUN("-a", "resident", "-v", "guess", "-h", table.address, "-rodat", "on", "--headless");
    assert_int_equal(chdir(usual), 0);
    stop_server();
    assert_one_line(run, 1, "password", "check");

    run = LEY_RUN("-h", "127.0.0.1", "-p", "9000", "-a", "tam:hunter2", "-rodat", "off");
    assert_one_line(run, 2, "not ACE", "set its type to ACE");
    run = LEY_RUN("-a", "tam", "-v", "my", "hunter2", "-h", "127.0.0.1:9000", "-rodat", "off");
    assert_one_line(run, 2, "belongs to no flag", "double quotes");
    assert_null(strstr(run.err, "hunter2"));
    run = LEY_RUN("-a", "tam", "-v", "my", "-hunter2", "-h", "127.0.0.1:9000", "-rodat", "off");
    assert_one_line(run, 2, "no flag", "double quotes");
    assert_null(strstr(run.err, "hunter2"));
}

static void the_log_keeps_earlier_runs_and_no_password(UNUSED void **state)
{
    const char *path = ley_scratch_path("state/leyline/leyline.log");
    assert_contains(LEY_RUN("--help").out, path);
    ley_scratch_file("state/leyline/leyline.log", "before a crash\n");
    start_server(2);
    assert_contains(log_in(table.address, "resident", ley_table_world()).err, path);
    stop_server();
    const char *log = ley_read_text(path), *version = LEY_RUN("--version").out;
    assert_contains(log, "before a crash\n");
    assert_contains(log,
                    ley_format(&strings, "] %.*s, playing", (int)strlen(version) - 1, version));
    assert_contains(log, "] failed: ");
    assert_null(strstr(log, "guess"));

    assert_int_equal(truncate(path, 2 << 20), 0);
    LEY_RUN("dump", "absent.pcap");
    assert_null(strstr(ley_read_text(path), "before a crash"));
    assert_contains(ley_read_text(ley_scratch_path("state/leyline/leyline.old.log")),
                    "before a crash");
}

static void a_disk_that_fills_while_logging_out(UNUSED void **state)
{
    const char *script = ley_scratch_file("idle.lua", ""), *path = ley_scratch_path("idle.ley");
    const char *arguments[] = {"--demo", "--headless", "--fast", "--script",
                               script,   "--record",   path,     NULL};
    struct stat whole;
    assert_int_equal(ley_run_program(arguments).status, 0);
    assert_int_equal(stat(path, &whole), 0);
    ley_limit_files((size_t)whole.st_size - 200);
    ley_run run = ley_run_program(arguments);
    ley_limit_files(0);
    assert_one_line(run, 1, "cannot write the recording", "File too large");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_password),
        cmocka_unit_test(a_home_that_cannot_be_written_does_not_stop_a_login),
        cmocka_unit_test(a_full_server),
        cmocka_unit_test(a_host_that_does_not_answer),
        cmocka_unit_test(missing_and_damaged_dats),
        cmocka_unit_test(a_recording_that_cannot_be_written),
        cmocka_unit_test(wrong_usage),
        cmocka_unit_test(each_command_lists_only_its_own_flags),
        cmocka_unit_test(what_thwarglauncher_passes),
        cmocka_unit_test(the_log_keeps_earlier_runs_and_no_password),
        cmocka_unit_test(a_disk_that_fills_while_logging_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
