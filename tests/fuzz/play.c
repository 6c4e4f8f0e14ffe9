/* Acts out an input as a game, whose server and player it both is. */
#include "fuzz.h"
#include "puppet.h"

#include <leyline/icon.h>
#include <leyline/mesh.h>
#include <leyline/os.h>
#include <leyline/patches.h>

#include <string.h>

enum { MOST_FRAMES = 400, MOST_STARTS = 3, MOST_LOOKS = 12 }; /* in one input */

typedef struct {
    ley_puppet puppet; /* with no server if the game only watches */
    fuzz_onlooker *onlooker;
    const char *patches;
    int frames, starts, looks;
    uint32_t iteration;
    ley_arena arena;
} play;

static void stop(play *p)
{
    if (!p->puppet.game)
        return;
    ley_fuzz_onlooker_destroy(p->onlooker);
    ley_puppet_close(&p->puppet);
    p->puppet = (ley_puppet){0};
}

static void run(play *p, int frames)
{
    for (; frames > 0 && p->frames < MOST_FRAMES; frames--) {
        ley_puppet_run(&p->puppet, LEY_PUPPET_FRAME);
        if (++p->frames % 8 == 0)
            ley_fuzz_compose(p->onlooker);
    }
}

static void hear(play *p, ley_bytes bytes, bool from_client)
{
    /* Of exactly its size, so that reading past it is seen. */
    bytes.data = ley_arena_copy(&p->arena, bytes.data, bytes.size);
    if (!p->puppet.server)
        ley_game_feed(p->puppet.game,
                      &(ley_input){LEY_INPUT_MESSAGE, .bytes = bytes, .from_client = from_client});
    else if (!from_client)
        ley_link_send_bytes(p->puppet.server, LEY_QUEUE_WORLD, bytes);
    run(p, 1);
}

static void start(play *p, fuzz_stage stage, size_t place)
{
    ley_puppet *puppet = &p->puppet;
    ley_error error;
    stop(p);
    if (p->patches) { /* as when the program is run again */
        ley_fuzz_tidy_world(true);
        ley_patches_open(ley_fuzz_assets(), p->patches, &error);
    }
    ley_assets *assets = ley_fuzz_assets();
    if (stage == AT_WATCH) {
        *puppet = (ley_puppet){assets, .grounds = ley_grounds_create(assets, 0)};
        puppet->game = ley_game_create(&(ley_game_desc){assets, puppet->grounds, .watching = true});
    } else {
        ley_puppet_connect(puppet, assets);
    }
    if (stage == AT_START)
        ley_puppet_enter(puppet, ley_fuzz_place(place));
    if (stage == AT_LIST) { /* by leaving the world, since the login asks to go straight in */
        ley_puppet_enter(puppet, ley_fuzz_place(place));
        ley_puppet_obey(puppet, (ley_command){.kind = LEY_COMMAND_LEAVE_WORLD});
        ley_puppet_hear(puppet, (ley_message){.kind = LEY_MSG_LOGGED_OFF});
    }
    p->onlooker = ley_fuzz_onlooker_create(puppet->game, puppet->game);
}

static void obey(play *p, ley_bytes bytes)
{
    ley_input input = {.kind = LEY_INPUT_COMMAND};
    ley_codec reader = ley_reader(bytes, &p->arena);
    ley_fuzz_command_layout(&reader, &input.command);
    if (ley_codec_ok(&reader) && input.command.kind != LEY_COMMAND_COUNT)
        ley_game_feed(p->puppet.game, &input);
    run(p, 1);
}

/* Some frames; or, as after a stall, one that comes seconds late. */
static void wait_for(play *p, uint8_t how_long)
{
    enum { FIRST_STALL = 220 };
    if (how_long >= FIRST_STALL)
        p->puppet.now += how_long - FIRST_STALL;
    run(p, how_long >= FIRST_STALL ? 1 : how_long % 40);
}

static void mesh(const ley_geometry *geometry, uint32_t surface_count, ley_arena *arena)
{
    ley_mesh made = ley_mesh_build(geometry, surface_count, arena);
    for (uint32_t i = 0; i < made.index_count; i++)
        assert_true(made.indices[i] < made.vertex_count);
}

