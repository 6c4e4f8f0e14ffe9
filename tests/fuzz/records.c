/* The targets `records` and `patches`: a game on DATs that the input has changed, either directly
 * or as a server would. */
#include "fuzz.h"
#include "puppet.h"

#include "fixtures.h"
#include "records/layout.h"

#include <leyline/os.h>
#include <leyline/patches.h>

#include <string.h>
#include <zlib.h>

enum { LARGEST_SEED = 24000 }; /* bytes of one record */

static ley_dat *open_dat(ley_dat_kind file)
{
    ley_arena arena = {0};
    ley_dat *dat = ley_dat_open(
        ley_format(&arena, "%s/%s", LEY_FUZZ_WORLD, ley_dat_file_name(file)), file, NULL);
    ley_arena_free(&arena);
    assert_non_null(dat);
    return dat;
}

static ley_buffer demo_record(ley_dat_kind file, uint32_t id)
{
    ley_dat *dat = open_dat(file);
    ley_dat_entry entry;
    ley_buffer content = {0};
    assert_int_equal(ley_dat_find(dat, id, &entry, NULL), LEY_DAT_FOUND);
    assert_true(ley_dat_read(dat, &entry, &content, NULL));
    ley_dat_close(dat);
    return content;
}

/* ---- records ---- */

static int run_records(const uint8_t *data, size_t size)
{
    ley_fuzz_play((ley_bytes){data, size}, NULL);
    return 0;
}

static void add_walk(ley_buffer *seed)
{
    ley_fuzz_add_command(seed, (ley_command){LEY_COMMAND_PRESS, .control = LEY_CONTROL_FORWARD});
    ADD_STEP(seed, STEP_WAIT, 20);
    ley_fuzz_add_command(seed, (ley_command){LEY_COMMAND_PRESS, .control = LEY_CONTROL_JUMP});
    ley_fuzz_add_command(seed, (ley_command){LEY_COMMAND_RELEASE, .control = LEY_CONTROL_JUMP});
    ADD_STEP(seed, STEP_WAIT, 20);
}

/* Something that is made of the record, or plays it, stands in the player's way. */
static void add_obstacle(ley_buffer *seed, uint32_t id, ley_position at)
{
    uint32_t type = ley_id_type(id);
    at.frame.origin.y += 2;
    ley_message create = ley_puppet_object(MONSTER, at, (ley_wire_weenie){0});
    ley_wire_physics *physics = &create.object.physics;
    physics->flags |= LEY_HAS_SCRIPT_TABLE | LEY_HAS_SOUND_TABLE;
    physics->script_table = type == LEY_ID_SCRIPT_TABLE ? id : LEY_ID_SCRIPT_TABLE + 4;
    physics->sound_table = type == LEY_ID_SOUND_TABLE ? id : LEY_ID_SOUND_TABLE + 1;
    if (type == LEY_ID_GFXOBJ || type == LEY_ID_SETUP)
        physics->setup = id;
    if (type == LEY_ID_GFXOBJ)
        physics->state = LEY_STATE_HAS_PHYSICS_BSP;
    if (type == LEY_ID_MOTION_TABLE)
        physics->motion_table = id;
    ley_fuzz_add_message(seed, create);
    ADD_STEP(seed, STEP_WAIT, 8);
    ley_fuzz_add_message(seed, (ley_message){LEY_MSG_SOUND, .effect = {MONSTER, 1, 1}});
    ley_fuzz_add_message(seed, (ley_message){LEY_MSG_PLAY_EFFECT, .effect = {MONSTER, 6, 1}});
    if (type == LEY_ID_PHYSICS_SCRIPT)
        ley_fuzz_add_message(seed, (ley_message){LEY_MSG_PLAY_SCRIPT, .script = {MONSTER, id}});
}

static void add_record(ley_buffer *seed, ley_dat_kind file, uint32_t id, ley_bytes content)
{
    ley_buffer step = {0};
    LEY_PUSH(&step, (uint8_t)file);
    ley_buffer_append(&step, &id, sizeof id);
    ley_buffer_append(&step, content.data, content.size);
    ley_fuzz_add(seed, STEP_RECORD, ley_buffer_bytes(&step));
    free(step.items);
}

