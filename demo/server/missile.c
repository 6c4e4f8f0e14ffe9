/* Missiles. Clients get a create with a velocity, and then nothing until the delete. */
#include "state.h"

#define GRAVITY 9.8f          /* m/s^2 */
#define LAUNCH_HEIGHT 0.8454f /* of the shooter's own */
#define LONGEST_FLIGHT 30.0   /* seconds */

enum { EFFECT_LAUNCH = 4 };

/* The velocity of the flatter of the two arcs that reach `way`; the longest arc if neither does. */
static vec3s aim(vec3s way, float speed)
{
    float across = fmaxf(hypotf(way.x, way.y), FLT_EPSILON);
    float v2 = speed * speed;
    float margin = v2 * v2 - GRAVITY * (GRAVITY * across * across + 2 * way.z * v2);
    float slope = margin >= 0 ? (v2 - sqrtf(margin)) / (GRAVITY * across) : 1;
    return glms_vec3_scale_as(LEY_VEC3(way.x, way.y, slope * across), speed);
}

void ley_srv_shoot(ley_server *server, const srv_object *shooter, const srv_object *target)
{
    const ley_demo_attack *attack = &shooter->class->attack;
    const ley_demo_class *class = ley_demo_class_by_id(server->plan, attack->projectile);
    srv_object *missile = ley_srv_new_object(server, 0, class, shooter->position);

    ley_frame *frame = &missile->position.frame;
    frame->rotation = ley_heading_rotation(
        ley_heading_toward(ley_position_offset(shooter->position, target->position)));
    float clearance =
        2 * (ley_srv_solid_radius(server, shooter) + ley_srv_solid_radius(server, missile));
    frame->origin = ley_frame_to_parent(
        *frame, LEY_VEC3(0, clearance, LAUNCH_HEIGHT * ley_srv_height(server, shooter)));
    vec3s way = ley_position_offset(missile->position, target->position);
    way.z += ley_srv_height(server, target) / 2;

    missile->velocity = aim(way, attack->speed);
    missile->state &= ~(uint32_t)(LEY_STATE_ETHEREAL | LEY_STATE_IGNORE_COLLISIONS);
    missile->state |= LEY_STATE_MISSILE | LEY_STATE_REPORT_COLLISIONS | LEY_STATE_ALIGN_PATH |
                      LEY_STATE_PATH_CLIPPED;
    missile->remove_at = server->now + LONGEST_FLIGHT;
    ley_srv_add_object(server, missile);
    ley_srv_broadcast(
        missile, (ley_message){LEY_MSG_PLAY_EFFECT, .effect = {missile->guid, EFFECT_LAUNCH, 0}});
}

void ley_srv_on_body_event(void *context, const ley_body_event *event)
{
    ley_server *server = context;
    srv_object *object = ley_srv_find(server, event->guid);
    bool hit = event->kind == LEY_BODY_HIT_OBJECT || event->kind == LEY_BODY_HIT_ENVIRONMENT;
    if (hit && object && object->state & LEY_STATE_MISSILE)
        object->remove_at = server->now;
}
