/* The people of the island. Each is played as a client would play it, by pressing keys on a real
 * body, and others see of it only what ACE would relay of those presses. */
#include "state.h"

#include <string.h>

#include <cglm/struct/vec4.h>

#define FIRST_RESIDENT_GUID 0x50F00001u
#define ARRIVAL_DISTANCE 1.0f /* metres */
#define STRAYING_ANGLE 12.0f  /* degrees off course at which it starts to turn */
#define HALTING_ANGLE 45.0f   /* and at which it turns on the spot */
#define SLOWEST_PACE 1.0      /* m/s: any slower, and it gives a stop up as blocked */
#define TURNING_TIME 5.0      /* seconds allowed on top of that */
#define REPORT_INTERVAL 1.0   /* seconds */
#define WAVE_TIME 3.0         /* seconds */
#define JUMP_EXTENT 0.6f
#define TALKATIVENESS 0.5f /* the chance of speaking at a wave */

static const ley_fitness resident_fitness = {
    .run_skill = 60, .jump_skill = 120, .strength = 100, .stamina = 100};

static const char *const remarks[] = {
    "Fine day for a walk.",
    "Mind the cliff. It's a long way down.",
    "Hold the jump key longer and you'll go higher.",
    "They say there's a dungeon beyond the portal.",
    "Don't wander too near the brigands.",
    "Somebody keeps leaving that door open.",
};

static void press_keys(ley_server *server, srv_object *self, ley_steering keys, uint32_t action)
{
    ley_steering *held = &self->resident.steering;
    if (!action && keys.forward == held->forward && keys.turn == held->turn &&
        keys.run == held->run)
        return;
    *held = keys;
    ley_body_steer(server->physics, self->guid, keys);
    ley_order order = ley_srv_steering_order(self, keys);
    if (action)
        order.gait.actions[order.gait.action_count++] =
            (ley_action){.motion = {action, 1}, .autonomous = true};
    ley_srv_relay_steering(server, self, order);
    ley_srv_relay_position(server, self, false);
    self->resident.report_at = server->now + REPORT_INTERVAL;
}

/* As retail does: only from the ground, at once on new footing, else each second while moving. */
static void report(ley_server *server, srv_object *self, const ley_body_report *body)
{
    srv_resident *resident = &self->resident;
    bool new_footing = self->position.cell != resident->reported.cell ||
                       !glms_vec4_eqv(body->contact_plane, resident->reported_plane);
    bool moved = ley_position_distance(self->position, resident->reported) > 0;
    if (!self->grounded || !(new_footing || (moved && resident->report_at <= server->now)))
        return;
    resident->reported = self->position;
    resident->reported_plane = body->contact_plane;
    resident->report_at = server->now + REPORT_INTERVAL;
    ley_srv_relay_position(server, self, true);
}

static void wave(ley_server *server, srv_object *self)
{
    press_keys(server, self, (ley_steering){0}, LEY_DEMO_WAVE_MOTION);
    if (ley_random_between(&server->random, 0, 1) < TALKATIVENESS) {
        const char *remark = remarks[ley_random_u32(&server->random) % LEY_COUNT(remarks)];
        ley_srv_say(server, self, LEY_MSG_HEAR_SPEECH, (ley_text){remark, strlen(remark)});
    }
}

/* Returns the seconds that it takes. */
static double do_deed(ley_server *server, srv_object *self, ley_demo_deed deed)
{
    vec3s launch;
    switch (deed) {
    case LEY_DEMO_PASS:
        break;
    case LEY_DEMO_REST:
        press_keys(server, self, (ley_steering){0}, 0);
        return ley_random_between(&server->random, 2, 6);
    case LEY_DEMO_JUMP:
        if (ley_body_jump(server->physics, self->guid, JUMP_EXTENT, &launch) == LEY_JUMP_ALLOWED)
            ley_srv_relay_jump(server, self, launch);
        break;
    case LEY_DEMO_WAVE:
        wave(server, self);
        return WAVE_TIME;
    }
    return 0;
}

static void arrive(ley_server *server, srv_object *self)
{
    srv_resident *resident = &self->resident;
    const ley_demo_stop *route = resident->plan->route;
    resident->resume_at = server->now + do_deed(server, self, route[resident->stop].deed);
    resident->stop = (resident->stop + 1) % resident->plan->stop_count;
    float distance = ley_position_distance(self->position, route[resident->stop].position);
    resident->give_up_at = resident->resume_at + TURNING_TIME + distance / SLOWEST_PACE;
}

static ley_steering keys_toward(const srv_object *self, const ley_demo_stop *stop)
{
    float bearing = ley_srv_bearing(self, stop->position);
    uint32_t turn = bearing > 0 ? LEY_MOTION_TURN_RIGHT : LEY_MOTION_TURN_LEFT;
    /* A turn, once begun, is held until it has passed the mark. */
    bool turns = fabsf(bearing) > STRAYING_ANGLE || turn == self->resident.steering.turn;
    return (ley_steering){.run = stop->run,
                          .forward = fabsf(bearing) < HALTING_ANGLE ? LEY_MOTION_WALK_FORWARD : 0,
                          .turn = turns ? turn : 0};
}

void ley_srv_follow_route(ley_server *server, srv_object *self)
{
    srv_resident *resident = &self->resident;
    if (!self->grounded || server->now < resident->resume_at)
        return;
    const ley_demo_stop *stop = &resident->plan->route[resident->stop];
    vec3s way = ley_position_offset(self->position, stop->position);
    if (hypotf(way.x, way.y) < ARRIVAL_DISTANCE || resident->give_up_at <= server->now)
        arrive(server, self);
    else
        press_keys(server, self, keys_toward(self, stop), 0);
}

static void live(ley_server *server, srv_object *self)
{
    ley_body_report body = ley_srv_follow_body(server, self);
    report(server, self, &body);
    ley_srv_follow_route(server, self);
}

srv_object *ley_srv_new_resident(ley_server *server, uint32_t guid, const ley_demo_class *class,
                                 const ley_demo_resident *plan)
{
    srv_object *self = ley_srv_new_object(server, guid, class, plan->route[0].position);
    self->name = plan->name;
    self->description |= LEY_DESC_PLAYER;
    self->fitness = resident_fitness;
    self->stamps.instance = 1;
    self->resident.plan = plan;
    self->think = live;
    return self;
}

void ley_srv_add_residents(ley_server *server)
{
    const ley_demo_class *human = ley_demo_class_by_id(server->plan, LEY_DEMO_HUMAN);
    for (uint32_t i = 0; i < server->plan->resident_count; i++) {
        const ley_demo_resident *plan = &server->plan->residents[i];
        srv_object *self = ley_srv_new_resident(server, FIRST_RESIDENT_GUID + i, human, plan);
        self->appearance = ley_srv_dress_resident(server, &plan->look);
        ley_srv_add_object(server, self);
    }
}
