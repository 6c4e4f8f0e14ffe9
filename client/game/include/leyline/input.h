/* Everything that can reach a game from outside. The same inputs in the same order give the same
 * game, which is all that a recording relies on. */
#pragma once

#include <leyline/command.h>

/* Recordings store these values, so the list only grows at its end. */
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
