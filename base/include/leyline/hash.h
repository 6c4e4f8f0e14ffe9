/* A 64-bit digest (FNV-1a) for telling data apart; it is no defence against someone who means to
 * collide it. Pass each result on to the next call, and never pass padding bytes. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#define LEY_HASH_START UINT64_C(0xCBF29CE484222325)

static inline uint64_t ley_hash(uint64_t hash, const void *data, size_t size)
{
    /* The analyser takes a wider number's bytes for garbage. */
    for (size_t i = 0; i < size; i++) // NOLINTNEXTLINE(clang-analyzer-core.Undefined*)
        hash = (hash ^ ((const uint8_t *)data)[i]) * UINT64_C(0x100000001B3);
    return hash;
}
