/* The targets `dat` and `pak`: one file of a tiny world is the input's. */
#include "fuzz.h"

#include "dat_format.h"
#include "fixtures.h"
#include "pak/format.h"
#include "table.h"

#include <leyline/block.h>
#include <leyline/check.h>

#include <string.h>

enum {
    MOST_READS = 100,                            /* of records, in one input */
    PLAIN_IMAGE = LEY_ID_RENDER_SURFACE + 0xF00, /* which a pak stores compressed */
};

static const char *folder(void)
{
    static const char *path;
    static const uint8_t black[16 * 16 * 4];
    if (path)
        return path;
    test_world world = sample_world();
    ley_dat_writer_add(world.portal,
                       &(ley_render_surface){PLAIN_IMAGE, 0, 16, 16, LEY_PIXELS_A8R8G8B8,
                                             .data = {black, sizeof black}});
    return path = world_save(world, "samples");
}

static ley_bytes file_in(ley_bytes input)
{
    fuzz_step step = {0};
    ley_fuzz_next(&input, &step);
    return step.bytes;
}

static void sow_file(fuzz_inputs *seeds, const char *in, const char *name)
{
    ley_buffer file = load_file(ley_format(&test_arena, "%s/%s", in, name));
    ley_fuzz_add(ley_fuzz_begin(seeds), STEP_FILE, ley_buffer_bytes(&file));
}

/* ---- dat ---- */

static void read_through(const ley_dat *dat)
{
    ley_dat_entries entries = {0};
    ley_buffer content = {0};
    ley_dat_entry found;
    ley_error error;
    ley_dat_fingerprint(dat);
    ley_dat_list(dat, 0, UINT32_MAX, &entries, &error);
    for (size_t i = 0; i < entries.count && i < MOST_READS; i++) {
        ley_dat_find(dat, entries.items[i].id + i % 2, &found, &error);
        ley_dat_read(dat, &entries.items[i], &content, &error);
    }
    ley_dat_find(dat, LEY_ID_ITERATION, &found, &error);
    free(entries.items);
    free(content.items);
}

static void ignore_progress(UNUSED double done)
{
}

/* As `leyline check` does, and as playing does. */
static void open_folder(void)
{
    static FILE *nowhere;
    ley_error error;
    nowhere = nowhere ? nowhere : fopen("/dev/null", "w");
    ley_check(&(ley_check_desc){folder(), 0, ley_motion_expand, ignore_progress}, nowhere, &error);
    ley_assets *assets = ley_assets_open(folder(), &error);
    for (const sample *it = samples; assets && it < samples + sample_count; it++)
        if (it->file == LEY_DAT_CELL && (uint16_t)it->id == LEY_ID_LANDBLOCK)
            ley_block_release(ley_block_acquire(assets, it->id));
    ley_assets_close(assets);
}

static int run_dat(const uint8_t *data, size_t size)
{
    ley_bytes file = file_in((ley_bytes){data, size});
    ley_dat_kind kind = LEY_DAT_LANGUAGE;
    ley_error error;
    while (kind && ley_dat_retail_header(kind).type !=
                       byte_at(file, DAT_HEADER_AT + offsetof(dat_header, type)))
        kind--;
    folder();
    ley_fuzz_lend(ley_dat_file_name(kind), file);
    ley_dat *dat = ley_dat_open(ley_dat_file_name(kind), kind, &error);
    if (dat) {
        read_through(dat);
        open_folder();
    }
    ley_dat_close(dat);
    ley_fuzz_lend(NULL, (ley_bytes){0});
    return 0;
}

