#include "props.h"

#include <string.h>

/* Props shrink to nothing over this last stretch of their range, instead of vanishing at once. */
#define SHRINKING 80.0f
#define DOORWAY_REACH 400.0f /* metres; well short of where its building would shrink */
#define SMALLEST_PIXELS 1.5f /* a prop whose radius is less in the picture is left out */

enum { MODELS_SEARCHED = 1024 };

/* What some props have in common. There are far fewer, which spares the main thread. */
typedef struct ley_model {
    uint32_t setup;
    bool is_building;
    const ley_block_cell *room; /* in place of a Setup: one of those with these walls */
    const ley_look *look;
} model;

typedef struct ley_prop {
    ley_frame frame;
    float scale;
    uint32_t model;                 /* in the props' list */
    const ley_block_object *lively; /* NULL unless its Setup has an animation or a script */
} prop;

static bool have_the_same_walls(const ley_block_cell *a, const ley_block_cell *b)
{
    uint32_t count = a->record->surface_count;
    return a->structure == b->structure && count == b->record->surface_count &&
           (!count || memcmp(a->record->surfaces, b->record->surfaces,
                             count * sizeof *a->record->surfaces) == 0);
}

static bool are_alike(const model *a, const model *b)
{
    if (a->room && b->room)
        return have_the_same_walls(a->room, b->room);
    return a->room == b->room && a->setup == b->setup && a->is_building == b->is_building;
}

/* Looks only among the latest, so that no file can make this slow. */
static prop prop_of(ley_props *props, model wanted, ley_frame frame)
{
    size_t count = props->models.count;
    for (size_t back = 1; back <= count && back <= MODELS_SEARCHED; back++)
        if (are_alike(&props->models.items[count - back], &wanted))
            return (prop){frame, 1, .model = (uint32_t)(count - back)};
    LEY_PUSH(&props->models, wanted);
    return (prop){frame, 1, .model = (uint32_t)count};
}

/* Fills `count` props and returns the one after them. */
static prop *list_objects(ley_props *props, const ley_block_object *objects, size_t count,
                          prop *out)
{
    for (const ley_block_object *object = objects; count--; object++, out++) {
        const ley_setup *setup = object->setup;
        *out = prop_of(props, (model){.setup = setup->id}, object->frame);
        out->scale = object->scale;
        out->lively = setup->default_animation || setup->default_script ? object : NULL;
    }
    return out;
}

static void list_outdoors(ley_props *props, const ley_block *block)
{
    props->outdoor_count =
        (size_t)block->scenery_count + block->static_count + block->building_count;
    prop *next = props->outdoors =
        LEY_ARENA_NEW(&props->resource.arena, prop, props->outdoor_count);
    next = list_objects(props, block->scenery, block->scenery_count, next);
    next = list_objects(props, block->statics, block->static_count, next);
    for (uint32_t i = 0; i < block->building_count; i++) {
        const ley_block_building *building = &block->buildings[i];
        next[i] = prop_of(props, (model){building->setup->id, .is_building = true},
                          building->record->frame);
    }
}

static void list_indoors(ley_props *props, const ley_block *block)
{
    ley_arena *arena = &props->resource.arena;
    props->indoors = LEY_ARENA_NEW(arena, prop *, block->cell_count);
    for (uint32_t i = 0; i < block->cell_count; i++) {
        const ley_block_cell *cell = &block->cells[i];
        prop *walls = props->indoors[i] = LEY_ARENA_NEW(arena, prop, 1 + cell->static_count);
        *walls = prop_of(props, (model){.room = cell}, cell->record->frame);
        list_objects(props, cell->statics, cell->static_count, walls + 1);
    }
}

static void load(void *resource)
{
    ley_props *props = resource;
    ley_assets *assets = props->resource.loader->assets;
    props->block = ley_block_acquire(assets, props->resource.key);
    props->rooms = ley_rooms_of(assets, props->block, &props->resource.arena);
    if (props->block) {
        list_outdoors(props, props->block);
        list_indoors(props, props->block);
    }
}

