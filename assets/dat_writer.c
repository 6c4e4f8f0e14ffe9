#include "dat_format.h"
#include "dat_oddities.h"

#include <leyline/os.h>
#include <leyline/records.h>

#include <string.h>
#include <zlib.h>

enum { ENTRY_VERSION = 2 };

typedef struct {
    uint32_t id;
    uint16_t flags;
    ley_bytes content;
    uint32_t iteration;
} pending_record;

struct ley_dat_writer {
    ley_dat_kind kind;
    uint32_t iteration;
    LEY_ARRAY(pending_record) records;
    ley_arena arena;
    bool worn, failed;
    ley_error failure;
};

static void add_iteration_record(ley_dat_writer *writer)
{
    uint32_t last = writer->iteration;
    int32_t run[] = {-(int32_t)last, 1};
    ley_dat_writer_add(writer, &(ley_iteration){LEY_ID_ITERATION, last, run, last ? 2 : 0});
}

ley_dat_writer *ley_dat_writer_create(ley_dat_kind kind, uint32_t iteration)
{
    ley_dat_writer *writer = LEY_NEW(ley_dat_writer);
    *writer = (ley_dat_writer){.kind = kind, .iteration = iteration};
    add_iteration_record(writer);
    return writer;
}

void ley_dat_writer_begin_patch(ley_dat_writer *writer)
{
    writer->iteration++;
    add_iteration_record(writer);
}

void ley_dat_writer_destroy(ley_dat_writer *writer)
{
    free(writer->records.items);
    ley_arena_free(&writer->arena);
    free(writer);
}

void ley_dat_writer_add_bytes(ley_dat_writer *writer, uint32_t id, ley_bytes content)
{
    content.data = ley_arena_copy(&writer->arena, content.data, content.size);
    LEY_PUSH(&writer->records, (pending_record){id, 0, content, writer->iteration});
}

void ley_dat_writer_add_compressed(ley_dat_writer *writer, uint32_t id, ley_bytes content)
{
    uint32_t plain_size = (uint32_t)content.size;
    uLongf size = compressBound(plain_size);
    uint8_t *packed = ley_arena_alloc(&writer->arena, sizeof plain_size + size, 1);
    memcpy(packed, &plain_size, sizeof plain_size);
    compress(packed + sizeof plain_size, &size, content.data, plain_size);
    LEY_PUSH(&writer->records,
             (pending_record){
                 id, DAT_ENTRY_COMPRESSED, {packed, sizeof plain_size + size}, writer->iteration});
}

void ley_dat_writer_wear(ley_dat_writer *writer)
{
    writer->worn = true;
}

void ley_dat_writer_add(ley_dat_writer *writer, const void *record)
{
    if (writer->failed)
        return;
    uint32_t id = *(const uint32_t *)record;
    ley_buffer bytes = {0};
    ley_arena decoded = {0};
    if (ley_record_encode(writer->kind, record, &bytes, &writer->failure) &&
        ley_record_decode(writer->kind, id, ley_buffer_bytes(&bytes), &decoded, &writer->failure))
        ley_dat_writer_add_bytes(writer, id, ley_buffer_bytes(&bytes));
    else
        writer->failed = true;
    ley_arena_free(&decoded);
    free(bytes.items);
}

/* The file as it grows. */
typedef struct {
    dat_header header;
    ley_buffer bytes;
    bool worn;
    size_t blocks_used;
} image;

static void append_filler(image *file, size_t size)
{
    LEY_RESERVE(&file->bytes, file->bytes.count + size);
    memset(file->bytes.items + file->bytes.count, file->worn ? (uint8_t)DAT_FILLER : 0, size);
    file->bytes.count += size;
}

static void link_block(image *file, uint32_t block, uint32_t next)
{
    memcpy(file->bytes.items + block, &next, sizeof next);
}

static void append_free_block(image *file)
{
    dat_header *header = &file->header;
    uint32_t block = (uint32_t)file->bytes.count;
    append_filler(file, header->block_size);
    link_block(file, block, DAT_FREE_BLOCK | header->first_free);
    header->first_free = block;
    if (!header->free_count++)
        header->last_free = block;
}

/* A worn file grows by runs of blocks, which are used out of order, with a free one after each. */
static uint32_t take_block(image *file)
{
    static const uint8_t worn_order[] = {2, 0, 1, 6, 5, 4, 3};
    size_t run = file->worn ? LEY_COUNT(worn_order) : 1, turn = file->blocks_used++ % run;
    size_t size = file->header.block_size;
    if (!turn)
        append_filler(file, run * size);
    if (!file->worn)
        return (uint32_t)(file->bytes.count - size);
    if (!turn)
        append_free_block(file);
    return (uint32_t)(file->header.first_free - (run - worn_order[turn]) * size);
}

