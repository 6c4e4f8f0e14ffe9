/* A player's side of a fight, which is only ever hand to hand; wounds, death and corpses. */
#include "state.h"

#define REACH 1.0f          /* metres between two bodies */
#define CHASE_PATIENCE 15.0 /* seconds */
#define MENDING_TIME 2.0    /* seconds for each point of health */
#define DEATH_TIME 4.0      /* seconds that the dead lie */
#define ROT_TIME 120.0      /* seconds */

enum { FIST_DAMAGE = 3, CURRENT_HEALTH = 2, BODY_CHEST = 1 };

void ley_srv_end_attack(srv_session *session)
{
    if (session->attack.target)
        ley_srv_send(session, (ley_message){LEY_MSG_ATTACK_DONE, .code = LEY_MOVE_CANCELLED});
    session->attack.target = 0;
}

void ley_srv_take_stance(ley_server *server, srv_session *session, bool armed)
{
    srv_object *player = session->player;
    uint32_t with_sword = ley_srv_wielded(player, LEY_WORN_SHIELD) ? LEY_DEMO_STYLE_SWORD_AND_SHIELD
                                                                   : LEY_DEMO_STYLE_SWORD;
    ley_srv_end_attack(session);
    player->order.style =
        ley_srv_wielded(player, LEY_WORN_MELEE) ? with_sword : LEY_STYLE_HAND_COMBAT;
    if (!armed)
        player->order.style = LEY_STYLE_NON_COMBAT;
    player->order = ley_srv_motion_order(player, LEY_MOTION_READY);
    ley_srv_send_order(server, player, player->order, false);
}

void ley_srv_begin_attack(ley_server *server, srv_session *session, ley_msg_attack attack)
{
    if (!session->attack.target) {
        session->next_blow_at = server->now;
        session->strikes_at = session->chase_ends_at = NEVER;
    }
    attack.power = isfinite(attack.power) ? glm_clamp_zo(attack.power) : 0;
    session->attack = attack;
}

static uint32_t attack_motion(ley_server *server, const srv_session *session)
{
    const ley_combat_table *table =
        ley_assets_combat_table(server->desc.assets, LEY_DEMO_COMBAT_TABLE);
    for (uint32_t i = 0; table && i < table->maneuver_count; i++)
        if (table->maneuvers[i].style == session->player->order.style &&
            table->maneuvers[i].height == session->attack.height)
            return table->maneuvers[i].motion;
    return LEY_MOTION_READY;
}

static uint32_t roll(ley_server *server, float most)
{
    return (uint32_t)ceilf(most * ley_random_between(&server->random, 0.6f, 1));
}

static ley_msg_hit hit_of(ley_server *server, const srv_object *other, uint32_t damage,
                          uint32_t full_health)
{
    return (ley_msg_hit){ley_text_from_utf8(other->name, &server->scratch), LEY_DAMAGE_SLASHING,
                         (double)damage / full_health, damage, .body_part = BODY_CHEST};
}

static ley_text sentence(ley_server *server, const char *start, const srv_object *about)
{
    return ley_text_from_utf8(ley_format(&server->scratch, "%s %s.", start, about->name),
                              &server->scratch);
}

void ley_srv_send_health(srv_session *session, const srv_object *creature)
{
    float left = 1 - (float)creature->wounds / (float)creature->class->health;
    ley_srv_send(session,
                 (ley_message){LEY_MSG_HEALTH, .health = {creature->guid, fmaxf(left, 0)}});
}

static void strike(ley_server *server, srv_session *session, srv_object *foe)
{
    const srv_object *weapon = ley_srv_wielded(session->player, LEY_WORN_MELEE);
    float most = weapon ? (float)ley_demo_number(weapon->class, LEY_DEMO_HAS_DAMAGE) : FIST_DAMAGE;
    uint32_t damage = roll(server, most * (0.5f + session->attack.power));
    foe->wounds += damage;
    ley_srv_send_health(session, foe);
    if (foe->wounds < foe->class->health) {
        ley_srv_send(session, (ley_message){LEY_MSG_HIT_DEALT, .hit = hit_of(server, foe, damage,
                                                                             foe->class->health)});
        return;
    }
    ley_srv_send(session,
                 (ley_message){LEY_MSG_KILLED, .text = sentence(server, "You fell the", foe)});
    ley_srv_kill(server, foe);
}

static void swing(ley_server *server, srv_session *session, const srv_object *foe)
{
    uint32_t motion = attack_motion(server, session);
    double length = ley_srv_motion_time(server, session->player, LEY_MOTION_READY, motion);
    ley_order order = ley_srv_motion_order(session->player, motion);
    order.stick_to = foe->guid;
    ley_srv_send(session, (ley_message){.kind = LEY_MSG_ATTACK_BEGUN});
    ley_srv_send_order(server, session->player, order, false);
    session->strikes_at = server->now + length / 2;
    session->next_blow_at = server->now + length + session->attack.power;
    session->chase_ends_at = NEVER;
}

