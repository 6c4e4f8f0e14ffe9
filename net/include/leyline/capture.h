/* Reads the game's messages out of a packet capture (pcap or pcapng; Ethernet, loopback, raw IP or
 * Linux's "any"). A file may hold several clients, and start in the middle of a connection. */
#pragma once

#include <leyline/tap.h>

typedef struct ley_capture ley_capture;

typedef struct {
    ley_bytes bytes; /* from the opcode on; lasts until the next message is read */
    ley_direction direction;
    double time;     /* seconds since the file's first frame */
    uint32_t client; /* counted from 0 as they appear; a client is an address and port */
    uint32_t frame;  /* the frame that completed it, counted from 0 */
} ley_captured;

/* NULL on failure. */
ley_capture *ley_capture_open(const char *path, ley_error *error);
/* Each message once, in the order that their last fragments arrived. False at the end. */
bool ley_capture_next(ley_capture *capture, ley_captured *message);
/* How many of the game's packets so far have had this verdict. */
uint32_t ley_capture_packets(const ley_capture *capture, ley_direction direction,
                             ley_checksum_verdict verdict);
/* False if reading stopped early because the file is cut short or damaged. */
bool ley_capture_close(ley_capture *capture, ley_error *error);
