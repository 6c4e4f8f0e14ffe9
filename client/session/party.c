#include <leyline/party.h>

#include "recording.h"

#include <string.h>

#define FIRST_PAUSE 5.0 /* seconds before rejoining; ACE holds an account for about 3 */
#define LONGEST_PAUSE 300.0
#define STEADY_PLAY 60.0 /* seconds after which a rejoined link is trusted again */

/* A flood of datagrams must not keep a frame from ending. */
enum { DATAGRAMS_PER_FRAME = 4096 };

struct ley_session {
    ley_game *game;
    ley_socket *socket;
    ley_lane up, down;
    ley_recorder *recorder; /* NULL if there is none, or it has failed */
    ley_error recording_failure;

    ley_login login; /* its strings are in `strings` */
    ley_arena strings;
    const char *played; /* see ley_session_character */
    bool unattended, leaving, link_is_lost;
    double joined_at, rejoins_at, pause; /* `pause` is the last wait; 0 if there was none */
};

struct ley_party {
    ley_party_desc desc;
    ley_address server;
    ley_grounds *grounds;
    uint32_t lanes; /* made so far, each with other luck */
    double now;
    LEY_ARRAY(ley_session *) members;
};

ley_party *ley_party_create(const ley_party_desc *desc, ley_error *error)
{
    ley_address server = desc->address;
    if (!server.port && !ley_address_resolve(desc->server, &server, error))
        return NULL;
    ley_party *party = LEY_NEW(ley_party);
    party->desc = *desc;
    party->server = server;
    party->grounds = ley_grounds_create(desc->assets, desc->threads);
    return party;
}

static void end_game(ley_session *session)
{
    ley_socket_close(session->socket);
    ley_lane_free(&session->up);
    ley_lane_free(&session->down);
    ley_game_destroy(session->game);
}

static void end_session(ley_session *session)
{
    ley_recorder_close(session->recorder, NULL);
    end_game(session);
    ley_arena_free(&session->strings);
    free(session);
}

void ley_party_destroy(ley_party *party)
{
    if (!party)
        return;
    LEY_EACH (member, &party->members)
        end_session(*member);
    free(party->members.items);
    ley_grounds_destroy(party->grounds);
    free(party);
}

bool ley_party_is_local(const ley_party *party)
{
    return party->server.host >> 24 == LEY_HOST_LOOPBACK >> 24;
}

/* A new socket each time, since the server may still hold a session for the old one's port. */
static bool start_game(ley_party *party, ley_session *session, ley_error *error)
{
    ley_address local = {.host = ley_party_is_local(party) ? LEY_HOST_LOOPBACK : LEY_HOST_ANY};
    ley_socket *socket = ley_socket_open(local, error);
    if (!socket)
        return false;
    end_game(session);
    session->socket = socket;
    session->link_is_lost = false;
    session->up.luck.state = ++party->lanes;
    session->down.luck.state = ++party->lanes;
    session->game = ley_game_create(&(ley_game_desc){
        .assets = party->desc.assets,
        .grounds = party->grounds,
        .server = party->desc.server,
        .login = session->login,
        .now = party->now,
    });
    session->joined_at = party->now;
    return true;
}

ley_session *ley_party_join(ley_party *party, const ley_login *login, const char *recording,
                            ley_error *error)
{
    ley_session *session = LEY_NEW(ley_session);
    session->login = *login;
    session->login.account = ley_keep(&session->strings, login->account);
    session->login.password = ley_keep(&session->strings, login->password);
    session->login.character = ley_keep(&session->strings, login->character);
    ley_recording_header header = {ley_game_version, ley_recording_dats(party->desc.assets),
                                   party->now, *login};
    if (!start_game(party, session, error) ||
        (recording && !(session->recorder = ley_recorder_open(recording, header, error)))) {
        end_session(session);
        return NULL;
    }
    LEY_PUSH(&party->members, session);
    return session;
}

static void finish_recording(ley_session *session)
{
    ley_recorder_close(session->recorder, &session->recording_failure);
    session->recorder = NULL;
}

bool ley_party_rejoin(ley_party *party, ley_session *session, ley_error *error)
{
    finish_recording(session);
    session->login.character = session->played;
    session->login.choose = !session->played;
    session->login.create = false;
    session->rejoins_at = 0;
    return start_game(party, session, error);
}

size_t ley_party_count(const ley_party *party)
{
    return party->members.count;
}

ley_session *ley_party_member(const ley_party *party, size_t index)
{
    return party->members.items[index];
}

static void record(ley_session *session, ley_input input)
{
    if (!session->recorder)
        return;
    uint32_t hash = input.kind == LEY_INPUT_FRAME ? (uint32_t)ley_game_hash(session->game) : 0;
    if (!ley_recorder_add(session->recorder, (ley_recording_entry){input, hash},
                          &session->recording_failure)) {
        ley_recorder_close(session->recorder, NULL);
        session->recorder = NULL;
    }
}

/* The only way into a game, so a recording misses nothing. */
static void feed(ley_session *session, ley_input input)
{
    ley_game_feed(session->game, &input);
    record(session, input);
}

static const ley_faults *faults_of(const ley_party *party, const ley_session *session)
{
    static const ley_faults dead = {.blackout = INFINITY};
    return session->link_is_lost ? &dead : &party->desc.faults;
}

