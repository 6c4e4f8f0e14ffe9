#include "surface.h"

#define CLOSE 0.002f /* metres */

surface ley_surface_of(const stage *s)
{
    ley_body_report is = ley_stage_body(s, s->guid);
    return (surface){is.body,        is.waiting,        is.queue_depth, is.leash_armings,
                     is.server_cell, is.server,         is.server_time, is.has_pace,
                     is.pace,        is.playing.command};
}

void ley_surface_send(stage *s, surface *want, ley_message position)
{
    want->server = position.position.position;
    want->server_cell = want->server.cell;
    want->server_time = ley_stage_now(s);
    SEND(s, position);
}

#define CHECK(actual, expected, tolerance)                                                         \
    ley_assert_near((double)(actual), (double)(expected), tolerance, #actual, file, line)

static void check_position(ley_position actual, ley_position expected, const char *what,
                           const char *file, int line)
{
    ley_assert_near(actual.cell, expected.cell, 0, what, file, line);
    if (!expected.cell)
        return;
    ley_assert_vec3_near(actual.frame.origin, expected.frame.origin, CLOSE, what, file, line);
    float likeness = fabsf(glms_quat_dot(actual.frame.rotation, expected.frame.rotation));
    ley_assert_near(likeness, 1, 1e-5, what, file, line);
}

/* As the view gets it: by walking the draw buckets, once display has caught up with the tick. */
static ley_position drawn_at(stage *s, size_t *times)
{
    size_t count;
    ley_arena_reset(&s->arena);
    const ley_entity *entities =
        ley_entity_list(s->physics, ley_stage_now(s) + LEY_TICK, &s->arena, &count);
    ley_position position = {0};
    for (size_t i = 0; i < count; i++) {
        if (entities[i].guid == s->guid) {
            position = entities[i].position;
            ++*times;
        }
    }
    return position;
}

void ley_assert_surface(stage *s, surface want, const char *file, int line)
{
    ley_body_report is = ley_stage_body(s, s->guid);
    size_t times_drawn = 0;
    check_position(is.body, want.body, "the body", file, line);
    check_position(is.published, want.body, "the published pose", file, line);
    check_position(drawn_at(s, &times_drawn), want.body, "the drawn entity", file, line);
    CHECK(times_drawn, 1, 0);
    CHECK(is.bucket, want.body.cell, 0);
    CHECK(is.waiting, want.waiting, 0);
    check_position(is.shadow, want.waiting ? (ley_position){0} : want.body, "the shadow", file,
                   line);
    CHECK(is.shadow_cells > 0, !want.waiting, 0);
    CHECK(is.queue_depth, want.queue_depth, 0);
    CHECK(is.leash_armings, want.leash_armings, 0);
    CHECK(is.server_cell, want.server_cell, 0);
    check_position(is.server, want.server, "the last server position", file, line);
    CHECK(is.server_time, want.server_time, 1e-9);
    CHECK(is.has_pace, want.has_pace, 0);
    if (want.has_pace)
        ley_assert_vec3_near(is.pace, want.pace, 0.01, "the pace", file, line);
    CHECK(is.playing.command, want.playing, 0);
}
