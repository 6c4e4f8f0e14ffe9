/* How a physics tree answers a mover. The work is done in the hull's own space. */
#include "mover.h"

#define POLYGON_OVERSHOOT 0.5f /* as LEY_OVERSHOOT */

enum { ESCAPE_ROUNDS = 20 };

/* One sphere's way through a tree. */
typedef struct query {
    ley_mover *mover;
    const ley_hull *hull;
    ley_sphere sphere;
    vec3s travel; /* in the mover's space: few searches get as far as needing it */
    /* Is shown each polygon that the sphere touches. True ends the search. */
    bool (*visit)(struct query *q, const ley_polygon *polygon);
    const ley_polygon *found;
} query;

static vec3s up_in(const ley_hull *hull)
{
    return ley_hull_turn_in(hull, GLMS_ZUP);
}

/* Whether a disc in a convex polygon's plane overlaps it. */
static bool disc_overlaps(const ley_geometry *geometry, const ley_polygon *polygon, vec3s center,
                          float radius2)
{
    bool inside = true;
    vec3s from = ley_polygon_corner(geometry, polygon, polygon->corner_count - 1);
    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        vec3s to = ley_polygon_corner(geometry, polygon, i);
        vec3s edge = glms_vec3_sub(to, from), offset = glms_vec3_sub(center, from);
        vec3s inward = glms_vec3_cross(polygon->plane.normal, edge);
        float depth = glms_vec3_dot(offset, inward);
        if (depth < 0) {
            if (depth * depth > radius2 * glms_vec3_norm2(inward))
                return false;
            float along = glms_vec3_dot(offset, edge);
            if (along >= 0 && along <= glms_vec3_norm2(edge))
                return true;
            inside = false;
        }
        if (glms_vec3_norm2(offset) <= radius2)
            return true;
        from = to;
    }
    return inside;
}

static bool touches(const ley_geometry *geometry, const ley_polygon *polygon, ley_sphere sphere)
{
    vec3s normal = polygon->plane.normal;
    float distance = ley_plane_distance(polygon->plane, sphere.center);
    float radius = sphere.radius - LEY_EPSILON;
    return fabsf(distance) <= radius && glms_vec3_norm2(normal) > 0 &&
           disc_overlaps(geometry, polygon, ley_along(sphere.center, normal, -distance),
                         radius * radius - distance * distance);
}

/* The point of a polygon's plane straight above or below `point`. False if the plane is upright. */
static bool plumb_line(const ley_polygon *polygon, vec3s up, vec3s *point)
{
    float slope = glms_vec3_dot(polygon->plane.normal, up);
    if (fabsf(slope) < LEY_EPSILON)
        return false;
    *point = ley_along(*point, up, -ley_plane_distance(polygon->plane, *point) / slope);
    return true;
}

static bool is_under(const ley_hull *hull, const ley_polygon *polygon, vec3s point, float radius)
{
    return plumb_line(polygon, up_in(hull), &point) &&
           disc_overlaps(hull->geometry, polygon, point, radius * radius);
}

static bool search_leaf(query *q, const ley_bsp_node *leaf)
{
    if (!ley_spheres_meet(leaf->bounds, q->sphere))
        return false;
    const ley_geometry *geometry = q->hull->geometry;
    for (uint32_t i = 0; i < leaf->polygon_count; i++) {
        const ley_polygon *polygon = &geometry->physics_polygons[leaf->polygons[i]];
        if (touches(geometry, polygon, q->sphere) && q->visit(q, polygon))
            return true;
    }
    return false;
}

/* True if a visit ended it; or, with `center_counts`, if the sphere's centre is in a solid leaf. */
static bool search(query *q, const ley_bsp_node *node, bool center_counts)
{
    while (node && node->tag != LEY_BSP_LEAF) {
        if (!ley_spheres_meet(node->bounds, q->sphere))
            return false;
        float distance = ley_plane_distance(node->plane, q->sphere.center);
        float radius = q->sphere.radius - LEY_EPSILON;
        if (distance >= radius) {
            node = node->positive;
            continue;
        }
        if (distance > -radius && search(q, node->positive, center_counts && distance >= 0))
            return true;
        center_counts = center_counts && distance < 0;
        node = node->negative;
    }
    return node && node->polygon_count && ((center_counts && node->solid) || search_leaf(q, node));
}

