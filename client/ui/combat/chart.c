#include "chart.h"

#include <leyline/hash.h>
#include <leyline/terrain.h>

/* A frame's effort, in pixels painted; and what looking for a landblock counts as. */
enum { FRAME_EFFORT = 16384, BLOCK_EFFORT = 64 };
enum { SPARE_TILES = 256 };
enum { BUILDINGS_TO_ZOOM = 2 };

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

/* Lit from the north-west, as maps are. */
static ley_colour vertex_colour(const ley_terrain *terrain, const ley_region *region, int x, int y)
{
    uint32_t type = ley_land_type(terrain->words[ley_land_index(x, y)]);
    ley_colour ground =
        (type < region->terrain_type_count ? region->terrain_types[type].color << 8 : 0) | 0xFF;
    int cell_x = x - (x == LEY_BLOCK_CELLS), cell_y = y - (y == LEY_BLOCK_CELLS);
    float rise = terrain->heights[ley_land_index(cell_x + 1, cell_y)] -
                 terrain->heights[ley_land_index(cell_x, cell_y + 1)];
    float light = glm_clamp(rise / LEY_CELL_SIZE, -0.5f, 0.5f);
    return light > 0 ? ley_colour_mix(ground, 0xFFFFFFFF, light / 2)
                     : ley_colour_mix(ground, 0xFF, -light);
}

static void paint_land(patch p, const ley_terrain *terrain, const ley_region *region)
{
    ley_colour colours[LEY_LAND_SIDE][LEY_LAND_SIDE];
    for (int x = 0; x < LEY_LAND_SIDE; x++)
        for (int y = 0; y < LEY_LAND_SIDE; y++)
            colours[x][y] = vertex_colour(terrain, region, x, y);
    for (int x = 0; x < p.side; x++)
        for (int y = 0; y < p.side; y++) {
            float east = ((float)x + 0.5f) / (float)p.side * LEY_BLOCK_CELLS;
            float north = ((float)y + 0.5f) / (float)p.side * LEY_BLOCK_CELLS;
            int cx = (int)east, cy = (int)north;
            float across = east - (float)cx;
            ley_colour ground = ley_colour_mix(
                ley_colour_mix(colours[cx][cy], colours[cx + 1][cy], across),
                ley_colour_mix(colours[cx][cy + 1], colours[cx + 1][cy + 1], across),
                north - (float)cy);
            bool road = ley_terrain_on_road(terrain, east * LEY_CELL_SIZE, north * LEY_CELL_SIZE);
            plot(p, x, y, road ? ROAD : ground);
        }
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
