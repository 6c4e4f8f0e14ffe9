#include "inbound.h"

#include <leyline/entity.h>

static ley_motion motion_of(const ley_wire_state *state, uint16_t command, uint32_t speed_flag,
                            float speed)
{
    return (ley_motion){ley_motion_expand(command), state->flags & speed_flag ? speed : 1};
}

static ley_gait gait_of(const ley_wire_state *state)
{
    ley_gait gait = {
        .style = ley_motion_expand(state->style),
        .forward = motion_of(state, state->forward, LEY_WIRE_FORWARD_SPEED, state->forward_speed),
        .sidestep =
            motion_of(state, state->sidestep, LEY_WIRE_SIDESTEP_SPEED, state->sidestep_speed),
        .turn = motion_of(state, state->turn, LEY_WIRE_TURN_SPEED, state->turn_speed),
        .action_count =
            state->action_count < LEY_MAX_ACTIONS ? state->action_count : LEY_MAX_ACTIONS,
    };
    for (size_t i = 0; i < gait.action_count; i++) {
        const ley_wire_action *action = &state->actions[i];
        gait.actions[i] = (ley_action){
            .motion = {ley_motion_expand(action->command), action->speed},
            .stamp = action->stamp % LEY_WIRE_ACTION_AUTONOMOUS,
            .autonomous = action->stamp & LEY_WIRE_ACTION_AUTONOMOUS,
        };
    }
    return gait;
}

static ley_order_kind order_kind_of(uint8_t type)
{
    switch (type) {
    case LEY_WIRE_MOVE_TO_OBJECT:
        return LEY_ORDER_MOVE_TO_OBJECT;
    case LEY_WIRE_MOVE_TO_POSITION:
        return LEY_ORDER_MOVE_TO_POSITION;
    case LEY_WIRE_TURN_TO_OBJECT:
        return LEY_ORDER_TURN_TO_OBJECT;
    case LEY_WIRE_TURN_TO_HEADING:
        return LEY_ORDER_TURN_TO_HEADING;
    default:
        return LEY_ORDER_GAIT;
    }
}

static ley_order order_of(const ley_wire_movement *movement)
{
    const ley_wire_move_params *params = &movement->params;
    return (ley_order){
        .kind = order_kind_of(movement->type),
        .style = ley_motion_expand(movement->style),
        .gait = gait_of(&movement->state),
        .stick_to = movement->options & LEY_WIRE_STICKY ? movement->target : 0,
        .standing_long_jump = movement->options & LEY_WIRE_LONG_JUMP,
        .target = movement->target,
        .destination = {movement->to_cell, {movement->to_origin, GLMS_QUAT_IDENTITY}},
        .target_heading = movement->target_heading,
        .rules =
            {
                .flags = params->flags,
                .stop_distance = params->distance,
                .minimum_distance = params->min_distance,
                .fail_distance = params->fail_distance,
                .walk_run_distance = params->run_threshold,
                .speed = params->speed,
                .heading = params->heading,
            },
        .run_rate = movement->run_rate,
    };
}

static uint32_t traits_of(const ley_wire_weenie *weenie)
{
    static const struct {
        uint32_t description, trait;
    } meanings[] = {
        {LEY_DESC_PLAYER, LEY_TRAIT_PLAYER},    {LEY_DESC_PLAYER_KILLER, LEY_TRAIT_PK},
        {LEY_DESC_PK_LITE, LEY_TRAIT_PK_LITE},  {LEY_DESC_FREE_PK, LEY_TRAIT_IMPENETRABLE},
        {LEY_DESC_CORPSE, LEY_TRAIT_FORCED_IN},
    };
    uint32_t traits = weenie->item_type & LEY_ITEM_TYPE_CREATURE ? LEY_TRAIT_CREATURE : 0;
    for (size_t i = 0; i < LEY_COUNT(meanings); i++)
        if (weenie->description & meanings[i].description)
            traits |= meanings[i].trait;
    if (weenie->hook_type && weenie->hook_item_types) /* a house's hook */
        traits |= LEY_TRAIT_FORCED_IN;
    return traits;
}

static ley_update_result create(ley_physics *physics, const ley_msg_object *object, bool rebuild)
{
    const ley_wire_physics *wire = &object->physics;
    const ley_wire_stamps *s = &wire->stamps;
    ley_body_desc desc = ley_body_defaults();
    desc.guid = object->guid;
    desc.stamps =
        (ley_body_stamps){s->position, s->movement, s->state,      s->vector,  s->teleport,
                          s->control,  s->force,    s->appearance, s->instance};
    desc.rebuild = rebuild;
    desc.setup = wire->setup;
    desc.motion_table = wire->motion_table;
    desc.state = wire->state;
    desc.traits = traits_of(&object->weenie);
    desc.parent = wire->parent.guid;
    desc.parent_location = wire->parent.location;
    desc.placement = wire->placement;
    desc.velocity = wire->velocity;
    desc.spin = wire->omega;
    if (wire->flags & LEY_HAS_POSITION)
        desc.position = wire->position;
    if (wire->flags & LEY_HAS_SCALE)
        desc.scale = wire->scale;
    if (wire->flags & LEY_HAS_FRICTION)
        desc.friction = wire->friction;
    if (wire->flags & LEY_HAS_ELASTICITY)
        desc.elasticity = wire->elasticity;
    ley_order order = order_of(&wire->movement);
    if (wire->flags & LEY_HAS_MOVEMENT && !wire->movement_is_empty) {
        desc.order = &order;
        desc.order_is_autonomous = wire->autonomous;
    }
    return ley_update_create(physics, &desc);
}