/* Whether a tree's outer bounds, or its planes alone, show that it has nothing near a sphere. Most
 * searches end so. */
static bool is_in_the_open(const ley_bsp_node *node, ley_sphere sphere)
{
    if (node && node->tag != LEY_BSP_LEAF && !ley_spheres_meet(node->bounds, sphere))
        return true;
    float radius = sphere.radius - LEY_EPSILON;
    while (node && node->tag != LEY_BSP_LEAF) {
        float distance = ley_plane_distance(node->plane, sphere.center);
        if (distance >= radius)
            node = node->positive;
        else if (distance <= -radius)
            node = node->negative;
        else
            return false;
    }
    return !node || !node->polygon_count;
}

static bool visit_any(query *q, const ley_polygon *polygon)
{
    q->found = polygon;
    return true;
}

/* Stops at a polygon that the sphere is moving into, and remembers the last of the others. */
static bool visit_facing(query *q, const ley_polygon *polygon)
{
    q->found = polygon;
    return glms_vec3_dot(ley_hull_offset_in(q->hull, q->travel), polygon->plane.normal) < 0;
}

static bool can_stand_on(const query *q, const ley_polygon *polygon)
{
    return glms_vec3_dot(up_in(q->hull), polygon->plane.normal) > q->mover->least_z;
}

static bool visit_foothold(query *q, const ley_polygon *polygon)
{
    return can_stand_on(q, polygon) &&
           is_under(q->hull, polygon, q->sphere.center, q->sphere.radius / 2);
}

/* Backs the sphere along its travel until it only just touches each floor in turn. */
static bool visit_floor(query *q, const ley_polygon *polygon)
{
    vec3s travel = ley_hull_offset_in(q->hull, q->travel);
    float approach = glms_vec3_dot(travel, polygon->plane.normal);
    if (!can_stand_on(q, polygon) || fabsf(approach) <= LEY_EPSILON)
        return false;
    float distance = ley_plane_distance(polygon->plane, q->sphere.center);
    float share = (distance + (approach < 0 ? -1.0f : 1.0f) * q->sphere.radius) / -fabsf(approach);
    if (ley_mover_take_back(q->mover, share, POLYGON_OVERSHOOT)) {
        q->sphere.center = ley_along(q->sphere.center, travel, -share);
        q->found = polygon;
    }
    return false;
}

/* One of the mover's spheres, in the hull's space. */
static inline ley_sphere sphere_in(const ley_mover *m, const ley_hull *hull, size_t index)
{
    ley_sphere sphere = ley_mover_sphere(m, index);
    return (ley_sphere){ley_hull_point_in(hull, sphere.center), sphere.radius / hull->scale};
}

static inline bool run(query *q, bool center_counts)
{
    const ley_bsp_node *root = q->hull->geometry->physics_tree;
    return !is_in_the_open(root, q->sphere) && search(q, root, center_counts);
}

/* Moves the mover as a sphere has moved in the hull's space. */
static ley_verdict follow(ley_mover *m, const ley_hull *hull, vec3s from, vec3s to)
{
    vec3s offset = ley_hull_turn_out(hull, glms_vec3_sub(to, from));
    ley_mover_shift(m, glms_vec3_scale(offset, hull->scale));
    return LEY_ADJUSTED;
}

