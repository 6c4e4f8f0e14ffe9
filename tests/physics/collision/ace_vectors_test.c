/* Our sweep and placement against what ACE's physics answered. The file brings its own copy of
 * the demo world, so changing that world changes nothing here. */
#include "vectors.h"

#include <support.h>
#include <zlib.h>

#define TOLERANCE 0.001f /* metres */

static bool agrees(const island *world, const vector *v)
{
    ley_outcome ours;
    if (!ley_trial_run(world, &v->trial, &ours))
        return !v->done;
    return v->done && ours.position.cell == v->cell &&
           glms_vec3_distance(ours.position.frame.origin, v->origin) <= TOLERANCE;
}

static vector_file read_vectors(ley_arena *arena)
{
    enum { MOST = 4 << 20 };
    uint8_t *bytes = LEY_ARENA_NEW(arena, uint8_t, MOST);
    gzFile packed = gzopen(LEY_VECTOR_FILE, "rb");
    assert_non_null(packed);
    int size = gzread(packed, bytes, MOST);
    gzclose(packed);
    assert_true(size > 0);

    vector_file file = {0};
    ley_error error;
    ley_codec reader = ley_reader((ley_bytes){bytes, (size_t)size}, arena);
    ley_vector_file_layout(&reader, &file);
    if (!ley_codec_finish(&reader, &error))
        fail_msg("%s: %s", LEY_VECTOR_FILE, error.message);
    return file;
}

static void thaw_world(const vector_file *file, island *world)
{
    const char *folder = ley_scratch_path("");
    for (ley_dat_kind kind = LEY_DAT_PORTAL; kind <= LEY_DAT_LANGUAGE; kind++) {
        ley_dat_writer *writer = ley_dat_writer_create(kind, 1);
        for (uint32_t i = 0; i < file->record_count; i++)
            if (file->records[i].file == kind)
                ley_dat_writer_add_bytes(writer, file->records[i].id, file->records[i].content);
        assert_true(ley_dat_writer_save(writer, folder, NULL));
        ley_dat_writer_destroy(writer);
    }
    ley_island_open(world, folder);
    for (uint32_t i = 0; i < file->crowd_count; i++) {
        figure who = file->crowd[i].who;
        who.guid = 1 + i;
        ley_island_add(world, who, file->crowd[i].move.from);
    }
}

static void moves_end_where_ace_says_but_for_known_departures(void **state UNUSED)
{
    ley_arena arena = {0};
    vector_file file = read_vectors(&arena);
    island world;
    thaw_world(&file, &world);

    uint32_t agreeing = 0, surprises = 0;
    for (uint32_t i = 0; i < file.vector_count; i++) {
        const vector *v = &file.vectors[i];
        bool same = agrees(&world, v);
        agreeing += same;
        if (same == v->departs && surprises++ < 10)
            print_message("Vector %u, from cell %08X, %s.\n", i, v->trial.move.from.cell,
                          same ? "no longer departs from ACE" : "ends elsewhere");
    }
    ley_island_close(&world);
    ley_arena_free(&arena);
    assert_int_equal(surprises, 0);
    assert_int_equal(agreeing, 3994); /* of 4,000 */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_end_where_ace_says_but_for_known_departures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
