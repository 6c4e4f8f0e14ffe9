#include "atlas.h"

#include <leyline/hash.h>

void ley_atlas_free(ley_atlas *atlas)
{
    free(atlas->tiles.items);
    ley_map_free(&atlas->by_key);
    ley_arena_free(&atlas->arena);
    *atlas = (ley_atlas){0};
}

const ley_atlas_tile *ley_atlas_find(const ley_atlas *atlas, uint32_t key)
{
    return ley_map_get(&atlas->by_key, key);
}

const ley_atlas_tile *ley_atlas_add(ley_atlas *atlas, ley_picture picture)
{
    ley_atlas_tile tile = {.picture = picture};
    if (!ley_shelves_take(&atlas->shelves, LEY_ATLAS_SIDE, picture.width, picture.height, &tile.x,
                          &tile.y))
        return NULL;
    size_t count = atlas->tiles.count;
    tile.stamp = ley_hash(count ? atlas->tiles.items[count - 1]->stamp : LEY_HASH_START,
                          &picture.key, sizeof picture.key);
    tile.picture.rgba = ley_arena_copy(&atlas->arena, picture.rgba,
                                       (size_t)picture.width * (size_t)picture.height * 4);
    ley_atlas_tile *kept = ley_arena_copy(&atlas->arena, &tile, sizeof tile);
    ley_map_put(&atlas->by_key, picture.key, kept);
    LEY_PUSH(&atlas->tiles, kept);
    return kept;
}
