/* Gathers the pieces of every model in a frame, and puts like ones together. All zero is empty. */
#pragma once

#include "placement.h"

typedef struct {
    LEY_ARRAY(struct ley_batched_piece) pieces;
    LEY_ARRAY(struct ley_batched_place) order, spare;
} ley_batches;

void ley_batches_free(ley_batches *batches);

/* False if none of it is in view. */
bool ley_batches_add(ley_batches *batches, const ley_view *view, const ley_placement *placement);
/* Makes them the frame's draws, and is empty again. */
void ley_batches_send(ley_batches *batches, ley_draws *draws);
