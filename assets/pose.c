#include <leyline/pose.h>

static const ley_frame *keyed_part(const ley_pose *pose, const ley_keyframe *key, uint32_t part)
{
    static const ley_frame origin = {.rotation = {{0, 0, 0, 1}}};
    if (part < key->count)
        return &key->parts[part];
    return pose->still ? &pose->still[part] : &origin;
}

static void draw_toward(ley_frame *part, const ley_frame *goal, float share)
{
    versors toward = goal->rotation;
    if (glms_quat_dot(part->rotation, toward) < 0) /* the short way round */
        glm_vec4_negate(toward.raw);
    part->origin = glms_vec3_lerp(part->origin, goal->origin, share);
    part->rotation = glms_quat_lerp(part->rotation, toward, share);
}

/* Each keyframe in turn draws the blend toward itself by its share of the weight so far. */
static void blend(const ley_pose *pose, uint32_t first, uint32_t count, ley_frame *parts)
{
    uint32_t moved = 0; /* the parts from here on are the same in every keyframe */
    for (uint32_t k = 0; k < pose->key_count; k++)
        moved = pose->keys[k].count > moved ? pose->keys[k].count : moved;
    for (uint32_t i = 0; i < count; i++)
        parts[i] = *keyed_part(pose, &pose->keys[0], first + i);
    float total = pose->keys[0].weight;
    for (uint32_t k = 1; k < pose->key_count; k++) {
        ley_keyframe key = pose->keys[k];
        total += key.weight;
        for (uint32_t i = 0; i < count && first + i < moved; i++)
            draw_toward(&parts[i], keyed_part(pose, &key, first + i), key.weight / total);
    }
    for (uint32_t i = 0; i < count; i++)
        parts[i].rotation = glms_quat_normalize(parts[i].rotation);
}

ley_frame ley_pose_part(const ley_pose *pose, uint32_t part)
{
    ley_frame frame;
    blend(pose, part, 1, &frame);
    return frame;
}

void ley_pose_parts(const ley_pose *pose, ley_frame *parts)
{
    blend(pose, 0, pose->part_count, parts);
}
