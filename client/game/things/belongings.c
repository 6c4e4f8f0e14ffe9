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
