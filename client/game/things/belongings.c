/* Questions about what the player owns. */
#include "game_state.h"

bool ley_game_owns(const ley_game *game, uint32_t guid)
{
    return guid != game->status.player && ley_inventory_root(game, guid) == game->status.player;
}

typedef void visitor(const ley_object *object, void *context);

static void visit_list(const ley_game *game, ley_guids list, visitor *visit, void *context)
{
    for (size_t i = 0; i < list.count; i++) {
        const ley_object *object = ley_game_object(game, list.guids[i]);
        if (object)
            visit(object, context);
    }
}

static void visit_belongings(const ley_game *game, visitor *visit, void *context)
{
    ley_contents own = ley_game_contents(game, game->status.player);
    visit_list(game, own.worn, visit, context);
    visit_list(game, own.items, visit, context);
    for (size_t i = 0; i < own.packs.count; i++) {
        visit_list(game, (ley_guids){&own.packs.guids[i], 1}, visit, context);
        visit_list(game, ley_game_contents(game, own.packs.guids[i]).items, visit, context);
    }
}

typedef struct {
    uint32_t *guids; /* NULL while only counting */
    size_t count;
} gathering;

static void gather(const ley_object *object, void *context)
{
    gathering *all = context;
    if (all->guids)
        all->guids[all->count] = object->guid;
    all->count++;
}

ley_guids ley_game_belongings(const ley_game *game, ley_arena *arena)
{
    gathering all = {0};
    visit_belongings(game, gather, &all);
    all = (gathering){.guids = LEY_ARENA_NEW(arena, uint32_t, all.count)};
    visit_belongings(game, gather, &all);
    return (ley_guids){all.guids, all.count};
}

typedef struct {
    uint32_t class_id;
    uint64_t count;
} tally;

static void count_stack(const ley_object *object, void *context)
{
    tally *sum = context;
    sum->count += object->class_id == sum->class_id ? object->stack : 0;
}

uint32_t ley_game_count_class(const ley_game *game, uint32_t class_id)
{
    tally sum = {.class_id = class_id};
    visit_belongings(game, count_stack, &sum);
    return sum.count < UINT32_MAX ? (uint32_t)sum.count : UINT32_MAX;
}

const ley_object *ley_game_worn(const ley_game *game, uint32_t locations)
{
    ley_guids worn = ley_game_contents(game, game->status.player).worn;
    for (size_t i = 0; i < worn.count; i++) {
        const ley_object *object = ley_game_object(game, worn.guids[i]);
        if (object && object->location & locations)
            return object;
    }
    return NULL;
}

bool ley_object_takes_pack_place(const ley_object *object)
{
    return (object->type & LEY_TYPE_CONTAINER && object->item_capacity) ||
           object->description & LEY_DESC_TAKES_PACK_PLACE;
}

bool ley_objects_stack(const ley_object *from, const ley_object *onto)
{
    return from->guid != onto->guid && from->class_id == onto->class_id &&
           onto->stack < onto->max_stack;
}

bool ley_belongings_fits(const ley_game *game, const ley_object *item, uint32_t container)
{
    const ley_object *holder = ley_game_object(game, container);
    ley_contents held = ley_game_contents(game, container);
    if (!holder || holder->guid == item->guid)
        return false;
    return ley_object_takes_pack_place(item) ? held.packs.count < holder->pack_capacity
                                             : held.items.count < holder->item_capacity;
}

uint32_t ley_belongings_room(const ley_game *game, const ley_object *item, uint32_t preferred)
{
    if (ley_game_owns(game, preferred) && ley_belongings_fits(game, item, preferred))
        return preferred;
    if (ley_belongings_fits(game, item, game->status.player))
        return game->status.player;
    ley_guids packs = ley_game_contents(game, game->status.player).packs;
    for (size_t i = 0; i < packs.count; i++)
        if (ley_belongings_fits(game, item, packs.guids[i]))
            return packs.guids[i];
    return 0;
}

bool ley_game_is_movable(const ley_game *game, const ley_object *object)
{
    uint32_t root = ley_inventory_root(game, object->guid);
    return !object->is_creature && !(object->description & LEY_DESC_STUCK) &&
           (root == object->guid || root == game->status.player ||
            root == game->things.open_container);
}

ley_purpose ley_game_purpose(const ley_game *game, uint32_t guid)
{
    const ley_object *object = ley_game_object(game, guid);
    if (!object || guid == game->status.player)
        return LEY_PURPOSE_NONE;
    if (object->is_player)
        return LEY_PURPOSE_TRADE;
    if (!ley_game_owns(game, guid)) {
        bool used_where_it_lies = !object->container && object->usable & LEY_USABLE_FROM_AFAR;
        if (ley_game_is_movable(game, object) && !used_where_it_lies)
            return LEY_PURPOSE_TAKE;
        return object->is_usable ? LEY_PURPOSE_USE : LEY_PURPOSE_NONE;
    }
    if (object->type & LEY_TYPE_SALVAGING_TOOL)
        return LEY_PURPOSE_SALVAGE;
    if (object->item_capacity)
        return LEY_PURPOSE_OPEN_PACK;
    if (object->valid_locations && !object->wielder)
        return LEY_PURPOSE_WIELD;
    if (object->usable & LEY_USABLE_ON_SOMETHING)
        return LEY_PURPOSE_USE_ON;
    if (object->is_usable)
        return LEY_PURPOSE_USE;
    return object->wielder ? LEY_PURPOSE_UNWIELD : LEY_PURPOSE_NONE;
}
