/* Slash commands that have many forms, such as /allegiance and /house, told by a table. */
#pragma once

#include <leyline/game.h>

/* What follows a decree's words, and where it goes in its message. */
typedef enum {
    LEY_TAKES_NOTHING,      /* but the decree's `value` */
    LEY_TAKES_NAME,         /* alone */
    LEY_TAKES_TEXT,         /* alone */
    LEY_TAKES_NAME_FLAGGED, /* with the decree's `value` */
    LEY_TAKES_LEVEL_NAME,
    LEY_TAKES_LEVEL_TEXT,
    LEY_TAKES_NAME_REASON,
} ley_decree_shape;

typedef struct {
    const char *words[3]; /* each with the words that may stand for it */
    ley_decree_shape shape;
    ley_message_kind kind;
    uint32_t value;
    const char *help; /* NULL for another way to say the one before */
    ley_command deed; /* if it has no `kind` */
} ley_decree;

/* Carries out the first that `line` fits. A line that fits none is answered with those that begin
 * as it does, or else with them all, each after `slash`. */
void ley_decree_issue(ley_game *game, const char *slash, const ley_decree *decrees, size_t count,
                      const char *line);
