/* The account's characters, and the one being made. All of it is valid until the next input. */
#pragma once

#include <leyline/looks.h>
#include <leyline/object.h>

typedef struct {
    uint32_t guid;
    const char *name; /* UTF-8, with no + before an admin's */
    bool deleted;     /* it can still be restored, for an hour on a stock ACE */
} ley_roster_entry;

enum { LEY_MOST_CHARACTERS = 256 }; /* that are listed; ACE allows 11 unless told otherwise */

typedef struct {
    bool watched; /* the game is someone else's, and takes no commands */
    bool open;    /* the game is at the list, and will stay there until it is told something */
    bool busy;    /* with a request, which the server has not answered yet */
    const char *account, *world;  /* UTF-8; empty until the server has said */
    int32_t players, max_players; /* -1 is no limit */
    uint32_t slots;
    const ley_roster_entry *characters;
    uint32_t count;
    uint32_t latest;     /* the guid that was last made, restored or played, or 0 */
    uint32_t outcomes;   /* requests that have been met or refused */
    const char *refusal; /* a sentence, if the last request or change to the draft was refused */
} ley_roster;

ley_roster ley_game_roster(const ley_game *game);

enum { LEY_LONGEST_NAME = 32 };

/* A character being made, or at the barber's. It always keeps within the rules, but for its name.
 */
typedef struct {
    bool for_barber; /* then only its own features can change, and its numbers mean nothing */
    ley_kin kin;
    ley_looks looks;
    uint32_t profession, town; /* places among the heritage's, and among all starter areas */
    uint32_t attributes[LEY_ATTRIBUTES];
    uint32_t training[LEY_CREATION_SKILLS]; /* a ley_skill_training for each skill */
    char name[4 * LEY_LONGEST_NAME + 4];    /* UTF-8 */
} ley_character_draft;

/* NULL if there is none. */
const ley_character_draft *ley_game_draft(const ley_game *game);

/* Credits left. */
int64_t ley_draft_attribute_credits(const ley_character_draft *draft);
int64_t ley_draft_skill_credits(const ley_character_draft *draft);
/* Whether it could have that ley_skill_training instead. What costs nothing is always trained. */
bool ley_draft_can_train(const ley_character_draft *draft, const ley_skill_record *skill,
                         uint32_t training);
/* What a skill will be worth at first. */
uint32_t ley_draft_skill_value(const ley_character_draft *draft, const ley_skill_record *skill);
/* The starter areas open to it, in turn, its heritage's own first; then false. Start `cursor` at 0.
 */
bool ley_draft_next_town(const ley_character_draft *draft, uint32_t *cursor, uint32_t *town);
/* A sentence saying why a new character cannot be called that, or NULL if it can. */
const char *ley_name_fault(const char *name);
/* Whether two characters' names are one: in any letter case, with or without an admin's +. */
bool ley_name_matches(const char *name, const char *typed);
