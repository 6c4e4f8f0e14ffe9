/* The selection. The server learns of it by being asked for its health, and from then on reports
 * each change in that. */
#include "game_state.h"

#include <leyline/preferences.h>
#include <leyline/sheet.h>

enum { GUID_CURRENT_ATTACKER = 11 };

ley_target ley_game_target(const ley_game *game)
{
    ley_target target = game->combat.target;
    return ley_game_object(game, target.guid) ? target : (ley_target){.health = -1};
}

static void select_object(ley_game *game, uint32_t guid)
{
    guid = ley_game_object(game, guid) ? guid : 0;
    if (guid != game->combat.target.guid)
        ley_game_send(game, &(ley_message){LEY_MSG_QUERY_HEALTH, .guid = guid});
}

/* Leaves the selection alone if there is no such object. */
static void select_if_known(ley_game *game, uint32_t guid)
{
    if (ley_game_object(game, guid))
        select_object(game, guid);
}

static int nearest_first(const void *left, const void *right)
{
    const ley_blip *a = left, *b = right;
    float nearer = glms_vec3_norm2(a->offset) - glms_vec3_norm2(b->offset);
    if (nearer != 0)
        return nearer < 0 ? -1 : 1;
    return a->object->guid < b->object->guid ? -1 : 1;
}

/* Goes one outward or inward from the target, round and round. With a `step` of 0, or a target of
 * another kind, it is the nearest. */
static void cycle(ley_game *game, uint32_t quarry, int step)
{
    ley_radar found = ley_radar_sweep(game, (ley_quarry)quarry, &game->scratch);
    size_t count = found.blip_count, chosen = 0;
    if (!count)
        return;
    qsort(found.blips, count, sizeof *found.blips, nearest_first);
    for (size_t i = 0; step && i < count; i++)
        if (found.blips[i].object->guid == game->combat.target.guid)
            chosen = (step > 0 ? i + 1 : i + count - 1) % count;
    select_object(game, found.blips[chosen].object->guid);
}

static uint32_t last_attacker(const ley_game *game)
{
    const ley_property *said = ley_sheet_property(game, LEY_PROPERTY_GUID, GUID_CURRENT_ATTACKER);
    return said ? said->id : 0;
}

void ley_target_choose(ley_game *game)
{
    if (!ley_sheet_option(game, LEY_OPTION_AUTO_TARGET))
        return;
    const ley_object *attacker = ley_game_object(game, last_attacker(game));
    if (attacker && ley_radar_is(game, attacker, LEY_QUARRY_MONSTER))
        select_object(game, attacker->guid);
    else
        cycle(game, LEY_QUARRY_MONSTER, 0);
}

void ley_do_select(ley_game *game, const ley_command *command)
{
    select_object(game, command->guid);
}

void ley_do_select_nearest(ley_game *game, const ley_command *command)
{
    cycle(game, command->id, 0);
}

void ley_do_select_next(ley_game *game, const ley_command *command)
{
    cycle(game, command->id, 1);
}

void ley_do_select_previous(ley_game *game, const ley_command *command)
{
    cycle(game, command->id, -1);
}

void ley_do_select_attacker(ley_game *game, const ley_command *command)
{
    (void)command;
    select_if_known(game, last_attacker(game));
}

void ley_do_select_former(ley_game *game, const ley_command *command)
{
    (void)command;
    select_if_known(game, game->combat.former_target);
}

void ley_target_hear(ley_game *game, const ley_message *message)
{
    ley_target *target = &game->combat.target;
    switch (message->kind) {
    case LEY_MSG_QUERY_HEALTH:
        if (message->guid == target->guid)
            break;
        if (target->guid)
            game->combat.former_target = target->guid;
        *target = (ley_target){message->guid, -1};
        break;
    case LEY_MSG_HEALTH:
        if (message->health.guid == target->guid)
            target->health = fminf(fmaxf(message->health.fraction, 0), 1);
        break;
    case LEY_MSG_HIT_TAKEN:
    case LEY_MSG_ATTACK_EVADED:
        game->combat.was_attacked = true;
        break;
    default:
        break;
    }
}

void ley_target_step(ley_game *game)
{
    uint32_t guid = game->combat.target.guid;
    bool needs_another = guid ? !ley_game_object(game, guid) : game->combat.was_attacked;
    game->combat.was_attacked = false;
    if (!needs_another || game->watching || game->status.phase > LEY_PHASE_PLAYING)
        return;
    select_object(game, 0);
    if (ley_game_is_armed(game))
        ley_target_choose(game);
}
