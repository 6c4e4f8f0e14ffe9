/* The headers of three retail files. */
#include "fixtures.h"

#include <unistd.h>

enum { HEADER_SIZE = 0x190, NODE_SIZE = 1716 };

static const struct {
    const char *name;
    ley_dat_kind kind;
    uint32_t block_size, file_size, root;
} headers[] = {
    {"real/dat/header-portal.bin", LEY_DAT_PORTAL, 1024, 0x35D00000, 0x0232D400},
    {"real/dat/header-cell.bin", LEY_DAT_CELL, 256, 0x14900000, 0x01B77400},
    {"real/dat/header-language.bin", LEY_DAT_LANGUAGE, 1024, 0x00100000, 0x0002B000},
};

/* Gives a file the rest of its length as a hole, with an empty root where the header says. */
static void fill_out(const char *path, size_t which)
{
    FILE *file = fopen(path, "r+b");
    assert_non_null(file);
    uint32_t block = headers[which].root, size = headers[which].block_size;
    for (uint32_t held = size - 4; held < NODE_SIZE; held += size - 4) {
        assert_int_equal(fseek(file, (long)block, SEEK_SET), 0);
        block += size;
        assert_int_equal(fwrite(&block, sizeof block, 1, file), 1);
    }
    assert_int_equal(fclose(file), 0);
    assert_int_equal(truncate(path, (long)headers[which].file_size), 0);
}

static void retail_headers_are_accepted(UNUSED void **state)
{
    const char *path = ley_scratch_path("retail.dat");
    for (size_t i = 0; i < LEY_COUNT(headers); i++) {
        ley_buffer header = load_file(ley_shared_path(headers[i].name));
        save_file(path, ley_buffer_bytes(&header));
        assert_int_equal(truncate(path, HEADER_SIZE), 0);
        ley_error error;
        assert_null(ley_dat_open(path, headers[i].kind, &error));
        assert_contains(error.message,
                        ley_format(&test_arena, "400 of its %u bytes", headers[i].file_size));

        fill_out(path, i);
        ley_dat *dat = ley_dat_open(path, headers[i].kind, &error);
        assert_non_null(dat);
        assert_int_equal(ley_dat_find(dat, LEY_ID_REGION, &(ley_dat_entry){0}, NULL),
                         LEY_DAT_ABSENT);
        ley_dat_close(dat);
    }
}

static void our_headers_say_what_retails_do(UNUSED void **state)
{
    const char *folder = world_save(world_begin(NULL), "ours");
    for (size_t i = 0; i < LEY_COUNT(headers); i++) {
        const char *name = ley_dat_file_name(headers[i].kind);
        const uint8_t *ours = load_file(ley_format(&test_arena, "%s/%s", folder, name)).items;
        const uint8_t *theirs = load_file(ley_shared_path(headers[i].name)).items;
        assert_memory_equal(ours + 0x140, theirs + 0x140, 8); /* magic and block size */
        assert_memory_equal(ours + 0x14C, theirs + 0x14C, 8); /* type and subset */
    }
}

int main(void)
{
    ley_need_shared();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(retail_headers_are_accepted),
        cmocka_unit_test(our_headers_say_what_retails_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
