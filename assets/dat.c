#include "dat_format.h"

#include <leyline/hash.h>
#include <leyline/os.h>

#include <string.h>
#include <zlib.h>

enum {
    OLD_HEADER_AT = 0x12C, /* where the container of before 2005 has its magic number */
    MIN_BLOCK_SIZE = 64,
    MAX_TREE_DEPTH = 16,        /* retail's deepest has 4 levels, and 7 would hold every id */
    MAX_RECORD_SIZE = 80 << 20, /* the largest image that we can draw takes 64 MiB */
};

struct ley_dat {
    ley_bytes file;
    dat_header header;
    dat_node root;
};

static uint32_t word_at(ley_bytes bytes, size_t offset)
{
    uint32_t word = 0;
    if (offset + sizeof word <= bytes.size)
        memcpy(&word, bytes.data + offset, sizeof word);
    return word;
}

static bool is_block(const ley_dat *dat, uint32_t offset)
{
    return offset >= DAT_HEADER_AT + sizeof dat->header &&
           (uint64_t)offset + dat->header.block_size <= dat->file.size;
}

/* Whether a chain comes back to `block` within `steps`. */
static bool returns_to(const ley_dat *dat, uint32_t block, size_t steps)
{
    for (uint32_t at = word_at(dat->file, block); steps-- && is_block(dat, at);
         at = word_at(dat->file, at))
        if (at == block)
            return true;
    return false;
}

/* A chain may go on past its record's end, as one that was overwritten with less does. */
static bool read_chain(const ley_dat *dat, uint32_t block, void *out, size_t size, ley_error *error)
{
    size_t payload = dat->header.block_size - DAT_LINK_SIZE;
    for (size_t done = 0; done < size; block = word_at(dat->file, block)) {
        if (!is_block(dat, block))
            return ley_fail(error, "a chain of blocks breaks off at offset %08X", block);
        size_t part = size - done < payload ? size - done : payload;
        memcpy((uint8_t *)out + done, dat->file.data + block + DAT_LINK_SIZE, part);
        done += part;
        /* If any block was passed twice, the last one lies on the loop. */
        if (done == size && returns_to(dat, block, size / payload))
            return ley_fail(error, "a chain of blocks loops at offset %08X", block);
    }
    return true;
}

static bool read_node(const ley_dat *dat, uint32_t offset, int depth, dat_node *node,
                      ley_error *error)
{
    if (depth >= MAX_TREE_DEPTH)
        return ley_fail(error, "the directory loops at offset %08X", offset);
    if (!read_chain(dat, offset, node, sizeof *node, error))
        return false;
    if (node->count > DAT_NODE_ENTRIES)
        return ley_fail(error, "the directory is garbled at offset %08X", offset);
    return true;
}

static bool read_header(ley_dat *dat, const char *path, ley_dat_kind kind, ley_error *error)
{
    dat_header *header = &dat->header;
    if (dat->file.size < DAT_HEADER_AT + sizeof *header)
        return ley_fail(error, "%s is cut short: it has only %zu bytes", path, dat->file.size);
    memcpy(header, dat->file.data + DAT_HEADER_AT, sizeof *header);

    if (header->magic != DAT_MAGIC && word_at(dat->file, OLD_HEADER_AT) == DAT_MAGIC)
        return ley_fail(error, "%s is from before 2005, and only later DAT files can be read",
                        path);
    if (header->magic != DAT_MAGIC)
        return ley_fail(error, "%s is not a DAT file", path);
    if (header->type != ley_dat_retail_header(kind).type)
        return ley_fail(error, "%s is another kind of DAT file under the wrong name", path);
    if (header->file_size > dat->file.size)
        return ley_fail(error, "%s is cut short: it has %zu of its %u bytes", path, dat->file.size,
                        header->file_size);
    if (header->block_size < MIN_BLOCK_SIZE)
        return ley_fail(error, "%s is damaged: its blocks are of %u bytes", path,
                        header->block_size);

    ley_error why;
    return read_node(dat, header->root, 0, &dat->root, &why) ||
           ley_fail(error, "%s is damaged: %s", path, why.message);
}

ley_dat *ley_dat_open(const char *path, ley_dat_kind kind, ley_error *error)
{
    ley_dat *dat = LEY_NEW(ley_dat);
    if (ley_file_map(path, &dat->file, error) && read_header(dat, path, kind, error))
        return dat;
    ley_dat_close(dat);
    return NULL;
}

