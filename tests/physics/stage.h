/* A client's physics on the proving ground, and a puppet server that talks to it the only way that
 * a real one can: every message is encoded, decoded and given to the game's own entry point. */
#pragma once

#include <leyline/entity.h>

#include "inbound.h"
#include "proving_ground.h"
#include "support.h"

#define ME 0x50000001u         /* the local player */
#define STANDING_HEIGHT 0.005f /* of a walker's origin above the ground */
#define WALKER_STATE (LEY_STATE_EDGE_SLIDE | LEY_STATE_GRAVITY | LEY_STATE_REPORT_COLLISIONS)
#define MISSILE_STATE                                                                              \
    (LEY_STATE_MISSILE | LEY_STATE_ALIGN_PATH | LEY_STATE_PATH_CLIPPED | LEY_STATE_INELASTIC |     \
     LEY_STATE_REPORT_COLLISIONS)

typedef struct stage {
    ley_physics *physics;
    int ticks;
    uint32_t guid; /* whom a scenario is about */

    ley_body_event events[256]; /* the first of them */
    size_t event_count;
    void (*on_event)(struct stage *s, const ley_body_event *event); /* optional */

    struct {
        uint32_t guid;
        ley_wire_stamps stamps;
    } objects[32];
    ley_buffer wire;
    ley_arena arena;
} stage;

static inline bool is_player(uint32_t guid)
{
    return guid >> 24 == 0x50;
}

/* cmocka fixtures. The state starts as a pointer to the scenario's guid, or NULL. */
int ley_stage_open(void **state);
int ley_stage_close(void **state);
#define STAGE_TEST(test) cmocka_unit_test_setup_teardown(test, ley_stage_open, ley_stage_close)
/* Starts again with fresh physics of this description; the assets and listener are filled in. */
void ley_stage_reset(stage *s, ley_physics_desc desc);

/* Standing on the land, facing north. x is measured from HOME, and may run on into the others. */
ley_position ley_spot(float x, float y);
ley_position ley_raised(ley_position position, float metres);
ley_position ley_facing(ley_position position, float heading);

double ley_stage_now(const stage *s);
void ley_stage_run(stage *s, int ticks);
ley_body_report ley_stage_body(const stage *s, uint32_t guid);
size_t ley_stage_count(const stage *s, ley_body_event_kind kind, uint32_t guid);

/* ---- The puppet server ---- */

/* The stamps that were last sent for an object. The senders below advance the ones they carry. */
ley_wire_stamps *ley_stamps_of(stage *s, uint32_t guid);
ley_update_result ley_send(stage *s, ley_message message);

/* A create for a walker: a player if the guid is a player's, and otherwise a creature. */
ley_message ley_walker(stage *s, uint32_t guid, ley_position position);
/* The same for something lifeless. */
ley_message ley_thing(stage *s, uint32_t guid, uint32_t setup, uint32_t state,
                      ley_position position);
/* Sends a create, and runs a tick so that the body knows how far off the player is. */
void ley_spawn(stage *s, ley_message create);
void ley_spawn_me(stage *s, ley_position position);

ley_message ley_grounded(stage *s, uint32_t guid, ley_position position);
ley_message ley_airborne(stage *s, uint32_t guid, ley_position position);
ley_message ley_teleported(stage *s, uint32_t guid, ley_position position);
ley_message ley_moving(stage *s, uint32_t guid, ley_wire_movement movement);
ley_message ley_thrown(stage *s, uint32_t guid, vec3s velocity);
ley_message ley_in_state(stage *s, uint32_t guid, uint32_t state);

ley_wire_movement ley_going(uint32_t forward, float speed);
ley_wire_movement ley_sticking(uint32_t target);
/* A run to within 0.6 m of an object, or of `fallback` if the client does not know it. */
ley_wire_movement ley_chasing(uint32_t target, ley_position fallback);

/* Sends a message that must be taken. */
#define SEND(s, message) assert_int_equal(ley_send(s, message), LEY_UPDATE_TAKEN)

#define assert_at(actual, expected, tolerance)                                                     \
    assert_vec3_near(ley_position_offset(expected, actual), GLMS_VEC3_ZERO, tolerance)
#define assert_heading(position, expected, tolerance)                                              \
    assert_near(remainderf(ley_heading_of((position).frame.rotation) - (expected), 360), 0,        \
                tolerance)
