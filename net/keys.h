/* The keys that mask checksums: one stream each way, from Bob Jenkins's ISAAC generator with the
 * game's own seeding. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { LEY_ISAAC_WORDS = 256 };

typedef struct {
    uint32_t memory[LEY_ISAAC_WORDS], results[LEY_ISAAC_WORDS];
    uint32_t a, b, c;
    uint32_t left; /* results not yet drawn; they go from last to first */
} ley_isaac;

void ley_isaac_seed(ley_isaac *isaac, uint32_t seed);
uint32_t ley_isaac_next(ley_isaac *isaac);

enum {
    LEY_FIRST_SEQUENCE = 2, /* the packet that takes the first key */
    LEY_KEY_REACH = 8000,   /* how far a packet may lie from the newest, and still be checked */
};

/* A receiver's view of the sender's stream, in which packets may be checked in any order. */
typedef struct {
    ley_isaac isaac;
    uint32_t drawn;
    uint32_t ring[16384]; /* the latest keys drawn: over twice the reach */
    uint32_t newest;      /* the highest sequence number that has passed */
    uint32_t keyless;     /* how many numbers below that took no key */
} ley_keys;

void ley_keys_seed(ley_keys *keys, uint32_t seed);
/* Whether `key` is the one for this sequence number. */
bool ley_keys_check(ley_keys *keys, uint32_t sequence, uint32_t key);
