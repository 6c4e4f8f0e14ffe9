#include "mover.h"

enum { CELL_EFFORT = 32 };

static void turn_arms(ley_mover *m)
{
    versors rotation = m->good.frame.rotation;
    vec3s low = m->own[LEY_LOW].center, high = m->own[LEY_HIGH].center;
    m->arms[LEY_LOW] = glms_quat_rotatev(rotation, low);
    m->arms[LEY_HIGH] = glms_quat_rotatev(rotation, high);
}

/* Field by field, since clearing all of a mover would cost as much as a free step. */
static void begin(ley_mover *m, const ley_space *space, ley_spot start)
{
    m->space = space;
    m->block = ley_block_of(start.cell->id);
    m->move = NULL;
    m->cells_met = m->bodies_met = 0;
    m->good = m->trial = start;
    m->in_contact = m->on_walkable = false;
    m->found = (ley_findings){0};
    m->searched = NULL;
    m->leeway.radius = -1;
    m->question = LEY_ASK_MOVE;
    m->least_z = m->drop = m->drop_left = 0;
    m->graze.facing.valid = false;
    m->floor.polygon = NULL;
    m->cells.indoors = false;
    turn_arms(m);

    /* Against a cylinder a sphere counts as square-shouldered, which reaches a little further. */
    const float shoulder = 1.5f;
    ley_sphere low = m->own[LEY_LOW], high = m->own[LEY_HIGH];
    m->reach =
        glms_vec3_distance(low.center, high.center) + shoulder * glm_max(low.radius, high.radius);
}

void ley_mover_init(ley_mover *m, const ley_space *space, const ley_collider *body, ley_spot start)
{
    m->kind = LEY_MOVER_BODY;
    m->body = body;
    m->missile = body->state & LEY_STATE_MISSILE;
    m->step_up = body->setup->step_up_height * body->scale;
    m->step_down = body->setup->step_down_height * body->scale;
    m->sphere_count = body->setup->sphere_count < 2 ? 1 : 2;
    m->own[LEY_LOW] = ley_collider_sphere(body, LEY_LOW);
    m->own[LEY_HIGH] = ley_collider_sphere(body, m->sphere_count - 1);
    begin(m, space, start);
}

void ley_mover_init_ball(ley_mover *m, const ley_space *space, ley_mover_kind kind, float radius,
                         ley_spot start)
{
    *m = (ley_mover){
        .kind = kind, .own = {{.radius = radius}, {.radius = radius}}, .sphere_count = 1};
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
    if (m->searched == m->trial.cell)
        return;
    ley_sphere spheres[] = {ley_mover_sphere(m, LEY_LOW), ley_mover_sphere(m, LEY_HIGH)};
    ley_cells_search(m->space, m->trial.cell, m->block, spheres, m->sphere_count, &m->cells);
    m->searched = m->trial.cell;
}

/* `offset` is the corner of the landblock of `cell`. */
static void report_footing(const ley_findings *found, uint32_t cell, vec3s offset,
                           ley_footing *footing)
{
    footing->stationary_falls = found->stationary_falls;
    if (found->contact.valid) {
        ley_plane plane = ley_plane_moved(found->contact.plane, glms_vec3_negate(offset));
        footing->contact = true;
        footing->on_walkable = plane.normal.z >= LEY_FLOOR_Z;
        footing->in_water = found->contact.soft;
        footing->plane = (vec4s){{plane.normal.x, plane.normal.y, plane.normal.z, plane.d}};
        footing->plane_cell = cell;
    }
    if (found->sliding.valid) {
        footing->sliding = true;
        footing->sliding_normal = found->sliding.normal;
    }
}

static void report_meetings(const ley_mover *m, ley_outcome *outcome)
{
    const ley_findings *found = &m->found;
    outcome->stopped = found->stopped;
    outcome->hit_environment = found->environment;
    outcome->has_normal = found->hit.valid;
    outcome->normal = found->hit.normal;
    outcome->touch_count = found->touch_count;
    for (size_t i = 0; i < found->touch_count; i++)
        outcome->touched[i] = m->touched[i];
    outcome->barrier = found->barrier;
    outcome->effort = m->cells_met * CELL_EFFORT + m->bodies_met;
}

bool ley_mover_finish(ley_mover *m, ley_outcome *outcome)
{
    report_meetings(m, outcome);
    outcome->position = (ley_position){m->block | 1, m->good.frame};
    outcome->footing = (ley_footing){0};
    outcome->cells.count = 0;
    if (!m->good.cell)
        return ley_position_settle_outdoors(&outcome->position);

    vec3s offset = ley_cell_offset(m->good.cell, m->block);
    outcome->position.cell = m->good.cell->id;
    outcome->position.frame.origin = glms_vec3_sub(m->good.frame.origin, offset);
    report_footing(&m->found, outcome->position.cell, offset, &outcome->footing);
    if (!m->searched) {
        ley_mover_try(m, m->good);
        ley_mover_find_cells(m);
    }
    ley_cells_list(&m->cells, &outcome->cells);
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
