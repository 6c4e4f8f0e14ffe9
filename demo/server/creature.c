/* Creatures that notice a player, chase it and strike or shoot. As on ACE they think five times a
 * second, and send a position only while they are on their way somewhere. */
#include "state.h"

#define CHASE_RANGE 96.0f      /* metres */
#define HOME_RANGE 192.0f      /* metres */
#define FACING_ANGLE 5.0f      /* degrees; it widens as a target comes inside CLOSE_RANGE */
#define CLOSE_RANGE 10.0f      /* metres */
#define CLOSE_WIDENING 1.5f    /* degrees a metre */
#define RECONSIDER_TIME 5.0    /* seconds for which it keeps to a prey that is in view */
#define SWING_RECOVERY 0.5     /* seconds after a swing before it moves again */
#define DODGE_ROOM 1.0f        /* metres beyond its range at which a swing still lands */
#define SHOT_RECOVERY 1.0      /* seconds */
#define BLOCKED_SPEED 0.25f    /* m/s */
#define BLOCKED_WAIT 1.0       /* seconds before it tries again */
#define ATTACK_SPEED 0.81f     /* what ACE works out from the quickness of our creatures */
#define STRAY_TURN_SPEED 2.25f /* ACE sends it with every attack, though nothing turns */

enum { TICKS_PER_THOUGHT = 6 };
enum { MIDDLE_ATTACK = 1 };
enum { MOVE_FAIL_WALK = 0x20 }; /* ACE sets it in a chase, though it changes nothing */

static bool can_hunt(ley_server *server, const srv_object *self, const srv_object *prey,
                     float range)
{
    return prey && prey->session && !prey->session->in_portal_space && !srv_is_leaving(prey) &&
           prey->description & LEY_DESC_ATTACKABLE && ley_srv_can_see(server, self, prey) &&
           ley_srv_gap(server, self, prey) <= range;
}

/* The nearest player that it may hunt, or NULL. Residents are left in peace. */
static srv_object *find_prey(ley_server *server, const srv_object *self, float range)
{
    srv_object *nearest = NULL;
    LEY_EACH (session, &server->sessions) {
        if (can_hunt(server, self, (*session)->player, range)) {
            nearest = (*session)->player;
            range = ley_srv_gap(server, self, nearest);
        }
    }
    return nearest;
}

static void change_stance(ley_server *server, srv_object *self, uint32_t style)
{
    double ready_at = server->now + ley_srv_motion_time(server, self, LEY_MOTION_READY, style);
    self->creature.move_at = self->creature.attack_at = ready_at;
    self->order.style = style;
    ley_srv_give_order(server, self, ley_srv_motion_order(self, LEY_MOTION_READY));
}

static void set_off(ley_server *server, srv_object *self, ley_order order)
{
    if (order.kind != LEY_ORDER_TURN_TO_OBJECT) {
        order.rules.walk_run_distance = 1;
        order.run_rate = ley_run_rate(self->fitness);
    }
    self->creature.moving = true;
    self->creature.has_swung = false;
    self->creature.give_up_at = server->now + ley_random_between(&server->random, 2, 4);
    ley_srv_give_order(server, self, order);
}

static void chase(ley_server *server, srv_object *self, const srv_object *prey)
{
    ley_order order = ley_srv_steered_order(self, LEY_ORDER_MOVE_TO_OBJECT, prey);
    order.rules.flags |= LEY_MOVE_CAN_CHARGE | MOVE_FAIL_WALK | LEY_MOVE_FINAL_HEADING |
                         LEY_MOVE_STICKY | LEY_MOVE_AWAY;
    set_off(server, self, order);
}

static void go_home(ley_server *server, srv_object *self)
{
    ley_order order = ley_srv_steered_order(self, LEY_ORDER_MOVE_TO_POSITION, self);
    order.destination = self->creature.home;
    order.rules.flags |= LEY_MOVE_FINAL_HEADING;
    order.rules.heading = ley_heading_of(self->creature.home.frame.rotation);
    self->creature.mood = CREATURE_GOING_HOME;
    set_off(server, self, order);
}

/* Gives the order for one motion of an attack, and returns when that will have played. */
static double play(ley_server *server, srv_object *self, uint32_t motion, float speed,
                   uint32_t stick_to)
{
    ley_order order = ley_srv_motion_order(self, motion);
    order.gait.forward.speed = speed;
    order.gait.turn.speed = STRAY_TURN_SPEED;
    order.stick_to = stick_to;
    ley_srv_give_order(server, self, order);
    return server->now + ley_srv_motion_time(server, self, LEY_MOTION_READY, motion) / speed;
}

static void swing(ley_server *server, srv_object *self, const srv_object *prey)
{
    srv_creature *creature = &self->creature;
    if (!creature->has_swung) {
        self->stamps.teleport++; /* ACE's way to make clients agree on where it stands */
        ley_srv_send_position(server, self);
    }
    const ley_demo_attack *attack = &self->class->attack;
    uint32_t motion = attack->motions[ley_random_u32(&server->random) % LEY_COUNT(attack->motions)];
    double end = play(server, self, motion, ATTACK_SPEED, prey->guid);
    creature->move_at = end + SWING_RECOVERY;
    creature->attack_at = end + ley_random_between(&server->random, 0, 1);
    creature->strikes_at = (server->now + end) / 2;
    creature->has_swung = true;
    creature->moving = false;
}

