/* The only writer of what others see of a body. So nothing is ever solid but invisible, drawn in a
 * cell that it is not in, or drawn a packet behind its body. */
#include "body.h"

static bool same_position(ley_position a, ley_position b)
{
    versors p = a.frame.rotation, q = b.frame.rotation;
    return a.cell == b.cell && glms_vec3_eqv(a.frame.origin, b.frame.origin) && p.x == q.x &&
           p.y == q.y && p.z == q.z && p.w == q.w;
}

static bool same_moment(const ley_moment *a, const ley_moment *b)
{
    return a->from.parts == b->from.parts && a->to.parts == b->to.parts &&
           a->to.weight == b->to.weight;
}

static void move_shadow(ley_physics *physics, ley_body *body, const ley_moment *moment)
{
    ley_collider *collider = &body->collider;
    if (!body->position.cell || !ley_space_has_cell(physics->space, body->position.cell)) {
        if (collider->shadow.cell)
            ley_shadow_clear(collider);
        return;
    }
    /* Only such a body, a door for one, changes shape as it animates. */
    bool reshaped =
        ley_body_has(body, LEY_STATE_HAS_PHYSICS_BSP) &&
        (body->shadow_is_stale || !same_moment(moment, &body->published.current.moment));
    if (reshaped) {
        ley_pose pose = ley_body_still_pose(body);
        ley_pose_add_moment(&pose, moment, 1);
        ley_pose_parts(&pose, body->published.solid_parts);
    }
    if (reshaped || body->shadow_is_stale || !same_position(collider->shadow, body->position))
        ley_shadow_set(physics->space, collider, body->position,
                       body->cells.count > 0 ? &body->cells : NULL);
    body->shadow_is_stale = false;
}

static void move_entity(const ley_physics *physics, ley_body *body, const ley_look *look,
                        uint32_t snaps)
{
    ley_published *published = &body->published;
    if (published->snaps != snaps && published->current.position.cell && look->position.cell)
        published->snapped += ley_position_distance(published->current.position, look->position);
    if (published->snaps != snaps || !published->current.position.cell)
        published->previous = *look;
    else if (published->tick != physics->tick)
        published->previous = published->current;
    published->current = *look;
    published->tick = physics->tick;
    published->snaps = snaps;
}

static void move_to_bucket(ley_physics *physics, ley_body *body, uint32_t cell)
{
    ley_published *published = &body->published;
    if (published->bucket == cell)
        return;
    if (published->bucket) {
        *published->link = published->next;
        if (published->next)
            published->next->published.link = published->link;
    }
    published->bucket = cell;
    if (!cell)
        return;
    published->link = &physics->buckets[ley_slot_of(cell)];
    published->next = *published->link;
    *published->link = body;
    if (published->next)
        published->next->published.link = &published->next;
}

static void publish_one(ley_physics *physics, ley_body *body)
{
    const ley_body *placed = body->holder ? body->holder : body;
    ley_look look = {placed->position, ley_sequence_moment(&body->animator.sequence)};
    move_shadow(physics, body, &look.moment);
    move_entity(physics, body, &look, placed->snaps);
    move_to_bucket(physics, body, look.position.cell);
}

void ley_publish(ley_physics *physics, ley_body *body)
{
    publish_one(physics, body);
    for (ley_body *held = body->first_held; held; held = held->next_held)
        publish_one(physics, held);
}
