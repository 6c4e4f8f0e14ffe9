#include "allocations.h"
#include "packet.h"
#include "support.h"
#include "wire.h"

#include <string.h>

/* Messages one way, each with a size and contents that follow from its number. */
typedef struct {
    uint32_t sent, received;
} flow;

static ley_bytes numbered_message(uint32_t number)
{
    static uint32_t words[500];
    static const size_t sizes[] = {9, 60, 447, 448, 44, 449, 27, 896, 60, 1999, 52};
    ley_random random = {number};
    size_t size = sizes[number % LEY_COUNT(sizes)];
    for (size_t i = 0; i * sizeof *words < size; i++)
        words[i] = i ? ley_random_u32(&random) : 1; /* an opcode that means nothing */
    return (ley_bytes){(const uint8_t *)words, size};
}

static void send_next(ley_link *link, flow *f)
{
    assert_true(ley_link_send_bytes(link, LEY_QUEUE_UI, numbered_message(f->sent++)));
}

static void check_arrivals(ley_link *link, flow *f)
{
    for (ley_bytes message; ley_link_next_message(link, &message);) {
        ley_bytes expected = numbered_message(f->received++);
        assert_int_equal(message.size, expected.size);
        assert_int_equal(memcmp(message.data, expected.data, expected.size), 0);
    }
}

/* Ten messages a second up and fifty down. */
static void talk(wire *w, flow *up, flow *down, double seconds)
{
    for (double end = w->now + seconds; w->now < end;) {
        if (down->sent % 5 == 0)
            send_next(w->client, up);
        send_next(w->server, down);
        ley_wire_step(w);
        check_arrivals(w->server, up);
        check_arrivals(w->client, down);
    }
}

static void expect_all_within(wire *w, flow *up, flow *down, double seconds)
{
    ley_wire_run(w, seconds);
    check_arrivals(w->server, up);
    check_arrivals(w->client, down);
    assert_int_equal(up->received, up->sent);
    assert_int_equal(down->received, down->sent);
    assert_int_equal(ley_link_status_of(w->client).state, LEY_LINK_OPEN);
}

static void expect_end(ley_link *link, ley_link_end end, const char *words)
{
    for (ley_bytes message; ley_link_next_message(link, &message);)
        continue;
    assert_int_equal(ley_link_status_of(link).end, end);
    ley_error error;
    assert_false(ley_link_explain(link, &error));
    assert_contains(error.message, words);
}

static wire bad_wire(uint64_t seed)
{
    wire w = {.random = {seed}};
    assert_true(
        ley_faults_parse("loss=20,duplicates=5,corruption=5,delay=30,jitter=300", &w.faults));
    w.faults.seed = (uint32_t)seed;
    return w;
}

static void a_bad_link_delivers_everything_once_and_in_order(UNUSED void **state)
{
    for (uint64_t seed = 1; seed <= 12; seed++) {
        wire w = bad_wire(seed);
        flow up = {0}, down = {0};
        ley_wire_connect(&w);
        talk(&w, &up, &down, seed == 1 ? 600 : 30);
        expect_all_within(&w, &up, &down, 30);
        ley_link_status status = ley_link_status_of(w.client);
        assert_true(status.damaged && status.duplicates && status.sent.resends &&
                    status.received.resends);
        ley_wire_free(&w);
    }
}

static void a_blackout_of_thirty_seconds_loses_nothing(UNUSED void **state)
{
    wire w = {.faults.delay = 0.05f};
    flow up = {0}, down = {0};
    ley_wire_connect(&w);
    w.faults.loss = 1;
    talk(&w, &up, &down, 30);
    assert_in_range(ley_link_status_of(w.client).unacknowledged, 200, 255); /* ACE's limit */
    w.faults.loss = 0;
    expect_all_within(&w, &up, &down, 10);
    ley_wire_free(&w);
}

static void a_lost_last_packet_is_repaired_each_way(UNUSED void **state)
{
    wire w = {.faults.delay = 0.05f};
    flow up = {0}, down = {0};
    ley_wire_connect(&w);
    for (int i = 0; i < 20; i++) { /* at every phase of the timers */
        w.faults.loss = 1;
        send_next(i % 2 ? w.client : w.server, i % 2 ? &up : &down);
        ley_wire_step(&w);
        w.faults.loss = 0;
        expect_all_within(&w, &up, &down, 3.1);
    }
    ley_wire_free(&w);
}

