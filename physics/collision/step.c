/* One step of a move, no longer than the low sphere's radius. */
#include "mover.h"

#define SLIPPING_STEP 0.04f /* metres, up and down, for a body on ground too steep to walk */

enum { STEP_DOWN_TRIES = 5 };

static ley_verdict ask_cell(ley_mover *m, const ley_cell *cell, int tries)
{
    ley_verdict verdict;
    do {
        verdict = ley_meet_cell(m, cell);
        if (verdict == LEY_SLID)
            m->found.contact.valid = false;
    } while ((verdict == LEY_ADJUSTED || verdict == LEY_SLID) && --tries);
    return verdict;
}

/* No loaded cell holds the trial place. Only land that may yet load can be entered. */
static ley_verdict leave_loaded_cells(ley_mover *m)
{
    ley_land_span span = ley_land_span_of(ley_mover_sphere(m, LEY_LOW));
    uint32_t land = ley_land_cell_id(m->block, span.x, span.y);
    if (m->question != LEY_ASK_MOVE || ley_cell_is_indoors(m->trial.cell->id) || !land ||
        ley_map_get(&m->space->blocks, ley_block_of(land)))
        return LEY_BLOCKED;
    m->trial.cell = NULL;
    return LEY_CLEAR;
}

/* Asks the trial place's cell until it is content, then each other cell once. */
static ley_verdict ask_cells(ley_mover *m, int tries)
{
    ley_verdict verdict = ask_cell(m, m->trial.cell, tries);
    if (verdict != LEY_CLEAR)
        return verdict;

    const ley_cell *asked = m->trial.cell;
    ley_mover_find_cells(m);
    for (size_t i = 0; i < m->cells.count; i++) {
        if (m->cells.cells[i] != asked)
            verdict = ask_cell(m, m->cells.cells[i], 1);
        if (verdict != LEY_CLEAR)
            return verdict;
    }
    if (!m->cells.owner)
        return leave_loaded_cells(m);
    m->trial.cell = m->cells.owner;
    return LEY_CLEAR;
}

ley_verdict ley_step_ask(ley_mover *m, ley_question question, int rounds, int tries)
{
    ley_question outer = m->question;
    ley_verdict verdict;
    m->question = question;
    do
        verdict = ask_cells(m, tries);
    while ((verdict == LEY_ADJUSTED || verdict == LEY_SLID) && --rounds);
    m->question = outer;
    return verdict;
}

static bool fits(ley_mover *m, int tries)
{
    return ley_step_ask(m, LEY_ASK_FIT, tries, tries) == LEY_CLEAR;
}

/* A sphere lowered by more than its diameter could pass through a floor, so a taller drop is made
 * in two halves; or, by a single sphere, cut short. Returns the number of stages. */
static int plan_drop(const ley_mover *m, float *height)
{
    float radius = m->own[LEY_LOW].radius;
    if (*height <= 2 * radius)
        return 1;
    *height = m->sphere_count == 1 ? radius / 2 : *height / 2;
    return (int)m->sphere_count;
}

/* Whether it stands on more than the very rim of a floor, or has more ground close below. */
static bool has_foothold(ley_mover *m)
{
    if (!m->on_walkable || !m->floor.polygon || ley_floor_bears(m))
        return true;
    ley_spot standing = m->trial;
    float height = m->step_down;
    plan_drop(m, &height);
    ley_mover_lift(m, -height);
    bool held = ley_step_ask(m, LEY_ASK_FOOTHOLD, 1, 1) != LEY_CLEAR;
    ley_mover_try(m, standing);
    return held;
}

/* Lifts the trial place, by `height` at most, onto something that it can stand on. */
static bool rise_to_ground(ley_mover *m, float height)
{
    m->graze.facing.valid = false;
    m->drop = height;
    m->drop_left = 1;
    return ley_step_ask(m, LEY_ASK_STEP_DOWN, STEP_DOWN_TRIES, STEP_DOWN_TRIES) == LEY_CLEAR &&
           m->found.contact.valid && m->found.contact.plane.normal.z >= m->least_z;
}

static bool drop_once(ley_mover *m, float height)
{
    bool minds_edges = m->body->state & LEY_STATE_EDGE_SLIDE;
    ley_mover_lift(m, -height);
    return rise_to_ground(m, height) && (!minds_edges || has_foothold(m)) && fits(m, 1);
}

bool ley_step_down(ley_mover *m, float height, float least_z)
{
    m->least_z = least_z;
    for (int stages = plan_drop(m, &height); stages > 0; stages--)
        if (drop_once(m, height))
            return true;
    return false;
}

