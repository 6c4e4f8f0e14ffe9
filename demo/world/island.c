/* The lie of the land: three landblocks by three, in a sea. */
#include "subjects.h"

#include <leyline/terrain.h>

enum { SIDE = 3 * LEY_BLOCK_CELLS + 1 }; /* vertices */

/* One letter to a vertex, 24 m apart, with north at the top. On the left is what covers it:
 *
 *     ~ sea   : sand   # rock   . lawn   = road   , heath   o oaks   b birches   p pines   f fruit
 *     * wild: the seed chooses what grows, and raises or lowers it
 *
 * On the right is its height above the sea, in steps of 2 m from 0 to 9 and on from a. The village
 * is the level patch of 3s, the town the 2s below it, and the cliff the headland's south face. */
static const char *const map[SIDE][2] = {
    {"~~~~~~~~~~~~~~~~~~~~~~~~~", "0000000000000000000000000"},
    {"~~~~~~~~~~~~~~~~~~~~~~~~~", "0000000000000000000000000"},
    {"~~~~~~~~######::::::~~~~~", "0000000000000000000000000"},
    {"~~~~~#####pppp*****::~~~~", "0000000009b98533221000000"},
    {"~~~~###,,ppppp******::~~~", "0000006djkjfb865543200000"},
    {"~~~~###,...ppp*******::~~", "0000039gkkkifb97765420000"},
    {"~~~~#######,..,p******:~~", "00000009fjhfeca9987642000"},
    {"~~~~~~######b..p******:~~", "00000000003479ccb99753000"},
    {"~~~~~~~~###:,b...*****::~", "00000000000259cdb98763000"},
    {"~~~~~~~~~~:bbb..,******:~", "00000000000247bec88875200"},
    {"~~~~~~~~~::oo,..o******:~", "000000000013469ba78986300"},
    {"~~~~~~~~:=.,o..,o******:~", "0000000000133456657886300"},
    {"~~~~~~:::.=....,*******:~", "0000000001233334446775200"},
    {"~~~~:::,,..=...o******::~", "0000000112333334456653000"},
    {"~~:::**oo,.=...o******:~~", "0000012223333334567642000"},
    {"~::*****o,..=..b******:~~", "0002344443333334578753000"},
    {"~:******b,..=..b*****::~~", "0024676543333334578740000"},
    {"~:*******,..=..,*****:~~~", "0035898643333334566530000"},
    {"~:*******,f.=...*****:~~~", "0024789753333333455420000"},
    {"~::*******f.=...****::~~~", "0002467754322223443200000"},
    {"~~::******f.==.f***::~~~~", "0000245543222222321000000"},
    {"~~~::*****f.==.f**::~~~~~", "0000012332222222110000000"},
    {"~~~~:::***,.=..,:::~~~~~~", "0000000111122221000000000"},
    {"~~~~~~::::::=::::~~~~~~~~", "0000000000000000000000000"},
    {"~~~~~~~~~~~~~~~~~~~~~~~~~", "0000000000000000000000000"},
};

/* `x` and `y` count vertices from the map's south-west corner, and may be off it. */
static char cover_at(int x, int y)
{
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE)
        return '~';
    return map[SIDE - 1 - y][0][x];
}

static bool is_coast(int x, int y)
{
    for (int i = x - 1; i <= x + 1; i++)
        for (int j = y - 1; j <= y + 1; j++)
            if ((cover_at(i, j) == '~') != (cover_at(x, y) == '~'))
                return true;
    return false;
}

static float wild_noise(uint32_t seed, int x, int y, int bumps)
{
    return ley_kit_noise((spot){(float)x / SIDE, (float)y / SIDE, seed}, bumps, bumps);
}

static uint8_t height_at(uint32_t seed, int x, int y)
{
    if (cover_at(x, y) == '~' || is_coast(x, y))
        return SEA_LEVEL; /* water is painted on the land, so must be level */
    char digit = map[SIDE - 1 - y][1][x];
    float steps = (float)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
    if (cover_at(x, y) == '*')
        steps *= 0.6f + 1.5f * wild_noise(seed, x, y, 7);
    return (uint8_t)(SEA_LEVEL + steps);
}

static uint16_t wild_word(uint32_t seed, int x, int y)
{
    enum { TREE_LINE = SEA_LEVEL + 9 }; /* above which only pines grow */
    if (wild_noise(seed, x, y, 9) < 0.45f)
        return ley_land_word(LAND_MEADOW, HEATH, 0);
    if (height_at(seed, x, y) > TREE_LINE)
        return ley_land_word(LAND_FOREST, PINES, 0);
    return ley_land_word(LAND_FOREST, wild_noise(seed, x, y, 5) < 0.6f ? OAKS : BIRCHES, 0);
}

