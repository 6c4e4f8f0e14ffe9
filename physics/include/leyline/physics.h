/* One character's view of the moving world: bodies, the ground they stand on, and the one path
 * that every update from the server takes. Reads no clock: `now` is the caller's, in seconds.
 *
 * Bodies are named by the server's guids. A guid with no body is an ordinary event everywhere.
 * What has been resolved is read through entity.h. */
#pragma once

#include <leyline/ground.h>
#include <leyline/motion.h>

/* Physics advances in whole ticks, whatever the frame rate. */
#define LEY_TICK (1.0 / 30)

/* A body's state bits, as the server sends them. */
enum {
    LEY_STATE_STATIC = 0x1,
    LEY_STATE_ETHEREAL = 0x4,
    LEY_STATE_REPORT_COLLISIONS = 0x8,
    LEY_STATE_IGNORE_COLLISIONS = 0x10,
    LEY_STATE_NO_DRAW = 0x20,
    LEY_STATE_MISSILE = 0x40,
    LEY_STATE_ALIGN_PATH = 0x100,
    LEY_STATE_PATH_CLIPPED = 0x200,
    LEY_STATE_GRAVITY = 0x400,
    LEY_STATE_LIGHTING = 0x800,
    LEY_STATE_HIDDEN = 0x4000,
    LEY_STATE_SCRIPTED_COLLISION = 0x8000,
    LEY_STATE_HAS_PHYSICS_BSP = 0x10000,
    LEY_STATE_INELASTIC = 0x20000,
    LEY_STATE_HAS_DEFAULT_ANIMATION = 0x40000,
    LEY_STATE_REPORT_AS_ENVIRONMENT = 0x200000,
    LEY_STATE_EDGE_SLIDE = 0x400000,
    LEY_STATE_SLEDDING = 0x800000,
    LEY_STATE_FROZEN = 0x1000000,
};

/* What the game knows of an object that bears on whom it blocks and how it is placed. */
enum {
    LEY_TRAIT_CREATURE = 0x1,
    LEY_TRAIT_PLAYER = 0x2,
    LEY_TRAIT_PK = 0x4,
    LEY_TRAIT_PK_LITE = 0x8,
    LEY_TRAIT_IMPENETRABLE = 0x10,
    LEY_TRAIT_FORCED_IN = 0x20, /* hooks, storage and corpses are placed untested */
};

/* The nine sequence stamps. An update fills in the ones that its message carries. */
typedef struct {
    uint16_t position, movement, state, vector, teleport;
    uint16_t server_control, force_position, appearance, instance;
} ley_body_stamps;

typedef enum {
    LEY_BODY_HIT_OBJECT,      /* began touching `other` */
    LEY_BODY_LEFT_OBJECT,     /* stopped touching `other` */
    LEY_BODY_HIT_ENVIRONMENT, /* landings too */
    LEY_BODY_MOVE_ENDED,      /* a move-to or turn-to is over; `failure` is 0 if it arrived */
    LEY_BODY_TELEPORTED,      /* the local player was put somewhere else */
    LEY_BODY_FORCED,          /* the local player was put back, and must report at once */
    LEY_BODY_BARRED,          /* by the barrier of the house `other`; at most once a second */
} ley_body_event_kind;

/* Why a move-to or turn-to ended early: the game's error codes. */
enum {
    LEY_MOVE_CANCELLED = 0x36,
    LEY_MOVE_TARGET_GONE = 0x37,
    LEY_MOVE_NO_TARGET = 0x38,
    LEY_MOVE_LEFT_WORLD = 0x3B,
    LEY_MOVE_TELEPORTED = 0x3C,
    LEY_MOVE_TOO_FAR = 0x3D,
};

typedef struct {
    ley_body_event_kind kind;
    uint32_t guid, other;
    uint32_t failure; /* the game's error code */
} ley_body_event;

typedef struct {
    ley_assets *assets;
    /* For a server: there is no local player, and no body sleeps for being far from one. */
    bool authority;
    /* For watching a capture on DATs that lack its land: a body whose landblock has been added
     * without its cell does not wait, but moves unhindered on a level floor of its own. */
    bool stand_in_ground;
    /* Optional. It may delete bodies, the one that the event is about included. */
    void (*listener)(void *context, const ley_body_event *event);
    /* Optional. Hears the hooks that animations pass and physics has no use for, in mid-step: it
     * must not call back. */
    void (*hook_listener)(void *context, uint32_t guid, const ley_hook *hook);
    /* Optional. Whether a player may pass a house's barrier. It must not call back either. */
    bool (*admits)(void *context, uint32_t house, uint32_t player);
    /* Optional. Given each motion table at its first use, to have ley_motion_preload called on
     * another thread. Without it the create does that. The results are the same either way. */
    void (*preload)(void *context, const ley_motion_table *table);
    void *context;
} ley_physics_desc;

typedef struct ley_physics ley_physics;

ley_physics *ley_physics_create(const ley_physics_desc *desc);
void ley_physics_destroy(ley_physics *physics);

/* The ground is borrowed until it is removed. Bodies that were waiting for its cells are placed;
 * on removal, the bodies in them wait again. */
void ley_physics_add_ground(ley_physics *physics, const ley_ground *ground);
void ley_physics_remove_ground(ley_physics *physics, uint32_t block);

/* Runs the ticks that have come due. Call it first in a frame: updates take their time from it. */
void ley_physics_step(ley_physics *physics, double now);

