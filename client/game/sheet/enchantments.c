/* The spells on the character, its cooldowns and its vitae. */
#include "game_state.h"
#include "skill_sets.h"

#include <math.h>
#include <string.h>

/* Bits of an enchantment's `stat_type`. */
enum {
    ON_ATTRIBUTE = 0x0000001,
    ON_VITAL = 0x0000002,
    ON_SKILL = 0x0000010,
    ON_ONE = 0x0001000,
    ON_ALL = 0x0002000,
    MULTIPLYING = 0x0004000,
    ADDING = 0x0008000,
    ON_ATTACK_SKILLS = 0x0010000,
    ON_DEFENCE_SKILLS = 0x0020000,
    HELPFUL = 0x2000000,
};

enum { COOLDOWN_SPELL_BIT = 0x8000 };
enum { INT_VITAE_EXPERIENCE = 129, INT_DEATH_LEVEL = 139 };
enum { MOST_ENCHANTMENTS = 1024 };

/* Seconds. The server counts time in heartbeats of 5 s and says when a spell is over, so the clock
 * ends only those that it has forgotten. */
#define GRACE 10.0

/* ---- Keeping the list ---- */

static bool is_stronger(const ley_active_spell *a, const ley_active_spell *b)
{
    if (a->wire.power != b->wire.power)
        return a->wire.power > b->wire.power;
    if (a->wire.spell_set && b->wire.spell_set) /* an equipment set's later tiers come later */
        return a->wire.spell > b->wire.spell;
    return a->began >= b->began;
}

static bool comes_before(const ley_active_spell *a, const ley_active_spell *b)
{
    if (a->wire.category != b->wire.category)
        return a->wire.category < b->wire.category;
    return is_stronger(a, b);
}

static void mark_surpassed(ley_spells_in_force *list)
{
    LEY_EACH (spell, list)
        spell->surpassed = spell > list->items && spell[-1].wire.category == spell->wire.category;
}

static ley_spells_in_force *list_for(ley_game *game, uint16_t spell)
{
    ley_enchantment_book *book = &game->sheet.enchantments;
    return spell & COOLDOWN_SPELL_BIT ? &book->cooldowns : &book->spells;
}

static void take_out(ley_spells_in_force *list, size_t place)
{
    list->count--;
    memmove(&list->items[place], &list->items[place + 1],
            (list->count - place) * sizeof *list->items);
}

static void lift(ley_game *game, ley_layered_spell spell)
{
    if (spell.id == LEY_SPELL_VITAE)
        game->sheet.enchantments.vitae_loss = 0;
    ley_spells_in_force *list = list_for(game, spell.id);
    for (size_t i = list->count; i-- > 0;)
        if (list->items[i].wire.spell == spell.id && list->items[i].wire.layer == spell.layer)
            take_out(list, i);
}

static void lay(ley_game *game, const ley_enchantment *wire)
{
    lift(game, (ley_layered_spell){wire->spell, wire->layer});
    ley_spells_in_force *list = list_for(game, wire->spell);
    if (!isfinite(wire->stat_value) || !isfinite(wire->start + wire->duration) ||
        list->count >= MOST_ENCHANTMENTS)
        return;
    if (wire->spell == LEY_SPELL_VITAE) {
        game->sheet.enchantments.vitae_loss = 1 - glm_clamp_zo(wire->stat_value);
        return;
    }
    double began = game->status.now + wire->start;
    ley_active_spell spell = {
        .wire = *wire,
        .began = began,
        .ends = wire->duration < 0 ? (double)INFINITY : began + wire->duration,
        .helpful = wire->stat_type & HELPFUL,
    };
    LEY_PUSH(list, spell);
    size_t place = list->count - 1;
    for (; place > 0 && comes_before(&spell, &list->items[place - 1]); place--)
        list->items[place] = list->items[place - 1];
    list->items[place] = spell;
}

static void lay_all(ley_game *game, ley_enchantment_list list)
{
    for (uint32_t i = 0; i < list.count; i++)
        lay(game, &list.items[i]);
}

/* Death leaves cooldowns, vitae and what items give. */
static void purge(ley_spells_in_force *list, bool spare_helpful)
{
    for (size_t i = list->count; i-- > 0;)
        if (isfinite(list->items[i].ends) && !(spare_helpful && list->items[i].helpful))
            take_out(list, i);
}

