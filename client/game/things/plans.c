/* Which message to send next for a command that moves an item. ACE leaves it to the client to
 * choose a pack or a place on the body, and to take off whatever is in the way. */
#include "game_state.h"

enum { COMBAT_USE_SHIELD = 4 };

static ley_plan refuse(const char *why)
{
    return (ley_plan){.refusal = why};
}

static ley_plan send_item(ley_message_kind kind, ley_msg_item item)
{
    return (ley_plan){.message = {kind, .item = item}};
}

static uint32_t amount_of(const ley_object *item, uint32_t asked)
{
    return asked && asked < item->stack ? asked : item->stack;
}

static ley_plan plan_put(ley_game *game, const ley_object *item, uint32_t container, size_t place,
                         uint32_t asked)
{
    uint32_t amount = amount_of(item, asked);
    bool whole = amount == item->stack, shuffles = whole && item->container == container;
    const ley_object *holder = ley_game_object(game, container);
    if (!holder)
        return refuse(container ? "There is no such container." : "Your packs are full.");
    if (!shuffles && !ley_belongings_fits(game, item, container))
        return refuse(
            holder->guid == game->status.player
                ? "Your main pack has no room for that."
                : ley_format(&game->scratch, "The %s has no room for that.", holder->name));
    /* ACE would keep a place past the end as it is, and then count differently from us. */
    ley_contents held = ley_game_contents(game, container);
    size_t end = (ley_object_takes_pack_place(item) ? held.packs : held.items).count - shuffles;
    return send_item(whole ? LEY_MSG_PUT_ITEM : LEY_MSG_SPLIT_TO_CONTAINER,
                     (ley_msg_item){item->guid, container, (uint32_t)(place < end ? place : end),
                                    .amount = amount});
}

static ley_plan plan_stow(ley_game *game, const ley_object *item, uint32_t preferred)
{
    return plan_put(game, item, ley_belongings_room(game, item, preferred), 0, 0);
}

static ley_plan plan_merge(const ley_object *item, const ley_object *onto, uint32_t asked)
{
    if (!onto || !ley_objects_stack(item, onto))
        return refuse("Those do not stack.");
    uint32_t amount = amount_of(item, asked), room = onto->max_stack - onto->stack;
    return send_item(LEY_MSG_MERGE_STACKS, (ley_msg_item){item->guid, onto->guid,
                                                          .amount = amount < room ? amount : room});
}

static bool holds_all_of(const ley_object *onto, const ley_object *item)
{
    return ley_objects_stack(item, onto) && onto->max_stack - onto->stack >= item->stack;
}

static ley_plan plan_take(ley_game *game, const ley_object *item, uint32_t preferred)
{
    if (item->container && ley_game_owns(game, item->guid))
        return refuse("You have that already.");
    ley_guids own = ley_game_belongings(game, &game->scratch);
    for (size_t i = 0; i < own.count; i++) {
        const ley_object *stack = ley_game_object(game, own.guids[i]);
        if (holds_all_of(stack, item))
            return plan_merge(item, stack, 0);
    }
    return plan_stow(game, item, preferred);
}

static ley_plan plan_split(ley_game *game, const ley_object *item, uint32_t amount)
{
    if (!amount || amount >= item->stack)
        return refuse("Split off fewer than the whole stack.");
    return plan_put(game, item, ley_belongings_room(game, item, item->container), 0, amount);
}

/* Clothes take all their places. Of several for a ring, a free one is best. 0 if it has none. */
static uint32_t choose_location(const ley_game *game, const ley_object *item, uint32_t wanted)
{
    uint32_t valid = item->valid_locations;
    bool left_handed =
        wanted == LEY_WORN_SHIELD || (!wanted && item->description & LEY_DESC_WIELD_LEFT);
    if (valid == LEY_WORN_MELEE && left_handed)
        return LEY_WORN_SHIELD;
    if (valid & LEY_WORN_APPAREL)
        return valid;
    uint32_t choices = valid & wanted ? valid & wanted : valid;
    for (uint32_t place = 1; place; place <<= 1)
        if (choices & place && !ley_game_worn(game, place))
            return place;
    return choices & -choices;
}

