/* The one path. It never asks what kind of object it is moving, with one named exception. */
#include "remote/remote.h"

#define SNAP_DISTANCE 4.0f /* metres off its target beyond which a body is put there at once */
#define NUDGE 0.05f /* metres by which a placement may leave a body further off than it was */

typedef enum { ROUTE_TELEPORT, ROUTE_AIRBORNE, ROUTE_UNROUTED, ROUTE_NEAR, ROUTE_FAR } route;

static route classify(const ley_physics *physics, const ley_body *body, bool teleported,
                      bool wire_contact)
{
    if (teleported || !body->position.cell)
        return ROUTE_TELEPORT;
    if (!wire_contact)
        return ROUTE_AIRBORNE;
    if (!ley_placed_player(physics))
        return ROUTE_UNROUTED;
    return body->player_distance < LEY_ACTIVE_RANGE ? ROUTE_NEAR : ROUTE_FAR;
}

/* The path's only branch on the guid range. A creature that sticks to its target stands where this
 * client sees that target, so the server's positions, worked out from an older view, would drag it
 * back and forth. A player's positions come from that player's own client, and are the truth. */
static bool is_held_by_sticking(const ley_body *body)
{
    bool is_player = body->collider.guid >> 24 == 0x50;
    return body->sticky.target && !is_player;
}

static void record_sighting(ley_body *body, const ley_position_update *update, uint32_t cell,
                            double now)
{
    body->server =
        (ley_sighting){cell, update->position, now, update->contact, body->server.updates + 1};
}

/* Contact, not walkable ground, is the test: a body on a steep slope is not in flight. */
static void catch_up(ley_physics *physics, ley_body *body, ley_position target)
{
    if (!body->footing.contact) {
        /* It has landed. The next tick finds the ground, clears the queue and plays the landing. */
        ley_body_snap(physics, body, target);
    } else if (!body->server.position.cell || !ley_body_is_stepped(physics, body) ||
               ley_position_distance(body->position, target) > SNAP_DISTANCE) {
        ley_queue_clear(&body->queue);
        ley_body_snap(physics, body, target);
    } else {
        ley_queue_add(body, target);
    }
}

/* Returns the cell that the body was placed in, or else the wire's. */
static uint32_t place(ley_physics *physics, ley_body *body, ley_position target)
{
    if (body->position.cell) {
        /* In a crowd the nearest room can be metres off, while the body all but stands there. */
        float reach = ley_position_distance(body->position, target) + NUDGE;
        bool placed = ley_body_fit(physics, body, target, reach) == LEY_PLACED;
        return placed ? body->position.cell : target.cell;
    }
    ley_body_enter(physics, body, target);
    return body->position.cell;
}

void ley_route_position(ley_physics *physics, ley_body *body, const ley_position_update *update,
                        bool teleported)
{
    ley_body_handle handle = ley_handle_of(body);
    route way = classify(physics, body, teleported, update->contact);
    bool stuck = is_held_by_sticking(body);
    uint32_t server_cell = update->position.cell;

    switch (way) {
    case ROUTE_AIRBORNE:
        record_sighting(body, update, server_cell, physics->now);
        return;
    case ROUTE_TELEPORT:
        ley_body_cut_ties(physics, body, LEY_MOVE_TELEPORTED);
        ley_deliver_events(physics);
        if (ley_handle_is_stale(handle))
            return;
        server_cell = place(physics, body, update->position);
        break;
    case ROUTE_FAR:
        if (stuck)
            break;
        ley_queue_clear(&body->queue);
        server_cell = place(physics, body, update->position);
        break;
    case ROUTE_NEAR:
    case ROUTE_UNROUTED:
        if (!stuck)
            catch_up(physics, body, update->position);
        break;
    }
    ley_deliver_events(physics);
    if (ley_handle_is_stale(handle))
        return;

    ley_leash_arm(body, body->position);
    /* A jump across the world is no sign of speed: the body would sprint on the spot. */
    if (way != ROUTE_TELEPORT) {
        ley_pace_measure(body, update, physics->now);
        if (!stuck)
            ley_pace_choose_gait(body);
    }
    record_sighting(body, update, server_cell, physics->now);
    ley_publish(physics, body);
}
