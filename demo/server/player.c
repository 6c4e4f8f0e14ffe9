/* A character in the world: entering, its client's reports, teleports and leaving. */
#include "state.h"

#define MOTION_LOG_OUT 0x1000011Eu
#define LOG_OFF_TIME 6.0         /* seconds */
#define PORTAL_SPACE_LIMIT 300.0 /* seconds without LoginComplete */
#define TELEPORT_LIFT 0.005f     /* metres */
/* Rising further than this above the last ground, without a recent jump, is taken for cheating. */
#define MAX_RISE 10.0f /* metres */
#define JUMP_GRACE 1.0 /* seconds */

enum { HOLD_RUN = 2, SETTING_REPEAT_ATTACKS = 0 };

static uint32_t hidden_state(uint32_t state)
{
    return (state & ~(uint32_t)LEY_STATE_REPORT_COLLISIONS) | LEY_STATE_HIDDEN |
           LEY_STATE_IGNORE_COLLISIONS;
}

void ley_srv_show_status(srv_object *player, const srv_character *character)
{
    uint32_t status = character->killer_status;
    player->description = LEY_DESC_PLAYER | LEY_DESC_STUCK |
                          (character->name[0] == '+' ? LEY_DESC_ADMIN : 0u) |
                          (character->ignored ? 0u : LEY_DESC_ATTACKABLE) |
                          (status == LEY_KILLER_FULL ? LEY_DESC_PLAYER_KILLER : 0u) |
                          (status == LEY_KILLER_LITE ? LEY_DESC_PK_LITE : 0u) |
                          (status == LEY_KILLER_FREE ? LEY_DESC_FREE_PK : 0u);
}

static void equip(ley_server *server, srv_object *player, srv_character *character)
{
    static const char *const first[] = {"islandblade", "buckler"};
    player->contents = character->belongings;
    character->belongings = NULL;
    for (srv_object *item = player->contents; item; item = item->next)
        item->holder = player;
    for (size_t i = 0; !character->logins && i < LEY_COUNT(first); i++)
        ley_srv_give(server, player, ley_demo_class_named(server->plan, first[i]), 1);
}

void ley_srv_enter_world(ley_server *server, srv_session *session, srv_character *character)
{
    const ley_demo_class *human = ley_demo_class_by_id(server->plan, LEY_DEMO_HUMAN);
    srv_object *player = ley_srv_new_object(server, character->guid, human, character->position);
    player->name = character->name;
    player->appearance = character->appearance;
    player->state = hidden_state(player->state);
    player->fitness = ley_srv_fitness(server, character);
    equip(server, player, character);
    player->stamps.instance = ++character->logins;
    player->session = session;
    ley_srv_show_status(player, character);
    *session = (srv_session){.address = session->address,
                             .link = session->link,
                             .account = session->account,
                             .character = character,
                             .player = player,
                             .logged_off_at = NEVER,
                             .rises_at = NEVER,
                             .in_portal_space = true,
                             .log_off_at = server->now + PORTAL_SPACE_LIMIT,
                             .teleported_at = LONG_AGO,
                             .jumped_at = LONG_AGO,
                             .portal_used_at = LONG_AGO,
                             .portal_refused_at = LONG_AGO};
    ley_srv_send_description(server, session);
    ley_srv_notify(server, player, LEY_CHAT_BROADCAST,
                   "Welcome to the practice server. Type @acehelp for its commands.");
    ley_srv_send(session, (ley_message){LEY_MSG_PLAYER_CREATE, .guid = player->guid});
    ley_srv_add_object(server, player);
}

static void leave_portal_space(ley_server *server, srv_session *session)
{
    session->in_portal_space = false;
    if (session->portal_used_at == session->teleported_at && session->teleported_at != LONG_AGO)
        session->portal_used_at = server->now; /* the wait between portals runs from here */
    ley_srv_set_state(server, session->player, session->player->class->state);
}

