/* Captures of our own making, read back and dumped. */
#include "dump.h"
#include "support.h"
#include "wire.h"

#include <leyline/capture.h>
#include <leyline/os.h>

#include <math.h>
#include <pcap/pcap.h>
#include <string.h>

enum { SERVER_PORT = 50001 /* odd, and above its clients' */, IP_SIZE = 20, UDP_SIZE = 8 };

typedef struct {
    pcap_dumper_t *dumper;
    size_t link_header_size;
    size_t client_port;
} sniffer;

static void put_big_endian(uint8_t *at, size_t value)
{
    at[0] = (uint8_t)(value >> 8);
    at[1] = (uint8_t)value;
}

static void sniff(wire *w, ley_direction direction, ley_datagram datagram)
{
    const sniffer *s = w->context;
    uint8_t frame[2 * LEY_DATAGRAM_MAX] = {0}, *ip = frame + s->link_header_size,
                      *udp = ip + IP_SIZE;
    ip[0] = 0x45;
    ip[9] = 17;
    put_big_endian(udp + (direction == LEY_TO_SERVER ? 0 : 2), s->client_port);
    put_big_endian(udp + (direction == LEY_TO_SERVER ? 2 : 0),
                   SERVER_PORT + (size_t)datagram.second_port);
    put_big_endian(udp + 4, UDP_SIZE + datagram.bytes.size);
    memcpy(udp + UDP_SIZE, datagram.bytes.data, datagram.bytes.size);
    uint32_t size = (uint32_t)(s->link_header_size + IP_SIZE + UDP_SIZE + datagram.bytes.size);
    struct pcap_pkthdr header = {{100, lround(w->now * 1e6)}, size, size};
    pcap_dump((uint8_t *)s->dumper, &header, frame);
}

/* Three logins, the last from the first one's port. After a handshake, datagrams come twice. */
static const char *make_capture(int link_type, size_t link_header_size)
{
    const char *path = ley_scratch_path("made.pcap");
    pcap_t *dead = pcap_open_dead(link_type, UINT16_MAX);
    sniffer s = {pcap_dump_open(dead, path), link_header_size, 0};
    for (size_t login = 0; login < 3; login++) {
        s.client_port = 4000 + login % 2;
        wire w = {.on_arrival = sniff, .context = &s, .random = {login}};
        ley_wire_connect(&w);
        w.faults.duplication = 1;
        ley_link_send(w.client, &(ley_message){LEY_MSG_TALK, .text = LEY_TEXT("\"caf\xE9\"\n")});
        ley_msg_position moved = {0x50000001, LEY_POSITION_NO_W, .position.cell = 0xA9B40019,
                                  .position.frame.origin = {{0.1f, 94.005005f, NAN}}};
        ley_link_send(w.server, &(ley_message){LEY_MSG_POSITION, .position = moved});
        ley_link_send_bytes(w.server, LEY_QUEUE_UI,
                            (ley_bytes){(const uint8_t *)"\x34\x12\0\0", 4});
        ley_link_send_bytes(w.server, LEY_QUEUE_UI,
                            (ley_bytes){(const uint8_t *)"\x45\xF7\0\0", 4});
        ley_wire_step(&w);
        ley_wire_free(&w);
    }
    pcap_dump_close(s.dumper);
    pcap_close(dead);
    return path;
}

static void every_link_type_gives_each_clients_messages_once(UNUSED void **state)
{
    static const struct {
        int type;
        size_t header_size;
    } links[] = {
        {DLT_EN10MB, 14}, {DLT_LINUX_SLL, 16}, {DLT_LINUX_SLL2, 20}, {DLT_NULL, 4}, {DLT_RAW, 0}};
    for (size_t i = 0; i < LEY_COUNT(links); i++) {
        ley_capture *capture =
            ley_capture_open(make_capture(links[i].type, links[i].header_size), NULL);
        size_t count = 0;
        for (ley_captured message; ley_capture_next(capture, &message); count++) {
            assert_int_equal(message.client, count / 4 % 2);
            assert_int_equal(message.direction, count % 4 ? LEY_TO_CLIENT : LEY_TO_SERVER);
            assert_near(message.time, 0.08, 1e-6);
        }
        assert_int_equal(count, 12);
        assert_int_equal(ley_capture_packets(capture, LEY_TO_SERVER, LEY_CHECKSUM_KEYED), 6);
        assert_int_equal(ley_capture_packets(capture, LEY_TO_CLIENT, LEY_CHECKSUM_DAMAGED), 0);
        assert_true(ley_capture_close(capture, NULL));
    }
}

