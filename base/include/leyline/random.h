/* Repeatable random numbers (SplitMix64). The state is the seed; any value will do. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} ley_random;

static inline uint32_t ley_random_u32(ley_random *random)
{
    uint64_t z = random->state += 0x9E3779B97F4A7C15u;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return (uint32_t)((z ^ z >> 31) >> 32);
}

static inline float ley_random_between(ley_random *random, float low, float high)
{
    return low + (high - low) * (float)(ley_random_u32(random) >> 8) * 0x1p-24f;
}