void ley_srv_teleport(ley_server *server, srv_object *player, ley_position position)
{
    srv_session *session = player->session;
    session->in_portal_space = true;
    session->teleported_at = server->now;
    session->log_off_at = server->now + PORTAL_SPACE_LIMIT;
    position.frame.origin.z += TELEPORT_LIFT;
    ley_srv_send(session,
                 (ley_message){LEY_MSG_TELEPORT, .teleport_stamp = ++player->stamps.teleport});

    /* Those who knew the player are told first; those at the far end only learn of it after. */
    ley_position from = player->position;
    player->position = position;
    ley_srv_send_position(server, player);
    player->position = from;
    if (player->state != hidden_state(player->state))
        ley_srv_set_state(server, player, hidden_state(player->state));
    ley_srv_move(server, player, position);
    if (!ley_body_place(server->physics, player->guid, position))
        ley_body_put(server->physics, player->guid, position);
    player->grounded = ley_srv_body(server, player).on_walkable;
    ley_srv_send_position(server, player);
}

/* The only moves that ACE refuses, and it says nothing. */
static bool is_possible(ley_position from, ley_position to)
{
    int blocks = ley_blocks_apart(from.cell, to.cell);
    bool indoors = ley_cell_is_indoors(from.cell) && ley_cell_is_indoors(to.cell);
    return ley_position_is_valid(to) && blocks <= (indoors ? 0 : 1);
}

static bool is_flying(const ley_server *server, const srv_session *session, ley_position position)
{
    return !ley_srv_body(server, session->player).on_walkable &&
           ley_block_of(position.cell) == ley_block_of(session->player->position.cell) &&
           session->last_ground.cell &&
           ley_blocks_apart(position.cell, session->last_ground.cell) <= 1 &&
           position.frame.origin.z > session->last_ground.frame.origin.z + MAX_RISE &&
           server->now > session->jumped_at + JUMP_GRACE;
}

static void take_position(ley_server *server, srv_session *session, const ley_msg_report *report,
                          bool is_report)
{
    srv_object *player = session->player;
    ley_position from = player->position;
    if (session->in_portal_space || !is_possible(from, report->position))
        return;
    player->grounded = report->contact & LEY_REPORT_ON_GROUND;
    if (player->grounded && is_report)
        session->last_ground = report->position;
    bool forced = !player->grounded && is_flying(server, session, report->position);
    if (forced)
        player->stamps.force_position++;
    ley_srv_move(server, player, forced ? session->last_ground : report->position);
    ley_body_put(server->physics, player->guid, player->position);
    ley_srv_relay_position(server, player, is_report || forced);
    ley_srv_touch_portals(server, session, from);
}

static void take_keys(ley_server *server, srv_session *session, const ley_msg_move_to_state *move)
{
    const ley_wire_keys *keys = &move->keys;
    bool long_jump = move->report.contact & LEY_REPORT_LONG_JUMP;
    ley_steering steering = {.run = keys->hold == HOLD_RUN,
                             .style = keys->style,
                             .forward = long_jump ? 0 : keys->forward.command,
                             .sidestep = long_jump ? 0 : keys->sidestep.command,
                             .turn = keys->turn.command};
    ley_order order = ley_srv_steering_order(session->player, steering);
    order.standing_long_jump = long_jump;
    for (uint32_t i = 0; i < keys->action_count && i < LEY_MAX_ACTIONS; i++) {
        const ley_wire_action *action = &keys->actions[i];
        order.gait.actions[order.gait.action_count++] =
            (ley_action){.motion = {action->command, action->speed},
                         .autonomous = action->stamp & LEY_WIRE_ACTION_AUTONOMOUS};
    }
    ley_srv_end_use(session);
    ley_srv_relay_steering(server, session->player, order);
    take_position(server, session, &move->report, false);
}

void ley_srv_log_off(ley_server *server, srv_session *session)
{
    srv_object *player = session->player;
    if (srv_is_leaving(player))
        return;
    session->character->position = player->position;
    session->character->belongings = player->contents;
    ley_srv_hide_held(player);
    player->contents = NULL;
    session->logged_off_at = server->now + LOG_OFF_TIME;
    ley_srv_end_use(session);
    ley_srv_set_state(server, player, player->state);
    ley_order order = ley_srv_motion_order(player, LEY_MOTION_READY);
    order.gait.actions[order.gait.action_count++].motion = (ley_motion){MOTION_LOG_OUT, 1};
    ley_srv_send_order(server, player, order, false);
    player->remove_at =
        server->now + ley_srv_motion_time(server, player, LEY_MOTION_READY, MOTION_LOG_OUT);
}

