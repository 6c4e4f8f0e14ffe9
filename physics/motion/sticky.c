/* Sticking: an attacker keeps its place beside its target for the length of a blow. */
#include "motion/motion.h"

#define GAP 0.3f          /* metres between the two bodies */
#define SPEED_FACTOR 5.0f /* times the body's running speed */

void ley_stick(ley_physics *physics, ley_body *body, uint32_t target)
{
    ley_target_set(physics, &body->sticky.target, target);
    body->sticky.ticks_left = LEY_TICKS_PER_SECOND;
}

void ley_unstick(ley_physics *physics, ley_body *body)
{
    ley_target_set(physics, &body->sticky.target, 0);
}

void ley_sticky_amend(ley_physics *physics, ley_body *body, ley_stride *stride)
{
    if (!body->sticky.target)
        return;
    const ley_body *target = ley_target_find(physics, body->sticky.target);
    if (!target || target == body || body->sticky.ticks_left-- == 0) {
        ley_unstick(physics, body);
        return;
    }
    vec3s way = ley_position_offset(body->position, target->position);
    way.z = 0;
    float distance = glms_vec3_norm(way);
    if (distance < LEY_EPSILON)
        return;
    float excess = distance - body->radius - target->radius - GAP;
    float most = SPEED_FACTOR * LEY_RUN_SPEED * body->run_rate * LEY_QUANTUM;
    stride->offset = glms_vec3_scale(way, glm_clamp(excess, -most, most) / distance);
    stride->rotation = ley_heading_rotation(ley_heading_toward(way));
}
