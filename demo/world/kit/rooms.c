#include "kit/rooms.h"

#include <assert.h>

/* Opposite sides differ in their lowest bit. */
enum { SOUTH, NORTH, WEST, EAST, FLOOR, CEILING, SIDES };
enum { MOST_OPENINGS = 8 };

#define TILE 1.75f /* metres */

/* Facing into the room. */
static outline side_of(const room *r, int side)
{
    /* A corner's bits are 1 for east, 2 for north and 4 for up. */
    static const int corners[SIDES][4] = {{0, 4, 5, 1}, {2, 3, 7, 6}, {0, 2, 6, 4},
                                          {1, 5, 7, 3}, {0, 1, 3, 2}, {4, 6, 7, 5}};
    outline o = {.count = 4};
    for (int i = 0; i < 4; i++) {
        int c = corners[side][i];
        o.points[i] = V3(c & 1 ? r->high.x : r->low.x, c & 2 ? r->high.y : r->low.y,
                         (c & 4 ? r->high.z : r->low.z) + (c & 2 ? r->rise : 0));
    }
    return o;
}

outline ley_kit_entrance(const room *r)
{
    outline inward = side_of(r, SOUTH);
    return ley_kit_reversed(&inward);
}

/* The quad that an edge of a hole sweeps out on its way back through the wall. It faces the hole.
 */
static outline reveal_of(const outline *hole, uint32_t edge)
{
    vec3s a = hole->points[edge], b = hole->points[(edge + 1) % hole->count];
    vec3s normal = ley_kit_plane(hole).normal;
    return (outline){{a, b, glms_vec3_sub(b, normal), glms_vec3_sub(a, normal)}, 4};
}

/* Cuts `o` down to what lies within the hole, and returns the offcuts, some of them empty. */
static void cut_to(outline *o, const outline *hole, outline offcuts[FACE_CORNERS])
{
    for (uint32_t i = 0; i < hole->count; i++) {
        outline reveal = reveal_of(hole, i);
        ley_kit_split(o, ley_kit_plane(&reveal), o, &offcuts[i]);
    }
}

void ley_kit_pierced(model *m, const outline *wall, const outline *holes, size_t hole_count)
{
    if (!wall->count)
        return;
    if (!hole_count) {
        ley_kit_polygon(m, wall);
        return;
    }
    outline within = *wall, offcuts[FACE_CORNERS];
    cut_to(&within, holes, offcuts);
    for (uint32_t i = 0; i < holes->count; i++)
        ley_kit_pierced(m, &offcuts[i], holes + 1, hole_count - 1);
}

#define OUTDOORS SIZE_MAX

typedef struct {
    outline outline; /* facing into the room */
    int side;
    size_t to; /* a room's index, or OUTDOORS */
} opening;

/* An entrance comes first. */
static size_t find_openings(const interior *inside, size_t index, opening found[MOST_OPENINGS])
{
    const room *r = &inside->rooms[index];
    size_t count = 0;
    if (r->entrance)
        found[count++] = (opening){side_of(r, SOUTH), SOUTH, OUTDOORS};
    for (size_t other = 0; other < inside->room_count; other++) {
        for (int side = 0; side < SIDES; side++) {
            outline shared = side_of(r, side), facing = side_of(&inside->rooms[other], side ^ 1);
            if (!ley_kit_lies_in(&shared, ley_kit_plane(&facing)))
                continue;
            outline offcuts[FACE_CORNERS];
            cut_to(&shared, &facing, offcuts);
            assert(!shared.count || count < MOST_OPENINGS);
            if (shared.count)
                found[count++] = (opening){shared, side, other};
        }
    }
    return count;
}

static ley_cell_portal portal_for(const interior *inside, size_t index, const opening *way)
{
    ley_cell_portal portal = {.flags = LEY_PORTAL_EXACT_MATCH | LEY_PORTAL_POSITIVE_SIDE};
    if (way->to == OUTDOORS) {
        portal.flags |= LEY_PORTAL_TO_OUTSIDE;
        portal.other_cell = LEY_CELL_OUTSIDE;
        for (size_t i = 0; i < index; i++)
            portal.other_portal += inside->rooms[i].entrance;
        return portal;
    }
    opening back[MOST_OPENINGS];
    size_t count = find_openings(inside, way->to, back);
    portal.other_cell = (uint16_t)way->to;
    while (portal.other_portal < count && back[portal.other_portal].to != index)
        portal.other_portal++;
    return portal;
}