/* Returns the chain's offset. Even an empty record takes a block. */
static uint32_t append_chain(image *file, ley_bytes content)
{
    uint32_t first = take_block(file), block = first;
    size_t payload = file->header.block_size - DAT_LINK_SIZE;
    for (size_t done = 0; block;) {
        size_t part = content.size - done < payload ? content.size - done : payload;
        memcpy(file->bytes.items + block + DAT_LINK_SIZE, content.data + done, part);
        done += part;
        uint32_t next = done < content.size ? take_block(file) : 0;
        link_block(file, block, next);
        block = next;
    }
    return first;
}

/* In a worn file, every other child that a node does not have is the offset of some real block. */
static dat_node blank_node(const image *file, const ley_dat_entry *entries)
{
    dat_node node = {0};
    if (file->worn) {
        memset(node.entries, (uint8_t)DAT_FILLER, sizeof node.entries);
        for (size_t i = 1; i < LEY_COUNT(node.children); i++)
            node.children[i] = i % 2 ? entries->offset : DAT_FILLER;
    }
    return node;
}

/* Appends the tree of `count` sorted entries and returns its root. A tree of n entries has n + 1
 * gaps, and each child can take `child_gaps` of them: 1 makes this a leaf. Sharing them evenly
 * among as few children as will do leaves every node but the root half full, as a B-tree's must be.
 */
static uint32_t append_tree(image *file, const ley_dat_entry *entries, size_t count,
                            size_t child_gaps)
{
    dat_node node = blank_node(file, entries);
    size_t gaps = count + 1, children = (gaps + child_gaps - 1) / child_gaps;
    for (size_t i = 0; i < children; i++) {
        size_t begin = gaps * i / children, end = gaps * (i + 1) / children - 1;
        if (child_gaps > 1)
            node.children[i] = append_tree(file, entries + begin, end - begin,
                                           child_gaps / LEY_COUNT(node.children));
        if (end < count)
            node.entries[node.count++] = entries[end];
    }
    return append_chain(file, (ley_bytes){(const uint8_t *)&node, sizeof node});
}

static void append_records(image *file, const ley_dat_writer *writer)
{
    size_t count = writer->records.count;
    ley_dat_entry *entries = ley_alloc(count, sizeof *entries);
    for (size_t i = 0; i < count; i++) {
        pending_record record = writer->records.items[i];
        entries[i] = (ley_dat_entry){
            .flags = record.flags,
            .version = ENTRY_VERSION,
            .id = record.id,
            .offset = append_chain(file, record.content),
            .size = (uint32_t)record.content.size,
            /* A patching ACE would try to send the iteration record if it belonged to one. */
            .iteration = record.id == LEY_ID_ITERATION ? 0 : record.iteration,
        };
    }
    size_t child_gaps = 1;
    while (child_gaps * (DAT_NODE_ENTRIES + 1) < count + 1)
        child_gaps *= DAT_NODE_ENTRIES + 1;
    file->header.root = append_tree(file, entries, count, child_gaps);
    free(entries);
}

/* The newest comes first among records with one id. */
static int by_id(const void *a, const void *b)
{
    const pending_record *first = a, *second = b;
    if (first->id == second->id)
        return (first->iteration < second->iteration) - (first->iteration > second->iteration);
    return (first->id > second->id) - (first->id < second->id);
}

bool ley_dat_writer_save(ley_dat_writer *writer, const char *folder, ley_error *error)
{
    const char *path = ley_format(&writer->arena, "%s/%s", folder, ley_dat_file_name(writer->kind));
    if (writer->failed)
        return ley_fail(error, "cannot make %s: %s", path, writer->failure.message);
    pending_record *records = writer->records.items;
    qsort(records, writer->records.count, sizeof *records, by_id);
    for (size_t i = 1; i < writer->records.count; i++)
        if (by_id(&records[i], &records[i - 1]) == 0)
            return ley_fail(error, "cannot make %s: two records are %08X", path, records[i].id);
    size_t kept = 0;
    for (size_t i = 0; i < writer->records.count; i++)
        if (!kept || records[i].id != records[kept - 1].id)
            records[kept++] = records[i];
    writer->records.count = kept;

    image file = {.header = ley_dat_retail_header(writer->kind)};
    append_filler(&file, DAT_FIRST_BLOCK_AT);
    file.worn = writer->worn;
    append_records(&file, writer);
    file.header.file_size = (uint32_t)file.bytes.count;
    file.header.stamp[0] = (uint32_t)crc32_z(0, file.bytes.items, file.bytes.count);
    memcpy(file.bytes.items + DAT_HEADER_AT, &file.header, sizeof file.header);

    bool saved = file.bytes.count < DAT_FREE_BLOCK
                     ? ley_file_save(path, ley_buffer_bytes(&file.bytes), error)
                     : ley_fail(error, "cannot make %s: a DAT file holds at most 2 GiB", path);
    free(file.bytes.items);
    return saved;
}
