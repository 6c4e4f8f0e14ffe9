#include "keys.h"

#include <leyline/memory.h>

#include <string.h>

/* ACE's refusal to resend takes a sequence number but no key, and may itself be lost. So a key is
 * looked for up to this far from where it would otherwise be. */
enum { MAX_SLIP = 64 };

#define GOLDEN_RATIO 0x9E3779B9u

static uint32_t shifted(uint32_t word, int left_by)
{
    return left_by > 0 ? word << left_by : word >> -left_by;
}

static void mix(uint32_t words[8])
{
    static const int shifts[8] = {11, -2, 8, -16, 10, -4, 8, -9};
    for (int i = 0; i < 8; i++) {
        words[i] ^= shifted(words[(i + 1) % 8], shifts[i]);
        words[(i + 3) % 8] += words[i];
        words[(i + 1) % 8] += words[(i + 2) % 8];
    }
}

/* Textbook ISAAC stirs the seed into its memory. The game stirs in zeros, and seeds a, b and c. */
void ley_isaac_seed(ley_isaac *isaac, uint32_t seed)
{
    *isaac = (ley_isaac){.a = seed, .b = seed, .c = seed};
    uint32_t words[8];
    for (int i = 0; i < 8; i++)
        words[i] = GOLDEN_RATIO;
    for (int i = 0; i < 4; i++)
        mix(words);
    for (int at = 0; at < 2 * LEY_ISAAC_WORDS; at += 8) {
        uint32_t *block = &isaac->memory[at % LEY_ISAAC_WORDS];
        for (int i = 0; i < 8; i++)
            words[i] += block[i];
        mix(words);
        memcpy(block, words, sizeof words);
    }
}

static void refill(ley_isaac *isaac)
{
    static const int shifts[4] = {13, -6, 2, -16};
    uint32_t *memory = isaac->memory;
    isaac->b += ++isaac->c;
    for (int i = 0; i < LEY_ISAAC_WORDS; i++) {
        uint32_t old = memory[i];
        isaac->a ^= shifted(isaac->a, shifts[i % 4]);
        isaac->a += memory[(i + LEY_ISAAC_WORDS / 2) % LEY_ISAAC_WORDS];
        memory[i] = memory[(old >> 2) % LEY_ISAAC_WORDS] + isaac->a + isaac->b;
        isaac->b = isaac->results[i] = memory[(memory[i] >> 10) % LEY_ISAAC_WORDS] + old;
    }
    isaac->left = LEY_ISAAC_WORDS;
}

uint32_t ley_isaac_next(ley_isaac *isaac)
{
    if (!isaac->left)
        refill(isaac);
    return isaac->results[--isaac->left];
}

void ley_keys_seed(ley_keys *keys, uint32_t seed)
{
    ley_isaac_seed(&keys->isaac, seed);
    keys->drawn = keys->newest = keys->keyless = 0;
}

static bool holds(ley_keys *keys, int64_t position, uint32_t key)
{
    while (keys->drawn <= position)
        keys->ring[keys->drawn++ % LEY_COUNT(keys->ring)] = ley_isaac_next(&keys->isaac);
    return position >= 0 && keys->ring[(size_t)position % LEY_COUNT(keys->ring)] == key;
}

bool ley_keys_check(ley_keys *keys, uint32_t sequence, uint32_t key)
{
    if (llabs((int64_t)sequence - keys->newest) > LEY_KEY_REACH)
        return false;
    int64_t expected = (int64_t)sequence - LEY_FIRST_SEQUENCE - keys->keyless;
    for (uint32_t slip = 0; slip <= MAX_SLIP; slip++) {
        if (sequence <= keys->newest) {
            if (holds(keys, expected + slip, key))
                return true;
        } else if (holds(keys, expected - slip, key)) {
            keys->newest = sequence;
            keys->keyless += slip;
            return true;
        }
    }
    return false;
}
