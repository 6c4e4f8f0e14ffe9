/* One tick of one body. The local player, other players, creatures and missiles all take it. */
#include "remote/remote.h"

#define TOP_SPEED 50.0f     /* m/s */
#define STOP_SPEED 0.25f    /* m/s: anything slower has stopped */
#define LONGEST_STRIDE 5.0f /* metres of root motion in a tick; bounds the sweep's work */

#define SLED_STOP_SPEED 1.25f /* m/s */
#define SLED_GLIDE_SPEED 2.5f
#define SLED_GLIDE_FRICTION 0.2f
#define SLED_SLOPE_Z 0.98480775f /* the normal's z on a slope of 10 degrees */

enum { STEP_EFFORT = 32 }; /* of animating and publishing */

static bool is_awake(const ley_physics *physics, const ley_body *body)
{
    return body->position.cell && !body->waiting && !ley_body_has(body, LEY_STATE_FROZEN) &&
           (body->player_distance <= LEY_ACTIVE_RANGE || !ley_placed_player(physics));
}

bool ley_body_is_stepped(const ley_physics *physics, const ley_body *body)
{
    return is_awake(physics, body) && !ley_body_has(body, LEY_STATE_STATIC);
}

void ley_body_set_velocity(ley_body *body, vec3s velocity)
{
    body->velocity = ley_limit_length(velocity, TOP_SPEED);
}

/* Advances the animation, acts on what it passed, and returns its root motion. */
static ley_frame animate(ley_physics *physics, ley_body *body)
{
    if (ley_body_has(body, LEY_STATE_HIDDEN))
        return LEY_FRAME_IDENTITY;
    ley_advance advance;
    ley_sequence_advance(&body->animator.sequence, LEY_QUANTUM, &advance);
    for (size_t i = 0; i < advance.hook_count; i++) {
        if (advance.hooks[i]->type == LEY_HOOK_ETHEREAL)
            ley_body_set_ethereal(physics, body, advance.hooks[i]->on);
        else if (physics->desc.hook_listener)
            physics->desc.hook_listener(physics->desc.context, body->collider.guid,
                                        advance.hooks[i]);
    }
    if (advance.action_ended)
        ley_unstick(physics, body);
    return advance.offset;
}

/* Feet push only against walkable ground, but a body can turn anywhere. */
static ley_stride stride_of(const ley_body *body, ley_frame root_motion)
{
    versors rotation = body->position.frame.rotation;
    float scale = body->footing.on_walkable ? body->collider.scale : 0;
    vec3s offset = glms_quat_rotatev(rotation, glms_vec3_scale(root_motion.origin, scale));
    return (ley_stride){ley_limit_length(offset, LONGEST_STRIDE),
                        glms_quat_mul(rotation, root_motion.rotation)};
}

static float friction_of(const ley_body *body, float speed)
{
    if (ley_body_has(body, LEY_STATE_SLEDDING)) {
        if (speed < SLED_STOP_SPEED)
            return 1;
        if (speed >= SLED_GLIDE_SPEED && body->footing.plane.z < SLED_SLOPE_Z)
            return SLED_GLIDE_FRICTION;
    }
    return body->friction;
}

static void apply_friction(ley_body *body, float speed)
{
    vec3s normal = glms_vec3(body->footing.plane);
    float leaving = glms_vec3_dot(body->velocity, normal);
    if (!body->footing.on_walkable || leaving >= STOP_SPEED)
        return;
    vec3s along = glms_vec3_muladds(normal, -leaving, body->velocity);
    body->velocity = glms_vec3_scale(along, powf(1 - friction_of(body, speed), LEY_QUANTUM));
}

/* Adds what velocity, spin and gravity do in this tick. */
static void integrate(ley_body *body, ley_stride *stride)
{
    bool planted = body->footing.on_walkable && !ley_body_has(body, LEY_STATE_SLEDDING);
    bool falls = !planted && ley_body_has(body, LEY_STATE_GRAVITY);
    float gained = falls ? -LEY_GRAVITY * LEY_QUANTUM : 0;
    if (planted)
        body->spin = GLMS_VEC3_ZERO;

    ley_body_set_velocity(body, body->velocity);
    float speed = glms_vec3_norm(body->velocity);
    if (speed > 0) {
        apply_friction(body, speed);
        if (speed * speed - STOP_SPEED * STOP_SPEED < LEY_EPSILON)
            body->velocity = GLMS_VEC3_ZERO;
        stride->offset = glms_vec3_muladds(body->velocity, LEY_QUANTUM, stride->offset);
        stride->offset.z += gained * LEY_QUANTUM / 2;
    }
    body->velocity.z += gained;
    stride->rotation = glms_quat_mul(ley_spin_rotation(body->spin, LEY_QUANTUM), stride->rotation);
}

