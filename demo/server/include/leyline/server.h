/* The practice server: the demo world over real UDP and the real protocol, with ACE's habits. It
 * listens on loopback only, and keeps accounts and characters only while it runs. */
#pragma once

#include <leyline/assets.h>

typedef struct {
    ley_assets *assets; /* the demo world's DATs */
    uint32_t seed;      /* that they were made from */
    int max_sessions;   /* 0: the default */
    bool no_admins;     /* accounts get no rights, so admin commands are ignored */
    ley_position start; /* of new characters; cell 0: where the world starts them */
} ley_server_desc;

typedef struct ley_server ley_server;

/* An account is made by its first login, with the password given then. */
ley_server *ley_server_create(const ley_server_desc *desc, ley_error *error);
void ley_server_destroy(ley_server *server);
/* Fills the level ground around an open place with players who keep moving, and whose positions
 * are sent five times a second. Calling again brings their number up to `count`. Only the stress
 * world has their clothes. */
bool ley_server_add_crowd(ley_server *server, ley_position middle, uint32_t count,
                          ley_error *error);
/* The port on 127.0.0.1 to log in at. */
uint16_t ley_server_port(const ley_server *server);
/* Reads what has arrived, moves the world to `now` (seconds on any clock) and sends. Never waits.
 */
void ley_server_step(ley_server *server, double now);
