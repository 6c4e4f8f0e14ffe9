#include <leyline/capture.h>
#include <leyline/socket.h>

#include "packet.h"

#include <errno.h>
#include <pcap/pcap.h>
#include <string.h>
#include <unistd.h>

enum {
    IP_HEADER_SIZE = 20,
    UDP_HEADER_SIZE = 8,
    PROTOCOL_UDP = 17,
    LAST_USUAL_PORT = LEY_USUAL_PORT + 99,
    CONNECTIONS_MAX = 1024,
};

/* Retail hands a client from server to server, so one client can have several at once. */
typedef struct {
    ley_address client, server; /* the server's first port of two */
    uint32_t client_index;
    ley_tap *tap;
} connection;

typedef struct {
    ley_address from, to;
    ley_bytes payload;
} udp_datagram;

struct ley_capture {
    pcap_t *file;
    size_t link_header_size;
    ley_error failure; /* empty until something fails */
    LEY_ARRAY(connection) connections;
    uint32_t clients, frames;
    double first_time;
    uint32_t checksums[2][LEY_CHECKSUM_VERDICTS]; /* by ley_direction */
    ley_tap *tap;                                 /* that was fed last, or NULL */
    ley_captured origin;                          /* of what it was fed */
};

static bool link_header_size(int link_type, size_t *size)
{
    static const struct {
        int type;
        size_t size;
    } known[] = {{DLT_EN10MB, 14}, {DLT_LINUX_SLL, 16}, {DLT_LINUX_SLL2, 20}, {DLT_NULL, 4},
                 {DLT_LOOP, 4},    {DLT_RAW, 0},        {DLT_IPV4, 0}};
    for (size_t i = 0; i < LEY_COUNT(known); i++) {
        *size = known[i].size;
        if (known[i].type == link_type)
            return true;
    }
    return false;
}

ley_capture *ley_capture_open(const char *path, ley_error *error)
{
    if (access(path, R_OK) != 0) {
        ley_fail(error, "cannot open %s: %s", path, strerror(errno));
        return NULL;
    }
    char cause[PCAP_ERRBUF_SIZE];
    pcap_t *file = pcap_open_offline(path, cause);
    if (!file) {
        ley_fail(error, "%s is not a pcap or pcapng capture: %s", path, cause);
        return NULL;
    }
    size_t header_size;
    if (!link_header_size(pcap_datalink(file), &header_size)) {
        ley_fail(error, "%s holds frames of link type %d; capture on Ethernet, loopback or 'any'",
                 path, pcap_datalink(file));
        pcap_close(file);
        return NULL;
    }
    ley_capture *capture = LEY_NEW(ley_capture);
    capture->file = file;
    capture->link_header_size = header_size;
    return capture;
}

static uint32_t big_endian(const uint8_t *bytes, size_t size)
{
    uint32_t value = 0;
    for (size_t i = 0; i < size; i++)
        value = value << 8 | bytes[i];
    return value;
}

/* Loggers inside the retail client leave the IP length 0, so only UDP's is trusted. */
static bool find_datagram(ley_bytes frame, size_t ip_offset, udp_datagram *datagram)
{
    if (frame.size < ip_offset + IP_HEADER_SIZE)
        return false;
    const uint8_t *ip = frame.data + ip_offset;
    size_t udp_offset = ip_offset + (size_t)(ip[0] & 0xF) * 4;
    if (ip[0] >> 4 != 4 || ip[9] != PROTOCOL_UDP || frame.size < udp_offset + UDP_HEADER_SIZE)
        return false;
    const uint8_t *udp = frame.data + udp_offset;
    size_t size = big_endian(udp + 4, 2);
    if (size < UDP_HEADER_SIZE || size > frame.size - udp_offset)
        return false;
    *datagram = (udp_datagram){{big_endian(ip + 12, 4), (uint16_t)big_endian(udp, 2)},
                               {big_endian(ip + 16, 4), (uint16_t)big_endian(udp + 2, 2)},
                               {udp + UDP_HEADER_SIZE, size - UDP_HEADER_SIZE}};
    return true;
}

static bool joins(const connection *known, ley_address client, ley_address server)
{
    return ley_address_equal(known->client, client) && known->server.host == server.host &&
           (server.port == known->server.port || server.port == known->server.port + 1);
}