static ley_update_result position(ley_physics *physics, const ley_msg_position *m)
{
    return ley_update_position(physics, &(ley_position_update){
                                            .guid = m->guid,
                                            .stamps = {.instance = m->instance_stamp,
                                                       .position = m->position_stamp,
                                                       .teleport = m->teleport_stamp,
                                                       .force_position = m->force_stamp},
                                            .position = m->position,
                                            .contact = m->flags & LEY_POSITION_GROUNDED,
                                            .has_velocity = m->flags & LEY_POSITION_VELOCITY,
                                            .velocity = m->velocity,
                                            .placement = m->placement,
                                        });
}

static ley_update_result motion(ley_physics *physics, const ley_msg_motion *m)
{
    ley_body_stamps stamps = {.instance = m->instance_stamp,
                              .movement = m->movement_stamp,
                              .server_control = m->control_stamp};
    ley_order order = order_of(&m->movement);
    return ley_update_movement(physics, m->guid, stamps, m->autonomous, &order);
}

static ley_update_result vector(ley_physics *physics, const ley_msg_vector *m)
{
    ley_body_stamps stamps = {.instance = m->instance_stamp, .vector = m->vector_stamp};
    return ley_update_vector(physics, m->guid, stamps, m->velocity, m->omega);
}

static ley_update_result state(ley_physics *physics, const ley_msg_state *m)
{
    ley_body_stamps stamps = {.instance = m->instance_stamp, .state = m->state_stamp};
    return ley_update_state(physics, m->guid, stamps, m->state);
}

static ley_update_result parent(ley_physics *physics, const ley_msg_parent *m)
{
    ley_body_stamps stamps = {.instance = m->parent_instance_stamp,
                              .position = m->child_position_stamp};
    return ley_update_parent(physics, m->child, stamps, m->parent, m->location, m->placement);
}

static ley_update_result pickup(ley_physics *physics, const ley_msg_pickup *m)
{
    ley_body_stamps stamps = {.instance = m->instance_stamp, .position = m->position_stamp};
    return ley_update_pickup(physics, m->guid, stamps);
}

static ley_update_result appearance(ley_physics *physics, const ley_msg_appearance *m)
{
    ley_body_stamps stamps = {.instance = m->instance_stamp, .appearance = m->appearance_stamp};
    return ley_update_appearance(physics, m->guid, stamps);
}

static ley_update_result deletion(ley_physics *physics, const ley_msg_object_delete *m)
{
    return ley_update_delete(physics, m->guid, (ley_body_stamps){.instance = m->instance_stamp});
}

/* Who blocks whom changes when a player becomes, or stops being, a player killer. */
static void killer_status(ley_physics *physics, const ley_msg_property *m)
{
    ley_body_report body;
    if (m->value.key != LEY_INT_PLAYER_KILLER_STATUS || !ley_body_inspect(physics, m->guid, &body))
        return;
    uint32_t traits =
        body.traits & ~(uint32_t)(LEY_TRAIT_PK | LEY_TRAIT_PK_LITE | LEY_TRAIT_IMPENETRABLE);
    traits |= m->value.integer == LEY_KILLER_FULL ? LEY_TRAIT_PK : 0;
    traits |= m->value.integer == LEY_KILLER_LITE ? LEY_TRAIT_PK_LITE : 0;
    traits |= m->value.integer == LEY_KILLER_FREE ? LEY_TRAIT_IMPENETRABLE : 0;
    ley_body_set_traits(physics, m->guid, traits);
}

ley_update_result ley_inbound_apply(ley_physics *physics, const ley_message *message)
{
    switch (message->kind) {
    case LEY_MSG_OBJECT_CREATE:
    case LEY_MSG_OBJECT_UPDATE:
        return create(physics, &message->object, message->kind == LEY_MSG_OBJECT_UPDATE);
    case LEY_MSG_POSITION:
        return position(physics, &message->position);
    case LEY_MSG_MOTION:
        return motion(physics, &message->motion);
    case LEY_MSG_VECTOR:
        return vector(physics, &message->vector);
    case LEY_MSG_STATE:
        return state(physics, &message->state);
    case LEY_MSG_PARENT:
        return parent(physics, &message->parent);
    case LEY_MSG_PICKUP:
        return pickup(physics, &message->pickup);
    case LEY_MSG_APPEARANCE:
        return appearance(physics, &message->appearance);
    case LEY_MSG_OBJECT_DELETE:
        return deletion(physics, &message->object_delete);
    case LEY_MSG_TELEPORT:
        return ley_update_teleport_notice(physics, message->teleport_stamp);
    case LEY_MSG_PLAYER_CREATE:
        ley_physics_set_player(physics, message->guid);
        return LEY_UPDATE_TAKEN;
    case LEY_MSG_PUBLIC_INT:
        killer_status(physics, &message->property);
        return LEY_UPDATE_TAKEN;
    default:
        return LEY_UPDATE_TAKEN;
    }
}
