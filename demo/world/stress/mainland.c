/* Land around the island's sea, out to the world's edge. As in retail, the westernmost landblocks
 * are sea at height 0, with a dungeon in each. */
#include "houses.h"
#include "stress/stress.h"

#include <leyline/terrain.h>

enum {
    DUNGEON_COLUMNS = 7,
    LARGEST_CELLS = 4213,
    TILESETS = 50,
    VERTICES = LEY_WORLD_BLOCKS * LEY_BLOCK_CELLS + 1,
    MIDDLE = LEY_BLOCK_CELLS / 2,
    /* Of every thousand landblocks: */
    TOWNS = 26,
    TOWNS_AND_RUINS = 57,
    STATICS = 10, /* in each of those, besides chimneys */
};

static bool is_islands(int block_x, int block_y, int margin)
{
    return abs(block_x - HOME_BLOCK_X) <= SEA_BLOCKS + margin &&
           abs(block_y - HOME_BLOCK_Y) <= SEA_BLOCKS + margin;
}

/* Here and below, `x` and `y` count vertices from the world's south-west corner. */
static float noise(const bulk *b, int x, int y, int bumps)
{
    return ley_kit_noise((spot){(float)x / VERTICES, (float)y / VERTICES, b->shop->seed}, bumps,
                         bumps);
}

/* An index into the height table. */
static uint8_t height_at(const bulk *b, int x, int y)
{
    float relief =
        0.75f * noise(b, x, y, 9) + 0.21f * noise(b, x, y, 47) + 0.04f * noise(b, x, y, 251);
    float from_home = glm_max((float)abs(x - HOME_BLOCK_X * LEY_BLOCK_CELLS - MIDDLE),
                              (float)abs(y - HOME_BLOCK_Y * LEY_BLOCK_CELLS - MIDDLE));
    float shore = SEA_BLOCKS * LEY_BLOCK_CELLS + MIDDLE, coast = DUNGEON_COLUMNS * LEY_BLOCK_CELLS;
    float height = SEA_LEVEL + 240 * relief * relief * glm_smoothstep(shore, shore + 60, from_home);
    return (uint8_t)glm_min(253, height * glm_smoothstep(coast, coast + 120, (float)x));
}

/* About retail's 60 trees and rocks to a landblock. */
static uint16_t word_at(const bulk *b, int x, int y)
{
    if (x <= DUNGEON_COLUMNS * LEY_BLOCK_CELLS)
        return ley_land_word(LAND_SEA, WAVES, 0);
    float lushness = noise(b, x, y, 331);
    if (lushness > 0.77f)
        return ley_land_word(LAND_FOREST, OAKS + (uint32_t)(3 * noise(b, x, y, 61)), 0);
    uint32_t road = x % 80 == MIDDLE || y % 80 == MIDDLE;
    return lushness > 0.58f ? ley_land_word(LAND_MEADOW, HEATH, road)
                            : ley_land_word(LAND_GRASS, BARE, road);
}

/* A `level` one is so but for its outermost cells. */
static ley_landblock landblock_of(const bulk *b, uint32_t block, bool level)
{
    ley_landblock land = {.id = block | LEY_ID_LANDBLOCK};
    int west = ley_block_x(block) * LEY_BLOCK_CELLS, south = ley_block_y(block) * LEY_BLOCK_CELLS;
    for (int x = 0; x < LEY_LAND_SIDE; x++) {
        for (int y = 0; y < LEY_LAND_SIDE; y++) {
            bool inner = level && x % LEY_BLOCK_CELLS && y % LEY_BLOCK_CELLS;
            land.heights[ley_land_index(x, y)] =
                height_at(b, west + (inner ? MIDDLE : x), south + (inner ? MIDDLE : y));
            land.words[ley_land_index(x, y)] = word_at(b, west + x, south + y);
        }
    }
    return land;
}

typedef struct {
    blueprint houses[HOUSE_KINDS];
    uint32_t shells[HOUSE_KINDS][FACINGS];
    tileset tiles[TILESETS];
} stock;

static void settle(bulk *b, stock *s, const ley_landblock *land, uint32_t house_count)
{
    uint32_t block = ley_block_of(land->id);
    float z = ley_demo_land_height(land->heights[ley_land_index(MIDDLE, MIDDLE)]);
    for (uint32_t i = 0; i < house_count; i++) {
        uint32_t row = i / 4;
        house_kind kind = pick(b, block + i, 1, HOUSE_KINDS);
        vec3s at =
            V3(LEY_CELL_SIZE * (2.5f + (float)(i % 4)), LEY_CELL_SIZE * (4.5f - (float)row), z);
        s->houses[kind].building.model = s->shells[kind][pick(b, block + i, 2, FACINGS)];
        ley_demo_raise_house(b->shop, &ley_demo_designs[kind], &s->houses[kind],
                             (ley_position){block, frame_at(at, 180 * (float)row)});
    }
    for (uint32_t i = 0; i < STATICS; i++)
        ley_kit_stand(b->shop, b->props.items[pick(b, block + i, 3, b->props.count)],
                      (ley_position){block, frame_at(V3(50 + 10 * (float)i, 99, z), 0)});
}

static void make_block(bulk *b, stock *s, uint32_t block)
{
    int x = ley_block_x(block), y = ley_block_y(block);
    uint32_t roll = pick(b, block, 0, 1000);
    bool dungeon = x < DUNGEON_COLUMNS;
    bool settled = x > DUNGEON_COLUMNS && roll < TOWNS_AND_RUINS && !is_islands(x, y, 1);
    ley_landblock land = landblock_of(b, block, settled);
    land.has_info = dungeon || settled;
    if (dungeon)
        ley_demo_dig_maze(b, &s->tiles[roll % (uint32_t)scaled(b, TILESETS)], block,
                          block == LEY_DEMO_LARGEST_DUNGEON ? LARGEST_CELLS
                                                            : 40 + roll * roll / 940);
    if (settled)
        settle(b, s, &land, roll < TOWNS ? 1 + roll % 8 : 0);
    ley_dat_writer_add(b->shop->files[LEY_DAT_CELL], &land);
}

void ley_demo_make_mainland(bulk *b)
{
    stock *s = LEY_ARENA_NEW(&b->shop->arena, stock, 1);
    for (house_kind kind = 0; kind < HOUSE_KINDS; kind++) {
        s->houses[kind] = ley_demo_make_rooms(b->shop, &ley_demo_designs[kind]);
        for (facing f = 0; f < FACINGS; f++)
            s->shells[kind][f] = ley_demo_make_shell(b->shop, &ley_demo_designs[kind], f);
    }
    for (int i = 0; i < scaled(b, TILESETS); i++)
        s->tiles[i] = ley_demo_make_tileset(b, (uint32_t)i);

    for (int row = 0; row < b->desc.rows; row++) {
        int y = (ley_block_y(LEY_DEMO_LARGEST_DUNGEON) + row) % LEY_WORLD_BLOCKS;
        for (int x = 0; x < LEY_WORLD_BLOCKS; x++) {
            uint32_t block = (uint32_t)x << 24 | (uint32_t)y << 16;
            if (!is_islands(x, y, 0) && block != DUNGEON_BLOCK)
                make_block(b, s, block);
        }
        report(b, ART_SHARE + LAND_SHARE * (row + 1) / b->desc.rows);
    }
}
