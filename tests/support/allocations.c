#include "allocations.h"

#include "support.h"

atomic_size_t ley_allocations;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
LEY_WRAP(void *, malloc, size_t size)
{
    ley_allocations++;
    return __real_malloc(size);
}

LEY_WRAP(void *, calloc, size_t count, size_t size)
{
    ley_allocations++;
    return __real_calloc(count, size);
}

LEY_WRAP(void *, realloc, void *old, size_t size)
{
    ley_allocations++;
    return __real_realloc(old, size);
}
// NOLINTEND(bugprone-reserved-identifier)
