/* Dungeons of any size: square rooms on a grid, numbered by rows from the south-west. */
#include "furniture.h"
#include "stress/stress.h"

#define ROOM 10.0f

enum { SOUTH, NORTH, WEST, EAST }; /* opposites differ in their lowest bit */
enum { SIGHT = 3, MOST_SEEN = 2 * SIGHT * (SIGHT + 1) };

/* The kit opens a room wherever another touches it, so each shape is made with stubs around it. */
tileset ley_demo_make_tileset(bulk *b, uint32_t number)
{
    paint paints[2];
    for (int i = 0; i < 2; i++)
        paints[i] = (paint){.metres = 3,
                            .surface = b->surfaces.items[pick(b, number, i, b->surfaces.count)]};
    const decor d = {&paints[0], &paints[1], &paints[1]};
    const room stubs[WAYS] = {{V3(3, -1, 0), V3(7, 0, 3.5f), .decor = &d},
                              {V3(3, ROOM, 0), V3(7, ROOM + 1, 3.5f), .decor = &d},
                              {V3(-1, 3, 0), V3(0, 7, 3.5f), .decor = &d},
                              {V3(ROOM, 3, 0), V3(ROOM + 1, 7, 3.5f), .decor = &d}};
    tileset tiles = {0};
    for (unsigned shape = 1; shape < SHAPES; shape++) {
        room rooms[1 + WAYS] = {{GLMS_VEC3_ZERO, V3(ROOM, ROOM, 5), .decor = &d}};
        size_t count = 1;
        for (int way = 0; way < WAYS; way++)
            if (shape >> way & 1)
                rooms[count++] = stubs[way];
        tiles.cells[shape] = *ley_kit_blueprint(b->shop, rooms, count, NULL, 0).cells;
    }
    return tiles;
}

typedef struct {
    bulk *bulk;
    uint32_t block;
    int side, count;
} maze;

static bool exists(const maze *m, int x, int y)
{
    return x >= 0 && y >= 0 && x < m->side && y * m->side + x < m->count;
}

static uint16_t number_of(const maze *m, int x, int y)
{
    return (uint16_t)(LEY_ID_FIRST_ENV_CELL + y * m->side + x);
}

/* Every room opens south or west, so all are joined. A quarter open both ways. */
static bool opens_back(const maze *m, int x, int y, int way)
{
    if (!exists(m, x, y) || (way == SOUTH ? y : x) == 0)
        return false;
    uint32_t roll = pick(m->bulk, m->block | number_of(m, x, y), 0, 8);
    return x == 0 || y == 0 || (way == SOUTH ? roll < 5 : roll > 2);
}

static unsigned shape_of(const maze *m, int x, int y)
{
    return (unsigned)(opens_back(m, x, y, SOUTH) << SOUTH |
                      opens_back(m, x, y + 1, SOUTH) << NORTH | opens_back(m, x, y, WEST) << WEST |
                      opens_back(m, x + 1, y, WEST) << EAST);
}

/* A cell's portals are in the order of their ways. */
static void join(const maze *m, int x, int y, ley_cell_portal *portals)
{
    unsigned shape = shape_of(m, x, y);
    for (int way = 0, count = 0; way < WAYS; way++) {
        if (!(shape >> way & 1))
            continue;
        int to_x = x + (way == EAST) - (way == WEST), to_y = y + (way == NORTH) - (way == SOUTH);
        unsigned earlier = shape_of(m, to_x, to_y) & ((1u << (way ^ 1)) - 1);
        portals[count] =
            (ley_cell_portal){LEY_PORTAL_EXACT_MATCH | LEY_PORTAL_POSITIVE_SIDE, (uint16_t)count,
                              number_of(m, to_x, to_y), (uint16_t)__builtin_popcount(earlier)};
        count++;
    }
}

static void dig_room(const maze *m, const tileset *tiles, int x, int y)
{
    bulk *b = m->bulk;
    ley_cell_portal portals[WAYS];
    uint16_t seen[MOST_SEEN];
    ley_env_cell cell = tiles->cells[shape_of(m, x, y)];
    cell.id = m->block | number_of(m, x, y);
    cell.frame.origin = V3(ROOM * (float)x, ROOM * (float)(y - m->side), 0);
    cell.portals = portals;
    join(m, x, y, portals);

    cell.visible_cells = seen;
    cell.visible_cell_count = 0;
    for (int dy = -SIGHT; dy <= SIGHT; dy++)
        for (int dx = abs(dy) - SIGHT; dx <= SIGHT - abs(dy); dx++)
            if ((dx || dy) && exists(m, x + dx, y + dy))
                seen[cell.visible_cell_count++] = number_of(m, x + dx, y + dy);

    /* About as many lights and parts as retail has. */
    ley_static_object statics[2];
    cell.statics = statics;
    if (pick(b, cell.id, 1, 4) == 0)
        statics[cell.static_count++] =
            (ley_static_object){ley_kit_once(b->shop, ley_demo_sconce),
                                ley_frame_compose(cell.frame, frame_at(V3(2, 0.05f, 2.2f), 0))};
    if (pick(b, cell.id, 2, 9) < 4)
        statics[cell.static_count++] =
            (ley_static_object){b->props.items[pick(b, cell.id, 3, b->props.count)],
                                ley_frame_compose(cell.frame, frame_at(V3(8.5f, 8.5f, 0), 0))};
    ley_dat_writer_add(b->shop->files[LEY_DAT_CELL], &cell);
}

void ley_demo_dig_maze(bulk *b, const tileset *tiles, uint32_t block, uint32_t cell_count)
{
    const maze m = {b, block, (int)ceilf(sqrtf((float)cell_count)), (int)cell_count};
    for (int i = 0; i < m.count; i++)
        dig_room(&m, tiles, i % m.side, i / m.side);
    ley_kit_site(b->shop, block)->cell_count = cell_count;
}
