/* Real packets: their checksums, their reassembly, and the link itself on ACE's side of a login. */
#include "real.h"
#include "support.h"

#include <leyline/link.h>

#include <cJSON.h>
#include <pcap/pcap.h>
#include <string.h>
#include <zlib.h>

enum {
    PAYLOAD_OFFSET = 42, /* in every frame of these captures */
    SOURCE_PORT_OFFSET = 34,
    WHOLE_LOGINS = 4, /* the first sets: from the login on, with no packet missing */
    RETAIL_ACADEMY = 7,
    ACE_INVENTORY = 5,
};

static uint32_t number_in(const cJSON *object, const char *name)
{
    const cJSON *item = cJSON_GetObjectItem(object, name);
    return item ? (uint32_t)item->valuedouble : 0;
}

static void messages_and_checksums_match_the_summaries(UNUSED void **state)
{
    static const char *const verdicts[2][LEY_CHECKSUM_VERDICTS] = {
        {"s2c plain", "s2c keyed", "s2c no-seed", "s2c damaged"},
        {"c2s plain", "c2s keyed", "c2s no-seed", "c2s damaged"}};
    for (size_t i = 0; i < REAL_SETS; i++) {
        real_set *set = ley_real_set(i);
        cJSON *summary = cJSON_Parse(ley_real_file(set, "summary.json"));
        assert_int_equal(set->messages.count, number_in(summary, "messages"));
        uLong crc = 0;
        LEY_EACH (message, &set->messages)
            crc = crc32_z(crc, message->bytes.data, message->bytes.size);
        assert_string_equal(ley_format(&set->arena, "%08lX", crc),
                            cJSON_GetStringValue(cJSON_GetObjectItem(summary, "messages_crc32")));
        const cJSON *checksums = cJSON_GetObjectItem(summary, "checksums");
        for (size_t direction = 0; direction < 2; direction++)
            for (size_t verdict = 0; verdict < LEY_CHECKSUM_VERDICTS; verdict++)
                assert_int_equal(set->packets[direction][verdict],
                                 number_in(checksums, verdicts[direction][verdict]));
        cJSON_Delete(summary);
    }
}

static void expect_round_trips(real_set *set)
{
    ley_buffer again = {0};
    for (size_t i = 0; i < set->messages.count; i++) {
        ley_message message = ley_real_decode(set, i);
        if (message.kind == LEY_MSG_UNKNOWN)
            fail_msg("%s, message %zu: opcode %X is unknown", set->folder, i, message.opcode);
        again.count = 0;
        assert_true(ley_message_encode(&message, &again, NULL));
        ley_bytes original = set->messages.items[i].bytes;
        if (again.count != original.size || memcmp(again.items, original.data, again.count) != 0)
            fail_msg("%s, message %zu: encodes differently", set->folder, i);
    }
    free(again.items);
}

static void every_message_is_known_and_encodes_back_to_its_bytes(UNUSED void **state)
{
    for (size_t i = 0; i < REAL_SETS; i++)
        expect_round_trips(ley_real_set(i));
}

static void the_player_and_an_item_read_as_aclogview_reads_them(UNUSED void **state)
{
    ley_msg_player player = ley_real_decode(ley_real_set(RETAIL_ACADEMY), 60).player;
    assert_int_equal(
        ley_property_find(&player.properties[LEY_PROPERTY_INT], LEY_INT_BURDEN)->integer, 2075);
    assert_int_equal(player.attributes[LEY_ATTRIBUTE_FOCUS - 1].base, 90);
    assert_int_equal(player.vitals[LEY_VITAL_STAMINA].current, 20);
    ley_wire_skill run = {0};
    for (size_t i = 0; i < player.skill_count; i++)
        if (player.skills[i].id == LEY_SKILL_ID_RUN)
            run = player.skills[i];
    assert_int_equal(run.ranks, 5);
    assert_int_equal(run.training, LEY_SKILL_TRAINED);
    assert_int_equal(run.experience, 526);
    assert_int_equal(player.options.spell_bars[0].spells[3], 1511);

    player = ley_real_decode(ley_real_set(0), 9).player; /* which has a window layout */
    assert_int_equal(player.carried_count, 0);
    assert_int_equal(player.worn_count, 1);
    assert_int_equal(player.worn[0].guid, 2147483828);

    ley_msg_examined cloak = ley_real_decode(ley_real_set(ACE_INVENTORY), 1).examined;
    assert_int_equal(ley_property_find(&cloak.properties[LEY_PROPERTY_INT64], 4)->integer64,
                     31000000000);
    assert_near(cloak.armour.acid, 0.1f, 0);
    assert_near(cloak.armour.nether, 1, 0);
}

static pcap_t *open_frames(real_set *set)
{
    char cause[PCAP_ERRBUF_SIZE];
    return pcap_open_offline(
        ley_shared_path(ley_format(&set->arena, "real/%s/capture.pcap", set->folder)), cause);
}

static bool next_payload(pcap_t *frames, ley_bytes *payload, bool *from_server)
{
    struct pcap_pkthdr *header;
    const uint8_t *frame;
    if (pcap_next_ex(frames, &header, &frame) != 1)
        return false;
    *payload = (ley_bytes){frame + PAYLOAD_OFFSET, header->caplen - PAYLOAD_OFFSET};
    *from_server = (frame[SOURCE_PORT_OFFSET] << 8 | frame[SOURCE_PORT_OFFSET + 1]) / 100 == 90;
    return true;
}

