/* The local player: keys become steering, and the server hears of it when retail would tell it. */
#include "game_state.h"

#define REPORT_EVERY 1.0 /* seconds */
#define EPSILON 0.0002f  /* retail's: numbers this close are the same */
#define FULL_CHARGE 1.0  /* seconds that the bar of a jump or an attack takes to fill */
#define DUAL_CHARGE 0.8  /* with a weapon in each hand */

/* Of two opposed keys, the one pressed last wins. */
static uint32_t axis(const ley_player *player, ley_control a, uint32_t a_motion, ley_control b,
                     uint32_t b_motion)
{
    if (player->pressed[a] == player->pressed[b])
        return 0;
    return player->pressed[a] > player->pressed[b] ? a_motion : b_motion;
}

static ley_steering steering_of(const ley_player *player)
{
    uint32_t forward = axis(player, LEY_CONTROL_FORWARD, LEY_MOTION_WALK_FORWARD,
                            LEY_CONTROL_BACKWARD, LEY_MOTION_WALK_BACKWARDS);
    return (ley_steering){
        .run = !player->pressed[LEY_CONTROL_WALK],
        .forward = player->autorun ? LEY_MOTION_WALK_FORWARD
                   : forward       ? forward
                                   : player->pose,
        .sidestep = axis(player, LEY_CONTROL_STRAFE_RIGHT, LEY_MOTION_SIDESTEP_RIGHT,
                         LEY_CONTROL_STRAFE_LEFT, LEY_MOTION_SIDESTEP_LEFT),
        .turn = axis(player, LEY_CONTROL_TURN_RIGHT, LEY_MOTION_TURN_RIGHT, LEY_CONTROL_TURN_LEFT,
                     LEY_MOTION_TURN_LEFT),
    };
}

static bool is_steering(const ley_player *player)
{
    ley_steering steering = steering_of(player);
    return steering.forward != player->pose || steering.sidestep || steering.turn;
}

/* False unless the player is in the world, where the server will listen to its moves. */
static bool inspect(const ley_game *game, ley_body_report *body)
{
    return game->status.phase == LEY_PHASE_PLAYING && !game->watching &&
           ley_body_inspect(game->physics, game->status.player, body) && body->body.cell;
}

static ley_msg_report report_of(const ley_body_report *body)
{
    return (ley_msg_report){
        .position = body->body,
        .instance_stamp = body->stamps.instance,
        .control_stamp = body->stamps.server_control,
        .teleport_stamp = body->stamps.teleport,
        .force_stamp = body->stamps.force_position,
        .contact = (uint8_t)((body->contact && body->on_walkable ? LEY_REPORT_ON_GROUND : 0) |
                             (body->standing_long_jump ? LEY_REPORT_LONG_JUMP : 0)),
    };
}

/* Whatever has its default value is left out. */
static ley_wire_keys keys_of(ley_steering steering, uint32_t style)
{
    ley_wire_keys keys = {
        .hold = LEY_HOLD_RUN,
        .style = style,
        .forward.command = steering.forward,
        .sidestep.command = steering.sidestep,
        .turn.command = steering.turn,
    };
    keys.flags |= steering.run ? LEY_KEYS_HOLD : 0;
    keys.flags |= style && style != LEY_STYLE_NON_COMBAT ? LEY_KEYS_STYLE : 0;
    keys.flags |= steering.forward ? LEY_KEYS_FORWARD : 0;
    keys.flags |= steering.sidestep ? LEY_KEYS_SIDESTEP : 0;
    keys.flags |= steering.turn ? LEY_KEYS_TURN : 0;
    return keys;
}

/* `gesture` is a motion that plays once, or 0. */
static void send_keys(ley_game *game, uint32_t gesture)
{
    ley_body_report body;
    if (!inspect(game, &body))
        return;
    ley_wire_keys keys = keys_of(steering_of(&game->player), body.gait.style);
    ley_wire_action action = {.command = (uint16_t)gesture, .speed = 1};
    if (gesture) {
        action.stamp = (uint16_t)(++game->player.action_stamp | LEY_WIRE_ACTION_AUTONOMOUS);
        keys.actions = &action;
        keys.action_count = 1;
    }
    ley_game_send(game,
                  &(ley_message){LEY_MSG_MOVE_TO_STATE, .move_to_state = {keys, report_of(&body)}});
    game->player.reported_at = game->status.now;
}

