#include "placement.h"

void ley_placement_pose(ley_placement *placement, const ley_pose *pose,
                        ley_frame parts[LEY_MOST_PARTS])
{
    const ley_look *look = placement->look;
    if (!pose || !look->part_count || look->is_stand_in)
        return;
    ley_pose shown = *pose;
    uint32_t last = look->parts[look->part_count - 1].number;
    shown.part_count = last < pose->part_count ? last + 1 : pose->part_count;
    ley_pose_parts(&shown, parts);
    placement->pose = parts;
    placement->pose_count = shown.part_count;
}

static const ley_frame *pose_of(const ley_placement *placement, const ley_look_part *part)
{
    uint32_t index = part->number;
    return index < placement->pose_count ? &placement->pose[index] : &placement->look->rest[index];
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

static ley_part_effect both_effects(ley_part_effect all, ley_part_effect own)
{
    return (ley_part_effect){
        .translucency = 1 - glm_clamp_zo(1 - all.translucency) * glm_clamp_zo(1 - own.translucency),
        .luminosity = all.luminosity + own.luminosity,
        .scroll = {all.scroll.u + own.scroll.u, all.scroll.v + own.scroll.v},
        .hidden = own.hidden,
    };
}

typedef struct {
    ley_lanes x, y, z;
} basis;

static inline ley_lanes in_basis(basis b, float x, float y, float z)
{
    return b.x * x + b.y * y + b.z * z;
}

/* The rotation is in the basis's own space, and need not be of unit length. */
static inline basis turned(basis b, versors q)
{
    float s = 2 / glms_quat_dot(q, q), x = s * q.x, y = s * q.y, z = s * q.z;
    return (basis){in_basis(b, 1 - y * q.y - z * q.z, x * q.y + z * q.w, x * q.z - y * q.w),
                   in_basis(b, x * q.y - z * q.w, 1 - x * q.x - z * q.z, y * q.z + x * q.w),
                   in_basis(b, x * q.z + y * q.w, y * q.z - x * q.w, 1 - x * q.x - y * q.y)};
}

/* Turns a part's +y along the line of sight: freely, or about one of its own axes. */
static basis facing(basis b, uint32_t mode, vec3s sight)
{
    vec3s x = ley_vec3_of(b.x), y = ley_vec3_of(b.y), z = ley_vec3_of(b.z);
    if (mode == LEY_DEGRADE_TURN_X) {
        z = glms_vec3_crossn(x, sight);
        y = glms_vec3_cross(z, x);
    } else if (mode == LEY_DEGRADE_TURN_Y) { /* +y is held, so +z turns to the viewer */
        x = glms_vec3_crossn(sight, y);
        z = glms_vec3_cross(x, y);
    } else if (mode == LEY_DEGRADE_TURN_Z) {
        x = glms_vec3_crossn(sight, z);
        y = glms_vec3_cross(z, x);
    } else if (mode == LEY_DEGRADE_FACE_VIEWER) {
        y = glms_vec3_normalize(sight);
        x = glms_vec3_crossn(sight, LEY_VEC3(0, 0, 1));
        z = glms_vec3_cross(x, y);
    }
    return (basis){ley_lanes_of(x), ley_lanes_of(y), ley_lanes_of(z)};
}

static const ley_look_level *level_at(const ley_placement *placement, const ley_look_part *part,
                                      vec3s sight)
{
    float distance2 = glms_vec3_norm2(sight), scale = part->scale.z * placement->scale;
    for (uint32_t i = 0; i < part->level_count; i++)
        if (placement->full_detail || distance2 < glm_pow2(part->levels[i].reach * scale))
            return part->levels[i].pieces ? &part->levels[i] : NULL;
    return NULL;
}

/* False if nothing of it shows. */
static inline bool place_part(const ley_placement *placement, basis body, const ley_look_part *part,
                              const ley_view *view, ley_placed_part *placed)
{
    const ley_frame *pose = pose_of(placement, part);
    ley_lanes origin =
        ley_lanes_of(placement->frame.origin) +
        in_basis(body, pose->origin.x, pose->origin.y, pose->origin.z) * placement->scale;
    ley_lanes sight = origin - ley_lanes_of(view->lens.eye);
    vec3s scale = glms_vec3_scale(part->scale, placement->scale);
    const ley_look_level *level = level_at(placement, part, ley_vec3_of(sight));
    placed->level = level;
    placed->effect = placement->whole;
    if (part->number < placement->effect_count)
        placed->effect = both_effects(placement->whole, placement->effects[part->number]);
    if (!level || placed->effect.hidden || placed->effect.translucency >= 1)
        return false;

    basis axes = turned(body, pose->rotation);
    if (level->mode > LEY_DEGRADE_NORMAL)
        axes = facing(axes, level->mode, ley_vec3_of(sight));
    axes = (basis){axes.x * scale.x, axes.y * scale.y, axes.z * scale.z};
#pragma GCC unroll 3
    for (int row = 0; row < 3; row++)
        placed->rows[row] = (vec4s){{axes.x[row], axes.y[row], axes.z[row], origin[row]}};
    const vec3s *center = &level->bounds.center;
    placed->middle = ley_vec3_of(sight + in_basis(axes, center->x, center->y, center->z));
    return ley_view_reaches(view, placed->middle,
                            level->bounds.radius * glms_vec3_max(glms_vec3_abs(scale)));
}

size_t ley_placement_parts(const ley_placement *placement, const ley_view *view,
                           ley_placed_part parts[LEY_MOST_PARTS])
{
    const basis world = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}};
    basis body = turned(world, placement->frame.rotation);
    size_t count = 0;
    for (uint32_t i = 0; i < placement->look->part_count; i++)
        count += place_part(placement, body, &placement->look->parts[i], view, &parts[count]);
    return count;
}
