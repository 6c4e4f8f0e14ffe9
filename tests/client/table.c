#include "table.h"

#define FRAME (1.0 / 60)

const char *ley_table_world(void)
{
    static const char *folder;
    if (!folder) {
        folder = ley_scratch_path("world");
        assert_true(ley_demo_world_write(folder, LEY_DEMO_SEED, NULL));
    }
    return folder;
}

void ley_table_open(ley_table *table, ley_server_desc server, float loss)
{
    ley_error error;
    *table = (ley_table){.assets = ley_assets_open(ley_table_world(), &error)};
    assert_non_null(table->assets);
    table->plan = ley_demo_plan_make(LEY_DEMO_SEED, &table->arena);
    server.assets = table->assets;
    server.seed = LEY_DEMO_SEED;
    table->server = ley_server_create(&server, &error);
    assert_non_null(table->server);
    table->address = ley_format(&table->arena, "127.0.0.1:%u", ley_server_port(table->server));
    table->party = ley_party_create(
        &(ley_party_desc){.assets = table->assets, .server = table->address, .faults.loss = loss},
        &error);
    assert_non_null(table->party);
}

void ley_table_close(ley_table *table)
{
    ley_party_destroy(table->party);
    ley_server_destroy(table->server);
    ley_assets_close(table->assets);
    ley_arena_free(&table->arena);
}

void ley_table_run(ley_table *table, double seconds)
{
    for (long frames = lround(seconds / FRAME); frames > 0; frames--) {
        table->now += FRAME;
        ley_server_step(table->server, table->now);
        ley_party_step(table->party, table->now);
    }
}

static void await_arrival(ley_table *table, const ley_session *session, uint32_t arrivals)
{
    for (double limit = table->now + 60; ley_table_status(session).arrivals < arrivals;) {
        if (ley_session_failure(session) || table->now > limit)
            fail_msg("no arrival: %s", ley_session_failure(session));
        ley_table_run(table, FRAME);
    }
    ley_table_run(table, 1);
}

ley_session *ley_table_join(ley_table *table, const char *account, const char *recording)
{
    ley_error error;
    ley_login login = {.account = account, .password = "a-secret-password"};
    ley_session *session = ley_party_join(table->party, &login, recording, &error);
    assert_non_null(session);
    await_arrival(table, session, 1);
    return session;
}

void ley_table_hold(ley_table *table, ley_session *session, ley_control control, double seconds)
{
    ley_session_command(session, (ley_command){LEY_COMMAND_PRESS, .control = control});
    ley_table_run(table, seconds);
    ley_session_command(session, (ley_command){LEY_COMMAND_RELEASE, .control = control});
}

void ley_table_say(ley_session *session, const char *text)
{
    ley_session_command(session, (ley_command){LEY_COMMAND_SAY, .text = text});
}

void ley_table_teleport(ley_table *table, ley_session *session, ley_position to)
{
    vec3s at = to.frame.origin;
    versors q = to.frame.rotation;
    ley_table_say(session, ley_format(&table->arena, "@teleloc %08X %f %f %f %f %f %f %f", to.cell,
                                      at.x, at.y, at.z, q.w, q.x, q.y, q.z));
    await_arrival(table, session, ley_table_status(session).arrivals + 1);
}

ley_game_status ley_table_status(const ley_session *session)
{
    return ley_game_status_of(ley_session_game(session));
}

ley_body_report ley_table_body(const ley_session *watcher, const ley_session *watched)
{
    return ley_body_in(ley_session_game(watcher), ley_table_status(watched).player);
}

ley_body_report ley_body_in(const ley_game *game, uint32_t guid)
{
    ley_body_report body;
    assert_true(ley_body_inspect(ley_game_physics(game), guid, &body));
    return body;
}

void ley_overhear(ley_game *game, ley_message message)
{
    ley_buffer bytes = {0};
    assert_true(ley_message_encode(&message, &bytes, NULL));
    ley_game_feed(game, &(ley_input){LEY_INPUT_MESSAGE, .bytes = ley_buffer_bytes(&bytes)});
    free(bytes.items);
}

bool ley_bake_on(UNUSED double done)
{
    return true;
}
