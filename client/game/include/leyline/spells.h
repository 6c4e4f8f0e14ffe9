/* The spell book, and what it takes to cast from it. */
#pragma once

#include <leyline/object.h>
#include <leyline/records.h>

enum {
    LEY_SCHOOL_WAR = 1,
    LEY_SCHOOL_LIFE,
    LEY_SCHOOL_ITEM,
    LEY_SCHOOL_CREATURE,
    LEY_SCHOOL_VOID,
};

enum { LEY_SPELL_LEVELS = 8 };

typedef struct {
    const ley_spell_record *const *items; /* in retail's order, until the game's next input */
    size_t count;
} ley_spell_book;

/* The known spells that the DATs have. */
ley_spell_book ley_game_spells(const ley_game *game);
bool ley_game_knows_spell(const ley_game *game, uint32_t id);
/* Any spell, known or not. NULL if the DATs lack it. */
const ley_spell_record *ley_spell_find(ley_assets *assets, uint32_t id);
/* From 1, by its first scarab; 0 if it has none. */
uint32_t ley_spell_level(const ley_spell_record *spell);
bool ley_spell_needs_target(const ley_spell_record *spell);

/* With a focus, up to four tapers follow the scarabs. */
enum { LEY_RECIPE_LIMIT = LEY_SPELL_COMPONENTS + 4 };

typedef struct {
    const char *name; /* UTF-8 */
    uint32_t icon;
    uint32_t class_id; /* of the items that are it; 0 if the DATs do not say */
    bool missing;      /* the player has none, or none left after its earlier places */
} ley_ingredient;

typedef struct {
    ley_ingredient items[LEY_RECIPE_LIMIT];
    size_t count;
    bool focused;  /* a focus or an augmentation has shortened it */
    bool castable; /* nothing is missing, or the server asks for no components */
} ley_spell_formula;

/* The player's own recipe, against what is in the packs. Names come from `arena`. */
ley_spell_formula ley_game_formula(const ley_game *game, const ley_spell_record *spell,
                                   ley_arena *arena);

typedef struct {
    uint32_t spell;   /* being cast; 0 if none is */
    uint32_t ended;   /* how many casts the server has called done */
    uint32_t refusal; /* its error code for the last of them, or 0 */
} ley_casting;

ley_casting ley_game_casting(const ley_game *game);
