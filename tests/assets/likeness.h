/* Files that pass for a retail install. They hold nothing of retail's but the few values that other
 * projects' tests and notes make known, so they show that `check` asks for those values, and not
 * that retail has them. */
#pragma once

#include "fixtures.h"

typedef struct {
    bool as_many; /* has retail's number of everything, mostly as empty records */
    bool altered; /* has some values and motion commands wrong, and no portal tunnel */
    bool unworn;  /* has no free blocks, as the demo world has none */
} likeness;

#define LIKENESS_DUNGEON 0x00D10000u /* with `as_many`, it has 4,213 whole cells */

/* Returns the folder. */
const char *likeness_save(likeness how, const char *name);
