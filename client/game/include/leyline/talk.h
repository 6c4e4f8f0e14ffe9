/* What a character has heard and been asked, and whom it listens to. Text is UTF-8, and everything
 * is valid until the next input. */
#pragma once

#include <leyline/object.h>

/* What a line is about, which decides its colour and its tabs. */
typedef enum {
    LEY_TOPIC_NOTICES,
    LEY_TOPIC_SPEECH,
    LEY_TOPIC_EMOTES,
    LEY_TOPIC_TELLS,
    LEY_TOPIC_FELLOWSHIP,
    LEY_TOPIC_ALLEGIANCE,
    LEY_TOPIC_CHANNELS,
    LEY_TOPIC_ATTACKS,
    LEY_TOPIC_WOUNDS,
    LEY_TOPIC_MAGIC,
    LEY_TOPIC_GROWTH,
    LEY_TOPICS
} ley_topic;

typedef struct {
    uint32_t type; /* a ley_chat_type */
    ley_topic topic;
    double time;
    const char *channel; /* its name, or NULL */
    const char *speaker; /* empty for the system */
    const char *text;
    const char *phrase; /* all three, as a player reads them */
} ley_chat_line;

enum { LEY_CHAT_KEPT = 512 };

/* Lines are numbered from 0 as they arrive, and only the newest are kept: others are NULL. */
size_t ley_game_chat_count(const ley_game *game);
const ley_chat_line *ley_game_chat_line(const ley_game *game, size_t number);

/* Someone who need not be in view. */
typedef struct {
    uint32_t guid;
    char name[128];
    bool online;        /* a friend */
    bool whole_account; /* a squelch */
    uint32_t types;     /* a squelch: a bit for each ley_chat_type */
} ley_acquaintance;

typedef struct {
    const ley_acquaintance *friends, *squelched;
    size_t friend_count, squelched_count;
    uint32_t filtered; /* a bit for each ley_chat_type that is squelched from everyone */
    bool away;
} ley_circle;

ley_circle ley_game_circle(const ley_game *game);
/* Whose tell a reply would answer, or NULL. It has a guid only if it is no player. */
const ley_acquaintance *ley_game_last_teller(const ley_game *game);

typedef struct {
    uint32_t number; /* rises with each */
    const char *title, *text;
    bool is_notice; /* it takes no decision, and either answer dismisses it */
} ley_question;

/* The oldest that waits for an answer, or NULL. */
const ley_question *ley_game_question(const ley_game *game);
