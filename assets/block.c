#include "land.h"
#include "store.h"

typedef struct {
    ley_block block; /* first, so that a ley_block leads back here */
    ley_assets *assets;
    size_t holders; /* under the assets' lock */
    uint32_t edition;
    ley_block_objects scenery;
    ley_arena arena;
} shared_block;

static const ley_block_object *resolve_statics(shared_block *shared,
                                               const ley_static_object *statics, uint32_t count,
                                               uint32_t *kept)
{
    ley_block_object *objects = LEY_ARENA_NEW(&shared->arena, ley_block_object, count);
    for (uint32_t i = 0; i < count; i++) {
        const ley_setup *setup = ley_assets_setup(shared->assets, statics[i].model);
        if (setup)
            objects[(*kept)++] = (ley_block_object){setup, statics[i].frame, 1};
    }
    return objects;
}

static void resolve_buildings(shared_block *shared, const ley_landblock_info *info)
{
    ley_block *block = &shared->block;
    ley_block_building *buildings =
        LEY_ARENA_NEW(&shared->arena, ley_block_building, info->building_count);
    for (uint32_t i = 0; i < info->building_count; i++) {
        const ley_building *record = &info->buildings[i];
        const ley_setup *setup = ley_assets_setup(shared->assets, record->model);
        if (setup)
            buildings[block->building_count++] = (ley_block_building){
                record, setup, block->id | ley_land_cell_at(record->frame.origin)};
    }
    block->buildings = buildings;
}

/* Turns a polygon's key into its index, which it nearly always is. */
static bool resolve_polygon(const ley_geometry *geometry, uint16_t *polygon)
{
    for (uint32_t i = 0; i < geometry->polygon_count; i++) {
        uint32_t index = (*polygon + i) % geometry->polygon_count;
        if (geometry->polygons[index].key == *polygon) {
            *polygon = (uint16_t)index;
            return true;
        }
    }
    return false;
}

static bool load_cell(shared_block *shared, uint32_t id, ley_block_cell *cell)
{
    ley_env_cell *record = ley_assets_load(shared->assets, LEY_DAT_CELL, id, &shared->arena);
    const ley_environment *environment =
        record ? ley_assets_environment(shared->assets, record->environment) : NULL;
    if (!environment)
        return false;
    const ley_cell_structure *structure = ley_environment_structure(environment, record->structure);
    bool fits = structure;
    for (uint32_t i = 0; fits && i < record->portal_count; i++)
        fits = resolve_polygon(&structure->geometry, &record->portals[i].polygon);
    if (!fits) {
        ley_log("cell %08X names a structure or a polygon that Environment %08X lacks", id,
                environment->id);
        return false;
    }
    *cell = (ley_block_cell){.record = record, .structure = structure};
    cell->statics =
        resolve_statics(shared, record->statics, record->static_count, &cell->static_count);
    return true;
}

static int by_id(const void *a, const void *b)
{
    return (uint16_t) * (const uint32_t *)a - (uint16_t) * (const uint32_t *)b;
}

/* The directory says which cells there are, since a landblock's own count can be too low. */
static ley_record_ids list_cells(const ley_assets *assets, uint32_t block)
{
    ley_dat_entries entries = {0};
    ley_record_ids ids = {0};
    ley_error error;
    if (!ley_dat_list(assets->files[LEY_DAT_CELL], block | LEY_ID_FIRST_ENV_CELL,
                      block | LEY_ID_LAST_ENV_CELL, &entries, &error))
        ley_log("%s: %s", ley_dat_file_name(LEY_DAT_CELL), error.message);
    LEY_EACH (entry, &entries)
        LEY_PUSH(&ids, entry->id);
    ley_patches_cells(assets, block, &ids);
    if (ids.count > entries.count)
        qsort(ids.items, ids.count, sizeof *ids.items, by_id);
    free(entries.items);
    return ids;
}

static void load_cells(shared_block *shared)
{
    ley_block *block = &shared->block;
    ley_record_ids ids = list_cells(shared->assets, block->id);
    ley_block_cell *cells = LEY_ARENA_NEW(&shared->arena, ley_block_cell, ids.count);
    for (size_t i = 0; i < ids.count; i++)
        if (i == 0 || ids.items[i] != ids.items[i - 1])
            block->cell_count += load_cell(shared, ids.items[i], &cells[block->cell_count]);
    block->cells = cells;
    free(ids.items);
}

