/* One datagram: a header, the sections that its flags name, then fragments of messages. */
#pragma once

#include <leyline/link.h>

enum {
    LEY_PACKET_HEADER_SIZE = 20,
    LEY_PACKET_PAYLOAD_MAX = 464, /* what we send at most */
    LEY_FRAGMENT_HEADER_SIZE = 16,
    LEY_FRAGMENT_DATA_MAX = 448,
};

enum {
    LEY_PACKET_RESENT = 0x00000001,
    LEY_PACKET_KEYED = 0x00000002,
    LEY_PACKET_FRAGMENTS = 0x00000004,
    LEY_PACKET_SERVER_SWITCH = 0x00000100,
    LEY_PACKET_LOGIN_SERVER = 0x00000200,
    LEY_PACKET_REFERRAL = 0x00000800,
    LEY_PACKET_RESEND_REQUEST = 0x00001000,
    LEY_PACKET_RESEND_REFUSAL = 0x00002000,
    LEY_PACKET_ACKNOWLEDGE = 0x00004000,
    LEY_PACKET_DISCONNECT = 0x00008000,
    LEY_PACKET_LOGIN = 0x00010000,
    LEY_PACKET_WORLD_LOGIN = 0x00020000,
    LEY_PACKET_CONNECT_REQUEST = 0x00040000,
    LEY_PACKET_CONNECT_RESPONSE = 0x00080000,
    LEY_PACKET_ERROR = 0x00100000,
    LEY_PACKET_ERROR_DISCONNECT = 0x00200000,
    LEY_PACKET_COMMAND = 0x00400000,
    LEY_PACKET_TIME_SYNC = 0x01000000,
    LEY_PACKET_ECHO_REQUEST = 0x02000000,
    LEY_PACKET_ECHO_RESPONSE = 0x04000000,
    LEY_PACKET_FLOW = 0x08000000,
};

typedef struct {
    uint32_t count;
    uint32_t numbers[LEY_PACKET_PAYLOAD_MAX / 4 - 1];
} ley_sequence_list;

/* The server's answer to a login. */
typedef struct {
    double server_time;
    uint64_t cookie;
    uint32_t client_id;
    uint32_t seeds[2]; /* by ley_direction */
} ley_connect_request;

typedef struct {
    uint32_t sequence, flags;
    uint32_t key; /* what the checksum is masked with; 0 unless LEY_PACKET_KEYED */
    uint16_t sender, time, iteration;

    ley_sequence_list requested, refused;
    uint32_t acknowledged;
    ley_bytes login;
    ley_connect_request connect;
    uint64_t cookie; /* of a connect response */
    double time_sync;
    float echo_request, echo_response, echo_lag;

    ley_bytes fragments; /* end to end, each with its header */
} ley_packet;

typedef struct {
    uint32_t message; /* its number */
    uint32_t id;      /* means nothing to ACE */
    uint16_t count, index, queue;
    ley_bytes data;
} ley_fragment;

/* False if it is malformed, or plain with a wrong checksum. For a keyed one, `key` is only what the
 * checksum implies, and the caller must check it. The packet points into the datagram. */
bool ley_packet_read(ley_bytes datagram, ley_packet *packet);
/* Replaces the contents of `out`. */
void ley_packet_write(ley_packet *packet, ley_buffer *out);

/* Takes the first fragment off the front of `fragments`. False if none is there, whole. */
bool ley_fragment_take(ley_bytes *fragments, ley_fragment *fragment);
void ley_fragment_append(ley_fragment fragment, ley_buffer *out);

/* The contents of a login section. */
void ley_login_write(ley_credentials credentials, ley_buffer *out);
