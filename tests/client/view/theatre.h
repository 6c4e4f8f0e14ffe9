/* A world that each test writes for itself, a game that watches it, and a view of that game. */
#pragma once

#include "fixtures.h"

#include <leyline/view.h>

#define HOME 0xA9B40000u /* the only landblock: level, at z = 0 */
#define PLAYER 0x50000001u
#define THING 0x80000001u

/* The first id of each type; a test counts on from there. */
enum {
    SPARK = LEY_ID_GFXOBJ + 1,
    MODEL = LEY_ID_SETUP + 1,
    ANIMATION = LEY_ID_ANIMATION + 1,
    MOTIONS = LEY_ID_MOTION_TABLE + 1,
    WAVE = LEY_ID_WAVE + 1,
    SOUNDS = LEY_ID_SOUND_TABLE + 1,
    EMITTER = LEY_ID_PARTICLE_EMITTER + 1,
    SCRIPT = LEY_ID_PHYSICS_SCRIPT + 1,
    EFFECTS = LEY_ID_SCRIPT_TABLE + 1,
};

/* Every model has two parts, which rest at these places. */
#define PART_0 LEY_VEC3(0, 0, 1)
#define PART_1 LEY_VEC3(1, 0, 2)

typedef struct {
    test_world world;
    ley_region region; /* these two are written when it opens */
    ley_landblock land;

    ley_assets *assets;
    ley_grounds *grounds;
    ley_game *game;
    ley_view *view;
    ley_canvas *canvas;
    long frames;
    uint16_t stamp;

    const ley_scene *scene;     /* of the last frame */
    LEY_ARRAY(ley_sound) heard; /* in all frames */
} theatre;

int build_theatre(void **state);
int close_theatre(void **state);
#define THEATRE_TEST(test) cmocka_unit_test_setup_teardown(test, build_theatre, close_theatre)

/* ---- Before it opens ---- */

void add(theatre *t, const void *record);
/* Fills in the parts, the rest pose and a sphere to stand on. */
void add_model(theatre *t, ley_setup model);
#define add_script(t, id, ...)                                                                     \
    add(t, &(ley_physics_script){id, (ley_timed_hook[]){__VA_ARGS__},                              \
                                 LEY_COUNT(((ley_timed_hook[]){__VA_ARGS__}))})
/* A table of one sound type, which always plays. */
void add_sound(theatre *t, uint32_t table, uint32_t sound_type, uint32_t wave);
/* A table of one effect, whatever the intensity. */
void add_effect(theatre *t, uint32_t table, uint32_t effect, uint32_t script);
ley_hook wave_hook(uint32_t wave);
ley_hook emitter_hook(uint32_t emitter, int32_t part, uint32_t handle);
/* Gives off one spark, which lasts 100 s. */
ley_particle_emitter one_spark(uint32_t id);

/* The player has been at (100, 100), facing north, for a second. */
void open_theatre(theatre *t, bool live);

/* ---- Afterwards ---- */

ley_position spot(float x, float y, float heading);
void feed(theatre *t, ley_message message);
/* Something that gravity leaves alone. */
ley_message creation(uint32_t guid, uint32_t model, ley_position position);
void put(theatre *t, uint32_t guid, ley_position position);
void set_state(theatre *t, uint32_t guid, uint32_t state);

/* Frames are 1/30 s. The first runs only the game. */
void run_unseen(theatre *t, int frames);
void run(theatre *t, int frames);

const ley_scene_object *shown(const theatre *t, uint32_t guid);
size_t times_heard(const theatre *t, uint32_t wave);
