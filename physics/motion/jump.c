/* Leaving the ground on purpose. */
#include "motion/motion.h"
#include "remote/remote.h"

#define LIFT_OFF_SPEED 0.25f /* m/s away from the ground that friction does not absorb */
#define LEAST_EXTENT 0.001f

void ley_body_throw(ley_body *body, vec3s velocity)
{
    ley_body_set_velocity(body, velocity);
    if (body->footing.on_walkable &&
        glms_vec3_dot(body->velocity, glms_vec3(body->footing.plane)) >= LIFT_OFF_SPEED) {
        body->footing.on_walkable = false;
        ley_gait_change_footing(body);
    }
}

static ley_jump_result check_posture(const ley_body *body)
{
    if (ley_is_overloaded(body->fitness))
        return LEY_JUMP_OVERLOADED;
    return ley_motion_bars_jumping(body->gait.forward.command) ? LEY_JUMP_BAD_POSTURE
                                                               : LEY_JUMP_ALLOWED;
}

static ley_jump_result check_jump(const ley_body *body)
{
    if (!body->footing.on_walkable)
        return LEY_JUMP_IN_AIR;
    if (ley_leash_bars_jumping(&body->leash))
        return LEY_JUMP_LEASHED;
    return ley_animator_bars_jumping(&body->animator) ? LEY_JUMP_BAD_POSTURE : check_posture(body);
}

static bool is_standing_still(const ley_body *body)
{
    const ley_gait *gait = &body->gait;
    return body->footing.on_walkable && !gait->sidestep.command && !gait->turn.command &&
           (!gait->forward.command || gait->forward.command == LEY_MOTION_READY);
}

ley_jump_result ley_body_charge_jump(ley_physics *physics, uint32_t guid)
{
    ley_body *body = ley_body_find(physics, guid);
    ley_jump_result result = body ? check_posture(body) : LEY_JUMP_IN_AIR;
    if (result == LEY_JUMP_ALLOWED && is_standing_still(body))
        body->standing_long_jump = true;
    return result;
}

ley_jump_result ley_body_jump(ley_physics *physics, uint32_t guid, float extent, vec3s *launch)
{
    ley_body *body = ley_body_find(physics, guid);
    if (!body)
        return LEY_JUMP_IN_AIR;
    ley_move_end(physics, body, LEY_MOVE_CANCELLED);
    body->standing_long_jump = false;
    ley_jump_result result = check_jump(body);
    if (result == LEY_JUMP_ALLOWED) {
        *launch = ley_gait_velocity(body);
        launch->z = ley_jump_speed(body->fitness, fminf(fmaxf(extent, LEAST_EXTENT), 1));
        ley_body_throw(body, glms_quat_rotatev(body->position.frame.rotation, *launch));
    }
    ley_gait_play(body);
    ley_deliver_events(physics);
    return result;
}
