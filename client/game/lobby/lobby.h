/* The lobby family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/game.h>
#include <leyline/lobby.h>
#include <leyline/random.h>

/* What the server has been asked at the list. */
typedef enum {
    LEY_ASKED_NOTHING,
    LEY_ASKED_TO_ENTER,
    LEY_ASKED_TO_CREATE,
    LEY_ASKED_TO_DELETE,
    LEY_ASKED_TO_RESTORE,
    LEY_AWAITING_ECHO, /* of a refusal that ACE sends twice */
} ley_lobby_request;

typedef struct {
    const char *wanted; /* a character's name, or NULL */
    bool create, choose;
    bool by_hand; /* commands choose from now on, and no longer the login */
    bool listed;
    bool settled;   /* what the login asked for has been set going */
    bool returning; /* to the list, once the server has logged the character off */
    ley_lobby_request asked;
    uint32_t subject; /* the guid that it was asked about */
    double deadline;  /* for the server's next answer */

    ley_arena listing; /* holds the account and the names */
    ley_text account;  /* as the server spells it */
    const char *account_name;
    char world[1024]; /* a label always fits, as UTF-8 */
    int32_t players, max_players;
    uint32_t slots;
    LEY_ARRAY(ley_roster_entry) characters; /* in the server's order, by which it deletes */
    uint32_t latest, outcomes;
    ley_error refusal;

    bool drafting;
    ley_character_draft draft;
    uint32_t edition; /* of the assets, whose tables the draft keeps to */
    ley_random random;
    ley_msg_barber barber; /* how the player came to the barber */
    uint32_t first_hair;   /* and in which hair style */
} ley_lobby_state;

/* login.c: from the character list into the world, and out again. */
void ley_login_hear(ley_game *game, const ley_message *message);
void ley_login_step(ley_game *game);
/* Sends a message that the server must answer in time. */
void ley_login_ask(ley_game *game, ley_lobby_request request, const ley_message *message);
/* True if a request can be made now; otherwise it has been refused. */
bool ley_login_is_free(ley_game *game);
/* Turns down a request or a change to the draft, with a clause such as ley_fail takes. */
void ley_login_refuse(ley_game *game, const char *format, ...) LEY_PRINTF(2);

/* roster.c */
void ley_roster_hear(ley_game *game, const ley_message *message);
/* The first that is not deleted and has that name, or with NULL any name. */
const ley_roster_entry *ley_roster_named(const ley_game *game, const char *name);

/* names.c */
/* ACE puts a + before an admin's name, which nobody types. */
const char *ley_name_plain(const char *name);
/* Without spaces at its ends or doubled. */
char *ley_name_tidy(const char *name, ley_arena *arena);

/* draft.c */
/* The draft, if it may be changed; otherwise the change has been refused. */
ley_character_draft *ley_draft_to_change(ley_game *game, bool looks_only);
/* Asks for the character that an account with none is given. */
void ley_draft_send_default(ley_game *game, const char *name);

/* draft_numbers.c */
/* Sets the attributes and skills to those of the profession at that place. */
void ley_draft_take_up(ley_character_draft *draft, uint32_t place);
/* Puts unspent credits anywhere. */
void ley_draft_spend_the_rest(ley_character_draft *draft, ley_random *random);

/* draft_looks.c */
uint32_t ley_draft_pick(ley_random *random, uint32_t count);
/* Draws the features before `end` afresh. */
void ley_draft_shuffle_looks(ley_character_draft *draft, ley_random *random, ley_feature end);
/* Changes as little as it must for the draft's kin to offer its looks. */
void ley_draft_fit_looks(ley_character_draft *draft);
ley_character_looks ley_draft_wire_looks(const ley_character_draft *draft);

/* barber.c */
void ley_barber_hear(ley_game *game, const ley_message *message);
void ley_barber_finish(ley_game *game);
