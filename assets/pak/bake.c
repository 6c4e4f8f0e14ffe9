/* Workers bake a few records each, and the caller's thread writes what they finish. */
#include "format.h"

#include "store.h"

#include <leyline/os.h>
#include <leyline/workers.h>

#include <string.h>
#include <zlib.h>

enum {
    RECORDS_PER_JOB = 16,
    JOBS_PER_THREAD = 2,       /* under way at once, which bounds the memory */
    SMALLEST_COMPRESSED = 512, /* bytes */
    LEAST_SHRINKAGE = 16,
};

typedef LEY_ARRAY(ley_pak_entry) entry_list;

typedef struct {
    ley_job job;
    const ley_assets *assets;
    const ley_dat_entry *records;
    size_t record_count;

    ley_buffer plain;   /* the entry being made */
    ley_buffer data;    /* those made */
    entry_list entries; /* with offsets into `data` */
} batch;

/* Inflating an ordinary entry takes longer than making it afresh from the DATs. Only one of long
 * runs, which shrinks a great deal, inflates fast enough to be worth it. */
static void finish_entry(batch *b, uint64_t key)
{
    size_t offset = b->data.count, plain_size = b->plain.count;
    uLongf size = (uLongf)plain_size / LEAST_SHRINKAGE;
    LEY_RESERVE(&b->data, offset + size);
    if (plain_size >= SMALLEST_COMPRESSED &&
        compress2(b->data.items + offset, &size, b->plain.items, (uLong)plain_size, Z_BEST_SPEED) ==
            Z_OK)
        b->data.count += size;
    else
        ley_buffer_append(&b->data, b->plain.items, plain_size);
    size = (uLongf)(b->data.count - offset);
    LEY_PUSH(&b->entries,
             (ley_pak_entry){key, offset, (uint32_t)size, (uint32_t)plain_size,
                             .checksum = (uint32_t)crc32_z(0, b->data.items + offset, size)});
    b->plain.count = 0;
}

static void bake_mesh(batch *b, const ley_geometry *geometry, ley_arena *arena)
{
    ley_mesh mesh = ley_mesh_build(geometry, LEY_MESH_SLOTS, arena);
    ley_codec writer = ley_writer(&b->plain);
    ley_pak_mesh_layout(&writer, &mesh);
    finish_entry(b, geometry->name);
}

static void bake_solid(batch *b, const ley_gfxobj *model, ley_arena *arena)
{
    const ley_geometry *whole = ley_gfxobj_solid(model);
    if (whole) {
        ley_gfxobj solid = {.id = model->id,
                            .geometry = {
                                .vertices = LEY_ARENA_NEW(arena, ley_vertex, whole->vertex_count),
                                .vertex_count = whole->vertex_count,
                                .physics_polygons = whole->physics_polygons,
                                .physics_polygon_count = whole->physics_polygon_count,
                                .physics_tree = whole->physics_tree,
                            }};
        for (uint32_t i = 0; i < whole->vertex_count; i++)
            solid.geometry.vertices[i].position = whole->vertices[i].position;
        if (!ley_record_encode(LEY_DAT_PORTAL, &solid, &b->plain, NULL)) {
            b->plain.count = 0;
            return;
        }
    }
    finish_entry(b, ley_pak_key(model->id, LEY_PAK_SOLID));
}

static void bake_pixels(batch *b, const ley_render_surface *image, ley_arena *arena)
{
    ley_pixels pixels;
    ley_codec writer = ley_writer(&b->plain);
    if (!ley_pixels_decode(image, arena, &pixels, NULL))
        return;
    ley_pak_pixels_layout(&writer, &pixels);
    finish_entry(b, ley_pak_key(image->id, LEY_PAK_PIXELS));
}

/* A bad record gets no entry, so that playing meets it in the DATs as it would with no pak. */
static void bake_record(batch *b, uint32_t id, ley_arena *arena)
{
    const void *record = ley_assets_load(b->assets, LEY_DAT_PORTAL, id, arena);
    if (record && ley_id_type(id) == LEY_ID_GFXOBJ) {
        const ley_gfxobj *model = record;
        bake_mesh(b, &model->geometry, arena);
        bake_solid(b, model, arena);
    } else if (record && ley_id_type(id) == LEY_ID_ENVIRONMENT) {
        const ley_environment *environment = record;
        for (uint32_t i = 0; i < environment->structure_count; i++)
            bake_mesh(b, &environment->structures[i].geometry, arena);
    } else if (record) {
        bake_pixels(b, record, arena);
    }
}

static void bake_batch(ley_job *job)
{
    batch *b = (batch *)job;
    ley_arena arena = {0};
    for (size_t i = 0; i < b->record_count; i++) {
        bake_record(b, b->records[i].id, &arena);
        ley_arena_reset(&arena);
    }
    ley_arena_free(&arena);
}