/* An arrow points along its path, and a sled the way that it slides. */
static versors aligned(const ley_body *body, const ley_stride *stride)
{
    if (ley_body_has(body, LEY_STATE_ALIGN_PATH)) {
        vec3s way = stride->offset;
        return glms_quat_mul(ley_heading_rotation(ley_heading_toward(way)),
                             glms_quatv(atan2f(way.z, hypotf(way.x, way.y)), GLMS_XUP));
    }
    if (ley_body_has(body, LEY_STATE_SLEDDING) && glms_vec3_norm(body->velocity) > 0)
        return ley_heading_rotation(ley_heading_toward(body->velocity));
    return stride->rotation;
}

/* A body that is following a waypoint keeps to the ground: were it to fall, the landing would empty
 * its queue short of where the server has it. At an edge it stalls, and blips down. */
static bool sweep(const ley_physics *physics, ley_body *body, const ley_move *move, bool following,
                  ley_outcome *outcome)
{
    if (ley_stands_in(physics, body->position.cell)) {
        *outcome = ley_stand_in_sweep(body, move);
        return true;
    }
    uint32_t state = body->collider.state;
    body->collider.state |= following ? LEY_STATE_EDGE_SLIDE : 0;
    bool moved = ley_space_sweep(physics->space, &body->collider, move, outcome);
    body->collider.state = state;
    return moved;
}

static void move(ley_physics *physics, ley_body *body, const ley_stride *stride, bool following)
{
    /* A Setup with no spheres, such as a portal's, only turns; a missing one has a stand-in. */
    bool travels = glms_vec3_max(glms_vec3_abs(stride->offset)) > LEY_EPSILON &&
                   (!body->setup || ley_collider_has_spheres(&body->collider));
    ley_move move = {body->position, body->position,       body->footing,
                     body->velocity, physics->desc.admits, physics->desc.context};
    move.to.frame.origin = glms_vec3_add(move.to.frame.origin, stride->offset);
    move.to.frame.rotation = travels ? aligned(body, stride) : stride->rotation;
    body->measured_velocity = GLMS_VEC3_ZERO;
    if (!ley_position_is_valid(move.to))
        return; /* a damaged animation can hold any number */
    /* Normalising only when it has drifted leaves a resting body's every bit alone. */
    if (fabsf(glms_quat_norm(move.to.frame.rotation) - 1) > 1e-5f)
        move.to.frame.rotation = glms_quat_normalize(move.to.frame.rotation);

    ley_outcome outcome;
    outcome.effort = 0; /* the rest is read only if it moved */
    bool moved = travels && sweep(physics, body, &move, following, &outcome);
    physics->effort += outcome.effort;
    if (!moved) {
        /* Or one that met a door head-on would still be held by it once it had opened. */
        body->footing.sliding = false;
        body->position.frame.rotation = move.to.frame.rotation;
        return;
    }
    body->measured_velocity =
        glms_vec3_divs(ley_position_offset(move.from, outcome.position), LEY_QUANTUM);
    ley_body_commit(physics, body, &outcome);
    if (body->footing.on_walkable && !move.footing.on_walkable) {
        body->landings++;
        ley_queue_clear(&body->queue); /* its waypoints are from before the flight */
    }
}

void ley_body_prefetch(const ley_body *body)
{
    if (!body->position.cell)
        return;
    ley_prefetch(&body->collider, &body->queue.waypoints[2]);
    ley_prefetch(&body->animator, &body->animator.sequence.clips[2]);
    ley_prefetch(&body->touches, body->touches.bodies);
    if (body->first_held) {
        ley_prefetch(body->first_held, &body->first_held->cells);
        __builtin_prefetch(&body->first_held->animator.sequence.count);
    }
}

void ley_body_step(ley_physics *physics, ley_body *body)
{
    if (!body->position.cell)
        return;
    const ley_body *player = ley_placed_player(physics);
    if (player)
        body->player_distance = ley_position_distance(player->position, body->position);
    if (!is_awake(physics, body))
        return;
    physics->effort += STEP_EFFORT;
    if (body->wants_solid)
        ley_body_set_ethereal(physics, body, false);

    ley_stride stride = stride_of(body, animate(physics, body));
    if (!ley_body_has(body, LEY_STATE_STATIC)) {
        bool following = ley_queue_amend(body, &stride);
        ley_sticky_amend(physics, body, &stride);
        ley_leash_amend(body, &stride);
        if (!ley_body_has(body, LEY_STATE_HIDDEN))
            integrate(body, &stride);
        move(physics, body, &stride, following);

        ley_move_tick(physics, body);
        ley_pace_expire(body, (double)physics->tick * LEY_TICK);
        ley_queue_blip(physics, body);
    }
    ley_publish(physics, body);
}
