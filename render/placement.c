#include "placement.h"

#include <cglm/struct/mat3.h>

static const ley_frame *pose_of(const ley_placement *placement, uint32_t index)
{
    bool posed = index < placement->pose_count && !placement->look->is_stand_in;
    return posed ? &placement->pose[index] : &placement->look->parts[index].rest;
}

ley_sphere ley_placement_reach(const ley_placement *placement)
{
    const ley_look *look = placement->look;
    float reach = placement->pose_count ? 0 : look->reach;
    for (uint32_t i = 0; placement->pose_count && i < look->part_count; i++)
        reach =
            glm_max(reach, glms_vec3_norm(pose_of(placement, i)->origin) + look->parts[i].reach);
    return (ley_sphere){placement->frame.origin, reach * placement->scale};
}

ley_sphere ley_placement_bounds(const ley_placement *placement)
{
    const ley_look *look = placement->look;
    if (placement->pose_count || look->turns)
        return ley_placement_reach(placement);
    vec3s middle = glms_vec3_scale(look->bounds.center, placement->scale);
    return (ley_sphere){ley_frame_to_parent(placement->frame, middle),
                        look->bounds.radius * placement->scale};
}

static ley_part_effect effect_on(const ley_placement *placement, uint32_t index)
{
    ley_part_effect all = placement->whole;
    if (index >= placement->effect_count)
        return all;
    const ley_part_effect *own = &placement->effects[index];
    return (ley_part_effect){
        .translucency =
            1 - glm_clamp_zo(1 - all.translucency) * glm_clamp_zo(1 - own->translucency),
        .luminosity = all.luminosity + own->luminosity,
        .scroll = {all.scroll.u + own->scroll.u, all.scroll.v + own->scroll.v},
        .hidden = own->hidden,
    };
}

/* Turns a part's +y along the line of sight: freely, or about one of its own axes. */
static mat3s facing(mat3s axes, uint32_t mode, vec3s sight)
{
    vec3s *x = &axes.col[0], *y = &axes.col[1], *z = &axes.col[2];
    if (mode == LEY_DEGRADE_TURN_X) {
        *z = glms_vec3_crossn(*x, sight);
        *y = glms_vec3_cross(*z, *x);
    } else if (mode == LEY_DEGRADE_TURN_Y) { /* +y is held, so +z turns to the viewer */
        *x = glms_vec3_crossn(sight, *y);
        *z = glms_vec3_cross(*x, *y);
    } else if (mode == LEY_DEGRADE_TURN_Z) {
        *x = glms_vec3_crossn(sight, *z);
        *y = glms_vec3_cross(*z, *x);
    } else if (mode == LEY_DEGRADE_FACE_VIEWER) {
        *y = glms_vec3_normalize(sight);
        *x = glms_vec3_crossn(sight, LEY_VEC3(0, 0, 1));
        *z = glms_vec3_cross(*x, *y);
    }
    return axes;
}

static const ley_look_level *level_at(const ley_look_part *part, float distance)
{
    for (uint32_t i = 0; i < part->level_count; i++)
        if (distance < part->levels[i].reach)
            return part->levels[i].shape ? &part->levels[i] : NULL;
    return NULL;
}

bool ley_placement_part(const ley_placement *placement, const ley_view *view, uint32_t index,
                        ley_placed_part *placed)
{
    const ley_look_part *part = &placement->look->parts[index];
    ley_frame frame =
        ley_part_frame(placement->frame, placement->scale, pose_of(placement, index), 0);
    vec3s scale = glms_vec3_scale(part->scale, placement->scale);
    vec3s sight = glms_vec3_sub(frame.origin, view->eye);
    placed->effect = effect_on(placement, index);
    placed->level = level_at(part, placement->full_detail ? 0 : glms_vec3_norm(sight) / scale.z);
    if (!placed->level || placed->effect.hidden || placed->effect.translucency >= 1)
        return false;

    mat3s axes =
        facing(glms_quat_mat3(glms_quat_normalize(frame.rotation)), placed->level->mode, sight);
    ley_sphere bounds = placed->level->shape->bounds;
    bounds.center =
        glms_vec3_add(frame.origin, glms_mat3_mulv(axes, glms_vec3_mul(bounds.center, scale)));
    bounds.radius *= glms_vec3_max(glms_vec3_abs(scale));
    if (!ley_view_sees(view, bounds))
        return false;

    placed->distance = glms_vec3_distance(bounds.center, view->eye);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            placed->rows[row][column] = axes.raw[column][row] * scale.raw[column];
        placed->rows[row][3] = frame.origin.raw[row];
    }
    return true;
}
