/* Works out once what a landblock's rooms lead to and are lit by. */
#include "rooms.h"

enum { MOST_FIXTURES = 256, MOST_ENTRANCES = 4096 }; /* far more than any of retail's */

ley_room *ley_rooms_find(const ley_rooms *rooms, uint32_t cell)
{
    const ley_block_cell *found = rooms->block ? ley_block_find_cell(rooms->block, cell) : NULL;
    return found ? &rooms->rooms[found - rooms->block->cells] : NULL;
}

uint32_t ley_opening_corners(const ley_opening *opening, vec3s offset,
                             vec3s corners[LEY_MOST_CORNERS])
{
    uint32_t count = opening->polygon->corner_count;
    for (uint32_t i = 0; i < count; i++) {
        vec3s own = opening->geometry->vertices[opening->polygon->vertices[i]].position;
        corners[opening->reversed ? count - 1 - i : i] =
            glms_vec3_add(ley_frame_to_parent(opening->frame, own), offset);
    }
    return count;
}

/* A room's portals and a building's doorways have the same flags, each for its own owner. */
static ley_opening opening_of(const ley_geometry *geometry, uint32_t polygon, ley_frame frame,
                              uint16_t flags)
{
    ley_opening opening = {.geometry = geometry,
                           .polygon = &geometry->polygons[polygon],
                           .frame = frame,
                           .reversed = !(flags & LEY_PORTAL_POSITIVE_SIDE)};
    vec3s corners[LEY_MOST_CORNERS];
    uint32_t count = ley_opening_corners(&opening, GLMS_VEC3_ZERO, corners);
    ley_box box = {0};
    for (uint32_t i = 0; i < count; i++)
        ley_box_add(&box, corners[i]);
    opening.bounds = ley_box_sphere(box);
    opening.plane = ley_plane_through(corners, count);
    return opening;
}

static void survey(const ley_rooms *rooms, ley_room *room, ley_arena *arena)
{
    const ley_env_cell *record = room->cell->record;
    const ley_geometry *geometry = &room->cell->structure->geometry;
    ley_box box = {0};
    for (uint32_t i = 0; i < geometry->vertex_count; i++)
        ley_box_add(&box, geometry->vertices[i].position);
    room->bounds = ley_box_sphere(box);
    room->bounds.center = ley_frame_to_parent(record->frame, room->bounds.center);

    room->openings = LEY_ARENA_NEW(arena, ley_opening, record->portal_count);
    for (uint32_t i = 0; i < record->portal_count; i++) {
        const ley_cell_portal *portal = &record->portals[i];
        ley_opening *opening = &room->openings[i];
        *opening = opening_of(geometry, portal->polygon, record->frame, portal->flags);
        opening->leads_outdoors = portal->other_cell == LEY_CELL_OUTSIDE;
        opening->beyond = ley_rooms_find(rooms, portal->other_cell);
    }
}

typedef struct {
    ley_fixture items[MOST_FIXTURES];
    size_t count;
} fixture_list;

static void add_fixtures(fixture_list *list, const ley_room *source, ley_sphere lit)
{
    for (uint32_t i = 0; source && i < source->cell->static_count; i++) {
        const ley_block_object *owner = &source->cell->statics[i];
        for (uint32_t j = 0; j < owner->setup->light_count && list->count < MOST_FIXTURES; j++) {
            ley_lamp lamp = ley_lamp_of(&owner->setup->lights[j], owner->frame, owner->scale);
            if (ley_lamp_reaches(&lamp, lit))
                list->items[list->count++] = (ley_fixture){lamp, owner};
        }
    }
}

static void find_fixtures(const ley_rooms *rooms, ley_room *room, ley_arena *arena)
{
    const ley_env_cell *record = room->cell->record;
    fixture_list list;
    list.count = 0;
    add_fixtures(&list, room, room->bounds);
    for (uint32_t i = 0; i < record->visible_cell_count; i++) {
        const ley_room *other = ley_rooms_find(rooms, record->visible_cells[i]);
        if (other != room)
            add_fixtures(&list, other, room->bounds);
    }
    room->fixtures = (ley_fixtures){
        ley_arena_copy(arena, list.items, list.count * sizeof *list.items), list.count};
}

typedef struct {
    const ley_rooms *rooms;
    const ley_building *building;
    const ley_geometry *shell;
    LEY_ARRAY(ley_entrance) found;
} entrance_search;

static void add_entrance(entrance_search *s, ley_bsp_portal portal)
{
    if (portal.portal >= s->building->doorway_count || s->found.count == MOST_ENTRANCES)
        return;
    const ley_doorway *doorway = &s->building->doorways[portal.portal];
    LEY_EACH (known, &s->found)
        if (known->doorway == doorway &&
            known->opening.polygon == &s->shell->polygons[portal.polygon])
            return;
    ley_opening opening = opening_of(s->shell, portal.polygon, s->building->frame, doorway->flags);
    opening.beyond = ley_rooms_find(s->rooms, doorway->other_cell);
    if (opening.beyond)
        LEY_PUSH(&s->found, (ley_entrance){opening, doorway});
}

static void search_tree(entrance_search *s, const ley_bsp_node *node)
{
    if (!node)
        return;
    for (uint32_t i = 0; i < node->portal_count; i++)
        add_entrance(s, node->portals[i]);
    search_tree(s, node->positive);
    search_tree(s, node->negative);
}

static void find_entrances(ley_rooms *rooms, ley_assets *assets, ley_arena *arena)
{
    entrance_search s = {.rooms = rooms};
    for (uint32_t i = 0; i < rooms->block->building_count; i++) {
        const ley_block_building *building = &rooms->block->buildings[i];
        const ley_gfxobj *shell =
            ley_assets_gfxobj(assets, building->setup->part_count ? building->setup->parts[0] : 0);
        if (!shell)
            continue;
        s.building = building->record;
        s.shell = &shell->geometry;
        search_tree(&s, shell->geometry.drawing_tree);
    }
    rooms->entrances = ley_arena_copy(arena, s.found.items, s.found.count * sizeof *s.found.items);
    rooms->entrance_count = s.found.count;
    free(s.found.items);
}

ley_rooms ley_rooms_of(ley_assets *assets, const ley_block *block, ley_arena *arena)
{
    if (!block || !block->cell_count)
        return (ley_rooms){0};
    ley_rooms rooms = {.block = block,
                       .rooms = LEY_ARENA_NEW(arena, ley_room, block->cell_count),
                       .listed = LEY_ARENA_NEW(arena, ley_room *, block->cell_count)};
    for (uint32_t i = 0; i < block->cell_count; i++)
        rooms.rooms[i].cell = &block->cells[i];
    for (uint32_t i = 0; i < block->cell_count; i++) {
        survey(&rooms, &rooms.rooms[i], arena);
        find_fixtures(&rooms, &rooms.rooms[i], arena);
    }
    find_entrances(&rooms, assets, arena);
    return rooms;
}
