/* Orders and positions on their way to clients, with the stamps that ACE gives them. */
#include "state.h"

#define RELAY_INTERVAL 1.0 /* seconds between the MoveToState positions that others are shown */

enum { ACTION_STAMP_MASK = 0x7FFF };

ley_order ley_srv_motion_order(const srv_object *object, uint32_t motion)
{
    uint32_t style = object->order.style;
    return (ley_order){.style = style, .gait = {.style = style, .forward = {motion, 1}}};
}

ley_order ley_srv_steered_order(const srv_object *object, ley_order_kind kind,
                                const srv_object *target)
{
    return (ley_order){.kind = kind,
                       .style = object->order.style,
                       .target = target->guid,
                       .destination = target->position,
                       .rules = ley_move_defaults()};
}

double ley_srv_motion_time(ley_server *server, const srv_object *object, uint32_t from,
                           uint32_t motion)
{
    ley_assets *assets = server->desc.assets;
    const ley_motion_table *table = ley_assets_motion_table(assets, object->class->motion_table);
    uint32_t key = ley_motion_key(object->order.style, from);
    const ley_motion_data *link = table ? ley_motion_table_link(table, key, motion) : NULL;
    double seconds = 0;
    for (uint32_t i = 0; link && i < link->clip_count; i++) {
        const ley_motion_clip *clip = &link->clips[i];
        const ley_animation *animation = ley_assets_animation(assets, clip->animation);
        if (!animation || clip->frame_rate == 0)
            continue;
        double end = clip->high_frame < 0 ? (double)animation->frame_count : clip->high_frame;
        seconds += (end - clip->low_frame) / fabsf(clip->frame_rate);
    }
    return seconds;
}

/* The flags for one axis. A speed of 0 stands for none given. */
static uint32_t axis_flags(ley_motion axis, uint32_t command_flag, uint32_t speed_flag)
{
    return (axis.command ? command_flag : 0) |
           (axis.speed != 0 && axis.speed != 1 ? speed_flag : 0);
}

static ley_wire_state wire_state(ley_server *server, const ley_order *order)
{
    const ley_gait *gait = &order->gait;
    ley_wire_state state = {
        .flags = (order->style ? LEY_WIRE_STYLE : 0u) |
                 axis_flags(gait->forward, LEY_WIRE_FORWARD, LEY_WIRE_FORWARD_SPEED) |
                 axis_flags(gait->sidestep, LEY_WIRE_SIDESTEP, LEY_WIRE_SIDESTEP_SPEED) |
                 axis_flags(gait->turn, LEY_WIRE_TURN, LEY_WIRE_TURN_SPEED),
        .style = (uint16_t)order->style,
        .forward = (uint16_t)gait->forward.command,
        .sidestep = (uint16_t)gait->sidestep.command,
        .turn = (uint16_t)gait->turn.command,
        .forward_speed = gait->forward.speed,
        .sidestep_speed = gait->sidestep.speed,
        .turn_speed = gait->turn.speed,
        .action_count = (uint32_t)gait->action_count,
        .actions = LEY_ARENA_NEW(&server->scratch, ley_wire_action, gait->action_count)};
    for (size_t i = 0; i < gait->action_count; i++) {
        const ley_action *action = &gait->actions[i];
        state.actions[i] = (ley_wire_action){
            (uint16_t)action->motion.command,
            (uint16_t)(action->stamp | (action->autonomous ? LEY_WIRE_ACTION_AUTONOMOUS : 0)),
            action->motion.speed};
    }
    return state;
}

ley_wire_movement ley_srv_wire_movement(ley_server *server, const ley_order *order)
{
    static const uint8_t types[] = {[LEY_ORDER_GAIT] = LEY_WIRE_INTERPRETED,
                                    [LEY_ORDER_MOVE_TO_OBJECT] = LEY_WIRE_MOVE_TO_OBJECT,
                                    [LEY_ORDER_MOVE_TO_POSITION] = LEY_WIRE_MOVE_TO_POSITION,
                                    [LEY_ORDER_TURN_TO_OBJECT] = LEY_WIRE_TURN_TO_OBJECT,
                                    [LEY_ORDER_TURN_TO_HEADING] = LEY_WIRE_TURN_TO_HEADING};
    const ley_move_rules *rules = &order->rules;
    return (ley_wire_movement){
        .type = types[order->kind],
        .options = (order->stick_to ? LEY_WIRE_STICKY : 0) |
                   (order->standing_long_jump ? LEY_WIRE_LONG_JUMP : 0),
        .style = (uint16_t)order->style,
        .state = wire_state(server, order),
        .target = order->kind == LEY_ORDER_GAIT ? order->stick_to : order->target,
        .to_cell = order->destination.cell,
        .to_origin = order->destination.frame.origin,
        .run_rate = order->run_rate,
        .target_heading = order->target_heading,
        .params = {rules->flags, rules->stop_distance, rules->minimum_distance,
                   rules->fail_distance, rules->speed, rules->walk_run_distance, rules->heading}};
}

