#include "props.h"

/* From outside, rooms show within this many metres, and what stands in them within fewer. */
#define ROOM_REACH 250.0f
#define FURNITURE_REACH 80.0f
/* Props shrink to nothing over this last stretch of their range, instead of vanishing at once. */
#define SHRINKING 80.0f
#define SMALLEST_PIXELS 1.5f /* a prop whose radius is less in the picture is left out */

typedef struct {
    ley_look *look;
    ley_frame frame;
    float scale;
} prop;

typedef struct {
    const ley_block_cell *cell;
    prop shell;
    prop *furniture;
    bool behind_doorway; /* it can be seen from outdoors */
    bool shown;          /* in this frame */
} room;

struct ley_props {
    ley_resource resource;
    const ley_block *block; /* NULL if the DATs have none */
    prop *outdoors;
    size_t outdoor_count;
    room *rooms; /* in the order of the block's cells */
    size_t room_count;
};

static room *find_room(const ley_props *props, uint32_t cell)
{
    const ley_block_cell *found = props->block ? ley_block_find_cell(props->block, cell) : NULL;
    return found ? &props->rooms[found - props->block->cells] : NULL;
}

static void mark_behind_doorway(ley_props *props, uint32_t cell)
{
    room *r = find_room(props, cell);
    if (r)
        r->behind_doorway = true;
}

static void load(void *resource)
{
    ley_props *props = resource;
    const ley_block *block = ley_block_acquire(props->resource.loader->assets, props->resource.key);
    if (!block)
        return;
    props->block = block;
    props->room_count = block->cell_count;
    props->rooms = LEY_ARENA_NEW(&props->resource.arena, room, block->cell_count);
    for (uint32_t i = 0; i < block->building_count; i++) {
        const ley_building *building = block->buildings[i].record;
        for (uint32_t j = 0; j < building->doorway_count; j++) {
            const ley_doorway *doorway = &building->doorways[j];
            mark_behind_doorway(props, doorway->other_cell);
            for (uint32_t k = 0; k < doorway->visible_cell_count; k++)
                mark_behind_doorway(props, doorway->visible_cells[k]);
        }
    }
}

/* Fills `count` props and returns the one after them. */
static prop *need_objects(ley_props *props, const ley_block_object *objects, size_t count,
                          prop *out)
{
    for (size_t i = 0; i < count; i++) {
        ley_look *look = ley_look_of_object(props->resource.loader, objects[i].setup->id, NULL);
        out[i] = (prop){ley_resource_need(props, look), objects[i].frame, objects[i].scale};
    }
    return out + count;
}

static size_t upload(void *resource)
{
    ley_props *props = resource;
    const ley_block *block = props->block;
    if (!block)
        return 0;
    ley_loader *loader = props->resource.loader;
    ley_arena *arena = &props->resource.arena;

    props->outdoor_count =
        (size_t)block->scenery_count + block->static_count + block->building_count;
    prop *next = props->outdoors = LEY_ARENA_NEW(arena, prop, props->outdoor_count);
    next = need_objects(props, block->scenery, block->scenery_count, next);
    next = need_objects(props, block->statics, block->static_count, next);
    for (uint32_t i = 0; i < block->building_count; i++) {
        ley_look *look = ley_look_of_building(loader, block->buildings[i].setup->id);
        next[i] = (prop){ley_resource_need(props, look), block->buildings[i].record->frame, 1};
    }
    for (uint32_t i = 0; i < block->cell_count; i++) {
        room *r = &props->rooms[i];
        r->cell = &block->cells[i];
        r->shell = (prop){ley_resource_need(props, ley_look_of_room(loader, r->cell)),
                          r->cell->record->frame, 1};
        r->furniture = LEY_ARENA_NEW(arena, prop, r->cell->static_count);
        need_objects(props, r->cell->statics, r->cell->static_count, r->furniture);
    }
    return 0;
}

static void unload(void *resource)
{
    ley_props *props = resource;
    ley_block_release(props->block);
}

ley_props *ley_props_start(ley_loader *loader, uint32_t block)
{
    static const ley_resource_kind kind = {sizeof(ley_props), load, upload, unload};
    return ley_resource_share(loader, &kind, block, NULL);
}

