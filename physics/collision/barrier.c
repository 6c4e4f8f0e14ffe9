/* The cells of a house, which stop a player whom it does not admit. */
#include "mover.h"

static bool was_within(const ley_mover *m, uint32_t house)
{
    ley_sphere spheres[2];
    for (size_t i = 0; i < m->sphere_count; i++)
        spheres[i] = (ley_sphere){ley_mover_was(m, i), m->own[i].radius};
    ley_cell_search touched;
    ley_cells_search(m->space, m->good.cell, m->block, spheres, m->sphere_count, &touched);
    for (size_t i = 0; i < touched.count; i++)
        if (touched.cells[i]->fixed->house == house)
            return true;
    return false;
}

/* The normal of the side that the mover comes from. At a corner, north and south win. */
static vec3s near_side(const ley_mover *m, const ley_cell *land)
{
    vec3s corner = glms_vec3_add(land->fixed->corner, ley_cell_offset(land, m->block));
    vec3s from = glms_vec3_sub(m->good.frame.origin, corner);
    if (from.y < 0 || from.y > LEY_CELL_SIZE)
        return LEY_VEC3(0, copysignf(1, from.y), 0);
    return LEY_VEC3(copysignf(1, from.x), 0, 0);
}

ley_verdict ley_meet_barrier(ley_mover *m, const ley_cell *cell)
{
    const ley_move *move = m->move;
    uint32_t house = cell->fixed->house;
    if (!move || !move->admits || !(m->body->traits & LEY_TRAIT_PLAYER) ||
        move->admits(move->context, house, m->body->guid) || was_within(m, house))
        return LEY_CLEAR;
    if (!ley_cell_is_indoors(cell->id))
        ley_mover_hit(m, near_side(m, cell));
    m->found.barrier = house;
    return LEY_BLOCKED;
}
