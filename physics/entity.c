/* Bodies as they are drawn: between their last two published poses. */
#include "body.h"

/* How far display has got from the previous pose to the current one. */
static float blend_at(const ley_physics *physics, const ley_body *body, double now)
{
    if (body->published.tick != physics->tick)
        return 1;
    double past = now / LEY_TICK - (double)physics->tick;
    return past > 1 ? 1 : past > 0 ? (float)past : 0;
}

/* Measured from the landblock of the current cell. */
static ley_position blend_position(const ley_published *published, float t)
{
    ley_position from = published->previous.position, to = published->current.position;
    from.frame.origin = glms_vec3_add(from.frame.origin, ley_block_offset(to.cell, from.cell));
    return (ley_position){to.cell, ley_frame_blend(from.frame, to.frame, t)};
}

static void blend_pose(const ley_body *body, float t, ley_pose *pose)
{
    *pose = ley_body_still_pose(body);
    ley_pose_add_moment(pose, &body->published.previous.moment, 1 - t);
    ley_pose_add_moment(pose, &body->published.current.moment, t);
}

/* Where a holder has a held item, in the holder's own space. */
static ley_frame grip(const ley_body *holder, const ley_attachment *hand, float t)
{
    if (!hand)
        return LEY_FRAME_IDENTITY;
    if (hand->part < 0 || (uint32_t)hand->part >= ley_body_part_count(holder))
        return hand->frame;
    ley_pose pose;
    blend_pose(holder, t, &pose);
    ley_frame part = ley_pose_part(&pose, (uint32_t)hand->part);
    part.origin = glms_vec3_scale(part.origin, holder->collider.scale);
    return ley_frame_compose(part, hand->frame);
}

static void put_in_hand(const ley_body *body, float t, ley_entity *entity)
{
    const ley_body *holder = body->holder;
    const ley_attachment *hand =
        holder->setup ? ley_setup_holding_location(holder->setup, body->holding_location) : NULL;
    entity->holder = holder->collider.guid;
    entity->holder_part = hand ? hand->part : -1;
    entity->position.frame = ley_frame_compose(entity->position.frame, grip(holder, hand, t));
    entity->state |= ley_body_has(holder, LEY_STATE_HIDDEN) ? LEY_STATE_NO_DRAW : 0;
}

static void describe(const ley_physics *physics, const ley_body *body, double now,
                     ley_entity *entity)
{
    const ley_body *placed = body->holder ? body->holder : body;
    float t = blend_at(physics, placed, now);
    entity->guid = body->collider.guid;
    entity->setup = body->setup_id;
    entity->state = body->collider.state;
    entity->scale = body->collider.scale;
    entity->height = body->height;
    entity->position = blend_position(&placed->published, t);
    blend_pose(body, t, &entity->pose);
    entity->holder = 0;
    entity->holder_part = -1;
    if (body->holder)
        put_in_hand(body, t, entity);
}

bool ley_entity_get(const ley_physics *physics, uint32_t guid, double now, ley_entity *entity)
{
    const ley_body *body = ley_body_find(physics, guid);
    if (!body || !body->published.bucket)
        return false;
    describe(physics, body, now, entity);
    return true;
}

ley_entity *ley_entity_list(const ley_physics *physics, double now, ley_arena *arena, size_t *count)
{
    const ley_body **bodies = LEY_ARENA_NEW(arena, const ley_body *, physics->by_guid.count);
    size_t found = 0;
    ley_map_prefetch(&physics->by_guid, offsetof(ley_body, published.next));
    for (size_t slot = 0; slot < LEY_SLOTS; slot++)
        for (const ley_body *body = physics->buckets[slot]; body; body = body->published.next)
            bodies[found++] = body;

    ley_entity *entities = LEY_ARENA_NEW(arena, ley_entity, found);
    for (size_t i = 0; i < found; i++) {
        LEY_EACH_AHEAD (j, i, found)
            ley_prefetch(bodies[j], &bodies[j]->published.snaps);
        describe(physics, bodies[i], now, &entities[i]);
    }
    *count = found;
    return entities;
}
