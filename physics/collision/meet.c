/* What is in a cell, in the order that a mover meets it. */
#include "mover.h"

/* The land is solid all the way down, and bears a body by its lowest point. */
static ley_verdict meet_surface(ley_mover *m, ley_plane land, float height, bool wet)
{
    bool stepping = m->question == LEY_ASK_STEP_DOWN, under = height < -LEY_EPSILON;
    if (under && m->question == LEY_ASK_FOOTHOLD)
        return LEY_BLOCKED;

    /* A walker is not lifted onto a slope that is too steep, so its step comes to nothing. */
    if (stepping || !m->on_walkable || land.normal.z >= LEY_FLOOR_Z) {
        float lift = -height / land.normal.z;
        ley_mover_rest_on(m, land, wet);
        if (under && stepping &&
            !ley_mover_take_back(m, lift / (m->drop * m->drop_left), LEY_OVERSHOOT))
            return LEY_BLOCKED;
        if (under)
            ley_mover_lift(m, lift);
    }
    if (!m->in_contact && !stepping) {
        ley_mover_hit(m, land.normal);
        m->found.environment = true;
    }
    return under ? LEY_ADJUSTED : LEY_CLEAR;
}

static ley_plane land_under(const ley_fixed_cell *cell, vec3s point)
{
    float x = point.x - cell->corner.x, y = point.y - cell->corner.y;
    return cell->halves[cell->splits_sw_ne ? y > x : x + y > LEY_CELL_SIZE];
}

static ley_verdict meet_land(ley_mover *m, const ley_cell *cell, vec3s offset)
{
    ley_sphere low = ley_mover_sphere(m, LEY_LOW);
    vec3s center = glms_vec3_sub(low.center, offset);
    if (!ley_within_square(cell->fixed, center, 0))
        return LEY_CLEAR;
    ley_plane land = land_under(cell->fixed, center);

    /* The land runs on through cellars, where it must not stop the camera. */
    if (m->kind == LEY_MOVER_CAMERA)
        return ley_plane_distance(land, center) < low.radius && !m->cells.indoors ? LEY_BLOCKED
                                                                                  : LEY_CLEAR;

    const ley_terrain *terrain = &cell->block->ground->block->terrain;
    if (terrain->wetness == LEY_WATER_WHOLLY && m->body && !m->missile)
        return LEY_BLOCKED;
    float height = ley_plane_distance(land, ley_along(center, GLMS_ZUP, -low.radius));
    if (cell->fixed->wet)
        height += ley_terrain_water_depth(terrain, center.x, center.y);
    if (height > LEY_EPSILON)
        return LEY_CLEAR;
    return meet_surface(m, ley_plane_moved(land, offset), height, cell->fixed->wet);
}

/* `offset` is the corner of the landblock that the hull or obstacle is measured from. */
static ley_verdict meet_hull(ley_mover *m, const ley_hull *hull, vec3s offset, bool hollow)
{
    if (!hull->geometry)
        return LEY_CLEAR;
    ley_hull moved = *hull;
    moved.origin = glms_vec3_add(hull->origin, offset);
    return ley_meet_hull(m, &moved, hollow);
}

static ley_verdict meet_piece(ley_mover *m, ley_form form, const ley_piece *piece, vec3s offset,
                              bool creature)
{
    if (form == LEY_FORM_HULLS)
        return meet_hull(m, &piece->hull, offset, false);
    if (form == LEY_FORM_CYLINDERS) {
        ley_cylinder cylinder = piece->cylinder;
        cylinder.base = glms_vec3_add(cylinder.base, offset);
        return ley_meet_cylinder(m, cylinder);
    }
    ley_sphere sphere = {glms_vec3_add(piece->sphere.center, offset), piece->sphere.radius};
    return ley_meet_sphere(m, sphere, creature);
}

/* The first piece that is hit decides. */
ley_verdict ley_meet_obstacle(ley_mover *m, const ley_obstacle *obstacle, vec3s offset,
                              bool creature)
{
    ley_verdict verdict = LEY_CLEAR;
    for (uint32_t i = 0; i < obstacle->piece_count && verdict == LEY_CLEAR; i++) {
        ley_piece spare;
        verdict = meet_piece(m, obstacle->form, ley_obstacle_piece(obstacle, i, &spare), offset,
                             creature);
    }
    return verdict;
}

static ley_verdict meet_static(ley_mover *m, const ley_obstacle *obstacle, vec3s offset)
{
    ley_verdict verdict = ley_meet_obstacle(m, obstacle, offset, false);
    return m->question == LEY_ASK_STEP_DOWN ? verdict : ley_as_environment(m, verdict);
}

static ley_verdict meet_guests(ley_mover *m, const ley_cell *cell)
{
    ley_verdict verdict = LEY_CLEAR;
    LEY_EACH (guest, &cell->block->guests) {
        if (guest->cell != cell->id || verdict != LEY_CLEAR)
            continue;
        vec3s offset = ley_block_offset(m->block, guest->home);
        if (ley_mover_reaches(m, guest->obstacle->bounds, offset))
            verdict = meet_static(m, guest->obstacle, offset);
    }
    return verdict;
}

/* The newest first: bodies, then what reaches in from other landblocks, then the cell's statics. */
static ley_verdict meet_objects(ley_mover *m, const ley_cell *cell, vec3s offset)
{
    ley_verdict verdict = LEY_CLEAR;
    if (cell->shadows[LEY_SLIM] || cell->shadows[LEY_BULKY])
        verdict = ley_meet_bodies(m, cell);
    if (cell->has_guests && verdict == LEY_CLEAR)
        verdict = meet_guests(m, cell);
    const ley_listed_static *statics = cell->fixed->statics.items;
    for (size_t left = cell->fixed->statics.count; left > 0 && verdict == LEY_CLEAR;) {
        /* A loop with no calls in it keeps the mover in registers. */
        while (left > 0 && !ley_mover_reaches(m, statics[left - 1].bounds, offset))
            left--;
        if (left > 0)
            verdict = meet_static(m, statics[--left].obstacle, offset);
    }
    return verdict;
}

ley_verdict ley_meet_cell(ley_mover *m, const ley_cell *cell)
{
    if (cell->fixed->house && ley_meet_barrier(m, cell) != LEY_CLEAR)
        return LEY_BLOCKED;
    m->cells_met++;
    vec3s offset = ley_cell_offset(cell, m->block);
    bool land = !ley_cell_is_indoors(cell->id);
    ley_verdict verdict = land ? meet_land(m, cell, offset) : LEY_CLEAR;
    /* A building is solid through and through, except to one who is partly in its rooms. */
    if (verdict == LEY_CLEAR)
        verdict = ley_as_environment(
            m, meet_hull(m, &cell->fixed->hull, offset, land && m->cells.indoors));
    if (verdict == LEY_CLEAR && m->question != LEY_ASK_ESCAPE)
        verdict = meet_objects(m, cell, offset);
    return verdict;
}
