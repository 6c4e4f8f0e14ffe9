/* A move: cut into steps, each bent along what the body rests against, then tried. */
#include "mover.h"

enum { STUCK = 3 }; /* stationary falls after which a body is given something to stand on */

static void carry_footing(ley_mover *m, const ley_move *move)
{
    const ley_footing *footing = &move->footing;
    ley_findings *found = &m->found;
    found->stationary_falls = footing->stationary_falls;
    found->sliding = (ley_facing){footing->sliding, footing->sliding_normal};
    if (!footing->contact)
        return;

    ley_plane plane = {glms_vec3(footing->plane), footing->plane.w};
    if (ley_block_of(footing->plane_cell) != m->block)
        plane = ley_plane_moved(plane, ley_block_offset(m->block, footing->plane_cell));
    found->last_contact = (ley_contact){true, footing->in_water, plane};
    if (glms_vec3_dot(move->velocity, plane.normal) <= LEY_EPSILON) {
        found->contact = found->last_contact;
        m->in_contact = true;
        m->on_walkable = footing->on_walkable;
    }
}

/* A step, made to follow the ground and whatever the body is pressed against. */
static vec3s bend(const ley_findings *found, vec3s step)
{
    vec3s wall = found->sliding.normal, ground = found->contact.plane.normal;
    float into_wall = found->sliding.valid ? glms_vec3_dot(step, wall) : 0;
    if (!found->contact.valid)
        return into_wall < 0 ? ley_along(step, wall, -into_wall) : step;
    if (into_wall < 0) {
        vec3s crease = glms_vec3_cross(ground, wall);
        ley_make_unit(&crease);
        return glms_vec3_scale(crease, glms_vec3_dot(crease, step));
    }
    /* Uphill a step loses length; downhill it keeps its length on the map. */
    float off_ground = glms_vec3_dot(step, ground);
    if (off_ground <= 0)
        return ley_along(step, ground, -off_ground);
    if (fabsf(ground.z) > LEY_EPSILON)
        step.z = -(step.x * ground.x + step.y * ground.y) / ground.z;
    return step;
}

/* The land bears a body by its lowest point, which on a slope leaves the sphere cutting into the
 * plane. Each step starts from just clear of it. */
static void clear_contact_plane(ley_mover *m)
{
    const ley_contact *contact = &m->found.contact;
    if (!contact->valid || contact->soft)
        return;
    ley_sphere low = ley_mover_sphere(m, LEY_LOW);
    float depth = low.radius - ley_plane_distance(contact->plane, low.center);
    if (depth > LEY_EPSILON && depth < low.radius * fabsf(contact->plane.normal.z))
        ley_mover_lift(m, depth / contact->plane.normal.z);
}

static bool same_spot(ley_spot a, ley_spot b)
{
    bool same = a.cell == b.cell;
    for (int i = 0; i < 3; i++)
        same = same && fabsf(a.frame.origin.raw[i] - b.frame.origin.raw[i]) <= LEY_EPSILON;
    for (int i = 0; i < 4; i++)
        same = same && fabsf(a.frame.rotation.raw[i] - b.frame.rotation.raw[i]) <= LEY_EPSILON;
    return same;
}

/* Goes back to the good place. True if it is standing there, and so is not a fall that is stuck. */
static bool refuse_step(ley_mover *m)
{
    ley_findings *found = &m->found;
    bool standing = false;
    if (found->last_contact.valid) {
        found->stopped = true;
        float height = ley_plane_distance(found->last_contact.plane, ley_mover_was(m, LEY_LOW));
        if (fabsf(height) < m->own[LEY_LOW].radius + LEY_EPSILON) {
            found->contact = found->last_contact;
            standing = m->on_walkable;
        }
    }
    if (!found->hit.valid)
        ley_mover_hit(m, GLMS_ZUP);
    ley_mover_try(m, m->good);
    return standing;
}

/* A body wedged in the air would fall on the spot for ever: it is given a level plane instead. */
static void count_stationary_fall(ley_mover *m, ley_sphere tried)
{
    ley_findings *found = &m->found;
    if (found->stationary_falls < STUCK)
        found->stationary_falls++;
    if (found->stationary_falls < STUCK)
        return;
    ley_mover_rest_on(m, (ley_plane){GLMS_ZUP, tried.radius - tried.center.z}, false);
    if (!m->in_contact) {
        ley_mover_hit(m, GLMS_ZUP);
        found->environment = true;
    }
}

static void conclude_step(ley_mover *m, ley_verdict verdict)
{
    ley_findings *found = &m->found;
    bool unstuck;
    if (verdict == LEY_CLEAR) {
        unstuck = !same_spot(m->trial, m->good);
        ley_mover_accept(m);
    } else {
        unstuck = refuse_step(m);
    }

    if (found->hit.valid) {
        found->sliding = (ley_facing){true, LEY_VEC3(found->hit.normal.x, found->hit.normal.y, 0)};
        ley_make_unit(&found->sliding.normal);
    }
    if (m->body->state & LEY_STATE_GRAVITY) {
        if (unstuck)
            found->stationary_falls = 0;
        else
            count_stationary_fall(m, ley_mover_sphere(m, LEY_LOW));
    }

    found->last_contact.valid = false;
    if (found->contact.valid)
        found->last_contact = found->contact;
    m->in_contact = found->contact.valid;
    m->on_walkable = m->in_contact && found->contact.plane.normal.z >= LEY_FLOOR_Z;
}

bool ley_space_sweep(const ley_space *space, const ley_collider *mover, const ley_move *move,
                     ley_outcome *outcome)
{
    ley_spot start = {ley_space_cell(space, move->from.cell), move->from.frame};
    if (!start.cell)
        return false;
    ley_mover m;
    ley_mover_init(&m, space, mover, start);
    m.move = move;
    carry_footing(&m, move);

    vec3s way = ley_position_offset(move->from, move->to);
    float steps = ceilf(glms_vec3_norm(way) / m.own[LEY_LOW].radius);
    if (!(steps >= 0 && steps <= LEY_MAX_STEPS))
        return false;

    /* A body that is free to turn does so at once; any other turns only as far as it gets. */
    versors from = move->from.frame.rotation, to = move->to.frame.rotation;
    bool turns_at_once = mover->setup->free_heading || steps == 0;
    if (turns_at_once) {
        m.trial.frame.rotation = to;
        ley_mover_accept(&m);
    }

    for (int done = 0; done < (int)steps && m.good.cell; done++) {
        vec3s step = bend(&m.found, glms_vec3_scale(way, 1 / steps));
        if (glms_vec3_norm2(step) < LEY_EPSILON * LEY_EPSILON) {
            if (done == 0)
                return false;
            break;
        }
        clear_contact_plane(&m);
        ley_mover_shift(&m, step);
        if (!turns_at_once)
            m.trial.frame.rotation = glms_quat_nlerp(from, to, (float)(done + 1) / steps);
        m.found.sliding.valid = m.found.contact.valid = false;
        conclude_step(&m, ley_step_take(&m));
        if (m.found.stationary_falls || (m.missile && m.found.hit.valid))
            break;
    }
    return ley_mover_finish(&m, outcome);
}
