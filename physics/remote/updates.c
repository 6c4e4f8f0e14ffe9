/* Every update but a create: check its numbers, pass it through its gate, and apply it. */
#include "remote/remote.h"

#define ABSURD_SPEED 1e6f

enum { MOST_HELD = 32 }; /* by one body; a player holds three things at most */

bool ley_vector_is_valid(vec3s vector)
{
    return glms_vec3_norm(vector) < ABSURD_SPEED;
}

static ley_update_result take_stamp(uint16_t *kept, uint16_t stamp)
{
    return ley_stamp_advance(kept, stamp) ? LEY_UPDATE_TAKEN : LEY_UPDATE_STALE;
}

/* The instance gate, and then the gate of the update's own stamp. `body` may be NULL. */
#define PASS_GATES(body, sent, name)                                                               \
    (ley_admit(body, sent) == LEY_UPDATE_TAKEN ? take_stamp(&(body)->stamps.name, (sent).name)     \
                                               : ley_admit(body, sent))

static bool is_local_player(const ley_physics *physics, const ley_body *body)
{
    return body->collider.guid == physics->player;
}

ley_update_result ley_update_position(ley_physics *physics, const ley_position_update *update)
{
    if (!ley_position_is_valid(update->position) ||
        (update->has_velocity && !ley_vector_is_valid(update->velocity)))
        return LEY_UPDATE_REJECTED;
    ley_body *body = ley_body_find(physics, update->guid);
    ley_update_result result = ley_admit(body, update->stamps);
    if (result != LEY_UPDATE_TAKEN)
        return result;
    bool local = is_local_player(physics, body);
    ley_position_kind kind = ley_accept_position(&body->stamps, update->stamps, local);
    if (kind == LEY_POSITION_STALE)
        return LEY_UPDATE_STALE;

    ley_body_let_go(body);
    if (body->animator.sequence.count == 0)
        ley_body_set_placement(body, update->placement);
    if (local)
        ley_correct_player(physics, body, update->position, kind);
    else
        ley_route_position(physics, body, update, kind == LEY_POSITION_TELEPORT);
    return LEY_UPDATE_TAKEN;
}

void ley_take_order(ley_physics *physics, ley_body *body, const ley_order *order)
{
    ley_body_obey(physics, body, order);
    for (size_t i = 0; i < order->gait.action_count; i++) {
        const ley_action *action = &order->gait.actions[i];
        bool played_already = action->autonomous && is_local_player(physics, body);
        if (!played_already && ley_action_stamp_advance(&body->action_stamp, action->stamp))
            ley_gait_act(body, action->motion);
    }
}

ley_update_result ley_update_movement(ley_physics *physics, uint32_t guid, ley_body_stamps stamps,
                                      bool autonomous, const ley_order *order)
{
    if (!ley_order_is_valid(order))
        return LEY_UPDATE_REJECTED;
    ley_body *body = ley_body_find(physics, guid);
    ley_update_result result = PASS_GATES(body, stamps, movement);
    if (result != LEY_UPDATE_TAKEN)
        return result;
    if (ley_stamp_is_older(stamps.server_control, body->stamps.server_control))
        return LEY_UPDATE_STALE;
    body->stamps.server_control = stamps.server_control;
    if (is_local_player(physics, body)) {
        if (autonomous)
            return LEY_UPDATE_TAKEN; /* an echo of the player's own keys */
        body->server_controlled = true;
    }
    ley_take_order(physics, body, order);
    ley_deliver_events(physics);
    return LEY_UPDATE_TAKEN;
}

ley_update_result ley_update_vector(ley_physics *physics, uint32_t guid, ley_body_stamps stamps,
                                    vec3s velocity, vec3s spin)
{
    if (!ley_vector_is_valid(velocity) || !ley_vector_is_valid(spin))
        return LEY_UPDATE_REJECTED;
    ley_body *body = ley_body_find(physics, guid);
    ley_update_result result = PASS_GATES(body, stamps, vector);
    /* For the local player it is an echo of a jump that is already under way. */
    if (result == LEY_UPDATE_TAKEN && !is_local_player(physics, body)) {
        ley_body_throw(body, velocity);
        body->spin = spin;
        body->server.grounded = false;
    }
    return result;
}

ley_update_result ley_update_state(ley_physics *physics, uint32_t guid, ley_body_stamps stamps,
                                   uint32_t state)
{
    ley_body *body = ley_body_find(physics, guid);
    ley_update_result result = PASS_GATES(body, stamps, state);
    if (result == LEY_UPDATE_TAKEN) {
        ley_body_set_state(physics, body, state);
        ley_publish(physics, body);
        ley_deliver_events(physics);
    }
    return result;
}

/* What is held holds nothing itself, so there are no chains and no loops. */
bool ley_can_hold(const ley_physics *physics, const ley_body *holder, uint32_t guid)
{
    const ley_body *body = ley_body_find(physics, guid);
    size_t others = 0;
    for (const ley_body *held = holder->first_held; held; held = held->next_held)
        others += held != body;
    return holder != body && !holder->holder && !(body && body->first_held) && others < MOST_HELD;
}

ley_update_result ley_update_parent(ley_physics *physics, uint32_t guid, ley_body_stamps stamps,
                                    uint32_t parent, uint32_t location, uint32_t placement)
{
    ley_body *body = ley_body_find(physics, guid), *holder = ley_body_find(physics, parent);
    ley_update_result result = body ? ley_admit(holder, stamps) : LEY_UPDATE_EARLY;
    if (result != LEY_UPDATE_TAKEN)
        return result;
    if (!ley_can_hold(physics, holder, guid))
        return LEY_UPDATE_REJECTED;
    if (!ley_stamp_advance(&body->stamps.position, stamps.position))
        return LEY_UPDATE_STALE;
    ley_body_set_placement(body, placement);
    ley_body_hold(physics, holder, body, location);
    ley_deliver_events(physics);
    return LEY_UPDATE_TAKEN;
}

ley_update_result ley_update_pickup(ley_physics *physics, uint32_t guid, ley_body_stamps stamps)
{
    ley_body *body = ley_body_find(physics, guid);
    ley_update_result result = PASS_GATES(body, stamps, position);
    if (result == LEY_UPDATE_TAKEN) {
        ley_body_leave_world(physics, body);
        ley_deliver_events(physics);
    }
    return result;
}

ley_update_result ley_update_appearance(ley_physics *physics, uint32_t guid, ley_body_stamps stamps)
{
    ley_body *body = ley_body_find(physics, guid);
    return PASS_GATES(body, stamps, appearance);
}

ley_update_result ley_update_delete(ley_physics *physics, uint32_t guid, ley_body_stamps stamps)
{
    const ley_body *body = ley_body_find(physics, guid);
    ley_update_result result = ley_admit(body, stamps);
    if (result != LEY_UPDATE_TAKEN)
        return result;
    if (is_local_player(physics, body))
        return LEY_UPDATE_STALE;
    ley_body_remove(physics, guid);
    return LEY_UPDATE_TAKEN;
}

ley_update_result ley_update_teleport_notice(ley_physics *physics, uint16_t teleport_stamp)
{
    const ley_body *player = ley_body_find(physics, physics->player);
    if (!player)
        return LEY_UPDATE_EARLY;
    return ley_stamp_is_older(teleport_stamp, player->stamps.teleport) ? LEY_UPDATE_STALE
                                                                       : LEY_UPDATE_TAKEN;
}
