/* Who holds what, in order.
 *
 * ACE sends events and creates through different queues, so an event may name an item before its
 * create comes, and that create is then the older news. Hence an item's place is kept here by guid,
 * whether or not there is an object yet, and only copied to the object. */
#include "game_state.h"

#include <string.h>

enum { PLACE_LIMIT = 65536, LIST_LIMIT = 1024, NESTING_LIMIT = 4 };
#define AWAITED_FOR 60.0 /* seconds that word of an item is kept without its create */

enum { KEY_LOCATION = 10, KEY_CONTAINER = 2, KEY_WIELDER = 3 };

typedef enum { ITEMS, PACKS, WORN, SHELVES } shelf;

typedef struct {
    LEY_ARRAY(uint32_t) shelves[SHELVES];
} holder;

typedef struct {
    uint32_t guid, holder; /* 0: nobody */
    shelf shelf;
    uint32_t location;
    double heard_at;
    /* What events have said while there was no object. */
    bool placed, removed;
    uint32_t stack, value;
} place;

static place *find_place(const ley_game *game, uint32_t guid)
{
    return ley_map_get(&game->things.inventory.places, guid);
}

static ley_object *find_object(ley_game *game, uint32_t guid)
{
    return ley_map_get(&game->objects.by_guid, guid);
}

/* NULL once there are too many. */
static place *claim_place(ley_game *game, uint32_t guid)
{
    place *found = find_place(game, guid);
    if (!found && guid && game->things.inventory.places.count < PLACE_LIMIT) {
        found = LEY_NEW(place);
        found->guid = guid;
        ley_map_put(&game->things.inventory.places, guid, found);
    }
    if (found)
        found->heard_at = game->status.now;
    return found;
}

static void publish(ley_game *game, const place *item)
{
    ley_object *object = find_object(game, item->guid);
    if (!object)
        return;
    object->container = item->shelf == WORN ? 0 : item->holder;
    object->wielder = item->shelf == WORN ? item->holder : 0;
    object->location = object->wielder ? item->location : 0;
}

static void free_holder(holder *owner)
{
    for (shelf i = 0; i < SHELVES; i++)
        free(owner->shelves[i].items);
    free(owner);
}

static void unlist(ley_game *game, place *item)
{
    ley_map *holders = &game->things.inventory.holders;
    holder *owner = item->holder ? ley_map_get(holders, item->holder) : NULL;
    if (!owner)
        return;
    /* From the end, which is where emptying a container takes from. */
    uint32_t *guids = owner->shelves[item->shelf].items;
    size_t last = --owner->shelves[item->shelf].count, at = last;
    while (guids[at] != item->guid)
        at--;
    memmove(guids + at, guids + at + 1, (last - at) * sizeof *guids);
    if (!owner->shelves[ITEMS].count && !owner->shelves[PACKS].count && !owner->shelves[WORN].count)
        free_holder(ley_map_remove(holders, item->holder));
    item->holder = 0;
}

static void enlist(ley_game *game, place *item, uint32_t holder_guid, size_t index)
{
    holder *owner = ley_map_get(&game->things.inventory.holders, holder_guid);
    if (!owner) {
        owner = LEY_NEW(holder);
        ley_map_put(&game->things.inventory.holders, holder_guid, owner);
    }
    size_t count = owner->shelves[item->shelf].count;
    if (count == LIST_LIMIT)
        return;
    LEY_PUSH(&owner->shelves[item->shelf], item->guid);
    uint32_t *guids = owner->shelves[item->shelf].items;
    if (index < count) {
        memmove(guids + index + 1, guids + index, (count - index) * sizeof *guids);
        guids[index] = item->guid;
    }
    item->holder = holder_guid;
}

typedef struct {
    uint32_t holder; /* 0: nobody */
    shelf shelf;
    size_t index; /* past the end is last */
    uint32_t location;
} destination;

static void put(ley_game *game, uint32_t guid, destination to)
{
    place *item = claim_place(game, guid);
    if (!item)
        return;
    unlist(game, item);
    item->shelf = to.shelf;
    item->location = to.location;
    item->placed = !find_object(game, guid);
    item->removed = false;
    if (to.holder && to.holder != guid && guid != game->status.player)
        enlist(game, item, to.holder, to.index);
    publish(game, item);
}

