/* The keys for things, and clicks and drops on the world. */
#include "things.h"

#include <leyline/target.h>
#include <leyline/vendor.h>

static bool click_world(ley_desk *desk, uint32_t guid, const ley_touch *touch)
{
    if (ley_things_aim(desk, touch->right_clicked ? 0 : guid, touch))
        return true;
    if (guid && touch->double_clicked)
        ley_thing_activate(desk, guid);
    else if (guid && touch->right_clicked)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_EXAMINE, .guid = guid});
    return guid && (touch->double_clicked || touch->right_clicked);
}

/* Whatever would part the player from the item is asked about first. */
static bool drop_on_world(ley_desk *desk, uint32_t guid, ley_payload payload)
{
    const ley_game *game = desk->game;
    const ley_object *hit = ley_game_object(game, guid);
    const ley_vendor *vendor = ley_game_vendor(game);
    if (payload.kind != LEY_DRAG_ITEM)
        return ley_things_unlist(desk, payload);
    if (!ley_game_owns(game, payload.id) || guid == desk->status.player)
        return true;
    if (hit && hit->is_player && ley_sheet_option(game, LEY_OPTION_DRAG_TO_TRADE))
        return false;
    ley_command command = {LEY_COMMAND_GIVE, .guid = payload.id, .target = guid};
    if (vendor && vendor->guid == guid) {
        ley_things_list_to_sell(desk, payload.id);
    } else if (hit && guid == ley_game_open_container(game)) {
        command.kind = LEY_COMMAND_PUT;
        ley_desk_send(desk, command);
    } else if (hit && hit->is_creature) {
        ley_things_ask(desk, "Give", command);
    } else {
        ley_things_ask(desk, "Drop", (ley_command){LEY_COMMAND_DROP, .guid = payload.id});
    }
    return true;
}

static void act_on_selection(ley_desk *desk, int kind)
{
    uint32_t guid = ley_game_target(desk->game).guid;
    if (!guid && (kind == LEY_COMMAND_USE || kind == LEY_COMMAND_EXAMINE))
        guid = ley_game_nearest_usable(desk->game);
    if (!guid)
        return;
    if (kind == LEY_COMMAND_USE && !ley_things_aim(desk, guid, &(ley_touch){0}))
        ley_thing_activate(desk, guid);
    else if (kind == LEY_COMMAND_TAKE)
        ley_things_take(desk, guid);
    else if (kind == LEY_COMMAND_SPLIT)
        ley_things_ask(desk, "Split", (ley_command){LEY_COMMAND_SPLIT, .guid = guid});
    else if (kind == LEY_COMMAND_EXAMINE)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_EXAMINE, .guid = guid});
}

static const ley_desk_action actions[] = {
    {"use", "Use the selection", "R", act_on_selection, .argument = LEY_COMMAND_USE},
    {"examine", "Examine the selection", "E", act_on_selection, .argument = LEY_COMMAND_EXAMINE},
    {"take", "Pick up the selection", "F", act_on_selection, .argument = LEY_COMMAND_TAKE},
    {"split", "Split the selected stack", "T", act_on_selection, .argument = LEY_COMMAND_SPLIT},
};

static const ley_desk_window *const windows[] = {
    &ley_inventory_window, &ley_container_window, &ley_vendor_window,
    &ley_salvage_window,   &ley_examine_window,   &ley_book_window,
    &ley_amount_window,    &ley_aim_window,       NULL,
};

const ley_desk_family ley_things_windows = {
    .label = "Things",
    .windows = windows,
    .actions = actions,
    .action_count = LEY_COUNT(actions),
    .world_click = click_world,
    .world_drop = drop_on_world,
};
