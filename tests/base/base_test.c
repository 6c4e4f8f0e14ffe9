#include "support.h"

#include <leyline/codec.h>
#include <leyline/map.h>
#include <leyline/os.h>
#include <leyline/random.h>
#include <leyline/workers.h>

#include <string.h>

#define BYTES(literal) ((ley_bytes){(const uint8_t *)(literal), sizeof(literal) - 1})

static void assert_written(ley_buffer *out, ley_bytes expected)
{
    assert_int_equal(out->count, expected.size);
    assert_memory_equal(out->items, expected.data, expected.size);
    free(out->items);
}

static void packed_numbers_match_known_bytes(UNUSED void **state)
{
    ley_bytes known = BYTES("\x7F\x80\x80\x92\x34\xC0\x01\x45\x23\x34\x12\x00\x80\xCD\xAB");
    uint32_t values[] = {0x7F, 0x80, 0x1234, 0x12345, 0x01001234, 0x0500ABCD}, read[6];
    ley_buffer out = {0};
    ley_codec reader = ley_reader(known, NULL), writer = ley_writer(&out);
    for (size_t i = 0; i < 4; i++) {
        ley_packed_count(&reader, "count", &read[i]);
        ley_packed_count(&writer, "count", &values[i]);
    }
    for (size_t i = 4; i < 6; i++) {
        ley_packed_id(&reader, "id", &read[i], values[i] & 0xFF000000);
        ley_packed_id(&writer, "id", &values[i], values[i] & 0xFF000000);
    }
    assert_true(ley_codec_finish(&reader, NULL));
    assert_memory_equal(read, values, sizeof values);
    assert_written(&out, known);
}

static void strings_are_padded_to_four(UNUSED void **state)
{
    ley_buffer out = {0};
    ley_codec writer = ley_writer(&out);
    ley_string(&writer, "a", &LEY_TEXT("abc"));
    ley_string(&writer, "b", &LEY_TEXT("de"));
    assert_written(&out, BYTES("\3\0abc\0\0\0\2\0de"));
}

static void a_reader_names_its_first_failure(UNUSED void **state)
{
    ley_codec reader = ley_reader(BYTES("\1\0\2"), NULL);
    uint16_t first, second;
    uint8_t third;
    ley_u16(&reader, "first", &first);
    ley_u16(&reader, "second", &second);
    ley_u8(&reader, "third", &third);
    ley_error error;
    assert_false(ley_codec_finish(&reader, &error));
    assert_string_equal(error.message, "the data ends too soon at byte 2 (second)");
    assert_true(first == 1 && second == 0 && third == 0);
}

static void a_lying_count_allocates_nothing(UNUSED void **state)
{
    ley_arena arena = {0};
    ley_codec reader = ley_reader(BYTES("\1\2\3\4"), &arena);
    uint32_t *items = NULL;
    LEY_VALUES(&reader, "items", items, UINT32_MAX, ley_u32);
    assert_false(ley_codec_ok(&reader));
    assert_null(arena.block);
}

static void an_arena_gives_zeros_even_when_reused(UNUSED void **state)
{
    static const uint8_t zeros[300];
    ley_arena arena = {0};
    for (int round = 0; round < 4; round++, ley_arena_reset(&arena)) {
        for (size_t size = 0; size < sizeof zeros; size += 23) {
            void *memory = ley_arena_alloc(&arena, 1, size);
            assert_int_equal((uintptr_t)memory % LEY_ARENA_ALIGNMENT, 0);
            assert_memory_equal(memory, zeros, size);
            memset(memory, 0xFF, size);
        }
    }
    ley_arena_free(&arena);
}

static void text_converts_both_ways(UNUSED void **state)
{
    ley_arena arena = {0};
    assert_string_equal(ley_text_to_utf8(LEY_TEXT("Zo\xEB \x80\x81 %s"), &arena), "Zoë € %s");
    assert_string_equal(ley_text_to_utf8((ley_text){0}, &arena), "");
    assert_string_equal(ley_text_to_utf8((ley_text){"plainer", 5}, &arena), "plain");
    ley_text text = ley_text_from_utf8("Zoë 語!", &arena);
    assert_int_equal(text.size, 6);
    assert_memory_equal(text.bytes, "Zo\xEB ?!", 6);
    ley_arena_free(&arena);
}

static void a_map_agrees_with_a_plain_table(UNUSED void **state)
{
    bool held[300] = {0};
    ley_map map = {0};
    ley_random random = {1};
    for (int i = 0; i < 20000; i++) {
        uint32_t index = ley_random_u32(&random) % LEY_COUNT(held), id = index << 16;
        assert_ptr_equal(ley_map_get(&map, id), held[index] ? &held[index] : NULL);
        held[index] = !held[index];
        if (held[index])
            ley_map_put(&map, id, &held[index]);
        else
            assert_ptr_equal(ley_map_remove(&map, id), &held[index]);
    }
    size_t cursor = 0, seen = 0;
    for (const bool *value; (value = ley_map_next(&map, &cursor)); seen++)
        assert_true(*value);
    assert_int_equal(seen, map.count);
    ley_map_free(&map);
}