/* ---- Updates from the server ---- */

typedef enum {
    LEY_UPDATE_TAKEN,
    LEY_UPDATE_STALE,    /* its stamps are out of date */
    LEY_UPDATE_EARLY,    /* its body, instance or parent is not here yet: offer it again later */
    LEY_UPDATE_REJECTED, /* it holds an impossible number; nothing was written */
} ley_update_result;

typedef struct {
    uint32_t guid;
    ley_body_stamps stamps;
    bool rebuild; /* replace a body of the same instance instead of merging into it */
    uint32_t setup, motion_table; /* record ids; a missing Setup gives a small sphere */
    uint32_t state, traits;
    ley_position position;            /* cell 0: held, or in a pack */
    uint32_t parent, parent_location; /* parent 0: not held */
    uint32_t placement;               /* the pose when no animation plays */
    float scale, friction, elasticity;
    vec3s velocity, spin;   /* m/s and rad/s, in world axes */
    const ley_order *order; /* optional */
    bool order_is_autonomous;
} ley_body_desc;

/* A description with retail's defaults for whatever a create message leaves out. */
ley_body_desc ley_body_defaults(void);

typedef struct {
    uint32_t guid;
    ley_body_stamps stamps; /* instance, position, teleport, force position */
    ley_position position;
    bool contact;
    bool has_velocity;
    vec3s velocity;
    uint32_t placement;
} ley_position_update;

/* Names the local player, before or after its body is created. */
void ley_physics_set_player(ley_physics *physics, uint32_t guid);

ley_update_result ley_update_create(ley_physics *physics, const ley_body_desc *desc);
ley_update_result ley_update_position(ley_physics *physics, const ley_position_update *update);
ley_update_result ley_update_movement(ley_physics *physics, uint32_t guid, ley_body_stamps stamps,
                                      bool autonomous, const ley_order *order);
ley_update_result ley_update_vector(ley_physics *physics, uint32_t guid, ley_body_stamps stamps,
                                    vec3s velocity, vec3s spin);
ley_update_result ley_update_state(ley_physics *physics, uint32_t guid, ley_body_stamps stamps,
                                   uint32_t state);
/* `stamps.instance` is the parent's and `stamps.position` the child's. */
ley_update_result ley_update_parent(ley_physics *physics, uint32_t guid, ley_body_stamps stamps,
                                    uint32_t parent, uint32_t location, uint32_t placement);
ley_update_result ley_update_pickup(ley_physics *physics, uint32_t guid, ley_body_stamps stamps);
/* Only the stamps: the caller keeps the appearance, if it is taken. */
ley_update_result ley_update_appearance(ley_physics *physics, uint32_t guid,
                                        ley_body_stamps stamps);
ley_update_result ley_update_delete(ley_physics *physics, uint32_t guid, ley_body_stamps stamps);
/* The notice that the local player is about to be teleported. */
ley_update_result ley_update_teleport_notice(ley_physics *physics, uint16_t teleport_stamp);

/* ---- The owner's own decisions: a client's for its player, a server's for every body ---- */

typedef enum {
    LEY_JUMP_ALLOWED = 0,
    LEY_JUMP_IN_AIR = 0x24, /* the game's error codes */
    LEY_JUMP_LEASHED = 0x47,
    LEY_JUMP_BAD_POSTURE = 0x48,
    LEY_JUMP_OVERLOADED = 0x49,
} ley_jump_result;

void ley_body_remove(ley_physics *physics, uint32_t guid);
void ley_body_set_traits(ley_physics *physics, uint32_t guid, uint32_t traits);
void ley_body_set_fitness(ley_physics *physics, uint32_t guid, ley_fitness fitness);
/* Takes control back from the server, if it had it. */
void ley_body_steer(ley_physics *physics, uint32_t guid, ley_steering steering);
void ley_body_order(ley_physics *physics, uint32_t guid, const ley_order *order);
/* Plays a motion of the kind that plays once, leaving the gait as it is. */
void ley_body_act(ley_physics *physics, uint32_t guid, uint32_t command);
void ley_body_face(ley_physics *physics, uint32_t guid, float heading);
ley_jump_result ley_body_charge_jump(ley_physics *physics, uint32_t guid);
/* `launch` is the velocity in the body's own axes, as a Jump message carries it. */
ley_jump_result ley_body_jump(ley_physics *physics, uint32_t guid, float extent, vec3s *launch);
/* Places a body as a teleport does, sliding clear of solids. False if there is no room. */
bool ley_body_place(ley_physics *physics, uint32_t guid, ley_position position);
/* Writes the pose as given, room or no room: for taking a client's word. It is no teleport, so
 * whoever is heading for the body keeps doing so. */
void ley_body_put(ley_physics *physics, uint32_t guid, ley_position position);

/* ---- Questions ---- */

/* How far a small sphere gets from `from` toward `offset` before it meets a wall or the ground:
 * where it stops, in the cell that holds it. Creatures do not stop it. */
ley_position ley_physics_probe(const ley_physics *physics, ley_position from, vec3s offset);
/* How far the surface that a body would stand on lies below `position`; negative if the position
 * is under the land. False if there is none within `reach` metres, or the cell is not loaded. */
bool ley_physics_clearance(const ley_physics *physics, ley_position position, float reach,
                           float *height);
/* A digest of every body's whole state, equal wherever the same calls were made. */
uint64_t ley_physics_hash(const ley_physics *physics);
