/* A simulated bad network, to try the link on and to reproduce reports with. */
#pragma once

#include <leyline/link.h>
#include <leyline/random.h>

/* All zero is a perfect network. */
typedef struct {
    float loss, duplication, corruption; /* chances for each datagram, 0..1 */
    float delay, jitter;                 /* seconds: each waits for one, and up to the other */
    float blackout, blackout_at;         /* seconds for which everything is lost, and from when */
    uint32_t seed;
} ley_faults;

/* Reads a list such as "loss=20,jitter=300" over what `faults` holds. docs/protocol.md has the
 * names and units. */
bool ley_faults_parse(const char *list, ley_faults *faults);

/* The datagrams on their way in one direction. All zero is empty. Lanes that are to have different
 * luck from one seed start with different `luck`. */
typedef struct {
    ley_random luck;
    LEY_ARRAY(struct ley_flight) flying;
    uint8_t landed[LEY_DATAGRAM_MAX];
} ley_lane;

/* Copies the datagram. Times are seconds on the clock that `blackout_at` is on. */
void ley_lane_send(ley_lane *lane, const ley_faults *faults, ley_datagram datagram, double now);
/* The next that has arrived by `now`, which lasts until the next such call. */
bool ley_lane_next(ley_lane *lane, double now, ley_datagram *datagram);
void ley_lane_free(ley_lane *lane);
