/* Turns a landblock into cells, each of which lists the statics that reach into it. */
#include "cells.h"

bool ley_ground_index(const ley_ground *ground, uint32_t cell, uint32_t *index)
{
    if (!ground->block)
        return false;
    if (!ley_cell_is_indoors(cell)) {
        *index = (cell & 0xFFFF) - 1;
        return *index < LEY_LAND_CELLS;
    }
    const ley_block_cell *room = ley_block_find_cell(ground->block, cell);
    if (room)
        *index = LEY_LAND_CELLS + (uint32_t)(room - ground->block->cells);
    return room != NULL;
}

/* What is solid of a model in its rest pose. Still to be built. */
static ley_obstacle at_rest(ley_ground *ground, ley_assets *assets, ley_block_object object)
{
    ley_trees *trees = ley_map_get(&ground->trees, object.setup->id);
    if (!trees) {
        trees = ley_trees_find(assets, object.setup);
        ley_map_put(&ground->trees, object.setup->id, trees);
    }
    return (ley_obstacle){.setup = object.setup,
                          .trees = trees->any ? trees : NULL,
                          .pose = ley_setup_rest_pose(object.setup),
                          .frame = object.frame,
                          .scale = object.scale};
}

/* The side of a room that a point is furthest behind. */
static ley_plane side_facing(const ley_fixed_cell *room, vec3s point)
{
    ley_plane best = {.d = INFINITY}; /* nothing is behind this */
    LEY_EACH (side, &room->sides)
        if (ley_plane_distance(*side, point) < ley_plane_distance(best, point))
            best = *side;
    return best;
}

/* `from` is somewhere that bodies in `cell` are apt to be near. */
static void add_neighbour(const ley_ground *ground, ley_fixed_cell *cell, vec3s from, uint16_t room)
{
    uint32_t index;
    if (ley_cell_is_indoors(room) && ley_ground_index(ground, room, &index))
        LEY_PUSH(&cell->neighbours,
                 (ley_neighbour){side_facing(&ground->cells[index], from), index});
}

static void build_land(ley_ground *ground, int x, int y)
{
    const ley_terrain *terrain = &ground->block->terrain;
    ground->cells[x * LEY_BLOCK_CELLS + y] = (ley_fixed_cell){
        .id = ley_land_cell_id(ground->id, x, y),
        .corner = LEY_VEC3((float)x * LEY_CELL_SIZE, (float)y * LEY_CELL_SIZE, 0),
        .halves = {ley_terrain_triangle(terrain, x, y, 0).plane,
                   ley_terrain_triangle(terrain, x, y, 1).plane},
        .splits_sw_ne = ley_terrain_splits_sw_ne(ground->id, x, y),
        .wet = ley_terrain_cell_wetness(terrain, x, y) != LEY_WATER_NONE,
    };
}

static void build_room(ley_fixed_cell *cell, const ley_block_cell *room)
{
    const ley_geometry *geometry = &room->structure->geometry;
    cell->id = room->record->id;
    cell->house = room->record->restriction_guid;
    cell->record = room->record;
    cell->hull = ley_hull_at(geometry, room->record->frame, 1);

    for (const ley_bsp_node *node = room->structure->cell_tree; node && node->tag != LEY_BSP_LEAF;
         node = node->positive)
        LEY_PUSH(&cell->sides, ley_hull_plane_out(&cell->hull, node->plane));
}

/* Every room must have its sides by now. */
static void join_room(const ley_ground *ground, ley_fixed_cell *cell)
{
    const ley_geometry *geometry = cell->hull.geometry;
    vec3s middle = geometry->physics_tree ? ley_hull_bounds(&cell->hull).center : cell->hull.origin;
    for (uint32_t i = 0; i < cell->record->portal_count; i++) {
        const ley_cell_portal *portal = &cell->record->portals[i];
        ley_plane plane = geometry->polygons[portal->polygon].plane;
        if (portal->other_cell == LEY_CELL_OUTSIDE)
            LEY_PUSH(&cell->exits, ley_hull_plane_out(&cell->hull, plane));
        else
            add_neighbour(ground, cell, middle, portal->other_cell);
    }
}

/* A building is met only from the land cell that holds its origin, and a cell has only one. */
static void build_building(ley_ground *ground, ley_assets *assets,
                           const ley_block_building *building)
{
    uint32_t index;
    if (ley_block_of(building->cell) != ground->id ||
        !ley_ground_index(ground, building->cell, &index))
        return;
    ley_fixed_cell *cell = &ground->cells[index];
    const ley_building *record = building->record;
    ley_obstacle shell =
        at_rest(ground, assets, (ley_block_object){building->setup, record->frame, 1});
    ley_obstacle_build(&shell, NULL);
    ley_piece first;
    if (shell.form == LEY_FORM_HULLS)
        cell->hull = ley_obstacle_piece(&shell, 0, &first)->hull;
    for (uint32_t i = 0; i < record->doorway_count; i++)
        add_neighbour(ground, cell, record->frame.origin, record->doorways[i].other_cell);
}

static void fence(ley_ground *ground, ley_cell_restriction restriction)
{
    uint32_t index;
    if (ley_ground_index(ground, restriction.cell, &index))
        ground->cells[index].house = restriction.guid;
}