/* The dead lie still until the server sends them home. */
static void steer(ley_game *game)
{
    game->player.pose = 0;
    if (game->status.phase != LEY_PHASE_PLAYING || game->watching ||
        (ley_game_is_dead(game, game->status.player) && !game->player.must_steer))
        return;
    game->player.must_steer = false;
    ley_body_steer(game->physics, game->status.player, steering_of(&game->player));
    send_keys(game, 0);
}

bool ley_player_pose(ley_game *game, uint32_t motion)
{
    ley_body_report body;
    uint32_t guid = game->status.player;
    if (!inspect(game, &body) || !body.on_walkable || is_steering(&game->player) ||
        ley_game_stance(game) != LEY_STANCE_PEACE || ley_game_is_dead(game, guid))
        return false;
    uint32_t gesture = motion & LEY_CLASS_ACTION ? motion : 0;
    game->player.pose = gesture ? 0 : motion;
    ley_body_steer(game->physics, guid, steering_of(&game->player));
    ley_body_act(game->physics, guid, gesture);
    send_keys(game, gesture);
    return true;
}

static bool nearly_equal(const float *a, const float *b, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (fabsf(a[i] - b[i]) > EPSILON)
            return false;
    return true;
}

static bool report_is_due(const ley_game *game, const ley_body_report *body)
{
    const ley_player *player = &game->player;
    const ley_frame *now = &body->body.frame, *then = &player->reported.frame;
    if (!body->contact || !body->on_walkable)
        return false;
    if (player->must_report || body->body.cell != player->reported.cell ||
        !nearly_equal(body->contact_plane.raw, player->reported_plane.raw, 4))
        return true;
    return game->status.now - player->reported_at > REPORT_EVERY &&
           (player->report_missed || !nearly_equal(now->origin.raw, then->origin.raw, 3) ||
            !nearly_equal(now->rotation.raw, then->rotation.raw, 4));
}

static void report_position(ley_game *game)
{
    ley_player *player = &game->player;
    ley_body_report body;
    if (!inspect(game, &body) || !report_is_due(game, &body))
        return;
    ley_game_send(game, &(ley_message){LEY_MSG_AUTONOMOUS_POSITION, .report = report_of(&body)});
    player->must_report = player->report_missed = false;
    player->reported_at = game->status.now;
    player->reported = body.body;
    player->reported_plane = body.contact_plane;
}

static bool jump_allowed(ley_game *game, ley_jump_result result)
{
    if (result == LEY_JUMP_IN_AIR)
        ley_chat_notice(game, "You can't jump while in the air.");
    else if (result == LEY_JUMP_OVERLOADED)
        ley_chat_notice(game, "You are carrying too much to jump.");
    else if (result != LEY_JUMP_ALLOWED)
        ley_chat_notice(game, "You can't jump from this position.");
    return result == LEY_JUMP_ALLOWED;
}

float ley_player_bar(const ley_game *game, double since)
{
    ley_body_report body;
    bool dual = ley_body_inspect(game->physics, game->status.player, &body) &&
                body.gait.style == LEY_STYLE_DUAL_WIELD;
    return (float)fmin((game->status.now - since) / (dual ? DUAL_CHARGE : FULL_CHARGE), 1);
}

float ley_player_jump_charge(const ley_game *game)
{
    const ley_player *player = &game->player;
    return player->charging ? fmaxf(ley_player_bar(game, player->charge_began), 0.001f) : -1;
}

static void charge_jump(ley_game *game)
{
    if (game->player.pose) { /* the key only stands the player up */
        steer(game);
        return;
    }
    if (game->status.phase != LEY_PHASE_PLAYING ||
        !jump_allowed(game, ley_body_charge_jump(game->physics, game->status.player)))
        return;
    game->player.charging = true;
    game->player.charge_began = game->status.now;
    send_keys(game, 0);
}

static void jump(ley_game *game)
{
    ley_message message = {LEY_MSG_JUMP, .jump.extent = ley_player_jump_charge(game)};
    ley_body_report body;
    if (!game->player.charging)
        return;
    game->player.charging = false;
    if (!inspect(game, &body))
        return;
    message.jump.report = report_of(&body);
    if (jump_allowed(game, ley_body_jump(game->physics, game->status.player, message.jump.extent,
                                         &message.jump.velocity)))
        ley_game_send(game, &message);
}

static void set_control(ley_game *game, ley_control control, bool down)
{
    ley_player *player = &game->player;
    if (control >= LEY_CONTROL_COUNT || down == (player->pressed[control] != 0))
        return;
    player->pressed[control] = down ? ++player->presses : 0;
    if (down && (control == LEY_CONTROL_FORWARD || control == LEY_CONTROL_BACKWARD)) {
        player->autorun = false;
        ley_attack_cancel(game);
    }

    if (control == LEY_CONTROL_JUMP && down)
        charge_jump(game);
    else if (control == LEY_CONTROL_JUMP)
        jump(game);
    else if (control != LEY_CONTROL_WALK || is_steering(player))
        steer(game);
}

