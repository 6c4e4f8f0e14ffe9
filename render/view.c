#include "view.h"

ley_view ley_view_of(const ley_scene *scene)
{
    ley_frame frame = scene->camera.position.frame;
    ley_view view = {
        .cell = scene->camera.position.cell,
        .width = scene->width > 1 ? scene->width : 1,
        .height = scene->height > 1 ? scene->height : 1,
        .eye = frame.origin,
        .right = glms_quat_rotatev(frame.rotation, LEY_VEC3(1, 0, 0)),
        .forward = glms_quat_rotatev(frame.rotation, LEY_VEC3(0, 1, 0)),
        .up = glms_quat_rotatev(frame.rotation, LEY_VEC3(0, 0, 1)),
        .spread_y = tanf(glm_rad(scene->camera.field_of_view) / 2),
    };
    view.spread_x = view.spread_y * (float)view.width / (float)view.height;
    return view;
}

ley_frame ley_view_frame(const ley_view *view, uint32_t cell, ley_frame frame)
{
    frame.origin = glms_vec3_add(frame.origin, ley_block_offset(view->cell, cell));
    return frame;
}

/* x is to the right of the eye, y above it and z ahead. */
static vec3s from_eye(const ley_view *view, vec3s point)
{
    vec3s way = glms_vec3_sub(point, view->eye);
    return LEY_VEC3(glms_vec3_dot(way, view->right), glms_vec3_dot(way, view->up),
                    glms_vec3_dot(way, view->forward));
}

static bool within_sides(float aside, float ahead, float spread, float radius)
{
    return fabsf(aside) - ahead * spread <= radius * sqrtf(1 + spread * spread);
}

bool ley_view_sees(const ley_view *view, ley_sphere sphere)
{
    vec3s at = from_eye(view, sphere.center);
    return at.z > -sphere.radius && within_sides(at.x, at.z, view->spread_x, sphere.radius) &&
           within_sides(at.y, at.z, view->spread_y, sphere.radius);
}

bool ley_scene_project(const ley_scene *scene, ley_position place, float *x, float *y)
{
    ley_view view = ley_view_of(scene);
    vec3s at = from_eye(&view, ley_view_frame(&view, place.cell, place.frame).origin);
    if (!(at.z >= LEY_NEAR_PLANE))
        return false;
    *x = (1 + at.x / (at.z * view.spread_x)) * (float)view.width / 2;
    *y = (1 - at.y / (at.z * view.spread_y)) * (float)view.height / 2;
    return true;
}

void ley_box_add(ley_box *box, vec3s point)
{
    box->low = box->started ? glms_vec3_minv(box->low, point) : point;
    box->high = box->started ? glms_vec3_maxv(box->high, point) : point;
    box->started = true;
}

ley_sphere ley_box_sphere(ley_box box)
{
    return (ley_sphere){glms_vec3_center(box.low, box.high),
                        glms_vec3_distance(box.low, box.high) / 2};
}
