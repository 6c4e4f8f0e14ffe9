#include "cells.h"

#define PORTAL_MARGIN 0.01f /* metres: a sphere this near an indoor cell counts as touching it */
#define BORDER_MARGIN 0.01f /* metres: far more than rounding can move a land cell's border */
#define WORLD_CELLS (LEY_WORLD_BLOCKS * LEY_BLOCK_CELLS)

typedef struct {
    const ley_space *space;
    const ley_space_block *home; /* the start's: most cells are found without a look-up */
    uint32_t block;
    const ley_sphere *spheres;
    size_t sphere_count;
    ley_cell_search *found;
} seeker;

uint32_t ley_land_cell_id(uint32_t block, int x, int y)
{
    x += ley_block_x(block) * LEY_BLOCK_CELLS;
    y += ley_block_y(block) * LEY_BLOCK_CELLS;
    if (x < 0 || y < 0 || x >= WORLD_CELLS || y >= WORLD_CELLS)
        return 0;
    int index = x % LEY_BLOCK_CELLS * LEY_BLOCK_CELLS + y % LEY_BLOCK_CELLS;
    return (uint32_t)(x / LEY_BLOCK_CELLS) << 24 | (uint32_t)(y / LEY_BLOCK_CELLS) << 16 |
           (uint32_t)(index + 1);
}

/* Rounds down. Anything absurd, NaN included, gives a row that is outside the world. */
static int land_row(float metres)
{
    float rows = metres / LEY_CELL_SIZE;
    if (!(fabsf(rows) < WORLD_CELLS))
        return -WORLD_CELLS;
    return (int)rows - (rows < (float)(int)rows);
}

ley_land_span ley_land_span_of(ley_sphere sphere)
{
    float x = sphere.center.x, y = sphere.center.y;
    float reach = sphere.radius < LEY_BLOCK_SIZE ? glm_max(sphere.radius, 0) : LEY_BLOCK_SIZE;
    ley_land_span span = {land_row(x),         land_row(y),         land_row(x - reach),
                          land_row(x + reach), land_row(y - reach), land_row(y + reach)};
    /* Only part of an absurd sphere may have been given up on. */
    if (span.west == -WORLD_CELLS || span.east == -WORLD_CELLS)
        span.west = span.east = span.x;
    if (span.south == -WORLD_CELLS || span.north == -WORLD_CELLS)
        span.south = span.north = span.y;
    return span;
}

static bool is_listed(const ley_cell_search *found, const ley_cell *cell)
{
    for (size_t i = 0; i < found->count; i++)
        if (found->cells[i] == cell)
            return true;
    return false;
}

static void add(ley_cell_search *found, const ley_cell *cell)
{
    if (cell && found->count < LEY_COUNT(found->cells) && !is_listed(found, cell))
        found->cells[found->count++] = cell;
}

static void add_land_cell(const seeker *s, int x, int y)
{
    bool at_home = s->home->ground->id == s->block && x >= 0 && x < LEY_BLOCK_CELLS && y >= 0 &&
                   y < LEY_BLOCK_CELLS;
    add(s->found, at_home ? &s->home->cells[x * LEY_BLOCK_CELLS + y]
                          : ley_space_cell(s->space, ley_land_cell_id(s->block, x, y)));
}

static void add_land_column(const seeker *s, ley_land_span span, int x)
{
    for (int y = span.y; y <= span.north; y++)
        add_land_cell(s, x, y);
    for (int y = span.y - 1; y >= span.south; y--)
        add_land_cell(s, x, y);
}

/* The order is retail's: cells are tested in it, and the first hit decides. */
static void add_land(const seeker *s)
{
    s->found->outdoors = true;
    for (size_t i = 0; i < s->sphere_count; i++) {
        ley_land_span span = ley_land_span_of(s->spheres[i]);
        add_land_cell(s, span.x, span.y);
        for (int x = span.x + 1; x <= span.east; x++)
            add_land_column(s, span, x);
        for (int x = span.x - 1; x >= span.west; x--)
            add_land_column(s, span, x);
        add_land_column(s, span, span.x);
    }
}

/* Whether the spheres are well inside one land cell, as they nearly always are. */
static bool keep_to(const seeker *s, const ley_cell *land)
{
    for (size_t i = 0; i < s->sphere_count; i++)
        if (!ley_within_square(land->fixed, s->spheres[i].center,
                               fabsf(s->spheres[i].radius) + BORDER_MARGIN))
            return false;
    return ley_block_of(land->id) == s->block;
}

static bool touches_room(const seeker *s, const ley_neighbour *neighbour, const ley_cell *room,
                         vec3s offset)
{
    for (size_t i = 0; i < s->sphere_count; i++) {
        vec3s center = glms_vec3_sub(s->spheres[i].center, offset);
        float margin = s->spheres[i].radius + PORTAL_MARGIN;
        if (!(ley_plane_distance(neighbour->gate, center) < -margin) &&
            ley_within_sides(room->fixed, center, margin))
            return true;
    }
    return false;
}

static bool crosses_exit(const seeker *s, const ley_cell *room, vec3s offset)
{
    LEY_EACH (portal, &room->fixed->exits)
        for (size_t i = 0; i < s->sphere_count; i++)
            if (fabsf(ley_plane_distance(*portal, glms_vec3_sub(s->spheres[i].center, offset))) <
                s->spheres[i].radius + LEY_EPSILON)
                return true;
    return false;
}

static void spread_from(const seeker *s, const ley_cell *cell)
{
    vec3s offset = ley_cell_offset(cell, s->block);
    LEY_EACH (neighbour, &cell->fixed->neighbours) {
        const ley_cell *room = &cell->block->cells[neighbour->index];
        if (touches_room(s, neighbour, room, offset)) {
            add(s->found, room);
            s->found->indoors = true;
        }
    }
    if (!s->found->outdoors && crosses_exit(s, cell, offset))
        add_land(s);
}

/* The first indoor cell that holds the centre; failing that, the last land cell that does. */
static const ley_cell *find_owner(const seeker *s)
{
    const ley_cell *owner = NULL;
    for (size_t i = 0; i < s->found->count; i++) {
        const ley_cell *cell = s->found->cells[i];
        vec3s center = glms_vec3_sub(s->spheres[0].center, ley_cell_offset(cell, s->block));
        if (!ley_cell_holds(cell->fixed, center))
            continue;
        owner = cell;
        if (ley_cell_is_indoors(cell->id))
            break;
    }
    return owner;
}

void ley_cells_search(const ley_space *space, const ley_cell *start, uint32_t block,
                      const ley_sphere *spheres, size_t sphere_count, ley_cell_search *found)
{
    seeker s = {space, start->block, block, spheres, sphere_count, found};
    found->count = 0;
    found->indoors = ley_cell_is_indoors(start->id);
    found->outdoors = !found->indoors;
    if (found->indoors || keep_to(&s, start))
        found->cells[found->count++] = start;
    else
        add_land(&s);
    for (size_t i = 0; i < found->count; i++)
        spread_from(&s, found->cells[i]);
    found->owner = find_owner(&s);
}

void ley_cells_list(const ley_cell_search *found, ley_cell_list *list)
{
    list->count = found->count < LEY_MAX_CELLS ? found->count : LEY_MAX_CELLS;
    for (size_t i = 0; i < list->count; i++)
        list->ids[i] = found->cells[i]->id;
}
