/* One body on its way somewhere: the state that a sweep, a placement or a probe works on.
 *
 * A mover is one or two spheres. It has a place that is known to be good and a trial place, and
 * the things around the trial place are asked one question at a time. Each answers with a verdict
 * and may correct the trial place. Everything is measured from the corner of one landblock. */
#pragma once

#include "shadow.h"

#define LEY_LANDING_Z 0.0871557f /* a falling body may land on this much normal z: 85 degrees */
#define LEY_MAX_STEPS 10000      /* in one move: bounds the work for an absurdly small body */

enum { LEY_LOW, LEY_HIGH }; /* a mover's spheres */
enum { LEY_TRIES = 3 };     /* how often a corrected place is put to the test again */

typedef enum {
    LEY_ASK_MOVE,      /* may it come here from the good place? */
    LEY_ASK_LAND,      /* it fell into something: back it up onto whatever it can land on */
    LEY_ASK_STEP_DOWN, /* it has been lowered: lift it onto whatever it can stand on */
    LEY_ASK_FOOTHOLD,  /* is anything under its middle? BLOCKED means yes */
    LEY_ASK_FIT,       /* is it clear of everything? */
    LEY_ASK_ESCAPE,    /* push it out of the land and the walls */
} ley_question;

typedef enum {
    LEY_CLEAR,
    LEY_BLOCKED,
    LEY_ADJUSTED, /* the trial place was corrected; ask again */
    LEY_SLID,     /* the same, sideways, so its contact no longer holds */
} ley_verdict;

typedef enum {
    LEY_MOVER_BODY,
    LEY_MOVER_CAMERA, /* passes through creatures and stays above water */
    LEY_MOVER_PLUMB,  /* passes through creatures */
} ley_mover_kind;

typedef struct {
    const ley_cell *cell; /* NULL: it has left the loaded cells */
    ley_frame frame;
} ley_spot;

typedef struct {
    bool valid; /* `plane` outlives this, and is still used to slide along */
    bool soft;  /* water, or a rounded top: the low sphere may dip below the plane */
    ley_plane plane;
} ley_contact;

typedef struct {
    bool valid;
    vec3s normal;
} ley_facing;

/* What a mover has met so far. */
typedef struct {
    ley_contact contact, last_contact; /* at the trial place, and at the good one */
    ley_facing hit, sliding;
    bool environment, stopped;
    int stationary_falls;
    uint32_t barrier;
    size_t touch_count; /* of the mover's `touched` */
} ley_findings;

typedef struct {
    const ley_space *space;
    uint32_t block;
    ley_mover_kind kind;
    const ley_collider *body; /* NULL unless that is its kind */
    const ley_move *move;     /* NULL unless it is being swept */
    bool missile;             /* stops at its first hit, and never steps down */
    float step_up, step_down; /* metres */
    ley_sphere own[2]; /* its spheres, scaled, in its own space; if it has but one, that twice */
    size_t sphere_count;
    vec3s arms[2]; /* from its origin to their centres, as it is turned at the good place */
    float reach;   /* from the low centre: nothing further off can touch it */

    size_t cells_met, bodies_met; /* so far, counting each time */

    ley_spot good, trial;
    bool in_contact, on_walkable; /* at the good place */
    ley_findings found;
    const ley_cell *searched; /* where `cells` was sought from; NULL if it has moved since */
    struct {
        vec3s center;
        float radius; /* below 0 until `near` is first gathered */
    } leeway;         /* `near` is good while its spheres' centres are over this circle */

    ley_question question;
    float least_z;   /* of a normal that it may stand on */
    float drop;      /* metres that a step down covers */
    float drop_left; /* the share of the drop, or of a fall, that has not been taken back */
    struct {
        ley_spot spot;
        vec3s normal;
    } impact; /* what began LEY_ASK_LAND */
    struct {
        ley_facing facing;
        bool low;
    } graze; /* a polygon that a sphere touches while moving away from its front */
    struct {
        ley_hull hull;
        const ley_polygon *polygon; /* NULL: none */
        float radius;               /* in the hull's space: how near it must be to bear weight */
    } floor;                        /* the polygon that a step down came to rest on */

    /* These are too large to clear for each move: only their counts are. */
    ley_cell_search cells;
    ley_near near;
    uint32_t touched[LEY_MAX_TOUCHES];
} ley_mover;

/* mover.c */

/* Both start with no footing and with `start` as their good and trial places. */
void ley_mover_init(ley_mover *m, const ley_space *space, const ley_collider *body, ley_spot start);
void ley_mover_init_ball(ley_mover *m, const ley_space *space, ley_mover_kind kind, float radius,
                         ley_spot start);
/* Makes the trial place the good one. */
void ley_mover_accept(ley_mover *m);
void ley_mover_find_cells(ley_mover *m);
/* Describes the good place. False if bad geometry has carried it somewhere impossible. */
bool ley_mover_finish(ley_mover *m, ley_outcome *outcome);
/* Records a hit on something that faces `normal`, which need not be of unit length. */
void ley_mover_hit(ley_mover *m, vec3s normal);
/* Keeps only that part of the step which runs along both a wall and the ground. */
ley_verdict ley_mover_slide(ley_mover *m, vec3s normal);
/* Notes that it fell into something, and changes the question to LEY_ASK_LAND. */
ley_verdict ley_mover_begin_landing(ley_mover *m, vec3s normal);
/* Takes back `share` of what is left of the drop. False if that is nothing, or would go further
 * above the drop's top than `overshoot`, itself a share of the whole drop. */
