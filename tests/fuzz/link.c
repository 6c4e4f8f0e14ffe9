/* The target `link`: both ends of one, a tap between them, and datagrams from a stranger. */
#include "fuzz.h"

#include "packet.h"

#include <leyline/tap.h>

#include <string.h>

/* The first byte of a datagram's step. */
enum { TO_SERVER = 1, SECOND_PORT = 2, AS_IT_IS = 4 };
enum { PAYLOAD_SIZE_AT = 16, MOST_DATAGRAMS = 2000 /* in one input */ };

typedef struct {
    ley_link *ends[2]; /* by the ley_direction that each receives */
    ley_tap *tap;
    double now;
    int datagrams;
} pair;

static void deliver(pair *p, ley_direction to, ley_datagram datagram)
{
    ley_credentials credentials;
    ley_bytes message;
    ley_error error;
    void *copy = ley_alloc(datagram.bytes.size, 1); /* so that reading past it is seen */
    if (datagram.bytes.size)
        datagram.bytes.data = memcpy(copy, datagram.bytes.data, datagram.bytes.size);
    ley_tap_feed(p->tap, to, datagram.bytes);
    while (ley_tap_next(p->tap, &message))
        continue;
    if (p->ends[to])
        ley_link_receive(p->ends[to], datagram, p->now);
    else if (ley_link_read_login(datagram.bytes, &credentials))
        p->ends[to] = ley_link_accept((ley_link_offer){0}, p->now);
    while (p->ends[to] && ley_link_next_message(p->ends[to], &message))
        continue;
    if (p->ends[to] && ley_link_status_of(p->ends[to]).state == LEY_LINK_ENDED)
        ley_link_explain(p->ends[to], &error);
    free(copy);
}

/* Each bit of `losses` loses every eighth datagram. */
static void exchange(pair *p, double seconds, uint8_t losses)
{
    p->now += seconds;
    for (ley_direction from = 0; from < LEY_COUNT(p->ends); from++)
        for (ley_datagram out; p->ends[from] && p->datagrams < MOST_DATAGRAMS &&
                               ley_link_next_datagram(p->ends[from], p->now, &out);) {
            assert_true(out.bytes.size <= LEY_DATAGRAM_MAX);
            if (!(losses >> p->datagrams++ % 8 & 1))
                deliver(p, !from, out);
        }
}

static void inject(pair *p, ley_bytes step)
{
    uint8_t how = byte_at(step, 0);
    ley_buffer bytes = {0};
    ley_buffer_append(&bytes, bytes_from(step, 1).data, bytes_from(step, 1).size);
    uint16_t payload = (uint16_t)(bytes.count - LEY_PACKET_HEADER_SIZE);
    if (!(how & AS_IT_IS) && bytes.count >= LEY_PACKET_HEADER_SIZE)
        memcpy(bytes.items + PAYLOAD_SIZE_AT, &payload, sizeof payload);
    deliver(p, how & TO_SERVER ? LEY_TO_SERVER : LEY_TO_CLIENT,
            (ley_datagram){ley_buffer_bytes(&bytes), .second_port = how & SECOND_PORT});
    free(bytes.items);
}

static void speak(pair *p, ley_bytes how)
{
    static const uint8_t filler[UINT8_MAX * UINT8_MAX];
    static const ley_link_end refusals[] = {LEY_END_WRONG_PASSWORD, LEY_END_SERVER_FULL,
                                            LEY_END_ACCOUNT_IN_USE, LEY_END_BOOTED};
    ley_link *end = p->ends[byte_at(how, 0) % 2];
    uint8_t what = byte_at(how, 1), size = byte_at(how, 2);
    if (!end)
        return;
    if (what < 4)
        ley_link_close(end);
    else if (what < 12 && end == p->ends[LEY_TO_SERVER])
        ley_link_refuse(end, refusals[what % LEY_COUNT(refusals)], LEY_TEXT("no\n"));
    else if (what < 24)
        ley_link_send(end, &(ley_message){LEY_MSG_CHARACTER_ERROR, .code = size % 32});
    else if (what < 28)
        ley_link_send(end, &(ley_message){LEY_MSG_BANNED, .banned.seconds = size});
    else if (what < 100)
        ley_link_send(end, &(ley_message){.kind = what % 2 ? LEY_MSG_USE_DONE : LEY_MSG_JUMP});
    else
        ley_link_send_bytes(end, LEY_QUEUE_UI,
                            (ley_bytes){filler, (size_t)size * (what > 245 ? size : 8)});
}

