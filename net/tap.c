#include <leyline/tap.h>

#include "inbox.h"
#include "keys.h"

#include <leyline/random.h>

/* Retail's servers reuse a message number with different ids, so only the pair names a message. */
typedef struct {
    uint32_t message, id;
    uint32_t ticket; /* stands for the pair in maps */
    bool finished;
} sighting;

typedef struct {
    ley_keys *keys; /* NULL until a handshake is seen */
    ley_inbox inbox;
    ley_map sightings; /* by ticket */
    ley_arena arena;
} stream;

struct ley_tap {
    stream streams[2]; /* by ley_direction */
    uint64_t cookie;
    ley_bytes fragments; /* what is left of the latest datagram */
    ley_direction direction;
};

ley_tap *ley_tap_create(void)
{
    return LEY_NEW(ley_tap);
}

static void free_stream(stream *s)
{
    free(s->keys);
    ley_inbox_free(&s->inbox);
    ley_map_free(&s->sightings);
    ley_arena_free(&s->arena);
}

void ley_tap_destroy(ley_tap *tap)
{
    free_stream(&tap->streams[LEY_TO_CLIENT]);
    free_stream(&tap->streams[LEY_TO_SERVER]);
    free(tap);
}

static void start_over(ley_tap *tap, const ley_connect_request *connect)
{
    tap->cookie = connect->cookie;
    for (size_t direction = 0; direction < LEY_COUNT(tap->streams); direction++) {
        stream *s = &tap->streams[direction];
        free_stream(s);
        s->keys = LEY_NEW(ley_keys);
        ley_keys_seed(s->keys, connect->seeds[direction]);
    }
}

ley_checksum_verdict ley_tap_feed(ley_tap *tap, ley_direction direction, ley_bytes datagram)
{
    stream *s = &tap->streams[direction];
    tap->fragments = (ley_bytes){0};
    ley_packet packet;
    if (!ley_packet_read(datagram, &packet))
        return LEY_CHECKSUM_DAMAGED;
    if (packet.flags & LEY_PACKET_CONNECT_REQUEST &&
        (!s->keys || packet.connect.cookie != tap->cookie))
        start_over(tap, &packet.connect);
    bool is_keyed = packet.flags & LEY_PACKET_KEYED;
    if (is_keyed && s->keys && !ley_keys_check(s->keys, packet.sequence, packet.key))
        return LEY_CHECKSUM_DAMAGED;
    tap->fragments = packet.fragments;
    tap->direction = direction;
    return !is_keyed ? LEY_CHECKSUM_PLAIN : s->keys ? LEY_CHECKSUM_KEYED : LEY_CHECKSUM_UNVERIFIED;
}

/* The ticket is a hash of the pair, or the next one that is free. */
static sighting *sighting_of(stream *s, const ley_fragment *fragment)
{
    ley_random tickets = {(uint64_t)fragment->id << 32 | fragment->message};
    for (;;) {
        uint32_t ticket = ley_random_u32(&tickets);
        sighting *seen = ley_map_get(&s->sightings, ticket);
        if (!seen) {
            seen = LEY_ARENA_NEW(&s->arena, sighting, 1);
            *seen = (sighting){fragment->message, fragment->id, ticket, false};
            ley_map_put(&s->sightings, ticket, seen);
        }
        if (seen->message == fragment->message && seen->id == fragment->id)
            return seen;
    }
}

bool ley_tap_next(ley_tap *tap, ley_bytes *message)
{
    stream *s = &tap->streams[tap->direction];
    for (ley_fragment fragment; ley_fragment_take(&tap->fragments, &fragment);) {
        sighting *seen = sighting_of(s, &fragment);
        if (seen->finished)
            continue;
        if (s->inbox.held == LEY_INBOX_FRAGMENTS_MAX) /* all from messages that we saw in part */
            ley_inbox_free(&s->inbox);
        fragment.message = seen->ticket;
        ley_inbox_add(&s->inbox, &fragment);
        seen->finished = ley_inbox_take(&s->inbox, seen->ticket, message);
        if (seen->finished)
            return true;
    }
    return false;
}
