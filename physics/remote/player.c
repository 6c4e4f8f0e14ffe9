/* Positions for the local player. Its own client decides where it is, so the server mostly repeats
 * what it was told a moment ago, and obeying that would pull the player back every second. */
#include "remote/remote.h"

void ley_correct_player(ley_physics *physics, ley_body *body, ley_position position,
                        ley_position_kind kind)
{
    uint32_t guid = body->collider.guid;
    body->server =
        (ley_sighting){position.cell, position, physics->now, true, body->server.updates + 1};
    if (kind == LEY_POSITION_FORCED) {
        position.frame.rotation = body->position.frame.rotation;
        ley_body_enter(physics, body, position);
        ley_raise(physics, (ley_body_event){.kind = LEY_BODY_FORCED, .guid = guid});
    } else if (kind == LEY_POSITION_TELEPORT || !body->position.cell) {
        ley_body_cut_ties(physics, body, LEY_MOVE_TELEPORTED);
        ley_body_enter(physics, body, position);
        ley_leash_arm(body, position);
        body->velocity = GLMS_VEC3_ZERO;
        body->standing_long_jump = false; /* no jump would end it, if let go in portal space */
        ley_raise(physics, (ley_body_event){.kind = LEY_BODY_TELEPORTED, .guid = guid});
    } else {
        ley_leash_arm(body, position);
    }
    ley_publish(physics, body);
    ley_deliver_events(physics);
}
