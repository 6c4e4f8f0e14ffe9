/* Objects' lives, and how they are described. */
#include "state.h"

#define FIRST_MADE_GUID 0x80000000u

enum { USABLE_NO = 0x01, USABLE_FROM_AFAR = 0x20 };

/* Where on its holder something is held, and how it is posed there. */
typedef struct {
    uint32_t location, placement;
} grip;

/* All zero for what is not held. */
static grip grip_of(const ley_demo_class *class)
{
    static const grip right_hand = {1, 1}, left_hand = {2, 3}, shield_arm = {3, 6};
    switch (class->kind) {
    case LEY_DEMO_SWORD:
        return right_hand;
    case LEY_DEMO_LAUNCHER:
        return left_hand;
    case LEY_DEMO_SHIELD:
        return shield_arm;
    default:
        return (grip){0};
    }
}

static uint32_t description_of(const ley_demo_class *class)
{
    switch (class->kind) {
    case LEY_DEMO_CREATURE:
        return (class->peaceful ? 0u : LEY_DESC_ATTACKABLE) | LEY_DESC_STUCK;
    case LEY_DEMO_DOOR:
        return LEY_DESC_ATTACKABLE | LEY_DESC_STUCK | LEY_DESC_DOOR;
    case LEY_DEMO_PORTAL:
        return LEY_DESC_ATTACKABLE | LEY_DESC_STUCK | LEY_DESC_PORTAL;
    default:
        return LEY_DESC_ATTACKABLE;
    }
}

static uint32_t traits_of(const srv_object *object)
{
    return (object->class->kind == LEY_DEMO_CREATURE ? LEY_TRAIT_CREATURE : 0u) |
           (srv_is_player(object) ? LEY_TRAIT_PLAYER : 0u);
}

srv_object *ley_srv_new_object(ley_server *server, uint32_t guid, const ley_demo_class *class,
                               ley_position position)
{
    srv_object *object = LEY_NEW(srv_object);
    *object = (srv_object){.guid = guid ? guid : FIRST_MADE_GUID + server->objects_made++,
                           .class = class,
                           .name = class->name,
                           .description = description_of(class),
                           .state = class->state,
                           .fitness = {.run_skill = class->run_skill, .strength = 1, .stamina = 1},
                           .position = position,
                           .order.style = LEY_STYLE_NON_COMBAT,
                           .position_sent_at = LONG_AGO,
                           .remove_at = NEVER};
    object->order = ley_srv_motion_order(object, LEY_MOTION_READY);
    return object;
}

static void free_object(srv_object *object)
{
    if (object->held)
        free_object(object->held);
    free(object->watchers.items);
    free(object);
}

static void make_body(ley_server *server, const srv_object *object)
{
    ley_body_desc body = ley_body_defaults();
    body.guid = object->guid;
    body.stamps = object->stamps;
    body.setup = object->class->setup;
    body.motion_table = object->class->motion_table;
    body.scale = object->class->scale;
    body.state = object->state;
    body.traits = traits_of(object);
    body.position = object->position;
    body.velocity = object->velocity;
    body.order = body.motion_table ? &object->order : NULL;
    ley_srv_load_land(server, object->position.cell);
    ley_update_create(server->physics, &body);
    ley_body_set_fitness(server->physics, object->guid, object->fitness);
}

ley_body_report ley_srv_body(const ley_server *server, const srv_object *object)
{
    ley_body_report body;
    if (!ley_body_inspect(server->physics, object->guid, &body))
        return (ley_body_report){.body = object->position}; /* physics rejected its numbers */
    return body;
}

void ley_srv_add_object(ley_server *server, srv_object *object)
{
    make_body(server, object);
    if (traits_of(object) == LEY_TRAIT_CREATURE &&
        !ley_body_place(server->physics, object->guid, object->position)) {
        ley_body_remove(server->physics, object->guid);
        free_object(object);
        return;
    }
    ley_body_report body = ley_srv_body(server, object);
    object->position = body.body;
    object->grounded = body.on_walkable;
    LEY_PUSH(&server->objects, object);
    ley_map_put(&server->objects_by_guid, object->guid, object);
    ley_srv_look_around(server, object);
}

static void hand_over(ley_server *server, srv_object *holder, uint32_t class_id)
{
    const ley_demo_class *class = ley_demo_class_by_id(server->plan, class_id);
    if (!class || !grip_of(class).location)
        return;
    srv_object *item = ley_srv_new_object(server, 0, class, holder->position);
    item->holder = holder;
    item->held = holder->held;
    holder->held = item;
}

void ley_srv_spawn(ley_server *server, uint32_t guid, const ley_demo_class *class,
                   ley_position position)
{
    srv_object *object = ley_srv_new_object(server, guid, class, position);
    object->appearance = ley_srv_dress_creature(server, class);
    hand_over(server, object, class->attack.launcher);
    for (size_t i = 0; i < LEY_DEMO_GEAR; i++)
        hand_over(server, object, class->gear[i].class_id);
    if (class->kind == LEY_DEMO_DOOR)
        ley_srv_init_door(object);
    if (class->attack.sight > 0)
        ley_srv_init_creature(object);
    ley_srv_add_object(server, object);
}

