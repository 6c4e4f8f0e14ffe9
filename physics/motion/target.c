/* The bodies that others are heading for or stuck to. */
#include "motion/motion.h"

const ley_body *ley_target_find(const ley_physics *physics, uint32_t guid)
{
    const ley_body *target = ley_body_find(physics, guid);
    if (target && target->holder)
        target = target->holder;
    return target && target->position.cell ? target : NULL;
}

void ley_target_set(ley_physics *physics, uint32_t *target, uint32_t guid)
{
    physics->pursuers[ley_slot_of(*target)] -= *target != 0;
    physics->pursuers[ley_slot_of(guid)] += guid != 0;
    *target = guid;
}

/* The count spares most teleports the search. */
void ley_target_lose(ley_physics *physics, uint32_t guid)
{
    for (size_t i = 0; i < physics->bodies.count && physics->pursuers[ley_slot_of(guid)]; i++) {
        ley_body *body = physics->bodies.items[i];
        if (body->move.target == guid)
            ley_move_end(physics, body, LEY_MOVE_TARGET_GONE);
        if (body->sticky.target == guid)
            ley_unstick(physics, body);
    }
}
