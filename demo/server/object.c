/* Objects' lives. */
#include "state.h"

#define FIRST_MADE_GUID 0x80000000u

static uint32_t description_of(const ley_demo_class *class)
{
    switch (class->kind) {
    case LEY_DEMO_CREATURE:
    case LEY_DEMO_VENDOR:
        return (class->peaceful ? 0u : LEY_DESC_ATTACKABLE) | LEY_DESC_STUCK;
    case LEY_DEMO_DOOR:
        return LEY_DESC_ATTACKABLE | LEY_DESC_STUCK | LEY_DESC_DOOR;
    case LEY_DEMO_PORTAL:
        return LEY_DESC_ATTACKABLE | LEY_DESC_STUCK | LEY_DESC_PORTAL;
    case LEY_DEMO_CORPSE:
        return LEY_DESC_ATTACKABLE | LEY_DESC_STUCK | LEY_DESC_OPENABLE | LEY_DESC_CORPSE;
    default:
        return LEY_DESC_ATTACKABLE |
               (ley_demo_number(class, LEY_DEMO_HAS_STUCK) ? LEY_DESC_STUCK : 0u);
    }
}

static uint32_t traits_of(const srv_object *object)
{
    return (srv_is_creature(object->class) ? LEY_TRAIT_CREATURE : 0u) |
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
                           .stack = 1,
                           .position = position,
                           .order.style = LEY_STYLE_NON_COMBAT,
                           .position_sent_at = LONG_AGO,
                           .remove_at = NEVER};
    object->order = ley_srv_motion_order(object, LEY_MOTION_READY);
    return object;
}

void ley_srv_free_object(srv_object *object)
{
    for (srv_object *next; object; object = next) {
        next = object->next;
        ley_srv_free_object(object->contents);
        free(object->watchers.items);
        free(object);
    }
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
        ley_srv_free_object(object);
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
    if (class && !class->garment.table)
        ley_srv_wield(server, holder, class);
}

void ley_srv_spawn(ley_server *server, uint32_t guid, const ley_demo_class *class,
                   ley_position position)
{
    srv_object *object = ley_srv_new_object(server, guid, class, position);
    object->appearance = ley_srv_dress_creature(server, class);
    hand_over(server, object, class->attack.launcher);
    for (size_t i = 0; i < LEY_DEMO_GEAR; i++)
        hand_over(server, object, class->gear[i].class_id);
    if (class->kind == LEY_DEMO_CHEST)
        ley_srv_stock(server, object, class);
    if (class->kind == LEY_DEMO_DOOR)
        ley_srv_init_door(object);
    if (class->attack.sight > 0)
        ley_srv_init_creature(object);
    ley_srv_add_object(server, object);
}

void ley_srv_hide_held(const srv_object *holder)
{
    for (const srv_object *item = holder->contents; item; item = item->next)
        if (ley_srv_grip(item).location)
            ley_srv_broadcast(holder, ley_srv_delete_message(item));
}

static void remove_object(ley_server *server, srv_object *object)
{
    if (object->session) { /* its own client is sent no delete */
        ley_srv_forget_everything(server, object->session);
        object->session->player = NULL;
    }
    ley_srv_broadcast(object, ley_srv_delete_message(object));
    ley_srv_hide_held(object);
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
            ley_srv_free_object(*object);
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
