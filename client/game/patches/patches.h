/* The patches family's state, and what it offers the rest of the game. */
#pragma once

#include <leyline/game.h>
#include <leyline/patches.h>

typedef struct {
    bool versions_sent, downloading;
    bool agreed;                           /* the server is content with our DATs */
    LEY_ARRAY(ley_dat_revision) revisions; /* as announced, with their lists in `lists` */
    ley_arena lists;
    size_t revision, record; /* the first that has not come */

    ley_record_ids asked, given_up; /* landblocks */
    size_t done, total;             /* records of the download, or of those landblocks */
    double heard_at;
} ley_patches_state;

/* Whether a landblock must wait for records from the server before it is loaded. */
bool ley_patching_awaits(const ley_game *game, uint32_t block);
