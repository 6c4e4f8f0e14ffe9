/* Stances. The server announces one by changing the style of the player's motion, and retail's did
 * so in no other way; so the body is where it is kept, and what the keys report back. */
#include "game_state.h"

#include <leyline/inventory.h>

static ley_stance stance_of(uint32_t style)
{
    /* Bow, crossbow, sling, thrown, each bow with no ammunition, atlatl, thrown with a shield. */
    static const uint16_t shooting[] = {0x3F, 0x41, 0x43, 0x47, 0xE8, 0xE9, 0x13B, 0x13C};
    for (size_t i = 0; i < LEY_COUNT(shooting); i++)
        if (style == (LEY_CLASS_STYLE | shooting[i]))
            return LEY_STANCE_MISSILE;
    if (style == LEY_STYLE_MAGIC)
        return LEY_STANCE_MAGIC;
    return style & LEY_CLASS_STYLE && style != LEY_STYLE_NON_COMBAT ? LEY_STANCE_MELEE
                                                                    : LEY_STANCE_PEACE;
}

static ley_gait gait_of(const ley_game *game, uint32_t guid)
{
    ley_body_report body;
    return ley_body_inspect(game->physics, guid, &body) ? body.gait : (ley_gait){0};
}

ley_stance ley_game_stance(const ley_game *game)
{
    return stance_of(gait_of(game, game->status.player).style);
}

bool ley_game_is_armed(const ley_game *game)
{
    ley_stance stance = ley_game_stance(game);
    return stance == LEY_STANCE_MELEE || stance == LEY_STANCE_MISSILE;
}

bool ley_game_is_dead(const ley_game *game, uint32_t guid)
{
    return gait_of(game, guid).forward.command == LEY_MOTION_DEAD;
}

int64_t ley_stance_ammunition(const ley_game *game)
{
    const ley_object *weapon = ley_game_worn(game, LEY_WORN_MISSILE);
    if (!weapon)
        return -1;
    const ley_object *shots = weapon->ammo ? ley_game_worn(game, LEY_WORN_AMMO) : weapon;
    return shots ? shots->stack : 0;
}

static uint32_t mode_for_weapon(const ley_game *game)
{
    if (ley_game_worn(game, LEY_WORN_CASTER))
        return LEY_COMBAT_MODE_MAGIC;
    return ley_game_worn(game, LEY_WORN_MISSILE) ? LEY_COMBAT_MODE_MISSILE : LEY_COMBAT_MODE_MELEE;
}

void ley_do_set_combat(ley_game *game, const ley_command *command)
{
    uint32_t mode = command->on ? mode_for_weapon(game) : LEY_COMBAT_MODE_PEACE;
    if (ley_game_is_dead(game, game->status.player))
        ley_chat_notice(game, "You are dead.");
    else if (mode == LEY_COMBAT_MODE_MISSILE && ley_stance_ammunition(game) == 0)
        ley_chat_notice(game, "Wield some ammunition first.");
    else
        ley_game_send(game, &(ley_message){LEY_MSG_COMBAT_MODE, .value = mode});
}
