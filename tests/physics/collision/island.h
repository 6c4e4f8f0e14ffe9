/* A whole small world in one space, with a crowd standing about, and single moves to try in it. */
#pragma once

#include <collision/space.h>
#include <leyline/block.h>

/* What a collider is made from. */
typedef struct {
    uint32_t guid, setup, state, traits;
    float scale;
} figure;

typedef struct {
    figure figure;
    ley_collider collider;
} bystander;

typedef struct {
    ley_arena arena;
    ley_assets *assets;
    LEY_ARRAY(const ley_block *) blocks;
    LEY_ARRAY(ley_ground *) grounds;
    ley_space *space;
    LEY_ARRAY(bystander *) crowd;
} island;

/* Loads every landblock in a folder of DATs, with no crowd yet. */
void ley_island_open(island *world, const char *folder);
void ley_island_close(island *world);
/* Stands someone at `position`, untested. */
void ley_island_add(island *world, figure who, ley_position position);

typedef enum { TRIAL_SWEEP, TRIAL_PLACE_EXACTLY, TRIAL_PLACE_SLIDING } trial_kind;

/* One sweep, or one placement at `move.from`, of a body that casts no shadow. */
typedef struct {
    uint32_t kind; /* a trial_kind */
    figure who;
    ley_move move;
} trial;

/* False if the body did not start, or was not placed. */
bool ley_trial_run(const island *world, const trial *t, ley_outcome *outcome);
