#include "packet.h"

#include <string.h>

#define CHECKSUM_STAND_IN 0xBADD70DDu /* fills the checksum's place while the header is hashed */
#define CLIENT_VERSION "1802"

enum { CHECKSUM_OFFSET = 8, SIZE_OFFSET = 16, AUTHENTICATE_BY_PASSWORD = 2 };

static uint32_t hash(const uint8_t *bytes, size_t size)
{
    uint32_t sum = (uint32_t)size << 16, word;
    size_t at = 0;
    for (; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        sum += word;
    }
    for (size_t i = 0; i < size % sizeof word; i++) /* the rest fill a word from the top down */
        sum += (uint32_t)bytes[at + i] << (24 - 8 * i);
    return sum;
}

/* Each fragment is hashed apart, so it starts on a word of its own. False if one is malformed. */
static bool hash_payload(ley_bytes sections, ley_bytes fragments, uint32_t *sum)
{
    *sum = hash(sections.data, sections.size);
    for (ley_fragment fragment; fragments.size;) {
        const uint8_t *start = fragments.data;
        if (!ley_fragment_take(&fragments, &fragment))
            return false;
        *sum += hash(start, LEY_FRAGMENT_HEADER_SIZE + fragment.data.size);
    }
    return true;
}

static void sequence_list_layout(ley_codec *c, ley_sequence_list *list)
{
    ley_u32(c, NULL, &list->count);
    if (list->count > LEY_COUNT(list->numbers))
        ley_codec_fail(c, NULL, "too many sequence numbers");
    for (size_t i = 0; i < list->count && ley_codec_ok(c); i++)
        ley_u32(c, NULL, &list->numbers[i]);
}

static void connect_request_layout(ley_codec *c, ley_connect_request *connect)
{
    ley_f64(c, NULL, &connect->server_time);
    ley_u64(c, NULL, &connect->cookie);
    ley_u32(c, NULL, &connect->client_id);
    ley_u32(c, NULL, &connect->seeds[LEY_TO_CLIENT]);
    ley_u32(c, NULL, &connect->seeds[LEY_TO_SERVER]);
    ley_u32(c, NULL, &(uint32_t){0});
}

/* A section that we never send and have no use for. */
static void skip_section(ley_codec *c, const ley_packet *p, uint32_t flag, size_t size)
{
    if (p->flags & flag)
        ley_blob(c, NULL, &(ley_bytes){0}, size);
}

static void sections_layout(ley_codec *c, ley_packet *p)
{
    skip_section(c, p, LEY_PACKET_SERVER_SWITCH, 8);
    skip_section(c, p, LEY_PACKET_LOGIN_SERVER, 16);
    skip_section(c, p, LEY_PACKET_REFERRAL, 32);
    if (p->flags & LEY_PACKET_RESEND_REQUEST)
        sequence_list_layout(c, &p->requested);
    if (p->flags & LEY_PACKET_RESEND_REFUSAL)
        sequence_list_layout(c, &p->refused);
    if (p->flags & LEY_PACKET_ACKNOWLEDGE)
        ley_u32(c, NULL, &p->acknowledged);
    if (p->flags & LEY_PACKET_LOGIN)
        ley_blob(c, NULL, &p->login, ley_reading(c) ? ley_codec_left(c) : p->login.size);
    skip_section(c, p, LEY_PACKET_WORLD_LOGIN, 8);
    if (p->flags & LEY_PACKET_CONNECT_REQUEST)
        connect_request_layout(c, &p->connect);
    if (p->flags & LEY_PACKET_CONNECT_RESPONSE)
        ley_u64(c, NULL, &p->cookie);
    skip_section(c, p, LEY_PACKET_ERROR, 8);
    skip_section(c, p, LEY_PACKET_ERROR_DISCONNECT, 8);
    skip_section(c, p, LEY_PACKET_COMMAND, 8);
    if (p->flags & LEY_PACKET_TIME_SYNC)
        ley_f64(c, NULL, &p->time_sync);
    if (p->flags & LEY_PACKET_ECHO_REQUEST)
        ley_f32(c, NULL, &p->echo_request);
    if (p->flags & LEY_PACKET_ECHO_RESPONSE) {
        ley_f32(c, NULL, &p->echo_response);
        ley_f32(c, NULL, &p->echo_lag);
    }
    skip_section(c, p, LEY_PACKET_FLOW, 6);
}

static void packet_layout(ley_codec *c, ley_packet *p, uint32_t *checksum, uint16_t *payload_size)
{
    ley_u32(c, NULL, &p->sequence);
    ley_u32(c, NULL, &p->flags);
    ley_u32(c, NULL, checksum);
    ley_u16(c, NULL, &p->sender);
    ley_u16(c, NULL, &p->time);
    ley_u16(c, NULL, payload_size);
    ley_u16(c, NULL, &p->iteration);
    sections_layout(c, p);
    if (p->flags & LEY_PACKET_FRAGMENTS)
        ley_blob(c, NULL, &p->fragments, ley_reading(c) ? ley_codec_left(c) : p->fragments.size);
}

static ley_bytes sections_of(ley_bytes datagram, const ley_packet *packet)
{
    return (ley_bytes){datagram.data + LEY_PACKET_HEADER_SIZE,
                       datagram.size - LEY_PACKET_HEADER_SIZE - packet->fragments.size};
}