/* A shot is three orders, each given when the one before has played: aim, reload and rest. */
static void advance_shot(ley_server *server, srv_object *self, const srv_object *prey)
{
    uint32_t aim = self->class->attack.motions[MIDDLE_ATTACK];
    uint32_t from = self->order.gait.forward.command;
    uint32_t to = from == aim                      ? LEY_DEMO_MOTION_RELOAD
                  : from == LEY_DEMO_MOTION_RELOAD ? LEY_MOTION_READY
                                                   : aim;
    if (from == aim)
        ley_srv_shoot(server, self, prey);
    double end = play(server, self, to, to == LEY_DEMO_MOTION_RELOAD ? ATTACK_SPEED : 1, 0);
    self->creature.shooting = to != LEY_MOTION_READY;
    self->creature.move_at = self->creature.attack_at =
        self->creature.shooting ? end : end + SHOT_RECOVERY;
}

/* Sends where a move has got to. The creature stops if it has arrived or is getting nowhere. */
static void keep_moving(ley_server *server, srv_object *self)
{
    srv_creature *creature = &self->creature;
    ley_body_report body = ley_srv_body(server, self);
    ley_srv_send_position(server, self);
    creature->moving = body.moving_to;
    if (creature->moving && creature->give_up_at <= server->now && !body.gait.turn.command &&
        glms_vec3_norm(body.measured_velocity) < BLOCKED_SPEED) {
        ley_srv_give_order(server, self, ley_srv_motion_order(self, LEY_MOTION_READY));
        creature->moving = false;
        creature->move_at = server->now + BLOCKED_WAIT;
    }
}

static void fight(ley_server *server, srv_object *self, const srv_object *prey)
{
    srv_creature *creature = &self->creature;
    bool shoots = self->class->attack.projectile;
    float gap = ley_srv_gap(server, self, prey);
    float leeway = FACING_ANGLE + CLOSE_WIDENING * (CLOSE_RANGE - glm_clamp(gap, 0, CLOSE_RANGE));
    bool in_range = gap <= self->class->attack.range;
    bool lined_up = in_range && fabsf(ley_srv_bearing(self, prey->position)) < leeway;

    if (creature->moving && (shoots || !lined_up)) {
        keep_moving(server, self);
    } else if (lined_up || creature->shooting) {
        if (creature->attack_at <= server->now)
            (shoots ? advance_shot : swing)(server, self, prey);
    } else if (creature->move_at <= server->now) {
        if (shoots && in_range)
            set_off(server, self, ley_srv_steered_order(self, LEY_ORDER_TURN_TO_OBJECT, prey));
        else
            chase(server, self, prey);
    }
}

static void hunt(ley_server *server, srv_object *self)
{
    srv_creature *creature = &self->creature;
    srv_object *prey = ley_srv_find(server, creature->target);
    bool in_view = prey && ley_srv_can_see(server, self, prey);
    bool reconsiders = creature->reconsider_at <= server->now;
    if (reconsiders)
        creature->reconsider_at = server->now + RECONSIDER_TIME;
    if (!in_view || (reconsiders && !can_hunt(server, self, prey, CHASE_RANGE))) {
        prey = find_prey(server, self, self->class->attack.sight);
        creature->moving = creature->shooting = false;
    }
    if (!prey || ley_position_distance(self->position, creature->home) > HOME_RANGE) {
        go_home(server, self);
        return;
    }
    creature->target = prey->guid;
    if (creature->strikes_at <= server->now) {
        creature->strikes_at = NEVER;
        if (ley_srv_gap(server, self, prey) <= self->class->attack.range + DODGE_ROOM)
            ley_srv_wound(server, prey, self);
    }
    fight(server, self, prey);
}

static void think(ley_server *server, srv_object *self)
{
    srv_creature *creature = &self->creature;
    if ((server->ticks + self->guid) % TICKS_PER_THOUGHT != 0)
        return;
    ley_srv_follow_body(server, self);
    const srv_object *prey;
    switch (creature->mood) {
    case CREATURE_ASLEEP:
        prey = find_prey(server, self, self->class->attack.sight);
        if (prey) {
            creature->mood = CREATURE_HUNTING;
            creature->target = prey->guid;
            change_stance(server, self, self->class->attack.style);
        }
        break;
    case CREATURE_HUNTING:
        hunt(server, self);
        break;
    case CREATURE_GOING_HOME:
        keep_moving(server, self);
        if (!creature->moving) {
            creature->mood = CREATURE_ASLEEP;
            change_stance(server, self, LEY_STYLE_NON_COMBAT);
        }
        break;
    }
}

void ley_srv_init_creature(srv_object *creature)
{
    creature->creature.home = creature->position;
    creature->creature.strikes_at = NEVER;
    creature->think = think;
}

void ley_srv_kill(ley_server *server, srv_object *creature)
{
    if (srv_is_leaving(creature))
        return;
    creature->slain = true;
    creature->order.style = LEY_STYLE_NON_COMBAT;
    ley_srv_give_order(server, creature, ley_srv_motion_order(creature, LEY_MOTION_DEAD));
    creature->remove_at =
        server->now + ley_srv_motion_time(server, creature, LEY_MOTION_READY, LEY_MOTION_DEAD);
}
