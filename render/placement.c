#include "placement.h"

#include <cglm/struct/mat3.h>

static const ley_frame *pose_of(const ley_placement *placement, const ley_look_part *part)
{
    uint32_t index = part->number;
    bool posed = index < placement->pose_count && !placement->look->is_stand_in;
    return posed ? &placement->pose[index] : &placement->look->rest[index];
}

ley_sphere ley_placement_reach(const ley_placement *placement)
{
    const ley_look *look = placement->look;
    float reach = placement->pose_count ? 0 : look->reach;
    for (uint32_t i = 0; placement->pose_count && i < look->part_count; i++)
        reach = glm_max(reach, glms_vec3_norm(pose_of(placement, &look->parts[i])->origin) +
                                   look->parts[i].reach);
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
            return part->levels[i].pieces ? &part->levels[i] : NULL;
    return NULL;
}

/* Of a rotation that need not be of unit length. */
static inline mat3s axes_of(versors q)
{
    float s = 2 / glms_quat_dot(q, q), x = s * q.x, y = s * q.y, z = s * q.z;
    return (mat3s){{{1 - y * q.y - z * q.z, x * q.y + z * q.w, x * q.z - y * q.w},
                    {x * q.y - z * q.w, 1 - x * q.x - z * q.z, y * q.z + x * q.w},
                    {x * q.z + y * q.w, y * q.z - x * q.w, 1 - x * q.x - y * q.y}}};
}

size_t ley_placement_parts(const ley_placement *placement, const ley_view *view,
                           ley_placed_part *parts, ley_instance *instances)
{
    const ley_look *look = placement->look;
    mat3s body = axes_of(placement->frame.rotation);
    ley_instance common = {.diffuse = 1 - placement->dimming,
                           .lighting = placement->lighting,
                           .dyes = look->dyes.first,
                           .tag = placement->tag};
    size_t count = 0;
    for (const ley_look_part *part = look->parts; part < look->parts + look->part_count; part++) {
        const ley_frame *pose = pose_of(placement, part);
        vec3s origin = glms_vec3_muladds(glms_mat3_mulv(body, pose->origin), placement->scale,
                                         placement->frame.origin);
        vec3s scale = glms_vec3_scale(part->scale, placement->scale);
        vec3s sight = glms_vec3_sub(origin, view->lens.eye);
        ley_part_effect effect = effect_on(placement, part->number);
        const ley_look_level *level =
            level_at(part, placement->full_detail ? 0 : glms_vec3_norm(sight) / scale.z);
        if (!level || effect.hidden || effect.translucency >= 1)
            continue;

        mat3s axes = axes_of(glms_quat_mul(placement->frame.rotation, pose->rotation));
        if (level->mode > LEY_DEGRADE_NORMAL)
            axes = facing(axes, level->mode, sight);
        ley_sphere bounds = {
            glms_vec3_add(origin, glms_mat3_mulv(axes, glms_vec3_mul(level->bounds.center, scale))),
            level->bounds.radius * glms_vec3_max(glms_vec3_abs(scale))};
        if (!ley_view_sees(view, bounds))
            continue;

        parts[count] = (ley_placed_part){level, glms_vec3_distance(bounds.center, view->lens.eye)};
        ley_instance *instance = &instances[count++];
        *instance = common;
        for (int row = 0; row < 3; row++)
            instance->rows[row] = (vec4s){{axes.raw[0][row] * scale.x, axes.raw[1][row] * scale.y,
                                           axes.raw[2][row] * scale.z, origin.raw[row]}};
        instance->opacity = glm_clamp_zo(1 - effect.translucency);
        instance->luminosity = effect.luminosity;
        instance->scroll = effect.scroll;
    }
    return count;
}
