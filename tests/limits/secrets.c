/* What must not get out. */
#include "cases.h"

#include "dump.h"

#include <leyline/replay.h>

#include <netinet/in.h>
#include <zlib.h>

#define SECRET "hunter2"

static const char *const lines[] = {
    "@passwd old " SECRET,
    "  /Set-AccountPassword ann " SECRET,
    "/say @accountcreate bob " SECRET,
    "*wave* @passwd old " SECRET,
};

static bool holds(const char *path, const char *word)
{
    static char plain[1 << 20];
    gzFile file = gzopen(path, "rb");
    int size = gzread(file, plain, sizeof plain);
    gzclose(file);
    assert_in_range(size, 1, sizeof plain - 1);
    for (const char *at = plain; at + strlen(word) <= plain + size; at++)
        if (memcmp(at, word, strlen(word)) == 0)
            return true;
    return false;
}

void a_typed_password_is_in_no_recording(UNUSED void **state)
{
    const char *path = ley_scratch_path("typed.ley");
    ley_table table;
    ley_table_open(&table, (ley_server_desc){0}, 0);
    ley_session *me = ley_table_join(&table, "typist", path);
    for (size_t i = 0; i <= LEY_COUNT(lines); i++) {
        const char *line = i < LEY_COUNT(lines) ? lines[i] : "/help password";
        ley_session_command(me, (ley_command){LEY_COMMAND_TYPE, .text = line});
        ley_table_run(&table, 0.2);
    }
    ley_table_close(&table);
    assert_true(holds(path, "@passwd ***"));
    assert_false(holds(path, SECRET));

    ley_replay *replay = ley_replay_open(path, assets, NULL);
    ley_replay_run_to(replay, INFINITY);
    assert_true(ley_replay_status_of(replay).exact);
    assert_null(ley_replay_status_of(replay).failure);
    ley_replay_close(replay);
}

void a_typed_password_is_not_recalled(UNUSED void **state)
{
    ley_puppet_open(&ann, assets);
    ley_ui_rig rig = {.game = ann.game, .assets = assets};
    ley_ui_rig_open(&rig);
    for (const char **line = (const char *[]){"hi", lines[0], NULL}; *line; line++) {
        ley_ui_rig_act(&rig, "talk");
        ley_ui_rig_type(&rig, *line);
        ley_ui_rig_key(&rig, LEY_KEY_ENTER);
        assert_string_equal(ley_ui_rig_sent(&rig, LEY_COMMAND_TYPE)->text, *line);
    }
    ley_ui_rig_act(&rig, "talk");
    ley_ui_rig_key(&rig, LEY_KEY_UP);
    assert_non_null(ley_ui_rig_find(&rig, "hi"));
    assert_false(ley_ui_rig_reads(&rig, SECRET));
    ley_ui_rig_close(&rig);
    ley_puppet_close(&ann);
}

void a_typed_password_is_in_no_dump(UNUSED void **state)
{
    ley_arena arena = {0};
    for (size_t i = 0; i < LEY_COUNT(lines); i++) {
        ley_buffer bytes = {0};
        ley_message talk = {LEY_MSG_TALK, .text = {lines[i], strlen(lines[i])}};
        assert_true(ley_message_encode(&talk, &bytes, NULL));
        const char *json = ley_dump_line(
            &(ley_captured){.direction = LEY_TO_SERVER, .bytes = ley_buffer_bytes(&bytes)}, &arena);
        assert_contains(json, " *******");
        assert_null(strstr(json, SECRET));
        free(bytes.items);
    }
    ley_arena_free(&arena);
}

/* Asks the system what each of this process's sockets is bound to. */
void the_practice_server_listens_on_loopback_only(UNUSED void **state)
{
    ley_server *server = ley_server_create(&(ley_server_desc){assets, .seed = LEY_DEMO_SEED}, NULL);
    int found = 0;
    for (int descriptor = 3; descriptor < 256; descriptor++) {
        struct sockaddr_in bound = {0};
        if (getsockname(descriptor, (struct sockaddr *)&bound, &(socklen_t){sizeof bound}) != 0 ||
            bound.sin_family == AF_UNIX)
            continue;
        assert_int_equal(bound.sin_family, AF_INET);
        assert_int_equal(ntohl(bound.sin_addr.s_addr), INADDR_LOOPBACK);
        found++;
    }
    assert_int_equal(found, 2);
    ley_server_destroy(server);
}
