/* Ground for a cell that the DATs lack: a level floor at the height where the body last stood, with
 * nothing on it. It lets a capture from one world be watched on the files of another. */
#include "body.h"

bool ley_stands_in(const ley_physics *physics, uint32_t cell)
{
    return physics->desc.stand_in_ground && !ley_space_has_cell(physics->space, cell) &&
           ley_map_get(&physics->grounds, ley_block_of(cell));
}

ley_outcome ley_stand_in_place(ley_position position)
{
    return (ley_outcome){.position = position,
                         .footing = {.contact = true,
                                     .on_walkable = true,
                                     .plane = {{0, 0, 1, -position.frame.origin.z}},
                                     .plane_cell = position.cell}};
}

ley_outcome ley_stand_in_sweep(const ley_body *body, const ley_move *move)
{
    /* With no walls to tell rooms apart, the server's word is taken for which one it is in. */
    ley_position to = move->to;
    if (body->server.cell && ley_block_of(body->server.cell) == ley_block_of(to.cell))
        to.cell = body->server.cell;
    if (!ley_cell_is_indoors(to.cell))
        ley_position_settle_outdoors(&to);

    if (move->footing.on_walkable)
        return ley_stand_in_place(to); /* so following a waypoint moves the floor too */
    if (to.frame.origin.z > body->stand_in_floor || !ley_body_has(body, LEY_STATE_GRAVITY))
        return (ley_outcome){.position = to};
    to.frame.origin.z = body->stand_in_floor;
    ley_outcome landing = ley_stand_in_place(to);
    landing.has_normal = true;
    landing.normal = GLMS_ZUP;
    return landing;
}
