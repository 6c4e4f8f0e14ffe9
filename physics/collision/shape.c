#include "shape.h"

ley_trees *ley_trees_find(ley_assets *assets, const ley_setup *setup)
{
    ley_trees *trees = ley_alloc(1, sizeof *trees + setup->part_count * sizeof(ley_geometry *));
    for (uint32_t i = 0; i < setup->part_count; i++) {
        trees->of_part[i] = ley_assets_solid(assets, setup->parts[i]);
        trees->any = trees->any || trees->of_part[i];
    }
    return trees;
}

static ley_hull hull_of_part(const ley_obstacle *obstacle, uint32_t part)
{
    const ley_geometry *tree = obstacle->trees->of_part[part];
    if (!tree)
        return (ley_hull){0};
    /* A part that is stretched unevenly collides at its vertical scale. */
    float scale = ley_part_scale(obstacle->setup, obstacle->scale, part).z;
    if (!(scale > 0))
        return (ley_hull){0};
    ley_frame frame = ley_part_frame(obstacle->frame, obstacle->scale, obstacle->pose, part);
    return ley_hull_at(tree, frame, scale);
}

static vec3s place_point(const ley_obstacle *obstacle, vec3s point)
{
    return ley_frame_to_parent(obstacle->frame, glms_vec3_scale(point, obstacle->scale));
}

void ley_obstacle_make_piece(const ley_obstacle *obstacle, uint32_t index, ley_piece *piece)
{
    float scale = obstacle->scale;
    if (obstacle->form == LEY_FORM_HULLS) {
        piece->hull = hull_of_part(obstacle, index);
    } else if (obstacle->form == LEY_FORM_CYLINDERS) {
        const ley_cylinder *own = &obstacle->setup->cylinders[index];
        piece->cylinder = (ley_cylinder){place_point(obstacle, own->base), own->radius * scale,
                                         own->height * scale};
    } else {
        const ley_sphere *own = &obstacle->setup->spheres[index];
        piece->sphere = (ley_sphere){place_point(obstacle, own->center), own->radius * scale};
    }
}

/* The radius is 0 for a part that is not solid. */
static ley_sphere bounds_of(ley_form form, const ley_piece *piece)
{
    if (form == LEY_FORM_SPHERES)
        return piece->sphere;
    if (form == LEY_FORM_HULLS)
        return piece->hull.geometry ? ley_hull_bounds(&piece->hull) : (ley_sphere){0};
    float half = piece->cylinder.height / 2, radius = piece->cylinder.radius;
    return (ley_sphere){ley_along(piece->cylinder.base, GLMS_ZUP, half),
                        sqrtf(half * half + radius * radius)};
}

static void choose_form(ley_obstacle *obstacle)
{
    const ley_setup *setup = obstacle->setup;
    if (obstacle->trees) {
        obstacle->form = LEY_FORM_HULLS;
        obstacle->piece_count = obstacle->trees->any ? setup->part_count : 0;
    } else if (setup->cylinder_count) {
        obstacle->form = LEY_FORM_CYLINDERS;
        obstacle->piece_count = setup->cylinder_count;
    } else {
        obstacle->form = LEY_FORM_SPHERES;
        obstacle->piece_count = setup->sphere_count;
    }
    if (!obstacle->piece_count)
        obstacle->form = LEY_FORM_NONE;
}

void ley_obstacle_build(ley_obstacle *obstacle, ley_piece *room)
{
    choose_form(obstacle);
    bool keeps = room && obstacle->piece_count <= LEY_KEPT_PIECES;
    ley_sphere bounds = {obstacle->frame.origin, 0};
    for (uint32_t i = 0; i < obstacle->piece_count; i++) {
        ley_piece spare, *piece = keeps ? &room[i] : &spare;
        ley_obstacle_make_piece(obstacle, i, piece);
        bounds = ley_sphere_enclose(bounds, bounds_of(obstacle->form, piece));
    }
    obstacle->bounds = bounds;
    obstacle->kept = keeps ? room : NULL;
}
