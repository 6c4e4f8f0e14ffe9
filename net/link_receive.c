#include "link_state.h"

#include <math.h>

#define REORDER_GRACE 0.05     /* before a packet that was overtaken counts as lost */
#define TRANSIT_GRACE 0.5      /* beyond the round trip, before one of ours counts as lost */
#define HANDSHAKE_PATIENCE 3.0 /* with a connect response, before logging in again */

enum { UNASKED_RESENDS = 8 }; /* a longer run of losses makes ACE ask */

static void set_clock(ley_link *link, double server_time, double now)
{
    if (isfinite(server_time))
        link->status.clock_offset = server_time + link->status.round_trip / 2 - now;
}

/* A repeated login can make ACE start over, so the latest connect request is the one to answer. */
static void on_connect_request(ley_link *link, const ley_packet *packet, double now)
{
    if (link->was_opened || (link->has_keys && packet->connect.cookie == link->connect.cookie))
        return;
    ley_link_take_keys(link, &packet->connect);
    set_clock(link, packet->connect.server_time, now);
    link->handshake_at = now;
    link->login_at = now + HANDSHAKE_PATIENCE;
}

/* Deals with a packet that belongs to the handshake, or cannot be read without one. */
static bool handshake_takes(ley_link *link, const ley_packet *packet, bool second_port, double now)
{
    if (!link->is_server) {
        if (packet->flags == LEY_PACKET_CONNECT_REQUEST)
            on_connect_request(link, packet, now);
        return packet->flags == LEY_PACKET_CONNECT_REQUEST || !link->has_keys;
    }
    if (link->was_opened)
        return second_port || packet->flags & LEY_PACKET_LOGIN;
    if (second_port && packet->flags == LEY_PACKET_CONNECT_RESPONSE &&
        packet->cookie == link->connect.cookie)
        ley_link_open(link, now);
    /* As ACE does: this login ends the attempt, and the next one starts anew. */
    if (!second_port && packet->flags & (LEY_PACKET_LOGIN | LEY_PACKET_DISCONNECT))
        ley_link_finish(link, LEY_END_UNREACHABLE, "the client gave up on the handshake");
    return true;
}

static bool is_within_reach(const ley_link_input *in, uint32_t sequence)
{
    return sequence <= in->complete || sequence - in->complete <= LEY_KEY_REACH;
}

/* Even a plain packet, which only repeats the last number used, shows that the number was sent. */
static void note_sent(ley_link_input *in, uint32_t sequence, double now)
{
    if (!is_within_reach(in, sequence))
        sequence = in->complete + LEY_KEY_REACH;
    if (sequence <= in->highest)
        return;
    if (in->highest == in->complete)
        in->request_at = fmax(in->request_at, now + REORDER_GRACE);
    in->highest = sequence;
}

/* False if it was not being waited for. */
static bool note_arrived(ley_link_input *in, uint32_t sequence)
{
    if (sequence <= in->complete || sequence > in->highest || in->arrived[sequence % LEY_KEY_REACH])
        return false;
    in->arrived[sequence % LEY_KEY_REACH] = true;
    while (in->arrived[(in->complete + 1) % LEY_KEY_REACH])
        in->arrived[++in->complete % LEY_KEY_REACH] = false;
    return true;
}

static void on_resend_request(ley_link *link, const ley_sequence_list *requested)
{
    ley_sequence_list *refused = &link->out.refused;
    for (size_t i = 0; i < requested->count; i++) {
        ley_kept_packet *kept = ley_link_kept(link, requested->numbers[i]);
        if (kept)
            kept->wanted = true;
        else if (link->is_server && refused->count < LEY_COUNT(refused->numbers))
            refused->numbers[refused->count++] = requested->numbers[i];
    }
}

static void on_acknowledge(ley_link *link, const ley_packet *packet, double now)
{
    if (ley_link_kept(link, packet->acknowledged))
        link->out.acknowledged = packet->acknowledged;
    if (link->is_server || packet->flags & LEY_PACKET_RESENT)
        return;
    /* ACE asks for a packet only once later ones show the gap, so a client does not wait to be. */
    for (uint32_t i = 1; i <= UNASKED_RESENDS; i++) {
        ley_kept_packet *kept = ley_link_kept(link, packet->acknowledged + i);
        if (kept && now - kept->sent_at > link->status.round_trip + TRANSIT_GRACE)
            kept->wanted = true;
    }
}

