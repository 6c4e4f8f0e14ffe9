/* Each patch is a file that is written once, in one step, and never changed. So a kill or a full
 * disk leaves it whole or absent, and any number of processes can share the folder. It is stored
 * as it came and inflated only when read, so taking it costs no more than receiving it did. */
#include "dat_format.h"
#include "store.h"

#include <leyline/hash.h>
#include <leyline/os.h>

#include <inttypes.h>
#include <stdatomic.h>
#include <string.h>
#include <zlib.h>

#define FILE_NAME "%u-%08" PRIX32 "-%" PRIu32
#define MOST_BYTES (UINT64_C(2) << 30) /* taken in one run; retail's files have 1.4 GB in all */

enum { FORMAT_PLAIN = 1, FORMAT_COMPRESSED }; /* a file's version */

enum {
    LEAST_BYTES = 1024,         /* that a patch counts as, which bounds the number of files */
    MOST_RECORDS = 1 << 20,     /* held or stale; retail's files have 885,000 */
    LAST_ITERATION = INT32_MAX, /* the client names its version by a negative number */
};

typedef struct {
    uint32_t version, checksum;
} header;

typedef struct {
    ley_bytes bytes;
    bool compressed;
} payload;

typedef struct {
    uint32_t id;
    uint32_t iteration; /* of what we hold; 0 for nothing */
    uint32_t due;       /* it is stale while it is behind this iteration */
    payload content;    /* only if there is no folder */
} patch;

typedef struct {
    LEY_ARRAY(patch *) records;
    size_t stale;
    uint32_t edition;
} patched_block;

struct ley_patches {
    pthread_mutex_t lock; /* guards the maps and what they lead to */
    ley_map records[LEY_DAT_KINDS], blocks;
    size_t count;
    uint64_t bytes, digest;
    atomic_uint edition, revision;
    bool outdates; /* an iteration of art or tables has been completed, and has not taken effect */
    const char *folder;
    ley_arena arena;
};

ley_patches *ley_patches_create(void)
{
    ley_patches *patches = LEY_NEW(ley_patches);
    pthread_mutex_init(&patches->lock, NULL);
    return patches;
}

void ley_patches_destroy(ley_patches *patches)
{
    size_t cursor = 0;
    for (patched_block *block; (block = ley_map_next(&patches->blocks, &cursor));)
        free(block->records.items);
    for (ley_dat_kind file = 0; file < LEY_DAT_KINDS; file++)
        ley_map_free(&patches->records[file]);
    ley_map_free(&patches->blocks);
    ley_arena_free(&patches->arena);
    pthread_mutex_destroy(&patches->lock);
    free(patches);
}

/* ---- The index ---- */

static bool is_possible(ley_patch_name name, ley_error *error)
{
    return name.iteration <= LAST_ITERATION ||
           ley_fail(error, "its patches claim the impossible iteration %" PRIu32, name.iteration);
}

static patch look_up(const ley_assets *assets, ley_dat_kind file, uint32_t id)
{
    pthread_mutex_lock(&assets->patches->lock);
    const patch *found = ley_map_get(&assets->patches->records[file], id);
    patch copy = found ? *found : (patch){0};
    pthread_mutex_unlock(&assets->patches->lock);
    return copy;
}

static bool is_stale(const patch *p)
{
    return p->iteration < p->due;
}

static patched_block *block_for(ley_patches *patches, ley_patch_name name)
{
    if (name.file != LEY_DAT_CELL || name.id == LEY_ID_ITERATION)
        return NULL;
    patched_block *block = ley_map_get(&patches->blocks, ley_block_of(name.id));
    if (!block) {
        block = LEY_ARENA_NEW(&patches->arena, patched_block, 1);
        ley_map_put(&patches->blocks, ley_block_of(name.id), block);
    }
    return block;
}

/* Notes a record as held at its iteration, or with no `content` as due at it. */
static void note(ley_patches *patches, ley_patch_name name, const payload *content)
{
    pthread_mutex_lock(&patches->lock);
    patched_block *block = block_for(patches, name);
    patch *p = ley_map_get(&patches->records[name.file], name.id);
    if (!p) {
        p = LEY_ARENA_NEW(&patches->arena, patch, 1);
        p->id = name.id;
        ley_map_put(&patches->records[name.file], name.id, p);
        patches->count++;
        if (block)
            LEY_PUSH(&block->records, p);
    }
    bool was_stale = is_stale(p);
    if (!content && name.iteration > p->due)
        p->due = name.iteration;
    if (content && name.iteration > p->iteration)
        *p = (patch){p->id, name.iteration, p->due, *content};
    if (block) {
        block->stale = block->stale + is_stale(p) - was_stale;
        block->edition += content && !block->stale;
        patches->revision++;
    }
    if (content) /* a sum, since a folder is not listed in the order that it was filled */
        patches->digest += ley_hash(LEY_HASH_START, &name, sizeof name);
    pthread_mutex_unlock(&patches->lock);
}

