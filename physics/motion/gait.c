/* From keys to a gait, and from a gait to what the animator plays. */
#include "motion/motion.h"

#define BACKWARDS_SPEED 0.65f
#define SIDESTEP_SPEED 1.248f /* half a walk, in units of the sidestep's nominal speed */
#define FASTEST_SIDESTEP 3.0f
#define RUNNING_TURN_SPEED 1.5f

/* +1 for the right-hand command, -1 for the left-hand one. */
static float side_of(uint32_t command, uint32_t right)
{
    return command == right ? 1 : -1;
}

ley_gait ley_gait_of(ley_steering steering, float run_rate)
{
    ley_gait gait = {.style = steering.style};
    float rate = steering.run ? run_rate : 1;
    if (steering.forward == LEY_MOTION_WALK_BACKWARDS)
        gait.forward = (ley_motion){LEY_MOTION_WALK_FORWARD, -BACKWARDS_SPEED * rate};
    else if (steering.forward == LEY_MOTION_WALK_FORWARD)
        gait.forward = (ley_motion){steering.run ? LEY_MOTION_RUN_FORWARD : steering.forward, rate};
    else if (steering.forward)
        gait.forward = (ley_motion){steering.forward, 1};
    if (steering.sidestep)
        gait.sidestep = (ley_motion){LEY_MOTION_SIDESTEP_RIGHT,
                                     side_of(steering.sidestep, LEY_MOTION_SIDESTEP_RIGHT) *
                                         fminf(SIDESTEP_SPEED * rate, FASTEST_SIDESTEP)};
    if (steering.turn)
        gait.turn =
            (ley_motion){LEY_MOTION_TURN_RIGHT, side_of(steering.turn, LEY_MOTION_TURN_RIGHT) *
                                                    (steering.run ? RUNNING_TURN_SPEED : 1)};
    return gait;
}

void ley_gait_steer(ley_body *body, ley_steering steering, float speed)
{
    if (!steering.style)
        steering.style = body->gait.style;
    body->gait = ley_gait_of(steering, body->run_rate);
    body->gait.forward.speed *= speed;
    body->gait.sidestep.speed *= speed;
    body->gait.turn.speed *= speed;
    ley_gait_play(body);
}

bool ley_body_has_legs(const ley_body *body)
{
    return ley_body_is(body, LEY_TRAIT_CREATURE | LEY_TRAIT_PLAYER) &&
           ley_body_has(body, LEY_STATE_GRAVITY);
}

static bool is_falling(const ley_body *body)
{
    return ley_body_has_legs(body) && body->position.cell && !body->waiting &&
           !body->footing.on_walkable;
}

void ley_gait_play(ley_body *body)
{
    ley_gait shown = body->gait;
    if (!shown.style)
        shown.style = LEY_STYLE_NON_COMBAT;
    if (!shown.forward.command || (shown.forward.command & LEY_CLASS_ACTION))
        shown.forward = LEY_STANDING;
    if (is_falling(body) && shown.forward.command != LEY_MOTION_DEAD) {
        shown.style = body->animator.style;
        shown.forward = (ley_motion){LEY_MOTION_FALLING, 1};
        shown.sidestep.command = 0;
    } else if (body->standing_long_jump) {
        shown.forward = LEY_STANDING;
        shown.sidestep.command = 0;
    }
    ley_animator_play(&body->animator, &shown);
}

void ley_gait_act(ley_body *body, ley_motion action)
{
    if ((action.command & LEY_CLASS_ACTION) && !is_falling(body))
        ley_animator_act(&body->animator, action);
}

void ley_gait_change_footing(ley_body *body)
{
    if (!ley_body_has_legs(body))
        return;
    if (!body->footing.on_walkable)
        body->standing_long_jump = false;
    ley_sequence_skip_links(&body->animator.sequence);
    ley_gait_play(body);
}

vec3s ley_gait_velocity(const ley_body *body)
{
    return ley_limit_length(ley_nominal_velocity(body->gait.forward, body->gait.sidestep),
                            LEY_RUN_SPEED * body->run_rate);
}
