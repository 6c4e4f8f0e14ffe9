/* A body's life: coming and going, being held, and its state bits. */
#include <float.h>

#include "remote/remote.h"

#define STAND_IN_RADIUS 0.1f /* metres, for a body with no Setup */
#define MOST_ELASTICITY 0.1f

static ley_body *take_spare(ley_physics *physics)
{
    if (physics->spare.count > 0)
        return physics->spare.items[--physics->spare.count];
    ley_body *body = LEY_NEW(ley_body);
    LEY_PUSH(&physics->bodies, body);
    LEY_RESERVE(&physics->spare, physics->bodies.count); /* so that deleting allocates nothing */
    return body;
}

static void start_animating(ley_physics *physics, ley_body *body, uint32_t table_id)
{
    ley_assets *assets = physics->desc.assets;
    const ley_setup *setup = body->setup;
    if (!table_id && setup)
        table_id = setup->default_motion_table;
    const ley_motion_table *table = ley_assets_motion_table(assets, table_id);
    if (table && !ley_map_get(&physics->preloaded, table_id)) {
        if (physics->desc.preload)
            physics->desc.preload(physics->desc.context, table);
        else
            ley_motion_preload(assets, table);
        ley_map_put(&physics->preloaded, table_id, (void *)table);
    }
    ley_animator_init(&body->animator, assets, table,
                      ley_assets_animation(assets, setup ? setup->default_animation : 0));
    ley_gait_play(body);
}

/* Describing an object afresh does not empty its hands or lift its owner's fingers off the keys. */
static void take_over(ley_body *body, ley_body *old)
{
    body->first_held = old->first_held;
    old->first_held = NULL;
    for (ley_body *held = body->first_held; held; held = held->next_held)
        held->holder = body;
    body->has_fitness = old->has_fitness;
    body->fitness = old->fitness;
    body->run_rate = old->run_rate;
    body->steered = old->steered;
    body->steering = old->steering;
}

ley_body *ley_body_add(ley_physics *physics, const ley_body_desc *desc)
{
    ley_body *body = take_spare(physics);
    const ley_setup *setup = ley_assets_setup(physics->desc.assets, desc->setup);
    *body = (ley_body){
        .generation = body->generation,
        .exists = true,
        .setup_id = desc->setup,
        .setup = setup,
        .radius = (setup ? setup->radius : STAND_IN_RADIUS) * desc->scale,
        .height = (setup ? setup->height : 2 * STAND_IN_RADIUS) * desc->scale,
        .friction = glm_clamp_zo(desc->friction),
        .elasticity = glm_clamp(desc->elasticity, 0, MOST_ELASTICITY),
        .stamps = desc->stamps,
        .position.frame = LEY_FRAME_IDENTITY,
        .player_distance = FLT_MAX,
        .fitness = {.strength = 1, .stamina = 1}, /* unskilled, but not overloaded */
        .run_rate = 1,
    };
    ley_collider *collider = &body->collider;
    ley_collider_init(collider, physics->desc.assets, desc->setup);
    collider->guid = desc->guid;
    collider->traits = desc->traits;
    collider->scale = desc->scale;
    ley_body_set_placement(body, desc->placement);
    ley_body_set_state(physics, body, desc->state);
    start_animating(physics, body, desc->motion_table);

    ley_body *old = ley_body_find(physics, desc->guid);
    if (old) {
        take_over(body, old);
        ley_body_destroy(physics, old);
    }
    ley_map_put(&physics->by_guid, desc->guid, body);
    return body;
}

/* The first steps of the teleport hook: those that concern only the body itself. */
static void drop_goals(ley_physics *physics, ley_body *body, uint32_t reason)
{
    ley_move_end(physics, body, reason);
    ley_unstick(physics, body);
    ley_queue_clear(&body->queue);
    body->leash.armed = false;
}

void ley_body_cut_ties(ley_physics *physics, ley_body *body, uint32_t reason)
{
    drop_goals(physics, body, reason);
    ley_target_lose(physics, body->collider.guid);
    ley_touches_end(physics, body);
}

void ley_body_let_go(ley_body *body)
{
    if (!body->holder)
        return;
    ley_body **link = &body->holder->first_held;
    while (*link != body)
        link = &(*link)->next_held;
    *link = body->next_held;
    body->holder = body->next_held = NULL;
}

