#include <leyline/memory.h>

#include <stdio.h>
#include <string.h>

enum { ALIGNMENT = 16, FIRST_BLOCK_SIZE = 1024 };

struct ley_arena_block {
    struct ley_arena_block *older;
    size_t size;
    _Alignas(ALIGNMENT) uint8_t bytes[];
};

static _Noreturn void out_of_memory(void)
{
    fputs("leyline: out of memory\n", stderr);
    abort();
}

/* Leaves headroom, so that callers may round or double the result. */
static size_t total_size(size_t count, size_t size)
{
    if (size && count > SIZE_MAX / 4 / size)
        out_of_memory();
    return count * size;
}

void *ley_alloc(size_t count, size_t size)
{
    size_t total = total_size(count, size);
    void *memory = calloc(1, total ? total : 1);
    if (!memory)
        out_of_memory();
    return memory;
}

void *ley_arena_alloc(ley_arena *arena, size_t count, size_t size)
{
    size_t needed = (total_size(count, size) + ALIGNMENT - 1) & ~(size_t)(ALIGNMENT - 1);
    if (!arena->block || needed > arena->block->size - arena->used) {
        size_t room = needed + (arena->block ? 2 * arena->block->size : FIRST_BLOCK_SIZE);
        struct ley_arena_block *block = ley_alloc(1, sizeof *block + room);
        block->older = arena->block;
        block->size = room;
        *arena = (ley_arena){.block = block};
    }
    void *memory = arena->block->bytes + arena->used;
    arena->used += needed;
    return memset(memory, 0, needed);
}

void *ley_arena_copy(ley_arena *arena, const void *data, size_t size)
{
    void *copy = ley_arena_alloc(arena, 1, size);
    return size ? memcpy(copy, data, size) : copy;
}

void ley_arena_reset(ley_arena *arena)
{
    if (arena->block) { /* the newest block is the largest */
        ley_arena_free(&(ley_arena){.block = arena->block->older});
        arena->block->older = NULL;
    }
    arena->used = 0;
}

void ley_arena_free(ley_arena *arena)
{
    while (arena->block) {
        struct ley_arena_block *older = arena->block->older;
        free(arena->block);
        arena->block = older;
    }
    arena->used = 0;
}

void *ley_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + *capacity + 8;
    void *grown = realloc(items, total_size(*capacity, item_size));
    if (!grown)
        out_of_memory();
    return grown;
}

void ley_buffer_append(ley_buffer *buffer, const void *data, size_t size)
{
    LEY_RESERVE(buffer, buffer->count + size);
    if (size)
        memcpy(buffer->items + buffer->count, data, size);
    buffer->count += size;
}
