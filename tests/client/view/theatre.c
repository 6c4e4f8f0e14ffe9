#include "theatre.h"

enum { PLAYER_MODEL = LEY_ID_SETUP + 0x100 };

int build_theatre(void **state)
{
    theatre *t = *state = LEY_NEW(theatre);
    t->world = world_begin(NULL);
    t->region = plain_region();
    t->land.id = HOME | LEY_ID_LANDBLOCK;
    add_model(t, (ley_setup){.id = PLAYER_MODEL});
    return 0;
}

int close_theatre(void **state)
{
    theatre *t = *state;
    ley_view_destroy(t->view);
    ley_game_destroy(t->game);
    ley_grounds_destroy(t->grounds);
    ley_assets_close(t->assets);
    ley_canvas_destroy(t->canvas);
    free(t->heard.items);
    free(t);
    return 0;
}

void add(theatre *t, const void *record)
{
    ley_dat_writer_add(t->world.portal, record);
}

void add_model(theatre *t, ley_setup model)
{
    ley_frame rest[] = {{PART_0, GLMS_QUAT_IDENTITY}, {PART_1, GLMS_QUAT_IDENTITY}};
    model.parts = (uint32_t[]){SPARK, SPARK};
    model.placements = &(ley_setup_placement){LEY_PLACEMENT_DEFAULT, {.parts = rest}};
    model.spheres = &(ley_sphere){LEY_VEC3(0, 0, 0.5f), 0.5f};
    model.part_count = LEY_COUNT(rest);
    model.placement_count = model.sphere_count = 1;
    model.step_up_height = model.step_down_height = 0.5f;
    add(t, &model);
}

void add_sound(theatre *t, uint32_t table, uint32_t sound_type, uint32_t wave)
{
    ley_sound_entry entry = {sound_type, &(ley_sound_choice){wave, 0.75f, 1, 0.5f}, 1};
    add(t, &(ley_sound_table){table, .sounds = &entry, .sound_count = 1});
}

void add_effect(theatre *t, uint32_t table, uint32_t effect, uint32_t script)
{
    ley_script_entry entry = {effect, &(ley_script_choice){1, script}, 1};
    add(t, &(ley_script_table){table, &entry, 1});
}

ley_hook wave_hook(uint32_t wave)
{
    return (ley_hook){LEY_HOOK_SOUND, .wave = wave};
}

ley_hook emitter_hook(uint32_t emitter, int32_t part, uint32_t handle)
{
    return (ley_hook){LEY_HOOK_CREATE_PARTICLE, .part = part,
                      .particle = {emitter, LEY_FRAME_IDENTITY, handle}};
}

ley_particle_emitter one_spark(uint32_t id)
{
    return (ley_particle_emitter){
        .id = id,
        .emitter_type = LEY_EMIT_BY_TIME,
        .particle_type = LEY_PARTICLE_STILL,
        .software_gfxobj = SPARK + 0x100,
        .gfxobj = SPARK + (id - EMITTER),
        .max_particles = 1,
        .initial_particles = 1,
        .total_particles = 1,
        .lifespan = 100,
        .scale = {1, 1, 0},
    };
}

void open_theatre(theatre *t, bool live)
{
    add(t, &t->region);
    ley_dat_writer_add(t->world.cell, &t->land);
    t->assets = world_open(t->world, "theatre");
    t->grounds = ley_grounds_create(t->assets, 0);
    t->game = ley_game_create(
        &(ley_game_desc){.assets = t->assets, .grounds = t->grounds, .watching = true});
    t->canvas = ley_canvas_create();
    t->view = ley_view_create(t->assets, live);
    ley_view_follow(t->view, t->game);
    feed(t, (ley_message){LEY_MSG_PLAYER_CREATE, .guid = PLAYER});
    feed(t, creation(PLAYER, PLAYER_MODEL, spot(100, 100, 0)));
    run(t, 30);
}

ley_position spot(float x, float y, float heading)
{
    ley_position position = {HOME + 1, {LEY_VEC3(x, y, 0), ley_heading_rotation(heading)}};
    assert_true(ley_position_settle_outdoors(&position));
    return position;
}

void feed(theatre *t, ley_message message)
{
    ley_buffer bytes = {0};
    assert_true(ley_message_encode(&message, &bytes, NULL));
    ley_game_feed(t->game, &(ley_input){LEY_INPUT_MESSAGE, .bytes = ley_buffer_bytes(&bytes)});
    free(bytes.items);
}

ley_message creation(uint32_t guid, uint32_t model, ley_position position)
{
    ley_wire_physics physics = {.flags = LEY_HAS_POSITION | LEY_HAS_SETUP,
                                .state = LEY_STATE_ETHEREAL,
                                .position = position,
                                .setup = model};
    return (ley_message){LEY_MSG_OBJECT_CREATE, .object = {.guid = guid, .physics = physics}};
}

void put(theatre *t, uint32_t guid, ley_position position)
{
    t->stamp++;
    feed(t, (ley_message){LEY_MSG_POSITION,
                          .position = {guid, LEY_POSITION_GROUNDED, position,
                                       .position_stamp = t->stamp, .teleport_stamp = t->stamp}});
}

void set_state(theatre *t, uint32_t guid, uint32_t state)
{
    feed(t, (ley_message){LEY_MSG_STATE, .state = {guid, state, .state_stamp = ++t->stamp}});
}

void run_unseen(theatre *t, int frames)
{
    for (; frames > 0; frames--) {
        for (ley_input ground; ley_game_ready_ground(t->game, &ground);)
            ley_game_feed(t->game, &ground);
        ley_game_feed(t->game, &(ley_input){LEY_INPUT_FRAME, .now = (double)++t->frames / 30});
    }
}

void run(theatre *t, int frames)
{
    for (; frames > 0; frames--) {
        run_unseen(t, 1);
        ley_canvas_clear(t->canvas);
        t->scene = ley_view_compose(t->view, 640, 360, t->canvas);
        const ley_soundscape *soundscape = ley_view_soundscape(t->view);
        for (size_t i = 0; i < soundscape->sound_count; i++)
            LEY_PUSH(&t->heard, soundscape->sounds[i]);
    }
}

const ley_scene_object *shown(const theatre *t, uint32_t guid)
{
    for (size_t i = 0; i < t->scene->object_count; i++)
        if (t->scene->objects[i].id == guid)
            return &t->scene->objects[i];
    return NULL;
}

size_t times_heard(const theatre *t, uint32_t wave)
{
    size_t times = 0;
    LEY_EACH (sound, &t->heard)
        times += sound->wave == wave;
    return times;
}
