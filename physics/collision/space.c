/* The loaded grounds, and the colliders whose shadows fall in their cells. */
#include "cells.h"

ley_space *ley_space_create(void)
{
    return LEY_NEW(ley_space);
}

static void unlink_shadow(ley_shadow_link *link)
{
    link->previous->next = link->next;
    link->next->previous = link->previous;
    link->collider->shadow_cells--;
    *link = (ley_shadow_link){0};
}

static void free_block(ley_space_block *block)
{
    for (size_t i = 0; i < block->ground->cell_count; i++) {
        ley_shadow_link *head = &block->cells[i].shadows;
        while (head->next != head)
            unlink_shadow(head->next);
    }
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
    for (size_t i = 0; i < ground->cell_count; i++) {
        ley_cell *cell = &block->cells[i];
        *cell = (ley_cell){&ground->cells[i], block, {&cell->shadows, &cell->shadows, NULL}};
    }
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

void ley_collider_init(ley_collider *collider, ley_assets *assets, uint32_t setup)
{
    collider->shape = ley_shape_create(assets, setup ? ley_assets_setup(assets, setup) : NULL);
}

void ley_collider_free(ley_collider *collider)
{
    ley_shadow_clear(collider);
    free(collider->shape);
    collider->shape = NULL;
}

bool ley_collider_has_spheres(const ley_collider *collider)
{
    return collider->shape->setup->sphere_count > 0;
}

bool ley_collider_is_solid(const ley_collider *collider)
{
    return collider->shadow_cells &&
           !(collider->state & (LEY_STATE_ETHEREAL | LEY_STATE_MISSILE)) &&
           ley_obstacle_of(collider).form != LEY_FORM_NONE;
}

static void link_shadow(ley_space *space, ley_collider *collider, uint32_t cell_id)
{
    ley_cell *cell = ley_space_cell(space, cell_id);
    if (!cell || collider->shadow_cells == LEY_MAX_CELLS)
        return;
    ley_shadow_link *link = &collider->links[collider->shadow_cells++];
    *link = (ley_shadow_link){cell->shadows.next, &cell->shadows, collider};
    link->next->previous = link;
    cell->shadows.next = link;
}

void ley_shadow_set(ley_space *space, ley_collider *collider, ley_position position,
                    const ley_cell_list *cells)
{
    ley_shadow_clear(collider);
    collider->shadow = position;
    ley_obstacle obstacle = ley_obstacle_of(collider);
    collider->shape->bounds = ley_obstacle_measure(&obstacle);

    /* A move's cells are those of the body's spheres, which say nothing of where its parts are. */
    if (cells && cells->count && obstacle.form != LEY_FORM_HULLS) {
        for (size_t i = 0; i < cells->count; i++)
            link_shadow(space, collider, cells->ids[i]);
        return;
    }
    const ley_cell *start = ley_space_cell(space, position.cell);
    if (!start)
        return;
    ley_cell_search found;
    ley_cells_search(space, start, ley_block_of(position.cell), &collider->shape->bounds, 1,
                     &found);
    for (size_t i = 0; i < found.count; i++)
        link_shadow(space, collider, found.cells[i]->fixed->id);
}

void ley_shadow_clear(ley_collider *collider)
{
    for (ley_shadow_link *link = collider->links; collider->shadow_cells; link++)
        if (link->collider)
            unlink_shadow(link);
    collider->shadow = (ley_position){0};
}
