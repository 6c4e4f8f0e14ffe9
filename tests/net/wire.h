/* A client and a server joined by a simulated network, on a simulated clock. */
#pragma once

#include <leyline/faults.h>

#define WIRE_PASSWORD "open sesame"
#define WIRE_SERVER_CLOCK 1000.0 /* ahead of the wire's */

/* Set what should differ from a perfect, instant network, and call ley_wire_step. */
typedef struct wire {
    ley_faults faults;
    ley_link_end refusal; /* of every login */
    bool server_is_down;
    /* Each is shown datagrams: as they are sent (false drops one), and as they arrive. */
    bool (*on_send)(struct wire *w, ley_direction direction, ley_datagram datagram);
    void (*on_arrival)(struct wire *w, ley_direction direction, ley_datagram datagram);
    void *context;

    ley_random random;
    double now;
    ley_link *client, *server; /* the server's comes with a login */
    ley_lane lanes[2];         /* by direction */
} wire;

/* Passes 20 ms. Messages are left for the test to take. */
void ley_wire_step(wire *w);
void ley_wire_run(wire *w, double seconds);
/* Steps until the client is no longer connecting. */
void ley_wire_connect(wire *w);
void ley_wire_free(wire *w);
