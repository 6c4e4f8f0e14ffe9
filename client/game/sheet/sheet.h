/* The sheet family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/enchantments.h>
#include <leyline/game.h>
#include <leyline/map.h>
#include <leyline/preferences.h>
#include <leyline/sheet.h>

/* A stat as the server gave it, and as worked out from that. */
typedef struct {
    uint32_t innate;
    ley_stat stat;
} ley_stat_entry;

typedef struct {
    ley_stat_entry attributes[LEY_ATTRIBUTES], vitals[LEY_VITALS], skills[LEY_SKILL_IDS];
    ley_arena names;
} ley_stats;

typedef LEY_ARRAY(ley_active_spell) ley_spells_in_force;

typedef struct {
    ley_spells_in_force spells, cooldowns;
    float vitae_loss; /* 0 to 1 */
} ley_enchantment_book;

typedef LEY_ARRAY(uint32_t) ley_spell_bar;

typedef struct {
    uint64_t options; /* both words, with the bits that we have no name for */
    uint32_t shortcuts[LEY_SHORTCUTS];
    ley_spell_bar spell_bars[LEY_SPELL_BARS];
    uint32_t spell_filters;
    LEY_ARRAY(ley_wanted_component) components;
} ley_preferences;

typedef struct {
    LEY_ARRAY(ley_title) earned;
    uint32_t shown;
    ley_arena names;
} ley_title_book;

typedef struct {
    ley_map properties[LEY_PROPERTY_TYPES];
    ley_stats stats;
    ley_enchantment_book enchantments;
    ley_preferences preferences;
    ley_title_book titles;
} ley_sheet_state;

/* Each ley_*_hear that returns a bool says whether the stats must be worked out again. */

/* properties.c */
bool ley_properties_hear(ley_game *game, const ley_message *message);
void ley_properties_clear(ley_game *game);
/* An integer property that counts something: 0 if it is absent or negative. */
uint32_t ley_sheet_count(const ley_game *game, uint32_t key);

/* stats.c */
bool ley_stats_hear(ley_game *game, const ley_message *message);
void ley_stats_work_out(ley_game *game);
/* What physics needs to know of them. */
ley_fitness ley_stats_fitness(const ley_game *game);

/* enchantments.c */
typedef struct {
    float factor, addend;
} ley_modifier;

bool ley_enchantments_hear(ley_game *game, const ley_message *message);
bool ley_enchantments_expire(ley_game *game);
void ley_enchantments_clear(ley_game *game);
/* What the spells do to a stat, apart from vitae. */
ley_modifier ley_enchantments_on(const ley_game *game, const ley_stat *stat);

/* preferences.c */
void ley_preferences_hear(ley_game *game, const ley_message *message);
bool ley_preferences_save(ley_game *game, const char *arguments);
void ley_preferences_clear(ley_game *game);

/* titles.c */
void ley_titles_hear(ley_game *game, const ley_message *message);
void ley_titles_clear(ley_game *game);
