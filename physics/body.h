/* A body, the world that holds it, and what the top of this room does to both. motion/motion.h and
 * remote/remote.h declare the rest. */
#pragma once

#include <leyline/map.h>
#include <leyline/prefetch.h>

#include "collision/space.h"
#include "motion/animator.h"

#define LEY_QUANTUM ((float)LEY_TICK)
#define LEY_GRAVITY 9.8f       /* m/s/s */
#define LEY_ACTIVE_RANGE 96.0f /* metres from the local player within which bodies are stepped */

enum { LEY_TICKS_PER_SECOND = 30, LEY_QUEUE_CAPACITY = 20 };

/* Tables in which many ids share a slot, so that using them allocates nothing. */
enum { LEY_SLOTS = 1024 };

static inline size_t ley_slot_of(uint32_t id)
{
    return (id * 0x9E3779B1u >> 16) % LEY_SLOTS;
}

typedef struct ley_body ley_body;

/* Positions from the server that the body has yet to reach. */
typedef struct {
    size_t count;
    int steps;              /* since progress was last checked */
    float checked_distance; /* from the first waypoint then */
    int failures;           /* waypoints given up on */
    ley_position waypoints[LEY_QUEUE_CAPACITY];
    ley_position failed; /* the last that was given up on */
} ley_queue;

/* A budget of path length that only the server refills. */
typedef struct {
    bool armed;
    float slack, limit, used; /* metres: it brakes past `slack` and stops the body at `limit` */
    uint32_t armings;
} ley_leash;

/* What the server last said of where the body is. */
typedef struct {
    uint32_t cell;
    ley_position position; /* cell 0: nothing yet */
    double time;
    bool grounded; /* and nothing has thrown the body since */
    uint32_t updates;
} ley_sighting;

typedef struct {
    bool known;
    vec3s velocity;
    double time;
    bool chose_gait;
} ley_pace;

typedef enum {
    LEY_PHASE_IDLE,
    LEY_PHASE_FACE,   /* turning toward the destination */
    LEY_PHASE_TRAVEL, /* walking or running to it */
    LEY_PHASE_SETTLE, /* turning to the final heading */
} ley_move_phase;

typedef struct {
    ley_move_phase phase;
    uint32_t target; /* 0: `destination` is all there is */
    ley_position start, destination;
    ley_move_rules rules;
    float heading, final_heading; /* degrees: of the present turn, and of the last */
    ley_steering steering;        /* the keys that it is pressing */
    bool retreating;
} ley_move_to;

typedef struct {
    uint32_t target;
    int ticks_left;
} ley_sticky;

typedef struct {
    size_t count;
    bool environment;     /* reported, and still being pressed against */
    int64_t next_barring; /* the tick from which a barrier is worth reporting again */
    struct ley_touch {
        uint32_t guid;
        bool ethereal;
        int64_t tick; /* when last met */
    } bodies[LEY_MAX_TOUCHES];
} ley_touches;

typedef struct {
    ley_position position;
    ley_moment moment;
} ley_look;

/* The render entity. Only publish.c writes it. */
typedef struct {
    ley_look previous, current;
    int64_t tick; /* in which `current` replaced `previous` */
    uint32_t snaps;
    double snapped; /* metres that those snaps have moved it, in all */
    uint32_t bucket;
    ley_body *next, **link; /* in the bucket's slot; `link` is what points to this body */
    ley_frame *solid_parts; /* the pose that the collider borrows; NULL until it needs one */
} ley_published;

/* In the order of need, since a crowd does not stay in the processor's caches from frame to frame.
 */
struct ley_body {
    /* What is read even of a body that is held or asleep. */
    ley_position position; /* cell 0: held, or in a pack */
    ley_body *holder, *first_held, *next_held;
    uint32_t holding_location;
    float player_distance; /* as of the last tick */
    bool waiting;          /* for its cell to load */
    bool shadow_is_stale;  /* although it has not moved */
    bool wants_solid;      /* but something stands within it */
    bool exists;           /* otherwise it is spare */
    uint32_t generation;   /* rises whenever this memory stops being one body */
    uint32_t snaps, landings;
    uint32_t setup_id;
    float radius, height, friction, elasticity;
    const ley_setup *setup; /* NULL if missing */
    const ley_frame *still; /* the parts' pose where no animation moves them; may be NULL */
    ley_sighting server;
    ley_collider collider; /* holds the guid, state, traits and scale too */
    ley_published published;

    /* What a step reads too. */
    ley_cell_list cells; /* that the sweep found it in; empty if it got there otherwise */
    ley_footing footing;
    float stand_in_floor; /* height: see stand_in.c */
    vec3s velocity, spin, measured_velocity;
    ley_leash leash;
    ley_pace pace;
    ley_sticky sticky;
    float run_rate;
    ley_gait gait;
    ley_move_to move;

    /* Each of these ends in a list, of which a step seldom reads more than the start. */
    ley_queue queue;
    ley_animator animator;
    ley_touches touches;

    ley_body_stamps stamps;
    uint16_t action_stamp;
    ley_steering steering;
    bool steered; /* the gait follows from `steering` */
    bool server_controlled, standing_long_jump, has_fitness;
    ley_fitness fitness;
};

struct ley_physics {
    ley_physics_desc desc;
    ley_space *space;
    ley_map grounds;
    ley_map preloaded; /* motion tables */

