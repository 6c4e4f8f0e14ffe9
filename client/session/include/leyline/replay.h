/* Plays a recording or a packet capture through the same game code as live play.
 *
 * A recording made by this version on these DATs is replayed exactly: its inputs are fed again,
 * and every frame's state is checked against the hash recorded. Anything else is watched: the game
 * follows the messages that passed. */
#pragma once

#include <leyline/game.h>

typedef struct ley_replay ley_replay;

ley_replay *ley_replay_open(const char *path, ley_assets *assets, ley_error *error);
void ley_replay_close(ley_replay *replay);

typedef struct {
    bool exact;
    const char *why_watched; /* for a recording that cannot be replayed exactly, else NULL */
    double time;             /* seconds from the start */
    uint64_t frames;
    bool ended;
    bool cut;            /* it ended where the file is cut short or damaged */
    const char *failure; /* it ended because the state was not the one recorded; else NULL */
} ley_replay_status;

ley_replay_status ley_replay_status_of(const ley_replay *replay);
/* Seeking backwards replaces it. */
const ley_game *ley_replay_game(const ley_replay *replay);

/* Runs one frame. False if there are no more. */
bool ley_replay_step(ley_replay *replay);
/* Runs frames until `time` is reached. */
void ley_replay_run_to(ley_replay *replay, double time);
/* Goes back to the start. False if the file can no longer be read, which ends the replay. */
bool ley_replay_rewind(ley_replay *replay, ley_error *error);