static void add_made_record(ley_buffer *seed, const void *record)
{
    ley_buffer content = {0};
    assert_true(ley_record_encode(LEY_DAT_PORTAL, record, &content, NULL));
    add_record(seed, LEY_DAT_PORTAL, *(const uint32_t *)record, ley_buffer_bytes(&content));
    free(content.items);
}

/* Puts a record that nothing else may name to use, and returns the id of what then shows it. */
static uint32_t add_user(ley_buffer *seed, uint32_t id)
{
    ley_timed_hook emit = {
        .hook = {LEY_HOOK_CREATE_PARTICLE, .part = -1, .particle = {id, LEY_FRAME_IDENTITY}}};
    ley_motion_clip clip = {id, 0, -1, 30};
    ley_motion_data cycle = {ley_motion_key(LEY_STYLE_NON_COMBAT, LEY_MOTION_READY), &clip,
                             .clip_count = 1};
    ley_style_default rest = {LEY_STYLE_NON_COMBAT, LEY_MOTION_READY};
    ley_physics_script script = {LEY_ID_PHYSICS_SCRIPT + 0xF00, &emit, 1};
    ley_motion_table table = {
        LEY_ID_MOTION_TABLE + 0xF00, rest.style, &rest, 1, &cycle, .cycle_count = 1};
    const uint32_t *user = ley_id_type(id) == LEY_ID_PARTICLE_EMITTER ? &script.id
                           : ley_id_type(id) == LEY_ID_ANIMATION      ? &table.id
                                                                      : NULL;
    if (user)
        add_made_record(seed, user);
    return user ? *user : id;
}

static void add_tour_of_rules(ley_buffer *seed, uint32_t id)
{
    ley_random random = {id};
    if (id == LEY_ID_CHARGEN || ley_id_type(id) == LEY_ID_CLOTHING_TABLE ||
        ley_id_type(id) == LEY_ID_PALETTE_SET || id == LEY_ID_MENU_STRINGS) {
        ADD_STEP(seed, STEP_START, AT_LIST, ley_fuzz_place_called("dungeon"));
        ley_fuzz_add_message(seed,
                             (ley_message){LEY_MSG_CHARACTER_LIST, .character_list.slots = 9});
        for (ley_command_kind kind = LEY_COMMAND_BEGIN_DRAFT; kind < LEY_COMMAND_DROP_DRAFT; kind++)
            ley_fuzz_invent_command(seed, kind, &random);
    } else {
        ley_fuzz_add_company(seed, AT_START, "dungeon");
        ley_fuzz_add_command(seed, (ley_command){LEY_COMMAND_RAISE_SKILL, .id = 6});
        ley_fuzz_add_command(seed, (ley_command){LEY_COMMAND_CAST, .id = 27, .target = MONSTER});
        ley_fuzz_add_command(seed, (ley_command){LEY_COMMAND_POSE, .name = "wave"});
    }
    ADD_STEP(seed, STEP_LOOK, 2);
}