static size_t upload(void *resource)
{
    ley_props *props = resource;
    ley_loader *loader = props->resource.loader;
    LEY_EACH (m, &props->models)
        m->look =
            ley_resource_need(props, m->room          ? ley_look_of_room(loader, m->room)
                                     : m->is_building ? ley_look_of_building(loader, m->setup)
                                                      : ley_look_of_object(loader, m->setup, NULL));
    return 0;
}

static void unload(void *resource)
{
    ley_props *props = resource;
    ley_block_release(props->block);
    free(props->models.items);
}

ley_props *ley_props_start(ley_loader *loader, uint32_t block)
{
    static const ley_resource_kind kind = {sizeof(ley_props), load, upload, .unload = unload};
    /* Never shared: a patched block's old props may still be loading. */
    ley_props *props = ley_resource_new(loader, &kind);
    props->resource.key = block;
    return ley_resource_start(props);
}

static vec3s corner_of(const ley_props *props, const ley_gathering *g)
{
    return ley_block_offset(g->view.lens.cell, props->resource.key);
}

/* NULL until it is ready. */
static const ley_look *look_of(const ley_props *props, const prop *p)
{
    const ley_look *look = props->models.items[p->model].look;
    return ley_resource_ready(look) ? look : NULL;
}

static ley_placement placement_of(const prop *p, const ley_look *look, vec3s corner, ley_pass pass)
{
    return (ley_placement){.look = look,
                           .frame = {glms_vec3_add(p->frame.origin, corner), p->frame.rotation},
                           .scale = p->scale,
                           .pass = pass};
}

/* Does to a prop what the scene says has been done to it. */
static void enliven(ley_placement *placement, const prop *p, const ley_scene *scene,
                    ley_frame parts[LEY_MOST_PARTS])
{
    for (size_t i = 0; p->lively && i < scene->static_count; i++) {
        const ley_scene_static *s = &scene->statics[i];
        if (s->object == p->lively) {
            ley_placement_pose(placement, s->pose, parts);
            placement->effects = s->effects;
            placement->effect_count = s->effect_count;
            return;
        }
    }
}

static bool is_big_enough(const ley_view *view, const ley_placement *placement, float distance)
{
    float pixel = distance * view->lens.spread_y * 2 / (float)view->lens.height; /* metres */
    return placement->look->bounds.radius * placement->scale >= SMALLEST_PIXELS * pixel;
}

static float distance_to(const ley_view *view, ley_sphere bounds)
{
    return glms_vec3_distance(bounds.center, view->lens.eye) - bounds.radius;
}

static void add_outdoor_prop(ley_gathering *g, const prop *p, const ley_look *look, vec3s corner,
                             ley_pass pass)
{
    ley_sphere at_rest = {glms_vec3_add(p->frame.origin, corner), look->reach * p->scale};
    if (!p->lively && !ley_view_sees(&g->outdoors, at_rest)) /* as most are not */
        return;
    ley_placement placement = placement_of(p, look, corner, pass);
    ley_frame parts[LEY_MOST_PARTS];
    enliven(&placement, p, g->scene, parts);
    ley_sphere bounds = ley_placement_reach(&placement);
    if (!ley_view_sees(&g->outdoors, bounds))
        return;
    float distance = distance_to(&g->view, bounds);
    placement.scale *= glm_clamp_zo((LEY_PROP_RANGE * LEY_BLOCK_SIZE - distance) / SHRINKING);
    if (is_big_enough(&g->view, &placement, distance))
        ley_batches_add(&g->batches, &g->outdoors, &placement);
}