/* The newest first, as the likeliest. */
static connection *find_connection(ley_capture *capture, const udp_datagram *datagram,
                                   ley_direction *direction)
{
    for (size_t i = capture->connections.count; i-- > 0;) {
        connection *known = &capture->connections.items[i];
        bool to_server = joins(known, datagram->from, datagram->to);
        if (to_server || joins(known, datagram->to, datagram->from)) {
            *direction = to_server ? LEY_TO_SERVER : LEY_TO_CLIENT;
            return known;
        }
    }
    return NULL;
}

static bool is_usual(uint16_t port)
{
    return port >= LEY_USUAL_PORT && port <= LAST_USUAL_PORT;
}

/* A handshake shows which end is the server. Without one, the ports are all there is to go by. */
static connection *add_connection(ley_capture *capture, const udp_datagram *datagram,
                                  const ley_packet *packet, ley_direction *direction)
{
    if (capture->connections.count == CONNECTIONS_MAX) {
        ley_fail(&capture->failure, "it holds more than %d connections", CONNECTIONS_MAX);
        return NULL;
    }
    uint16_t from = datagram->from.port, to = datagram->to.port;
    bool is_login = packet->flags & (LEY_PACKET_LOGIN | LEY_PACKET_WORLD_LOGIN);
    bool is_handshake = is_login || packet->flags & LEY_PACKET_CONNECT_REQUEST;
    bool to_server = is_handshake                     ? is_login
                     : is_usual(from) != is_usual(to) ? is_usual(to)
                                                      : to < from;
    connection fresh = {.client = to_server ? datagram->from : datagram->to,
                        .server = to_server ? datagram->to : datagram->from,
                        .client_index = capture->clients,
                        .tap = ley_tap_create()};
    if (!is_handshake)
        fresh.server.port &= 0xFFFE;
    LEY_EACH (known, &capture->connections)
        if (ley_address_equal(known->client, fresh.client))
            fresh.client_index = known->client_index;
    capture->clients += fresh.client_index == capture->clients;
    LEY_PUSH(&capture->connections, fresh);
    *direction = to_server ? LEY_TO_SERVER : LEY_TO_CLIENT;
    return &capture->connections.items[capture->connections.count - 1];
}

/* Only a sound packet starts a connection, which keeps other protocols out. */
static void read_datagram(ley_capture *capture, const udp_datagram *datagram)
{
    ley_packet packet;
    ley_direction direction;
    connection *known = find_connection(capture, datagram, &direction);
    if (!known && ley_packet_read(datagram->payload, &packet))
        known = add_connection(capture, datagram, &packet, &direction);
    if (!known)
        return;
    capture->checksums[direction][ley_tap_feed(known->tap, direction, datagram->payload)]++;
    capture->tap = known->tap;
    capture->origin.direction = direction;
    capture->origin.client = known->client_index;
}

static bool read_frame(ley_capture *capture)
{
    struct pcap_pkthdr *header;
    const uint8_t *bytes;
    int status = pcap_next_ex(capture->file, &header, &bytes);
    if (status == PCAP_ERROR)
        return ley_fail(&capture->failure, "%s", pcap_geterr(capture->file));
    if (status != 1)
        return false;
    double time = (double)header->ts.tv_sec + (double)header->ts.tv_usec * 1e-6;
    if (!capture->frames)
        capture->first_time = time;
    capture->origin.time = time - capture->first_time;
    capture->origin.frame = capture->frames++;
    udp_datagram datagram;
    if (find_datagram((ley_bytes){bytes, header->caplen}, capture->link_header_size, &datagram))
        read_datagram(capture, &datagram);
    return !capture->failure.message[0];
}

bool ley_capture_next(ley_capture *capture, ley_captured *message)
{
    do {
        *message = capture->origin;
        if (capture->tap && ley_tap_next(capture->tap, &message->bytes))
            return true;
    } while (read_frame(capture));
    return false;
}

uint32_t ley_capture_packets(const ley_capture *capture, ley_direction direction,
                             ley_checksum_verdict verdict)
{
    return capture->checksums[direction][verdict];
}

bool ley_capture_close(ley_capture *capture, ley_error *error)
{
    bool ok = !capture->failure.message[0] ||
              ley_fail(error, "the capture cannot be read past frame %u: %s", capture->frames,
                       capture->failure.message);
    LEY_EACH (known, &capture->connections)
        ley_tap_destroy(known->tap);
    free(capture->connections.items);
    pcap_close(capture->file);
    free(capture);
    return ok;
}