void ley_do_stop(ley_game *game, const ley_command *command)
{
    (void)command;
    for (int control = LEY_CONTROL_FORWARD; control <= LEY_CONTROL_STRAFE_RIGHT; control++)
        game->player.pressed[control] = 0;
    game->player.autorun = false;
    steer(game);
}

void ley_player_halt(ley_game *game)
{
    if (is_steering(&game->player) || game->player.pose)
        ley_do_stop(game, NULL);
}

void ley_do_press(ley_game *game, const ley_command *command)
{
    set_control(game, command->control, true);
}

void ley_do_release(ley_game *game, const ley_command *command)
{
    set_control(game, command->control, false);
}

void ley_do_autorun(ley_game *game, const ley_command *command)
{
    (void)command;
    game->player.autorun = !game->player.autorun;
    if (game->player.autorun)
        ley_attack_cancel(game);
    steer(game);
}

void ley_player_hear(ley_game *game, const ley_message *message)
{
    ley_game_status *status = &game->status;
    switch (message->kind) {
    case LEY_MSG_PLAYER_CREATE:
        if (status->player) /* a capture can hold one character after another */
            ley_objects_clear(game);
        status->player = message->guid;
        game->player = (ley_player){0};
        if (status->phase < LEY_PHASE_LEAVING)
            status->phase = LEY_PHASE_ARRIVING;
        break;
    case LEY_MSG_TELEPORT:
        if (ley_update_teleport_notice(game->physics, message->teleport_stamp) == LEY_UPDATE_STALE)
            break;
        game->player.teleporting = true;
        game->player.teleport_stamp = message->teleport_stamp;
        if (status->phase == LEY_PHASE_PLAYING)
            status->phase = LEY_PHASE_ARRIVING;
        break;
    case LEY_MSG_POSITION:
        /* ACE relays a report as airborne while its own copy of a jump is still coming down, and
         * others ignore such a one. Left at that, they could see us standing in the wrong place. */
        if (message->position.guid == status->player)
            game->player.report_missed = !(message->position.flags & LEY_POSITION_GROUNDED);
        break;
    case LEY_MSG_USE_DONE:
        status->uses++;
        break;
    case LEY_MSG_EXAMINED:
        status->examined = message->examined.guid;
        break;
    default:
        break;
    }
}

void ley_player_notice(ley_game *game, const ley_body_event *event)
{
    ley_player *player = &game->player;
    if (event->guid != game->status.player)
        return;
    if (event->kind == LEY_BODY_TELEPORTED) {
        player->autorun = false;
        player->must_steer = true;
    } else if (event->kind == LEY_BODY_FORCED) {
        player->must_report = true;
    }
}

/* Portal space ends once the destination has come, its land is solid and what is there is known. */
static void arrive(ley_game *game)
{
    ley_player *player = &game->player;
    ley_body_report body;
    if (!ley_body_inspect(game->physics, game->status.player, &body) ||
        (player->teleporting && (int16_t)(body.stamps.teleport - player->teleport_stamp) < 0) ||
        !ley_surroundings_are_loaded(game) || game->objects.more_coming)
        return;
    if (body.waiting)
        ley_chat_print(game, LEY_CHAT_SYSTEM,
                       "Your DAT files have no cell %08X, so you cannot move "
                       "here. They may not be this world's.",
                       body.body.cell);
    ley_game_send(game, &(ley_message){.kind = LEY_MSG_LOGIN_COMPLETE});
    player->teleporting = false;
    player->must_steer |= is_steering(player);
    game->status.phase = LEY_PHASE_PLAYING;
    game->status.arrivals++;
}

/* Once the server has finished moving the player, the keys still held take over again. */
static bool keys_resume(const ley_game *game)
{
    ley_body_report body;
    return is_steering(&game->player) && inspect(game, &body) && body.server_controlled &&
           !body.busy && !body.moving_to;
}

void ley_player_step(ley_game *game)
{
    if (game->status.phase == LEY_PHASE_ARRIVING)
        arrive(game);
    if (game->status.phase == LEY_PHASE_PLAYING && (game->player.must_steer || keys_resume(game)))
        steer(game);
    report_position(game);
}

void ley_player_perform(ley_game *game, ley_message_kind kind)
{
    ley_player_halt(game);
    ley_game_send(game, &(ley_message){.kind = kind});
}