ley_outlook ley_props_outlook(const ley_props *props, uint32_t cell)
{
    if (!ley_cell_is_indoors(cell))
        return LEY_OUTLOOK_OUTDOORS;
    if (!props->resource.uploaded)
        return LEY_OUTLOOK_UNKNOWN;
    const room *r = find_room(props, cell);
    if (!r)
        return LEY_OUTLOOK_OUTDOORS;
    return r->cell->record->seen_outside ? LEY_OUTLOOK_ROOM : LEY_OUTLOOK_SEALED;
}

bool ley_props_lack(const ley_props *props, uint32_t cell)
{
    return props->resource.uploaded &&
           (!props->block || (ley_cell_is_indoors(cell) && !find_room(props, cell)));
}

/* What adding one landblock's props needs. */
typedef struct {
    const ley_view *view;
    ley_batches *batches;
    ley_doorways *doorways;
    vec3s corner;
} stage;

static ley_frame frame_of(const stage *s, const prop *p)
{
    return (ley_frame){glms_vec3_add(p->frame.origin, s->corner), p->frame.rotation};
}

static void add_prop(const stage *s, const prop *p, bool indoors)
{
    if (!ley_resource_ready(p->look))
        return;
    ley_placement placement = {
        .look = p->look, .frame = frame_of(s, p), .scale = p->scale, .indoors = indoors};
    /* Around its origin, which takes no turning. */
    const ley_sphere *own = &p->look->bounds;
    ley_sphere bounds = {placement.frame.origin,
                         (glms_vec3_norm(own->center) + own->radius) * p->scale};
    if (!ley_view_sees(s->view, bounds))
        return;
    float distance = glms_vec3_distance(bounds.center, s->view->eye) - bounds.radius;
    float pixel = distance * s->view->spread_y * 2 / (float)s->view->height; /* metres */
    if (!indoors)
        placement.scale *= glm_clamp_zo((LEY_PROP_RANGE * LEY_BLOCK_SIZE - distance) / SHRINKING);
    if (own->radius * placement.scale >= SMALLEST_PIXELS * pixel)
        ley_batches_add(s->batches, s->view, &placement);
}

static void add_room(const stage *s, room *r, bool furnished)
{
    if (!r || r->shown)
        return;
    r->shown = true;
    if (!ley_resource_ready(r->shell.look))
        return;
    add_prop(s, &r->shell, true);
    for (uint32_t i = 0; furnished && i < r->cell->static_count; i++)
        add_prop(s, &r->furniture[i], true);
    ley_doorways_add(s->doorways, s->view, r->cell, frame_of(s, &r->shell));
}

static void add_from_inside(const stage *s, const ley_props *props, room *own)
{
    add_room(s, own, true);
    const ley_env_cell *record = own->cell->record;
    for (uint32_t i = 0; i < record->visible_cell_count; i++)
        add_room(s, find_room(props, record->visible_cells[i]), true);
}

static void add_from_outside(const stage *s, const ley_props *props)
{
    for (size_t i = 0; i < props->outdoor_count; i++)
        add_prop(s, &props->outdoors[i], false);
    for (size_t i = 0; i < props->room_count; i++) {
        room *r = &props->rooms[i];
        float distance = glms_vec3_distance(frame_of(s, &r->shell).origin, s->view->eye);
        if (r->behind_doorway && distance < ROOM_REACH)
            add_room(s, r, distance < FURNITURE_REACH);
    }
}

void ley_props_add(ley_props *props, const ley_view *view, ley_outlook outlook,
                   ley_batches *batches, ley_doorways *doorways)
{
    if (!props->resource.uploaded)
        return;
    for (size_t i = 0; i < props->room_count; i++)
        props->rooms[i].shown = false;
    stage s = {view, batches, doorways, ley_block_offset(view->cell, props->resource.key)};
    room *own =
        ley_block_of(view->cell) == props->resource.key ? find_room(props, view->cell) : NULL;
    if (own)
        add_from_inside(&s, props, own);
    if (ley_outdoors_shows(outlook, doorways))
        add_from_outside(&s, props);
}

bool ley_props_hide(const ley_props *props, uint32_t cell)
{
    const room *r = props->resource.uploaded ? find_room(props, cell) : NULL;
    return r && !r->shown;
}
