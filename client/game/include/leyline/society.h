/* A character's fellowship, allegiance and trade. Text is UTF-8, and everything is valid until the
 * next input. */
#pragma once

#include <leyline/talk.h>

enum { LEY_MOST_FELLOWS = 9 };

typedef struct {
    ley_acquaintance who;
    uint32_t level;
    uint32_t vitals[LEY_VITALS], max_vitals[LEY_VITALS]; /* health, stamina and mana */
} ley_fellow;

typedef struct {
    const char *name;
    uint32_t leader;
    bool shares_experience;
    bool shares_evenly; /* or else in proportion to level */
    bool is_open;       /* any fellow may recruit */
    bool is_locked;     /* by a quest: nobody new may join */
    ley_fellow members[LEY_MOST_FELLOWS];
    size_t count; /* the player is one of them */
} ley_fellowship;

/* NULL unless the player is in one. */
const ley_fellowship *ley_game_fellowship(const ley_game *game);

enum { LEY_MOST_VASSALS = 32 }; /* ACE allows 11 */

typedef struct {
    ley_acquaintance who; /* its guid is 0 where there is nobody */
    uint32_t level, rank;
    uint32_t loyalty, leadership;
    uint32_t passed_up; /* experience that it has earned for its patron */
} ley_liege;

/* The part of the tree that the server shows to one member. */
typedef struct {
    const char *name;
    uint32_t members, followers; /* all of them; and those under `self` */
    ley_liege monarch, patron, self, vassals[LEY_MOST_VASSALS];
    size_t vassal_count;
    bool has_hometown;
} ley_allegiance;

/* NULL unless the player is in one. */
const ley_allegiance *ley_game_allegiance(const ley_game *game);
/* How often the server has described it, or said that there is none. */
uint32_t ley_game_allegiance_updates(const ley_game *game);

enum { LEY_MOST_TRADED = 1024 }; /* on each side: more than a character can carry */

typedef struct {
    uint32_t guid;
    uint32_t stack; /* 0 until the server has described it */
} ley_offered;

typedef struct {
    ley_offered items[LEY_MOST_TRADED];
    size_t count;
    bool accepted; /* the contents as they now are */
} ley_offer;

typedef struct {
    uint32_t partner;
    ley_offer own, theirs;
    uint32_t revision; /* rises with each change to the contents, and is never used twice */
    double changed_at; /* on the game's clock */
    bool voided;       /* the last change undid an acceptance, and nobody has accepted since */
    uint32_t swaps;    /* exchanges made since it was opened */
} ley_trade;

/* NULL unless one is open. */
const ley_trade *ley_game_trade(const ley_game *game);
/* A sentence, or NULL if the player can accept. */
const char *ley_trade_why_not_accept(const ley_trade *trade);
