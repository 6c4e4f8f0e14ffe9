/* The puppet among three monsters, with every option off. */
#pragma once

#include "puppet.h"

#include <leyline/fight.h>
#include <leyline/spells.h>
#include <leyline/target.h>

#define RAT 0x90000001u  /* 3 m to the north */
#define WOLF 0x90000002u /* 6 m to the east */
#define BEAR 0x90000003u /* 9 m to the south */

#define WEAPON 0x90000010u
#define ARROWS 0x90000011u

enum { MIGHT_ON_SELF = 2, BOLT = 27, GREAT_BOLT = 82 }; /* spells of the demo world */
enum { STYLE_FISTS = 0x3C, STYLE_PEACE, STYLE_BOW = 0x3F, STYLE_DUAL = 0x46, STYLE_MAGIC = 0x49 };

int duel_begin(void **state);
int duel_end(void **state);

void duel_stance(uint16_t style);
void duel_place(uint32_t guid, const char *name, float east, float north, ley_wire_weenie weenie);
/* Into the main pack, or onto the body if it has a `location`. */
void duel_give(uint32_t guid, const char *name, ley_wire_weenie weenie);
void duel_learn(uint32_t spell);

/* windows.c */
int duel_test_windows(void);
