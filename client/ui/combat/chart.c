#include "chart.h"

#include <leyline/hash.h>
#include <leyline/terrain.h>

/* A frame's effort, in pixels painted; and what looking for a landblock counts as. */
enum { FRAME_EFFORT = 16384, BLOCK_EFFORT = 64 };
enum { SPARE_TILES = 64 };
enum { BUILDINGS_TO_ZOOM = 3 };

#define RELIEF 0.35f /* the most that a slope is lightened or darkened */
#define ROAD 0xC9B283FFu
#define ROOF 0x5A2E22FFu
#define BUILDING_SIZE 12.0f /* metres */

typedef struct {
    int blocks_done;
    bool has_land;
    uint32_t key;
    uint8_t rgba[LEY_CHART_TILE][LEY_CHART_TILE][4]; /* rows top first */
} tile;

/* The part of a tile that is one landblock's. */
typedef struct {
    tile *tile;
    int left, bottom, side; /* pixels */
} patch;

void ley_chart_free(ley_chart *chart)
{
    size_t cursor = 0;
    for (tile *t; (t = ley_map_next(&chart->tiles, &cursor));)
        free(t);
    ley_map_free(&chart->tiles);
    *chart = (ley_chart){0};
}

void ley_chart_begin_frame(ley_chart *chart, size_t showing)
{
    if (chart->tiles.count > showing + SPARE_TILES)
        ley_chart_free(chart);
    chart->effort_left = FRAME_EFFORT;
}

/* `x` and `y` count east and north within the patch. */
static void plot(patch p, int x, int y, ley_colour colour)
{
    uint8_t *pixel = p.tile->rgba[LEY_CHART_TILE - 1 - p.bottom - y][p.left + x];
    for (int channel = 0; channel < 4; channel++)
        pixel[channel] = (uint8_t)(colour >> (24 - 8 * channel));
}

static ley_colour colour_at(const ley_terrain *terrain, const ley_region *region, int x, int y)
{
    uint32_t type = ley_land_type(terrain->words[ley_land_index(x, y)]);
    return (type < region->terrain_type_count ? region->terrain_types[type].color << 8 : 0) | 0xFF;
}

/* At a point measured in cells. It is lit from the north-west, as maps are. */
static ley_colour land_colour(const ley_terrain *terrain, const ley_region *region, float east,
                              float north)
{
    if (ley_terrain_on_road(terrain, east * LEY_CELL_SIZE, north * LEY_CELL_SIZE))
        return ROAD;
    int x = (int)east, y = (int)north;
    float across = east - (float)x, up = north - (float)y;
    ley_colour edges[2];
    float eastward[2], northward[2]; /* metres that each of the cell's edges rises */
    for (int i = 0; i < 2; i++) {
        const float *heights = terrain->heights;
        edges[i] = ley_colour_mix(colour_at(terrain, region, x, y + i),
                                  colour_at(terrain, region, x + 1, y + i), across);
        eastward[i] = heights[ley_land_index(x + 1, y + i)] - heights[ley_land_index(x, y + i)];
        northward[i] = heights[ley_land_index(x + i, y + 1)] - heights[ley_land_index(x + i, y)];
    }
    float facing =
        glm_lerp(eastward[0], eastward[1], up) - glm_lerp(northward[0], northward[1], across);
    float light = glm_clamp(facing / LEY_CELL_SIZE * RELIEF, -RELIEF, RELIEF);
    return ley_colour_mix(ley_colour_mix(edges[0], edges[1], up), light > 0 ? 0xFFFFFFFF : 0xFF,
                          fabsf(light));
}

static void paint_land(patch p, const ley_terrain *terrain, const ley_region *region)
{
    float cells = LEY_BLOCK_CELLS / (float)p.side; /* to a pixel */
    for (int x = 0; x < p.side; x++)
        for (int y = 0; y < p.side; y++)
            plot(
                p, x, y,
                land_colour(terrain, region, ((float)x + 0.5f) * cells, ((float)y + 0.5f) * cells));
}

static void paint_buildings(patch p, ley_assets *assets, uint32_t block)
{
    ley_arena arena = {0};
    const ley_landblock_info *info =
        ley_assets_load(assets, LEY_DAT_CELL, block | LEY_ID_LANDBLOCK_INFO, &arena);
    float scale = (float)p.side / LEY_BLOCK_SIZE, half = BUILDING_SIZE / 2;
    int size = (int)ceilf(BUILDING_SIZE * scale);
    for (uint32_t i = 0; info && i < info->building_count; i++) {
        vec3s at = info->buildings[i].frame.origin;
        int left = (int)glm_clamp((at.x - half) * scale, 0, (float)(p.side - size));
        int bottom = (int)glm_clamp((at.y - half) * scale, 0, (float)(p.side - size));
        for (int pixel = 0; pixel < size * size; pixel++)
            plot(p, left + pixel % size, bottom + pixel / size, ROOF);
    }
    ley_arena_free(&arena);
}

/* Returns the effort that it took. */
static int paint_next_block(tile *t, ley_assets *assets, int zoom, int east, int north)
{
    int across = 1 << zoom, x = t->blocks_done % across, y = t->blocks_done / across;
    int side = LEY_CHART_TILE >> zoom;
    uint32_t block;
    ley_terrain terrain;
    t->blocks_done++;
    if (!ley_block_beside(0, east * across + x, north * across + y, &block) ||
        !ley_terrain_load(&terrain, assets, block))
        return BLOCK_EFFORT / 4;
    patch p = {t, x * side, y * side, side};
    paint_land(p, &terrain, ley_assets_region(assets));
    if (zoom <= BUILDINGS_TO_ZOOM)
        paint_buildings(p, assets, block);
    t->has_land = true;
    return BLOCK_EFFORT + side * side;
}

bool ley_chart_tile(ley_chart *chart, ley_assets *assets, int zoom, int east, int north,
                    ley_picture *picture)
{
    int blocks = 1 << 2 * zoom, last = (LEY_WORLD_BLOCKS - 1) >> zoom;
    if (east < 0 || north < 0 || east > last || north > last)
        return false;
    uint32_t id = (uint32_t)(zoom << 16 | east << 8 | north);
    tile *t = ley_map_get(&chart->tiles, id);
    if (!t && chart->effort_left > 0)
        ley_map_put(&chart->tiles, id, t = LEY_NEW(tile));
    while (t && t->blocks_done < blocks && chart->effort_left > 0)
        chart->effort_left -= paint_next_block(t, assets, zoom, east, north);
    if (!t || t->blocks_done < blocks || !t->has_land)
        return false;
    if (!t->key)
        t->key = (uint32_t)ley_hash(LEY_HASH_START, t->rgba, sizeof t->rgba);
    *picture = (ley_picture){t->key, LEY_CHART_TILE, LEY_CHART_TILE, &t->rgba[0][0][0]};
    return true;
}
