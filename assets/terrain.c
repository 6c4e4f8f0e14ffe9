#include "land.h"

enum { FIRST_WATER_TYPE = 16, LAST_WATER_TYPE = 20 };

#define ROAD_HALF_WIDTH 5.0f
#define DEEP_WATER 0.9f  /* in a wholly wet cell */
#define NEAR_WATER 0.45f /* in a partly wet one, nearest to a wet corner */
#define DAMP_GROUND 0.1f /* and nearest to a dry one */

static bool is_water(uint16_t word)
{
    return ley_land_type(word) >= FIRST_WATER_TYPE && ley_land_type(word) <= LAST_WATER_TYPE;
}

static ley_wetness wetness_of(const uint16_t *words, int count)
{
    int wet = 0;
    for (int i = 0; i < count; i++)
        wet += is_water(words[i]);
    return wet == count ? LEY_WATER_WHOLLY : wet ? LEY_WATER_PARTLY : LEY_WATER_NONE;
}

void ley_terrain_init(ley_terrain *terrain, const ley_region *region, const ley_landblock *record)
{
    *terrain = (ley_terrain){.block = ley_block_of(record->id),
                             .wetness = wetness_of(record->words, LEY_LAND_VERTICES)};
    for (int i = 0; i < LEY_LAND_VERTICES; i++) {
        terrain->heights[i] = region->land.heights[record->heights[i]];
        terrain->words[i] = record->words[i];
    }
}

bool ley_terrain_load(ley_terrain *terrain, const ley_assets *assets, uint32_t cell)
{
    ley_arena arena = {0};
    const ley_landblock *record =
        ley_assets_load(assets, LEY_DAT_CELL, ley_block_of(cell) | LEY_ID_LANDBLOCK, &arena);
    bool found = record;
    if (found)
        ley_terrain_init(terrain, ley_assets_region(assets), record);
    ley_arena_free(&arena);
    return found;
}

const ley_scene_type *ley_land_scene_type(const ley_region *region, uint16_t word)
{
    if (ley_land_type(word) >= region->terrain_type_count)
        return NULL;
    const ley_terrain_type *ground = &region->terrain_types[ley_land_type(word)];
    uint32_t slot = ley_land_scene_slot(word);
    if (slot >= ground->scene_type_count || ground->scene_types[slot] >= region->scene_type_count)
        return NULL;
    return &region->scene_types[ground->scene_types[slot]];
}

vec3s ley_terrain_vertex(const ley_terrain *terrain, int index)
{
    int x = index / LEY_LAND_SIDE, y = index % LEY_LAND_SIDE;
    return LEY_VEC3((float)x * LEY_CELL_SIZE, (float)y * LEY_CELL_SIZE, terrain->heights[index]);
}

bool ley_terrain_splits_sw_ne(uint32_t block, int cell_x, int cell_y)
{
    world_vertex v = world_vertex_at(block, cell_x, cell_y);
    return (v.y * (214614067u * v.x + 1813693831u) - 1109124029u * v.x - 1369149221u) >> 31;
}

ley_land_triangle ley_terrain_triangle(const ley_terrain *terrain, int cell_x, int cell_y, int half)
{
    enum { SW = 0, NW = 1, SE = LEY_LAND_SIDE, NE = LEY_LAND_SIDE + 1 };
    /* Each starts at the corner that retail's does, so that its plane rounds the same way. */
    static const uint8_t halves[2][2][3] = {
        [false] = {{SW, SE, NW}, {NE, NW, SE}},
        [true] = {{SW, SE, NE}, {SW, NE, NW}},
    };
    const uint8_t *steps = halves[ley_terrain_splits_sw_ne(terrain->block, cell_x, cell_y)][half];
    ley_land_triangle triangle = {0};
    for (int i = 0; i < 3; i++) {
        triangle.vertices[i] = (uint8_t)(ley_land_index(cell_x, cell_y) + steps[i]);
        triangle.corners[i] = ley_terrain_vertex(terrain, triangle.vertices[i]);
    }
    triangle.plane = ley_plane_through(triangle.corners, 3);
    return triangle;
}

/* The cell along one axis that holds a point, or the nearest. */
static int cell_along(float metres)
{
    return (int)fminf(fmaxf(metres / LEY_CELL_SIZE, 0), LEY_BLOCK_CELLS - 1);
}

