/* Melee and missile attacks, and the bar that times them.
 *
 * The bar fills from when a key goes down, and the attack is sent once the key is up and the bar
 * has reached the slider. From there the server does the rest: it closes in, swings, and repeats if
 * the character's options say so, telling us as each swing begins and ends. */
#include "game_state.h"

#include <leyline/preferences.h>
#include <leyline/sheet.h>

#define FIRST_POWER 0.5f
#define CANCEL_ANSWERED_WITHIN 5.0 /* seconds: longer than any swing */
/* Seconds. ACE gives up walking to a foe after 15, but never gives up a charge that a wall stops.
 */
#define SWING_DUE_WITHIN 20.0

static float bar_of(const ley_game *game)
{
    const ley_attack *attack = &game->combat.attack;
    if (!attack->filling)
        return attack->foe ? attack->blow : 0;
    float level = ley_player_bar(game, attack->filling_since);
    if (attack->key == LEY_KEY_IS_HELD)
        return level;
    return fminf(level, attack->key == LEY_KEY_WAS_RELEASED ? attack->aim : attack->blow);
}

ley_fight ley_game_fight(const ley_game *game)
{
    const ley_combat_state *combat = &game->combat;
    return (ley_fight){
        .height = combat->attack.height,
        .power = combat->attack.power,
        .bar = bar_of(game),
        .attacking = combat->attack.key != LEY_KEY_IS_UP || combat->attack.foe,
        .ammunition = ley_stance_ammunition(game),
        .kills = combat->kills,
        .deaths = (uint32_t)ley_sheet_int(game, LEY_INT_DEATHS),
        .death_asked = combat->death_asked,
    };
}

static void fill_bar(ley_game *game)
{
    game->combat.attack.filling = true;
    game->combat.attack.filling_since = game->status.now;
}

static bool target_is_foe(const ley_game *game)
{
    const ley_object *target = ley_game_object(game, game->combat.target.guid);
    return target && ley_radar_is(game, target, LEY_QUARRY_MONSTER);
}

/* NULL if nothing stands in the way. */
static const char *hindrance(const ley_game *game)
{
    if (!ley_game_is_armed(game))
        return "Ready your weapon or your fists first.";
    if (ley_game_stance(game) == LEY_STANCE_MISSILE && ley_stance_ammunition(game) == 0)
        return "You are out of ammunition.";
    return target_is_foe(game) ? NULL : "Select a monster to attack first.";
}

void ley_do_set_power(ley_game *game, const ley_command *command)
{
    game->combat.attack.power = fminf(fmaxf(command->level, 0), 1);
}

void ley_do_charge_attack(ley_game *game, const ley_command *command)
{
    ley_attack *attack = &game->combat.attack;
    if (!target_is_foe(game) && ley_game_is_armed(game))
        ley_target_choose(game);
    const char *why_not = hindrance(game);
    if (command->id > LEY_ATTACK_HEIGHT_LOW)
        why_not = "An attack is high, medium or low.";
    if (why_not) {
        ley_chat_notice(game, why_not);
        return;
    }
    attack->height = command->id ? command->id : attack->height;
    attack->key = LEY_KEY_IS_HELD;
    if (!attack->foe && !attack->filling)
        fill_bar(game);
}

void ley_do_release_attack(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_attack *attack = &game->combat.attack;
    if (attack->key != LEY_KEY_IS_HELD)
        return;
    float held = attack->filling ? bar_of(game) : 0;
    bool at_once = attack->filling && ley_sheet_option(game, LEY_OPTION_ADVANCED_COMBAT);
    attack->aim = at_once ? held : fmaxf(held, attack->power);
    attack->key = LEY_KEY_WAS_RELEASED;
}

static void drop_key(ley_attack *attack)
{
    attack->key = LEY_KEY_IS_UP;
    attack->filling = false;
}

static void call_off(ley_game *game)
{
    if (game->combat.attack.foe && !game->combat.attack.cancelled)
        ley_game_send(game, &(ley_message){.kind = LEY_MSG_CANCEL_ATTACK});
}