void ley_props_add_outdoors(ley_props *props, ley_gathering *gathering)
{
    vec3s corner = corner_of(props, gathering);
    for (size_t i = 0; i < props->outdoor_count; i++) {
        /* Seen from outside, what a building has within its doorways must not be erased. */
        bool stays = i >= props->outdoor_count - props->block->building_count &&
                     !gathering->doorways.indoors;
        const ley_look *look = look_of(props, &props->outdoors[i]);
        if (look)
            add_outdoor_prop(gathering, &props->outdoors[i], look, corner,
                             stays ? LEY_PASS_ROOMS : LEY_PASS_OUTDOORS);
    }
    vec3s eye = glms_vec3_sub(gathering->view.lens.eye, corner);
    for (size_t i = 0; i < props->rooms.entrance_count; i++) {
        const ley_entrance *entrance = &props->rooms.entrances[i];
        if (!ley_sphere_is_within(entrance->opening.bounds, DOORWAY_REACH, eye))
            continue;
        ley_rooms_look_in(&props->rooms, &gathering->outdoors, entrance);
        ley_doorways_add(&gathering->doorways, &gathering->view, &entrance->opening, corner);
    }
}

static ley_lighting light_in(ley_gathering *g, const ley_room *room, vec3s corner,
                             ley_sphere bounds, uint16_t rules)
{
    rules |= LEY_LIT_INDOORS | (room->cell->record->seen_outside ? 0 : LEY_LIT_SEALED);
    return ley_lamps_choose(&g->lamps, room->fixtures, corner, bounds, rules);
}

bool ley_props_expose(const ley_props *props, ley_gathering *gathering, const ley_room *room,
                      ley_sphere bounds, ley_lighting *lighting)
{
    vec3s corner = corner_of(props, gathering);
    ley_sphere own = {glms_vec3_sub(bounds.center, corner), bounds.radius};
    if (!ley_rooms_expose(&props->rooms, room, own, gathering->outdoors_shows))
        return false;
    *lighting = room ? light_in(gathering, room, corner, bounds, 0) : (ley_lighting){0};
    return true;
}

static void add_walls(const ley_props *props, ley_gathering *g, const ley_room *room,
                      const prop *walls)
{
    vec3s corner = corner_of(props, g);
    for (uint32_t i = 0; i < room->cell->record->portal_count; i++)
        if (room->openings[i].leads_outdoors && g->outdoors_shows)
            ley_doorways_add(&g->doorways, &g->view, &room->openings[i], corner);
    g->room_count++;
    const ley_look *look = look_of(props, walls);
    if (!look)
        return;
    ley_placement placement = placement_of(walls, look, corner, LEY_PASS_ROOMS);
    ley_sphere bounds = {glms_vec3_add(room->bounds.center, corner), room->bounds.radius};
    placement.lighting = light_in(g, room, corner, bounds, LEY_LIT_AS_WALL);
    ley_batches_add(&g->batches, &g->view, &placement);
}

static void add_furniture(const ley_props *props, ley_gathering *g, const ley_room *room,
                          const prop *p)
{
    const ley_look *look = look_of(props, p);
    if (!look)
        return;
    ley_placement placement = placement_of(p, look, corner_of(props, g), LEY_PASS_ROOMS);
    ley_frame parts[LEY_MOST_PARTS];
    enliven(&placement, p, g->scene, parts);
    ley_sphere bounds = ley_placement_bounds(&placement);
    if (ley_view_sees(&g->view, bounds) &&
        is_big_enough(&g->view, &placement, distance_to(&g->view, bounds)) &&
        ley_props_expose(props, g, room, bounds, &placement.lighting))
        ley_batches_add(&g->batches, &g->view, &placement);
}

void ley_props_add_rooms(const ley_props *props, ley_gathering *gathering)
{
    for (size_t i = 0; i < props->rooms.listed_count; i++) {
        const ley_room *room = props->rooms.listed[i];
        const prop *walls = props->indoors[room - props->rooms.rooms];
        if (room->shown)
            add_walls(props, gathering, room, walls);
        for (uint32_t j = 1; j <= room->cell->static_count; j++)
            add_furniture(props, gathering, room, &walls[j]);
    }
}