void ley_inventory_release(ley_game *game, uint32_t guid)
{
    place *item = ley_map_remove(&game->things.inventory.places, guid);
    if (item)
        unlist(game, item);
    free(item);
}

static shelf shelf_of(const ley_object *object)
{
    return ley_object_takes_pack_place(object) ? PACKS : ITEMS;
}

static void set_stack(ley_object *object, uint32_t stack, uint32_t value)
{
    stack = stack ? stack : 1;
    object->burden = (uint32_t)((uint64_t)object->burden * stack / object->stack);
    object->stack = stack;
    object->value = value;
}

/* Retail puts a thing first in its pack when it is rebuilt, and ACE follows suit unasked. */
static void follow_description(ley_game *game, const ley_object *object, const ley_message *message)
{
    const ley_wire_weenie *said = &message->object.weenie;
    const place *item = find_place(game, object->guid);
    bool stays = item && item->holder == said->container && message->kind != LEY_MSG_OBJECT_UPDATE;
    if (said->wielder)
        put(game, object->guid, (destination){said->wielder, WORN, SIZE_MAX, said->location});
    else if (!stays && (item || said->container))
        put(game, object->guid, (destination){.holder = said->container, shelf_of(object)});
}

bool ley_inventory_admit(ley_game *game, ley_object *object, const ley_message *message)
{
    place *item = find_place(game, object->guid);
    bool removed = item && item->removed;
    if (!item || !item->placed)
        follow_description(game, object, message);
    if (!item)
        return true;
    publish(game, item);
    if (item->stack)
        set_stack(object, item->stack, item->value);
    item->placed = item->removed = false;
    item->stack = 0;
    return !(removed && ley_game_owns(game, object->guid));
}

/* 0 if it is empty. */
static uint32_t last_inside(const ley_game *game, uint32_t container)
{
    ley_contents held = ley_game_contents(game, container);
    ley_guids list = held.items.count ? held.items : held.packs;
    return list.count ? list.guids[list.count - 1] : 0;
}

/* Each is taken off the list before it is dropped, so a cycle of containers ends. */
static void drop_contents(ley_game *game, uint32_t container, int depth)
{
    for (uint32_t guid; (guid = last_inside(game, container));) {
        ley_inventory_release(game, guid);
        if (depth < NESTING_LIMIT)
            drop_contents(game, guid, depth + 1);
        ley_objects_drop(game, guid);
    }
}

void ley_inventory_empty(ley_game *game, uint32_t container)
{
    if (container != game->status.player)
        drop_contents(game, container, 0);
}

static void list_contents(ley_game *game, uint32_t container, const ley_carried_item *items,
                          uint32_t count)
{
    game->effort += LEY_EFFORT_LIST;
    for (uint32_t old; (old = last_inside(game, container));)
        put(game, old, (destination){0});
    for (uint32_t i = 0; i < count; i++)
        put(game, items[i].guid,
            (destination){.holder = container, items[i].kind ? PACKS : ITEMS, SIZE_MAX});
}

static void hear_player(ley_game *game, uint32_t player, const ley_msg_player *description)
{
    list_contents(game, player, description->carried, description->carried_count);
    for (uint32_t i = 0; i < description->worn_count; i++) {
        ley_worn_item worn = description->worn[i];
        put(game, worn.guid, (destination){player, WORN, SIZE_MAX, worn.location});
    }
}

/* These come before the event that says where in a pack or on a body a thing has gone. */
static void hear_property(ley_game *game, const ley_msg_property *change)
{
    place *item = find_place(game, change->guid);
    const ley_object *object = find_object(game, change->guid);
    uint32_t key = change->value.key, value = change->value.id;
    if (change->type == LEY_PROPERTY_INT && key == KEY_LOCATION && item) {
        item->location = value;
        publish(game, item);
    }
    if (change->type != LEY_PROPERTY_GUID || (key != KEY_CONTAINER && key != KEY_WIELDER) ||
        !object)
        return;
    if (value != (key == KEY_WIELDER ? object->wielder : object->container))
        put(game, object->guid,
            (destination){value, key == KEY_WIELDER ? WORN : shelf_of(object), 0,
                          item ? item->location : 0});
}