void ley_srv_send_order(ley_server *server, srv_object *object, ley_order order, bool autonomous)
{
    for (size_t i = 0; i < order.gait.action_count; i++)
        order.gait.actions[i].stamp = ++object->action_stamp & ACTION_STAMP_MASK;
    object->stamps.movement++;
    if (!autonomous)
        object->stamps.server_control++;
    ley_msg_motion motion = {object->guid,
                             object->stamps.instance,
                             object->stamps.movement,
                             object->stamps.server_control,
                             autonomous,
                             ley_srv_wire_movement(server, &order)};
    ley_srv_broadcast(object, (ley_message){LEY_MSG_MOTION, .motion = motion});
}

void ley_srv_give_order(ley_server *server, srv_object *object, ley_order order)
{
    object->order = order;
    ley_srv_send_order(server, object, order, false);
    ley_body_order(server->physics, object->guid, &order);
}

void ley_srv_move(ley_server *server, srv_object *object, ley_position position)
{
    bool changed_cell = position.cell != object->position.cell;
    object->position = position;
    if (changed_cell) {
        ley_srv_load_land(server, position.cell);
        ley_srv_look_around(server, object);
    }
}

ley_body_report ley_srv_follow_body(ley_server *server, srv_object *object)
{
    ley_body_report body = ley_srv_body(server, object);
    object->velocity = body.velocity;
    object->grounded = body.on_walkable;
    ley_srv_move(server, object, body.body);
    return body;
}

static ley_message next_position(srv_object *object)
{
    versors q = object->position.frame.rotation;
    ley_msg_position update = {
        .guid = object->guid,
        .flags = (object->grounded ? LEY_POSITION_GROUNDED : 0u) |
                 (srv_is_player(object) ? 0u : LEY_POSITION_PLACEMENT) |
                 (glms_vec3_norm2(object->velocity) > 0 ? LEY_POSITION_VELOCITY : 0u) |
                 (q.w == 0 ? LEY_POSITION_NO_W : 0u) | (q.x == 0 ? LEY_POSITION_NO_X : 0u) |
                 (q.y == 0 ? LEY_POSITION_NO_Y : 0u) | (q.z == 0 ? LEY_POSITION_NO_Z : 0u),
        .position = object->position,
        .velocity = object->velocity,
        .placement = LEY_PLACEMENT_RESTING,
        .instance_stamp = object->stamps.instance,
        .position_stamp = ++object->stamps.position,
        .teleport_stamp = object->stamps.teleport,
        .force_stamp = object->stamps.force_position};
    return (ley_message){LEY_MSG_POSITION, .position = update};
}

void ley_srv_send_position(ley_server *server, srv_object *object)
{
    ley_srv_broadcast(object, next_position(object));
    object->position_sent_at = server->now;
}

ley_order ley_srv_steering_order(const srv_object *player, ley_steering steering)
{
    ley_order order = {.style = steering.style,
                       .gait = ley_gait_of(steering, ley_run_rate(player->fitness))};
    if (!steering.forward)
        order.gait.forward = (ley_motion){0}; /* a stop has no commands at all */
    return order;
}

void ley_srv_relay_steering(ley_server *server, srv_object *player, ley_order order)
{
    /* Kept for the create messages of those who come into view. */
    player->order.gait.forward = order.gait.forward;
    player->order.gait.sidestep = order.gait.sidestep;
    player->order.gait.turn = order.gait.turn;
    ley_srv_send_order(server, player, order, true);
}

void ley_srv_relay_position(ley_server *server, srv_object *player, bool is_report)
{
    if (is_report || server->now >= player->position_sent_at + RELAY_INTERVAL) {
        ley_srv_send_position(server, player);
        return;
    }
    ley_message echo = next_position(player);
    if (player->session)
        ley_srv_send(player->session, echo);
}

void ley_srv_relay_jump(ley_server *server, srv_object *player, vec3s local_velocity)
{
    ley_srv_send_order(server, player, (ley_order){0}, true);
    ley_msg_vector vector = {.guid = player->guid,
                             .velocity =
                                 glms_quat_rotatev(player->position.frame.rotation, local_velocity),
                             .instance_stamp = player->stamps.instance,
                             .vector_stamp = ++player->stamps.vector};
    ley_srv_broadcast(player, (ley_message){LEY_MSG_VECTOR, .vector = vector});
}
