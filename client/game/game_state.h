/* The game's state, and what its files offer each other. Each ley_*_hear takes every message and
 * picks out its own. */
#pragma once

#include <leyline/block.h>
#include <leyline/cues.h>
#include <leyline/game.h>
#include <leyline/map.h>

typedef struct {
    const char *wanted; /* a character's name, or NULL */
    bool create;
    ley_text account; /* as the server spells it */
    bool listed, data_agreed;
    size_t listed_count;
    uint32_t chosen;      /* a guid, once there is one */
    const char *others;   /* the names on the account, for an error message */
    const char *new_name; /* of the character being made */
    double deadline;      /* for the server's next answer */
} ley_login_state;

/* An update that came before the object that it is about. */
typedef struct {
    uint8_t *bytes;
    size_t size;
    double time;
} ley_early_update;

typedef struct {
    ley_map by_guid;
    LEY_ARRAY(ley_early_update) early;
    bool created; /* something, since the early updates were last offered */
    uint32_t revisions;
    double next_survey;
} ley_objects;

typedef struct {
    uint32_t id;
    const ley_block *block; /* NULL if the DATs lack it */
} ley_held_block;

typedef struct {
    uint32_t pressed[LEY_CONTROL_COUNT]; /* 0 if up, else higher for a later press */
    uint32_t presses;
    bool autorun;
    bool charging;
    double charge_began;
    bool teleporting; /* the destination has not come yet */
    uint16_t teleport_stamp;
    bool must_steer, must_report; /* asked for by physics, and done once it has returned */
    bool report_missed; /* the server passed the last one on in a form that others ignore */
    double reported_at;
    ley_position reported;
    vec4s reported_plane;
} ley_player;

typedef struct {
    uint32_t attributes[LEY_ATTRIBUTES];
    ley_wire_skill run, jump;
    uint32_t stamina, burden, carry_augmentations;
    uint32_t jack_of_all_trades; /* an augmentation, which some heritages are born with */
} ley_stats;

enum { LEY_HOLD_RUN = 2 }; /* a ley_wire_keys' `hold` */

enum { LEY_CHAT_KEPT = 256 };

typedef struct {
    struct {
        ley_chat_line line;
        ley_arena text;
    } ring[LEY_CHAT_KEPT];
    size_t count;
} ley_chat;

typedef struct {
    LEY_ARRAY(ley_cue) waiting; /* no room until someone first takes them */
    double taken_at;
} ley_cue_box;

struct ley_game {
    ley_assets *assets;
    ley_grounds *grounds;
    const char *server;
    bool watching;

    ley_arena lasting;
    ley_arena scratch; /* ends with each frame */
    ley_game_status status;
    ley_error failure;

    ley_link *link;                  /* NULL when watching */
    LEY_ARRAY(ley_command) commands; /* waiting for the frame */
    LEY_ARRAY(ley_datagram) outbox;  /* from the last frame */
    size_t outbox_read;
    ley_arena outbox_bytes;

    ley_physics *physics;
    LEY_ARRAY(ley_held_block) land;
    uint32_t focus; /* the cell that land is loaded around while there is no player */
    ley_login_state login;
    ley_objects objects;
    ley_player player;
    ley_stats stats;
    ley_chat chat;
    ley_cue_box *cues; /* apart, since emptying it changes nothing of the game */
};

/* game.c */
void ley_game_send(ley_game *game, const ley_message *message);
/* Closes the link, unless the game is over already. `failure` is NULL for a plain log-out. */
void ley_game_end(ley_game *game, const ley_error *failure);

/* login.c: from the character list into the world, and out again. */
void ley_login_hear(ley_game *game, const ley_message *message);
void ley_login_step(ley_game *game);
void ley_login_leave(ley_game *game);

/* new_character.c: everything but the account and name. Lists come from `arena`. */
bool ley_default_character(ley_assets *assets, ley_text name, ley_arena *arena,
                           ley_msg_character_create *character, ley_error *error);

/* objects.c. `bytes` is the message as it came, kept if it is early. */
void ley_objects_hear(ley_game *game, const ley_message *message, ley_bytes bytes);
void ley_objects_step(ley_game *game);
void ley_objects_clear(ley_game *game);

/* surroundings.c: the landblocks around the player. */
void ley_surroundings_add(ley_game *game, uint32_t block);
void ley_surroundings_step(ley_game *game);
bool ley_surroundings_are_loaded(const ley_game *game);
void ley_surroundings_clear(ley_game *game);
/* Whether ACE counts what is in `cell` as seen by a player in `from`. */
bool ley_surroundings_in_view(const ley_game *game, uint32_t from, uint32_t cell);

/* player.c: the keys, and telling the server what came of them. */
void ley_player_hear(ley_game *game, const ley_message *message);
void ley_player_notice(ley_game *game, const ley_body_event *event);
void ley_player_command(ley_game *game, const ley_command *command);
void ley_player_step(ley_game *game);
float ley_player_jump_charge(const ley_game *game);

/* fitness.c */
void ley_fitness_hear(ley_game *game, const ley_message *message);

/* chat.c */
void ley_chat_hear(ley_game *game, const ley_message *message);
void ley_chat_say(ley_game *game, const char *text);
/* A line of the client's own. */
void ley_chat_notice(ley_game *game, const char *text);
void ley_chat_clear(ley_game *game);

/* refusals.c */
void ley_refusals_hear(ley_game *game, const ley_message *message);

/* cues.c */
void ley_cues_hear(ley_game *game, const ley_message *message);
void ley_cues_notice(ley_game *game, const ley_body_event *event);
void ley_cues_pass_hook(void *game, uint32_t guid, const ley_hook *hook);

/* watch.c */
/* Gives a player or other human whose model or clothes the DATs lack the plain human's. */
void ley_watch_recast(const ley_game *game, ley_message *message);
/* Acts out a message that the watched client sent. */
void ley_watch_act(ley_game *game, const ley_message *message);
