#include "format.h"

#include "store.h"

#include <leyline/os.h>

#include <stdatomic.h>
#include <string.h>
#include <zlib.h>

struct ley_pak {
    ley_bytes file;
    const ley_pak_entry *index;
    size_t entry_count;
    size_t data_end; /* where the index begins */
    atomic_size_t used, damaged;
};

static bool read_index(ley_pak *pak, ley_pak_header expected, ley_error *error)
{
    ley_pak_header header;
    ley_pak_trailer trailer;
    if (pak->file.size < sizeof header + sizeof trailer || pak->file.size % _Alignof(ley_pak_entry))
        return ley_fail(error, "it is cut short");
    size_t index_end = pak->file.size - sizeof trailer;
    memcpy(&header, pak->file.data, sizeof header);
    memcpy(&trailer, pak->file.data + index_end, sizeof trailer);
    if (memcmp(header.magic, expected.magic, sizeof header.magic) != 0 ||
        header.code != expected.code)
        return ley_fail(error, "it was baked by another version of Leyline");
    if (header.dats != expected.dats)
        return ley_fail(error, "the DAT files have changed since it was baked");

    size_t index_size = trailer.entry_count * sizeof *pak->index;
    if (index_size > index_end - sizeof header ||
        crc32_z(0, pak->file.data + index_end - index_size, index_size) != trailer.checksum)
        return ley_fail(error, "it is damaged");
    pak->data_end = index_end - index_size;
    pak->index = (const void *)(pak->file.data + pak->data_end);
    pak->entry_count = trailer.entry_count;
    return true;
}

bool ley_assets_use_pak(ley_assets *assets, const char *path, ley_error *error)
{
    ley_pak *pak = LEY_NEW(ley_pak);
    if (!ley_file_map(path, &pak->file, error) ||
        !read_index(pak, ley_pak_header_for(assets), error)) {
        ley_pak_close(pak);
        return false;
    }
    ley_pak_close(assets->pak);
    assets->pak = pak;
    return true;
}

void ley_pak_close(ley_pak *pak)
{
    if (pak)
        ley_file_unmap(pak->file);
    free(pak);
}

ley_pak_usage ley_assets_pak_usage(const ley_assets *assets)
{
    return assets->pak ? (ley_pak_usage){assets->pak->used, assets->pak->damaged}
                       : (ley_pak_usage){0};
}

/* Counts the use of an entry, or its damage. */
static bool judge(ley_pak *pak, uint64_t key, bool sound)
{
    if (sound)
        pak->used++;
    else if (pak->damaged++ == 0)
        ley_log("the pak's entry for record %08X is damaged", (uint32_t)(key >> 32));
    return sound;
}

static bool unpack(const ley_pak *pak, const ley_pak_entry *entry, ley_arena *arena,
                   ley_bytes *plain)
{
    if (entry->offset > pak->data_end || entry->stored_size > pak->data_end - entry->offset ||
        entry->plain_size > LEY_PAK_ENTRY_LIMIT)
        return false;
    const uint8_t *stored = pak->file.data + entry->offset;
    if (crc32_z(0, stored, entry->stored_size) != entry->checksum)
        return false;
    uint8_t *bytes = ley_arena_alloc(arena, 1, entry->plain_size);
    *plain = (ley_bytes){bytes, entry->plain_size};
    if (entry->stored_size == entry->plain_size) {
        memcpy(bytes, stored, entry->plain_size);
        return true;
    }
    uLongf size = entry->plain_size;
    return uncompress(bytes, &size, stored, entry->stored_size) == Z_OK &&
           size == entry->plain_size;
}

/* A reader over an entry's bytes, which are put in `arena`. */
static bool open_entry(ley_pak *pak, uint64_t key, ley_arena *arena, ley_codec *reader)
{
    const ley_pak_entry *entry = pak ? bsearch(&(ley_pak_entry){.key = key}, pak->index,
                                               pak->entry_count, sizeof *entry, ley_pak_entry_order)
                                     : NULL;
    ley_bytes bytes = {0};
    bool found = entry && (unpack(pak, entry, arena, &bytes) || judge(pak, key, false));
    *reader = ley_reader(bytes, arena);
    return found;
}

bool ley_pak_mesh(ley_pak *pak, uint64_t name, ley_arena *arena, ley_mesh *mesh)
{
    ley_codec reader;
    if (!open_entry(pak, name, arena, &reader))
        return false;
    *mesh = (ley_mesh){0};
    ley_pak_mesh_layout(&reader, mesh);
    return judge(pak, name, ley_codec_finish(&reader, NULL));
}

bool ley_pak_pixels(ley_pak *pak, uint32_t image, ley_arena *arena, ley_pixels *pixels)
{
    uint64_t key = ley_pak_key(image, LEY_PAK_PIXELS);
    ley_codec reader;
    if (!open_entry(pak, key, arena, &reader))
        return false;
    *pixels = (ley_pixels){0};
    ley_pak_pixels_layout(&reader, pixels);
    return judge(pak, key, ley_codec_finish(&reader, NULL));
}

bool ley_pak_solid(ley_pak *pak, uint32_t gfxobj, ley_arena *arena, const ley_geometry **solid)
{
    uint64_t key = ley_pak_key(gfxobj, LEY_PAK_SOLID);
    ley_arena scratch = {0};
    ley_codec reader;
    bool found = open_entry(pak, key, &scratch, &reader);
    const ley_gfxobj *record =
        found && reader.in.size ? ley_record_decode(LEY_DAT_PORTAL, gfxobj, reader.in, arena, NULL)
                                : NULL;
    ley_arena_free(&scratch);
    *solid = ley_gfxobj_solid(record);
    return found && judge(pak, key, *solid || !reader.in.size);
}
