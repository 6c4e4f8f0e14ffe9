/* Examining and using things: doors, portals, corpses and chests. */
#include "state.h"

#define DEFAULT_USE_RADIUS 0.6f /* metres */
#define CHARGE_DISTANCE 7.5f    /* metres from which a player is sent running */
#define USE_PATIENCE 15.0       /* seconds that a player is given to get there */
#define TURN_RATE 86.0          /* degrees a second */
#define PORTAL_WAIT 3.5         /* seconds between portals */

enum { ERROR_TELEPORTED = 0x003C, ERROR_TELEPORTED_TOO_RECENTLY = 0x04A7 };

void ley_srv_examine(ley_server *server, srv_session *session, uint32_t guid)
{
    const srv_object *object = ley_srv_find_near(server, session, guid);
    object = object ? object : ley_srv_find_item(server, session, guid);
    if (object || !guid)
        session->examined = guid;
    if (!guid)
        return;
    ley_msg_examined answer = {.guid = guid, .success = object != NULL};
    if (object && srv_is_creature(object->class)) {
        answer.flags = LEY_EXAMINED_CREATURE;
        answer.creature.max_health = object->class->health;
        answer.creature.health =
            object->wounds < object->class->health ? object->class->health - object->wounds : 0;
    }
    ley_srv_send(session, (ley_message){LEY_MSG_EXAMINED, .examined = answer});
}

void ley_srv_select(ley_server *server, srv_session *session, uint32_t guid)
{
    const srv_object *object = ley_srv_find_near(server, session, guid);
    session->selected = object && srv_is_creature(object->class) ? guid : 0;
    if (session->selected)
        ley_srv_send_health(session, object);
}

static void swing_door(ley_server *server, srv_object *door)
{
    uint32_t from = door->order.gait.forward.command;
    uint32_t to = from == LEY_MOTION_ON ? LEY_MOTION_OFF : LEY_MOTION_ON;
    ley_srv_give_order(server, door, ley_srv_motion_order(door, to));
    door->door.still_at = server->now + ley_srv_motion_time(server, door, from, to);
    door->door.open = to == LEY_MOTION_ON;
    door->door.shut_at = server->now + door->class->reset_time;
    if (door->door.open)
        ley_srv_set_state(server, door, door->state | LEY_STATE_ETHEREAL);
}

/* A door turns solid only once it has swung shut. */
static void tend_door(ley_server *server, srv_object *door)
{
    if (door->door.open && door->door.shut_at <= server->now)
        swing_door(server, door);
    if (!door->door.open && door->state & LEY_STATE_ETHEREAL && door->door.still_at <= server->now)
        ley_srv_set_state(server, door, door->state & ~(uint32_t)LEY_STATE_ETHEREAL);
}

void ley_srv_init_door(srv_object *door)
{
    door->order = ley_srv_motion_order(door, LEY_MOTION_OFF);
    door->think = tend_door;
}

static void take_portal(ley_server *server, srv_session *session, const srv_object *portal)
{
    if (session->in_portal_space)
        return;
    if (server->now >= session->portal_used_at + PORTAL_WAIT) {
        ley_srv_teleport(server, session->player, portal->class->destination);
        session->portal_used_at = server->now;
        ley_srv_send_error(session, ERROR_TELEPORTED);
    } else if (server->now >= session->portal_refused_at + PORTAL_WAIT) {
        session->portal_refused_at = server->now;
        ley_srv_send_error(session, ERROR_TELEPORTED_TOO_RECENTLY);
    }
}

/* How near a straight move of `way` comes to a point, given from where it starts. */
static float closest_approach(vec3s way, vec3s point)
{
    float length2 = glms_vec3_norm2(way);
    float share = length2 > 0 ? glm_clamp_zo(glms_vec3_dot(way, point) / length2) : 0;
    return glms_vec3_distance(glms_vec3_scale(way, share), point);
}

void ley_srv_touch_portals(ley_server *server, srv_session *session, ley_position from)
{
    const srv_object *player = session->player;
    vec3s way = ley_position_offset(from, player->position);
    LEY_EACH (each, &server->objects) {
        const srv_object *portal = *each;
        if (portal->class->kind == LEY_DEMO_PORTAL &&
            closest_approach(way, ley_position_offset(from, portal->position)) <
                ley_srv_solid_radius(server, portal) + ley_srv_solid_radius(server, player)) {
            take_portal(server, session, portal);
            return;
        }
    }
}

static float use_radius(const srv_object *object)
{
    return object->class->use_radius > 0 ? object->class->use_radius : DEFAULT_USE_RADIUS;
}

static ley_order approach(const srv_object *player, const srv_object *object)
{
    bool is_portal = object->class->kind == LEY_DEMO_PORTAL;
    ley_order order = ley_srv_steered_order(
        player, is_portal ? LEY_ORDER_MOVE_TO_POSITION : LEY_ORDER_MOVE_TO_OBJECT, object);
    order.rules.stop_distance = is_portal ? 0 : use_radius(object);
    if (ley_position_distance(player->position, object->position) >= CHARGE_DISTANCE) {
        order.rules.flags |= LEY_MOVE_CAN_CHARGE;
        order.run_rate = ley_run_rate(player->fitness);
    }
    return order;
}

/* The client does the walking, or the turning; the server only waits for it. */
void ley_srv_begin_use(ley_server *server, srv_session *session, uint32_t guid)
{
    ley_srv_end_use(session);
    srv_object *player = session->player;
    const srv_object *object = ley_srv_find_near(server, session, guid);
    if (!object) {
        if (ley_srv_find_item(server, session, guid))
            ley_srv_decline(server, session);
        ley_srv_send(session, (ley_message){.kind = LEY_MSG_USE_DONE});
        return;
    }
    session->using = guid;
    session->use_at = server->now;
    session->use_abandoned_at = server->now + USE_PATIENCE;
    ley_order order = approach(player, object);
    if (ley_srv_gap(server, player, object) <= use_radius(object)) {
        order = ley_srv_steered_order(player, LEY_ORDER_TURN_TO_OBJECT, object);
        session->use_at += fabsf(ley_srv_bearing(player, object->position)) / TURN_RATE;
    }
    ley_srv_send_order(server, player, order, false);
}

static void use(ley_server *server, srv_session *session, srv_object *object)
{
    ley_demo_kind kind = object->class->kind;
    if (kind == LEY_DEMO_PORTAL)
        take_portal(server, session, object);
    else if (kind == LEY_DEMO_CORPSE || kind == LEY_DEMO_CHEST)
        ley_srv_open(server, session, object);
    else if (kind != LEY_DEMO_DOOR)
        ley_srv_decline(server, session);
    else if (object->door.still_at <= server->now)
        swing_door(server, object);
}

void ley_srv_tend_use(ley_server *server, srv_session *session)
{
    if (!session->using || server->now < session->use_at)
        return;
    srv_object *object = ley_srv_find_near(server, session, session->using);
    bool reached = object && ley_srv_gap(server, session->player, object) <= use_radius(object);
    if (reached)
        use(server, session, object);
    if (reached || !object || session->use_abandoned_at <= server->now)
        ley_srv_end_use(session);
}

void ley_srv_end_use(srv_session *session)
{
    if (session->using)
        ley_srv_send(session, (ley_message){.kind = LEY_MSG_USE_DONE});
    session->using = 0;
}
