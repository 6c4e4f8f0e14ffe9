/* The things family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/appraisal.h>
#include <leyline/book.h>
#include <leyline/game.h>
#include <leyline/inventory.h>
#include <leyline/map.h>
#include <leyline/vendor.h>

typedef struct {
    ley_map holders; /* by a container's or wielder's guid: what it has, in order */
    ley_map places;  /* by an item's guid: who has it */
    double next_sweep;
} ley_inventory_state;

/* The answer that ends a request. */
typedef struct {
    ley_message_kind kind; /* LEY_MSG_UNKNOWN: any word of where `guid` is, or how many */
    uint32_t guid;
    bool stoops; /* the character bends down for it, and is busy until it has stood up */
} ley_answer_due;

typedef struct {
    LEY_ARRAY(ley_command) queue;
    bool waiting;
    ley_answer_due due;
    bool more_to_do; /* the first in the queue has only cleared its way so far */
    double since;    /* the request, or its answer */
    uint32_t failures;
} ley_errand_state;

typedef struct {
    ley_vendor view;
    LEY_ARRAY(ley_lot) list;
    bool buying;
    ley_arena arena;
} ley_vendor_state;

typedef struct {
    ley_book view;
    ley_page *pages;
    ley_arena arena;
} ley_book_state;

typedef struct {
    ley_appraisal view;
    uint32_t asked;
    LEY_ARRAY(ley_appraisal_line) lines;
    ley_arena arena;
} ley_appraisal_state;

enum { LEY_YIELD_LIMIT = 80 }; /* more than there are materials */

typedef struct {
    ley_inventory_state inventory;
    ley_errand_state errands;
    ley_vendor_state vendor;
    ley_book_state book;
    ley_appraisal_state appraisal;
    uint32_t open_container;
    uint32_t closed_container; /* whose contents have yet to be forgotten */
    ley_msg_item_mana mana;
    ley_salvage_yield yields[LEY_YIELD_LIMIT];
    size_t yield_count;
} ley_things_state;

/* One message toward a command. */
typedef struct {
    ley_message message;
    const char *refusal; /* if not NULL, nothing can be sent */
    bool clears_way;     /* the command is to be planned again afterwards */
} ley_plan;

/* description.c. What these keep goes in `arena`. */
void ley_object_describe(ley_object *object, const ley_wire_weenie *weenie, ley_arena *arena);
void ley_object_amend(ley_object *object, const ley_msg_property *change, ley_arena *arena);
void ley_object_restrict(ley_object *object, const ley_house_restrictions *restrictions,
                         ley_arena *arena);

/* inventory.c */
void ley_inventory_hear(ley_game *game, const ley_message *message);
void ley_inventory_step(ley_game *game);
void ley_inventory_clear(ley_game *game);
/* The object has just been described by `message`. False if it was used up before it came. */
bool ley_inventory_admit(ley_game *game, ley_object *object, const ley_message *message);
/* Takes it off its holder's list. */
void ley_inventory_release(ley_game *game, uint32_t guid);
/* Forgets everything inside a container. */
void ley_inventory_empty(ley_game *game, uint32_t container);
/* Who has it, or the pack that it is in; itself if nobody does. */
uint32_t ley_inventory_root(const ley_game *game, uint32_t guid);

/* belongings.c. A pack of the player's with a place for it, `preferred` if that has one; or 0. */
uint32_t ley_belongings_room(const ley_game *game, const ley_object *item, uint32_t preferred);
bool ley_belongings_fits(const ley_game *game, const ley_object *item, uint32_t container);

/* plans.c */
ley_plan ley_plan_move(ley_game *game, const ley_command *command);

/* errands.c */
void ley_errands_hear(ley_game *game, const ley_message *message);
void ley_errands_step(ley_game *game);
void ley_errands_add(ley_game *game, ley_command command);
/* Sends it now and awaits the answer. Refuses, and is false, if another answer is awaited. */
bool ley_errands_ask(ley_game *game, const ley_message *message, ley_message_kind answer);
/* Says why, and counts a failure. */
void ley_errands_refuse(ley_game *game, const char *why);

/* containers.c */
void ley_containers_hear(ley_game *game, const ley_message *message);
void ley_containers_step(ley_game *game);
/* Whether the player has left what it was using, or that has gone. */
bool ley_things_left_behind(const ley_game *game, uint32_t guid);

/* vendor.c */
void ley_vendor_hear(ley_game *game, const ley_message *message);
void ley_vendor_close(ley_game *game);

/* book.c */
void ley_book_hear(ley_game *game, const ley_message *message);
void ley_book_close(ley_game *game);

/* salvage.c */
void ley_salvage_hear(ley_game *game, const ley_message *message);

/* appraisal.c */
void ley_appraisal_hear(ley_game *game, const ley_message *message);