static void list_in(ley_fixed_cell *cell, const ley_obstacle *obstacle)
{
    LEY_PUSH(&cell->statics, (ley_listed_static){obstacle->bounds, obstacle});
}

static void list_on_land(ley_ground *ground, const ley_obstacle *obstacle)
{
    ley_land_span span = ley_land_span_of(obstacle->bounds);
    for (int x = span.west; x <= span.east; x++) {
        for (int y = span.south; y <= span.north; y++) {
            uint32_t cell = ley_land_cell_id(ground->id, x, y);
            if (cell && ley_block_of(cell) == ground->id)
                list_in(&ground->cells[x * LEY_BLOCK_CELLS + y], obstacle);
            else if (cell)
                LEY_PUSH(&ground->overhangs, (ley_overhang){obstacle, ground->id, cell});
        }
    }
}

/* NULL if nothing of it is solid. */
static const ley_obstacle *make_static(ley_ground *ground, ley_assets *assets,
                                       ley_block_object object)
{
    ley_piece pieces[LEY_KEPT_PIECES];
    ley_obstacle obstacle = at_rest(ground, assets, object);
    ley_obstacle_build(&obstacle, pieces);
    if (obstacle.form == LEY_FORM_NONE)
        return NULL;
    if (obstacle.kept)
        obstacle.kept =
            ley_arena_copy(&ground->arena, pieces, obstacle.piece_count * sizeof *pieces);
    return ley_arena_copy(&ground->arena, &obstacle, sizeof obstacle);
}

/* `alone` is a space that holds only this ground, and `start` the statics' own cell in it. */
static void add_statics(ley_ground *ground, ley_assets *assets, const ley_space *alone,
                        uint32_t start, const ley_block_object *objects, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const ley_obstacle *obstacle = make_static(ground, assets, objects[i]);
        if (!obstacle)
            continue;
        LEY_PUSH(&ground->statics, obstacle);

        ley_cell_search found;
        ley_cells_search(alone, ley_space_cell(alone, start), ground->id, &obstacle->bounds, 1,
                         &found);
        if (found.outdoors)
            list_on_land(ground, obstacle);
        for (size_t j = 0; j < found.count; j++) {
            ley_fixed_cell *cell = &ground->cells[found.cells[j]->fixed - ground->cells];
            if (ley_cell_is_indoors(cell->id))
                list_in(cell, obstacle);
        }
    }
}

static void build_statics(ley_ground *ground, ley_assets *assets)
{
    const ley_block *block = ground->block;
    ley_space *alone = ley_space_create();
    ley_space_add_ground(alone, ground);
    uint32_t outdoors = ground->cells[0].id;
    add_statics(ground, assets, alone, outdoors, block->statics, block->static_count);
    add_statics(ground, assets, alone, outdoors, block->scenery, block->scenery_count);
    for (uint32_t i = 0; i < block->cell_count; i++) {
        const ley_block_cell *room = &block->cells[i];
        add_statics(ground, assets, alone, room->record->id, room->statics, room->static_count);
    }
    ley_space_destroy(alone);
}

ley_ground *ley_ground_build(ley_assets *assets, uint32_t block)
{
    ley_ground *ground = LEY_NEW(ley_ground);
    ground->id = ley_block_of(block);
    ground->block = ley_block_acquire(assets, block);
    if (!ground->block)
        return ground;

    ground->cell_count = LEY_LAND_CELLS + (size_t)ground->block->cell_count;
    ground->cells = ley_alloc(ground->cell_count, sizeof *ground->cells);
    for (int i = 0; i < LEY_LAND_CELLS; i++)
        build_land(ground, i / LEY_BLOCK_CELLS, i % LEY_BLOCK_CELLS);
    for (uint32_t i = 0; i < ground->block->cell_count; i++)
        build_room(&ground->cells[LEY_LAND_CELLS + i], &ground->block->cells[i]);
    for (uint32_t i = 0; i < ground->block->cell_count; i++)
        join_room(ground, &ground->cells[LEY_LAND_CELLS + i]);
    for (uint32_t i = 0; i < ground->block->building_count; i++)
        build_building(ground, assets, &ground->block->buildings[i]);
    for (uint32_t i = 0; i < ground->block->restriction_count; i++)
        fence(ground, ground->block->restrictions[i]);
    build_statics(ground, assets);
    return ground;
}

void ley_ground_free(ley_ground *ground)
{
    if (!ground)
        return;
    for (size_t i = 0; i < ground->cell_count; i++) {
        ley_fixed_cell *cell = &ground->cells[i];
        free(cell->statics.items);
        free(cell->neighbours.items);
        free(cell->sides.items);
        free(cell->exits.items);
    }
    size_t cursor = 0;
    for (ley_trees *trees; (trees = ley_map_next(&ground->trees, &cursor));)
        free(trees);
    ley_map_free(&ground->trees);
    ley_arena_free(&ground->arena);
    free(ground->cells);
    free(ground->statics.items);
    free(ground->overhangs.items);
    ley_block_release(ground->block);
    free(ground);
}

uint32_t ley_ground_block(const ley_ground *ground)
{
    return ground->id;
}
