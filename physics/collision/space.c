/* The loaded grounds. */
#include "shadow.h"

ley_space *ley_space_create(void)
{
    ley_space *space = LEY_NEW(ley_space);
    space->grid =
        ley_alloc((size_t)LEY_LAYERS * LEY_GRID_SIDE * LEY_GRID_SIDE, sizeof(ley_shadow_link *));
    return space;
}

static void free_block(ley_space_block *block)
{
    for (size_t i = 0; i < block->ground->cell_count; i++)
        ley_shadows_evict(&block->cells[i]);
    free(block->cells);
    free(block->guests.items);
    free(block);
}

void ley_space_destroy(ley_space *space)
{
    size_t cursor = 0;
    for (ley_space_block *block; (block = ley_map_next(&space->blocks, &cursor));)
        free_block(block);
    ley_map_free(&space->blocks);
    free(space->grid);
    free(space);
}

enum { AROUND = 9 }; /* a landblock and its neighbours */

static ley_space_block *block_around(const ley_space *space, uint32_t middle, int which)
{
    uint32_t id;
    bool exists = ley_block_beside(middle, which / 3 - 1, which % 3 - 1, &id);
    return exists ? ley_map_get(&space->blocks, id) : NULL;
}

static void gather_guests(const ley_space *space, ley_space_block *host)
{
    host->guests.count = 0;
    for (int i = 0; i < AROUND; i++) {
        const ley_space_block *other = block_around(space, host->ground->id, i);
        if (!other)
            continue;
        LEY_EACH (overhang, &other->ground->overhangs)
            if (ley_block_of(overhang->cell) == host->ground->id)
                LEY_PUSH(&host->guests, *overhang);
    }
    LEY_EACH (guest, &host->guests) {
        ley_cell *cell = ley_space_cell(space, guest->cell);
        if (cell)
            cell->has_guests = true;
    }
}

static void gather_guests_around(const ley_space *space, uint32_t changed)
{
    for (int i = 0; i < AROUND; i++) {
        ley_space_block *host = block_around(space, changed, i);
        if (host)
            gather_guests(space, host);
    }
}

void ley_space_add_ground(ley_space *space, const ley_ground *ground)
{
    ley_space_remove_ground(space, ground->id);
    ley_space_block *block = LEY_NEW(ley_space_block);
    block->ground = ground;
    block->cells = ley_alloc(ground->cell_count, sizeof *block->cells);
    for (size_t i = 0; i < ground->cell_count; i++)
        block->cells[i] = (ley_cell){&ground->cells[i], block, .id = ground->cells[i].id};
    ley_map_put(&space->blocks, ground->id, block);
    gather_guests_around(space, ground->id);
}

void ley_space_remove_ground(ley_space *space, uint32_t block)
{
    ley_space_block *removed = ley_map_remove(&space->blocks, ley_block_of(block));
    if (removed) {
        free_block(removed);
        gather_guests_around(space, block);
    }
}

ley_cell *ley_space_cell(const ley_space *space, uint32_t id)
{
    const ley_space_block *block = ley_map_get(&space->blocks, ley_block_of(id));
    uint32_t index;
    return block && ley_ground_index(block->ground, id, &index) ? &block->cells[index] : NULL;
}

bool ley_space_has_cell(const ley_space *space, uint32_t cell)
{
    return ley_space_cell(space, cell) != NULL;
}