/* The record, and then a little play that uses it. A dungeon is the quickest place to load. */
static void sow_record(fuzz_inputs *seeds, ley_dat_kind file, uint32_t id, ley_bytes content)
{
    ley_buffer *seed = ley_fuzz_begin(seeds);
    uint8_t place = ley_fuzz_place_called("dungeon");
    add_record(seed, file, id, content);
    switch (file == LEY_DAT_CELL ? LEY_ID_REGION : ley_id_type(id)) {
    case LEY_ID_REGION:
    case LEY_ID_SCENE:
    case LEY_ID_ENVIRONMENT:
        if (file != LEY_DAT_CELL || ley_block_of(id) != ley_block_of(ley_fuzz_place(place).cell))
            place = ley_fuzz_place_called(
                id % 2 && ley_id_type(id) == LEY_ID_ENVIRONMENT ? "dungeon" : "house-door");
        ADD_STEP(seed, STEP_START, AT_START, place);
        add_walk(seed);
        break;
    case LEY_ID_GFXOBJ:
    case LEY_ID_SETUP:
    case LEY_ID_ANIMATION:
    case LEY_ID_MOTION_TABLE:
    case LEY_ID_SOUND_TABLE:
    case LEY_ID_PARTICLE_EMITTER:
    case LEY_ID_PHYSICS_SCRIPT:
    case LEY_ID_SCRIPT_TABLE:
        id = add_user(seed, id);
        ADD_STEP(seed, STEP_START, AT_START, place);
        add_obstacle(seed, id, ley_fuzz_place(place));
        add_walk(seed);
        break;
    case LEY_ID_PALETTE:
    case LEY_ID_SURFACE_TEXTURE:
    case LEY_ID_RENDER_SURFACE:
    case LEY_ID_SURFACE:
    case LEY_ID_WAVE:
    case LEY_ID_DEGRADE_TABLE:
    case LEY_ID_FONT:
        break;
    default:
        add_tour_of_rules(seed, id);
    }
}

static bool is_worth_sowing(ley_dat_kind file, const ley_dat_entry *entry)
{
    uint32_t block = ley_block_of(entry->id);
    if (file == LEY_DAT_CELL)
        return block == ley_block_of(ley_fuzz_place(0).cell) ||
               block == ley_block_of(ley_fuzz_place(ley_fuzz_place_called("dungeon")).cell);
    if (ley_id_type(entry->id) == LEY_ID_GFXOBJ)
        return ley_assets_solid(ley_fuzz_assets(), entry->id);
    return ley_record_type_of(file, entry->id);
}

/* The first few of each type from the demo world, and the samples that hold every option. */
static void sow_records(fuzz_inputs *seeds)
{
    enum { OF_EACH_TYPE = 2 };
    for (ley_dat_kind file = 0; file < LEY_DAT_HIGHRES; file++) {
        ley_dat *dat = open_dat(file);
        ley_dat_entries entries = {0};
        const ley_record_type *type = NULL;
        int sown = 0;
        assert_true(ley_dat_list(dat, 0, LEY_ID_ITERATION - 1, &entries, NULL));
        LEY_EACH (entry, &entries) {
            sown = ley_record_type_of(file, entry->id) == type ? sown : 0;
            type = ley_record_type_of(file, entry->id);
            if (sown == OF_EACH_TYPE || entry->size > LARGEST_SEED || !is_worth_sowing(file, entry))
                continue;
            ley_buffer content = demo_record(file, entry->id);
            sow_record(seeds, file, entry->id, ley_buffer_bytes(&content));
            free(content.items);
            sown++;
        }
        free(entries.items);
        ley_dat_close(dat);
    }
    for (const sample *it = samples; it < samples + sample_count; it++)
        sow_record(seeds, it->file, it->id, spell_bytes(it->words));

    static const uint32_t formats[] = {
        LEY_PIXELS_R8G8B8, LEY_PIXELS_A8R8G8B8, LEY_PIXELS_R5G6B5,  LEY_PIXELS_A4R4G4B4,
        LEY_PIXELS_A8,     LEY_PIXELS_P8,       LEY_PIXELS_INDEX16, LEY_PIXELS_LANDSCAPE_RGB,
        LEY_PIXELS_JPEG,   LEY_PIXELS_DXT1,     LEY_PIXELS_DXT3,    LEY_PIXELS_DXT5};
    for (size_t i = 0; i < LEY_COUNT(formats); i++)
        add_made_record(ley_fuzz_begin(seeds),
                        &(ley_render_surface){LEY_ID_RENDER_SURFACE + 1, 0, 6, 5, formats[i],
                                              .data = spell_bytes(sample_jpeg)});
}

const fuzz_target ley_fuzz_records = {"records", run_records, sow_records, "", STEP_RECORD};

/* ---- patches ---- */

