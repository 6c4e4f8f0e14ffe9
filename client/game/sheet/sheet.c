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

static void tell_physics(ley_game *game)
{
    ley_body_set_fitness(game->physics, game->status.player, ley_stats_fitness(game));
}

static void refresh(ley_game *game)
{
    game->effort += LEY_EFFORT_LIST;
    ley_stats_work_out(game);
    tell_physics(game);
}

static bool makes_our_body(const ley_game *game, const ley_message *message)
{
    return (message->kind == LEY_MSG_OBJECT_CREATE || message->kind == LEY_MSG_OBJECT_UPDATE) &&
           message->object.guid == game->status.player;
}

static void tell_age(ley_game *game, const ley_msg_named_text *age)
{
    ley_chat_print(game, LEY_CHAT_BROADCAST, "You have played for %s.",
                   ley_shown_text(game, age->text));
}

static void hear(ley_game *game, const ley_message *message)
{
    if (message->kind == LEY_MSG_PLAYER_DESCRIPTION)
        forget(game);
    if (message->kind == LEY_MSG_AGE)
        tell_age(game, &message->named_text);
    ley_preferences_hear(game, message);
    ley_titles_hear(game, message);
    bool changed = ley_properties_hear(game, message);
    changed |= ley_stats_hear(game, message);
    changed |= ley_enchantments_hear(game, message);
    if (changed)
        refresh(game);
    else if (message->kind == LEY_MSG_PRIVATE_VITAL_LEVEL || makes_our_body(game, message))
        tell_physics(game);
}

static void step(ley_game *game)
{
    if (ley_enchantments_expire(game))
        refresh(game);
}

/* In the form that ACE's @teleloc takes. */
static bool tell_location(ley_game *game, const char *arguments)
{
    (void)arguments;
    ley_body_report body;
    if (ley_body_inspect(game->physics, game->status.player, &body)) {
        vec3s at = body.published.frame.origin;
        versors turn = body.published.frame.rotation;
        ley_chat_print(game, LEY_CHAT_BROADCAST, "Your location is: 0x%08X [%f %f %f] %f %f %f %f",
                       body.published.cell, (double)at.x, (double)at.y, (double)at.z,
                       (double)turn.w, (double)turn.x, (double)turn.y, (double)turn.z);
    }
    return true;
}

static const ley_slash slashes[] = {
    {"age", "", "Tells how long this character has been played.", .asks = LEY_MSG_QUERY_AGE},
    {"birth", "", "Tells when this character was made.", .asks = LEY_MSG_QUERY_BIRTH},
    {"loc location", "", "Tells exactly where you are.", .run = tell_location},
    {"saveoptions", "", "Sends the server all your options again.", .run = ley_preferences_save},
    {0},
};

const ley_family ley_sheet_family = {
    .hear = hear, .step = step, .forget = forget, .slashes = slashes};
