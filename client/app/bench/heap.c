#include "bench/heap.h"

#include <leyline/os.h>

#include <SDL_thread.h>
#include <stdatomic.h>

static atomic_bool is_watching;
static _Atomic SDL_threadID excused; /* thread-local storage would itself allocate on Windows */
static _Atomic int64_t allocations, bytes, peak;

void ley_heap_watch(bool on)
{
    allocations = 0;
    bytes = 0;
    peak = 0;
    is_watching = on;
}

ley_heap_use ley_heap_used(void)
{
    return (ley_heap_use){allocations, bytes, peak};
}

void ley_heap_excuse(bool on)
{
    excused = on ? SDL_ThreadID() : 0;
}

static bool counts(const void *memory)
{
    return is_watching && memory && SDL_ThreadID() != excused;
}

static void *taken(void *memory)
{
    if (!counts(memory))
        return memory;
    allocations++;
    int64_t size = (int64_t)ley_allocation_size(memory);
    int64_t now = atomic_fetch_add(&bytes, size) + size;
    for (int64_t most = peak; now > most && !atomic_compare_exchange_weak(&peak, &most, now);)
        continue;
    return memory;
}

static void *given_back(void *memory)
{
    if (counts(memory))
        bytes -= (int64_t)ley_allocation_size(memory);
    return memory;
}

/* The linker's --wrap dictates these names. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*)
__typeof__(malloc) __real_malloc, __wrap_malloc;
__typeof__(calloc) __real_calloc, __wrap_calloc;
__typeof__(realloc) __real_realloc, __wrap_realloc;
__typeof__(free) __real_free, __wrap_free;

void *__wrap_malloc(size_t size)
{
    return taken(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return taken(__real_calloc(count, size));
}

void *__wrap_realloc(void *memory, size_t size)
{
    return taken(__real_realloc(given_back(memory), size));
}

void __wrap_free(void *memory)
{
    __real_free(given_back(memory));
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl*)
