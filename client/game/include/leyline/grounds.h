/* The solid landblocks that a process's games share, and the threads that load for those games. One
 * thread must feed all the games that share one. */
#pragma once

#include <leyline/assets.h>

typedef struct ley_grounds ley_grounds;

/* With 0 threads a landblock is ready as soon as it is asked for. */
ley_grounds *ley_grounds_create(ley_assets *assets, int threads);
/* After its games. NULL is allowed. */
void ley_grounds_destroy(ley_grounds *grounds);
/* Frees the landblocks that no game holds or has asked for since the last call. Call it once the
 * games have had their frame. */
void ley_grounds_trim(ley_grounds *grounds);