static void sow_dats(fuzz_inputs *seeds)
{
    static const uint8_t zeros[600];
    test_world world = world_begin(NULL);
    for (uint32_t i = 0; i < DAT_NODE_ENTRIES + 2; i++) /* so that the tree has two levels */
        ley_dat_writer_add_bytes(world.cell, 0x00020100 + i, (ley_bytes){zeros, i % 5});
    ley_dat_writer_add_compressed(world.portal, LEY_ID_REGION, (ley_bytes){zeros, sizeof zeros});
    ley_dat_writer_add_compressed(world.cell, 0x0002FFFF, (ley_bytes){zeros, sizeof zeros});
    const char *other = world_save(world, "other");
    for (ley_dat_kind kind = 0; kind < LEY_DAT_HIGHRES; kind++) {
        sow_file(seeds, folder(), ley_dat_file_name(kind));
        sow_file(seeds, other, ley_dat_file_name(kind));
    }
}

const fuzz_target ley_fuzz_dat = {"dat", run_dat, sow_dats, "", STEP_FILE};

/* ---- pak ---- */

/* Each holds what is loaded to the promises of its header, which its users rely on. */
static void check_mesh(ley_mesh mesh, ley_arena *arena)
{
    ley_arena_copy(arena, mesh.vertices, mesh.vertex_count * sizeof *mesh.vertices);
    for (const ley_mesh_group *group = mesh.groups; group < mesh.groups + mesh.group_count;
         group++) {
        assert_true(group->slot < LEY_MESH_SLOTS);
        for (uint32_t i = 0; i < group->index_count; i++)
            assert_true(mesh.indices[group->first_index + i] < mesh.vertex_count);
    }
}

static void check_pixels(ley_pixels pixels, ley_arena *arena)
{
    size_t count = (size_t)pixels.width * pixels.height;
    assert_in_range(count, 1, (size_t)LEY_PIXELS_MAX_SIDE * LEY_PIXELS_MAX_SIDE);
    if (pixels.rgba)
        ley_arena_copy(arena, pixels.rgba, count * 4);
    else
        ley_arena_copy(arena, pixels.indices, count * sizeof *pixels.indices);
}

static void load_sample(ley_assets *assets, uint32_t id, ley_arena *arena)
{
    ley_pixels pixels;
    if (ley_id_type(id) == LEY_ID_GFXOBJ) {
        const ley_geometry *solid = ley_assets_solid(assets, id);
        assert_true(!solid || (solid->physics_tree && solid->physics_polygon_count));
        check_mesh(ley_mesh_load(assets, &ley_assets_gfxobj(assets, id)->geometry, arena), arena);
    } else if (ley_id_type(id) == LEY_ID_ENVIRONMENT) {
        const ley_environment *rooms = ley_assets_environment(assets, id);
        check_mesh(ley_mesh_load(assets, &rooms->structures[0].geometry, arena), arena);
    } else if (ley_id_type(id) == LEY_ID_RENDER_SURFACE &&
               ley_pixels_load(assets, id, arena, &pixels)) {
        check_pixels(pixels, arena);
    }
}

static int run_pak(const uint8_t *data, size_t size)
{
    ley_arena arena = {0};
    ley_error error;
    ley_assets *assets = ley_assets_open(folder(), NULL);
    ley_fuzz_lend("input.pak", file_in((ley_bytes){data, size}));
    if (ley_assets_use_pak(assets, "input.pak", &error))
        for (const sample *it = samples; it < samples + sample_count; it++)
            if (it->file == LEY_DAT_PORTAL)
                load_sample(assets, it->id, &arena);
    load_sample(assets, PLAIN_IMAGE, &arena);
    ley_assets_pak_usage(assets);
    ley_assets_close(assets);
    ley_arena_free(&arena);
    ley_fuzz_lend(NULL, (ley_bytes){0});
    return 0;
}

static void sow_pak(fuzz_inputs *seeds)
{
    ley_assets *assets = ley_assets_open(folder(), NULL);
    ley_bake_desc desc = {ley_format(&test_arena, "%s/seed.pak", folder()), 0, ley_bake_on};
    ley_error error;
    assert_true(ley_pak_bake(assets, &desc, &(ley_bake_tally){0}, &error));
    ley_assets_close(assets);
    sow_file(seeds, folder(), "seed.pak");
}

const fuzz_target ley_fuzz_pak = {"pak", run_pak, sow_pak, "", STEP_FILE};
