#include "format.h"

#include "store.h"

#include <leyline/hash.h>

#include <string.h>

/* From the build. */
extern const char ley_assets_version[];

ley_pak_header ley_pak_header_for(const ley_assets *assets)
{
    const ley_dat *highres = assets->files[LEY_DAT_HIGHRES];
    uint64_t dats[] = {ley_assets_fingerprint(assets), highres ? ley_dat_fingerprint(highres) : 0};
    return (ley_pak_header){
        LEY_PAK_MAGIC, ley_hash(LEY_HASH_START, ley_assets_version, strlen(ley_assets_version)),
        ley_hash(LEY_HASH_START, dats, sizeof dats)};
}

int ley_pak_entry_order(const void *a, const void *b)
{
    const ley_pak_entry *first = a, *second = b;
    return (first->key > second->key) - (first->key < second->key);
}

static void *array_layout(ley_codec *c, const char *name, void *items, size_t size)
{
    ley_bytes bytes = {items, size};
    ley_blob(c, name, &bytes, size);
    return (void *)bytes.data;
}

static void group_layout(ley_codec *c, ley_mesh_group *group)
{
    uint32_t repeats = group->repeats;
    ley_u32(c, "slot", &group->slot);
    ley_u32(c, "repeats", &repeats);
    ley_u32(c, "first_index", &group->first_index);
    ley_u32(c, "index_count", &group->index_count);
    group->repeats = repeats;
}

static bool is_sound(const ley_mesh *mesh)
{
    for (uint32_t i = 0; i < mesh->index_count; i++)
        if (mesh->indices[i] >= mesh->vertex_count)
            return false;
    for (const ley_mesh_group *g = mesh->groups; g < mesh->groups + mesh->group_count; g++)
        if (g->slot >= LEY_MESH_SLOTS ||
            (uint64_t)g->first_index + g->index_count > mesh->index_count)
            return false;
    return true;
}

void ley_pak_mesh_layout(ley_codec *c, ley_mesh *mesh)
{
    ley_u32(c, "vertex_count", &mesh->vertex_count);
    ley_u32(c, "index_count", &mesh->index_count);
    ley_u32(c, "group_count", &mesh->group_count);
    mesh->vertices =
        array_layout(c, "vertices", mesh->vertices, mesh->vertex_count * sizeof *mesh->vertices);
    mesh->indices =
        array_layout(c, "indices", mesh->indices, mesh->index_count * sizeof *mesh->indices);
    LEY_LIST(c, "groups", mesh->groups, mesh->group_count, group_layout);
    if (ley_codec_ok(c) && !is_sound(mesh))
        ley_codec_fail(c, "indices", "an index is out of range");
}

void ley_pak_pixels_layout(ley_codec *c, ley_pixels *pixels)
{
    uint32_t indexed = pixels->indices != NULL;
    ley_u32(c, "width", &pixels->width);
    ley_u32(c, "height", &pixels->height);
    ley_hex32(c, "palette", &pixels->palette);
    ley_u32(c, "indexed", &indexed);
    if (pixels->width - 1 >= LEY_PIXELS_MAX_SIDE || pixels->height - 1 >= LEY_PIXELS_MAX_SIDE)
        ley_codec_fail(c, "width", "an impossible size");
    size_t count = (size_t)pixels->width * pixels->height;
    if (indexed)
        pixels->indices = array_layout(c, "indices", pixels->indices, count * 2);
    else
        pixels->rgba = array_layout(c, "rgba", pixels->rgba, count * 4);
}
