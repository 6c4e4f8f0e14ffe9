/* Chat, and what the server tells and asks the player. */
#include "game_state.h"

extern const ley_slash ley_talk_slashes[];

static void hear(ley_game *game, const ley_message *message)
{
    ley_chat_hear(game, message);
    ley_refusals_hear(game, message);
    ley_channels_hear(game, message);
    ley_omens_hear(game, message);
    ley_circle_hear(game, message);
    ley_questions_hear(game, message);
}

static void forget(ley_game *game)
{
    ley_talk_state *talk = &game->talk;
    for (size_t i = 0; i < LEY_COUNT(talk->words); i++)
        ley_arena_free(&talk->words[i]);
    free(talk->friends.items);
    free(talk->squelched.items);
    ley_questions_forget(game);
    *talk = (ley_talk_state){0};
    game->status.fog = LEY_ENVIRONS_CLEAR;
}

const ley_family ley_talk_family = {.hear = hear, .forget = forget, .slashes = ley_talk_slashes};
