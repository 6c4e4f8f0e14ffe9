#include "link_state.h"

#include <math.h>
#include <string.h>

#define LOGIN_INTERVAL 2.0 /* a second login while ACE is busy with the first spoils both */
#define UNANSWERED_LOGIN_INTERVAL 0.8 /* after that: each lost answer costs two more logins */
#define CONNECT_RESPONSE_INTERVAL 0.2 /* ACE drops one that comes while it checks the password */
#define ACKNOWLEDGE_INTERVAL 2.0
#define TIME_SYNC_INTERVAL 20.0
#define CLIENT_REQUEST_INTERVAL 0.3 /* between requests to resend */
#define SERVER_REQUEST_INTERVAL 1.0

#define ACE_FRAGMENT_ID 0x80000000u

enum {
    ACE_SERVER_ID = 11,
    SERVER_REQUEST_LEAD = 2, /* ACE asks for a packet only on seeing one this far past it */
    ACKNOWLEDGE_EARLY = LEY_SEND_WINDOW / 4, /* so that a burst does not fill the peer's window */
    SECTIONS_MAX = 16,                       /* of a keyed packet of ours */
};

bool ley_link_send_bytes(ley_link *link, ley_queue queue, ley_bytes message)
{
    ley_link_output *out = &link->out;
    if (link->status.state == LEY_LINK_ENDED || !message.size)
        return false;
    if (out->outbox.count - out->outbox_sent + message.size > LEY_OUTBOX_MAX) {
        ley_link_finish(link, LEY_END_BROKEN, "the other end is not keeping up; log in again");
        return false;
    }
    if (out->outbox_sent > out->outbox.count / 2) {
        out->outbox.count -= out->outbox_sent;
        memmove(out->outbox.items, out->outbox.items + out->outbox_sent, out->outbox.count);
        out->outbox_sent = 0;
    }
    ley_fragment fragment = {
        .message = out->next_message++,
        .id = ACE_FRAGMENT_ID,
        .count = (uint16_t)((message.size + LEY_FRAGMENT_DATA_MAX - 1) / LEY_FRAGMENT_DATA_MAX),
        .queue = (uint16_t)queue,
    };
    for (size_t at = 0; at < message.size; at += fragment.data.size, fragment.index++) {
        bool is_last = fragment.index + 1 == fragment.count;
        fragment.data =
            (ley_bytes){message.data + at, is_last ? message.size - at : LEY_FRAGMENT_DATA_MAX};
        ley_fragment_append(fragment, &out->outbox);
    }
    link->status.sent.messages++;
    return true;
}

bool ley_link_send(ley_link *link, const ley_message *message)
{
    const ley_message_info *info = ley_message_info_of(message->kind);
    ley_message numbered = *message;
    numbered.sequence = link->out.envelopes + 1;
    link->out.encoded.count = 0;
    if (!ley_message_encode(&numbered, &link->out.encoded, NULL))
        return false;
    link->out.envelopes += info->opcode > UINT16_MAX;
    return ley_link_send_bytes(link, info->queue, ley_buffer_bytes(&link->out.encoded));
}

/* Each function below fills in one kind of packet if it is due, and says whether it was. */

static bool handshake(ley_link *link, ley_packet *packet, double now)
{
    if (link->was_opened)
        return false;
    bool is_connecting = link->status.state == LEY_LINK_CONNECTING;
    if (link->is_server && now >= link->handshake_at) {
        *packet = (ley_packet){.flags = LEY_PACKET_CONNECT_REQUEST, .connect = link->connect};
        link->handshake_at = INFINITY; /* once only, and even before a refusal */
    } else if (!link->is_server && is_connecting && now >= link->login_at) {
        *packet = (ley_packet){.flags = LEY_PACKET_LOGIN, .login = ley_buffer_bytes(&link->login)};
        bool is_unanswered = link->logins++ && !link->has_keys;
        link->login_at = now + (is_unanswered ? UNANSWERED_LOGIN_INTERVAL : LOGIN_INTERVAL);
    } else if (link->has_keys && is_connecting && now >= link->handshake_at) {
        *packet =
            (ley_packet){.flags = LEY_PACKET_CONNECT_RESPONSE, .cookie = link->connect.cookie};
        link->handshake_at = now + CONNECT_RESPONSE_INTERVAL;
    }
    return packet->flags;
}

