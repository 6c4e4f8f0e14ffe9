/* The reliable, ordered link that carries messages over UDP, as a pure state machine: time and
 * datagrams are arguments, and the same calls always give the same results. Times are seconds on
 * any clock that keeps real time. One implementation serves both ends. Each frame:
 *
 *     for each datagram from the peer:  ley_link_receive(link, datagram, now);
 *     while (ley_link_next_message(link, &bytes))  decode it and act, perhaps with ley_link_send;
 *     while (ley_link_next_datagram(link, now, &datagram))  hand it to the socket;
 *     if (ley_link_status_of(link).state == LEY_LINK_ENDED)  ley_link_explain(link, &error);
 *
 * docs/protocol.md has the rules and the limits. */
#pragma once

#include <leyline/message.h>

/* Enough room to receive any datagram that either end sends. */
#define LEY_DATAGRAM_MAX 1024

typedef struct ley_link ley_link;

/* A server listens on two ports, P and P + 1; a client has one socket, and accepts datagrams from
 * either. `second_port` says that the server's end of this datagram is P + 1. A client may leave it
 * false in what it receives. */
typedef struct {
    ley_bytes bytes;
    bool second_port;
    bool holds_password; /* set on an outgoing login request: never record or log it */
} ley_datagram;

typedef enum { LEY_LINK_CONNECTING, LEY_LINK_OPEN, LEY_LINK_ENDED } ley_link_state;

typedef enum {
    LEY_END_NONE,
    LEY_END_CLOSED,      /* by ley_link_close */
    LEY_END_PEER_LEFT,   /* the other end said goodbye */
    LEY_END_UNREACHABLE, /* the handshake was never answered, or never completed */
    LEY_END_TIMED_OUT,   /* an open link fell silent */
    LEY_END_BROKEN,      /* a message was lost for good, or a buffer's limit was reached */
    /* The server's refusals: */
    LEY_END_WRONG_PASSWORD,
    LEY_END_SERVER_FULL,
    LEY_END_ACCOUNT_IN_USE,
    LEY_END_BANNED,
    LEY_END_BOOTED,  /* with the server's own words, in ley_link_explain */
    LEY_END_REFUSED, /* any other error at login, or credentials that ACE cannot read */
} ley_link_end;

typedef struct {
    uint64_t datagrams, bytes, messages;
    uint64_t resends; /* packets sent again, or received as such */
} ley_link_traffic;

typedef struct {
    ley_link_state state;
    ley_link_end end;
    double round_trip;   /* seconds, from the latest echo; 0 until one has come back */
    double clock_offset; /* the server's clock is `now` plus this, once the link is open */
    double last_heard;   /* when the latest sound packet came */
    ley_link_traffic sent, received;
    uint64_t damaged, duplicates; /* datagrams dropped */
    uint32_t missing;             /* packets that we are waiting to be sent again */
    uint32_t unacknowledged;      /* packets of ours that the peer has not confirmed */
} ley_link_status;

typedef struct {
    ley_text account, password;
} ley_credentials;

/* The client's end. The credentials are copied, and the password is wiped once the link has
 * opened. They shape only the login request, so a replay may pass any. */
ley_link *ley_link_connect(ley_credentials credentials, double now);

/* The server's end. A server keeps one link for each client address. A datagram from any other
 * address is tried with this; the text points into the datagram. */
bool ley_link_read_login(ley_bytes datagram, ley_credentials *credentials);

typedef struct {
    uint16_t client_id;
    uint64_t seed;       /* makes the cookie and the checksum keys */
    double clock_offset; /* the clock that clients are told is `now` plus this */
} ley_link_offer;

/* Answers a login request. Messages may be sent at once: they wait until the link is open. */
ley_link *ley_link_accept(ley_link_offer offer, double now);
/* Turns the client away as ACE does, straight after ley_link_accept or at any time later. `why` is
 * WRONG_PASSWORD, SERVER_FULL, ACCOUNT_IN_USE or BOOTED, and only the last shows `reason`. */
void ley_link_refuse(ley_link *link, ley_link_end why, ley_text reason);

/* Says goodbye. As after any end, send the remaining datagrams before destroying the link. */
void ley_link_close(ley_link *link);
void ley_link_destroy(ley_link *link);

/* Anything at all may be passed: what is damaged or repeated is counted and dropped. */
void ley_link_receive(ley_link *link, ley_datagram datagram, double now);
/* The peer's next message, each once and in order. The bytes last until the next such call. */
bool ley_link_next_message(ley_link *link, ley_bytes *message);

/* Queues a message, giving a game action or event the next `sequence`. False if it does not encode
 * or the link has ended. */
bool ley_link_send(ley_link *link, const ley_message *message);
/* Queues a message that is encoded already. */
bool ley_link_send_bytes(ley_link *link, ley_queue queue, ley_bytes message);
/* The next datagram to send, which lasts until the next such call. This also runs the timers, so
 * call it until it returns false, several times a second. */
bool ley_link_next_datagram(ley_link *link, double now, ley_datagram *datagram);

ley_link_status ley_link_status_of(const ley_link *link);
/* Why an ended link ended, and what the player can do about it. Returns false, as ley_fail does. */
bool ley_link_explain(const ley_link *link, ley_error *error);
