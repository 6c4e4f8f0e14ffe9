/* Each check can fail. The linker puts a fault between two of the product's rooms from a chosen
 * frame on, and the gate must name the frame and the object. */
#include "program.h"

#include "collision/space.h"

#include <leyline/party.h>
#include <leyline/renderer.h>
#include <leyline/text.h>

#include <string.h>

enum { FIRST_FAULTY_FRAME = 20, MOST_OBJECTS = 64 };

typedef enum {
    STALE_SHADOW,
    SKIPPED_DRAW,
    POP,
    THERE_AND_BACK,
    LAGGING_ENTITY,
    INVISIBLE,
    DRAWN_ASIDE,
    FROZEN,
    HOVERING,
    SUNK,
    SLIDING,
    ON_THE_SPOT,
    STEPPING,
} fault_kind;

/* What the wrappers share. */
static struct {
    fault_kind fault;
    int frames_checked;
    const ley_game *actor, *observer;
    ley_position held;
} scene;

static uint32_t actor_guid(void)
{
    return ley_game_status_of(scene.actor).player;
}

static bool is_active(fault_kind fault)
{
    return scene.fault == fault && scene.frames_checked + 1 >= FIRST_FAULTY_FRAME;
}

LEY_WRAP(ley_session *, ley_party_join, ley_party *party, const ley_login *login,
         const char *recording, ley_error *error)
{
    ley_session *session = __real_ley_party_join(party, login, recording, error);
    *(scene.actor ? &scene.observer : &scene.actor) = ley_session_game(session);
    return session;
}

LEY_WRAP(const uint32_t *, ley_renderer_ids, ley_renderer *renderer)
{
    scene.frames_checked++;
    return __real_ley_renderer_ids(renderer);
}

LEY_WRAP(void, ley_shadow_set, ley_space *space, ley_collider *collider, ley_position position,
         const ley_cell_list *cells)
{
    if (!is_active(STALE_SHADOW) || collider->guid != actor_guid())
        __real_ley_shadow_set(space, collider, position, cells);
}

LEY_WRAP(ley_frame_figures, ley_renderer_draw, ley_renderer *renderer, const ley_scene *shown)
{
    static ley_scene_object objects[MOST_OBJECTS];
    static ley_scene altered;
    altered = *shown;
    altered.objects = objects;
    altered.object_count = 0;
    assert_in_range(shown->object_count, 0, MOST_OBJECTS);
    for (size_t i = 0; i < shown->object_count; i++) {
        ley_scene_object object = shown->objects[i];
        bool is_actor = object.id == actor_guid();
        if (is_actor && is_active(INVISIBLE))
            object.scale = 0.001f;
        if (is_actor && is_active(DRAWN_ASIDE))
            object.position.frame.origin.z += 1.5f;
        if (!is_actor || !is_active(SKIPPED_DRAW))
            objects[altered.object_count++] = object;
    }
    return __real_ley_renderer_draw(renderer, &altered);
}

LEY_WRAP(ley_entity *, ley_entity_list, const ley_physics *physics, double now, ley_arena *arena,
         size_t *count)
{
    ley_entity *entities = __real_ley_entity_list(physics, now, arena, count);
    for (ley_entity *entity = entities; entity < entities + *count; entity++) {
        if (entity->guid == actor_guid() && is_active(LAGGING_ENTITY))
            entity->position.frame.origin.x += 1;
        if (entity->guid == actor_guid() && is_active(FROZEN))
            entity->pose.part_count = 0;
    }
    return entities;
}

/* These move the whole body, as the observer has it, so that only its motion is wrong. */
static void mislead(ley_physics *physics, ley_position before)
{
    ley_body_report body;
    assert_true(ley_body_inspect(physics, actor_guid(), &body));
    ley_position place = body.body;
    ley_position aloft = place;
    aloft.frame.origin.z += 3;
    float progress = (float)(scene.frames_checked + 2 - FIRST_FAULTY_FRAME);
    if (is_active(THERE_AND_BACK)) /* two frames can hide a snap, if one is slow */
        ley_body_put(physics, actor_guid(), aloft);
    else if (is_active(POP))
        place.frame.origin.x += 2;
    else if (is_active(HOVERING))
        place.frame.origin.z = scene.held.frame.origin.z + 0.1f * progress;
    else if (is_active(SUNK))
        place.frame.origin.z = scene.held.frame.origin.z - 0.06f * progress;
    else if (is_active(ON_THE_SPOT) || (is_active(STEPPING) && scene.frames_checked % 12 < 6))
        place = before;
    else
        return;
    ley_body_put(physics, actor_guid(), place);
}

