/* Create messages: a new body, or news of one that is here already. */
#include "remote/remote.h"

#define SMALLEST_SCALE 0.001f
#define LARGEST_SCALE 1000.0f

ley_body_desc ley_body_defaults(void)
{
    return (ley_body_desc){
        .state = LEY_STATE_EDGE_SLIDE | LEY_STATE_LIGHTING | LEY_STATE_GRAVITY |
                 LEY_STATE_REPORT_COLLISIONS,
        .position.frame = LEY_FRAME_IDENTITY,
        .scale = 1,
        .friction = 0.95f,
        .elasticity = 0.05f,
    };
}

/* A held item's create can carry a position too, which is out of date. */
static bool is_in_world(const ley_body_desc *desc)
{
    return desc->position.cell && !desc->parent;
}

static bool is_valid(const ley_body_desc *desc)
{
    return desc->guid && (!is_in_world(desc) || ley_position_is_valid(desc->position)) &&
           desc->scale >= SMALLEST_SCALE && desc->scale <= LARGEST_SCALE &&
           isfinite(desc->friction) && isfinite(desc->elasticity) &&
           ley_vector_is_valid(desc->velocity) && ley_vector_is_valid(desc->spin) &&
           (!desc->order || ley_order_is_valid(desc->order)) && desc->parent != desc->guid;
}

static void build(ley_physics *physics, const ley_body_desc *desc, ley_body *holder)
{
    ley_body *body = ley_body_add(physics, desc);
    if (holder)
        ley_body_hold(physics, holder, body, desc->parent_location);
    else if (is_in_world(desc))
        ley_body_enter(physics, body, desc->position);
    ley_body_throw(body, desc->velocity);
    body->spin = desc->spin;
    if (body->steered)
        ley_gait_steer(body, body->steering, 1);
    else if (desc->order)
        ley_take_order(physics, body, desc->order);
    /* Whatever it is doing, it began before we saw it: a corpse is not seen to die again. */
    ley_sequence_skip_links(&body->animator.sequence);
    ley_publish(physics, body);
    ley_deliver_events(physics);
}

static void merge_whereabouts(ley_physics *physics, const ley_body_desc *desc,
                              const ley_body *holder)
{
    if (holder) {
        ley_body_stamps stamps = {.instance = holder->stamps.instance,
                                  .position = desc->stamps.position};
        ley_update_parent(physics, desc->guid, stamps, desc->parent, desc->parent_location,
                          desc->placement);
    } else if (is_in_world(desc)) {
        ley_update_position(physics, &(ley_position_update){.guid = desc->guid,
                                                            .stamps = desc->stamps,
                                                            .position = desc->position,
                                                            .contact = true,
                                                            .placement = desc->placement});
    } else {
        ley_update_pickup(physics, desc->guid, desc->stamps);
    }
}

/* Each part goes through its own gate, as if it had come in a message of its own. */
static void merge(ley_physics *physics, const ley_body_desc *desc, const ley_body *holder)
{
    ley_body_set_traits(physics, desc->guid, desc->traits);
    ley_update_appearance(physics, desc->guid, desc->stamps);
    merge_whereabouts(physics, desc, holder);
    if (desc->order)
        ley_update_movement(physics, desc->guid, desc->stamps, desc->order_is_autonomous,
                            desc->order);
    ley_update_state(physics, desc->guid, desc->stamps, desc->state);
    ley_update_vector(physics, desc->guid, desc->stamps, desc->velocity, desc->spin);
}

ley_update_result ley_update_create(ley_physics *physics, const ley_body_desc *desc)
{
    if (!is_valid(desc))
        return LEY_UPDATE_REJECTED;
    const ley_body *known = ley_body_find(physics, desc->guid);
    ley_update_result instance = ley_admit(known, desc->stamps);
    if (instance == LEY_UPDATE_STALE)
        return LEY_UPDATE_STALE;
    ley_body *holder = desc->parent ? ley_body_find(physics, desc->parent) : NULL;
    if (desc->parent && !holder)
        return LEY_UPDATE_EARLY;
    if (holder && !ley_can_hold(physics, holder, desc->guid))
        return LEY_UPDATE_REJECTED;

    /* One whose holder was forgotten is nowhere, and its stamps would keep it there. */
    bool orphaned = known && holder && !known->holder && !known->position.cell &&
                    known->stamps.position == desc->stamps.position;
    if (instance == LEY_UPDATE_TAKEN && !desc->rebuild && !orphaned)
        merge(physics, desc, holder);
    else
        build(physics, desc, holder);
    return LEY_UPDATE_TAKEN;
}
