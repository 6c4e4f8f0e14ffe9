#include "fixtures.h"

#include <leyline/os.h>

#include <string.h>

ley_arena test_arena;

static void spell_word(ley_buffer *out, const char *word, size_t length)
{
    if (word[0] == '\'') {
        ley_buffer_append(out, word + 1, length - 1);
    } else if (!memchr(word, '.', length)) {
        assert_true(length == 2 || length == 4 || length == 8);
        uint32_t number = (uint32_t)strtoul(word, NULL, 16);
        ley_buffer_append(out, &number, length / 2);
    } else if (word[length - 1] == 'd') {
        ley_buffer_append(out, &(double){strtod(word, NULL)}, sizeof(double));
    } else {
        ley_buffer_append(out, &(float){strtof(word, NULL)}, sizeof(float));
    }
}

ley_bytes spell_bytes(const char *words)
{
    ley_buffer out = {0};
    for (const char *at = words; *(at += strspn(at, " ")); at += strcspn(at, " ")) {
        size_t length = strcspn(at, " *");
        for (long n = at[length] == '*' ? strtol(at + length + 1, NULL, 10) : 1; n > 0; n--)
            spell_word(&out, at, length);
    }
    ley_bytes kept = {ley_arena_copy(&test_arena, out.items, out.count), out.count};
    free(out.items);
    return kept;
}

const void *decode_sample(uint32_t id)
{
    const sample *it = samples;
    while (it->id != id)
        assert_true(++it < samples + sample_count);
    ley_error error;
    const void *record =
        ley_record_decode(it->file, id, spell_bytes(it->words), &test_arena, &error);
    if (!record)
        fail_msg("%s", error.message);
    return record;
}

void assert_text(ley_text text, const char *expected)
{
    assert_int_equal(text.size, strlen(expected));
    assert_memory_equal(text.bytes, expected, text.size);
}

test_world world_begin(const ley_region *region)
{
    test_world world = {ley_dat_writer_create(LEY_DAT_PORTAL, 2072),
                        ley_dat_writer_create(LEY_DAT_CELL, 982),
                        ley_dat_writer_create(LEY_DAT_LANGUAGE, 994)};
    if (region)
        ley_dat_writer_add(world.portal, region);
    return world;
}

test_world sample_world(void)
{
    test_world world = world_begin(NULL);
    ley_dat_writer_wear(world.portal);
    ley_dat_writer_wear(world.cell);
    for (const sample *it = samples; it < samples + sample_count; it++)
        if (it->file != LEY_DAT_LANGUAGE)
            ley_dat_writer_add_bytes(it->file == LEY_DAT_CELL ? world.cell : world.portal, it->id,
                                     spell_bytes(it->words));
    return world;
}

const char *world_save(test_world world, const char *name)
{
    const char *folder = ley_scratch_path(name);
    ley_dat_writer *writers[] = {world.portal, world.cell, world.language};
    for (size_t i = 0; i < LEY_COUNT(writers); i++) {
        ley_error error;
        if (!ley_folder_make(folder, &error) || !ley_dat_writer_save(writers[i], folder, &error))
            fail_msg("%s", error.message);
        ley_dat_writer_destroy(writers[i]);
    }
    return folder;
}

ley_assets *world_open(test_world world, const char *name)
{
    ley_error error;
    ley_assets *assets = ley_assets_open(world_save(world, name), &error);
    if (!assets)
        fail_msg("%s", error.message);
    return assets;
}

ley_region plain_region(void)
{
    ley_region region = {.id = LEY_ID_REGION};
    for (int i = 0; i < LEY_LAND_HEIGHTS; i++)
        region.land.heights[i] = 2 * (float)i;
    return region;
}

void save_file(const char *path, ley_bytes content)
{
    assert_true(ley_file_save(path, content, NULL));
}

ley_buffer load_file(const char *path)
{
    ley_bytes file;
    assert_true(ley_file_map(path, &file, NULL));
    ley_buffer copy = {ley_arena_copy(&test_arena, file.data, file.size), file.size, file.size};
    ley_file_unmap(file);
    return copy;
}