static void headings_run_clockwise_from_north(UNUSED void **state)
{
    ley_frame east = {.rotation = ley_heading_rotation(90)};
    assert_vec3_near(ley_frame_to_parent(east, LEY_VEC3(0, 1, 0)), LEY_VEC3(1, 0, 0), 1e-6);
    assert_near(ley_heading_of(ley_heading_rotation(250)), 250, 1e-3);
    ley_frame west = {.rotation = ley_heading_rotation(350)};
    assert_near(ley_heading_of(ley_frame_blend(west, east, 0.5f).rotation), 40, 1e-3);
}

static void positions_settle_across_landblocks(UNUSED void **state)
{
    ley_position position = {0xA9B40019, {LEY_VEC3(200, -1e-7f, 5), GLMS_QUAT_IDENTITY}};
    assert_true(ley_position_settle_outdoors(&position));
    assert_int_equal(position.cell, 0xAAB30008);
    assert_vec3_near(position.frame.origin, LEY_VEC3(8, 192, 5), 1e-4);
    assert_true(ley_position_is_valid(position));

    position.cell = 0x00000001;
    position.frame.origin.x = -1;
    assert_false(ley_position_settle_outdoors(&position));
    position.frame.origin.x = NAN;
    assert_false(ley_position_is_valid(position));
}

static void files_are_found_in_any_letter_case(UNUSED void **state)
{
    ley_arena arena = {0};
    ley_error error;
    assert_true(ley_folder_make(ley_scratch_path("a b/é"), &error));
    assert_true(ley_file_save(ley_scratch_path("a b/é/Notes.TXT"), BYTES("hello"), &error));
    ley_bytes file;
    assert_true(
        ley_file_map(ley_file_find(ley_scratch_path("a b/é"), "notes.txt", &arena), &file, &error));
    assert_int_equal(file.size, 5);
    ley_file_unmap(file);
    assert_false(ley_file_save(ley_scratch_path("absent/file"), BYTES("x"), &error));
    assert_contains(error.message, "absent/file: No such file");
    ley_arena_free(&arena);
}

static void assert_holds(const char *path, ley_bytes content)
{
    ley_bytes file;
    assert_true(ley_file_map(path, &file, NULL));
    assert_int_equal(file.size, content.size);
    assert_memory_equal(file.data, content.data, content.size);
    ley_file_unmap(file);
}

static void a_file_in_use_is_replaced_and_leaves_nothing_behind(UNUSED void **state)
{
    ley_arena arena = {0};
    const char *folder = ley_scratch_path("Zoë/日本語"),
               *path = ley_scratch_path("Zoë/日本語/世界");
    ley_bytes old;
    assert_true(ley_folder_make(folder, NULL));
    assert_true(ley_file_save(path, BYTES("old\r\n\x1A\n"), NULL));
    assert_true(ley_file_map(path, &old, NULL));
    assert_true(ley_file_save(path, BYTES("new"), NULL));
    assert_holds(path, BYTES("new"));
    assert_memory_equal(old.data, "old\r\n\x1A\n", 7);
    assert_false(ley_is_private(path));
    ley_file_unmap(old);

    const char *orphan = ley_format(&arena, "%s.2000000000.part", path); /* no process's number */
    assert_true(ley_file_save(orphan, BYTES("half"), NULL));
    assert_true(ley_file_save_private(path, BYTES("newer"), NULL));
    assert_true(ley_is_private(path));
    const char **names = ley_folder_files(folder, &arena);
    assert_string_equal(names[0], "世界");
    assert_null(names[1]);

    ley_error error;
    assert_false(ley_file_save(folder, BYTES("x"), &error));
    assert_contains(error.message, "Is a directory");
    assert_holds(path, BYTES("newer"));
    assert_string_equal(ley_path_resolve(ley_scratch_path("Zoë/日本語/../日本語/"), &arena),
                        ley_path_resolve(folder, &arena));
    assert_contains(ley_path_resolve(path, &arena), "/Zoë/日本語/世界");
    ley_arena_free(&arena);
}

typedef struct {
    ley_job job;
    int runs;
} counted_job;

static void count_run(ley_job *job)
{
    ((counted_job *)job)->runs++;
}

static void workers_run_each_job_once(UNUSED void **state)
{
    for (int threads = 0; threads <= 3; threads += 3) {
        ley_workers *workers = ley_workers_create(threads);
        counted_job jobs[100];
        for (size_t i = 0; i < LEY_COUNT(jobs); i++) {
            jobs[i] = (counted_job){.job.run = count_run};
            ley_workers_submit(workers, &jobs[i].job);
        }
        size_t collected = 0;
        for (ley_job *job; (job = ley_workers_collect(workers, true)); collected++)
            assert_int_equal(((counted_job *)job)->runs, 1);
        assert_int_equal(collected, LEY_COUNT(jobs));
        ley_workers_destroy(workers);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packed_numbers_match_known_bytes),
        cmocka_unit_test(strings_are_padded_to_four),
        cmocka_unit_test(a_reader_names_its_first_failure),
        cmocka_unit_test(a_lying_count_allocates_nothing),
        cmocka_unit_test(an_arena_gives_zeros_even_when_reused),
        cmocka_unit_test(text_converts_both_ways),
        cmocka_unit_test(a_map_agrees_with_a_plain_table),
        cmocka_unit_test(headings_run_clockwise_from_north),
        cmocka_unit_test(positions_settle_across_landblocks),
        cmocka_unit_test(files_are_found_in_any_letter_case),
        cmocka_unit_test(a_file_in_use_is_replaced_and_leaves_nothing_behind),
        cmocka_unit_test(workers_run_each_job_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
