/* What the family's windows share, and a drop on another player. */
#include "society.h"

#include <leyline/target.h>

static const ley_object *other_player(const ley_desk *desk, uint32_t guid)
{
    const ley_object *object = ley_game_object(desk->game, guid);
    return object && object->is_player && guid != desk->status.player ? object : NULL;
}

const ley_object *ley_selected_player(const ley_desk *desk)
{
    return other_player(desk, ley_game_target(desk->game).guid);
}

static bool world_drop(ley_desk *desk, uint32_t guid, ley_payload payload)
{
    if (payload.kind != LEY_DRAG_ITEM || !other_player(desk, guid))
        return false;
    ley_desk_send(desk, (ley_command){LEY_COMMAND_OPEN_TRADE, .guid = guid, .target = payload.id});
    return true;
}

const ley_desk_family ley_society_windows = {
    .label = "Society",
    .windows = (const ley_desk_window *const[]){&ley_fellowship_window, &ley_allegiance_window,
                                                &ley_trade_window, NULL},
    .world_drop = world_drop,
};