static int run_patches(const uint8_t *data, size_t size)
{
    static const char *folder;
    ley_arena arena = {0};
    folder = folder ? folder : ley_scratch_path("patches");
    ley_fuzz_play((ley_bytes){data, size}, folder);
    for (const char **file = ley_folder_files(folder, &arena); *file; file++)
        remove(ley_format(&arena, "%s/%s", folder, *file));
    ley_arena_free(&arena);
    return 0;
}

static void add_patch(ley_buffer *seed, ley_dat_kind file, uint32_t id, uint32_t iteration,
                      bool compressed)
{
    ley_buffer content = demo_record(file, id);
    uint8_t packed[LARGEST_SEED];
    uint32_t plain_size = (uint32_t)content.count;
    uLongf size = sizeof packed - sizeof plain_size;
    memcpy(packed, &plain_size, sizeof plain_size);
    assert_int_equal(compress(packed + sizeof plain_size, &size, content.items, plain_size), Z_OK);
    ley_msg_data_record record = {file == LEY_DAT_CELL ? LEY_WIRE_DAT_CELL : LEY_WIRE_DAT_PORTAL,
                                  .id = id, .iteration = iteration, .is_compressed = compressed,
                                  .bytes = compressed
                                               ? (ley_bytes){packed, size + sizeof plain_size}
                                               : ley_buffer_bytes(&content)};
    ley_fuzz_add_message(seed, (ley_message){LEY_MSG_DATA_RECORD, .data_record = record});
    free(content.items);
}

static void sow_patches(fuzz_inputs *seeds)
{
    enum { ITERATION = 9000 };
    static const uint8_t stored[] = "1-FFFF0001-7\0\1\0\0\0\0\0\0\0\0\1\x20\1";
    uint8_t place = ley_fuzz_place_called("dungeon");
    ley_position at = ley_fuzz_place(place);
    uint32_t art[] = {LEY_ID_SETUP + 7, LEY_ID_REGION};
    uint32_t cells[] = {at.cell, ley_block_of(at.cell) | LEY_ID_LANDBLOCK};
    ley_dat_revision revisions[] = {{LEY_WIRE_DAT_PORTAL, ITERATION, 2, 0, art, NULL},
                                    {LEY_WIRE_DAT_CELL, ITERATION, 0, 2, NULL, cells}};
    for (int variant = 0; variant < 4; variant++) {
        ley_buffer *seed = ley_fuzz_begin(seeds);
        if (variant & 2)
            ley_fuzz_add(seed, STEP_FILE, (ley_bytes){stored, sizeof stored - 1});
        ADD_STEP(seed, STEP_START, AT_CONNECT);
        ley_fuzz_add_message(seed, (ley_message){.kind = LEY_MSG_DATA_QUERY});
        ley_fuzz_add_message(seed,
                             (ley_message){LEY_MSG_DATA_BEGIN, .data_begin = {0, 2, revisions}});
        for (size_t i = 0; i < LEY_COUNT(art); i++)
            add_patch(seed, LEY_DAT_PORTAL, art[i], ITERATION, variant & 1);
        ley_fuzz_add_message(seed, (ley_message){.kind = LEY_MSG_DATA_END});
        ley_fuzz_add_message(seed, (ley_message){.kind = LEY_MSG_ENTER_WORLD_READY});
        ley_fuzz_add_message(seed, (ley_message){LEY_MSG_PLAYER_CREATE, .guid = PLAYER});
        ley_fuzz_add_message(seed, ley_puppet_object(PLAYER, at, (ley_wire_weenie){0}));
        ADD_STEP(seed, STEP_WAIT, 2);
        for (size_t i = 0; i < LEY_COUNT(cells); i++)
            add_patch(seed, LEY_DAT_CELL, cells[i], ITERATION, variant & 1);
        ADD_STEP(seed, STEP_WAIT, 4);
        if (variant & 2)
            ADD_STEP(seed, STEP_START, AT_CONNECT);
        ley_fuzz_add_message(seed, (ley_message){.kind = LEY_MSG_DATA_QUERY});
    }
}

const fuzz_target ley_fuzz_patches = {"patches", run_patches, sow_patches, "PPPW", 0};
