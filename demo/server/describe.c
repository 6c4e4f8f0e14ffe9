/* How objects are described to clients. */
#include "state.h"

enum { ALWAYS_ON_RADAR = 4, HANDS = 2 };

srv_grip ley_srv_grip(const srv_object *item)
{
    static const srv_grip right_hand = {1, 1}, left_hand = {2, 3}, shield_arm = {3, 6};
    if (item->location & (LEY_WORN_MELEE | LEY_WORN_SHIELD))
        return item->location & LEY_WORN_MELEE ? right_hand : shield_arm;
    return item->location && item->class->kind == LEY_DEMO_LAUNCHER ? left_hand : (srv_grip){0};
}

static void describe_children(ley_server *server, const srv_object *object, ley_wire_physics *body)
{
    body->children = LEY_ARENA_NEW(&server->scratch, ley_wire_child, HANDS);
    for (const srv_object *item = object->contents; item && body->child_count < HANDS;
         item = item->next)
        if (ley_srv_grip(item).location)
            body->children[body->child_count++] =
                (ley_wire_child){item->guid, ley_srv_grip(item).location};
    body->flags |= body->child_count ? LEY_HAS_CHILDREN : 0;
}

static ley_wire_physics describe_body(ley_server *server, const srv_object *object)
{
    const ley_body_stamps *s = &object->stamps;
    srv_grip grip = ley_srv_grip(object);
    ley_wire_physics body = {.flags = LEY_HAS_SETUP | (object->holder ? 0 : LEY_HAS_POSITION),
                             .state = object->state,
                             .position = object->position,
                             .setup = object->class->setup,
                             .motion_table = object->class->motion_table,
                             .scale = object->class->scale,
                             .translucency = object->class->translucency,
                             .velocity = object->velocity,
                             .stamps = {s->position, s->movement, s->state, s->vector, s->teleport,
                                        s->server_control, s->force_position, s->appearance,
                                        s->instance}};
    if (body.motion_table)
        body.flags |= LEY_HAS_MOTION_TABLE;
    if (body.motion_table || srv_is_creature(object->class)) {
        body.flags |= LEY_HAS_MOVEMENT;
        body.movement = ley_srv_wire_movement(server, &object->order);
    } else if (!(object->state & LEY_STATE_MISSILE)) {
        body.flags |= LEY_HAS_PLACEMENT;
        body.placement = grip.location ? grip.placement : LEY_PLACEMENT_RESTING;
    }
    if (body.scale != 1)
        body.flags |= LEY_HAS_SCALE;
    if (body.translucency > 0)
        body.flags |= LEY_HAS_TRANSLUCENCY;
    if (glms_vec3_norm2(body.velocity) > 0)
        body.flags |= LEY_HAS_VELOCITY;
    if (object->holder && grip.location) {
        body.flags |= LEY_HAS_PARENT;
        body.parent = (ley_wire_child){object->holder->guid, grip.location};
    }
    describe_children(server, object, &body);
    return body;
}

/* Sets the flag that sends a field, unless it is 0. */
static uint32_t sent(ley_wire_weenie *weenie, uint32_t flag, double value)
{
    weenie->flags |= value ? flag : 0;
    return (uint32_t)value;
}

static void describe_item(const srv_object *item, ley_wire_weenie *w)
{
#define NUMBER(key) ley_demo_number(item->class, LEY_DEMO_HAS_##key)
    uint32_t holder = item->holder ? item->holder->guid : 0;
    w->value = sent(w, LEY_WEENIE_VALUE, NUMBER(VALUE) * item->stack);
    w->burden = (uint16_t)sent(w, LEY_WEENIE_BURDEN, NUMBER(BURDEN) * item->stack);
    w->max_stack = (uint16_t)sent(w, LEY_WEENIE_MAX_STACK, NUMBER(MAX_STACK));
    w->stack = (uint16_t)sent(w, LEY_WEENIE_STACK, w->max_stack ? item->stack : 0);
    w->item_capacity = (uint8_t)sent(w, LEY_WEENIE_ITEM_CAPACITY, NUMBER(ITEM_CAPACITY));
    w->valid_locations = sent(w, LEY_WEENIE_VALID_LOCATIONS, NUMBER(LOCATIONS));
    w->combat_use = (uint8_t)sent(w, LEY_WEENIE_COMBAT_USE, NUMBER(COMBAT_USE));
    w->ammo = (uint16_t)sent(w, LEY_WEENIE_AMMO, NUMBER(AMMO_TYPE));
    w->location = sent(w, LEY_WEENIE_LOCATION, item->location);
    w->wielder = sent(w, LEY_WEENIE_WIELDER, item->location ? holder : 0);
    w->container = sent(w, LEY_WEENIE_CONTAINER, item->location ? 0 : holder);
    w->blip = (uint8_t)sent(w, LEY_WEENIE_BLIP, NUMBER(RADAR_COLOUR));
    w->radar = (uint8_t)sent(w, LEY_WEENIE_RADAR,
                             item->class->health ? ALWAYS_ON_RADAR : NUMBER(ON_RADAR));
#undef NUMBER
}

static ley_wire_weenie describe_weenie(ley_server *server, const srv_object *object)
{
    const ley_demo_class *class = object->class;
    ley_wire_weenie weenie = {.flags = LEY_WEENIE_USABLE,
                              .name = ley_text_from_utf8(object->name, &server->scratch),
                              .class_id = class->id,
                              .icon = class->icon,
                              .item_type = class->item_type,
                              .description = object->description,
                              .usable =
                                  class->use_radius > 0 ? LEY_USABLE_FROM_AFAR : LEY_USABLE_NO,
                              .use_radius = class->use_radius};
    if (class->use_radius > 0)
        weenie.flags |= LEY_WEENIE_USE_RADIUS;
    describe_item(object, &weenie);
    return weenie;
}

ley_message ley_srv_create_message(ley_server *server, const srv_object *object)
{
    return (ley_message){LEY_MSG_OBJECT_CREATE,
                         .object = {object->guid, object->appearance, describe_body(server, object),
                                    describe_weenie(server, object)}};
}

ley_message ley_srv_delete_message(const srv_object *object)
{
    return (ley_message){LEY_MSG_OBJECT_DELETE,
                         .object_delete = {object->guid, object->stamps.instance}};
}
