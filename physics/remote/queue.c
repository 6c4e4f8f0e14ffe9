/* Interpolation: a body walks to the positions that the server sent, through the same sweep as any
 * other move. */
#include <float.h>
#include <string.h>

#include "remote/remote.h"

#define ARRIVED 0.05f        /* metres from a waypoint that count as being there */
#define NEAR_ENOUGH 0.2f     /* the same, for a body that can get no nearer */
#define CATCH_UP 2.0f        /* times the body's top speed */
#define LEAST_PROGRESS 0.3f  /* of that speed, or the body has stalled */
#define BLIP_LIFT 0.05f      /* metres by which a blip clears the ground */
#define LATEST_NEWS 0.5f     /* seconds that a position can take to get here */
#define LEAST_RUN_RATE 0.25f /* so that a body told to crawl still gets there */

enum { STEPS_PER_CHECK = 5, FAILURES_BEFORE_BLIP = 4 };

void ley_queue_clear(ley_queue *queue)
{
    queue->count = 0;
    queue->failures = 0;
}

static void drop_first(ley_queue *queue)
{
    queue->count--;
    memmove(queue->waypoints, queue->waypoints + 1, queue->count * sizeof(ley_position));
}

/* A move-to does its own turning. */
static bool keeps_heading(const ley_body *body)
{
    return body->move.phase != LEY_PHASE_IDLE;
}

void ley_queue_add(ley_body *body, ley_position position)
{
    ley_queue *queue = &body->queue;
    if (ley_position_distance(body->position, position) <= ARRIVED) {
        ley_queue_clear(queue);
        if (!keeps_heading(body))
            body->position.frame.rotation = position.frame.rotation;
        return;
    }
    if (queue->count == 0) {
        queue->steps = 0;
        queue->checked_distance = FLT_MAX; /* so the first check always passes */
    }
    while (queue->count > 0 &&
           ley_position_distance(queue->waypoints[queue->count - 1], position) < ARRIVED)
        queue->count--;
    if (queue->count == LEY_QUEUE_CAPACITY)
        drop_first(queue);
    queue->waypoints[queue->count++] = position;
}

static void finish_waypoint(ley_body *body, bool reached)
{
    ley_queue *queue = &body->queue;
    if (!reached) {
        queue->failures++;
        queue->failed = queue->waypoints[0];
    }
    drop_first(queue);
    queue->steps = 0;
    if (queue->count > 0)
        queue->checked_distance = ley_position_distance(body->position, queue->waypoints[0]);
    else if (reached)
        ley_queue_clear(queue);
}

static float catch_up_speed(const ley_body *body)
{
    float rate = body->run_rate;
    if (body->pace.chose_gait)
        rate = fmaxf(rate, glms_vec3_norm(body->pace.velocity) / LEY_RUN_SPEED / CATCH_UP);
    else if (body->gait.forward.command == LEY_MOTION_RUN_FORWARD)
        rate = body->gait.forward.speed;
    return CATCH_UP * LEY_RUN_SPEED * fmaxf(rate, LEAST_RUN_RATE);
}

/* No walking will mend a small difference in height, and waiting to stall over each waypoint would
 * leave the body ever further behind. */
static bool has_arrived(vec3s way)
{
    return hypotf(way.x, way.y) < ARRIVED && glms_vec3_norm(way) < NEAR_ENOUGH;
}

/* A position from the moment of landing arrives when the body has skidded past it. Heading back
 * would hold the body still for as long as it skids, and then it would lurch after the next. */
static bool has_skidded_past(const ley_body *body, vec3s way)
{
    return glms_vec3_dot(way, body->velocity) < 0 &&
           glms_vec3_norm(way) < glms_vec3_norm(body->velocity) * LATEST_NEWS;
}

/* On a poor link the last position comes together with the stop, and can be reached before the
 * animation of stopping has played. Left to that, the body would come to rest beyond it. */
static bool is_still_stopping(const ley_body *body, const ley_stride *stride)
{
    uint32_t forward = body->gait.forward.command;
    return body->queue.count == 1 && (!forward || forward == LEY_MOTION_READY) &&
           !body->gait.sidestep.command && !keeps_heading(body) && !body->sticky.target &&
           glms_vec3_norm2(stride->offset) > 0;
}

static bool has_stalled(ley_body *body, float distance, float longest_step)
{
    ley_queue *queue = &body->queue;
    if (++queue->steps < STEPS_PER_CHECK)
        return false;
    float progress = queue->checked_distance - distance;
    queue->steps = 0;
    queue->checked_distance = distance;
    return !body->sticky.target && progress < LEAST_PROGRESS * STEPS_PER_CHECK * longest_step;
}

bool ley_queue_amend(ley_body *body, ley_stride *stride)
{
    if (body->queue.count == 0 || !body->footing.contact)
        return false;
    ley_position waypoint = body->queue.waypoints[0];
    vec3s way = ley_position_offset(body->position, waypoint);
    float distance = glms_vec3_norm(way), longest_step = catch_up_speed(body) * LEY_QUANTUM;
    bool passed = has_skidded_past(body, way);
    if (passed || (has_arrived(way) ? !is_still_stopping(body, stride)
                                    : has_stalled(body, distance, longest_step))) {
        finish_waypoint(body, passed || distance < NEAR_ENOUGH);
        return false;
    }
    stride->offset = ley_limit_length(way, longest_step);
    if (!keeps_heading(body))
        stride->rotation = waypoint.frame.rotation;
    return true;
}

/* One straight, airborne leg of a blip, from where the last one ended. */
static void fly(const ley_physics *physics, const ley_body *body, vec3s offset, ley_outcome *at)
{
    ley_move move = {.from = at->position, .to = at->position};
    move.to.frame.origin = glms_vec3_add(move.to.frame.origin, offset);
    ley_outcome reached;
    if (ley_space_sweep(physics->space, &body->collider, &move, &reached))
        *at = reached;
}

/* A placement would put the body on top of whoever is in its way, so a blip is swept: up, across
 * and down, which gets it on or off a ledge but not through a wall or a crowd. If that does not
 * arrive the body stays put, until the server's positions are far enough off to snap it. */
void ley_queue_blip(ley_physics *physics, ley_body *body)
{
    ley_queue *queue = &body->queue;
    if (queue->failures < (queue->count > 0 ? FAILURES_BEFORE_BLIP : 1))
        return;
    ley_position goal = queue->count > 0 ? queue->waypoints[queue->count - 1] : queue->failed;
    ley_queue_clear(queue);

    vec3s way = ley_position_offset(body->position, goal);
    float lift = fmaxf(way.z, 0) + BLIP_LIFT;
    ley_outcome at = {.position = body->position};
    fly(physics, body, LEY_VEC3(0, 0, lift), &at);
    fly(physics, body, LEY_VEC3(way.x, way.y, 0), &at);
    fly(physics, body, LEY_VEC3(0, 0, way.z - lift - BLIP_LIFT), &at);
    if (ley_position_distance(at.position, goal) < NEAR_ENOUGH) {
        ley_body_commit(physics, body, &at);
        body->snaps++;
    }
}