void ley_dat_close(ley_dat *dat)
{
    if (dat)
        ley_file_unmap(dat->file);
    free(dat);
}

const dat_header *ley_dat_header(const ley_dat *dat)
{
    return &dat->header;
}

/* Retail starts a leaf with 0, but DatReaderWriter with the filler of its other unused slots. */
static bool is_leaf(const dat_node *node)
{
    return node->children[0] == 0 || node->children[0] == DAT_FILLER;
}

/* The first entry whose id is not below `id`, which is also the child that could hold `id`. */
static uint32_t slot_for(const dat_node *node, uint32_t id)
{
    uint32_t slot = 0;
    while (slot < node->count && node->entries[slot].id < id)
        slot++;
    return slot;
}

ley_dat_result ley_dat_find(const ley_dat *dat, uint32_t id, ley_dat_entry *entry, ley_error *error)
{
    dat_node below = {0};
    const dat_node *node = &dat->root;
    for (int depth = 1;; depth++, node = &below) {
        uint32_t slot = slot_for(node, id);
        if (slot < node->count && node->entries[slot].id == id) {
            *entry = node->entries[slot];
            return LEY_DAT_FOUND;
        }
        if (is_leaf(node)) {
            ley_fail(error, "it is missing");
            return LEY_DAT_ABSENT;
        }
        if (!read_node(dat, node->children[slot], depth, &below, error))
            return LEY_DAT_DAMAGED;
    }
}

typedef struct {
    const ley_dat *dat;
    uint64_t next; /* the lowest id that may still come */
    uint32_t last;
    ley_dat_entries *entries;
    ley_error *error;
} listing;

/* Ids must rise, so a damaged tree that shares its nodes cannot make the walk explode. */
static bool list_node(listing *list, const dat_node *node, uint32_t first, int depth)
{
    dat_node child = {0};
    for (uint32_t slot = slot_for(node, first);; slot++) {
        if (!is_leaf(node) &&
            !(read_node(list->dat, node->children[slot], depth, &child, list->error) &&
              list_node(list, &child, first, depth + 1)))
            return false;
        if (slot == node->count || node->entries[slot].id > list->last)
            return true;
        ley_dat_entry entry = node->entries[slot];
        if (entry.id < list->next)
            return ley_fail(list->error, "the directory is out of order at %08X", entry.id);
        list->next = (uint64_t)entry.id + 1;
        LEY_PUSH(list->entries, entry);
    }
}

bool ley_dat_list(const ley_dat *dat, uint32_t first, uint32_t last, ley_dat_entries *entries,
                  ley_error *error)
{
    return list_node(&(listing){dat, first, last, entries, error}, &dat->root, first, 1);
}

bool ley_dat_inflated_size(ley_bytes packed, uint32_t *size, ley_error *error)
{
    *size = word_at(packed, 0);
    return (packed.size >= sizeof *size && *size <= MAX_RECORD_SIZE) ||
           ley_fail(error, "its compressed data claims an impossible size");
}

bool ley_dat_inflate(ley_buffer *content, ley_error *error)
{
    uint32_t size;
    if (!ley_dat_inflated_size(ley_buffer_bytes(content), &size, error))
        return false;

    ley_buffer packed = *content;
    *content = (ley_buffer){ley_alloc(size, 1), size, size};
    uLongf inflated = size;
    int status = uncompress(content->items, &inflated, packed.items + sizeof size,
                            (uLong)(packed.count - sizeof size));
    free(packed.items);
    return (status == Z_OK && inflated == size) ||
           ley_fail(error, "its compressed data is garbled");
}

bool ley_dat_read(const ley_dat *dat, const ley_dat_entry *entry, ley_buffer *content,
                  ley_error *error)
{
    if (entry->size > dat->file.size || entry->size > MAX_RECORD_SIZE)
        return ley_fail(error, "it claims an impossible size of %u bytes", entry->size);
    LEY_RESERVE(content, entry->size);
    content->count = entry->size;
    if (!read_chain(dat, entry->offset, content->items, entry->size, error))
        return false;
    return !(entry->flags & DAT_ENTRY_COMPRESSED) || ley_dat_inflate(content, error);
}

uint64_t ley_dat_fingerprint(const ley_dat *dat)
{
    uint64_t hash = ley_hash(LEY_HASH_START, &dat->header, sizeof dat->header);
    return ley_hash(hash, &dat->root, sizeof dat->root);
}
