/* What is carried, worn and inside containers. It changes only when the server says so. Everything
 * here is valid until the next input. */
#pragma once

#include <leyline/object.h>

enum { LEY_CLASS_PYREAL = 273 };

/* In order. A guid may be listed a moment before its object comes. */
typedef struct {
    const uint32_t *guids;
    size_t count;
} ley_guids;

/* Packs and foci have places of their own. The player is the main pack. */
typedef struct {
    ley_guids items, packs, worn;
} ley_contents;

ley_contents ley_game_contents(const ley_game *game, uint32_t container);

/* Whether the player wears it, or has it in any pack. */
bool ley_game_owns(const ley_game *game, uint32_t guid);
/* All that the player owns: what is worn, the main pack's items, and each pack with its own. */
ley_guids ley_game_belongings(const ley_game *game, ley_arena *arena);
/* What the player has on in any of these places (LEY_WORN_...), or NULL. */
const ley_object *ley_game_worn(const ley_game *game, uint32_t locations);
/* How many of a class the player owns, counting each of a stack. */
uint32_t ley_game_count_class(const ley_game *game, uint32_t class_id);

static inline uint32_t ley_game_money(const ley_game *game)
{
    return ley_game_count_class(game, LEY_CLASS_PYREAL);
}
