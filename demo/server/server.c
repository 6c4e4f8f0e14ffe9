/* Sockets, sessions and the clock. */
#include "state.h"

enum {
    DEFAULT_MAX_SESSIONS = 128,
    MAX_DATAGRAMS = 4096, /* from one socket in one step, so that a flood cannot hold it up */
    MAX_CATCH_UP = 30,    /* ticks in one step; the rest of a longer pause is skipped */
};

ley_server *ley_server_create(const ley_server_desc *desc, ley_error *error)
{
    ley_server *server = LEY_NEW(ley_server);
    if (!ley_socket_open_pair((ley_address){.host = LEY_HOST_LOOPBACK}, server->sockets, error)) {
        free(server);
        return NULL;
    }
    server->desc = *desc;
    if (desc->max_sessions <= 0)
        server->desc.max_sessions = DEFAULT_MAX_SESSIONS;
    server->epoch = NAN;
    server->random.state = desc->seed;
    server->plan = ley_demo_plan_make(desc->seed, &server->arena);
    server->physics = ley_physics_create(&(ley_physics_desc){.assets = desc->assets,
                                                             .authority = true,
                                                             .listener = ley_srv_on_body_event,
                                                             .context = server});
    for (size_t i = 0; i < server->plan->instance_count; i++) {
        const ley_demo_instance *instance = &server->plan->instances[i];
        ley_srv_spawn(server, instance->guid,
                      ley_demo_class_by_id(server->plan, instance->class_id), instance->position);
    }
    ley_srv_add_residents(server);
    return server;
}

uint16_t ley_server_port(const ley_server *server)
{
    return ley_socket_address(server->sockets[0]).port;
}

static srv_session *session_at(const ley_server *server, ley_address address)
{
    LEY_EACH (session, &server->sessions) {
        if (ley_address_equal((*session)->address, address))
            return *session;
    }
    return NULL;
}

static void begin_session(ley_server *server, ley_address address, ley_credentials credentials,
                          double now)
{
    ley_link_offer offer = {.client_id = server->sessions_begun,
                            .seed = (uint64_t)server->desc.seed << 16 | server->sessions_begun,
                            .clock_offset = LEY_DEMO_MORNING - server->epoch};
    server->sessions_begun++;
    srv_session *session = LEY_NEW(srv_session);
    session->address = address;
    session->link = ley_link_accept(offer, now);
    ley_srv_log_in(server, session, credentials);
    LEY_PUSH(&server->sessions, session);
}

/* Its character stays in the world for as long as logging off takes. */
static void end_session(ley_server *server, srv_session *session)
{
    if (session->player) {
        ley_srv_log_off(server, session);
        session->player->session = NULL;
    }
    ley_srv_forget_everything(server, session);
    ley_link_destroy(session->link);
    free(session);
}

static void receive(ley_server *server, bool second_port, double now)
{
    ley_socket *udp = server->sockets[second_port];
    ley_address from;
    ley_datagram datagram = {.second_port = second_port};
    for (int i = 0; i < MAX_DATAGRAMS && ley_socket_receive(udp, &from, &datagram.bytes); i++) {
        srv_session *session = session_at(server, from);
        ley_credentials credentials;
        if (session)
            ley_link_receive(session->link, datagram, now);
        else if (!second_port && ley_link_read_login(datagram.bytes, &credentials))
            begin_session(server, from, credentials, now);
    }
}

static void serve(ley_server *server, srv_session *session)
{
    for (ley_bytes bytes; ley_link_next_message(session->link, &bytes);) {
        ley_message message;
        ley_error error;
        if (!ley_message_decode(bytes, LEY_TO_SERVER, &server->scratch, &message, &error))
            ley_log("practice server: %s", error.message);
        else if (session->player)
            ley_srv_player_message(server, session, &message);
        else if (session->account && !session->character)
            ley_srv_lobby_message(server, session, &message);
    }
}

static void tick(ley_server *server)
{
    ley_physics_step(server->physics, server->now);
    /* By index, since thinking can add objects. */
    for (size_t i = 0; i < server->objects.count; i++) {
        srv_object *object = server->objects.items[i];
        if (object->think && !srv_is_leaving(object))
            object->think(server, object);
        if (object->slain && object->remove_at <= server->now)
            ley_srv_leave_corpse(server, object);
        ley_srv_tend_watchers(server, object);
    }
    LEY_EACH (session, &server->sessions)
        ley_srv_tend_player(server, *session);
    ley_srv_remove_objects(server);
}

static void run_ticks(ley_server *server, double now)
{
    int64_t due = (int64_t)((now - server->epoch) / LEY_TICK);
    if (server->ticks < due - MAX_CATCH_UP)
        server->ticks = due - MAX_CATCH_UP;
    while (server->ticks < due) {
        server->ticks++;
        server->now = (double)server->ticks * LEY_TICK;
        tick(server);
    }
}

static void send_and_end_sessions(ley_server *server, double now)
{
    size_t kept = 0;
    LEY_EACH (each, &server->sessions) {
        srv_session *session = *each;
        for (ley_datagram out; ley_link_next_datagram(session->link, now, &out);)
            ley_socket_send(server->sockets[out.second_port], session->address, out.bytes);
        if (ley_link_status_of(session->link).state == LEY_LINK_ENDED)
            end_session(server, session);
        else
            server->sessions.items[kept++] = session;
    }
    server->sessions.count = kept;
}

void ley_server_step(ley_server *server, double now)
{
    if (isnan(server->epoch))
        server->epoch = now;
    ley_arena_reset(&server->scratch);
    receive(server, false, now);
    receive(server, true, now);
    run_ticks(server, now);
    LEY_EACH (session, &server->sessions)
        serve(server, *session);
    send_and_end_sessions(server, now);
}

void ley_server_destroy(ley_server *server)
{
    if (!server)
        return;
    LEY_EACH (session, &server->sessions)
        ley_link_close((*session)->link);
    send_and_end_sessions(server, server->epoch + server->now);
    LEY_EACH (object, &server->objects)
        (*object)->remove_at = LONG_AGO;
    ley_srv_remove_objects(server);
    ley_physics_destroy(server->physics);
    size_t cursor = 0;
    for (srv_land *land; (land = ley_map_next(&server->lands, &cursor));) {
        ley_ground_free(land->ground);
        ley_block_release(land->block);
    }
    ley_map_free(&server->lands);
    ley_map_free(&server->objects_by_guid);
    free(server->objects.items);
    free(server->sessions.items);
    LEY_EACH (account, &server->accounts)
        for (uint32_t i = 0; i < (*account)->character_count; i++)
            ley_srv_free_object((*account)->characters[i].belongings);
    free(server->accounts.items);
    ley_socket_close(server->sockets[0]);
    ley_socket_close(server->sockets[1]);
    ley_arena_free(&server->scratch);
    ley_arena_free(&server->arena);
    free(server);
}
