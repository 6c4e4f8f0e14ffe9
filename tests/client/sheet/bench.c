#include "bench.h"

#include "game_state.h"

sheet_bench bench;
static bool listening;

// NOLINTNEXTLINE(bugprone-reserved-identifier)
LEY_WRAP(bool, ley_link_send, ley_link *link, const ley_message *message)
{
    if (!listening)
        return __real_ley_link_send(link, message);
    assert_true(bench.sent_count < LEY_COUNT(bench.sent));
    bench.sent[bench.sent_count++] = *message;
    return true;
}

int bench_open(UNUSED void **state)
{
    ley_table_open(&bench.table, (ley_server_desc){0}, 0);
    bench.session = ley_table_join(&bench.table, "reader", NULL);
    bench.game = ley_session_game(bench.session);
    bench.player = ley_table_status(bench.session).player;
    return 0;
}

int bench_close(UNUSED void **state)
{
    ley_table_close(&bench.table);
    return 0;
}

void bench_hear(ley_message message)
{
    ley_objects_hear((ley_game *)bench.game, &message, (ley_bytes){0});
    for (const ley_family *const *family = ley_families; *family; family++)
        if ((*family)->hear)
            (*family)->hear((ley_game *)bench.game, &message);
}

void bench_obey(ley_command command)
{
    bench.sent_count = 0;
    listening = true;
    ley_game_obey((ley_game *)bench.game, command);
    listening = false;
}

int bench_describe(UNUSED void **state)
{
    enum { WAR_MAGIC = 34 };
    ley_wire_skill skills[] = {{.id = LEY_SKILL_ID_RUN, .training = LEY_SKILL_TRAINED},
                               {.id = WAR_MAGIC, .training = LEY_SKILL_UNTRAINED}};
    ley_msg_player player = {.skills = skills, .skill_count = LEY_COUNT(skills)};
    for (size_t i = 0; i < LEY_ATTRIBUTES; i++)
        player.attributes[i].base = 100;
    for (size_t i = 0; i < LEY_VITALS; i++)
        player.vitals[i].current = 40;
    bench_hear((ley_message){LEY_MSG_PLAYER_DESCRIPTION, .player = player});
    return 0;
}

void bench_set_int(uint32_t key, int32_t value)
{
    bench_hear((ley_message){LEY_MSG_PRIVATE_INT, .property.value = {key, .integer = value}});
}

void bench_grant(int64_t experience)
{
    for (uint32_t key = 1; key <= 2; key++) /* the total, and the unspent */
        bench_hear((ley_message){
            LEY_MSG_PRIVATE_INT64,
            .property = {.type = LEY_PROPERTY_INT64, .value = {key, .integer64 = experience}}});
}

const char *bench_last_notice(void)
{
    return ley_game_chat_line(bench.game, ley_game_chat_count(bench.game) - 1)->text;
}
