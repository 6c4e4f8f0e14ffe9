/* Open addressing with linear probing, kept at most half full. */
#include <leyline/map.h>

#include <leyline/memory.h>
#include <leyline/random.h>

/* Chance never makes a probe this long, but a server that chooses its ids to collide can. */
enum { LONGEST_PROBE = 128 };

struct ley_map_slot {
    uint32_t id;
    void *value; /* NULL: the slot is free */
};

static size_t home_of(const ley_map *map, uint32_t id)
{
    return (size_t)(id * (0x9E3779B97F4A7C15u + map->salt) >> 32) & (map->capacity - 1);
}

/* The slot that holds `id`, or the free one where it belongs. */
static size_t probe(const ley_map *map, uint32_t id)
{
    size_t at = home_of(map, id);
    while (map->slots[at].value && map->slots[at].id != id)
        at = (at + 1) & (map->capacity - 1);
    return at;
}

static void rebuild(ley_map *map, size_t capacity)
{
    ley_map old = *map;
    map->capacity = capacity;
    map->slots = ley_alloc(map->capacity, sizeof *map->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].value)
            map->slots[probe(map, old.slots[i].id)] = old.slots[i];
    free(old.slots);
}

void *ley_map_get(const ley_map *map, uint32_t id)
{
    return map->count ? map->slots[probe(map, id)].value : NULL;
}

void ley_map_put(ley_map *map, uint32_t id, void *value)
{
    if (map->count * 2 >= map->capacity)
        rebuild(map, map->capacity ? map->capacity * 2 : 16);
    if (((probe(map, id) - home_of(map, id)) & (map->capacity - 1)) > LONGEST_PROBE) {
        map->salt = (uint64_t)ley_random_u32(&(ley_random){map->salt + id}) << 32;
        rebuild(map, map->capacity);
    }
    struct ley_map_slot *slot = &map->slots[probe(map, id)];
    map->count += !slot->value;
    *slot = (struct ley_map_slot){id, value};
}

void *ley_map_remove(ley_map *map, uint32_t id)
{
    void *value = ley_map_get(map, id);
    if (!value)
        return NULL;
    /* Pull back each later entry that a probe would no longer reach across the hole. */
    size_t mask = map->capacity - 1, hole = probe(map, id);
    for (size_t at = (hole + 1) & mask; map->slots[at].value; at = (at + 1) & mask) {
        if (((at - home_of(map, map->slots[at].id)) & mask) >= ((at - hole) & mask)) {
            map->slots[hole] = map->slots[at];
            hole = at;
        }
    }
    map->slots[hole].value = NULL;
    map->count--;
    return value;
}

void *ley_map_next(const ley_map *map, size_t *cursor)
{
    while (*cursor < map->capacity) {
        void *value = map->slots[(*cursor)++].value;
        if (value)
            return value;
    }
    return NULL;
}

void ley_map_prefetch(const ley_map *map, size_t offset)
{
    size_t cursor = 0;
    for (const char *value; (value = ley_map_next(map, &cursor));)
        __builtin_prefetch(value + offset);
}

void ley_map_free(ley_map *map)
{
    free(map->slots);
    *map = (ley_map){0};
}
