#include "fixtures.h"

#include <string.h>
#include <zlib.h>

/* A file made by hand, with blocks of 256 bytes and the oddities of retail's and of other tools'.
 */
enum {
    BLOCK = 256,
    PAYLOAD = BLOCK - 4,
    NODE_SIZE = 1716,
    ROOT = 0x400,
    LEFT_LEAF = 0xB00,
    RIGHT_LEAF = 0x1200,
    BACKWARD_RECORD = 0x1B00, /* three full blocks, each before the last */
    PACKED_RECORD = 0x1C00,
    FILE_SIZE = 0x1D00,
};

static uint8_t file[FILE_SIZE];
static uint8_t pattern[3 * PAYLOAD];

static void put(size_t offset, const char *words)
{
    ley_bytes bytes = spell_bytes(words);
    memcpy(file + offset, bytes.data, bytes.size);
}

static void put_chain(int32_t block, int32_t step, ley_bytes content)
{
    for (size_t done = 0; done < content.size; done += PAYLOAD, block += step) {
        size_t left = content.size - done;
        memcpy(file + block, &(int32_t){left > PAYLOAD ? block + step : 0}, 4);
        memcpy(file + block + 4, content.data + done, left > PAYLOAD ? PAYLOAD : left);
    }
}

static void put_node(int32_t block, const char *words)
{
    ley_bytes node = spell_bytes(ley_format(&test_arena, "%s CD*%d", words, NODE_SIZE));
    put_chain(block, BLOCK, (ley_bytes){node.data, NODE_SIZE});
}

static int make_file(UNUSED void **state)
{
    memset(file, 0, sizeof file);
    for (size_t i = 0; i < sizeof pattern; i++)
        pattern[i] = (uint8_t)(i % 7);
    put(0x140, "00005442 00000100 00001D00 00000002 00000001 00000000*3 00000400");
    put_node(ROOT, "00000B00 00001200 00000400 CDCDCDCD*59 00000001"
                   " 0000 0002 7F000000 00001B00 000002F4 00000000 00000009");
    put_node(LEFT_LEAF, "00000000 00001200*61 00000002"
                        " 0000 0001 00000005 00001B00 00000003 00000000*2"
                        " 0000 0001 00000006 00000000 00000000 00000000*2");
    put_node(RIGHT_LEAF, "CDCDCDCD*62 00000001"
                         " 0001 0003 A9B4FFFF 00001C00 00000040 00000000*2");
    put_chain(BACKWARD_RECORD, -BLOCK, (ley_bytes){pattern, sizeof pattern});
    put(PACKED_RECORD + 4, "000002F4");
    return compress(file + PACKED_RECORD + 8, &(uLongf){0x40 - 4}, pattern, sizeof pattern);
}

static ley_error error;

static ley_dat *open_part(size_t size)
{
    const char *path = ley_scratch_path("by-hand.dat");
    save_file(path, (ley_bytes){file, size});
    return ley_dat_open(path, LEY_DAT_CELL, &error);
}

/* The record's size if it can be read and begins the pattern, or else -1. */
static int read_pattern(uint32_t id)
{
    ley_dat *dat = open_part(sizeof file);
    ley_dat_entry entry;
    ley_buffer content = {0};
    bool read = dat && ley_dat_find(dat, id, &entry, &error) == LEY_DAT_FOUND &&
                ley_dat_read(dat, &entry, &content, &error) && content.count <= sizeof pattern &&
                memcmp(content.items, pattern, content.count) == 0;
    free(content.items);
    ley_dat_close(dat);
    return read ? (int)content.count : -1;
}

/* How many entries there are in a range, or -1. */
static int count_listed(uint32_t first, uint32_t last)
{
    ley_dat *dat = open_part(sizeof file);
    ley_dat_entries entries = {0};
    bool listed = dat && ley_dat_list(dat, first, last, &entries, &error);
    free(entries.items);
    ley_dat_close(dat);
    return listed ? (int)entries.count : -1;
}

static void oddity_01_records_are_found_wherever_they_lie(UNUSED void **state)
{
    assert_int_equal(read_pattern(0x7F000000), sizeof pattern);
    assert_int_equal(read_pattern(0xA9B4FFFF), sizeof pattern);
    assert_int_equal(read_pattern(5), 3);
    assert_int_equal(read_pattern(6), 0);
    assert_int_equal(read_pattern(0xCDCDCDCD), -1);
    assert_string_equal(error.message, "it is missing");

    assert_int_equal(count_listed(0, UINT32_MAX), 4);
    assert_int_equal(count_listed(6, 0x7F000000), 2);
    assert_int_equal(count_listed(7, 0x7EFFFFFF), 0);
}

