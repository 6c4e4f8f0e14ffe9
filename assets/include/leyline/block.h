/* Everything in a landblock that never changes. One copy, shared between threads, serves physics,
 * rendering and every character in the process. Frames are from the landblock's south-west corner.
 * Whatever is missing from the DATs, or bad, is logged and left out. */
#pragma once

#include <leyline/terrain.h>

/* A model standing in its rest pose. */
typedef struct {
    const ley_setup *setup; /* never NULL */
    ley_frame frame;
    float scale; /* above 0 */
} ley_block_object;

typedef struct {
    const ley_building *record;
    const ley_setup *setup; /* the shell; never NULL */
    uint32_t cell;          /* the outdoor cell that holds its origin */
} ley_block_building;

/* An indoor cell. Those of a dungeon can lie far outside the landblock's square. */
typedef struct {
    const ley_env_cell *record;          /* each portal's `polygon` is an index, and in range */
    const ley_cell_structure *structure; /* never NULL */
    const ley_block_object *statics;
    uint32_t static_count;
} ley_block_cell;

typedef struct {
    uint32_t id; /* with a low word of 0 */
    ley_terrain terrain;
    const ley_block_object *scenery; /* trees and rocks, exactly where the server has them */
    uint32_t scenery_count;
    const ley_block_object *statics; /* outdoors */
    uint32_t static_count;
    const ley_block_building *buildings;
    uint32_t building_count;
    const ley_block_cell *cells; /* by rising id */
    uint32_t cell_count;
    const ley_cell_restriction *restrictions;
    uint32_t restriction_count;
} ley_block;

/* The landblock of `cell`, or NULL if the DATs have no land for it. Loading it is slow enough to be
 * a worker's job; if someone holds it already, this allocates nothing. */
const ley_block *ley_block_acquire(ley_assets *assets, uint32_t cell);
/* Once for each ley_block_acquire; the last frees it. NULL is allowed. */
void ley_block_release(const ley_block *block);

/* Whether `cell` is the room itself or in its visible list. */
bool ley_room_sees(const ley_env_cell *room, uint32_t cell);
/* In these two, a room is its cell's record: NULL outdoors, or where that is not known. */
bool ley_cell_is_under_sky(uint32_t cell, const ley_env_cell *room);
/* ACE's rule for what a player is told of: the room's visible list and, from under open sky, all
 * that is under it within one landblock. */
bool ley_cell_sees(uint32_t from, const ley_env_cell *from_room, uint32_t to,
                   const ley_env_cell *to_room);
/* The record of an indoor cell; NULL if the block, which may be NULL too, has no such room. */
const ley_env_cell *ley_block_room(const ley_block *block, uint32_t cell);
/* The indoor cell with this id's low word, or NULL. */
const ley_block_cell *ley_block_find_cell(const ley_block *block, uint32_t cell);
