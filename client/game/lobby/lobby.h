/* The lobby family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/game.h>

typedef struct {
    const char *wanted; /* a character's name, or NULL */
    bool create;
    ley_text account; /* as the server spells it */
    bool listed, data_agreed;
    size_t listed_count;
    uint32_t chosen;      /* a guid, once there is one */
    const char *others;   /* the names on the account, for an error message */
    const char *new_name; /* of the character being made */
    double deadline;      /* for the server's next answer */
} ley_lobby_state;

/* login.c: from the character list into the world, and out again. */
void ley_login_hear(ley_game *game, const ley_message *message);
void ley_login_step(ley_game *game);
void ley_login_leave(ley_game *game);

/* new_character.c: everything but the account and name. Lists come from `arena`. */
bool ley_default_character(ley_assets *assets, ley_text name, ley_arena *arena,
                           ley_msg_character_create *character, ley_error *error);
