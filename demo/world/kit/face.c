#include "kit/face.h"

#include <assert.h>

#define THIN 0.001f /* metres: anything nearer a plane is in it */

ley_plane ley_kit_plane(const outline *o)
{
    return ley_plane_through(o->points, o->count);
}

outline ley_kit_reversed(const outline *o)
{
    outline reversed = {.count = o->count};
    for (uint32_t i = 0; i < o->count; i++)
        reversed.points[i] = o->points[o->count - 1 - i];
    return reversed;
}

outline ley_kit_moved(const outline *o, vec3s by)
{
    outline moved = *o;
    for (uint32_t i = 0; i < o->count; i++)
        moved.points[i] = glms_vec3_add(o->points[i], by);
    return moved;
}

static float snapped_distance(ley_plane plane, vec3s point)
{
    float distance = ley_plane_distance(plane, point);
    return fabsf(distance) < THIN ? 0 : distance;
}

bool ley_kit_lies_in(const outline *o, ley_plane plane)
{
    for (uint32_t i = 0; i < o->count; i++)
        if (snapped_distance(plane, o->points[i]) != 0)
            return false;
    return true;
}

static void extend(outline *o, vec3s point)
{
    assert(o->count < FACE_CORNERS);
    o->points[o->count++] = point;
}

void ley_kit_split(const outline *o, ley_plane plane, outline *front, outline *back)
{
    outline ahead = {0}, behind = {0};
    bool any_ahead = false, any_behind = false;
    for (uint32_t i = 0; i < o->count; i++) {
        vec3s from = o->points[i], to = o->points[(i + 1) % o->count];
        float a = snapped_distance(plane, from), b = snapped_distance(plane, to);
        any_ahead |= a > 0;
        any_behind |= a < 0;
        if (a >= 0)
            extend(&ahead, from);
        if (a <= 0)
            extend(&behind, from);
        if (a * b < 0) {
            vec3s crossing = glms_vec3_lerp(from, to, a / (a - b));
            extend(&ahead, crossing);
            extend(&behind, crossing);
        }
    }
    *front = any_ahead ? ahead : (outline){0};
    *back = any_behind || !any_ahead ? behind : (outline){0};
}

ley_sphere ley_kit_bounds(const face *faces, size_t count, unsigned roles)
{
    vec3s low = glms_vec3_broadcast(FLT_MAX), high = glms_vec3_negate(low);
    for (const face *f = faces; f < faces + count; f++) {
        for (uint32_t i = 0; f->role & roles && i < f->outline.count; i++) {
            low = glms_vec3_minv(low, f->outline.points[i]);
            high = glms_vec3_maxv(high, f->outline.points[i]);
        }
    }
    if (low.x > high.x)
        return (ley_sphere){0};
    return (ley_sphere){glms_vec3_center(low, high), glms_vec3_distance(low, high) / 2 + THIN};
}
