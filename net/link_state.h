/* What the three parts of the link share: link.c begins and ends it, and the others receive and
 * send. All times are in seconds. */
#pragma once

#include "inbox.h"
#include "keys.h"

enum {
    /* ACE ends a session at a gap of over 256 packets, so no more than this go unacknowledged. */
    LEY_SEND_WINDOW = 240,
    LEY_OUTBOX_MAX = 8 << 20, /* bytes waiting for room in that window */
};

typedef struct {
    uint8_t bytes[LEY_PACKET_HEADER_SIZE + LEY_PACKET_PAYLOAD_MAX];
    uint16_t size;
    bool wanted; /* to be sent again */
    double sent_at;
} ley_kept_packet;

typedef struct {
    ley_keys keys;
    uint32_t complete;           /* every packet up to this one has come */
    uint32_t highest;            /* the highest that the peer is known to have sent */
    bool arrived[LEY_KEY_REACH]; /* a ring, for those after `complete` */
    uint32_t acknowledged;       /* what we last told the peer */
    double request_at;           /* when we may next ask for what is missing */
    ley_inbox inbox;
    uint32_t next_message;
    double flowed_at; /* when messages were last not held up by a missing fragment */
} ley_link_input;

typedef struct {
    ley_isaac keys;
    uint32_t sequence, acknowledged;       /* the last sent, and the last confirmed */
    ley_kept_packet kept[LEY_SEND_WINDOW]; /* a ring, for those in between */
    ley_sequence_list refused;             /* asked for, but kept no longer */
    ley_buffer outbox;                     /* fragments, ready to go into packets */
    size_t outbox_sent;                    /* bytes at its front that have gone */
    uint32_t next_message, envelopes;
    double acknowledge_at, sync_at; /* when each is next due */
    int goodbyes;                   /* still to send */
    ley_buffer encoded, datagram;
} ley_link_output;

struct ley_link {
    ley_link_status status;
    bool is_server;
    double started_at;
    ley_error explanation;

    ley_buffer login; /* a client's request, until the server's first message */
    int logins;       /* how often it has been sent in this attempt */
    int attempts;     /* that came before this one */
    ley_connect_request connect;
    bool has_keys;                 /* `connect` is valid */
    bool was_opened;               /* even if it has ended since */
    double login_at, handshake_at; /* when the login, or the step after it, is next due */

    float echo; /* a client's latest request, or the one that a server is to answer */
    bool echo_is_due;
    double echo_sent_at;

    ley_link_input in;
    ley_link_output out;
};

/* Starts both directions afresh from a connect request. */
void ley_link_take_keys(ley_link *link, const ley_connect_request *connect);
void ley_link_open(ley_link *link, double now);
/* Only the first end counts. */
void ley_link_finish(ley_link *link, ley_link_end end, const char *explanation);
/* Ends a client's link if this message from the server is a dismissal. False if the message is not
 * to be delivered, because the login has started over. */
bool ley_link_heed(ley_link *link, ley_bytes bytes);
/* Ends a link that has waited too long. */
void ley_link_check_patience(ley_link *link, double now);

static inline ley_kept_packet *ley_link_kept(ley_link *link, uint32_t sequence)
{
    bool kept = sequence > link->out.acknowledged && sequence <= link->out.sequence;
    return kept ? &link->out.kept[sequence % LEY_SEND_WINDOW] : NULL;
}
