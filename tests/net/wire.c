#include "wire.h"

#define STEP 0.02

static void send_all(wire *w, ley_link *link, ley_direction direction)
{
    for (ley_datagram datagram; link && ley_link_next_datagram(link, w->now, &datagram);)
        if (!w->on_send || w->on_send(w, direction, datagram))
            ley_lane_send(&w->lanes[direction], &w->faults, datagram, w->now);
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

static void land(wire *w, ley_direction direction, ley_datagram datagram)
{
    if (w->on_arrival)
        w->on_arrival(w, direction, datagram);
    if (direction == LEY_TO_CLIENT)
        ley_link_receive(w->client, datagram, w->now);
    else if (!w->server_is_down)
        serve(w, datagram);
}

void ley_wire_step(wire *w)
{
    if (!w->client) {
        w->client =
            ley_link_connect((ley_credentials){LEY_TEXT("ann"), LEY_TEXT(WIRE_PASSWORD)}, 0);
        w->lanes[LEY_TO_SERVER].luck.state = 1;
    }
    send_all(w, w->client, LEY_TO_SERVER);
    send_all(w, w->server, LEY_TO_CLIENT);
    w->now += STEP;
    for (ley_datagram datagram; ley_lane_next(&w->lanes[LEY_TO_SERVER], w->now, &datagram);)
        land(w, LEY_TO_SERVER, datagram);
    for (ley_datagram datagram; ley_lane_next(&w->lanes[LEY_TO_CLIENT], w->now, &datagram);)
        land(w, LEY_TO_CLIENT, datagram);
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
    ley_lane_free(&w->lanes[LEY_TO_CLIENT]);
    ley_lane_free(&w->lanes[LEY_TO_SERVER]);
}