ley_verdict ley_step_up(ley_mover *m, vec3s normal)
{
    ley_spot before = m->trial;
    m->found.contact.valid = false;
    m->least_z = m->on_walkable ? LEY_FLOOR_Z : LEY_LANDING_Z;
    bool climbed = rise_to_ground(m, m->on_walkable ? m->step_up : SLIPPING_STEP) && fits(m, 1);
    m->floor.polygon = NULL;
    if (climbed)
        return LEY_CLEAR;
    ley_mover_try(m, before);
    m->found.contact.valid = false;
    return ley_mover_slide(m, normal);
}

/* Turns aside from ground too steep to walk on, along the line where it meets the last good ground.
 * At the foot of a slope retail presses on instead, and only the next step slides. */
static ley_verdict slide_along_cliff(ley_mover *m, vec3s steep)
{
    vec3s line = glms_vec3_cross(steep, m->found.last_contact.plane.normal);
    vec3s downhill = LEY_VEC3(-line.y, line.x, 0);
    if (!ley_make_unit(&downhill))
        return LEY_CLEAR;
    float descent = glms_vec3_dot(downhill, ley_mover_travel(m));
    ley_mover_shift(m, glms_vec3_scale(downhill, -fabsf(descent)));
    ley_mover_hit(m, descent > 0 ? glms_vec3_negate(downhill) : downhill);
    return LEY_ADJUSTED;
}

/* Turns aside from the edge of `m->floor`. */
static ley_verdict slide_along_edge(ley_mover *m)
{
    vec3s normal;
    if (!m->floor.polygon || !ley_floor_edge(m, &normal))
        return LEY_BLOCKED;
    bool outward = glms_vec3_dot(normal, ley_mover_travel(m)) > 0;
    return ley_mover_slide(m, outward ? glms_vec3_negate(normal) : normal);
}

/* Finds the polygon under the good place, as `m->floor`. */
static void recall_floor(ley_mover *m)
{
    float height = m->step_down;
    plan_drop(m, &height);
    m->trial.frame.origin = m->good.frame.origin;
    drop_once(m, height);
}

/* A body that was on the ground has none under its trial place. True if the verdict is final. */
static bool keep_to_ground(ley_mover *m, ley_verdict *verdict)
{
    ley_spot level = m->trial;
    *verdict = LEY_CLEAR;
    if (m->on_walkable ? ley_step_down(m, m->step_down, LEY_FLOOR_Z)
                       : ley_step_down(m, SLIPPING_STEP, LEY_LANDING_Z))
        return true;

    ley_contact below = m->found.contact;
    bool cliff = below.valid && below.plane.normal.z < LEY_FLOOR_Z;
    bool falls = !m->on_walkable || !(m->body->state & LEY_STATE_EDGE_SLIDE) ||
                 (below.valid && !cliff && !m->floor.polygon);
    if (!falls && !below.valid && !m->floor.polygon)
        recall_floor(m);
    ley_mover_try(m, level);
    m->found.contact.valid = false;
    if (falls)
        return true;
    *verdict = cliff ? slide_along_cliff(m, below.plane.normal) : slide_along_edge(m);
    return *verdict == LEY_BLOCKED;
}

/* Everything has had its say about a landing. Either it stands, or it has merely hit something. */
static ley_verdict end_landing(ley_mover *m)
{
    m->question = LEY_ASK_MOVE;
    m->floor.polygon = NULL;
    if (m->found.contact.valid && fits(m, LEY_TRIES))
        return LEY_CLEAR;

    ley_mover_try(m, m->impact.spot);
    m->found.contact.valid = false;
    if (m->found.last_contact.valid) {
        m->found.last_contact.valid = false;
        m->found.stopped = true;
    } else {
        ley_mover_hit(m, m->impact.normal);
    }
    return LEY_BLOCKED;
}

ley_verdict ley_step_take(ley_mover *m)
{
    ley_verdict verdict = LEY_CLEAR;
    for (int round = 0; round < LEY_TRIES && verdict != LEY_BLOCKED; round++) {
        m->graze.facing.valid = false;
        verdict = ask_cells(m, LEY_TRIES);
        if (verdict != LEY_CLEAR)
            continue;
        if (!m->trial.cell)
            break;
        if (m->question == LEY_ASK_LAND)
            return end_landing(m);
        if (m->graze.facing.valid) {
            vec3s normal = m->graze.facing.normal;
            verdict = m->graze.low ? ley_step_up(m, normal) : ley_mover_slide(m, normal);
            continue;
        }
        bool done =
            m->found.contact.valid || !m->in_contact || m->missile || keep_to_ground(m, &verdict);
        m->floor.polygon = NULL;
        if (done)
            break;
    }
    return verdict;
}