static ley_verdict back_onto_floor(ley_mover *m, const ley_hull *hull, vec3s travel)
{
    query q = {m, hull, sphere_in(m, hull, LEY_LOW), travel, .visit = visit_floor};
    vec3s start = q.sphere.center;
    run(&q, false);
    if (!q.found)
        return LEY_CLEAR;
    ley_mover_rest_on(m, ley_hull_plane_out(hull, q.found->plane), false);
    m->floor.hull = *hull;
    m->floor.polygon = q.found;
    m->floor.radius = q.sphere.radius;
    return follow(m, hull, start, q.sphere.center);
}

/* What one of a moving body's spheres touches. */
typedef struct {
    bool touched, facing;
    vec3s normal;
} brush;

static brush brush_of(ley_mover *m, const ley_hull *hull, size_t index)
{
    if (index >= m->sphere_count)
        return (brush){0};
    query q = {m, hull, sphere_in(m, hull, index), ley_mover_travel(m), .visit = visit_facing};
    bool facing = run(&q, false);
    if (!q.found)
        return (brush){0};
    return (brush){true, facing, ley_hull_turn_out(hull, q.found->plane.normal)};
}

/* Whether the low sphere touches the hull at the good place too. */
static bool was_touching(ley_mover *m, const ley_hull *hull)
{
    query q = {m, hull, sphere_in(m, hull, LEY_LOW), .visit = visit_any};
    q.sphere.center = ley_hull_point_in(hull, ley_mover_was(m, LEY_LOW));
    return run(&q, false);
}

static ley_verdict meet_walking(ley_mover *m, const ley_hull *hull)
{
    brush low = brush_of(m, hull, LEY_LOW);
    if (low.facing)
        return ley_step_up(m, low.normal);
    brush high = brush_of(m, hull, LEY_HIGH);
    if (high.facing)
        return ley_mover_slide(m, high.normal);
    /* Another cell may yet show the front of the same wall, so a graze waits until all have. A
     * single sphere may graze its way out of a wall, but not into one. */
    if (high.touched || (low.touched && (m->sphere_count > 1 || !was_touching(m, hull)))) {
        m->graze.low = !high.touched;
        m->graze.facing = (ley_facing){true, glms_vec3_negate((high.touched ? high : low).normal)};
    }
    return LEY_CLEAR;
}

static ley_verdict meet_flying(ley_mover *m, const ley_hull *hull)
{
    brush met = brush_of(m, hull, LEY_LOW);
    if (!m->missile && met.touched)
        return ley_mover_begin_landing(m, met.normal);
    if (!m->missile)
        met = brush_of(m, hull, LEY_HIGH);
    if (!met.touched)
        return LEY_CLEAR;
    ley_mover_hit(m, met.normal);
    return LEY_BLOCKED;
}

/* A search for the polygon to push a sphere out through. */
typedef struct {
    query query;
    float range; /* how far past the planes to look */
    bool buried; /* its centre is in a solid leaf */
} digging;

/* Looks on the centre's side of each plane first. True if the sphere must be moved: a polygon that
 * is found on that side counts only if the centre is buried. */
static bool dig(digging *d, const ley_bsp_node *node, bool center_counts)
{
    query *q = &d->query;
    if (!node || (node->tag == LEY_BSP_LEAF && !node->polygon_count))
        return false;
    if (node->tag == LEY_BSP_LEAF) {
        d->buried = d->buried || (center_counts && node->solid);
        return search_leaf(q, node) || d->buried;
    }
    if (!ley_spheres_meet(node->bounds, q->sphere))
        return false;
    float distance = ley_plane_distance(node->plane, q->sphere.center);
    bool stuck = dig(d, distance > 0 ? node->positive : node->negative, center_counts);
    if (fabsf(distance) >= d->range - LEY_EPSILON)
        return stuck;
    return q->found ? d->buried : dig(d, distance > 0 ? node->negative : node->positive, false);
}

/* The move that leaves a sphere just clear of the polygon found, on its open side. */
static vec3s way_out(const digging *d, bool hollow)
{
    ley_plane plane = d->query.found->plane;
    float distance = ley_plane_distance(plane, d->query.sphere.center);
    bool in_front = hollow || d->buried == (distance <= 0);
    return glms_vec3_scale(plane.normal, (in_front ? d->range : -d->range) - distance);
}

