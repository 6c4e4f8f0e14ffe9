/* A game whose server is the test itself, over a real link with no sockets. */
#pragma once

#include "table.h"

#define LEY_PUPPET_GUID 0x50000001u
#define LEY_PUPPET_NAME "Ann"
#define LEY_PUPPET_FRAME (1.0 / 30) /* seconds */
#define LEY_PUPPET_START ((ley_position){0xA9B4001A, {LEY_VEC3(84, 36, 94), GLMS_QUAT_IDENTITY}})

typedef struct {
    ley_assets *assets; /* the caller's */
    ley_grounds *grounds;
    ley_game *game;
    ley_link *server;
    double now;
    uint16_t stamp;              /* of the last motion */
    LEY_ARRAY(ley_message) sent; /* by the game; set `count` to 0 to forget them */
    ley_arena arena;
} ley_puppet;

/* The demo world's, opened on first use and never closed. */
ley_assets *ley_puppet_assets(void);

/* Opens the link and lists one character. The game is then waiting to agree on the DATs. */
void ley_puppet_connect(ley_puppet *puppet, ley_assets *assets);
/* Agrees, and puts that character in the world. */
void ley_puppet_enter(ley_puppet *puppet, ley_position at);
/* Both, at the demo world's start. */
void ley_puppet_open(ley_puppet *puppet, ley_assets *assets);
void ley_puppet_close(ley_puppet *puppet);

/* The game hears it once it next runs. */
void ley_puppet_queue(ley_puppet *puppet, ley_message message);
/* Each takes a few frames. */
void ley_puppet_hear(ley_puppet *puppet, ley_message message);
void ley_puppet_obey(ley_puppet *puppet, ley_command command);
void ley_puppet_run(ley_puppet *puppet, double seconds);
/* `style` is the low half of a stance. */
void ley_puppet_motion(ley_puppet *puppet, uint32_t guid, uint16_t style, uint32_t forward);

/* The latest of a kind that the game sent, or NULL; and how many it sent. */
const ley_message *ley_puppet_sent(const ley_puppet *puppet, ley_message_kind kind);
size_t ley_puppet_count(const ley_puppet *puppet, ley_message_kind kind);
/* The latest of a kind, which there must be. */
const ley_message *ley_puppet_expect(const ley_puppet *puppet, ley_message_kind kind);
/* The last line of chat, as a player reads it; empty if there is none. */
const char *ley_puppet_said(const ley_puppet *puppet);

/* A create message for something that stands at `at`. */
ley_message ley_puppet_object(uint32_t guid, ley_position at, ley_wire_weenie weenie);

/* Most tests need only one puppet, which these work on. */
extern ley_puppet ann;

/* A case's teardown. */
int ley_ann_close(void **state);

#define HEAR(kind_, ...) ley_puppet_hear(&ann, (ley_message){.kind = LEY_MSG_##kind_, __VA_ARGS__})
#define OBEY(kind_, ...)                                                                           \
    ley_puppet_obey(&ann, (ley_command){.kind = LEY_COMMAND_##kind_, __VA_ARGS__})
#define SENT(kind_) ley_puppet_expect(&ann, LEY_MSG_##kind_)
#define COUNT(kind_) ley_puppet_count(&ann, LEY_MSG_##kind_)