bool ley_enchantments_hear(ley_game *game, const ley_message *message)
{
    ley_spells_in_force *spells = &game->sheet.enchantments.spells;
    switch (message->kind) {
    case LEY_MSG_PLAYER_DESCRIPTION:
        lay_all(game, message->player.enchantments.multiplying);
        lay_all(game, message->player.enchantments.adding);
        lay_all(game, message->player.enchantments.cooldowns);
        if (message->player.enchantments.flags & LEY_ENCHANTMENTS_VITAE)
            lay(game, &message->player.enchantments.vitae);
        break;
    case LEY_MSG_ENCHANTMENT:
        lay(game, &message->enchantment);
        break;
    case LEY_MSG_ENCHANTMENTS:
        lay_all(game, message->enchantments);
        break;
    case LEY_MSG_ENCHANTMENT_REMOVED:
    case LEY_MSG_ENCHANTMENT_DISPELLED:
        lift(game, message->spell);
        break;
    case LEY_MSG_ENCHANTMENTS_REMOVED:
    case LEY_MSG_ENCHANTMENTS_DISPELLED:
        for (uint32_t i = 0; i < message->spells.count; i++)
            lift(game, message->spells.items[i]);
        break;
    case LEY_MSG_ENCHANTMENTS_PURGED:
    case LEY_MSG_BAD_ENCHANTMENTS_PURGED:
        purge(spells, message->kind == LEY_MSG_BAD_ENCHANTMENTS_PURGED);
        break;
    default:
        return false;
    }
    mark_surpassed(spells);
    return true;
}

static bool expire(ley_spells_in_force *list, double now)
{
    size_t before = list->count;
    for (size_t i = list->count; i-- > 0;)
        if (list->items[i].ends + GRACE < now)
            take_out(list, i);
    return list->count < before;
}

bool ley_enchantments_expire(ley_game *game)
{
    ley_enchantment_book *book = &game->sheet.enchantments;
    expire(&book->cooldowns, game->status.now);
    if (!expire(&book->spells, game->status.now))
        return false;
    mark_surpassed(&book->spells);
    return true;
}

void ley_enchantments_clear(ley_game *game)
{
    free(game->sheet.enchantments.spells.items);
    free(game->sheet.enchantments.cooldowns.items);
}

/* ---- What they do ---- */

static bool acts_on(const ley_enchantment *spell, const ley_stat *stat)
{
    static const uint32_t kinds[] = {
        [LEY_STAT_ATTRIBUTE] = ON_ATTRIBUTE,
        [LEY_STAT_VITAL] = ON_VITAL,
        [LEY_STAT_SKILL] = ON_SKILL,
    };
    uint32_t type = spell->stat_type;
    if (!(type & kinds[stat->kind]))
        return false;
    if (spell->stat_key)
        return (type & ON_ONE) && spell->stat_key == ley_stat_key(stat);
    return (type & ON_ALL) ||
           ((type & ON_ATTACK_SKILLS) && skill_is_among(stat->id, ATTACK_SKILLS)) ||
           ((type & ON_DEFENCE_SKILLS) && skill_is_among(stat->id, DEFENCE_SKILLS));
}

/* Of the spells that act on a stat in one way, only the strongest of each category counts. */
static const ley_active_spell *next_winner(const ley_spells_in_force *list, const ley_stat *stat,
                                           uint32_t way, const ley_active_spell *last)
{
    for (size_t i = last ? (size_t)(last - list->items) + 1 : 0; i < list->count; i++) {
        const ley_enchantment *spell = &list->items[i].wire;
        if ((spell->stat_type & way) && acts_on(spell, stat) &&
            (!last || last->wire.category != spell->category))
            return &list->items[i];
    }
    return NULL;
}

ley_modifier ley_enchantments_on(const ley_game *game, const ley_stat *stat)
{
    const ley_spells_in_force *list = &game->sheet.enchantments.spells;
    ley_modifier total = {.factor = 1};
    for (const ley_active_spell *at = NULL; (at = next_winner(list, stat, MULTIPLYING, at));)
        total.factor *= at->wire.stat_value;
    for (const ley_active_spell *at = NULL; (at = next_winner(list, stat, ADDING, at));)
        total.addend +=
            stat->kind == LEY_STAT_VITAL ? at->wire.stat_value : truncf(at->wire.stat_value);
    return total;
}

ley_active_spells ley_sheet_enchantments(const ley_game *game)
{
    const ley_spells_in_force *list = &game->sheet.enchantments.spells;
    return (ley_active_spells){list->items, list->count};
}

double ley_sheet_cooldown(const ley_game *game, uint32_t cooldown)
{
    LEY_EACH (entry, &game->sheet.enchantments.cooldowns)
        if (entry->wire.spell == (cooldown | COOLDOWN_SPELL_BIT))
            return fmax(entry->ends - game->status.now, 0);
    return 0;
}

ley_vitae ley_sheet_vitae(const ley_game *game)
{
    double loss = (double)game->sheet.enchantments.vitae_loss;
    uint32_t percent = (uint32_t)lround(100 * loss);
    if (!percent)
        return (ley_vitae){0};
    double level = ley_sheet_count(game, INT_DEATH_LEVEL);
    double price = (2.5 * pow(level, 2.5) + 20) * pow(1 - loss, 5) + 0.5;
    double left = price - ley_sheet_count(game, INT_VITAE_EXPERIENCE);
    return (ley_vitae){percent, (uint32_t)fmin(fmax(left, 0), UINT32_MAX)};
}