static uint16_t word_at(uint32_t seed, int x, int y)
{
    switch (cover_at(x, y)) {
    case '~':
        return ley_land_word(is_coast(x, y) ? LAND_SHALLOWS : LAND_SEA, WAVES, 0);
    case ':':
        return ley_land_word(LAND_SAND, SHORE, 0);
    case '#':
        return ley_land_word(LAND_ROCK, CRAGS, 0);
    case '.':
        return ley_land_word(LAND_GRASS, BARE, 0);
    case '=':
        return ley_land_word(is_coast(x, y) ? LAND_SAND : LAND_GRASS, BARE, 1);
    case ',':
        return ley_land_word(LAND_MEADOW, HEATH, 0);
    case 'o':
        return ley_land_word(LAND_FOREST, OAKS, 0);
    case 'b':
        return ley_land_word(LAND_MEADOW, BIRCHES, 0);
    case 'p':
        return ley_land_word(LAND_FOREST, PINES, 0);
    case 'f':
        return ley_land_word(LAND_MEADOW, ORCHARD, 0);
    default:
        return wild_word(seed, x, y);
    }
}

static ley_landblock landblock_of(uint32_t seed, uint32_t block)
{
    ley_landblock land = {.id = block | LEY_ID_LANDBLOCK};
    int west = (ley_block_x(block) - HOME_BLOCK_X + 1) * LEY_BLOCK_CELLS;
    int south = (ley_block_y(block) - HOME_BLOCK_Y + 1) * LEY_BLOCK_CELLS;
    for (int x = 0; x < LEY_LAND_SIDE; x++) {
        for (int y = 0; y < LEY_LAND_SIDE; y++) {
            land.heights[ley_land_index(x, y)] = height_at(seed, west + x, south + y);
            land.words[ley_land_index(x, y)] = word_at(seed, west + x, south + y);
        }
    }
    return land;
}

ley_position ley_demo_outdoors(uint32_t seed, float x, float y, float heading)
{
    ley_position place = {HOME_BLOCK | 1, frame_at(V3(x, y, 0), heading)};
    ley_position_settle_outdoors(&place);
    ley_terrain terrain = {.block = ley_block_of(place.cell)};
    ley_landblock land = landblock_of(seed, terrain.block);
    for (int i = 0; i < LEY_LAND_VERTICES; i++)
        terrain.heights[i] = ley_demo_land_height(land.heights[i]);
    place.frame.origin.z = ley_terrain_height(&terrain, place.frame.origin.x, place.frame.origin.y);
    return place;
}

void ley_demo_stand_all(workshop *shop, const furnishing *things, size_t count)
{
    for (const furnishing *f = things; f < things + count; f++) {
        ley_position at = ley_demo_outdoors(shop->seed, f->x, f->y, f->heading);
        at.frame.origin.z += f->z;
        ley_kit_stand(shop, ley_kit_once(shop, f->make), at);
    }
}

static float chart_shade(uint32_t seed, int x, int y)
{
    return cover_at(x, y) == '~' ? 0 : 0.25f + 0.04f * (float)(height_at(seed, x, y) - SEA_LEVEL);
}

float ley_demo_chart(spot at)
{
    float east = at.u * (SIDE - 1), north = (1 - at.v) * (SIDE - 1), rows[2];
    int x = (int)east, y = (int)north;
    for (int i = 0; i < 2; i++)
        rows[i] = glm_lerp(chart_shade(at.salt, x, y + i), chart_shade(at.salt, x + 1, y + i),
                           east - (float)x);
    return glm_lerp(rows[0], rows[1], north - (float)y);
}

void ley_demo_make_island(workshop *shop)
{
    for (int dx = -SEA_BLOCKS; dx <= SEA_BLOCKS; dx++) {
        for (int dy = -SEA_BLOCKS; dy <= SEA_BLOCKS; dy++) {
            uint32_t block = 0;
            ley_block_beside(HOME_BLOCK, dx, dy, &block);
            ley_landblock land = landblock_of(shop->seed, block);
            land.has_info = ley_map_get(&shop->sites, block) != NULL;
            ley_dat_writer_add(shop->files[LEY_DAT_CELL], &land);
        }
    }
}
