/* One character's game, from logging in to logging out. It has no window, socket or clock: inputs
 * go in, datagrams come out, and everything else is read between inputs. */
#pragma once

#include <leyline/entity.h>
#include <leyline/grounds.h>
#include <leyline/input.h>
#include <leyline/link.h>
#include <leyline/object.h>
#include <leyline/talk.h>

typedef struct {
    const char *account, *password;
    /* Who to play; NULL: the account's first. An account with no character gets a default one. */
    const char *character;
    bool create; /* make `character` if it is missing, even beside others */
    /* Stop at the character list, and wait there for commands; with a `character`, only if that
     * one cannot be played. */
    bool choose;
} ley_login;

typedef struct {
    ley_assets *assets;
    ley_grounds *grounds; /* NULL only for a game that is never given land */
    const char *server;   /* its name, for error messages */
    ley_login login;
    double now; /* on the clock that its inputs will use */
    /* Follow someone else's messages instead of logging in. Land that the DATs lack is a level
     * floor, and commands are ignored. */
    bool watching;
} ley_game_desc;

ley_game *ley_game_create(const ley_game_desc *desc);
void ley_game_destroy(ley_game *game);

void ley_game_feed(ley_game *game, const ley_input *input);
/* The next of the last frame's datagrams for the server, valid until the next frame. */
bool ley_game_next_datagram(ley_game *game, ley_datagram *datagram);

/* Starts loading the landblocks that the game awaits. True, with the input that delivers it, if one
 * is ready. When that happens depends on the machine, which is why it is an input. */
bool ley_game_ready_ground(const ley_game *game, ley_input *input);

typedef enum {
    LEY_PHASE_CONNECTING,
    LEY_PHASE_CHOOSING, /* logged in: agreeing on data versions, or at the list (lobby.h) */
    LEY_PHASE_ARRIVING, /* in portal space, on entering and on each teleport */
    LEY_PHASE_PLAYING,
    LEY_PHASE_LEAVING,
    LEY_PHASE_OVER,
} ley_phase;

typedef struct {
    ley_phase phase;
    const char *failure; /* why it is over, with the remedy; NULL after logging out */
    double now;          /* of the last frame */
    double server_time;  /* seconds on the server's clock */
    uint32_t player;     /* a guid; 0 before entering the world */
    uint32_t arrivals;   /* times that it has left portal space */
    uint32_t uses;       /* uses that the server has called done */
    uint32_t examined;   /* the guid that the server last described */
    uint32_t fog;        /* LEY_ENVIRONS_...: what the server has laid over the land */
    float jump_charge;   /* 0..1, or negative while the jump key is up */
    uint64_t messages, unknown_messages, bad_messages;
    size_t patches_done, patches_due; /* records of the DATs that it is waiting for; else 0 */
    ley_link_status link;
} ley_game_status;

ley_game_status ley_game_status_of(const ley_game *game);
/* For entity.h and the questions in physics.h. */
const ley_physics *ley_game_physics(const ley_game *game);
/* A digest of the game's state, its physics included. */
uint64_t ley_game_hash(const ley_game *game);
