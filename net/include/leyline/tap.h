/* Follows one connection from the side: it is shown the datagrams of both directions, sends
 * nothing, and yields the messages in them. It can join in the middle and miss packets. */
#pragma once

#include <leyline/message.h>

typedef struct ley_tap ley_tap;

typedef enum {
    LEY_CHECKSUM_PLAIN,      /* verified */
    LEY_CHECKSUM_KEYED,      /* verified with the handshake's seeds */
    LEY_CHECKSUM_UNVERIFIED, /* keyed, and no handshake has been seen */
    LEY_CHECKSUM_DAMAGED,    /* wrong, or the packet is malformed; it is left out */
    LEY_CHECKSUM_VERDICTS
} ley_checksum_verdict;

ley_tap *ley_tap_create(void);
void ley_tap_destroy(ley_tap *tap);

/* Take all of a datagram's messages while its bytes last, and before feeding the next. A new
 * handshake starts the connection over. */
ley_checksum_verdict ley_tap_feed(ley_tap *tap, ley_direction direction, ley_bytes datagram);
/* The next message that the datagram completed, each only once. It lasts until the next call. */
bool ley_tap_next(ley_tap *tap, ley_bytes *message);
