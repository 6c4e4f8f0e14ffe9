/* Stances. The server announces one by changing the style of the player's motion, and retail's did
 * so in no other way; so the body is where it is kept, and what the keys report back. */
#include "game_state.h"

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

bool ley_game_is_dead(const ley_game *game, uint32_t guid)
{
    return gait_of(game, guid).forward.command == LEY_MOTION_DEAD;
}
