/* What the windows for things offer each other. */
#pragma once

#include "slot.h"

#include <leyline/appraisal.h>
#include <leyline/inventory.h>

extern const ley_desk_window ley_inventory_window, ley_container_window, ley_vendor_window,
    ley_salvage_window, ley_examine_window, ley_book_window, ley_amount_window, ley_aim_window;

/* slot.c. It lasts until the frame ends. */
const char *ley_thing_title(ley_desk *desk, uint32_t guid);

/* prompts.c. Asks how many of its item a command is for, or for one alone, whether to do it. */
void ley_things_ask(ley_desk *desk, const char *verb, ley_command command);
/* Makes the next click choose what a tool is used on. */
void ley_things_begin_aiming(ley_desk *desk, uint32_t tool);
/* True if that was what this click on `guid` was for. */
bool ley_things_aim(ley_desk *desk, uint32_t guid, const ley_touch *touch);

/* packs.c. The slots of a container's packs, of which one or the container itself is `shown`. */
void ley_things_pack_slots(ley_desk *desk, uint32_t container, uint32_t *shown);
/* The slots of what it holds, filling the rest of the window. */
void ley_things_item_slots(ley_desk *desk, uint32_t container);

/* inventory.c */
void ley_things_show_pack(ley_desk *desk, uint32_t pack);
void ley_things_take(ley_desk *desk, uint32_t guid);

/* listing.c: things chosen to be sold or salvaged. Only its window's button acts on them. */
enum { LEY_LISTING_LIMIT = 512 };

typedef struct {
    ley_lot lots[LEY_LISTING_LIMIT];
    uint32_t count;
    const char *problem; /* why the last that was offered was not taken */
} ley_listing;

typedef struct {
    const char *(*why_not)(const ley_game *game, uint32_t guid);
    const char *(*worth)(ley_desk *desk, const ley_object *item);
    const char *heading, *none_suitable;
} ley_listing_rules;

void ley_listing_add(ley_desk *desk, ley_listing *list, const ley_listing_rules *rules,
                     uint32_t guid);
void ley_listing_remove(ley_listing *list, uint32_t guid);
/* Fills the rest of the window with what could be listed, and what is. */
void ley_listing_draw(ley_desk *desk, ley_listing *list, const ley_listing_rules *rules);

/* Each puts an item on its window's list. */
void ley_things_list_to_sell(ley_desk *desk, uint32_t guid);
void ley_things_list_to_salvage(ley_desk *desk, uint32_t guid);
/* vendor.c and salvage.c */
ley_listing *ley_things_sell_list(ley_desk *desk);
ley_listing *ley_things_salvage_list(ley_desk *desk);
/* listing.c. Takes what was dragged out of either list off it. False if it was on neither. */
bool ley_things_unlist(ley_desk *desk, ley_payload payload);
