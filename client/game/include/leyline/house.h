/* Dwellings, and the player's own. Text is UTF-8, and everything is valid until the next input. */
#pragma once

#include <leyline/command.h>
#include <leyline/inventory.h>

/* More are left out. ACE allows 128 guests. */
enum { LEY_MOST_DUES = 16, LEY_MOST_GUESTS = 256 };

/* So many of one class of thing. */
typedef struct {
    uint32_t class_id, needed, paid; /* never more paid than needed */
    const char *name;                /* plural unless one is needed */
} ley_due;

typedef struct {
    ley_due items[LEY_MOST_DUES];
    size_t count;
} ley_dues;

/* What a covenant crystal shows. */
typedef struct {
    uint32_t crystal;
    const char *kind;  /* such as "Cottage" */
    const char *owner; /* NULL if it has none */
    bool is_for_sale, needs_monarch, is_rent_free;
    int32_t min_level, max_level, min_rank, max_rank; /* of a buyer; 0 or less is no limit */
    ley_dues price, upkeep;
} ley_dwelling;

/* The one that the player is looking at, or NULL. */
const ley_dwelling *ley_game_dwelling(const ley_game *game);
/* Its upkeep if it has an owner, else its price. */
const ley_dues *ley_dwelling_dues(const ley_dwelling *dwelling);
/* How much of a due these things would pay. Trade notes count as their value in pyreals. */
uint64_t ley_game_worth(const ley_game *game, const ley_due *due, const ley_lot *lots,
                        size_t count);

/* The player's things that could pay any of the dues, trade notes last. The first `wanted` are
 * the game's own choice. */
typedef struct {
    ley_lot *lots;
    size_t count, wanted;
} ley_means;

ley_means ley_game_means(const ley_game *game, const ley_dues *dues, ley_arena *arena);
/* A sentence that says why these cannot be offered for the open dwelling, or NULL. */
const char *ley_game_why_not_pay(const ley_game *game, const ley_lot *lots, size_t count);

typedef struct {
    const char *kind;
    uint32_t cell;
    int64_t bought_at, period_ends; /* Unix seconds */
    bool is_rent_free;
    ley_dues price, upkeep;
} ley_house;

/* The account's house, or NULL. The server tells of it only when asked, or when it changes. */
const ley_house *ley_game_house(const ley_game *game);
/* How often it has told, so that a caller can wait for the answer to REFRESH_HOUSE. */
uint32_t ley_game_house_updates(const ley_game *game);
/* Whether the player is being asked about abandoning it. */
bool ley_game_considers_leaving(const ley_game *game);

typedef struct {
    uint32_t guid;
    const char *name;
    bool may_use_storage;
} ley_guest;

typedef struct {
    bool is_open, admits_allegiance, allegiance_may_use_storage;
    const ley_guest *items;
    size_t count;
} ley_guest_list;

/* NULL until the server has sent it. */
const ley_guest_list *ley_game_guests(const ley_game *game);

/* Whether the barrier of a house object lets a player through. */
bool ley_game_admits(const ley_game *game, uint32_t house, uint32_t player);
