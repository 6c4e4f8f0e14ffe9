/* How a link begins and ends. */
#include "link_state.h"

#include <leyline/random.h>

#include <string.h>

#define UNANSWERED_LIMIT 12.0 /* for the server's first word */
#define HANDSHAKE_LIMIT 30.0
#define SILENCE_LIMIT 60.0      /* ACE's own */
#define SPOILT_SESSION_LIFE 3.0 /* ACE keeps a refused session for 2 s */
#define STALL_LIMIT 90.0        /* for a missing fragment, while other packets come */

/* ACE has no code for a wrong password, only this reason for a boot. */
#define WRONG_PASSWORD_REASON " because the password entered for this account was not correct"

enum {
    GOODBYES = 3,         /* nothing acknowledges one */
    CREDENTIAL_MAX = 127, /* so that a login always fits one packet */
    REASON_MAX = 300,
    LOGIN_ATTEMPTS = 3,
};

static ley_link *create(bool is_server, double now)
{
    ley_link *link = LEY_NEW(ley_link);
    link->is_server = is_server;
    link->started_at = link->login_at = link->handshake_at = link->status.last_heard = now;
    /* A server numbers its messages from 0, and a client from 1. */
    link->out.next_message = is_server ? 0 : 1;
    link->in.next_message = is_server ? 1 : 0;
    return link;
}

static void free_traffic(ley_link *link)
{
    ley_inbox_free(&link->in.inbox);
    free(link->out.outbox.items);
    free(link->out.encoded.items);
}

void ley_link_take_keys(ley_link *link, const ley_connect_request *connect)
{
    link->connect = *connect;
    link->has_keys = true;
    ley_keys_seed(&link->in.keys, connect->seeds[link->is_server ? LEY_TO_SERVER : LEY_TO_CLIENT]);
    ley_isaac_seed(&link->out.keys,
                   connect->seeds[link->is_server ? LEY_TO_CLIENT : LEY_TO_SERVER]);
    link->in.complete = link->in.highest = link->in.acknowledged = LEY_FIRST_SEQUENCE - 1;
    link->out.sequence = link->out.acknowledged = LEY_FIRST_SEQUENCE - 1;
}

/* ACE answers such a login with silence, or files it under a name that can never play. */
static const char *fault_of(ley_credentials credentials)
{
    if (credentials.account.size > CREDENTIAL_MAX || credentials.password.size > CREDENTIAL_MAX)
        return "the account name or password is too long; the limit is 127 characters";
    for (size_t i = 0; i < credentials.account.size; i++)
        if ((uint8_t)credentials.account.bytes[i] > '~')
            return "the server cannot read accents in an account name; use plain ASCII";
    return NULL;
}

ley_link *ley_link_connect(ley_credentials credentials, double now)
{
    ley_link *link = create(false, now);
    const char *fault = fault_of(credentials);
    if (fault) {
        ley_link_finish(link, LEY_END_REFUSED, fault);
        return link;
    }
    /* Growing a buffer would leave copies of the password behind. */
    LEY_RESERVE(&link->login, LEY_DATAGRAM_MAX);
    LEY_RESERVE(&link->out.datagram, LEY_DATAGRAM_MAX);
    ley_login_write(credentials, &link->login);
    return link;
}

ley_link *ley_link_accept(ley_link_offer offer, double now)
{
    ley_link *link = create(true, now);
    ley_random random = {offer.seed};
    ley_connect_request connect = {now + offer.clock_offset, .client_id = offer.client_id};
    connect.seeds[LEY_TO_CLIENT] = ley_random_u32(&random);
    connect.seeds[LEY_TO_SERVER] = ley_random_u32(&random);
    connect.cookie = (uint64_t)ley_random_u32(&random) << 32;
    connect.cookie |= ley_random_u32(&random);
    ley_link_take_keys(link, &connect);
    link->status.clock_offset = offer.clock_offset;
    return link;
}

static void forget_password(ley_link *link)
{
    if (link->login.count) {
        memset(link->login.items, 0, link->login.capacity);
        memset(link->out.datagram.items, 0, link->out.datagram.capacity);
        link->login.count = 0;
    }
}

void ley_link_open(ley_link *link, double now)
{
    link->status.state = LEY_LINK_OPEN;
    link->was_opened = true;
    link->in.flowed_at = link->out.acknowledge_at = link->out.sync_at = now;
}

void ley_link_finish(ley_link *link, ley_link_end end, const char *explanation)
{
    if (link->status.state == LEY_LINK_ENDED)
        return;
    forget_password(link);
    link->status.state = LEY_LINK_ENDED;
    link->status.end = end;
    ley_fail(&link->explanation, "%s", explanation);
    if (link->has_keys && (end == LEY_END_CLOSED || end == LEY_END_BROKEN))
        link->out.goodbyes = GOODBYES;
}

void ley_link_close(ley_link *link)
{
    ley_link_finish(link, LEY_END_CLOSED, "the connection was closed");
}

void ley_link_refuse(ley_link *link, ley_link_end why, ley_text reason)
{
    if (why == LEY_END_WRONG_PASSWORD)
        reason = LEY_TEXT(WRONG_PASSWORD_REASON);
    ley_message refusal = {LEY_MSG_BOOT, .boot = {.has_reason = reason.size > 0, .reason = reason}};
    if (why == LEY_END_SERVER_FULL)
        refusal = (ley_message){LEY_MSG_CHARACTER_ERROR, .code = LEY_CHARACTER_SERVER_FULL};
    if (why == LEY_END_ACCOUNT_IN_USE)
        refusal = (ley_message){LEY_MSG_CHARACTER_ERROR, .code = LEY_CHARACTER_ACCOUNT_IN_USE};
    ley_link_send(link, &refusal);
    ley_link_finish(link, why, "the client was turned away");
}

