/* The world as a whole: its ground, its clock and its events. */
#include "body.h"

#define TICK_TOLERANCE 1e-6 /* ticks: n / 30.0 can round to just under tick n */

enum {
    LONGEST_GAP = 2 * LEY_TICKS_PER_SECOND, /* ticks that are caught up; more are thrown away */
    /* In one tick each of a body's touches can end and another begin, with both sides told. */
    EVENTS_RESERVED = 16 * LEY_MAX_TOUCHES,
};

ley_physics *ley_physics_create(const ley_physics_desc *desc)
{
    ley_physics *physics = LEY_NEW(ley_physics);
    physics->desc = *desc;
    physics->space = ley_space_create();
    LEY_RESERVE(&physics->events, EVENTS_RESERVED);
    return physics;
}

void ley_physics_destroy(ley_physics *physics)
{
    if (!physics)
        return;
    physics->desc.listener = NULL;
    LEY_EACH (slot, &physics->bodies)
        if ((*slot)->exists)
            ley_body_destroy(physics, *slot);
    LEY_EACH (slot, &physics->bodies)
        free(*slot);
    free(physics->bodies.items);
    free(physics->spare.items);
    free(physics->events.items);
    ley_map_free(&physics->by_guid);
    ley_map_free(&physics->grounds);
    ley_map_free(&physics->preloaded);
    ley_space_destroy(physics->space);
    free(physics);
}

void ley_physics_set_player(ley_physics *physics, uint32_t guid)
{
    physics->player = guid;
}

const ley_body *ley_placed_player(const ley_physics *physics)
{
    const ley_body *player =
        physics->desc.authority ? NULL : ley_body_find(physics, physics->player);
    return player && player->position.cell ? player : NULL;
}

/* ---- Events ---- */

void ley_raise(ley_physics *physics, ley_body_event event)
{
    if (physics->desc.listener)
        LEY_PUSH(&physics->events, event);
}

/* The listener may call back in, which delivers the rest, still in order. */
void ley_deliver_events(ley_physics *physics)
{
    while (physics->delivered < physics->events.count) {
        ley_body_event event = physics->events.items[physics->delivered++];
        physics->desc.listener(physics->desc.context, &event);
    }
    physics->events.count = physics->delivered = 0;
}

/* ---- Ground ---- */

/* Bodies in a landblock that came or went enter or wait; shadows from its neighbours reach in. */
static void revisit(ley_physics *physics, uint32_t block)
{
    LEY_EACH (slot, &physics->bodies) {
        ley_body *body = *slot;
        if (!body->position.cell || ley_blocks_apart(body->position.cell, block) > 1)
            continue;
        if (body->waiting)
            ley_body_enter(physics, body, body->position);
        else if (ley_block_of(body->position.cell) == block)
            ley_body_wait(body, body->position);
        body->cells.count = 0;
        body->shadow_is_stale = true;
        ley_publish(physics, body);
    }
    ley_deliver_events(physics);
}

void ley_physics_add_ground(ley_physics *physics, const ley_ground *ground)
{
    uint32_t block = ley_block_of(ley_ground_block(ground));
    ley_physics_remove_ground(physics, block);
    ley_map_put(&physics->grounds, block, (void *)ground);
    ley_space_add_ground(physics->space, ground);
    revisit(physics, block);
}

void ley_physics_remove_ground(ley_physics *physics, uint32_t block)
{
    block = ley_block_of(block);
    if (!ley_map_remove(&physics->grounds, block))
        return;
    ley_space_remove_ground(physics->space, block);
    revisit(physics, block);
}

/* ---- Time ---- */

/* A body's first bytes are fetched first, since they tell what else is worth fetching. */
static void look_ahead(const ley_physics *physics, size_t index)
{
    enum { NEAR_AHEAD = 2, FAR_AHEAD = 6 };
    if (index + FAR_AHEAD >= physics->bodies.count)
        return;
    const ley_body *far_off = physics->bodies.items[index + FAR_AHEAD];
    ley_prefetch(far_off, &far_off->collider);
    ley_body_prefetch(physics->bodies.items[index + NEAR_AHEAD]);
}

static void run_tick(ley_physics *physics)
{
    /* By index, since the listener may add bodies. */
    for (size_t i = 0, first = physics->first; i < physics->bodies.count; i++) {
        size_t index = (first + i) % physics->bodies.count;
        ley_body *body = physics->bodies.items[index];
        look_ahead(physics, index);
        bool overworked = ley_is_overworked(physics);
        if (!overworked || body->collider.guid == physics->player)
            ley_body_step(physics, body);
        if (!overworked && ley_is_overworked(physics))
            physics->first = index + 1; /* those who miss this turn have the next */
        ley_deliver_events(physics);
    }
}

void ley_physics_step(ley_physics *physics, double now)
{
    int64_t due = (int64_t)floor(now / LEY_TICK + TICK_TOLERANCE);
    physics->now = now;
    physics->effort = 0;
    if (llabs(due - physics->tick) > LONGEST_GAP)
        physics->tick = due;
    while (physics->tick < due) {
        physics->tick++;
        run_tick(physics);
    }
}

/* ---- Questions ---- */

ley_position ley_physics_probe(const ley_physics *physics, ley_position from, vec3s offset)
{
    if (ley_space_has_cell(physics->space, from.cell))
        return ley_space_probe(physics->space, from, offset);
    from.frame.origin = glms_vec3_add(from.frame.origin, offset);
    return from;
}

bool ley_physics_clearance(const ley_physics *physics, ley_position position, float reach,
                           float *height)
{
    return ley_space_clearance(physics->space, position, reach, height);
}

void ley_physics_outline(const ley_physics *physics, ley_position around, float range,
                         ley_outline_fn *line, void *context)
{
    ley_space_outline(physics->space, around, range, line, context);
}
