/* Everything that a player can ask for, whether by key, by mouse or by script.
 *
 * A command is a row in its family's table, and a function ley_do_NAME in the game:
 *
 *     X(GIVE, give, IN_WORLD, "guid target amount")
 *
 * That is LEY_COMMAND_GIVE, which is obeyed only in the world (or else ALWAYS), and uses those
 * three fields. It is also Lua's `character:give(guid, target, amount)`. Scripts and recordings
 * know it by its name, so neither that nor the order of its arguments ever changes. */
#pragma once

#include <leyline/commands/combat.h>
#include <leyline/commands/lobby.h>
#include <leyline/commands/pastimes.h>
#include <leyline/commands/sheet.h>
#include <leyline/commands/society.h>
#include <leyline/commands/talk.h>
#include <leyline/commands/things.h>
#include <leyline/memory.h>

#include <stdbool.h>

/* What a key can hold down. Recordings store these values, so the list only grows at its end. */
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

/* clang-format off */
#define LEY_COMMANDS(X) \
    X(PRESS,   press,   IN_WORLD, "control") \
    X(RELEASE, release, IN_WORLD, "control") \
    X(AUTORUN, autorun, IN_WORLD, "") /* toggles */ \
    X(STOP,    stop,    IN_WORLD, "") \
    LEY_LOBBY_COMMANDS(X) \
    LEY_SHEET_COMMANDS(X) \
    LEY_THINGS_COMMANDS(X) \
    LEY_COMBAT_COMMANDS(X) \
    LEY_TALK_COMMANDS(X) \
    LEY_SOCIETY_COMMANDS(X) \
    LEY_PASTIMES_COMMANDS(X)

typedef enum {
#define LEY_COMMAND_KIND(kind, ...) LEY_COMMAND_##kind,
    LEY_COMMANDS(LEY_COMMAND_KIND)
#undef LEY_COMMAND_KIND
    LEY_COMMAND_COUNT
} ley_command_kind;
/* clang-format on */

/* So many of one thing. */
typedef struct {
    uint32_t guid, amount;
} ley_lot;

/* An argument that is left out is zero. */
typedef struct {
    ley_command_kind kind;
    ley_control control;
    uint32_t guid, target; /* objects */
    uint32_t id;           /* of a spell, a skill, an option or the like */
    uint32_t place;        /* a slot, or a place in a list, from 0 */
    uint32_t amount;
    float level; /* finite */
    bool on;
    const char *text, *name; /* UTF-8 */
    const ley_lot *lots;
    uint32_t lot_count;
} ley_command;

typedef struct {
    const char *name;
    const char *arguments; /* fields of a ley_command, with spaces between */
} ley_command_info;

const ley_command_info *ley_command_info_of(ley_command_kind kind);
/* LEY_COMMAND_COUNT if there is none. */
ley_command_kind ley_command_named(const char *name);