static void remove_object(ley_server *server, srv_object *object)
{
    if (object->session) { /* its own client is sent no delete */
        ley_srv_forget_everything(server, object->session);
        object->session->player = NULL;
    }
    for (const srv_object *gone = object; gone; gone = gone->held)
        ley_srv_broadcast(object, ley_srv_delete_message(gone));
    ley_map_remove(&server->objects_by_guid, object->guid);
    ley_body_remove(server->physics, object->guid);
}

void ley_srv_remove_objects(ley_server *server)
{
    /* Nothing is freed until all have been removed, since removing a player visits the rest. */
    LEY_EACH (object, &server->objects) {
        if ((*object)->remove_at <= server->now)
            remove_object(server, *object);
    }
    size_t kept = 0;
    LEY_EACH (object, &server->objects) {
        if (ley_srv_find(server, (*object)->guid))
            server->objects.items[kept++] = *object;
        else
            free_object(*object);
    }
    server->objects.count = kept;
}

srv_object *ley_srv_find(const ley_server *server, uint32_t guid)
{
    return ley_map_get(&server->objects_by_guid, guid);
}

srv_object *ley_srv_find_near(const ley_server *server, const srv_session *session, uint32_t guid)
{
    srv_object *object = ley_srv_find(server, guid);
    bool near =
        object && ley_blocks_apart(session->player->position.cell, object->position.cell) <= 1;
    return near ? object : NULL;
}

static ley_wire_physics describe_body(ley_server *server, const srv_object *object)
{
    const ley_body_stamps *s = &object->stamps;
    ley_wire_physics body = {
        .flags = LEY_HAS_SETUP | (object->holder ? LEY_HAS_PARENT : LEY_HAS_POSITION),
        .state = object->state,
        .position = object->position,
        .setup = object->class->setup,
        .motion_table = object->class->motion_table,
        .scale = object->class->scale,
        .translucency = object->class->translucency,
        .velocity = object->velocity,
        .stamps = {s->position, s->movement, s->state, s->vector, s->teleport, s->server_control,
                   s->force_position, s->appearance, s->instance}};
    if (body.motion_table)
        body.flags |= LEY_HAS_MOTION_TABLE;
    if (body.motion_table || object->class->kind == LEY_DEMO_CREATURE) {
        body.flags |= LEY_HAS_MOVEMENT;
        body.movement = ley_srv_wire_movement(server, &object->order);
    } else if (!(object->state & LEY_STATE_MISSILE)) {
        body.flags |= LEY_HAS_PLACEMENT;
        body.placement = object->holder ? grip_of(object->class).placement : LEY_PLACEMENT_RESTING;
    }
    if (body.scale != 1)
        body.flags |= LEY_HAS_SCALE;
    if (body.translucency > 0)
        body.flags |= LEY_HAS_TRANSLUCENCY;
    if (glms_vec3_norm2(body.velocity) > 0)
        body.flags |= LEY_HAS_VELOCITY;
    if (object->holder) {
        body.parent = (ley_wire_child){object->holder->guid, grip_of(object->class).location};
    } else if (object->held) {
        body.flags |= LEY_HAS_CHILDREN;
        body.children = LEY_ARENA_NEW(&server->scratch, ley_wire_child, LEY_DEMO_GEAR + 1);
        for (const srv_object *item = object->held; item; item = item->held)
            body.children[body.child_count++] =
                (ley_wire_child){item->guid, grip_of(item->class).location};
    }
    return body;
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
                              .usable = class->use_radius > 0 ? USABLE_FROM_AFAR : USABLE_NO,
                              .use_radius = class->use_radius};
    if (class->use_radius > 0)
        weenie.flags |= LEY_WEENIE_USE_RADIUS;
    if (object->holder) {
        weenie.flags |= LEY_WEENIE_WIELDER;
        weenie.wielder = object->holder->guid;
    }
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

void ley_srv_set_state(ley_server *server, srv_object *object, uint32_t state)
{
    object->state = state;
    object->stamps.state++;
    ley_update_state(server->physics, object->guid, object->stamps, state);
    ley_msg_state update = {object->guid, state, object->stamps.instance, object->stamps.state};
    ley_srv_broadcast(object, (ley_message){LEY_MSG_STATE, .state = update});
}

static float outer_radius(ley_server *server, const srv_object *object)
{
    const ley_setup *setup = ley_assets_setup(server->desc.assets, object->class->setup);
    return setup ? setup->radius * object->class->scale : 0;
}

float ley_srv_solid_radius(ley_server *server, const srv_object *object)
{
    const ley_setup *setup = ley_assets_setup(server->desc.assets, object->class->setup);
    if (setup && setup->cylinder_count)
        return setup->cylinders->radius * object->class->scale;
    return setup && setup->sphere_count ? setup->spheres->radius * object->class->scale : 0;
}

float ley_srv_height(ley_server *server, const srv_object *object)
{
    const ley_setup *setup = ley_assets_setup(server->desc.assets, object->class->setup);
    return setup ? setup->height * object->class->scale : 0;
}

float ley_srv_gap(ley_server *server, const srv_object *a, const srv_object *b)
{
    return ley_position_distance(a->position, b->position) - outer_radius(server, a) -
           outer_radius(server, b);
}

float ley_srv_bearing(const srv_object *object, ley_position position)
{
    float toward = ley_heading_toward(ley_position_offset(object->position, position));
    return remainderf(toward - ley_heading_of(object->position.frame.rotation), 360);
}