static bool resend(ley_link *link, ley_packet *packet, double now)
{
    for (uint32_t n = link->out.acknowledged + 1; n <= link->out.sequence; n++) {
        ley_kept_packet *kept = ley_link_kept(link, n);
        if (!kept->wanted)
            continue;
        kept->wanted = false;
        kept->sent_at = now;
        ley_packet_read((ley_bytes){kept->bytes, kept->size}, packet); /* which recovers its key */
        packet->flags |= LEY_PACKET_RESENT;
        link->status.sent.resends++;
        /* ACE holds an echo back until the packets before it have come, so it measures nothing. */
        if (!link->is_server)
            link->echo = NAN;
        return true;
    }
    return false;
}

/* ACE honours a request only if it is plain. */
static bool resend_request(ley_link *link, ley_packet *packet, double now)
{
    ley_link_input *in = &link->in;
    uint32_t lead = link->is_server ? SERVER_REQUEST_LEAD : 0;
    if (in->highest <= in->complete + lead || now < in->request_at)
        return false;
    ley_sequence_list *list = &packet->requested;
    for (uint32_t n = in->complete + 1; n <= in->highest && list->count < LEY_COUNT(list->numbers);
         n++)
        if (!in->arrived[n % LEY_KEY_REACH])
            list->numbers[list->count++] = n;
    packet->flags = LEY_PACKET_RESEND_REQUEST;
    packet->sequence = link->out.sequence;
    in->request_at = now + (link->is_server ? SERVER_REQUEST_INTERVAL : CLIENT_REQUEST_INTERVAL);
    return true;
}

static bool add_acknowledgement(ley_link *link, ley_packet *packet, double now)
{
    ley_link_input *in = &link->in;
    if (now < link->out.acknowledge_at && in->complete - in->acknowledged < ACKNOWLEDGE_EARLY)
        return false;
    packet->flags |= LEY_PACKET_ACKNOWLEDGE;
    packet->acknowledged = in->acknowledged = in->complete;
    link->out.acknowledge_at = now + ACKNOWLEDGE_INTERVAL;
    return true;
}

/* Only a server sends these. ACE can file one under the number that it repeats, and then throw
 * away the real packet of that number, whose key it will not accept twice. */
static bool bare_acknowledgement(ley_link *link, ley_packet *packet, double now)
{
    if (!link->is_server || !add_acknowledgement(link, packet, now))
        return false;
    packet->sequence = link->out.sequence;
    return true;
}

static bool has_window(const ley_link *link)
{
    return link->out.sequence - link->out.acknowledged < LEY_SEND_WINDOW;
}

/* As ACE's does, this takes a sequence number but no key. */
static bool resend_refusal(ley_link *link, ley_packet *packet)
{
    if (!link->out.refused.count || !has_window(link))
        return false;
    packet->flags = LEY_PACKET_RESEND_REFUSAL;
    packet->sequence = ++link->out.sequence;
    packet->refused = link->out.refused;
    link->out.refused.count = 0;
    return true;
}

static void add_client_sections(ley_link *link, ley_packet *packet, double now)
{
    bool is_regular = now >= link->out.acknowledge_at;
    if (add_acknowledgement(link, packet, now) && is_regular) {
        packet->flags |= LEY_PACKET_ECHO_REQUEST;
        packet->echo_request = link->echo = (float)(now - link->started_at);
        link->echo_sent_at = now;
    }
}

