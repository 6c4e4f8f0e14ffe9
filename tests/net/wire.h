/* A client and a server joined by a simulated network, on a simulated clock. */
#pragma once

#include <leyline/link.h>
#include <leyline/random.h>

#define WIRE_PASSWORD "open sesame"
#define WIRE_SERVER_CLOCK 1000.0 /* ahead of the wire's */

typedef struct {
    double due;
    ley_direction direction;
    bool second_port;
    size_t size;
    uint8_t bytes[LEY_DATAGRAM_MAX];
} wire_datagram;

/* Set what should differ from a perfect, instant network, and call ley_wire_step. */
typedef struct wire {
    float loss, duplication, corruption; /* chances for each datagram */
    float delay, jitter;                 /* seconds */
    ley_link_end refusal;                /* of every login */
    bool server_is_down;
    /* Each is shown datagrams: as they are sent (false drops one), and as they arrive. */
    bool (*on_send)(struct wire *w, ley_direction direction, ley_datagram datagram);
    void (*on_arrival)(struct wire *w, ley_direction direction, ley_datagram datagram);
    void *context;

    ley_random random;
    double now;
    ley_link *client, *server; /* the server's comes with a login */
    LEY_ARRAY(wire_datagram) flying;
} wire;

/* Passes 20 ms. Messages are left for the test to take. */
void ley_wire_step(wire *w);
void ley_wire_run(wire *w, double seconds);
/* Steps until the client is no longer connecting. */
void ley_wire_connect(wire *w);
void ley_wire_free(wire *w);
