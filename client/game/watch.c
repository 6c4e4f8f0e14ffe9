/* Watching someone else's game, perhaps without their DAT files. */
#include "game_state.h"

/* Metres. Our simulation of the keys drifts from that client's, whose word is final. */
#define TOLERANCE 0.25f

#define HUMAN_SETUP 0x02000001u
#define HUMAN_MOTIONS 0x09000001u
#define ITEM_SCALE 0.3f /* the stand-in model is as tall as a person, and would hide its holder */

static void undress_if_missing(const ley_game *game, ley_wire_appearance *appearance)
{
    if (appearance->part_count && !ley_assets_gfxobj(game->assets, appearance->parts[0].model))
        *appearance = (ley_wire_appearance){0};
}

void ley_watch_recast(const ley_game *game, ley_message *message)
{
    if (message->kind == LEY_MSG_APPEARANCE)
        undress_if_missing(game, &message->appearance.appearance);
    if (message->kind != LEY_MSG_OBJECT_CREATE && message->kind != LEY_MSG_OBJECT_UPDATE)
        return;
    ley_msg_object *object = &message->object;
    bool is_human = object->physics.motion_table == HUMAN_MOTIONS ||
                    object->weenie.description & LEY_DESC_PLAYER;
    undress_if_missing(game, &object->appearance);
    if (ley_assets_setup(game->assets, object->physics.setup))
        return;
    if (is_human) {
        object->physics.setup = HUMAN_SETUP;
        object->physics.motion_table = HUMAN_MOTIONS;
    } else if (!(object->weenie.item_type & LEY_ITEM_TYPE_CREATURE)) {
        object->physics.flags |= LEY_HAS_SCALE;
        object->physics.scale = ITEM_SCALE;
    }
}

static void follow(ley_game *game, ley_position reported)
{
    ley_body_report body;
    if (!ley_position_is_valid(reported) ||
        !ley_body_inspect(game->physics, game->status.player, &body))
        return;
    if (!body.body.cell || ley_position_distance(body.body, reported) > TOLERANCE)
        ley_body_place(game->physics, game->status.player, reported);
    else
        ley_body_face(game->physics, game->status.player, ley_heading_of(reported.frame.rotation));
}

static ley_steering steering_of(const ley_wire_keys *keys)
{
    return (ley_steering){
        .run = keys->hold == LEY_HOLD_RUN,
        .style = keys->style,
        .forward = keys->forward.command,
        .sidestep = keys->sidestep.command,
        .turn = keys->turn.command,
    };
}

void ley_watch_act(ley_game *game, const ley_message *message)
{
    const ley_wire_keys *keys = &message->move_to_state.keys;
    vec3s launch;
    switch (message->kind) {
    case LEY_MSG_MOVE_TO_STATE:
        follow(game, message->move_to_state.report.position);
        ley_body_steer(game->physics, game->status.player, steering_of(keys));
        for (uint32_t i = 0; i < keys->action_count; i++)
            ley_body_act(game->physics, game->status.player,
                         ley_motion_expand(keys->actions[i].command));
        break;
    case LEY_MSG_AUTONOMOUS_POSITION:
        follow(game, message->report.position);
        break;
    case LEY_MSG_JUMP:
        follow(game, message->jump.report.position);
        ley_body_jump(game->physics, game->status.player, message->jump.extent, &launch);
        break;
    default:
        break;
    }
}