/* Our login may differ from retail's only in the client's time, and so in the checksum. */
static ley_link *connect_as(ley_bytes login)
{
    enum { HEADER_SIZE = 20, TIME_OFFSET = 40, ACCOUNT_OFFSET = 44 };
    ley_credentials credentials;
    assert_true(ley_link_read_login(login, &credentials));
    ley_link *link = ley_link_connect(credentials, 0);
    ley_datagram ours;
    assert_true(ley_link_next_datagram(link, 0, &ours));
    assert_int_equal(ours.bytes.size, login.size);
    assert_memory_equal(ours.bytes.data + HEADER_SIZE, login.data + HEADER_SIZE,
                        TIME_OFFSET - HEADER_SIZE);
    assert_memory_equal(ours.bytes.data + ACCOUNT_OFFSET, login.data + ACCOUNT_OFFSET,
                        login.size - ACCOUNT_OFFSET);
    return link;
}

static void the_link_follows_aces_side_of_a_login(UNUSED void **state)
{
    for (size_t i = 0; i < WHOLE_LOGINS; i++) {
        real_set *set = ley_real_set(i);
        pcap_t *frames = open_frames(set);
        ley_link *link = NULL;
        ley_bytes bytes;
        for (bool from_server; next_payload(frames, &bytes, &from_server);) {
            if (!link)
                link = connect_as(bytes);
            if (from_server)
                ley_link_receive(link, (ley_datagram){.bytes = bytes}, 0);
        }
        /* The link orders messages by number and a capture by arrival, so sums are compared. */
        uLong expected = 0, delivered = 0;
        LEY_EACH (message, &set->messages)
            if (message->direction == LEY_TO_CLIENT)
                expected += crc32_z(0, message->bytes.data, message->bytes.size);
        while (ley_link_next_message(link, &bytes))
            delivered += crc32_z(0, bytes.data, bytes.size);
        assert_int_equal(delivered, expected);
        assert_int_equal(ley_link_status_of(link).state, LEY_LINK_OPEN);
        ley_link_destroy(link);
        pcap_close(frames);
    }
}

static void two_players_on_ace_are_told_apart(UNUSED void **state)
{
    static real_set trace = {.folder = "ace-traces"};
    ley_real_load_capture(&trace, ley_shared_path("ace-traces/two-players.pcap"));
    expect_round_trips(&trace);
    uint32_t verified = 0;
    for (size_t direction = 0; direction < 2; direction++)
        verified += trace.packets[direction][LEY_CHECKSUM_PLAIN] +
                    trace.packets[direction][LEY_CHECKSUM_KEYED];
    assert_int_equal(verified, 553);

    size_t totals[2][2] = {0}, kinds[2][LEY_MSG_KINDS] = {0};
    ley_message last[2][LEY_MSG_KINDS];
    for (size_t i = 0; i < trace.messages.count; i++) {
        const ley_captured *captured = &trace.messages.items[i];
        ley_message message = ley_real_decode(&trace, i);
        assert_in_range(captured->client, 0, 1);
        totals[captured->client][captured->direction]++;
        kinds[captured->client][message.kind]++;
        last[captured->client][message.kind] = message;
    }
    assert_memory_equal(totals, ((size_t[2][2]){{229, 60}, {162, 10}}), sizeof totals);
    static const size_t counts[][3] = {{LEY_MSG_OBJECT_CREATE, 14, 12}, {LEY_MSG_POSITION, 56, 50},
                                       {LEY_MSG_MOTION, 43, 42},        {LEY_MSG_TELEPORT, 3, 0},
                                       {LEY_MSG_HEAR_SPEECH, 4, 4},     {LEY_MSG_TALK, 5, 4},
                                       {LEY_MSG_MOVE_TO_STATE, 13, 0},  {LEY_MSG_VECTOR, 1, 1},
                                       {LEY_MSG_PLAYER_CREATE, 1, 1}};
    for (uint32_t client = 0; client < 2; client++) {
        for (size_t i = 0; i < LEY_COUNT(counts); i++)
            assert_int_equal(kinds[client][counts[i][0]], counts[i][1 + client]);
        assert_int_equal(last[client][LEY_MSG_PLAYER_CREATE].guid, 0x50000001 + client);
        assert_vec3_near(last[client][LEY_MSG_VECTOR].vector.velocity, LEY_VEC3(0, 0, 5), 0);
        const ley_msg_position *alice = &last[client][LEY_MSG_POSITION].position;
        assert_int_equal(alice->position.cell, 0x01200101);
        assert_vec3_near(alice->position.frame.origin, LEY_VEC3(10, -10, 0.01f), 0.005);
        assert_int_equal(alice->position_stamp, 43);
        assert_int_equal(alice->teleport_stamp, 3);
    }
}

int main(void)
{
    ley_need_shared();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_and_checksums_match_the_summaries),
        cmocka_unit_test(every_message_is_known_and_encodes_back_to_its_bytes),
        cmocka_unit_test(the_player_and_an_item_read_as_aclogview_reads_them),
        cmocka_unit_test(the_link_follows_aces_side_of_a_login),
        cmocka_unit_test(two_players_on_ace_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
