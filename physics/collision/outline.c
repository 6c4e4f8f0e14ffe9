/* Collision shapes and cells as lines, for the debug overlay. */
#include "shadow.h"

enum { CIRCLE_SIDES = 16 };

typedef struct {
    ley_outline_fn *line;
    void *context;
    ley_outline_kind kind;
    vec3s offset;    /* the corner of the landblock being drawn */
    ley_sphere view; /* measured from that corner */
} pen;

static void draw_line(const pen *p, vec3s from, vec3s to)
{
    p->line(p->context, p->kind, glms_vec3_add(from, p->offset), glms_vec3_add(to, p->offset));
}

static vec3s circle_point(ley_sphere circle, vec3s u, vec3s v, int side)
{
    float angle = 2 * GLM_PIf * (float)side / CIRCLE_SIDES;
    return ley_along(ley_along(circle.center, u, circle.radius * cosf(angle)), v,
                     circle.radius * sinf(angle));
}

static void draw_circle(const pen *p, ley_sphere circle, vec3s u, vec3s v)
{
    for (int i = 0; i < CIRCLE_SIDES; i++)
        draw_line(p, circle_point(circle, u, v, i), circle_point(circle, u, v, i + 1));
}

static void draw_sphere(const pen *p, ley_sphere sphere)
{
    draw_circle(p, sphere, GLMS_XUP, GLMS_YUP);
    draw_circle(p, sphere, GLMS_XUP, GLMS_ZUP);
    draw_circle(p, sphere, GLMS_YUP, GLMS_ZUP);
}

static void draw_cylinder(const pen *p, ley_cylinder cylinder)
{
    ley_sphere bottom = {cylinder.base, cylinder.radius};
    ley_sphere top = {ley_along(cylinder.base, GLMS_ZUP, cylinder.height), cylinder.radius};
    draw_circle(p, bottom, GLMS_XUP, GLMS_YUP);
    draw_circle(p, top, GLMS_XUP, GLMS_YUP);
    for (int i = 0; i < CIRCLE_SIDES; i += CIRCLE_SIDES / 4)
        draw_line(p, circle_point(bottom, GLMS_XUP, GLMS_YUP, i),
                  circle_point(top, GLMS_XUP, GLMS_YUP, i));
}

static void draw_hull(const pen *p, ley_hull hull)
{
    const ley_geometry *geometry = hull.geometry;
    if (!geometry || !ley_spheres_meet(ley_hull_bounds(&hull), p->view))
        return;
    for (uint32_t i = 0; i < geometry->physics_polygon_count; i++) {
        const ley_polygon *polygon = &geometry->physics_polygons[i];
        for (uint32_t to = 0, from = polygon->corner_count - 1; to < polygon->corner_count;
             from = to++)
            draw_line(p, ley_hull_point_out(&hull, ley_polygon_corner(geometry, polygon, from)),
                      ley_hull_point_out(&hull, ley_polygon_corner(geometry, polygon, to)));
    }
}

static void draw_obstacle(const pen *p, const ley_obstacle *obstacle)
{
    if (!ley_spheres_meet(obstacle->bounds, p->view))
        return;
    for (uint32_t i = 0; i < obstacle->piece_count; i++) {
        ley_piece spare;
        const ley_piece *piece = ley_obstacle_piece(obstacle, i, &spare);
        if (obstacle->form == LEY_FORM_HULLS)
            draw_hull(p, piece->hull);
        else if (obstacle->form == LEY_FORM_CYLINDERS)
            draw_cylinder(p, piece->cylinder);
        else
            draw_sphere(p, piece->sphere);
    }
}

static void draw_land(const pen *p, const ley_terrain *terrain)
{
    ley_land_span span = ley_land_span_of(p->view);
    for (int i = 0; i < 2 * LEY_LAND_CELLS; i++) {
        int x = i / 2 / LEY_BLOCK_CELLS, y = i / 2 % LEY_BLOCK_CELLS;
        if (x < span.west || x > span.east || y < span.south || y > span.north)
            continue;
        ley_land_triangle triangle = ley_terrain_triangle(terrain, x, y, i % 2);
        for (int corner = 0; corner < 3; corner++)
            draw_line(p, triangle.corners[corner], triangle.corners[(corner + 1) % 3]);
    }
}

static void draw_cell(pen *p, const ley_cell *cell)
{
    p->kind = ley_cell_is_indoors(cell->id) ? LEY_OUTLINE_CELL : LEY_OUTLINE_STATIC;
    draw_hull(p, cell->fixed->hull);

    /* A shadow falls in several cells, and is drawn by its own. */
    p->kind = LEY_OUTLINE_SHADOW;
    for (int kind = 0; kind < LEY_SHADOW_KINDS; kind++)
        for (const ley_shadow_link *link = cell->shadows[kind]; link; link = link->next)
            if (link->occupant->collider->shadow.cell == cell->id)
                draw_obstacle(p, &link->occupant->obstacle);
}

void ley_space_outline(const ley_space *space, ley_position around, float range,
                       ley_outline_fn *line, void *context)
{
    size_t cursor = 0;
    for (const ley_space_block *block; (block = ley_map_next(&space->blocks, &cursor));) {
        const ley_ground *ground = block->ground;
        vec3s offset = ley_block_offset(around.cell, ground->id);
        pen p = {line, context, LEY_OUTLINE_CELL, offset,
                 (ley_sphere){glms_vec3_sub(around.frame.origin, offset), range}};
        if (ground->block)
            draw_land(&p, &ground->block->terrain);
        p.kind = LEY_OUTLINE_STATIC;
        LEY_EACH (obstacle, &ground->statics)
            draw_obstacle(&p, *obstacle);
        for (size_t i = 0; i < ground->cell_count; i++)
            draw_cell(&p, &block->cells[i]);
    }
}
