/* A server that fills each of the game's lists, and then makes the most work of them. */
#include "cases.h"

#include "program.h"

#include <leyline/book.h>
#include <leyline/inventory.h>
#include <leyline/os.h>
#include <leyline/patches.h>
#include <leyline/preferences.h>

#include <zlib.h>

#define FIRST 0x80000000u

enum { FULL = 1024, BURST = 2048 };

static uint64_t taken(void)
{
    return ley_game_status_of(ann.game).messages;
}

static void catch_up(void)
{
    while (taken() < ley_link_status_of(ann.server).sent.messages)
        ley_puppet_run(&ann, LEY_PUPPET_FRAME);
}

/* How many of a burst of these the next frame takes. */
static uint64_t one_frame_of(ley_message message)
{
    catch_up();
    uint64_t before = taken();
    for (int i = 0; i < BURST; i++)
        ley_puppet_queue(&ann, message);
    double began = ley_clock_thread();
    ley_puppet_run(&ann, LEY_PUPPET_FRAME);
    print_message("%s: %.1f ms\n", ley_message_info_of(message.kind)->name,
                  1000 * (ley_clock_thread() - began));
    return taken() - before;
}

static ley_message many_enchantments(void)
{
    static ley_enchantment spells[FULL];
    for (uint32_t i = 0; i < FULL; i++)
        spells[i] = (ley_enchantment){(uint16_t)i, .category = (uint16_t)i, .duration = -1};
    return (ley_message){LEY_MSG_ENCHANTMENTS, .enchantments = {FULL, spells}};
}

static ley_message many_friends(void)
{
    static ley_wire_friend friends[FULL];
    for (uint32_t i = 0; i < FULL; i++)
        friends[i] = (ley_wire_friend){i + 1, .name = LEY_TEXT("Friend")};
    return (ley_message){LEY_MSG_FRIENDS, .friends = {FULL, friends, LEY_FRIENDS_ALL}};
}

static ley_message many_things(uint32_t container)
{
    static ley_carried_item things[FULL];
    for (uint32_t i = 0; i < FULL; i++)
        things[i].guid = FIRST + i;
    return (ley_message){LEY_MSG_CONTENTS, .contents = {container, FULL, things}};
}

void messages_that_go_through_long_lists_are_spread_over_frames(UNUSED void **state)
{
    static ley_text names[100];
    const struct {
        ley_message filling, repeated;
    } floods[] = {
        {many_enchantments(), {LEY_MSG_ENCHANTMENT, .enchantment.spell = 1}},
        {many_friends(),
         {LEY_MSG_FRIENDS, .friends = {1, &(ley_wire_friend){.guid = 1}, LEY_FRIENDS_ADDED}}},
        {many_things(FIRST + FULL), {LEY_MSG_CONTENTS, .contents.guid = FIRST + FULL}},
        {{.kind = LEY_MSG_PONG}, {LEY_MSG_LISTENERS, .names.list = {LEY_COUNT(names), names}}},
        {{.kind = LEY_MSG_PONG}, {LEY_MSG_SPELL_LEARNED, .spell.id = 1}},
        {{.kind = LEY_MSG_PONG}, {LEY_MSG_EXAMINED, .examined.guid = LEY_PUPPET_GUID}},
        {{.kind = LEY_MSG_PONG}, {.kind = LEY_MSG_PLAYER_DESCRIPTION}},
    };
    for (size_t i = 0; i < LEY_COUNT(floods); i++) {
        ley_puppet_open(&ann, assets);
        ley_puppet_queue(&ann, floods[i].filling);
        assert_in_range(one_frame_of(floods[i].repeated), 1, 64);
        ley_puppet_close(&ann);
    }
}

static void fill_the_pack_with_coins(void)
{
    ley_puppet_queue(&ann, many_things(LEY_PUPPET_GUID));
    for (uint32_t i = 0; i < FULL; i++)
        ley_puppet_queue(&ann,
                         (ley_message){LEY_MSG_OBJECT_CREATE,
                                       .object = {FIRST + i, .weenie.class_id = LEY_CLASS_PYREAL}});
    catch_up();
}

/* With nobody to select, each blow could start another search of all the objects. */
void blows_from_nobody_are_no_work(UNUSED void **state)
{
    enum { FISTS = 0x3C };
    ley_puppet_open(&ann, assets);
    fill_the_pack_with_coins();
    OBEY(SET_OPTION, .id = LEY_OPTION_AUTO_TARGET, .on = true);
    ley_puppet_motion(&ann, LEY_PUPPET_GUID, FISTS, LEY_MOTION_READY);
    size_t before = ley_heap_size();
    assert_int_equal(one_frame_of((ley_message){.kind = LEY_MSG_ATTACK_EVADED}), BURST);
    assert_in_range(ley_heap_size(), 0, before + (4 << 20));
    ley_puppet_close(&ann);
}