/* The client does the running. */
static void chase(ley_server *server, srv_session *session, const srv_object *foe)
{
    ley_order order = ley_srv_steered_order(session->player, LEY_ORDER_MOVE_TO_OBJECT, foe);
    order.rules.flags |= LEY_MOVE_CAN_CHARGE | LEY_MOVE_STICKY;
    order.run_rate = ley_run_rate(session->player->fitness);
    ley_srv_send_order(server, session->player, order, false);
    session->chase_ends_at = server->now + CHASE_PATIENCE;
}

static void tend_attack(ley_server *server, srv_session *session)
{
    srv_object *foe = ley_srv_find_near(server, session, session->attack.target);
    if (!foe || srv_is_leaving(foe) || srv_is_player(foe) || !foe->class->health ||
        !(foe->description & LEY_DESC_ATTACKABLE) || session->chase_ends_at <= server->now) {
        ley_srv_end_attack(session);
    } else if (session->strikes_at <= server->now) {
        session->strikes_at = NEVER;
        strike(server, session, foe);
        if (session->character->repeats_attacks)
            ley_srv_send(session, (ley_message){.kind = LEY_MSG_ATTACK_DONE});
        else
            ley_srv_end_attack(session);
    } else if (session->next_blow_at > server->now) {
        return;
    } else if (ley_srv_gap(server, session->player, foe) <= REACH) {
        swing(server, session, foe);
    } else if (session->chase_ends_at == NEVER) {
        chase(server, session, foe);
    }
}

static void set_wounds(ley_server *server, srv_session *session, uint32_t wounds)
{
    uint32_t full = ley_srv_vital(server, session->character, LEY_VITAL_HEALTH);
    session->player->wounds = wounds < full ? wounds : full;
    session->mends_at = server->now + MENDING_TIME;
    ley_msg_stat level = {session->health_stamp++, .key = CURRENT_HEALTH,
                          .value.current = full - session->player->wounds};
    ley_srv_send(session, (ley_message){LEY_MSG_PRIVATE_VITAL_LEVEL, .vital_level = level});
}

void ley_srv_wound(ley_server *server, srv_object *player, const srv_object *attacker)
{
    srv_session *session = player->session;
    if (!session || session->character->immortal || session->rises_at != NEVER)
        return;
    uint32_t full = ley_srv_vital(server, session->character, LEY_VITAL_HEALTH);
    uint32_t damage = roll(server, (float)attacker->class->attack.damage);
    set_wounds(server, session, player->wounds + damage);
    if (player->wounds < full) {
        ley_srv_send(session, (ley_message){LEY_MSG_HIT_TAKEN,
                                            .hit = hit_of(server, attacker, damage, full)});
        return;
    }
    ley_srv_end_attack(session);
    ley_srv_send(session, (ley_message){LEY_MSG_DIED,
                                        .text = sentence(server, "You fall to the", attacker)});
    player->order.style = LEY_STYLE_NON_COMBAT;
    ley_srv_send_order(server, player, ley_srv_motion_order(player, LEY_MOTION_DEAD), false);
    session->rises_at = server->now + DEATH_TIME;
}

void ley_srv_tend_fight(ley_server *server, srv_session *session)
{
    if (session->rises_at <= server->now) {
        session->rises_at = NEVER;
        set_wounds(server, session, 0);
        ley_srv_teleport(server, session->player, server->plan->start);
        ley_srv_take_stance(server, session, false);
    } else if (session->rises_at == NEVER) {
        if (session->player->wounds && session->mends_at <= server->now)
            set_wounds(server, session, session->player->wounds - 1);
        if (session->attack.target)
            tend_attack(server, session);
    }
}

/* One of the world's own creatures returns as its corpse goes. */
static void rot(ley_server *server, srv_object *corpse)
{
    if (corpse->corpse.rots_at > server->now)
        return;
    corpse->remove_at = server->now;
    for (size_t i = 0; i < server->plan->instance_count; i++) {
        const ley_demo_instance *was = &server->plan->instances[i];
        if (was->guid == corpse->corpse.of)
            ley_srv_spawn(server, was->guid, ley_demo_class_by_id(server->plan, was->class_id),
                          was->position);
    }
}

void ley_srv_leave_corpse(ley_server *server, const srv_object *slain)
{
    srv_object *corpse = ley_srv_new_object(server, 0, ley_demo_class_named(server->plan, "corpse"),
                                            slain->position);
    corpse->corpse = (srv_corpse){slain->guid, .rots_at = server->now + ROT_TIME};
    snprintf(corpse->corpse.name, sizeof corpse->corpse.name, "Corpse of %s", slain->name);
    corpse->name = corpse->corpse.name;
    corpse->think = rot;
    ley_srv_stock(server, corpse, slain->class);
    ley_srv_add_object(server, corpse);
}
