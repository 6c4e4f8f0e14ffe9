/* A crowd's memory is scattered, and has left the processor's caches by the next frame. Sending for
 * many pieces in one short loop is several times faster than waiting for each in turn. */
#pragma once

#include <stddef.h>

/* Starts bringing in the bytes from `from` up to `to`, for use a moment later. */
static inline void ley_prefetch(const void *from, const void *to)
{
    enum { CACHE_LINE = 64 };
    for (const char *at = from; at < (const char *)to; at += CACHE_LINE)
        __builtin_prefetch(at);
    __builtin_prefetch((const char *)to - 1);
    __asm__ volatile(""); /* or gcc would drop the calls of a function that only prefetches */
}

enum { LEY_BATCH = 16 }; /* few enough that a batch is still in the caches when it is used */

/* For use in a loop of `i` up to `count`. Where a batch begins, it loops `j` over that batch. */
#define LEY_EACH_AHEAD(j, i, count)                                                                \
    for (size_t j = (i); (i) % LEY_BATCH == 0 && (j) < (i) + LEY_BATCH && (j) < (count); (j)++)
