/* Telling a body what to do: by keys, or by a movement message. */
#include "motion/motion.h"
#include "remote/remote.h"

#define ABSURD_SPEED 1000.0f

/* Also false for NaN. */
static bool is_speed(float speed)
{
    return fabsf(speed) < ABSURD_SPEED;
}

static bool gait_is_valid(const ley_gait *gait)
{
    if (gait->action_count > LEY_MAX_ACTIONS)
        return false;
    for (size_t i = 0; i < gait->action_count; i++)
        if (!is_speed(gait->actions[i].motion.speed))
            return false;
    return is_speed(gait->forward.speed) && is_speed(gait->sidestep.speed) &&
           is_speed(gait->turn.speed);
}

/* A distance only ever gets compared, so any will do. */
bool ley_order_is_valid(const ley_order *order)
{
    return gait_is_valid(&order->gait) && is_speed(order->rules.speed) &&
           is_speed(order->run_rate) && isfinite(order->rules.heading) &&
           isfinite(order->target_heading);
}

static void interrupt(ley_physics *physics, ley_body *body)
{
    ley_move_end(physics, body, LEY_MOVE_CANCELLED);
    ley_unstick(physics, body);
    body->pace.chose_gait = false;
}

/* Others' skills are never sent: their run rate is whatever they last ran at. */
static void learn_run_rate(ley_body *body, float run_rate)
{
    if (!body->has_fitness && run_rate > 0)
        body->run_rate = run_rate;
}

void ley_body_obey(ley_physics *physics, ley_body *body, const ley_order *order)
{
    interrupt(physics, body);
    body->steered = false;
    if (order->kind != LEY_ORDER_GAIT) {
        if (order->style)
            body->gait.style = order->style;
        learn_run_rate(body, order->run_rate);
        body->standing_long_jump = false;
        ley_move_begin(physics, body, order);
        return;
    }
    body->gait = order->gait;
    if (!body->gait.style)
        body->gait.style = order->style;
    if (body->gait.forward.command == LEY_MOTION_RUN_FORWARD)
        learn_run_rate(body, body->gait.forward.speed);
    body->standing_long_jump = order->standing_long_jump;
    ley_gait_play(body);
    ley_gait_act(body, body->gait.forward); /* that is where ACE puts a creature's attack */
    ley_stick(physics, body, order->stick_to);
}

void ley_body_order(ley_physics *physics, uint32_t guid, const ley_order *order)
{
    ley_body *body = ley_body_find(physics, guid);
    if (!body || !ley_order_is_valid(order))
        return;
    ley_body_obey(physics, body, order);
    for (size_t i = 0; i < order->gait.action_count; i++)
        ley_gait_act(body, order->gait.actions[i].motion);
    ley_deliver_events(physics);
}

void ley_body_steer(ley_physics *physics, uint32_t guid, ley_steering steering)
{
    ley_body *body = ley_body_find(physics, guid);
    if (!body)
        return;
    interrupt(physics, body);
    ley_queue_clear(&body->queue);
    body->server_controlled = false;
    body->steered = true;
    body->steering = steering;
    ley_gait_steer(body, steering, 1);
    ley_deliver_events(physics);
}

void ley_body_act(ley_physics *physics, uint32_t guid, uint32_t command)
{
    ley_body *body = ley_body_find(physics, guid);
    if (body)
        ley_gait_act(body, (ley_motion){command, 1});
}

void ley_body_set_fitness(ley_physics *physics, uint32_t guid, ley_fitness fitness)
{
    ley_body *body = ley_body_find(physics, guid);
    if (!body)
        return;
    body->has_fitness = true;
    body->fitness = fitness;
    body->run_rate = ley_run_rate(fitness);
    if (body->steered)
        ley_gait_steer(body, body->steering, 1);
}

void ley_body_face(ley_physics *physics, uint32_t guid, float heading)
{
    ley_body *body = ley_body_find(physics, guid);
    if (!body || !isfinite(heading))
        return;
    body->position.frame.rotation = ley_heading_rotation(heading);
    ley_publish(physics, body);
}
