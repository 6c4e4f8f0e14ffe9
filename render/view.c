#include "view.h"

ley_lens ley_scene_lens(const ley_scene *scene)
{
    ley_frame frame = scene->camera.position.frame;
    ley_lens lens = {
        .cell = scene->camera.position.cell,
        .width = scene->width > 1 ? scene->width : 1,
        .height = scene->height > 1 ? scene->height : 1,
        .eye = frame.origin,
        .right = glms_quat_rotatev(frame.rotation, LEY_VEC3(1, 0, 0)),
        .forward = glms_quat_rotatev(frame.rotation, LEY_VEC3(0, 1, 0)),
        .up = glms_quat_rotatev(frame.rotation, LEY_VEC3(0, 0, 1)),
        .spread_y = tanf(glm_rad(scene->camera.field_of_view) / 2),
    };
    lens.spread_x = lens.spread_y * (float)lens.width / (float)lens.height;
    return lens;
}

ley_view ley_view_of(const ley_scene *scene)
{
    ley_view view = {ley_scene_lens(scene), .culls = !scene->unculled};
    float x = view.lens.spread_x, y = view.lens.spread_y;
    return ley_view_narrowed(&view, (ley_window){-x, x, -y, y});
}

static vec3s side_at(const ley_view *view, vec3s axis, float edge, float inward)
{
    return glms_vec3_scale_as(glms_vec3_sub(axis, glms_vec3_scale(view->lens.forward, edge)),
                              inward);
}

ley_view ley_view_narrowed(const ley_view *view, ley_window window)
{
    ley_view narrowed = *view;
    narrowed.window = window;
    const vec3s sides[] = {side_at(view, view->lens.right, window.left, 1),
                           side_at(view, view->lens.right, window.right, -1),
                           side_at(view, view->lens.up, window.bottom, 1),
                           side_at(view, view->lens.up, window.top, -1)};
    for (size_t i = 0; i < LEY_COUNT(sides); i++)
        for (int axis = 0; axis < 3; axis++)
            narrowed.sides[axis][i] = sides[i].raw[axis];
    return narrowed;
}

ley_frame ley_view_frame(const ley_view *view, uint32_t cell, ley_frame frame)
{
    frame.origin = glms_vec3_add(frame.origin, ley_block_offset(view->lens.cell, cell));
    return frame;
}

/* x is to the right of the eye, y above it and z ahead. */
static vec3s from_eye(const ley_lens *lens, vec3s point)
{
    vec3s way = glms_vec3_sub(point, lens->eye);
    return LEY_VEC3(glms_vec3_dot(way, lens->right), glms_vec3_dot(way, lens->up),
                    glms_vec3_dot(way, lens->forward));
}

bool ley_window_widen(ley_window *window, ley_window other)
{
    ley_window was = *window;
    if (!ley_window_is_open(other))
        return false;
    *window = (ley_window){glm_min(was.left, other.left), glm_max(was.right, other.right),
                           glm_min(was.bottom, other.bottom), glm_max(was.top, other.top)};
    return other.left < was.left || other.right > was.right || other.bottom < was.bottom ||
           other.top > was.top;
}

static void take_in(ley_window *window, vec3s at)
{
    float x = at.x / at.z, y = at.y / at.z;
    ley_window_widen(window, (ley_window){x, x, y, y});
}

ley_window ley_view_window_on(const ley_view *view, ley_window within, const vec3s *corners,
                              uint32_t count)
{
    const float nearest = 0.001f; /* the polygon is cut off this far ahead of the eye */
    ley_window around = LEY_WINDOW_SHUT;
    vec3s from = from_eye(&view->lens, corners[count - 1]);
    for (uint32_t i = 0; i < count; i++) {
        vec3s to = from_eye(&view->lens, corners[i]);
        if ((from.z < nearest) != (to.z < nearest)) {
            vec3s cut = glms_vec3_lerp(from, to, (nearest - from.z) / (to.z - from.z));
            take_in(&around, LEY_VEC3(cut.x, cut.y, nearest));
        }
        if (to.z >= nearest)
            take_in(&around, to);
        from = to;
    }
    return (ley_window){glm_max(around.left, within.left), glm_min(around.right, within.right),
                        glm_max(around.bottom, within.bottom), glm_min(around.top, within.top)};
}

bool ley_lens_project(const ley_lens *lens, ley_position place, ley_point *pixel)
{
    vec3s at =
        from_eye(lens, glms_vec3_add(place.frame.origin, ley_block_offset(lens->cell, place.cell)));
    if (!(at.z >= LEY_NEAR_PLANE))
        return false;
    pixel->x = (1 + at.x / (at.z * lens->spread_x)) * (float)lens->width / 2;
    pixel->y = (1 - at.y / (at.z * lens->spread_y)) * (float)lens->height / 2;
    return true;
}

bool ley_scene_project(const ley_scene *scene, ley_position place, float *x, float *y)
{
    ley_lens lens = ley_scene_lens(scene);
    ley_point pixel;
    if (!ley_lens_project(&lens, place, &pixel))
        return false;
    *x = pixel.x;
    *y = pixel.y;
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
