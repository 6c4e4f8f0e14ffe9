/* The demo world, the practice server and a party, joined by real UDP on a simulated clock. */
#pragma once

#include "support.h"

#include <leyline/demo_world.h>
#include <leyline/party.h>
#include <leyline/server.h>

typedef struct {
    ley_assets *assets;
    ley_arena arena;
    const ley_demo_plan *plan;
    ley_server *server;
    ley_party *party;
    const char *address;
    double now;
} ley_table;

/* The default demo world's folder, written on first use. */
const char *ley_table_world(void);

/* `server` needs no assets or seed. */
void ley_table_open(ley_table *table, ley_server_desc server, float loss);
void ley_table_close(ley_table *table);

/* Runs for so long at 60 frames a second. */
void ley_table_run(ley_table *table, double seconds);
/* Logs in, and runs until the character is playing. `recording` may be NULL. */
ley_session *ley_table_join(ley_table *table, const char *account, const char *recording);
/* Holds a key for so long. */
void ley_table_hold(ley_table *table, ley_session *session, ley_control control, double seconds);
void ley_table_say(ley_session *session, const char *text);
/* Teleports by admin command, and runs until the character is playing there. */
void ley_table_teleport(ley_table *table, ley_session *session, ley_position to);

ley_game_status ley_table_status(const ley_session *session);
/* One character as another sees it, or as it sees itself. */
ley_body_report ley_table_body(const ley_session *watcher, const ley_session *watched);

/* These serve any game, at a table or not. */

/* There must be such a body. */
ley_body_report ley_body_in(const ley_game *game, uint32_t guid);
/* Encodes a message from the server, and feeds it to a game that only watches. */
void ley_overhear(ley_game *game, ley_message message);

/* A bake's `progress` that never stops it. */
bool ley_bake_on(double done);

/* Steps the `replay` that is in scope until the condition holds. */
#define UNTIL(condition)                                                                           \
    while (!(condition))                                                                           \
        if (!ley_replay_step(replay))                                                              \
    fail_msg("the recording ended before %s", #condition)
