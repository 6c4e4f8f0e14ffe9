/* A body's state laid open: field by field, or boiled down to a digest. */
#include <leyline/hash.h>

#include "body.h"

static vec4s plane_in_own_block(const ley_body *body)
{
    vec4s plane = body->footing.plane;
    if (body->footing.contact)
        plane.w -= glms_vec3_dot(glms_vec3(plane),
                                 ley_block_offset(body->position.cell, body->footing.plane_cell));
    return plane;
}

static uint32_t parent_of(const ley_body *body)
{
    return body->holder ? body->holder->collider.guid : 0;
}

bool ley_body_locate(const ley_physics *physics, uint32_t guid, ley_whereabouts *whereabouts)
{
    const ley_body *body = ley_body_find(physics, guid);
    if (body)
        *whereabouts = (ley_whereabouts){body->position, body->server.cell, parent_of(body),
                                         body->collider.state};
    return body;
}

bool ley_body_inspect(const ley_physics *physics, uint32_t guid, ley_body_report *report)
{
    const ley_body *body = ley_body_find(physics, guid);
    if (!body)
        return false;
    const ley_sequence *sequence = &body->animator.sequence;
    *report = (ley_body_report){
        .stamps = body->stamps,
        .state = body->collider.state,
        .traits = body->collider.traits,
        .parent = parent_of(body),
        .radius = body->radius,
        .height = body->height,

        .body = body->position,
        .waiting = body->waiting,
        .contact = body->footing.contact,
        .on_walkable = body->footing.on_walkable,
        .contact_plane = plane_in_own_block(body),
        .velocity = body->velocity,
        .measured_velocity = body->measured_velocity,
        .snaps = body->snaps,
        .snapped = body->published.snapped,
        .landings = body->landings,

        .published = body->published.current.position,
        .bucket = body->published.bucket,
        .shadow = body->collider.shadow,
        .shadow_cells = body->collider.shadow_cells,
        .solid = ley_collider_is_solid(&body->collider),

        .server_cell = body->server.cell,
        .server = body->server.position,
        .server_time = body->server.time,
        .server_updates = body->server.updates,
        .has_pace = body->pace.known,
        .pace = body->pace.velocity,
        .queue = body->queue.waypoints,
        .queue_depth = body->queue.count,
        .leashed = body->leash.armed,
        .leash_armings = body->leash.armings,
        .leash_used = body->leash.used,

        .gait = body->gait,
        .playing = body->animator.cycle,
        .animation = sequence->count > 0 ? sequence->clips[0].animation->id : 0,
        .busy = ley_animator_is_busy(&body->animator),
        .run_rate = body->run_rate,
        .moving_to = body->move.phase != LEY_PHASE_IDLE,
        .server_controlled = body->server_controlled,
        .standing_long_jump = body->standing_long_jump,
        .stuck_to = body->sticky.target,
    };
    return true;
}

/* Only for values with no padding and no pointers in them. */
#define MIX(hash, value) (*(hash) = ley_hash(*(hash), &(value), sizeof(value)))

static void mix_position(uint64_t *hash, const ley_position *position)
{
    MIX(hash, position->cell);
    MIX(hash, position->frame.origin);
    MIX(hash, position->frame.rotation);
}

static void mix_body(uint64_t *hash, const ley_body *body)
{
    const ley_sequence *sequence = &body->animator.sequence;
    MIX(hash, body->collider.guid);
    MIX(hash, body->collider.state);
    MIX(hash, body->waiting);
    MIX(hash, body->footing.contact);
    MIX(hash, body->footing.on_walkable);
    MIX(hash, body->snaps);
    MIX(hash, body->landings);
    MIX(hash, body->move.phase);
    MIX(hash, body->sticky.target);
    MIX(hash, body->server.updates);
    MIX(hash, body->stamps);
    mix_position(hash, &body->position);
    MIX(hash, body->velocity);
    MIX(hash, body->spin);
    MIX(hash, body->run_rate);
    MIX(hash, body->leash.used);
    MIX(hash, body->animator.style);
    MIX(hash, body->animator.cycle);
    MIX(hash, sequence->velocity);
    MIX(hash, sequence->spin);
    MIX(hash, sequence->progress);
    for (size_t i = 0; i < sequence->count; i++)
        MIX(hash, sequence->clips[i].animation->id);
    for (size_t i = 0; i < body->queue.count; i++)
        mix_position(hash, &body->queue.waypoints[i]);
}

uint64_t ley_physics_hash(const ley_physics *physics)
{
    uint64_t hash = LEY_HASH_START;
    LEY_EACH (slot, &physics->bodies)
        if ((*slot)->exists)
            mix_body(&hash, *slot);
    return hash;
}
