/* The debug overlay: what physics holds, drawn over what the player sees. */
#include "view_state.h"

#include <string.h>

#define SHAPE_RANGE 24.0f /* metres from the camera */
#define BODY_RANGE 60.0f  /* metres from the camera */

#define SERVER_COLOUR 0xFF4040FFu
#define QUEUE_COLOUR 0xFFE040FFu

/* Centres text over a place in the world. */
static void label_at(const ley_view *view, ley_position place, ley_text_style style,
                     const char *text, ley_canvas *canvas)
{
    float x, y;
    if (!ley_scene_project(&view->scene, place, &x, &y))
        return;
    size_t length = strlen(text);
    float width = ley_canvas_text_width(canvas, style.size, text, length);
    ley_canvas_text(canvas, x - width / 2, y - style.size, style, text, length);
}

static vec3s from_camera(const ley_view *view, ley_position place)
{
    return glms_vec3_add(ley_block_offset(view->scene.camera.position.cell, place.cell),
                         place.frame.origin);
}

static void line(ley_view *view, vec3s from, vec3s to, ley_colour colour)
{
    LEY_PUSH(&view->lines, (ley_scene_line){from, to, colour});
}

static void outline(void *context, ley_outline_kind kind, vec3s from, vec3s to)
{
    static const ley_colour colours[] = {
        [LEY_OUTLINE_SHADOW] = 0x50FF70E0,
        [LEY_OUTLINE_STATIC] = 0x60C0FF90,
        [LEY_OUTLINE_CELL] = 0xFFFFFF60,
    };
    line(context, from, to, colours[kind]);
}

static void cross(ley_view *view, vec3s at, float size, ley_colour colour)
{
    for (int axis = 0; axis < 3; axis++) {
        vec3s arm = GLMS_VEC3_ZERO;
        arm.raw[axis] = size;
        line(view, glms_vec3_sub(at, arm), glms_vec3_add(at, arm), colour);
    }
}

static void mark_body(ley_view *view, const ley_body_report *body, ley_canvas *canvas)
{
    vec3s at = from_camera(view, body->body);
    if (body->server.cell) {
        cross(view, from_camera(view, body->server), 0.3f, SERVER_COLOUR);
        line(view, at, from_camera(view, body->server), SERVER_COLOUR);
    }
    for (size_t i = 0; i < body->queue_depth; i++) {
        vec3s node = from_camera(view, body->queue[i]);
        line(view, at, node, QUEUE_COLOUR);
        cross(view, node, 0.12f, QUEUE_COLOUR);
        at = node;
    }
    const char *leash =
        body->leashed ? ley_format(&view->frame, "%.1f m", body->leash_used) : "off";
    const char *text = ley_format(&view->frame, "%08X  queue %zu  leash %s", body->body.cell,
                                  body->queue_depth, leash);
    label_at(view, ley_raised(body->body, -0.5f), (ley_text_style){13, QUEUE_COLOUR, 0x000000FF},
             text, canvas);
}

void ley_view_overlay(ley_view *view, ley_canvas *canvas)
{
    const ley_physics *physics = ley_game_physics(view->game);
    ley_position camera = view->scene.camera.position;
    view->lines.count = 0;
    ley_physics_outline(physics, camera, SHAPE_RANGE, outline, view);
    for (size_t i = 0; i < view->scene.object_count; i++) {
        ley_body_report body;
        if (ley_body_inspect(physics, view->scene.objects[i].id, &body) && body.body.cell &&
            ley_position_distance(camera, body.body) < BODY_RANGE)
            mark_body(view, &body, canvas);
    }
}