static void damage_is_named(UNUSED void **state)
{
    static const struct {
        size_t offset;
        const char *words;
        uint32_t id;
        const char *reason;
    } faults[] = {
        {0x140, "00000000", 5, "is not a DAT file"},
        {0x12C, "00005442 00*20", 5, "from before 2005"},
        {0x144, "00000004", 5, "blocks are of 4 bytes"},
        {0x144, "FFFFFFFF", 5, "breaks off"},
        {0x14C, "00000001", 5, "another kind of DAT file"},
        {0x160, "7FFFFF00", 5, "is damaged: a chain of blocks breaks off"},
        {ROOT + 4, "00000400", 5, "the directory loops"},
        {LEFT_LEAF + PAYLOAD, "0000003E", 5, "the directory is garbled"},
        {LEFT_LEAF + BLOCK + 16, "FFFFFFF0", 5, "impossible size"},
        {BACKWARD_RECORD, "00000000", 0x7F000000, "breaks off"},
        {BACKWARD_RECORD, "80001A00", 0x7F000000, "breaks off"},
        {BACKWARD_RECORD - BLOCK, "00001B00", 0x7F000000, "a chain of blocks loops"},
        {PACKED_RECORD + 4, "FFFFFFFF", 0xA9B4FFFF, "impossible size"},
        {PACKED_RECORD + 4, "000002F5", 0xA9B4FFFF, "compressed data is garbled"},
        {PACKED_RECORD + 12, "FFFFFFFF", 0xA9B4FFFF, "compressed data is garbled"},
    };
    for (size_t i = 0; i < LEY_COUNT(faults); i++) {
        make_file(NULL);
        put(faults[i].offset, faults[i].words);
        assert_int_equal(read_pattern(faults[i].id), -1);
        assert_contains(error.message, faults[i].reason);
    }
}

static void listing_a_tangled_tree_ends(UNUSED void **state)
{
    put(ROOT + 8, "00000B00");
    assert_int_equal(count_listed(0, UINT32_MAX), -1);
    assert_contains(error.message, "out of order");
    put(ROOT + 4, "00000400");
    assert_int_equal(count_listed(0, UINT32_MAX), -1);
    assert_contains(error.message, "loops");
}

static void a_cut_file_is_refused(UNUSED void **state)
{
    const size_t sizes[] = {0, 0x150, ROOT, FILE_SIZE - 1};
    for (size_t i = 0; i < LEY_COUNT(sizes); i++) {
        assert_null(open_part(sizes[i]));
        assert_contains(error.message, "is cut short");
    }
}

static uint32_t word_in(const uint8_t *bytes, size_t offset)
{
    uint32_t word;
    memcpy(&word, bytes + offset, sizeof word);
    return word;
}

/* The levels of the tree under a node, which must be the same by every path. A node's children and
 * count lie within its first block. */
static int balanced_levels(const uint8_t *bytes, uint32_t node, uint32_t min_entries)
{
    uint32_t count = word_in(bytes, node + 4 + 62 * 4);
    assert_in_range(count, min_entries, 61);
    if (!word_in(bytes, node + 4))
        return 1;
    int levels = balanced_levels(bytes, word_in(bytes, node + 4), 30);
    for (uint32_t i = 1; i <= count; i++)
        assert_int_equal(balanced_levels(bytes, word_in(bytes, node + 4 + 4 * i), 30), levels);
    return levels + 1;
}

static uint32_t scattered_id(uint32_t i)
{
    return i * 0x9E3779B1u;
}

/* With its iteration record, the file has `count` entries. Returns its bytes. */
static const uint8_t *check_written_tree(ley_dat_kind kind, bool worn, uint32_t count, int levels)
{
    ley_dat_writer *writer = ley_dat_writer_create(kind, 982);
    if (worn)
        ley_dat_writer_wear(writer);
    for (uint32_t i = 1; i < count; i++)
        ley_dat_writer_add_bytes(writer, scattered_id(i), (ley_bytes){pattern, i % sizeof pattern});
    assert_true(ley_dat_writer_save(writer, ley_scratch_path("."), &error));
    ley_dat_writer_destroy(writer);

    const char *path = ley_scratch_path(ley_dat_file_name(kind));
    const uint8_t *bytes = load_file(path).items;
    assert_int_equal(balanced_levels(bytes, word_in(bytes, 0x160), 1), levels);

    ley_dat *dat = ley_dat_open(path, kind, &error);
    ley_dat_entries entries = {0};
    assert_true(ley_dat_list(dat, 0, UINT32_MAX, &entries, &error));
    assert_int_equal(entries.count, count);
    ley_buffer content = {0};
    for (uint32_t i = 1; i < count; i++) {
        ley_dat_entry entry;
        assert_int_equal(ley_dat_find(dat, scattered_id(i), &entry, &error), LEY_DAT_FOUND);
        assert_true(ley_dat_read(dat, &entry, &content, &error));
        assert_int_equal(content.count, i % sizeof pattern);
        assert_memory_equal(content.items, pattern, content.count);
    }
    free(content.items);
    free(entries.items);
    ley_dat_close(dat);
    return bytes;
}