    /* A body's memory is reused but never freed, so that a stale handle can still be checked. */
    LEY_ARRAY(ley_body *) bodies, spare;
    ley_map by_guid;
    uint32_t player;
    ley_body *buckets[LEY_SLOTS]; /* by cell */
    uint32_t pursuers[LEY_SLOTS]; /* by guid: how many move-tos and stickings have it as target */

    double now;
    int64_t tick; /* the last that was run; tick n falls due at n * LEY_TICK */

    size_t effort; /* since this frame's step began, as in a ley_outcome */
    size_t first;  /* the body that a tick begins with */

    LEY_ARRAY(ley_body_event) events;
    size_t delivered;
};

/* Work is counted, not timed, so that a replay cuts the same corners. */
enum { LEY_FRAME_EFFORT = 4000000 };

/* If so then, until the next frame, only the player moves and nothing looks for room. */
static inline bool ley_is_overworked(const ley_physics *physics)
{
    return physics->effort > LEY_FRAME_EFFORT;
}

/* What to hold across ley_deliver_events, whose listener may delete any body. */
typedef struct {
    const ley_body *body;
    uint32_t generation;
} ley_body_handle;

static inline ley_body_handle ley_handle_of(const ley_body *body)
{
    return (ley_body_handle){body, body->generation};
}

static inline bool ley_handle_is_stale(ley_body_handle handle)
{
    return handle.body->generation != handle.generation;
}

static inline ley_body *ley_body_find(const ley_physics *physics, uint32_t guid)
{
    return ley_map_get(&physics->by_guid, guid);
}

static inline bool ley_body_has(const ley_body *body, uint32_t state_bits)
{
    return body->collider.state & state_bits;
}

static inline bool ley_body_is(const ley_body *body, uint32_t trait)
{
    return body->collider.traits & trait;
}

static inline uint32_t ley_body_part_count(const ley_body *body)
{
    return body->setup ? body->setup->part_count : 0;
}

/* Its parts where no animation moves them. */
static inline ley_pose ley_body_still_pose(const ley_body *body)
{
    return (ley_pose){.part_count = ley_body_part_count(body), .still = body->still};
}

static inline vec3s ley_limit_length(vec3s vector, float most)
{
    float length = glms_vec3_norm(vector);
    return length > most ? glms_vec3_scale(vector, most / length) : vector;
}

/* ---- physics.c ---- */

/* Events wait until the code that raised them has reached a place where any body may vanish. */
void ley_raise(ley_physics *physics, ley_body_event event);
void ley_deliver_events(ley_physics *physics);
/* The local player's body, if it has a position. */
const ley_body *ley_placed_player(const ley_physics *physics);

/* ---- body.c ---- */

/* A body that is nowhere yet. It takes over from any other of that guid. */
ley_body *ley_body_add(ley_physics *physics, const ley_body_desc *desc);
void ley_body_destroy(ley_physics *physics, ley_body *body);
/* Lets go of everything that ties a body to where it is: retail's teleport hook. */
void ley_body_cut_ties(ley_physics *physics, ley_body *body, uint32_t reason);
/* Takes it out of the world and out of its holder's hands. */
void ley_body_leave_world(ley_physics *physics, ley_body *body);
void ley_body_hold(ley_physics *physics, ley_body *holder, ley_body *body, uint32_t location);
void ley_body_let_go(ley_body *body);
void ley_body_set_placement(ley_body *body, uint32_t placement);
void ley_body_set_state(ley_physics *physics, ley_body *body, uint32_t state);
/* Turning solid waits for as long as another body stands within it. */
void ley_body_set_ethereal(ley_physics *physics, ley_body *body, bool ethereal);

/* ---- place.c: none of these publishes ---- */

/* Takes on the result of a sweep or a placement. */
void ley_body_commit(ley_physics *physics, ley_body *body, const ley_outcome *outcome);
/* Finds room at a position, or up to `reach` metres aside. Refused, the body is untouched. */
ley_place_result ley_body_fit(ley_physics *physics, ley_body *body, ley_position position,
                              float reach);
/* As ley_body_fit, for a body that has nowhere to stay instead: refused, it is snapped there. */
void ley_body_enter(ley_physics *physics, ley_body *body, ley_position position);
/* Writes the pose, room or no room, with the cell that holds it. Its footing is kept. */
void ley_body_snap(ley_physics *physics, ley_body *body, ley_position position);
/* Parks it at a position whose cell is not loaded. */
void ley_body_wait(ley_body *body, ley_position position);

/* ---- stand_in.c ---- */

/* Whether `cell` is missing, and a level floor stands in for it. */
bool ley_stands_in(const ley_physics *physics, uint32_t cell);
ley_outcome ley_stand_in_place(ley_position position);
ley_outcome ley_stand_in_sweep(const ley_body *body, const ley_move *move);

/* ---- step.c ---- */

/* Whether ticks move it. */
bool ley_body_is_stepped(const ley_physics *physics, const ley_body *body);
/* Fetches what its step is about to read. */
void ley_body_prefetch(const ley_body *body);
void ley_body_step(ley_physics *physics, ley_body *body);
void ley_body_set_velocity(ley_body *body, vec3s velocity);

/* ---- touch.c ---- */

void ley_touches_report(ley_physics *physics, ley_body *body, const ley_outcome *outcome,
                        bool landed);
void ley_touches_end(ley_physics *physics, ley_body *body);

/* ---- publish.c ---- */

/* Moves the collision shadow, the render entity and the draw bucket to the body, together. */
void ley_publish(ley_physics *physics, ley_body *body);
