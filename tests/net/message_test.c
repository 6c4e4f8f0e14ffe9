/* What no real capture covers. The expected bytes follow ACE's own order of fields. */
#include "support.h"

#include <leyline/message.h>
#include <leyline/random.h>

#include <string.h>

#define BYTES(literal) ((ley_bytes){(const uint8_t *)(literal), sizeof(literal) - 1})

static ley_arena arena;
static ley_buffer buffer;

static ley_bytes encode(const ley_message *message)
{
    buffer.count = 0;
    assert_true(ley_message_encode(message, &buffer, NULL));
    return ley_buffer_bytes(&buffer);
}

static void expect_bytes(ley_bytes actual, ley_bytes expected)
{
    assert_int_equal(actual.size, expected.size);
    assert_memory_equal(actual.data, expected.data, expected.size);
}

static ley_message decode(ley_bytes bytes, ley_direction direction)
{
    ley_message message;
    ley_error error;
    if (!ley_message_decode(bytes, direction, &arena, &message, &error))
        fail_msg("%s", error.message);
    return message;
}

static void an_unknown_message_is_no_error(UNUSED void **state)
{
    ley_message m = decode(BYTES("\xB0\xF7\0\0"
                                 "\1\0\0\x50"
                                 "\5\0\0\0"
                                 "\x99\x09\0\0"
                                 "more"),
                           LEY_TO_CLIENT);
    assert_int_equal(m.kind, LEY_MSG_UNKNOWN);
    assert_int_equal(m.opcode, LEY_EVENT(0x0999));
    assert_int_equal(m.recipient, 0x50000001);
    assert_int_equal(decode(BYTES("\x48\xF7\0\0"), LEY_TO_SERVER).kind, LEY_MSG_UNKNOWN);
}

static void a_bad_message_is_named(UNUSED void **state)
{
    ley_message m;
    ley_error error;
    assert_false(ley_message_decode(BYTES("\x4B\xF7\0\0"
                                          "\1\0\0\x50"
                                          "\0"),
                                    LEY_TO_CLIENT, &arena, &m, &error));
    assert_contains(error.message, "SetState message: the data ends too soon");
    assert_false(ley_message_decode(BYTES("\xEA\xF7\0\0\0"), LEY_TO_CLIENT, &arena, &m, &error));
    assert_contains(error.message, "left over");
    assert_false(ley_message_decode(BYTES("\xEA"), LEY_TO_CLIENT, &arena, &m, &error));

    buffer.count = 0;
    m = (ley_message){LEY_MSG_MOTION, .motion.movement.type = 3};
    assert_false(ley_message_encode(&m, &buffer, &error));
    assert_int_equal(buffer.count, 0);
}

static void a_house_has_its_guests(UNUSED void **state)
{
    ley_bytes bytes = BYTES("\x45\xF7\0\0"
                            "\1\0\0\x70"
                            "\x11\0\0\0" /* no appearance */
                            "\0\0\0\0"
                            "\0\0\0\0"
                            "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0" /* no physics */
                            "\0\0\0\x2E"
                            "\2\0Ho"
                            "\7\0"
                            "\0\0"
                            "\0\0\0\0"
                            "\0\0\0\0" /* flags to description */
                            "\x09\0"
                            "\2\0\0\x50" /* script, owner */
                            "\2\0\0\x10"
                            "\1\0\0\0"
                            "\3\0\0\x50"
                            "\1\0\0\3"
                            "\4\0\0\x50"
                            "\1\0\0\0"
                            "\x80\0\0\0"
                            "\0\0"); /* hook item types, padding */
    ley_message m = decode(bytes, LEY_TO_CLIENT);
    const ley_wire_weenie *w = &m.object.weenie;
    assert_int_equal(w->script, 9);
    assert_int_equal(w->house_owner, 0x50000002);
    assert_int_equal(w->restrictions.is_open, 1);
    assert_int_equal(w->restrictions.monarch, 0x50000003);
    assert_int_equal(w->restrictions.guest_count, 1);
    assert_int_equal(w->restrictions.guests[0].guid, 0x50000004);
    assert_int_equal(w->hook_item_types, 0x80);
    expect_bytes(encode(&m), bytes);
}

static void a_public_string_has_its_key_before_its_guid(UNUSED void **state)
{
    ley_message m = decode(BYTES("\xD6\2\0\0"
                                 "\3"
                                 "\1\0\0\0"
                                 "\5\0\0\x80"
                                 "\0\0\0"
                                 "\2\0Al"),
                           LEY_TO_CLIENT);
    assert_int_equal(m.property.type, LEY_PROPERTY_STRING);
    assert_int_equal(m.property.guid, 0x80000005);
    assert_int_equal(m.property.value.key, LEY_STRING_NAME);
    assert_memory_equal(m.property.value.text.bytes, "Al", 2);
}

