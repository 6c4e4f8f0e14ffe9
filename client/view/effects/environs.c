#include "effects/environs.h"

#include "effects/performer.h"

#include <leyline/patches.h>

#define OUTDOOR_RANGE 150.0f /* metres from the camera within which a static performs */
#define INDOOR_RANGE 60.0f
#define STATIC_FRAME_RATE 30.0

/* Blocks are loaded one away and kept two away, so that pacing along an edge loads nothing. */
enum { KEEP_RANGE = 2 };
/* In a frame that someone is waiting for, since each has its whole lead to catch up on. */
enum { MOST_WAKINGS = 4 };

/* A static whose Setup has a default animation or script. */
typedef struct {
    const ley_block_object *object;
    ley_position position;
    bool under_open_sky;
    ley_performer *performer; /* NULL while it is out of range */
} feature;

/* One landblock. All but `id`, `edition` and `ready` are the loader's until it is ready. */
typedef struct ley_tract {
    ley_job job;
    ley_assets *assets;
    uint32_t id, edition;
    bool ready;
    const ley_block *block; /* NULL if the DATs lack it */
    LEY_ARRAY(feature) features;
} tract;

/* ---- Landblocks ---- */

/* `room` is NULL outdoors. */
static void find_features(tract *t, const ley_block_object *objects, uint32_t count,
                          const ley_env_cell *room)
{
    for (const ley_block_object *object = objects; count > 0; object++, count--) {
        ley_position position = {room ? room->id : t->id + 1, object->frame};
        if (object->setup->default_animation || object->setup->default_script)
            LEY_PUSH(&t->features, (feature){object, position, !room || room->seen_outside, NULL});
    }
}

static void load(ley_job *job)
{
    tract *t = (tract *)job;
    const ley_block *block = t->block = ley_block_acquire(t->assets, t->id);
    if (!block)
        return;
    find_features(t, block->statics, block->static_count, NULL);
    find_features(t, block->scenery, block->scenery_count, NULL);
    for (uint32_t i = 0; i < block->cell_count; i++)
        find_features(t, block->cells[i].statics, block->cells[i].static_count,
                      block->cells[i].record);
}

static tract *tract_of(const ley_environs *environs, uint32_t cell)
{
    LEY_EACH (t, &environs->tracts)
        if ((*t)->id == ley_block_of(cell))
            return *t;
    return NULL;
}

static void collect(ley_environs *environs, bool wait)
{
    for (tract *t; (t = (tract *)ley_workers_collect(environs->loader, wait));)
        t->ready = true;
}

static void want(ley_environs *environs, ley_assets *assets, uint32_t cell)
{
    if (!tract_of(environs, cell)) {
        tract *t = LEY_NEW(tract);
        *t = (tract){.job.run = load, .assets = assets, .id = ley_block_of(cell)};
        t->edition = ley_block_edition(assets, cell);
        LEY_PUSH(&environs->tracts, t);
        ley_workers_submit(environs->loader, &t->job);
    }
    collect(environs, false);
}

static void rest(feature *f)
{
    ley_performer_destroy(f->performer);
    f->performer = NULL;
}

static void release(tract *t)
{
    LEY_EACH (f, &t->features)
        rest(f);
    ley_block_release(t->block);
    free(t->features.items);
    free(t);
}

static void follow(ley_environs *environs, ley_assets *assets, uint32_t cell)
{
    size_t kept = 0;
    LEY_EACH (t, &environs->tracts) {
        bool was_patched = (*t)->edition != ley_block_edition(assets, (*t)->id);
        if ((*t)->ready && (was_patched || ley_blocks_apart(cell, (*t)->id) > KEEP_RANGE))
            release(*t);
        else
            environs->tracts.items[kept++] = *t;
    }
    environs->tracts.count = kept;

    want(environs, assets, cell);
    uint32_t beside;
    for (int i = 0; i < 9 && ley_environs_are_open(environs, cell); i++)
        if (ley_block_beside(cell, i / 3 - 1, i % 3 - 1, &beside))
            want(environs, assets, beside);
}

