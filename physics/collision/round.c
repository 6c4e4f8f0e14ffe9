/* How spheres and upright cylinders answer a mover. Both of its spheres count as being as wide as
 * the low one. */
#include "mover.h"

/* A sphere or a cylinder, as the rules that they share see it. */
typedef struct {
    bool touched[2]; /* by each of the mover's spheres */
    vec3s normal;    /* at the lowest that touches it, of any length */
    float rise;      /* metres that the low sphere must climb to be on top */
} round_thing;

static float flat_length2(vec3s v)
{
    return v.x * v.x + v.y * v.y;
}

static ley_verdict meet_moving(ley_mover *m, round_thing thing)
{
    bool low = thing.touched[LEY_LOW];
    if (!low && m->missile && !m->in_contact)
        return LEY_CLEAR;
    if (!ley_make_unit(&thing.normal))
        return LEY_BLOCKED;
    if (m->in_contact)
        return low && thing.rise <= m->step_up ? ley_step_up(m, thing.normal)
                                               : ley_mover_slide(m, thing.normal);
    if (low && !m->missile)
        return ley_mover_begin_landing(m, thing.normal);
    ley_mover_hit(m, thing.normal);
    return LEY_BLOCKED;
}

static ley_verdict rest_at(ley_mover *m, vec3s offset, vec3s normal, vec3s point)
{
    ley_mover_rest_on(m, (ley_plane){normal, -glms_vec3_dot(normal, point)}, true);
    ley_mover_shift(m, offset);
    return LEY_ADJUSTED;
}

/* The share of a step down's remainder that a lift takes back. */
static float share_of_drop(const ley_mover *m, float lift)
{
    float left = m->drop * m->drop_left;
    return fabsf(left) < LEY_EPSILON ? 0 : lift / left;
}

/* Backs the low sphere out of `sphere` by `share` of `way`, unless it is too steep there. */
static ley_verdict back_onto_sphere(ley_mover *m, ley_sphere sphere, vec3s way, float share)
{
    ley_sphere low = ley_mover_sphere(m, LEY_LOW);
    vec3s offset = glms_vec3_scale(way, share);
    vec3s normal = glms_vec3_divs(glms_vec3_sub(glms_vec3_add(low.center, offset), sphere.center),
                                  low.radius + sphere.radius);
    float drop_left = m->drop_left;
    if (!ley_mover_take_back(m, share, LEY_OVERSHOOT))
        return LEY_BLOCKED;
    if (normal.z > m->least_z)
        return rest_at(m, offset, normal, ley_along(sphere.center, normal, sphere.radius));
    m->drop_left = drop_left;
    return LEY_CLEAR;
}

static ley_verdict step_onto_sphere(ley_mover *m, ley_sphere sphere, vec3s apart, float reach)
{
    float height2 = reach * reach - flat_length2(apart);
    if (height2 < 0)
        return LEY_BLOCKED;
    vec3s drop = LEY_VEC3(0, 0, m->drop * m->drop_left);
    return back_onto_sphere(m, sphere, drop, share_of_drop(m, sqrtf(height2) - apart.z));
}

static ley_verdict land_on_sphere(ley_mover *m, ley_sphere sphere, vec3s apart, float reach)
{
    /* Solves |apart + share * back| = reach. */
    vec3s back = glms_vec3_negate(ley_mover_travel(m));
    float a = glms_vec3_norm2(back), b = -glms_vec3_dot(back, apart);
    float discriminant = b * b - a * (glms_vec3_norm2(apart) - reach * reach);
    if (a < LEY_EPSILON)
        return LEY_BLOCKED;
    if (discriminant < 0)
        return LEY_CLEAR;
    return back_onto_sphere(m, sphere, back, (b + sqrtf(discriminant)) / a);
}

