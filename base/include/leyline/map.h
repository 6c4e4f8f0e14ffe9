/* A map from 32-bit ids to pointers. All zero is an empty map. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    struct ley_map_slot *slots;
    size_t count, capacity;
    uint64_t salt;
} ley_map;

/* NULL if the id is absent. */
void *ley_map_get(const ley_map *map, uint32_t id);
/* Adds or replaces. `value` must not be NULL. */
void ley_map_put(ley_map *map, uint32_t id, void *value);
/* Returns what the id held, or NULL. */
void *ley_map_remove(ley_map *map, uint32_t id);
/* The next value, or NULL at the end. Start `cursor` at 0 and leave the map unchanged meanwhile.
 * The order depends only on the calls made so far. */
void *ley_map_next(const ley_map *map, size_t *cursor);
/* Sends for the map, and for what every value has at `offset`, before they are all visited. */
void ley_map_prefetch(const ley_map *map, size_t offset);
/* Frees the map's own memory, not the values. */
void ley_map_free(ley_map *map);
