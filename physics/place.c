/* Giving a body a new position: what a sweep, a placement or a snap does to it. */
#include "motion/motion.h"

enum { STATIONARY_FALLS_TO_STOP = 2 };

void ley_body_wait(ley_body *body, ley_position position)
{
    body->position = position;
    body->cells.count = 0;
    body->waiting = true;
    body->footing = (ley_footing){0};
    body->measured_velocity = GLMS_VEC3_ZERO;
    ley_gait_play(body);
}

static void bounce(ley_body *body, const ley_outcome *outcome, bool was_walkable)
{
    bool walkable = body->footing.on_walkable;
    if (body->footing.stationary_falls >= STATIONARY_FALLS_TO_STOP) {
        body->velocity = GLMS_VEC3_ZERO;
        return;
    }
    if (!outcome->has_normal ||
        (was_walkable && walkable && !ley_body_has(body, LEY_STATE_SLEDDING)))
        return;
    if (ley_body_has(body, LEY_STATE_INELASTIC)) {
        body->velocity = GLMS_VEC3_ZERO;
        return;
    }
    /* The least rebound would have a creature fall and land a second time. */
    float elasticity = walkable && ley_body_has_legs(body) ? 0 : body->elasticity;
    float approach = fminf(glms_vec3_dot(body->velocity, outcome->normal), 0);
    body->velocity =
        glms_vec3_muladds(outcome->normal, -(1 + elasticity) * approach, body->velocity);
}

/* A walker has no velocity, so one that walks off an edge takes its gait's. */
static void keep_momentum(ley_body *body)
{
    vec3s walking = ley_gait_velocity(body);
    if (ley_body_has_legs(body) && glms_vec3_norm(walking) > LEY_EPSILON)
        ley_body_set_velocity(body, glms_quat_rotatev(body->position.frame.rotation, walking));
}

void ley_body_commit(ley_physics *physics, ley_body *body, const ley_outcome *outcome)
{
    uint32_t cell = outcome->position.cell;
    if (!ley_space_has_cell(physics->space, cell) && !ley_stands_in(physics, cell)) {
        ley_body_wait(body, outcome->position);
        return;
    }
    bool was_walkable = body->footing.on_walkable, walkable = outcome->footing.on_walkable;
    bool was_absent = body->waiting || !body->position.cell;
    body->position = outcome->position;
    body->cells = outcome->cells;
    body->footing = outcome->footing;
    body->waiting = false;
    if (walkable)
        body->stand_in_floor = body->position.frame.origin.z;
    if (outcome->stopped)
        body->velocity = GLMS_VEC3_ZERO;
    if (was_walkable && !walkable)
        keep_momentum(body);
    if (was_walkable != walkable || was_absent)
        ley_gait_change_footing(body);
    ley_touches_report(physics, body, outcome, walkable && !was_walkable && !was_absent);
    bounce(body, outcome, was_walkable);
}

/* Placing something that needs no room finds the cell and changes nothing else. */
static ley_place_result find_room(ley_physics *physics, const ley_body *body, ley_position position,
                                  bool needs_room, ley_outcome *outcome)
{
    ley_collider ghost = body->collider;
    ghost.traits |= LEY_TRAIT_FORCED_IN;
    const ley_collider *collider =
        needs_room && !ley_is_overworked(physics) ? &body->collider : &ghost;
    *outcome = (ley_outcome){0};
    ley_place_result result =
        ley_space_place(physics->space, collider, position, LEY_PLACE_SLIDING, outcome);
    physics->effort += outcome->effort;
    if (result != LEY_PLACE_UNLOADED || !ley_stands_in(physics, outcome->position.cell))
        return result;
    *outcome = ley_stand_in_place(outcome->position);
    return LEY_PLACED;
}

ley_place_result ley_body_fit(ley_physics *physics, ley_body *body, ley_position position,
                              float reach)
{
    ley_outcome outcome;
    ley_place_result result = find_room(physics, body, position, true, &outcome);
    if (result == LEY_PLACED) {
        vec3s aside = ley_position_offset(position, outcome.position);
        if (hypotf(aside.x, aside.y) > reach)
            return LEY_PLACE_REFUSED;
    }
    if (result != LEY_PLACE_REFUSED) {
        ley_body_commit(physics, body, &outcome);
        body->snaps++;
    }
    return result;
}

void ley_body_snap(ley_physics *physics, ley_body *body, ley_position position)
{
    ley_outcome outcome;
    ley_place_result result = find_room(physics, body, position, false, &outcome);
    if (result == LEY_PLACE_REFUSED && body->position.cell)
        return; /* no cell holds that position */
    body->snaps++;
    if (result != LEY_PLACED) {
        ley_body_wait(body, result == LEY_PLACE_UNLOADED ? outcome.position : position);
        return;
    }
    body->position = outcome.position;
    body->cells.count = 0;
    body->waiting = false;
    body->footing.sliding = false;
    body->stand_in_floor = position.frame.origin.z;
}

void ley_body_enter(ley_physics *physics, ley_body *body, ley_position position)
{
    if (ley_body_fit(physics, body, position, INFINITY) != LEY_PLACE_REFUSED)
        return;
    ley_body_wait(body, position);
    ley_body_snap(physics, body, position);
}

bool ley_body_place(ley_physics *physics, uint32_t guid, ley_position position)
{
    ley_body *body = ley_body_find(physics, guid);
    ley_outcome outcome;
    if (!body || !ley_position_is_valid(position) ||
        find_room(physics, body, position, true, &outcome) == LEY_PLACE_REFUSED)
        return false;
    ley_body_cut_ties(physics, body, LEY_MOVE_TELEPORTED);
    ley_body_let_go(body);
    ley_body_commit(physics, body, &outcome);
    body->snaps++;
    body->velocity = GLMS_VEC3_ZERO;
    ley_publish(physics, body);
    ley_deliver_events(physics);
    return true;
}

void ley_body_put(ley_physics *physics, uint32_t guid, ley_position position)
{
    ley_body *body = ley_body_find(physics, guid);
    if (!body || !ley_position_is_valid(position))
        return;
    ley_body_let_go(body);
    ley_body_snap(physics, body, position);
    ley_publish(physics, body);
}
