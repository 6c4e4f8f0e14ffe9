/* Everything that can reach a game from outside. The same inputs in the same order give the same
 * game, which is all that a recording relies on. */
#pragma once

#include <leyline/memory.h>

#include <stdbool.h>

/* Recordings store the values of these three enums, so each only grows at its end. */

/* What a key can hold down. */
typedef enum {
    LEY_CONTROL_FORWARD,
    LEY_CONTROL_BACKWARD,
    LEY_CONTROL_TURN_LEFT,
    LEY_CONTROL_TURN_RIGHT,
    LEY_CONTROL_STRAFE_LEFT,
    LEY_CONTROL_STRAFE_RIGHT,
    LEY_CONTROL_WALK, /* running is the default */
    LEY_CONTROL_JUMP, /* charges while held, and jumps when let go */
    LEY_CONTROL_COUNT,
} ley_control;

typedef enum {
    LEY_COMMAND_PRESS,   /* `control` */
    LEY_COMMAND_RELEASE, /* `control` */
    LEY_COMMAND_AUTORUN, /* toggles */
    LEY_COMMAND_STOP,
    LEY_COMMAND_SAY,     /* `text`; the server takes one that begins with @ as a command */
    LEY_COMMAND_USE,     /* `guid` */
    LEY_COMMAND_EXAMINE, /* `guid` */
    LEY_COMMAND_LOG_OUT,
    LEY_COMMAND_COUNT,
} ley_command_kind;

/* What a player asks for, by keyboard or by script. */
typedef struct {
    ley_command_kind kind;
    ley_control control;
    uint32_t guid;
    const char *text; /* UTF-8 */
} ley_command;

typedef enum {
    LEY_INPUT_FRAME,    /* runs physics up to `now`, then what has come since the last */
    LEY_INPUT_DATAGRAM, /* `bytes` came from the server at `now` */
    LEY_INPUT_COMMAND,  /* `command` */
    LEY_INPUT_GROUND,   /* landblock `block` has loaded */
    LEY_INPUT_MESSAGE,  /* for a game that only watches: `bytes` passed, one way or the other */
    LEY_INPUT_FOCUS,    /* for a game with no player: load the land around the cell `block` */
} ley_input_kind;

/* Borrowed for the call that takes it. */
typedef struct {
    ley_input_kind kind;
    double now; /* seconds on any clock */
    ley_bytes bytes;
    bool from_client;
    ley_command command;
    uint32_t block;
} ley_input;
