/* The things family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/game.h>
#include <leyline/inventory.h>
#include <leyline/map.h>

typedef struct {
    ley_map holders; /* by a container's or wielder's guid: what it has, in order */
    ley_map places;  /* by an item's guid: who has it */
    double next_sweep;
} ley_inventory_state;

typedef struct {
    ley_inventory_state inventory;
} ley_things_state;

/* objects.c */
void ley_objects_drop(ley_game *game, uint32_t guid);

/* description.c. What these keep goes in `arena`. */
void ley_object_describe(ley_object *object, const ley_wire_weenie *weenie, ley_arena *arena);
void ley_object_amend(ley_object *object, const ley_msg_property *change, ley_arena *arena);
void ley_object_restrict(ley_object *object, const ley_house_restrictions *restrictions,
                         ley_arena *arena);

/* inventory.c */
void ley_inventory_hear(ley_game *game, const ley_message *message);
void ley_inventory_step(ley_game *game);
void ley_inventory_clear(ley_game *game);
/* The object has just been described by `message`. False if it was used up before it came. */
bool ley_inventory_admit(ley_game *game, ley_object *object, const ley_message *message);
/* Takes it off its holder's list. */
void ley_inventory_release(ley_game *game, uint32_t guid);
/* Forgets everything inside a container. */
void ley_inventory_empty(ley_game *game, uint32_t container);
/* Who has it, or the pack that it is in; itself if nobody does. */
uint32_t ley_inventory_root(const ley_game *game, uint32_t guid);