static void written_trees_are_b_trees(UNUSED void **state)
{
    check_written_tree(LEY_DAT_CELL, false, 1, 1);
    check_written_tree(LEY_DAT_CELL, false, 61, 1);
    check_written_tree(LEY_DAT_CELL, false, 62, 2);
    check_written_tree(LEY_DAT_CELL, false, 62 * 62 - 1, 2);
    check_written_tree(LEY_DAT_CELL, false, 62 * 62, 3);
}

/* Over these sizes, some records exactly fill their last block of 256 bytes, and nodes take two
 * blocks of 1024. */
static void oddity_01_worn_files_have_scattered_chains_and_a_free_list(UNUSED void **state)
{
    for (ley_dat_kind kind = LEY_DAT_PORTAL; kind <= LEY_DAT_CELL; kind++) {
        const uint8_t *bytes = check_written_tree(kind, true, 3000, 2);
        uint32_t size = word_in(bytes, 0x144), free_count = 0, backward = 0, jumps = 0;
        assert_int_equal(size, kind == LEY_DAT_CELL ? 256 : 1024);
        for (uint32_t block = word_in(bytes, 0x154), next; block; block = next, free_count++) {
            assert_true(word_in(bytes, block) >> 31);
            next = word_in(bytes, block) & INT32_MAX;
            assert_true(next || block == word_in(bytes, 0x158));
        }
        for (uint32_t block = 0x400; block < word_in(bytes, 0x148); block += size) {
            uint32_t next = word_in(bytes, block);
            backward += next && next < block;
            jumps += next > block + size && next <= INT32_MAX;
        }
        assert_int_equal(free_count, word_in(bytes, 0x15C));
        assert_true(free_count && backward && jumps);
    }
}

/* Half of the ids are above 0x80000000. */
static void oddity_02_garbage_in_unused_slots_is_never_followed(UNUSED void **state)
{
    const uint8_t *bytes = check_written_tree(LEY_DAT_CELL, true, 5000, 3);
    uint32_t root = word_in(bytes, 0x160);
    assert_int_equal(word_in(bytes, root + 4 + 60 * 4), 0xCDCDCDCD);
    assert_in_range(word_in(bytes, root + 4 + 61 * 4), 0x400, word_in(bytes, 0x148));
}

static void assert_not_saved(const void *first, const void *second, const char *reason)
{
    ley_dat_writer *writer = ley_dat_writer_create(LEY_DAT_PORTAL, 1);
    ley_dat_writer_add(writer, first);
    ley_dat_writer_add(writer, second);
    assert_false(ley_dat_writer_save(writer, ley_scratch_path("nowhere"), &error));
    assert_contains(error.message, reason);
    ley_dat_writer_destroy(writer);
}

static void a_writer_reports_its_first_failure(UNUSED void **state)
{
    ley_palette good = {.id = 0x04000001}, other = {.id = 0x04000002};
    assert_not_saved(&(ley_animation){.id = 0x03000007}, &good, "Animation 03000007");
    assert_not_saved(&good, &good, "two records are 04000001");
    assert_not_saved(&good, &other, "No such file or directory");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(oddity_01_records_are_found_wherever_they_lie, make_file),
        cmocka_unit_test_setup(damage_is_named, make_file),
        cmocka_unit_test_setup(listing_a_tangled_tree_ends, make_file),
        cmocka_unit_test_setup(a_cut_file_is_refused, make_file),
        cmocka_unit_test_setup(written_trees_are_b_trees, make_file),
        cmocka_unit_test_setup(oddity_01_worn_files_have_scattered_chains_and_a_free_list,
                               make_file),
        cmocka_unit_test_setup(oddity_02_garbage_in_unused_slots_is_never_followed, make_file),
        cmocka_unit_test_setup(a_writer_reports_its_first_failure, make_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