static void add_server_sections(ley_link *link, ley_packet *packet, double now)
{
    double server_time = now + link->status.clock_offset;
    if (now >= link->out.sync_at) {
        packet->flags |= LEY_PACKET_TIME_SYNC;
        packet->time_sync = server_time;
        link->out.sync_at = now + TIME_SYNC_INTERVAL;
    }
    if (link->echo_is_due) {
        packet->flags |= LEY_PACKET_ECHO_RESPONSE;
        packet->echo_response = link->echo;
        packet->echo_lag = (float)server_time - link->echo;
        link->echo_is_due = false;
    }
}

static void add_fragments(ley_link_output *out, ley_packet *packet)
{
    if (out->outbox_sent == out->outbox.count)
        return;
    size_t room = LEY_PACKET_PAYLOAD_MAX - (packet->flags ? SECTIONS_MAX : 0);
    size_t waiting = out->outbox.count - out->outbox_sent;
    const uint8_t *start = out->outbox.items + out->outbox_sent;
    ley_bytes rest = {start, waiting < room ? waiting : room};
    for (ley_fragment fragment; ley_fragment_take(&rest, &fragment);)
        packet->flags |= LEY_PACKET_FRAGMENTS;
    packet->fragments = (ley_bytes){start, (size_t)(rest.data - start)};
    out->outbox_sent += packet->fragments.size;
}

static bool keyed_packet(ley_link *link, ley_packet *packet, double now)
{
    if (!has_window(link))
        return false;
    if (link->status.state == LEY_LINK_OPEN)
        (link->is_server ? add_server_sections : add_client_sections)(link, packet, now);
    add_fragments(&link->out, packet);
    if (!packet->flags)
        return false;
    packet->flags |= LEY_PACKET_KEYED;
    packet->sequence = ++link->out.sequence;
    packet->key = ley_isaac_next(&link->out.keys);
    return true;
}

static bool goodbye(ley_link *link, ley_packet *packet)
{
    if (!link->out.goodbyes)
        return false;
    link->out.goodbyes--;
    packet->flags = LEY_PACKET_DISCONNECT;
    return true;
}

static bool next_packet(ley_link *link, ley_packet *packet, double now)
{
    if (handshake(link, packet, now))
        return true;
    switch (link->status.state) {
    case LEY_LINK_CONNECTING:
        return resend_request(link, packet, now);
    case LEY_LINK_OPEN:
        return resend(link, packet, now) || resend_request(link, packet, now) ||
               resend_refusal(link, packet) || keyed_packet(link, packet, now) ||
               bare_acknowledgement(link, packet, now);
    default: /* last words, such as a refusal */
        return (link->has_keys && keyed_packet(link, packet, now)) || goodbye(link, packet);
    }
}

static void keep(ley_link *link, ley_bytes datagram, double now)
{
    ley_kept_packet *kept = ley_link_kept(link, link->out.sequence);
    *kept = (ley_kept_packet){.size = (uint16_t)datagram.size, .sent_at = now};
    memcpy(kept->bytes, datagram.data, datagram.size);
}

bool ley_link_next_datagram(ley_link *link, double now, ley_datagram *datagram)
{
    ley_link_check_patience(link, now);
    uint32_t last_sequence = link->out.sequence;
    ley_packet packet = {0};
    if (!next_packet(link, &packet, now))
        return false;
    if (packet.flags != LEY_PACKET_LOGIN) {
        packet.sender = link->is_server ? ACE_SERVER_ID : (uint16_t)link->connect.client_id;
        packet.time = (uint16_t)(int64_t)(now - link->started_at);
        packet.iteration = 1;
    }
    ley_packet_write(&packet, &link->out.datagram);
    datagram->bytes = ley_buffer_bytes(&link->out.datagram);
    datagram->second_port =
        link->is_server ? link->was_opened : packet.flags == LEY_PACKET_CONNECT_RESPONSE;
    datagram->holds_password = packet.flags == LEY_PACKET_LOGIN;
    if (link->out.sequence != last_sequence)
        keep(link, datagram->bytes, now);
    link->status.sent.datagrams++;
    link->status.sent.bytes += datagram->bytes.size;
    return true;
}
