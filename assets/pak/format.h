/* The pak file: a header, the entries' bytes, an index by rising key, and a trailer. It is a cache,
 * so the structs are stored as they lie in memory, and any change to the code makes it stale. */
#pragma once

#include <leyline/codec.h>
#include <leyline/mesh.h>
#include <leyline/pak.h>

#define LEY_PAK_MAGIC "LEYPAK1\n"
#define LEY_PAK_ENTRY_LIMIT (128u << 20) /* bytes; the largest image takes 64 MB */

typedef struct {
    char magic[8];
    uint64_t code, dats; /* digests of what it was made by, and from */
} ley_pak_header;

typedef struct {
    uint64_t key;
    uint64_t offset;
    uint32_t stored_size, plain_size; /* they differ only if it is compressed */
    uint32_t checksum;                /* CRC-32 of the stored bytes */
    uint32_t unused;
} ley_pak_entry;

typedef struct {
    uint32_t entry_count;
    uint32_t checksum; /* CRC-32 of the index */
} ley_pak_trailer;

/* A key is a record's id and which of its products is meant. A mesh's is its geometry's `name`. */
enum { LEY_PAK_SOLID = -1, LEY_PAK_PIXELS = -2 };

static inline uint64_t ley_pak_key(uint32_t id, int64_t product)
{
    return (uint64_t)id << 32 | (uint32_t)product;
}

ley_pak_header ley_pak_header_for(const ley_assets *assets);
int ley_pak_entry_order(const void *a, const void *b);

/* The entries. When read, their arrays point into the bytes, which must be aligned. A solid is a
 * GfxObj record with only its solid geometry, or nothing if it has none. */
void ley_pak_mesh_layout(ley_codec *c, ley_mesh *mesh);
void ley_pak_pixels_layout(ley_codec *c, ley_pixels *pixels);

typedef struct ley_pak ley_pak;

void ley_pak_close(ley_pak *pak);
/* Each is false if there is no pak, or no such entry, or a damaged one. */
bool ley_pak_mesh(ley_pak *pak, uint64_t name, ley_arena *arena, ley_mesh *mesh);
bool ley_pak_pixels(ley_pak *pak, uint32_t image, ley_arena *arena, ley_pixels *pixels);
bool ley_pak_solid(ley_pak *pak, uint32_t gfxobj, ley_arena *arena, const ley_geometry **solid);
