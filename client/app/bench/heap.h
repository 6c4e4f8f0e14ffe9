/* Counts our use of the heap, on every thread. The linker sends each malloc, calloc, realloc and
 * free in our own code through here; those of the graphics driver and other shared libraries do not
 * come this way. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t allocations;
    int64_t bytes, peak; /* in use */
} ley_heap_use;

/* Starts counting from zero, or stops. */
void ley_heap_watch(bool on);
ley_heap_use ley_heap_used(void);
/* While on, the calling thread is not counted. It must free what it allocates the same way. */
void ley_heap_excuse(bool on);
