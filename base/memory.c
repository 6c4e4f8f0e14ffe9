#include <leyline/memory.h>

#include <stdio.h>
#include <string.h>

enum { FIRST_BLOCK_SIZE = 192 };

struct ley_arena_block {
    struct ley_arena_block *older;
    size_t size;
    _Alignas(LEY_ARENA_ALIGNMENT) uint8_t bytes[];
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

void *ley_arena_extend(ley_arena *arena, size_t count, size_t size)
{
    size_t needed = total_size(count, size);
    needed += -needed % LEY_ARENA_ALIGNMENT;
    size_t room = arena->block ? 2 * arena->block->size : FIRST_BLOCK_SIZE;
    struct ley_arena_block *block = ley_alloc(1, sizeof *block + needed + room);
    block->older = arena->block;
    block->size = needed + room;
    *arena = (ley_arena){block, block->bytes + needed, room};
    return block->bytes;
}

void *ley_arena_copy(ley_arena *arena, const void *data, size_t size)
{
    void *copy = ley_arena_alloc(arena, 1, size);
    return size ? memcpy(copy, data, size) : copy;
}

/* Keeps the newest block, which is the largest. Clearing it here, at one go, is what lets an
 * allocation be a mere addition. */
void ley_arena_reset(ley_arena *arena)
{
    struct ley_arena_block *block = arena->block;
    if (!block || arena->next == block->bytes)
        return;
    if (block->older)
        ley_arena_free(&(ley_arena){.block = block->older});
    block->older = NULL;
    size_t used = block->size - arena->room;
    *arena = (ley_arena){block, block->bytes, block->size};
    memset(block->bytes, 0, used);
}

void ley_arena_free(ley_arena *arena)
{
    while (arena->block) {
        struct ley_arena_block *older = arena->block->older;
        free(arena->block);
        arena->block = older;
    }
    *arena = (ley_arena){0};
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
