#include "stage.h"

#include <float.h>
#include <string.h>

static void listen_in(void *context, const ley_body_event *event)
{
    stage *s = context;
    if (s->event_count < LEY_COUNT(s->events))
        s->events[s->event_count++] = *event;
    if (s->on_event)
        s->on_event(s, event);
}

void ley_stage_reset(stage *s, ley_physics_desc desc)
{
    const proving_ground *world = ley_proving_ground();
    desc.assets = world->assets;
    desc.listener = listen_in;
    desc.context = s;
    ley_physics_destroy(s->physics);
    s->physics = ley_physics_create(&desc);
    s->ticks = 0;
    s->event_count = 0;
    memset(s->objects, 0, sizeof s->objects);
    ley_physics_add_ground(s->physics, world->home);
    ley_physics_add_ground(s->physics, world->east);
}

int ley_stage_open(void **state)
{
    stage *s = LEY_NEW(stage);
    s->guid = *state ? *(const uint32_t *)*state : 0x80000001u;
    ley_stage_reset(s, (ley_physics_desc){0});
    *state = s;
    return 0;
}

int ley_stage_close(void **state)
{
    stage *s = *state;
    ley_physics_destroy(s->physics);
    ley_arena_free(&s->arena);
    free(s->wire.items);
    free(s);
    return 0;
}

ley_position ley_spot(float x, float y)
{
    float up_the_ridge = LEY_CELL_SIZE - fabsf(y - RIDGE_FOOT - LEY_CELL_SIZE);
    float z = LEVEL + STANDING_HEIGHT + RIDGE_SLOPE * fmaxf(up_the_ridge, 0);
    ley_position position = {HOME | 1, {LEY_VEC3(x, y, z), GLMS_QUAT_IDENTITY}};
    assert_true(ley_position_settle_outdoors(&position));
    return position;
}

ley_position ley_raised(ley_position position, float metres)
{
    position.frame.origin.z += metres;
    return position;
}

ley_position ley_facing(ley_position position, float heading)
{
    position.frame.rotation = ley_heading_rotation(heading);
    return position;
}

double ley_stage_now(const stage *s)
{
    return s->ticks * LEY_TICK;
}

void ley_stage_run(stage *s, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        s->ticks++;
        ley_physics_step(s->physics, ley_stage_now(s));
    }
}

ley_body_report ley_stage_body(const stage *s, uint32_t guid)
{
    ley_body_report report;
    assert_true(ley_body_inspect(s->physics, guid, &report));
    return report;
}

size_t ley_stage_count(const stage *s, ley_body_event_kind kind, uint32_t guid)
{
    size_t count = 0;
    for (size_t i = 0; i < s->event_count; i++)
        count += s->events[i].kind == kind && s->events[i].guid == guid;
    return count;
}

ley_wire_stamps *ley_stamps_of(stage *s, uint32_t guid)
{
    size_t i = 0;
    while (i + 1 < LEY_COUNT(s->objects) && s->objects[i].guid && s->objects[i].guid != guid)
        i++;
    assert_true(!s->objects[i].guid || s->objects[i].guid == guid);
    s->objects[i].guid = guid;
    return &s->objects[i].stamps;
}

ley_update_result ley_send(stage *s, ley_message message)
{
    ley_error error;
    ley_message received;
    s->wire.count = 0;
    ley_arena_reset(&s->arena);
    if (!ley_message_encode(&message, &s->wire, &error) ||
        !ley_message_decode(ley_buffer_bytes(&s->wire), LEY_TO_CLIENT, &s->arena, &received,
                            &error))
        fail_msg("%s", error.message);
    return ley_inbound_apply(s->physics, &received);
}

ley_message ley_thing(stage *s, uint32_t guid, uint32_t setup, uint32_t state,
                      ley_position position)
{
    ley_wire_physics physics = {.flags = LEY_HAS_SETUP | LEY_HAS_MOTION_TABLE | LEY_HAS_POSITION |
                                         LEY_HAS_SCALE | LEY_HAS_VELOCITY,
                                .state = state,
                                .position = position,
                                .setup = setup,
                                .scale = 1,
                                .stamps = *ley_stamps_of(s, guid)};
    return (ley_message){LEY_MSG_OBJECT_CREATE, .object = {.guid = guid, .physics = physics}};
}