static void adventure_message(ley_server *server, srv_session *session, const ley_message *message)
{
    switch (message->kind) {
    case LEY_MSG_COMBAT_MODE:
        if (message->value > LEY_COMBAT_MODE_MELEE)
            ley_srv_decline(server, session);
        ley_srv_take_stance(server, session, message->value == LEY_COMBAT_MODE_MELEE);
        break;
    case LEY_MSG_MELEE_ATTACK:
        ley_srv_begin_attack(server, session, message->attack);
        break;
    case LEY_MSG_CANCEL_ATTACK:
        ley_srv_end_attack(session);
        break;
    case LEY_MSG_SET_OPTION:
        if (message->setting.option == SETTING_REPEAT_ATTACKS)
            session->character->repeats_attacks = message->setting.on;
        break;
    case LEY_MSG_CLOSE_CONTAINER:
        session->opened = 0;
        break;
    case LEY_MSG_PUT_ITEM:
    case LEY_MSG_WIELD_ITEM:
    case LEY_MSG_MERGE_STACKS:
    case LEY_MSG_DROP_ITEM:
    case LEY_MSG_GIVE_ITEM:
    case LEY_MSG_SPLIT_TO_CONTAINER:
    case LEY_MSG_SPLIT_TO_GROUND:
    case LEY_MSG_SPLIT_TO_WIELD:
        ley_srv_item_message(server, session, message);
        break;
    case LEY_MSG_USE_WITH_TARGET:
        ley_srv_send(session, (ley_message){.kind = LEY_MSG_USE_DONE});
        /* fall through */
    case LEY_MSG_RECALL_LIFESTONE:
    case LEY_MSG_RECALL_MARKETPLACE:
    case LEY_MSG_SUICIDE:
    case LEY_MSG_FELLOWSHIP_CREATE:
    case LEY_MSG_ALLEGIANCE_SWEAR:
    case LEY_MSG_TRADE_OPEN:
    case LEY_MSG_ADD_FRIEND:
        ley_srv_decline(server, session);
        break;
    default:
        ley_srv_chat_message(server, session, message);
        break;
    }
}

void ley_srv_player_message(ley_server *server, srv_session *session, const ley_message *message)
{
    if (srv_is_leaving(session->player))
        return;
    switch (message->kind) {
    case LEY_MSG_LOGIN_COMPLETE:
        leave_portal_space(server, session);
        break;
    case LEY_MSG_LOG_OFF:
        ley_srv_log_off(server, session);
        break;
    case LEY_MSG_MOVE_TO_STATE:
        take_keys(server, session, &message->move_to_state);
        break;
    case LEY_MSG_AUTONOMOUS_POSITION:
        take_position(server, session, &message->report, true);
        break;
    case LEY_MSG_JUMP:
        session->jumped_at = server->now;
        ley_srv_end_use(session);
        ley_srv_relay_jump(server, session->player, message->jump.velocity);
        break;
    case LEY_MSG_USE:
        ley_srv_begin_use(server, session, message->guid);
        break;
    case LEY_MSG_EXAMINE:
        ley_srv_examine(server, session, message->guid);
        break;
    case LEY_MSG_QUERY_HEALTH:
        ley_srv_select(server, session, message->guid);
        break;
    default:
        adventure_message(server, session, message);
        break;
    }
}

void ley_srv_tend_player(ley_server *server, srv_session *session)
{
    if (session->player) {
        ley_srv_tend_use(server, session);
        if (!srv_is_leaving(session->player))
            ley_srv_tend_fight(server, session);
        if (session->in_portal_space && session->log_off_at <= server->now)
            ley_srv_log_off(server, session);
    } else if (session->character && session->logged_off_at <= server->now) {
        session->character = NULL;
        ley_srv_send(session, (ley_message){.kind = LEY_MSG_LOGGED_OFF});
        ley_srv_show_characters(server, session);
    }
}
