/* The character's own numbers, and the settings that the server keeps. */
#include "game_state.h"

static void forget(ley_game *game)
{
    ley_properties_clear(game);
    ley_enchantments_clear(game);
    ley_preferences_clear(game);
    ley_titles_clear(game);
    ley_arena_free(&game->sheet.stats.names);
    game->sheet = (ley_sheet_state){0};
}

static void refresh(ley_game *game)
{
    ley_stats_work_out(game);
    ley_body_set_fitness(game->physics, game->status.player, ley_stats_fitness(game));
}

static bool makes_our_body(const ley_game *game, const ley_message *message)
{
    return (message->kind == LEY_MSG_OBJECT_CREATE || message->kind == LEY_MSG_OBJECT_UPDATE) &&
           message->object.guid == game->status.player;
}

static void hear(ley_game *game, const ley_message *message)
{
    if (message->kind == LEY_MSG_PLAYER_DESCRIPTION)
        forget(game);
    ley_preferences_hear(game, message);
    ley_titles_hear(game, message);
    bool changed = ley_properties_hear(game, message);
    changed |= ley_stats_hear(game, message);
    changed |= ley_enchantments_hear(game, message);
    if (changed || makes_our_body(game, message))
        refresh(game);
}

static void step(ley_game *game)
{
    if (ley_enchantments_expire(game))
        refresh(game);
}

const ley_family ley_sheet_family = {.hear = hear, .step = step, .forget = forget};
