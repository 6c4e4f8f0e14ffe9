/* The pace that the server's positions imply. A server may move a creature without saying that it
 * walks; the pace keeps such a creature from gliding. It never becomes the body's velocity. */
#include "remote/remote.h"

#define SLOWEST_WALK 0.2f /* m/s */
#define SLOWEST_RUN 1.25f
#define SLOWEST_RATE 0.25f /* times a cycle's own speed */
#define FASTEST_RATE 3.0f
#define LIFETIME 0.6 /* seconds */

void ley_pace_measure(ley_body *body, const ley_position_update *update, double now)
{
    ley_pace *pace = &body->pace;
    double age = now - body->server.time;
    if (update->has_velocity) {
        pace->velocity = update->velocity;
    } else if (body->server.position.cell && age >= LEY_TICK) {
        vec3s way = ley_position_offset(body->server.position, update->position);
        pace->velocity = glms_vec3_divs(way, (float)age);
    } else {
        pace->known = false;
        return;
    }
    pace->known = true;
    pace->time = now;
}

/* A player's own client says how it moves, and so does any creature's move-to or action. */
static bool may_be_paced(const ley_body *body)
{
    ley_motion forward = body->gait.forward;
    bool idle = !forward.command || forward.command == LEY_MOTION_READY;
    return ley_body_is(body, LEY_TRAIT_CREATURE) && !ley_body_is(body, LEY_TRAIT_PLAYER) &&
           (idle || ley_nominal_velocity(forward, LEY_STANDING).y > 0) &&
           body->footing.on_walkable && body->move.phase == LEY_PHASE_IDLE &&
           !ley_animator_is_acting(&body->animator);
}

static void travel_at(ley_body *body, float speed)
{
    ley_motion forward = LEY_STANDING;
    if (speed >= SLOWEST_WALK) {
        forward.command = speed < SLOWEST_RUN ? LEY_MOTION_WALK_FORWARD : LEY_MOTION_RUN_FORWARD;
        float own = ley_animator_cycle_speed(&body->animator, forward.command);
        forward.speed = glm_clamp(speed / (own * body->collider.scale), SLOWEST_RATE, FASTEST_RATE);
    }
    body->gait.forward = forward;
    body->pace.chose_gait = speed >= SLOWEST_WALK;
    ley_gait_play(body);
}

void ley_pace_choose_gait(ley_body *body)
{
    if (body->pace.known && may_be_paced(body))
        travel_at(body, hypotf(body->pace.velocity.x, body->pace.velocity.y));
}

void ley_pace_expire(ley_body *body, double now)
{
    if (now - body->pace.time <= LIFETIME || !body->footing.on_walkable)
        return;
    body->pace.known = false;
    if (!body->pace.chose_gait)
        return;
    travel_at(body, 0);
    /* The guess has carried it past where the server left it. */
    if (body->server.grounded)
        ley_queue_add(body, body->server.position);
}
