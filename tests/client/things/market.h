/* The puppet with all from PACK to BOOK in its main pack, beside a chest, a vendor and a door. */
#pragma once

#include "puppet.h"

#include <leyline/inventory.h>

#define PLAYER LEY_PUPPET_GUID

/* Each is also its class, but for the coins. */
enum { PACK = 0x100, COINS, MORE_COINS, SWORD, SHIELD, BOW, ARROWS, BREAD, KEY, TOOL, BOOK };
enum { CHEST = 0x200, VENDOR, DOOR, WARE, SPARE };

int market_open(void **state);
#define AT_MARKET(test) cmocka_unit_test_setup_teardown(test, market_open, ley_ann_close)

/* How many messages have been sent since `market_sent`, but for those of moving and selecting. */
size_t market_requests(void);
/* The only such message, which must be of that kind. */
ley_message market_sent(ley_message_kind kind);

/* Creates it in its container or on its wielder, or else at the character's feet. */
void market_create(uint32_t guid, const char *name, ley_wire_weenie weenie);
void market_contain(uint32_t guid, uint32_t container, uint32_t place);
void market_wield(uint32_t guid, uint32_t location);
void market_open_chest(uint32_t first_guid, uint32_t count);
/* It charges 1.25 and pays 0.75, for weapons and food. Its first ware, WARE, is a component. */
void market_open_vendor(const char *ware_name, uint32_t count);
void market_move_east(float metres);

/* Runs the tests in windows.c. Returns how many failed. */
int market_test_windows(void);