static ley_verdict escape(ley_mover *m, const ley_hull *hull, bool hollow)
{
    const query low = {m, hull, sphere_in(m, hull, LEY_LOW), .visit = visit_any};
    const ley_sphere spheres[] = {low.sphere, sphere_in(m, hull, LEY_HIGH)};
    vec3s pushed = GLMS_VEC3_ZERO;
    float range = low.sphere.radius;
    for (int round = 0; round < ESCAPE_ROUNDS; round++) {
        digging d = {.query = low, .range = range};
        bool stuck = false;
        for (size_t i = 0; i < m->sphere_count && !stuck; i++) {
            d.query.sphere =
                (ley_sphere){glms_vec3_add(spheres[i].center, pushed), spheres[i].radius};
            stuck = dig(&d, hull->geometry->physics_tree, !hollow);
        }
        if (!stuck)
            return round == 0 ? LEY_CLEAR : follow(m, hull, GLMS_VEC3_ZERO, pushed);
        if (d.query.found)
            pushed = glms_vec3_add(pushed, way_out(&d, hollow));
        range = d.query.found ? low.sphere.radius : 2 * range;
    }
    return LEY_BLOCKED;
}

static bool finds(ley_mover *m, const ley_hull *hull, size_t index,
                  bool (*visit)(query *, const ley_polygon *), bool center_counts)
{
    if (index >= m->sphere_count)
        return false;
    query q = {m, hull, sphere_in(m, hull, index), .visit = visit};
    return run(&q, center_counts);
}

ley_verdict ley_meet_hull(ley_mover *m, const ley_hull *hull, bool hollow)
{
    switch (m->question) {
    case LEY_ASK_MOVE:
        return m->in_contact ? meet_walking(m, hull) : meet_flying(m, hull);
    case LEY_ASK_LAND:
        return back_onto_floor(m, hull, ley_mover_travel(m));
    case LEY_ASK_STEP_DOWN:
        return back_onto_floor(m, hull, LEY_VEC3(0, 0, -m->drop * m->drop_left));
    case LEY_ASK_FOOTHOLD:
        return finds(m, hull, LEY_LOW, visit_foothold, false) ? LEY_BLOCKED : LEY_CLEAR;
    case LEY_ASK_ESCAPE:
        return escape(m, hull, hollow);
    case LEY_ASK_FIT:
        break;
    }
    bool overlaps =
        finds(m, hull, LEY_LOW, visit_any, !hollow) || finds(m, hull, LEY_HIGH, visit_any, !hollow);
    return overlaps ? LEY_BLOCKED : LEY_CLEAR;
}

bool ley_floor_bears(ley_mover *m)
{
    const ley_hull *hull = &m->floor.hull;
    m->floor.radius /= 2;
    return is_under(hull, m->floor.polygon, sphere_in(m, hull, LEY_LOW).center, m->floor.radius);
}

bool ley_floor_edge(const ley_mover *m, vec3s *normal)
{
    const ley_hull *hull = &m->floor.hull;
    const ley_polygon *polygon = m->floor.polygon;
    vec3s point = sphere_in(m, hull, LEY_LOW).center;
    if (!plumb_line(polygon, up_in(hull), &point))
        return false;
    vec3s from = ley_polygon_corner(hull->geometry, polygon, polygon->corner_count - 1);
    for (uint32_t i = 0; i < polygon->corner_count; i++) {
        vec3s to = ley_polygon_corner(hull->geometry, polygon, i);
        vec3s inward = glms_vec3_cross(polygon->plane.normal, glms_vec3_sub(to, from));
        if (glms_vec3_dot(glms_vec3_sub(point, from), inward) < 0) {
            *normal = ley_hull_turn_out(hull, glms_vec3_normalize(inward));
            return true;
        }
        from = to;
    }
    return false;
}
