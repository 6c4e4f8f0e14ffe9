/* What is within reach, and the chest or corpse that is open. */
#include "game_state.h"

#define USUAL_REACH 0.6f /* metres between two bodies, for a thing that names no use radius */
#define FEW_STEPS 6.0f
#define SLACK 1.0f /* for where we and the server disagree */

bool ley_things_left_behind(const ley_game *game, uint32_t guid)
{
    const ley_object *object = ley_game_object(game, guid);
    ley_body_report player, thing;
    if (!object || game->status.phase != LEY_PHASE_PLAYING ||
        !ley_body_inspect(game->physics, game->status.player, &player) ||
        !ley_body_inspect(game->physics, guid, &thing) || !thing.body.cell)
        return true;
    vec3s offset = ley_position_offset(player.body, thing.body);
    float across = hypotf(offset.x, offset.y) - player.radius - thing.radius;
    float up = fmaxf(offset.z - player.height, -offset.z - thing.height);
    return fmaxf(across, up) > fmaxf(object->use_radius, USUAL_REACH) + SLACK;
}

uint32_t ley_game_nearest_usable(const ley_game *game)
{
    ley_whereabouts player, body;
    if (!ley_body_locate(game->physics, game->status.player, &player))
        return 0;
    uint32_t nearest = 0;
    float least = FEW_STEPS;
    size_t cursor = 0;
    for (const ley_object *object; (object = ley_game_next_object(game, &cursor));) {
        if (!object->is_usable || !ley_body_locate(game->physics, object->guid, &body) ||
            !body.position.cell || body.parent)
            continue;
        float distance = ley_position_distance(player.position, body.position);
        if (distance < least) {
            least = distance;
            nearest = object->guid;
        }
    }
    return nearest;
}

static void forget_closed(ley_game *game)
{
    uint32_t closed = game->things.closed_container;
    game->things.closed_container = 0;
    if (closed && closed != game->things.open_container && !ley_game_owns(game, closed))
        ley_inventory_empty(game, closed);
}

static void close_container(ley_game *game, uint32_t guid)
{
    if (!guid || guid != game->things.open_container)
        return;
    forget_closed(game);
    game->things.open_container = 0;
    game->things.closed_container = guid;
}

void ley_containers_hear(ley_game *game, const ley_message *message)
{
    if (message->kind == LEY_MSG_CONTAINER_CLOSED || message->kind == LEY_MSG_CLOSE_CONTAINER)
        close_container(game, message->guid);
    if (message->kind != LEY_MSG_CONTENTS)
        return;
    /* The contents of a pack come too, whether it is carried or lies in what was opened. */
    const ley_object *object = ley_game_object(game, message->contents.guid);
    if (!object || object->container || object->guid == game->status.player ||
        object->guid == game->things.open_container)
        return;
    close_container(game, game->things.open_container);
    game->things.open_container = object->guid;
}

void ley_do_close_container(ley_game *game, const ley_command *command)
{
    (void)command;
    uint32_t guid = game->things.open_container;
    if (guid)
        ley_game_send(game, &(ley_message){LEY_MSG_CLOSE_CONTAINER, .guid = guid});
    close_container(game, guid);
}

/* What is being taken as the lid falls would not be created again, so it is waited for. */
void ley_containers_step(ley_game *game)
{
    if (game->things.open_container && ley_things_left_behind(game, game->things.open_container))
        ley_do_close_container(game, NULL);
    if (!game->things.errands.waiting)
        forget_closed(game);
}

static void take_each(ley_game *game, ley_guids list)
{
    for (size_t i = 0; i < list.count; i++)
        ley_errands_add(game, (ley_command){LEY_COMMAND_TAKE, .guid = list.guids[i]});
}

void ley_do_take_all(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_contents contents = ley_game_contents(game, game->things.open_container);
    if (!game->things.open_container)
        ley_errands_refuse(game, "No container is open.");
    take_each(game, contents.items);
    take_each(game, contents.packs);
}

uint32_t ley_game_open_container(const ley_game *game)
{
    return game->things.open_container;
}
