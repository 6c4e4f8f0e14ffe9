#include "place.h"

#include <leyline/block.h>
#include <leyline/radar.h>

#include <ctype.h>
#include <string.h>

#define EYE_LEVEL 1.6f
#define FLYING_HEIGHT 20.0f

/* People put spaces anywhere in them. */
static bool read_coordinates(const char *text, ley_position *position)
{
    char packed[32];
    size_t length = 0;
    for (; *text && length < sizeof packed - 1; text++)
        if (*text != ' ')
            packed[length++] = *text;
    packed[length] = '\0';
    return !*text && ley_coordinates_read(packed, position);
}

/* A landblock alone leaves the cell's low word 0. */
static bool read_id(const char *text, ley_position *position)
{
    if (text[0] == '0' && toupper((unsigned char)text[1]) == 'X')
        text += 2;
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 4 && digits != 8))
        return false;
    uint32_t id = (uint32_t)strtoul(text, NULL, 16) << (digits == 4 ? 16 : 0);
    position->cell = (id & 0xFFFF) >= 0xFFFE ? ley_block_of(id) : id;
    uint32_t index = (position->cell & 0xFFFF) - 1, column = index / LEY_BLOCK_CELLS,
             row = index % LEY_BLOCK_CELLS;
    if (position->cell == ley_block_of(id))
        position->frame.origin = LEY_VEC3(LEY_BLOCK_SIZE / 2, LEY_BLOCK_SIZE / 2, 0);
    else if (!ley_cell_is_indoors(id))
        position->frame.origin = LEY_VEC3(((float)column + 0.5f) * LEY_CELL_SIZE,
                                          ((float)row + 0.5f) * LEY_CELL_SIZE, 0);
    return position->cell == ley_block_of(id) || ley_position_is_valid(*position);
}

/* A room's own origin need not be inside it. */
static vec3s middle_of(const ley_block_cell *room)
{
    const ley_geometry *shape = &room->structure->geometry;
    vec3s sum = GLMS_VEC3_ZERO;
    float floor = shape->vertex_count ? INFINITY : 0;
    for (uint32_t i = 0; i < shape->vertex_count; i++) {
        sum = glms_vec3_muladds(shape->vertices[i].position, 1 / (float)shape->vertex_count, sum);
        floor = fminf(floor, shape->vertices[i].position.z);
    }
    sum.z = fminf(sum.z, floor + EYE_LEVEL);
    return ley_frame_to_parent(room->record->frame, sum);
}

static bool stand_in(const ley_block *block, ley_position *position)
{
    bool is_dungeon = block->cell_count && !block->building_count;
    if (position->cell == block->id && is_dungeon)
        position->cell = block->cells[0].record->id;
    vec3s *origin = &position->frame.origin;
    if (!ley_cell_is_indoors(position->cell)) {
        origin->z = ley_terrain_height(&block->terrain, origin->x, origin->y) + FLYING_HEIGHT;
        return ley_position_settle_outdoors(position);
    }
    const ley_block_cell *room = ley_block_find_cell(block, position->cell);
    if (room)
        *origin = middle_of(room);
    return room;
}

bool ley_place_find(ley_assets *assets, const char *text, ley_position *position, ley_error *error)
{
    ley_position by_id = {0, LEY_FRAME_IDENTITY}, by_map = by_id;
    if (read_id(text, &by_id))
        *position = by_id;
    else if (read_coordinates(text, &by_map))
        *position = by_map;
    else
        return ley_fail(error,
                        "\"%s\" is no place in the world; give a landblock (A9B4), a cell "
                        "(A9B40100) or map coordinates (42.1N 33.6E)",
                        text);
    const ley_block *block = ley_block_acquire(assets, position->cell);
    bool found = block && stand_in(block, position);
    ley_block_release(block);
    return found || ley_fail(error,
                             "these DAT files have nothing at %s (%08X); choose another place, or "
                             "other files with --dat",
                             text, position->cell);
}
