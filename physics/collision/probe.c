/* Questions answered by pushing a small ball in a straight line. */
#include "mover.h"

#define CAMERA_RADIUS 0.3f /* metres */
#define PLUMB_RADIUS 0.02f
#define PLUMB_HEADROOM 0.1f /* it starts this far up, so that feet on a floor find that floor */

enum { HALVINGS = 10 }; /* of the step that hits something */

static bool advance(ley_mover *m, vec3s step)
{
    ley_mover_try(m, m->good);
    ley_mover_shift(m, step);
    ley_mover_find_cells(m);
    bool clear = ley_step_ask(m, LEY_ASK_FIT, 1, 1) == LEY_CLEAR;
    if (clear)
        ley_mover_accept(m);
    return clear;
}

/* Leaves the good place as far along `way` as is clear. True if it met something. */
static bool push(ley_mover *m, vec3s way)
{
    float steps = ceilf(glms_vec3_norm(way) / m->own[LEY_LOW].radius);
    if (!(steps <= LEY_MAX_STEPS))
        return false;
    vec3s start = m->good.frame.origin;
    for (int done = 0; done < (int)steps; done++) {
        vec3s goal = ley_along(start, way, (float)(done + 1) / steps);
        vec3s step = glms_vec3_sub(goal, m->good.frame.origin);
        if (advance(m, step))
            continue;
        for (int i = 0; i < HALVINGS; i++) {
            step = glms_vec3_scale(step, 0.5f);
            advance(m, step);
        }
        return true;
    }
    return false;
}

static bool start_ball(ley_mover *m, const ley_space *space, ley_mover_kind kind, float radius,
                       ley_position position)
{
    const ley_cell *cell;
    if (!ley_position_is_valid(position) ||
        ley_space_locate(space, &position, GLMS_VEC3_ZERO, &cell) != LEY_PLACED)
        return false;
    ley_mover_init_ball(m, space, kind, radius, (ley_spot){cell, position.frame});
    return true;
}

ley_position ley_space_probe(const ley_space *space, ley_position from, vec3s offset)
{
    ley_mover m;
    ley_outcome outcome;
    if (!start_ball(&m, space, LEY_MOVER_CAMERA, CAMERA_RADIUS, from))
        return from;
    push(&m, offset);
    return ley_mover_finish(&m, &outcome) ? outcome.position : from;
}

bool ley_space_clearance(const ley_space *space, ley_position position, float reach, float *height)
{
    float feet = position.frame.origin.z;
    ley_mover m;
    position.frame.origin.z += PLUMB_HEADROOM + PLUMB_RADIUS;
    if (!start_ball(&m, space, LEY_MOVER_PLUMB, PLUMB_RADIUS, position))
        return false;

    /* If it starts under the land, the land lifts it to the surface. */
    const ley_cell *cell = m.good.cell;
    m.question = LEY_ASK_FIT;
    if (ley_meet_cell(&m, cell) == LEY_ADJUSTED) {
        *height = feet - (m.trial.frame.origin.z - PLUMB_RADIUS);
        return true;
    }
    float depth = glm_min(reach + PLUMB_HEADROOM, (LEY_MAX_STEPS - 1) * PLUMB_RADIUS);
    if (!push(&m, LEY_VEC3(0, 0, -depth)))
        return false;
    *height = feet - (m.good.frame.origin.z - PLUMB_RADIUS);
    return true;
}