static bool list_records(const ley_assets *assets, ley_dat_entries *records, ley_error *error)
{
    static const struct {
        ley_dat_kind file;
        uint32_t type;
    } sources[] = {
        {LEY_DAT_PORTAL, LEY_ID_GFXOBJ},
        {LEY_DAT_PORTAL, LEY_ID_ENVIRONMENT},
        {LEY_DAT_PORTAL, LEY_ID_RENDER_SURFACE},
        {LEY_DAT_HIGHRES, LEY_ID_RENDER_SURFACE},
    };
    for (size_t i = 0; i < LEY_COUNT(sources); i++) {
        const ley_dat *dat = assets->files[sources[i].file];
        if (dat && !ley_dat_list(dat, sources[i].type, sources[i].type | 0xFFFFFF, records, error))
            return ley_fail(error, "%s is damaged (%s); run leyline check on its folder",
                            ley_dat_file_name(sources[i].file), error->message);
    }
    return true;
}

typedef struct {
    ley_draft *file;
    entry_list index;
    ley_bake_tally tally;
} oven;

static void put(oven *o, const void *data, size_t size)
{
    ley_draft_write(o->file, (ley_bytes){data, size});
    o->tally.bytes += size;
}

static void put_batch(oven *o, batch *b)
{
    LEY_EACH (entry, &b->entries) {
        int32_t product = (int32_t)(uint32_t)entry->key;
        o->tally.images += product == LEY_PAK_PIXELS;
        o->tally.solids += product == LEY_PAK_SOLID && entry->plain_size;
        o->tally.meshes += product >= 0;
        o->tally.plain_bytes += entry->plain_size;
        entry->offset += o->tally.bytes;
        LEY_PUSH(&o->index, *entry);
    }
    put(o, b->data.items, b->data.count);
    free(b->plain.items);
    free(b->data.items);
    free(b->entries.items);
    free(b);
}

/* False if it was told to stop. */
static bool put_entries(oven *o, const ley_assets *assets, const ley_dat_entries *records,
                        const ley_bake_desc *desc)
{
    ley_workers *workers = ley_workers_create(desc->threads);
    size_t started = 0, done = 0,
           window = (size_t)(desc->threads + 1) * JOBS_PER_THREAD * RECORDS_PER_JOB;
    bool going = true;
    do {
        while (going && started < records->count && started - done < window) {
            size_t left = records->count - started;
            batch *b = LEY_NEW(batch);
            *b = (batch){{.run = bake_batch},
                         assets,
                         records->items + started,
                         .record_count = left < RECORDS_PER_JOB ? left : RECORDS_PER_JOB};
            started += b->record_count;
            ley_workers_submit(workers, &b->job);
        }
        batch *finished = (batch *)ley_workers_collect(workers, true);
        if (!finished)
            break;
        done += finished->record_count;
        put_batch(o, finished);
        going = going && desc->progress((double)done / (double)records->count);
    } while (done < records->count);
    ley_workers_destroy(workers);
    return going;
}

static void put_index(oven *o)
{
    static const uint8_t padding[_Alignof(ley_pak_entry)];
    size_t size = o->index.count * sizeof *o->index.items;
    if (size)
        qsort(o->index.items, o->index.count, sizeof *o->index.items, ley_pak_entry_order);
    ley_pak_trailer trailer = {(uint32_t)o->index.count,
                               (uint32_t)crc32_z(0, (const uint8_t *)o->index.items, size)};
    put(o, padding, -o->tally.bytes % sizeof padding);
    put(o, o->index.items, size);
    put(o, &trailer, sizeof trailer);
}

static bool bake(const ley_assets *assets, const ley_dat_entries *records,
                 const ley_bake_desc *desc, ley_bake_tally *tally, ley_error *error)
{
    ley_drafts_clear(desc->path);
    oven o = {.file = ley_draft_open(desc->path, error)};
    if (!o.file)
        return false;
    ley_pak_header header = ley_pak_header_for(assets);
    put(&o, &header, sizeof header);
    bool whole = put_entries(&o, assets, records, desc);
    put_index(&o);
    free(o.index.items);
    *tally = o.tally;
    if (whole)
        return ley_draft_finish(o.file, error);
    ley_draft_abandon(o.file);
    return ley_fail(error, "the bake was stopped, and nothing has changed");
}

bool ley_pak_bake(ley_assets *assets, const ley_bake_desc *desc, ley_bake_tally *tally,
                  ley_error *error)
{
    ley_dat_entries records = {0};
    bool baked =
        list_records(assets, &records, error) && bake(assets, &records, desc, tally, error);
    free(records.items);
    return baked;
}
