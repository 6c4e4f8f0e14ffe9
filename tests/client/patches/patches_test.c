/* The server's part is played with the records by which the patched demo world differs. */
#include "program.h"
#include "puppet.h"

#include <leyline/block.h>
#include <leyline/mesh.h>
#include <leyline/os.h>
#include <leyline/pak.h>
#include <leyline/patches.h>
#include <leyline/replay.h>

#include <string.h>
#include <zlib.h>

static const uint64_t wire_names[] = {LEY_WIRE_DAT_PORTAL, LEY_WIRE_DAT_CELL};

static struct {
    const char *folder;
    ley_assets *assets;
    ley_dat *files[2];
    ley_record_ids changed[2];
    uint32_t iteration[2];
    uint32_t image;
    ley_position dungeon;
} theirs;

static const char *overlay;
static ley_arena arena;

static void find_changes(ley_dat_kind file)
{
    ley_dat_entries all = {0};
    theirs.files[file] = ley_dat_open(
        ley_format(&arena, "%s/%s", theirs.folder, ley_dat_file_name(file)), file, NULL);
    theirs.iteration[file] = ley_assets_iteration(theirs.assets, file)->total;
    assert_true(ley_dat_list(theirs.files[file], 0, LEY_ID_ITERATION - 1, &all, NULL));
    LEY_EACH (entry, &all) {
        if (entry->iteration != theirs.iteration[file])
            continue;
        LEY_PUSH(&theirs.changed[file], entry->id);
        if (file == LEY_DAT_PORTAL && ley_id_type(entry->id) == LEY_ID_RENDER_SURFACE &&
            !theirs.image)
            theirs.image = entry->id;
        if (file == LEY_DAT_CELL && (uint16_t)entry->id == LEY_ID_FIRST_ENV_CELL) {
            const ley_env_cell *room = ley_assets_load(theirs.assets, file, entry->id, &arena);
            theirs.dungeon = (ley_position){entry->id, room->frame};
        }
    }
    free(all.items);
}

static void log_in(void)
{
    ley_assets *assets = ley_assets_open(ley_table_world(), NULL);
    assert_true(ley_assets_use_pak(assets, ley_scratch_path("world.pak"), NULL));
    assert_true(ley_patches_open(assets, overlay, NULL));
    ley_puppet_connect(&ann, assets);
    HEAR(DATA_QUERY, .data_query.region = 1);
}

static void kill_client(void)
{
    ley_puppet_close(&ann);
    ley_assets_close(ann.assets);
}

static int begin(UNUSED void **state)
{
    static int count;
    overlay = ley_scratch_path(ley_format(&arena, "Zoë's patches/%d", count++));
    log_in();
    return 0;
}

static int end(UNUSED void **state)
{
    kill_client();
    return 0;
}

static uint32_t reported(ley_dat_kind file)
{
    return ley_puppet_sent(&ann, LEY_MSG_DATA_VERSIONS)->data_versions.files[file].iterations;
}

static void announce(void)
{
    ley_dat_revision revisions[] = {
        {wire_names[0], theirs.iteration[0], (uint32_t)theirs.changed[0].count,
         .downloads = theirs.changed[0].items},
        {wire_names[1], theirs.iteration[1], .purge_count = (uint32_t)theirs.changed[1].count,
         .purges = theirs.changed[1].items},
    };
    HEAR(DATA_BEGIN, .data_begin = {.count = 2, .revisions = revisions});
}

static void send_record(ley_dat_kind file, uint32_t id)
{
    ley_dat_entry entry;
    ley_buffer plain = {0};
    assert_int_equal(ley_dat_find(theirs.files[file], id, &entry, NULL), LEY_DAT_FOUND);
    assert_true(ley_dat_read(theirs.files[file], &entry, &plain, NULL));
    uLongf size = compressBound((uLong)plain.count);
    uint32_t *packed = LEY_ARENA_NEW(&arena, uint32_t, size);
    packed[0] = (uint32_t)plain.count;
    assert_int_equal(compress((uint8_t *)(packed + 1), &size, plain.items, (uLong)plain.count),
                     Z_OK);
    HEAR(DATA_RECORD,
         .data_record = {wire_names[file], .id = id, .iteration = entry.iteration,
                         .is_compressed = true, .bytes = {(uint8_t *)packed, size + 4}});
    free(plain.items);
}

static void download(void)
{
    announce();
    LEY_EACH (id, &theirs.changed[0]) {
        assert_null(ley_puppet_sent(&ann, LEY_MSG_DATA_END_REPLY));
        send_record(LEY_DAT_PORTAL, *id);
        if (ley_puppet_sent(&ann, LEY_MSG_DATA_END_REPLY))
            return;
    }
    fail_msg("the client never said that it had them all");
}

