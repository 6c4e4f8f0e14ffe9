/* What examining last revealed, as lines to show. UTF-8, and valid until the next input. */
#pragma once

#include <leyline/object.h>

typedef enum {
    LEY_LINE_PLAIN,
    LEY_LINE_RAISED, /* by a spell */
    LEY_LINE_LOWERED,
    LEY_LINE_SPELL, /* its name, and what it does */
    LEY_LINE_HEADING,
    LEY_LINE_PROSE,
} ley_line_kind;

typedef struct {
    ley_line_kind kind;
    const char *label, *value; /* a heading has only a label, and prose only a value */
} ley_appraisal_line;

typedef struct {
    uint32_t guid;
    uint32_t asked; /* how many times the player has examined something, up to this one */
    bool succeeded; /* otherwise the player's skill revealed only a little */
    const ley_appraisal_line *lines;
    size_t line_count;
    const char *inscription, *scribe; /* empty if there is none */
} ley_appraisal;

/* NULL if there is none, or its subject has gone. */
const ley_appraisal *ley_game_appraisal(const ley_game *game);