/* Those who were heading for it find it gone on their next tick. */
void ley_body_leave_world(ley_physics *physics, ley_body *body)
{
    drop_goals(physics, body, LEY_MOVE_LEFT_WORLD);
    ley_touches_end(physics, body);
    ley_body_let_go(body);
    body->position.cell = 0;
    body->waiting = false;
    body->footing = (ley_footing){0};
    body->velocity = body->measured_velocity = GLMS_VEC3_ZERO;
    ley_publish(physics, body);
}

void ley_body_hold(ley_physics *physics, ley_body *holder, ley_body *body, uint32_t location)
{
    ley_body_leave_world(physics, body);
    body->holder = holder;
    body->holding_location = location;
    body->next_held = holder->first_held;
    holder->first_held = body;
    ley_publish(physics, body);
}

void ley_body_destroy(ley_physics *physics, ley_body *body)
{
    while (body->first_held)
        ley_body_leave_world(physics, body->first_held);
    ley_body_leave_world(physics, body);
    ley_map_remove(&physics->by_guid, body->collider.guid);
    ley_collider_free(&body->collider);
    free(body->published.solid_parts);
    body->exists = false;
    body->generation++;
    LEY_PUSH(&physics->spare, body);
}

void ley_body_remove(ley_physics *physics, uint32_t guid)
{
    ley_body *body = ley_body_find(physics, guid);
    if (body)
        ley_body_destroy(physics, body);
    ley_deliver_events(physics);
}

void ley_body_set_traits(ley_physics *physics, uint32_t guid, uint32_t traits)
{
    ley_body *body = ley_body_find(physics, guid);
    if (body)
        ley_collider_set_traits(&body->collider, traits);
}

void ley_body_set_placement(ley_body *body, uint32_t placement)
{
    const ley_frame *still = body->setup ? ley_setup_pose(body->setup, placement) : NULL;
    body->shadow_is_stale |= still != body->still;
    body->still = still;
}

/* A frame with no work to spare takes it that someone is. */
static bool someone_is_within(ley_physics *physics, const ley_body *body)
{
    enum { LOOK_EFFORT = 4 };
    physics->effort += LOOK_EFFORT * physics->by_guid.count;
    return ley_is_overworked(physics) || ley_shadow_is_occupied(physics->space, &body->collider);
}

void ley_body_set_ethereal(ley_physics *physics, ley_body *body, bool ethereal)
{
    if (!ethereal && !ley_body_has(body, LEY_STATE_ETHEREAL))
        return;
    body->collider.state &= ~(uint32_t)LEY_STATE_ETHEREAL;
    body->wants_solid = !ethereal && body->collider.shadow.cell && someone_is_within(physics, body);
    if (ethereal || body->wants_solid)
        body->collider.state |= LEY_STATE_ETHEREAL;
}

/* What is hidden, such as a player in portal space, neither reports collisions nor is reported. */
static uint32_t with_hiding(uint32_t state, uint32_t before)
{
    if (state & LEY_STATE_HIDDEN)
        return (state | LEY_STATE_IGNORE_COLLISIONS) & ~(uint32_t)LEY_STATE_REPORT_COLLISIONS;
    if (before & LEY_STATE_HIDDEN)
        return (state | LEY_STATE_REPORT_COLLISIONS) & ~(uint32_t)LEY_STATE_IGNORE_COLLISIONS;
    return state;
}

/* Few bodies collide by their parts, and the rest are spared the memory. */
static void make_parts_solid(ley_body *body)
{
    ley_collider *collider = &body->collider;
    collider->part_count = ley_body_part_count(body);
    collider->parts = body->published.solid_parts =
        ley_alloc(collider->part_count, sizeof(ley_frame));
}

void ley_body_set_state(ley_physics *physics, ley_body *body, uint32_t state)
{
    uint32_t before = body->collider.state;
    if (state & LEY_STATE_HAS_PHYSICS_BSP && !body->published.solid_parts)
        make_parts_solid(body);
    if ((state ^ before) & LEY_STATE_HIDDEN) {
        ley_touches_end(physics, body);
        ley_sequence_skip_links(&body->animator.sequence);
    }
    body->collider.state = with_hiding(state, before) | (before & LEY_STATE_ETHEREAL);
    ley_body_set_ethereal(physics, body, state & LEY_STATE_ETHEREAL);
    body->shadow_is_stale = true;
}
