/* Which landblocks are solid around the player, and what can be seen from where. */
#include "game_state.h"

/* Blocks are loaded one away and kept two away, so that pacing along an edge loads nothing. */
enum { KEEP_RANGE = 2 };
enum { MOST_HELD = 64 }; /* play needs 34, but a recording can name every block in the world */

static const ley_held_block *held(const ley_game *game, uint32_t cell)
{
    LEY_EACH (block, &game->land)
        if (block->id == ley_block_of(cell))
            return block;
    return NULL;
}

const ley_block *ley_game_block(const ley_game *game, uint32_t cell)
{
    const ley_held_block *block = held(game, cell);
    return block ? block->block : NULL;
}

static const ley_env_cell *room_of(const ley_game *game, uint32_t cell)
{
    return ley_block_room(ley_game_block(game, cell), cell);
}

static bool under_open_sky(const ley_game *game, uint32_t cell)
{
    return ley_cell_is_under_sky(cell, room_of(game, cell));
}

bool ley_game_map_position(const ley_game *game, ley_position *position)
{
    ley_whereabouts player;
    if (!ley_body_locate(game->physics, game->status.player, &player) || !player.position.cell)
        return false;
    *position = player.position;
    return under_open_sky(game, position->cell) && ley_position_settle_outdoors(position);
}

static uint32_t player_cell(const ley_game *game)
{
    ley_whereabouts player;
    return ley_body_locate(game->physics, game->status.player, &player) ? player.position.cell
                                                                        : game->focus;
}

size_t ley_surroundings_wanted(const ley_game *game, uint32_t blocks[LEY_MOST_WANTED_BLOCKS])
{
    uint32_t cell = player_cell(game);
    if (!cell)
        return 0;
    int reach = under_open_sky(game, cell) ? 1 : 0;
    size_t count = 0;
    for (int dx = -reach; dx <= reach; dx++)
        for (int dy = -reach; dy <= reach; dy++)
            if (ley_block_beside(cell, dx, dy, &blocks[count]) && !held(game, blocks[count]))
                count++;
    return count;
}

bool ley_surroundings_are_loaded(const ley_game *game)
{
    uint32_t blocks[LEY_MOST_WANTED_BLOCKS];
    return ley_surroundings_wanted(game, blocks) == 0;
}

bool ley_game_ready_ground(const ley_game *game, ley_input *input)
{
    uint32_t blocks[LEY_MOST_WANTED_BLOCKS];
    size_t count = ley_surroundings_wanted(game, blocks);
    for (size_t i = 0; i < count; i++) {
        *input = (ley_input){LEY_INPUT_GROUND, .block = blocks[i]};
        if (!ley_patching_awaits(game, blocks[i]) && ley_grounds_ready(game->grounds, blocks[i]))
            return true;
    }
    return false;
}

void ley_surroundings_add(ley_game *game, uint32_t block)
{
    block = ley_block_of(block);
    if (held(game, block) || game->land.count == MOST_HELD)
        return;
    const ley_ground *ground = ley_grounds_acquire(game->grounds, block);
    LEY_PUSH(&game->land, (ley_held_block){block, ley_block_acquire(game->assets, block), ground});
    ley_physics_add_ground(game->physics, ground);
}

static void let_go(ley_game *game, ley_held_block block)
{
    ley_physics_remove_ground(game->physics, block.id);
    ley_grounds_release(game->grounds, block.ground);
    ley_block_release(block.block);
}

void ley_surroundings_step(ley_game *game)
{
    uint32_t cell = player_cell(game);
    size_t kept = 0;
    LEY_EACH (block, &game->land) {
        if (cell && ley_blocks_apart(cell, block->id) > KEEP_RANGE)
            let_go(game, *block);
        else
            game->land.items[kept++] = *block;
    }
    game->land.count = kept;
}

void ley_surroundings_clear(ley_game *game)
{
    LEY_EACH (block, &game->land)
        let_go(game, *block);
    free(game->land.items);
    game->land = (__typeof__(game->land)){0};
}

bool ley_surroundings_in_view(const ley_game *game, uint32_t from, uint32_t cell)
{
    const ley_env_cell *room = room_of(game, from);
    /* A room that we know nothing of gives no reason to forget its neighbours. */
    if (!room && ley_cell_is_indoors(from) && ley_block_of(from) == ley_block_of(cell))
        return true;
    return ley_cell_sees(from, room, cell, room_of(game, cell));
}
