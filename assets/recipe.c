/* How a cell of land is painted: retail's texture merge. */
#include "land.h"

enum { CORNERS = 4, ALL_CORNERS = 15 };

typedef struct {
    const ley_texture_merge *merge;
    uint32_t dice; /* chooses among the masks, and depends only on what is at the corners */
    ley_land_recipe recipe;
} painter;

static uint32_t dice_for(cell_words words)
{
    uint32_t roads = 0, types = 0;
    for (int i = 0; i < CORNERS; i++) {
        roads = roads << 2 | ley_land_road(words.at[i]);
        types = types << 5 | ley_land_type(words.at[i]);
    }
    uint32_t code = 1u << 28 | roads << 20 | types;
    return 1379576222u * code - 1372186442u;
}

static void add_layer(painter *p, uint32_t type, uint32_t mask, uint32_t turns)
{
    ley_land_layer layer = {.tiling = 1, .mask = mask, .turns = turns};
    for (uint32_t i = 0; i < p->merge->texture_count; i++) {
        if (p->merge->textures[i].type == type) {
            layer.texture = p->merge->textures[i].texture;
            layer.tiling = p->merge->textures[i].tiling;
            break;
        }
    }
    p->recipe.layers[p->recipe.layer_count++] = layer;
}

/* A quarter turn counter-clockwise. */
static uint32_t turned(uint32_t corners)
{
    return (corners << 1 | corners >> (CORNERS - 1)) & ALL_CORNERS;
}

/* Lays `type` over `corners` through the first mask, from the one that the dice pick, that can be
 * turned to fit. */
static void overlay(painter *p, uint32_t type, uint32_t corners, const ley_land_mask *masks,
                    uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        ley_land_mask mask = masks[(hash_pick(p->dice, count) + i) % count];
        for (uint32_t turns = 0; turns < CORNERS; turns++, mask.corners = turned(mask.corners)) {
            if (mask.corners == corners) {
                add_layer(p, type, mask.texture, turns);
                return;
            }
        }
    }
}

/* The first type that occurs twice, or else the south-west corner's. */
static uint32_t base_type(const uint32_t types[CORNERS])
{
    for (int i = 0; i < CORNERS; i++)
        for (int j = i + 1; j < CORNERS; j++)
            if (types[i] == types[j])
                return types[i];
    return types[0];
}

static void paint_ground(painter *p, cell_words words)
{
    uint32_t types[CORNERS];
    for (int i = 0; i < CORNERS; i++)
        types[i] = ley_land_type(words.at[i]);
    uint32_t base = base_type(types);
    add_layer(p, base, 0, 0);
    for (int i = 0; i < CORNERS; i++) {
        if (types[i] == base)
            continue;
        if (i + 1 < CORNERS && types[i + 1] == types[i]) {
            overlay(p, types[i], 3u << i, p->merge->side_masks, p->merge->side_mask_count);
            i++;
        } else {
            overlay(p, types[i], 1u << i, p->merge->corner_masks, p->merge->corner_mask_count);
        }
    }
}

static void paint_roads(painter *p, uint32_t corners)
{
    /* Three corners make a bend, which is two straight pieces. */
    static const uint8_t bends[ALL_CORNERS][2] = {
        [7] = {3, 6}, [11] = {9, 3}, [13] = {9, 12}, [14] = {6, 12}};
    const uint8_t *pieces =
        bends[corners][0] ? bends[corners] : (const uint8_t[]){(uint8_t)corners, 0};
    for (int i = 0; i < 2 && pieces[i]; i++)
        overlay(p, LEY_TERRAIN_ROAD, pieces[i], p->merge->road_masks, p->merge->road_mask_count);
}

ley_land_recipe ley_terrain_recipe(const ley_terrain *terrain, const ley_region *region, int cell_x,
                                   int cell_y)
{
    cell_words words = ley_terrain_cell_words(terrain, cell_x, cell_y);
    painter p = {.merge = &region->merge, .dice = dice_for(words)};
    uint32_t roads = ley_land_road_corners(words);
    if (roads == ALL_CORNERS) {
        add_layer(&p, LEY_TERRAIN_ROAD, 0, 0);
    } else {
        paint_ground(&p, words);
        paint_roads(&p, roads);
    }
    return p.recipe;
}
