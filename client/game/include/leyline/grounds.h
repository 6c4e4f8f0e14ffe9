/* The solid landblocks that a process's games share, built off the main thread. */
#pragma once

#include <leyline/ground.h>

typedef struct ley_grounds ley_grounds;

/* With 0 threads a landblock is ready as soon as it is asked for. */
ley_grounds *ley_grounds_create(ley_assets *assets, int threads);
void ley_grounds_destroy(ley_grounds *grounds);

/* Starts building the landblock if need be. True once acquiring it would not wait. */
bool ley_grounds_ready(ley_grounds *grounds, uint32_t block);
const ley_ground *ley_grounds_acquire(ley_grounds *grounds, uint32_t block);
void ley_grounds_release(ley_grounds *grounds, const ley_ground *ground);
/* Frees the landblocks that nobody holds or has asked for since the last call. */
void ley_grounds_trim(ley_grounds *grounds);
