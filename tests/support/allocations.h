/* Counts the heap allocations of our own code, not those inside other libraries. Linking
 * ley_test_allocations sends them all through here. */
#pragma once

#include <stdatomic.h>

extern atomic_size_t ley_allocations;