static char *dump(const char *path, bool succeeds, ley_error *error)
{
    FILE *out = fopen(ley_scratch_path("dump"), "w+b");
    assert_int_equal(ley_dump(path, out, error), succeeds);
    size_t size = (size_t)ftell(out);
    char *text = calloc(size + 1, 1);
    rewind(out);
    assert_int_equal(fread(text, 1, size, out), size);
    fclose(out);
    return text;
}

static void a_dump_is_a_line_of_json_for_each_message(UNUSED void **state)
{
    char *text = dump(make_capture(DLT_RAW, 0), true, NULL);
    assert_contains(text,
                    "{\"dir\":\"c2s\",\"opcode\":\"F7B1:0015\",\"name\":\"Talk\",\"time\":0.080000,"
                    "\"client\":0,\"sequence\":1,\"text\":\"\\\"café\\\"\\n\"}\n");
    assert_contains(text, "\"guid\":\"50000001\",\"flags\":\"00000008\",\"cell\":\"A9B40019\","
                          "\"xyz\":[0.1,94.005005,null],\"quat_wxyz\":[0,0,0,0],");
    assert_contains(text,
                    "\"opcode\":\"1234\",\"name\":\"Unknown\",\"time\":0.080000,\"client\":1}\n");
    assert_contains(
        text, "\"error\":\"ObjectCreate message: the data ends too soon at byte 4 (guid)\"}\n");
    assert_null(strstr(text, WIRE_PASSWORD));
    free(text);
}

static ley_bytes from_hex(const char *hex, ley_arena *arena)
{
    size_t size = strlen(hex) / 2;
    uint8_t *bytes = LEY_ARENA_NEW(arena, uint8_t, size);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)strtoul((char[]){hex[2 * i], hex[2 * i + 1], 0}, NULL, 16);
    return (ley_bytes){bytes, size};
}

static void what_ace_writes_is_dumped_as_it_was_meant(UNUSED void **state)
{
    ley_arena arena = {0};
    ley_bytes file;
    assert_true(ley_file_map(LEY_ACE_MESSAGES, &file, NULL));
    char *rest = ley_format(&arena, "%.*s", (int)file.size, (const char *)file.data);
    size_t count = 0;
    for (char *line; *(line = strsep(&rest, "\n"));) {
        if (*line == '#')
            continue;
        ley_captured message = {.direction = LEY_TO_CLIENT, .bytes = from_hex(line, &arena)};
        assert_string_equal(ley_dump_line(&message, &arena), strsep(&rest, "\n"));
        count++;
    }
    assert_int_equal(count, 82);
    ley_file_unmap(file);
    ley_arena_free(&arena);
}

static void a_bad_file_is_read_as_far_as_it_goes(UNUSED void **state)
{
    ley_bytes whole;
    ley_error error;
    const char *cut = ley_scratch_path("cut.pcap");
    assert_true(ley_file_map(make_capture(DLT_RAW, 0), &whole, NULL));
    assert_true(ley_file_save(cut, (ley_bytes){whole.data, whole.size - 5}, NULL));
    char *text = dump(cut, false, &error);
    assert_contains(text, "UpdatePosition");
    assert_contains(error.message, "cannot be read past frame");
    free(text);

    assert_true(ley_file_save(cut, (ley_bytes){whole.data + 1, 100}, NULL));
    free(dump(cut, false, &error));
    assert_contains(error.message, "is not a pcap or pcapng capture");
    free(dump(ley_scratch_path("absent.pcap"), false, &error));
    assert_contains(error.message, "cannot open");
    ley_file_unmap(whole);
    free(dump(make_capture(DLT_IEEE802_11, 0), false, &error));
    assert_contains(error.message, "link type");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_link_type_gives_each_clients_messages_once),
        cmocka_unit_test(a_dump_is_a_line_of_json_for_each_message),
        cmocka_unit_test(what_ace_writes_is_dumped_as_it_was_meant),
        cmocka_unit_test(a_bad_file_is_read_as_far_as_it_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