ley_message ley_walker(stage *s, uint32_t guid, ley_position position)
{
    ley_message create = ley_thing(s, guid, WALKER, WALKER_STATE, position);
    create.object.physics.motion_table = WALKER_MOTIONS;
    create.object.weenie.item_type = LEY_ITEM_TYPE_CREATURE;
    create.object.weenie.description = is_player(guid) ? LEY_DESC_PLAYER : 0;
    return create;
}

void ley_spawn(stage *s, ley_message create)
{
    SEND(s, create);
    ley_stage_run(s, 1);
}

void ley_spawn_me(stage *s, ley_position position)
{
    SEND(s, ((ley_message){LEY_MSG_PLAYER_CREATE, .guid = ME}));
    ley_spawn(s, ley_walker(s, ME, position));
}

ley_message ley_airborne(stage *s, uint32_t guid, ley_position position)
{
    ley_wire_stamps *stamps = ley_stamps_of(s, guid);
    return (ley_message){LEY_MSG_POSITION, .position = {.guid = guid,
                                                        .position = position,
                                                        .instance_stamp = stamps->instance,
                                                        .position_stamp = ++stamps->position,
                                                        .teleport_stamp = stamps->teleport,
                                                        .force_stamp = stamps->force}};
}

ley_message ley_grounded(stage *s, uint32_t guid, ley_position position)
{
    ley_message message = ley_airborne(s, guid, position);
    message.position.flags = LEY_POSITION_GROUNDED;
    return message;
}

ley_message ley_teleported(stage *s, uint32_t guid, ley_position position)
{
    ley_stamps_of(s, guid)->teleport++;
    return ley_grounded(s, guid, position);
}

ley_message ley_moving(stage *s, uint32_t guid, ley_wire_movement movement)
{
    ley_wire_stamps *stamps = ley_stamps_of(s, guid);
    return (ley_message){LEY_MSG_MOTION, .motion = {guid, stamps->instance, ++stamps->movement,
                                                    ++stamps->control, 0, movement}};
}

ley_message ley_thrown(stage *s, uint32_t guid, vec3s velocity)
{
    ley_wire_stamps *stamps = ley_stamps_of(s, guid);
    return (ley_message){LEY_MSG_VECTOR, .vector = {guid, velocity, GLMS_VEC3_ZERO,
                                                    stamps->instance, ++stamps->vector}};
}

ley_message ley_in_state(stage *s, uint32_t guid, uint32_t state)
{
    ley_wire_stamps *stamps = ley_stamps_of(s, guid);
    return (ley_message){LEY_MSG_STATE, .state = {guid, state, stamps->instance, ++stamps->state}};
}

ley_wire_movement ley_going(uint32_t forward, float speed)
{
    return (ley_wire_movement){.state = {.flags = LEY_WIRE_FORWARD | LEY_WIRE_FORWARD_SPEED,
                                         .forward = (uint16_t)forward,
                                         .forward_speed = speed}};
}

ley_wire_movement ley_sticking(uint32_t target)
{
    return (ley_wire_movement){.options = LEY_WIRE_STICKY, .target = target};
}

ley_wire_movement ley_chasing(uint32_t target, ley_position fallback)
{
    return (ley_wire_movement){
        .type = target ? LEY_WIRE_MOVE_TO_OBJECT : LEY_WIRE_MOVE_TO_POSITION,
        .target = target,
        .to_cell = fallback.cell,
        .to_origin = fallback.frame.origin,
        .run_rate = 1,
        .params = {.flags = LEY_MOVE_CAN_CHARGE | LEY_MOVE_TOWARD | LEY_MOVE_BETWEEN_SURFACES,
                   .distance = 0.6f,
                   .fail_distance = FLT_MAX,
                   .speed = 1}};
}