const ley_block *ley_environs_block(const ley_environs *environs, uint32_t cell)
{
    const tract *t = tract_of(environs, cell);
    return t && t->ready ? t->block : NULL;
}

static const ley_env_cell *room_of(const ley_environs *environs, uint32_t cell)
{
    return ley_block_room(ley_environs_block(environs, cell), cell);
}

bool ley_environs_are_open(const ley_environs *environs, uint32_t cell)
{
    return ley_cell_is_under_sky(cell, room_of(environs, cell));
}

/* ---- Statics ---- */

typedef struct {
    ley_position position;
    const ley_env_cell *room; /* NULL outdoors */
    bool under_open_sky;
} viewpoint;

static bool is_in_range(const feature *f, const viewpoint *from)
{
    uint32_t cell = f->position.cell;
    float range = ley_cell_is_indoors(cell) ? INDOOR_RANGE : OUTDOOR_RANGE;
    if (!(ley_position_distance(from->position, f->position) < range))
        return false;
    return (f->under_open_sky && from->under_open_sky) ||
           (from->room && ley_room_sees(from->room, cell));
}

static void wake(feature *f, ley_show *show, uint64_t seed)
{
    ley_performer *p = ley_performer_create(show, f->object->setup, seed, LEY_SHOW_LEAD);
    p->position = f->position;
    p->scale = f->object->scale;
    p->animation = ley_assets_animation(show->assets, p->setup->default_animation);
    p->frame_rate = STATIC_FRAME_RATE;
    p->first_frame = (uint16_t)ley_random_u32(&p->random); /* so that its like are out of step */
    p->is_static = p->lights_on = true;
    f->performer = p;
}

static ley_scene_static perform(const feature *f)
{
    ley_performer_catch_up(f->performer);
    ley_scene_object shown = ley_performer_present(f->performer);
    return (ley_scene_static){f->object, shown.pose, shown.effects, shown.effect_count,
                              !shown.lights_on};
}

void ley_environs_perform(ley_environs *environs, ley_show *show, ley_scene *scene)
{
    ley_position camera = scene->camera.position;
    if (!camera.cell) {
        ley_environs_rest(environs);
        return;
    }
    follow(environs, show->assets, camera.cell);
    viewpoint from = {camera, room_of(environs, camera.cell),
                      ley_environs_are_open(environs, camera.cell)};
    environs->statics.count = 0;
    size_t wakings = environs->is_live ? MOST_WAKINGS : SIZE_MAX;
    LEY_EACH (t, &environs->tracts) {
        for (size_t i = 0; (*t)->ready && i < (*t)->features.count; i++) {
            feature *f = &(*t)->features.items[i];
            if (!is_in_range(f, &from)) {
                rest(f);
            } else if (!f->performer && wakings > 0) {
                wake(f, show, (uint64_t)(*t)->id << 16 | i);
                wakings--;
            }
            if (f->performer)
                LEY_PUSH(&environs->statics, perform(f));
        }
    }
    scene->statics = environs->statics.items;
    scene->static_count = environs->statics.count;
}

void ley_environs_rest(ley_environs *environs)
{
    LEY_EACH (t, &environs->tracts)
        for (size_t i = 0; (*t)->ready && i < (*t)->features.count; i++)
            rest(&(*t)->features.items[i]);
}

ley_environs ley_environs_make(bool is_live)
{
    return (ley_environs){.loader = ley_workers_create(is_live ? 1 : 0), .is_live = is_live};
}

void ley_environs_free(ley_environs *environs)
{
    collect(environs, true);
    ley_workers_destroy(environs->loader);
    LEY_EACH (t, &environs->tracts)
        release(*t);
    free(environs->tracts.items);
    free(environs->statics.items);
}
