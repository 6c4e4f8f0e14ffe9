/* Collision reports: once when a touch begins, and once when it ends. */
#include "body.h"

#define MISSILE_BITS (LEY_STATE_MISSILE | LEY_STATE_ALIGN_PATH | LEY_STATE_PATH_CLIPPED)

static void tell(ley_physics *physics, ley_body_event_kind kind, const ley_body *body,
                 uint32_t other)
{
    if (ley_body_has(body, LEY_STATE_REPORT_COLLISIONS))
        ley_raise(physics, (ley_body_event){kind, body->collider.guid, other, 0});
}

static void spend_missile(ley_body *body)
{
    if (ley_body_has(body, LEY_STATE_MISSILE))
        body->collider.state &= ~(uint32_t)MISSILE_BITS;
}

/* Notes that the two touch now. True if they did not already. */
static bool note_touch(ley_touches *touches, const ley_body *other, int64_t tick)
{
    size_t i = 0;
    while (i < touches->count && touches->bodies[i].guid != other->collider.guid)
        i++;
    if (i == LEY_COUNT(touches->bodies))
        return false;
    touches->bodies[i] =
        (struct ley_touch){other->collider.guid, ley_body_has(other, LEY_STATE_ETHEREAL), tick};
    bool began = i == touches->count;
    touches->count += began;
    return began;
}

static void touch(ley_physics *physics, ley_body *body, const ley_body *other)
{
    if (!note_touch(&body->touches, other, physics->tick))
        return;
    if (!ley_body_has(other, LEY_STATE_IGNORE_COLLISIONS)) {
        tell(physics, LEY_BODY_HIT_OBJECT, body, other->collider.guid);
        spend_missile(body);
    }
    if (!ley_body_has(body, LEY_STATE_IGNORE_COLLISIONS))
        tell(physics, LEY_BODY_HIT_OBJECT, other, body->collider.guid);
}

/* Tells both sides, but leaves the other's own table alone. */
static void part(ley_physics *physics, const ley_body *body, uint32_t guid)
{
    tell(physics, LEY_BODY_LEFT_OBJECT, body, guid);
    const ley_body *other = ley_body_find(physics, guid);
    if (other)
        tell(physics, LEY_BODY_LEFT_OBJECT, other, body->collider.guid);
}

/* A touch of something solid lasts until a second after it was last felt, so that leaning on it is
 * one touch and not many. */
static void end_old_touches(ley_physics *physics, ley_body *body)
{
    ley_touches *touches = &body->touches;
    size_t kept = 0;
    for (size_t i = 0; i < touches->count; i++) {
        struct ley_touch old = touches->bodies[i];
        if (physics->tick - old.tick > (old.ethereal ? 0 : LEY_TICKS_PER_SECOND))
            part(physics, body, old.guid);
        else
            touches->bodies[kept++] = old;
    }
    touches->count = kept;
}

void ley_touches_report(ley_physics *physics, ley_body *body, const ley_outcome *outcome,
                        bool landed)
{
    bool environment = outcome->hit_environment || landed;
    for (size_t i = 0; i < outcome->touch_count; i++) {
        const ley_body *other = ley_body_find(physics, outcome->touched[i]);
        if (!other || ley_body_has(other, LEY_STATE_STATIC | LEY_STATE_REPORT_AS_ENVIRONMENT))
            environment = true;
        else
            touch(physics, body, other);
    }
    end_old_touches(physics, body);
    if (environment && !body->touches.environment) {
        tell(physics, LEY_BODY_HIT_ENVIRONMENT, body, 0);
        spend_missile(body);
    }
    body->touches.environment = environment;
    if (outcome->barrier && physics->tick >= body->touches.next_barring) {
        body->touches.next_barring = physics->tick + LEY_TICKS_PER_SECOND;
        ley_raise(physics,
                  (ley_body_event){LEY_BODY_BARRED, body->collider.guid, outcome->barrier, 0});
    }
}

void ley_touches_end(ley_physics *physics, ley_body *body)
{
    for (size_t i = 0; i < body->touches.count; i++)
        part(physics, body, body->touches.bodies[i].guid);
    body->touches.count = 0;
}