bool ley_mover_take_back(ley_mover *m, float share, float overshoot);

#define LEY_OVERSHOOT 0.1f /* for the land and round things */

/* step.c */

/* Puts the question to every cell at the trial place, which also finds the cell that owns it. */
ley_verdict ley_step_ask(ley_mover *m, ley_question question, int rounds, int tries);
/* Makes a trial place one step from the good one fit: by sliding, climbing, landing or dropping. */
ley_verdict ley_step_take(ley_mover *m);
/* Climbs onto what the low sphere has walked into, or else slides along it. */
ley_verdict ley_step_up(ley_mover *m, vec3s normal);
/* Lowers the trial place onto ground within `height`. Failing, it is left somewhere below. */
bool ley_step_down(ley_mover *m, float height, float least_z);

/* meet.c, bodies.c, barrier.c, round.c and hull.c: the answers of each kind of thing. */

ley_verdict ley_meet_cell(ley_mover *m, const ley_cell *cell);
/* `offset` is the corner of the landblock that the obstacle is measured from. */
ley_verdict ley_meet_obstacle(ley_mover *m, const ley_obstacle *obstacle, vec3s offset,
                              bool creature);
ley_verdict ley_meet_bodies(ley_mover *m, const ley_cell *cell);
ley_verdict ley_meet_barrier(ley_mover *m, const ley_cell *cell);
ley_verdict ley_meet_sphere(ley_mover *m, ley_sphere sphere, bool creature);
ley_verdict ley_meet_cylinder(ley_mover *m, ley_cylinder cylinder);
/* A `hollow` hull's inside is not solid; only its polygons are. */
ley_verdict ley_meet_hull(ley_mover *m, const ley_hull *hull, bool hollow);
/* Whether `m->floor` is well enough under the low sphere. Each asking wants it twice as near. */
bool ley_floor_bears(ley_mover *m);
/* The edge of `m->floor` that the low sphere is beyond, as a normal in the floor's plane. */
bool ley_floor_edge(const ley_mover *m, vec3s *normal);

/* place.c */

/* The cell that holds `position`'s point `center`, renaming the position to suit. LEY_PLACED if
 * there is one. */
ley_place_result ley_space_locate(const ley_space *space, ley_position *position, vec3s center,
                                  const ley_cell **cell);

/* A sphere that a body moves as: scaled, in its own space. */
static inline ley_sphere ley_collider_sphere(const ley_collider *collider, size_t index)
{
    const float stand_in = 0.1f; /* metres of radius, for a body with no spheres */
    const ley_setup *setup = collider->setup;
    if (index >= setup->sphere_count)
        return (ley_sphere){LEY_VEC3(0, 0, stand_in), stand_in};
    return (ley_sphere){glms_vec3_scale(setup->spheres[index].center, collider->scale),
                        setup->spheres[index].radius * collider->scale};
}

/* One of its spheres at the trial place. */
static inline ley_sphere ley_mover_sphere(const ley_mover *m, size_t sphere)
{
    return (ley_sphere){glms_vec3_add(m->trial.frame.origin, m->arms[sphere]),
                        m->own[sphere].radius};
}

/* That sphere's centre at the good place. */
static inline vec3s ley_mover_was(const ley_mover *m, size_t sphere)
{
    return glms_vec3_add(m->good.frame.origin, m->arms[sphere]);
}

/* From the good place to the trial place. */
static inline vec3s ley_mover_travel(const ley_mover *m)
{
    return glms_vec3_sub(m->trial.frame.origin, m->good.frame.origin);
}

/* `offset` is the corner of the landblock that `bounds` is measured from. */
static inline bool ley_mover_reaches(const ley_mover *m, ley_sphere bounds, vec3s offset)
{
    vec3s center = glms_vec3_sub(ley_mover_sphere(m, LEY_LOW).center, offset);
    return ley_spheres_meet(bounds, (ley_sphere){center, m->reach});
}

/* Walls and the land are reported only to a body that comes to them through the air. */
static inline ley_verdict ley_as_environment(ley_mover *m, ley_verdict verdict)
{
    if (verdict != LEY_CLEAR && !m->in_contact)
        m->found.environment = true;
    return verdict;
}

static inline void ley_mover_try(ley_mover *m, ley_spot spot)
{
    m->trial = spot;
    m->searched = NULL;
}

static inline void ley_mover_shift(ley_mover *m, vec3s offset)
{
    m->trial.frame.origin = glms_vec3_add(m->trial.frame.origin, offset);
    m->searched = NULL;
}

static inline void ley_mover_lift(ley_mover *m, float metres)
{
    ley_mover_shift(m, LEY_VEC3(0, 0, metres));
}

static inline void ley_mover_rest_on(ley_mover *m, ley_plane plane, bool soft)
{
    m->found.contact = (ley_contact){true, soft, plane};
}

/* Scales to unit length. False, and zero, if it is too short to have a direction. */
static inline bool ley_make_unit(vec3s *v)
{
    float length = glms_vec3_norm(*v);
    *v = length >= LEY_EPSILON ? glms_vec3_scale(*v, 1 / length) : GLMS_VEC3_ZERO;
    return length >= LEY_EPSILON;
}

/* A plane, after everything has been moved by `offset`. */
static inline ley_plane ley_plane_moved(ley_plane plane, vec3s offset)
{
    return (ley_plane){plane.normal, plane.d - glms_vec3_dot(plane.normal, offset)};
}