static void hear_stack(ley_game *game, const ley_msg_stack_size *change)
{
    ley_object *object = find_object(game, change->guid);
    place *item = object ? NULL : claim_place(game, change->guid);
    if (object)
        set_stack(object, change->size, change->value);
    if (item) {
        item->stack = change->size;
        item->value = change->value;
    }
}

static void discard(ley_game *game, uint32_t guid)
{
    if (guid == game->status.player)
        return;
    ley_inventory_empty(game, guid);
    ley_objects_drop(game, guid);
}

static void hear_removal(ley_game *game, uint32_t guid)
{
    bool was_known = find_object(game, guid);
    discard(game, guid);
    place *item = was_known ? NULL : claim_place(game, guid);
    if (item)
        item->removed = true;
}

/* No delete follows for what is sold or given away. */
static void hear_contained(ley_game *game, const ley_msg_item *item)
{
    const ley_object *receiver = find_object(game, item->target);
    if (receiver && receiver->is_creature && receiver->guid != game->status.player)
        discard(game, item->guid);
    else
        put(game, item->guid,
            (destination){.holder = item->target, item->kind ? PACKS : ITEMS, item->place});
}

void ley_inventory_hear(ley_game *game, const ley_message *message)
{
    const ley_msg_item *item = &message->item;
    switch (message->kind) {
    case LEY_MSG_PLAYER_DESCRIPTION:
        hear_player(game, message->recipient, &message->player);
        break;
    case LEY_MSG_CONTENTS:
        list_contents(game, message->contents.guid, message->contents.items,
                      message->contents.count);
        break;
    case LEY_MSG_ITEM_CONTAINED:
        hear_contained(game, item);
        break;
    case LEY_MSG_ITEM_WIELDED:
        put(game, item->guid, (destination){message->recipient, WORN, SIZE_MAX, item->location});
        break;
    case LEY_MSG_ITEM_DROPPED:
        put(game, message->guid, (destination){0});
        ley_inventory_empty(game, message->guid);
        break;
    case LEY_MSG_ITEM_REMOVED:
        hear_removal(game, message->guid);
        break;
    case LEY_MSG_STACK_SIZE:
        hear_stack(game, &message->stack_size);
        break;
    case LEY_MSG_PUBLIC_INT:
    case LEY_MSG_PUBLIC_GUID:
        hear_property(game, &message->property);
        break;
    default:
        break;
    }
}

void ley_inventory_step(ley_game *game)
{
    ley_inventory_state *inventory = &game->things.inventory;
    if (game->status.now < inventory->next_sweep)
        return;
    inventory->next_sweep = game->status.now + AWAITED_FOR;
    uint32_t *stale = LEY_ARENA_NEW(&game->scratch, uint32_t, inventory->places.count);
    size_t count = 0, cursor = 0;
    for (const place *item; (item = ley_map_next(&inventory->places, &cursor));)
        if (!find_object(game, item->guid) && game->status.now - item->heard_at > AWAITED_FOR)
            stale[count++] = item->guid;
    for (size_t i = 0; i < count; i++)
        ley_inventory_release(game, stale[i]);
}

void ley_inventory_clear(ley_game *game)
{
    ley_inventory_state *inventory = &game->things.inventory;
    size_t cursor = 0;
    for (holder *owner; (owner = ley_map_next(&inventory->holders, &cursor));)
        free_holder(owner);
    cursor = 0;
    for (place *item; (item = ley_map_next(&inventory->places, &cursor));)
        free(item);
    ley_map_free(&inventory->holders);
    ley_map_free(&inventory->places);
    *inventory = (ley_inventory_state){0};
}

uint32_t ley_inventory_root(const ley_game *game, uint32_t guid)
{
    const place *item = find_place(game, guid);
    for (int depth = 0; depth < NESTING_LIMIT && item && item->holder; depth++) {
        guid = item->holder;
        item = find_place(game, guid);
    }
    return guid;
}

ley_contents ley_game_contents(const ley_game *game, uint32_t container)
{
    const holder *owner = ley_map_get(&game->things.inventory.holders, container);
    if (!owner)
        return (ley_contents){0};
    return (ley_contents){
        .items = {owner->shelves[ITEMS].items, owner->shelves[ITEMS].count},
        .packs = {owner->shelves[PACKS].items, owner->shelves[PACKS].count},
        .worn = {owner->shelves[WORN].items, owner->shelves[WORN].count},
    };
}