static bool shows_their_image(ley_assets *assets)
{
    ley_pixels ours, sent;
    assert_true(ley_pixels_load(theirs.assets, theirs.image, &arena, &sent));
    return ley_pixels_load(assets, theirs.image, &arena, &ours) && ours.width == sent.width &&
           memcmp(ours.rgba, sent.rgba, (size_t)sent.width * sent.height * 4) == 0;
}

static void assert_in_the_dungeon(void)
{
    ley_puppet_run(&ann, 0.5);
    assert_int_equal(ley_game_status_of(ann.game).phase, LEY_PHASE_PLAYING);
    ley_body_report body = ley_body_in(ann.game, LEY_PUPPET_GUID);
    assert_true(body.body.cell == theirs.dungeon.cell && !body.waiting);
}

static void patches_win_over_the_pak_and_outlast_a_relogin(UNUSED void **state)
{
    assert_int_equal(reported(LEY_DAT_PORTAL), theirs.iteration[0] - 1);
    assert_false(shows_their_image(ann.assets));
    assert_true(ley_assets_pak_usage(ann.assets).used);
    download();
    assert_true(shows_their_image(ann.assets));

    ley_puppet_enter(&ann, theirs.dungeon);
    ley_puppet_run(&ann, 5);
    ley_game_status status = ley_game_status_of(ann.game);
    assert_true(status.phase == LEY_PHASE_ARRIVING && status.patches_due > 2);
    assert_int_equal(COUNT(DATA_REQUEST), status.patches_due);
    for (size_t i = 0; i < ann.sent.count; i++)
        if (ann.sent.items[i].kind == LEY_MSG_DATA_REQUEST)
            send_record(LEY_DAT_CELL, ann.sent.items[i].data_request.id);
    assert_in_the_dungeon();

    kill_client();
    log_in();
    assert_int_equal(reported(LEY_DAT_PORTAL), theirs.iteration[0]);
    assert_int_equal(reported(LEY_DAT_CELL), theirs.iteration[1]);
    ley_puppet_enter(&ann, theirs.dungeon);
    assert_in_the_dungeon();
    assert_true(shows_their_image(ann.assets) && !ley_puppet_sent(&ann, LEY_MSG_DATA_REQUEST));
}

static void an_interrupted_patch_is_taken_up_again(UNUSED void **state)
{
    announce();
    send_record(LEY_DAT_PORTAL, theirs.changed[0].items[0]);
    kill_client();
    log_in();
    assert_int_equal(reported(LEY_DAT_PORTAL), theirs.iteration[0] - 1);
    download();

    kill_client(); /* with no cell asked for yet; the server will not announce them again */
    log_in();
    ley_puppet_enter(&ann, theirs.dungeon);
    assert_non_null(ley_puppet_sent(&ann, LEY_MSG_DATA_REQUEST));
}

static void a_server_that_falls_silent_does_not_hold_the_game_for_ever(UNUSED void **state)
{
    announce();
    ley_puppet_run(&ann, 31);
    assert_contains(ley_game_status_of(ann.game).failure, "stopped sending its patches");
    kill_client();
    log_in();
    download();
    ley_puppet_enter(&ann, theirs.dungeon);
    ley_puppet_run(&ann, 31);
    assert_int_equal(ley_game_status_of(ann.game).phase, LEY_PHASE_PLAYING);
}

static void a_full_disk_leaves_nothing_half_written(UNUSED void **state)
{
    announce();
    ley_limit_files(100);
    send_record(LEY_DAT_PORTAL, theirs.image);
    ley_limit_files(0);
    assert_contains(ley_game_status_of(ann.game).failure, "cannot take its patch");
    assert_null(*ley_folder_files(overlay, &arena));
}

static void only_what_was_announced_or_asked_for_is_taken(UNUSED void **state)
{
    ley_puppet_enter(&ann, theirs.dungeon);
    announce();
    send_record(LEY_DAT_PORTAL, theirs.image);
    send_record(LEY_DAT_CELL, theirs.dungeon.cell);
    assert_null(ley_patches_folder(ann.assets));
}

static void a_zlib_bomb_is_refused(UNUSED void **state)
{
    announce();
    uint32_t claim[4] = {1u << 30};
    HEAR(DATA_RECORD,
         .data_record = {wire_names[0], .id = theirs.image, .iteration = theirs.iteration[0],
                         .is_compressed = true, .bytes = {(uint8_t *)claim, sizeof claim}});
    assert_contains(ley_game_status_of(ann.game).failure, "impossible size");
}

static void a_stream_that_outgrows_its_claim_counts_as_missing(UNUSED void **state)
{
    static const uint8_t zeros[50000];
    uint32_t packed[100] = {16};
    uLongf size = sizeof packed - sizeof *packed;
    assert_int_equal(compress((uint8_t *)(packed + 1), &size, zeros, sizeof zeros), Z_OK);
    ley_patch_name name = {LEY_DAT_PORTAL, LEY_ID_XP_TABLE, theirs.iteration[0]};
    assert_non_null(ley_assets_load(ann.assets, name.file, name.id, &arena));
    assert_true(
        ley_patches_add(ann.assets, name, (ley_bytes){(uint8_t *)packed, size + 4}, true, NULL));
    assert_null(ley_assets_load(ann.assets, name.file, name.id, &arena));
}