static void accents_go_to_the_server_as_ace_reads_them(UNUSED void **state)
{
    ley_message m = {LEY_MSG_TELL, .tell = {LEY_TEXT("\xE9\x80!"), LEY_TEXT("Zo\xEB")}};
    ley_bytes as_ace_reads = BYTES("\xB1\xF7\0\0"
                                   "\0\0\0\0"
                                   "\x5D\0\0\0"
                                   "\3\0\xC3\xA9\xE2\x82\xAC!\0\0\0"
                                   "\3\0Zo\xC3\xAB\0\0\0");
    ley_bytes as_retail_sends = BYTES("\xB1\xF7\0\0"
                                      "\0\0\0\0"
                                      "\x5D\0\0\0"
                                      "\3\0\xE9\x80!\0\0\0"
                                      "\3\0Zo\xEB\0\0\0");
    expect_bytes(encode(&m), as_ace_reads);
    for (int i = 0; i < 2; i++) {
        ley_msg_tell tell = decode(i ? as_retail_sends : as_ace_reads, LEY_TO_SERVER).tell;
        assert_string_equal(ley_text_to_utf8(tell.text, &arena), "é€!");
        assert_string_equal(ley_text_to_utf8(tell.name, &arena), "Zoë");
    }
}

static void a_line_for_a_room_is_measured_and_sent_as_utf16(UNUSED void **state)
{
    ley_message m = {LEY_MSG_ROOM_SAY,
                     .room_chat = {LEY_ROOM_REQUEST, LEY_ROOM_BY_ID, .context = 7, .room = 9,
                                   .type = LEY_ROOM_TRADE, .guid = 0x50000001,
                                   .text = LEY_TEXT("\xE9\x80")}};
    expect_bytes(encode(&m), BYTES("\xDE\xF7\0\0"
                                   "\x45\0\0\0" /* the bytes that follow */
                                   "\3\0\0\0\2\0\0\0"
                                   "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                                   "\x25\0\0\0" /* and again */
                                   "\7\0\0\0\0\0\0\0\0\0\0\0"
                                   "\x09\0\0\0"
                                   "\2\xE9\0\xAC\x20"
                                   "\x0C\0\0\0"
                                   "\1\0\0\x50\0\0\0\0\3\0\0\0"));
}

static void a_dat_version_needs_only_its_number(UNUSED void **state)
{
    ley_dat_version files[] = {{LEY_WIRE_DAT_PORTAL, .iterations = 2072},
                               {LEY_WIRE_DAT_CELL, .iterations = 1},
                               {LEY_WIRE_DAT_LANGUAGE, .iterations = 0}};
    ley_message m = {LEY_MSG_DATA_VERSIONS, .data_versions = {1, .count = 3, .files = files}};
    expect_bytes(encode(&m), BYTES("\xE6\xF7\0\0"
                                   "\1\0\0\0"
                                   "\3\0\0\0"
                                   "\0\0\0\0\1\0\0\0"
                                   "\x18\x08\0\0"
                                   "\xE8\xF7\xFF\xFF"
                                   "\1\0\0\0"
                                   "\1\0\0\0\2\0\0\0"
                                   "\1\0\0\0"
                                   "\1\0\0\0"
                                   "\1\0\0\0\3\0\0\0"
                                   "\0\0\0\0"
                                   "\0\0\0\0"
                                   "\0\0\0\0"));
}

static void any_stored_window_layout_is_stepped_over(UNUSED void **state)
{
    ley_bytes windows = BYTES("\0\0\0\0"
                              "\2\0\0\0"
                              "\0\0\0\0"); /* looks like the lists' start */
    ley_message m = {LEY_MSG_PLAYER_DESCRIPTION,
                     .player = {.options = {LEY_OPTIONS_WINDOWS, .windows = windows},
                                .worn_count = 1,
                                .worn = &(ley_worn_item){.guid = 0x80000001}}};
    ley_msg_player player = decode(encode(&m), LEY_TO_CLIENT).player;
    expect_bytes(player.options.windows, windows);
    assert_int_equal(player.worn_count, 1);
}

/* Sparse noise keeps counts small enough to reach deep into a layout. */
static void noise_never_crashes_a_layout(UNUSED void **state)
{
    ley_random random = {1};
    for (ley_message_kind kind = 1; kind < LEY_MSG_KINDS; kind++) {
        ley_message m;
        memset(&m, 0, sizeof m);
        m.kind = kind;
        ley_direction direction = ley_message_info_of(kind)->direction;
        ley_bytes blank = encode(&m);
        assert_int_equal(decode(blank, direction).kind, kind);
        size_t envelope = blank.size < 16 ? blank.size : 16;
        for (int i = 0; i < 300; i++) {
            size_t size = envelope + ley_random_u32(&random) % 400;
            uint8_t *noise = memcpy(ley_alloc(size, 1), blank.data, envelope);
            for (size_t at = 4; at < size; at++)
                if (ley_random_u32(&random) % 8 == 0)
                    noise[at] = (uint8_t)(ley_random_u32(&random) >> (at % 2 ? 24 : 29));
            ley_error error = {0};
            bool ok = ley_message_decode((ley_bytes){noise, size}, direction, &arena, &m, &error);
            assert_true(ok || error.message[0]);
            free(noise);
            ley_arena_reset(&arena);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_message_is_no_error),
        cmocka_unit_test(a_bad_message_is_named),
        cmocka_unit_test(a_house_has_its_guests),
        cmocka_unit_test(a_public_string_has_its_key_before_its_guid),
        cmocka_unit_test(accents_go_to_the_server_as_ace_reads_them),
        cmocka_unit_test(a_line_for_a_room_is_measured_and_sent_as_utf16),
        cmocka_unit_test(a_dat_version_needs_only_its_number),
        cmocka_unit_test(any_stored_window_layout_is_stepped_over),
        cmocka_unit_test(noise_never_crashes_a_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
