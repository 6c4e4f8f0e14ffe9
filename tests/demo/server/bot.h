/* A scripted client on a real socket. It keeps every message that it is sent, for tests to read. */
#pragma once

#include <leyline/link.h>
#include <leyline/socket.h>

#include "venue.h"

typedef struct {
    ley_message message;
    ley_bytes bytes;
    double time;
    bool read;
} bot_mail;

typedef struct {
    ley_socket *udp;
    ley_link *link;
    bool silent; /* as if its cable had been pulled */
    ley_arena arena;
    LEY_ARRAY(bot_mail *) mail;
    double read_time; /* when the message that ley_bot_await last returned had come */

    const char *account;
    uint32_t guid;
    ley_position position;
} bot;

/* cmocka's fixtures for one test: a fresh server, and an end to it and to every bot. */
int ley_bots_begin(void **state);
int ley_bots_end(void **state);
void ley_bots_run(double seconds);

bot *ley_bot_connect(const char *account, const char *password);
/* Runs until its link has ended, and says why it did. */
ley_link_end ley_bot_await_end(bot *b);
ley_message ley_bot_character_request(const bot *b, const char *name);
void ley_bot_enter(bot *b);
/* Logs in, makes a character, enters the world and leaves portal space. */
bot *ley_bot_play(const char *name);

void ley_bot_send(bot *b, ley_message message);
void ley_bot_say(bot *b, const char *format, ...) LEY_PRINTF(2);
/* Goes by @teleloc, and reads all its mail once the destination has been shown. */
void ley_bot_teleport(bot *b, ley_position position);
/* Reports a position on the ground. */
void ley_bot_report(bot *b, ley_position position);

/* A guid of 0 matches a message about anything. */

/* Reads the oldest unread message of this kind, and fails the test if none comes. */
const ley_message *ley_bot_await(bot *b, ley_message_kind kind, uint32_t guid);
/* Reads creates until one is of this class. */
const ley_msg_object *ley_bot_await_object(bot *b, const char *class_name);
/* Reads lines from the server until one holds `part`. */
void ley_bot_await_line(bot *b, const char *part);
size_t ley_bot_unread(const bot *b, ley_message_kind kind, uint32_t guid);
void ley_bot_read_all(bot *b);
const char *ley_bot_text(bot *b, ley_text text);

/* A position so many metres east, north and up of another, outdoors. */
ley_position ley_beside(ley_position position, float east, float north, float up);

#define BOT_TEST(test) cmocka_unit_test_setup_teardown(test, ley_bots_begin, ley_bots_end)
