/* What is in a cell, in the order that a mover meets it, and who passes through whom. */
#include "mover.h"

/* Walls and the land are reported only to a body that comes to them through the air. */
static ley_verdict as_environment(ley_mover *m, ley_verdict verdict)
{
    if (verdict != LEY_CLEAR && !m->in_contact)
        m->found.environment = true;
    return verdict;
}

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

static ley_verdict meet_land(ley_mover *m, const ley_cell *cell, vec3s offset)
{
    ley_sphere low = ley_mover_sphere(m, LEY_LOW);
    vec3s center = glms_vec3_sub(low.center, offset);
    if (!ley_cell_holds(cell->fixed, center))
        return LEY_CLEAR;
    ley_plane land = ley_cell_land(cell->fixed, center);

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
static ley_verdict meet_hull(ley_mover *m, ley_hull hull, vec3s offset, bool hollow)
{
    hull.origin = glms_vec3_add(hull.origin, offset);
    return hull.geometry ? ley_meet_hull(m, &hull, hollow) : LEY_CLEAR;
}

static ley_verdict meet_piece(ley_mover *m, const ley_obstacle *obstacle, uint32_t index,
                              vec3s offset, bool creature)
{
    if (obstacle->form == LEY_FORM_HULLS)
        return meet_hull(m, ley_obstacle_hull(obstacle, index), offset, false);
    if (obstacle->form == LEY_FORM_CYLINDERS) {
        ley_cylinder cylinder = ley_obstacle_cylinder(obstacle, index);
        cylinder.base = glms_vec3_add(cylinder.base, offset);
        return ley_meet_cylinder(m, cylinder);
    }
    ley_sphere sphere = ley_obstacle_sphere(obstacle, index);
    sphere.center = glms_vec3_add(sphere.center, offset);
    return ley_meet_sphere(m, sphere, creature);
}

static bool within_reach(const ley_mover *m, ley_sphere bounds, vec3s offset)
{
    vec3s center = glms_vec3_sub(ley_mover_sphere(m, LEY_LOW).center, offset);
    return ley_spheres_meet(bounds, (ley_sphere){center, m->reach});
}

/* The first piece that is hit decides. */
static ley_verdict meet_obstacle(ley_mover *m, const ley_obstacle *obstacle, vec3s offset,
                                 bool creature)
{
    ley_verdict verdict = LEY_CLEAR;
    uint32_t count = ley_obstacle_piece_count(obstacle);
    for (uint32_t i = 0; i < count && verdict == LEY_CLEAR; i++)
        verdict = meet_piece(m, obstacle, i, offset, creature);
    return verdict;
}

static ley_verdict meet_static(ley_mover *m, const ley_obstacle *obstacle, vec3s offset)
{
    if (!within_reach(m, obstacle->bounds, offset))
        return LEY_CLEAR;
    ley_verdict verdict = meet_obstacle(m, obstacle, offset, false);
    return m->question == LEY_ASK_STEP_DOWN ? verdict : as_environment(m, verdict);
}

typedef enum { IGNORED, FELT, SOLID } presence;

static bool players_pass(uint32_t a, uint32_t b)
{
    return a & b & LEY_TRAIT_PLAYER && !((a | b) & LEY_TRAIT_IMPENETRABLE) &&
           !(a & b & (LEY_TRAIT_PK | LEY_TRAIT_PK_LITE));
}

/* The exemption table: what `other` is to this mover. */
static presence presence_of(const ley_mover *m, const ley_collider *other)
{
    const ley_collider *body = m->body;
    bool ethereal = other->state & LEY_STATE_ETHEREAL;
    bool creature = other->traits & LEY_TRAIT_CREATURE;
    if (other == body || other->state & LEY_STATE_MISSILE ||
        (ethereal && other->state & LEY_STATE_IGNORE_COLLISIONS))
        return IGNORED;
    if (!body)
        return ethereal || creature ? IGNORED : SOLID;
    if (players_pass(body->traits, other->traits))
        return IGNORED;
    if (m->missile && ethereal)
        return IGNORED;
    if (ethereal || (body->state & LEY_STATE_ETHEREAL && !(other->state & LEY_STATE_STATIC)))
        return FELT;
    return SOLID;
}

static void touch(ley_findings *found, uint32_t guid)
{
    for (size_t i = 0; i < found->touch_count; i++)
        if (found->touched[i] == guid)
            return;
    if (found->touch_count < LEY_MAX_TOUCHES)
        found->touched[found->touch_count++] = guid;
}

static ley_verdict meet_shadow(ley_mover *m, const ley_collider *other)
{
    uint32_t block = ley_block_of(other->shadow.cell);
    vec3s offset = block == m->block ? GLMS_VEC3_ZERO : ley_block_offset(m->block, block);
    bool jointed = other->state & LEY_STATE_HAS_PHYSICS_BSP; /* its stored bounds may be stale */
    if (!jointed && !within_reach(m, other->shape->bounds, offset))
        return LEY_CLEAR;
    ley_obstacle obstacle = ley_obstacle_of(other);
    return meet_obstacle(m, &obstacle, offset, other->traits & LEY_TRAIT_CREATURE);
}

static bool overlaps(ley_mover *m, const ley_collider *other)
{
    ley_question outer = m->question;
    m->question = LEY_ASK_FIT;
    ley_verdict verdict = meet_shadow(m, other);
    m->question = outer;
    return verdict != LEY_CLEAR;
}

static ley_verdict meet_body(ley_mover *m, const ley_collider *other)
{
    bool stepping = m->question == LEY_ASK_STEP_DOWN;
    presence is = presence_of(m, other);
    if (is == FELT && !stepping && overlaps(m, other)) {
        m->found.hit.valid = false;
        touch(&m->found, other->guid);
    }
    if (is != SOLID)
        return LEY_CLEAR;

    ley_verdict verdict = meet_shadow(m, other);
    if (verdict == LEY_CLEAR || stepping)
        return verdict;
    if (other->state & LEY_STATE_STATIC)
        return as_environment(m, verdict);
    touch(&m->found, other->guid);
    return verdict;
}

/* In one move. Past it the mover is stuck in the crowd. */
enum { MOST_MEETINGS = 100000 };

/* The newest first: bodies, then what reaches in from other landblocks, then the cell's statics. */
static ley_verdict meet_objects(ley_mover *m, const ley_cell *cell, vec3s offset)
{
    ley_verdict verdict = LEY_CLEAR;
    for (const ley_shadow_link *link = cell->shadows.next; link->collider && verdict == LEY_CLEAR;
         link = link->next)
        verdict = ++m->bodies_met > MOST_MEETINGS ? LEY_BLOCKED : meet_body(m, link->collider);
    LEY_EACH (guest, &cell->block->guests)
        if (guest->cell == cell->fixed->id && verdict == LEY_CLEAR)
            verdict = meet_static(m, guest->obstacle, ley_block_offset(m->block, guest->home));
    for (size_t i = cell->fixed->statics.count; i > 0 && verdict == LEY_CLEAR; i--)
        verdict = meet_static(m, cell->fixed->statics.items[i - 1], offset);
    return verdict;
}

ley_verdict ley_meet_cell(ley_mover *m, const ley_cell *cell)
{
    if (cell->fixed->house && ley_meet_barrier(m, cell) != LEY_CLEAR)
        return LEY_BLOCKED;
    m->cells_met++;
    vec3s offset = ley_cell_offset(cell, m->block);
    bool land = !ley_cell_is_indoors(cell->fixed->id);
    ley_verdict verdict = land ? meet_land(m, cell, offset) : LEY_CLEAR;
    /* A building is solid through and through, except to one who is partly in its rooms. */
    if (verdict == LEY_CLEAR && cell->fixed->hull.geometry)
        verdict =
            as_environment(m, meet_hull(m, cell->fixed->hull, offset, land && m->cells.indoors));
    if (verdict == LEY_CLEAR && m->question != LEY_ASK_ESCAPE)
        verdict = meet_objects(m, cell, offset);
    return verdict;
}

static bool stands_within(const ley_space *space, const ley_collider *body,
                          const ley_collider *collider)
{
    ley_spot spot = {ley_space_cell(space, body->shadow.cell), body->shadow.frame};
    if (!spot.cell || body->state & LEY_STATE_STATIC)
        return false;
    ley_mover m;
    ley_mover_init(&m, space, body, spot);
    /* The question is whether it would be in the way once solid. */
    ley_collider solid = {.guid = collider->guid,
                          .state = collider->state & ~(uint32_t)LEY_STATE_ETHEREAL,
                          .traits = collider->traits};
    return presence_of(&m, &solid) == SOLID && overlaps(&m, collider);
}

bool ley_shadow_is_occupied(const ley_space *space, const ley_collider *collider)
{
    for (const ley_shadow_link *own = collider->links; own < collider->links + LEY_MAX_CELLS; own++)
        for (const ley_shadow_link *link = own->next; link && link != own; link = link->next)
            if (link->collider && stands_within(space, link->collider, collider))
                return true;
    return false;
}
