/* Memory by lifetime. Running out of it ends the program, so nothing here returns NULL: bound a
 * size that came from outside before asking for it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define LEY_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* The condition on which an inline function takes a short way to what its long way also does. The
 * analyser is shown only the long ways: following both would take it twenty times as long. */
#ifdef __clang_analyzer__
#define LEY_SHORT_WAY(condition) (false && (condition))
#else
#define LEY_SHORT_WAY(condition) __builtin_expect(condition, true)
#endif

/* A view of bytes that someone else owns. */
typedef struct {
    const uint8_t *data;
    size_t size;
} ley_bytes;

/* Zeroed memory, released with free(). */
void *ley_alloc(size_t count, size_t size) __attribute__((returns_nonnull));
#define LEY_NEW(type) ((type *)ley_alloc(1, sizeof(type)))

/* Many allocations that end together. All zero is an empty arena. */
typedef struct {
    struct ley_arena_block *block;
    uint8_t *next;
    size_t room; /* at `next`: all zero, and a multiple of the alignment */
} ley_arena;

#define LEY_ARENA_ALIGNMENT ((size_t)16)

/* The long way of the next, through a new block. */
void *ley_arena_extend(ley_arena *arena, size_t count, size_t size)
    __attribute__((returns_nonnull));

/* Zeroed memory, aligned for any type. */
static inline void *ley_arena_alloc(ley_arena *arena, size_t count, size_t size)
{
    size_t total = 0;
    if (!LEY_SHORT_WAY(!__builtin_mul_overflow(count, size, &total) && total < arena->room))
        return ley_arena_extend(arena, count, size);
    void *memory = arena->next;
    total += -total % LEY_ARENA_ALIGNMENT;
    arena->next += total;
    arena->room -= total;
    return memory;
}

#define LEY_ARENA_NEW(arena, type, count) ((type *)ley_arena_alloc(arena, count, sizeof(type)))
void *ley_arena_copy(ley_arena *arena, const void *data, size_t size);
/* Ends every allocation but keeps memory, so an arena reused for like work stops allocating. */
void ley_arena_reset(ley_arena *arena);
void ley_arena_free(ley_arena *arena);

/* A growing array. All zero is empty; setting `count` to 0 keeps the memory; free(items) ends it.
 * The macros evaluate `array` more than once. */
#define LEY_ARRAY(type)                                                                            \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

void *ley_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
    __attribute__((returns_nonnull));

/* The same, with no call if there is room already. */
static inline void *ley_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (LEY_SHORT_WAY(items && needed <= *capacity))
        return items;
    return ley_grow(items, capacity, needed, item_size);
}

#define LEY_RESERVE(array, needed)                                                                 \
    ((array)->items = ley_reserve((array)->items, &(array)->capacity, needed,                      \
                                  sizeof(__typeof__(*(array)->items))))
#define LEY_PUSH(array, ...)                                                                       \
    (LEY_RESERVE(array, (array)->count + 1), (array)->items[(array)->count] = (__VA_ARGS__),       \
     (void)(array)->count++)
/* Loops `item` over pointers to the items, which must not be added to meanwhile. */
#define LEY_EACH(item, array)                                                                      \
    for (__typeof__ (&*(array)->items)(item) = (array)->items;                                     \
         (item) && (item) < (array)->items + (array)->count; (item)++)

typedef LEY_ARRAY(uint8_t) ley_buffer;

void ley_buffer_append(ley_buffer *buffer, const void *data, size_t size);

static inline ley_bytes ley_buffer_bytes(const ley_buffer *buffer)
{
    return (ley_bytes){buffer->items, buffer->count};
}
