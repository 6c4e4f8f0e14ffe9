/* A character in the world, whose server the test speaks for. */
#pragma once

#include "table.h"

#include <leyline/enchantments.h>
#include <leyline/preferences.h>
#include <leyline/sheet.h>

typedef struct {
    ley_table table;
    ley_session *session;
    const ley_game *game;
    uint32_t player;
    ley_message sent[16]; /* by the last command */
    size_t sent_count;
} sheet_bench;

extern sheet_bench bench;

/* A group's set-up and tear-down. */
int bench_open(void **state);
int bench_close(void **state);

void bench_hear(ley_message message);
void bench_obey(ley_command command);
/* Describes a character afresh: 100 in each attribute, Run trained and War Magic not. */
int bench_describe(void **state);
void bench_set_int(uint32_t key, int32_t value);
void bench_grant(int64_t experience);
const char *bench_last_notice(void);

/* Runs the tests in windows.c. Returns how many failed. */
int bench_test_windows(void);
