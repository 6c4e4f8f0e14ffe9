/* A character in the world whose server falls silent, so that the test can speak for it. Messages
 * pass through the game's own frame, encoded. */
#pragma once

#include "table.h"

#include <leyline/fight.h>
#include <leyline/spells.h>
#include <leyline/target.h>

#define RAT 0x90000001u  /* 3 m to the north */
#define WOLF 0x90000002u /* 6 m to the east */
#define BEAR 0x90000003u /* 9 m to the south */

#define OBEY(kind_, ...) duel_obey((ley_command){.kind = LEY_COMMAND_##kind_, __VA_ARGS__})
#define HEAR(kind_, ...) duel_hear((ley_message){.kind = LEY_MSG_##kind_, __VA_ARGS__})

#define WEAPON 0x90000010u
#define ARROWS 0x90000011u

#define DUEL(test) cmocka_unit_test_setup_teardown(test, duel_begin, duel_end)

enum { MIGHT_ON_SELF = 2, BOLT = 27, GREAT_BOLT = 82 }; /* spells of the demo world */
enum { STYLE_FISTS = 0x3C, STYLE_PEACE, STYLE_BOW = 0x3F, STYLE_DUAL = 0x46, STYLE_MAGIC = 0x49 };

typedef struct {
    ley_table table;
    ley_session *session;
    const ley_game *game;
    uint32_t player;
    LEY_ARRAY(ley_message) sent;
} duel_bench;

extern duel_bench duel;

/* A group's set-up and tear-down, and each test's. */
int duel_open(void **state);
int duel_close(void **state);
int duel_begin(void **state);
int duel_end(void **state);

void duel_pass(double seconds);
/* Each of these takes a frame. */
void duel_hear(ley_message message);
void duel_obey(ley_command command);
void duel_stance(uint16_t style);
void duel_motion(uint32_t guid, uint16_t style, uint32_t forward);
void duel_place(uint32_t guid, const char *name, float east, float north, ley_wire_weenie weenie);
/* Into the main pack, or onto the body if it has a `location`. */
void duel_give(uint32_t guid, const char *name, ley_wire_weenie weenie);
void duel_learn(uint32_t spell);

/* The latest of a kind to have been sent, or NULL; and how many were. */
const ley_message *duel_sent(ley_message_kind kind);
size_t duel_count(ley_message_kind kind);
const ley_chat_line *duel_last_line(void);

/* windows.c */
int duel_test_windows(void);
