#include <leyline/party.h>

#include "recording.h"

#include <leyline/random.h>
#include <leyline/socket.h>

/* A flood of datagrams must not keep a frame from ending. */
enum { DATAGRAMS_PER_FRAME = 4096 };

struct ley_session {
    ley_game *game;
    ley_socket *socket;
    ley_recorder *recorder; /* NULL if there is none, or it has failed */
    ley_error recording_failure;
};

struct ley_party {
    ley_party_desc desc;
    ley_address server;
    ley_grounds *grounds;
    ley_random luck;
    double now;
    LEY_ARRAY(ley_session *) members;
};

ley_party *ley_party_create(const ley_party_desc *desc, ley_error *error)
{
    ley_address server;
    if (!ley_address_resolve(desc->server, &server, error))
        return NULL;
    ley_party *party = LEY_NEW(ley_party);
    party->desc = *desc;
    party->server = server;
    party->grounds = ley_grounds_create(desc->assets, desc->threads);
    return party;
}

static void end_session(ley_session *session)
{
    ley_recorder_close(session->recorder, NULL);
    ley_socket_close(session->socket);
    ley_game_destroy(session->game);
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

ley_session *ley_party_join(ley_party *party, const ley_login *login, const char *recording,
                            ley_error *error)
{
    ley_session *session = LEY_NEW(ley_session);
    ley_address local = {.host = ley_party_is_local(party) ? LEY_HOST_LOOPBACK : LEY_HOST_ANY};
    ley_recording_header header = {ley_game_version, ley_assets_fingerprint(party->desc.assets),
                                   party->now, *login};
    session->socket = ley_socket_open(local, error);
    if (session->socket && recording)
        session->recorder = ley_recorder_open(recording, header, error);
    if (!session->socket || (recording && !session->recorder)) {
        end_session(session);
        return NULL;
    }
    session->game = ley_game_create(&(ley_game_desc){
        .assets = party->desc.assets,
        .grounds = party->grounds,
        .server = party->desc.server,
        .login = *login,
        .now = party->now,
    });
    LEY_PUSH(&party->members, session);
    return session;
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

static bool lost(ley_party *party)
{
    return ley_random_between(&party->luck, 0, 1) < party->desc.loss;
}

/* The server answers from either of its two ports, so only its host is checked. */
static void receive(ley_party *party, ley_session *session)
{
    ley_address from;
    ley_bytes bytes;
    for (int i = 0; i < DATAGRAMS_PER_FRAME && ley_socket_receive(session->socket, &from, &bytes);
         i++)
        if (from.host == party->server.host && !lost(party))
            feed(session, (ley_input){LEY_INPUT_DATAGRAM, party->now, .bytes = bytes});
}

static void transmit(ley_party *party, ley_session *session)
{
    for (ley_datagram datagram; ley_game_next_datagram(session->game, &datagram);) {
        ley_address to = {party->server.host,
                          (uint16_t)(party->server.port + datagram.second_port)};
        if (!datagram.holds_password)
            record(session, (ley_input){LEY_INPUT_DATAGRAM, party->now, datagram.bytes,
                                        .from_client = true});
        if (!lost(party))
            ley_socket_send(session->socket, to, datagram.bytes);
    }
}

static bool is_over(const ley_session *session)
{
    return ley_game_status_of(session->game).phase == LEY_PHASE_OVER;
}

void ley_party_step(ley_party *party, double now)
{
    party->now = now;
    LEY_EACH (member, &party->members) {
        if (is_over(*member))
            continue;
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
        ley_session_command(*member, (ley_command){.kind = LEY_COMMAND_LOG_OUT});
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
        ley_recorder_close(session->recorder, &session->recording_failure);
        session->recorder = NULL;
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

void ley_party_dismiss(ley_party *party, ley_session *session)
{
    size_t kept = 0;
    LEY_EACH (member, &party->members)
        if (*member != session)
            party->members.items[kept++] = *member;
    party->members.count = kept;
    end_session(session);
}