ley_verdict ley_meet_sphere(ley_mover *m, ley_sphere sphere, bool creature)
{
    float reach = sphere.radius + m->own[LEY_LOW].radius;
    round_thing thing = {0};
    for (size_t i = 0; i < m->sphere_count; i++)
        thing.touched[i] = glms_vec3_distance2(ley_mover_sphere(m, i).center, sphere.center) <=
                           (reach - LEY_EPSILON) * (reach - LEY_EPSILON);
    if (!thing.touched[LEY_LOW] && !thing.touched[LEY_HIGH])
        return LEY_CLEAR;

    vec3s apart = glms_vec3_sub(ley_mover_sphere(m, LEY_LOW).center, sphere.center);
    switch (m->question) {
    case LEY_ASK_MOVE:
        thing.normal = glms_vec3_sub(ley_mover_was(m, thing.touched[LEY_LOW] ? LEY_LOW : LEY_HIGH),
                                     sphere.center);
        thing.rise = reach - apart.z;
        return meet_moving(m, thing);
    case LEY_ASK_LAND: /* nobody stands on a creature */
        return creature ? LEY_CLEAR : land_on_sphere(m, sphere, apart, reach);
    case LEY_ASK_STEP_DOWN:
        return creature ? LEY_CLEAR : step_onto_sphere(m, sphere, apart, reach);
    default:
        return LEY_BLOCKED;
    }
}

/* Backs the low sphere onto a cylinder's top by `share` of `way`. */
static ley_verdict back_onto_top(ley_mover *m, ley_cylinder cylinder, vec3s way, float share)
{
    if (!ley_mover_take_back(m, share, LEY_OVERSHOOT))
        return LEY_BLOCKED;
    return rest_at(m, glms_vec3_scale(way, share), GLMS_ZUP,
                   ley_along(cylinder.base, GLMS_ZUP, cylinder.height));
}

static ley_verdict land_on_cylinder(ley_mover *m, ley_cylinder cylinder, float reach, float rise)
{
    vec3s back = glms_vec3_negate(ley_mover_travel(m));
    if (fabsf(back.z) < LEY_EPSILON)
        return LEY_BLOCKED;
    vec3s level_with_top = ley_along(ley_mover_sphere(m, LEY_LOW).center, back, rise / back.z);
    if (flat_length2(glms_vec3_sub(level_with_top, cylinder.base)) > reach * reach)
        return LEY_CLEAR;
    return back_onto_top(m, cylinder, back, rise / back.z);
}

/* The side, if the sphere came from beside it; otherwise the end that it is moving into. */
static vec3s cylinder_normal(const ley_mover *m, size_t sphere, vec3s base, float reach)
{
    vec3s was = glms_vec3_sub(ley_mover_was(m, sphere), base);
    if (flat_length2(was) > reach * reach)
        return LEY_VEC3(was.x, was.y, 0);
    return LEY_VEC3(0, 0, ley_mover_travel(m).z <= 0 ? 1 : -1);
}

ley_verdict ley_meet_cylinder(ley_mover *m, ley_cylinder cylinder)
{
    float reach = cylinder.radius + m->own[LEY_LOW].radius - LEY_EPSILON;
    float half = cylinder.height / 2;
    round_thing thing = {0};
    for (size_t i = 0; i < m->sphere_count; i++) {
        ley_sphere sphere = ley_mover_sphere(m, i);
        vec3s apart = glms_vec3_sub(sphere.center, cylinder.base);
        thing.touched[i] = flat_length2(apart) <= reach * reach &&
                           fabsf(apart.z - half) <= half + sphere.radius - LEY_EPSILON;
    }
    if (!thing.touched[LEY_LOW] && !thing.touched[LEY_HIGH])
        return LEY_CLEAR;

    ley_sphere low = ley_mover_sphere(m, LEY_LOW);
    thing.rise = cylinder.height + low.radius - (low.center.z - cylinder.base.z);
    switch (m->question) {
    case LEY_ASK_MOVE:
        thing.normal =
            cylinder_normal(m, thing.touched[LEY_LOW] ? LEY_LOW : LEY_HIGH, cylinder.base, reach);
        return meet_moving(m, thing);
    case LEY_ASK_LAND:
        return land_on_cylinder(m, cylinder, reach, thing.rise);
    case LEY_ASK_STEP_DOWN:
        return back_onto_top(m, cylinder, LEY_VEC3(0, 0, m->drop * m->drop_left),
                             share_of_drop(m, thing.rise));
    default:
        return LEY_BLOCKED;
    }
}