static int run(const uint8_t *data, size_t size)
{
    ley_bytes input = {data, size};
    pair p = {{ley_link_connect((ley_credentials){LEY_TEXT("ann"), LEY_TEXT("secret")}, 0)},
              .tap = ley_tap_create()};
    for (fuzz_step step; ley_fuzz_next(&input, &step);) {
        uint8_t time = byte_at(step.bytes, 0);
        if (step.kind == STEP_DATAGRAM)
            inject(&p, step.bytes);
        else if (step.kind == STEP_MESSAGE)
            speak(&p, step.bytes);
        else if (step.kind == STEP_WAIT)
            exchange(&p, time > 230 ? 2.0 * (time - 230) : time / 100.0,
                     byte_at(step.bytes, 1) & byte_at(step.bytes, 2));
    }
    ley_link_destroy(p.ends[0]);
    ley_link_destroy(p.ends[1]);
    ley_tap_destroy(p.tap);
    return 0;
}

static uint32_t some_number(ley_random *random)
{
    return one_in(random, 10) ? ley_fuzz_odd_number(random) : below(random, 12);
}

void ley_fuzz_invent_datagram(ley_buffer *input, ley_random *random)
{
    static const uint32_t flags[] = {
        LEY_PACKET_RESENT,      LEY_PACKET_RESEND_REQUEST,  LEY_PACKET_RESEND_REFUSAL,
        LEY_PACKET_ACKNOWLEDGE, LEY_PACKET_CONNECT_REQUEST, LEY_PACKET_CONNECT_RESPONSE,
        LEY_PACKET_TIME_SYNC,   LEY_PACKET_ECHO_REQUEST,    LEY_PACKET_ECHO_RESPONSE};
    static const uint8_t filler[LEY_FRAGMENT_DATA_MAX];
    ley_buffer fragments = {0}, datagram = {0}, step = {0};
    ley_packet packet = {.flags = one_in(random, 3) ? 0 : LEY_PACKET_KEYED | LEY_PACKET_FRAGMENTS};
    while (!packet.flags || one_in(random, 2))
        packet.flags |= PICK(random, flags);
    uint32_t *numbers[] = {&packet.sequence, &packet.key, &packet.acknowledged,
                           &packet.requested.numbers[0], &packet.refused.numbers[0]};
    for (size_t i = 0; i < LEY_COUNT(numbers); i++)
        *numbers[i] = some_number(random);
    packet.requested.count = packet.refused.count = below(random, 3);
    packet.time_sync = packet.connect.server_time = ley_fuzz_odd_real(random);
    packet.echo_request = packet.echo_response = (float)packet.time_sync;
    for (uint32_t n = below(random, 3); n > 0; n--) {
        ley_fragment fragment = {some_number(random), .data.data = filler};
        fragment.count =
            (uint16_t)(1 + (one_in(random, 8) ? some_number(random) : below(random, 2)));
        fragment.index = (uint16_t)below(random, fragment.count);
        fragment.data.size = below(random, 40);
        ley_fragment_append(fragment, &fragments);
    }
    packet.fragments =
        packet.flags & LEY_PACKET_FRAGMENTS ? ley_buffer_bytes(&fragments) : (ley_bytes){0};
    ley_packet_write(&packet, &datagram);
    LEY_PUSH(&step, (uint8_t)(one_in(random, 8) ? below(random, 8) : below(random, 2)));
    ley_buffer_append(&step, datagram.items, datagram.count);
    ley_fuzz_add(input, STEP_DATAGRAM, ley_buffer_bytes(&step));
    free(fragments.items);
    free(datagram.items);
    free(step.items);
}

/* From each point in the handshake. */
static void sow(fuzz_inputs *seeds)
{
    ley_random random = {0};
    for (int rounds = 0; rounds < 8; rounds++) {
        ley_buffer *seed = ley_fuzz_begin(seeds);
        for (int i = 0; i < rounds; i++)
            ADD_STEP(seed, STEP_WAIT, 30);
        for (const char *kind = "MMWDDWMDWDW"; *kind; kind++)
            ley_fuzz_invent(seed, (uint8_t)*kind, &random);
    }
}

const fuzz_target ley_fuzz_link = {"link", run, sow, "DDDMMWW", 0};