static shared_block *load_block(ley_assets *assets, uint32_t id, uint32_t edition)
{
    ley_terrain terrain;
    if (!ley_terrain_load(&terrain, assets, id))
        return NULL;
    shared_block *shared = LEY_NEW(shared_block);
    *shared = (shared_block){
        .block = {.id = id, .terrain = terrain}, .assets = assets, .edition = edition};
    ley_block *block = &shared->block;

    const ley_landblock_info none = {0};
    const ley_landblock_info *info =
        ley_assets_load(assets, LEY_DAT_CELL, id | LEY_ID_LANDBLOCK_INFO, &shared->arena);
    if (!info)
        info = &none;
    block->statics =
        resolve_statics(shared, info->statics, info->static_count, &block->static_count);
    block->restrictions = info->restrictions;
    block->restriction_count = info->restriction_count;
    resolve_buildings(shared, info);
    load_cells(shared);

    ley_scenery_place(assets, &terrain, info, &shared->scenery);
    block->scenery = shared->scenery.items;
    block->scenery_count = (uint32_t)shared->scenery.count;
    return shared;
}

static void free_block(shared_block *shared)
{
    free(shared->scenery.items);
    ley_arena_free(&shared->arena);
    free(shared);
}

/* Takes a hold on the landblock that is in use, if it is up to date; failing that on `fresh`, which
 * may be NULL. */
static shared_block *hold(ley_assets *assets, uint32_t id, uint32_t edition, shared_block *fresh)
{
    pthread_mutex_lock(&assets->lock);
    shared_block *shared = ley_map_get(&assets->blocks, id);
    if (shared && shared->edition < edition)
        shared = NULL;
    if (!shared && fresh) {
        shared = fresh;
        ley_map_put(&assets->blocks, id, fresh);
    }
    if (shared)
        shared->holders++;
    pthread_mutex_unlock(&assets->lock);
    return shared;
}

const ley_block *ley_block_acquire(ley_assets *assets, uint32_t cell)
{
    uint32_t id = ley_block_of(cell), edition = ley_block_edition(assets, cell);
    shared_block *shared = hold(assets, id, edition, NULL);
    if (shared)
        return &shared->block;
    shared_block *fresh = load_block(assets, id, edition);
    if (!fresh)
        return NULL;
    shared = hold(assets, id, edition, fresh);
    if (shared != fresh)
        free_block(fresh);
    return &shared->block;
}

void ley_block_release(const ley_block *block)
{
    if (!block)
        return;
    shared_block *shared = (shared_block *)block;
    ley_assets *assets = shared->assets;
    pthread_mutex_lock(&assets->lock);
    bool last = --shared->holders == 0;
    if (last && ley_map_get(&assets->blocks, block->id) == shared)
        ley_map_remove(&assets->blocks, block->id);
    pthread_mutex_unlock(&assets->lock);
    if (last)
        free_block(shared);
}

bool ley_room_sees(const ley_env_cell *room, uint32_t cell)
{
    bool sees = room->id == cell;
    for (uint32_t i = 0; i < room->visible_cell_count && !sees; i++)
        sees = (ley_block_of(room->id) | room->visible_cells[i]) == cell;
    return sees;
}

bool ley_cell_is_under_sky(uint32_t cell, const ley_env_cell *room)
{
    return room ? room->seen_outside : !ley_cell_is_indoors(cell);
}

bool ley_cell_sees(uint32_t from, const ley_env_cell *from_room, uint32_t to,
                   const ley_env_cell *to_room)
{
    return from == to || (from_room && ley_room_sees(from_room, to)) ||
           (ley_blocks_apart(from, to) <= 1 && ley_cell_is_under_sky(from, from_room) &&
            ley_cell_is_under_sky(to, to_room));
}

const ley_env_cell *ley_block_room(const ley_block *block, uint32_t cell)
{
    const ley_block_cell *room =
        block && ley_cell_is_indoors(cell) ? ley_block_find_cell(block, cell) : NULL;
    return room ? room->record : NULL;
}

static int by_low_word(const void *id, const void *cell)
{
    return by_id(id, &((const ley_block_cell *)cell)->record->id);
}

const ley_block_cell *ley_block_find_cell(const ley_block *block, uint32_t cell)
{
    /* Cells are nearly always numbered without gaps. */
    uint32_t guess = (cell & 0xFFFF) - LEY_ID_FIRST_ENV_CELL;
    if (guess < block->cell_count && by_low_word(&cell, &block->cells[guess]) == 0)
        return &block->cells[guess];
    return bsearch(&cell, block->cells, block->cell_count, sizeof *block->cells, by_low_word);
}
