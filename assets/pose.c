#include <leyline/pose.h>

static const ley_frame *keyed_part(const ley_pose *pose, const ley_keyframe *key, uint32_t part)
{
    static const ley_frame origin = {.rotation = {{0, 0, 0, 1}}};
    if (part < key->count)
        return &key->parts[part];
    return pose->still ? &pose->still[part] : &origin;
}

/* Each keyframe in turn draws the blend toward itself by its share of the weight so far. */
static void blend(const ley_pose *pose, uint32_t first, uint32_t count, ley_frame *parts)
{
    float shares[LEY_POSE_KEYFRAMES], total = 0;
    uint32_t moved = 0; /* the parts from here on are the same in every keyframe */
    for (uint32_t k = 0; k < pose->key_count; k++) {
        total += pose->keys[k].weight;
        shares[k] = pose->keys[k].weight / total;
        moved = pose->keys[k].count > moved ? pose->keys[k].count : moved;
    }
    for (uint32_t i = 0; i < count; i++) {
        const ley_frame *start = keyed_part(pose, &pose->keys[0], first + i);
        vec3s origin = start->origin;
        versors rotation = start->rotation;
        for (uint32_t k = 1; k < pose->key_count && first + i < moved; k++) {
            const ley_frame *next = keyed_part(pose, &pose->keys[k], first + i);
            versors toward = next->rotation;
            if (glms_quat_dot(rotation, toward) < 0) /* the short way round */
                glm_vec4_negate(toward.raw);
            origin = glms_vec3_lerp(origin, next->origin, shares[k]);
            rotation = glms_quat_lerp(rotation, toward, shares[k]);
        }
        parts[i].origin = origin;
        parts[i].rotation = glms_quat_normalize(rotation);
    }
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