static void deliver(ley_link *link, ley_packet packet, double now)
{
    ley_buffer datagram = {0};
    ley_packet_write(&packet, &datagram);
    ley_link_receive(link, (ley_datagram){.bytes = ley_buffer_bytes(&datagram)}, now);
    free(datagram.items);
}

static bool drop_first_refusal(wire *w, UNUSED ley_direction direction, ley_datagram datagram)
{
    ley_packet packet;
    assert_true(ley_packet_read(datagram.bytes, &packet));
    int *refusals = w->context;
    return !(packet.flags & LEY_PACKET_RESEND_REFUSAL) || (*refusals)++;
}

static void refusals_to_resend_take_no_key_and_may_be_lost(UNUSED void **state)
{
    int refusals = 0;
    wire w = {.faults.delay = 0.05f, .on_send = drop_first_refusal, .context = &refusals};
    flow up = {0}, down = {0};
    ley_wire_connect(&w);
    talk(&w, &up, &down, 3);
    for (int i = 0; i < 100; i++) { /* a stale request, for a packet long acknowledged */
        deliver(
            w.server,
            (ley_packet){.flags = LEY_PACKET_RESEND_REQUEST, .sender = 7, .requested = {1, {2}}},
            w.now);
        talk(&w, &up, &down, 0.1);
    }
    expect_all_within(&w, &up, &down, 3);
    assert_int_equal(refusals, 101);
    assert_int_equal(ley_link_status_of(w.client).damaged, 0);
    assert_int_equal(ley_link_status_of(w.client).missing, 0);
    ley_wire_free(&w);
}

static bool follow_aces_rules(UNUSED wire *w, ley_direction direction, ley_datagram datagram)
{
    ley_packet packet;
    assert_true(ley_packet_read(datagram.bytes, &packet));
    assert_in_range(datagram.bytes.size, 20, 484);
    assert_int_equal(datagram.holds_password, packet.flags == LEY_PACKET_LOGIN);
    uint32_t flags = packet.flags;
    if (flags & LEY_PACKET_RESEND_REQUEST)
        assert_int_equal(flags, LEY_PACKET_RESEND_REQUEST);
    if (direction == LEY_TO_SERVER)
        assert_int_not_equal(flags, LEY_PACKET_ACKNOWLEDGE);
    assert_int_equal(datagram.second_port, direction == LEY_TO_SERVER
                                               ? flags == LEY_PACKET_CONNECT_RESPONSE
                                               : flags != LEY_PACKET_CONNECT_REQUEST);
    return true;
}

static void packets_keep_to_what_ace_accepts(UNUSED void **state)
{
    wire w = bad_wire(20);
    w.on_send = follow_aces_rules;
    ley_wire_connect(&w);
    talk(&w, &(flow){0}, &(flow){0}, 30);
    ley_wire_free(&w);
}

static bool drop_nth(wire *w, UNUSED ley_direction direction, UNUSED ley_datagram datagram)
{
    int *countdown = w->context;
    return (*countdown)-- != 0;
}

static void the_handshake_survives_losing_any_step(UNUSED void **state)
{
    for (int lost = 0; lost < 5; lost++) {
        wire w = {.on_send = drop_nth, .context = &(int){lost}};
        ley_wire_connect(&w);
        assert_int_equal(ley_link_status_of(w.client).state, LEY_LINK_OPEN);
        assert_true(w.now < 5);
        ley_wire_free(&w);
    }
}

static bool damage_first_reply(wire *w, ley_direction direction, ley_datagram datagram)
{
    size_t *byte = w->context;
    if (direction == LEY_TO_CLIENT && *byte < datagram.bytes.size) {
        ((uint8_t *)datagram.bytes.data)[*byte] ^= 0x10;
        *byte = SIZE_MAX;
    }
    return true;
}

static void the_handshake_survives_a_reply_damaged_anywhere(UNUSED void **state)
{
    enum { REPLY_SIZE = 52 };
    for (size_t at = 0; at < REPLY_SIZE; at++) {
        size_t byte = at;
        wire w = {.on_send = damage_first_reply, .context = &byte};
        flow up = {0}, down = {0};
        ley_wire_connect(&w);
        assert_int_equal(byte, SIZE_MAX);
        w.faults.loss = 0.1f;
        talk(&w, &up, &down, 0.2);
        expect_all_within(&w, &up, &down, 15);
        ley_wire_free(&w);
    }
}

