/* The container as it lies on disk, for its reader and its writer. These structs have no padding
 * and base/ insists on a little-endian machine, so they are copied as they are. */
#pragma once

#include <leyline/dat.h>

enum {
    DAT_MAGIC = 0x5442,
    DAT_HEADER_AT = 0x140,
    DAT_FIRST_BLOCK_AT = 0x400,
    DAT_LINK_SIZE = 4, /* a block starts with the offset of the next, or 0 */
    DAT_NODE_ENTRIES = 61,
    DAT_ENTRY_COMPRESSED = 1, /* the record is its plain size and then a zlib stream */
};

#define DAT_FREE_BLOCK 0x80000000u /* set in the link of a block on the free list */
#define DAT_FILLER 0xCDCDCDCDu     /* what retail's tools left in memory that they never set */

typedef struct {
    uint32_t magic, block_size, file_size;
    uint32_t type, subset;
    uint32_t first_free, last_free, free_count;
    uint32_t root;
    uint32_t unused[3];
    uint32_t master_map;
    uint32_t engine_version, game_version;
    uint32_t stamp[4];
    uint32_t minor_version;
} dat_header;

/* A node is stored as a record is. Its unused slots hold garbage. */
typedef struct {
    uint32_t children[DAT_NODE_ENTRIES + 1]; /* the first is 0 in a leaf */
    uint32_t count;
    ley_dat_entry entries[DAT_NODE_ENTRIES];
} dat_node;

_Static_assert(sizeof(dat_header) == 0x50 && sizeof(dat_node) == 1716, "the sizes on disk");

const dat_header *ley_dat_header(const ley_dat *dat);
/* What retail's header holds for a kind of file, without the sizes and offsets. */
dat_header ley_dat_retail_header(ley_dat_kind kind);

/* Replaces a compressed record, which is its size and then a zlib stream, with its bytes. */
bool ley_dat_inflate(ley_buffer *content, ley_error *error);
/* The size that it claims. False if no record can have it. */
bool ley_dat_inflated_size(ley_bytes packed, uint32_t *size, ley_error *error);