/* Whether what is, or would be, in the weapon's place leaves no hand for `other`. */
static bool forbids_off_hand(const ley_object *weapon, uint32_t location, const ley_object *other)
{
    if (location & LEY_WORN_MISSILE) /* one that is thrown allows a shield */
        return weapon->ammo || other->combat_use != COMBAT_USE_SHIELD;
    return location & (LEY_WORN_TWO_HANDED | LEY_WORN_CASTER);
}

static bool in_the_way(const ley_object *worn, const ley_object *item, uint32_t location)
{
    uint32_t both = location | worn->location;
    if (location & LEY_WORN_APPAREL && item->coverage)
        return worn->location & LEY_WORN_APPAREL && item->coverage & worn->coverage;
    if (location & worn->location)
        return true;
    if (both == (LEY_WORN_MISSILE | LEY_WORN_AMMO))
        return item->ammo && worn->ammo && item->ammo != worn->ammo;
    if (location & LEY_WORN_SHIELD)
        return forbids_off_hand(worn, worn->location, item);
    if (worn->location & LEY_WORN_SHIELD)
        return forbids_off_hand(item, location, worn);
    return location & LEY_WORN_WEAPON && worn->location & LEY_WORN_WEAPON;
}

static ley_plan plan_wield(ley_game *game, const ley_object *item, uint32_t wanted, uint32_t asked)
{
    uint32_t location = choose_location(game, item, wanted), amount = amount_of(item, asked);
    if (!location)
        return refuse("That cannot be worn or wielded.");
    if (item->location & (wanted ? location : ~0u))
        return refuse("You have that on already.");
    ley_guids all = ley_game_contents(game, game->status.player).worn;
    for (size_t i = 0; i < all.count; i++) {
        const ley_object *worn = ley_game_object(game, all.guids[i]);
        if (!worn || worn == item || !in_the_way(worn, item, location))
            continue;
        if (ley_objects_stack(item, worn))
            return plan_merge(item, worn, amount);
        ley_plan plan = plan_stow(game, worn, 0);
        plan.clears_way = true;
        return plan;
    }
    return send_item(amount < item->stack ? LEY_MSG_SPLIT_TO_WIELD : LEY_MSG_WIELD_ITEM,
                     (ley_msg_item){item->guid, .location = location, .amount = amount});
}

static ley_plan plan_parting(ley_game *game, const ley_object *item, const ley_command *command)
{
    uint32_t amount = amount_of(item, command->amount);
    const ley_object *receiver = ley_game_object(game, command->target);
    if (!ley_game_owns(game, item->guid))
        return refuse("That is not yours.");
    if (command->kind == LEY_COMMAND_DROP)
        return amount < item->stack
                   ? send_item(LEY_MSG_SPLIT_TO_GROUND,
                               (ley_msg_item){item->guid, .amount = amount})
                   : (ley_plan){.message = {LEY_MSG_DROP_ITEM, .guid = item->guid}};
    if (!receiver || receiver->guid == game->status.player)
        return refuse("There is nobody there to give it to.");
    return send_item(LEY_MSG_GIVE_ITEM,
                     (ley_msg_item){item->guid, receiver->guid, .amount = amount});
}

ley_plan ley_plan_move(ley_game *game, const ley_command *command)
{
    const ley_object *item = ley_game_object(game, command->guid);
    if (!item)
        return refuse("That is no longer there.");
    if (!ley_game_is_movable(game, item))
        return refuse("That cannot be picked up.");
    switch (command->kind) {
    case LEY_COMMAND_TAKE:
        return plan_take(game, item, command->target);
    case LEY_COMMAND_PUT:
        return plan_put(game, item, command->target ? command->target : game->status.player,
                        command->place, command->amount);
    case LEY_COMMAND_WIELD:
        return plan_wield(game, item, command->id, command->amount);
    case LEY_COMMAND_UNWIELD:
        return item->wielder ? plan_stow(game, item, 0) : refuse("You do not have that on.");
    case LEY_COMMAND_SPLIT:
        return plan_split(game, item, command->amount);
    case LEY_COMMAND_MERGE:
        return plan_merge(item, ley_game_object(game, command->target), command->amount);
    default:
        return plan_parting(game, item, command);
    }
}
