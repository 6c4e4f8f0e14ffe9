/* Move-to and turn-to. The server only names the goal: each client steers the body there itself,
 * by pressing the keys that a player would. */
#include <float.h>

#include "motion/motion.h"

#define ON_COURSE 20.0f /* degrees off the destination that a travelling body puts up with */
#define FACING 0.01f    /* degrees off a heading that need no turn */

ley_move_rules ley_move_defaults(void)
{
    return (ley_move_rules){.flags = 0x1EE0F,
                            .stop_distance = 0.6f,
                            .fail_distance = FLT_MAX,
                            .walk_run_distance = 15,
                            .speed = 1};
}

static bool asks(const ley_move_to *move, uint32_t flag)
{
    return move->rules.flags & flag;
}

/* ---- Measuring ---- */

/* Negative where the cylinders overlap. `target` may be NULL, for a point. */
static float distance_left(const ley_body *body, const ley_body *target)
{
    vec3s way = ley_position_offset(body->position, body->move.destination);
    if (!asks(&body->move, LEY_MOVE_BETWEEN_SURFACES))
        return glms_vec3_norm(way);
    float reach = glms_vec3_norm(way) - body->radius - (target ? target->radius : 0);
    float rise = way.z >= 0 ? way.z - body->height : -way.z - (target ? target->height : 0);
    if (rise > 0)
        return hypotf(fmaxf(reach, 0), rise);
    return reach > 0 ? reach : -hypotf(reach, rise);
}

static float bearing(const ley_body *body)
{
    return ley_heading_toward(ley_position_offset(body->position, body->move.destination));
}

/* A body that flees faces away; one that backs off keeps facing its target. */
static float course(const ley_body *body)
{
    bool flees = asks(&body->move, LEY_MOVE_AWAY) && !asks(&body->move, LEY_MOVE_TOWARD);
    return bearing(body) + (flees ? 180.0f : 0);
}

/* Degrees to the right, from -180 to 180. */
static float turn_needed(const ley_body *body, float heading)
{
    return remainderf(heading - ley_heading_of(body->position.frame.rotation), 360);
}

/* The key that would close, or open, the distance to what the rules want; 0 if it is right. */
static uint32_t travel_key(const ley_move_to *move, float distance)
{
    bool away = asks(move, LEY_MOVE_AWAY), toward = asks(move, LEY_MOVE_TOWARD) || !away;
    if (toward && distance > move->rules.stop_distance)
        return LEY_MOTION_WALK_FORWARD;
    if (away && distance < move->rules.minimum_distance)
        return toward ? LEY_MOTION_WALK_BACKWARDS : LEY_MOTION_WALK_FORWARD;
    return 0;
}

static bool should_run(const ley_move_to *move, float distance)
{
    bool far = distance - move->rules.stop_distance > move->rules.walk_run_distance;
    return asks(move, LEY_MOVE_CAN_CHARGE) ||
           (asks(move, LEY_MOVE_CAN_RUN) && (far || !asks(move, LEY_MOVE_CAN_WALK)));
}

/* ---- Steering ---- */

static void press(ley_body *body, uint32_t forward, uint32_t turn)
{
    ley_steering *keys = &body->move.steering;
    if (keys->forward == forward && keys->turn == turn)
        return;
    keys->forward = forward;
    keys->turn = turn;
    ley_gait_steer(body, *keys, body->move.rules.speed);
}

static void face(ley_body *body, float heading)
{
    body->position.frame.rotation = ley_heading_rotation(heading);
}

/* Holds the key that turns toward `heading`. False if the motion table gives that key no effect. */
static bool press_turn(ley_body *body, float heading)
{
    press(body, body->move.steering.forward,
          turn_needed(body, heading) > 0 ? LEY_MOTION_TURN_RIGHT : LEY_MOTION_TURN_LEFT);
    return body->animator.sequence.spin.z != 0;
}

/* Turns on the spot. True once the body faces move.heading, which it snaps to on passing it. */
static bool turn(ley_body *body)
{
    const ley_move_to *move = &body->move;
    float needed = turn_needed(body, move->heading);
    if (move->steering.turn) {
        bool passed = move->steering.turn == LEY_MOTION_TURN_RIGHT ? needed <= 0 : needed >= 0;
        if (!passed)
            return false;
    } else if (ley_animator_is_busy(&body->animator) ||
               (fabsf(needed) > FACING && press_turn(body, move->heading))) {
        return false;
    }
    face(body, move->heading);
    press(body, 0, 0);
    return true;
}

static void keep_course(ley_body *body)
{
    float heading = course(body);
    if (fabsf(turn_needed(body, heading)) <= ON_COURSE || ley_animator_is_busy(&body->animator))
        press(body, body->move.steering.forward, 0);
    else if (!press_turn(body, heading))
        face(body, heading);
}

/* ---- The plan: face, travel, settle ---- */