static bool note_stale(ley_patches *patches, uint32_t iteration, ley_bytes ids, ley_error *error)
{
    for (size_t at = 0; at + sizeof(uint32_t) <= ids.size; at += sizeof(uint32_t)) {
        ley_patch_name name = {LEY_DAT_CELL, .iteration = iteration};
        memcpy(&name.id, ids.data + at, sizeof name.id);
        if (patches->count >= MOST_RECORDS)
            return ley_fail(error, "the patches change over %d records", MOST_RECORDS);
        note(patches, name, NULL);
    }
    return true;
}

/* ---- The files ---- */

static const char *path_of(const ley_patches *patches, ley_patch_name name, ley_arena *arena)
{
    return ley_format(arena, "%s/" FILE_NAME, patches->folder, name.file, name.id, name.iteration);
}

static bool load(const ley_patches *patches, ley_patch_name name, ley_buffer *content,
                 ley_error *error)
{
    ley_arena arena = {0};
    const char *path = path_of(patches, name, &arena);
    ley_bytes file = {0};
    header head = {0};
    bool sound = ley_file_map(path, &file, error);
    if (file.size >= sizeof head) {
        memcpy(&head, file.data, sizeof head);
        ley_buffer_append(content, file.data + sizeof head, file.size - sizeof head);
    }
    if (head.version > FORMAT_COMPRESSED)
        sound = ley_fail(error, "%s was stored by a newer Leyline; use that one", path);
    else if (sound &&
             (!head.version || head.checksum != crc32_z(0, content->items, content->count)))
        sound =
            ley_fail(error, "%s is damaged; remove its folder to fetch the patches again", path);
    ley_file_unmap(file);
    ley_arena_free(&arena);
    return sound && (head.version == FORMAT_PLAIN || ley_dat_inflate(content, error));
}

static bool save(const ley_patches *patches, ley_patch_name name, payload content, ley_error *error)
{
    ley_arena arena = {0};
    header head = {content.compressed ? FORMAT_COMPRESSED : FORMAT_PLAIN,
                   (uint32_t)crc32_z(0, content.bytes.data, content.bytes.size)};
    ley_draft *draft = ley_folder_make(patches->folder, error)
                           ? ley_draft_open(path_of(patches, name, &arena), error)
                           : NULL;
    if (draft) {
        ley_draft_write(draft, (ley_bytes){(const uint8_t *)&head, sizeof head});
        ley_draft_write(draft, content.bytes);
    }
    ley_arena_free(&arena);
    return draft && ley_draft_finish(draft, error);
}

static bool keep(ley_patches *patches, ley_patch_name name, payload content, ley_error *error)
{
    ley_bytes bytes = content.bytes;
    uint32_t size = (uint32_t)bytes.size, inflated = 0;
    if (content.compressed && !ley_dat_inflated_size(bytes, &inflated, error))
        return false;
    size = inflated > size ? inflated : size;
    patches->bytes += size > LEAST_BYTES ? size : LEAST_BYTES;
    if (patches->bytes > MOST_BYTES || patches->count >= MOST_RECORDS)
        return ley_fail(error, "the patches are larger than a whole set of DAT files");
    if (patches->folder && !save(patches, name, content, error))
        return false;
    payload held = {0};
    if (!patches->folder)
        held = (payload){{ley_arena_copy(&patches->arena, bytes.data, bytes.size), bytes.size},
                         content.compressed};
    note(patches, name, &held);
    return true;
}

/* False for any other file, such as a draft. */
static bool read_name(const char *text, ley_patch_name *name)
{
    char *end, again[32];
    unsigned long file = strtoul(text, &end, 10);
    name->file = file < LEY_DAT_KINDS ? (ley_dat_kind)file : LEY_DAT_PORTAL;
    name->id = (uint32_t)strtoul(end + (*end == '-'), &end, 16);
    name->iteration = (uint32_t)strtoul(end + (*end == '-'), NULL, 10);
    snprintf(again, sizeof again, FILE_NAME, name->file, name->id, name->iteration);
    return strcmp(again, text) == 0 && is_possible(*name, NULL);
}

bool ley_patches_open(ley_assets *assets, const char *folder, ley_error *error)
{
    ley_patches *patches = assets->patches;
    ley_arena arena = {0};
    ley_buffer stale = {0};
    bool sound = true;
    patches->folder = ley_format(&patches->arena, "%s", folder);
    ley_drafts_clear(ley_format(&arena, "%s/", folder));
    for (const char **file = ley_folder_files(folder, &arena); sound && *file; file++) {
        ley_patch_name name;
        if (!read_name(*file, &name))
            continue;
        note(patches, name, &(payload){0});
        stale.count = 0;
        if (name.id == LEY_ID_ITERATION)
            sound = load(patches, name, &stale, error) &&
                    note_stale(patches, name.iteration, ley_buffer_bytes(&stale), error);
    }
    free(stale.items);
    ley_arena_free(&arena);
    ley_assets_start_afresh(assets);
    return sound;
}