/* A slow ACE can find two of our logins waiting, and then refuses both with this error. */
static bool tripped_over_itself(const ley_link *link, const ley_message *message)
{
    return message->kind == LEY_MSG_CHARACTER_ERROR && message->code == LEY_CHARACTER_SERVER_DOWN &&
           link->login.count && link->logins > 1 && link->attempts + 1 < LOGIN_ATTEMPTS;
}

/* Makes the link new again, but for its login. */
static void start_over(ley_link *link)
{
    ley_link *fresh = create(false, link->status.last_heard);
    fresh->login = link->login;
    fresh->login_at += SPOILT_SESSION_LIFE;
    fresh->attempts = link->attempts + 1;
    fresh->out.datagram = link->out.datagram;
    free_traffic(link);
    *link = *fresh;
    free(fresh);
}

/* Most of these errors answer a request and leave the session alive, unless they come first. */
static void heed_error(ley_link *link, uint32_t code)
{
    bool refuses_login = link->status.received.messages == 1;
    const char *text = ley_character_error_text(code);
    if (code == LEY_CHARACTER_ACCOUNT_IN_USE)
        ley_link_finish(link, LEY_END_ACCOUNT_IN_USE, text);
    else if (refuses_login && code == LEY_CHARACTER_SERVER_FULL)
        ley_link_finish(link, LEY_END_SERVER_FULL, text);
    else if (refuses_login || code == LEY_CHARACTER_SERVER_DOWN)
        ley_link_finish(link, LEY_END_REFUSED, text);
}

/* The server's words, which carry on a sentence of ours, as part of one line. */
static const char *reason_of(const ley_msg_dismissal *dismissal, ley_arena *arena)
{
    ley_text text = dismissal->reason;
    text.size = text.size < REASON_MAX ? text.size : REASON_MAX;
    char *reason = ley_text_to_utf8(text, arena);
    for (char *at = reason; *at; at++)
        if ((uint8_t)*at < ' ')
            *at = ' ';
    return *reason && *reason != ' ' ? ley_format(arena, ": %s", reason) : reason;
}

static void heed_dismissal(ley_link *link, const ley_message *message, ley_arena *arena)
{
    const char *reason = reason_of(&message->boot, arena);
    if (message->kind == LEY_MSG_BANNED)
        ley_link_finish(link, LEY_END_BANNED,
                        ley_format(arena, "the account is banned for %u more minutes%s",
                                   message->banned.seconds / 60 + 1, reason));
    else if (strcmp(reason, WRONG_PASSWORD_REASON) == 0)
        ley_link_finish(link, LEY_END_WRONG_PASSWORD,
                        "the password is wrong for this account; check both and try again");
    else
        ley_link_finish(link, LEY_END_BOOTED,
                        ley_format(arena, "the server ended the session%s", reason));
}

static bool heed_refusal(ley_link *link, ley_bytes bytes)
{
    ley_arena arena = {0};
    ley_message message;
    ley_message_decode(bytes, LEY_TO_CLIENT, &arena, &message, NULL); /* even half of one counts */
    bool tripped = tripped_over_itself(link, &message);
    if (tripped)
        start_over(link);
    else if (message.kind == LEY_MSG_CHARACTER_ERROR)
        heed_error(link, message.code);
    else
        heed_dismissal(link, &message, &arena);
    ley_arena_free(&arena);
    return !tripped;
}

bool ley_link_heed(ley_link *link, ley_bytes bytes)
{
    uint32_t opcode = 0;
    ley_codec c = ley_reader(bytes, NULL);
    ley_u32(&c, NULL, &opcode);
    bool is_refusal = opcode == ley_message_info_of(LEY_MSG_CHARACTER_ERROR)->opcode ||
                      opcode == ley_message_info_of(LEY_MSG_BOOT)->opcode ||
                      opcode == ley_message_info_of(LEY_MSG_BANNED)->opcode;
    if (is_refusal && !heed_refusal(link, bytes))
        return false;
    forget_password(link);
    return true;
}

void ley_link_check_patience(ley_link *link, double now)
{
    ley_link_input *in = &link->in;
    if (!in->inbox.held || ley_inbox_is_whole(&in->inbox, in->next_message))
        in->flowed_at = now;
    if (!link->has_keys && now - link->started_at > UNANSWERED_LIMIT)
        ley_link_finish(link, LEY_END_UNREACHABLE,
                        "the server does not answer; check the host and port, and that it is up");
    if (!link->was_opened && now - link->started_at > HANDSHAKE_LIMIT)
        ley_link_finish(link, LEY_END_UNREACHABLE,
                        "the server answers but the login never completes; check that no firewall "
                        "blocks UDP to the next port up");
    if (now - link->status.last_heard > SILENCE_LIMIT)
        ley_link_finish(link, LEY_END_TIMED_OUT,
                        "the connection has been silent for a minute; check the network and log "
                        "in again");
    if (now - in->flowed_at > STALL_LIMIT)
        ley_link_finish(link, LEY_END_BROKEN, "a message was lost for good; log in again");
}

ley_link_status ley_link_status_of(const ley_link *link)
{
    ley_link_status status = link->status;
    status.unacknowledged = link->out.sequence - link->out.acknowledged;
    for (uint32_t n = link->in.complete + 1; n <= link->in.highest; n++)
        status.missing += !link->in.arrived[n % LEY_KEY_REACH];
    return status;
}

bool ley_link_explain(const ley_link *link, ley_error *error)
{
    return ley_fail(error, "%s", link->explanation.message);
}

void ley_link_destroy(ley_link *link)
{
    if (!link)
        return;
    free_traffic(link);
    free(link->login.items);
    free(link->out.datagram.items);
    free(link);
}