bool ley_packet_read(ley_bytes datagram, ley_packet *packet)
{
    *packet = (ley_packet){0};
    uint32_t checksum = 0, payload_hash;
    uint16_t payload_size = 0;
    ley_codec c = ley_reader(datagram, NULL);
    packet_layout(&c, packet, &checksum, &payload_size);
    if (!ley_codec_finish(&c, NULL) || payload_size != datagram.size - LEY_PACKET_HEADER_SIZE ||
        !hash_payload(sections_of(datagram, packet), packet->fragments, &payload_hash))
        return false;
    uint32_t header_hash =
        hash(datagram.data, LEY_PACKET_HEADER_SIZE) - checksum + CHECKSUM_STAND_IN;
    packet->key = (checksum - header_hash) ^ payload_hash;
    return packet->flags & LEY_PACKET_KEYED || packet->key == 0;
}

void ley_packet_write(ley_packet *packet, ley_buffer *out)
{
    out->count = 0;
    uint32_t checksum = CHECKSUM_STAND_IN, payload_hash;
    ley_codec c = ley_writer(out);
    packet_layout(&c, packet, &checksum, &(uint16_t){0});
    uint16_t payload_size = (uint16_t)(out->count - LEY_PACKET_HEADER_SIZE);
    memcpy(out->items + SIZE_OFFSET, &payload_size, sizeof payload_size);
    hash_payload(sections_of(ley_buffer_bytes(out), packet), packet->fragments, &payload_hash);
    checksum = hash(out->items, LEY_PACKET_HEADER_SIZE) + (payload_hash ^ packet->key);
    memcpy(out->items + CHECKSUM_OFFSET, &checksum, sizeof checksum);
}

static void fragment_layout(ley_codec *c, ley_fragment *fragment)
{
    uint16_t size = (uint16_t)(LEY_FRAGMENT_HEADER_SIZE + fragment->data.size);
    ley_u32(c, NULL, &fragment->message);
    ley_u32(c, NULL, &fragment->id);
    ley_u16(c, NULL, &fragment->count);
    ley_u16(c, NULL, &size);
    ley_u16(c, NULL, &fragment->index);
    ley_u16(c, NULL, &fragment->queue);
    size_t data_size = (size_t)size - LEY_FRAGMENT_HEADER_SIZE;
    if (data_size > LEY_FRAGMENT_DATA_MAX || fragment->index >= fragment->count)
        ley_codec_fail(c, NULL, "an impossible fragment");
    ley_blob(c, NULL, &fragment->data, data_size);
}

bool ley_fragment_take(ley_bytes *fragments, ley_fragment *fragment)
{
    *fragment = (ley_fragment){0};
    ley_codec c = ley_reader(*fragments, NULL);
    fragment_layout(&c, fragment);
    if (!ley_codec_ok(&c))
        return false;
    *fragments = (ley_bytes){fragments->data + c.at, ley_codec_left(&c)};
    return true;
}

void ley_fragment_append(ley_fragment fragment, ley_buffer *out)
{
    ley_codec c = ley_writer(out);
    fragment_layout(&c, &fragment);
}

/* What follows the version and a size. Only the password differs in the other ways to log in. */
static void authenticator_layout(ley_codec *c, ley_credentials *credentials)
{
    uint32_t method = AUTHENTICATE_BY_PASSWORD, length = (uint32_t)credentials->password.size;
    ley_u32(c, NULL, &method);
    if (method != AUTHENTICATE_BY_PASSWORD)
        ley_codec_fail(c, NULL, "not a login by password");
    ley_u32(c, NULL, &(uint32_t){0}); /* flags */
    ley_u32(c, NULL, &(uint32_t){0}); /* the client's time, which ACE ignores */
    ley_string(c, NULL, &credentials->account);
    ley_string(c, NULL, &(ley_text){0});                        /* an account to act as */
    ley_u32(c, NULL, &(uint32_t){length + 1 + (length > 127)}); /* the size of the next two */
    ley_packed_count(c, NULL, &length);
    ley_chars(c, NULL, &credentials->password, length);
}

void ley_login_write(ley_credentials credentials, ley_buffer *out)
{
    ley_codec c = ley_writer(out);
    ley_string(&c, NULL, &LEY_TEXT(CLIENT_VERSION));
    ley_u32(&c, NULL, &(uint32_t){0});
    size_t start = out->count;
    authenticator_layout(&c, &credentials);
    uint32_t size = (uint32_t)(out->count - start);
    memcpy(out->items + start - sizeof size, &size, sizeof size);
}

bool ley_link_read_login(ley_bytes datagram, ley_credentials *credentials)
{
    ley_packet packet;
    if (!ley_packet_read(datagram, &packet) || packet.flags != LEY_PACKET_LOGIN)
        return false;
    *credentials = (ley_credentials){0};
    ley_codec c = ley_reader(packet.login, NULL);
    ley_string(&c, NULL, &(ley_text){0});
    ley_u32(&c, NULL, &(uint32_t){0});
    authenticator_layout(&c, credentials);
    return ley_codec_ok(&c);
}