/* ---- Patching ---- */

bool ley_patches_add(ley_assets *assets, ley_patch_name name, ley_bytes content, bool compressed,
                     ley_error *error)
{
    /* What was asked for is the server's latest, even if it has gone back a version since. */
    patch before = look_up(assets, name.file, name.id);
    name.iteration = name.iteration > before.due ? name.iteration : before.due;
    if (name.id == LEY_ID_ITERATION || before.iteration >= name.iteration)
        return true;
    ley_error why;
    if (is_possible(name, &why) &&
        keep(assets->patches, name, (payload){content, compressed}, &why))
        return true;
    return ley_fail(error, "cannot take its patch for record %08X: %s", name.id, why.message);
}

/* It is stored under the id of the record that holds a DAT file's own iterations. */
bool ley_patches_complete(ley_assets *assets, ley_dat_kind file, uint32_t iteration,
                          const uint32_t *stale, size_t stale_count, ley_error *error)
{
    ley_patch_name name = {file, LEY_ID_ITERATION, iteration};
    ley_bytes ids = {(const uint8_t *)stale,
                     file == LEY_DAT_CELL ? stale_count * sizeof *stale : 0};
    if (ley_patches_hold(assets, name))
        return true;
    if (!is_possible(name, error) || !note_stale(assets->patches, iteration, ids, error) ||
        !keep(assets->patches, name, (payload){.bytes = ids}, error))
        return false;
    assets->patches->outdates |= file != LEY_DAT_CELL;
    return true;
}

void ley_patches_take_effect(ley_assets *assets)
{
    if (!assets->patches->outdates)
        return;
    assets->patches->outdates = false;
    ley_assets_start_afresh(assets);
    assets->patches->edition++;
}

/* ---- Questions ---- */

const char *ley_patches_folder(const ley_assets *assets)
{
    return assets->patches->count ? assets->patches->folder : NULL;
}

uint64_t ley_patches_digest(const ley_assets *assets)
{
    return assets->patches->digest;
}

bool ley_patches_hold(const ley_assets *assets, ley_patch_name name)
{
    return look_up(assets, name.file, name.id).iteration >= name.iteration;
}

uint32_t ley_patches_iteration(const ley_assets *assets, ley_dat_kind file)
{
    return look_up(assets, file, LEY_ID_ITERATION).iteration;
}

bool ley_patches_has(const ley_assets *assets, ley_dat_kind file, uint32_t id)
{
    return id != LEY_ID_ITERATION && look_up(assets, file, id).iteration;
}

bool ley_patches_read(const ley_assets *assets, ley_dat_kind file, uint32_t id, ley_buffer *content,
                      ley_error *error)
{
    patch found = look_up(assets, file, id);
    content->count = 0;
    if (assets->patches->folder)
        return load(assets->patches, (ley_patch_name){file, id, found.iteration}, content, error);
    ley_buffer_append(content, found.content.bytes.data, found.content.bytes.size);
    return !found.content.compressed || ley_dat_inflate(content, error);
}

static bool is_held_cell(const patch *p)
{
    return p->iteration && (uint16_t)p->id >= LEY_ID_FIRST_ENV_CELL &&
           (uint16_t)p->id <= LEY_ID_LAST_ENV_CELL;
}

/* Appends the ids of the landblock's records that are `wanted`, unless `ids` is NULL. */
static patched_block survey(const ley_assets *assets, uint32_t cell, bool (*wanted)(const patch *),
                            ley_record_ids *ids)
{
    pthread_mutex_lock(&assets->patches->lock);
    const patched_block *found = ley_map_get(&assets->patches->blocks, ley_block_of(cell));
    patched_block block = found ? *found : (patched_block){0};
    for (size_t i = 0; ids && i < block.records.count; i++)
        if (wanted(block.records.items[i]))
            LEY_PUSH(ids, block.records.items[i]->id);
    pthread_mutex_unlock(&assets->patches->lock);
    return block;
}

void ley_patches_cells(const ley_assets *assets, uint32_t block, ley_record_ids *ids)
{
    survey(assets, block, is_held_cell, ids);
}

size_t ley_patches_stale(const ley_assets *assets, uint32_t block, ley_record_ids *ids)
{
    return survey(assets, block, is_stale, ids).stale;
}

uint32_t ley_assets_edition(const ley_assets *assets)
{
    return assets->patches->edition;
}

uint32_t ley_patches_revision(const ley_assets *assets)
{
    return ley_assets_edition(assets) + assets->patches->revision;
}

uint32_t ley_block_edition(const ley_assets *assets, uint32_t cell)
{
    return ley_assets_edition(assets) + survey(assets, cell, NULL, NULL).edition;
}