/* The openings are made first, so each one's polygon has its own number. */
static void model_room(model *m, const room *r, const opening *openings, size_t count)
{
    for (const opening *way = openings; way < openings + count; way++) {
        m->role = DRAWN | DOORWAY;
        ley_kit_polygon(m, &way->outline);
        /* Without these the space beyond would count as solid, being behind the wall's plane. */
        m->role = GUIDE;
        for (uint32_t i = 0; i < way->outline.count; i++) {
            outline reveal = reveal_of(&way->outline, i);
            ley_kit_polygon(m, &reveal);
        }
    }
    m->role = DRAWN | SOLID;
    m->tile = TILE;
    for (int side = 0; side < SIDES; side++) {
        outline wall = side_of(r, side), holes[MOST_OPENINGS];
        size_t hole_count = 0;
        for (const opening *way = openings; way < openings + count; way++)
            if (way->side == side)
                holes[hole_count++] = way->outline;
        m->paint = side == FLOOR     ? r->decor->floor
                   : side == CEILING ? r->decor->ceiling
                                     : r->decor->walls;
        ley_kit_pierced(m, &wall, holes, hole_count);
    }
    m->tile = 0;
    if (r->fit_out)
        r->fit_out(m, r);
}

/* The numbers of all the cells but one, which may be OUTDOORS. */
static uint16_t *cells_but(const interior *inside, size_t left_out, ley_arena *arena)
{
    uint16_t *cells = LEY_ARENA_NEW(arena, uint16_t, inside->room_count), *next = cells;
    for (size_t i = 0; i < inside->room_count; i++)
        if (i != left_out)
            *next++ = (uint16_t)i;
    return cells;
}

/* Makes a room's structure, and the cell that places it. */
static ley_env_cell make_cell(workshop *shop, const interior *inside, size_t index,
                              ley_cell_structure *structure)
{
    ley_arena *arena = &shop->arena;
    const room *r = &inside->rooms[index];
    opening openings[MOST_OPENINGS];
    uint32_t count = (uint32_t)find_openings(inside, index, openings);

    model m = ley_kit_model(shop, r->decor->walls);
    m.at.origin = glms_vec3_negate(r->low);
    model_room(&m, r, openings, count);
    finished done = ley_kit_finish(&m);
    outline walls[SIDES];
    for (int side = 0; side < SIDES; side++) {
        walls[side] = side_of(r, side);
        walls[side] = ley_kit_moved(&walls[side], glms_vec3_negate(r->low));
    }
    *structure =
        (ley_cell_structure){(uint32_t)index, done.geometry, ley_kit_cell_tree(ALL(walls), arena),
                             LEY_ARENA_NEW(arena, uint16_t, count), count};
    ley_env_cell cell = {
        .id = (uint32_t)index,
        .surfaces = done.surfaces,
        .surface_count = done.surface_count,
        .structure = (uint16_t)index,
        .frame = frame_at(r->low, 0),
        .portals = LEY_ARENA_NEW(arena, ley_cell_portal, count),
        .portal_count = count,
        .visible_cells = cells_but(inside, index, arena),
        .visible_cell_count = (uint32_t)inside->room_count - 1,
    };
    for (uint32_t i = 0; i < count; i++) {
        cell.portals[i] = portal_for(inside, index, &openings[i]);
        cell.portals[i].polygon = structure->portal_polygons[i] = (uint16_t)i;
    }
    return cell;
}

static bool holds(const room *r, vec3s point)
{
    for (int side = 0; side < SIDES; side++) {
        outline wall = side_of(r, side);
        if (ley_plane_distance(ley_kit_plane(&wall), point) < -0.001f)
            return false;
    }
    return true;
}

ley_position ley_kit_indoors(const interior *inside, vec3s point, float heading)
{
    size_t index = 0;
    while (index < inside->room_count && !holds(&inside->rooms[index], point))
        index++;
    assert(index < inside->room_count);
    ley_frame whole = frame_at(inside->origin, inside->heading);
    return (ley_position){inside->block | (inside->first_cell + (uint32_t)index),
                          ley_frame_compose(whole, frame_at(point, heading))};
}

