/* What never moves in one landblock, ready to collide with. */
#pragma once

#include <leyline/assets.h>

/* Immutable: any thread may build one, and any number of ley_physics may share it. */
typedef struct ley_ground ley_ground;

/* A landblock that the DATs lack gives ground with no cells, so that nothing waits on it twice. */
ley_ground *ley_ground_build(ley_assets *assets, uint32_t block);
void ley_ground_free(ley_ground *ground); /* NULL is allowed */