static void on_times(ley_link *link, const ley_packet *packet, double now)
{
    if (link->is_server) {
        if (packet->flags & LEY_PACKET_ECHO_REQUEST) {
            link->echo = packet->echo_request;
            link->echo_is_due = true;
        }
        return;
    }
    if (packet->flags & LEY_PACKET_ECHO_RESPONSE && packet->echo_response == link->echo)
        link->status.round_trip = now - link->echo_sent_at;
    if (packet->flags & LEY_PACKET_TIME_SYNC)
        set_clock(link, packet->time_sync, now);
}

static void on_fragments(ley_link *link, ley_bytes fragments)
{
    for (ley_fragment fragment; ley_fragment_take(&fragments, &fragment);)
        if (fragment.message >= link->in.next_message && !ley_inbox_add(&link->in.inbox, &fragment))
            ley_link_finish(link, LEY_END_BROKEN,
                            "too many unfinished messages have arrived; log in again");
}

static void on_packet(ley_link *link, const ley_packet *packet, double now)
{
    note_sent(&link->in, packet->sequence, now);
    /* Of plain packets, only a refusal has a number of its own. */
    bool is_numbered = packet->flags & (LEY_PACKET_KEYED | LEY_PACKET_RESEND_REFUSAL);
    if (is_numbered && link->was_opened && !note_arrived(&link->in, packet->sequence)) {
        link->status.duplicates++;
        return;
    }
    if (packet->flags & LEY_PACKET_RESENT)
        link->status.received.resends++;
    else
        on_times(link, packet, now);
    if (packet->flags & LEY_PACKET_ACKNOWLEDGE)
        on_acknowledge(link, packet, now);
    on_resend_request(link, &packet->requested);
    /* Waiting for these is useless. If one held a fragment, the link will stall and say so. */
    for (size_t i = 0; i < packet->refused.count && link->was_opened; i++)
        note_arrived(&link->in, packet->refused.numbers[i]);
    if (packet->flags & LEY_PACKET_KEYED)
        on_fragments(link, packet->fragments);
    if (packet->flags & (LEY_PACKET_DISCONNECT | LEY_PACKET_ERROR_DISCONNECT))
        ley_link_finish(link, LEY_END_PEER_LEFT, "the other end hung up; log in again");
}

static bool is_authentic(ley_link *link, const ley_packet *packet)
{
    if (link->is_server && packet->sender != link->connect.client_id)
        return false;
    return !(packet->flags & LEY_PACKET_KEYED) ||
           (is_within_reach(&link->in, packet->sequence) &&
            ley_keys_check(&link->in.keys, packet->sequence, packet->key));
}

void ley_link_receive(ley_link *link, ley_datagram datagram, double now)
{
    if (link->status.state == LEY_LINK_ENDED)
        return;
    link->status.received.datagrams++;
    link->status.received.bytes += datagram.bytes.size;
    ley_packet packet;
    bool is_sound = ley_packet_read(datagram.bytes, &packet);
    if (is_sound && handshake_takes(link, &packet, datagram.second_port, now))
        return;
    if (!is_sound || !is_authentic(link, &packet)) {
        link->status.damaged++;
        return;
    }
    /* Nothing answers a connect response but the server's first keyed packet. */
    if (!link->was_opened && packet.flags & LEY_PACKET_KEYED)
        ley_link_open(link, now);
    link->status.last_heard = now;
    on_packet(link, &packet, now);
}

bool ley_link_next_message(ley_link *link, ley_bytes *message)
{
    if (!ley_inbox_take(&link->in.inbox, link->in.next_message, message))
        return false;
    link->in.next_message++;
    link->in.flowed_at = link->status.last_heard;
    link->status.received.messages++;
    return link->is_server || ley_link_heed(link, *message);
}
