/* The character's own numbers. All are zero until the server has described it, and pointers last
 * until the game's next input. */
#pragma once

#include <leyline/message_player.h>
#include <leyline/object.h>
#include <leyline/records.h>

/* NULL if the server has not sent it. */
const ley_property *ley_sheet_property(const ley_game *game, ley_property_type type, uint32_t key);
/* 0 if the server has not sent it. */
int32_t ley_sheet_int(const ley_game *game, uint32_t key);

typedef struct {
    uint32_t level, skill_credits;
    uint64_t total, unspent;         /* experience */
    uint64_t level_began, level_end; /* as totals; the end is 0 at the highest level */
    uint64_t luminance, luminance_limit;
} ley_experience;

ley_experience ley_sheet_experience(const ley_game *game);

typedef enum { LEY_STAT_ATTRIBUTE, LEY_STAT_VITAL, LEY_STAT_SKILL } ley_stat_kind;

enum { LEY_SKILL_IDS = 128 }; /* a skill's id is below this; retail's end at 54 */

typedef struct {
    ley_stat_kind kind;
    uint32_t id;      /* LEY_ATTRIBUTE_..., LEY_VITAL_..., or a skill's */
    const char *name; /* UTF-8; NULL if the character has no such stat */
    uint32_t base;    /* without enchantments; of a vital, these two are its maximum */
    uint32_t current;
    uint32_t left; /* of a vital */
    uint32_t ranks, experience;
    ley_skill_training training; /* of a skill */
    bool usable;                 /* false for a skill that needs training and has none */
} ley_stat;

/* The key by which messages, enchantments and icons name a stat. */
static inline uint32_t ley_stat_key(const ley_stat *stat)
{
    return stat->kind == LEY_STAT_VITAL ? 2 * stat->id + 1 : stat->id;
}

/* All zero if the character has no such stat. */
ley_stat ley_sheet_stat(const ley_game *game, ley_stat_kind kind, uint32_t id);
/* NULL if the DATs lack it. */
const ley_skill_record *ley_skill_find(ley_assets *assets, uint32_t id);

typedef struct {
    uint32_t ranks, experience;
} ley_price;

/* What `ranks` more would cost, or as many as there are left. No ranks if it cannot be raised. */
ley_price ley_sheet_price(const ley_game *game, const ley_stat *stat, uint32_t ranks);
/* The same, for as many of them as the unspent experience pays for. */
ley_price ley_sheet_affordable(const ley_game *game, const ley_stat *stat, uint32_t ranks);
/* False if the skill is trained already, or cannot be. */
bool ley_sheet_training_price(const ley_game *game, const ley_stat *skill, uint32_t *credits);

typedef struct {
    uint32_t carried, capacity; /* in burden units; three times the capacity can be picked up */
    float penalty;              /* 0 to 1: what running, jumping and defences lose by it */
} ley_burden;

ley_burden ley_sheet_burden(const ley_game *game);

typedef struct {
    uint32_t id;
    const char *name; /* UTF-8 */
} ley_title;

typedef struct {
    const ley_title *items; /* by name */
    size_t count;
    uint32_t shown; /* an id, or 0 */
} ley_titles;

ley_titles ley_sheet_titles(const ley_game *game);
/* Anyone's title, from the DATs, in UTF-8. NULL if they lack it. */
const char *ley_title_name(const ley_game *game, uint32_t id, ley_arena *arena);