/* Seen on ACE, whose first login after starting took over 2 s. */
static void a_refusal_caused_by_our_own_repeat_is_tried_again(UNUSED void **state)
{
    for (int repeated = 0; repeated < 2; repeated++) {
        wire w = {.on_send = drop_nth, .context = &(int){repeated ? 0 : -1}};
        ley_wire_connect(&w);
        ley_link_send(w.server,
                      &(ley_message){LEY_MSG_CHARACTER_ERROR, .code = LEY_CHARACTER_SERVER_DOWN});
        ley_wire_run(&w, 0.1);
        ley_link_destroy(w.server);
        w.server = NULL;
        ley_bytes message;
        assert_int_equal(ley_link_next_message(w.client, &message), !repeated);
        ley_wire_connect(&w);
        assert_int_equal(ley_link_status_of(w.client).state,
                         repeated ? LEY_LINK_OPEN : LEY_LINK_ENDED);
        ley_wire_free(&w);
    }
}

static void echoes_and_time_syncs_measure_the_link(UNUSED void **state)
{
    wire w = {.faults.delay = 0.1f};
    ley_wire_run(&w, 25);
    assert_near(ley_link_status_of(w.client).round_trip, 0.2, 0.05);
    assert_near(ley_link_status_of(w.client).clock_offset, WIRE_SERVER_CLOCK, 0.03);
    ley_wire_free(&w);
}

static void each_refusal_is_told_apart(UNUSED void **state)
{
    static const struct {
        ley_link_end end;
        const char *words;
    } cases[] = {{LEY_END_WRONG_PASSWORD, "password is wrong"},
                 {LEY_END_SERVER_FULL, "is full"},
                 {LEY_END_ACCOUNT_IN_USE, "logged in twice"},
                 {LEY_END_BOOTED, "ended the session for fun"}};
    for (size_t i = 0; i < LEY_COUNT(cases) * 3; i++) {
        /* The login, the connect request or the refusal itself is lost at first. */
        wire w = {.refusal = cases[i / 3].end, .on_send = drop_nth, .context = &(int){(int)i % 3}};
        ley_wire_connect(&w);
        expect_end(w.client, cases[i / 3].end, cases[i / 3].words);
        ley_wire_free(&w);
    }
}

static void a_later_error_leaves_the_link_open_but_a_ban_does_not(UNUSED void **state)
{
    wire w = {0};
    ley_wire_connect(&w);
    ley_link_send(w.server, &(ley_message){.kind = LEY_MSG_DATA_END});
    ley_link_send(w.server,
                  &(ley_message){LEY_MSG_CHARACTER_ERROR, .code = LEY_CHARACTER_SERVER_FULL});
    ley_link_send(w.server, &(ley_message){LEY_MSG_BANNED, .banned = {.seconds = 290}});
    ley_wire_step(&w);
    expect_end(w.client, LEY_END_BANNED, "banned for 5 more minutes");
    ley_wire_free(&w);
}

static void an_account_that_ace_cannot_read_is_never_sent(UNUSED void **state)
{
    ley_link *link = ley_link_connect((ley_credentials){LEY_TEXT("zo\xEB"), LEY_TEXT("x")}, 0);
    assert_false(ley_link_next_datagram(link, 0, &(ley_datagram){0}));
    expect_end(link, LEY_END_REFUSED, "use plain ASCII");
    ley_link_destroy(link);
}

static void silence_ends_a_link(UNUSED void **state)
{
    wire w = {.server_is_down = true};
    ley_wire_connect(&w);
    expect_end(w.client, LEY_END_UNREACHABLE, "does not answer");
    ley_wire_free(&w);

    w = (wire){0};
    ley_wire_connect(&w);
    w.faults.loss = 1;
    ley_wire_run(&w, 61);
    expect_end(w.client, LEY_END_TIMED_OUT, "silent");
    expect_end(w.server, LEY_END_TIMED_OUT, "silent");
    ley_wire_free(&w);
}

static void closing_sends_the_last_words_then_goodbye(UNUSED void **state)
{
    wire w = {0};
    flow up = {0};
    ley_wire_connect(&w);
    send_next(w.client, &up);
    ley_link_close(w.client);
    assert_false(ley_link_send(w.client, &(ley_message){.kind = LEY_MSG_LOG_OFF}));
    ley_wire_step(&w);
    check_arrivals(w.server, &up);
    assert_int_equal(up.received, 1);
    expect_end(w.client, LEY_END_CLOSED, "closed");
    expect_end(w.server, LEY_END_PEER_LEFT, "hung up");
    ley_wire_free(&w);
}

