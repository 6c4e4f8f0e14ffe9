#include "wire.h"

#include <string.h>

#define STEP 0.02

static bool chance(wire *w, float odds)
{
    return ley_random_between(&w->random, 0, 1) < odds;
}

static void launch(wire *w, ley_direction direction, ley_datagram datagram)
{
    wire_datagram flight = {w->now + w->delay + ley_random_between(&w->random, 0, w->jitter),
                            direction, datagram.second_port, .size = datagram.bytes.size};
    memcpy(flight.bytes, datagram.bytes.data, flight.size);
    if (chance(w, w->corruption)) {
        size_t bit = ley_random_u32(&w->random) % (flight.size * 8);
        flight.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    LEY_PUSH(&w->flying, flight);
}

static void send_all(wire *w, ley_link *link, ley_direction direction)
{
    for (ley_datagram datagram; link && ley_link_next_datagram(link, w->now, &datagram);) {
        if ((w->on_send && !w->on_send(w, direction, datagram)) || chance(w, w->loss))
            continue;
        launch(w, direction, datagram);
        if (chance(w, w->duplication))
            launch(w, direction, datagram);
    }
}

static void serve(wire *w, ley_datagram datagram)
{
    ley_credentials credentials;
    if (w->server && ley_link_status_of(w->server).state != LEY_LINK_ENDED) {
        ley_link_receive(w->server, datagram, w->now);
    } else if (ley_link_read_login(datagram.bytes, &credentials)) {
        ley_link_destroy(w->server);
        ley_link_offer offer = {7, ley_random_u32(&w->random), WIRE_SERVER_CLOCK};
        w->server = ley_link_accept(offer, w->now);
        if (w->refusal)
            ley_link_refuse(w->server, w->refusal, LEY_TEXT(" for\nfun"));
    }
}

static void land(wire *w, const wire_datagram *flight)
{
    ley_datagram datagram = {{flight->bytes, flight->size}, .second_port = flight->second_port};
    if (w->on_arrival)
        w->on_arrival(w, flight->direction, datagram);
    if (flight->direction == LEY_TO_CLIENT)
        ley_link_receive(w->client, datagram, w->now);
    else if (!w->server_is_down)
        serve(w, datagram);
}

void ley_wire_step(wire *w)
{
    if (!w->client)
        w->client =
            ley_link_connect((ley_credentials){LEY_TEXT("ann"), LEY_TEXT(WIRE_PASSWORD)}, 0);
    send_all(w, w->client, LEY_TO_SERVER);
    send_all(w, w->server, LEY_TO_CLIENT);
    w->now += STEP;
    size_t kept = 0;
    LEY_EACH (flight, &w->flying) {
        if (flight->due <= w->now)
            land(w, flight);
        else
            w->flying.items[kept++] = *flight;
    }
    w->flying.count = kept;
}

void ley_wire_run(wire *w, double seconds)
{
    for (double end = w->now + seconds; w->now < end;)
        ley_wire_step(w);
}

void ley_wire_connect(wire *w)
{
    do
        ley_wire_step(w);
    while (ley_link_status_of(w->client).state == LEY_LINK_CONNECTING);
}

void ley_wire_free(wire *w)
{
    ley_link_destroy(w->client);
    ley_link_destroy(w->server);
    free(w->flying.items);
}
