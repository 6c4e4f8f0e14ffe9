/* The characters that one process has on one server: each a game with its own socket and, if it
 * is wanted, its own recording. They share the DATs and the solid land. */
#pragma once

#include <leyline/faults.h>
#include <leyline/game.h>
#include <leyline/socket.h>

typedef struct {
    ley_assets *assets;
    const char *server;  /* HOST:PORT; borrowed until the party ends */
    int threads;         /* that load landblocks; 0 loads them within the frame */
    ley_faults faults;   /* of a simulated network, each way */
    ley_address address; /* the server's, if the caller has looked it up; else creating does */
} ley_party_desc;

typedef struct ley_party ley_party;
typedef struct ley_session ley_session;

ley_party *ley_party_create(const ley_party_desc *desc, ley_error *error);
void ley_party_destroy(ley_party *party);
/* True if the server is on this machine. */
bool ley_party_is_local(const ley_party *party);

/* Starts logging in. `recording` is a file to write, or NULL. The session lasts until it is
 * dismissed or the party ends. */
ley_session *ley_party_join(ley_party *party, const ley_login *login, const char *recording,
                            ley_error *error);
/* Ends a session at once, with no logging out. Any view must stop following its game first. */
void ley_party_dismiss(ley_party *party, ley_session *session);
size_t ley_party_count(const ley_party *party);
ley_session *ley_party_member(const ley_party *party, size_t index);

/* One frame of every game. `now` is seconds on a clock that keeps pace with the server's. */
void ley_party_step(ley_party *party, double now);
/* Asks everyone to log out; keep stepping until ley_party_is_over. */
void ley_party_log_out(ley_party *party);
bool ley_party_is_over(const ley_party *party);
/* Closes them. False if any part of one could not be written. */
bool ley_party_finish_recordings(ley_party *party, ley_error *error);

const ley_game *ley_session_game(const ley_session *session);
void ley_session_command(ley_session *session, ley_command command);
/* Why the game or its recording failed, or NULL. */
const char *ley_session_failure(const ley_session *session);
/* Logs out of the world and then off the server, so that its game ends. */
void ley_session_leave(ley_session *session);
/* Loses every datagram until it rejoins, as a pulled cable does. Neither end is told. */
void ley_session_lose_link(ley_session *session);

const char *ley_session_account(const ley_session *session);
/* The character that it is playing, or was when its link was lost. Otherwise NULL. */
const char *ley_session_character(const ley_session *session);
/* Logs an ended session in again, as that character. Its recording ends, and its game is replaced,
 * so any view must stop following that first. */
bool ley_party_rejoin(ley_party *party, ley_session *session, ley_error *error);
/* An unattended character that loses its link rejoins by itself: after 5 s, and then twice as long
 * each time, up to 5 minutes. One that the server turned out does not. No view may follow it. */
void ley_session_set_unattended(ley_session *session, bool unattended);
/* When it will next do so, on the party's clock; 0 if it will not. */
double ley_session_rejoins_at(const ley_session *session);