static void a_message_lost_for_good_ends_the_link(UNUSED void **state)
{
    wire w = {0};
    flow down = {0};
    ley_wire_connect(&w);
    w.faults.loss = 1;
    send_next(w.server, &down); /* packet 3 */
    ley_wire_step(&w);
    w.faults.loss = 0;
    /* An acknowledgement that the client never sent makes the server forget it. */
    deliver(w.server, (ley_packet){.flags = LEY_PACKET_ACKNOWLEDGE, .sender = 7, .acknowledged = 3},
            w.now);
    send_next(w.server, &down);
    ley_wire_run(&w, 95);
    expect_end(w.client, LEY_END_BROKEN, "lost for good");
    ley_wire_free(&w);
}

static void buffers_are_bounded(UNUSED void **state)
{
    wire w = {0};
    ley_wire_connect(&w);
    for (int i = 0; i < 40000; i++) /* which the client never takes */
        ley_link_send(w.server, &(ley_message){.kind = LEY_MSG_DATA_END});
    ley_wire_run(&w, 2);
    expect_end(w.client, LEY_END_BROKEN, "too many");
    ley_wire_free(&w);

    ley_link *link = ley_link_connect((ley_credentials){0}, 0);
    while (ley_link_send_bytes(link, LEY_QUEUE_UI, numbered_message(9)))
        continue;
    expect_end(link, LEY_END_BROKEN, "not keeping up");
    ley_link_destroy(link);
}

static void the_steady_state_allocates_nothing(UNUSED void **state)
{
    wire w = {.faults.delay = 0.05f};
    flow up = {0}, down = {0};
    ley_wire_connect(&w);
    w.faults.loss = 0.2f;
    talk(&w, &up, &down, 60);
    w.faults.loss = 0.02f;
    talk(&w, &up, &down, 10);
    assert_true(ley_allocations > 0);
    ley_allocations = 0;
    talk(&w, &up, &down, 60);
    assert_int_equal(ley_allocations, 0);
    ley_wire_free(&w);
}

static void feed_replay(wire *w, ley_direction direction, ley_datagram datagram)
{
    if (direction == LEY_TO_CLIENT)
        ley_link_receive(w->context, datagram, w->now);
}

static void what_arrived_replays_without_the_password(UNUSED void **state)
{
    ley_link *replay = ley_link_connect((ley_credentials){LEY_TEXT("ann"), LEY_TEXT("?")}, 0);
    wire w = bad_wire(30);
    w.on_arrival = feed_replay;
    w.context = replay;
    flow up = {0}, down = {0}, replayed = {0};
    ley_wire_connect(&w);
    talk(&w, &up, &down, 20);
    check_arrivals(replay, &replayed);
    assert_true(down.received > 500);
    assert_int_equal(replayed.received, down.received);
    ley_link_destroy(replay);
    ley_wire_free(&w);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_link_delivers_everything_once_and_in_order),
        cmocka_unit_test(a_blackout_of_thirty_seconds_loses_nothing),
        cmocka_unit_test(a_lost_last_packet_is_repaired_each_way),
        cmocka_unit_test(refusals_to_resend_take_no_key_and_may_be_lost),
        cmocka_unit_test(packets_keep_to_what_ace_accepts),
        cmocka_unit_test(the_handshake_survives_losing_any_step),
        cmocka_unit_test(the_handshake_survives_a_reply_damaged_anywhere),
        cmocka_unit_test(a_refusal_caused_by_our_own_repeat_is_tried_again),
        cmocka_unit_test(echoes_and_time_syncs_measure_the_link),
        cmocka_unit_test(each_refusal_is_told_apart),
        cmocka_unit_test(a_later_error_leaves_the_link_open_but_a_ban_does_not),
        cmocka_unit_test(an_account_that_ace_cannot_read_is_never_sent),
        cmocka_unit_test(silence_ends_a_link),
        cmocka_unit_test(closing_sends_the_last_words_then_goodbye),
        cmocka_unit_test(a_message_lost_for_good_ends_the_link),
        cmocka_unit_test(buffers_are_bounded),
        cmocka_unit_test(the_steady_state_allocates_nothing),
        cmocka_unit_test(what_arrived_replays_without_the_password),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