void ley_move_end(ley_physics *physics, ley_body *body, uint32_t failure)
{
    if (body->move.phase == LEY_PHASE_IDLE)
        return;
    ley_target_set(physics, &body->move.target, 0);
    body->move = (ley_move_to){0};
    ley_gait_steer(body, (ley_steering){0}, 1);
    ley_raise(physics, (ley_body_event){LEY_BODY_MOVE_ENDED, body->collider.guid, 0, failure});
}

static void arrive(ley_physics *physics, ley_body *body)
{
    uint32_t stick_to = asks(&body->move, LEY_MOVE_STICKY) ? body->move.target : 0;
    ley_move_end(physics, body, 0);
    ley_stick(physics, body, stick_to);
}

static void end_travel(ley_physics *physics, ley_body *body)
{
    press(body, 0, 0);
    body->move.phase = LEY_PHASE_SETTLE;
    body->move.heading = body->move.final_heading;
    if (!asks(&body->move, LEY_MOVE_FINAL_HEADING))
        arrive(physics, body);
}

static void begin_travel(ley_physics *physics, ley_body *body, float distance)
{
    ley_move_to *move = &body->move;
    uint32_t key = travel_key(move, distance);
    if (!key) {
        end_travel(physics, body);
        return;
    }
    move->phase = LEY_PHASE_TRAVEL;
    move->retreating = key == LEY_MOTION_WALK_BACKWARDS ||
                       (asks(move, LEY_MOVE_AWAY) && !asks(move, LEY_MOVE_TOWARD));
    move->steering.run = should_run(move, distance);
    press(body, key, 0);
}

static void travel(ley_physics *physics, ley_body *body, float distance)
{
    const ley_move_to *move = &body->move;
    if (move->retreating ? distance >= move->rules.minimum_distance
                         : distance <= move->rules.stop_distance)
        end_travel(physics, body);
    else if (ley_position_distance(move->start, body->position) > move->rules.fail_distance)
        ley_move_end(physics, body, LEY_MOVE_TOO_FAR);
    else
        keep_course(body);
}

void ley_move_tick(ley_physics *physics, ley_body *body)
{
    ley_move_to *move = &body->move;
    if (move->phase == LEY_PHASE_IDLE || !body->footing.contact)
        return;
    const ley_body *target = ley_target_find(physics, move->target);
    if (target) {
        move->destination = target->position;
    } else if (move->target) {
        ley_move_end(physics, body, LEY_MOVE_TARGET_GONE);
        return;
    }
    if (move->phase == LEY_PHASE_TRAVEL)
        travel(physics, body, distance_left(body, target));
    else if (move->phase == LEY_PHASE_FACE && turn(body))
        begin_travel(physics, body, distance_left(body, target));
    else if (move->phase == LEY_PHASE_SETTLE && turn(body))
        arrive(physics, body);
}

static void plan_turn(ley_body *body, const ley_order *order)
{
    ley_move_to *move = &body->move;
    move->phase = LEY_PHASE_SETTLE;
    if (move->target)
        move->heading = bearing(body);
    else if (order->kind == LEY_ORDER_TURN_TO_OBJECT)
        move->heading = order->target_heading;
    else
        move->heading = order->rules.heading;
}

static void plan_move(ley_physics *physics, ley_body *body, const ley_body *target)
{
    ley_move_to *move = &body->move;
    move->phase = LEY_PHASE_FACE;
    if (!body->position.cell || !ley_position_is_valid(move->destination)) {
        ley_move_end(physics, body, LEY_MOVE_NO_TARGET);
        return;
    }
    move->heading = course(body);
    /* Beside an object, the final heading counts from the line toward it. */
    move->final_heading = move->rules.heading + (target ? bearing(body) : 0);
    if (target == body || !travel_key(move, distance_left(body, target)))
        end_travel(physics, body);
}

void ley_move_begin(ley_physics *physics, ley_body *body, const ley_order *order)
{
    bool to_object =
        order->kind == LEY_ORDER_MOVE_TO_OBJECT || order->kind == LEY_ORDER_TURN_TO_OBJECT;
    const ley_body *target = to_object ? ley_target_find(physics, order->target) : NULL;
    ley_target_set(physics, &body->move.target, target ? target->collider.guid : 0);
    body->move = (ley_move_to){
        .target = body->move.target,
        .start = body->position,
        .destination = target ? target->position : order->destination,
        .rules = order->rules,
        .steering.run = body->steering.run,
    };
    body->move.destination.frame.rotation = GLMS_QUAT_IDENTITY; /* the wire sends none */
    ley_gait_steer(body, (ley_steering){0}, 1);
    if (order->kind == LEY_ORDER_MOVE_TO_OBJECT || order->kind == LEY_ORDER_MOVE_TO_POSITION)
        plan_move(physics, body, target);
    else
        plan_turn(body, order);
}