static void a_server_that_went_back_is_explained(UNUSED void **state)
{
    download();
    kill_client();
    log_in();
    HEAR(BOOT,
         .boot = {.has_reason = true, .reason = LEY_TEXT(" because your DAT files are newer")});
    assert_contains(ley_game_status_of(ann.game).failure, overlay);
}

/* These bytes are format 1, which every later version must open. */
static void format_1_opens_and_damage_is_named(UNUSED void **state)
{
    uint8_t cells[] = {1, 0, 0, 0, 0x4E, 0xB3, 0xC7, 0x88, 0x00, 0x01, 0x30, 0x01};
    const char *path = ley_format(&arena, "%s/1-FFFF0001-983", overlay);
    assert_true(ley_folder_make(overlay, NULL) &&
                ley_file_save(path, (ley_bytes){cells, sizeof cells}, NULL));
    kill_client();
    log_in();
    assert_int_equal(reported(LEY_DAT_CELL), 983);
    assert_int_equal(ley_patches_stale(ann.assets, 0x01300000, NULL), 1);

    ley_error error;
    cells[9]++;
    assert_true(ley_file_save(path, (ley_bytes){cells, sizeof cells}, NULL));
    assert_false(ley_patches_open(ann.assets, overlay, &error));
    assert_contains(error.message, "1-FFFF0001-983 is damaged");
}

/* Ann's first login of tests/ace/together.lua, on a real ACE. */
static void the_patch_as_ace_sent_it_is_seen_and_walked_in(UNUSED void **state)
{
    ley_assets *assets = ley_assets_open(ley_table_world(), NULL);
    ley_replay *replay =
        ley_replay_open(LEY_SOURCE "/tests/client/patches/ace-patches.ley", assets, NULL);
    assert_non_null(replay);
    assert_false(shows_their_image(assets));
    const ley_game *game = ley_replay_game(replay);
    uint32_t crypt = ley_block_of(theirs.dungeon.cell);
    ley_position landed = {0}, reached = {0};
    while (ley_replay_step(replay)) {
        ley_game_status status = ley_game_status_of(game);
        ley_body_report ours;
        if (status.phase != LEY_PHASE_PLAYING ||
            !ley_body_inspect(ley_game_physics(game), status.player, &ours) ||
            ley_block_of(ours.body.cell) != crypt)
            continue;
        /* A watched game lays a floor of its own where the DATs have none. */
        assert_non_null(ley_assets_load(assets, LEY_DAT_CELL, ours.body.cell, &arena));
        landed = landed.cell ? landed : ours.body;
        reached = ours.body;
    }
    assert_true(shows_their_image(assets));
    assert_true(landed.cell == theirs.dungeon.cell && ley_position_distance(landed, reached) > 2);
    ley_game_status status = ley_game_status_of(game);
    assert_int_equal(status.unknown_messages + status.bad_messages, 0);
    ley_replay_close(replay);
    ley_assets_close(assets);
}

static int write_worlds(UNUSED void **state)
{
    ley_assets *ours = ley_assets_open(ley_table_world(), NULL);
    assert_true(
        ley_pak_bake(ours, &(ley_bake_desc){ley_scratch_path("world.pak"), .progress = ley_bake_on},
                     &(ley_bake_tally){0}, NULL));
    ley_assets_close(ours);
    theirs.folder = ley_scratch_path("patched");
    assert_true(ley_demo_patched_write(theirs.folder, LEY_DEMO_SEED, NULL));
    theirs.assets = ley_assets_open(theirs.folder, NULL);
    find_changes(LEY_DAT_PORTAL);
    find_changes(LEY_DAT_CELL);
    return 0;
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)
    const struct CMUnitTest tests[] = {
        TEST(patches_win_over_the_pak_and_outlast_a_relogin),
        TEST(an_interrupted_patch_is_taken_up_again),
        TEST(a_server_that_falls_silent_does_not_hold_the_game_for_ever),
        TEST(a_full_disk_leaves_nothing_half_written),
        TEST(only_what_was_announced_or_asked_for_is_taken),
        TEST(a_zlib_bomb_is_refused),
        TEST(a_stream_that_outgrows_its_claim_counts_as_missing),
        TEST(a_server_that_went_back_is_explained),
        TEST(format_1_opens_and_damage_is_named),
        cmocka_unit_test(the_patch_as_ace_sent_it_is_seen_and_walked_in),
    };
    return cmocka_run_group_tests(tests, write_worlds, NULL);
}