/* The server answers from either of its two ports, so only its host is checked. */
static void receive(ley_party *party, ley_session *session)
{
    ley_address from;
    ley_datagram in = {0};
    bool more = true;
    for (int i = 0; i < DATAGRAMS_PER_FRAME && more; i++) {
        more = ley_socket_receive(session->socket, &from, &in.bytes);
        if (more && from.host == party->server.host)
            ley_lane_send(&session->down, faults_of(party, session), in, party->now);
        while (ley_lane_next(&session->down, party->now, &in))
            feed(session, (ley_input){LEY_INPUT_DATAGRAM, party->now, .bytes = in.bytes});
    }
}

static bool is_over(const ley_session *session)
{
    return ley_game_status_of(session->game).phase == LEY_PHASE_OVER;
}

static void transmit(ley_party *party, ley_session *session)
{
    for (ley_datagram datagram; ley_game_next_datagram(session->game, &datagram);) {
        if (!datagram.holds_password)
            record(session, (ley_input){LEY_INPUT_DATAGRAM, party->now, datagram.bytes,
                                        .from_client = true});
        ley_lane_send(&session->up, faults_of(party, session), datagram, party->now);
    }
    /* Nothing will send a game's last words later, so they do not wait. */
    double until = is_over(session) ? INFINITY : party->now;
    for (ley_datagram out; ley_lane_next(&session->up, until, &out);) {
        ley_address to = {party->server.host, (uint16_t)(party->server.port + out.second_port)};
        ley_socket_send(session->socket, to, out.bytes);
    }
}

static bool is_worth_rejoining(const ley_session *session)
{
    ley_game_status status = ley_game_status_of(session->game);
    ley_link_end end = status.link.end;
    if (!session->unattended || session->leaving || !session->played || !status.failure)
        return false;
    /* While it has yet to get back in, the server may be starting, or still hold the character. */
    if (!status.arrivals)
        return end != LEY_END_WRONG_PASSWORD && end != LEY_END_BANNED && end != LEY_END_BOOTED;
    return end == LEY_END_PEER_LEFT || end == LEY_END_TIMED_OUT || end == LEY_END_BROKEN;
}

static void tend_ended(ley_party *party, ley_session *session)
{
    if (!is_worth_rejoining(session)) {
        session->rejoins_at = 0;
    } else if (!session->rejoins_at) {
        session->pause = fmin(fmax(2 * session->pause, FIRST_PAUSE), LONGEST_PAUSE);
        session->rejoins_at = party->now + session->pause;
    } else if (party->now >= session->rejoins_at) {
        ley_party_rejoin(party, session, NULL);
    }
}

static void tend_running(const ley_party *party, ley_session *session)
{
    ley_game_status status = ley_game_status_of(session->game);
    if (session->leaving && status.phase != LEY_PHASE_LEAVING)
        ley_session_command(session, (ley_command){.kind = LEY_COMMAND_LOG_OUT});
    if (status.phase == LEY_PHASE_LEAVING)
        session->played = NULL;
    const ley_object *player = ley_game_object(session->game, status.player);
    if (status.phase != LEY_PHASE_PLAYING || !player)
        return;
    if (!session->played || strcmp(session->played, player->name) != 0)
        session->played = ley_keep(&session->strings, player->name);
    if (party->now > session->joined_at + STEADY_PLAY)
        session->pause = 0;
}

void ley_party_step(ley_party *party, double now)
{
    party->now = now;
    LEY_EACH (member, &party->members) {
        if (is_over(*member)) {
            tend_ended(party, *member);
            continue;
        }
        tend_running(party, *member);
        receive(party, *member);
        for (ley_input ground; ley_game_ready_ground((*member)->game, &ground);)
            feed(*member, ground);
        feed(*member, (ley_input){LEY_INPUT_FRAME, .now = now});
        transmit(party, *member);
    }
    ley_grounds_trim(party->grounds);
}

void ley_party_log_out(ley_party *party)
{
    LEY_EACH (member, &party->members)
        ley_session_leave(*member);
}

bool ley_party_is_over(const ley_party *party)
{
    LEY_EACH (member, &party->members)
        if (!is_over(*member))
            return false;
    return true;
}

bool ley_party_finish_recordings(ley_party *party, ley_error *error)
{
    bool whole = true;
    LEY_EACH (member, &party->members) {
        ley_session *session = *member;
        finish_recording(session);
        if (session->recording_failure.message[0])
            whole = ley_fail(error, "%s", session->recording_failure.message);
    }
    return whole;
}

const ley_game *ley_session_game(const ley_session *session)
{
    return session->game;
}

void ley_session_command(ley_session *session, ley_command command)
{
    if (!is_over(session))
        feed(session, (ley_input){LEY_INPUT_COMMAND, .command = command});
}

const char *ley_session_failure(const ley_session *session)
{
    const char *failure = ley_game_status_of(session->game).failure;
    return failure || !session->recording_failure.message[0] ? failure
                                                             : session->recording_failure.message;
}

void ley_session_leave(ley_session *session)
{
    session->leaving = true;
}

void ley_session_lose_link(ley_session *session)
{
    session->link_is_lost = true;
}

const char *ley_session_account(const ley_session *session)
{
    return session->login.account;
}

const char *ley_session_character(const ley_session *session)
{
    return session->played;
}

void ley_session_set_unattended(ley_session *session, bool unattended)
{
    session->unattended = unattended;
}

double ley_session_rejoins_at(const ley_session *session)
{
    return session->rejoins_at;
}

void ley_party_dismiss(ley_party *party, ley_session *session)
{
    size_t kept = 0;
    LEY_EACH (member, &party->members)
        if (*member != session)
            party->members.items[kept++] = *member;
    party->members.count = kept;
    end_session(session);
}
