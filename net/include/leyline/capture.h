/* Reads the game's messages out of a packet capture (pcap or pcapng; Ethernet, loopback, raw IP or
 * Linux's "any"). A file may hold several clients, and start in the middle of a connection. */
#pragma once

#include <leyline/message.h>

typedef struct ley_capture ley_capture;

typedef struct {
    ley_bytes bytes; /* from the opcode on; lasts until the next message is read */
    ley_direction direction;
    double time;     /* seconds since the file's first frame */
    uint32_t client; /* counted from 0 as they appear; a client is an address and port */
    uint32_t frame;  /* the frame that completed it, counted from 0 */
} ley_captured;

/* The game's packets so far, by what their checksums showed. */
typedef struct {
    uint32_t plain, keyed; /* verified */
    uint32_t unverified;   /* keyed, on a connection whose handshake is not in the file */
    uint32_t damaged;      /* malformed or with a wrong checksum, and left out */
} ley_capture_checksums;

/* NULL on failure. */
ley_capture *ley_capture_open(const char *path, ley_error *error);
/* Each message once, in the order that their last fragments arrived. False at the end. */
bool ley_capture_next(ley_capture *capture, ley_captured *message);
ley_capture_checksums ley_capture_checksums_of(const ley_capture *capture, ley_direction direction);
/* False if reading stopped early because the file is cut short or damaged. */
bool ley_capture_close(ley_capture *capture, ley_error *error);
