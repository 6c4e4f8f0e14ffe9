/* What a game asks of the ley_grounds that it shares with the process's others. */
#pragma once

#include <leyline/ground.h>
#include <leyline/grounds.h>

/* Starts building the landblock if need be. True once acquiring it would not wait. */
bool ley_grounds_ready(ley_grounds *grounds, uint32_t block);
const ley_ground *ley_grounds_acquire(ley_grounds *grounds, uint32_t block);
void ley_grounds_release(ley_grounds *grounds, const ley_ground *ground);
/* Has a worker call ley_motion_preload. */
void ley_grounds_preload(ley_grounds *grounds, const ley_motion_table *table);