uint32_t ley_land_cell_at(vec3s point)
{
    return (uint32_t)(cell_along(point.x) * LEY_BLOCK_CELLS + cell_along(point.y) + 1);
}

/* A point as its cell, and metres from that cell's south-west corner. */
typedef struct {
    int cell_x, cell_y;
    float x, y;
} spot;

static spot spot_at(float x, float y)
{
    int cell_x = cell_along(x), cell_y = cell_along(y);
    return (spot){cell_x, cell_y, x - (float)cell_x * LEY_CELL_SIZE,
                  y - (float)cell_y * LEY_CELL_SIZE};
}

ley_land_triangle ley_terrain_triangle_at(const ley_terrain *terrain, float x, float y)
{
    spot at = spot_at(x, y);
    bool northern = ley_terrain_splits_sw_ne(terrain->block, at.cell_x, at.cell_y)
                        ? at.y > at.x
                        : at.x + at.y > LEY_CELL_SIZE;
    return ley_terrain_triangle(terrain, at.cell_x, at.cell_y, northern);
}

float ley_terrain_height(const ley_terrain *terrain, float x, float y)
{
    ley_plane plane = ley_terrain_triangle_at(terrain, x, y).plane;
    return -(y * plane.normal.y + x * plane.normal.x + plane.d) / plane.normal.z;
}

cell_words ley_terrain_cell_words(const ley_terrain *terrain, int cell_x, int cell_y)
{
    const uint16_t *west = &terrain->words[ley_land_index(cell_x, cell_y)];
    const uint16_t *east = west + LEY_LAND_SIDE;
    return (cell_words){{west[0], east[0], east[1], west[1]}};
}

ley_wetness ley_terrain_cell_wetness(const ley_terrain *terrain, int cell_x, int cell_y)
{
    cell_words words = ley_terrain_cell_words(terrain, cell_x, cell_y);
    return wetness_of(words.at, LEY_COUNT(words.at));
}

float ley_terrain_water_depth(const ley_terrain *terrain, float x, float y)
{
    spot at = spot_at(x, y);
    ley_wetness wetness = ley_terrain_cell_wetness(terrain, at.cell_x, at.cell_y);
    if (wetness != LEY_WATER_PARTLY)
        return wetness == LEY_WATER_WHOLLY ? DEEP_WATER : 0;
    int nearest = ley_land_index(at.cell_x + (at.x >= LEY_CELL_SIZE / 2),
                                 at.cell_y + (at.y >= LEY_CELL_SIZE / 2));
    return is_water(terrain->words[nearest]) ? NEAR_WATER : DAMP_GROUND;
}

uint32_t ley_land_road_corners(cell_words words)
{
    uint32_t corners = 0;
    for (uint32_t i = 0; i < LEY_COUNT(words.at); i++)
        if (ley_land_road(words.at[i]))
            corners |= 1u << i;
    return corners;
}

bool ley_terrain_on_road(const ley_terrain *terrain, float x, float y)
{
    enum { SW = LEY_CORNER_SW, SE = LEY_CORNER_SE, NE = LEY_CORNER_NE, NW = LEY_CORNER_NW };
    spot at = spot_at(x, y);
    /* How far the point is from each edge. */
    float west = at.x, east = LEY_CELL_SIZE - at.x, south = at.y, north = LEY_CELL_SIZE - at.y;
    const float from_road[] = {
        [0] = INFINITY,
        [SW] = south + west,
        [SE] = south + east,
        [NE] = north + east,
        [NW] = north + west,
        [SW | SE] = south,
        [SE | NE] = east,
        [NE | NW] = north,
        [NW | SW] = west,
        [SW | NE] = fabsf(west - south),
        [SE | NW] = fabsf(west - north),
        [NW | SW | SE] = fminf(west, south),
        [SW | SE | NE] = fminf(south, east),
        [SE | NE | NW] = fminf(east, north),
        [NE | NW | SW] = fminf(north, west),
        [SW | SE | NE | NW] = 0,
    };
    uint32_t corners = ley_land_road_corners(ley_terrain_cell_words(terrain, at.cell_x, at.cell_y));
    return from_road[corners] < ROAD_HALF_WIDTH;
}