void the_pages_of_a_book_are_clipped(UNUSED void **state)
{
    static char endless[100000];
    memset(endless, 'x', sizeof endless);
    ley_text text = {endless, sizeof endless};
    ley_puppet_open(&ann, assets);
    fill_the_pack_with_coins();
    HEAR(BOOK,
         .book = {FIRST, .count = 1,
                  .pages = &(ley_wire_page){.author_name = text, .has_text = true, .text = text}});
    const ley_page *page = ley_game_book(ann.game)->pages;
    assert_int_equal(strlen(page->author), 256);
    assert_int_equal(strlen(page->text), 8192);
    ley_puppet_close(&ann);
}

/* ---- Patches ---- */

static const char *await_patches(const char *name)
{
    static uint32_t never_sent = 0x06FFFFFF;
    const char *folder = ley_scratch_path(name);
    ley_assets *own = ley_assets_open(ley_table_world(), NULL);
    assert_true(ley_patches_open(own, folder, NULL));
    ley_puppet_connect(&ann, own);
    HEAR(DATA_BEGIN, .data_begin = {.count = 1,
                                    .revisions = &(ley_dat_revision){LEY_WIRE_DAT_PORTAL, 9000, 1,
                                                                     .downloads = &never_sent}});
    return folder;
}

void a_frame_stores_few_patches(UNUSED void **state)
{
    await_patches("few");
    ley_msg_data_record record = {LEY_WIRE_DAT_PORTAL, .id = 0x06F00000, 9000};
    assert_int_equal(one_frame_of((ley_message){LEY_MSG_DATA_RECORD, .data_record = record}), 16);
    ley_puppet_close(&ann);
    ley_assets_close(ann.assets);
}

/* They are true, and inflate to a thousand times their size. */
void zlib_bombs_are_stored_as_they_came_until_they_claim_too_much(UNUSED void **state)
{
    enum { SIZE = 32 << 20, FITTING = 64, FIRST_ID = 0x06F00000 };
    static uint32_t bomb[SIZE / 2000] = {SIZE};
    uLongf size = sizeof bomb - sizeof *bomb;
    uint8_t *zeros = ley_alloc(SIZE, 1);
    assert_int_equal(compress((uint8_t *)(bomb + 1), &size, zeros, SIZE), Z_OK);
    free(zeros);

    const char *folder = await_patches("bombs");
    for (uint32_t i = 0; i <= FITTING; i++)
        ley_puppet_queue(
            &ann, (ley_message){LEY_MSG_DATA_RECORD,
                                .data_record = {LEY_WIRE_DAT_PORTAL, .id = FIRST_ID + i, 9000, true,
                                                .bytes = {(uint8_t *)bomb, sizeof *bomb + size}}});
    ley_puppet_run(&ann, 2);
    assert_contains(ley_game_status_of(ann.game).failure, "larger than a whole set of DAT files");
    const char **files = ley_folder_files(folder, &ann.arena);
    assert_true(files[FITTING - 1] && !files[FITTING]);
    ley_bytes file;
    assert_true(ley_file_map(ley_format(&ann.arena, "%s/%s", folder, *files), &file, NULL));
    assert_in_range(file.size, size, size + 16);
    ley_file_unmap(file);
    ley_puppet_close(&ann);
    ley_assets_close(ann.assets);
}

/* Whatever had been decoded is kept each time, since others may still hold it. */
void many_iterations_outdate_the_assets_once(UNUSED void **state)
{
    static ley_dat_revision revisions[100];
    for (uint32_t i = 0; i < LEY_COUNT(revisions); i++)
        revisions[i] = (ley_dat_revision){LEY_WIRE_DAT_PORTAL, .iteration = 9000 + i};
    ley_puppet_connect(&ann, ley_assets_open(ley_table_world(), NULL));
    HEAR(DATA_BEGIN, .data_begin = {.count = LEY_COUNT(revisions), .revisions = revisions});
    ley_puppet_run(&ann, 1);
    assert_int_equal(COUNT(DATA_END_REPLY), 1);
    assert_int_equal(ley_assets_edition(ann.assets), 1);
    ley_puppet_close(&ann);
    ley_assets_close(ann.assets);
}
