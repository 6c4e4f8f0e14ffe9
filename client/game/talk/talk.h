/* The talk family's state, and what its files offer the rest of the game. */
#pragma once

#include <leyline/game.h>

typedef LEY_ARRAY(ley_acquaintance) ley_acquaintances;

typedef struct {
    ley_question shown;
    ley_msg_confirmation asked; /* without its text */
    ley_arena text;
} ley_waiting_question;

typedef struct {
    ley_chat_line ring[LEY_CHAT_KEPT];
    ley_arena words[2]; /* of the lines in this turn of the ring, and in the last */
    size_t count;

    ley_acquaintance teller, told; /* the last of each; a guid only if it is no player */
    ley_msg_rooms rooms;
    ley_acquaintances friends, squelched;
    uint32_t filtered;
    bool away;
    double pinged_at;
    LEY_ARRAY(ley_waiting_question) questions;
    uint32_t asked;
} ley_talk_state;

/* chat.c. Needs the line's type, speaker and text, and its channel if it has one. */
void ley_chat_add(ley_game *game, ley_chat_line line);
void ley_chat_hear(ley_game *game, const ley_message *message);

/* refusals.c */
void ley_refusals_hear(ley_game *game, const ley_message *message);

/* A $ stands for the text that comes with the number. An empty sentence is never shown. */
typedef struct {
    uint16_t code;
    const char *text; /* NULL ends a table */
} ley_sentence;

extern const ley_sentence ley_sentences_in_company[];

/* channels.c */
void ley_channels_hear(ley_game *game, const ley_message *message);
/* The channel that a slash command speaks on, or NULL. */
const char *ley_channel_called(const char *word);
void ley_channels_help(ley_game *game);
bool ley_channels_ask(ley_game *game, const char *channel);

/* omens.c */
void ley_omens_hear(ley_game *game, const ley_message *message);

/* circle.c */
void ley_circle_hear(ley_game *game, const ley_message *message);
ley_acquaintance ley_acquaintance_of(ley_game *game, uint32_t guid, ley_text name);

/* questions.c */
void ley_questions_hear(ley_game *game, const ley_message *message);
void ley_questions_forget(ley_game *game);

/* poses.c. False if the DATs have no pose of that name. */
bool ley_pose_strike(ley_game *game, const char *name);
void ley_poses_list(ley_game *game);

/* typing.c */
bool ley_slash_help(ley_game *game, const char *subject);
