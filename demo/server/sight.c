/* Which clients know of which objects. As on ACE, this is looked at only when something changes
 * cell; an object that leaves view is never deleted, only forgotten after a while. */
#include "state.h"

#define CREATE_RANGE 112.5f       /* metres on the level, within which an object becomes known */
#define FORGET_TIME 25.0          /* seconds out of view */
#define TELEPORT_CREATE_DELAY 1.0 /* seconds for which a teleport holds back what it reveals */

void ley_srv_load_land(ley_server *server, uint32_t cell)
{
    for (int i = 0; i < 9; i++) {
        uint32_t id;
        if (!ley_block_beside(cell, i % 3 - 1, i / 3 - 1, &id) || ley_map_get(&server->lands, id))
            continue;
        srv_land *land = LEY_ARENA_NEW(&server->arena, srv_land, 1);
        land->block = ley_block_acquire(server->desc.assets, id);
        land->ground = ley_ground_build(server->desc.assets, id);
        ley_map_put(&server->lands, id, land);
        ley_physics_add_ground(server->physics, land->ground);
    }
}

/* NULL unless `cell` is an indoor one that is loaded. */
static const ley_env_cell *room_of(const ley_server *server, uint32_t cell)
{
    const srv_land *land = ley_map_get(&server->lands, ley_block_of(cell));
    return land ? ley_block_room(land->block, cell) : NULL;
}

bool ley_srv_can_see(const ley_server *server, const srv_object *viewer, const srv_object *object)
{
    uint32_t from = viewer->position.cell, to = object->position.cell;
    return ley_cell_sees(from, room_of(server, from), to, room_of(server, to));
}

static void send_create(ley_server *server, const srv_object *object, srv_watcher *watcher)
{
    ley_srv_send(watcher->session, ley_srv_create_message(server, object));
    for (const srv_object *item = object->contents; item; item = item->next)
        if (ley_srv_grip(item).location || object->session == watcher->session)
            ley_srv_send(watcher->session, ley_srv_create_message(server, item));
    watcher->create_at = NEVER;
}

static srv_watcher *find_watcher(srv_object *object, const srv_session *session)
{
    LEY_EACH (watcher, &object->watchers) {
        if (watcher->session == session)
            return watcher;
    }
    return NULL;
}

static void look_at(ley_server *server, const srv_object *viewer, srv_object *object, double delay)
{
    bool visible = ley_srv_can_see(server, viewer, object);
    srv_watcher *known = find_watcher(object, viewer->session);
    if (known) {
        known->forget_at = visible ? NEVER : fmin(known->forget_at, server->now + FORGET_TIME);
        return;
    }
    vec3s offset = ley_position_offset(viewer->position, object->position);
    if (!visible || hypotf(offset.x, offset.y) > CREATE_RANGE)
        return;
    srv_watcher watcher = {viewer->session, server->now + delay, NEVER};
    if (delay == 0)
        send_create(server, object, &watcher);
    LEY_PUSH(&object->watchers, watcher);
}

void ley_srv_look_around(ley_server *server, srv_object *object)
{
    if (object->session) {
        bool just_teleported = server->now < object->session->teleported_at + TELEPORT_CREATE_DELAY;
        look_at(server, object, object, 0);
        LEY_EACH (other, &server->objects)
            look_at(server, object, *other, just_teleported ? TELEPORT_CREATE_DELAY : 0);
    }
    LEY_EACH (other, &server->objects) {
        if ((*other)->session)
            look_at(server, *other, object, 0);
    }
}

void ley_srv_tend_watchers(ley_server *server, srv_object *object)
{
    size_t kept = 0;
    LEY_EACH (watcher, &object->watchers) {
        if (watcher->create_at <= server->now)
            send_create(server, object, watcher);
        if (watcher->forget_at > server->now)
            object->watchers.items[kept++] = *watcher;
    }
    object->watchers.count = kept;
}

void ley_srv_forget_everything(ley_server *server, const srv_session *session)
{
    LEY_EACH (object, &server->objects) {
        srv_watcher *watcher = find_watcher(*object, session);
        if (watcher)
            *watcher = (*object)->watchers.items[--(*object)->watchers.count];
    }
}

void ley_srv_send(srv_session *session, ley_message message)
{
    message.recipient = session->character ? session->character->guid : 0;
    ley_link_send(session->link, &message);
}

void ley_srv_broadcast(const srv_object *object, ley_message message)
{
    LEY_EACH (watcher, &object->watchers)
        ley_srv_send(watcher->session, message);
}