/* What the renderer and the speaker would make of a record; the game and the view do the rest. */
static void prepare(ley_dat_kind file, uint32_t id, const void *record, ley_arena *arena)
{
    ley_assets *assets = ley_fuzz_assets();
    ley_buffer bytes = {0};
    ley_terrain terrain;
    uint32_t type = file == LEY_DAT_PORTAL ? ley_id_type(id) : 0;
    ley_record_encode(file, record, &bytes, NULL);
    if (type == LEY_ID_GFXOBJ) {
        const ley_gfxobj *model = record;
        mesh(&model->geometry, model->surface_count, arena);
    } else if (type == LEY_ID_ENVIRONMENT) {
        const ley_environment *environment = record;
        for (uint32_t i = 0; i < environment->structure_count; i++)
            mesh(&environment->structures[i].geometry, LEY_MESH_SLOTS, arena);
    } else if (type == LEY_ID_RENDER_SURFACE) {
        ley_pixels_load(assets, id, arena, &(ley_pixels){0});
        ley_icon_compose(assets, (ley_icon_layers){id, id, id, 1, 1});
    } else if (type == LEY_ID_SURFACE_TEXTURE) {
        ley_texture_image(assets, id);
    } else if (type == LEY_ID_WAVE) {
        ley_wave_file(record, &bytes);
    } else if ((file == LEY_DAT_CELL || id == LEY_ID_REGION) &&
               ley_terrain_load(&terrain, assets,
                                file == LEY_DAT_CELL ? id : ley_fuzz_place(0).cell)) {
        ley_land_vertices(&terrain, (ley_land_vertex[LEY_LAND_VERTICES]){0});
        for (int i = 0; i < LEY_BLOCK_CELLS * LEY_BLOCK_CELLS; i++)
            ley_terrain_recipe(&terrain, ley_assets_region(assets), i / LEY_BLOCK_CELLS,
                               i % LEY_BLOCK_CELLS);
    }
    free(bytes.items);
}

/* False if it does not decode, and so would only be missing. */
static bool replace_record(play *p, ley_bytes bytes)
{
    ley_patch_name name = {byte_at(bytes, 0) % LEY_DAT_HIGHRES, .iteration = ++p->iteration};
    ley_bytes content = bytes_from(bytes, RECORD_STEP_HEADER);
    ley_error error;
    if (!content.size)
        return false;
    memcpy(&name.id, bytes.data + 1, sizeof name.id);
    content.data = ley_arena_copy(&p->arena, content.data, content.size);
    const void *record = ley_record_decode(name.file, name.id, content, &p->arena, &error);
    if (!record)
        return false;
    if (!p->starts && name.iteration == 1)
        ley_fuzz_tidy_world(true);
    ley_patches_add(ley_fuzz_assets(), name, content, false, &error);
    ley_patches_complete(ley_fuzz_assets(), name.file, name.iteration, NULL, 0, &error);
    ley_patches_take_effect(ley_fuzz_assets());
    prepare(name.file, name.id, record, &p->arena);
    return true;
}

/* The step begins with the file's name, which is kept to its folder. */
static void store_patch(play *p, ley_bytes bytes)
{
    char name[32] = "";
    memcpy(name, bytes.data, bytes.size < sizeof name ? bytes.size : sizeof name - 1);
    name[strspn(name, "0123456789ABCDEF-")] = '\0';
    if (*name && ley_folder_make(p->patches, NULL))
        ley_file_save(ley_format(&p->arena, "%s/%s", p->patches, name),
                      bytes_from(bytes, strlen(name) + 1), NULL);
}

static void act(play *p, fuzz_step step)
{
    if (step.kind == STEP_HEAR || step.kind == STEP_OVERHEAR) {
        hear(p, step.bytes, step.kind == STEP_OVERHEAR);
    } else if (step.kind == STEP_COMMAND) {
        obey(p, step.bytes);
    } else if (step.kind == STEP_WAIT) {
        wait_for(p, byte_at(step.bytes, 0));
    } else if (step.kind == STEP_LOOK && p->looks++ < MOST_LOOKS) {
        ley_fuzz_look(p->onlooker, step.bytes);
    } else if (step.kind == STEP_TOUCH && p->looks++ < MOST_LOOKS) {
        ley_fuzz_touch(p->onlooker, step.bytes);
        run(p, 1);
    }
}

void ley_fuzz_play(ley_bytes input, const char *patches)
{
    play p = {.patches = patches};
    for (fuzz_step step; ley_fuzz_next(&input, &step);) {
        if (step.kind == STEP_RECORD && !replace_record(&p, step.bytes))
            break;
        if (step.kind == STEP_FILE && patches && step.bytes.size)
            store_patch(&p, step.bytes);
        else if (step.kind == STEP_START && p.starts++ < MOST_STARTS)
            start(&p, byte_at(step.bytes, 0) % STAGES, byte_at(step.bytes, 1));
        else if (p.puppet.game)
            act(&p, step);
    }
    stop(&p);
    ley_arena_free(&p.arena);
    ley_fuzz_tidy_world(patches);
}
