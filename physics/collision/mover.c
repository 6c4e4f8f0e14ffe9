#include "mover.h"

#include <string.h>

enum { CELL_EFFORT = 32 };

static void turn_arms(ley_mover *m)
{
    for (size_t i = 0; i < m->sphere_count; i++)
        m->arms[i] = glms_quat_rotatev(m->good.frame.rotation, m->own[i].center);
}

/* The spheres have been given. */
static void begin(ley_mover *m, const ley_space *space, ley_spot start)
{
    m->space = space;
    m->block = ley_block_of(start.cell->fixed->id);
    m->good = m->trial = start;
    turn_arms(m);

    /* Against a cylinder a sphere counts as square-shouldered, which reaches a little further. */
    const float shoulder = 1.5f;
    ley_sphere low = m->own[LEY_LOW], last = m->own[m->sphere_count - 1];
    m->reach =
        glms_vec3_distance(low.center, last.center) + shoulder * glm_max(low.radius, last.radius);
}

void ley_mover_init(ley_mover *m, const ley_space *space, const ley_collider *body, ley_spot start)
{
    const ley_setup *setup = body->shape->setup;
    *m = (ley_mover){.body = body,
                     .missile = body->state & LEY_STATE_MISSILE,
                     .step_up = setup->step_up_height * body->scale,
                     .step_down = setup->step_down_height * body->scale,
                     .sphere_count = setup->sphere_count < 2 ? 1 : 2};
    for (size_t i = 0; i < m->sphere_count; i++)
        m->own[i] = ley_collider_sphere(body, i);
    begin(m, space, start);
}

void ley_mover_init_ball(ley_mover *m, const ley_space *space, ley_mover_kind kind, float radius,
                         ley_spot start)
{
    *m = (ley_mover){.kind = kind, .own = {{.radius = radius}}, .sphere_count = 1};
    begin(m, space, start);
}

void ley_mover_accept(ley_mover *m)
{
    bool turned = !glm_vec4_eqv(m->good.frame.rotation.raw, m->trial.frame.rotation.raw);
    m->good = m->trial;
    if (turned)
        turn_arms(m);
}

void ley_mover_find_cells(ley_mover *m)
{
    ley_sphere spheres[] = {ley_mover_sphere(m, LEY_LOW), ley_mover_sphere(m, LEY_HIGH)};
    ley_cells_search(m->space, m->trial.cell, m->block, spheres, m->sphere_count, &m->cells);
    m->cells_current = true;
}

/* `offset` is the corner of the landblock of `cell`. */
static ley_footing footing_of(const ley_findings *found, uint32_t cell, vec3s offset)
{
    ley_footing footing = {.stationary_falls = found->stationary_falls};
    if (found->contact.valid) {
        ley_plane plane = ley_plane_moved(found->contact.plane, glms_vec3_negate(offset));
        footing.contact = true;
        footing.on_walkable = plane.normal.z >= LEY_FLOOR_Z;
        footing.in_water = found->contact.soft;
        footing.plane = (vec4s){{plane.normal.x, plane.normal.y, plane.normal.z, plane.d}};
        footing.plane_cell = cell;
    }
    if (found->sliding.valid) {
        footing.sliding = true;
        footing.sliding_normal = found->sliding.normal;
    }
    return footing;
}

bool ley_mover_finish(ley_mover *m, ley_outcome *outcome)
{
    const ley_findings *found = &m->found;
    *outcome = (ley_outcome){.position = {m->block | 1, m->good.frame},
                             .stopped = found->stopped,
                             .hit_environment = found->environment,
                             .has_normal = found->hit.valid,
                             .normal = found->hit.normal,
                             .touch_count = found->touch_count,
                             .barrier = found->barrier,
                             .effort = m->cells_met * CELL_EFFORT + m->bodies_met};
    memcpy(outcome->touched, found->touched, sizeof outcome->touched);
    if (!m->good.cell)
        return ley_position_settle_outdoors(&outcome->position);

    vec3s offset = ley_cell_offset(m->good.cell, m->block);
    outcome->position.cell = m->good.cell->fixed->id;
    outcome->position.frame.origin = glms_vec3_sub(m->good.frame.origin, offset);
    outcome->footing = footing_of(found, outcome->position.cell, offset);
    if (!m->cells_current) {
        ley_mover_try(m, m->good);
        ley_mover_find_cells(m);
    }
    for (size_t i = 0; i < m->cells.count && i < LEY_MAX_CELLS; i++)
        outcome->cells.ids[outcome->cells.count++] = m->cells.cells[i]->fixed->id;
    return ley_position_is_valid(outcome->position);
}

void ley_mover_hit(ley_mover *m, vec3s normal)
{
    ley_make_unit(&normal);
    m->found.hit = (ley_facing){true, normal};
}

ley_verdict ley_mover_slide(ley_mover *m, vec3s normal)
{
    const ley_findings *found = &m->found;
    vec3s ground = (found->contact.valid ? found->contact : found->last_contact).plane.normal;
    vec3s travel = ley_mover_travel(m);
    ley_mover_hit(m, normal);

    vec3s crease = glms_vec3_cross(normal, ground);
    float crease2 = glms_vec3_norm2(crease);
    if (crease2 >= LEY_EPSILON) {
        vec3s kept = glms_vec3_scale(crease, glms_vec3_dot(crease, travel) / crease2);
        if (glms_vec3_norm2(kept) < LEY_EPSILON)
            return LEY_BLOCKED;
        ley_mover_shift(m, glms_vec3_sub(kept, travel));
        return LEY_SLID;
    }
    if (glms_vec3_dot(normal, ground) >= 0) {
        ley_mover_shift(m, glms_vec3_scale(normal, -glms_vec3_dot(normal, travel)));
        return LEY_SLID;
    }
    /* Between a floor and a ceiling there is no way to slide. */
    vec3s back = glms_vec3_negate(travel);
    if (ley_make_unit(&back))
        ley_mover_hit(m, back);
    return LEY_BLOCKED;
}

ley_verdict ley_mover_begin_landing(ley_mover *m, vec3s normal)
{
    m->question = LEY_ASK_LAND;
    m->impact.spot = m->trial;
    m->impact.normal = normal;
    m->least_z = LEY_LANDING_Z;
    m->drop_left = 1;
    return LEY_ADJUSTED;
}

bool ley_mover_take_back(ley_mover *m, float share, float overshoot)
{
    float left = (1 - share) * m->drop_left;
    if (!(left < m->drop_left && left >= -overshoot))
        return false;
    m->drop_left = left;
    return true;
}
