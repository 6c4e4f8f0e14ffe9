/* The vendor that the player is dealing with. Valid until the next input. */
#pragma once

#include <leyline/command.h>
#include <leyline/object.h>

enum { LEY_PURCHASE_LIMIT = 100000 }; /* of one ware at a time */

typedef struct {
    ley_object object; /* which ley_game_object does not know */
    uint32_t supply;   /* the most that can be bought */
} ley_ware;

typedef struct {
    uint32_t guid;
    uint32_t currency;         /* the class that it charges in; it always pays in pyreals */
    const char *currency_name; /* UTF-8, plural */
    const ley_ware *wares;
    size_t ware_count;
    const ley_lot *list; /* what the player means to buy */
    size_t list_count;

    uint32_t types, least_value, greatest_value; /* of what it buys */
    float paying_rate, charging_rate;
} ley_vendor;

/* NULL if none is open. */
const ley_vendor *ley_game_vendor(const ley_game *game);
/* NULL if it has none such, or is NULL itself. */
const ley_ware *ley_vendor_ware(const ley_vendor *vendor, uint32_t guid);
/* An object or one of the open vendor's wares, or NULL. */
const ley_object *ley_game_thing(const ley_game *game, uint32_t guid);

/* To the pyreal as ACE reckons them. */
uint64_t ley_vendor_charge(const ley_vendor *vendor, const ley_ware *ware, uint32_t amount);
uint64_t ley_vendor_charge_for(const ley_vendor *vendor, const ley_lot *lots, size_t count);
uint32_t ley_vendor_offer(const ley_vendor *vendor, const ley_object *item);

/* A sentence that says why not, or NULL if the open vendor would buy it. */
const char *ley_game_why_not_sell(const ley_game *game, uint32_t guid);