LEY_WRAP(void, ley_physics_step, ley_physics *physics, double now)
{
    ley_body_report before;
    bool watched = scene.frames_checked > 0 && physics == ley_game_physics(scene.observer) &&
                   ley_body_inspect(physics, actor_guid(), &before);
    __real_ley_physics_step(physics, now);
    if (watched && scene.frames_checked < FIRST_FAULTY_FRAME - 1)
        scene.held = before.body;
    if (watched)
        mislead(physics, before.body);
}

LEY_WRAP(bool, ley_body_inspect, const ley_physics *physics, uint32_t guid, ley_body_report *report)
{
    bool found = __real_ley_body_inspect(physics, guid, report);
    if (is_active(SLIDING))
        report->playing.command = LEY_MOTION_READY;
    return found;
}

typedef struct {
    fault_kind fault;
    int frame; /* that must be named; 0 if it is a measure that fails */
    const char *message;
    int leeway; /* frames that it may be later by */
} example;

static void the_gate_fails(void **state)
{
    const example *expected = *state;
    memset(&scene, 0, sizeof scene);
    scene.fault = expected->fault;
    const char *gate =
        ley_scratch_file("run.lua", "local gate, actor, observer = ...\n"
                                    "local lane = gate.flat(12)\n"
                                    "gate.place(observer, gate.beside(lane, 4))\n"
                                    "gate.film('Running', observer, function()\n"
                                    "  observer:camera({subject = actor.guid, yaw = -60})\n"
                                    "  gate.run('run', gate.watch(actor), lane.to)\n"
                                    "end)");
    ley_run run = LEY_RUN("gate", gate, "--size", "160x90", "--out", ley_scratch_path("out"));
    assert_contains(run.err, expected->message);
    assert_int_equal(run.status, 1);
    assert_contains(ley_read_text(ley_scratch_path("out/report.json")), "\"passed\":\tfalse");
    if (!expected->frame)
        return;
    char *after;
    assert_contains(run.err, ": frame ");
    long frame = strtol(strstr(run.err, ": frame ") + strlen(": frame "), &after, 10);
    assert_in_range(frame, expected->frame, expected->frame + expected->leeway);
    assert_memory_equal(after, ": +Actor ", strlen(": +Actor "));

    char picture[64];
    snprintf(picture, sizeof picture, "run-%04ld.png", frame);
    assert_contains(ley_read_text(ley_scratch_path("out/index.html")), picture);
}

#define FAULT(kind, at, ...)                                                                       \
    {                                                                                              \
        "the_gate_fails/" #kind, the_gate_fails, .initial_state = &(example)                       \
        {                                                                                          \
            .fault = (kind), .frame = (at), .message = __VA_ARGS__                                 \
        }                                                                                          \
    }

int main(void)
{
    enum { AT_ONCE = FIRST_FAULTY_FRAME, AFTER_GRACE = AT_ONCE + 14 };
    const struct CMUnitTest tests[] = {
        FAULT(STALE_SHADOW, AT_ONCE, "has its shadow 0."),
        FAULT(SKIPPED_DRAW, AT_ONCE, "is solid but was not drawn"),
        FAULT(POP, AT_ONCE, "popped 2."),
        FAULT(THERE_AND_BACK, AT_ONCE, "popped 3.0"),
        FAULT(LAGGING_ENTITY, AT_ONCE, "m from its body"),
        FAULT(INVISIBLE, AT_ONCE, "is in plain view but has no pixels"),
        FAULT(DRAWN_ASIDE, AT_ONCE, "pixels where its body is"),
        FAULT(HOVERING, AT_ONCE + 2, "hovers 0.3"),
        FAULT(SUNK, AT_ONCE + 1, "is sunk 0.1"),
        FAULT(FROZEN, AFTER_GRACE, "is frozen in mid-stride", .leeway = 2),
        FAULT(SLIDING, AFTER_GRACE, "with no walking animation", .leeway = 2),
        FAULT(ON_THE_SPOT, AFTER_GRACE, "runs on the spot", .leeway = 2),
        FAULT(STEPPING, 0, "run_longest_pause is 0.2"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
