/* The game's state, and what its files offer each other. Each ley_*_hear takes every message and
 * picks out its own. */
#pragma once

#include "combat/combat.h"
#include "lobby/lobby.h"
#include "pastimes/pastimes.h"
#include "patches/patches.h"
#include "shared_ground.h"
#include "sheet/sheet.h"
#include "society/society.h"
#include "talk/talk.h"
#include "things/things.h"

#include <leyline/block.h>
#include <leyline/cues.h>
#include <leyline/game.h>
#include <leyline/map.h>

/* An update that came before the object that it is about. */
typedef struct {
    uint8_t *bytes;
    size_t size;
    double time;
} ley_early_update;

typedef struct {
    ley_map by_guid;
    LEY_ARRAY(ley_early_update) early;
    uint64_t creates, creates_reviewed; /* taken in all; when early updates were last offered */
    bool more_coming;                   /* this frame took all the creates that it may */
    uint32_t revisions;
    double next_survey;
} ley_objects;

typedef struct {
    uint32_t id;
    const ley_block *block; /* NULL if the DATs lack it */
    const ley_ground *ground;
} ley_held_block;

typedef struct {
    uint32_t pressed[LEY_CONTROL_COUNT]; /* 0 if up, else higher for a later press */
    uint32_t presses;
    bool autorun;
    uint32_t pose;         /* a motion held until the next key, or 0 */
    uint16_t action_stamp; /* of the last gesture */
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

enum { LEY_HOLD_RUN = 2 }; /* a ley_wire_keys' `hold` */

typedef struct {
    LEY_ARRAY(ley_cue) waiting; /* no room until someone first takes them */
    double taken_at;
} ley_cue_box;

/* A frame takes messages until their effort comes to the first. Each is 1, and whoever does more
 * for one adds that: going through a list that a server can make long, or waiting for the disk. */
enum { LEY_EFFORT_A_FRAME = 2048, LEY_EFFORT_LIST = 32, LEY_EFFORT_DISK = 128 };

struct ley_game {
    ley_assets *assets;
    ley_grounds *grounds;
    const char *server;
    bool watching;

    ley_arena lasting;
    ley_arena scratch; /* ends with each frame */
    ley_game_status status;
    ley_error failure;
    size_t effort; /* of this frame's messages */

    ley_link *link;                  /* NULL when watching */
    LEY_ARRAY(ley_command) commands; /* waiting for the frame */
    LEY_ARRAY(ley_datagram) outbox;  /* from the last frame */
    size_t outbox_read;
    ley_arena outbox_bytes;

    ley_physics *physics;
    LEY_ARRAY(ley_held_block) land;
    uint32_t focus; /* the cell that land is loaded around while there is no player */
    ley_objects objects;
    ley_player player;
    ley_cue_box *cues; /* apart, since emptying it changes nothing of the game */

    ley_lobby_state lobby;
    ley_sheet_state sheet;
    ley_things_state things;
    ley_combat_state combat;
    ley_talk_state talk;
    ley_society_state society;
    ley_pastimes_state pastimes;
    ley_patches_state patches;
};

/* Something to type in chat, such as /tell. */
typedef struct {
    const char *names; /* with spaces between, the usual one first */
    const char *usage; /* of its arguments, such as "NAME, TEXT"; if empty, it takes none */
    const char *help;
    /* One of these three. `run` is false if the arguments, which come trimmed, are not as `usage`
     * says. */
    bool (*run)(ley_game *game, const char *arguments);
    ley_message_kind asks;  /* a message with nothing in it */
    ley_command_kind obeys; /* with the arguments as its text */
} ley_slash;

/* A family is one subject of the game, with a folder here, in client/ui and in the tests. Each of
 * its hooks may be NULL. */
typedef struct {
    /* Every message, whichever way it goes. State that changes only here comes out the same when a
     * game is watched as when it was played. */
    void (*hear)(ley_game *game, const ley_message *message);
    void (*step)(ley_game *game);    /* each frame, after the commands */
    void (*forget)(ley_game *game);  /* frees and zeroes what belongs to one stay in the world */
    void (*destroy)(ley_game *game); /* after `forget`, frees the rest */
    const ley_slash *slashes;        /* ending with one that is all zero */
} ley_family;

extern const ley_family ley_lobby_family, ley_sheet_family, ley_things_family, ley_combat_family,
    ley_talk_family, ley_society_family, ley_pastimes_family, ley_patches_family;
extern const ley_family *const ley_families[]; /* ending with NULL */

/* What each command does. Its `text` and `name` are never NULL. */
#define LEY_DECLARE_DOER(kind, name, ...) void ley_do_##name(ley_game *, const ley_command *);
LEY_COMMANDS(LEY_DECLARE_DOER)
#undef LEY_DECLARE_DOER

/* command.c. Does it now, unless the character is not where it can. */
void ley_game_obey(ley_game *game, ley_command command);

/* game.c. The families hear what is sent before this returns. */
void ley_game_send(ley_game *game, const ley_message *message);
/* Forgets the land, the objects, the player, and each family's part in them. */
void ley_game_forget_world(ley_game *game);
/* Closes the link, unless the game is over already. `failure` is NULL for a plain log-out. */
void ley_game_end(ley_game *game, const ley_error *failure);

/* words.c. What these return lasts until the frame ends. */
ley_text ley_wire_text(ley_game *game, const char *utf8);
const char *ley_shown_text(ley_game *game, ley_text text);
/* No more than its first `most` characters. */
ley_text ley_text_clipped(ley_text text, size_t most);
enum { LEY_LONGEST_LABEL = 256, LEY_LONGEST_PASSAGE = 8192 }; /* a name or the like; any other */
/* Cuts off what comes before the first of `separators`, or else everything. Both are trimmed. */
const char *ley_take_until(ley_game *game, const char **text, const char *separators);
/* Whether `word` is one of `names`, which have spaces between, in any letter case. */
bool ley_word_among(const char *word, const char *names);

/* talk/: lines of the client's own in the chat. */
void ley_chat_notice(ley_game *game, const char *text);
void ley_chat_print(ley_game *game, uint32_t type, const char *format, ...) LEY_PRINTF(3);
/* The sentence for one of the server's error codes. */
void ley_chat_refusal(ley_game *game, uint32_t code);

/* objects.c. `bytes` is the message as it came, kept if it is early. */
void ley_objects_hear(ley_game *game, const ley_message *message, ley_bytes bytes);
void ley_objects_step(ley_game *game);
void ley_objects_clear(ley_game *game);
/* Forgets one, but not what is inside it. */
void ley_objects_drop(ley_game *game, uint32_t guid);

/* surroundings.c: the landblocks around the player. */
void ley_surroundings_add(ley_game *game, uint32_t block);
void ley_surroundings_step(ley_game *game);
enum { LEY_MOST_WANTED_BLOCKS = 9 };
/* Those that it lacks. */
size_t ley_surroundings_wanted(const ley_game *game, uint32_t blocks[LEY_MOST_WANTED_BLOCKS]);
bool ley_surroundings_are_loaded(const ley_game *game);
void ley_surroundings_clear(ley_game *game);
/* Whether ACE counts what is in `cell` as seen by a player in `from`. */
bool ley_surroundings_in_view(const ley_game *game, uint32_t from, uint32_t cell);

/* player.c: the keys, and telling the server what came of them. */
void ley_player_hear(ley_game *game, const ley_message *message);
void ley_player_notice(ley_game *game, const ley_body_event *event);
void ley_player_step(ley_game *game);
float ley_player_jump_charge(const ley_game *game);
/* Waves or the like, or holds a pose until the next key. False, doing nothing, unless the
 * player is standing still and at peace. */
bool ley_player_pose(ley_game *game, uint32_t motion);
/* Lets go of any keys that move the player. */
void ley_player_halt(ley_game *game);
/* Halts, and asks for such as a recall, which the server gives up on if the player moves. */
void ley_player_perform(ley_game *game, ley_message_kind kind);
/* How full, 0..1, a jump's bar or an attack's is that began to fill at that time. */
float ley_player_bar(const ley_game *game, double since);

/* cues.c */
void ley_cues_hear(ley_game *game, const ley_message *message);
void ley_cues_notice(ley_game *game, const ley_body_event *event);
void ley_cues_pass_hook(void *game, uint32_t guid, const ley_hook *hook);

/* watch.c */
/* Gives a player or other human whose model or clothes the DATs lack the plain human's. */
void ley_watch_recast(const ley_game *game, ley_message *message);
/* Acts out a message that the watched client sent. */
void ley_watch_act(ley_game *game, const ley_message *message);
