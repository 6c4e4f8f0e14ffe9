/* An endless run of trials from a seed. Bodies of every size are put down, mostly close to
 * something solid, and then run, turn, jump and fall for a while at one frame rate. */
#pragma once

#include "island.h"

#include <leyline/demo_world.h>
#include <leyline/random.h>

enum { OPEN_LAND, SCENERY, BUILT, ROOMS, DUNGEON, HAUNT_KINDS };

typedef struct {
    ley_random random;
    LEY_ARRAY(ley_position) haunts[HAUNT_KINDS];
    LEY_ARRAY(figure) figures;

    trial next;
    int moves_left; /* before it is put down afresh */
    float frame_time, heading, speed;
} wanderer;

/* Also gives the world its crowd: the plan's doors and creatures, and others at random. */
void ley_wander_begin(wanderer *w, island *world, const ley_demo_plan *plan, uint64_t seed);
/* Runs `w->next`, and makes up the trial that follows. As ley_trial_run. */
bool ley_wander(wanderer *w, const island *world, ley_outcome *outcome);
void ley_wander_end(wanderer *w);