static ley_building list_doorways(const interior *inside, ley_arena *arena)
{
    ley_building building = {.doorways = LEY_ARENA_NEW(arena, ley_doorway, inside->room_count)};
    for (size_t i = 0; i < inside->room_count; i++)
        if (inside->rooms[i].entrance)
            building.doorways[building.doorway_count++] = (ley_doorway){
                .flags = LEY_PORTAL_EXACT_MATCH | LEY_PORTAL_POSITIVE_SIDE,
                .other_cell = (uint16_t)i,
                .visible_cells = cells_but(inside, OUTDOORS, arena),
                .visible_cell_count = (uint32_t)inside->room_count,
            };
    building.leaf_count = building.doorway_count;
    return building;
}

blueprint ley_kit_blueprint(workshop *shop, const room *rooms, size_t room_count,
                            const furnishing *furniture, size_t furniture_count)
{
    ley_arena *arena = &shop->arena;
    const interior inside = {.rooms = rooms, .room_count = room_count};
    blueprint plan = {LEY_ARENA_NEW(arena, ley_env_cell, room_count), (uint32_t)room_count,
                      list_doorways(&inside, arena)};
    ley_environment environment = {ley_kit_id(shop, LEY_ID_ENVIRONMENT),
                                   LEY_ARENA_NEW(arena, ley_cell_structure, room_count),
                                   plan.cell_count};
    for (size_t i = 0; i < room_count; i++) {
        ley_env_cell *cell = &plan.cells[i];
        *cell = make_cell(shop, &inside, i, &environment.structures[i]);
        cell->environment = environment.id;
        cell->seen_outside = plan.building.doorway_count && !rooms[i].sealed;
        cell->statics = LEY_ARENA_NEW(arena, ley_static_object, furniture_count);
    }
    ley_kit_add(shop, &environment);
    for (size_t i = 0; i < furniture_count; i++) {
        furnishing f = furniture[i];
        ley_position place = ley_kit_indoors(&inside, V3(f.x, f.y, f.z), f.heading);
        ley_env_cell *cell = &plan.cells[place.cell];
        cell->statics[cell->static_count++] =
            (ley_static_object){ley_kit_once(shop, f.make), place.frame};
    }
    return plan;
}

#define COPY(arena, array, count) ley_arena_copy(arena, array, sizeof *(array) * (count))

static uint16_t *renumbered(const uint16_t *cells, uint32_t count, uint16_t first, ley_arena *arena)
{
    uint16_t *numbers = COPY(arena, cells, count);
    for (uint32_t i = 0; i < count; i++)
        numbers[i] += first;
    return numbers;
}

static void build_cell(workshop *shop, ley_env_cell cell, uint32_t first_id, ley_frame frame)
{
    ley_arena scratch = {0};
    uint16_t first = (uint16_t)first_id;
    cell.id += first_id;
    cell.frame = ley_frame_compose(frame, cell.frame);
    cell.visible_cells = renumbered(cell.visible_cells, cell.visible_cell_count, first, &scratch);
    cell.portals = COPY(&scratch, cell.portals, cell.portal_count);
    for (uint32_t i = 0; i < cell.portal_count; i++)
        if (cell.portals[i].other_cell != LEY_CELL_OUTSIDE)
            cell.portals[i].other_cell += first;
    cell.statics = COPY(&scratch, cell.statics, cell.static_count);
    for (uint32_t i = 0; i < cell.static_count; i++)
        cell.statics[i].frame = ley_frame_compose(frame, cell.statics[i].frame);
    ley_dat_writer_add(shop->files[LEY_DAT_CELL], &cell);
    ley_arena_free(&scratch);
}

void ley_kit_build(workshop *shop, const blueprint *plan, uint32_t block, ley_frame frame)
{
    site *s = ley_kit_site(shop, block);
    uint16_t first = (uint16_t)(LEY_ID_FIRST_ENV_CELL + s->cell_count);
    for (uint32_t i = 0; i < plan->cell_count; i++)
        build_cell(shop, plan->cells[i], s->block | first, frame);
    s->cell_count += plan->cell_count;
    if (!plan->building.model)
        return;
    ley_building building = plan->building;
    building.frame = frame;
    building.doorways = COPY(&shop->arena, building.doorways, building.doorway_count);
    for (ley_doorway *d = building.doorways; d < building.doorways + building.doorway_count; d++) {
        d->other_cell += first;
        d->visible_cells = renumbered(d->visible_cells, d->visible_cell_count, first, &shop->arena);
    }
    LEY_PUSH(&s->buildings, building);
}
