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

/* The chest or corpse that the player is looking into, or 0. */
uint32_t ley_game_open_container(const ley_game *game);

/* What a double click does with a thing. */
typedef enum {
    LEY_PURPOSE_NONE,
    LEY_PURPOSE_USE,
    LEY_PURPOSE_USE_ON, /* a target has to be chosen */
    LEY_PURPOSE_TAKE,
    LEY_PURPOSE_WIELD,
    LEY_PURPOSE_UNWIELD,
    LEY_PURPOSE_OPEN_PACK,
    LEY_PURPOSE_SALVAGE,
    LEY_PURPOSE_TRADE,
} ley_purpose;

ley_purpose ley_game_purpose(const ley_game *game, uint32_t guid);
/* The nearest thing within a few steps that can be used, or 0. */
uint32_t ley_game_nearest_usable(const ley_game *game);
/* Whether it can be picked up, or moved if it has been. */
bool ley_game_is_movable(const ley_game *game, const ley_object *object);
/* A pack or a focus. */
bool ley_object_takes_pack_place(const ley_object *object);
/* Whether some of the first would go onto the second. */
bool ley_objects_stack(const ley_object *from, const ley_object *onto);

/* How the commands for things are getting on. */
typedef struct {
    bool busy;         /* one is waiting for its turn or its answer */
    uint32_t failures; /* so far: refused by the game or the server, or never answered */
} ley_errand_status;

ley_errand_status ley_game_errands(const ley_game *game);

/* 0..1 of its greatest, if CHECK_MANA was last answered for this item; else negative. */
float ley_game_item_mana(const ley_game *game, uint32_t guid);

/* A sentence that says why not, or NULL if it can be salvaged. */
const char *ley_game_why_not_salvage(const ley_game *game, uint32_t guid);

typedef struct {
    const ley_salvage_yield *items;
    size_t count;
} ley_salvage_yields;

/* What the last salvaging gave. */
ley_salvage_yields ley_game_salvaged(const ley_game *game);