void ley_attack_cancel(ley_game *game)
{
    drop_key(&game->combat.attack);
    call_off(game);
}

void ley_do_cancel_attack(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_attack_cancel(game);
}

static bool is_repeating(const ley_game *game)
{
    const ley_attack *attack = &game->combat.attack;
    return attack->foe && !attack->cancelled && ley_sheet_option(game, LEY_OPTION_REPEAT_ATTACKS);
}

/* A key that went down meanwhile has been waiting for this. */
static void disengage(ley_game *game)
{
    ley_attack *attack = &game->combat.attack;
    attack->foe = 0;
    attack->cancelled = attack->filling = false;
    if (attack->key != LEY_KEY_IS_UP)
        fill_bar(game);
}

void ley_attack_hear(ley_game *game, const ley_message *message)
{
    ley_attack *attack = &game->combat.attack;
    switch (message->kind) {
    case LEY_MSG_PLAYER_CREATE:
        *attack = (ley_attack){.height = LEY_ATTACK_HEIGHT_MEDIUM, .power = FIRST_POWER};
        break;
    case LEY_MSG_MELEE_ATTACK:
    case LEY_MSG_MISSILE_ATTACK:
        attack->filling &= attack->foe != 0; /* between repeats it goes on */
        attack->news_at = attack->foe ? attack->news_at : game->status.now;
        attack->foe = message->attack.target;
        attack->height = message->attack.height;
        attack->blow = fminf(fmaxf(message->attack.power, 0), 1);
        break;
    case LEY_MSG_CANCEL_ATTACK:
        attack->cancelled = attack->foe != 0;
        attack->cancelled_at = game->status.now;
        break;
    case LEY_MSG_ATTACK_BEGUN:
        attack->news_at = game->status.now;
        attack->filling &= !attack->foe;
        break;
    case LEY_MSG_ATTACK_DONE:
        attack->news_at = game->status.now;
        if (message->code && message->code != LEY_MOVE_CANCELLED) /* ACE ends every attack so */
            ley_chat_refusal(game, message->code);
        if (!message->code && is_repeating(game))
            fill_bar(game);
        else if (attack->foe)
            disengage(game);
        break;
    default:
        break;
    }
}

static void send_attack(ley_game *game, float power)
{
    bool shoots = ley_game_stance(game) == LEY_STANCE_MISSILE;
    ley_msg_attack attack = {game->combat.target.guid, game->combat.attack.height, power};
    ley_game_send(game, &(ley_message){shoots ? LEY_MSG_MISSILE_ATTACK : LEY_MSG_MELEE_ATTACK,
                                       .attack = attack});
}

/* While the server repeats, another attack only changes the height and power of the next. */
static void strike_when_due(ley_game *game)
{
    ley_attack *attack = &game->combat.attack;
    if (attack->key == LEY_KEY_WAS_RELEASED &&
        (attack->foe ? is_repeating(game) : bar_of(game) >= attack->aim)) {
        attack->key = LEY_KEY_IS_UP;
        ley_player_halt(game);
        send_attack(game, attack->aim);
        if (is_repeating(game) && attack->blow != attack->power)
            send_attack(game, attack->power);
    } else if (is_repeating(game) && attack->filling && attack->blow != attack->power) {
        send_attack(game, attack->power);
    }
}

void ley_attack_step(ley_game *game)
{
    ley_attack *attack = &game->combat.attack;
    if (game->watching || game->status.phase > LEY_PHASE_PLAYING ||
        (attack->key == LEY_KEY_IS_UP && !attack->foe))
        return;
    if (attack->cancelled && game->status.now - attack->cancelled_at > CANCEL_ANSWERED_WITHIN)
        disengage(game);
    if (attack->foe != game->combat.target.guid)
        call_off(game);
    bool stuck =
        attack->foe && !attack->cancelled && game->status.now - attack->news_at > SWING_DUE_WITHIN;
    if (stuck)
        ley_chat_notice(game, "You cannot reach your target.");
    if (stuck || hindrance(game) || game->status.phase != LEY_PHASE_PLAYING)
        ley_attack_cancel(game);
    else
        strike_when_due(game);
}
