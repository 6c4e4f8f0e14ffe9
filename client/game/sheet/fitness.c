/* Keeps physics told how fast the player runs and how high it jumps. */
#include "game_state.h"

enum { STAMINA_KEY = 2 * LEY_VITAL_STAMINA + 1, STAMINA_LEVEL_KEY };
enum { JACK_OF_ALL_TRADES_KEY = 326, JACK_BONUS = 5 };

static uint32_t skill_level(const ley_game *game, const ley_wire_skill *skill)
{
    const ley_skill_table *table = ley_assets_skill_table(game->assets);
    uint32_t level = skill->base + skill->ranks + JACK_BONUS * game->sheet.jack_of_all_trades;
    for (uint32_t i = 0; table && i < table->skill_count; i++)
        if (table->skills[i].key == skill->id)
            level += ley_formula_value(&table->skills[i].formula, game->sheet.attributes);
    return level;
}

static void take_attribute(ley_sheet_state *stats, uint32_t key, ley_wire_stat value)
{
    if (key >= 1 && key <= LEY_ATTRIBUTES)
        stats->attributes[key - 1] = value.base + value.ranks;
}

static void take_skill(ley_sheet_state *stats, const ley_wire_skill *skill)
{
    if (skill->id == LEY_SKILL_ID_RUN)
        stats->run = *skill;
    else if (skill->id == LEY_SKILL_ID_JUMP)
        stats->jump = *skill;
}

static void take_integer(ley_sheet_state *stats, const ley_property *property)
{
    uint32_t value = property->integer > 0 ? (uint32_t)property->integer : 0;
    if (property->key == LEY_INT_BURDEN)
        stats->burden = value;
    else if (property->key == LEY_INT_CARRYING_AUGMENTATIONS)
        stats->carry_augmentations = value;
    else if (property->key == JACK_OF_ALL_TRADES_KEY)
        stats->jack_of_all_trades = value;
}

static void take_description(ley_sheet_state *stats, const ley_msg_player *player)
{
    *stats = (ley_sheet_state){.stamina = player->vitals[LEY_VITAL_STAMINA].current};
    for (uint32_t i = 0; i < LEY_ATTRIBUTES; i++)
        take_attribute(stats, i + 1, player->attributes[i]);
    for (size_t i = 0; i < player->skill_count; i++)
        take_skill(stats, &player->skills[i]);
    const ley_property_table *integers = &player->properties[LEY_PROPERTY_INT];
    for (size_t i = 0; i < integers->count; i++)
        take_integer(stats, &integers->items[i]);
}

/* False if the message has no bearing on the player's fitness. */
static bool take(ley_game *game, const ley_message *message)
{
    ley_sheet_state *stats = &game->sheet;
    switch (message->kind) {
    case LEY_MSG_PLAYER_DESCRIPTION:
        take_description(stats, &message->player);
        return true;
    case LEY_MSG_PRIVATE_ATTRIBUTE:
        take_attribute(stats, message->attribute.key, message->attribute.value);
        return true;
    case LEY_MSG_PRIVATE_SKILL:
        take_skill(stats, &message->skill.value);
        return true;
    case LEY_MSG_PRIVATE_INT:
        take_integer(stats, &message->property.value);
        return true;
    case LEY_MSG_PRIVATE_VITAL:
    case LEY_MSG_PRIVATE_VITAL_LEVEL:
        if (message->vital.key == STAMINA_KEY || message->vital.key == STAMINA_LEVEL_KEY)
            stats->stamina = message->vital.value.current;
        return true;
    case LEY_MSG_OBJECT_CREATE:
    case LEY_MSG_OBJECT_UPDATE:
        return message->object.guid == game->status.player; /* a new body knows none of it */
    default:
        return false;
    }
}

void ley_fitness_hear(ley_game *game, const ley_message *message)
{
    if (!take(game, message))
        return;
    const ley_sheet_state *stats = &game->sheet;
    ley_body_set_fitness(game->physics, game->status.player,
                         (ley_fitness){
                             .run_skill = skill_level(game, &stats->run),
                             .jump_skill = skill_level(game, &stats->jump),
                             .strength = stats->attributes[LEY_ATTRIBUTE_STRENGTH - 1],
                             .burden = stats->burden,
                             .stamina = stats->stamina,
                             .carry_augmentations = stats->carry_augmentations,
                         });
}
