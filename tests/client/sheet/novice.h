/* The puppet with 100 in each attribute, Run trained and War Magic not. */
#pragma once

#include "puppet.h"

#include <leyline/enchantments.h>
#include <leyline/preferences.h>
#include <leyline/sheet.h>

enum { WAR_MAGIC = 34 };

int novice_open(void **state);

void novice_set_int(uint32_t key, int32_t value);
void novice_grant(int64_t experience);

/* Runs the tests in windows.c. Returns how many failed. */
int novice_test_windows(void);
