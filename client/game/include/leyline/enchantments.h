/* The spells that lie on the character. */
#pragma once

#include <leyline/message_player.h>
#include <leyline/object.h>

typedef struct {
    ley_enchantment wire;
    double began, ends; /* on the game's clock; the end is infinite while an item gives it */
    bool helpful;
    bool surpassed; /* by another of its category, so that it does nothing for now */
} ley_active_spell;

typedef struct {
    const ley_active_spell *items; /* by category, strongest first; until the next input */
    size_t count;
} ley_active_spells;

/* Vitae and cooldowns are not among them. */
ley_active_spells ley_sheet_enchantments(const ley_game *game);
/* Seconds until items that share this cooldown can be used again, or 0. */
double ley_sheet_cooldown(const ley_game *game, uint32_t cooldown);

enum { LEY_SPELL_VITAE = 666 };

typedef struct {
    uint32_t percent;    /* that vitals and skills have lost by dying; 0 is no vitae */
    uint32_t experience; /* still to earn before a point of it comes back */
} ley_vitae;

ley_vitae ley_sheet_vitae(const ley_game *game);
